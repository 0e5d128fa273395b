"""`redstrike tables`."""


def tables() -> None:
    raise NotImplementedError
