import pytest
from battles import fight
from escalations import ARMED, assault, fire, war
from field import unit

from redstrike.agents import Commander

CORPS = {f"N-{n}": unit("foot", "0509") for n in range(3)}


def cleared(points):
    empty = {"count": "units", "side": "nato", "where": "0509", "at_most": 0}
    return {"standard": False, "awards": {"gap": {"side": "wp", "points": points, "when": empty}}}


def warhead(game):
    """The Commander orders its salvo, and is then asked what the missiles carry."""
    commander = Commander()
    while game.decision.kind != "warhead":
        game.apply(commander.choose(game.view("wp"), game.decision))
    return commander.choose(game.view("wp"), game.decision).verb


def test_it_keeps_to_high_explosive_when_a_strike_would_cost_more_than_it_gains():
    assert warhead(war(CORPS, victory=cleared(5))) == "high-explosive"


def test_it_goes_nuclear_for_a_prize_that_outweighs_the_price_and_the_reply():
    assert warhead(war(CORPS, victory=cleared(200))) in ("small", "medium", "massive")


def test_no_prize_makes_it_bring_on_defcon_1():
    game = war(CORPS, escalation=ARMED | {"defcon": 2}, victory=cleared(1000))
    assert warhead(game) == "high-explosive"


def test_it_strikes_more_readily_once_the_first_strike_has_been_paid_for():
    first, second = (war(CORPS | {"N-X": unit("foot", "0303")}, victory=cleared(10)) for _ in "12")
    assert warhead(first) == "high-explosive"
    assert warhead(fire(second, "small", "N-X")) != "high-explosive"


@pytest.mark.parametrize(("outcry", "verb"), [(0, "chemical"), (20, "conventional")])
def test_it_weighs_chemicals_against_world_opinion(outcry, verb):
    award = {"side": "nato", "points": outcry, "each": {"count": "world-opinion", "side": "nato"}}
    victory = {"standard": False, "awards": {"opinion": award}}
    game = fight(assault(escalation={"chemical": True}, victory=victory, result=None, turns=2))
    assert game.decision.kind == "chemicals"
    assert Commander().choose(game.view("wp"), game.decision).verb == verb
