"""Filling in a chart during an activation, one fact an answer."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve

from redstrike.companions.bcs.asking import choose, look_up, remind, roll_on
from redstrike.companions.bcs.barrage import Barrage
from redstrike.companions.bcs.charts import Chart, DiceChart, Fact, Lookup, facts_of, spelled
from redstrike.companions.bcs.combat import Combat, CombatResult
from redstrike.companions.bcs.engagement import Engagement, EngagementResult
from redstrike.companions.bcs.retreat import Retreat
from redstrike.companions.bcs.snafu import SnafuEffects
from redstrike.companions.bcs.state import Sheet, State
from redstrike.engine.decisions import Option, Procedure, Refusal

SHEETS: dict[str, type[Chart]] = {
    "attack": Combat,
    "engage": Engagement,
    "barrage": Barrage,
    "retreat": Retreat,
}
_BEFORE_AN_ATTACK = (
    "In order: the kind of attack; the defender's Prepared Defense and AR unit; the attacking "
    "and Assisting units; any Barrage"
)
_HOLDING = (
    "The step for holding is the Retreat chart's, so take it only once. A unit with Tactical MA "
    "and no Safe Path retreats instead"
)


def amend(
    state: State,
    chart: Chart,
    prompt: str,
    ways_on: Iterable[str],
    facts: Iterable[Fact],
    objection: Callable[[Chart], str | None] = lambda _: None,
) -> Procedure[str | dict[str, Any]]:
    """One of the `ways_on`, or a change to a fact: `assist`, `no assist` or `hex city`."""
    changes: dict[Option, dict[str, Any]] = {}
    refusals: dict[Option, Refusal] = {}
    for fact in facts:
        for value in fact.values:
            option, change = _option(fact, value), {fact.name: value}
            try:
                same = value == getattr(chart, fact.name)
                fault = "that is so already" if same else objection(evolve(chart, **change))
            except ValueError as contradiction:
                fault = str(contradiction)
            if fault:
                refusals[option] = Refusal(chart.rule, fault)
            else:
                changes[option] = change
    answer = yield from choose(state, chart.rule, prompt, [*ways_on, *changes], refusals.get)
    return changes.get(answer, answer.verb)


def _option(fact: Fact, value: object) -> Option:
    if fact.is_flag:
        return Option(fact.word) if value else Option("no", fact.word)
    return Option(fact.word, str(value))


def open_sheet(state: State, verb: str, target: str | None) -> None:
    facts = {}
    if target and state.formations[target].prepared_defense:
        facts["prepared_defense"] = "yes"
    if verb == "barrage" and not _has_artillery(state):
        facts["kind"] = "air"
    if verb == "attack":
        remind(state, "5.1b", _BEFORE_AN_ATTACK)
    state.sheet = Sheet(chart=verb, facts=facts, target=target)


def _has_artillery(state: State) -> bool:
    level, points = state.active.snafu or "fail", state.formation.artillery
    return SnafuEffects(level=level, artillery=points, tables=state.tables).result().artillery > 0


def _known(state: State, sheet: Sheet) -> dict[str, bool]:
    """The facts that the formations' markers settle, and so are not asked."""
    known = {}
    target = state.formations[sheet.target] if sheet.target else None
    if target and not target.prepared_defense:  # with the marker, a unit may still be ineligible
        known["prepared_defense"] = False
    if sheet.chart == "attack":
        known["attacker_msr_blocked"] = bool(state.formation.msr_blocked)
        known["attacker_prepared_defense"] = state.formation.prepared_defense
        if target:
            known["defender_msr_blocked"] = bool(target.msr_blocked)
    return known


def _missing(sheet: Sheet) -> Fact | None:
    facts = facts_of(SHEETS[sheet.chart]).values()
    return next((it for it in facts if it.default is None and it.name not in sheet.facts), None)


def filled_in(state: State) -> Chart | None:
    """The open sheet's chart, once it has the facts that it can't do without."""
    if not (sheet := state.sheet) or _missing(sheet):
        return None
    facts = facts_of(SHEETS[sheet.chart])
    given: dict[str, Any] = {name: facts[name].parse(word) for name, word in sheet.facts.items()}
    return SHEETS[sheet.chart](**given | _known(state, sheet), tables=state.tables)


def fill_in(state: State) -> Procedure[str]:
    """First the ratings, then any other facts, and then the result (5.1b, 5.2, 5.4, 5.5)."""
    sheet, chart = state.sheet, filled_in(state)
    assert sheet
    answer = yield from (_ask_details(state, sheet, chart) if chart else _ask_missing(state, sheet))
    if isinstance(answer, dict):
        words = {name: spelled(value) for name, value in (_known(state, sheet) | answer).items()}
        state.sheet = evolve(sheet, facts=sheet.facts | words)
        return "chart"
    if answer == "roll" and isinstance(chart, DiceChart):
        yield from _fight(state, chart)
    elif answer == "read" and isinstance(chart, Lookup):
        look_up(state, chart)
        for note in chart.notes:
            remind(state, chart.rule, note.removesuffix("."))
    state.sheet = None
    return "activities"


def _ask_missing(state: State, sheet: Sheet) -> Procedure[str | dict[str, Any]]:
    fact = _missing(sheet)
    assert fact
    options = ["cancel", *map(str, fact.values)]
    answer = yield from choose(state, SHEETS[sheet.chart].rule, f"{fact.meaning}?", options)
    return answer.verb if answer.verb == "cancel" else {fact.name: fact.parse(answer.verb)}


def _ask_details(state: State, sheet: Sheet, chart: Chart) -> Procedure[str | dict[str, Any]]:
    def objection(changed: Chart) -> str | None:
        shells = isinstance(changed, Barrage) and changed.kind == "artillery"
        return "no Artillery Point is usable" if shells and not _has_artillery(state) else None

    known = _known(state, sheet)
    facts = [fact for fact in facts_of(type(chart)).values() if fact.name not in known]
    finish = "roll" if isinstance(chart, DiceChart) else "read"
    ways_on = ["cancel"] if objection(chart) else ["cancel", finish]
    against = f" against {sheet.target}" if sheet.target else ""
    prompt = f"Add what applies to this {chart.title}{against}, then {finish}"
    return amend(state, chart, prompt, ways_on, facts, objection)


def _fight(state: State, chart: DiceChart[Any]) -> Procedure[None]:
    result = yield from roll_on(state, chart)
    if isinstance(result, CombatResult):
        state.did("attack")
        if result.loss_per_unit:
            remind(state, "5.5", _HOLDING)
        elif result.retreat != "none":
            remind(state, "5.5", f"`retreat, {result.retreat}` tells what each defender does")
    elif isinstance(result, EngagementResult):
        state.did("engagement")
        if result.retreat:
            remind(state, "5.5", "`retreat, engagement` tells what the target does")
    elif isinstance(chart, Barrage) and chart.kind == "attack-by-fire":
        state.did("attack_by_fire")
