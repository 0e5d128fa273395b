"""What special rules and the events of cards do [4.2, 30.23]."""

from redstrike.engine.decisions import Procedure
from redstrike.model.conditions import Effect
from redstrike.model.events import Noted
from redstrike.model.phrases import counted
from redstrike.model.sides import SIDE_NAMES, Side
from redstrike.model.state import State
from redstrike.model.world import Delay
from redstrike.rules import lines, norway, politics, weather
from redstrike.rules.nbc import release
from redstrike.rules.nbc.politics import move_defcon, strategic_strike
from redstrike.rules.opinion import shift_opinion
from redstrike.rules.points import score
from redstrike.rules.reinforcement import release_reinforcements
from redstrike.rules.supply import add_supply_points


def take_effect(state: State, effect: Effect, reason: str, rule: str) -> Procedure[None]:
    """Those that last for the turn do nothing now: each rule finds them with `in_force`."""
    match effect.do:
        case "release":
            release_reinforcements(state, effect)
        case "bad-weather":
            weather.turn_bad(state, "7.2")
        case "unrest":
            politics.stir_unrest(state, effect.where, effect.turns)
        case "blockade":
            politics.blockade(state, effect.ports, effect.turns)
        case "hit-line":
            lines.hit_line(state, effect.line or "", int(effect.amount or 0))
        case _ if effect.side:
            yield from _affect(state, effect.side, effect, reason, rule)


def _affect(state: State, side: Side, effect: Effect, reason: str, rule: str) -> Procedure[None]:
    amount = int(effect.amount or 0)
    match effect.do:
        case "add-supply":
            add_supply_points(state, side, amount, reason, "8.6")
        case "add-points":
            score(state, side, amount, reason, rule)
        case "add-rail":
            _add_rail(state, side, amount)
        case "shift-opinion":
            shift_opinion(state, side, amount, reason)
        case "escalate":
            move_defcon(state, side, -1)
        case "de-escalate":
            move_defcon(state, side, +1)
        case "grant-release":
            release.grant(state, side)
        case "nuclear-strike":
            strategic_strike(state, side)
        case "move-front":
            yield from norway.shift(state, amount if side == "wp" else -amount)
        case "join":
            politics.join(state, effect.country or "", side)
        case "delay":
            _delay(state, Delay(side, amount, effect.country))
        case "recall":
            yield from politics.recall(state, side, effect.country, amount)


def _delay(state: State, delay: Delay) -> None:
    state.mark_world(delays=(*state.world.delays, delay))
    whose = delay.country or SIDE_NAMES[delay.side]
    when = f"{counted(abs(delay.turns), 'turn')} {'later' if delay.turns > 0 else 'sooner'}"
    state.emit(Noted(rule="12", note=f"The reinforcements of {whose} come {when}"))


def _add_rail(state: State, side: Side, amount: int) -> None:
    capacity = max(0.0, state.rail_capacity[side] + amount)
    state.rail_capacity = state.rail_capacity | {side: capacity}
    note = f"The rail capacity of {SIDE_NAMES[side]} is now {capacity:g}"
    state.emit(Noted(rule="11.1.1.1", note=note))
