"""The fire of the strategic map's radars. B-1 flies from C2 to C6, over the radar in C4."""

import pytest
from field import events
from naval_air import MISS, OCEAN, airfield, begin, fired, order, scene
from skies import AIRCRAFT, flyer

import redstrike as rs

pytestmark = pytest.mark.rule("16.8", "16.8.1")

HEAVY = AIRCRAFT["bomber"] | {"movement": 100}


def across(side, type=HEAVY, **more):
    """The radar is this side's, whose early warning sees the flight from the start."""
    nations, enemy = (("SUN", "GBR"), "wp") if side == "nato" else (("GBR", "SUN"), "nato")
    made = scene(
        far={"home": airfield("C2", nations[0]), "depot": airfield("C6", nations[1])},
        aircraft={"heavy": type},
        rules="advanced",
        **{f"{enemy}_air": {"B-1": flyer("heavy", "home")}},
        **{f"{side}_air": {"EYE": flyer("sentry", "C2")}},
        **more,
    )
    chart = OCEAN | {"radars": {"C4": {"side": side}}}
    phase = "first-initiative" if enemy == "wp" else "first-reaction"
    return begin(rs.vary(made, strategic_map=chart), phase=phase)


def flak(game):
    return [(firer, factor) for firer, _, factor, _ in fired(game, "ground-to-air") if factor]


@pytest.mark.parametrize(("side", "factor"), [("nato", 5), ("wp", 4)])
def test_a_radar_fires_the_networks_factor_in_its_own_hex_once_a_mission(side, factor):
    game = order(across(side), "strike DEPOT with B-1", 1)
    assert [event.hex for event in events(game, "detected")][-1] == "C2"
    assert flak(game) == [("RADAR-C4", factor)]


@pytest.mark.parametrize(("die", "hits", "factor"), [(5, 2, 5), (1, 3, 4)])
def test_its_third_hit_makes_it_limited(die, hits, factor):
    game = across("nato", HEAVY | {"bombing": 10})
    order(game, "strike RADAR-C4 with B-1", 1, MISS, die)
    assert game.view().air.installation("RADAR-C4").hits == hits
    assert flak(order(game, "strike DEPOT with B-1", 1))[-1] == ("RADAR-C4", factor)


def test_it_does_not_fire_on_helicopters():
    game = order(across("nato", HEAVY | {"helicopter": True}), "strike DEPOT with B-1", 1)
    assert (events(game, "detected")[-1].units, flak(game)) == (("B-1",), [])
