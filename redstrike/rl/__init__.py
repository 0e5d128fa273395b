"""A PettingZoo environment. It needs the extra `rl`."""
