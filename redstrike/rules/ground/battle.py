"""One ground battle, from its declaration to the clean-up [2.1.1, 15.5]."""

from collections.abc import Callable
from typing import TypeAlias

from redstrike.engine.decisions import Procedure, Roll
from redstrike.model.battles import Battle, Outcome
from redstrike.model.events import BattleDeclared, BattleEnded, BattleResolved
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.rules.air.tasking import fly_close_air_support
from redstrike.rules.asking import D10
from redstrike.rules.ground import anti_tank, doctrine
from redstrike.rules.ground.advance import advance
from redstrike.rules.ground.formations import choose_formations
from redstrike.rules.ground.hardening import harden
from redstrike.rules.ground.losses import Suffered, attacker_suffers, defender_suffers
from redstrike.rules.ground.withdrawal import offer_withdrawal
from redstrike.rules.modes import return_to_front_line
from redstrike.rules.nbc.battle import offer_chemicals, offer_shells
from redstrike.rules.odds import assess, outcome
from redstrike.rules.sea.gunfire import open_fire_in_support

# Applies a result, and returns what the attacker and the defender suffered.
Aftermath: TypeAlias = Callable[[State, Battle, Outcome], Procedure[tuple[Suffered, Suffered]]]


def fight(state: State, battle: Battle, aftermath: Aftermath | None = None) -> Procedure[None]:
    """A landing has an `aftermath` of its own, and no advance [17.10]."""
    _declare(state, battle)
    battle = yield from anti_tank.offer_team(state, battle)
    if route := (yield from offer_withdrawal(state, battle)):
        if not aftermath:
            yield from advance(state, battle, [route], must=True)
    else:
        yield from choose_formations(state, battle)
        for side in (ENEMY[battle.side], battle.side):  # the defender flies first [15.5.2.3]
            calling = _still_joined(state) and doctrine.may_call_air_support(state, side)
            while calling:
                calling = (yield from fly_close_air_support(state, side)) and _still_joined(state)
        if state.scenario.escalation.allowed:
            yield from _escalate(state)
        if _still_joined(state):
            yield from open_fire_in_support(state, battle)
            yield from _resolve(state, aftermath or _losses_and_advance)
        else:
            if not aftermath:
                yield from advance(state, battle, [], must=False)
            _clean_up(state, battle, Suffered(0, ()), Suffered(0, ()))
    state.battle = None


def _escalate(state: State) -> Procedure[None]:
    """The attacker declares first, so the defender may retaliate at once [15.5.2.4]."""
    battle = state.battle
    assert battle
    if _still_joined(state):
        yield from offer_chemicals(state, battle)
    for side in (battle.side, ENEMY[battle.side]):
        if _still_joined(state):
            yield from offer_shells(state, battle, side)


def _still_joined(state: State) -> bool:
    """Close air support or nuclear shells may leave a side with no unit."""
    battle = state.battle
    assert battle
    attacking = state.find(id for id in battle.attackers if id not in battle.left_out)
    return bool(attacking and state.stack(battle.hex))


def _resolve(state: State, aftermath: Aftermath) -> Procedure[None]:
    battle = state.battle
    assert battle
    odds = assess(state, battle)
    roll = yield Roll(D10, "15.5.4", f"the battle for {battle.hex}", odds.modifiers)
    result = outcome(state.scenario.tables, odds, roll)
    state.emit(BattleResolved(rule="15.5.4", hex=battle.hex, odds=odds, roll=roll, outcome=result))
    attacker, defender = yield from aftermath(state, battle, result)
    _clean_up(state, battle, attacker, defender)


def _losses_and_advance(
    state: State, battle: Battle, result: Outcome
) -> Procedure[tuple[Suffered, Suffered]]:
    defender, routes = yield from defender_suffers(state, battle, result)
    attacker, may_advance = yield from attacker_suffers(state, battle, result)
    if may_advance:
        yield from advance(state, battle, routes, must=False)
    return attacker, defender


def _declare(state: State, battle: Battle) -> None:
    """Reserves that attack return to the front line, even if the defender slips away [15.2.2]."""
    state.battle = battle
    state.attacked |= {battle.hex}
    state.fought |= {*battle.attackers, *battle.defenders}
    state.emit(
        BattleDeclared(
            rule="15.5",
            side=battle.side,
            hex=battle.hex,
            attackers=battle.attackers,
            defenders=battle.defenders,
        )
    )
    return_to_front_line(state, state.find(battle.attackers), "15.2.2")


def _clean_up(state: State, battle: Battle, attacker: Suffered, defender: Suffered) -> None:
    """The side with fewer hits wins [15.5.6], and its stacks are hardened [15.5.7]."""
    winner: Side | None = None
    if attacker.hits != defender.hits:
        winner = battle.side if attacker.hits < defender.hits else ENEMY[battle.side]
        state.battles_won += 1 if winner == "nato" else -1
    state.emit(
        BattleEnded(
            rule="15.5.6",
            hex=battle.hex,
            winner=winner,
            attacker_hits=attacker.hits,
            defender_hits=defender.hits,
        )
    )
    return_to_front_line(state, state.find(battle.defenders), "15.5.7")
    doctrine.review_breakthroughs(state)
    if winner:
        # Units that traded the status in this battle don't win it back [15.4.1].
        traded = attacker.traded_hardening + defender.traded_hardening
        winners = battle.attackers if winner == battle.side else battle.defenders
        harden(state, state.find(id for id in winners if id not in traded))
