"""What a card's event does, in words. Its own text is only the story."""

from redstrike.model.cards import Card
from redstrike.model.conditions import Condition, Effect
from redstrike.model.sides import SIDE_NAMES

_EFFECTS = {
    "add-supply": "{amount:+g} supply points for {side}",
    "add-points": "{amount:+g} victory points for {side}",
    "add-rail": "{amount:+g} rail capacity for {side}",
    "release": "special reinforcements released: {released}",
    "delay": "{amount:+g} turns for the reinforcements of {whose}",
    "recall": "units of {whose} called home: {amount:g}",
    "scale-movement": "the ground movement of {side} is multiplied by {amount:g} this turn",
    "shift-attacks": "{amount:+g} columns for the attacks of {side} this turn",
    "forbid-attacks": "{side} may not attack this turn",
    "bad-weather": "bad weather this turn",
    "unrest": "civil unrest in {places}{until}",
    "blockade": "a blockade of {places}{until}",
    "join": "{country} joins {side}",
    "move-front": "the Norwegian front moves {amount:g} in favour of {side}",
    "hit-line": "hits on the {line} line: {amount:g}",
    "shift-opinion": "world opinion moves {amount:g} towards {side}",
    "escalate": "{side} lowers DEFCON by one",
    "de-escalate": "{side} raises DEFCON by one",
    "grant-release": "{side} has nuclear release",
    "nuclear-strike": "{side} makes a strategic nuclear strike",
}


def event_in_words(card: Card) -> str:
    told = "; ".join(map(_effect, card.then))
    if card.when:
        told += f", if {' and '.join(map(_condition, card.when))}"
    return f"{told}{' (once only)' * card.once}"


def _effect(effect: Effect) -> str:
    side = SIDE_NAMES[effect.side] if effect.side else ""
    whose = effect.country or side
    how_many = f"{effect.amount:g}" if effect.amount else "all"
    return _EFFECTS[effect.do].format(
        amount=effect.amount,
        side=side,
        whose=whose,
        country=effect.country,
        line=effect.line,
        released=", ".join(effect.units) or f"{how_many} of {whose}",
        places=", ".join(effect.where + effect.ports),
        until=f" (turns: {effect.turns})" if effect.turns else "",
    )


def _condition(condition: Condition) -> str:
    """In the words of the file, such as `captured (the Pact, city) is above 0`."""
    details = (
        condition.side and SIDE_NAMES[condition.side],
        condition.target or condition.ship,
        *condition.where,
        *(f"to {place}" for place in condition.to),
        *(f"outside {place}" for place in condition.outside),
        "supplied" * condition.supplied,
        *map(_condition, condition.of),
    )
    about = ", ".join(filter(None, details))
    limits = {"at least": condition.at_least, "at most": condition.at_most}
    bounds = [f"{word} {limit:g}" for word, limit in limits.items() if limit is not None]
    return f"{condition.count}{f' ({about})' * bool(about)} is {' and '.join(bounds) or 'above 0'}"
