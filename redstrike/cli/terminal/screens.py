"""What terminal play shows. Everything here comes from one side's view."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from statistics import fmean

from redstrike.board.hexes import Hex, hexside, is_operational
from redstrike.cli.output import LABELS, console, print_table, say
from redstrike.cli.rule_sets import rules_in_words
from redstrike.cli.summary import moment
from redstrike.cli.terminal import air_screens, nbc_screens, sea_screens, world_screens
from redstrike.cli.terminal.options import in_runs, show_options
from redstrike.engine.decisions import Decision, Option
from redstrike.game import Game
from redstrike.model.phrases import counted
from redstrike.model.scenario import Scenario
from redstrike.model.sides import Side, parse_side
from redstrike.model.tables import Formation
from redstrike.model.units import Unit
from redstrike.rules.ground.formations import ASSAULTS, DEFENCES
from redstrike.rules.missile_stocks import salvos_left
from redstrike.rules.sea.segment import VERBS as SEA_VERBS
from redstrike.views.view import View

# Shown with the first decision of each kind.
TIPS = {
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


def show_briefing(scenario: Scenario) -> None:
    say(scenario.title or scenario.name, "bold")
    if scenario.briefing:
        console().print(scenario.briefing)
    if rules := rules_in_words(scenario):
        console().print(f"{rules}. `situation` shows what they have brought about.")
    say("Type an option's number, an order, or help.", "dim")
    if scenario.naval_setup:
        say("`fleet` lists your ships, and `sail SHIP to PLACE` moves one.", "dim")
        say(f"A ship's factors are {sea_screens.KEY}", "dim")


def show_decision(game: Game, decision: Decision) -> None:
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
    show_options(decision.options, remarks(view, decision))


def remarks(view: View, decision: Decision) -> Callable[[Option], str]:
    """What to say beside an option that names an air unit or a ship."""
    units = {unit.id: unit for unit in view.air.units()}
    return lambda option: (
        _REMARKS.get(option.verb)
        or (
            air_screens.in_brief(view, units[option.target])
            if option.target in units
            else sea_screens.remark(view, decision, option)
        )
    )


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
        say(f"Fires {row.name or counter.missile} up to {row.range} hexes; salvos left: {left}")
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


def show_odds(view: View, hex: Hex, attackers: Sequence[str] | None) -> None:
    plain = view.odds(hex, attackers)
    say(f"{plain.attack} against {plain.defence} in {plain.terrain}, before formations", "bold")
    for modifier in plain.shifts:
        say(f"  column {modifier}")
    for modifier in plain.modifiers:
        say(f"  roll {modifier}")
    print_table(
        ("Attack", "Defence", "Column", "Roll", "Mean hits (A/D)", "D retreats"),
        (
            _chances(view, hex, attackers, attack, defence)
            for attack in ASSAULTS
            for defence in DEFENCES
        ),
    )


def _word(formation: Formation) -> str:
    return "contact" if formation == "advance-to-contact" else formation.partition("-")[0]


def _chances(
    view: View, hex: Hex, attackers: Sequence[str] | None, attack: Formation, defence: Formation
) -> tuple[str, ...]:
    odds = view.odds(hex, attackers, attack=attack, defence=defence)
    outcomes = view.outcomes(odds)
    taken = fmean(outcome.attacker_hits for outcome in outcomes)
    dealt = fmean(outcome.defender_hits for outcome in outcomes)
    retreats = fmean(outcome.defender_retreats for outcome in outcomes)
    chances = (f"{odds.modifier:+}", f"{taken:.1f} / {dealt:.1f}", f"{retreats:.0%}")
    return (_word(attack), _word(defence), odds.column, *chances)
