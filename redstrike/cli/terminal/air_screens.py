"""What terminal play shows of the air war. Everything here comes from one side's view."""

from collections.abc import Iterable, Sequence

from redstrike.board.hexes import Hex, is_operational
from redstrike.cli.output import LABELS, print_table, say, say_wrapped
from redstrike.cli.terminal import nbc_screens
from redstrike.model.air_events import hits_text
from redstrike.model.aircraft import AirUnit, Flight
from redstrike.model.phrases import counted
from redstrike.model.sides import Side
from redstrike.render.wording import condition, flight_text
from redstrike.views.air import InstallationState
from redstrike.views.view import View

_FACTORS = "A-B-E: the anti-air, bombing and ECM factors."


def _type(view: View, unit: AirUnit) -> str:
    return unit.type.name or view.scenario.air_units[unit.id].type


def _ratings(unit: AirUnit) -> str:
    return f"{unit.anti_air}-{unit.bombing}-{unit.ecm}"


def _base(view: View, unit: AirUnit) -> str:
    hex = view.air.base_hex(unit.id)
    return f"{unit.base} {hex}" if hex and hex not in (unit.base or "") else unit.base or ""


def in_brief(view: View, unit: AirUnit) -> str:
    """Beside an option that names it."""
    facts = (
        _type(view, unit),
        f"anti-air {unit.anti_air}" * bool(unit.anti_air),
        f"bombing {unit.bombing}" * bool(unit.bombing),
        f"anti-ship {unit.anti_ship}" * bool(unit.anti_ship),
        f"anti-submarine {unit.anti_submarine}" * bool(unit.anti_submarine),
        f"ECM {unit.ecm}" * (unit.type.role == "electronic"),
        hits_text(unit.hits) * bool(unit.hits),
        _base(view, unit),
    )
    return ", ".join(filter(None, facts))


def show_air_units(view: View, units: Iterable[AirUnit]) -> None:
    rows = (
        (
            _base(view, unit),
            unit.id,
            _type(view, unit),
            _ratings(unit),
            unit.type.movement or "",
            unit.mode or "",
            unit.sorties or "",
            f"{unit.hits}/{unit.type.hits}" if unit.hits else "",
        )
        for unit in sorted(units, key=lambda unit: unit.base or "")
    )
    print_table(("Base", "Unit", "Type", "A-B-E", "Move", "Mode", "Sorties", "Hits"), rows, gap=1)


def show_air_force(view: View, side: Side) -> None:
    air, scenario = view.air, view.scenario
    if side != view.side:
        _show_enemy_air_force(view, side)
    elif units := air.units(side):
        show_air_units(view, units)
        say(_FACTORS, "dim")
    else:
        say("No air units.")
    for heading, ids in (("Yet to arrive", air.waiting), ("Lost", air.lost)):
        if own := [id for id in ids if scenario.air_units[id].side == side]:
            say_wrapped(f"{heading}: {', '.join(own)}")
    left = (
        counted(air.reconnaissance_left[side], "reconnaissance mission"),
        f"air transport for {air.transport_left[side]:g}",
        counted(air.emergency_bases_left[side], "emergency base"),
    )
    say_wrapped(f"Left: {', '.join(left)}")
    show_flights(air.flights.values())


def _show_enemy_air_force(view: View, side: Side) -> None:
    scenario = view.scenario
    say("As set up. Where they are now, and in what state, is secret [13].", "dim")
    first = ((scenario.air_unit(id), each.base) for id, each in scenario.air_setup.items())
    rows = (
        (base, unit.id, _type(view, unit), _ratings(unit), unit.type.movement or "")
        for unit, base in first
        if unit.side == side and unit.id not in view.air.lost
    )
    print_table(("First base", "Unit", "Type", "A-B-E", "Move"), sorted(rows))
    say(_FACTORS, "dim")


def show_flights(flights: Iterable[Flight]) -> None:
    for flight in flights:
        say_wrapped(f"{LABELS[flight.side]} over {flight.hex}, {flight_text(flight)}")


def show_air_unit(view: View, id: str) -> None:
    """The counter is public, even when the unit is hidden."""
    printed = view.scenario.air_unit(id)
    type, name = printed.type, view.scenario.air_units[id].name or id
    say(f"{name} ({LABELS[printed.side]}, {_type(view, printed)}, {type.role})", "bold")
    missile = type.missile and nbc_screens.missile_text(view, type.missile)
    stand_off = f" at range {nbc_screens.range_today(view, type.anti_ship_range)}"
    stand_off *= bool(type.anti_ship_range)
    long_range = "/".join(map(str, type.long_range))
    if view.world.bad_weather:
        long_range += f" to range {nbc_screens.range_today(view, len(type.long_range))}"
    plays = view.scenario.plays
    traits = {
        f"long-range {long_range}": type.long_range,
        f"anti-ship {type.anti_ship}{stand_off}": type.anti_ship,
        f"anti-submarine {type.anti_submarine}": type.anti_submarine,
        f"carries {missile}": missile,
        "nuclear weapons": type.nuclear,
        "finds ships": type.finds_ships,
        "finds submarines": type.finds_submarines,
        "lays mines": type.lays_mines,
        "sweeps mines": type.sweeps_mines,
        "flies from carriers": type.tailhook,
        "precision": type.precision,
        "VTOL": type.vtol,
        "helicopter": type.helicopter,
        "slow": type.slow,
        "fast": type.fast and plays("aircraft-speed"),
        "long-range bomber": type.long_range_bomber and view.scenario.advanced,
        "refuels in flight": type.refuels and plays("refuelling"),
        "stealthy": type.stealth and plays("stealth"),
        "Wild Weasel": type.wild_weasel and plays("wild-weasels"),
        "jams from afar": type.jammer and plays("jamming"),
        "directs fighters": type.directs_fighters,
    }
    facts = (
        f"Anti-air {type.anti_air}, bombing {type.bombing}, ECM {type.ecm}",
        f"movement {type.movement}, lost at {hits_text(type.hits)}",
        *(name for name, has in traits.items() if has),
    )
    say_wrapped(", ".join(facts))
    if seen := [unit for unit in view.air.units() if unit.id == id]:
        show_air_units(view, seen)
        show_flights(flight for flight in view.air.flights.values() if id in flight.units)
    elif id in view.air.lost:
        say("It is lost.")
    else:
        say("It has not arrived." if id in view.air.waiting else "It is not in sight.")


def show_installations(view: View, installations: Sequence[InstallationState]) -> None:
    sectors, units = view.air.sectors, view.air.units()
    rows = (
        (
            each.id,
            each.hex,
            each.kind.replace("-", " "),
            ", ".join(condition(each, sectors)),
            sum(unit.base == each.id for unit in units) or "",
        )
        for each in sorted(installations, key=lambda each: (each.kind, each.id))
    )
    hosts = any(each.side == view.side for each in installations)
    print_table(("Installation", "Hex", "Kind", "State", "Air units" * hosts), rows)


def installations_of(view: View, side: Side | None = None) -> list[InstallationState]:
    """On both maps."""
    return [*view.air.installations(side), *view.air.installations(side, strategic=True)]


def show_bases(view: View, side: Side) -> None:
    if installations := installations_of(view, side):
        show_installations(view, installations)
    else:
        say("No installations.")
    in_play = view.scenario.sky.adjacent.keys()
    for id, sector in view.scenario.map.air_defence.items():
        if sector.side == side and not in_play.isdisjoint(sector.hexes):
            state = view.air.sectors[id].replace("-", " ")
            limits = f"limited at {sector.limited_at} hits, out at {sector.out_at}"
            say(f"Sector {id} is {state} ({limits})")


def show_installation(view: View, installation: InstallationState) -> None:
    holder = LABELS[installation.side] if installation.side else "no one"
    say(f"{installation.name} (held by {holder})", "bold")
    show_installations(view, [installation])
    if based := [unit for unit in view.air.units() if unit.base == installation.id]:
        show_air_units(view, based)


def show_air_in(view: View, hex: Hex, side: Side) -> None:
    air = view.air
    here = [each for each in installations_of(view) if each.hex == hex]
    if here:
        show_installations(view, here)
    if based := [unit for unit in air.units(side) if air.base_hex(unit.id) == hex]:
        show_air_units(view, based)
    show_flights(flight for flight in air.flights.values() if flight.hex == hex)
    if hex in air.interdicted:
        say("  Interdicted")
    stack = view.stack(hex) if is_operational(hex) else []
    things = {hex, *(each.id for each in here), *(unit.id for unit in stack)}
    for by, label in LABELS.items():
        if marked := [target for target in air.reconnoitred(by) if target in things]:
            say(f"  Reconnoitred by {label}: {', '.join(marked)}")
    if is_operational(hex) and (radars := air.radars_over(hex, side)):
        say_wrapped(f"Under the fire of {', '.join(radars)}")
