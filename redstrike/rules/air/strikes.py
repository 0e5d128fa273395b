"""The attack on the target, with bombs or missiles [15.1.5, 15.7.1, 15.7.2, 16.6]."""

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.engine.events import Modifier
from redstrike.model.escalation import HIGH_EXPLOSIVE
from redstrike.model.events import Noted
from redstrike.model.sides import Side, sentence_name
from redstrike.model.state import State
from redstrike.rules.air.detection import gives_itself_away
from redstrike.rules.air.payload import choose_payloads
from redstrike.rules.air.shots import Shot, shoot
from redstrike.rules.air.sortie import Sortie
from redstrike.rules.missiles import salvo
from redstrike.rules.nbc.warheads import detonate
from redstrike.rules.targets import inflict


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


def drop_bombs(sortie: Sortie) -> Procedure[None]:
    """Each unit attacks by itself, at twice its factor if the target is reconnoitred [16.6]."""
    state, side, task = sortie.state, sortie.side, sortie.task
    multiplier = 2 if (side, task.target) in state.reconnoitred else 1
    modifiers = terrain_modifiers(state, task.hex)
    mapped, precise, scattered = hex_is_reconnoitred(state, side, task.hex), 0, 0
    bombers = [unit for unit in state.find_air(sortie.principals) if unit.bombing]
    payloads = yield from choose_payloads(state, bombers, {}, task.target, bombs=True)
    for unit in bombers:
        if payloads[unit.id] == HIGH_EXPLOSIVE:
            factor = unit.bombing * multiplier
            shot = Shot(side, "bombs", unit.id, task.target, task.hex, task.hex, factor, modifiers)
            hits = yield from shoot(state, shot)
            if mapped or unit.type.precision:
                precise += hits
            else:
                scattered += hits
    yield from _take_effect(sortie, precise, scattered)
    for warhead in payloads.values():
        if warhead != HIGH_EXPLOSIVE:
            yield from detonate(state, side, warhead, task.hex, task.target)
    sortie.reveal("its own attack", "15.7.2")


def fire_missiles(sortie: Sortie) -> Procedure[None]:
    """One salvo from each unit that carries them [15.1.5]."""
    state, target = sortie.state, sortie.task.target
    units = [unit for unit in state.find_air(sortie.principals) if unit.type.missile]
    missiles = {unit.id: unit.type.missile or "" for unit in units}
    payloads = yield from choose_payloads(state, units, missiles, target, bombs=False)

    def launch(id: str) -> Procedure[int]:
        firer, warhead = id if sortie.detected else sortie.id, payloads[id]
        return salvo(state, sortie.side, missiles[id], firer, sortie.hex, target, "15.1.5", warhead)

    hits, special = 0, [id for id in payloads if payloads[id] != HIGH_EXPLOSIVE]
    for id in payloads:
        if id not in special:
            hits += yield from launch(id)
    yield from _take_effect(sortie, hits, 0)
    for id in special:
        yield from launch(id)
    gives_itself_away(sortie)


def _take_effect(sortie: Sortie, precise: int, scattered: int) -> Procedure[None]:
    """The first hit of close air support harms no unit, and counts in the battle [16.4.3.12]."""
    state, side = sortie.state, sortie.side
    if sortie.mission == "support" and precise + scattered:
        assert state.battle
        state.battle = evolve(state.battle, supported=(*state.battle.supported, side))
        state.emit(Noted(rule="16.4.3.12", note=f"{sentence_name(side)} has close air support"))
        precise, scattered = (precise, scattered - 1) if scattered else (precise - 1, 0)
    yield from inflict(state, side, sortie.task.target, precise=precise, scattered=scattered)
