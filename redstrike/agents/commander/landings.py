"""Marines: which wait in port for a transport, and where they go ashore [17.10]."""

from collections.abc import Iterator, Mapping, Sequence

from redstrike.agents.commander.aims import major
from redstrike.agents.commander.brief import FAR
from redstrike.agents.commander.errands import ESCORTS, Errand
from redstrike.agents.commander.plot import Plot
from redstrike.agents.commander.situation import Situation, marines, strength
from redstrike.board.hexes import Hex
from redstrike.model.ships import Ship, transport_id
from redstrike.model.units import Unit

STORMING_ODDS = 4  # to 1, since the hits of an assault from the sea are doubled
A_LONG_MARCH = 8  # a beach must save this much effort over going by land
A_HEX_INLAND = 0.85  # what is left of an aim's worth for each step of effort from the beach
SLIPPING_PAST = 0.6  # the chance of passing an enemy lookout without being stopped [17.4]
OUTNUMBERED = 0.5  # victory points, for each time that the enemy near by is as strong


def marooned(situation: Situation) -> set[str]:
    """Marines in a port from which no road leads to an objective. They wait for their lift."""
    lift = situation.scenario.side(situation.side).amphibious_transport
    if not lift or not any(aim.worth for aim in situation.brief.aims):
        return set()
    return {
        unit.id
        for unit in marines(situation.ours)
        if unit.counter.regiments <= lift
        if situation.view.sea.has_working_port(situation.side, unit.hex)
        if situation.to_objective[unit.hex] >= FAR
    }


def landings(plot: Plot, troops: Sequence[Unit], free: Sequence[Ship]) -> Iterator[Errand]:
    """On each beach in reach that is, or leads to, ground that the conditions reward."""
    situation, scenario = plot.situation, plot.scenario
    aims = [aim for aim in major(situation.brief.aims) if aim.worth] if troops else []
    wanted = [[h for h in aim.hexes if h in situation.objectives] for aim in aims]
    efforts: list[Mapping[Hex, float]] = []
    room = plot.sea.activations_left[plot.side]
    for unit in troops:
        lift = Ship(transport_id(unit.id), unit.side, scenario.tables.naval.transport, unit.hex)
        screen = [s for s in free if s.hex == unit.hex and s.type.kind == "surface-group"]
        force = [lift, *screen[:ESCORTS]][:room]
        speed, ids = min(s.movement_left for s in force), tuple(ship.id for ship in force)
        courses = plot.courses(force, direct=True, limit=speed)
        shores = {near for hex in courses.points for near in (hex, *plot.lanes[hex])}
        for beach in sorted(shores.intersection(situation.adjacent)):
            if not _will_do(plot, unit, beach):
                continue
            anchorages = [beach]
            if beach in situation.enemy_stacks:
                near = (hex for hex in scenario.board.adjacent[beach] if hex in courses)
                anchorages = [
                    hex
                    for hex in near
                    if plot.theatre.is_open_sea(hex) and beach in plot.lanes[hex]
                ]
            efforts = efforts or [situation.effort_to(hexes) for hexes in wanted]
            gain = sum(
                aim.worth * A_HEX_INLAND ** effort[beach]
                for aim, effort in zip(aims, efforts, strict=True)
                if effort[beach] + A_LONG_MARCH <= effort[unit.hex]
            )
            if gain and (hex := courses.nearest(anchorages)):
                ours = unit.strength + strength(plot.view.stack(beach)) * (hex == beach)
                danger = courses.risk[hex] + OUTNUMBERED * situation.threat[beach] / max(1, ours)
                way = courses.route(hex)
                gain *= SLIPPING_PAST ** _lookouts(plot, way)
                yield Errand(gain - danger, "landing", ids, way, beach)


def _lookouts(plot: Plot, way: Sequence[Hex]) -> int:
    """The enemy's forces that could see a transport on its way."""
    reach = plot.scenario.tables.naval.detection[plot.enemy]["surface"]["surface"].range
    return sum(
        not plot.theatre.around(post, reach).isdisjoint(way)
        for post in {*plot.suspects, *(ship.hex for ship in plot.seen if not ship.moved)}
    )


def _will_do(plot: Plot, unit: Unit, beach: Hex) -> bool:
    """Open to the unit, with room for it, and held weakly if at all."""
    situation, scenario = plot.situation, plot.scenario
    if not (plot.view.control(beach) and plot.theatre.is_coastal(beach)):
        return False
    there = sum(u.counter.regiments for u in situation.ours if u.hex == beach)
    fits = not there or there + unit.counter.regiments <= scenario.tables.ground.stacking
    weak = unit.strength >= STORMING_ODDS * situation.resistance(beach)
    return fits and weak and scenario.going.admits(beach, unit.counter.mobility)
