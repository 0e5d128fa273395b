"""The commands that look at the position."""

from redstrike.cli.output import BadInput
from redstrike.cli.summary import print_scores
from redstrike.cli.terminal import air_screens, nbc_screens, screens, sea_screens, world_screens
from redstrike.cli.terminal.desk import Desk
from redstrike.cli.terminal.finding import find_place, find_ship, find_unit, is_ship
from redstrike.engine.decisions import Decision, suggest
from redstrike.model.sides import ENEMY, Side, parse_side
from redstrike.views.view import View


def _whose(desk: Desk, word: str) -> Side:
    own = desk.side
    return ENEMY[own] if word.lower() == "enemy" else parse_side(word or own)


def units(desk: Desk, words: str) -> None:
    """An army is long, so an HQ's name picks out its own command."""
    view = desk.view
    if words.upper() in view.scenario.counters:
        hq = words.upper()
        chosen = [unit for unit in view.units() if hq in (unit.id, *unit.counter.chain)]
    else:
        chosen = view.units(_whose(desk, words))
    screens.show_units(view, chosen)


def air(desk: Desk, whose: str) -> None:
    air_screens.show_air_force(desk.view, _whose(desk, whose))


def bases(desk: Desk, whose: str) -> None:
    air_screens.show_bases(desk.view, _whose(desk, whose))


def fleet(desk: Desk, whose: str) -> None:
    sea_screens.show_fleet(desk.view, _whose(desk, whose))


def mines(desk: Desk, _: str) -> None:
    sea_screens.show_mines(desk.view)


def defcon(desk: Desk, _: str) -> None:
    nbc_screens.show_escalation(desk.view)


def cards(desk: Desk, _: str) -> None:
    world_screens.show_cards(desk.view, desk.side)


def situation(desk: Desk, _: str) -> None:
    world_screens.show_situation(desk.view)


def unit(desk: Desk, id: str) -> None:
    view, id, scenario = desk.view, id.upper(), desk.game.scenario
    installations = {each.id: each for each in air_screens.installations_of(view)}
    if id in scenario.air_setup:
        air_screens.show_air_unit(view, id)
    elif is_ship(view, id):
        sea_screens.show_ship(view, id)
    elif id in installations:
        air_screens.show_installation(view, installations[id])
    elif id in view.air.flights:
        air_screens.show_flights([view.air.flights[id]])
    elif id and id not in scenario.setup:
        known = [*scenario.setup, *scenario.air_setup, *scenario.naval_setup, *installations]
        raise BadInput(f"there is no unit or installation {id}{suggest(id, known)}")
    else:
        screens.show_unit(view, find_unit(view, id))


def hex(desk: Desk, hex: str) -> None:
    screens.show_hex(desk.view, find_place(desk.view, hex), desk.side)


def reach(desk: Desk, ids: str) -> None:
    view = desk.view
    force = _force(view, desk.decision)
    names = ids.upper().split() or force or [""]
    if any(is_ship(view, id) for id in names):
        ships = [find_ship(view, id) for id in names]
        left = min(s.movement_left if s.id in force else s.allowance for s in ships)
        costs = view.sea.reach(*names)
        screens.show_reach({hex: cost for hex, cost in costs.items() if cost <= left}, runs=True)
    else:
        screens.show_reach(view.reach(*(find_unit(view, id).id for id in names)))


def _force(view: View, decision: Decision) -> list[str]:
    """The ships that are under way, if the decision is theirs."""
    ships = view.sea.ships(decision.side) if decision.kind in sea_screens.UNDER_WAY else []
    return [ship.id for ship in ships if ship.id in decision.about]


def distance(desk: Desk, words: str) -> None:
    view, names = desk.view, [w for w in words.upper().split() if w != "TO"]
    if len(names) != 2:
        raise BadInput("Name a ship and a place, as in `distance SHIP I17`.")
    id, goal = names
    place = find_ship(view, goal).hex if is_ship(view, goal) else find_place(view, goal)
    sea_screens.show_distance(view, find_ship(view, id), place)


def score(desk: Desk, _: str) -> None:
    print_scores(desk.view.scores)
