"""Pictures in notebooks. `render` registers them here, since the layers below can't import it."""

from functools import singledispatch


@singledispatch
def pictured(thing: object) -> str:
    """HTML that shows it."""
    raise NotImplementedError(f"nothing draws a {type(thing).__name__}")
