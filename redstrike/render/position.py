"""The position followed through the events alone, so a side's replay shows only what it saw."""

from collections.abc import Iterable

from attrs import evolve

from redstrike.board.hexes import Hex
from redstrike.engine.events import Event, Log
from redstrike.model import air_events as air
from redstrike.model import battlefield_events as field
from redstrike.model import events as told
from redstrike.model import rear_events as rear
from redstrike.model import sea_events as sea
from redstrike.model import umpire_events as umpire
from redstrike.model import world_events as world
from redstrike.model.installations import emergency_base
from redstrike.model.scenario import Scenario
from redstrike.model.sides import ENEMY, SIDES
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.render.counters import Face, face
from redstrike.rules.installations import is_destroyed
from redstrike.views.view import View

_REAR = rear.LineHit, rear.LineCut, rear.FrontHit, rear.FrontMoved, rear.Capitulated


class Position:
    def __init__(self, scenario: Scenario) -> None:
        self.state = State.at_start(scenario)
        self._hardened = set(self.state.hardened)

    def view(self) -> View:
        return View(self.state.copy, Log(), None, None)

    def face(self, id: str) -> Face | None:
        unit, through = self.state.units.get(id), self.state.battlefield.breakthroughs
        return face(unit, id in self._hardened, id in through) if unit else None

    def follow_units(self, event: Event) -> tuple[str, ...]:
        """The ground units that the event changes."""
        state = self.state
        match event:
            case told.Moved():
                if shed := {(ENEMY[event.side], id) for id in event.units} & state.reconnoitred:
                    state.reconnoitred -= shed
                for mover in state.find(event.units):
                    state.place(evolve(mover, hex=event.route[-1]))
                return event.units
            case told.Arrived():
                id, counter = event.unit, state.scenario.counters[event.unit]
                state.place(Unit(id=id, side=counter.side, counter=counter, hex=event.hex))
                state.mark(id, flipped=event.flipped, hits=event.hits)
                return (id, *self._remove(event.replaces))
            case told.Eliminated():
                state.eliminated |= {event.unit}
                return self._remove(event.unit)
            case air.Expended() | sea.Embarked() | world.Recalled():
                return self._remove(event.unit)
            case told.Hit():
                state.mark(event.unit, flipped=event.flipped, hits=event.hits)
                return (event.unit,)
            case told.ModeChanged() | told.ReservesRevealed():
                mode = event.mode if isinstance(event, told.ModeChanged) else "reserve"
                for id in event.units:
                    state.mark(id, mode=mode)
                return event.units
            case told.SupplyChanged():
                state.mark(event.unit, supply=event.supply)
                return (event.unit,)
            case told.HardeningChanged():
                self._hardened -= set(event.units)
                self._hardened.update(event.units if event.hardened else ())
                return event.units
            case field.BreakthroughChanged():
                through = _switched(state.battlefield.breakthroughs, event.units, event.marked)
                state.mark_battlefield(breakthroughs=tuple(sorted(through)))
                return event.units
            case umpire.Placed() if event.unit in state.scenario.setup:
                id, counter = event.unit, state.scenario.counters[event.unit]
                if not (unit := state.units.get(id)):
                    unit = Unit(id, counter.side, counter, event.place)
                    self._hardened.discard(id)
                state.place(evolve(unit, hex=event.place, flipped=event.flipped, hits=event.hits))
                state.reconnoitred -= {(ENEMY[counter.side], id)}
                return (id,)
            case umpire.HitsSet() if event.target in state.units:
                state.mark(event.target, flipped=event.flipped, hits=event.hits)
                return (event.target,)
        return ()

    def _remove(self, id: str | None) -> tuple[str, ...]:
        if id is None or id not in self.state.units:
            return ()
        self.state.remove(id)
        return (id,)

    def follow_places(self, event: Event) -> Iterable[Hex]:
        """The hexes in which the event may have changed an installation or an interdiction."""
        state = self.state
        match event:
            case told.ControlTaken():
                state.control = state.control | dict.fromkeys(event.hexes, event.side)
                state.captured |= set(event.hexes)
                return event.hexes
            case air.BaseBuilt():
                base = emergency_base(event.hex, event.side)
                state.installations = state.installations | {base.id: base}
                return (event.hex,)
            case air.InstallationHit():
                return self._damage(event.installation, event.hits, event.destroyed)
            case air.Repaired() | umpire.HitsSet() if event.target in state.installations:
                return self._damage(event.target, event.hits, destroyed=False)
            case air.InstallationSupplied():
                state.unsupplied = state.unsupplied | {event.installation: event.supply}
                return (state.hex_of(event.installation),)
            case air.InterdictionChanged():
                state.interdicted -= {event.hex}
                state.interdicted |= {event.hex} if event.interdicted else set()
                return (event.hex,)
            case air.Reconnoitred() if event.success:
                state.reconnoitred |= {(event.side, event.target)}
            case world.NeutralJoined():
                state.mark_world(joined=state.world.joined | {event.country: event.side})
                return [each.hex for each in state.installations.values() if each.neutral]
        return ()

    def _damage(self, id: str, hits: int, destroyed: bool) -> tuple[Hex]:
        state, site = self.state, self.state.installations[id]
        state.damage = state.damage | {id: hits}
        if destroyed and not is_destroyed(state, site):  # by more than its hits
            state.escalation = evolve(state.escalation, razed=(*state.escalation.razed, id))
        if site.sector:
            state.networks = {}
        return (site.hex,)

    def follow_features(self, event: Event) -> bool:
        """Whether the event changed a marker of the advanced or optional rules."""
        state, ground = self.state, self.state.battlefield
        match event:
            case field.BridgeDestroyed():
                state.mark_battlefield(bridges=tuple(sorted((*ground.bridges, event.hexes))))
            case field.RefugeesMoved():
                left = {hex: n for hex, n in ground.refugees.items() if hex != event.origin}
                state.mark_battlefield(
                    refugees=left | ({event.hex: event.moves} if event.hex else {})
                )
            case field.DemolitionChanged():
                left = {hex: n for hex, n in ground.demolitions.items() if hex != event.hex}
                placed = {event.hex: event.marker} if event.placed else {}
                state.mark_battlefield(demolitions=left | placed)
            case world.UnrestChanged():
                state.mark_world(unrest=_switched(state.world.unrest, [event.hex], event.unrest))
            case world.BlockadeChanged():
                shut = _switched(state.world.blockaded, [event.port], event.blockaded)
                state.mark_world(blockaded=shut)
            case _ if isinstance(event, _REAR):
                state.rear = rear.after(state.rear, event)
                if isinstance(event, rear.FrontMoved) and event.hex != event.origin:
                    state.reconnoitred -= {(side, event.origin) for side in SIDES}
            case _:
                return False
        return True

    def follow_tracks(self, event: Event) -> None:
        """What is not drawn, and counts for victory [20.4]."""
        state = self.state
        match event:
            case told.SupplyPointsChanged():
                state.supply_points = state.supply_points | {event.side: event.level}
            # The log of an older save tells only of its leaving play, once it is unloaded.
            case sea.ConvoyArrived() | sea.ShipRetired(rule="17.8"):
                state.mark_sea(arrived=_switched(state.sea.arrived, [event.ship], True))
            case told.PointsScored():
                state.scores += (event.score,)
            case air.AirUnitLost():
                state.air_lost = state.air_lost | {event.unit: True}
            case umpire.Restored(unit=id):
                state.eliminated -= {id}
                state.air_lost = {each: True for each in state.air_lost if each != id}
                state.mark_sea(sunk=_switched(state.sea.sunk, [id], False))
            case air.OpinionShifted():
                state.world_opinion = event.position
            case sea.Sunk() if event.ship in state.scenario.naval_setup:
                state.mark_sea(sunk=(*state.sea.sunk, event.ship))
            case sea.MinesChanged(laid=True):
                own = state.sea.mines_laid.get(event.side, {})
                own = own | {event.zone: own.get(event.zone, 0) + 1}
                state.mark_sea(mines_laid=state.sea.mines_laid | {event.side: own})


def _switched(ids: tuple[str, ...], named: Iterable[str], on: bool) -> tuple[str, ...]:
    return (*(id for id in ids if id not in named), *(named if on else ()))
