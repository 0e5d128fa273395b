"""How the sequence asks the active player, and reads a chart."""

from collections.abc import Callable, Iterable

from redstrike.companions.bcs.charts import D6, DiceChart, Lookup, T
from redstrike.companions.bcs.events import Reminded, Resolved
from redstrike.companions.bcs.state import State
from redstrike.engine.decisions import Option, Options, Procedure, Refusal, Roll, ask


def choose(
    state: State,
    rule: str,
    prompt: str,
    options: Iterable[Option | str],
    explain: Callable[[Option], Refusal | None] | None = None,
) -> Procedure[Option]:
    """The decision's kind is the name of the step."""
    listed = Options(Option(each) if isinstance(each, str) else each for each in options)
    about = [state.activation.formation] if state.activation else []
    return ask(state.side, state.step, rule, prompt, listed, about=about, explain=explain)


def agrees(state: State, rule: str, prompt: str, *, usually: bool) -> Procedure[bool]:
    answer = yield from choose(state, rule, prompt, ("yes", "no") if usually else ("no", "yes"))
    return answer.verb == "yes"


def roll_on(state: State, chart: DiceChart[T]) -> Procedure[T]:
    faces: list[int] = []
    for number in range(1, chart.dice + 1):
        purpose = chart.title + f", die {number} of {chart.dice}" * (chart.dice > 1)
        faces.append((yield Roll(D6, chart.rule, purpose)))
    result = chart.result(*faces)
    state.emit(
        Resolved(
            rule=chart.rule,
            chart=chart.title,
            result=result.text,
            faces=tuple(faces),
            modifiers=chart.modifiers,
        )
    )
    return result


def look_up(state: State, chart: Lookup[T]) -> T:
    result = chart.result()
    state.emit(Resolved(rule=chart.rule, chart=chart.title, result=result.text))
    return result


def remind(state: State, rule: str, chore: str) -> None:
    state.emit(Reminded(rule=rule, chore=chore))
