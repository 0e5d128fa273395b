"""A table that lacks a row is refused, or else can be played with."""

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


def test_a_missile_with_no_high_explosive_promises_no_hits(sample):
    rockets = {"role": "support", "size": "brigade", "strength": 1, "movement": 6}
    scenario = rs.vary(
        sample.load(),
        types={"rockets": rockets | {"missile": "scud-b"}},
        units={"SCUD": {"side": "wp", "type": "rockets"}},
        setup={"SCUD": "0304"},
        tables={"missiles": {"rows": {"scud-b": {"warheads": {"high-explosive": None}}}}},
    )
    game = rs.Game(scenario, seed=1)
    assert set(game.view().air.salvos("SCUD").values()) == {0}
