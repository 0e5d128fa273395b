"""Dice that are rolled on the table, and typed in."""

from collections.abc import Callable

from redstrike.cli.interrupts import interruptible
from redstrike.cli.output import BadInput, say, say_aside
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.keyboard import read_line
from redstrike.engine.decisions import Roll
from redstrike.rules import cards
from redstrike.rules.asking import D10

MODES = {
    "all": "You roll every die that is no secret from you.",
    "key": "You roll for battles, strikes and the like; the computer for detection, flak and ECM.",
    "off": "The computer rolls every die.",
}
# The rolls that come by the dozen: detection, flak, Patriots, friendly fire and reconnaissance,
# and those of the turn's bookkeeping.
_ROUTINE_RULES = ("13.2", "24", "15.7.3", "26.4", "30.5", "16.4.3.16", "12.2", "12.3")
_ROUTINE_PURPOSES = ("the detection of ", "the ECM of ", "the wind in ", "naval activations")
_HELP = (
    "Type the face, from 1 to 10; a 0 is a 10. Enter lets the computer roll this die, and `rest` "
    "all until the next decision. `dice all`, `dice key`, `dice off` and `quit` also work here."
)
_TO_UNDO = "Not at a die. Type `rest`, and then `umpire undo` takes back the order and its dice."


def parse_mode(word: str) -> str:
    if word.lower() not in MODES:
        raise ValueError(f"the dice that you roll are all, key or off, not '{word}'")
    return word.lower()


def dice(desk: Desk, word: str) -> None:
    if word:
        desk.dice = desk.autosave.table["dice"] = parse_mode(word)
    say(f"Dice: {desk.dice}. {MODES[desk.dice]}")


class RealDice:
    """For `Game.roll_with`. `pause` is called before each question."""

    def __init__(self, desk: Desk, pause: Callable[[], None]) -> None:
        self._desk, self._pause = desk, pause
        self._explained = False
        self.resting = False  # the computer rolls, until a person is next asked for a decision
        self.asking = False  # still true after Ctrl-C at a die

    def __call__(self, roll: Roll) -> int | None:
        if not self._is_wanted(roll):
            return None
        self._pause()
        if not self._explained:
            say_aside(_HELP)
        self._explained = self.asking = True
        terms = "".join(f"; {modifier}" for modifier in roll.modifiers)
        say(f"Roll for {roll.purpose} [{roll.rule}]{terms}", "bold")
        with interruptible():
            face = self._read(roll)
        self.asking = False
        return face

    def _is_wanted(self, roll: Roll) -> bool:
        desk = self._desk
        if desk.dice == "off" or self.resting or roll.faces != D10 or roll.rule == cards.RULE:
            return False
        if any(roll.seen_by not in (None, side) for side in desk.people):
            return False
        routine = roll.rule in _ROUTINE_RULES or roll.purpose.startswith(_ROUTINE_PURPOSES)
        return desk.dice == "all" or not routine

    def _read(self, roll: Roll) -> int | None:
        faces = {str(face): face or D10 for face in range(D10 + 1)}
        while self._is_wanted(roll):
            word, _, rest = read_line("die> ").lower().partition(" ")
            if not word or (word in faces and not rest):
                return faces.get(word)
            if word == "quit":
                raise EOFError
            self.resting = word == "rest"
            try:
                if word == "dice":
                    dice(self._desk, rest.strip())
                elif word in ("help", "?"):
                    say_aside(_HELP)
                elif word in ("undo", "umpire"):
                    raise BadInput(_TO_UNDO)
                elif not self.resting:
                    raise BadInput("Type a face from 0 to 10, `rest` or `quit`, or press Enter.")
            except (BadInput, ValueError) as error:
                say(error, "red")
        return None
