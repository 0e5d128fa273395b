"""`attrs.frozen`, for the hundreds of records and events that every import must define.

attrs compiles four methods for each class, and that is most of what a class costs. Here it compiles
only `__init__`. Equality, the hash and the repr behave as attrs' own do.
"""

from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any

import attrs

__all__ = ["frozen"]


def _repr(record: Any) -> str:
    shown = (field.name for field in attrs.fields(type(record)) if field.repr)
    values = ", ".join(f"{name}={getattr(record, name)!r}" for name in shown)
    return f"{type(record).__qualname__.rsplit('>.', 1)[-1]}({values})"


def _finished(cls: Any) -> Any:
    values = attrgetter("__class__", *(field.name for field in attrs.fields(cls) if field.eq))

    def equal(one: object, other: object) -> Any:
        return values(one) == values(other) if one.__class__ is other.__class__ else NotImplemented

    cls.__eq__, cls.__hash__ = equal, lambda record: hash(values(record))
    if "__repr__" not in vars(cls):
        cls.__repr__ = _repr
    return cls


if TYPE_CHECKING:  # a type checker knows attrs' decorator by its name
    from attrs import frozen
else:

    def frozen(cls=None, /, *, kw_only=False):
        def build(cls):
            # With slots, a cached property needs a `__getattr__`, which slows every attribute.
            slots = not any(isinstance(each, cached_property) for each in vars(cls).values())
            options = {"kw_only": kw_only, "slots": slots, "getstate_setstate": True}
            return _finished(attrs.frozen(cls, eq=False, repr=False, **options))

        return build(cls) if cls else build
