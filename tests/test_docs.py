"""The README's and the manual's Python, and the examples, run as they are written."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [
    page for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")) if ">>>" in page.read_text()
]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_a_pages_python_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, str(page), 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.DocTestRunner(optionflags=flags).run(session)
    assert tried
    assert not failed


# What each prints, and any arguments that make it brief.
EXAMPLES = {
    "a_house_rule": ["-1 mud [house rule mud]"],
    "ask_the_referee": ["0405 can be attacked by SU-79GTD"],
    "build_a_scenario": ["Problems left in the-bridge.yaml: 0"],
    "learning_environment": ["219 actions, and a map of (7, 13, 45)"],
    "one_battle": ["28 against 5 is 6:1, fought at 4:1"],
    "search": ["Searcher wins"],
    "vary_a_scenario": ["a fifth division: the Pact wins", "1"],
    "write_an_agent": ["victory"],
}


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.py")), ids=lambda path: path.stem)
def test_an_example_runs(path, tmp_path):
    says, *arguments = EXAMPLES[path.stem]
    command = [sys.executable, path, *arguments]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert says in run.stdout, run.stderr
    assert run.returncode == 0


def test_no_scenario_is_named_in_the_rules():
    names = [path.stem for path in ROOT.glob("data/scenarios/*.yaml")]
    for source in ROOT.glob("redstrike/rules/**/*.py"):
        text = source.read_text(encoding="utf-8").lower().replace(" ", "-").replace("_", "-")
        assert not [name for name in names if name in text], source


def test_each_section_of_the_rulebook_is_cited_by_a_module_that_is_listed_for_it():
    page = (ROOT / "docs/rulebook.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| ([\d.]+) \|[^|]+\|([^|]+)\|", page, re.MULTILINE)
    assert len(rows) == 283
    for section, modules in rows:
        paths = [ROOT / "redstrike" / name for name in re.findall("`(.+?)`", modules)]
        code = "".join(path.read_text(encoding="utf-8") for path in paths)
        assert re.search(rf'[\[ "]{re.escape(section)}[\],"]', code), section
