"""A scenario as a file that stands alone."""

import re
from functools import cache
from typing import Any

import attrs
import yaml

from redstrike.engine.documents import NULLS, REMOVE, Text
from redstrike.engine.problems import Problems
from redstrike.engine.records import is_default, read_record
from redstrike.loading.assembly import bundled_map, bundled_strategic_map, bundled_tables
from redstrike.loading.files import FORMAT, bundled, read_document
from redstrike.loading.mobilisation import unscheduled
from redstrike.model.scenario import OrderOfBattle, Scenario
from redstrike.model.tables import Tables

_NOTES = {
    "sides": "Supply points at the start, and each turn's income and capacities.",
    "setup": "A hex alone starts a unit on the map. With a turn, it is a reinforcement.",
    "air_setup": "Each air unit's base: an airfield, a carrier, or a helicopter's ground unit.",
    "naval_setup": "A hex of either map, or a holding box, starts a naval unit at sea.",
    "mines": "The level of mines in each sea zone at the start.",
    "position": "Where the game stands. The set-ups above have each unit's place and hits.",
    "types": "Ratings that units share.",
    "units": "The order of battle. Only the units of the set-up take part.",
    "tables": "Where the tables differ from the bundled ones.",
}
_SETUPS = {"setup": "hex", "air_setup": "base", "naval_setup": "hex"}
_ROWS = ("types", "units", "aircraft", "air_units", "ship_classes", "naval_units")


class _Row(dict[str, Any]):
    """Written on one line."""


class _Dumper(yaml.SafeDumper):
    """Our reader takes every scalar but a null as text, so hex ids need no quotes."""

    yaml_implicit_resolvers: Any = {}  # noqa: RUF012

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _as_text(dumper: _Dumper, value: float | bool) -> yaml.ScalarNode:
    return dumper.represent_str(str(value).lower().removesuffix(".0"))


def _as_row(dumper: _Dumper, row: _Row) -> yaml.MappingNode:
    return dumper.represent_mapping("tag:yaml.org,2002:map", row, flow_style=True)


for _type in (bool, int, float):
    _Dumper.add_representer(_type, _as_text)
_Dumper.add_representer(_Row, _as_row)
_Dumper.add_representer(Text, lambda dumper, text: dumper.represent_str(str(text)))
_NULL = re.compile(f"({'|'.join(NULLS)})$")
_Dumper.add_implicit_resolver("tag:yaml.org,2002:null", _NULL, None)


def scenario_yaml(scenario: Scenario, *, short: bool = False) -> str:
    """A bundled map is named, and only changed tables appear.

    Units are written out in full, or with `short` only where they differ from the bundled ones.
    """
    document: dict[str, Any] = {"redstrike": "scenario", "format": FORMAT, "name": scenario.name}
    document["provenance"] = _plain(scenario.provenance)  # or else it would be the new file's
    if short:
        document["oob"] = ()  # here, above the set-ups
    document |= _plain(unscheduled(scenario))
    if short:
        _name_orders_of_battle(document, scenario)
    sections = (
        _with_fates(_section(key, value), scenario) if key in _SETUPS else _section(key, value)
        for key, value in _shortened(document, scenario).items()
    )
    return "\n".join(sections) + "\n"


def _with_fates(setup: str, scenario: Scenario) -> str:
    """A lost unit keeps its row, which would mislead without a remark."""
    fates = scenario.position.fates() if scenario.position else {}
    remarks = {f"  {id}": f"  # {fate}" for fate, ids in fates.items() for id in ids}
    return "\n".join(line + remarks.get(line.partition(":")[0], "") for line in setup.split("\n"))


def _plain(record: Any) -> dict[str, Any]:
    """Without defaults, and in the order of the fields, which `to_plain` does not keep."""
    return attrs.asdict(record, filter=lambda field, value: not is_default(field, value))


def _shortened(document: dict[str, Any], scenario: Scenario) -> dict[str, Any]:
    for key in document.keys() & _SETUPS:
        document[key] = {
            id: row[_SETUPS[key]] if list(row) == [_SETUPS[key]] else _Row(row)
            for id, row in document[key].items()
        }
    for key in document.keys() & _ROWS:
        document[key] = {
            id: row if row == REMOVE else _Row(row) for id, row in document[key].items()
        }
    if position := document.get("position"):
        moment = {"turn": position.get("turn", 1), "phase": position.get("phase", "initiative")}
        document["position"] = moment | position
    name = scenario.map.name
    if name in bundled("map") and bundled_map(name) == scenario.map:
        document["map"] = name
    ocean = scenario.strategic_map
    if (
        ocean
        and ocean.name in bundled("strategic-map")
        and bundled_strategic_map(ocean.name) == ocean
    ):
        document["strategic_map"] = ocean.name
    if changed := _differences(_standard_tables(), document.pop("tables")):
        document["tables"] = changed
    # Single values go above the listings, where they can be found.
    return dict(sorted(document.items(), key=lambda entry: isinstance(entry[1], dict | tuple)))


def _name_orders_of_battle(document: dict[str, Any], scenario: Scenario) -> None:
    """Put the names of the bundled ones in place of the rows that they hold."""
    names = [
        name
        for name, provenance in scenario.oob_provenance.items()
        if name in bundled("oob") and _bundled_forces(name).provenance == provenance
    ]
    others = {name: each for name, each in scenario.oob_provenance.items() if name not in names}
    changes: dict[str, Any] = {
        "oob": tuple(names),
        "oob_provenance": {name: _plain(each) for name, each in others.items()},
    }
    for key in _ROWS:
        old = {id: row for name in names for id, row in getattr(_bundled_forces(name), key).items()}
        new = getattr(scenario, key)
        changes[key] = {
            id: _changed_row(old[id], row) if id in old else document[key][id]
            for id, row in new.items()
            if old.get(id) != row
        } | {id: REMOVE for id in old if id not in new}
    for key, rows in changes.items():
        if rows:
            document[key] = rows
        else:
            document.pop(key, None)


def _changed_row(old: Any, new: Any) -> dict[str, Any]:
    return _differences(_plain(old), {"provenance": REMOVE} | _plain(new))


@cache
def _bundled_forces(name: str) -> OrderOfBattle:
    problems = Problems(name)
    document = read_document(bundled("oob")[name], problems)
    if not document or not (forces := read_record(document.entries, OrderOfBattle, problems)):
        raise problems.error()
    return forces


@cache
def _standard_tables() -> dict[str, Any]:
    problems = Problems("tables")
    return _plain(read_record(bundled_tables(problems), Tables, problems))


def _differences(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    """A provenance is always given, since a change would otherwise make it the user's."""
    changed = {}
    for key, value in new.items():
        if key == "provenance" or key not in old:
            changed[key] = value
        elif old[key] != value:
            changed[key] = _differences(old[key], value) if isinstance(value, dict) else value
    return changed | {key: REMOVE for key in old if key not in new}


def _section(key: str, value: object) -> str:
    """Listings get a blank line before them."""
    listing = isinstance(value, dict | tuple)
    text = yaml.dump(
        {key: value},
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None if listing and key not in (*_SETUPS, "provenance") else False,
        width=1000 if key in (*_ROWS, *_SETUPS) else 90,
    ).rstrip("\n")
    note = f"# {_NOTES[key]}\n" if key in _NOTES else ""
    return f"\n{note}{text}" if listing else text
