"""Phrases that events, the replay and the terminal share."""

from collections.abc import Sequence

from redstrike.engine.phrases import counted as counted


def crew(units: Sequence[str], escorts: Sequence[str]) -> str:
    main = [id for id in units if id not in escorts]
    if main and escorts:
        return f"{', '.join(main)}, escorted by {', '.join(escorts)}"
    return ", ".join(units)
