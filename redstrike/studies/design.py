"""What a study plays: its variants, its agents and how long a game may go on."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from attrs import Factory, frozen

from redstrike.game import Game
from redstrike.loading.scenarios import load_scenario
from redstrike.model.scenario import Scenario
from redstrike.model.sides import Side

Source: TypeAlias = Scenario | str | os.PathLike[str]

MOST_VARIANTS = 64


class StudyError(ValueError):
    """The study can't be played as it was asked for, and the message says why."""


class Fixture(NamedTuple):
    """One game to play. `variant` is its place in the design."""

    variant: int
    seed: int


@frozen(kw_only=True)
class Variant:
    """`command` is the start of a command line that plays it, where one can."""

    label: str
    scenario: Scenario
    house_rules: tuple[str, ...] = ()
    command: tuple[str, ...] = ()


@frozen(kw_only=True)
class Design:
    """Two studies of one design play the same game for a seed. `code` has hashes of users' code."""

    variants: tuple[Variant, ...]
    agents: dict[Side, str]
    turns: int | None = None
    code: dict[str, str] = Factory(dict)

    def last_turn(self, variant: Variant) -> int:
        return min(variant.scenario.turns, self.turns or variant.scenario.turns)


def variants_of(given: Source | Iterable[Source] | Mapping[Any, Source]) -> list[Variant]:
    """Without a label, a variant goes by its scenario's name."""
    if isinstance(given, Scenario | Game | str | os.PathLike):
        given = [given]
    sources = list(given.values() if isinstance(given, Mapping) else given)
    check_count(len(sources))
    if any(isinstance(each, Game) for each in sources):
        raise StudyError(
            "a study plays scenarios: to begin where a game stands, give game.to_scenario()"
        )
    scenarios = [each if isinstance(each, Scenario) else load_scenario(each) for each in sources]
    names = map(str, given) if isinstance(given, Mapping) else (each.name for each in scenarios)
    return [
        Variant(
            label=label,
            scenario=scenario,
            command=() if isinstance(source, Scenario) else ("play", os.fspath(source)),
        )
        for label, scenario, source in zip(distinct(names), scenarios, sources, strict=True)
    ]


def check_count(variants: int) -> None:
    if not 1 <= variants <= MOST_VARIANTS:
        raise StudyError(f"a study has 1 to {MOST_VARIANTS} variants, not {variants}")


def distinct(names: Iterable[str]) -> list[str]:
    """A name that comes again is numbered."""
    labels: list[str] = []
    for name in names:
        label, number = name, 1
        while label in labels:
            number += 1
            label = f"{name} ({number})"
        labels.append(label)
    return labels
