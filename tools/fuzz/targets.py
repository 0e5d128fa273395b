"""Each target damages one kind of input, in the current folder, and checks what comes of it."""

import json
import re
import warnings
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml
from typer.testing import CliRunner

import redstrike as rs
from redstrike.cli import app
from redstrike.engine.plain import fingerprint
from redstrike.engine.printable import UNPRINTABLE
from redstrike.loading.files import RECORDS, bundled
from redstrike.loading.shapes import keys_of
from redstrike.model.tables import Tables
from tools.fuzz import damage, orders, samples

DECISIONS = 150  # played from whatever is accepted
PLAY = "play {} --seed 1 --turns 1 --nato random --wp random"
COMMANDS = (
    f"{PLAY} --save out.json --report out.html",
    f"{PLAY} --json",
    "play {} --seed 1 --turns 1",
    "map {} --out out.svg",
    "new out.yaml --from {}",
    "validate {} --json",
)


def order(chance: Random, scenario: str) -> str:
    moment = chance.choice(samples.moments(scenario))
    game, line = moment.copy(), orders.line(moment, chance)
    try:
        game.apply(line)
    except rs.IllegalOrder:
        assert game.decision == moment.decision, f"{line!r} was refused, but moved the game on"
        assert game.digest() == moment.digest(), f"{line!r} was refused, but changed the game"
        return "refused"
    return _play(game, chance, 10)


def order_file(chance: Random, scenario: str) -> str:
    moment = chance.choice(samples.moments(scenario))
    lines = [orders.line(moment, chance) for _ in range(chance.randint(1, 3))]
    data = damage.encoded("\n".join(lines))
    Path("orders.txt").write_bytes(damage.text(data, chance) if chance.random() < 0.3 else data)
    _now_and_then(chance, f"{PLAY.format(scenario)} --orders orders.txt", share=0.02)
    try:
        rs.play_orders(moment.copy(), "orders.txt")
    except rs.DataError as refusal:
        return _located(refusal.problems)
    return "played"


def terminal(chance: Random, scenario: str) -> str:
    """Twenty lines typed by the two people at a game."""
    moment = chance.choice(samples.moments(scenario))
    moment.save("game.json")
    typed = "".join(f"{orders.line(moment, chance, orders.TYPED)}\n" for _ in range(20))
    _command("play game.json --nato human --wp human", typed.encode(errors="replace"))
    return "typed"


def scenario_file(chance: Random, scenario: str) -> str:
    """Or an order of battle, a map or a table that it names, which is also checked alone."""
    name = chance.choice((scenario, chance.choice((scenario, *samples.SCENARIOS[scenario]))))
    _damage_yaml(Path(name), _words(scenario), chance)
    _located(rs.validate(name) if name != scenario else ())
    return _refused_or_played(scenario, chance)


def position(chance: Random, scenario: str) -> str:
    written = samples.position(chance.choice(samples.settled(scenario)))
    Path("position.yaml").write_text(written, encoding="utf-8")
    _damage_yaml(Path("position.yaml"), _words(scenario), chance, within="position")
    return _refused_or_played("position.yaml", chance)


def table(chance: Random, scenario: str) -> str:
    name = chance.choice(("cards", "victory-points", *bundled("table")))
    Path("own.yaml").write_bytes(bundled("table")[name].read_bytes())
    _damage_yaml(Path("own.yaml"), _words(scenario), chance)
    Path("heir.yaml").write_text(f"extends: {scenario}\ntables: {{{name}: own.yaml}}\n")
    return _refused_or_played("heir.yaml", chance)


def oddities(chance: Random, scenario: str) -> str:
    """Many changes, each kept only if it is accepted, so that the rules meet them together."""
    known, start = _words(scenario), samples.position(chance.choice(samples.settled(scenario)))
    files = [scenario, scenario, *samples.SCENARIOS[scenario]]
    if chance.random() < 0.5:
        Path(scenario).write_text(start, encoding="utf-8")
        files = [scenario] * 5
    tables = {name: f"own-{name}.yaml" for name in chance.sample(list(bundled("table")), 3)}
    for name, file in tables.items():
        Path(file).write_bytes(bundled("table")[name].read_bytes())
    Path("heir.yaml").write_text(json.dumps({"extends": scenario, "tables": tables}))
    for path in map(Path, chance.choices([*files, *tables.values()], k=12)):
        before = path.read_bytes()
        _change_yaml(path, known, chance, within="position")
        try:
            rs.load_scenario("heir.yaml")
        except rs.DataError as refusal:
            _located(refusal.problems)
            path.write_bytes(before)
    return _refused_or_played("heir.yaml", chance)


def charts(chance: Random, scenario: str) -> str:
    """The owner's own, for `--data`."""
    names = [*bundled("table")]
    if scenario.removesuffix(".yaml") in samples.BUNDLED:
        names = chance.choice((names, [*bundled("oob")], [*bundled("oob"), *bundled("map")]))
        names = [*bundled("strategic-map")] if chance.random() < 0.05 else names
    name, format = chance.choice(names), chance.choice(("csv", "csv", "csv", "yaml"))
    Path("charts").mkdir()
    path, written = Path("charts", f"{name}.{format}"), samples.chart(name, format)
    path.write_text(written, encoding="utf-8")
    if format == "yaml":
        _damage_yaml(path, _words(scenario), chance)
    elif chance.random() < 0.3:
        path.write_bytes(damage.text(path.read_bytes(), chance))
    else:
        path.write_bytes(damage.encoded(damage.cells(written, chance)))
    _now_and_then(chance, f"tables {name} --data charts --export out --format {format}")
    return _refused_or_played(scenario, chance, data="charts")


def save(chance: Random, scenario: str) -> str:
    """A save that still opens holds the very same game, unless its checksum was made anew."""
    game, path = chance.choice(samples.moments(scenario)), Path("game.json")
    game.save(path)
    resealed = chance.random() < 0.3
    path.write_bytes(_damaged_json(path.read_bytes(), chance, resealed=resealed))
    try:
        opened, _ = _opened(path)
    except rs.DataError as refusal:
        _now_and_then(chance, chance.choice((PLAY, "export {} --out out.yaml")).format(path))
        return _located(refusal.problems, whole=path)
    assert resealed or samples.standing(opened) == samples.standing(game), "another game opened"
    return "opened"


def autosave(chance: Random, scenario: str) -> str:
    """It opens as the game once stood, and warns unless only its end is missing."""
    (data, stood), path = samples.autosave(scenario), Path("game.json")
    first, lines = data.split(b"\n", 1)
    spoilt = first + b"\n" + _damaged_json(lines, chance)
    path.write_bytes(damage.text(data, chance) if chance.random() < 0.1 else spoilt)
    _now_and_then(chance, PLAY.format(path))
    try:
        opened, warned = _opened(path)
    except rs.DataError as refusal:
        return _located(refusal.problems, whole=path)
    whole = len(set(path.read_bytes().split(b"\n")) & set(lines.split(b"\n")))
    now = samples.standing(opened)
    assert now in stood, "a game opened that never was"
    assert warned or now in stood[max(0, whole - 2) :], "orders were lost without a word"
    return "warned" if warned else "opened"


def study(chance: Random, _: str) -> str:
    """Each game that opens is one that was played, unless its checksum was made anew."""
    path, resealed = Path("study.jsonl"), chance.random() < 0.3
    path.write_bytes(_damaged_json(samples.STUDY.read_bytes(), chance, resealed=resealed))
    try:
        games = rs.Study.load(".").games
    except rs.DataError as refusal:
        return _located(refusal.problems, whole=path)
    played = rs.Study.load(samples.STUDY.parent).games
    assert resealed or all(game in played for game in games), "a game opened that never was"
    return "opened"


TARGETS: dict[str, Callable[[Random, str], str]] = {
    "order": order,
    "order-file": order_file,
    "terminal": terminal,
    "scenario": scenario_file,
    "position": position,
    "table": table,
    "oddities": oddities,
    "charts": charts,
    "save": save,
    "autosave": autosave,
    "study": study,
}


@cache
def _words(scenario: str) -> list[str]:
    """The ids and hexes that a scenario knows. Call it before any file is damaged."""
    known = orders.names(start := samples.moments(scenario)[0])
    named = [*start.scenario.special_rules, *start.scenario.types, *start.scenario.aircraft]
    return [*known["TARGET"], *known["UNIT"], *named[:20], *start.scenario.board.places()]


def _damage_yaml(path: Path, known: list[str], chance: Random, within: str = "") -> None:
    if chance.random() < 0.15:
        path.write_bytes(damage.text(path.read_bytes(), chance))
    else:
        _change_yaml(path, known, chance, within, times=chance.choice((1, 1, 2, 3)))


def _change_yaml(path: Path, known: list[str], chance: Random, within: str, times: int = 1) -> None:
    """Mostly in the part under the key `within`, if there is one."""
    root = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    part, wanted = root, RECORDS.get(str(root.get("redstrike")), rs.Scenario)
    if "table" in root:
        wanted = keys_of(Tables).get(str(root["table"]))
    elif isinstance(root.get(within), dict) and chance.random() < 0.8:
        part, wanted = root[within], keys_of(wanted)[within]
    known = known + re.findall(r"[\w:-]+", str(part))[:100]
    for _ in range(times):
        damage.tree(part, wanted, known, chance)
    # JSON is YAML too, and can spell characters that YAML's writer refuses.
    path.write_bytes(damage.encoded(json.dumps(root, indent=1, ensure_ascii=False)))


def _damaged_json(data: bytes, chance: Random, *, resealed: bool = False) -> bytes:
    """One of its lines. To be `resealed` is to look as if another version had written it."""
    if not resealed and chance.random() < 0.5:
        return damage.text(data, chance)
    lines = data.splitlines()
    value: Any = json.loads(lines[at := chance.randrange(len(lines))])
    part = chance.choice([value, *(v for v in value.values() if isinstance(v, dict | list))])
    damage.tree(part, None, list(value), chance)
    if resealed:
        unsigned = ("save", "format", "checksum") if "save" in value else ("checksum",)
        checksum = fingerprint({key: value[key] for key in value if key not in unsigned})
        value["checksum"] = checksum if "save" in value else checksum[:16]
    lines[at] = json.dumps(value, separators=(",", ":")).encode()
    return b"\n".join(lines)


def _refused_or_played(scenario: str, chance: Random, data: str | None = None) -> str:
    command = chance.choice(COMMANDS).format(scenario) + (f" --data {data}" if data else "")
    problems = rs.validate(scenario, data=data)
    _located(problems)
    if any(problem.severity == "error" for problem in problems):
        _now_and_then(chance, command, share=0.05)
        return "refused"
    _now_and_then(chance, command, share=0.3)
    return _play(rs.Game(scenario, 1, data=data), chance, DECISIONS)


def _play(game: rs.Game, chance: Random, decisions: int) -> str:
    for _ in range(decisions):
        if not game.over:
            game.apply(samples.any_option(game, chance))
    return "played"


def _opened(path: Path) -> tuple[rs.Game, bool]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return rs.Game.load(path), bool(caught)


def _located(problems: Any, whole: Path | None = None) -> str:
    """A file with a checksum may be refused as a `whole`, with no line."""
    for problem in problems:
        assert problem.line or problem.file == str(whole), f"no line: {problem}"
    return "refused"


def _now_and_then(chance: Random, command: str, share: float = 0.1) -> None:
    """The command line is slower than the library."""
    if chance.random() < share:
        _command(command)


def _command(command: str, typed: bytes = b"") -> None:
    """It may refuse, but never with a traceback, and it passes on no control character."""
    result = CliRunner().invoke(app, command, input=typed, catch_exceptions=False)
    assert result.exit_code in (0, 1), f"{command}: {result.output}"
    assert not UNPRINTABLE.search(result.output), f"{command} printed a control character"
