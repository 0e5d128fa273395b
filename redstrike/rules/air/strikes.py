"""The attack, with bombs or missiles [15.1.5, 15.7.1, 15.7.2, 16.4.3.11, 16.4.3.13, 16.6]."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from itertools import product

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.engine.events import Modifier, total
from redstrike.model.aircraft import AirUnit
from redstrike.model.escalation import HIGH_EXPLOSIVE
from redstrike.model.events import Noted
from redstrike.model.sides import Side, sentence_name
from redstrike.model.state import State
from redstrike.rules import assessment
from redstrike.rules.air.detection import gives_itself_away
from redstrike.rules.air.payload import choose_payloads
from redstrike.rules.air.performance import strength
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.air.tasks import Task
from redstrike.rules.asking import D10
from redstrike.rules.installations import hits_taken
from redstrike.rules.missiles import salvo, salvo_odds
from redstrike.rules.targets import detonate, hit_alone, inflict


def terrain_modifiers(state: State, hex: Hex) -> tuple[Modifier, ...]:
    """One for mountains, and one for a city or woods [16.6]."""
    place, table = state.scenario.map.hexes.get(hex), state.scenario.tables.air.bombing
    if not place:  # the strategic map shows no terrain
        return ()
    built_up = place.settlement and place.terrain not in ("woods", "wooded-rough", "city")
    kinds = [place.terrain, *([place.settlement] if built_up and place.settlement else [])]
    return tuple(Modifier(table[k], k.replace("-", " "), "16.6") for k in kinds if k in table)


def hex_is_reconnoitred(state: State, side: Side, hex: Hex) -> bool:
    marked = (what for by, what in state.reconnoitred if by == side and what not in state.ships)
    return any(state.hex_of(what) == hex for what in marked)


def factor_on(state: State, side: Side, target: str, factor: int, *, single: bool = False) -> int:
    """Doubled if the target is reconnoitred [16.6], before anything halves it [30.9, 30.14]."""
    multiplier = 2 if (side, target) in state.reconnoitred else 1
    return strength(state, factor * multiplier, single=single)


def bombing_factor(state: State, task: Task, unit: AirUnit) -> int:
    return factor_on(state, task.side, task.target, unit.bombing, single=task.single)


def homes_in(state: State, unit: AirUnit, target: str) -> bool:
    """A Wild Weasel does, on a radar or an HQ [30.15]."""
    if not (unit.type.wild_weasel and state.scenario.plays("wild-weasels")):
        return False
    if target in state.units:
        return state.units[target].counter.role == "hq"
    return target in state.installations and state.installations[target].kind == "air-defence"


def bomb_run(state: State, task: Task, unit: AirUnit, firer: str) -> Shot:
    factor, modifiers = bombing_factor(state, task, unit), terrain_modifiers(state, task.hex)
    return Shot(task.side, "bombs", firer, task.target, task.hex, task.hex, factor, modifiers)


def _by_target(aims: Mapping[str, str], payloads: Mapping[str, str]) -> dict[str, list[str]]:
    """The units that attack each with high explosive."""
    groups: dict[str, list[str]] = {}
    for id, warhead in payloads.items():
        if warhead == HIGH_EXPLOSIVE:
            groups.setdefault(aims[id], []).append(id)
    return groups


def drop_bombs(sortie: Sortie, aims: Mapping[str, str]) -> Procedure[None]:
    """Each unit attacks by itself [16.6]. `aims` has the target of each."""
    state = sortie.state
    bombers = [unit for unit in state.find_air(sortie.principals) if unit.bombing]
    payloads = yield from choose_payloads(state, bombers, {}, aims, bombs=True)
    for target, ids in _by_target(aims, payloads).items():
        yield from _bomb(sortie, sortie.task._replace(target=target), state.find_air(ids))
    if not sortie.stealthy:  # [30.11]
        sortie.reveal("its own attack", "15.7.2")
    for id, warhead in payloads.items():  # last, since one may end the game [18.1]
        if warhead != HIGH_EXPLOSIVE:
            yield from detonate(state, sortie.side, warhead, sortie.task.hex, aims[id])


def _bomb(sortie: Sortie, task: Task, bombers: list[AirUnit]) -> Procedure[None]:
    state, side = sortie.state, sortie.side
    mapped, precise, scattered, homing = hex_is_reconnoitred(state, side, task.hex), 0, 0, 0
    for unit in bombers:
        shot = bomb_run(state, task, unit, sortie.firer(unit.id))
        secret = assessment.conceal(state, side, shot.firer, task.hex, task.target)
        hits = yield from shoot(state, shot._replace(seen_by=secret))
        if homes_in(state, unit, task.target):
            homing += hits
        elif mapped or unit.type.precision:
            precise += hits
        else:
            scattered += hits
    yield from _take_effect(sortie, task.target, precise, scattered, homing)


def fire_missiles(sortie: Sortie, aims: Mapping[str, str]) -> Procedure[None]:
    """One salvo from each unit that carries them [15.1.5]."""
    state = sortie.state
    units = [unit for unit in state.find_air(sortie.principals) if unit.type.missile]
    missiles = {unit.id: unit.type.missile or "" for unit in units}
    payloads = yield from choose_payloads(state, units, missiles, aims, bombs=False)

    def launch(id: str) -> Procedure[int]:
        firer, target, warhead = sortie.firer(id, afar=True), aims[id], payloads[id]
        return salvo(state, sortie.side, missiles[id], firer, sortie.hex, target, "15.1.5", warhead)

    for target, ids in _by_target(aims, payloads).items():
        hits = homing = 0
        for id in ids:
            if homes_in(state, state.air[id], target):
                homing += yield from launch(id)
            else:
                hits += yield from launch(id)
        yield from _take_effect(sortie, target, hits, 0, homing)
    for id, warhead in payloads.items():
        if warhead != HIGH_EXPLOSIVE:
            yield from launch(id)
    gives_itself_away(sortie)


def _take_effect(
    sortie: Sortie, target: str, precise: int, scattered: int, homing: int
) -> Procedure[None]:
    """The first hit of close air support harms no unit, and counts in the battle [16.4.3.12]."""
    state, side = sortie.state, sortie.side
    if sortie.mission == "support" and precise + scattered + homing:
        assert state.battle
        state.battle = evolve(state.battle, supported=(*state.battle.supported, side))
        state.emit(Noted(rule="16.4.3.12", note=f"{sentence_name(side)} has close air support"))
        if scattered:
            scattered -= 1
        elif precise:
            precise -= 1
        else:
            homing -= 1
    homing *= state.scenario.tables.advanced_strikes.wild_weasel
    yield from inflict(state, side, target, precise=precise, scattered=scattered)
    yield from hit_alone(state, side, target, homing)


def mean_score(state: State, task: Task) -> float:
    """The mean hits that a target ashore takes, if no unit aborts."""
    scores = [_scores(state, task, unit) for unit in state.find_air(task.units)]
    site = state.installations.get(task.target)
    if not (site and state.scenario.plays("hardened-bases")):
        return sum(hits * chance for each in scores for hits, chance in each)
    totals = {0: 1.0}  # shelters round the whole mission's hits down, so the spread matters
    for each in scores:
        before, totals = totals, defaultdict(float)
        for (so_far, one), (hits, other) in product(before.items(), each):
            totals[so_far + hits] += one * other
    return sum(hits_taken(state, site, hits) * chance for hits, chance in totals.items())


def _scores(state: State, task: Task, unit: AirUnit) -> list[tuple[int, float]]:
    """Each way that a unit's high explosive may fall: its hits, and its chance."""
    tables, missile = state.scenario.tables, unit.type.missile
    times = tables.advanced_strikes.wild_weasel if homes_in(state, unit, task.target) else 1
    if not task.missiles and unit.bombing:
        needed = bombing_factor(state, task, unit) - total(terrain_modifiers(state, task.hex))
        row = tables.resolution.rows["ground"]
        return [(times * row.at(needed - roll), 1 / D10) for roll in range(1, D10 + 1)]
    if task.missiles and missile and HIGH_EXPLOSIVE in tables.missiles.rows[missile].warheads:
        chance, hits = salvo_odds(state, task.side, missile, task.target)
        return [(times * hits, chance), (0, 1 - chance)]
    return [(0, 1.0)]
