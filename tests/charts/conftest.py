from pathlib import Path

import pytest

import redstrike as rs


class Charts:
    """A folder of an owner's files."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def write(self, name, text):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self

    def load(self, scenario="crossing-swords"):
        return rs.load_scenario(scenario, data=self.folder)

    def fault(self):
        """The only problem, as its file's name, its line and its words."""
        with pytest.raises(rs.DataError) as refusal:
            self.load()
        (problem,) = refusal.value.problems
        return Path(problem.file).name, problem.line, problem.to_dict()["message"]


@pytest.fixture
def charts(tmp_path):
    return Charts(tmp_path / "charts")


@pytest.fixture(scope="session")
def ours():
    return rs.load_scenario("crossing-swords")
