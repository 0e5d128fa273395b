"""One function for a question's two forms: from bare numbers, and from a view."""

import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, Protocol, TypeVar, overload

from redstrike.views.view import View

Numbers = ParamSpec("Numbers")
Position = ParamSpec("Position")
Answer = TypeVar("Answer", covariant=True)


class BothForms(Protocol[Numbers, Position, Answer]):
    @overload
    def __call__(self, *args: Numbers.args, **keywords: Numbers.kwargs) -> Answer: ...
    @overload
    def __call__(self, *args: Position.args, **keywords: Position.kwargs) -> Answer: ...


def in_both_forms(
    name: str, of_numbers: Callable[Numbers, Answer], in_view: Callable[Position, Answer]
) -> BothForms[Numbers, Position, Answer]:
    """A view, as the first argument, chooses the second form."""

    def usage(form: Callable[..., Answer]) -> str:
        bare = [
            each.replace(annotation=each.empty)
            for each in inspect.signature(form).parameters.values()
        ]
        return f"{name}{inspect.Signature(bare)}"

    def ask(*args: Any, **keywords: Any) -> Answer:
        first = args[0] if args else keywords.get("view")
        if hasattr(first, "view"):
            raise TypeError(f"{name} takes a view, not a game: give it game.view(side)")
        form: Callable[..., Answer] = in_view if isinstance(first, View) else of_numbers
        try:
            inspect.signature(form).bind(*args, **keywords)
        except TypeError as error:
            raise TypeError(f"{usage(form)}: {error}") from None
        return form(*args, **keywords)

    ask.__name__ = ask.__qualname__ = name
    ask.__doc__ = "\n\n".join(f"{usage(f)}\n{inspect.getdoc(f)}" for f in (of_numbers, in_view))
    return ask
