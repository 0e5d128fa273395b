"""What a person may type in place of an answer."""

from collections.abc import Callable
from typing import NamedTuple

from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import say
from redstrike.cli.terminal import (
    advice,
    chances,
    keeping,
    looking,
    news,
    real_dice,
    standing,
    umpiring,
)
from redstrike.cli.terminal.desk import Desk
from redstrike.engine.decisions import IllegalOrder


class Aside(NamedTuple):
    """`run` gets the rest of the line."""

    arguments: str
    purpose: str
    run: Callable[[Desk, str], None]


def _undo(desk: Desk, _: str) -> None:
    """Two people may take back each other's last order, but nobody the computer's."""
    try:
        with uninterrupted():
            desk.game.undo(None if len(desk.people) > 1 else desk.side)
    except IllegalOrder as refusal:
        raise IllegalOrder(f"{refusal}. `umpire undo` goes back past those") from None
    say("Taken back.")


def _news(desk: Desk, word: str) -> None:
    if word:
        news.show_about(desk.view.events, word.upper())
    else:
        news.show_events(desk.news.get(desk.side, []), desk.side, whole=True)


LOOKING = {
    "units": Aside("[enemy|HQ]", "your ground units, the other side's, or an HQ's", looking.units),
    "air": Aside("[enemy]", "air units by base, and the flights in sight", looking.air),
    "bases": Aside("[enemy]", "installations and air defence sectors", looking.bases),
    "fleet": Aside("[enemy]", "ships, cargoes, activations and contacts", looking.fleet),
    "mines": Aside("", "the sea zones, their mines and their ports", looking.mines),
    "defcon": Aside("", "nuclear release, markers and world opinion", looking.defcon),
    "cards": Aside("", "your hand, this turn's events and the discards", looking.cards),
    "situation": Aside("", "weather, the Pact's lines, Norway, special forces", looking.situation),
    "unit": Aside("ID", "a unit or a ship, an installation or a flight", looking.unit),
    "hex": Aside("PLACE", "its terrain and neighbours, and all that is there", looking.hex),
    "news": Aside("[ID|HEX]", "the latest news in full, or what befell one unit", _news),
    "score": Aside("", "the victory points if the game ended now", looking.score),
    "map": Aside("[FILE.svg]", "draw the position, for a browser", keeping.draw_map),
}
PLANNING = {
    "options": Aside("[VERB]", "the question again, with every option", advice.options),
    "reach": Aside("UNIT...", "where a unit, ship or stack could move, by cost", looking.reach),
    "distance": Aside("SHIP PLACE", "the movement points by sea, and the range", looking.distance),
    "odds": Aside("TARGET [UNIT...]", "the chances of an attack: see `help odds`", chances.odds),
    "why": Aside("[UNIT|HEX|ORDER]", "why a unit can't move, or an order is illegal", advice.why),
    "hint": Aside("", "what the Commander would answer", advice.hint),
    "auto": Aside("[turn]", "let it play the rest of this phase, or turn", advice.hand_over),
    "undo": Aside("", "take back your latest order", _undo),
    "standing": Aside("[KIND POLICY]", "show or set your standing orders", standing.standing),
}
KEEPING = {
    "dice": Aside("[all|key|off]", "which dice you roll and type in", real_dice.dice),
    "umpire": Aside("ACT...", "correct the position: see `help umpire`", umpiring.umpire),
    "save": Aside("[FILE.json]", "save the game, and play on", keeping.save),
    "export": Aside("FILE.yaml", "write the position as a scenario", keeping.export),
    "quit": Aside("", "save the game, and stop", keeping.stop),
}
ASIDES = LOOKING | PLANNING | KEEPING
