import signal
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from redstrike.cli import app

AGENTS = """
import os, random, signal, time
from pathlib import Path

class Passer:
    def choose(self, view, decision):
        return decision.options[0]

class Dicer:
    "Uses the global generator, and talks."
    def choose(self, view, decision):
        print("thinking")
        return random.choice(decision.options)

class Noted(Passer):
    "Writes down each game that it begins."
    def __init__(self, seed):
        self.seed, self.new = seed, True

    def choose(self, view, decision):
        if self.new:
            self.new = False
            with open("begun", "a") as file:
                print(self.seed, file=file)
            while self.seed == 3 and Path("hold").exists():
                time.sleep(0.02)
        return super().choose(view, decision)

class Faulty(Passer):
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view, decision):
        if self.seed == 2:
            return 1 / 0
        if self.seed == 3:
            os.kill(os.getpid(), signal.SIGKILL)
        if self.seed == 4:
            return "move nobody nowhere"
        if self.seed == 5:
            raise SystemExit("enough")
        if self.seed == 6 and not Path("died").exists():
            Path("died").touch()
            os._exit(1)
        return super().choose(view, decision)
"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The current folder, with the module `mine` and the scenario `duel.yaml`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    Path("mine.py").write_text(AGENTS)
    Path("duel.yaml").write_text("extends: crossing-swords\nname: duel\nturns: 2\n")
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield tmp_path
    signal.signal(signal.SIGINT, before)
    sys.modules.pop("mine", None)


@pytest.fixture
def run(home):
    return lambda line: CliRunner().invoke(app, line, catch_exceptions=False)


@pytest.fixture
def files():
    return lambda folder: {path.name: path.read_bytes() for path in Path(folder).iterdir()}
