"""A house rule: a named function, the moment at which it runs, and its parameters."""

import inspect
import json
import re
from collections.abc import Callable
from typing import Any

from attrs import frozen

from redstrike.engine.decisions import suggest
from redstrike.model.phases import PHASES

WITH_A_BATTLE = ("odds", "after-battle")
HOOKS = ("turn-start", *PHASES, "after-order", *WITH_A_BATTLE, "turn-end")


@frozen(init=False, repr=False)
class HouseRule:
    """`function(umpire, **parameters)` runs at the hook `when`. See docs/umpire.md."""

    name: str
    when: str
    function: Callable[..., Any]
    _parameters: str  # JSON, so that no call can change them for the next

    def __init__(
        self, name: str, when: str, function: Callable[..., Any], /, **parameters: Any
    ) -> None:
        if not isinstance(name, str) or not re.fullmatch(r"\w[\w' -]{0,59}", name):
            raise ValueError(f"{name!r} can't name a house rule: use up to 60 letters and digits")
        if when not in HOOKS:
            hint = suggest(str(when), HOOKS) or f". They are {', '.join(HOOKS)}"
            raise ValueError(f"house rule {name}: there is no hook {when!r}{hint}")
        given = ("umpire", "battle") if when in WITH_A_BATTLE else ("umpire",)
        try:
            inspect.signature(function).bind(*given, **parameters)
        except TypeError as error:
            call = ", ".join([*given, *(f"{key}=..." for key in parameters)])
            raise TypeError(f"house rule {name} is called as f({call}): {error}") from None
        if when == "odds" and inspect.isgeneratorfunction(function):
            raise TypeError(f"house rule {name}: a rule for the odds can't roll or ask")
        written = as_json(parameters, f"the parameters of house rule {name}")
        self.__attrs_init__(name, when, function, written)

    @property
    def parameters(self) -> dict[str, Any]:
        parameters: dict[str, Any] = json.loads(self._parameters)
        return parameters

    def to_dict(self) -> dict[str, Any]:
        """All but its code, as a save holds it."""
        return {"name": self.name, "when": self.when, "parameters": self.parameters}

    def __repr__(self) -> str:
        return f"<HouseRule {self.name}, at {self.when}>"


def as_json(value: object, what: str) -> str:
    """Only for a value that will be read back as it is."""
    try:
        text = json.dumps(value, allow_nan=False)
        if json.loads(text) == value:
            return text
        fault = "it has a tuple, or a key that is not text"
    except (TypeError, ValueError) as error:
        fault = str(error)
    raise TypeError(f"{what} may hold only text, numbers, True, False, None, lists, dicts: {fault}")
