"""The odds of a salvo from the missile table [15.1.4, 15.1.5, 18.2.2, 18.3, 26.4]."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, get_args

from attrs import evolve, frozen

from redstrike.engine.events import Modifier
from redstrike.engine.plain import to_plain
from redstrike.loading.own_charts import load_tables
from redstrike.model.air_tables import Missile, MissileTarget, Warhead
from redstrike.model.aircraft import AirUnit
from redstrike.model.escalation import HIGH_EXPLOSIVE, WarheadKind
from redstrike.model.phrases import counted
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.model.tables import Tables
from redstrike.model.units import Unit
from redstrike.odds import damage, given
from redstrike.odds.chances import ALWAYS, NEVER, chance_of, distribution, repeated, tally
from redstrike.odds.reports import HitsReport, made_up, percent, terms
from redstrike.rules import missiles
from redstrike.rules import patriot as batteries
from redstrike.rules.nbc import warheads
from redstrike.rules.sea import screen
from redstrike.views.view import View

MOST_SALVOS = 99


@frozen(kw_only=True)
class MissileOdds(HitsReport):
    """`stopped`, `missed` and `on_target` are for one salvo, and `hits` for all of them.

    `needed` is the highest modified d100 that is on target, or None if there is no roll.
    """

    warhead: WarheadKind
    salvos: int
    needed: int | None
    modifiers: tuple[Modifier, ...]
    stopped: Fraction
    on_target: Fraction

    @property
    def missed(self) -> Fraction:
        return 1 - self.stopped - self.on_target

    def _lines(self) -> Iterator[str]:
        yield from terms("roll", self.modifiers)
        steps = [f"stopped by Patriot {percent(self.stopped)} [26.4]"] if self.stopped else []
        steps += [f"misses {percent(self.missed)}", f"on target {percent(self.on_target)}"]
        yield f"Each salvo: {', '.join(steps)}"
        if self.warhead != "chemical":
            yield from super()._lines()

    def to_dict(self) -> dict[str, Any]:
        return {
            **super().to_dict(),
            **{key: getattr(self, key) for key in ("warhead", "salvos", "needed")},
            "modifiers": [*map(to_plain, self.modifiers)],
            **{key: float(getattr(self, key)) for key in ("stopped", "missed", "on_target")},
        }


def salvo_of_numbers(
    missile: str | None = None,
    target: str = "unit",
    *,
    chance: int | None = None,
    hits: int | None = None,
    warhead: str | None = None,
    reconnoitred: bool = False,
    patriot: bool = False,
    salvos: int = 1,
    drm: int = 0,
    data: given.Folder = None,
) -> MissileOdds:
    """A row of the missile table, or else a `chance` in 100 and the `hits` of high explosive.

    The target is a `unit`, a `ship`, an `installation`, or a hex for `interdiction`.
    """
    tables, every = load_tables(data), get_args(MissileTarget)
    kind: MissileTarget = given.one_of("kind of target", target, every)
    if (missile is None) == (chance is None) or (missile is not None and hits is not None):
        raise ValueError("give either a missile of the table, or a chance and its hits")
    if missile is None:
        each = given.whole("hits", 1 if hits is None else hits, 1, 99)
        load = Warhead(chance=given.whole("chance", chance, 1, 100), hits=each)
        row = Missile(name="A missile", range=1, warheads=dict.fromkeys(warheads.KINDS, load))
    else:
        rows = tables.missiles.rows
        names = {
            each.name: id for id, each in rows.items() if each.name and each.name.lower() != id
        }
        id = given.one_of("missile", missile, [*names, *rows])
        row = _named(tables, names.get(id, id))
        if kind not in row.targets:
            raise ValueError(f"{row.name} is for these targets: {', '.join(row.targets)} [15.1.4]")
    load_kind = _warhead(row, warhead)
    if load_kind == "chemical" and kind in ("ship", "submarine", "interdiction"):
        raise ValueError("chemicals are for ground units and airfields [18.3]")
    aim = missiles.aim_modifiers(tables, kind, reconnoitred)
    at = {"installation": "an installation", "interdiction": "a hex"}.get(kind, f"a {kind}")
    report = _one_salvo(tables, row, load_kind, f"{row.name} at {at}", aim, drm, patriot)
    return _times(evolve(report, reconstructed=()) if missile is None else report, salvos)


def salvo_in_view(
    view: View,
    firer: str,
    target: str,
    *,
    warhead: str | None = None,
    salvos: int = 1,
    drm: int = 0,
) -> MissileOdds:
    """A missile unit, an air unit or a ship fires at a unit, a ship, an installation or a hex."""
    state = given.position(view)
    launcher, tables = given.piece(state, firer), state.scenario.tables
    side, (missile, nation) = given.side_of(state, launcher), _armament(state, launcher)
    quarry = given.enemy_or_hex(state, side, target)
    if isinstance(quarry, AirUnit):
        raise ValueError(f"{quarry.id} is an air unit: aircraft are struck through their base")
    if isinstance(quarry, Ship) and quarry.submerged:
        raise ValueError(f"{quarry.id} is a submarine at sea, which no missile reaches [17.1.3]")
    id, row = quarry if isinstance(quarry, str) else quarry.id, _named(tables, missile)
    kind, hex = _warhead(row, warhead), state.hex_of(id)
    if refusal := missiles.cannot_be_fired_at(state, missile, id, kind):
        raise ValueError(f"{refusal.reason} [{refusal.rule}]")

    notes, reach = [], missiles.reach(state, missile)
    if isinstance(launcher, AirUnit):
        notes.append(f"{launcher.id} comes unhit within its missile's range of {reach}")
    elif not state.scenario.theatre.in_range(launcher.hex, hex, reach):
        notes.append(f"as things stand, {id} is beyond the missiles' range of {reach} [15.1.4]")
    if refusal := warheads.cannot_use(state, side, kind, nation):
        notes.append(f"as things stand, {refusal.reason} [{refusal.rule}]")
    aim = missiles.modifiers_against(state, side, id, kind)
    guarded = batteries.guards(state, ENEMY[side], hex)
    report = _one_salvo(tables, row, kind, f"{launcher.id}'s {row.name} at {id}", aim, drm, guarded)
    hits = report.hits
    if kind == HIGH_EXPLOSIVE:
        hits, more = damage.taken(state, launcher, id, hits)
        notes += more
        if isinstance(quarry, Ship) and screen.is_screened(state, quarry):
            notes.append(f"the first hit of a salvo falls on the screen of {id} [17.9]")
    return _times(evolve(report, hits=hits, notes=(*report.notes, *notes)), salvos)


def _named(tables: Tables, id: str) -> Missile:
    row = tables.missiles.rows[id]
    return evolve(row, name=row.name or id)


def _armament(state: State, firer: given.Piece) -> tuple[str, str]:
    """Its missile, and its nation."""
    scenario = state.scenario
    if isinstance(firer, Unit) and firer.counter.missile:
        return firer.counter.missile, firer.counter.nation
    if isinstance(firer, AirUnit) and firer.type.missile:
        return firer.type.missile, scenario.air_units[firer.id].nation
    if isinstance(firer, Ship) and firer.type.cruise_missile:
        return firer.type.cruise_missile, scenario.naval_units[firer.id].nation
    raise ValueError(f"{firer.id} has no missile of the missile table [15.1.4, 15.1.5]")


def _warhead(row: Missile, word: str | None) -> WarheadKind:
    kind = given.one_of("warhead", word or HIGH_EXPLOSIVE, warheads.KINDS)
    if kind not in row.warheads:
        raise ValueError(f"{row.name} has no {kind} warhead: it has {', '.join(row.warheads)}")
    return kind


def _one_salvo(
    tables: Tables,
    row: Missile,
    warhead: WarheadKind,
    what: str,
    aim: tuple[Modifier, ...],
    drm: int,
    guarded: bool,
) -> MissileOdds:
    load, modifiers = row.warheads[warhead], aim + given.as_given("drm", drm, missiles.RULE)
    battery = tables.advanced_strikes.patriot
    stopped = chance_of(lambda: batteries.intercepts(battery, "")) if guarded else NEVER
    rolls = distribution(lambda: missiles.roll_to_hit(load, modifiers, missiles.RULE, ""))
    on_target = (1 - stopped) * sum(chance for (_, hit), chance in rolls.items() if hit)
    hits = 0 if warhead == "chemical" else missiles.hits_of(tables, row, warhead)
    needs = f"{load.chance} or less on d100" if load.chance else "a certain hit"
    nuclear = "" if warhead in (HIGH_EXPLOSIVE, "chemical") else " nuclear"
    return MissileOdds(
        title=f"{what}, {warhead}{nuclear} warhead: {needs} [{missiles.RULE}]",
        warhead=warhead,
        salvos=1,
        needed=load.chance,
        modifiers=modifiers if load.chance else (),
        stopped=stopped,
        on_target=on_target,
        hits=tally([(hits, on_target), (0, ALWAYS - on_target)]),
        notes=tuple(_effects(warhead)),
        reconstructed=made_up(tables, missiles=[row.provenance]),
    )


def _effects(warhead: WarheadKind) -> Iterator[str]:
    if warhead == "chemical":
        yield "chemicals cause no hits: they shift a battle's column, and cost sorties [18.3]"
    elif warhead != HIGH_EXPLOSIVE:
        yield "a blast's hits are spread over the stack, and fall on all else in the hex [18.2.2]"
    if warhead != HIGH_EXPLOSIVE:
        yield "one that misses or is stopped costs as much in opinion and points [18.2, 18.3]"


def _times(report: MissileOdds, salvos: int) -> MissileOdds:
    if (salvos := given.whole("salvos", salvos, 1, MOST_SALVOS)) == 1:
        return report
    note = f"the hits are those of {counted(salvos, 'salvo')}, each a separate attack"
    hits = repeated(report.hits, salvos)
    return evolve(report, salvos=salvos, hits=hits, notes=(note, *report.notes))
