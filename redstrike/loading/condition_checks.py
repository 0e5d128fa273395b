"""Whether conditions and effects have what their kind needs, and name things that exist."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from redstrike.engine.problems import Problems
from redstrike.model.aircraft import AirDeployment
from redstrike.model.cards import Cards
from redstrike.model.conditions import AutomaticVictory, Award, Condition, Effect
from redstrike.model.scenario import Deployment, Scenario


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
    "defcon": ((), ()),
    "norwegian-front": ((), ()),
    "lines-cut": ((), ()),
    "nuclear-release": (("side",), ()),
    "conditions": (("of",), ()),
}
# The same for each effect. The rest need a side and an amount.
_EFFECT_KEYS = {
    "release": (("units",), ()),
    "delay": (("side", "amount"), ("country",)),
    "recall": (("side", "amount"), ("country",)),
    "bad-weather": ((), ()),
    "unrest": (("where",), ("turns",)),
    "blockade": (("ports",), ("turns",)),
    "hit-line": (("line", "amount"), ()),
    "join": (("side", "country"), ()),
    **dict.fromkeys(
        ("forbid-attacks", "escalate", "de-escalate", "grant-release", "nuclear-strike"),
        (("side",), ()),
    ),
}
_ALWAYS_NEUTRAL = ("AUT", "CHE")
_RELEASE_BY_SIDE = (("side",), ("amount", "country"))
_NEVER_NEGATIVE = ("release", "recall", "shift-opinion", "move-front", "hit-line")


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


def check_special_rules(scenario: Scenario, check_place: CheckPlace, problems: Problems) -> None:
    """Unlike a card, a special rule must name only what its scenario has."""
    for rule in scenario.special_rules.values():
        check_conditions(rule.when, check_place, problems)
        for effect in rule.then:
            _check_effect(effect, problems)
            _check_names(scenario, effect, problems)
            if check_place:
                for place in effect.where:
                    check_place.land(place)


def check_cards(cards: Cards, problems: Problems) -> None:
    """A deck serves many scenarios, so what it names need not be in play."""
    for deck in cards.decks.values():
        for card in deck.values():
            check_conditions(card.when, None, problems)
            for effect in card.then:
                _check_effect(effect, problems)


def _check_names(scenario: Scenario, effect: Effect, problems: Problems) -> None:
    setup: dict[str, Deployment | AirDeployment] = {**scenario.setup, **scenario.air_setup}
    for id in effect.units:
        known = problems.known(id, setup, "unit", "setup")
        if known and scenario.in_position(setup[id]):
            continue  # it has arrived
        if known and setup[id].arrival != "special" and problems.is_sound(setup[id]):
            problems.add(id, f"{id} can't be released: its arrival is not 'special'")
    charts = [chart for chart in (scenario.map, scenario.strategic_map) if chart]
    for port in effect.ports if charts else ():
        problems.known(port, [id for chart in charts for id in chart.ports], "port", "ports")
    if effect.line:
        far = scenario.strategic_map
        problems.known(effect.line, far.lines if far else (), "line", "strategic-map", "lines")
    if effect.do == "join" and effect.country and charts:
        countries = {code: each for chart in charts for code, each in chart.countries.items()}
        neutrals = [code for code, country in countries.items() if not country.side]
        problems.known(effect.country, neutrals, "neutral country", "countries")


def _check_effect(effect: Effect, problems: Problems) -> None:
    keys: tuple[tuple[str, ...], tuple[str, ...]]
    keys = _EFFECT_KEYS.get(effect.do, (("side", "amount"), ()))
    by_side = effect.do == "release" and effect.side and not effect.units
    needed, allowed = _RELEASE_BY_SIDE if by_side else keys
    for key in ("side", "amount", "units", "country", "where", "line", "ports", "turns"):
        given = getattr(effect, key) not in (None, ())
        if key in needed and not given and problems.is_sound(effect):
            problems.add(effect, f"{effect.do} needs '{key}'")
        elif given and key not in (*needed, *allowed):
            problems.add(effect, f"{effect.do} takes no '{key}'")
    if effect.do == "join" and effect.country in _ALWAYS_NEUTRAL:
        problems.add(effect, f"{effect.country} stays neutral for the whole game [23.3]")
    if effect.amount is None or "amount" not in (*needed, *allowed):
        return
    if effect.do == "scale-movement":
        if not 0 <= effect.amount <= 10:
            problems.add(effect, "scale-movement needs an amount between 0 and 10")
    elif not effect.amount.is_integer():
        problems.add(effect, f"{effect.do} needs a whole amount")
    elif effect.do in _NEVER_NEGATIVE and effect.amount < 1:
        problems.add(effect, f"{effect.do} needs an amount of 1 or more")
