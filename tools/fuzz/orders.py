"""Lines that a player might type, from the nearly right to the senseless."""

import re
from functools import cache
from random import Random

import redstrike as rs
from redstrike.cli.terminal.asides import ASIDES
from redstrike.cli.terminal.umpiring import ACTS
from redstrike.model.phases import PHASES
from redstrike.rules.asking import STANDING_ORDERS
from redstrike.rules.notation import USAGE
from tools.fuzz import damage

FORMS = (*USAGE.values(), "dice N...", "run to [turn N] [PHASE]")
_NOT_TYPED = ("map", "save", "export", "quit", "auto", "umpire")  # the first three write files
TYPED = (
    *USAGE.values(),
    *(f"{verb} {form}" for verb in ("why", "odds") for form in list(USAGE.values())[:6]),
    *(f"{name} {each.arguments}" for name, each in ASIDES.items() if name not in _NOT_TYPED),
    *(f"umpire {name} {each.arguments}" for name, each in ACTS.items()),
    *("help VERB", "N", "HEX", "UNIT"),
)
_OTHERS = {
    "SIDE": ["nato", "wp"],
    "STATE": ["supplied", "cut-off"],
    "VERB": list(USAGE),
    "FORMATION": ["contact", "hasty", "deliberate"],
    "KIND": ["chemical", "small", "medium", "massive", "high-explosive"],
    "N": ["1", "2", "10", *damage.NUMBERS],
    "PHASE": list(PHASES),
}


@cache
def names(game: rs.Game) -> dict[str, list[str]]:
    """What may stand for each word in capitals in an order's usage."""
    scenario, decision = game.scenario, game.decision
    every = scenario.units | scenario.air_units | scenario.naval_units
    units = [*scenario.setup, *scenario.air_setup, *scenario.naval_setup]
    offered = [option.target for option in decision.options if option.target]
    own = [id for id in units if every[id].side == decision.side]
    own += [id for id in offered if id in every] * 3
    held = [*game._driver.state.units.values(), *game._driver.state.ships.values()]
    hexes = [*list(scenario.board.hexes)[:30], *(each.hex for each in held)]
    sites = list(scenario.installations)[:30]
    return _OTHERS | {
        **dict.fromkeys(("UNIT", "HQ", "SHIP"), own * 3 + units),
        **dict.fromkeys(("HEX", "PLACE"), hexes),
        "BASE": sites + own,
        "TARGET": sites + units + hexes,
    }


def line(game: rs.Game, chance: Random, forms: tuple[str, ...] = FORMS) -> str:
    known, options = names(game), game.decision.options
    verbs = {option.verb for option in options}
    match chance.randrange(8):
        case 0 | 1:
            written = str(chance.choice(options))
        case 2:
            written = f"{chance.choice(options).verb} {chance.choice(known['TARGET'])}"
        case 3 if chance.random() < 0.2:
            kind = chance.choice(list(STANDING_ORDERS))
            written = f"wp: standing nato {kind} {chance.choice(STANDING_ORDERS[kind])}"
        case 3 | 4 | 5:
            written = _filled(chance.choice(forms), known, chance)
        case _:
            fitting = [form for form in forms if form.split()[0] in verbs]
            written = _filled(chance.choice(fitting or forms), known, chance)
    for _ in range(chance.choice((0, 0, 1, 1, 3))):
        written = damage.words(written[:5000], known["TARGET"], chance)
    return written


def _filled(form: str, known: dict[str, list[str]], chance: Random) -> str:
    def some(found: re.Match) -> str:
        return " ".join(
            chance.choices(
                known.get(found[1], known["TARGET"]), k=chance.choice((1, 1, 2)) if found[2] else 1
            )
        )

    form = re.sub(r"\[(.*?)\]", lambda part: part[1] if chance.random() < 0.25 else "", form)
    form = re.sub(r"\S+( ?\| ?\S+)+", lambda part: chance.choice(part[0].split("|")), form)
    return re.sub(r"\b([A-Z]+)\b(\.\.\.)?", some, form)
