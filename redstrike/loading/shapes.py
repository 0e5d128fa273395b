"""What the model's types say of a file's shape, for code that walks any table."""

import types
from functools import cache
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import attrs

from redstrike.engine.documents import Entries, Items, Node
from redstrike.engine.records import fields_of

NEW = "new"  # marks a row of the owner's that we lack
_ONE = {
    "rows": "row",
    "columns": "column",
    "levels": "level",
    "settlements": "settlement",
    "rivers": "river",
    "ranks": "rank",
    "awards": "award",
    "decks": "card",
    "types": "type",
    "units": "unit",
    "air-units": "air unit",
    "ship-classes": "ship class",
    "naval-units": "naval unit",
    "hexes": "hex",
    "hexsides": "hexside",
    "ports": "port",
    "airfields": "airfield",
}


class Row(Entries):
    """A row of a sheet. It is there even if all its cells are empty, as the sea's costs are."""


def one_of(key: str) -> str:
    """What one entry under a key is called."""
    return _ONE.get(key, key.replace("-", " "))


def _unwrapped(wanted: Any) -> Any:
    return get_args(wanted)[0] if get_origin(wanted) in (Union, types.UnionType) else wanted


@cache
def bare(wanted: Any) -> Any:
    """Without `| None` or a check."""
    wanted = _unwrapped(wanted)
    return bare(get_args(wanted)[0]) if get_origin(wanted) is Annotated else wanted


@cache
def parser_of(wanted: Any) -> Any:
    wanted = _unwrapped(wanted)
    return get_args(wanted)[1] if get_origin(wanted) is Annotated else None


@cache
def keys_of(wanted: Any) -> dict[str, Any]:
    """A record's keys with their types, and nothing for any other type."""
    record = bare(wanted)
    fields = fields_of(record) if isinstance(record, type) and attrs.has(record) else {}
    return {key: field.type for key, field in fields.items()}


@cache
def listing_of(wanted: Any) -> tuple[Any, ...]:
    """The types of a dict's keys and values."""
    return get_args(bare(wanted)) if get_origin(bare(wanted)) is dict else ()


@cache
def item_of(wanted: Any) -> Any:
    return get_args(bare(wanted))[0] if get_origin(bare(wanted)) is tuple else None


@cache
def words_of(wanted: Any) -> tuple[str, ...]:
    return get_args(bare(wanted)) if get_origin(bare(wanted)) is Literal else ()


def is_blank(node: Node) -> bool:
    """Whether it is an empty cell, or made of nothing else."""
    if isinstance(node, Entries | Items):
        parts = node.values() if isinstance(node, Entries) else node
        return bool(node) and not isinstance(node, Row) and all(map(is_blank, parts))
    return node == ""


def without_blanks(node: Node) -> Node:
    if isinstance(node, Entries):
        entries = Entries(node.spot)
        entries.update({k: without_blanks(item) for k, item in node.items() if not is_blank(item)})
        return entries
    if isinstance(node, Items):
        items = Items(node.spot)
        items.extend(without_blanks(item) for item in node if not is_blank(item))
        return items
    return node
