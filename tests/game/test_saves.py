import gzip
import json
import os
from pathlib import Path

import pytest
from field import events, field, skip_to, unit

import redstrike as rs
from redstrike.engine.plain import fingerprint

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.json.gz"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def game():
    """The Pact's order names a formation, and waits on NATO."""
    scenario = field(nato={"N-1": unit("foot", "0509")}, wp={"W-1": unit("division", "0510")})
    game = skip_to(rs.Game(scenario, seed=3, dice=[10, 7]), "first-combat")
    game.apply("attack 0509 with all hasty")
    return game


def rewrite(path, change):
    """As if another version had written the save."""
    save = json.loads(path.read_text())
    header = {key: save.pop(key) for key in ("save", "format", "checksum")}
    change(save)
    path.write_text(json.dumps(header | {"checksum": fingerprint(save)} | save))


def test_a_save_keeps_a_waiting_order_fixed_dice_and_standing_orders(game, path):
    game.set_standing_order("nato", "hit", "strongest")
    game.save(path)
    opened = rs.Game.load(path)
    opened.apply("withdraw")
    opened.apply("advance-to-contact 0509")
    assert events(opened, "formations-revealed")[0].formations["0510"] == "hasty-assault"
    assert [event.face for event in events(opened, "rolled")] == [10, 7]
    assert opened.standing_orders("nato")["hit"] == "strongest"


def test_a_save_holds_its_own_scenario_and_tables(path):
    scenario = field(wp={"W-1": unit("tanks", "0512")}, tables={"tec": {"road": 2}})
    rs.Game(scenario, seed=1).save(path)
    assert rs.Game.load(path).scenario == scenario


def test_a_tail_that_no_longer_fits_opens_at_its_orders_start_with_its_rolls(game, path):
    game.apply("withdraw")
    game.save(path)
    rewrite(path, lambda save: save["tail"][0].update(text="attack 0101"))
    with pytest.warns(UserWarning, match="opens at that order's start"):
        opened = rs.Game.load(path)
    assert (opened.decision.kind, events(opened, "battle-declared")) == ("combat", [])
    opened.apply("attack 0509")
    opened.apply("withdraw")
    assert events(opened, "rolled")[0].face == 10


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[:500], "cut short"),
        (lambda text: text.replace('"nato":100', '"nato":999'), "edited"),
        (lambda text: text.replace('"format":4', '"format":99'), "format 99"),
        (lambda text: "[]", "not a saved game"),
    ],
)
def test_a_damaged_save_is_refused_with_the_reason(game, path, damage, reason):
    game.save(path)
    path.write_text(damage(path.read_text()))
    with pytest.raises(rs.DataError, match=reason):
        rs.Game.load(path)


def test_a_save_opens_after_an_editor_has_only_reformatted_it(game, path):
    game.save(path)
    indented = json.dumps(json.loads(path.read_text()), indent=2).replace("\n", "\r\n")
    path.write_bytes(indented.encode("utf-8-sig"))
    assert rs.Game.load(path).digest() == game.digest()


def test_a_failed_save_leaves_the_old_one_whole(game, path, monkeypatch):
    game.save(path)
    before = path.read_bytes()
    game.apply("stand")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"game\.json"):
        game.save(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.filterwarnings("ignore:the order under way")
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_a_save_of_each_format_opens_whole_and_plays_on(sample, path):
    path.write_bytes(gzip.decompress(sample.read_bytes()))
    saved, game = json.loads(path.read_text()), rs.Game.load(path)
    kinds = [event["kind"] for event in saved["events"]][: saved["checkpoint"]["events"]]
    assert [event.kind for event in game.events[: len(kinds)]] == kinds
    assert game.turn == saved["checkpoint"]["position"]["turn"]
    assert game.scenario.setup.keys() == saved["scenario"].get("setup", {}).keys()
    assert game.scenario.naval_setup.keys() == saved["scenario"].get("naval_setup", {}).keys()
    assert rs.play(game, rs.agents.Random(1), rs.agents.Random(2))
