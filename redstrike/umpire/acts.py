"""The acts that a game's umpire and its house rules share."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from redstrike.engine.decisions import IllegalOrder
from redstrike.engine.driver import Driver
from redstrike.model.state import State
from redstrike.model.umpire_events import UMPIRE, Undone
from redstrike.umpire import markers, placing


class Acts(ABC):
    """Each is logged. One that can't be done raises `IllegalOrder` and changes nothing."""

    @abstractmethod
    def _do(self, act: Callable[..., None], *arguments: object) -> None:
        """Call `act(state, by, *arguments)`."""

    def place(self, unit: str, where: str, *, in_port: bool = False) -> None:
        """Put a ground unit or a ship in a hex, or an air unit at a base, from wherever it is."""
        self._do(placing.place, unit, where, bool(in_port))

    def remove(self, unit: str) -> None:
        """Take a unit out of play. It counts as lost."""
        self._do(placing.remove, unit)

    def set_hits(self, target: str, hits: int, *, flipped: bool | None = None) -> None:
        """On a unit or an installation. A ground unit keeps its face unless `flipped` is given."""
        self._do(markers.set_hits, target, hits, flipped)

    def set_supply(self, unit: str, supply: str) -> None:
        """`supplied`, `cut-off` or `out-of-supply`, until the next supply phase."""
        self._do(markers.set_supply, unit, supply)

    def set_supply_points(self, side: str, points: int) -> None:
        self._do(markers.set_supply_points, side, points)

    def set_control(self, hex: str, side: str) -> None:
        """As if the side's troops had passed through."""
        self._do(placing.set_control, hex, side)

    def award(self, side: str, points: int, reason: str) -> None:
        """Give victory points, or with a negative number take them."""
        self._do(markers.award, side, points, reason)

    def end_game(self, winner: str | None, reason: str, level: str = "marginal") -> None:
        """With no winner, it is a draw."""
        self._do(markers.end_game, winner, reason, level)

    def note(self, text: str, side: str | None = None) -> None:
        """Write in the log, for both sides or for one."""
        self._do(markers.note, text, side)


class Umpire(Acts):
    """`game.umpire`. It acts between orders, and the pending decision is then asked anew."""

    def __init__(self, driver: Driver[State]) -> None:
        self._driver = driver

    def _do(self, act: Callable[..., None], *arguments: object) -> None:
        state = self._driver.settled("the umpire acts").copy()
        if state.over:
            raise IllegalOrder("the game is over")
        act(state, UMPIRE, *arguments)
        self._driver.go_on_from(state)

    def undo(self) -> None:
        """Take back the latest order or act, whoever gave it and whatever it rolled or showed."""
        self._driver.force_undo(Undone(rule=UMPIRE))
