"""One game, played with every check. All its chance comes from its number."""

import time
import traceback
import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import redstrike as rs
from redstrike.model.sides import SIDES
from redstrike.rules.asking import STANDING_ORDERS
from tests import random_play
from tests.invariants import check_invariants
from tools.soak import fog
from tools.soak.garbling import garbled
from tools.soak.names import Eavesdropper
from tools.soak.orders import whole_order
from tools.soak.sections import cited_by
from tools.soak.setups import Setup
from tools.soak.totals import Failure, Totals
from tools.soak.twins import is_between_orders
from tools.soak.watchdog import watchdog

STEP_SECONDS = 20.0
PHASE_STEPS = 20_000  # a phase that takes more is taken to be endless

# Each is done at one step in so many, where it fits. The dearer it is, the rarer.
EVERY = {
    "garbled orders": 30,
    "invariants": 80,
    "undo": 150,
    "secret choices": 100,
    "fog twins": 200,
    "secret events": 120,
    "options": 1500,
    "passing": 800,
    "copies": 1200,
    "saves": 8000,
    "second thoughts": 200,  # an undo, or another standing order
}
NOVELTY = 3  # times likelier, the first few times that a game asks a kind of decision
PLAYED_ON = 30  # steps, by a copy or a save


class Trial:
    def __init__(self, setup: Setup, save_path: Path) -> None:
        self.setup, self.save_path = setup, save_path
        self.chance = Random(f"play {setup.number}")
        self.totals = Totals()
        self.asked: Counter[str] = Counter()
        self.doing = "the set-up"

    def run(self) -> Totals:
        """It ends at the first fault."""
        started, game = time.process_time(), None
        try:
            with watchdog(STEP_SECONDS) as feed, warnings.catch_warnings(action="error"):
                game = self.game = self.setup.start()
                for _ in self._steps():
                    feed()
        except Exception as fault:
            self.totals.failures.append(self._failure(fault, game))
        self.totals.counts["games"] += 1
        if game:
            self._count(game)
        self.totals.seconds = time.process_time() - started
        return self.totals

    def _steps(self) -> Iterator[None]:
        game, cut_off, phases = self.game, self.setup.cut_off, Counter()
        self.eavesdroppers = [Eavesdropper(game, side) for side in SIDES]
        while not game.over and (cut_off is None or game.decisions < cut_off):
            self.doing = "play"
            phases[game.turn, game.phase] += 1
            assert phases[game.turn, game.phase] < PHASE_STEPS, f"{game.phase} does not end"
            assert game.turn <= game.scenario.turns, "the game goes on past its last turn"
            self._step(self._pending())
            self.doing = "secret events"
            for each in self.eavesdroppers:
                each.check()
            yield
        self._begin("invariants")
        check_invariants(game)

    def _step(self, decision: rs.Decision) -> None:
        """The checks that are due, and then one move of the game."""
        game, chance, between_orders = self.game, self.chance, is_between_orders(self.game)
        if self._is_due("invariants"):
            check_invariants(game)
        if self._is_due("options"):
            random_play.check_options(game, chance, check_invariants, most=2)
        if self._is_due("passing"):
            random_play.check_passing(game, PHASE_STEPS)
        if self._is_due("undo"):
            random_play.check_undo(game, self._choice(), fog.sight)
        if between_orders and self._is_due("fog twins"):
            fog.check_twin_games(game, chance, steps=12)
        if between_orders and self._is_due("secret events"):
            chance.choice(self.eavesdroppers).check_view()
        if decision.kind in fog.SECRET_CHOICES and self._is_due("secret choices"):
            fog.check_secret_choice(game, chance)

        if self._is_due("copies"):
            random_play.check_in_step(game, [game.copy()], self._choices())
        elif self._is_due("saves"):
            saved = random_play.reopened(game, self.save_path)
            random_play.check_in_step(game, [saved], self._choices())
        elif self._is_due("garbled orders"):
            sound = whole_order(game, chance) if chance.random() < 0.5 else None
            self._try(garbled(game, sound or str(self._choice()), chance))
        elif self._is_due("second thoughts"):
            self._think_again(decision)
        else:
            self._play(decision)

    def _play(self, decision: rs.Decision) -> None:
        self.doing = "play"
        wanted = self.chance.random() < self.setup.players[decision.side].whole_orders
        if wanted and (order := whole_order(self.game, self.chance)):
            self.totals.counts["whole orders carried out"] += self._try(order)
        else:
            option = self._choice()
            self.doing = f"play of '{option}'"
            self.game.apply(option)

    def _try(self, order: object) -> bool:
        """True if it was legal. Most refusals get only a glance, since a digest is dear."""
        self.doing = f"the order {order!r}"
        look = random_play.face if self.chance.random() < 0.05 else _glance
        if refusal := random_play.try_order(self.game, order, look):
            self.totals.counts["orders refused"] += 1
            if refusal.rule:
                self.totals.cited.add(("refusal", refusal.rule))
        return not refusal

    def _think_again(self, decision: rs.Decision) -> None:
        """Take an order back, or change a standing order in the middle of the game."""
        if self.game.can_undo:
            self.game.undo()
        elif policies := STANDING_ORDERS.get(decision.kind):
            self.game.set_standing_order(decision.side, decision.kind, self.chance.choice(policies))

    def _pending(self) -> rs.Decision:
        decision = random_play.check_asked(self.game)
        self.asked[decision.kind] += 1
        self.totals.cited.add(("decision", decision.rule))
        return decision

    def _choice(self) -> rs.Option:
        return self.setup.players[self.game.decision.side].choose(self.game, self.chance)

    def _choices(self) -> Iterator[rs.Option]:
        for _ in range(PLAYED_ON):
            if not self.game.over:
                self._pending()
                yield self._choice()

    def _is_due(self, check: str) -> bool:
        boost = NOVELTY if self.asked[self.game.decision.kind] <= 2 else 1
        if due := self.chance.random() * EVERY[check] < boost:
            self._begin(check)
        return due

    def _begin(self, check: str) -> None:
        self.doing = check
        self.totals.checks[check] += 1

    def _count(self, game: rs.Game) -> None:
        counts = self.totals.counts
        counts["decisions"] += game.decisions
        counts["events"] += len(game.events)
        counts["games played to the end"] += game.over
        counts["games of a campaign"] += game.scenario.kind == "campaign"
        counts["games of a campaign played to the end"] += (
            game.over and game.scenario.kind == "campaign"
        )
        self.totals.cited.update(("event", rule) for rule in cited_by(game.events))

    def _failure(self, fault: Exception, game: rs.Game | None) -> Failure:
        """The line is a command, with what went wrong as its comment."""
        frame = traceback.extract_tb(fault.__traceback__)[-1]
        what = " ".join((str(fault) or frame.line or "").split())[:300]
        line = (
            f"python -m tools.soak --game {self.setup.number}  # {self.setup.scenario}, "
            f"decision {game.decisions if game else 0}, in {self.doing}: "
            f"{type(fault).__name__}: {what} ({Path(frame.filename).name}:{frame.lineno})"
        )
        return Failure(line, traceback.format_exc())


def _glance(game: rs.Game) -> tuple[object, ...]:
    """All that the driver holds, which is quick to compare while it is the same objects."""
    driver = game._driver
    position = [getattr(driver.state, name) for name in _POSITION]
    copied = [dict(each) if isinstance(each, dict) else each for each in position]
    return (
        copied,
        driver.tail,
        driver.plans,
        driver.dice,
        len(driver.log),
        game.can_undo,
        game.decisions,
    )


_POSITION = ("units", "air", "ships", "flights", "supply_points", "sea", "battle", "phase")
