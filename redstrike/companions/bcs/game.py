"""The assistant's front door."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import field, fields, frozen

from redstrike.companions.bcs.charts import Chart
from redstrike.companions.bcs.events import EVENT_TYPES, TakenBack
from redstrike.companions.bcs.formations import (
    Formation,
    Setup,
    corrected,
    defense_fault,
    load_setup,
)
from redstrike.companions.bcs.sequence import chart_at_hand, next_step
from redstrike.companions.bcs.state import Activation, Position, State
from redstrike.companions.bcs.tables import Tables, load_tables
from redstrike.engine.decisions import Decision, IllegalOrder, Procedure, suggest
from redstrike.engine.documents import fold
from redstrike.engine.events import Event
from redstrike.engine.plain import from_plain, to_plain
from redstrike.engine.runner import Roller
from redstrike.engine.saves import Plain
from redstrike.engine.standalone import Standalone

CORRECTION = "correction"


@frozen(kw_only=True)
class View:
    """Both players see the same. `chart` is the one that the decision is about, if any."""

    turn: int
    last_turn: int
    phase: str
    sides: dict[str, tuple[str, ...]]
    formations: dict[str, Formation]
    activation: Activation | None
    chart: Chart | None
    decision: Decision | None
    events: Sequence[Event] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        asked = self.decision
        return {
            "turn": self.turn,
            "last_turn": self.last_turn,
            "phase": self.phase,
            "sides": {side: list(names) for side, names in self.sides.items()},
            "formations": to_plain(self.formations),
            "activation": to_plain(self.activation),
            "chart": self.chart and self.chart.to_dict(),
            "decision": asked
            and {
                "side": asked.side,
                "kind": asked.kind,
                "rule": asked.rule,
                "prompt": asked.prompt,
                "options": [str(option) for option in asked.options],
            },
            "events": [event.to_dict() for event in self.events],
        }


class Game(Standalone[State]):
    """The sequence of play for a game on the table. It keeps markers, and knows no map or unit.

    `dice` is faces to come up first, or a function as for `roll_with`.
    """

    _SAVE_NAME = "battalion-combat-series"
    _EVENT_TYPES = EVENT_TYPES

    def __init__(
        self,
        setup: Setup | None = None,
        seed: int | None = None,
        *,
        tables: Tables | None = None,
        dice: Iterable[int] | Roller = (),
    ) -> None:
        setup = setup or load_setup()
        state = State(
            turn=setup.first_turn,
            side=next(iter(setup.sides)),
            formations={name: it for side in setup.sides.values() for name, it in side.items()},
            setup=setup,
            tables=tables or load_tables(),
        )
        self._start(state, seed, dice)

    def __repr__(self) -> str:
        return f"<BCS game, turn {self.turn}, {self.phase}>"

    @property
    def turn(self) -> int:
        return self._driver.state.turn

    @property
    def phase(self) -> str:
        """`pre-turn`, `activations` or `over`."""
        phases = {"first-player": "pre-turn", "over": "over"}
        return phases.get(self._driver.state.step, "activations")

    @property
    def tables(self) -> Tables:
        return self._driver.state.tables

    def view(self) -> View:
        state = self._driver.state
        return View(
            turn=state.turn,
            last_turn=state.setup.last_turn,
            phase=self.phase,
            sides={side: tuple(names) for side, names in state.setup.sides.items()},
            formations=dict(state.formations),
            activation=state.activation,
            chart=chart_at_hand(state),
            decision=self.decision,
            events=self.events,
        )

    def correct(self, formation: str, /, **changes: object) -> None:
        """Set a formation's values, named and written as in the file, at any decision.

        A bad name or value raises `IllegalOrder` and changes nothing.
        """
        state, name = self._driver.settled("correct").copy(), fold(formation)
        if name not in state.formations:
            raise IllegalOrder(f"no formation is '{formation}'{suggest(name, state.formations)}")
        changes = {fold(key).replace("-", "_"): value for key, value in changes.items()}
        try:
            after = corrected(state.formations[name], changes)
        except ValueError as error:
            raise IllegalOrder(str(error)) from None
        if "prepared_defense" in changes and (fault := defense_fault(after)):
            raise IllegalOrder(f"{name} can't be in Prepared Defense: {fault}", "1.7")
        state.mark("by hand", CORRECTION, name, **{key: getattr(after, key) for key in changes})
        self._driver.go_on_from(state)

    def take_back(self) -> None:
        """Undo an answer or a correction, even past dice or the other side. The log notes it.

        The seed's dice go back too, so the same roll comes again.
        """
        self._driver.force_undo(TakenBack(rule=CORRECTION))

    @staticmethod
    def _next_order(state: State) -> Procedure[None]:
        return next_step(state)

    @staticmethod
    def _describe(state: State) -> Plain:
        return {each.name: to_plain(getattr(state, each.name)) for each in fields(Position)}

    @staticmethod
    def _describe_data(state: State) -> Plain:
        return {"setup": to_plain(state.setup), "tables": to_plain(state.tables)}

    @staticmethod
    def _restore(data: Plain, position: Plain) -> State:
        return from_plain(data | position, State)
