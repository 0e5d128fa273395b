"""Filling in the templates. All text is escaped."""

from functools import cache
from typing import TYPE_CHECKING, Any

from redstrike.engine.printable import printable

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def _environment() -> "Environment":
    import jinja2  # only here, since most programs draw nothing

    return jinja2.Environment(
        loader=jinja2.PackageLoader("redstrike.render"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )


def fill(template: str, **values: Any) -> str:
    return printable(_environment().get_template(template).render(values))
