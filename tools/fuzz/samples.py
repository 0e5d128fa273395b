"""Sound input to damage. Each piece is made once, and depends on no case's seed."""

import shutil
from functools import cache
from pathlib import Path
from random import Random

import redstrike as rs
from redstrike.cli.terminal.autosave import Autosave
from redstrike.loading.catalogue import catalogue
from redstrike.loading.files import bundled
from redstrike.loading.own_charts import NONE
from redstrike.loading.writing import scenario_yaml

ROOT = Path(__file__).parents[2]
FORMAT_1 = ROOT / "tests/loading/samples/format-1"  # they use every key
STUDY = ROOT / "tests/studies/samples/format-1/study.jsonl"
WAR = Path(__file__).with_name("war.yaml")
BUNDLED = ("able-archer", "baltops", "birds-and-wolves", "red-flag", "reforger")
# Each with the files that it reads. The quickest come first.
SCENARIOS = {
    "scenario.yaml": ("oob.yaml", "map.yaml", "table.yaml"),
    "air.yaml": ("scenario.yaml", "oob.yaml", "map.yaml"),
    "war.yaml": ("air.yaml", "scenario.yaml", "oob.yaml", "map.yaml"),
    "sea.yaml": ("ocean.yaml",),
    "advanced.yaml": ("sea.yaml", "ocean.yaml"),
    **{f"{name}.yaml": () for name in BUNDLED},
}


def copy_to(folder: Path) -> None:
    for path in (*FORMAT_1.iterdir(), WAR, *(bundled("scenario")[name] for name in BUNDLED)):
        shutil.copyfile(path, folder / path.name)


def scenario_for(seed: int, chance: Random) -> str:
    """Mostly a quick one, and for low seeds always, so that a short run stays short."""
    names = list(SCENARIOS)
    return chance.choice(names[:3] if seed < 100 or chance.random() < 0.5 else names)


def any_option(game: rs.Game, chance: Random) -> rs.Option:
    """By its verb first, so that a lone attack is as likely as all the hexes to move to."""
    options = game.decision.options
    verb = chance.choice(list(dict.fromkeys(option.verb for option in options)))
    return chance.choice([option for option in options if option.verb == verb])


@cache
def moments(scenario: str) -> list[rs.Game]:
    """Games at each kind of decision in each phase that random play comes to."""
    found, start = {}, rs.load_scenario(scenario)
    for seed in range(3):
        game, chance = rs.Game(start, seed), Random(seed)
        while game.decision and game.decisions < 300:
            if (key := (game.decision.kind, game.decision.side, game.phase)) not in found:
                found[key] = game.copy()
            game.apply(any_option(game, chance))
    return list(found.values())


def settled(scenario: str) -> list[rs.Game]:
    """Those of its moments at which no order is under way."""
    drivers = ((game, game._driver) for game in moments(scenario))
    return [game for game, at in drivers if not at.tail and len(at.log) == len(at.checkpoint.log)]


@cache
def position(game: rs.Game) -> str:
    return scenario_yaml(game.to_scenario(), short=True)


@cache
def chart(name: str, format: str) -> str:
    return catalogue(NONE)[name].exported(format)


@cache
def autosave(scenario: str) -> tuple[bytes, list[tuple]]:
    """The file, and where the game stood after each of its lines."""
    game, chance, stood = rs.Game(scenario, 1), Random(1), []
    kept = Autosave(game, Path("kept.json"), {"nato": "random", "wp": "random"})
    while game.decision and len(stood) < 25:
        kept.record()
        stood.append(standing(game))
        game.apply(any_option(game, chance))
    return kept.path.read_bytes(), stood


def standing(game: rs.Game) -> tuple:
    return game.digest(), game.decisions, game._driver.dice, list(game.events), game.scenario
