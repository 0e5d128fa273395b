"""A combat phase's orders: who may attack, and what [9.1.2, 9.2.2, 9.3.2, 15.5.1, 15.5.1.1]."""

from collections.abc import Sequence

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import DeferredOptions, Option, Options, Procedure, Refusal
from redstrike.model.battles import Battle
from redstrike.model.phases import TURN
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.asking import DONE, END, NAMED_TWICE, ask, not_at_hand, not_on_map
from redstrike.rules.ground import doctrine
from redstrike.rules.ground.battle import fight
from redstrike.rules.ground.bridges import going_now
from redstrike.rules.special import in_force

ALL = Option("all")
_NOT_ASSAULT = Refusal("15.1.2", "only assault units attack")
_OUT_OF_SUPPLY = Refusal("15.5.1.3", "it is out of supply")
_IN_RESERVE = Refusal("15.5.1.4", "reserves don't attack in the first combat phase")
_RAILED = Refusal("11.1.1", "it moved by rail this turn")
_FOUGHT = Refusal("15.5", "it has already fought in this phase")
_NOT_ADJACENT = Refusal("15.5.1.2", "it is not next to that hex")
_IMPASSABLE = Refusal("15.5.1.2", "it could not enter that hex from its own")
_ATTACKED = Refusal("15.5", "that hex has already been attacked in this phase")
_DEFENDED = Refusal("15.5", "the units there have already defended in this phase")


def _reserves_wait(state: State, side: Side) -> bool:
    """Whether the side's present or coming combat phase is the first [15.5.1.4]."""
    ahead = TURN[TURN.index(state.phase) :] if state.phase in TURN else TURN
    player = "initiative" if side == state.initiative else "reaction"
    coming = (phase for phase in ahead if phase.activity == "combat" and phase.player == player)
    return any("reserve" not in phase.modes for phase in coming)


def _unready(state: State, unit: Unit) -> Refusal | None:
    if unit.counter.role != "assault":
        return _NOT_ASSAULT
    if unit.id in state.fought:
        return _FOUGHT
    if unit.mode == "reserve" and _reserves_wait(state, unit.side):
        return _IN_RESERVE
    if unit.out_of_supply:
        return _OUT_OF_SUPPLY
    return _RAILED if unit.railed else None


def cannot_attack(state: State, unit: Unit, hex: Hex) -> Refusal | None:
    if refusal := _unready(state, unit):
        return refusal
    if hex not in state.scenario.board.adjacent[unit.hex]:
        return _NOT_ADJACENT
    if going_now(state).cost(unit.hex, hex, unit.counter.mobility) is None:
        return _IMPASSABLE
    return None


def cannot_be_attacked(state: State, side: Side, hex: Hex) -> Refusal | None:
    """A hex is attacked once a phase, and a unit defends once [15.5]."""
    if hex not in state.stacks[ENEMY[side]]:
        return not_on_map(state, hex) or Refusal("15.5", f"{hex} holds no enemy unit")
    if bans := in_force(state, "forbid-attacks", side):
        return Refusal(bans[0].rule, f"a special rule forbids attacks ({bans[0].text})")
    if hex in state.attacked:
        return _ATTACKED
    return _DEFENDED if state.fought.issuperset(state.stacks[ENEMY[side]][hex]) else None


def _beside(state: State, side: Side, hex: Hex) -> list[Unit]:
    stacks = state.stacks[side]
    around = state.scenario.board.adjacent[hex]
    return [state.units[id] for other in around if other in stacks for id in stacks[other]]


def possible_attackers(state: State, side: Side, hex: Hex) -> list[Unit]:
    return [unit for unit in _beside(state, side, hex) if not cannot_attack(state, unit, hex)]


def _targets(state: State, side: Side) -> list[Hex]:
    friends, adjacent = state.stacks[side].keys(), state.scenario.board.adjacent
    return [
        hex
        for hex in sorted(state.stacks[ENEMY[side]])
        if not friends.isdisjoint(adjacent[hex])
        and any(not cannot_attack(state, unit, hex) for unit in _beside(state, side, hex))
        and not cannot_be_attacked(state, side, hex)
    ]


def combat_order(state: State) -> Procedure[bool]:
    """Declare one battle and fight it. True when the side ends the phase instead [15.5]."""
    side = state.active
    assert side
    option = yield from ask(
        side,
        "combat",
        state.phase.rule,
        "Choose a hex to attack, or end the phase",
        DeferredOptions(lambda: Options([END], attack=_targets(state, side))),
        explain=lambda option: _no_target(state, side, option),
    )
    if option.target is None:
        return True
    attackers = yield from _choose_attackers(state, side, option.target)
    battle = battle_for(state, attackers, option.target)
    if doctrine.binds_pact(state, side):
        battle = evolve(battle, echelon=_second_echelon(state, attackers, battle.hex))
    yield from fight(state, battle)
    return False


def _second_echelon(
    state: State, attackers: Sequence[Unit], hex: Hex
) -> dict[str, tuple[Hex, ...]]:
    """Units fit to attack that are beside an attacker but not the defender [30.2].

    One that has not fought is where it began the phase.
    """
    front = state.scenario.board.adjacent[hex]
    echelon: dict[str, tuple[Hex, ...]] = {}
    for gate in sorted({unit.hex for unit in attackers}):
        for unit in _beside(state, attackers[0].side, gate):
            if unit.hex not in front and not _unready(state, unit):
                echelon[unit.id] = (*echelon.get(unit.id, ()), gate)
    return echelon


def battle_for(state: State, attackers: Sequence[Unit], hex: Hex) -> Battle:
    """Units that retreated into the hex in this phase add nothing to its defence [15.6.1]."""
    defenders = ids(state.stack(hex))
    return Battle(
        side=attackers[0].side,
        hex=hex,
        attackers=tuple(sorted(ids(attackers))),
        defenders=defenders,
        left_out=tuple(id for id in defenders if id in state.fought),
    )


def _no_target(state: State, side: Side, option: Option) -> Refusal | None:
    if option.verb != "attack" or (hex := option.target) is None:
        return None
    if refusal := cannot_be_attacked(state, side, hex):
        return refusal
    beside = sorted(_beside(state, side, hex), key=lambda unit: unit.counter.role != "assault")
    if beside and (refusal := cannot_attack(state, beside[0], hex)):
        return Refusal(refusal.rule, f"no unit can attack it ({beside[0].id}: {refusal.reason})")
    return Refusal("15.5.1.2", "no friendly unit is next to it")


def _choose_attackers(state: State, side: Side, hex: Hex) -> Procedure[list[Unit]]:
    able = possible_attackers(state, side, hex)
    chosen: list[Unit] = []

    def explain(option: Option) -> Refusal | None:
        if option.verb != "add":
            return None
        if option.target in ids(chosen):
            return NAMED_TWICE
        return not_at_hand(state, side, option.target) or cannot_attack(
            state, state.units[option.target or ""], hex
        )

    while True:
        rest = [unit for unit in able if unit not in chosen]
        ways_on = ([DONE] if chosen else []) + ([ALL] if len(rest) > 1 else [])
        option = yield from ask(
            side,
            "attackers",
            "15.5",
            f"Choose the units that attack {hex}",
            Options(ways_on, add=ids(rest)),
            about=ids(chosen),
            explain=explain,
        )
        if option.target is None:
            return able if option == ALL else chosen
        chosen.append(state.units[option.target])
