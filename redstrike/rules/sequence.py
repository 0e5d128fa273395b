"""The turn: which procedure runs in each phase, and what follows it [2.1, 3, 5]."""

from collections.abc import Callable
from typing import TypeAlias

from redstrike.engine.decisions import Procedure, suggest
from redstrike.model.events import InitiativeDecided, PhaseBegan
from redstrike.model.phases import PHASES, PREWAR, TURN, Phase
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES
from redstrike.model.state import State
from redstrike.rules import cards, lines, missile_stocks, norway, politics, scouting, weather
from redstrike.rules.air.assignment import leave_stations, reset_air_units
from redstrike.rules.air.landing import evacuate
from redstrike.rules.air.upkeep import repair
from redstrike.rules.ground import refugees, wallmeister
from redstrike.rules.ground.declaration import combat_order
from redstrike.rules.ground.hardening import review_hardening
from redstrike.rules.modes import assign_modes, return_to_front_line
from redstrike.rules.nbc import fallout, markers, release, strangelove
from redstrike.rules.nbc.politics import WarIsOver
from redstrike.rules.opinion import score_opinion
from redstrike.rules.reinforcement import bring, bring_reinforcement, due_by_line
from redstrike.rules.sea import assault, contact, convoys, detection, deterrent, ports
from redstrike.rules.sea import segment as navy
from redstrike.rules.segment import segment_order
from redstrike.rules.special_rules import apply_special_rules
from redstrike.rules.supply import add_supply_points, check_supply, income
from redstrike.rules.victory import check_automatic_victory, check_defcon, decide_on_points

Hook: TypeAlias = Callable[[str], Procedure[None]]  # runs the house rules for a moment

_PLACES = {id: place for place, id in enumerate(PHASES)}


def set_up(scenario: Scenario) -> State:
    """The state before the first order [4.1]."""
    state = State.at_start(scenario)
    if scenario.position:  # its phase has begun already
        _announce(state)
        return state
    if state.ships:
        detection.settle(state)
    if scenario.prewar:
        _announce(state)
    else:
        _begin_turn(state)
    return state


def orders_of(state: State) -> Callable[[State], Procedure[None]]:
    """The `next_order` of this game, which may have house rules."""
    return state.house.next_order if state.house else next_order


def next_order(state: State, hook: Hook | None = None) -> Procedure[None]:
    """One order, or one phase that needs none."""
    try:
        yield from _run_order(state, hook)
    except WarIsOver:  # aircraft and ships stay where they were
        state.battle = None
        review_hardening(state)
        check_defcon(state)


def _run_order(state: State, hook: Hook | None) -> Procedure[None]:
    finished, captured, control = True, state.captured, state.control
    match state.phase.activity:
        case "movement" if navy.is_unopened(state):
            finished, hook = False, None  # no one has given an order
            yield from navy.open_segment(state)
        case "movement" if (side := state.active) and release.is_rogue(state, side):
            finished = False
            yield from strangelove.strike(state, side)
        case "movement" if id := due_by_line(state):
            finished, hook = False, None
            yield from bring(state, id)
        case "combat" if state.sea.landings and (beach := assault.beach_to_storm(state)):
            finished = False
            yield from assault.storm(state, beach)
        case "prewar" | "movement":
            finished = yield from segment_order(state)
        case "combat":
            finished = yield from combat_order(state)
            if finished:
                markers.end_combat_phase(state)
        case "reinforcement":
            finished = yield from bring_reinforcement(state)
        case "assignment":
            finished = yield from assign_modes(state)
        case "wallmeister":
            finished = yield from wallmeister.demolish(state)
        case "initiative":
            yield from release.request_before_the_war(state)
            score_opinion(state)
            _determine_initiative(state)
            yield from apply_special_rules(state, "start")
        case "strangelove":
            yield from strangelove.check_control(state)
        case "cards":
            yield from cards.play_cards(state)
        case "supply":
            yield from _supply_phase(state)
            if state.ships:
                convoys.deliver_supplies(state)
                yield from ports.reload(state)
            yield from weather.determine(state)
        case "end":
            yield from _end_stage(state, hook)
        case "repair":
            finished = yield from repair(state)
            if finished and state.scenario.escalation.allowed:
                yield from _aftermath(state)
    if state.captured is not captured:
        yield from evacuate(state, state.captured - captured)
    if state.ships and state.control is not control:
        ports.cast_off(state)
    review_hardening(state)
    check_defcon(state)
    if hook and not finished and state.phase.activity in ("prewar", "movement", "combat"):
        yield from hook("after-order")
    check_automatic_victory(state, "at-once")
    if finished and not state.over:
        _move_on(state)


def moment(state: State) -> tuple[int, int]:
    """The turn and the phase's place in it, which sort in the order of play."""
    return state.turn, _PLACES[state.phase.id]


def moment_ahead(state: State, phase: str, turn: int | None) -> tuple[int, int]:
    """The `moment` of a phase that is not yet past. The turn is this one, unless it is given."""
    scenario, named = state.scenario, phase_named(phase)
    if named.option and not scenario.plays(named.option):
        raise ValueError(f"the phase '{named.id}' is played only with the option {named.option}")
    turns = range(1) if named is PREWAR else range(1, scenario.turns + 1)
    if turn is None:
        turn = 0 if named is PREWAR else max(1, state.turn)
    if turn not in turns:
        span = f"it comes in turn {turns[0]} first, and the last turn is {scenario.turns}"
        raise ValueError(f"turn {turn!r} has no '{named.id}': {span}")
    if state.over:
        raise ValueError("the game is over")
    if (ahead := (turn, _PLACES[named.id])) < moment(state):
        later = state.turn + (ahead[1] < moment(state)[1])
        raise ValueError(
            f"'{named.id}' of turn {turn} is past: this is '{state.phase.id}' of turn {state.turn}"
            + (f". For the next, give turn={later}" if later in turns else "")
        )
    return ahead


def phase_named(name: str) -> Phase:
    if phase := PHASES.get(str(name).lower()):
        return phase
    hint = suggest(str(name), PHASES) or f". They are {', '.join(PHASES)}"
    raise ValueError(f"there is no phase {name!r}{hint}")


def _move_on(state: State) -> None:
    state.attacked, state.fought = frozenset(), frozenset()
    if state.phase is PREWAR and state.passes + 1 < len(state.scenario.prewar):
        state.passes += 1
        _clear_markers(state)
        _announce(state)
    elif state.phase in (PREWAR, TURN[-1]):
        _begin_turn(state)
    else:
        ahead, plays = TURN[TURN.index(state.phase) + 1 :], state.scenario.plays
        _begin(state, next(each for each in ahead if not each.option or plays(each.option)))


def _begin_turn(state: State) -> None:
    _clear_markers(state)
    state.turn += 1
    _begin(state, TURN[0])
    weather.clear(state)
    politics.calm_down(state)


def _begin(state: State, phase: Phase) -> None:
    state.phase, state.passes = phase, 0
    _announce(state)
    scouting.survey(state)
    if phase.activity == "assignment":
        return_to_front_line(state, state.units.values(), "15.2.1")
        for side in SIDES:
            reset_air_units(state, side)


def _announce(state: State) -> None:
    phase = state.phase
    state.emit(PhaseBegan(rule=phase.rule, phase=phase.id, title=phase.title, side=state.active))


def _determine_initiative(state: State) -> None:
    """It goes to the side that won more battles last turn, and stays put on a tie [6.2]."""
    if state.battles_won:
        state.initiative = "nato" if state.battles_won > 0 else "wp"
    state.emit(InitiativeDecided(rule="6.2", side=state.initiative, lead=abs(state.battles_won)))
    state.battles_won = 0


def _supply_phase(state: State) -> Procedure[None]:
    fallout.ground_aircraft(state)
    check_supply(state)
    for side in SIDES:
        add_supply_points(state, side, income(state, side), "income", "8.6")
    lines.deliver_supplies(state)
    yield from apply_special_rules(state, "supply")


def _end_stage(state: State, hook: Hook | None) -> Procedure[None]:
    """Victory is checked every turn, and points are counted after the last [19, 19.1]."""
    if state.ships:
        yield from contact.lose_contact(state)
        yield from deterrent.hide(state)
    yield from leave_stations(state)
    yield from norway.move_front(state)
    yield from refugees.flee(state)
    yield from missile_stocks.restock(state)
    if hook:
        yield from hook("turn-end")
    check_automatic_victory(state, "end-stage")
    if not state.over and state.turn == state.scenario.turns:
        decide_on_points(state)


def _aftermath(state: State) -> Procedure[None]:
    """Fallout and nuclear release come after repairs [19]."""
    yield from fallout.settle(state)
    yield from release.request_for_both(state)
    markers.end_turn(state)


def _clear_markers(state: State) -> None:
    """Units may move again, and the capacities for a turn come back [19]."""
    for unit in list(state.units.values()):
        if unit.moved:
            state.mark(unit.id, moved=False, railed=False)
    state.rail_used = dict.fromkeys(SIDES, 0.0)
    state.transport_used = dict.fromkeys(SIDES, 0.0)
    state.air_transport_used = dict.fromkeys(SIDES, 0.0)
    state.reconnaissance_used = state.reconnaissance_lost  # losses come off the allowance
    state.ferry_used = 0.0
    state.repaired = frozenset()
    state.rules_in_force = ()
    state.mark_world(events_in_force={}, special_forces_used=state.world.special_forces_lost)
    navy.clear_markers(state)
