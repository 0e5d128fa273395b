"""The commands that say what could be done, and why something can't."""

import sys

from redstrike.agents import Commander
from redstrike.cli.output import BadInput, say, say_wrapped, some_of
from redstrike.cli.terminal import screens
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.options import show_numbered
from redstrike.engine.decisions import IllegalOrder, Option, suggest
from redstrike.model.phases import PHASES
from redstrike.playing import PATIENCE
from redstrike.rules.ground.movement import MEANS, cannot_move_in
from redstrike.rules.orders import Order

_VERBS_FOR_UNITS = {"movement": "move", "reserve": "reserve", "destination": "add"}


def options(desk: Desk, verb: str) -> None:
    decision = desk.decision
    verbs = dict.fromkeys(option.verb for option in decision.options)
    if (verb := verb.lower()) and verb not in verbs:
        hint = suggest(verb, verbs) or f": they begin with {', '.join(verbs)}"
        raise BadInput(f"no option begins with '{verb}'{hint}")
    say(f"{decision.prompt} [{decision.rule}]")
    show_numbered(decision.options, screens.remarks(desk.view, decision), verb)


def hint(desk: Desk, _: str) -> None:
    """A fresh Commander each time, since one that had given advice would think it was taken."""
    commander, decision = Commander(), desk.decision
    for _try in range(PATIENCE):
        chosen = commander.choose(desk.view, decision)
        if not desk.game.why_illegal(chosen):
            break
        commander.refused(chosen)
    else:
        chosen = decision.options[0]
    say(f"The Commander would answer: {chosen}{_sequel(desk, commander, chosen)}")
    if (readline := sys.modules.get("readline")) and sys.stdin.isatty():
        readline.add_history(str(chosen))
        say("The up arrow types it for you.", "dim")


def _sequel(desk: Desk, commander: Commander, chosen: Option | Order) -> str:
    """Where it would send a unit that it picks. Picking one rolls no die and shows nothing."""
    if not isinstance(chosen, Option) or chosen.verb not in MEANS:
        return ""
    ahead = desk.game.copy()
    ahead.apply(chosen)
    if not (decision := ahead.decision) or decision.kind != "destination":
        return ""
    return f", and then: {commander.choose(ahead.view(desk.side), decision)}"


def hand_over(desk: Desk, span: str) -> None:
    game, span = desk.game, span.lower()
    if span not in ("", "phase", "turn"):
        raise BadInput("Type `auto` for the rest of this phase, or `auto turn`.")
    desk.handed_over[desk.side] = game.turn, None if span == "turn" else game.phase
    what = "turn" if span == "turn" else PHASES[game.phase].title.lower()
    say(f"The Commander plays the rest of the {what} for you.")


def why(desk: Desk, words: str) -> None:
    if not words:
        _why_the_army_stands(desk)
    elif refusal := refusal_for(desk, words):
        say(str(refusal))
    else:
        say(f"Nothing forbids it: `{_order_about(desk, words) or words}` is legal now.")


def is_a_name(desk: Desk, word: str) -> bool:
    """Of a ground unit, or of anything else that this decision could be about."""
    return word.upper() in desk.game.scenario.counters or bool(_order_about(desk, word))


def refusal_for(desk: Desk, words: str) -> IllegalOrder | None:
    """For an order, or for the order that a lone unit or hex would be given now."""
    if order := _order_about(desk, words):
        return desk.game.why_illegal(order)
    if words.upper() in desk.game.scenario.counters:
        return IllegalOrder(f"{words.upper()} can't move now: {_not_the_time(desk)}")
    return desk.game.why_illegal(words)


def _order_about(desk: Desk, word: str) -> Option | None:
    """The likeliest answer to name this unit or hex, if that is all that the word is."""
    decision, scenario = desk.decision, desk.game.scenario
    name = word.replace(".", "").upper()
    if named := next((option for option in decision.options if option.target == name), None):
        return named
    if name in scenario.counters and decision.kind in _VERBS_FOR_UNITS:
        return Option(_VERBS_FOR_UNITS[decision.kind], name)
    if name in scenario.naval_setup and decision.kind == "movement":
        return Option("sail", name)
    for kind in (scenario.counters, scenario.air_setup, scenario.naval_setup, scenario.theatre):
        for option in decision.options if name in kind else ():
            if option.target and option.target in kind:
                return Option(option.verb, name)
    return None


def _why_the_army_stands(desk: Desk) -> None:
    if desk.decision.kind != "movement":
        say(f"No unit can set out now: {_not_the_time(desk)}")
        return
    by_reason: dict[str, list[str]] = {}
    for unit in desk.view.units(desk.side):
        refusal = cannot_move_in(PHASES[desk.game.phase], unit)
        reason = f"{refusal.reason} [{refusal.rule}]" if refusal else "free to move"
        by_reason.setdefault(reason, []).append(unit.id)
    for reason, ids in by_reason.items():
        say_wrapped(f"{some_of(ids)}: {reason}")
    say("`why UNIT`, `why HEX` and `why ORDER` ask about one.", "dim")


def _not_the_time(desk: Desk) -> str:
    phase = PHASES[desk.game.phase]
    return f"this is the {phase.title.lower()}, and the question is: {desk.decision.prompt}"
