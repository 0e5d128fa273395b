"""Victory conditions and special rules that can't do what they seem meant to [4.2, 20]."""

import math
from collections.abc import Iterator, Mapping, Sequence

from redstrike.board.hexes import Hex
from redstrike.checks.findings import Finding, effects
from redstrike.checks.prospects import ON_THE_GROUND, Prospects
from redstrike.model.conditions import Award, Condition
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, SIDE_NAMES, SIDES, Side
from redstrike.model.state import State
from redstrike.rules.conditions import all_hold

Soonest = Mapping[Side, Mapping[Hex, int]]
_SCORING_EFFECTS = ("add-points", "shift-opinion", "escalate", "de-escalate", "nuclear-strike")


def check_objectives(state: State, soonest: Soonest, prospects: Prospects) -> Iterator[Finding]:
    scenario = state.scenario
    anywhere = Prospects(scenario, dict.fromkeys(SIDES, scenario.board.home.keys()))
    for keys, conditions in _conditions(scenario):
        for condition in conditions:
            possible = prospects.may_hold([condition])
            if not possible and not anywhere.may_hold([condition]):
                yield Finding("never-holds", keys, _never(condition, anywhere))
            elif far := _out_of_reach(scenario, condition, soonest, possible):
                yield Finding("unreachable", keys, far)
            elif not possible:
                yield Finding("never-holds", keys, _never(condition, prospects))
    for name, award in scenario.victory.awards.items():
        if award.when and not award.each and prospects.must_hold(award.when):
            message = f"{SIDE_NAMES[award.side]} gets these points whatever either side does"
            yield Finding("always-holds", ("victory", "awards", name), message)
    for name, win in scenario.automatic_victories.items():
        # One that names a turn is a deadline, which the other side has until then to meet.
        timed = win.checked != "at-once" and any(each.count == "turn" for each in win.when)
        if not timed and all_hold(state, win.when):
            message = f"holds in the set-up, so {SIDE_NAMES[win.side]} has won before it moves"
            yield Finding("won-at-start", ("victory", "automatic", name), message)
    for side in SIDES:
        if reason := _cannot_win(prospects, side):
            message = f"{SIDE_NAMES[side]} can never win: {reason}"
            yield Finding("cannot-win", ("victory",), message, (side,))


def _conditions(scenario: Scenario) -> Iterator[tuple[tuple[str, ...], Sequence[Condition]]]:
    """The scenario's own. The rulebook's and the cards' serve for maps of any size."""
    for name, award in scenario.victory.awards.items():
        yield ("victory", "awards", name), (*award.when, *filter(None, [award.each]))
    for name, win in scenario.victory.automatic.items():
        yield ("victory", "automatic", name), win.when
    for name, rule in scenario.special_rules.items():
        yield ("special_rules", name), rule.when


def _never(condition: Condition, prospects: Prospects) -> str:
    least, most = prospects.span(condition)
    if condition.at_most is not None and condition.at_most < least:
        gap = f"at most {condition.at_most:g}, and it is never less than {least:g}"
    else:
        wanted = 1 if condition.at_least is None else condition.at_least
        gap = f"at least {wanted:g}, and it is never more than {most:g}"
    return f"can never hold: the count of {condition.count} must be {gap}"


def _out_of_reach(
    scenario: Scenario, condition: Condition, soonest: Soonest, possible: bool
) -> str | None:
    """Of a condition that can hold, only the hexes that it lists one by one are objectives."""
    side = condition.side
    if not side or condition.count not in ON_THE_GROUND:
        return None
    if condition.at_most is not None and not condition.at_least:
        return None
    board, turns = scenario.board, soonest[side]
    hexes = scenario.hexes_in(condition.where) if condition.where else board.home
    if possible:
        hexes = tuple(place for place in condition.where if place in board.hexes)
    elif condition.count == "captured":
        hexes = tuple(set(hexes).intersection(scenario.targets(condition.target)))
    missed = [hex for hex in hexes if turns.get(hex, math.inf) > scenario.turns]
    if not missed:
        return None
    nearest = min(missed, key=lambda hex: (turns.get(hex, math.inf), hex))
    place, who = board.describe(nearest), SIDE_NAMES[side]
    others = f"; {len(missed) - 1} more of its hexes are out of reach" if len(missed) > 2 else ""
    if len(missed) == 2:
        others = f"; {next(hex for hex in missed if hex != nearest)} is out of reach too"
    if nearest not in turns:
        return f"no ground unit of {who} has a route to {place}{others}"
    return (
        f"even unopposed, {who} can't be in {place} before turn {turns[nearest]}, "
        f"and the last is turn {scenario.turns}{others}"
    )


def _cannot_win(prospects: Prospects, side: Side) -> str | None:
    scenario = prospects.scenario
    wins = scenario.automatic_victories.values()
    if _scores_in_play(scenario) or any(
        w.side == side and prospects.may_hold(w.when) for w in wins
    ):
        return None
    awards = scenario.awards.values()
    best = sum(max(_worth(prospects, each)) for each in awards if each.side == side)
    sure = sum(min(_worth(prospects, each)) for each in awards if each.side != side)
    if best > sure:
        return None
    if not best and not sure:
        return "no award or automatic victory is open to it"
    return f"its awards come to {best:g} at most, and {SIDE_NAMES[ENEMY[side]]} is sure of {sure:g}"


def _scores_in_play(scenario: Scenario) -> bool:
    """Whether anything but the awards gives points, or moves DEFCON [20.4.5, 20.4.10, 25.1]."""
    far = scenario.strategic_map
    return (
        scenario.escalation.allowed
        or scenario.plays("missile-submarines")
        or bool(far and far.norwegian_front and scenario.advanced and scenario.victory.standard)
        or any(any(effects(scenario, do)) for do in _SCORING_EFFECTS)
    )


def _worth(prospects: Prospects, award: Award) -> list[float]:
    """Points between which every outcome lies."""
    conditions = (*award.when, *filter(None, [award.each]))
    if not (award.points and prospects.may_hold(conditions)):
        return [0]
    counts = prospects.span(award.each) if award.each else (1,)
    outcomes = [award.points * number for number in counts]
    return outcomes if prospects.must_hold(conditions) else [0, *outcomes]
