"""A line typed at the prompt: a command, an option by number or name, or a whole order."""

import re

from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, say
from redstrike.cli.terminal.advice import is_a_name, refusal_for
from redstrike.cli.terminal.asides import ASIDES
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.manual import orders_for, show_help
from redstrike.engine.decisions import IllegalOrder, Option, Status, suggest
from redstrike.rules.notation import USAGE


def obey(desk: Desk, line: str) -> None:
    word, _, rest = line.replace("\t", " ").partition(" ")
    if word.lower() in ("help", "?"):
        show_help(desk, rest.strip())
    elif aside := ASIDES.get(word.lower()):
        aside.run(desk, rest.strip())
    elif line:
        _answer(desk, line)


def _answer(desk: Desk, line: str) -> None:
    decision = desk.decision
    option = _shorthand(desk, line) or decision.options.named(line)
    if not option and " " not in line:
        _refuse_a_stray_word(desk, line)
    verb, *rest = line.lower().split()
    begins_an_option = any(each.verb == verb for each in decision.options)
    if len(rest) == 1 and verb in orders_for(desk) and not begins_an_option:
        raise BadInput(f"Write: {USAGE[verb]}")
    with uninterrupted():
        status = desk.game.apply(option or line)
    if status is Status.CUT_SHORT and not option:  # or else it was the other side's order
        say("The order was cut short.", "yellow")


def _refuse_a_stray_word(desk: Desk, word: str) -> None:
    """One word that is no option is a unit that can't act, half an order, or a slip."""
    decision, verb = desk.decision, word.lower()
    if verb in orders_for(desk):
        raise BadInput(f"Write: {USAGE[verb]}")
    if targets := decision.options.targets(verb):
        raise BadInput(f"Say which, as in `{verb} {targets[0]}`.")
    if is_a_name(desk, word) and (refusal := refusal_for(desk, word)):
        raise refusal
    words = (each for option in decision.options for each in (option.verb, option.target) if each)
    first = f": `{decision.options[0]}` does, and `options` lists the rest"
    hint = suggest(word, [*ASIDES, "help", *words]) or first
    raise IllegalOrder(f"'{word[:40]}' does not answer this decision{hint}")


def _shorthand(desk: Desk, line: str) -> Option | None:
    """The option that a number stands for, or the first that names a lone hex or unit."""
    options, target = desk.decision.options, line.replace(".", "").upper()
    named = [option for option in options if option.target == target]
    named = named or [option for option in options if option.detail == target]
    if named and not re.fullmatch("[0-9]{1,3}", line):
        return named[0]
    if not re.fullmatch("[0-9]{1,9}", line):
        return None
    if len(line) == 4 and (line[0] == "0" or int(line) > len(options)):
        refusal = refusal_for(desk, line) if is_a_name(desk, line) else None
        raise refusal or BadInput(f"No option names hex {line}.")
    if not 1 <= int(line) <= len(options):
        raise BadInput(f"The options are numbered from 1 to {len(options)}.")
    return options[int(line) - 1]
