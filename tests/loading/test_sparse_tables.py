"""A table that lacks a row which a game would look up is refused."""

import pytest

import redstrike as rs


def test_every_kind_of_lookout_needs_its_row(sample):
    hole = "tables:\n  naval:\n    detection: {nato: remove, wp: {submarine: remove}}\n"
    sample.write("holed.yaml", f"extends: sea.yaml\n{hole}")
    nato, wp = sample.problems("holed.yaml")
    assert (nato.line, wp.message) == (3, "the table has a hole: no wp row for submarine")


def test_chemicals_need_their_shifts_for_the_turn_of_first_use(sample):
    with pytest.raises(rs.DataError, match="no chemical shifts from turn 0"):
        rs.vary(sample.load(), tables={"nbc": {"chemicals": {"shifts": {0: None}}}})
