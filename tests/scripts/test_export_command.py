"""`redstrike export`."""

import subprocess
import sys

import redstrike as rs


def test_a_save_is_exported_and_nothing_is_overwritten(tmp_path):
    game = rs.Game("crossing-swords", seed=1)
    game.run_to("first-initiative", turn=2)
    game.save(tmp_path / "game.json")
    command = [sys.executable, "-m", "redstrike", "export", "game.json", "--out", "on.yaml"]
    runs = [subprocess.run(command, cwd=tmp_path, capture_output=True, text=True) for _ in "12"]
    assert [run.returncode for run in runs] == [0, 1]
    assert "--force" in runs[1].stderr
    assert rs.Game(tmp_path / "on.yaml").digest() == game.digest()
