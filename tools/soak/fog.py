"""No secret of one side's reaches the other: by a view, an option, a refusal or an event."""

from collections.abc import Iterable
from itertools import zip_longest
from random import Random

import redstrike as rs
from redstrike.model.sides import ENEMY, Side
from tools.soak.orders import whole_order
from tools.soak.twins import is_between_orders, twins

SECRET_CHOICES = ("reserve", "air-mode", "station", "formation", "hand", "card")

# The events by which the rules make a secret known. Twins may part at one of these, and no sooner.
DISCLOSURES = {
    *("detected", "ships-detected", "reconnoitred", "damage-assessed", "reserves-revealed"),
    *("formations-revealed", "card-played", "points-scored", "game-ended", "took-off"),
    *("contact-lost", "ship-retired"),
}
_FOUND_BY_TROOPS = ("16.1.4", "16.2.8", "11.2")  # at an airport, in a field, or with no escape
_PROBES = (
    *("strike {0} with {1}", "sweep {2} with {0}", "strike {2} with {1}", "ferry {0} with {1}"),
    *("recon {0}", "raid {0}", "sail {0}", "sail {0} to {2}", "patrol {0} {2}", "repair {0}"),
    *("attack {0}", "add {0}", "at {0}", "escort {0}", "move {0} {2}", "reserve {0}"),
)


def check_twin_games(game: rs.Game, chance: Random, steps: int) -> None:
    """Between orders, change the enemy's secrets. The side then plays both games alike."""
    side = game.decision.side
    one, other = twins(game, ENEMY[side], chance)
    if not _pass_until_asked(one, other, side):
        return
    _check_same_picture(one, other, side)
    if one.view(side).can_sample and is_between_orders(one):
        guesses = {each.view(side).sample().digest() for each in (one, other)}
        assert len(guesses) == 1, f"a sample of {side}'s view gives a secret away"
    for _ in range(steps):
        if one.over:
            break
        order = _probe(one, chance) if chance.random() < 0.3 else None
        order = order or chance.choice(one.decision.options)
        answers = [_refusal(each, order) for each in (one, other)]
        assert answers[0] == answers[1], f"{side} is told {answers[0]!r} or {answers[1]!r}"
        if not _pass_until_asked(one, other, side):
            return
    _check_same_picture(one, other, side)


def check_secret_choice(game: rs.Game, chance: Random) -> None:
    """Whichever way a side chooses in secret, the enemy sees and is asked the same."""
    enemy, one, other = ENEMY[game.decision.side], game.copy(), game.copy()
    for each, option in zip((one, other), chance.sample(game.decision.options, 2), strict=True):
        each.apply(option)
    if _pass_until_asked(one, other, enemy, since=len(game.events)):
        _check_same_picture(one, other, enemy)


def sight(game: rs.Game, side: Side) -> set[str]:
    """The enemy's aircraft and ships that the side can see."""
    view, enemy = game.view(side), ENEMY[side]
    return {each.id for each in (*view.air.units(enemy), *view.sea.ships(enemy))}


def _check_same_picture(one: rs.Game, other: rs.Game, side: Side) -> None:
    first, second = _picture(one, side), _picture(other, side)
    differing = [part for part in first if first[part] != second[part]]
    assert not differing, f"{side}'s view gives a secret away, in {', '.join(differing)}"


def _picture(game: rs.Game, side: Side) -> dict[str, object]:
    view = game.view(side)
    view.events = ()  # they are compared as they come
    return view.to_dict() | {
        "scores": view.scores,
        "targets": view.air.targets(side),
        "can_sample": view.can_sample,
    }


def _probe(game: rs.Game, chance: Random) -> str | None:
    """An order that names something hidden, or else any whole order."""
    scenario, side = game.scenario, game.decision.side
    theirs = [id for id in scenario.naval_setup if scenario.naval_units[id].side != side]
    theirs = chance.choice(
        [theirs, scenario.air_ids_of[ENEMY[side]], [*game.view().rear.unassessed]]
    )
    if not theirs:
        return whole_order(game, chance)
    ours = scenario.air_ids_of[side] or ["NOTHING"]
    names = (chance.choice(each) for each in (theirs, ours, [*scenario.board.hexes] or ["0101"]))
    return chance.choice(_PROBES).format(*names)


def _refusal(game: rs.Game, order: rs.Option | str) -> str | None:
    try:
        game.apply(order)
    except rs.IllegalOrder as refusal:
        return str(refusal)
    return None


def _pass_until_asked(one: rs.Game, other: rs.Game, side: Side, since: int = 0) -> bool:
    """The enemy passes in both. False if the side has lawfully been told how they differ."""
    for game in (one, other):
        while not game.over and game.decision.side != side:
            game.apply(game.decision.options[0])
        if not game.over and game.decision.kind == "hide":  # so no enemy is near [30.12.1]
            return False
    told = (_told(game.events[since:], side) for game in (one, other))
    for (first, may), (second, may_too) in zip_longest(*told, fillvalue=(None, False)):
        if first != second:
            assert may or may_too, f"{side} is told '{first}' or '{second}'"
            return False
        if first.kind == "ships-detected":  # the view shows more of them than the event tells
            return False
    if (asked := one.decision) != other.decision:
        lawful = _is_finding(one) or _is_finding(other)
        assert lawful, f"{side} is asked differently: {asked.prompt if asked else 'nothing'}"
        return False
    return True


def _is_finding(game: rs.Game) -> bool:
    """Ships that are found are asked about no more, but are shown only when the search ends."""
    since = len(game.events)
    while not game.over and game.decision.kind == "detect":
        game.apply("wait")
    return any(event.kind == "ships-detected" for event in game.events[since:])


def _told(events: Iterable[rs.Event], side: Side) -> list[tuple[rs.Event, bool]]:
    """Each that the side sees, and whether a secret may decide it, as the enemy's own roll does."""
    told, rolled_in_secret = [], False
    for event in events:
        if event.seen_by in (None, side):
            paid = event.kind == "supply-points-changed" and event.side != side  # for a take-off
            overrun = event.kind == "air-unit-lost" and event.rule in _FOUND_BY_TROOPS
            told.append((event, rolled_in_secret or paid or overrun or event.kind in DISCLOSURES))
            rolled_in_secret = False
        elif event.kind == "rolled" and event.seen_by == ENEMY[side]:
            rolled_in_secret = True
    for place in reversed(range(len(told) - 1)):
        event, may = told[place]
        # A voyage so far is told just before whatever interrupts it.
        if event.kind in ("sailed", "contacts-changed"):
            told[place] = event, may or told[place + 1][1]
        elif event.kind == "rolled" and _meets_a_patrol(event, told[place + 1 :]):
            told[place] = event, True
    return told


def _meets_a_patrol(roll: rs.Event, later: list[tuple[rs.Event, bool]]) -> bool:
    """A patrol that leaves its station to attack is first met by a roll to detect it [16.4.3.6]."""
    return any(
        roll.purpose.startswith(f"the detection of {event.flight} ")
        for event, _ in later
        if event.kind == "detected"
    )
