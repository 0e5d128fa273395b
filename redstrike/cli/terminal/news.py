"""What has happened since a person's last decision, without the rolls that say nothing more."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, islice, zip_longest

from attrs import evolve

from redstrike.cli.output import say, say_wrapped
from redstrike.engine.events import Event, Rolled
from redstrike.model.air_events import AirModeAssigned, AirUnitLost, FlightEnded
from redstrike.model.events import BattleEnded, Eliminated, PhaseBegan
from redstrike.model.nbc_events import ChemicalAttack, DefconChanged, NuclearStrike
from redstrike.model.phrases import counted
from redstrike.model.rear_events import Capitulated
from redstrike.model.sea_events import ContactsChanged, Sailed, Sunk
from redstrike.render.wording import SHOT_RULES

_NAVAL_SHOTS = ("17.3", "17.5", "17.7.2", "16.4.3.10")
_QUIET_ROLLS = (*SHOT_RULES, *_NAVAL_SHOTS, "13.2", "24", "16.4.3.16")  # detection, reconnaissance
_QUIET_PURPOSES = ("naval activations", "the wind in ", "the entry of ", "a card", "the raid on ")
_GRAVE = (AirUnitLost, Eliminated, Sunk, NuclearStrike, ChemicalAttack, DefconChanged, Capitulated)
_ROUTINE = (  # what long news leaves out first
    *("moved", "sailed", "fired", "rolled", "arrived", "air-unit-arrived", "ship-arrived"),
    *("took-off", "flight-ended", "air-mode-assigned", "ship-mode-changed"),
    "supply-points-changed",
)
MOST_TOLD = 30
_LATEST = 6  # events, which lead up to the question, and so are told however long the news


def show_events(events: Sequence[Event], reader: str, *, whole: bool = False) -> None:
    told = _with_whole_voyages(filter(_is_news, _with_last_contacts(events, reader)))
    if whole or len(told) <= MOST_TOLD:
        _show(told)
        return
    earlier, latest = told[:-_LATEST], told[-_LATEST:]
    kept: Sequence[Event] = [event for event in earlier if event.kind not in _ROUTINE]
    if len(kept) > MOST_TOLD:
        kept = [event for event in kept if isinstance(event, (*_GRAVE, BattleEnded))][-MOST_TOLD:]
    _show(kept)
    left_out = Counter(event.kind for event in earlier) - Counter(event.kind for event in kept)
    del left_out[PhaseBegan.kind]
    if left_out:
        moves = left_out.pop("moved", 0)
        counts = {"move": moves, "other event" if moves else "event": left_out.total()}
        what = " and ".join(counted(count, noun) for noun, count in counts.items() if count)
        say(f"  ({what} left out: `news` tells all)", "dim")
    _show(latest)


def show_about(events: Sequence[Event], name: str) -> None:
    """The latest events that name a unit or a hex."""
    naming = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
    found = (e for e in reversed(events) if _is_news(e) and naming.search(e.text))
    lines = [f"  Turn {event.turn}: {event}" for event in islice(found, MOST_TOLD)]
    say("\n".join(reversed(lines)) or f"There is no news of {name}.")


def _show(told: Sequence[Event]) -> None:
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
