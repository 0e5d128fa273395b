"""Whole orders for special forces [28]."""

from typing import ClassVar

from attrs import field

from redstrike.engine.decisions import Option, Step
from redstrike.engine.frozen import frozen
from redstrike.model.sides import Side
from redstrike.model.state import State
from redstrike.rules.order_fields import hex_or_id


@frozen
class _Mission:
    kind: ClassVar[str] = "movement"
    verb: ClassVar[str]

    target: str = field(converter=hex_or_id)

    def __str__(self) -> str:
        return f"{self.verb} {self.target}"

    def _steps(self, state: State, side: Side) -> list[Step]:
        return [Step("movement", Option(self.verb)), Step("target", Option("at", self.target))]


@frozen
class Scout(_Mission):
    """Have special forces reconnoitre a unit, an installation or a hex to interdict [28.1]."""

    verb = "scout"


@frozen
class Raid(_Mission):
    """Have special forces raid a missile unit, an HQ or an installation [28.2]."""

    verb = "raid"
