"""Styles of random play. Uniform choice alone seldom brings two forces to blows."""

from bisect import bisect
from random import Random
from typing import NamedTuple

import redstrike as rs
from redstrike.engine.decisions import Options
from redstrike.model.sides import ENEMY

STYLES = ("uniform", "by-verb", "eager", "aggressive", "aggressive")

# An aggressive player's liking for each verb. Any other has 1.
_ZEAL = {
    **dict.fromkeys(("attack", "fire", "repulse", "land", "all", "arrive"), 8),
    **dict.fromkeys(("move", "sail", "fly", "strike", "offensive", "to", "send", "engage"), 4),
    **dict.fromkeys(("end", "cancel", "abort", "hold", "ignore", "turn-back", "break-off"), 0.2),
}
_LOOKS_AT = 12  # hexes, and enemies


class Player(NamedTuple):
    style: str
    haste: float  # the chance of ending a segment, whenever it may
    whole_orders: float  # the chance of trying one, wherever one fits

    def choose(self, game: rs.Game, chance: Random) -> rs.Option:
        options = game.decision.options
        if options[0].verb == "end" and chance.random() < self.haste:
            return options[0]
        if self.style == "uniform":
            return chance.choice(options)
        if self.style == "aggressive":
            return _aggressive(game, chance)
        runs = _runs(options)
        run = chance.choice(runs)
        if self.style == "eager" and run is runs[0]:  # which tends to be a pass
            run = chance.choice(runs)
        return options[chance.choice(run)]


def _runs(options: Options) -> list[range]:
    """The places of each verb's options, without making thousands of them."""
    runs, start, places = [], 0, range(len(options))
    while start < len(places):
        verb = options[start].verb
        end = bisect(places, False, start + 1, key=lambda place: options[place].verb != verb)
        runs.append(places[start:end])
        start = end
    return runs


def _aggressive(game: rs.Game, chance: Random) -> rs.Option:
    decision = game.decision
    options, runs = decision.options, _runs(decision.options)
    [run] = chance.choices(runs, [_ZEAL.get(options[run[0]].verb, 1) for run in runs])
    if options[run[0]].verb != "to" or decision.kind not in ("destination", "voyage"):
        return options[chance.choice(run)]
    view, enemy = game.view(), ENEMY[decision.side]  # it may cheat: it is no agent
    enemies = (decision.kind == "voyage" and view.sea.ships(enemy)) or view.units(enemy)
    legs = [options[place] for place in chance.choices(run, k=_LOOKS_AT)]
    if not enemies:
        return legs[0]
    distance = game.scenario.theatre.distance
    hexes = (each.hex for each in chance.choices(enemies, k=_LOOKS_AT))
    goal = min(hexes, key=lambda hex: distance(legs[0].target, hex))
    return min(legs, key=lambda leg: distance(leg.target, goal))
