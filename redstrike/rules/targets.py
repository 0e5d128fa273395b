"""What bombs and missiles can be aimed at, and what their hits do [11.1.3, 14.4, 16.6.1]."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import filterfalse

from redstrike.board.hexes import Hex, is_operational
from redstrike.engine.decisions import Option, Options, Procedure, Refusal, suggest
from redstrike.model.air_events import InterdictionChanged
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import ids
from redstrike.rules.air.losses import hit_installation
from redstrike.rules.asking import CANCEL, ask
from redstrike.rules.ground.hits import hit, take_hits
from redstrike.rules.installations import holdings
from redstrike.rules.sea.damage import hit_ships_in_port
from redstrike.rules.sea.waters import hit_canal


def strikable(state: State, side: Side) -> list[str]:
    """Enemy ground units and installations of the operational map, always detected [2.4]."""
    enemy = ENEMY[side]
    sites = [id for id, held in holdings(state).items() if held[0] == enemy]
    if state.scenario.strategic_map:
        sites = [id for id in sites if is_operational(state.installations[id].hex)]
    return [*ids(state.units_of(enemy)), *sites]


def interdictable(state: State, side: Side) -> list[Hex]:
    """Land in play that holds no friendly unit. A second marker would add nothing [11.1.3].

    Where there are ships, more hits on the canal may yet destroy it [11.3.1].
    """
    scenario = state.scenario
    marked = (
        state.interdicted - scenario.theatre.canal if scenario.naval_setup else state.interdicted
    )
    closed = marked.union(state.stacks[side])
    return list(filterfalse(closed.__contains__, scenario.board.home))


def lying_in(state: State, targets: Sequence[str], hexes: Container[Hex] | None) -> Sequence[str]:
    """None stands for every hex."""
    if hexes is None:
        return targets
    units, sites = state.units, state.installations
    return [
        target
        for target in targets
        if (
            units[target].hex
            if target in units
            else sites[target].hex
            if target in sites
            else state.hex_of(target)
            if state.ships
            else target
        )
        in hexes
    ]


def why_not(state: State, side: Side, target: str) -> str:
    """The end of a refusal: what is plainly wrong with a target, if anything is."""
    scenario = state.scenario
    if unit := state.units.get(target):
        return ": it is friendly" * (unit.side == side)
    if target in state.installations:
        held = holdings(state).get(target)
        return ": it is friendly" * (held[0] == side) if held else ": it is destroyed"
    if target in scenario.setup:
        return ": it is not on the map"
    if target in scenario.naval_setup:  # the same for all, so as to tell nothing of a hidden one
        return ": it is not a detected enemy ship that this can go for"
    if target in scenario.air_setup:
        return ": aircraft are struck through their base"
    if target.lower() in scenario.map.airfields or target[:1].isdigit():
        return ": it is neutral, or outside the airspace" * (target not in scenario.sky.adjacent)
    return f": nothing has that id{suggest(target, [*state.units, *state.installations])}"


def choose(
    state: State,
    side: Side,
    rule: str,
    prompt: str,
    candidates: Sequence[str],
    fit: Sequence[str] | None = None,
    unfit: Callable[[str], Refusal | None] | None = None,
    about: Iterable[str] = (),
) -> Procedure[str | None]:
    """One of the candidates that are `fit`, or None if the player cancels.

    `unfit` says why any other is not.
    """

    def explain(option: Option) -> Refusal | None:
        if option.verb != "at" or (target := option.target) is None:
            return None
        if unfit and target in candidates:
            return unfit(target)
        return Refusal(rule, f"{target} is not a possible target{why_not(state, side, target)}")

    fit = candidates if fit is None else fit
    option = yield from ask(
        side, "target", rule, prompt, Options([CANCEL], at=fit), about=about, explain=explain
    )
    return option.target


def inflict(
    state: State, side: Side, target: str, *, precise: int = 0, scattered: int = 0
) -> Procedure[None]:
    """The attacker places precise hits on a stack [16.6.1], and its owner the rest [16.6].

    Neither kind flips a unit [14.1.1]. One hit interdicts a hex [11.1.3].
    """
    if not precise + scattered:
        return
    if installation := state.installations.get(target):
        yield from hit_installation(state, installation, precise + scattered)
        if installation.kind == "port":
            yield from hit_ships_in_port(state, installation.hex, precise + scattered)
    elif target in state.units:
        hex = state.units[target].hex
        for left in range(precise, 0, -1):
            if stack := ids(state.stack(hex)):
                hit(state, (yield from _aim(side, stack, target, left)), in_combat=False)
        yield from take_hits(state, ids(state.stack(hex)), scattered, in_combat=False)
    else:
        if target not in state.interdicted:
            state.interdicted |= {target}
            state.emit(InterdictionChanged(rule="11.1.3", hex=target, interdicted=True))
        hit_canal(state, target, precise + scattered)


def _aim(side: Side, stack: Sequence[str], target: str, left: int) -> Procedure[str]:
    option = yield from ask(
        side,
        "aim",
        "16.6.1",
        f"Choose the enemy unit that takes a hit ({left} to place)",
        Options(hit=stack),
        about=stack,
        routines={"as-tasked": Option("hit", target if target in stack else stack[0])},
    )
    return option.target or target
