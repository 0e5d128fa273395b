"""How a game went: for people, and as JSON."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import Any

from redstrike.cli.air_summary import AirTally, AirWar
from redstrike.cli.nbc_summary import nbc_war
from redstrike.cli.output import LABELS, say, say_wrapped, some_of
from redstrike.cli.rule_sets import rules_in_words
from redstrike.cli.sea_summary import sea_war
from redstrike.cli.terminal.world_screens import front_track
from redstrike.cli.world_summary import had_bad_weather, print_headlines, wider_war
from redstrike.engine.events import Event
from redstrike.game import Game
from redstrike.model.events import BattleEnded, ControlTaken, Eliminated, Hit
from redstrike.model.options import OPTIONS
from redstrike.model.phases import PHASES
from redstrike.model.phrases import counted
from redstrike.model.results import Score
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDE_NAMES, SIDES, Side


def turns_played(game: Game) -> int:
    return game.turn if game.over else max(0, game.turn - 1)


def _open_to(game: Game, readers: Collection[str]) -> list[Event]:
    """The events that all these sides may know. With no side, they are the umpire's."""
    return [event for event in game.events if _is_open(event, readers)]


def _is_open(event: Event, readers: Collection[str]) -> bool:
    return all(event.seen_by in (None, side) for side in readers)


def facts(game: Game, readers: Collection[str]) -> dict[str, Any]:
    result, events = game.result, _open_to(game, readers)
    air, view = AirTally(game.scenario).count(events), game.view()
    track = front_track(view)
    return {
        "scenario": game.scenario.name,
        "seed": game.seed,
        "rule_set": game.scenario.rules,
        "options": [name for name in OPTIONS if game.scenario.plays(name)],
        "winner": result and result.winner,
        "loser": result and result.loser,
        "turns": turns_played(game),
        "decisions": game.decisions,
        "digest": game.digest(),
        "result": result and result.to_dict(),
        "rules": dict(sorted(Counter(event.rule for event in events).items())),
        "air": {side: war.to_dict() for side, war in air.items()},
        "sea": {side: war.to_dict() for side, war in sea_war(game.scenario, events).items()},
        "nbc": {side: war.to_dict() for side, war in nbc_war(events).items()},
        "defcon": view.escalation.defcon,
        "world": {side: war.to_dict() for side, war in wider_war(events).items()},
        "norwegian_front": track[view.rear.front] if track else None,
    }


def print_summary(
    game: Game, players: Mapping[str, str], known: int, readers: Collection[str]
) -> None:
    """The first `known` events happened before this run."""
    scenario = game.scenario
    who = ", ".join(f"{LABELS[side]}: {name}" for side, name in players.items())
    say(f"{scenario.title or scenario.name}, seed {game.seed} ({who})", "bold")
    if rules := rules_in_words(scenario):
        say_wrapped(rules)
    log = _open_to(game, readers)
    since = sum(_is_open(event, readers) for event in game.events[:known])
    tally = AirTally(scenario)
    tally.count(log[:since])
    for turn, group in groupby(log[since:], key=lambda event: event.turn):
        events = list(group)
        air = tally.count(events)
        _print_turn(scenario, turn, events, air, finished=turn <= turns_played(game))
    say()
    if result := game.result:
        say(f"{result}.", "bold")
        print_scores(result.scores)
    else:
        say(f"Stopped at {moment(game)}.", "bold")


def moment(game: Game) -> str:
    phase = PHASES[game.phase].title.lower()
    return f"turn {game.turn} of {game.scenario.turns}, {phase}" if game.turn else f"the {phase}"


def print_scores(scores: Sequence[Score]) -> None:
    for side in SIDES:
        own = [score for score in scores if score.side == side]
        say(f"  {LABELS[side]}: {counted(sum(score.points for score in own), 'point')}")
        by_reason: dict[str, list[int]] = {}
        for score in own:
            by_reason.setdefault(f"{score.reason} [{score.rule}]", []).append(score.points)
        for reason, points in by_reason.items():
            say(f"    {sum(points):3}  {reason}{f', {len(points)} times' * (len(points) > 1)}")


def _print_turn(
    scenario: Scenario,
    turn: int,
    events: list[Event],
    air: Mapping[Side, AirWar],
    *,
    finished: bool,
) -> None:
    winners = Counter(event.winner for event in events if isinstance(event, BattleEnded))
    wars = (air, sea_war(scenario, events), nbc_war(events), wider_war(events))
    deeds = {side: [war[side].news() for war in wars] for side in SIDES}
    if not (winners or (turn and finished) or any(map(any, deeds.values()))):
        return
    won = ", ".join(f"{SIDE_NAMES[side]} won {winners[side]}" for side in SIDES)
    battles = f"{counted(winners.total(), 'battle')}; {won}" if winners else "no battles"
    if scenario.naval_setup and not winners:
        battles += " on land"
    say(f"\nTurn {turn}{', in bad weather' * had_bad_weather(events)}: {battles}")
    for side in SIDES:
        parts = ["; ".join(news) for news in (_on_land(scenario, events, side), *deeds[side])]
        # A campaign has too much for one sentence, so each kind of war gets its own.
        for told in filter(None, parts if scenario.kind == "campaign" else [_joined(parts)]):
            say_wrapped(f"{LABELS[side]} {told}")
    print_headlines(events)


def _joined(parts: Sequence[str]) -> str:
    return "; ".join(filter(None, parts))


def _on_land(scenario: Scenario, events: Sequence[Event], side: Side) -> list[str]:
    """Cities are named before towns, and large units before small ones."""
    counters = scenario.counters
    hits = sum(isinstance(e, Hit) and counters[e.unit].side == side for e in events)
    lost = [counters[e.unit] for e in events if isinstance(e, Eliminated)]
    lost.sort(key=lambda counter: -counter.regiments)
    takers = {hex: e.side for e in events if isinstance(e, ControlTaken) for hex in e.hexes}
    taken = [scenario.board.hexes[hex] for hex in takers if takers[hex] == side]
    taken.sort(key=lambda place: not place.is_city)
    towns = some_of([place.name for place in taken if place.name])
    units = some_of([counter.id for counter in lost if counter.side == side])
    news = (
        towns and f"captured {towns}",
        hits and f"took {counted(hits, 'hit')}",
        units and f"lost {units}",
    )
    return [str(item) for item in news if item]
