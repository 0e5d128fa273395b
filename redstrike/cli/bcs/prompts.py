"""A decision on the screen, and the typed words that answer it."""

from collections.abc import Sequence

from redstrike.cli.bcs.showing import GLUE, show_chart, show_terms, tell
from redstrike.cli.output import BadInput, say
from redstrike.companions.bcs.activities import MEANINGS
from redstrike.companions.bcs.charts import Fact, facts_of
from redstrike.companions.bcs.game import View
from redstrike.engine.decisions import Decision, Option
from redstrike.engine.documents import fold

_WAYS_ON = {
    "roll": "Roll the dice",
    "read": "Read the chart",
    "cancel": "Go back to the Activities",
    "recover": "Make this a Recovery Activation: one Fatigue level less, and no Activities",
}


def show_decision(view: View, decision: Decision) -> None:
    say()
    who = ", ".join([decision.side, *decision.about]) + ": " if view.phase != "pre-turn" else ""
    tell(f"{who}{decision.prompt} [{decision.rule}]", style="bold")
    if view.chart:
        show_chart(view.chart)
    groups = (_group(verb, decision, _facts(view)) for verb in _verbs(decision))
    tell("  ".join(group.replace(" ", GLUE) for group in groups), "  > ", "cyan")


def explain_options(view: View, decision: Decision) -> None:
    """Those whose names don't say it all."""
    meanings = _WAYS_ON | {word: _meaning(fact) for word, fact in _facts(view).items()}
    if decision.kind == "activities":
        meanings = MEANINGS
    words = dict.fromkeys(_subject(option) for option in decision.options)
    if rows := [(word, meanings[word]) for word in words if word in meanings]:
        say("Answers here", "bold")
        show_terms(rows)


def _facts(view: View) -> dict[str, Fact]:
    return {fact.word: fact for fact in facts_of(type(view.chart)).values()} if view.chart else {}


def _meaning(fact: Fact) -> str:
    return fact.meaning if fact.is_flag else f"{fact.meaning}: {fact.choices}"


def _subject(option: Option) -> str:
    return option.target if option.verb == "no" and option.target else option.verb


def _verbs(decision: Decision) -> list[str]:
    return list(dict.fromkeys(option.verb for option in decision.options))


def _group(verb: str, decision: Decision, facts: dict[str, Fact]) -> str:
    targets = decision.options.targets(verb)
    if not targets:
        return verb
    if verb in facts and isinstance(facts[verb].values, range):
        return f"{verb} N"
    listed = "|".join(targets)
    if len(verb + listed) > 70:
        listed = "NAME"
    return f"{verb} [{listed}]" if Option(verb) in decision.options else f"{verb} {listed}"


def meant(words: Sequence[str], view: View, decision: Decision) -> Option | str:
    """The one option whose words begin so. Failing that, the text, for the game to refuse."""
    words = [fold(word).removeprefix("+") for word in words]
    if exact := decision.options.named(" ".join(words)):
        return exact
    fitting = [option for option in decision.options if _begins(option, words)]
    fitting = [each for each in fitting if each.verb == words[0]] or fitting
    fitting = [each for each in fitting if len(str(each).split()) == len(words)] or fitting
    if words == ["n"] and Option("no") in fitting:  # as at every other question
        return Option("no")
    if len(fitting) == 1 and len(str(fitting[0]).split()) == len(words):
        return fitting[0]
    if fitting:
        raise BadInput(f"Say which: {', '.join(map(str, fitting))}")
    if words[0].isdecimal() and Option("0") in decision.options:
        raise BadInput(f"Give one number, {decision.options[1]} to {decision.options[-1]}.")
    if (fact := _facts(view).get(words[0])) and not fact.is_flag and len(words) == 2:
        try:
            fact.parse(words[1])
        except ValueError as error:
            raise BadInput(error) from None
    return " ".join(words)


def _begins(option: Option, words: Sequence[str]) -> bool:
    whole = str(option).split()
    return len(words) <= len(whole) and all(map(str.startswith, whole, words))
