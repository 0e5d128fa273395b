"""What terminal play shows of cards, weather and the other advanced and optional rules."""

from collections.abc import Iterable, Iterator

from redstrike.board.hexes import Hex
from redstrike.cli.output import LABELS, say, say_wrapped
from redstrike.cli.rule_sets import rules_in_words
from redstrike.cli.terminal.card_wording import event_in_words
from redstrike.model.air_events import hits_text
from redstrike.model.cards import Card
from redstrike.model.phrases import counted
from redstrike.model.sides import ENEMY, SIDE_NAMES, SIDES, Side
from redstrike.views.view import View

CARD_KINDS = ("card", "hand")


def _card(view: View, side: Side, id: str) -> Card:
    return view.scenario.tables.cards.decks[side][id]


def show_hand(view: View, side: Side, ids: Iterable[str]) -> None:
    for id in ids:
        card = _card(view, side, id)
        say_wrapped(f"{id}: '{card.title}'. {card.text}")
        say_wrapped(f"  {card.supply} supply points, or: {event_in_words(card)}")


def show_cards(view: View, side: Side) -> None:
    if not view.scenario.plays("cards"):
        say("This game has no cards.")
        return
    world, enemy = view.world, ENEMY[side]
    say(f"You hold {counted(len(world.hands.get(side, ())), 'card')}", "bold")
    show_hand(view, side, world.hands.get(side, ()))
    say(f"The other side holds {counted(len(world.hands.get(enemy, ())), 'card')}", "bold")
    for each in SIDES:
        for id in world.events_in_force.get(each, ()):
            card = _card(view, each, id)
            say_wrapped(f"{LABELS[each]} event this turn, '{card.title}': {event_in_words(card)}")
    for heading, pile in (("discards", world.discards), ("out of the game", world.removed)):
        for each in (each for each in SIDES if pile.get(each)):
            say_wrapped(f"{LABELS[each]} {heading}: {', '.join(pile[each])}")


def special_forces_left(view: View, side: Side) -> int:
    """The missions that it may still send this turn [28]."""
    allowed = view.scenario.side(side).special_forces * view.scenario.advanced
    return max(0, allowed - view.world.special_forces_used.get(side, 0))


def show_situation(view: View) -> None:
    say(rules_in_words(view.scenario) or "Standard rules, with no options", "bold")
    for part in (_weather, _lines, _norway, _special_forces, _politics, _battlefield):
        for line in part(view):
            say_wrapped(line)


def _weather(view: View) -> Iterator[str]:
    if view.world.bad_weather:
        yield "The weather is bad this turn [30.14]"
    elif view.scenario.plays("weather"):
        yield f"The weather is good{', and the bad turn is past' * view.world.weather_spent}"


def _lines(view: View) -> Iterator[str]:
    scenario, rear = view.scenario, view.rear
    drawn = scenario.strategic_map.lines if scenario.strategic_map and scenario.advanced else {}
    cut_at = scenario.tables.advanced_strikes.lines.cut_at
    for id in dict.fromkeys((*scenario.lines, *drawn)):
        hexes = drawn[id].hexes if id in drawn else {}
        hits = {hex: rear.line_hits[hex] for hex in hexes if hex in rear.line_hits}
        is_cut = any(number >= cut_at for number in hits.values())
        line, late = scenario.lines.get(id), rear.line_delays.get(id, 0)
        points = scenario.supply_of(line.supply, line.supply_with_cards) if line else 0
        facts = (
            "cut" if is_cut else "open",
            f"{points} supply points a turn" * bool(points and not is_cut),
            *(f"{hits_text(number)} of {cut_at} in {hex}" for hex, number in hits.items()),
            f"its troops are {counted(late, 'turn')} late" * bool(late),
        )
        where = f" ({' '.join(hexes)})" * bool(hexes)
        yield f"The {id} line{where}: {'; '.join(filter(None, facts))}"


def front_track(view: View) -> tuple[Hex, ...]:
    """Empty if the Norwegian front is not in play [25]."""
    chart = view.scenario.strategic_map
    return chart.norwegian_front if chart and view.scenario.advanced else ()


def _norway(view: View) -> Iterator[str]:
    rear, track = view.rear, front_track(view)
    if rear.capitulated:
        yield "Norway has capitulated [25]"
    elif track:
        left = len(track) - 1 - rear.front
        hits = ", ".join(f"{LABELS[side]} {rear.front_hits.get(side, 0)}" for side in SIDES)
        lead = view.scenario.tables.advanced_strikes.norway.lead
        yield (
            f"The Norwegian front is in {track[rear.front]}, {left} from {track[-1]}, where Norway "
            f"gives in. Hits: {hits}. A lead of {lead} moves it [25]"
        )


def _special_forces(view: View) -> Iterator[str]:
    for side in SIDES if view.scenario.advanced else ():
        if view.scenario.side(side).special_forces:
            left = counted(special_forces_left(view, side), "mission")
            lost = view.world.special_forces_lost.get(side, 0)
            for_good = f", and {lost} lost for good" * bool(lost)
            yield f"{LABELS[side]} special forces: {left} left this turn{for_good} [28]"


def _politics(view: View) -> Iterator[str]:
    world = view.world
    for country, side in world.joined.items():
        yield f"{country} has joined {SIDE_NAMES[side]} [23]"
    for heading, places in (("Civil unrest", world.unrest), ("Blockaded", world.blockaded)):
        ends = world.last_turns
        if told := [f"{each} (to turn {ends[each]})" if each in ends else each for each in places]:
            yield f"{heading}: {', '.join(told)}"
    for delay in world.delays:
        how = f"{counted(abs(delay.turns), 'turn')} {'late' if delay.turns > 0 else 'early'}"
        yield f"{delay.country or LABELS[delay.side]} reinforcements come {how}"
    if world.withdrawn:
        yield f"Withdrawn from the theatre: {', '.join(world.withdrawn)}"


def _battlefield(view: View) -> Iterator[str]:
    field, rear = view.battlefield, view.rear
    lists = {
        "Bridges destroyed": ["-".join(hexes) for hexes in field.bridges],
        "Breaking through": [*field.breakthroughs],
        "Refugees": [*field.refugees],
        "Demolitions": [*field.demolitions],
        "HQs and missile units found": [*rear.found],
        "Damage not assessed": [*rear.unassessed],
    }
    yield from (f"{heading}: {', '.join(each)}" for heading, each in lists.items() if each)


def show_markers_in(view: View, hex: Hex) -> None:
    field, rear, chart = view.battlefield, view.rear, view.scenario.strategic_map
    lines = chart.lines if chart and view.scenario.advanced else {}
    ports, track = view.scenario.theatre.ports, front_track(view)
    markers = {
        "Civil unrest": hex in view.world.unrest,
        "Blockaded": any(id in ports and ports[id].hex == hex for id in view.world.blockaded),
        "Refugees": hex in field.refugees,
        "Demolitions": hex in field.demolitions,
        "The Norwegian front": bool(track) and not rear.capitulated and track[rear.front] == hex,
    }
    for name in (name for name, is_here in markers.items() if is_here):
        say(f"  {name}")
    for one, other in (hexes for hexes in field.bridges if hex in hexes):
        say(f"  The bridge to {other if one == hex else one} is destroyed")
    for id in (id for id, line in lines.items() if hex in line.hexes):
        hits = hits_text(rear.line_hits.get(hex, 0))
        say(f"  The {id} line of communication: anti-air {lines[id].hexes[hex]}, {hits}")
