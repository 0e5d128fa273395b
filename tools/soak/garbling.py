"""Orders that are probably illegal: a slip of the pen, a wrong name, or one given out of turn."""

from random import Random

import redstrike as rs
from redstrike.rules.notation import USAGE

_VERBS = (*USAGE, "end", "done", "stop", "add", "to", "at", "over", "hit", "fly", "embark")
_CLAUSES = ("with", "via", "to", "at", "by", "escort", "repulse", "back", "all", "hasty", "warhead")
_NOISE = (
    "",
    "0000",
    "9999",
    "-1",
    "15.21",
    "Z99",
    "=",
    "1521=",
    ",",
    "é",
    "\0",
    "٣٣٣٣",
    "<b>",
    "9" * 50,
)


def garbled(game: rs.Game, sound: str, chance: Random) -> object:
    """Spoil the text of an option or an order. Some come as objects, and a few are still legal."""
    words = sound.split()
    place = chance.randrange(len(words))
    match chance.randrange(10):
        case 0:
            del words[place]
        case 1:
            words.insert(place, chance.choice([*words, *_CLAUSES]))
        case 2:
            words[place] = chance.choice(_NOISE)
        case 3:
            words[0] = chance.choice(_VERBS)
        case 4:
            return sound[: chance.randrange(len(sound))]
        case 5:
            return rs.Option(words[0], _any_name(game, chance), chance.choice([None, *words[2:]]))
        case 6:
            return chance.choice([None, 7, words, sound.encode(), rs.Option(chance.choice(_VERBS))])
        case _:  # the likeliest to get past the notation, to the rules
            place = max(1, place)
            words[place : place + 1] = [_any_name(game, chance)]
    return " ".join(words)


def _any_name(game: rs.Game, chance: Random) -> str:
    """Of either side, and in play or not."""
    scenario = game.scenario
    kinds = (
        *(scenario.setup, scenario.air_setup, scenario.naval_setup),
        *(scenario.installations, scenario.board.hexes, game.decision.about),
    )
    return chance.choice(list(chance.choice([names for names in kinds if names])))
