"""Version 0 of the environment. Its actions, observations and rewards never change."""

import copy
import operator
import os
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from redstrike.agents import Agent
from redstrike.engine.decisions import IllegalOrder, Option
from redstrike.game import Game
from redstrike.model.results import Result
from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES, Side, parse_side
from redstrike.playing import answer, check_agent
from redstrike.rl.observations import Observer
from redstrike.rl.planes import Array
from redstrike.rl.spelling import Speller
from redstrike.rl.text import describe
from redstrike.rl.vocabulary import FULL_STOP, Vocabulary
from redstrike.views.sampling import OPENING

__all__ = ["env", "raw_env"]


def env(scenario: Scenario | str | os.PathLike[str], **settings: Any) -> Any:
    """`raw_env`, in PettingZoo's wrapper that refuses calls made out of order."""
    return OrderEnforcingWrapper(raw_env(scenario, **settings))


class raw_env(AECEnv, EzPickle):  # type: ignore[misc]
    """A scenario as an AEC environment, in which an agent spells each option a word at a time."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "red_strike_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        scenario: Scenario | str | os.PathLike[str],
        *,
        rules: str | None = None,
        options: Mapping[str, bool] | Iterable[str] = (),
        standing_orders: Mapping[str, Mapping[str, str]] | None = None,
        data: str | os.PathLike[str] | None = None,
        nato: Agent | None = None,
        wp: Agent | None = None,
        turns: int | None = None,
        max_steps: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        """A side that is given an agent is played by a copy of it, made anew for each game."""
        settings = {name: value for name, value in locals().items() if name != "self"}
        EzPickle.__init__(self, **settings)
        AECEnv.__init__(self)
        self._opponents = _opponents(nato=nato, wp=wp)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        for name, limit in (("turns", turns), ("max_steps", max_steps)):
            if limit is not None and not (isinstance(limit, int) and limit > 0):
                raise ValueError(f"{name} is a whole number from 1 up, or None, not {limit!r}")
        self.render_mode = render_mode
        self.game = Game(
            scenario, 0, rules=rules, options=options, standing_orders=standing_orders, data=data
        )
        self._standing_orders, self._turns, self._max_steps = standing_orders, turns, max_steps
        self._seeds = Random()
        self._vocabulary = Vocabulary(self.game.scenario)
        self._observer = Observer(self.game.scenario, self._vocabulary)
        self.words, self.ids = self._vocabulary.words, self._vocabulary.ids
        self.features = self._observer.features
        self.possible_agents = [side for side in SIDES if side not in self._opponents]
        self.action_spaces = {
            side: spaces.Discrete(len(self.words)) for side in self.possible_agents
        }
        self.observation_spaces = {
            side: spaces.Dict(
                observation=self._observer.space(),
                action_mask=spaces.Box(0, 1, (len(self.words),), np.int8),
            )
            for side in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[parse_side(agent)]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[parse_side(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed is the game's, and also fixes those of later games. `options` is not used."""
        if seed is None:
            seed = self._seeds.getrandbits(63)
        else:
            self._seeds.seed(int(seed))
        self.game = Game(self.game.scenario, seed, standing_orders=self._standing_orders)
        self._playing = copy.deepcopy(self._opponents)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[Side, dict[str, Any]] = {side: {} for side in self.agents}
        self._orders: dict[Side, set[int]] = {side: set() for side in SIDES}
        self._steps = 0
        self._move_on()

    def step(self, action: int | None) -> None:
        """A masked action raises `IllegalOrder`, and changes nothing."""
        side, speller = self.agent_selection, self._speller
        if speller is None or self.terminations[side] or self.truncations[side]:
            self._was_dead_step(action)
            return
        word = self._legal_word(speller, action)
        self._steps += 1
        if option := speller.add(word):
            self._orders[side].update(speller.spelt)
            self.game.apply(option)
            self._move_on()
        if self._steps == self._max_steps and not self.game.over:
            self._truncate()

    def _legal_word(self, speller: Speller, action: Any) -> int:
        try:
            word = operator.index(action)
        except TypeError:
            raise IllegalOrder(f"an action is a whole number, not {action!r}") from None
        if word not in range(len(self.words)):
            raise IllegalOrder(f"the actions are 0 to {len(self.words) - 1}, not {word}")
        if word not in speller.legal:
            prompt = speller.decision.prompt
            raise IllegalOrder(f"action {word}, '{self.words[word]}', is masked ({prompt})")
        return word

    def _move_on(self) -> None:
        """To a learner's next decision, or to the end."""
        game = self.game
        self._speller: Speller | None = None
        self._positions: dict[Side, dict[str, Array]] = {}
        while decision := game.decision:
            if self._turns is not None and game.turn > self._turns:
                self._truncate()
                return
            if (side := parse_side(decision.side)) not in self._playing:
                self.agent_selection = side
                self._speller = Speller(self._vocabulary, game.view(side), decision)
                if decision.kind in OPENING:
                    self._orders[side].clear()
                return
            answer(game, self._playing[side])
        assert game.result
        self.terminations = dict.fromkeys(self.agents, True)
        self.rewards = {side: _reward(game.result, side) for side in self.agents}
        self._accumulate_rewards()

    def _truncate(self) -> None:
        self.truncations = dict.fromkeys(self.agents, True)
        self._speller, self._positions = None, {}

    def observe(self, agent: str) -> dict[str, Any]:
        """A side that is not to choose is told nothing of the decision, and has no legal action."""
        side, observer = parse_side(agent), self._observer
        speller = self._speller if side == self.agent_selection else None
        if side not in self._positions:
            decision = speller.decision if speller else None
            self._positions[side] = observer.position(self.game.view(side), side, decision)
        arrays = {name: array.copy() for name, array in self._positions[side].items()}
        arrays["order"] = observer.marked(self._orders[side] - {FULL_STOP})
        arrays["spelt"] = observer.marked(speller.spelt if speller else ())
        mask = observer.marked(speller.legal if speller else ()).astype(np.int8)
        return {"observation": arrays, "action_mask": mask}

    def actions_for(self, option: Option | str) -> list[int]:
        """The actions that give one of the pending decision's options, from where spelling is."""
        if self._speller is None:
            raise IllegalOrder("the game is over")
        return self._speller.words_for(option)

    def render(self) -> str | None:
        """What the selected agent sees, and the actions that it may take."""
        if self.render_mode is None:
            return None
        lines = list(describe(self.game.view(self.agent_selection)))
        if speller := self._speller:
            spelt = " ".join(self.words[word] for word in speller.spelt)
            lines.append(f"{speller.decision.prompt}: {spelt}".rstrip())
            lines.append(", ".join(f"{n} {self.words[n]}" for n in sorted(speller.legal)))
        return "\n".join(lines)

    def close(self) -> None:
        """It holds nothing open, but PettingZoo requires this beside `render`."""


def _opponents(**given: Agent | None) -> dict[Side, Agent]:
    agents = {parse_side(side): agent for side, agent in given.items() if agent is not None}
    for side, agent in agents.items():
        check_agent(side, agent)
    if len(agents) == len(SIDES):
        raise ValueError("leave a side to the learner: give an agent for nato or for wp, not both")
    return agents


def _reward(result: Result, side: Side) -> float:
    """At DEFCON 1 one side loses, and the other has not won [18.1]."""
    if result.winner:
        return 1.0 if side == result.winner else -1.0
    return -1.0 if side == result.loser else 0.0
