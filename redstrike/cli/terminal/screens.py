"""What terminal play shows. Everything here comes from one side's view."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby

from redstrike.board.hexes import Hex, hexside, is_operational
from redstrike.cli.output import LABELS, console, print_table, say
from redstrike.cli.rule_sets import rules_in_words
from redstrike.cli.summary import moment
from redstrike.cli.terminal import air_screens, nbc_screens, sea_screens, world_screens
from redstrike.cli.terminal.options import MOST_NUMBERED, in_runs, show_in_brief, show_options
from redstrike.engine.decisions import Decision, Option
from redstrike.game import Game
from redstrike.model.phrases import counted
from redstrike.model.scenario import Scenario
from redstrike.model.sides import Side, parse_side
from redstrike.model.units import Unit
from redstrike.rules.missile_stocks import salvos_left
from redstrike.rules.sea.segment import VERBS as SEA_VERBS
from redstrike.views.view import View

# Shown with the first decision of each kind.
TIPS = {
    "reserve": "Reserves move later, in answer to the enemy. `end` leaves the rest in front line.",
    "movement": "`move UNIT HEX` moves one, and `reach UNIT` shows where it can go. "
    "`end` closes the segment for all.",
    "destination": "Type a hex to go there. `stop` ends its move, and `undo` takes it back.",
    "combat": "`odds HEX` gives the chances, and `attack HEX with all hasty` is a whole attack.",
    "hit": "`standing hit strongest` stops asking.",
    "air-mode": "`air` lists your air units. `patrol UNIT HEX` places one in a line.",
    "mission": "A line such as `strike TARGET with UNIT...` flies a whole mission: see `help`.",
    "support": "`support TARGET with UNIT...` flies it; `standing support never` stops asking.",
    "target": "`units enemy` and `bases enemy` describe the targets.",
    "intercept": "`ignore` lets it pass until it attacks, and `wait` asks again in its next hex.",
    "repair": "`standing repair all` repairs all that you can pay for, every turn.",
    "ship-mode": "A ship in port is detected and can't sail, but it unloads and reloads there.",
    "voyage": "Each `to` is one leg, and `stop` ends the move. `reach` gives the costs.",
    "sighting": "`odds SHIP` gives your chances; `standing sighting continue` stops asking.",
    "intercept-ships": "`standing intercept-ships never` stops asking.",
    "naval-intercept": "`standing naval-intercept never` stops asking.",
    "warhead": "`defcon` shows what is at stake; `standing warhead conventional` stops asking.",
    "chemicals": "Their first use costs world opinion; `standing chemicals never` stops asking.",
    "shells": "`defcon` shows what is at stake; `standing shells never` stops asking.",
    "card": "`cards` also lists the discards, and `situation` what events have done.",
    "restock": "`standing restock all` buys all the reloads that you can pay for, every turn.",
    "press-on": "`standing press-on sturdy` stops asking.",
    "echelon": "`standing echelon never` stops asking.",
    "anti-tank": "A team costs air transport; `standing anti-tank never` stops asking.",
    "wallmeister": "You may do this only once in the game. `wait` keeps it for a later turn.",
}
_REMARKS = {"release": "roll for nuclear release: see `defcon`"}


def tip_for(decision: Decision) -> str:
    """The key in `TIPS`. That on movement is for troops, and a scenario may have none."""
    no_troops = decision.kind == "movement" and not decision.options.targets("move")
    return "" if no_troops else decision.kind


def show_briefing(scenario: Scenario) -> None:
    say(scenario.title or scenario.name, "bold")
    if scenario.briefing:
        console().print(scenario.briefing)
    if rules := rules_in_words(scenario):
        console().print(f"{rules}. `situation` shows what they have brought about.")
    say("Type an option's number or an order. `help`, `hint` and `map` work at any time.", "dim")
    if scenario.naval_setup:
        say("`fleet` lists your ships, and `sail SHIP to PLACE` moves one.", "dim")
        say(f"A ship's factors are {sea_screens.KEY}", "dim")


def show_decision(game: Game, decision: Decision, *, again: bool = False) -> None:
    """`again` means that this question has been put before in the phase."""
    side = parse_side(decision.side)
    view = game.view(side)
    status = [moment(game), f"{view.supply_points[side]} supply points"]
    sailing = decision.kind == "movement" and any(o.verb in SEA_VERBS for o in decision.options)
    if sailing:
        status.append(counted(view.sea.activations_left[side], "naval activation"))
    missions = world_screens.special_forces_left(view, side)
    if missions and decision.kind == "movement":
        status.append(counted(missions, "special forces mission"))
    if view.world.bad_weather:
        status.append("bad weather")
    if view.scenario.escalation.nuclear:
        status.append(f"DEFCON {view.escalation.defcon}")
    say(f"\n{LABELS[side]}: {'; '.join(status)}", "bold")
    if sailing or decision.kind in sea_screens.UNDER_WAY:
        sea_screens.show_enemy_in_brief(view, side)
    if decision.kind in world_screens.CARD_KINDS:
        offered = (option.target for option in decision.options if option.target)
        world_screens.show_hand(view, side, dict.fromkeys(offered))
    flights = view.air.flights
    air_screens.show_flights(flights[id] for id in decision.about if id in flights)
    say(f"{decision.prompt} [{decision.rule}]")
    if again and len(decision.options) > MOST_NUMBERED:
        show_in_brief(decision.options)
    else:
        show_options(decision.options, remarks(view, decision))


def remarks(view: View, decision: Decision) -> Callable[[Option], str]:
    """What to say beside an option that names a unit of any kind, or a hex to attack."""
    aircraft = {unit.id: unit for unit in view.air.units()}
    troops = {unit.id: unit for unit in view.units()}

    def remark(option: Option) -> str:
        if option.target in aircraft:
            return air_screens.in_brief(view, aircraft[option.target])
        if option.target in troops:
            return _in_brief(view, troops[option.target])
        if decision.kind == "combat" and option.verb == "attack" and option.target:
            odds = view.odds(option.target)
            held = ", ".join(unit.id for unit in view.stack(option.target))
            return f"{held}; {odds.attack} against {odds.defence} with all, before formations"
        return _REMARKS.get(option.verb) or sea_screens.remark(view, decision, option)

    return remark


def _in_brief(view: View, unit: Unit) -> str:
    counter, place = unit.counter, view.scenario.board.describe(unit.hex)
    what = f"{unit.strength}-{counter.movement} {counter.symbol} {counter.size} in {place}"
    return ", ".join([what, *_markers(view, unit)])


def show_units(view: View, units: Sequence[Unit]) -> None:
    if not units:
        say("No ground units. `air` lists air units, and `fleet` ships.")
        return
    rows = (
        (
            unit.id,
            view.scenario.board.describe(unit.hex),
            f"{unit.counter.symbol} {unit.counter.size}",
            f"{unit.strength}-{unit.counter.movement}",
            ", ".join(_markers(view, unit)),
        )
        for unit in units
    )
    print_table(("Unit", "Hex", "Type", "Str-Move", "Markers"), rows)


def _markers(view: View, unit: Unit) -> list[str]:
    markers = {
        "reserve": unit.mode == "reserve",
        unit.supply: unit.supply != "supplied",
        "reduced": unit.flipped,
        f"hits {unit.hits}": unit.hits > 0,
        "moved": unit.moved,
        "breakthrough": unit.id in view.battlefield.breakthroughs,
        "found": unit.id in view.rear.found,
        "hardened": view.is_hardened(unit.id),
    }
    return [name for name, shown in markers.items() if shown]


def show_unit(view: View, unit: Unit) -> None:
    counter = unit.counter
    say(f"{counter.name} ({LABELS[unit.side]}, {counter.role})", "bold")
    show_units(view, [unit])
    say(f"Full strength {counter.strength}, reduced {counter.reduced}; moves as {counter.mobility}")
    if counter.supports:
        say(f"Supports with: {', '.join(counter.supports)}")
    if counter.missile:
        row = view.scenario.tables.missiles.rows[counter.missile]
        left = salvos_left(view.scenario, unit)
        hexes = nbc_screens.range_today(view, row.range, " hexes")
        say(f"Fires {row.name or counter.missile} up to {hexes}; salvos left: {left}")
        if view.scenario.escalation.allowed:
            say(f"Warheads: {', '.join(row.warheads)}")
    say(f"Commanded by: {', '.join(counter.chain) or 'no HQ'}")


def show_hex(view: View, hex: Hex, side: Side) -> None:
    if is_operational(hex):
        _show_ground(view, hex)
    else:
        sea_screens.show_far_place(view, hex, side)
    sea_screens.show_sea_in(view, hex)
    nbc_screens.show_markers_in(view, hex)
    world_screens.show_markers_in(view, hex)
    air_screens.show_air_in(view, hex, side)


def _show_ground(view: View, hex: Hex) -> None:
    board = view.scenario.sky.board
    place, holder = board.hexes[hex], view.control(hex) or view.scenario.first_holder(hex)
    facts = (place.terrain, place.settlement, place.country, holder and f"held by {LABELS[holder]}")
    say(f"{board.describe(hex)}: {', '.join(filter(None, facts))}", "bold")
    for other in board.adjacent[hex]:
        river = board.rivers.get(hexside(hex, other))
        ways = (
            board.hexes[other].terrain,
            "by road" if other in board.roads.get(hex, ()) else None,
            "by rail" if other in board.railways.get(hex, ()) else None,
            river and f"over a {river} river",
        )
        say(f"  next to {board.describe(other)}: {', '.join(filter(None, ways))}")
    if stack := view.stack(hex):
        show_units(view, stack)


def show_reach(costs: Mapping[Hex, float], *, runs: bool = False) -> None:
    if not costs:
        say("Nowhere is within reach.")
        return
    by_cost = groupby(sorted(costs, key=costs.__getitem__), key=costs.__getitem__)
    rows = (
        (f"{cost:g}", " ".join(in_runs([*hexes]) if runs else hexes)) for cost, hexes in by_cost
    )
    print_table(("Cost", "Hexes"), rows)
