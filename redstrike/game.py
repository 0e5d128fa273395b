"""Game: the front door."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Self

from attrs import evolve, fields_dict

from redstrike.engine import saves
from redstrike.engine.checkpoints import Answer, Checkpoint
from redstrike.engine.decisions import IllegalOrder, Option, Status
from redstrike.engine.dice import Dice, checked_face
from redstrike.engine.driver import Driver
from redstrike.engine.events import Log
from redstrike.engine.plain import to_plain
from redstrike.engine.problems import DataError, Problem, refusing_misfits
from redstrike.engine.referee import Referee, seeded_dice
from redstrike.engine.runner import Roller
from redstrike.loading.parts import from_saved
from redstrike.loading.positions import scenario_of
from redstrike.loading.scenarios import load_scenario
from redstrike.model.events import EVENT_TYPES
from redstrike.model.options import parse_rule_set, switched
from redstrike.model.position import describe_position, restore_position
from redstrike.model.results import Result
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES, Side, parse_side
from redstrike.model.state import State
from redstrike.model.tables import Tables
from redstrike.render.map import map_svg
from redstrike.render.notebook import picture_html
from redstrike.render.report import report_html
from redstrike.rules import notation
from redstrike.rules.asking import D10, STANDING_ORDERS
from redstrike.rules.orders import Order, plan
from redstrike.rules.sequence import moment, moment_ahead, orders_of, set_up
from redstrike.umpire.acts import Umpire
from redstrike.umpire.hooks import House, rules_of
from redstrike.umpire.house_rules import HouseRule
from redstrike.views.sampling import Sampler
from redstrike.views.view import View

SAVE_NAME = "red-strike"
SAVE_FORMAT = 4


class Game(Referee[State]):
    """The referee of one game: it knows whose choice it is, what is legal and who sees what."""

    _EVENT_TYPES = EVENT_TYPES
    _describe = staticmethod(describe_position)

    def __init__(
        self,
        scenario: Scenario | str | os.PathLike[str],
        seed: int | None = None,
        *,
        rules: str | None = None,
        options: Mapping[str, bool] | Iterable[str] = (),
        dice: Iterable[int] | Roller = (),
        standing_orders: Mapping[str, Mapping[str, str]] | None = None,
        data: str | os.PathLike[str] | None = None,
        house_rules: Iterable[HouseRule] = (),
    ) -> None:
        """With no seed, one is drawn. `dice` is as for `fix_dice`, or else for `roll_with`.

        `rules` replaces the scenario's rule set, and `options` are switched on top of its own.
        `data` is a folder of the owner's files, to lay over the bundled ones.
        """
        if not isinstance(scenario, Scenario):
            scenario = load_scenario(scenario, data=data)
        elif data is not None:
            raise ValueError("this scenario is already loaded: give `data` to `load_scenario`")
        if rules is not None or options:
            rule_set = scenario.rules if rules is None else parse_rule_set(rules)
            scenario = evolve(scenario, rules=rule_set, options=switched(scenario.options, options))
        state = set_up(scenario)
        state.house = House.of(house_rules)
        self._driver = _new_driver(state, Log(state.outbox), seeded_dice(seed))
        if callable(dice):
            self.roll_with(dice)
        else:
            self.fix_dice(*dice)
        for side, orders in (standing_orders or {}).items():
            for kind, policy in orders.items():
                _check_standing_order(kind, policy)
                self._driver.standing_orders[parse_side(side), kind] = policy
        self._driver.resume()

    def __repr__(self) -> str:
        state = self._driver.state
        return f"<Game of {self.scenario.name}: turn {state.turn}, {state.phase.id}>"

    def _repr_html_(self) -> str:
        """For notebooks."""
        return picture_html(self.view())

    @property
    def scenario(self) -> Scenario:
        return self._driver.state.scenario

    @property
    def turn(self) -> int:
        """0 during the pre-war moves."""
        return self._driver.state.turn

    @property
    def phase(self) -> str:
        return self._driver.state.phase.id

    @property
    def result(self) -> Result | None:
        return self._driver.state.result

    @property
    def umpire(self) -> Umpire:
        """Changes the position from outside the rules, and logs that it did."""
        return Umpire(self._driver)

    @property
    def house_rules(self) -> tuple[HouseRule, ...]:
        return rules_of(self._driver.state)

    def apply(self, order: Option | Order | str) -> Status:
        """Answer the decision with an option or a whole order, as an object or in text.

        Anything illegal raises `IllegalOrder` and changes nothing.
        """
        driver = self._driver
        decision = driver.pending().decision
        if isinstance(order, str):
            order = notation.parse(order, decision.options)
        if isinstance(order, Option):
            return driver.answer(order)
        if not isinstance(order, Order):
            raise IllegalOrder(f"{order!r} is not an option, an order or the text of one")
        return driver.follow(plan(order, driver.state, decision))

    def why_illegal(self, order: Option | Order | str) -> IllegalOrder | None:
        """What `apply` would raise, if anything. Nothing changes."""
        try:
            self.copy().apply(order)
        except IllegalOrder as refusal:
            return refusal.with_traceback(None)
        return None

    def run_to(self, phase: str, turn: int | None = None) -> None:
        """Both sides pass, until the first decision in or after that phase of this turn."""
        goal = moment_ahead(self._driver.state, phase, turn)
        while (decision := self.decision) and moment(self._driver.state) < goal:
            self.apply(decision.options[0])

    def _side(self, name: str | None) -> Side | None:
        return None if name is None else parse_side(name)

    def view(self, side: str | None = None) -> View:
        """What a side may see, or with no side what the umpire does."""
        driver = self._driver
        sampler = Sampler(driver.checkpoint, driver.tail, self.decision, self._sampled)
        return View(driver.snapshot(), driver.log, self._side(side), sampler)

    @classmethod
    def _sampled(cls, state: State, log: Log, seed: int, tail: Sequence[Answer]) -> Self:
        driver = _new_driver(state, log, Dice(seed))
        driver.replay(tail, log, 0)  # to the same decision, whatever the standing orders
        if driver.ask is None:
            driver.resume()
        return cls._around(driver)

    def fix_dice(self, *faces: int) -> None:
        """Make these faces come up next, after any fixed before."""
        dice = self._driver.dice
        self._driver.dice = dice._replace(
            fixed=dice.fixed + tuple(checked_face(face, D10) for face in faces)
        )

    def standing_orders(self, side: str) -> dict[str, str]:
        orders, side = self._driver.standing_orders, parse_side(side)
        return {kind: orders.get((side, kind), "ask") for kind in STANDING_ORDERS}

    def set_standing_order(self, side: str, kind: str, policy: str) -> None:
        """Have a kind of routine decision answered by a policy, or take it back with `ask`."""
        _check_standing_order(kind, policy)
        self._driver.set_standing_order(parse_side(side), kind, policy)

    def to_scenario(self) -> Scenario:
        """The position as a scenario, from which play goes on. Only between orders."""
        return scenario_of(self._driver.settled("a position becomes a scenario").copy())

    def write_map(self, path: str | os.PathLike[str], side: str | None = None) -> None:
        """Draw the position as SVG, as a side sees it or else as the umpire does."""
        Path(path).write_text(map_svg(self.view(side)), encoding="utf-8")

    def write_report(self, path: str | os.PathLike[str], side: str | None = None) -> None:
        """Write the replay so far as HTML, as a side saw it or else as the umpire did."""
        Path(path).write_text(report_html(self.view(side)), encoding="utf-8")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole game, both sides' secrets included."""
        play = saves.describe_play(self._driver, describe_position)
        content = {"scenario": self.scenario.to_dict(), **play}
        if self.house_rules:
            content["house_rules"] = [rule.to_dict() for rule in self.house_rules]
        saves.write_save(Path(path), SAVE_NAME, SAVE_FORMAT, content)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        house_rules: Iterable[HouseRule] = (),
        dice: Roller | None = None,
    ) -> Self:
        """Open a save, or raise `DataError`. `dice` is as for `roll_with`.

        `house_rules` supply the code of those that it names. Their parameters are the save's.
        """
        return cls._open(path, house_rules, dice, go_on=True)

    @classmethod
    def _open(
        cls,
        path: str | os.PathLike[str],
        house_rules: Iterable[HouseRule] = (),
        dice: Roller | None = None,
        go_on: bool = False,
    ) -> Self:
        """Without `go_on`, one that was saved at a die stays there until its driver resumes."""
        saved = saves.read_save(Path(path), SAVE_NAME, SAVE_FORMAT)
        with refusing_misfits(str(path)):
            scenario = from_saved(_with_every_table(saved["scenario"]))
            state = restore_position(position := saved["checkpoint"]["position"], scenario)
        try:
            state.house = House.restored(saved.get("house_rules", ()), position, house_rules)
        except LookupError as error:
            raise DataError([Problem(str(path), None, str(error))]) from None
        with refusing_misfits(str(path)):
            orders = orders_of(state)
            driver = saves.restore_play(saved, state, orders, describe_position, EVENT_TYPES)
        driver.roller = dice
        if go_on and not driver.held:
            # What a caller's own dice or house rules raise is no fault of the file.
            with nullcontext() if dice or state.house else refusing_misfits(str(path)):
                driver.resume()
        return cls._around(driver)


def _with_every_table(scenario: dict[str, Any]) -> dict[str, Any]:
    """Older formats lack the tables of rules that came later. The library's stand in."""
    if {*scenario["tables"]} >= {*fields_dict(Tables)}:
        return scenario
    standard = to_plain(load_scenario("crossing-swords").tables, brief=True)
    return scenario | {"tables": standard | scenario["tables"]}


def _new_driver(state: State, log: Log, dice: Dice) -> Driver[State]:
    defaults = {
        (str(side), kind): policies[0]
        for side in SIDES
        for kind, policies in STANDING_ORDERS.items()
    }
    return Driver(orders_of(state), Checkpoint(state.copy(), log, 0), dice, defaults)


def _check_standing_order(kind: str, policy: str) -> None:
    if policy not in STANDING_ORDERS.get(kind, ()):
        known = "; ".join(f"{k}: {', '.join(p)}" for k, p in STANDING_ORDERS.items())
        raise ValueError(f"no standing order is '{kind}: {policy}'. They are {known}")
