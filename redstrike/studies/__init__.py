"""Many games, and their statistics."""


class Study:
    pass


def simulate() -> Study:
    raise NotImplementedError
