"""What the procedures share when they ask a player."""

from redstrike.engine.decisions import Option, Refusal, suggest
from redstrike.engine.decisions import ask as ask
from redstrike.model.events import Noted
from redstrike.model.sides import SIDE_NAMES, Side
from redstrike.model.state import State

D10 = 10  # [1.3]
END = Option("end")
DONE = Option("done")
STOP = Option("stop")
STAND = Option("stand")
WAIT = Option("wait")
HOLD = Option("hold")
CANCEL = Option("cancel")
DELAY = Option("delay")

NAMED_TWICE = Refusal(None, "it is named twice")
AT_PEACE = Refusal("4.2", "the war has not begun")
OVERLAND_ONLY = Refusal("4.2", "before the war, units move only overland")

# The policies that may answer each kind of routine decision. The first is the default.
STANDING_ORDERS = {
    "reinforcement": ("enter", "ask"),
    "hit": ("ask", "strongest"),
    "withdrawal": ("ask", "never", "always"),
    "air-mode": ("ask", "by-role"),
    "route": ("ask", "shortest", "safest"),
    "support": ("ask", "never"),
    "detect": ("always", "at-once", "ask"),
    "flak": ("always", "ask"),
    "intercept": ("ask", "nearest", "never"),
    "intercept-ships": ("ask", "patrols", "never"),
    "chase": ("close", "ask"),
    "course": ("continue", "ask"),
    "patrol": ("always", "never", "ask"),
    "approach": ("long-range", "ask"),
    "scramble": ("ask", "all", "never"),
    "engage": ("as-tasked", "ask"),
    "air-target": ("spread", "ask"),
    "jettison": ("keep", "jettison", "ask"),
    "air-hit": ("sturdiest", "ask"),
    "aim": ("as-tasked", "ask"),
    "divert": ("nearest", "ask"),
    "repair": ("ask", "all", "never"),
    "ship-mode": ("ask", "dock-convoys"),
    "reload": ("all", "never", "ask"),
    "sighting": ("ask", "continue"),
    "naval-intercept": ("ask", "never"),
    "return-fire": ("always", "never", "ask"),
    "ship-hit": ("sturdiest", "ask"),
    "gunfire": ("always", "never", "ask"),
    "warhead": ("ask", "conventional"),
    "chemicals": ("ask", "never"),
    "shells": ("ask", "never"),
    "recall": ("ask", "weakest"),
    "restock": ("ask", "all", "never"),
    "press-on": ("ask", "sturdy", "always", "never"),
    "refugees": ("always", "never", "ask"),
    "refugee-route": ("west", "ask"),
    "echelon": ("ask", "never"),
    "anti-tank": ("ask", "never"),
    "wallmeister": ("ask", "never"),
    "hide": ("to-score", "never", "ask"),
}


def hold_back(state: State, id: str, rule: str) -> None:
    """A reinforcement of any kind is delayed until the next turn [12]."""
    state.held_back |= {id}
    state.emit(Noted(rule=rule, note=f"{id} does not arrive this turn"))


def not_at_hand(state: State, side: Side, id: str | None) -> Refusal | None:
    """Why a side can give this unit no order at all."""
    counters = state.scenario.counters
    if id is None:
        return Refusal(None, "name a unit")
    if id in state.scenario.air_setup:
        return Refusal(None, f"{id} is an air unit")
    if id in state.scenario.naval_setup:
        return Refusal(None, f"{id} is a naval unit, which moves and fights with 'sail'")
    if id not in counters:
        return Refusal(None, f"there is no unit {id}{suggest(id, counters)}")
    if counters[id].side != side:
        return Refusal(state.phase.rule, f"the decision is for {SIDE_NAMES[side]}, not its side")
    if id in state.waiting:
        return Refusal("12", f"{id} has not arrived")
    if id not in state.units and any(id == each.unit for each in state.sea.landings.values()):
        return Refusal("17.10", f"{id} is at sea")
    if id not in state.units:
        return Refusal("14.1", f"{id} is no longer in play")
    return None


def not_on_map(state: State, hex: str | None) -> Refusal | None:
    if hex in state.scenario.board.hexes:
        return None
    return Refusal("1.4.1", f"{hex} is not on this scenario's map" if hex else "name a hex")
