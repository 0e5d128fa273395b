"""The small choices inside a battle."""

from collections.abc import Callable

from redstrike.agents.commander import attacks
from redstrike.agents.commander.axes import efforts_now
from redstrike.agents.commander.situation import Situation, fighters
from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Decision, Option
from redstrike.model.battles import Battle
from redstrike.model.tables import Formation
from redstrike.model.units import Unit, regiments
from redstrike.rules.ground.formations import DEFENCES

HOPELESS = 4.0  # what the battle is worth to the attacker, when the defender would rather leave
COSTLY = 2.5  # and likewise when he is trading ground for time
FRAIL = 2  # a unit this weak is near elimination


def _battle(situation: Situation) -> Battle:
    assert situation.view.battle
    return situation.view.battle


def _units(situation: Situation, decision: Decision) -> list[Unit]:
    present = {unit.id: unit for unit in situation.ours}
    return [present[id] for id in decision.about if id in present]


def _named(decision: Decision, text: str) -> Option:
    return decision.options.named(text) or decision.options[0]


def _last_ditch(situation: Situation, hex: Hex) -> bool:
    """On or beside vital ground. With a long war to come, only on it."""
    beside = () if situation.trading_ground else situation.adjacent[hex]
    return not situation.brief.vital.isdisjoint((hex, *beside))


def _expected_loss(situation: Situation, defence: Formation) -> float:
    """Against the strongest assault that the attacker can pay for."""
    view, battle = situation.view, _battle(situation)
    attackers = [view.unit(id) for id in battle.attackers]
    *_, (strongest, _) = attacks.assaults(view, attackers)
    ground = attacks.VITAL_GROUND if _last_ditch(situation, battle.hex) else attacks.GROUND
    return attacks.worth_to_attacker(view, battle.hex, attackers, strongest, defence, ground)


def withdrawal(situation: Situation, decision: Decision) -> Option:
    """Only from a hopeless fight, and not from the ground that matters."""
    hex = _battle(situation).hex
    if not fighters(_units(situation, decision)):
        return _named(decision, "withdraw")
    too_dear = COSTLY if situation.trading_ground else HOPELESS
    stays = _last_ditch(situation, hex) or _expected_loss(situation, DEFENCES[1]) < too_dear
    return _named(decision, "stand" if stays else "withdraw")


def formation(situation: Situation, decision: Decision) -> Option:
    view = situation.view
    if _battle(situation).side == situation.side:
        return decision.options[0]  # our own attacks name their formations in the order
    rows = view.scenario.tables.formations.rows
    price = situation.supply_point * len(decision.about)
    offered = {each: o for o in decision.options for each in DEFENCES if o.verb == each}
    return offered[min(offered, key=lambda f: _expected_loss(situation, f) + price * rows[f].cost)]


def result(situation: Situation, decision: Decision) -> Option:
    """Pay in hits for the last ditch; elsewhere do as the table says, or give ground if frail."""
    units = _units(situation, decision)
    if _battle(situation).side == situation.side:
        return decision.options[0]
    if _last_ditch(situation, units[0].hex) and any(unit.strength > FRAIL for unit in units):
        return _named(decision, "stand")
    frail = all(unit.strength <= FRAIL for unit in units)
    return decision.options[-1] if frail and decision.options[-1].target else decision.options[0]


def retreat(situation: Situation, decision: Decision) -> Option:
    """Together, into supply and cover, and towards what we guard."""
    view, size = situation.view, regiments(_units(situation, decision))
    homeward, cover = situation.homeward, situation.brief.cover

    def cost(option: Option) -> float:
        hex = option.detail or option.target or ""
        crowded = size + regiments(view.stack(hex)) > view.scenario.tables.ground.stacking
        exposed = hex not in situation.supplied
        return homeward[hex] + 5 * exposed + 3 * crowded - cover[hex] / 2

    routes = [option for option in decision.options if option.verb == "route"]
    if len(routes) > 1:
        return min(routes, key=cost)
    return routes[0] if routes else decision.options[0]


def hit(situation: Situation, decision: Decision) -> Option:
    """On the unit that loses least by it."""

    def loss(unit: Unit) -> tuple[float, int]:
        points = 1 if unit.flipped else unit.counter.strength - unit.counter.reduced
        return 2.5 if unit.strength <= 1 else points, -unit.strength

    return Option("hit", min(_units(situation, decision), key=loss).id)


def hardening(situation: Situation, decision: Decision) -> Option:
    frail = all(unit.strength <= FRAIL for unit in _units(situation, decision))
    return _named(decision, "trade" if frail else "keep")


def pursuit(situation: Situation, decision: Decision) -> Option:
    wanted = situation.attacking or _battle(situation).hex in situation.brief.vital
    return _named(decision, "advance" if wanted else "forgo")


def advance(situation: Situation, decision: Decision) -> Option:
    """The strongest go as far towards the objective as they may, up to a full stack."""
    view, battle = situation.view, _battle(situation)
    gone = [u for u in situation.ours if u.id in battle.attackers and u.id not in decision.about]
    room = view.scenario.tables.ground.stacking - regiments(gone)
    effort = efforts_now(situation).of(view.unit(decision.about[0])).effort

    def gain(option: Option) -> float:
        unit, hex = view.unit(option.target or ""), option.detail or ""
        if unit.counter.regiments > room:
            return -1
        if not situation.attacking:
            return unit.strength if hex in situation.brief.vital and not gone else -unit.strength
        return (effort[unit.hex] - effort[hex] + (0 if gone else 0.5)) * unit.strength

    best = max((option for option in decision.options if option.verb == "advance"), key=gain)
    return best if gain(best) > 0 or decision.options[0].verb != "done" else decision.options[0]


def overstack(situation: Situation, decision: Decision) -> Option:
    def punch(unit: Unit) -> float:
        return unit.strength / unit.counter.regiments if unit.counter.role == "assault" else 0

    return Option("leave", min(_units(situation, decision), key=punch).id)


BY_KIND: dict[str, Callable[[Situation, Decision], Option]] = {
    reaction.__name__: reaction
    for reaction in (
        withdrawal,
        formation,
        result,
        retreat,
        hit,
        hardening,
        pursuit,
        advance,
        overstack,
    )
}
