"""The sequence of play [3, 5, 9.1, 9.2, 9.3]. A save names its phase by id, so ids never change."""

from typing import Literal, TypeAlias

from redstrike.engine.frozen import frozen
from redstrike.model.options import OptionName
from redstrike.model.units import Mode

Activity: TypeAlias = Literal[
    "prewar",
    "initiative",
    "cards",
    "reinforcement",
    "strangelove",
    "assignment",
    "wallmeister",
    "supply",
    "movement",
    "combat",
    "end",
    "repair",
]


@frozen
class Phase:
    """A phase or segment. `modes` are those in which ground units may move or attack in it."""

    id: str
    title: str
    rule: str
    activity: Activity
    player: Literal["initiative", "reaction"] | None = None
    modes: tuple[Mode, ...] = ("front-line", "reserve")
    option: OptionName | None = None  # without which it is skipped


_FRONT_LINE: tuple[Mode, ...] = ("front-line",)
_RESERVE: tuple[Mode, ...] = ("reserve",)

PREWAR = Phase("prewar", "Pre-war moves", "4.2", "prewar")
TURN = (
    Phase("initiative", "Initiative phase", "6.2", "initiative"),
    Phase("cards", "Card phase", "30.23", "cards", option="cards"),
    Phase("reinforcement", "Reinforcement phase", "6.3", "reinforcement"),
    Phase("strangelove", "Command and control", "30.21", "strangelove", option="strangelove"),
    Phase("assignment", "Unit assignment phase", "7.1", "assignment"),
    Phase("wallmeister", "Demolitions", "30.10", "wallmeister", option="wallmeister"),
    Phase("supply", "Supply phase", "8.1", "supply"),
    Phase(
        "first-initiative",
        "First initiative segment",
        "9.1.1.1",
        "movement",
        "initiative",
        _FRONT_LINE,
    ),
    Phase("first-reaction", "First reaction segment", "9.1.1.2", "movement", "reaction", _RESERVE),
    Phase("first-combat", "First combat phase", "9.1.2", "combat", "initiative", _FRONT_LINE),
    Phase(
        "second-initiative",
        "Second initiative segment",
        "9.2.1.1",
        "movement",
        "initiative",
        _RESERVE,
    ),
    Phase(
        "second-reaction", "Second reaction segment", "9.2.1.2", "movement", "reaction", _RESERVE
    ),
    Phase("second-combat", "Second combat phase", "9.2.2", "combat", "initiative"),
    Phase("third-reaction", "Third reaction segment", "9.3.1.1", "movement", "reaction"),
    Phase(
        "third-initiative",
        "Third initiative segment",
        "9.3.1.2",
        "movement",
        "initiative",
        _RESERVE,
    ),
    Phase("third-combat", "Third combat phase", "9.3.2", "combat", "reaction"),
    Phase("end", "End stage", "19", "end"),
    Phase("repair", "Repairs", "19.2", "repair"),
)
PHASES = {phase.id: phase for phase in (PREWAR, *TURN)}
