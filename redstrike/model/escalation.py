"""Nuclear and chemical war: what a scenario allows, and how far a game has gone [18]."""

from functools import cached_property
from typing import Annotated, Final, Literal, TypeAlias

from redstrike.board.hexes import Hex
from redstrike.engine.frozen import frozen
from redstrike.engine.records import between
from redstrike.model.sides import Side

Magnitude: TypeAlias = Literal["small", "medium", "massive"]
WarheadKind: TypeAlias = Literal["high-explosive", "chemical", Magnitude]

MAGNITUDES: Final[tuple[Magnitude, ...]] = ("small", "medium", "massive")
HIGH_EXPLOSIVE: Final = "high-explosive"
HOLOCAUST: Final = 1  # the DEFCON that ends the game [18.1]
PEACE: Final = 5  # the one that wins it [20.1]


@frozen(kw_only=True)
class EscalationRules:
    """`released` sides start with nuclear release. `prewar_release` gives the others a roll."""

    nuclear: bool = False
    chemical: bool = False
    released: tuple[Side, ...] = ()
    prewar_release: bool = False
    defcon: Annotated[int, between(2, 4)] = 4

    @property
    def allowed(self) -> bool:
        return self.nuclear or self.chemical

    def at_start(self) -> "Escalation":
        return Escalation(defcon=self.defcon, released=self.released)


@frozen
class Cloud:
    """A contamination marker, and how many end stages it has been turned in [18.2.4]."""

    hex: Hex
    age: int = 0


@frozen(kw_only=True)
class Escalation:
    """All of it is public."""

    defcon: int = 4
    defcon_moved_by: Side | None = None  # this turn
    released: tuple[Side, ...] = ()
    release_tried: tuple[Side, ...] = ()  # this turn
    first_strike: Side | None = None

    strikes: tuple[Hex, ...] = ()  # this turn's nuclear attack markers
    clouds: tuple[Cloud, ...] = ()
    dusted: tuple[Hex, ...] = ()  # where fallout came down in the latest end stage
    ruins: tuple[Hex, ...] = ()  # cities
    razed: tuple[str, ...] = ()  # airfields and ports

    first_chemical_turn: int | None = None
    chemical_users: tuple[Side, ...] = ()
    gassed: tuple[tuple[Side, Hex], ...] = ()  # by whom and where, until a combat phase ends
    gassed_bases: tuple[str, ...] = ()  # this turn

    @cached_property
    def contaminated(self) -> frozenset[Hex]:
        """The hexes under a nuclear attack or contamination marker [11.1.4]."""
        return frozenset([*self.strikes, *(cloud.hex for cloud in self.clouds)])
