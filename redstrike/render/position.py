"""The position followed through the events alone, so a side's replay shows only what it saw."""

from attrs import evolve

from redstrike.engine.events import Event, Log
from redstrike.model import air_events as air
from redstrike.model import events as told
from redstrike.model.installations import emergency_base
from redstrike.model.scenario import Scenario
from redstrike.model.sea_events import Embarked
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.model.units import Unit
from redstrike.render.counters import Face, face
from redstrike.views.view import View


class Position:
    def __init__(self, scenario: Scenario) -> None:
        self.state = State.at_start(scenario)
        self._hardened: set[str] = set()

    def view(self) -> View:
        return View(self.state.copy, Log(), None, None)

    def face(self, id: str) -> Face | None:
        unit = self.state.units.get(id)
        return face(unit, id in self._hardened) if unit else None

    def follow_units(self, event: Event) -> tuple[str, ...]:
        """The ground units that the event changes."""
        state = self.state
        match event:
            case told.Moved():
                state.reconnoitred -= {(ENEMY[event.side], id) for id in event.units}
                for unit in state.find(event.units):
                    state.place(evolve(unit, hex=event.route[-1]))
                return event.units
            case told.Arrived():
                id, counter = event.unit, state.scenario.counters[event.unit]
                state.place(Unit(id=id, side=counter.side, counter=counter, hex=event.hex))
                state.mark(id, flipped=event.flipped, hits=event.hits)
                return (id, *self._remove(event.replaces))
            case told.Eliminated() | air.Expended() | Embarked():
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
        return ()

    def _remove(self, id: str | None) -> tuple[str, ...]:
        if id is None or id not in self.state.units:
            return ()
        self.state.remove(id)
        return (id,)

    def follow_places(self, event: Event) -> bool:
        """Whether the event may have changed an installation or a hex."""
        state = self.state
        match event:
            case told.ControlTaken():
                state.control = state.control | dict.fromkeys(event.hexes, event.side)
                state.captured |= set(event.hexes)
            case air.BaseBuilt():
                base = emergency_base(event.hex, event.side)
                state.installations = state.installations | {base.id: base}
            case air.InstallationHit():
                state.damage = state.damage | {event.installation: event.hits}
                state.networks = {}
            case air.Repaired() if event.target in state.installations:
                state.damage = state.damage | {event.target: event.hits}
            case air.InstallationSupplied():
                state.unsupplied = state.unsupplied | {event.installation: event.supply}
            case air.InterdictionChanged():
                state.interdicted -= {event.hex}
                state.interdicted |= {event.hex} if event.interdicted else set()
            case air.Reconnoitred() if event.success:
                state.reconnoitred |= {(event.side, event.target)}
            case _:
                return False
        return True
