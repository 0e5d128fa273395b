"""What terminal play shows of the war at sea. Everything here comes from one side's view."""

from collections.abc import Iterable, Sequence
from math import ceil

from redstrike.board.hexes import Hex
from redstrike.cli.output import LABELS, print_table, say, say_wrapped
from redstrike.cli.terminal.nbc_screens import missile_text, range_today
from redstrike.cli.terminal.options import in_runs
from redstrike.engine.decisions import Decision, Option
from redstrike.model.air_events import hits_text
from redstrike.model.phrases import counted
from redstrike.model.ships import Factor, Ship
from redstrike.model.sides import ENEMY, Side
from redstrike.rules.sea.convoys import entry
from redstrike.views.view import View

UNDER_WAY = ("voyage", "sighting", "manoeuvre")  # the decisions of a force that is moving
_FACTORS: tuple[Factor, ...] = ("anti_air", "anti_ship", "anti_submarine", "bombardment", "ecm")
KEY = "A-S-U-G-E: anti-air, anti-ship, anti-submarine, guns and ECM, after hits."


def _kind(ship: Ship) -> str:
    return ship.type.kind.replace("-", " ")


def _ratings(ship: Ship) -> str:
    return "-".join(str(ship.factor(name)) for name in _FACTORS)


def _has_missiles(ship: Ship) -> bool:
    return bool(ship.type.anti_ship or ship.type.cruise_missile)


def _markers(view: View, ship: Ship) -> list[str]:
    markers = {
        "in port": ship.in_port,
        "detected": ship.detected and not ship.in_port and ship.side == view.side,
        "moved": ship.moved,
        "fired": ship.attacked,
    }
    return [name for name, shown in markers.items() if shown]


def in_brief(view: View, ship: Ship) -> str:
    """Beside an option that names it."""
    facts = (
        f"{_kind(ship)} in {view.scenario.theatre.describe(ship.hex)}",
        _ratings(ship),
        hits_text(ship.hits) * bool(ship.hits),
        *_markers(view, ship),
    )
    return ", ".join(filter(None, facts))


def remark(view: View, decision: Decision, option: Option) -> str:
    """For a shot at a ship, the hits to be expected. For any other ship, what it is."""
    ships = {ship.id: ship for ship in view.sea.ships()}
    if not (ship := ships.get(option.target or "")):
        return ""
    named = [ships[id] for id in decision.about if id in ships]
    if option.verb == "attack" and ship.side != view.side:
        able = (each for each in named if each.side == view.side and not each.attacked)
        means = [mean for each in able for mean in view.sea.mean_hits(each.id, ship.id).values()]
        return in_brief(view, ship) + (f"; {max(means):.1f} hits at best" if means else "")
    if decision.kind in ("weapon", "return-fire"):
        for enemy in (each for each in named if each.side != ship.side):
            if (mean := view.sea.mean_hits(ship.id, enemy.id).get(option.verb)) is not None:
                return f"{mean:.1f} hits on average"
    return in_brief(view, ship)


def show_ships(view: View, ships: Iterable[Ship]) -> None:
    rows = (
        (
            ship.hex,
            ship.id,
            _kind(ship),
            _ratings(ship),
            ship.allowance,
            ship.shots_left if _has_missiles(ship) else "",
            f"{ship.hits}/{ship.type.hits}",
            ", ".join(_markers(view, ship)),
        )
        for ship in sorted(ships, key=lambda ship: ship.hex)
    )
    headings = ("Hex", "Ship", "Kind", "A-S-U-G-E", "Move", "Shots", "Hits", "Markers")
    print_table(headings, rows, gap=1)


def show_fleet(view: View, side: Side) -> None:
    sea, scenario = view.sea, view.scenario
    if ships := sea.ships(side):
        show_ships(view, ships)
        say(KEY, "dim")
    else:
        say("No ships." if side == view.side else "No enemy ship is detected.")
    for ship in ships:
        _show_load(view, ship)
    due = {id: f"{id} (turn {entry(scenario, id)[0]})" for id in sea.waiting}
    lists = {
        "Yet to arrive": sea.waiting,
        "Unloaded": sea.unloaded,
        "Hidden for good": sea.hidden,
        "Laid up": sea.laid_up,
        "Sunk": sea.sunk,
    }
    known = {ship.id for ship in ships}.union(*lists.values())
    undetected = tuple(id for id in scenario.naval_setup if id not in known)
    for heading, ids in ({"Undetected": undetected} | lists).items():
        if own := [due.get(id, id) for id in ids if scenario.naval_units[id].side == side]:
            say_wrapped(f"{heading}: {', '.join(own)}")
    if side != view.side:
        _show_contacts(view, side)
        return
    left = [counted(sea.activations_left[side], "activation") + " in this action stage"]
    if scenario.side(side).amphibious_transport:
        left.append(f"amphibious transport for {sea.lift_left[side]:g}")
    say_wrapped(f"Left: {', '.join(left)}")
    show_enemy_in_brief(view, side)


def _show_contacts(view: View, side: Side) -> None:
    if hexes := view.sea.contacts(side):
        say_wrapped(f"{LABELS[side]} contacts: {', '.join(hexes)}")


def show_enemy_in_brief(view: View, side: Side) -> None:
    enemy = ENEMY[side]
    if seen := [f"{ship.id} {ship.hex}" for ship in view.sea.ships(enemy)]:
        say_wrapped(f"{LABELS[enemy]} ships detected: {', '.join(seen)}")
    _show_contacts(view, enemy)


def _show_load(view: View, ship: Ship) -> None:
    if landing := view.sea.landings.get(ship.id):
        off = f", and lies off {landing.beach}" if landing.beach else ""
        say_wrapped(f"{ship.id} carries {landing.unit} from {landing.port}{off}")
    deployment = view.scenario.naval_setup.get(ship.id)
    if not (cargo := deployment and deployment.cargo):
        return
    port, open = view.scenario.theatre.ports[cargo.port], view.sea.destinations(ship.id)
    supply = view.scenario.supply_of(cargo.supply, cargo.supply_with_cards)
    load = [*cargo.troops, *([counted(supply, "supply point")] if supply else [])]
    where = f"{port.name} ({port.hex})"
    if open != [port.hex]:
        instead = f"it may unload in {', '.join(open)}" if open else "no other port is open"
        where += f", which is shut: {instead}"
    say_wrapped(f"{ship.id} carries {' and '.join(load) or 'nothing'} to {where}")


def show_ship(view: View, id: str) -> None:
    """The counter is public, even when the ship is hidden."""
    scenario, sea = view.scenario, view.sea
    seen = next((ship for ship in sea.ships() if ship.id == id), None)
    ship, entry = seen or scenario.ship(id, hex=""), scenario.naval_units.get(id)
    type = ship.type
    title = ", ".join(filter(None, (LABELS[ship.side], type.name, _kind(ship))))
    say(f"{(entry and entry.name) or id} ({title})", "bold")
    reach = scenario.tables.naval.gun_range
    missiles = range_today(view, type.anti_ship_range)
    torpedoes = range_today(view, type.anti_submarine_range)
    facts = (
        f"Movement {type.movement}, sunk at {hits_text(type.hits)}",
        type.anti_air and f"anti-air {type.anti_air}",
        type.anti_ship and f"anti-ship {type.anti_ship} at range {missiles}",
        type.cruise_missile and missile_text(view, type.cruise_missile),
        _has_missiles(ship) and f"missiles for {counted(type.shots, 'shot')}",
        type.anti_submarine and f"anti-submarine {type.anti_submarine} at range {torpedoes}",
        type.bombardment and f"guns {type.bombardment} at range {reach}",
        type.ecm and f"ECM {type.ecm}",
        type.lays_mines and "lays mines",
        type.sweeps_mines and "sweeps mines",
        type.deck and f"room for {counted(type.deck, 'air unit')}",
    )
    say_wrapped(", ".join(str(fact) for fact in facts if fact))
    if not seen:
        fates = {
            "is sunk": sea.sunk,
            "has unloaded": sea.unloaded,
            "has hidden for good": sea.hidden,
            "is laid up": sea.laid_up,
            "has not arrived": sea.waiting,
        }
        say(f"It {next((fate for fate in fates if id in fates[fate]), 'is not detected')}.")
        return
    show_ships(view, [seen])
    _show_load(view, seen)
    if aboard := [unit.id for unit in view.air.units() if unit.base == id]:
        say_wrapped(f"Air units: {', '.join(aboard)}")


def show_mines(view: View) -> None:
    scenario, levels = view.scenario, view.sea.mines
    theatre, shut_at = scenario.theatre, scenario.tables.naval.mines.shut_ports_at
    in_play = {theatre.zone(hex) for hex in theatre.board.hexes}
    ports = {
        zone: [port.name for port in theatre.ports.values() if theatre.zone(port.hex) == zone]
        for zone in scenario.map.sea_zones
        if zone in in_play or zone in levels
    }
    if not ports:
        say("No sea zone is in play.")
        return
    rows = (
        (scenario.map.sea_zones[zone], levels.get(zone, 0), ", ".join(names))
        for zone, names in ports.items()
    )
    print_table(("Sea zone", "Mines", "Ports"), rows)
    say(f"Mines attack either side's ships, and shut a zone's ports from level {shut_at}.", "dim")
    if theatre.canal:
        say(f"The Kiel Canal is {'open to NATO' if view.sea.canal_open else 'shut'}.")


def show_far_place(view: View, place: Hex, side: Side) -> None:
    """A strategic hex, or a holding box."""
    theatre = view.scenario.theatre
    chart = theatre.strategic
    assert chart
    if box := chart.boxes.get(place):
        say(f"{place}: {box.name}, a holding box of {LABELS[box.side]}", "bold")
    else:
        facts = (chart.hexes[place].terrain, chart.hexes[place].country, "on the strategic map")
        say(f"{theatre.describe(place)}: {', '.join(filter(None, facts))}", "bold")
    if regions := [name for name, hexes in chart.regions.items() if place in hexes]:
        say_wrapped(f"In {', '.join(regions)}")
    for port in chart.ports.values():
        if port.hex == place:
            owner = chart.owner(port)
            say_wrapped(f"Port: {port.name} ({LABELS[owner] if owner else 'neutral'})")
    steps = theatre.sailing(side).get(place, {})
    for cost in sorted({*steps.values()}):
        hexes = in_runs([hex for hex in steps if steps[hex] == cost])
        say_wrapped(f"By sea for {counted(cost, 'point')}: {', '.join(hexes)}")


def show_sea_in(view: View, place: Hex) -> None:
    sea, scenario = view.sea, view.scenario
    if zone := scenario.theatre.zone(place):
        mines = f", mined at level {sea.mines[zone]}" if zone in sea.mines else ""
        say(f"  Sea zone: {scenario.map.sea_zones[zone]}{mines}")
    if ships := [ship for ship in sea.ships() if ship.hex == place]:
        show_ships(view, ships)
    for side, label in LABELS.items():
        if side != view.side and place in sea.contacts(side):
            say(f"  An undetected {label} contact")


def show_distance(view: View, ship: Ship, place: Hex) -> None:
    theatre = view.scenario.theatre
    cost = view.sea.distances(ship.side, ship.hex).get(place)
    way = f"from {theatre.describe(ship.hex)} to {theatre.describe(place)}"
    if cost is None:
        say(f"No way by sea leads {way}.")
    else:
        moves = counted(ceil(cost / max(1, ship.allowance)), "whole move")
        say(f"{counted(int(cost), 'movement point')} {way}: at least {moves} of {ship.id}.")
    if theatre.in_range(ship.hex, place, float("inf")):
        say(f"The range is {theatre.distance(ship.hex, place)}, in operational hexes.")


def show_odds(view: View, target: Ship, firers: Sequence[Ship]) -> None:
    say(f"{target.id}: {in_brief(view, target)}; sunk at {hits_text(target.type.hits)}", "bold")
    rows = [
        (ship.id, ship.hex, weapon, f"{mean:.1f}", _reply(view, ship, target))
        for ship in firers
        for weapon, mean in view.sea.mean_hits(ship.id, target.id).items()
    ]
    if not rows:
        say("No such ship has a weapon that reaches it now. `unit SHIP` gives the ranges.")
        return
    print_table(("Ship", "Hex", "Weapon", "Mean hits", "In return"), rows)
    say("From where they lie. Fire is returned only on a ship that is detected [17.3].", "dim")
    if view.sea.is_screened(target.id):
        say("It is screened: only cruise missiles get past its surface groups [17.9].")


def _reply(view: View, ship: Ship, target: Ship) -> str:
    means = view.sea.mean_hits(target.id, ship.id)
    return f"{max((means[weapon] for weapon in means if weapon != 'cruise'), default=0):.1f}"
