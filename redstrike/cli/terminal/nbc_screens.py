"""What terminal play shows of nuclear and chemical war, all of which is public."""

from redstrike.board.hexes import Hex
from redstrike.cli.output import say, say_wrapped
from redstrike.model.escalation import HOLOCAUST, Escalation
from redstrike.model.sides import SIDE_NAMES, SIDES, sentence_name
from redstrike.rules.rounding import rounded
from redstrike.views.view import View


def _markers(now: Escalation) -> dict[str, list[Hex]]:
    return {
        "Nuclear attack": [*now.strikes],
        "Contaminated": [cloud.hex for cloud in now.clouds],
        "Destroyed city": [*now.ruins],
        "Chemical attack": [hex for _, hex in now.gassed],
    }


def missile_text(view: View, missile: str) -> str:
    """Its name and range, and its warheads where the scenario allows more than high explosive."""
    row = view.scenario.tables.missiles.rows[missile]
    warheads = f" (warheads: {', '.join(row.warheads)})" * view.scenario.escalation.allowed
    return f"{row.name or missile} at range {range_today(view, row.range)}{warheads}"


def range_today(view: View, printed: int, unit: str = "") -> str:
    """A weapon's, which bad weather shortens [30.14]."""
    today = rounded(printed * view.scenario.tables.weather.scale)
    if not view.world.bad_weather or today == printed:
        return f"{printed}{unit}"
    return f"{today}{unit} in this weather ({printed} in fair)"


def show_escalation(view: View) -> None:
    rules, now = view.scenario.escalation, view.escalation
    if rules.nuclear:
        say(f"DEFCON {now.defcon}", "bold")
        moved = "It has fallen this turn already" if now.defcon_moved_by else ""
        falls = moved or "A turn's first nuclear strike lowers it by one"
        say_wrapped(f"{falls}, and the game ends at {HOLOCAUST} [18.1]")
        for side in SIDES:
            tried = ", and has rolled for it this turn" * (side in now.release_tried)
            has = "nuclear release" if side in now.released else f"no nuclear release{tried}"
            first = ", and struck first" * (now.first_strike == side)
            say_wrapped(f"{sentence_name(side)} has {has}{first}")
    else:
        say("This scenario has no nuclear weapons.")
    if users := " and ".join(SIDE_NAMES[side] for side in now.chemical_users):
        say(f"Chemical weapons have been used by {users}, first in turn {now.first_chemical_turn}.")
    else:
        say(f"Chemical weapons are {'allowed, and unused' if rules.chemical else 'not allowed'}.")
    bases = {"Destroyed base": [*now.razed], "Gassed base": [*now.gassed_bases]}
    for name, places in (_markers(now) | bases).items():
        if places:
            say_wrapped(f"{name}: {', '.join(dict.fromkeys(places))}")
    lead = (f"{n} in favour of {SIDE_NAMES[s]}" for s, n in view.world_opinion.items() if n)
    say(f"World opinion is {next(lead, 'even')}.")


def show_markers_in(view: View, hex: Hex) -> None:
    for name, hexes in _markers(view.escalation).items():
        if hex in hexes:
            say(f"  {name}")
