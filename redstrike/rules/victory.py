"""Victory [19.1, 20, 20.4.1, 20.4.2]."""

from redstrike.model.conditions import Award, Level
from redstrike.model.escalation import HOLOCAUST, PEACE
from redstrike.model.events import GameEnded
from redstrike.model.phrases import counted
from redstrike.model.results import Result, Score
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.conditions import all_hold, count, holds
from redstrike.rules.rounding import rounded


def scores(state: State) -> tuple[Score, ...]:
    """The points won so far, and those that the position would bring if the game ended [20.4]."""
    awarded = (
        Score(award.side, _points(state, award), award.text or name, award.rule)
        for name, award in state.scenario.awards.items()
    )
    return state.scores + tuple(score for score in awarded if score.points)


def _points(state: State, award: Award) -> int:
    if not all_hold(state, award.when):
        return 0
    if award.each is None:
        return award.points
    number = count(state, award.each)
    return rounded(award.points * number) if holds(award.each, number) else 0


def check_automatic_victory(state: State, checked: str) -> None:
    """At once after any order, or in each end stage [20, 20.1]."""
    scenario = state.scenario
    wins = scenario.sudden_victories if checked == "at-once" else scenario.automatic_victories
    for name, win in wins.items():
        if win.checked == checked and not state.over and all_hold(state, win.when):
            reason = win.text or name
            result = Result(winner=win.side, level=win.level, reason=reason, scores=scores(state))
            end_game(state, result, win.rule)


def check_defcon(state: State) -> None:
    """The side that brings on DEFCON 1 loses, and no one wins. DEFCON 5 wins [18.1, 20.1]."""
    level, side = state.escalation.defcon, state.escalation.defcon_moved_by
    if level == HOLOCAUST and not state.over:
        reason = "DEFCON 1, and nuclear holocaust"
        result = Result(winner=None, level=None, reason=reason, scores=scores(state), loser=side)
        end_game(state, result, "18.1")
    elif level == PEACE and not state.over:
        reason = "DEFCON 5, and peace on its terms"
        result = Result(winner=side, level="strategic", reason=reason, scores=scores(state))
        end_game(state, result, "20.1")


def decide_on_points(state: State) -> None:
    """After the last turn the higher score wins, at a level set by its lead [20.2, 20.3]."""
    final = scores(state)
    nato = sum(score.points for score in final if score.side == "nato")
    wp = sum(score.points for score in final if score.side == "wp")
    winner: Side | None = None if nato == wp else "nato" if nato > wp else "wp"
    level = _level(state, abs(nato - wp)) if winner else None
    reason = f"{counted(max(nato, wp), 'victory point')} to {min(nato, wp)}"
    end_game(state, Result(winner=winner, level=level, reason=reason, scores=final), "20.2")


def _level(state: State, lead: int) -> Level:
    levels = state.scenario.victory.levels or state.scenario.tables.victory_levels.levels
    reached = [level for level in levels if lead >= levels[level]]
    return max(reached, key=levels.__getitem__, default="marginal")


def end_game(state: State, result: Result, rule: str) -> None:
    state.result = result
    state.emit(GameEnded(rule=rule, result=result))
