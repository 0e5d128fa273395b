"""What the player is shown. All of it comes from the view."""

import textwrap
from fractions import Fraction

from attrs import evolve

from redstrike.cli.canuck.drawing import drawn
from redstrike.cli.output import console, print_table, say, say_aside
from redstrike.companions.canuck import Force, Result, View, limits, reckoning
from redstrike.companions.canuck.events import ENDINGS
from redstrike.companions.canuck.map import ALBA
from redstrike.companions.canuck.odds import chance
from redstrike.companions.canuck.pieces import (
    BLACK_FACES,
    BLACK_NUMBERS,
    RED_FACES,
    RED_NUMBERS,
    Cards,
)
from redstrike.companions.canuck.position import DEFEND, KINETIC, Attempt
from redstrike.engine.decisions import Decision, Option
from redstrike.engine.phrases import counted

_PURPOSES = {
    "ambush": "weaken the garrison",
    "sabotage": "score 1 VP a card",
    "train": "bring groups back",
    "move": "go anywhere on the map",
    "build": "bring a base back",
    "supply": "take back 2 discards",
}
_TIPS = {
    "operation": "Type a number or an order. Also: help, hint, odds, map, cards, undo, quit.",
    "groups": "Type a number, or all.",
    "cards": "Type a number or a card, or all at once: cards 4H 5D, or no cards.",
    "from": "Type gather AREA to bring everyone there, or send 2 groups 1 leader from AREA to "
    "AREA. Type done when they are all in place.",
    "place": "Type a number or an area, or all at once: place 2 groups in AREA.",
}
_AT_THE_MAP = ("operation", "from", "place", "base")
COUNTS = ("groups", "leaders")


def tell(text: object, style: str | None = None) -> None:
    lines = textwrap.fill(str(text), console().width - 1, subsequent_indent="  ")
    say(lines, style)


def percent(odds: Fraction) -> str:
    """Only a certainty is shown as 0% or 100%."""
    if 0 < odds < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < odds < 1 else f"{float(odds):.0%}"


def _listed(cards: Cards) -> str:
    return " ".join(cards) or "none"


def show_map(view: View) -> None:
    lines, undrawn = drawn(view)
    say("\n".join(lines))
    if undrawn:
        tell(f"Also adjacent: {'; '.join(undrawn)}")
    say_aside("Axis 3: a garrison's strength. G: your groups. L: your leaders.")


def show_table(view: View) -> None:
    say()
    turn = f"Turn {view.turn}" if view.turn else "Set-up"
    advances = f"Allied advances {view.advances} of {len(RED_FACES)}"
    held = f" ({view.points[ALBA]} for holding Alba)" if view.alba_is_free else ""
    say(f"{turn}   {advances}   Victory points {view.vp}{held}", "bold")
    show_map(view)
    tell(f"Your hand: {_listed(view.hand)}", "bold")
    _show_axis_cards(view)


def _show_axis_cards(view: View) -> None:
    tell(f"Axis deck: {_listed(view.axis_deck)}   Its discards: {_listed(view.axis_discards)}")


def show_piles(view: View) -> None:
    tell(f"Your hand: {_listed(view.hand)}")
    tell(f"Your discards: {_listed(view.discards)}")
    _show_axis_cards(view)
    tell(f"Out of the game: {_listed(view.removed)}")
    tell(f"The deck has {counted(len(view.deck), 'card')}, in an order that nobody knows:")
    kinds = {
        "for you": RED_NUMBERS,
        "for the Axis": BLACK_NUMBERS,
        "Allied advances": RED_FACES,
        "sweeps": BLACK_FACES,
    }
    for name, kind in kinds.items():
        tell(f"  {name}: {_listed(tuple(card for card in view.deck if card in kind))}")
    tell(f"Unused: {view.unused}")


def show_sweep_odds(view: View) -> None:
    if not view.sweep_chance:
        tell("No sweep is left in the deck.")
        return
    tell(f"The next card starts a sweep: {percent(view.sweep_chance)} ({view.sweep_chance}).")
    rows = [
        (area.title(), percent(odds), *_chances(view, Attempt(DEFEND, area, view.forces[area])))
        for area, odds in view.sweep_targets.items()
    ]
    if rows:
        print_table(("It attacks", "Chance", "You hold: no cards", "One card", "At best"), rows)
    else:
        tell("As the map stands, it would find no partisans in reach.")


def _chances(view: View, attempt: Attempt) -> tuple[str, str, str]:
    """With no cards, with the best one, and with as few as give the best chance."""
    cards = sorted(view.hand, key=lambda card: -reckoning.worth(view, card, attempt.operation))
    most = attempt.force.size if attempt.operation in KINETIC else len(cards)
    tries = [evolve(attempt, cards=tuple(cards[:n])) for n in range(min(most, len(cards)) + 1)]
    odds = {each.cards: chance(view, each) for each in tries if not limits.bar_to_resolving(each)}
    none, one, best = (), tuple(cards[:1]), max(odds, key=odds.__getitem__)
    named = " ".join(best) if len(best) <= 3 else f"{len(best)} cards"
    return (
        percent(odds[none]) if none in odds else "-",
        f"{percent(odds[one])} {one[0]}" if one else "-",
        f"{percent(odds[best])} {named}".strip(),
    )


def menu(decision: Decision) -> list[Option]:
    """The options that a number stands for."""
    if decision.kind in COUNTS:
        return []
    return [option for option in decision.options if option.verb != "gather"]


def show_decision(view: View, decision: Decision) -> None:
    options = menu(decision)
    is_swept = view.phase == "sweep" and view.attempt and not view.attempt.cards
    if decision.kind in _AT_THE_MAP or (is_swept and decision.kind == "cards"):
        show_table(view)
    say()
    if decision.kind == "operation":
        show_operations(view, options)
    elif decision.kind == "cards" and view.attempt:
        _show_cards(view, view.attempt, decision)
    elif decision.kind in COUNTS:
        numbers = ", ".join(reversed(decision.options.targets(decision.kind)))
        tell(f"{decision.prompt} ({numbers}) [{decision.rule}]", "bold")
    else:
        tell(f"{decision.prompt} [{decision.rule}]", "bold")
        print_table(("#", "Order"), enumerate(options, 1))
    if tip := _TIPS.get(decision.kind):
        say_aside(tip)


def show_operations(view: View, options: list[Option]) -> None:
    rows = []
    for number, option in enumerate(options, 1):
        if option.verb == "pause":
            rows.append((number, option, "", "", "", "lose a group, draw 2"))
            continue
        attempt = Attempt(option.verb)
        if area := option.target:
            attempt = Attempt(option.verb, area, reckoning.largest_force(view, area), garrison=area)
        rows.append((number, option, *_chances(view, attempt), _PURPOSES[option.verb]))
    print_table(("#", "Operation", "No cards", "One card", "At best", "To"), rows)
    counters = sum(view.forces.values(), Force())
    if not counters.fighters:
        tell("You have nobody on the map: train to bring groups back.")
    elif not any(option.verb in KINETIC for option in options):
        tell("To ambush or sabotage, first move into an area with a garrison.")
    if counters.groups <= 1 and len(view.hand) <= 1:
        tell("Take care: a turn that ends with no cards and no groups is a defeat.", "yellow")
    if view.sweep_chance and (targets := view.sweep_targets):
        where = ", ".join(f"{area.title()} {percent(odds)}" for area, odds in targets.items())
        tell(f"Sweep on the next card: {percent(view.sweep_chance)}, against {where}")


def _show_cards(view: View, attempt: Attempt, decision: Decision) -> None:
    name = attempt.operation.title() + (f" {attempt.area.title()}" if attempt.area else "")
    ours = [*([str(attempt.force)] if attempt.force else []), *attempt.cards]
    held = len(view.axis_deck) + len(view.axis_discards)
    due = reckoning.axis_cards(view, attempt)
    theirs = counted(min(held, due), "card") + (", all that it has" if held < due else "")
    if attempt.operation == "ambush":
        theirs = "a card for each of yours, or 1"
    doubled = view.tables.doubled.get(attempt.operation)
    tell(f"{name}{' with ' if ours else ''}{', '.join(ours)} [{decision.rule}]", "bold")
    tell(f"The Axis draws {theirs}." + (f" Your {doubled} count twice." if doubled else ""))
    if attempt.operation == DEFEND:
        at_stake = counted(min(due, attempt.force.size), "counter")
        tell(f"If it scores more than you, you lose {at_stake}.")
    rows = []
    for number, option in enumerate(decision.options, 1):
        then = evolve(attempt, cards=(*attempt.cards, option.target)) if option.target else attempt
        rows.append((number, option, reckoning.score(view, then), percent(chance(view, then))))
    print_table(("#", "Order", "Your score", "Chance"), rows)


def show_result(view: View, result: Result) -> None:
    show_table(view)
    say()
    names = {"garrisons": "Garrisons removed", "sabotage": "Sabotage", "alba": "Alba"}
    print_table(("From", "VP"), ((names[source], vp) for source, vp in result.points.items()))
    tell(f"{ENDINGS[result.ending]}.")
    tell(f"Game over: a {result.level}, with {counted(result.vp, 'victory point')}.", "bold")
