"""The commands that write a file, or stop."""

import os
from pathlib import Path

from redstrike.cli.files import check_writable, fresh_name
from redstrike.cli.interrupts import uninterrupted
from redstrike.cli.output import BadInput, say
from redstrike.cli.terminal.desk import Desk
from redstrike.scripts.building import save_scenario


def draw_map(desk: Desk, name: str) -> None:
    """With no name, the same file each time, so that a browser need only reload it."""
    side = desk.side
    if not name and side not in desk.maps:
        desk.maps[side] = fresh_name(f"{desk.game.scenario.name}-{side}", ".svg")
    path = _file(name, ".svg") if name else desk.maps[side]
    desk.game.write_map(path, side)
    say(f"Drew the map in {path}. A browser opens it: {path.absolute().as_uri()}")


def save(desk: Desk, name: str) -> None:
    path = _file(name, ".json") if name else desk.autosave.path
    with uninterrupted():
        if os.path.realpath(path) == os.path.realpath(desk.autosave.path):
            desk.autosave.save_whole()
            path = desk.autosave.path
        else:
            desk.game.save(path)
    say(f"Saved the game in {path}")


def export(desk: Desk, name: str) -> None:
    if not name:
        raise BadInput("Name a file, such as position.yaml")
    if os.path.lexists(path := _file(name, ".yaml")):  # it could be the scenario being played
        raise BadInput(f"{path} exists already: choose another name")
    save_scenario(desk.game.to_scenario(), path)
    say(f"Wrote the position to {path}, with both sides' secrets")


def stop(desk: Desk, _: str) -> None:
    raise EOFError


def _file(name: str, suffix: str) -> Path:
    """The suffix is added if it is missing, so that no other kind of file is overwritten."""
    name = name.strip("'\"")
    path = Path(os.path.expanduser(name if name.lower().endswith(suffix) else name + suffix))
    check_writable(path)
    return path
