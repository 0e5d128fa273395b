"""A PettingZoo environment. It needs the extra `rl`. `env` is that of the latest version."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'redstrike.rl needs PettingZoo: in a clone of redstrike, pip install ".[rl]"',
        name="pettingzoo",
    )

from redstrike.rl import red_strike_v0
from redstrike.rl.red_strike_v0 import env

__all__ = ["env", "red_strike_v0"]
