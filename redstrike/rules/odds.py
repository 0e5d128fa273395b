"""The odds of a ground battle. Nothing here changes the state [15.5.3, 15.5.4]."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from redstrike.board.hexes import Hex, hexside
from redstrike.engine.events import Modifier, total
from redstrike.engine.keyed import Keyed, itself
from redstrike.model.battles import Battle, Odds, Outcome
from redstrike.model.counters import Mobility
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.tables import Cover, FormationRow, Losses, Tables, odds_column, odds_text
from redstrike.model.units import Unit, regiments
from redstrike.rules.asking import D10
from redstrike.rules.command import has_support
from redstrike.rules.ground import doctrine
from redstrike.rules.ground.hardening import is_hardened
from redstrike.rules.nbc import chemical
from redstrike.rules.rounding import rounded
from redstrike.rules.sea import gunfire
from redstrike.rules.special import in_force


class Weighing(NamedTuple):
    """Both strengths in one terrain, and that terrain's shifts to the left."""

    attack: int
    defence: int
    terrain: str
    shifts: int

    @property
    def column(self) -> int:
        return ratio_column(self.attack, self.defence) - self.shifts


def ratio_column(attack: int, defence: int) -> int:
    """The true ratio, however far beyond the table, with 1:1 as column 0 [1.8, 15.5.4]."""
    if attack >= defence:
        return rounded(attack / defence) - 1
    return 1 - rounded(defence / attack)


def weigh(
    state: State,
    attackers: Sequence[Unit],
    defenders: Sequence[Unit],
    multipliers: Mapping[Hex, int],
    left_out: Container[str] = (),
    team: int = 0,
) -> Weighing:
    """The strengths, in whichever one terrain serves the defender best [15.5.3.2].

    Support units and HQs defend with their strength only when no assault unit does [15.1.2].
    `team` is the strength of an anti-tank team, which no terrain multiplies [30.16].
    """
    fighting = [unit for unit in defenders if unit.id not in left_out]
    counted = [unit for unit in fighting if unit.counter.role == "assault"] or fighting
    weather = state.scenario.tables.weather.scale if state.world.bad_weather else 1  # 30.14

    def factors(units: Sequence[Unit], by_terrain: Mapping[Mobility, float], more: int = 0) -> int:
        # Added first and rounded once [1.8]. Being out of supply halves a unit [15.5.3.1].
        strength = sum(
            unit.strength
            * multipliers.get(unit.hex, 1)
            * by_terrain.get(unit.counter.mobility, 1)
            * (0.5 if unit.out_of_supply else 1)
            for unit in units
        )
        return max(1, rounded((strength + more) * weather))

    weighings = (
        Weighing(
            factors(attackers, cover.attack),
            factors(counted, cover.defence, team),
            name,
            cover.shifts,
        )
        for name, cover in _covers(state, attackers, defenders[0].hex)
    )
    return min(weighings, key=lambda weighing: weighing.column)


def _covers(state: State, attackers: Sequence[Unit], hex: Hex) -> Iterator[tuple[str, Cover]]:
    board, tec = state.scenario.board, state.scenario.tables.tec
    place = board.hexes[hex]
    yield place.terrain, tec.terrain[place.terrain]
    if place.settlement:
        yield place.settlement, tec.settlements[place.settlement]
    river, *others = (board.rivers.get(hexside(unit.hex, hex)) for unit in attackers)
    if river and all(other == river for other in others):
        yield f"{river}-river", tec.rivers[river]


def assess(state: State, battle: Battle) -> Odds:
    """Everything that comes before the roll [15.5.4]."""
    tables = state.scenario.tables
    attacking, defending = state.find(battle.attackers), state.find(battle.defenders)
    attackers = [unit for unit in attacking if unit.id not in battle.left_out]
    defenders = [unit for unit in defending if unit.id not in battle.left_out]
    rows = {unit.hex: tables.formations.rows[battle.formation(unit.hex)] for unit in attackers}
    multipliers = {hex: row.multiplier for hex, row in rows.items()}
    weighing = weigh(
        state, attackers, defending, multipliers, battle.left_out, battle.team_strength
    )
    ratio = ratio_column(weighing.attack, weighing.defence)

    terrain = Modifier(-weighing.shifts, weighing.terrain.replace("-", " "), "15.5.3.2")
    shifts = [s for s in (terrain, *_shifts(state, battle, attackers, defenders)) if s.value]
    house_shifts, house_modifiers = state.house.terms(state, battle) if state.house else ((), ())
    shifts += house_shifts
    column, for_column = final_column(tables, ratio, shifts)

    modifiers = [for_column]
    if _has_guns(state, battle, battle.side, attackers, _crowded_out(state, attackers, rows)):
        least_prepared = min(row.artillery for row in rows.values())
        modifiers.append(Modifier(least_prepared, "artillery", "15.5.3.3"))
    if battle.side in battle.supported:
        modifiers.append(Modifier(tables.air.support_modifier, "close air support", "15.5.3.4"))
    if state.ships:
        modifiers += gunfire.landing_modifiers(state, attackers)
    modifiers += house_modifiers
    taught = tables.advanced_ground.doctrine
    from_the_march = doctrine.is_from_the_march(state, battle, attackers)
    airland = doctrine.is_airland_battle(state, battle, attackers)
    return Odds(
        attack=weighing.attack,
        defence=weighing.defence,
        terrain=weighing.terrain,
        ratio=odds_text(ratio),
        shifts=tuple(shifts),
        column=column,
        modifiers=tuple(modifiers),
        attacking_regiments=float(regiments(attacking)),
        defending_regiments=float(regiments(defending)),
        attacker_extra=taught.march_hits if from_the_march else 0,
        defender_multiple=taught.airland_multiple if airland else 1,
    )


def _crowded_out(
    state: State, attackers: Sequence[Unit], rows: Mapping[Hex, FormationRow]
) -> list[str]:
    """The support units for which the attackers in their hex leave no room [10.1]."""
    limit = state.scenario.tables.ground.stacking
    return [
        unit.id
        for hex, row in rows.items()
        for unit in state.stack(hex)
        if unit.counter.role == "support"
        and regiments([unit, *(u for u in attackers if u.hex == hex)]) > (row.stacking or limit)
    ]


def _has_guns(
    state: State, battle: Battle, side: Side, units: Sequence[Unit], idle: Container[str]
) -> bool:
    """Artillery, or ships off the coast [15.5.3.3]."""
    if any(has_support(state, unit, "artillery", idle) for unit in units):
        return True
    return bool(state.ships) and gunfire.gives_gunfire_support(state, side, battle.hex)


def _shifts(
    state: State, battle: Battle, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> Iterator[Modifier]:
    formation = battle.formation(battle.hex)
    if formation != "advance-to-contact":
        row = state.scenario.tables.formations.rows[formation]
        rule = "15.3.4" if formation == "hasty-defence" else "15.3.5"
        yield Modifier(-row.shifts, formation.replace("-", " "), rule)
        if _has_guns(state, battle, ENEMY[battle.side], defenders, battle.left_out):
            yield Modifier(-row.artillery, "defending artillery", "15.5.3.3")
    if ENEMY[battle.side] in battle.supported:
        yield Modifier(-state.scenario.tables.air.support_shifts, "close air support", "15.5.3.4")
    quality = any(is_hardened(state, unit) for unit in attackers) - any(
        is_hardened(state, unit) for unit in defenders
    )
    yield Modifier(quality, "battle-hardened troops", "15.5.3.5")
    if doctrine.is_from_the_march(state, battle, attackers):
        shifts = state.scenario.tables.advanced_ground.doctrine.march_shifts
        yield Modifier(shifts, "assault from the march", doctrine.RULE)
    yield from chemical.shifts(state, battle, defenders)
    for shift in in_force(state, "shift-attacks", battle.side):
        yield Modifier(int(shift.amount), shift.text, shift.rule)


def final_column(tables: Tables, ratio: int, shifts: Iterable[Modifier]) -> tuple[str, Modifier]:
    """Shifted from the true ratio and then held to the table, with its modifier [15.5.4]."""
    shifted, columns = ratio + total(shifts), tables.gcrt.columns
    if (column := odds_text(shifted)) not in columns:
        column = (max if shifted > 0 else min)(columns, key=odds_column)
    return column, Modifier(columns[column], f"odds of {column}", "15.5.4")


def outcome(tables: Tables, odds: Odds, roll: int) -> Outcome:
    """The table's result for an unmodified roll, with density and doctrine [15.5.5, 30.2]."""
    row = tables.crt.row(roll + odds.modifier)

    def hits(losses: Losses, size: float) -> int:
        return losses.hits + sum(extra for least, extra in losses.extra.items() if size >= least)

    attacker_hits = hits(row.attacker, odds.attacking_regiments)
    return Outcome(
        attacker_hits=attacker_hits + odds.attacker_extra if attacker_hits else 0,
        attacker_retreats=row.attacker.retreat,
        defender_hits=hits(row.defender, odds.defending_regiments) * odds.defender_multiple,
        defender_retreats=row.defender.retreat,
    )


def outcomes(tables: Tables, odds: Odds) -> list[Outcome]:
    """The result for each face of the die, from 1 up."""
    return list(_outcomes(itself(tables), Keyed(odds, _what_decides(odds))))


def _what_decides(odds: Odds) -> tuple[float, ...]:
    """All that `outcome` reads. An agent weighs thousands of attacks, and few differ in these."""
    sizes = odds.attacking_regiments, odds.defending_regiments
    return odds.modifier, odds.attacker_extra, odds.defender_multiple, *sizes


@lru_cache(maxsize=2048)
def _outcomes(tables: Keyed[Tables], odds: Keyed[Odds]) -> tuple[Outcome, ...]:
    return tuple(outcome(tables.value, odds.value, roll) for roll in range(1, D10 + 1))
