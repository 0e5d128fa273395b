"""What can happen in a game."""

from redstrike.companions.canuck.pieces import (
    BLACK_FACES,
    BLACK_NUMBERS,
    RED_FACES,
    RED_NUMBERS,
    Cards,
    Force,
)
from redstrike.companions.canuck.position import DEFEND, Attempt, Result
from redstrike.engine.events import Event, Rolled
from redstrike.engine.frozen import frozen
from redstrike.engine.phrases import counted

ENDINGS = {
    "allies": "The Allies arrive",
    "last base": "The last base is lost",
    "deadlock": "No cards and no groups are left",
}


@frozen(kw_only=True)
class Dealt(Event):
    kind = "dealt"

    hand: Cards
    axis: Cards

    @property
    def text(self) -> str:
        return f"You are dealt {' '.join(self.hand)}, and the Axis {' '.join(self.axis)}"


@frozen(kw_only=True)
class Garrisoned(Event):
    kind = "garrisoned"

    area: str
    strength: int

    @property
    def text(self) -> str:
        return f"A garrison of strength {self.strength} occupies {self.area.title()}"


@frozen(kw_only=True)
class Placed(Event):
    kind = "placed"

    area: str
    force: Force

    @property
    def text(self) -> str:
        return f"You place {self.force} in {self.area.title()}"


@frozen(kw_only=True)
class Moved(Event):
    kind = "moved"

    origin: str
    area: str
    force: Force

    @property
    def text(self) -> str:
        return f"You move {self.force} from {self.origin.title()} to {self.area.title()}"


@frozen(kw_only=True)
class Resolved(Event):
    kind = "resolved"

    attempt: Attempt
    score: int
    axis_cards: Cards
    axis_score: int
    won: bool

    @property
    def text(self) -> str:
        attempt = self.attempt
        name = "Defence" if attempt.operation == DEFEND else attempt.operation.title()
        place = f" in {attempt.area.title()}" if attempt.area else ""
        ours = filter(None, (attempt.force and str(attempt.force), " ".join(attempt.cards)))
        return (
            f"{name}{place} {'succeeds' if self.won else 'fails'}: {self.score} "
            f"({', '.join(map(str, ours))}) against {self.axis_score} ({' '.join(self.axis_cards)})"
        )


@frozen(kw_only=True)
class Lost(Event):
    kind = "lost"

    area: str
    force: Force

    @property
    def text(self) -> str:
        return f"You lose {self.force} in {self.area.title()}"


@frozen(kw_only=True)
class Weakened(Event):
    kind = "weakened"

    area: str
    strength: int

    @property
    def text(self) -> str:
        fate = f"falls to strength {self.strength}" if self.strength else "is removed"
        return f"The garrison of {self.area.title()} {fate}"


@frozen(kw_only=True)
class Scored(Event):
    kind = "scored"

    points: int
    source: str

    @property
    def text(self) -> str:
        return f"You score {counted(self.points, 'victory point')}"


@frozen(kw_only=True)
class Supplied(Event):
    kind = "supplied"

    cards: Cards

    @property
    def text(self) -> str:
        return f"You take back {' '.join(self.cards) or 'nothing'} from your discards"


@frozen(kw_only=True)
class Reshuffled(Event):
    kind = "reshuffled"

    @property
    def text(self) -> str:
        return "The Axis shuffles its discards into a new deck"


@frozen(kw_only=True)
class Drew(Event):
    kind = "drew"

    card: str

    @property
    def text(self) -> str:
        meanings = (
            (RED_NUMBERS, "it joins your hand"),
            (BLACK_NUMBERS, "it joins the Axis deck"),
            (RED_FACES, "the Allies advance"),
            (BLACK_FACES, "the Axis sweeps"),
        )
        meaning = next(meaning for cards, meaning in meanings if self.card in cards)
        return f"You draw {self.card}: {meaning}"


@frozen(kw_only=True)
class Advanced(Event):
    kind = "advanced"

    advances: int
    burnt: Cards
    kept: str | None

    @property
    def text(self) -> str:
        parts = [f"Allied advances: {self.advances} of {len(RED_FACES)}"]
        if self.burnt:
            parts.append(f"Out of the game: {' '.join(self.burnt)}")
        if self.kept:
            parts.append(f"You keep {self.kept}")
        return ". ".join(parts)


@frozen(kw_only=True)
class Swept(Event):
    kind = "swept"

    garrison: str
    strength: int
    area: str | None

    @property
    def text(self) -> str:
        deed = f"attacks {self.area.title()}" if self.area else "finds no partisans in reach"
        return f"The garrison of {self.garrison.title()}, of strength {self.strength}, {deed}"


@frozen(kw_only=True)
class Forfeited(Event):
    kind = "forfeited"

    cards: Cards

    @property
    def text(self) -> str:
        return f"Out of the game with the base: {' '.join(self.cards)}"


@frozen(kw_only=True)
class Liberated(Event):
    kind = "liberated"

    @property
    def text(self) -> str:
        return "Alba is liberated"


@frozen(kw_only=True)
class Ended(Event):
    kind = "ended"

    result: Result

    @property
    def text(self) -> str:
        result = self.result
        points = counted(result.vp, "victory point")
        return f"{ENDINGS[result.ending]}: a {result.level}, with {points}"


EVENT_TYPES: dict[str, type[Event]] = {
    each.kind: each
    for each in (
        *(Rolled, Dealt, Garrisoned, Placed, Moved, Resolved, Lost, Weakened, Scored, Supplied),
        *(Reshuffled, Drew, Advanced, Swept, Forfeited, Liberated, Ended),
    )
}
