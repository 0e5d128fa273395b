"""Whether conditions and effects have what their kind needs, and name things that exist."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from redstrike.engine.problems import Problems
from redstrike.model.aircraft import AirDeployment
from redstrike.model.conditions import AutomaticVictory, Award, Condition, Effect
from redstrike.model.scenario import Deployment


class PlaceChecks(NamedTuple):
    """What a place may be depends on what is counted there."""

    land: Callable[[str], None]
    waters: Callable[[str], None]
    zone: Callable[[str], None]

    def of(self, count: str) -> Callable[[str], None]:
        if count == "mines-laid":
            return self.zone
        return self.waters if count in ("ships", "ship-hits") else self.land


CheckPlace = PlaceChecks | None

_IN_HEXES = ("side", "where", "supplied")
# For each count, the keys that it needs and those that it may have.
_KEYS = {
    "turn": ((), ()),
    "hexes": (("side",), _IN_HEXES),
    "linked-hexes": (("side", "to"), _IN_HEXES),
    "captured": (("side", "target"), _IN_HEXES),
    "units": (("side",), _IN_HEXES),
    "regiments": (("side",), _IN_HEXES),
    "eliminated": (("side",), ()),
    "air-losses": (("side",), ()),
    "damage": (("side",), ("target", "where")),
    "destroyed": (("side",), ("target", "where")),
    "ships": (("side",), ("ship", "where")),
    "ship-hits": (("side",), ("ship", "where")),
    "ships-sunk": (("side",), ("ship",)),
    "convoys-arrived": (("side",), ()),
    "troop-convoys-sunk": (("side",), ()),
    "mines-laid": (("side",), ("where", "outside")),
    "supply-points": (("side",), ()),
    "world-opinion": (("side",), ()),
    "conditions": (("of",), ()),
}
_EFFECT_KEYS = {"release": ("units",), "forbid-attacks": ("side",)}  # the rest: side and amount


def check_conditions(
    conditions: Iterable[Condition], check_place: CheckPlace, problems: Problems
) -> None:
    for condition in conditions:
        needed, allowed = _KEYS[condition.count]
        for key in ("side", "where", "outside", "to", "target", "ship", "supplied", "of"):
            given = bool(getattr(condition, key))
            if key in needed and not given and problems.is_sound(condition):
                problems.add(condition, f"a count of {condition.count} needs '{key}'")
            elif given and key not in (*needed, *allowed):
                problems.add(condition, f"a count of {condition.count} takes no '{key}'")
        least, most = condition.at_least, condition.at_most
        if least is not None and most is not None and least > most:
            problems.add(condition, "can never hold: at_least is more than at_most")
        if check_place:
            for place in condition.where + condition.outside + condition.to:
                check_place.of(condition.count)(place)
        check_conditions(condition.of, check_place, problems)


def check_victory(
    awards: Iterable[Award],
    automatic: Iterable[AutomaticVictory],
    check_place: CheckPlace,
    problems: Problems,
) -> None:
    for award in awards:
        check_conditions(filter(None, (*award.when, award.each)), check_place, problems)
    for win in automatic:
        check_conditions(win.when, check_place, problems)


def check_effect(
    effect: Effect, setup: Mapping[str, Deployment | AirDeployment], problems: Problems
) -> None:
    for id in effect.units:
        known = problems.known(id, setup, "unit", "setup")
        if known and setup[id].arrival != "special" and problems.is_sound(setup[id]):
            problems.add(id, f"{id} can't be released: its arrival is not 'special'")
    needed = _EFFECT_KEYS.get(effect.do, ("side", "amount"))
    for key in ("side", "amount", "units"):
        given = getattr(effect, key) not in (None, ())
        if key in needed and not given and problems.is_sound(effect):
            problems.add(effect, f"{effect.do} needs '{key}'")
        elif given and key not in needed:
            problems.add(effect, f"{effect.do} takes no '{key}'")
    if effect.amount is None or "amount" not in needed:
        return
    if effect.do == "scale-movement":
        if not 0 <= effect.amount <= 10:
            problems.add(effect, "scale-movement needs an amount between 0 and 10")
    elif not effect.amount.is_integer():
        problems.add(effect, f"{effect.do} needs a whole amount")
