"""What has happened since a person's last decision, without the rolls that say nothing more."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

from attrs import evolve

from redstrike.cli.output import say, say_wrapped
from redstrike.engine.events import Event, Rolled
from redstrike.model.air_events import AirModeAssigned, AirUnitLost, FlightEnded
from redstrike.model.events import Eliminated, PhaseBegan
from redstrike.model.nbc_events import ChemicalAttack, DefconChanged, NuclearStrike
from redstrike.model.rear_events import Capitulated
from redstrike.model.sea_events import ContactsChanged, Sailed, Sunk
from redstrike.render.wording import SHOT_RULES

_NAVAL_SHOTS = ("17.3", "17.5", "17.7.2", "16.4.3.10")
_QUIET_ROLLS = (*SHOT_RULES, *_NAVAL_SHOTS, "13.2", "16.4.3.16")  # detection, reconnaissance
_QUIET_PURPOSES = ("naval activations", "the wind in ", "the entry of ", "a card", "the raid on ")
_GRAVE = (AirUnitLost, Eliminated, Sunk, NuclearStrike, ChemicalAttack, DefconChanged, Capitulated)


def show_events(events: Sequence[Event], reader: str) -> None:
    told = _with_whole_voyages(filter(_is_news, _with_last_contacts(events, reader)))
    pairs = zip_longest(told, told[1:])
    for is_mode, group in groupby(pairs, key=lambda pair: _is_plain_mode(pair[0])):
        if is_mode:
            _show_modes([event for event, _ in group if isinstance(event, AirModeAssigned)])
            continue
        for event, following in group:
            if not isinstance(event, PhaseBegan):
                line = str(event)
                say(
                    f"  {line[:1].upper()}{line[1:]}", "bold" if isinstance(event, _GRAVE) else None
                )
            elif following and not isinstance(following, PhaseBegan):
                say(event.text, "dim")


def _with_last_contacts(events: Sequence[Event], reader: str) -> list[Event]:
    """Each report lists all of a side's contacts, and the reader knows where its own ships are."""
    reports = [e for e in events if isinstance(e, ContactsChanged) and e.side != reader]
    last = reports[-1] if reports else None
    return [event for event in events if event is last or not isinstance(event, ContactsChanged)]


def _with_whole_voyages(events: Iterable[Event]) -> list[Event]:
    """A force is logged hex by hex, and told in one line until something else happens."""
    told: list[Event] = []
    for is_leg, group in groupby(events, key=lambda event: isinstance(event, Sailed)):
        run = list(group)
        voyages: dict[tuple[str, ...], Sailed] = {}
        for leg in (event for event in run if isinstance(event, Sailed)):
            so_far = voyages.get(leg.ships)
            voyages[leg.ships] = evolve(leg, route=so_far.route + leg.route[1:]) if so_far else leg
        told += voyages.values() if is_leg else run
    return told


def _is_news(event: Event) -> bool:
    if isinstance(event, Rolled):
        return event.rule not in _QUIET_ROLLS and not event.purpose.startswith(_QUIET_PURPOSES)
    return not isinstance(event, FlightEnded) or len(event.route) > 1


def _is_plain_mode(event: Event) -> bool:
    return isinstance(event, AirModeAssigned) and not event.station


def _show_modes(events: Sequence[AirModeAssigned]) -> None:
    for mode in dict.fromkeys(event.mode for event in events):
        units = ", ".join(event.unit for event in events if event.mode == mode)
        heading = "Idle" if mode == "idle" else f"In {mode} mode"
        say_wrapped(f"{heading}: {units} [{events[0].rule}]")
