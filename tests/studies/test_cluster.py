"""A real Dask cluster of two processes, on loopback."""

import os
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

import redstrike as rs
from redstrike.studies import cluster

HELD = """
import os, time
from pathlib import Path
import redstrike as rs
from helping import FOLDER

class Held(rs.agents.Random):
    "In the game of seed 3, it names its Dask worker and waits to be let go."
    def __init__(self, seed):
        super().__init__(seed)
        self.seed = seed

    def choose(self, view, decision):
        while self.seed == 3 and (FOLDER / "hold").exists():
            (FOLDER / f"held-by-{os.getppid()}").touch()
            time.sleep(0.02)
        return super().choose(view, decision)
"""


def test_a_cluster_that_loses_a_worker_writes_what_one_process_does(home, files):
    settings = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": home / "dask"}
    settings["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0", "dashboard": False}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **settings) as dask,
        Client(dask, set_as_default=False) as client,
        ThreadPoolExecutor() as threads,
    ):
        # The workers have started, and know nothing of this folder.
        Path("code").mkdir()
        Path("code/held.py").write_text(HELD)
        Path("code/helping.py").write_text(f"import pathlib\nFOLDER = pathlib.Path({str(home)!r})")
        sys.path.append(str(home / "code"))
        Path("hold").touch()
        asked = {"scenarios": "duel.yaml", "games": 8, "nato": "random", "wp": "held:Held"}
        study = threads.submit(rs.simulate, **asked, scheduler=dask.scheduler_address, out="far")
        try:
            while not (held := list(home.glob("held-by-*"))):
                assert not study.done(), study.result()
                time.sleep(0.02)
            victim = int(held[0].name.removeprefix("held-by-"))
            (survivor,) = {*client.run(os.getpid).values()} - {victim}
            os.kill(victim, signal.SIGKILL)
        finally:
            Path("hold").unlink()
        assert (len(study.result().games), study.result().crashes) == (8, [])
        assert not psutil.Process(survivor).children()
    rs.simulate(**asked, workers=1, out="near")
    assert files("far") == files("near")


def test_an_address_that_does_not_answer_is_named(run, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        result = run(f"simulate duel.yaml --games 1 --scheduler {address} --out s")
    assert result.exit_code == 1
    assert f"no Dask scheduler answers at {address}" in result.stderr
    assert not Path("s").exists()


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match=r'pip install "\.\[cluster\]"'):
        rs.simulate("crossing-swords", 1, scheduler="unused")
