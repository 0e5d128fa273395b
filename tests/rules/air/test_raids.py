"""Raids from two hexes, and the story of one that meets everything."""

import pytest
from battles import asked, play, refusal
from field import events, unit
from skies import flyer
from sorties import (
    MISS,
    SIDES,
    air,
    bombers,
    duels,
    fly,
    front,
    positions,
    routes,
    row,
    segment,
    wing,
)

import redstrike as rs

FIELDS = {
    name: {"name": name, "hex": hex, "capacity": 6, "anti_air": 0}
    for name, hex in (("near", "0513"), ("north", "0917"), ("twin", "0517"))
}
FLAK = {"flak": {"size": "brigade", "strength": 1, "movement": 4, "anti_air": 3}}
RAID = "strike N-1 with E-1 M-1"


def ready(nato_air=None, **changes):
    wp = wing("E", "east", *["bomber"] * 4) | wing("M", "near", *["multirole"] * 3)
    wp |= {"X-1": flyer("bomber", "north"), "T-1": flyer("bomber", "twin")}
    return segment(**front(nato_air, wp, airfields=FIELDS, types=FLAK, **changes))


def picket(hex):
    return {"N-1": unit("foot", "0503"), "N-2": unit("flak", hex)}


@pytest.mark.rule("16.4.2")
def test_a_raid_forms_next_to_a_base_strikes_as_one_and_parts_where_it_formed():
    game = ready()
    fly(game, RAID)
    flown = set(routes(game).values())
    assert flown == {("0513", "0512"), row(17, 3) + row(4, 17), ("0512", "0513")}
    assert (bombers(game), air(game, "E-1").base, air(game, "M-1").base) == (
        ["E-1", "M-1"],
        "EAST",
        "NEAR",
    )


@pytest.mark.rule("16.4.2")
def test_the_owner_may_name_a_forming_point_next_to_either_base_but_not_on_one():
    game = ready()
    for hex in ("0513", "0517", "0515"):
        assert refusal(game, f"{RAID} form {hex}").rule == "16.4.2"
    fly(game, f"{RAID} form 0516")
    assert [event.hex for event in events(game, "took-off") if event.parts_from] == ["0516"]


@pytest.mark.rule("16.4.2")
def test_a_raid_takes_off_from_two_hexes_at_most():
    game = ready()
    assert refusal(game, f"{RAID} X-1").rule == "16.4.2"
    fly(game, f"{RAID} T-1")
    assert len(bombers(game)) == 3


@pytest.mark.rule("16.4.2")
def test_a_raid_has_six_units_in_all():
    assert refusal(ready(), "strike N-1 with E-1 E-2 E-3 E-4 M-1 M-2 M-3").rule == "10.2"


@pytest.mark.rule("16.4.2", "11.2")
def test_the_way_to_the_forming_point_and_back_counts_against_the_range():
    game = ready(aircraft={"multirole": {"role": "multirole", "bombing": 4, "movement": 31}})
    assert refusal(game, f"{RAID} form 0516").rule == "11.2"  # 3 + 13, twice


@pytest.mark.rule("16.4.2")
def test_each_part_is_detected_and_intercepted_by_itself_until_the_raid_forms():
    game = ready(wing("F", "west", "fighter"), nato=picket("0515"), orders={"flak": "ask"})
    fly(game, RAID, 1)
    assert (asked(play(game, "hold")), events(game, "detected")[0].units) == ("intercept", ("E-1",))


@pytest.mark.rule("16.4.2")
def test_ruling_a_raid_of_which_one_part_was_detected_is_detected_whole_when_it_forms():
    game = ready(nato=picket("0515"))
    fly(game, RAID, 1)
    detected = [(event.hex, set(event.units)) for event in events(game, "detected")]
    assert detected == [("0515", {"E-1"}), ("0512", {"E-1", "M-1"})]


@pytest.mark.rule("16.4.2")
@pytest.mark.parametrize(
    ("order", "bombing"), [(RAID, ["M-1"]), ("strike N-1 with E-1 escort M-1", [])]
)
def test_when_one_part_aborts_the_other_goes_on_unless_it_is_only_an_escort(order, bombing):
    game = ready(nato=picket("0515"))
    fly(game, order, 1, 3)
    assert (air(game, "E-1").hits, bombers(game), positions(game)) == (1, bombing, {})


# Each line: who is asked, what, the answer, and the dice that follow it.
STORY = [
    ("nato", "detect", "try", [7]),  # N-2 sees the raid over 0509
    ("nato", "flak", "fire", [4]),
    ("nato", "intercept", "send F-1", []),
    ("nato", "intercept", "send F-2", []),
    ("nato", "intercept", "done", []),
    ("wp", "course", "continue", []),
    ("nato", "chase", "close", []),
    ("wp", "course", "continue", []),
    ("wp", "detect", "try", [5, 4]),  # the second unit sees the interceptors
    ("nato", "chase", "close", []),
    ("nato", "engage", "engage", []),
    ("nato", "air-target", "at E-1", [MISS, 6]),  # F-1 must take the escort
    ("wp", "air-target", "at F-1", [5]),
    ("nato", "intercept", "wait", []),
    ("wp", "course", "continue", []),  # E-1 has aborted
    ("nato", "intercept", "wait", [5]),  # E-2 bombs N-1
    ("nato", "intercept", "send F-3", []),
    ("wp", "detect", "try", [MISS, MISS]),
    ("wp", "course", "continue", []),
    ("nato", "chase", "close", []),
    ("wp", "detect", "try", [4]),  # by E-1, which has yet to fly home
    ("wp", "course", "continue", []),
    ("nato", "chase", "close", []),
    ("wp", "course", "continue", []),
    ("nato", "flak", "fire", [4]),  # N-2 again
    ("nato", "chase", "break-off", []),
    ("nato", "intercept", "ignore", []),
    ("nato", "intercept", "ignore", []),  # E-1, on its way home at last
    ("nato", "flak", "hold", []),
]


def story_begins():
    wp = wing("E", "east", "bomber", "bomber") | wing("M", "near", "multirole")
    scene = front(wing("F", "west", *["fighter"] * 3), wp, airfields=FIELDS, types=FLAK)
    game = segment(**scene | {"nato": picket("0509"), "sectors": {}})
    for side in SIDES:
        for kind in game.standing_orders(side):
            game.set_standing_order(side, kind, "ask")
    assert game.apply("strike N-1 with E-1 E-2 escort M-1") == "waiting"
    return game


def state(game):
    return game.digest(), game.decision, [event.to_dict() for event in game.events]


@pytest.mark.rule("16.4", "16.4.2", "16.4.3.5", "16.5")
def test_a_raid_is_fought_all_the_way_and_copies_and_saves_agree_at_every_decision(tmp_path):
    game = story_begins()
    for side, kind, reply, dice in STORY:
        assert (game.decision.side, asked(game)) == (side, kind), game.decision.prompt
        game.save(tmp_path / "raid.json")
        twins = [game.copy(), rs.Game.load(tmp_path / "raid.json")]
        assert [state(twin) for twin in twins] == [state(game)] * 2
        for each in (game, *twins):
            each.fix_dice(*dice)
            each.apply(reply)
        assert [state(twin) for twin in twins] == [state(game)] * 2
    assert duels(game) == [("F-1", "M-1", 6, 0), ("F-2", "E-1", 6, 1), ("M-1", "F-1", 6, 1)]
    assert (bombers(game), game.view().unit("N-1").hits) == (["E-2"], 1)
    assert (asked(game), positions(game)) == ("movement", {})
    homes = {each.id: (each.base, each.sorties, each.hits) for each in game.view().air.units()}
    assert homes == {
        "E-1": ("EAST", 1, 1),
        "E-2": ("EAST", 1, 0),
        "M-1": ("NEAR", 1, 0),
        "F-1": ("WEST", 2, 1),
        "F-2": ("WEST", 2, 0),
        "F-3": ("WEST", 2, 0),
    }
