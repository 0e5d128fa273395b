"""`redstrike simulate`."""


def simulate() -> None:
    raise NotImplementedError
