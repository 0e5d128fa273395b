"""The advance after a battle or a withdrawal [15.5.2.1, 15.6.2]."""

from collections.abc import Sequence

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Option, Options, Procedure, Refusal
from redstrike.model.battles import Battle
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.rules.asking import DONE, ask
from redstrike.rules.ground.retreat import Route
from redstrike.rules.nbc.contamination import traverse

_WHY_NOT = {
    "done": "at least one attacker follows a withdrawal",
    "all": "it takes two attackers or more, each with a way along the defender's route to that hex",
    "advance": "each attacker may advance once, into the empty hex or along the defender's route",
}


def _ways_forward(state: State, unit: Unit, trails: Sequence[Route]) -> dict[Hex, Route]:
    """Along the defender's trail as far as terrain and enemies allow, ignoring their zones."""
    enemies, going = state.stacks[ENEMY[unit.side]], state.scenario.going
    ways: dict[Hex, Route] = {}
    for trail in trails:
        route: Route = (unit.hex,)
        for hex in trail:
            if hex in enemies or going.cost(route[-1], hex, unit.counter.mobility) is None:
                break
            route += (hex,)
            ways.setdefault(hex, route)
    return ways


def advance(
    state: State, battle: Battle, routes: Sequence[Route], *, must: bool
) -> Procedure[None]:
    """Each attacker may enter the empty hex or follow the retreat. After a withdrawal, one must."""
    rule = "15.5.2.1" if must else "15.6.2"
    trails = [(battle.hex,), *routes]
    ways = {unit.id: _ways_forward(state, unit, trails) for unit in state.find(battle.attackers)}
    chosen: dict[str, Route] = {}
    refusals = {verb: Refusal(rule, reason) for verb, reason in _WHY_NOT.items()}
    while undecided := [id for id in ways if id not in chosen]:
        common = [hex for hex in ways[undecided[0]] if all(hex in ways[id] for id in undecided)]
        option = yield from ask(
            battle.side,
            "advance",
            rule,
            f"Advance into {battle.hex} or beyond" + (": one unit must" if must else ""),
            Options(
                ([DONE] if chosen or not must else [])
                + [Option("all", hex) for hex in common if len(undecided) > 1]
                + [Option("advance", id, hex) for id in undecided for hex in ways[id]]
            ),
            about=undecided,
            explain=lambda option: refusals.get(option.verb),
        )
        if option.target is None:
            break
        for id in [option.target] if option.detail else undecided:
            chosen[id] = ways[id][option.detail or option.target]
    # Moved together at the end, so that a stack which goes whole stays hardened [15.4.1].
    for route in dict.fromkeys(chosen.values()):
        yield from traverse(
            state, state.find(id for id in chosen if chosen[id] == route), route, "advance", rule
        )
