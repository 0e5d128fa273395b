"""What bombs and missiles can be aimed at, and what their hits do [11.1.3, 14.4, 16.6.1]."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import filterfalse

from redstrike.board.hexes import Hex, is_operational, is_strategic
from redstrike.engine.decisions import Option, Options, Procedure, Refusal, suggest
from redstrike.model.air_events import InterdictionChanged
from redstrike.model.escalation import MAGNITUDES, WarheadKind
from redstrike.model.rear_events import FrontHit
from redstrike.model.sides import ENEMY, Side
from redstrike.model.state import State
from redstrike.model.units import Unit, ids
from redstrike.rules import lines
from redstrike.rules.air.losses import hit_installation
from redstrike.rules.asking import CANCEL, ask
from redstrike.rules.assessment import as_seen_by
from redstrike.rules.ground import bridges
from redstrike.rules.ground.hits import hit, hit_repeatedly, take_hits
from redstrike.rules.installations import hits_taken, holdings
from redstrike.rules.nbc import warheads
from redstrike.rules.nbc.release import cannot_strike
from redstrike.rules.rear import record
from redstrike.rules.scouting import is_hidden
from redstrike.rules.sea.damage import hit_ships_in_port
from redstrike.rules.sea.waters import hit_canal


def front(state: State) -> Hex | None:
    """The Norwegian front's hex, which stands for it as a target, while it is in play [25]."""
    chart = state.scenario.strategic_map
    if chart and chart.norwegian_front and state.scenario.advanced and not state.rear.capitulated:
        return chart.norwegian_front[state.rear.front]
    return None


def observable(state: State, side: Side) -> list[str]:
    """Enemy ground units and installations of the operational map [2.4], and the front."""
    return [*ids(state.units_of(ENEMY[side])), *_fixed(state, side)]


def strikable(state: State, side: Side) -> list[str]:
    """As `observable`, less the units that have yet to be found [30.18]."""
    return [*ids(exposed(state, state.units_of(ENEMY[side]))), *_fixed(state, side)]


def is_strikable(state: State, side: Side, target: str) -> bool:
    """Whether `strikable` has it, without listing the rest."""
    if unit := state.units.get(target):
        return unit.side != side and bool(exposed(state, [unit]))
    return target in _fixed(state, side, among=[target])


def exposed(state: State, units: list[Unit]) -> list[Unit]:
    if not state.scenario.plays("hidden-headquarters"):
        return units
    return [unit for unit in units if not is_hidden(state, unit)]


def _fixed(state: State, side: Side, among: Sequence[str] = ()) -> list[str]:
    """An installation is a target until the side knows that it is destroyed [30.24]."""
    enemy, held = ENEMY[side], holdings(as_seen_by(state, side))
    sites = [id for id in among or held if id in held and held[id][0] == enemy]
    if state.scenario.strategic_map:
        sites = [id for id in sites if is_operational(state.installations[id].hex)]
    norway = front(state)
    return [*sites, norway] if norway else sites


def interdictable(state: State, side: Side) -> list[Hex]:
    """Land in play that holds no friendly unit. A second marker would add nothing [11.1.3].

    But a marked hex is still worth a nuclear warhead [18.2.2], and where there are ships, more
    hits on the canal may yet destroy it [11.3.1]. NATO may also go for the Pact's lines of
    communication [21.2].
    """
    scenario = state.scenario
    marked = state.interdicted if cannot_strike(state, side) else frozenset()
    if scenario.naval_setup:
        marked -= scenario.theatre.canal
    closed = marked.union(state.stacks[side])
    near = list(filterfalse(closed.__contains__, scenario.board.home))
    return near + lines.hexes(state) if side == "nato" else near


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
        if unit.side == side:
            return ": it is friendly"
        return ": it has not been found (30.18)" * is_hidden(state, unit)
    if target in state.installations:
        held = holdings(as_seen_by(state, side)).get(target)
        return ": it is friendly" * (held[0] == side) if held else ": it is destroyed"
    if target in scenario.setup:
        return ": it is not on the map"
    if target in scenario.naval_setup:  # the same for all, so as to tell nothing of a hidden one
        return ": it is not a detected enemy ship that this can go for"
    if target in scenario.air_setup:
        return ": aircraft are struck through their base"
    if scenario.strategic_map and target in scenario.strategic_map.hexes:
        return ""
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
        if installation.kind == "sonobuoys":  # only a nuclear warhead harms them [24]
            return
        if hits := hits_taken(state, installation, precise + scattered):
            yield from hit_installation(state, installation, hits)
        if installation.kind == "port":
            yield from hit_ships_in_port(state, installation.hex, hits)
    elif target in state.units:
        hex = state.units[target].hex
        for left in range(precise, 0, -1):
            if stack := ids(exposed(state, state.stack(hex))):
                hit(state, (yield from _aim(side, stack, target, left)), in_combat=False)
        stack = ids(exposed(state, state.stack(hex)))
        yield from take_hits(state, stack, scattered, in_combat=False)
    elif is_strategic(target):
        _hit_far_off(state, side, target, precise + scattered)
    else:
        if target not in state.interdicted:
            state.interdicted |= {target}
            state.emit(InterdictionChanged(rule="11.1.3", hex=target, interdicted=True))
            bridges.destroy_beside(state, target)
        hit_canal(state, target, precise + scattered)


def hit_alone(state: State, side: Side, target: str, hits: int) -> Procedure[None]:
    """Hits that can fall on nothing else in the target's hex [28.2, 30.15]."""
    if target in state.scenario.setup:
        hit_repeatedly(state, target, hits, in_combat=False)
    else:
        yield from inflict(state, side, target, precise=hits)


def _hit_far_off(state: State, side: Side, hex: Hex, hits: int) -> None:
    if hex == front(state):
        total = state.rear.front_hits.get(side, 0) + hits
        record(state, FrontHit(rule="25", side=side, hex=hex, hits=total))
    else:
        lines.hit(state, hex, hits)


def detonate(
    state: State, side: Side, warhead: WarheadKind, hex: Hex, target: str
) -> Procedure[None]:
    """A nuclear or chemical warhead. The front and a line take a blast's hits like any others."""
    yield from warheads.detonate(state, side, warhead, hex, target)
    if warhead in MAGNITUDES and target == hex and is_strategic(hex):
        _hit_far_off(state, side, hex, state.scenario.tables.nbc.blasts.of(warhead).hits)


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
