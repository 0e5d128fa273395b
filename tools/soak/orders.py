"""Whole orders, filled in at random with names that make many of them legal."""

from random import Random

import redstrike as rs
from redstrike.board.hexes import is_operational, neighbours
from redstrike.model.sides import ENEMY

# For each kind of decision, by the verb that it must offer. A word in capitals is filled in.
_FORMS = {
    "reserve": {"reserve": ["reserve IT"]},
    "air-mode": {"patrol": ["patrol IT HEX", "patrol IT STATION"]},
    "combat": {"attack": ["attack IT with all", "attack IT with all FORMATION"]},
    "intercept": {"send": ["intercept with IT", "intercept with IT FLYER refuel"]},
    "support": {"support": ["support FOE with FLYER", "support FOE with FLYER escort FLYER EXTRA"]},
    "movement": {
        "move": [
            *("move IT NEAR", "move IT NEAR via NEAR"),
            *("move IT MATE NEAR", "move IT NEAR repulse NEAR"),
        ],
        "rail": ["rail IT NEAR"],
        "transport": ["transport IT NEAR"],
        "drop": ["drop NEAR with IT", "drop NEAR with IT by aircraft escort FLYER"],
        "launch": ["launch IT at TARGET"],
        "sail": ["sail IT to WATER", "sail IT to WATER via WATER"],
        "embark": ["land IT at NEAR"],
        "fly": [
            *("strike TARGET with FLYER", "strike TARGET with FLYER EXTRA"),
            *("strike TARGET with FLYER FLYER escort FLYER", "strike SHIP with FLYER"),
            *("interdict HEX with FLYER", "sweep HEX with FLYER EXTRA", "ferry BASE with FLYER"),
            *("search HEX with FLYER", "mine HEX with FLYER", "clear HEX with FLYER"),
        ],
        "recon": ["recon TARGET"],
        "build": ["build HEX"],
        "scout": ["scout TARGET"],
        "raid": ["raid TARGET"],
    },
}
_EXTRAS = (
    *("missiles", "single", "refuel", "safest", "via HEX", "back HEX", "form HEX"),
    *("warhead chemical", "warhead small", "warhead massive"),
)


def whole_order(game: rs.Game, chance: Random) -> str | None:
    """None if no whole order answers this decision."""
    decision = game.decision
    forms = _FORMS.get(decision.kind, {})
    offered = {verb: decision.options.targets(verb) for verb in forms}
    verbs = [verb for verb in forms if offered[verb] or rs.Option(verb) in decision.options]
    if not verbs:
        return None
    verb = chance.choice(verbs)
    form = chance.choice(forms[verb]).replace("EXTRA", chance.choice(_EXTRAS))
    view, it = game.view(decision.side), chance.choice(offered[verb] or [""])
    return " ".join(
        chance.choice(_names(word, view, it, chance) or ["NOTHING"]) if word.isupper() else word
        for word in form.split()
    )


def _names(slot: str, view: rs.View, it: str, chance: Random) -> list[str]:
    """What could fill a slot. `it` is the unit or the hex of one of the decision's options."""
    side, enemy = view.side, ENEMY[view.side]
    match slot:
        case "IT":
            return [it]
        case "MATE":
            return [unit.id for unit in view.stack(view.unit(it).hex)]
        case "NEAR":
            hex = view.unit(it).hex
            for _ in range(chance.randint(1, 3) * is_operational(hex)):
                hex = chance.choice([*filter(None, neighbours(hex))])
            return [hex]
        case "HEX":
            return list(view.scenario.board.hexes)
        case "STATION":
            return view.air.stations(it)
        case "WATER":
            return list(view.sea.reach(it))
        case "FLYER":
            return [unit.id for unit in view.air.ready(side)]
        case "BASE":
            return [unit.base for unit in view.air.units(side)]
        case "TARGET":
            return view.air.targets(side)
        case "SHIP":
            return [ship.id for ship in view.sea.ships(enemy)]
        case "FOE":
            return [*view.battle.attackers, *view.battle.defenders] if view.battle else []
        case "FORMATION":
            return ["contact", "hasty", "deliberate"]
    raise ValueError(f"no form has a slot {slot}")
