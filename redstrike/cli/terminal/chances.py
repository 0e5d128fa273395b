"""The command that gives the odds."""

from collections.abc import Sequence

from redstrike import odds as exact
from redstrike.board.hexes import Hex
from redstrike.cli.output import BadInput, print_table, say
from redstrike.cli.terminal import sea_screens
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.finding import find_hex, find_ship, find_unit, is_ship
from redstrike.engine.decisions import Option
from redstrike.model.sides import ENEMY
from redstrike.odds.reports import percent
from redstrike.rules.order_fields import by_clause
from redstrike.views.view import View

_FORMATIONS = ("contact", "hasty", "deliberate")
_FORMS = {
    "ground": ("HEX [UNIT...]", "a battle, in each pair of formations"),
    "pair": ("HEX [UNIT...] hasty [against deliberate]", "every result in one pair"),
    "ship": ("SHIP [SHIP...]", "each weapon that reaches a ship"),
    "fire": ("fire FIRER at TARGET [over HEX] [weapon KIND]", "bombs, flak or any one shot"),
    "missile": ("missile FIRER at TARGET [warhead KIND]", "a salvo"),
    "detection": ("detection UNIT... via PLACE...", "aircraft or ships being seen"),
}


def odds(desk: Desk, line: str) -> None:
    view = desk.view
    match [word for word in line.lower().split() if word not in ("with", "all", "at", "on")]:
        case [] | ["ground"]:
            show_forms()
        case ["fire", *words]:
            names, more = _read("fire", words, "over", "weapon")
            say(exact.fire(view, *names, over=more["over"], weapon=more["weapon"]))
        case ["missile", *words]:
            names, more = _read("missile", words, "warhead")
            say(exact.missile(view, *names, warhead=more["warhead"]))
        case ["detection", *words]:
            clauses = by_clause(["via" if w == "to" else w for w in words], "units", "via")
            if not all(clauses.values()):
                raise _usage("detection")
            say(exact.detection(view, clauses["units"], clauses["via"]))
        case [ship, *firers] if is_ship(view, ship.upper()):
            _at_sea(desk, ship, firers)
        case ["ground", hex, *words] | [hex, *words]:
            _on_land(view, find_hex(view, hex), words)


def show_forms() -> None:
    print_table(("The odds of", ""), ((f"odds {form}", what) for form, what in _FORMS.values()))


def _usage(kind: str) -> BadInput:
    return BadInput(f"Write: odds {_FORMS[kind][0]}")


def _read(kind: str, words: list[str], *keys: str) -> tuple[tuple[str, str], dict[str, str | None]]:
    """A firer and its target, and at most one word after each key."""
    clauses = by_clause(words, "names", *keys)
    names = clauses.pop("names")
    if len(names) != 2 or any(len(clauses[key]) != (key in words) for key in keys):
        raise _usage(kind)
    return (names[0], names[1]), {key: next(iter(clauses[key]), None) for key in keys}


def _at_sea(desk: Desk, id: str, ids: Sequence[str]) -> None:
    view, decision = desk.view, desk.decision
    target = find_ship(view, id)
    firers = [find_ship(view, id) for id in ids] or view.sea.ships(ENEMY[target.side])
    sea_screens.show_odds(view, target, firers)
    barred = target.side != view.side and Option("attack", target.id) not in decision.options
    if barred and decision.kind in ("voyage", "sighting"):
        say(f"This force can't attack it now: `attack {target.id}` says why.", "yellow")


def _on_land(view: View, hex: Hex, words: list[str]) -> None:
    clauses = by_clause(words, "attack", "against")
    attack, defence = (
        [word for word in clauses["attack"] if word in _FORMATIONS],
        clauses["against"],
    )
    attackers = [find_unit(view, id).id for id in clauses["attack"] if id not in attack] or None
    if len(attack) > 1 or len(defence) != ("against" in words):
        raise _usage("pair")
    if attack or defence:
        own, other = (next(iter(chosen), None) for chosen in (attack, defence))
        say(exact.ground(view, hex, attackers, attack=own, defence=other))
        return
    pairs = {
        (own, other): exact.ground(view, hex, attackers, attack=own, defence=other)
        for own in _FORMATIONS
        for other in _FORMATIONS
    }
    plain = pairs["contact", "contact"]
    say(f"{plain.title}, before formations", "bold")
    for label, terms in (("column", plain.shifts), ("roll", plain.modifiers)):
        for term in terms:
            say(f"  {label} {term}")
    rows = (
        (
            *pair,
            each.column,
            f"{sum(term.value for term in each.modifiers):+}",
            f"{float(each.attacker_hits):.1f} / {float(each.defender_hits):.1f}",
            percent(each.cleared),
        )
        for pair, each in pairs.items()
    )
    print_table(("Attack", "Defence", "Column", "Roll", "Mean hits (A/D)", "Hex cleared"), rows)
    if plain.reconstructed:
        say(f"Reconstructed, not the publisher's: {', '.join(plain.reconstructed)}", "dim")
    say(f"`odds {hex} hasty against deliberate` gives every result of one pair.", "dim")
