"""Whether a table has every row that a game could look up."""

from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import get_args

from redstrike.board.chart import RiverSize, Settlement, Terrain
from redstrike.engine.problems import Problems
from redstrike.loading.condition_checks import check_cards, check_victory
from redstrike.model import air_tables, tables
from redstrike.model.advanced_air import AdvancedAir
from redstrike.model.advanced_sea import AdvancedSea
from redstrike.model.cards import Cards
from redstrike.model.cells import Table
from redstrike.model.counters import Mobility
from redstrike.model.installations import RAZED
from redstrike.model.nbc_tables import Nbc
from redstrike.model.rcs import Platform, Rcs
from redstrike.model.sea_tables import Lookout, Naval
from redstrike.model.sides import SIDES

_SECTOR_STATES = ("operational", "limited")


def check_table(table: Table, problems: Problems) -> bool:
    """Whether it is sound."""
    before = len(problems.found)

    def needs(rows: Collection[object], wanted: Iterable[object], what: str) -> None:
        holes = [str(key) for key in wanted if key not in rows]
        if holes := [key for key in holes if key not in problems.dropped]:
            problems.add(table, f"the table has a hole: no {what} {', '.join(holes)}")

    match table:
        case tables.TerrainEffects():
            needs(table.terrain, get_args(Terrain), "terrain")
            needs(table.settlements, get_args(Settlement), "settlement")
            needs(table.rivers, get_args(RiverSize), "river")
        case tables.CombatRatios():
            columns = [0, *map(tables.odds_column, table.columns)]
            between = range(min(columns), max(columns) + 1)
            needs(table.columns, map(tables.odds_text, between), "column")
        case tables.CombatResults():
            rolls = [1, 10, *table.rows]
            needs(table.rows, range(min(rolls), max(rolls) + 1), "row for a roll of")
        case tables.Formations():
            needs(table.rows, get_args(tables.Formation), "formation")
            if (fallback := table.rows.get("advance-to-contact")) and fallback.cost:
                problems.add(fallback, "must cost 0: a side with no supply points falls back on it")
        case tables.Withdrawal():
            needs(table.needed, get_args(Mobility), "row for defending")
            for defender, row in table.needed.items():
                needs(row, get_args(Mobility), f"number for {defender} against")
        case tables.Headquarters():
            needs(table.ranks, SIDES, "ranks for")
        case tables.GroundLimits():
            needs(table.regiments, ("battalion", "regiment", "brigade", "division", "hq"), "size")
        case tables.VictoryPoints():
            check_victory(table.awards.values(), table.automatic.values(), None, problems)
        case air_tables.ResolutionTrack():
            needs(
                [name for name, row in table.rows.items() if row.hits],
                ("air", "ground"),
                "hits in the row",
            )
        case air_tables.Detection():
            needs(table.helicopters, SIDES, "modifier for helicopters against")
            for side in SIDES:
                needs(table.aircraft.get(side, {}), get_args(air_tables.Watcher), f"{side} row for")
        case air_tables.AirDefence():
            for side in SIDES:
                needs(table.network.get(side, {}), _SECTOR_STATES, f"{side} row for")
        case air_tables.AirLimits():
            for rows in (table.sorties, table.patrols.cost, table.patrols.most):
                needs(rows, SIDES, "number for")
            needs(table.destroyed_at, RAZED, "limit of hits for")
            for kind in sorted(table.destroyed_at.keys() & {"air-base", "airport"}):
                problems.add(table, f"no hits destroy an {kind}: leave it out of destroyed_at")
        case air_tables.Reconnaissance():
            needs(table.sector, _SECTOR_STATES, "modifier for a sector that is")
            for target in get_args(air_tables.Conspicuity):
                for terrain in (table.open, table.covered):
                    needs(terrain.get(target, {}), SIDES, f"number against a {target} for")
        case Naval():
            for side in SIDES:
                needs(table.detection.get(side, {}), get_args(Lookout), f"{side} row for")
        case Nbc():
            needs(table.chemicals.shifts, [0], "chemical shifts from turn")
        case Cards():
            needs(table.decks, SIDES, "deck for")
            check_cards(table, problems)
        case AdvancedSea():
            needs(table.deterrent.stations, SIDES, "station for")
        case AdvancedAir():
            needs(table.friendly_fire, SIDES, "row of friendly fire for")
            needs(table.refuelling.cost, SIDES, "cost of refuelling for")
        case Rcs():
            for side in SIDES:
                needs(table.defaults.get(side, {}), get_args(Platform), f"{side} default for")
            _check_ranges(table, problems)
    return problems.is_sound(table) and len(problems.found) == before


def _check_ranges(rcs: Rcs, problems: Problems) -> None:
    for name in (name for defaults in rcs.defaults.values() for name in defaults.values()):
        problems.known(name, rcs.rows, "row", "rows")
    if not (problems.is_sound(rcs.bands) and problems.is_sound(rcs.strategic_columns)):
        return
    if not rcs.bands or any(near >= far for near, far in pairwise(rcs.bands)):
        problems.add(rcs, "'bands' must be ranges that rise, one for each band")
        return
    if len(rcs.strategic_columns) != len(rcs.bands):
        problems.add(rcs, "'strategic_columns' needs one range for each of the 'bands'")
    for row in rcs.rows.values():
        if max(map(len, (row.aircraft, row.surface, row.submarine))) > rcs.bands[-1] + 1:
            problems.add(row, f"has a number beyond range {rcs.bands[-1]}, the last band's limit")
