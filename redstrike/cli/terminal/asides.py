"""What a person may type in place of an answer."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from redstrike.board.hexes import Hex, parse_hex, parse_location
from redstrike.cli.files import check_writable
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, print_table, say
from redstrike.cli.summary import print_scores
from redstrike.cli.terminal import air_screens, nbc_screens, screens, sea_screens, world_screens
from redstrike.cli.terminal.options import show_numbered
from redstrike.engine.decisions import Decision, Option, suggest
from redstrike.game import Game
from redstrike.model.ships import Ship
from redstrike.model.sides import ENEMY, Side, parse_side
from redstrike.model.units import Unit
from redstrike.rules.asking import STANDING_ORDERS
from redstrike.rules.notation import USAGE
from redstrike.views.view import View

_ROUTE = "[form HEX] [via HEX...] [back HEX...] [refuel] [safest]"
_ROUTINES = {
    "reinforcement": "whether a unit arrives when due",
    "hit": "which ground unit takes a hit",
    "withdrawal": "whether to withdraw from a battle",
    "air-mode": "the modes of air units",
    "route": "a mission's route",
    "support": "whether to fly close air support",
    "detect": "whether a watcher uses its try",
    "flak": "whether guns and radars fire",
    "intercept": "who goes after a detected flight",
    "chase": "the interceptors' moves",
    "course": "where a chased flight goes",
    "patrol": "whether a patrol attacks",
    "approach": "from where a patrol attacks",
    "scramble": "who leaves a base under attack",
    "engage": "whether to start air combat",
    "air-target": "each fighter's target",
    "jettison": "what an attacked multirole does",
    "air-hit": "which air unit takes a hit",
    "aim": "which enemy takes a precise hit",
    "divert": "where a unit without a base lands",
    "repair": "what is repaired",
    "ship-mode": "which ships enter or leave port",
    "reload": "whether ships in port reload",
    "sighting": "whether ships sail on past an enemy",
    "intercept-ships": "whether aircraft attack passing ships",
    "naval-intercept": "whether ships intercept",
    "return-fire": "whether a ship fires back",
    "ship-hit": "which ship takes a hit",
    "gunfire": "whether ships support a battle",
    "warhead": "a missile's or a strike's warhead",
    "chemicals": "whether a battle uses chemicals",
    "shells": "whether to fire nuclear shells",
    "recall": "which unit an event calls home",
    "restock": "which missile units buy reloads",
    "press-on": "whether Pact aircraft fly on after a hit",
    "refugees": "whether to set refugees on the roads",
    "refugee-route": "which way refugees go",
    "echelon": "which units follow an attack as its second echelon",
    "anti-tank": "whether to fly in an anti-tank team",
    "wallmeister": "when and where to set off demolitions",
    "hide": "whether a missile submarine hides for good",
}


class Aside(NamedTuple):
    """`run` gets the rest of the line."""

    arguments: str
    purpose: str
    run: Callable[[Game, Decision, str], None]


def _help(game: Game, decision: Decision, _: str) -> None:
    say("Answer with an option's number or text, the hex or unit that it names, or a whole order:")
    for usage in USAGE.values():
        say(f"  {usage.replace(_ROUTE, '[ROUTE]')}")
    say(f"ROUTE is {_ROUTE}. A TARGET is a unit, a ship or an installation.")
    say("A PLACE is a hex of either map, or a holding box: 3507, I17, ARCTIC-BOX.")
    rows = ((f"{word} {aside.arguments}", aside.purpose) for word, aside in ASIDES.items())
    print_table(("At any time", ""), rows)


def _options(game: Game, decision: Decision, _: str) -> None:
    say(f"{decision.prompt} [{decision.rule}]")
    show_numbered(decision.options, screens.remarks(game.view(decision.side), decision))


def _whose(decision: Decision, word: str) -> Side:
    own = parse_side(decision.side)
    return ENEMY[own] if word.lower() == "enemy" else parse_side(word or own)


def _units(game: Game, decision: Decision, whose: str) -> None:
    view = game.view(decision.side)
    screens.show_units(view, view.units(_whose(decision, whose)))


def _air(game: Game, decision: Decision, whose: str) -> None:
    air_screens.show_air_force(game.view(decision.side), _whose(decision, whose))


def _bases(game: Game, decision: Decision, whose: str) -> None:
    air_screens.show_bases(game.view(decision.side), _whose(decision, whose))


def _fleet(game: Game, decision: Decision, whose: str) -> None:
    sea_screens.show_fleet(game.view(decision.side), _whose(decision, whose))


def _mines(game: Game, decision: Decision, _: str) -> None:
    sea_screens.show_mines(game.view(decision.side))


def _defcon(game: Game, decision: Decision, _: str) -> None:
    nbc_screens.show_escalation(game.view(decision.side))


def _cards(game: Game, decision: Decision, _: str) -> None:
    world_screens.show_cards(game.view(decision.side), parse_side(decision.side))


def _situation(game: Game, decision: Decision, _: str) -> None:
    world_screens.show_situation(game.view(decision.side))


def _unit(game: Game, decision: Decision, id: str) -> None:
    view, id, scenario = game.view(decision.side), id.upper(), game.scenario
    installations = {each.id: each for each in air_screens.installations_of(view)}
    if id in scenario.air_setup:
        air_screens.show_air_unit(view, id)
    elif _is_ship(view, id):
        sea_screens.show_ship(view, id)
    elif id in installations:
        air_screens.show_installation(view, installations[id])
    elif id in view.air.flights:
        air_screens.show_flights([view.air.flights[id]])
    elif id and id not in scenario.setup:
        known = [*scenario.setup, *scenario.air_setup, *scenario.naval_setup, *installations]
        raise BadInput(f"there is no unit or installation {id}{suggest(id, known)}")
    else:
        screens.show_unit(view, _find_unit(view, id))


def _hex(game: Game, decision: Decision, hex: str) -> None:
    side = parse_side(decision.side)
    screens.show_hex(game.view(side), _find_place(game, hex), side)


def _reach(game: Game, decision: Decision, ids: str) -> None:
    view = game.view(decision.side)
    force = _force(view, decision)
    names = ids.upper().split() or force or [""]
    if any(_is_ship(view, id) for id in names):
        ships = [_find_ship(view, id) for id in names]
        left = min(s.movement_left if s.id in force else s.allowance for s in ships)
        costs = view.sea.reach(*names)
        screens.show_reach({hex: cost for hex, cost in costs.items() if cost <= left}, runs=True)
    else:
        screens.show_reach(view.reach(*(_find_unit(view, id).id for id in names)))


def _force(view: View, decision: Decision) -> list[str]:
    """The ships that are under way, if the decision is theirs."""
    ships = view.sea.ships(decision.side) if decision.kind in sea_screens.UNDER_WAY else []
    return [ship.id for ship in ships if ship.id in decision.about]


def _distance(game: Game, decision: Decision, words: str) -> None:
    view, names = game.view(decision.side), [w for w in words.upper().split() if w != "TO"]
    if len(names) != 2:
        raise BadInput("Name a ship and a place, as in `distance SHIP I17`.")
    id, goal = names
    place = _find_ship(view, goal).hex if _is_ship(view, goal) else _find_place(game, goal)
    sea_screens.show_distance(view, _find_ship(view, id), place)


def _odds(game: Game, decision: Decision, words: str) -> None:
    view = game.view(decision.side)
    hex, *ids = [word for word in words.split() if word.lower() not in ("with", "all")] or [""]
    if _is_ship(view, hex.upper()):
        target = _find_ship(view, hex)
        firers = [_find_ship(view, id) for id in ids] or view.sea.ships(ENEMY[target.side])
        sea_screens.show_odds(view, target, firers)
        barred = target.side != view.side and Option("attack", target.id) not in decision.options
        if barred and decision.kind in ("voyage", "sighting"):
            say(f"This force can't attack it now: `attack {target.id}` says why.", "yellow")
        return
    attackers = [_find_unit(view, id).id for id in ids]
    screens.show_odds(view, _find_hex(game, hex), attackers or None)


def _score(game: Game, decision: Decision, _: str) -> None:
    print_scores(game.view(decision.side).scores)


def _undo(game: Game, decision: Decision, _: str) -> None:
    with uninterrupted():
        game.undo()
    say("Taken back.")


def _standing(game: Game, decision: Decision, words: str) -> None:
    kind, _, policy = words.lower().removeprefix("orders").strip().partition(" ")
    if kind and kind not in STANDING_ORDERS:
        hint = suggest(kind, STANDING_ORDERS) or ": `standing` lists them"
        raise BadInput(f"no standing order is for '{kind}'{hint}")
    if policy := policy.strip():
        if policy not in STANDING_ORDERS[kind]:
            choices = ", ".join(STANDING_ORDERS[kind])
            raise BadInput(f"no standing order is '{kind} {policy}': choose from {choices}")
        with uninterrupted():
            game.set_standing_order(decision.side, kind, policy)
    rows = (
        (
            each,
            now,
            ", ".join(p for p in STANDING_ORDERS[each] if p != now),
            _ROUTINES.get(each, ""),
        )
        for each, now in game.standing_orders(decision.side).items()
        if kind in ("", each)
    )
    print_table(("Kind", "Policy", "Others", "Decides"), rows, gap=1)


def _map(game: Game, decision: Decision, name: str) -> None:
    path = _file(name, ".svg")
    game.write_map(path, decision.side)
    say(f"Drew the map in {path}")


def _save(game: Game, decision: Decision, name: str) -> None:
    path = _file(name, ".json")
    game.save(path)
    say(f"Saved the game in {path}")


def _quit(game: Game, decision: Decision, _: str) -> None:
    raise EOFError


def _find_unit(view: View, id: str) -> Unit:
    if not id:
        raise BadInput("Name a unit; `units` and `fleet` list them.")
    for transport, landing in view.sea.landings.items():
        if landing.unit == id.upper():
            raise BadInput(f"{landing.unit} is at sea, aboard {transport}")
    try:
        return view.unit(id)
    except KeyError as error:
        raise BadInput(error.args[0]) from None


def _is_ship(view: View, id: str) -> bool:
    return id in view.scenario.naval_setup or any(ship.id == id for ship in view.sea.ships())


def _find_ship(view: View, id: str) -> Ship:
    try:
        return view.sea.ship(id)
    except KeyError as error:
        raise BadInput(error.args[0]) from None


def _find_place(game: Game, text: str) -> Hex:
    if (place := parse_location(text)) not in game.scenario.theatre:
        raise BadInput(f"{place} is not on this scenario's map")
    return place


def _find_hex(game: Game, text: str) -> Hex:
    if (hex := parse_hex(text)) not in game.scenario.sky.board.hexes:
        raise BadInput(f"{hex} is not on this scenario's map")
    return hex


def _file(name: str, suffix: str) -> Path:
    """The suffix is added if it is missing, so that no other kind of file is overwritten."""
    if not name:
        raise BadInput(f"Name a file, such as game{suffix}")
    path = Path(os.path.expanduser(name if name.lower().endswith(suffix) else name + suffix))
    check_writable(path)
    return path


ASIDES = {
    "help": Aside("", "this list", _help),
    "options": Aside("", "the question again, with every option", _options),
    "units": Aside("[enemy]", "your ground units, or the other side's", _units),
    "air": Aside("[enemy]", "air units by base, and the flights in sight", _air),
    "bases": Aside("[enemy]", "installations and air defence sectors", _bases),
    "fleet": Aside("[enemy]", "ships, cargoes, activations and contacts", _fleet),
    "mines": Aside("", "the sea zones, their mines and their ports", _mines),
    "defcon": Aside("", "nuclear release, markers and world opinion", _defcon),
    "cards": Aside("", "your hand, this turn's events and the discards", _cards),
    "situation": Aside("", "weather, the Pact's lines, Norway, special forces", _situation),
    "unit": Aside("ID", "a unit or a ship, an installation or a flight", _unit),
    "hex": Aside("PLACE", "its terrain and neighbours, and all that is there", _hex),
    "reach": Aside("UNIT...", "where a unit, ship or stack could move, by cost", _reach),
    "distance": Aside("SHIP PLACE", "the movement points by sea, and the range", _distance),
    "odds": Aside("HEX|SHIP [UNIT...]", "an attack's chances, by formation or by weapon", _odds),
    "score": Aside("", "the victory points if the game ended now", _score),
    "undo": Aside("", "take back your latest order", _undo),
    "standing": Aside("[KIND POLICY]", "show or set your standing orders", _standing),
    "map": Aside("FILE.svg", "draw the position", _map),
    "save": Aside("FILE.json", "save the game, and play on", _save),
    "quit": Aside("", "save the game, and stop", _quit),
}
