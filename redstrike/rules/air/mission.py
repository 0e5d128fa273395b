"""One mission, flown hex by hex from take-off to landing [15.7, 16.4, 16.4.2, 16.4.3.8]."""

from redstrike.board.hexes import Hex, is_box, is_strategic
from redstrike.engine.decisions import Option, Options, Procedure
from redstrike.model.aircraft import TRANSPORTS
from redstrike.model.events import Noted
from redstrike.model.state import State
from redstrike.rules.air import neutrals
from redstrike.rules.air.airways import airways
from redstrike.rules.air.allotment import allot_targets
from redstrike.rules.air.bases import by_base_hex
from redstrike.rules.air.detection import detect, scan
from redstrike.rules.air.drops import jump
from redstrike.rules.air.encounter import Encounter
from redstrike.rules.air.flak import fire, guns_on
from redstrike.rules.air.interception import (
    chase,
    end_neutral_pursuit,
    meet,
    offer_interception,
    review_course,
)
from redstrike.rules.air.landing import choose_landing, land, rebase
from redstrike.rules.air.patrols import offer_patrols, offer_strategic_patrols, seek_stations
from redstrike.rules.air.routes import Itinerary
from redstrike.rules.air.scramble import offer_scrambles, stand_down
from redstrike.rules.air.sea_strikes import attack_ships, hunt, work_minefield
from redstrike.rules.air.sortie import MISSION_RULES, Sortie
from redstrike.rules.air.strikes import drop_bombs, fire_missiles
from redstrike.rules.air.tasks import (
    MINING,
    STRIKES,
    Task,
    escort_jammers,
    is_forward_support,
    price,
)
from redstrike.rules.asking import ask
from redstrike.rules.ground.transport import load
from redstrike.rules.supply import add_supply_points

ARRIVE = Option("arrive")


def fly_mission(state: State, task: Task, way: Itinerary) -> Procedure[None]:
    _pay(state, task)
    sky = Encounter.against(state, task)
    parts = _parts(state, task)
    if len(parts) == 1:
        main: Sortie | None = _take_off(sky, task, way.start, parts[way.start], way)
        assert main
        main.ahead = list(way.out)
        yield from _overfly(sky, main, None if way.out else way)
    elif main := (yield from _form_up(sky, task, parts, way)):
        main.ahead = list(way.out)
        if not way.out:
            yield from _overfly(sky, main, way)
    if main:
        yield from _fly_on(sky, main, way)
        sky.stragglers.insert(0, main)
    while sky.stragglers:
        yield from _fly_home(sky, sky.stragglers.pop(0))
    yield from sky.bring_back()
    neutrals.give_back(state, sky.lent)
    sky.company.clear()  # they refer to one another, and so would wait for the garbage collector


def _pay(state: State, task: Task) -> None:
    """In supply points [16.4.1], sorties [16.1.2] and transports [11.4.2]."""
    add_supply_points(state, task.side, -price(state, task), "an air mission", "16.4.1")
    for unit in state.find_air(task.units + task.escorts):
        if unit.id in task.escorts or not is_forward_support(state, unit, task.mission):
            state.mark_air(unit.id, sorties=max(0, unit.sorties - 1))
    if task.troops:
        used = state.air_transport_used[task.side] + load(state, state.find(task.troops))
        state.air_transport_used = state.air_transport_used | {task.side: used}


def _parts(state: State, task: Task) -> dict[Hex, list[str]]:
    groups = by_base_hex(state, state.find_air(task.units + task.escorts))
    parts = {hex: [unit.id for unit in units] for hex, units in groups.items()}
    if task.troops:
        parts.setdefault(state.units[task.troops[0]].hex, []).append(TRANSPORTS)
    return parts


def _take_off(sky: Encounter, task: Task, hex: Hex, units: list[str], way: Itinerary) -> Sortie:
    state, fighters = sky.state, units if task.mission == "sweep" else task.escorts
    escorts = [id for id in units if id in fighters and id not in escort_jammers(state, task)]
    sortie = Sortie.take_off(state, task, units, escorts, hex).join(sky.company)
    sortie.slack, sortie.risks = way.slack, way.risks
    if task.reaction:
        state.emit(Noted(rule="16.4.3.7", note=f"{sortie.id} sets out to intercept {task.target}"))
    return sortie


def _form_up(
    sky: Encounter, task: Task, parts: dict[Hex, list[str]], way: Itinerary
) -> Procedure[Sortie | None]:
    """Each part of a raid flies to the forming point by itself, the farther first [16.4.2]."""
    air, main = airways(sky.state), None
    for hex in sorted(parts, key=lambda hex: -air.distance(hex, way.start)):
        part = _take_off(sky, task, hex, parts[hex], way)
        part.ahead, part.forming = list(air.shortest(hex, way.start)), True
        yield from _overfly(sky, part, None)
        yield from _fly_on(sky, part)
        part.forming = False
        if part.homeward or not part.units:
            sky.stragglers.append(part)
        elif main is None or not main.units:  # friendly fire may have left none of it
            if main:
                sky.call_off(main)
            main = part
        else:
            if not main.pursuer:
                main.pursuer, part.pursuer = part.pursuer, None
            sky.call_off(part)
            main.absorb(part)
    if main and not main.principals:
        sky.stragglers.append(main)
        sky.turn_home(main)
        return None
    return main


def _fly_on(sky: Encounter, sortie: Sortie, way: Itinerary | None = None) -> Procedure[None]:
    while sortie.ahead and sortie.units:
        sortie.enter(sortie.ahead.pop(0))
        yield from _overfly(sky, sortie, None if sortie.ahead else way)


def _fly_home(sky: Encounter, sortie: Sortie) -> Procedure[None]:
    """To the recovery point, if it is bound there, and then each part to its own base."""
    yield from _fly_on(sky, sortie)
    sky.turn_home(sortie)
    yield from _fly_on(sky, sortie)
    sky.call_off(sortie)
    yield from land(sortie)


def _overfly(sky: Encounter, sortie: Sortie, way: Itinerary | None) -> Procedure[None]:
    """All that happens in one hex. `way` is given in the hex where the mission is carried out."""
    expected, surprise, scrambles = sortie.detected, False, []
    # Only a carrier's patrols meet aircraft that intercept ships [9.1.1.1, 11.2].
    state, opposed = sky.state, not sortie.task.reaction
    strength = len(sortie.units)
    if not expected:
        yield from detect(sortie)
    if state.scenario.advanced and opposed:
        end_neutral_pursuit(sky, sortie)
        if country := neutrals.violated(state, sortie.hex):
            sky.alert_neutrals(sortie, country)
    if state.ships:
        yield from scan(sortie)
    if (stations_near := sortie.hex in sky.near_stations) and opposed:
        yield from seek_stations(sky, sortie)
    if expected and opposed and (state.ships or sortie.hex in state.scenario.installations_at):
        scrambles = yield from offer_scrambles(sky, sortie)
    if stations_near:
        yield from offer_patrols(sky, sortie)
    if state.scenario.strategic_map:
        if is_strategic(sortie.hex):
            yield from offer_strategic_patrols(sky, sortie)
        elif is_box(sortie.hex):
            sky.call_off(sortie)
    sky.regroup(sortie)
    if sortie.pursuer:
        yield from meet(sky, sortie)
    if way and sortie.units and not sortie.homeward:
        surprise = not sortie.detected
        yield from _carry_out(sky, sortie, way, expected and opposed)
        sky.drop_the_lost()
        if state.scenario.advanced:
            yield from _choose_landings(sky, sortie)
    elif guns := guns_on(sortie):
        yield from fire(sortie, guns)
        sky.sort_out(sortie)
    for scramble in scrambles:
        yield from stand_down(scramble)
    sky.regroup(sortie)
    if (paces := sortie.paces) >= (pace := state.scenario.tables.air.pace) and sortie.units:
        sortie.paces = 0
        if sky.returning:
            yield from sky.bring_back(pace)
            sky.regroup(sortie)
        yield from chase(sky, sortie, paces if state.scenario.strategic_map else pace)
    if opposed and (sortie.ahead or not sortie.homeward):  # otherwise it is landing
        yield from offer_interception(sky, sortie, at_once=surprise)
    if opposed and not (sortie.homeward or sortie.pursuer):
        if len(sortie.units) < strength:
            yield from review_course(sky, sortie, f"{sortie.id} is weakened")
        elif sortie.detected and not expected:
            yield from review_course(sky, sortie, f"{sortie.id} has been detected")
    if sky.lent:
        sky.stand_neutrals_down()


def _choose_landings(sky: Encounter, sortie: Sortie) -> Procedure[None]:
    """A long-range bomber that is not going back to its box leaves the rest here [26.1]."""
    if sortie.mission == "ferry":
        return
    for unit in sortie.aircraft:
        if base := (yield from choose_landing(sortie, unit)):
            part = sortie
            if len(sortie.units) > 1:
                sky.stragglers.append(part := sortie.split_off([unit.id]))
            part.bound_for[unit.id], part.homes[unit.id] = base, sky.state.hex_of(base)
            part.head_for(part.homes[unit.id])


def _carry_out(sky: Encounter, sortie: Sortie, way: Itinerary, expected: bool) -> Procedure[None]:
    """Guns fire first on bombers that were detected before they came [15.7.1].

    If they were detected in the hex, both attack at once, and if not at all, the bombs fall
    first [15.7.2]. Guns never fire first on those that intercept ships [16.4.3.7].
    """
    task = sortie.task
    bombing = task.mission in STRIKES and not task.missiles
    aims = yield from allot_targets(sortie)
    bombed = [*aims.values()] if bombing else []
    guns, unseen = guns_on(sortie, bombed), not sortie.detected
    if expected or not (bombing or task.reaction):
        yield from fire(sortie, guns)
        sky.sort_out(sortie)
        if sortie.homeward or not sortie.units:
            return
    # Never asked. It is the last step of a whole order, which is cut short if it never comes.
    yield from ask(task.side, "arrival", MISSION_RULES[task.mission], "", Options([ARRIVE]))
    sortie.homeward, sortie.ignored, sortie.ahead = True, False, list(way.back)
    if task.mission in STRIKES:
        if ship := sky.state.ships.get(task.target):
            yield from attack_ships(sortie, ship)
        else:
            yield from (drop_bombs if bombing else fire_missiles)(sortie, aims)
        if not expected and (bombing or task.reaction):
            yield from fire(sortie, guns_on(sortie, bombed) if unseen else guns)
    elif task.mission == "search":
        yield from hunt(sortie)
        if unseen:
            yield from fire(sortie, guns_on(sortie))
    elif task.mission in MINING:
        work_minefield(sortie)
    elif task.mission == "drop":
        sortie.drop([TRANSPORTS])
        yield from jump(sky.state, task)
    elif task.mission == "ferry":
        ferried = list(sortie.principals)
        sortie.drop(ferried)
        for id in ferried:
            rebase(sky.state, id, task.target, MISSION_RULES["ferry"])
