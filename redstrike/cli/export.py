"""`redstrike export`."""


def export() -> None:
    raise NotImplementedError
