"""`redstrike simulate`."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer
from attrs import evolve

from redstrike.cli.files import Data, is_save
from redstrike.cli.output import AsJson, BadInput, complain, print_json, say
from redstrike.cli.rule_sets import Rules, Switches, with_rules
from redstrike.cli.settings import combinations, varied
from redstrike.loading.scenarios import load_scenario
from redstrike.studies.design import StudyError, Variant, distinct
from redstrike.studies.entrants import BUNDLED
from redstrike.studies.simulation import TIMEOUT, run

_AGENTS = f"{', '.join(BUNDLED)} or module:Class."
_INTERRUPTED = 130


def simulate(
    scenarios: Annotated[
        list[str], typer.Argument(metavar="SCENARIO...", help="Bundled names or scenario files.")
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games of each variant.")],
    settings: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="KEY=VALUE",
            help="Change a key of the scenario file. Values with commas between are compared, "
            "as in sides.wp.supply=12,30.",
        ),
    ] = None,
    turns: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop each game after this turn.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The first game's seed.")] = 1,
    nato: Annotated[str, typer.Option(metavar="AGENT", help=_AGENTS)] = "commander",
    wp: Annotated[str, typer.Option(metavar="AGENT", help=_AGENTS)] = "commander",
    rules: Rules = None,
    switches: Switches = None,
    data: Data = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. Default: one a processor.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write CSV files and a report here, and resume from it."),
    ] = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="A longer decision counts as a crash.")
    ] = TIMEOUT,
    as_json: AsJson = False,
) -> None:
    """Play many games, and compare scenarios or variants of one."""
    try:
        with redirect_stdout(sys.stderr):  # whatever an agent prints as it is imported
            study = run(
                _variants(scenarios, settings or (), rules, switches or (), data),
                games,
                seed=seed,
                players=(nato, wp),
                house_rules={},
                turns=turns,
                workers=workers,
                scheduler=scheduler,
                out=out,
                timeout=timeout,
            )
    except StudyError as error:
        raise BadInput(str(error)) from None
    except KeyboardInterrupt:
        advice = "The same command goes on from here." if out else "With --out, a study resumes."
        complain(f"Interrupted. {advice}")
        if as_json:
            print_json({"error": "interrupted"})
        raise typer.Exit(_INTERRUPTED) from None
    if as_json:
        print_json(study.to_dict())
        return
    say(study)
    if out:
        say(f"Wrote {out / 'report.html'}, with the CSV files beside it")


def _variants(
    sources: Sequence[str],
    flags: Sequence[str],
    rules: str | None,
    switches: Sequence[str],
    data: Path | None,
) -> list[Variant]:
    shared = [f"--option={each}" for each in switches]
    shared += [f"--{flag}={value}" for flag, value in (("rules", rules), ("data", data)) if value]
    choices = combinations(flags, len(sources))
    variants = []
    for source in sources:
        if is_save(source):
            raise BadInput(f"{source} is a saved game: `redstrike export` makes a scenario of it")
        scenario = with_rules(load_scenario(source, data=data), rules, switches)
        for chosen in choices:
            # A label tells what sets the variant apart.
            apart = [each for each in chosen if any(each not in other for other in choices)]
            name = [scenario.name] if len(sources) > 1 or not apart else []
            command = ("simulate" if chosen else "play", source, *shared)
            variants.append(
                Variant(
                    label=" ".join([*name, *map(str, apart or chosen)]),
                    scenario=varied(scenario, chosen),
                    command=(*command, *(f"--set={each}" for each in chosen)),
                )
            )
    labels = distinct(each.label for each in variants)
    return [evolve(each, label=label) for each, label in zip(variants, labels, strict=True)]
