"""`simulate`: from what is asked for to the games that are missing, and on to a Study."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from attrs import evolve

from redstrike.model.scenario import Scenario
from redstrike.model.sides import SIDES
from redstrike.studies import journal
from redstrike.studies.design import Design, Fixture, Source, StudyError, Variant, variants_of
from redstrike.studies.entrants import Player, entrant, source_hash
from redstrike.studies.games import GameRecord
from redstrike.studies.matches import Match
from redstrike.studies.progress import Progress
from redstrike.studies.study import Study
from redstrike.umpire.hooks import House
from redstrike.umpire.house_rules import HouseRule

MOST_GAMES = 1_000_000  # of all variants together
MOST_WORKERS = 1024
TIMEOUT = 300.0
LONGEST_TIMEOUT = 1_000_000


def simulate(
    scenarios: Source | Iterable[Source] | Mapping[Any, Source],
    games: int,
    *,
    seed: int = 1,
    nato: Player = "commander",
    wp: Player = "commander",
    turns: int | None = None,
    house_rules: Iterable[HouseRule] | Mapping[Any, Iterable[HouseRule]] = (),
    workers: int | None = None,
    scheduler: object = None,
    out: str | os.PathLike[str] | None = None,
    timeout: float = TIMEOUT,
    progress: bool = True,
) -> Study:
    """Play `games` games of each scenario, with the same seeds from `seed` up.

    `scenarios` is one, a list, or a mapping from labels, as `house_rules` may be.
    With `out`, the study is written to that folder as it goes, and goes on from the games there.
    `timeout` is the seconds for one decision.
    """
    if isinstance(house_rules, Mapping) and isinstance(scenarios, Scenario | str | os.PathLike):
        scenarios = dict.fromkeys(house_rules, scenarios)
    variants = variants_of(scenarios)
    return run(
        variants,
        games,
        house_rules=_by_label(house_rules, [each.label for each in variants]),
        seed=seed,
        players=(nato, wp),
        turns=turns,
        workers=workers,
        scheduler=scheduler,
        out=None if out is None else Path(out),
        timeout=timeout,
        progress=progress,
    )


def _by_label(
    given: Iterable[HouseRule] | Mapping[Any, Iterable[HouseRule]], labels: Sequence[str]
) -> dict[str, tuple[HouseRule, ...]]:
    lists = given if isinstance(given, Mapping) else dict.fromkeys(labels, _listed(given))
    rules = {str(label): _listed(each) for label, each in lists.items()}
    if strays := [label for label in rules if label not in labels]:
        raise StudyError(f"house_rules names '{strays[0]}', not one of {', '.join(labels)}")
    return rules


def _listed(given: Iterable[HouseRule]) -> tuple[HouseRule, ...]:
    """Takes what a game takes, and refuses what every game would."""
    house = House.of(given)
    return house.rules if house else ()


def run(
    variants: Sequence[Variant],
    games: int,
    *,
    seed: int,
    players: tuple[Player, Player],
    house_rules: Mapping[str, tuple[HouseRule, ...]],
    turns: int | None,
    workers: int | None,
    scheduler: object,
    out: Path | None,
    timeout: float,
    progress: bool = True,
) -> Study:
    _check("games", games, MOST_GAMES // len(variants))
    _check("turns", 1 if turns is None else turns, 1_000_000)
    _check("workers", 1 if workers is None else workers, MOST_WORKERS)
    for each in variants:
        if turns and (position := each.scenario.position) and turns < position.turn:
            raise StudyError(
                f"can't stop after turn {turns}: {each.label} begins in turn {position.turn}"
            )
    if not 0 < timeout <= LONGEST_TIMEOUT:
        raise StudyError(f"timeout must be above 0 and at most {LONGEST_TIMEOUT:,}, not {timeout}")
    if workers and scheduler is not None:
        raise StudyError("a cluster has its own workers: give workers or a scheduler, not both")
    design, matches = _designed(variants, players, house_rules, turns)
    seeds = range(seed, seed + games)
    on_record = journal.games_on_record(out, design) if out else []
    done = {(g.variant, g.seed): g for g in on_record if g.seed in seeds and not g.by_mishap}
    # Seed by seed, so that the variants of an interrupted study can be compared.
    missing = [
        Fixture(place, each)
        for each in seeds
        for place, match in enumerate(matches)
        if (match.label, each) not in done
    ]
    with ExitStack() as stack:
        records = _played(matches, missing, timeout, workers, scheduler, stack) if missing else ()
        if out:
            journal.write(out, design, on_record)  # without any line that was cut short
        total = len(done) + len(missing)
        meter = stack.enter_context(closing(Progress(len(done), total))) if progress else None
        for record in records:
            if out:
                journal.append(out, record)
            done[record.variant, record.seed] = record
            if meter:
                meter.count(record)
    study = Study(design, list(done.values()), {match.label: match for match in matches})
    if out:
        study.write(out)
    return study


def _check(name: str, number: int, most: int) -> None:
    if not hasattr(number, "__index__") or not 1 <= number <= most:
        raise StudyError(f"{name} must be a whole number from 1 to {most:,}, not {number!r}")


def _designed(
    variants: Sequence[Variant],
    players: tuple[Player, Player],
    house_rules: Mapping[str, tuple[HouseRule, ...]],
    turns: int | None,
) -> tuple[Design, list[Match]]:
    entrants = dict(zip(SIDES, map(entrant, players), strict=True))
    code = {each.name: each.code for each in entrants.values() if each.code}
    for label, rules in house_rules.items():
        code |= {f"{rule.name} in {label}": source_hash([rule.function]) for rule in rules}
    typed = all(each.typed for each in entrants.values())
    variants = [
        evolve(
            each,
            house_rules=tuple(map(_described, house_rules.get(each.label, ()))),
            command=each.command if typed and not house_rules.get(each.label) else (),
        )
        for each in variants
    ]
    cuts_short = turns and any(turns < variant.scenario.turns for variant in variants)
    design = Design(
        variants=tuple(variants),
        agents={side: each.name for side, each in entrants.items()},
        turns=int(turns) if turns and cuts_short else None,
        code=code,
    )
    return design, [
        Match(
            label=variant.label,
            scenario=variant.scenario,
            entrants={str(side): each for side, each in entrants.items()},
            house_rules=house_rules.get(variant.label, ()),
            last_turn=design.last_turn(variant),
        )
        for variant in variants
    ]


def _described(rule: HouseRule) -> str:
    details = [
        f"at {rule.when}",
        *(f"{k}={value!r}" for k, value in sorted(rule.parameters.items())),
    ]
    return f"{rule.name} ({', '.join(details)})"


def _played(
    matches: Sequence[Match],
    fixtures: Sequence[Fixture],
    timeout: float,
    workers: int | None,
    scheduler: object,
    stack: ExitStack,
) -> Iterator[GameRecord]:
    """Whatever can be refused is refused here, before a file is touched or a game begins."""
    from redstrike.studies import cluster, parcels, pool  # `import redstrike` stays quick

    parcel = parcels.pack(matches, remote=scheduler is not None)
    job = (parcel, [match.label for match in matches], fixtures, timeout)
    if scheduler is None:
        return stack.enter_context(closing(pool.play_locally(*job, workers)))
    client = cluster.connect(scheduler, stack)
    return stack.enter_context(closing(cluster.play_on_cluster(*job, client)))
