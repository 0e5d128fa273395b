"""The odds of a ground battle [15.5]."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import partial
from typing import Any

from attrs import asdict, evolve, frozen

from redstrike.board.hexes import Hex
from redstrike.engine.decisions import Procedure
from redstrike.engine.events import Modifier, total
from redstrike.engine.plain import to_plain
from redstrike.loading.own_charts import load_tables
from redstrike.model.battles import Battle, Odds, Outcome
from redstrike.model.phrases import counted
from redstrike.model.sides import ENEMY
from redstrike.model.state import State
from redstrike.model.tables import Formation, Tables, odds_column, odds_text
from redstrike.model.units import Unit, ids
from redstrike.odds import given
from redstrike.odds.chances import chance_of
from redstrike.odds.reports import Report, columns, made_up, percent, terms
from redstrike.rules.asking import D10
from redstrike.rules.ground import declaration, formations
from redstrike.rules.ground.losses import defender_suffers
from redstrike.rules.odds import assess, final_column, outcomes, ratio_column
from redstrike.rules.order_fields import any_ids, one_hex
from redstrike.views.view import View

RULE = "15.5.4"


@frozen(kw_only=True)
class PossibleOutcome(Outcome):
    """A result of the table, and the unmodified `rolls` that give it."""

    rolls: tuple[int, ...]
    probability: Fraction


@frozen(kw_only=True)
class GroundOdds(Report):
    """`cleared` is the chance that no defender is left in the hex."""

    attack: int
    defence: int
    ratio: str
    shifts: tuple[Modifier, ...]
    column: str
    modifiers: tuple[Modifier, ...]
    outcomes: tuple[PossibleOutcome, ...]
    cleared: Fraction

    def _mean(self, field: str) -> Fraction:
        return sum((getattr(each, field) * each.probability for each in self.outcomes), Fraction())

    @property
    def attacker_hits(self) -> Fraction:
        """The mean."""
        return self._mean("attacker_hits")

    @property
    def defender_hits(self) -> Fraction:
        """The mean."""
        return self._mean("defender_hits")

    @property
    def attacker_retreats(self) -> Fraction:
        return self._mean("attacker_retreats")

    @property
    def defender_retreats(self) -> Fraction:
        return self._mean("defender_retreats")

    def _lines(self) -> Iterator[str]:
        yield from terms("column", self.shifts)
        yield from terms("roll", self.modifiers)
        yield from columns(("Roll", "Attacker", "Defender", "Chance"), map(_row, self.outcomes))
        yield (
            f"Hex cleared: {percent(self.cleared)}. Mean hits: {float(self.attacker_hits):.2f} on"
            f" the attacker, {float(self.defender_hits):.2f} on the defender"
        )

    def to_dict(self) -> dict[str, Any]:
        means = ("attacker_hits", "defender_hits", "attacker_retreats", "defender_retreats")
        return {
            **super().to_dict(),
            **{key: getattr(self, key) for key in ("attack", "defence", "ratio", "column")},
            "shifts": [*map(to_plain, self.shifts)],
            "modifiers": [*map(to_plain, self.modifiers)],
            "outcomes": [
                asdict(each) | {"rolls": list(each.rolls), "probability": float(each.probability)}
                for each in self.outcomes
            ],
            **{key: float(getattr(self, key)) for key in ("cleared", *means)},
        }


def _row(each: PossibleOutcome) -> tuple[str, ...]:
    first, last = each.rolls[0], each.rolls[-1]
    unbroken = len(each.rolls) == last - first + 1 > 1
    return (
        f"{first}-{last}" if unbroken else ",".join(map(str, each.rolls)),
        counted(each.attacker_hits, "hit") + ", retreat" * each.attacker_retreats,
        counted(each.defender_hits, "hit") + ", retreat" * each.defender_retreats,
        percent(each.probability),
    )


def battle_of_numbers(
    attack: int,
    defend: int,
    *,
    shifts: int = 0,
    drm: int = 0,
    attacking_regiments: float = 0,
    defending_regiments: float = 0,
    data: given.Folder = None,
) -> GroundOdds:
    """From the two strengths, after their multipliers. Shifts to the left are negative."""
    attack, defend = given.whole("attack", attack, 1), given.whole("defend", defend, 1)
    plain = Odds(
        attack=attack,
        defence=defend,
        terrain="",
        ratio=odds_text(ratio_column(attack, defend)),
        shifts=(),
        column="",
        modifiers=(),
        attacking_regiments=given.amount("the attacking regiments", attacking_regiments),
        defending_regiments=given.amount("the defending regiments", defending_regiments),
    )
    notes = ["the hex counts as cleared when the defender is told to retreat"]
    if not (attacking_regiments or defending_regiments):
        notes.append("neither side has enough regiments to take extra hits [15.5.5]")
    tables = load_tables(data)
    odds = _amended(tables, plain, shifts, drm)
    return _report(tables, odds, lambda result: Fraction(result.defender_retreats), notes)


def battle_in_view(
    view: View,
    hex: str,
    attackers: Iterable[str] | None = None,
    *,
    attack: str | Mapping[str, str] | None = None,
    defence: str | None = None,
    shifts: int = 0,
    drm: int = 0,
) -> GroundOdds:
    """An attack on a hex, by all that could attack it unless `attackers` are named.

    The formations are those revealed in the present battle, or else advance to contact.
    """
    state = given.position(view)
    battle = _battle(state, view, one_hex(hex), attackers)
    chosen = dict(battle.formations)
    for each in formations.by_hex(state.find(battle.attackers)):
        if word := attack.get(each) if isinstance(attack, Mapping) else attack:
            chosen[each] = _formation("attack", word, formations.ASSAULTS)
    if isinstance(attack, Mapping) and (strays := [h for h in attack if h not in chosen]):
        raise ValueError(f"no attacker is in {strays[0]!r}")
    if defence:
        chosen[battle.hex] = _formation("defence", defence, formations.DEFENCES)
    wished = evolve(battle, formations=chosen)
    state.battle = fought = formations.within_limits(state, wished)
    tables = state.scenario.tables
    odds = _amended(tables, assess(state, fought), shifts, drm)
    notes = [*_strengths(state, fought, odds)]
    if not battle.formations:
        notes += _assumptions(state, view, fought)
    if fought.formation(fought.hex) != "deliberate-defence":
        notes.append("the defender retreats when told to and able, and never by choice")

    def clears(result: Outcome) -> Fraction:
        return chance_of(partial(_is_cleared, state, fought, result), "strongest")

    report = _report(tables, odds, clears, notes, tec=(), formations=())
    return evolve(report, title=f"{', '.join(fought.attackers)} on {fought.hex}: {report.title}")


def _formation(name: str, word: str, among: tuple[Formation, ...]) -> Formation:
    """In full, or as an order has it."""
    short = dict(zip(("contact", "hasty", "deliberate"), among, strict=True))
    known: dict[str, Formation] = {**short, **{each: each for each in among}}
    return known[given.one_of(f"{name} formation", word, known)]


def _battle(state: State, view: View, hex: Hex, named: Iterable[str] | None) -> Battle:
    if not (defenders := state.stack(given.place(state, hex))):
        raise ValueError(f"no ground unit defends {hex}")
    present = state.battle if state.battle and state.battle.hex == hex else None
    if present and not (
        defenders[0].id in present.defenders
        and state.find(id for id in present.attackers if id not in present.left_out)
    ):
        raise ValueError(f"the battle for {hex} has been decided")
    if named is None and present:
        return present
    units = view.attackers(hex) if named is None else []
    for id in dict.fromkeys(any_ids(named or ())):
        if not isinstance(unit := given.piece(state, id), Unit):
            raise ValueError(f"{id} is not a ground unit")
        if unit.side == defenders[0].side:
            raise ValueError(f"{id} is on the side that holds {hex}")
        units.append(unit)
    if not units:
        raise ValueError(f"no unit could attack {hex} now: name the attackers")
    if present and {*ids(units)} == {*present.attackers}:
        return present
    return declaration.battle_for(state, units, hex)


def _strengths(state: State, battle: Battle, odds: Odds) -> Iterator[str]:
    """What has changed the strengths or the hits, and so is neither a shift nor a modifier."""
    for hex in formations.by_hex(state.find(battle.attackers)):
        formation = battle.formation(hex)
        if (times := state.scenario.tables.formations.rows[formation].multiplier) > 1:
            yield f"{formation.replace('-', ' ')} multiplies {hex}'s strength by {times} [15.3]"
    if cut_off := [
        u.id for u in state.find(battle.attackers + battle.defenders) if u.out_of_supply
    ]:
        yield f"out of supply, and so halved: {', '.join(cut_off)} [15.5.3.1]"
    if battle.left_out:
        units = ", ".join(battle.left_out)
        yield f"overstacked or already fought, and so adding nothing: {units} [10.1, 15.6.1]"
    if state.world.bad_weather:
        yield "bad weather has cut both strengths [30.14]"
    if odds.attacker_extra:
        yield f"from the march, an attacker that is hit takes {odds.attacker_extra} more [30.2]"
    if odds.defender_multiple > 1:
        yield f"AirLand Battle multiplies the defender's hits by {odds.defender_multiple} [30.2]"
    yield (
        f"the hits include any for density, with {odds.attacking_regiments:g} regiments against"
        f" {odds.defending_regiments:g} [15.5.5]"
    )


def _assumptions(state: State, view: View, battle: Battle) -> Iterator[str]:
    defence = battle.formation(battle.hex).replace("-", " ")
    yield f"formations are secret: the defender's is taken to be {defence} [15.5.2.2]"
    yield "no withdrawal, and no air support, shells or chemicals that are yet to be declared"
    if view.side and state.sea.contacts.get(ENEMY[view.side]):
        yield "no undetected enemy ship gives gunfire support [17.5]"
    able = ids(view.attackers(battle.hex))
    if not view.battle and (unable := [id for id in battle.attackers if id not in able]):
        yield f"as things stand, {', '.join(unable)} could not attack {battle.hex}"
    for hex, stack in formations.by_hex(state.find(battle.attackers + battle.defenders)).items():
        if refusal := formations.cannot_adopt(state, stack, battle.formation(hex)):
            yield f"{hex} could not adopt that formation now: {refusal.reason} [{refusal.rule}]"


def _is_cleared(state: State, battle: Battle, result: Outcome) -> Procedure[bool]:
    after = state.copy()
    yield from defender_suffers(after, battle, result)
    return not after.stack(battle.hex)


def _amended(tables: Tables, odds: Odds, shifts: int, drm: int) -> Odds:
    """With the user's own shifts and modifier. The column's modifier is always the first."""
    every = odds.shifts + given.as_given("shifts", shifts, RULE)
    column, for_column = final_column(tables, odds_column(odds.ratio), every)
    modifiers = (for_column, *odds.modifiers[1:], *given.as_given("drm", drm, RULE))
    return evolve(odds, shifts=every, column=column, modifiers=modifiers)


def _report(
    tables: Tables,
    odds: Odds,
    clears: Callable[[Outcome], Fraction],
    notes: Iterable[str],
    **also_used: tuple[()],
) -> GroundOdds:
    rolls: dict[Outcome, tuple[int, ...]] = {}
    for roll, result in enumerate(outcomes(tables, odds), 1):
        rolls[result] = (*rolls.get(result, ()), roll)
    chances = {result: Fraction(len(faces), D10) for result, faces in rolls.items()}
    rows = [tables.crt.row(face + 1 + total(odds.modifiers)).provenance for face in range(D10)]
    ground = f" in {odds.terrain.replace('-', ' ')}" if odds.terrain else ""
    return GroundOdds(
        title=f"{odds.attack} against {odds.defence}{ground} is {odds.ratio},"
        f" fought at {odds.column}",
        attack=odds.attack,
        defence=odds.defence,
        ratio=odds.ratio,
        shifts=odds.shifts,
        column=odds.column,
        modifiers=odds.modifiers,
        outcomes=tuple(
            PossibleOutcome(**asdict(result), rolls=rolls[result], probability=chance)
            for result, chance in chances.items()
        ),
        cleared=sum((chance * clears(result) for result, chance in chances.items()), Fraction()),
        notes=tuple(notes),
        reconstructed=made_up(tables, gcrt=(), crt=rows, **also_used),
    )
