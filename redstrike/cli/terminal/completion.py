"""The words that Tab offers. They come from one side's view, so none gives a secret away."""

import re
from collections.abc import Sequence

from redstrike.cli.terminal import air_screens, manual, real_dice, umpiring
from redstrike.cli.terminal.asides import ASIDES
from redstrike.cli.terminal.desk import Desk
from redstrike.rules.asking import STANDING_ORDERS
from redstrike.rules.notation import USAGE


def words_after(desk: Desk, typed: Sequence[str]) -> list[str]:
    options = desk.decision.options
    verbs = [option.verb for option in options]
    match [word.lower() for word in typed]:
        case []:
            return [*verbs, *manual.orders_for(desk), *ASIDES]
        case ["help"]:
            return [*manual.TOPICS, *USAGE, *ASIDES]
        case ["options"]:
            return verbs
        case ["standing"]:
            return list(STANDING_ORDERS)
        case ["standing", kind]:
            return list(STANDING_ORDERS.get(kind, ()))
        case ["dice"]:
            return list(real_dice.MODES)
        case ["umpire"]:
            return list(umpiring.ACTS)
        case ["umpire", "supply", _]:
            return ["supplied", "cut-off", "out-of-supply"]
        case ["umpire", "points" | "award"] | ["umpire", "control", _]:
            return ["nato", "wp"]
        case ["why", _, *_]:
            return words_after(desk, typed[1:])
        case [verb] if targets := options.targets(verb):
            return targets
        case ["umpire", _, *_]:
            return _names(desk)
    verb = typed[0].lower()
    form = ASIDES[verb].arguments if verb in ASIDES else USAGE.get(verb, "")
    keywords = [word for word in re.findall(r"\b[a-z]+\b", form) if word != verb]
    takes_names = re.search("[A-Z]", form) and "FILE" not in form
    return keywords + (_names(desk) if takes_names else [])


def _names(desk: Desk) -> list[str]:
    view = desk.view
    things = (view.units(), view.air.units(), view.sea.ships(), air_screens.installations_of(view))
    return [*(each.id for kind in things for each in kind), *view.air.flights]
