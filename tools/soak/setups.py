"""What a game's number decides: the scenario, the rules and the players."""

from functools import cache
from random import Random
from typing import NamedTuple

from attrs import evolve

import redstrike as rs
from redstrike.loading.outlines import outline
from redstrike.model.escalation import EscalationRules
from redstrike.model.sides import SIDES
from redstrike.rules.asking import STANDING_ORDERS
from tools.soak.players import STYLES, Player

scenario_named = cache(rs.load_scenario)
_EXERCISES, _BATTLES, CAMPAIGNS = (
    [name for name in rs.bundled_scenarios() if outline(name).kind == kind]
    for kind in ("exercise", "battle", "campaign")
)
_SMALLER = _EXERCISES + _BATTLES
# Games in a row go through these in turn. One campaign costs as much as several of the rest.
ROTA = [name for campaign in CAMPAIGNS for name in (*_SMALLER, *_SMALLER, campaign)]
# Left to the dice, nuclear release is too rare for its rules to be tried.
_ESCALATED = EscalationRules(nuclear=True, chemical=True, released=SIDES)


class Setup(NamedTuple):
    number: int
    scenario: str
    rules: str
    options: tuple[str, ...]
    escalated: bool
    standing_orders: dict[str, dict[str, str]]
    players: dict[str, Player]
    cut_off: int | None  # the decisions after which a campaign is left unfinished

    @classmethod
    def of(cls, number: int) -> "Setup":
        chance, name = Random(f"setup {number}"), ROTA[number % len(ROTA)]
        share = chance.choice([0, 0.2, 0.5, 0.8, 1])
        haste, cut_off = chance.choice([0, 0, 0.02, 0.1]), None
        if name in CAMPAIGNS:
            # A whole one is long, so its players end their segments soon.
            haste, cut_off = chance.choice([(0.2, None), (0.1, 1500), (0.03, 1000), (0.01, 1000)])
        return cls(
            number,
            name,
            rules=chance.choice(["standard", "advanced"]),
            options=tuple(option for option in rs.OPTIONS if chance.random() < share),
            escalated=chance.random() < 0.25,
            standing_orders={side: _standing_orders(chance) for side in SIDES},
            players={
                side: Player(chance.choice(STYLES), haste, chance.choice([0, 0.1, 0.3]))
                for side in SIDES
            },
            cut_off=cut_off,
        )

    def start(self) -> rs.Game:
        scenario = scenario_named(self.scenario)
        return rs.Game(
            evolve(scenario, escalation=_ESCALATED) if self.escalated else scenario,
            self.number,
            rules=self.rules,
            options=self.options,
            standing_orders=self.standing_orders,
        )

    def __str__(self) -> str:
        players = ", ".join(f"{side} {player.style}" for side, player in self.players.items())
        options = ", ".join(self.options) or "none"
        rules = f"{self.rules} rules" + ", escalated" * self.escalated
        return f"{self.scenario}, {rules}; {players}; options added: {options}"


def _standing_orders(chance: Random) -> dict[str, str]:
    """The defaults, or everything asked, or any policy for each kind."""
    return chance.choice(
        [
            {},
            dict.fromkeys(STANDING_ORDERS, "ask"),
            {kind: chance.choice(policies) for kind, policies in STANDING_ORDERS.items()},
        ]
    )
