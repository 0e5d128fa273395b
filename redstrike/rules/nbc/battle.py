"""Chemical weapons and nuclear shells in a ground battle [15.5.2.4]."""

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.battles import Battle
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules.asking import ask
from redstrike.rules.command import has_support
from redstrike.rules.ground.hits import hit, hits_left
from redstrike.rules.nbc import chemical, nuclear
from redstrike.rules.nbc.protection import bases_in
from redstrike.rules.nbc.release import cannot_strike
from redstrike.rules.sea.gunfire import gives_gunfire_support

RULE = "15.5.2.4"
CONVENTIONAL = Option("conventional")
_NOT_ATTACKING = Refusal(chemical.RULE, "only a unit that is attacking declares chemicals")
_GASSED = Refusal(chemical.RULE, "the hex is under chemical attack already")
_EXHAUSTED = Refusal(chemical.RULE, "the hit for wearing protective suits would eliminate it")
_NOT_IN_BATTLE = Refusal(nuclear.RULE, "nuclear shells are for an enemy hex of this battle")


def offer_chemicals(state: State, battle: Battle) -> Procedure[None]:
    """One attacking unit declares them for all [18.3]."""
    able = [id for id in battle.attackers if not _cannot_gas(state, battle, id)]
    if not able:
        return

    def explain(option: Option) -> Refusal | None:
        return _cannot_gas(state, battle, option.target) if option.verb == "chemical" else None

    option = yield from ask(
        battle.side,
        "chemicals",
        RULE,
        f"Choose a unit to use chemical weapons on {battle.hex}, or do without",
        Options([CONVENTIONAL], chemical=able),
        about=battle.attackers,
        explain=explain,
        routines={"never": CONVENTIONAL},
    )
    if option.target:
        chemical.gas(state, battle.side, battle.hex, bases_in(state, battle.hex))
        if _is_fatigued(state, state.units[option.target]):
            hit(state, option.target, in_combat=False)


def _is_fatigued(state: State, unit: Unit) -> bool:
    return unit.counter.nation in state.scenario.tables.nbc.chemicals.fatigued


def _cannot_gas(state: State, battle: Battle, id: str | None) -> Refusal | None:
    if id not in ids(_fighting(state, battle, battle.side)):
        return _NOT_ATTACKING
    unit = state.units[id or ""]
    if refusal := chemical.cannot_use(state, unit.side, unit.counter.nation):
        return refusal
    if (battle.side, battle.hex) in state.escalation.gassed:
        return _GASSED
    fatal = _is_fatigued(state, unit) and hits_left(state.scenario.tables, unit) <= 1
    return _EXHAUSTED if fatal else None


def _fighting(state: State, battle: Battle, side: Side) -> list[Unit]:
    units = battle.attackers if side == battle.side else battle.defenders
    return state.find(id for id in units if id not in battle.left_out)


def offer_shells(state: State, battle: Battle, side: Side) -> Procedure[None]:
    """One small strike on an enemy hex of the battle, for a side with artillery [18.2.2].

    The guns of a detected ship count as artillery [15.5.3.3].
    """
    if cannot_strike(state, side):
        return
    own = _fighting(state, battle, side)
    armed = any(has_support(state, unit, "artillery", battle.left_out) for unit in own)
    if not armed and not gives_gunfire_support(state, side, battle.hex):
        return
    enemies = state.find(battle.defenders if side == battle.side else battle.attackers)
    option = yield from ask(
        side,
        "shells",
        RULE,
        "Choose a hex to strike with nuclear shells, or do without",
        Options([CONVENTIONAL], nuclear=sorted({unit.hex for unit in enemies})),
        about=ids(own),
        explain=lambda option: _NOT_IN_BATTLE if option.verb == "nuclear" else None,
        routines={"never": CONVENTIONAL},
    )
    if option.target:
        yield from nuclear.strike(state, side, "small", option.target)
