"""Orders and options in text, as a player would note them."""

import re

from redstrike.engine.decisions import IllegalOrder, Option, Options
from redstrike.rules.air.orders import MISSIONS, Build, Fly, Intercept, Launch, Patrol, Recon
from redstrike.rules.order_fields import by_clause
from redstrike.rules.orders import (
    FORMATION_WORDS,
    Attack,
    Move,
    Order,
    Rail,
    Reserve,
    Transport,
)
from redstrike.rules.sea import orders as sea_orders
from redstrike.rules.special_forces_orders import Raid, Scout

MAX_LENGTH = 2000
_ARMED = " [missiles|single] [warhead KIND]"
_FLAGS = ("missiles", "refuel", "single", "safest", "shortest")
USAGE = {
    "move": "move UNIT... HEX [via HEX...] [repulse HEX]",
    "rail": "rail UNIT... HEX",
    "transport": "transport UNIT... HEX",
    "reserve": "reserve UNIT [by HQ]",
    "attack": "attack HEX with UNIT...|all [contact|hasty|deliberate | HEX=FORMATION...]",
    **{
        mission: f"{mission} {target} with UNIT... [escort UNIT...]{more} "
        "[form HEX] [via HEX...] [back HEX...] [refuel] [safest]"
        for mission, target, more in (
            ("strike", "TARGET", _ARMED),
            ("interdict", "HEX", _ARMED),
            ("support", "TARGET", _ARMED),
            ("sweep", "HEX", ""),
            ("ferry", "BASE", ""),
            ("search", "HEX", ""),
            ("mine", "HEX", ""),
            ("clear", "HEX", ""),
            ("drop", "HEX", " [by helicopter|aircraft]"),
        )
    },
    "intercept": "intercept with UNIT... [refuel]",
    "patrol": "patrol UNIT HEX [refuel]",
    "launch": "launch UNIT at TARGET [warhead KIND]",
    "recon": "recon TARGET",
    "build": "build HEX",
    "scout": "scout TARGET",
    "raid": "raid TARGET",
    **sea_orders.USAGE,
}
# After the verb. The others need two or more.
_OF_ONE_WORD = ("reserve", "recon", "build", "scout", "raid")


def parse(text: str, options: Options) -> Order | Option:
    """One of the options if the text names one, or else a whole order, or an option's guess."""
    if len(text) > MAX_LENGTH:
        raise IllegalOrder(f"an order has at most {MAX_LENGTH} characters")
    words = re.sub(r"\b(\d\d)\.(\d\d)\b", r"\1\2", text).replace(",", " ").lower().split()
    if not words:
        raise IllegalOrder("the order is empty")
    if option := options.named(" ".join(words)):
        return option
    verb, *rest = words
    if verb in USAGE and (len(rest) > 1 or (verb in _OF_ONE_WORD and rest)):
        if order := _whole_order(verb, rest):
            return order
        raise IllegalOrder(f"can't read {text!r}: write {USAGE[verb]}")
    target, *details = [word.upper() for word in rest] or [""]
    return Option(verb, target or None, " ".join(details) or None)


def _whole_order(verb: str, words: list[str]) -> Order | None:
    if verb in sea_orders.USAGE:
        return sea_orders.read(verb, words)
    if verb == "attack":
        return _attack(words)
    if verb in MISSIONS:
        return _mission(verb, words)
    if verb in ("intercept", "patrol", "launch", "recon", "build", "scout", "raid"):
        return _air_order(verb, [word for word in words if word not in ("with", "at", "over")])
    if verb == "reserve":
        unit, *hq = [word for word in words if word != "by"] or [""]
        return Reserve(unit, by=hq[0] if hq else None) if unit and len(hq) < 2 else None
    units: list[str] = []
    hexes: dict[str, list[str]] = {"to": [], "via": [], "repulse": []}
    clause = "to"
    for word in words:
        if word in hexes:
            clause = word
        elif word[0].isdigit():
            hexes[clause].append(word)
        elif any(hexes.values()):
            return None
        else:
            units.append(word)
    to, via, repulse = hexes["to"] or hexes["repulse"], hexes["via"], hexes["repulse"]
    if not units or len(to) != 1 or len(repulse) > 1:
        return None
    if verb == "move":
        return Move(units, to[0], via=via, repulse=repulse[0] if repulse else None)
    return None if via or repulse else (Rail if verb == "rail" else Transport)(units, to[0])


def _attack(words: list[str]) -> Attack | None:
    hex, *rest = words
    by_hex = dict(word.split("=", 1) for word in rest if "=" in word)
    formations = [word for word in rest if word in FORMATION_WORDS]
    units = [word for word in rest if word not in (*formations, "with", "all") and "=" not in word]
    if len(by_hex) < sum("=" in word for word in rest):
        return None
    if len(formations) + bool(by_hex) > 1 or (units and "all" in rest):
        return None
    if not units and not formations and not by_hex and "all" not in rest:
        return None
    return Attack(hex, units, formation=formations[0] if formations else by_hex or None)


def _mission(mission: str, words: list[str]) -> Fly | None:
    flags = {word for word in words if word in _FLAGS}
    target, *rest = [word for word in words if word not in flags] or [""]
    clauses = by_clause(rest, "with", "escort", "by", "form", "via", "back", "warhead")
    by, form, warhead = clauses["by"], clauses["form"], clauses["warhead"]
    muddled = max(len(by), len(form), len(warhead)) > 1 or flags >= {"safest", "shortest"}
    muddled |= any(not clauses[word] for word in rest if word in clauses)
    if muddled or target in clauses or not clauses["with"]:
        return None
    return Fly(
        mission,
        target,
        clauses["with"],
        escorts=clauses["escort"],
        missiles="missiles" in flags,
        by=by[0] if by else None,
        via=clauses["via"],
        back=clauses["back"],
        form=form[0] if form else None,
        safest="safest" in flags,
        warhead=warhead[0] if warhead else None,
        refuel="refuel" in flags,
        single="single" in flags,
    )


def _air_order(verb: str, words: list[str]) -> Order | None:
    match verb, words:
        case "intercept", [_, *_, "refuel"]:
            return Intercept(words[:-1], refuel=True)
        case "intercept", [_, *_]:
            return Intercept(words)
        case "patrol", [unit, hex, "refuel"]:
            return Patrol(unit, hex, refuel=True)
        case "patrol", [unit, hex]:
            return Patrol(unit, hex)
        case "launch", [unit, target]:
            return Launch(unit, target)
        case "launch", [unit, target, "warhead", kind]:
            return Launch(unit, target, warhead=kind)
        case "recon", [target]:
            return Recon(target)
        case "build", [hex]:
            return Build(hex)
        case "scout", [target]:
            return Scout(target)
        case "raid", [target]:
            return Raid(target)
    return None
