"""Each side's use of nuclear and chemical weapons, counted from a log."""

from collections.abc import Iterable
from typing import Any

from attrs import asdict, define

from redstrike.engine.events import Event
from redstrike.model.nbc_events import ChemicalAttack, NuclearStrike
from redstrike.model.phrases import counted
from redstrike.model.sides import SIDES, Side


@define
class NbcWar:
    nuclear_strikes: int = 0
    chemical_attacks: int = 0

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def news(self) -> list[str]:
        made = {"nuclear strike": self.nuclear_strikes, "chemical attack": self.chemical_attacks}
        return [f"made {counted(number, noun)}" for noun, number in made.items() if number]


def nbc_war(events: Iterable[Event]) -> dict[Side, NbcWar]:
    totals = {side: NbcWar() for side in SIDES}
    for event in events:
        match event:
            case NuclearStrike():
                totals[event.side].nuclear_strikes += 1
            case ChemicalAttack():
                totals[event.side].chemical_attacks += 1
    return totals
