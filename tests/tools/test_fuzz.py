"""A short slice of the fuzzer, and that it would notice a fault."""

import pytest

import redstrike as rs
from redstrike.rules import notation
from tools.fuzz import cases

COUNTS = {
    "order": 100,
    "order-file": 50,
    "scenario": 12,
    "position": 8,
    "terminal": 1,
    "oddities": 1,
}


@pytest.mark.parametrize("target", cases.TARGETS)
def test_damaged_input_gives_a_result_or_a_located_error(target):
    outcomes = {cases.run(target, seed) for seed in range(COUNTS.get(target, 4))}
    assert len(outcomes) > 1 or target not in ("order", "scenario")


def test_a_crash_is_one_line_that_repeats_it(monkeypatch):
    monkeypatch.setattr(notation, "parse", lambda *_: {}["a\nb"])
    with pytest.raises(cases.Failure) as failure:
        cases.run("order", 7)
    (line,) = str(failure.value).splitlines()
    assert line.startswith("python -m tools.fuzz order --seed 7 --count 1  # KeyError at ")


def test_an_error_without_a_line_is_a_failure(monkeypatch):
    monkeypatch.setattr(rs, "validate", lambda *_, **__: [rs.Problem("a.yaml", None, "is wrong")])
    with pytest.raises(cases.Failure, match=r"no line: a\.yaml: is wrong"):
        cases.run("table", 0)


def test_an_endless_loop_is_a_failure(monkeypatch):
    def endless(*_):
        while True:
            pass

    monkeypatch.setattr(cases, "MOST_SECONDS", 0.01)
    monkeypatch.setitem(cases.TARGETS, "order", endless)
    with pytest.raises(cases.Failure, match="TooSlow"):
        cases.run("order", 0)
