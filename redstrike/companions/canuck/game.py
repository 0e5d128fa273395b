"""Game: the front door."""

import os

from redstrike.companions.canuck import notation
from redstrike.companions.canuck.events import EVENT_TYPES
from redstrike.companions.canuck.map import Map, load_map
from redstrike.companions.canuck.pieces import Force
from redstrike.companions.canuck.position import SET_UP, Result
from redstrike.companions.canuck.sequence import next_order
from redstrike.companions.canuck.state import State
from redstrike.companions.canuck.tables import load_tables
from redstrike.companions.canuck.view import View, describe
from redstrike.engine.decisions import Option, Status
from redstrike.engine.plain import from_plain, to_plain
from redstrike.engine.saves import Plain
from redstrike.engine.standalone import Standalone


class Game(Standalone[State]):
    """The referee of one game of Operation Canuck."""

    _SAVE_NAME = "operation-canuck"
    _EVENT_TYPES = EVENT_TYPES
    _next_order = staticmethod(next_order)
    _describe = staticmethod(describe)

    def __init__(
        self,
        seed: int | None = None,
        *,
        map: Map | str | os.PathLike[str] | None = None,
        free_setup: bool = False,
    ) -> None:
        """With no seed, one is drawn. With `free_setup`, the player places the counters [3.0]."""
        map, tables = map if isinstance(map, Map) else load_map(map), load_tables()
        state = State(map, tables, dict.fromkeys(map.areas, Force()), unused=tables.counters)
        state.arranging = SET_UP if free_setup else ""
        self._start(state, seed)

    def __repr__(self) -> str:
        return f"<Game of Operation Canuck: turn {self.turn}, {self.phase}>"

    @staticmethod
    def _describe_data(state: State) -> Plain:
        return {"map": to_plain(state.map), "tables": to_plain(state.tables)}

    @staticmethod
    def _restore(data: Plain, position: Plain) -> State:
        return from_plain(data | position, State)

    @property
    def turn(self) -> int:
        """Each operation or pause is a turn. It is 0 during the set-up."""
        return self._driver.state.turn

    @property
    def phase(self) -> str:
        """`set-up`, `operations`, `sweep` or `over`."""
        return self._driver.state.phase

    @property
    def result(self) -> Result | None:
        return self._driver.state.result

    def view(self) -> View:
        """What a player at the table could see or count."""
        return View._of(self._driver.state, self._driver.log)

    def apply(self, order: Option | str) -> Status:
        """Answer the decision with an option, or several decisions with one line.

        Anything illegal raises `IllegalOrder` and changes nothing.
        """
        driver = self._driver
        decision = driver.pending().decision
        if not isinstance(order, str) or decision.options.named(order):
            return super().apply(order)
        line = notation.read(order, driver.state)
        return driver.follow(notation.steps(line, driver.state, decision))
