"""Nuclear and chemical strikes from the air."""

import pytest
from escalations import ARMED, gone, war
from field import events, options, unit
from naval_air import begin, order, scene
from seas import ship
from skies import AIRCRAFT, flyer

import redstrike as rs

TYPES = {
    "nuclear": AIRCRAFT["bomber"] | {"nuclear": True},
    "missileer": AIRCRAFT["bomber"] | {"missile": "any"},
}


def armed(*types, **changes):
    air = {f"B-{n}": flyer(type, "east", nation="SUN") for n, type in enumerate(types, 1)}
    return war({"N-1": unit("foot", "0505")}, wp_air=air, aircraft=TYPES, **changes)


@pytest.mark.rule("18.2.2")
def test_the_magnitude_of_a_bomb_is_declared_over_the_target():
    game = armed("nuclear")
    game.apply("strike N-1 with B-1")
    assert game.view().air.flights["FLIGHT-1"].hex == "0505"
    assert options(game) == ["high-explosive", "small", "medium", "massive"]
    game.apply("massive")
    assert gone(game) == {"N-1"}


@pytest.mark.rule("18.2.2")
def test_ruling_a_mission_uses_one_special_warhead():
    game = order(armed("nuclear", "nuclear"), "strike N-1 with B-1 B-2 warhead small")
    assert [shot.firer for shot in events(game, "fired")] == ["B-2"]
    assert game.view().world_opinion["nato"] == 1


@pytest.mark.rule("18.2.2", "18.2")
@pytest.mark.parametrize(
    ("type", "warhead", "escalation"),
    [
        ("bomber", "small", ARMED),
        ("nuclear", "chemical", ARMED),
        ("nuclear", "small", {"nuclear": True}),
    ],
)
def test_a_warhead_needs_a_unit_that_carries_it_and_release(type, warhead, escalation):
    with pytest.raises(rs.IllegalOrder):
        armed(type, escalation=escalation).apply(f"strike N-1 with B-1 warhead {warhead}")


@pytest.mark.rule("18.2.2")
def test_a_nuclear_bomb_may_fall_on_a_city_that_is_interdicted_already():
    game = armed("nuclear", map={"hexes": {"0509": {"terrain": "city"}}})
    game.apply("launch W-M at 0509 warhead high-explosive")
    game.apply("interdict 0509 with B-1 warhead small")
    assert game.view().escalation.ruins == ("0509",)


@pytest.mark.rule("18.3")
def test_an_air_launched_missile_gasses_a_base():
    game = armed("missileer", nato_air={"F-1": flyer("fighter", "west")})
    assert game.apply("strike WEST with B-1 missiles warhead chemical") == "done"
    assert game.view().air.unit("F-1").sorties == 0


@pytest.mark.rule("18.2.2")
def test_a_nuclear_bomb_sinks_a_carrier():
    air = {"wp_air": {"B-1": flyer("nuclear", "east")}, "escalation": ARMED}
    air["aircraft"] = {"nuclear": TYPES["nuclear"]}
    game = begin(scene({"N-C": ship("carrier", "0508", detected=True)}, **air))
    assert order(game, "strike N-C with B-1 warhead medium").view().sea.sunk == ("N-C",)


@pytest.mark.rule("15.1.5", "18.2.2")
def test_the_other_units_still_fire_high_explosive_beside_a_special_warhead():
    game = armed("missileer", "missileer")
    game.apply("strike WEST with B-1 B-2 missiles warhead chemical")
    assert game.view().air.installation("WEST").hits == 1
