"""The small questions that several rules put to the player."""

from collections.abc import Callable, Sequence

from attrs import evolve

from redstrike.companions.canuck import limits
from redstrike.companions.canuck.pieces import Force
from redstrike.companions.canuck.position import RULES, Attempt
from redstrike.companions.canuck.state import State
from redstrike.engine.decisions import Option, Options, Procedure, Refusal, ask
from redstrike.engine.phrases import counted

SIDE = "partisans"
DONE = Option("done")


def choose_force(
    at_hand: Force, rule: str, doing: str, *, attack: bool = False
) -> Procedure[Force]:
    """The groups, and then the leaders."""

    def bar(groups: int, leaders: int) -> Refusal | None:
        return limits.bar_to_force(Force(groups, leaders), at_hand, rule, attack=attack)

    groups = yield from _count(
        "groups", at_hand.groups, rule, doing, lambda number: bar(number, at_hand.leaders)
    )
    leaders = yield from _count(
        "leaders", at_hand.leaders, rule, doing, lambda number: bar(groups, number)
    )
    return Force(groups, leaders)


def _count(
    kind: str, most: int, rule: str, doing: str, bar: Callable[[int], Refusal | None]
) -> Procedure[int]:
    def explain(option: Option) -> Refusal | None:
        number = option.target or ""
        return bar(int(number)) if option.verb == kind and number.isdecimal() else None

    options = Options(**{kind: [str(n) for n in range(most, -1, -1) if not bar(n)]})
    answer = yield from ask(SIDE, kind, rule, f"How many {kind} {doing}?", options, explain=explain)
    return int(str(answer.target))


def choose_cards(state: State, attempt: Attempt) -> Procedure[Attempt]:
    """One at a time. They stay in the hand until the attempt is resolved."""

    def explain(option: Option) -> Refusal | None:
        if option.verb == "card":
            return limits.bar_to_card(state, attempt, option.target)
        return limits.bar_to_resolving(attempt) if option == DONE else None

    while True:
        state.attempt = attempt
        done = [] if limits.bar_to_resolving(attempt) else [DONE]
        cards = [card for card in state.hand if not limits.bar_to_card(state, attempt, card)]
        prompt = "Play a card, or be done" if done else "Play a card"
        rule, options = RULES[attempt.operation], Options(done, card=cards)
        answer = yield from ask(SIDE, "cards", rule, prompt, options, explain=explain)
        if answer == DONE:
            return attempt
        attempt = evolve(attempt, cards=(*attempt.cards, str(answer.target)))


def choose_losses(exposed: Force, number: int, rule: str) -> Procedure[Force]:
    """The ways that spare the base, and then the leaders, are offered first."""
    number = min(number, exposed.size)
    ways = {
        Option("lose", str(force)): force
        for bases in range(exposed.bases + 1)
        for leaders in range(exposed.leaders + 1)
        if 0 <= (force := Force(number - bases - leaders, leaders, bases)).groups <= exposed.groups
    }
    owed = f"{counted(number, 'counter')} out of {exposed}"

    def explain(option: Option) -> Refusal | None:
        return Refusal(rule, f"you must lose {owed}") if option.verb == "lose" else None

    answer = yield from ask(SIDE, "losses", rule, f"Lose {owed}", Options(ways), explain=explain)
    return ways[answer]


def choose_area(
    verb: str, areas: Sequence[str], rule: str, prompt: str, why_not: str, *, or_done: bool = False
) -> Procedure[str | None]:
    """The decision's kind is its verb. Gives None for `done`."""

    def explain(option: Option) -> Refusal | None:
        return Refusal(rule, why_not) if option.verb == verb else None

    options = Options([DONE] if or_done else [], **{verb: areas})
    answer = yield from ask(SIDE, verb, rule, prompt, options, explain=explain)
    return answer.target
