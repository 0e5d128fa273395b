import signal
import sys

import pytest
from typer.testing import CliRunner

from redstrike.cli import app

DUEL = """
turns: 1
initiative: wp
map: training-ground
oob: [ground-types, us-army, soviet-army]
sides: {nato: {supply: 9}, wp: {supply: 9}}
setup: {US-V-HQ: 0402, US-11ACR: 0405, SU-8GA-HQ: 0409, SU-79GTD: 0408}
"""


@pytest.fixture(autouse=True)
def _ctrl_c_works():
    """A shell starts its background jobs with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in an empty folder. Any exception that escapes fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(line, *typed):
        keys = "".join(f"{each}\n" for each in typed)
        return CliRunner().invoke(app, line, input=keys, catch_exceptions=False)

    return run


@pytest.fixture
def duel(tmp_path):
    """A division two hexes from a regiment, each with its HQ."""
    (tmp_path / "duel.yaml").write_text(DUEL)
