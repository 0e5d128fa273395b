"""Games in which every text that a user can write holds markup for a browser and for `rich`."""

from functools import cache
from pathlib import Path
from random import Random

import attrs

import redstrike as rs
from redstrike.engine.records import fields_of

MARKUP = "=\"'></script></title><img src=x onerror=alert(1)>]]>&lt;[/b][red]:bomb:"
CONTROLS = "\x00\x1b[2J\x9b\ud800\uffff"  # files refuse these, but a program can pass them
SPELT_OUT = r"\x00\x1b[2J\x9b\ud800\uffff"
SAMPLES = Path(__file__).parent / "loading/samples/format-1"


def marked_up(value, but=()):
    """With `MARKUP` in each field of free text, however deep."""
    if isinstance(value, dict):
        return {key: marked_up(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return tuple(map(marked_up, value))
    if not attrs.has(type(value)):
        return value
    changes = {
        field.name: MARKUP if field.type is str else marked_up(getattr(value, field.name))
        for field in fields_of(type(value)).values()
        if field.name not in but
    }
    return attrs.evolve(value, **changes)


@cache
def scenario(name):
    """`air` has its own small map, and `advanced` has ships and a strategic map."""
    plain = rs.vary(rs.load_scenario(SAMPLES / f"{name}.yaml"), options=["cards"])
    return marked_up(plain, but=() if name == "air" else ("map",))


def _remark(umpire):
    umpire.note(MARKUP)
    umpire.award("nato", 1, MARKUP + CONTROLS)


@cache
def played(name):
    """It has a house rule, whose name may hold no more markup than an apostrophe."""
    rule = rs.HouseRule("Murphy's law", "turn-start", _remark)
    game, chance = rs.Game(scenario(name), seed=1, house_rules=[rule]), Random(1)
    while not game.over:
        game.apply(chance.choice(game.decision.options))
    return game
