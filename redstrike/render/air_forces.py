"""What a log tells of each air unit. Of the enemy's, that is how they were last seen [13]."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from redstrike.engine.events import Event
from redstrike.model import air_events as told
from redstrike.model.aircraft import TRANSPORTS
from redstrike.model.events import PhaseBegan
from redstrike.model.phases import PHASES
from redstrike.model.scenario import Scenario
from redstrike.model.umpire_events import HitsSet, Placed, Restored


class Entry(NamedTuple):
    """`status` is a mode, `due`, `lost`, or empty."""

    base: str
    status: str
    hits: int


class AirForces:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.entries = {
            id: Entry(each.base, "" if each.at_start else "due", each.hits)
            for id, each in scenario.air_setup.items()
        }
        for id in scenario.absent & self.entries.keys():
            self.entries[id] = self.entries[id]._replace(status="lost")

    def follow(self, event: Event) -> dict[str, Entry]:
        """The entries that the event changes."""
        news = {id: self.entries[id]._replace(**facts) for id, facts in self._news(event)}
        changed = {id: entry for id, entry in news.items() if entry != self.entries[id]}
        self.entries |= changed
        return changed

    def _news(self, event: Event) -> Iterator[tuple[str, dict[str, Any]]]:
        match event:
            case PhaseBegan() if PHASES[event.phase].activity == "assignment":
                for id, entry in self.entries.items():
                    if entry.status not in ("due", "lost"):
                        yield id, {"status": ""}
            case told.AirUnitArrived():
                yield event.unit, {"status": ""}
            case told.AirModeAssigned():
                if self._scenario.air_unit(event.unit).type.watches:
                    yield (
                        event.unit,
                        {"status": "on station", **self._at(event.unit, event.station)},
                    )
                else:
                    yield event.unit, {"status": event.mode}
            case Restored() if event.unit in self.entries:
                yield event.unit, {"status": ""}
            case Placed() if event.unit in self.entries:
                yield event.unit, {"base": event.place, "hits": event.hits}
            case told.Based():
                yield event.unit, {"base": event.base}
            case told.AirUnitHit():
                yield event.unit, {"hits": event.hits}
            case told.Repaired() | HitsSet() if event.target in self.entries:
                yield event.target, {"hits": event.hits}
            case told.AirUnitLost():
                yield event.unit, {"status": "lost"}
            case told.Detected():
                aircraft = (id for id in event.units if id != TRANSPORTS)
                for id, hits in zip(aircraft, event.hits, strict=True):
                    watches = self._scenario.air_unit(id).type.watches
                    yield id, {"hits": hits, **(self._at(id, event.hex) if watches else {})}
            case told.Reconnoitred():
                for id, hits in event.aircraft.items():
                    if self._scenario.air_units[id].side != event.side:
                        yield id, {"hits": hits, **self._found_in(id, event.hex)}

    def _at(self, id: str, station: str | None) -> dict[str, str | None]:
        """Early warning is listed at its station, unless it flies from a carrier."""
        return {} if self.entries[id].base in self._scenario.naval_setup else {"base": station}

    def _found_in(self, id: str, hex: str) -> dict[str, str]:
        """A sighting gives only the hex, so a base is kept if it may be there."""
        base = self.entries[id].base
        airfield = self._scenario.installations.get(base)
        return {"base": hex} if airfield and airfield.hex != hex else {}
