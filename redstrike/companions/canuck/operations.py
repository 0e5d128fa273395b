"""The partisans' operations, and the pause [4.0]."""

from redstrike.companions.canuck import events, limits
from redstrike.companions.canuck.choices import SIDE, choose_cards, choose_force, choose_losses
from redstrike.companions.canuck.contests import award, contest, lose, pick, weaken
from redstrike.companions.canuck.pieces import Cards, Force, pile, without
from redstrike.companions.canuck.position import KINETIC, NON_KINETIC, Attempt
from redstrike.companions.canuck.state import State
from redstrike.engine.decisions import Option, Options, Procedure, Refusal, ask


def operate(state: State) -> Procedure[None]:
    def bar(option: Option) -> Refusal | None:
        return limits.bar_to_operation(state, option.verb, option.target)

    state.turn += 1
    held = [area for area, force in state.forces.items() if force.groups or force.leaders]
    candidates = (
        *(Option(operation, area) for area in held for operation in KINETIC),
        *map(Option, NON_KINETIC),
        *(Option("pause", area) for area in held),
    )
    options = Options(option for option in candidates if not bar(option))
    prompt = "Choose an operation, or pause"
    answer = yield from ask(SIDE, "operation", "4.0", prompt, options, explain=bar)
    if answer.verb == "pause":
        _pause(state, str(answer.target))
        return
    if answer.verb in KINETIC:
        yield from _attack(state, answer.verb, str(answer.target))
    else:
        yield from _organise(state, answer.verb)
    state.attempt, state.draws = None, 1


def _attack(state: State, operation: str, area: str) -> Procedure[None]:
    """An ambush [4.11] or a sabotage [4.12]."""
    state.attempt = Attempt(operation, area, garrison=area)
    force = yield from choose_force(state.forces[area].fighters, "4.1", "take part", attack=True)
    attempt = yield from choose_cards(state, Attempt(operation, area, force, garrison=area))
    outcome = yield from contest(state, attempt)
    effect, rule = max(1, len(attempt.cards)), outcome.rule
    if not outcome.won:
        number = len(outcome.axis_cards) if operation == "ambush" else state.garrisons[area]
        lose(state, area, (yield from choose_losses(force, number, rule)), rule)
    elif operation == "ambush":
        weaken(state, area, effect, rule)
    else:
        award(state, "sabotage", effect * state.tables.points.sabotage, rule)


def _organise(state: State, operation: str) -> Procedure[None]:
    """Train, move, build or supply [4.2]. Counters are then placed in orders of their own."""
    attempt = yield from choose_cards(state, Attempt(operation))
    if not (yield from contest(state, attempt)).won:
        return
    if operation == "supply":
        yield from _take_back(state, attempt.cards)
        return
    state.arranging = operation
    if operation == "train":
        state.recruits = min(state.tables.trained, state.unused.groups)


def _take_back(state: State, played: Cards) -> Procedure[None]:
    """The cards that paid for the supplies are not among them."""
    taken: Cards = ()
    while len(taken) < state.tables.supplied and (left := without(state.discards, played + taken)):
        taken += ((yield from pick(left, "4.2", "a discarded card")),)
    state.discards, state.hand = without(state.discards, taken), pile(state.hand, taken)
    state.emit(events.Supplied(rule="4.2", cards=taken))


def _pause(state: State, area: str) -> None:
    """[4.3]"""
    lose(state, area, Force(groups=1), "4.3")
    state.draws = state.tables.drawn_in_a_pause
