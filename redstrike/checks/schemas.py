"""JSON Schemas for the data files, made from the same annotations that the loader reads."""

import inspect
import re
import types
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from redstrike.board.chart import Chart
from redstrike.board.strategic import StrategicChart
from redstrike.checks.key_notes import NOTES
from redstrike.checks.spellings import Schema, Spelling, any_spelling, one_of, spelling, whole
from redstrike.engine.documents import REMOVE
from redstrike.engine.records import fields_of
from redstrike.loading.files import FORMAT, NOUNS, RECORDS, ROWS, Kind, bundled
from redstrike.loading.hexsides import HEXSIDES
from redstrike.model.scenario import Scenario
from redstrike.model.tables import Tables

KINDS: tuple[Kind, ...] = get_args(Kind)
_DRAFT = "http://json-schema.org/draft-07/schema#"  # the one that every editor knows
_DEFINITIONS = "#/definitions"
_MERGE = "<<"
_MERGED = {"description": "Takes in the keys of an anchor.", "doNotSuggest": True}


def schema(kind: Kind, *, partial: bool = False) -> Schema:
    """A `partial` file is laid over another, so it needs no key and may remove some."""
    writer = _Writer(own=partial and kind != "scenario")
    header = {
        "redstrike": one_of([kind]).schema() | {"description": "The kind of file."},
        "format": {"enum": [FORMAT, str(FORMAT)], "description": "The version of the format."},
    }
    if kind == "scenario":
        body = writer.scenario(header, partial)
    else:
        header["whole"] = writer.value(bool, partial) | {"description": NOTES["whole"]}
        if kind == "table":
            body = writer.table(header, partial)
        else:
            if partial and (sides := HEXSIDES.get(RECORDS[kind])):
                header["hexsides"] = writer.value(sides, True) | {"description": NOTES["hexsides"]}
            body = writer.record("#", RECORDS[kind], partial, header)
    title = f"Red Strike {NOUNS[kind]}"
    return {"$schema": _DRAFT, "title": title, **body, "definitions": writer.definitions}


class _Writer:
    """Gathers the definitions that one schema refers to."""

    def __init__(self, *, own: bool) -> None:
        """The files of an owner's charts are its `own`, and may mark a row as new."""
        self._own = own
        nothing = {"type": ["null", "string"], "pattern": whole(f"{any_spelling(REMOVE)}|")}
        self.definitions: dict[str, Schema] = {"Nothing": nothing}
        self._names: dict[tuple[type, bool], str] = {}

    def scenario(self, header: Mapping[str, Schema], partial: bool) -> Schema:
        """One that extends another is partial. In any, so are the rows and tables."""
        tables = {
            field.name: _noted(_either(_file(), self.value(field.type, True)), field.type)
            for field in fields_of(Tables).values()
        }
        self.definitions["Tables"] = _group(f"{_DEFINITIONS}/Tables", tables, ())
        changes = self._scenario("#", header, True)
        if partial:
            return changes
        return changes | {"if": _lacks("extends"), "then": self._scenario("#/then", header, False)}

    def _scenario(self, at: str, header: Mapping[str, Schema], partial: bool) -> Schema:
        fields = fields_of(Scenario)
        special = {
            "extends": _file("scenario"),
            "oob": _either({"type": "array", "items": _file("oob")}, _file("oob")),
            "map": _either(_file("map"), self.value(Chart, partial)),
            "strategic_map": _either(_file("strategic-map"), self.value(StrategicChart, partial)),
            "tables": _either(_reference("Tables")),
            **{fields[key].name: self.value(fields[key].type, True) for key in ROWS},
        }
        noted = {key: each | {"description": NOTES[key]} for key, each in special.items()}
        return self.record(at, Scenario, partial, {**header, **noted}, optional=["tables"])

    def table(self, header: Mapping[str, Schema], partial: bool) -> Schema:
        """Without `table`, the file's name says which it is, so it may be any."""
        names = one_of(fields_of(Tables)).schema() | {"description": "Which table this is."}
        keys, tables = {**header, "table": names}, {}
        shared = {key: {"$ref": f"#/properties/{key}"} for key in keys}
        for name, field in fields_of(Tables).items():
            at = f"{_DEFINITIONS}/{name}-file"
            self.definitions[f"{name}-file"] = self.record(at, _bare(field.type), partial, shared)
            tables[name] = _reference(f"{name}-file")
        cases = [
            {"if": {"properties": {"table": one_of([name]).schema()}}, "then": table}
            for name, table in tables.items()
        ]
        return {
            "type": "object",
            "properties": keys,
            "if": {"required": ["table"]},
            "then": {"allOf": cases},
            "else": _either(*tables.values()),
        }

    def record(
        self,
        at: str,
        record_type: type,
        partial: bool,
        special: Mapping[str, Schema] = {},
        optional: Iterable[str] = (),
    ) -> Schema:
        keys, needed = dict(special), []
        if partial and self._own and not special:
            keys["new"] = self.value(bool, True) | {"description": NOTES["new"]}
        for field in fields_of(record_type).values():
            if field.name not in keys:
                keys[field.name] = self.value(field.type, partial) | _about(record_type, field)
            if field.default is attrs.NOTHING and not partial and field.name not in optional:
                needed.append(field.name)
        return _noted(_group(at, keys, needed), record_type)

    def value(self, wanted: Any, partial: bool) -> Schema:
        wanted = _bare(wanted)
        origin, args = get_origin(wanted), get_args(wanted)
        if origin is tuple:
            return self._list(args[0], partial)
        if origin is dict:
            return self._listing(_spelling(args[0]), self.value(args[1], partial), partial)
        if attrs.has(wanted):
            return self._named(wanted, partial)
        return _spelling(wanted).schema()

    def _named(self, record_type: type, partial: bool) -> Schema:
        if (record_type, partial) not in self._names:
            name = f"{record_type.__name__}{'Change' * partial}"
            while name in self.definitions:
                name += "_"
            self._names[record_type, partial], self.definitions[name] = name, {}  # it may recur
            short = getattr(record_type, "shorthand", None)
            at = f"{_DEFINITIONS}/{name}{'/anyOf/0' if short else ''}"
            schema = self.record(at, record_type, partial)
            if short:
                field = attrs.fields_dict(record_type)[short]
                schema = _noted(_either(schema, self.value(field.type, partial)), record_type)
            self.definitions[name] = schema
        return _either(_reference(self._names[record_type, partial]))

    def _list(self, item: Any, partial: bool) -> Schema:
        """A list replaces the old one, so its items are whole. A lone item may be merged."""
        items = _either(self.value(item, False), {"type": "null"})
        forms = [{"type": "array", "items": items}, self.value(item, partial)]
        if not attrs.has(item) and get_origin(item) not in (tuple, dict):
            forms.append(_spelling(item).list_schema())
        return _either(*forms)

    def _listing(self, key: Spelling, value: Schema, partial: bool) -> Schema:
        if partial:
            value = _either(value, _reference("Nothing"))
        return {
            "type": "object",
            "properties": {**dict.fromkeys(key.words, value), _MERGE: _MERGED},
            "propertyNames": key.key_schema(),
            "additionalProperties": value,
        }


def _group(at: str, keys: Mapping[str, Schema], needed: Iterable[str]) -> Schema:
    """Editors offer each key in its usual spelling, and accept the others. `at` points here."""
    needed = list(needed)
    properties = {key: each if key in needed else _or_nothing(each) for key, each in keys.items()}
    group: Schema = {
        "type": "object",
        "properties": {**properties, _MERGE: _MERGED},
        "patternProperties": {
            f"^(?!{key}$){any_spelling(key)}$": {"$ref": f"{at}/properties/{key}"}
            for key in properties
        },
        "additionalProperties": False,
    }
    if needed:
        group["allOf"] = [{"if": _lacks(key), "then": {"required": [key]}} for key in needed]
    return group


def _or_nothing(schema: Schema) -> Schema:
    notes = {key: schema[key] for key in ("description", "default") if key in schema}
    rest = {key: each for key, each in schema.items() if key not in notes}
    return _either(rest, _reference("Nothing")) | notes


def _lacks(key: str) -> Schema:
    """In any spelling, and with no merge that could bring it."""
    return {"propertyNames": {"pattern": f"^(?!(?:{any_spelling(key)}|{_MERGE})$)"}}


def _either(*forms: Schema) -> Schema:
    flat = [each for form in forms for each in (form["anyOf"] if [*form] == ["anyOf"] else [form])]
    return {"anyOf": flat}


def _reference(name: str) -> Schema:
    return {"$ref": f"{_DEFINITIONS}/{name}"}


def _file(kind: Kind | None = None) -> Schema:
    """A path, or a bundled name."""
    path = {"type": ["string", "number"]}
    return _either({"enum": list(bundled(kind))}, path) if kind else path


def _bare(wanted: Any) -> Any:
    """A union is only ever `X | None`."""
    return get_args(wanted)[0] if get_origin(wanted) in (Union, types.UnionType) else wanted


def _spelling(wanted: Any) -> Spelling:
    if get_origin(wanted) is Literal:
        return one_of(get_args(wanted))
    return spelling(*get_args(wanted)[:2]) if get_origin(wanted) is Annotated else spelling(wanted)


def _told(wanted: Any) -> str:
    wanted = _bare(wanted)
    origin, args = get_origin(wanted), get_args(wanted)
    if origin is tuple:
        return f"A list. Each item: {_told(args[0])}"
    if origin is dict:
        return f"Each key: {_told(args[0])} Each value: {_told(args[1])}"
    if not attrs.has(wanted):
        return _spelling(wanted).told
    keys = f"Keys: {', '.join(field.name for field in fields_of(wanted).values())}."
    return re.sub(r"\s+", " ", inspect.cleandoc(wanted.__doc__ or keys))


def _noted(schema: Schema, wanted: Any) -> Schema:
    return schema | {"description": _told(wanted)}


def _about(record_type: type, field: "attrs.Attribute[Any]") -> Schema:
    """A key with no note of its own is described by its type."""
    note = NOTES.get(f"{record_type.__name__}.{field.name}") or NOTES.get(field.name)
    about: Schema = {"description": " ".join(filter(None, (note, _told(field.type))))}
    if isinstance(field.default, str | int | float) and field.default != "":
        about["default"] = field.default
    return about
