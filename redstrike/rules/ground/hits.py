"""Hits on ground units [14, 14.1, 15.5.4.1]."""

from collections.abc import Sequence

from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.events import Eliminated, Hit
from redstrike.model.state import State
from redstrike.model.tables import Tables
from redstrike.model.units import Unit, ids
from redstrike.rules.air.losses import lose_with_base
from redstrike.rules.asking import ask
from redstrike.rules.ground.doctrine import end_breakthrough

_RULES = {"assault": "14.1.1", "support": "14.1.2", "hq": "14.1.3"}
_SPREAD = Refusal(
    "14.1.1", "hits go to the assault units involved, and each takes one before any takes another"
)


def eliminate(state: State, id: str, reason: str, rule: str) -> None:
    state.remove(id)
    state.eliminated |= {id}
    state.emit(Eliminated(rule=rule, unit=id, reason=reason))
    end_breakthrough(state, [id])
    lose_with_base(state, id, "16.1.3", seen=False)


def hits_left(tables: Tables, unit: Unit) -> int:
    """How many that don't flip it would eliminate it [14.1]."""
    if unit.counter.role == "hq":
        return tables.headquarters.hits - unit.hits
    return unit.strength if unit.counter.role == "assault" else 1


def hit(state: State, id: str, *, in_combat: bool = True) -> None:
    """An assault unit's first hit in ground combat flips it, and any other takes off a point.

    It is eliminated at strength 0 [14.1.1], a support unit by its first hit [14.1.2], and an HQ
    by its fourth [14.1.3].
    """
    before = state.units[id]
    role = before.counter.role
    if role == "assault" and in_combat and not before.flipped:
        state.mark(id, flipped=True)
    else:
        state.mark(id, hits=before.hits + 1)
    unit = state.units[id]
    rule = _RULES[role]
    if hits_left(state.scenario.tables, before) <= 1 or (role == "assault" and not unit.strength):
        eliminate(state, id, "it took its last hit", rule)
    else:
        state.emit(
            Hit(rule=rule, unit=id, flipped=unit.flipped, hits=unit.hits, strength=unit.strength)
        )


def hit_repeatedly(state: State, id: str, hits: int, *, in_combat: bool) -> None:
    """Any beyond the one that eliminates it are lost."""
    for _ in range(hits):
        if id in state.units:
            hit(state, id, in_combat=in_combat)


def hit_unless_fatal(state: State, id: str) -> None:
    """For retreating into an interdicted hex [11.1.3]."""
    if hits_left(state.scenario.tables, state.units[id]) > 1:
        hit(state, id, in_combat=False)


def take_hits(
    state: State,
    among: Sequence[str],
    hits: int,
    *,
    in_combat: bool = True,
    all_alike: bool = False,
) -> Procedure[None]:
    """The owner spreads hits evenly, on assault units while any is left [14.1.1].

    Those of nuclear weapons fall on `all_alike` [14.1.2, 18.2.2].
    """
    already: list[str] = []
    for left in range(hits, 0, -1):
        units = state.find(among)
        exposed = [unit for unit in units if all_alike or unit.counter.role == "assault"] or units
        if not exposed:
            return
        if all(unit.id in already for unit in exposed):
            already.clear()
        due = [unit for unit in exposed if unit.id not in already]
        chosen = due[0].id
        if left < len(due):  # otherwise each takes one, and there is nothing to choose
            option = yield from ask(
                due[0].side,
                "hit",
                "14.1.1",
                f"Choose a unit to take a hit ({left} to take)",
                Options(hit=ids(due)),
                about=ids(due),
                explain=lambda option: _SPREAD if option.verb == "hit" else None,
                routines={"strongest": Option("hit", max(due, key=lambda u: u.strength).id)},
            )
            chosen = option.target or chosen
        already.append(chosen)
        hit(state, chosen, in_combat=in_combat)
