"""Nuclear and chemical salvos and battles on the plain of `field.yaml`."""

from battles import battle
from field import events, skip_to, unit
from raids import raid

ARMED = {"nuclear": True, "chemical": True, "released": ["nato", "wp"]}
CALM, EAST = 7, 5  # rolls for the wind
_WARHEADS = {
    kind: {"hits": 1} for kind in ("high-explosive", "chemical", "small", "medium", "massive")
}
TYPES = {
    "launcher": {"role": "support", "size": "brigade", "strength": 1, "movement": 4}
    | {"missile": "any"},
    "decon": {"role": "support", "size": "battalion", "strength": 1, "movement": 8}
    | {"supports": "nbc"},
    "nbc-hq": {"role": "hq", "size": "corps", "strength": 1, "movement": 8, "supports": "nbc"},
}
ROWS = {
    "any": {
        "range": 30,
        "targets": ["unit", "installation", "interdiction", "ship"],
        "warheads": _WARHEADS,
    }
}
LAUNCHER = {"W-M": unit("launcher", "0118", nation="SUN")}


def war(nato=None, wp=None, escalation=ARMED, **changes):
    """The Pact's first segment. W-M and N-M reach every hex with any warhead, and never miss."""
    return raid(
        {"N-M": unit("launcher", "0101", nation="USA")} | (nato or {}),
        LAUNCHER | (wp or {}),
        escalation=escalation,
        types=TYPES,
        wp_air=changes.pop("wp_air", {}),
        missiles=ROWS | changes.pop("missiles", {}),
        **changes,
    )


def assault(nato=None, wp=None, escalation=ARMED, **changes):
    """Soviet tanks in 0510 may attack American foot in 0509, in a battle that costs no hits."""
    return battle(
        nato or {"N-1": unit("foot", "0509", nation="USA")},
        wp or {"W-1": unit("tanks", "0510", nation="SUN")},
        escalation=escalation,
        types={name: TYPES[name] for name in ("decon", "nbc-hq")},
        **changes,
    )


def fire(game, warhead, target, launcher="W-M"):
    game.apply(f"launch {launcher} at {target}")
    game.apply(warhead)
    return game


def next_turn(game, *dice):
    game.fix_dice(*dice)
    return skip_to(game, "first-initiative", game.turn + 1)


def hits(game, id):
    return game.view().unit(id).hits


def gone(game):
    return {event.unit for event in events(game, "eliminated")}


def record(game):
    return game.view().escalation


def opinion(game):
    """In NATO's favour."""
    return [0, *(event.position for event in events(game, "opinion-shifted"))][-1]


def points(game, rule):
    scored = (event.score for event in events(game, "points-scored"))
    return [(score.side, score.points) for score in scored if score.rule == rule]
