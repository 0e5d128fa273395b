"""One decision, answered a word at a time."""

from redstrike.engine.decisions import Decision, IllegalOrder, Option
from redstrike.rl.vocabulary import Spelling, Vocabulary
from redstrike.views.view import View


class Speller:
    """Narrows the options down. A word that all those left share is filled in, and not asked."""

    def __init__(self, vocabulary: Vocabulary, view: View, decision: Decision) -> None:
        self.decision = decision
        self._left = {vocabulary.spell(option, view): option for option in decision.options}
        self.spelt = _shared(list(self._left))

    @property
    def legal(self) -> set[int]:
        return {spelling[len(self.spelt)] for spelling in self._left}

    def add(self, word: int) -> Option | None:
        """Takes a legal word. Returns the option, once no other is left."""
        at = len(self.spelt)
        self._left = {each: option for each, option in self._left.items() if each[at] == word}
        self.spelt = _shared(list(self._left))
        return self._left.get(self.spelt)

    def words_for(self, option: Option | str) -> list[int]:
        """Those still to be given for this option."""
        wanted = self.decision.options.named(str(option))
        spelling = next((each for each, found in self._left.items() if found == wanted), None)
        if spelling is None:
            why = "begin with the words already given" if wanted else "answer this decision"
            raise IllegalOrder(f"'{option}' does not {why} ({self.decision.prompt})")
        left, words = list(self._left), []
        while len(left) > 1:
            at = len(_shared(left))
            words.append(spelling[at])
            left = [each for each in left if each[at] == spelling[at]]
        return words


def _shared(spellings: list[Spelling]) -> Spelling:
    """What they all begin with."""
    first, last = min(spellings), max(spellings)
    differ = (at for at, (one, other) in enumerate(zip(first, last, strict=False)) if one != other)
    return first[: next(differ, len(first))]
