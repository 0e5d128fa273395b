"""What a view foretells of a mission. A die is equally likely to show 1 to 10."""

import pytest
from battles import terrain
from raids import gun, raid, rockets, sector
from skies import AIRCRAFT, flyer

import redstrike as rs


def test_a_forecast_has_the_route_the_price_and_the_mean_hits():
    air = raid({"N-1": gun(3, "0509"), "N-2": gun(0, "0508")}).view("wp").air
    forecast = air.forecast("strike N-2 with B-1")
    assert (forecast.route[0], forecast.route[9], forecast.route[-1]) == ("0517", "0508", "0517")
    assert forecast.cost == 2
    # Rolls of 1 to 3 score a hit on each pass. Bombing 5 scores two on a 1, and one on 2 to 5.
    assert (forecast.flak, forecast.flak_home, forecast.hits) == pytest.approx((0.3, 0.3, 0.6))


def test_a_forecast_without_flak_has_only_the_price_and_the_mean_hits():
    air = raid({"N-1": gun(3, "0509"), "N-2": gun(0, "0508")}).view("wp").air
    assert air.forecast("strike N-2 with B-1", flak=False) == ((), 2, 0, 0, pytest.approx(0.6))


def test_a_forecast_counts_each_radar_once():
    air = raid({"N-1": gun(0, "0508")}, sectors={"front": sector("0505")}).view("wp").air
    forecast = air.forecast(rs.Fly("strike", "N-1", "B-1"))
    # Factor 5 scores two on a 1 or 2, and one on 3 to 5.
    assert (forecast.flak, forecast.flak_home) == pytest.approx((0.7, 0))
    assert air.radars_over("0508", "wp") == ["R-1"]


def test_a_mission_that_cannot_be_flown_has_no_forecast():
    air = raid({"N-1": gun(0)}).view("nato").air
    assert not air.can_fly("strike W-0 with B-1")
    with pytest.raises(rs.IllegalOrder, match="not its side"):
        air.forecast("strike W-0 with B-1")
    with pytest.raises(ValueError, match="not a mission of air units"):
        air.can_fly("move N-1 0508")


def test_salvos_gives_the_mean_hits_on_each_target():
    air = raid({"N-1": gun(0)}, {"M-1": rockets(3)}).view("wp").air
    assert air.salvos("m-1") == {"N-0": 3, "N-1": 3, "WEST": 3}
    with pytest.raises(KeyError, match="not a missile unit"):
        air.salvos("B-1")


@pytest.mark.rule("16.6")
def test_a_forecast_of_bombs_allows_for_the_terrain():
    air = raid({"N-1": gun(0, "0508")}, map=terrain("mountain", "0508")).view("wp").air
    # With 2 added, bombing 5 scores one hit on 1 to 3.
    assert air.forecast("strike N-1 with B-1").hits == pytest.approx(0.3)


@pytest.mark.parametrize(("order", "mean"), [("B-1", 0.6), ("B-1 missiles", 0.6 * 3)])
def test_a_forecast_counts_the_bombs_or_the_missiles_as_ordered(order, mean):
    rows = {"dart": {"range": 5, "warheads": {"high-explosive": {"chance": 60, "hits": 3}}}}
    aircraft = {"bomber": AIRCRAFT["bomber"] | {"missile": "dart"}}
    air = raid(aircraft=aircraft, missiles=rows).view("wp").air
    assert air.forecast(f"strike WEST with {order}").hits == pytest.approx(mean)


def test_a_forecast_of_missiles_counts_nothing_for_a_jammer():
    aircraft = {"bomber": AIRCRAFT["bomber"] | {"missile": "sure-2"}}
    wp_air = {"B-1": flyer("bomber", "east"), "J-1": flyer("jammer", "east")}
    air = raid(wp_air=wp_air, aircraft=aircraft).view("wp").air
    assert air.forecast("strike WEST with B-1 J-1 missiles").hits == 2
