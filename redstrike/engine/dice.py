"""Dice that depend on a seed and a count alone, so that they copy, save and repeat."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple


class Dice(NamedTuple):
    """The `fixed` faces come first, and then the seed's.

    Each side's secret rolls are counted apart, so that they don't shift the rolls that others see.
    """

    seed: int
    rolled: int = 0
    fixed: tuple[int, ...] = ()
    secret: Mapping[str, int] = {}

    def roll(self, faces: int, seen_by: str | None = None) -> tuple[int, "Dice"]:
        """The next face, and the dice after it."""
        seed, rolled, fixed, secret = self
        if fixed:
            return fixed[0], Dice(seed, rolled, fixed[1:], secret)
        if seen_by is None:
            key, after = f"{seed}:{rolled}", Dice(seed, rolled + 1, fixed, secret)
        else:
            count = secret.get(seen_by, 0)
            key = f"{seed}:{seen_by}:{count}"
            after = Dice(seed, rolled, fixed, {**secret, seen_by: count + 1})
        return int.from_bytes(blake2b(key.encode(), digest_size=8).digest()) % faces + 1, after


def checked_face(face: int, faces: int) -> int:
    """A ten-sided die shows its 10 as a 0."""
    if face not in range(0 if faces == 10 else 1, faces + 1):
        die = "a ten-sided die" if faces == 10 else f"a die with {faces} sides"
        raise ValueError(f"{die} has no face {face!r}")
    return int(face) or faces
