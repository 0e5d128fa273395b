"""DEFCON 1 ends the game on the spot, whatever order is under way."""

import pytest
from escalations import ARMED, ROWS, TYPES, war
from field import events, unit
from invariants import check_invariants
from raids import WATCHED, act, gun
from seas import at_sea, do, seas, ship
from skies import AIRCRAFT, flyer

import redstrike as rs

BRINK = ARMED | {"defcon": 2, "chemical": False}
MARINES = {"size": "brigade", "symbol": "marine", "strength": 8, "reduced": 7, "movement": 4}


def by_air():
    """The bomber would pass over the gun in 0509 again on its way home."""
    game = war(
        {"N-1": unit("foot", "0505"), "N-2": gun(4)},
        escalation=BRINK,
        wp_air={"B-1": flyer("nuclear", "east")},
        aircraft={"nuclear": AIRCRAFT["bomber"] | {"nuclear": True}},
        sectors=WATCHED,
    )
    return act(game, "strike N-1 with B-1 warhead small", dice=[10, 10])


def by_sea():
    """The cruiser has movement points left."""
    target = {"N-1": ship("group", "0505", detected=True)}
    cruiser = {"W-1": ship("group", "0515", cruise_missile="any")}
    game = at_sea(seas(target, cruiser, escalation=BRINK, tables={"missiles": {"rows": ROWS}}))
    return do(game, "sail W-1", "attack N-1", "cruise W-1", "small")


def on_a_beach():
    """The defender shells marines who have yet to get ashore."""
    scenario = seas(
        nato={"N-1": unit("foot", "0302"), "N-2": unit("guns", "0302")},
        wp={"W-1": unit("marines", "0517"), "W-2": unit("foot", "0519")},
        types=TYPES | {"marines": MARINES},
        tables={"missiles": {"rows": ROWS}},
        sides={"wp": {"amphibious_transport": 3}},
        escalation=BRINK,
    )
    game = do(at_sea(scenario), "land W-1 at 0302")
    while game.decision.kind != "shells":
        game.apply(game.decision.options[0])
    game.apply(game.decision.options[1])
    return game


@pytest.mark.rule("18.1", "20.1")
@pytest.mark.parametrize("strike", [by_air, by_sea, on_a_beach])
def test_nothing_happens_after_the_strike_that_brings_on_defcon_one(strike, tmp_path):
    game = strike()
    assert game.over
    assert [event.kind for event in game.events[-2:]] == ["defcon-changed", "game-ended"]
    assert game.result.loser == events(game, "nuclear-strike")[0].side
    check_invariants(game)
    game.save(tmp_path / "end.json")
    assert rs.Game.load(tmp_path / "end.json").digest() == game.digest()
