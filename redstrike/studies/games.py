"""What a study keeps of a game. These fields are those of its file: see `journal.py`."""

from collections import Counter
from typing import Any, Literal, TypeAlias

from attrs import Factory, frozen

from redstrike.board.hexes import Hex
from redstrike.game import Game
from redstrike.model.air_events import AirUnitLost
from redstrike.model.conditions import Level
from redstrike.model.events import Eliminated
from redstrike.model.scenario import Scenario
from redstrike.model.sea_events import Sunk
from redstrike.model.sides import SIDES, Side
from redstrike.render.scenes import Scene, cut_scenes

Outcome: TypeAlias = Literal["nato", "wp", "draw", "defcon_1", "stopped", "crashed"]

FIGURES = {
    "victory_points": "Victory points",
    "enemy_hexes_held": "Enemy hexes held",
    "deepest_advance": "Deepest advance, in hexes",
    "ground_strength": "Ground strength",
    "ground_units_lost": "Ground units lost",
    "air_units_lost": "Air units lost",
    "naval_units_lost": "Naval units lost",
    "supply_points": "Supply points",
    "units_not_in_supply": "Units not in supply",
}


@frozen(kw_only=True, repr=False)
class GameRecord:
    """`figures` has a value for the set-up and each turn. `fell` has the turn a hex first did.

    A scenario's `position` is its set-up: its figures stand for the turns before it, and the
    hexes taken by then fell in turn 0. `held` are those that their first holder lacks at the end.
    A crash that is `by_mishap` may not come again: the process died, or ran out of time.
    """

    variant: str
    seed: int
    outcome: Outcome
    loser: Side | None = None
    level: Level | None = None
    reason: str = ""
    points: dict[Side, int] = Factory(dict)
    turns: int = 0
    decisions: int = 0
    digest: str = ""
    error: str = ""
    by_mishap: bool = False
    figures: dict[str, dict[Side, list[int]]] = Factory(dict)
    fell: dict[Hex, int] = Factory(dict)
    held: tuple[Hex, ...] = ()
    lost: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Game of {self.variant}, seed {self.seed}: {self.error or self.outcome}>"

    def figure(self, name: str, side: Side, turn: int = -1) -> int:
        """A game that has ended stays as it ended."""
        values = self.figures[name][side]
        return values[min(turn, len(values) - 1)]


def record_of(game: Game, label: str, last_turn: int) -> GameRecord:
    """A game that was stopped has run on into the next turn, which is left out."""
    result, view = game.result, game.view()
    turns = game.turn if result else last_turn
    scenes = [scene for scene in cut_scenes(view) if scene.turn <= turns]
    course = _course(game.scenario, scenes)
    outcome: Outcome = "stopped"
    points = {side: course["figures"]["victory_points"][side][-1] for side in SIDES}
    if result:
        outcome, points = result.winner or ("defcon_1" if result.loser else "draw"), result.points
    losses = (e for e in game.events if isinstance(e, Eliminated | AirUnitLost | Sunk))
    lost = {e.ship if isinstance(e, Sunk) else e.unit for e in losses if e.turn <= turns}
    if position := game.scenario.position:
        lost.update(*(position.fates()[fate] for fate in ("eliminated", "lost", "sunk")))
    return GameRecord(
        variant=label,
        seed=game.seed,
        outcome=outcome,
        loser=result.loser if result else None,
        level=result.level if result else None,
        reason=result.reason if result else "",
        points=points,
        turns=turns,
        decisions=game.decisions,
        digest=game.digest(),
        lost=tuple(sorted(lost)),
        **course,
    )


def _course(scenario: Scenario, scenes: list[Scene]) -> dict[str, Any]:
    """The replay's figures by turn, with the front."""
    first, control = scenario.first_control, dict[Hex, Side]()
    depths = {side: _depths(scenario, side) for side in SIDES}
    figures: dict[str, dict[Side, list[int]]] = {key: {s: [] for s in SIDES} for key in FIGURES}
    fell: dict[Hex, int] = {}
    sunk = scenario.position.sea.sunk if scenario.position else ()
    sunk_before = Counter(scenario.naval_units[id].side for id in sunk)
    for scene in scenes:
        is_set_up = scene is scenes[0]
        control |= scene.control
        for hex, side in scene.control.items():
            if side != first[hex]:
                # Pre-war moves count with the first turn.
                fell.setdefault(hex, 0 if is_set_up else max(1, scene.turn))
        for side in SIDES if scene.figures else ():
            now = {title: values[side] for title, values in scene.figures.items()}
            afloat = scenes[0].figures["Naval units not sunk"][side] + sunk_before[side]
            now[FIGURES["naval_units_lost"]] = afloat - now["Naval units not sunk"]
            now[FIGURES["deepest_advance"]] = max(
                (depths[side].get(hex, 0) for hex, by in control.items() if by == side), default=0
            )
            for key, title in FIGURES.items():
                figures[key][side] += [now[title]] * (max(1, scene.turn) if is_set_up else 1)
    held = sorted(hex for hex, side in control.items() if side != first[hex])
    return {"figures": figures, "fell": dict(sorted(fell.items())), "held": tuple(held)}


def _depths(scenario: Scenario, side: Side) -> dict[Hex, int]:
    """How far each hex is from the ground that the side starts with."""
    adjacent, ring = scenario.board.adjacent, set(scenario.ground_of[side])
    depths, depth = dict[Hex, int](), 0
    while ring:
        depths |= dict.fromkeys(ring, depth)
        ring = {near for hex in ring for near in adjacent[hex] if near not in depths}
        depth += 1
    return depths
