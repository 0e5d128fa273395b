"""One command for each chart, with a flag for each of its facts."""

import re
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer

from redstrike.cli.bcs.play import TablesFile, play
from redstrike.cli.bcs.showing import show_chart, tell
from redstrike.cli.output import AsJson, BadInput, print_json, say, without_tracebacks
from redstrike.companions import bcs
from redstrike.companions.bcs.charts import D6, Chart, DiceChart, Fact, Lookup, facts_of
from redstrike.companions.bcs.formations import EXAMPLE
from redstrike.companions.bcs.tables import BUNDLED
from redstrike.engine.dice import Dice
from redstrike.engine.plain import to_plain

CHARTS: dict[str, tuple[type[Chart], str]] = {
    "snafu": (bcs.Snafu, "Roll for SNAFU."),
    "snafu-effects": (bcs.SnafuEffects, "See what a SNAFU result allows."),
    "combat": (bcs.Combat, "Resolve a Regular or Shock Attack."),
    "engagement": (bcs.Engagement, "Resolve an Engagement."),
    "barrage": (bcs.Barrage, "Resolve a Barrage or an Attack by Fire."),
    "retreat": (bcs.Retreat, "See how a unit retreats."),
    "isolation": (bcs.Isolation, "See what a cut-off stack loses."),
    "fatigue": (bcs.Fatigue, "Roll for Fatigue."),
    "second-activation": (bcs.SecondActivation, "Roll for a Second Activation."),
    "prepared-defense": (bcs.PreparedDefense, "Check a Prepared Defense."),
    "stopping": (bcs.Stopping, "See what a Stopped or Finished unit may do."),
    "safe-path": (bcs.SafePath, "Check a Safe Path."),
    "legal-hex": (bcs.LegalHex, "Check a hex for an MSR."),
    "optimal-distance": (bcs.OptimalDistance, "Check the Combat Trains' distance."),
}
_ROLL = typer.Option(
    "--roll", metavar="FACES", help="Your dice, unmodified: each face, as in 3,4, or a sum of two."
)
_SEED = typer.Option("--seed", metavar="N", help="Roll the dice from this seed.")


def build() -> typer.Typer:
    app = typer.Typer(rich_markup_mode=None, add_completion=False)
    app.command("play")(without_tracebacks(play))
    for name, (chart, summary) in CHARTS.items():
        command = without_tracebacks(_command(chart))
        app.command(name, help=chart.__doc__, short_help=summary)(command)
    app.command("example")(example)
    app.command("tables")(tables)
    return app


def example(as_json: AsJson = False) -> None:
    """Print a file of formations to edit."""
    if as_json:
        print_json(to_plain(bcs.load_setup()))
    else:
        typer.echo(EXAMPLE.read_text(encoding="utf-8"), nl=False)


def tables(as_json: AsJson = False) -> None:
    """Print the charts' numbers, to edit for --tables."""
    if as_json:
        print_json(to_plain(bcs.load_tables()))
    else:
        typer.echo(BUNDLED.read_text(encoding="utf-8"), nl=False)


def _command(chart_type: type[Chart]) -> Callable[..., None]:
    def command(**flags: Any) -> None:
        facts = {name: flags[name] for name in facts_of(chart_type)}
        try:
            chart = chart_type(**facts, tables=bcs.load_tables(flags["tables"]))
            _answer(chart, flags.get("roll"), flags.get("seed"), flags["as_json"])
        except ValueError as error:
            raise BadInput(error) from None

    parameters = [_flag(fact) for fact in facts_of(chart_type).values()]
    if issubclass(chart_type, DiceChart):
        parameters.append(_parameter("roll", Annotated[str | None, _ROLL], None))
        parameters.append(_parameter("seed", Annotated[int | None, _SEED], None))
    parameters += [_parameter("tables", TablesFile, None), _parameter("as_json", AsJson, False)]
    vars(command)["__signature__"] = Signature(parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}
    return command


def _parameter(name: str, annotation: object, default: object) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, annotation=annotation, default=default)


def _flag(fact: Fact) -> Parameter:
    def parse(word: object) -> Any:
        try:
            return fact.parse(str(word))
        except ValueError as error:
            raise typer.BadParameter(str(error)) from None

    if fact.is_flag:
        flag = typer.Option(f"--{fact.word}", help=f"{fact.meaning}.")
        return _parameter(fact.name, Annotated[bool, flag], False)
    metavar = "N" if isinstance(fact.values, range) else "WORD"
    meaning = f"{fact.meaning}: {fact.choices}."
    option = typer.Option(f"--{fact.word}", help=meaning, metavar=metavar, parser=parse)
    default = Parameter.empty if fact.default is None else fact.default
    return _parameter(fact.name, Annotated[str, option], default)


def _faces(chart: DiceChart[Any], roll: str | None, seed: int | None) -> list[int] | None:
    if roll is not None and seed is not None:
        raise typer.BadParameter("give --roll or --seed, not both")
    if roll is not None:
        if not re.fullmatch(r"[0-9]{1,2}([,+ ]+[0-9]{1,2})*", roll.strip()):
            raise typer.BadParameter("give numbers, as in 3,4", param_hint="--roll")
        return [int(face) for face in re.findall("[0-9]+", roll)]
    if seed is None:
        return None if chart.dice else []
    return [Dice(seed, rolled).roll(D6)[0] for rolled in range(chart.dice)]


def _answer(chart: Chart, roll: str | None, seed: int | None, as_json: bool) -> None:
    report, verdict = chart.to_dict(), ""
    if isinstance(chart, Lookup):
        verdict = chart.result().text
    elif isinstance(chart, DiceChart) and (faces := _faces(chart, roll, seed)) is not None:
        result = chart.result(*faces)
        report |= {"roll": faces, "result": result.to_dict()}
        modified = f", modified to {sum(faces) + chart.drm}" if chart.modifiers else ""
        verdict = f"Rolled {' '.join(map(str, faces))}{modified}: " * bool(faces) + result.text
    if as_json:
        return print_json(report)
    say(f"{chart.title} [{chart.rule}]", "bold")
    if isinstance(chart, Lookup):  # its notes comment on the answer
        tell(verdict, style="bold")
    show_chart(chart)
    if verdict and isinstance(chart, DiceChart):
        tell(verdict, style="bold")
    return None
