"""`redstrike odds`."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from redstrike import odds
from redstrike.cli.files import Data, is_save, open_game
from redstrike.cli.output import AsJson, AsSide, BadInput, print_json, say, without_tracebacks
from redstrike.cli.rule_sets import Rules, Switches
from redstrike.odds.reports import Report
from redstrike.views.view import View

app = typer.Typer(
    help="Work out exact odds, from bare numbers or from a position as one side sees it.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


def _text(metavar: str, help: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, show_default=False)


def _number(help: str) -> Any:
    return _text("N", help)


Position = Annotated[
    str | None,
    typer.Argument(
        metavar="POSITION",
        help="A bundled name, a scenario file or a .json save. Leave it out to give numbers.",
    ),
]
Drm = Annotated[int, _number("Added to the roll, as in --drm=-2.")]
Firer = Annotated[str | None, _text("ID", "In a position: who fires.", "--with")]


def _given(**flags: object) -> dict[str, Any]:
    """Those that were used, so that the rest keep the defaults of the Python API."""
    return {
        name: value for name, value in flags.items() if value is not None and value is not False
    }


def _listed(text: str | None) -> list[str] | None:
    return None if text is None else [word for word in re.split(r"[,;\s]+", text) if word]


def _integers(flag: str, text: str | None) -> list[int] | None:
    try:
        return None if text is None else [int(word) for word in _listed(text) or ()]
    except ValueError:
        raise typer.BadParameter("give whole numbers, as in 7,5,5", param_hint=flag) from None


def _flags(names: Iterable[str]) -> str:
    return ", ".join(f"--{name.replace('_', '-')}" for name in names)


def _check(
    context: typer.Context, needs: Mapping[str, object], not_for: Mapping[str, object]
) -> None:
    """Each form has flags that it can't do without, and the other's make no sense in it."""
    form = "with a position" if context.params["position"] else "without a position"
    if stray := _given(**not_for):
        context.fail(f"{_flags(stray)} can't be used {form}")
    if missing := [name for name, value in needs.items() if value is None]:
        context.fail(f"{form}, give {_flags(missing)}")


def _view(context: typer.Context) -> View:
    """A scenario is at its first decision, always with the same dice."""
    flags = context.params
    source, data = flags["position"], flags["data"]
    seed = None if is_save(source) else 1
    game = open_game(source, seed, flags["rules"], flags["switches"] or None, data and Path(data))
    return game.view(flags["side"])


def _answer(as_json: bool, work_out: Callable[..., Report], *args: Any, **keywords: Any) -> None:
    try:
        report = work_out(*args, **keywords)
    except ValueError as error:
        raise BadInput(str(error)) from None
    if as_json:
        print_json(report.to_dict())
    else:
        say(report)


@app.command()
@without_tracebacks
def ground(
    context: typer.Context,
    position: Position = None,
    attack: Annotated[int | None, _number("The attacker's strength, after multipliers.")] = None,
    defend: Annotated[int | None, _number("The defender's strength, after multipliers.")] = None,
    shifts: Annotated[int, _number("Columns to the right; --shifts=-1 is one to the left.")] = 0,
    drm: Drm = 0,
    attacking_regiments: Annotated[float | None, _number("For extra hits by density.")] = None,
    defending_regiments: Annotated[float | None, _number("For extra hits by density.")] = None,
    hex: Annotated[str | None, _text("HEX", "In a position: the hex attacked.", "--hex")] = None,
    units: Annotated[
        str | None, _text("ID,ID", "The attackers, if not all that could attack.", "--with")
    ] = None,
    assault: Annotated[
        str | None, _text("contact|hasty|deliberate", "The attacker's formation.")
    ] = None,
    defence: Annotated[
        str | None, _text("contact|hasty|deliberate", "The defender's formation.")
    ] = None,
    side: AsSide = None,
    rules: Rules = None,
    switches: Switches = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """A ground battle [15.5]."""
    sizes = _given(attacking_regiments=attacking_regiments, defending_regiments=defending_regiments)
    if position:
        _check(context, {"hex": hex}, {"attack": attack, "defend": defend, **sizes})
        args: tuple[object, ...] = (_view(context), hex, _listed(units))
        more = _given(attack=assault, defence=defence)
    else:
        placed = {"hex": hex, "with": units, "assault": assault, "defence": defence}
        placed |= {"side": side, "rules": rules}
        _check(context, {"attack": attack, "defend": defend}, {**placed, "option": switches})
        args, more = (attack, defend), {**sizes, "data": data}
    _answer(as_json, odds.ground, *args, shifts=shifts, drm=drm, **more)


@app.command()
@without_tracebacks
def fire(
    context: typer.Context,
    target: Annotated[
        str, _text("air|naval|ground|ID", "The kind of target; in a position, its id or a hex.")
    ],
    position: Position = None,
    factor: Annotated[int | None, _number("The firer's factor.")] = None,
    drm: Drm = 0,
    ecm: Annotated[int | None, _number("The target's ECM.")] = None,
    ecm_drm: Annotated[int, _number("Added to the ECM roll.")] = 0,
    firer: Firer = None,
    weapon: Annotated[
        str | None, _text("anti-ship|anti-submarine|guns", "A ship's, if not its best.")
    ] = None,
    over: Annotated[str | None, _text("HEX", "Where the aircraft that is fired on flies.")] = None,
    close: Annotated[
        bool, typer.Option("--close", help="The aircraft is attacking the firer [15.7.4].")
    ] = False,
    side: AsSide = None,
    rules: Rules = None,
    switches: Switches = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """One shot on the resolution track."""
    aimed = _given(weapon=weapon, over=over, close=close)
    if position:
        _check(context, {"with": firer}, {"factor": factor, "ecm": ecm})
        args: tuple[object, ...] = (_view(context), firer, target)
        more = aimed
    else:
        placed = {"with": firer, "side": side, "rules": rules, "option": switches}
        _check(context, {"factor": factor}, {**aimed, **placed})
        args, more = (factor, target), _given(ecm=ecm, data=data)
    _answer(as_json, odds.fire, *args, drm=drm, ecm_drm=ecm_drm, **more)


@app.command()
@without_tracebacks
def missile(
    context: typer.Context,
    position: Position = None,
    name: Annotated[
        str | None, _text("NAME", "A row of the missile table, such as scud-b.", "--missile")
    ] = None,
    chance: Annotated[int | None, _number("Or else the chance in 100 of being on target.")] = None,
    hits: Annotated[int | None, _number("With --chance: the hits that it then scores.")] = None,
    target: Annotated[
        str | None,
        _text(
            "KIND|ID", "unit (default), ship, submarine, installation, interdiction; an id or hex."
        ),
    ] = None,
    warhead: Annotated[
        str | None, _text("KIND", "high-explosive (default), chemical, small, medium or massive.")
    ] = None,
    reconnoitred: Annotated[
        bool, typer.Option("--reconnoitred", help="The target has a reconnaissance marker.")
    ] = False,
    patriot: Annotated[bool, typer.Option("--patriot", help="Patriot guards its hex.")] = False,
    salvos: Annotated[int, _number("How many are fired.")] = 1,
    drm: Drm = 0,
    firer: Firer = None,
    side: AsSide = None,
    rules: Rules = None,
    switches: Switches = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """A salvo from the missile table [15.1.4]."""
    bare = _given(
        missile=name, chance=chance, hits=hits, reconnoitred=reconnoitred, patriot=patriot
    )
    if position:
        _check(context, {"with": firer, "target": target}, bare)
        more = {"view": _view(context), "firer": firer, "target": target}
    else:
        placed = {"with": firer, "side": side, "rules": rules, "option": switches}
        _check(context, {"missile": name if chance is None else chance}, placed)
        more = bare | _given(target=target, data=data)
    _answer(as_json, odds.missile, warhead=warhead, salvos=salvos, drm=drm, **more)


@app.command()
@without_tracebacks
def detection(
    context: typer.Context,
    position: Position = None,
    needed: Annotated[str | None, _text("N,N", "The roll needed in each attempt.")] = None,
    watcher: Annotated[
        str | None,
        _text("KIND", "Or else who tries, such as early-warning; --side is then its own."),
    ] = None,
    ranges: Annotated[str | None, _text("N,N", "The range of each of its attempts.")] = None,
    target: Annotated[
        str | None, _text("KIND", "aircraft (default), helicopters, stealth, surface or submarine.")
    ] = None,
    drm: Annotated[int | None, _number("Added to each roll.")] = None,
    units: Annotated[
        str | None, _text("ID,ID", "In a position: the aircraft or ships that move.", "--with")
    ] = None,
    route: Annotated[str | None, _text("HEX,HEX", "The hexes that they go through.")] = None,
    single: Annotated[bool, typer.Option("--single", help="As a single sortie [30.9].")] = False,
    at_once: Annotated[
        bool, typer.Option("--at-once", help="No watcher waits for a better range [24].")
    ] = False,
    side: AsSide = None,
    rules: Rules = None,
    switches: Switches = None,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Being detected, along a route or in several attempts [13.2, 24]."""
    rolls, far = _integers("--needed", needed), _integers("--ranges", ranges)
    bare = _given(needed=rolls, watcher=watcher, ranges=far, target=target, drm=drm)
    run = _given(route=_listed(route), single=single, at_once=at_once)
    if position:
        _check(context, {"with": units, "route": route}, bare)
        more = {"view": _view(context), "units": _listed(units), **run}
    else:
        needs = {"ranges": ranges, "side": side} if watcher else {"needed": needed}
        _check(context, needs, {"with": units, "option": switches, **run})
        more = bare | _given(side=side, rules=rules, data=data)
    _answer(as_json, odds.detection, **more)
