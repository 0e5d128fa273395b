"""`redstrike export`."""

import json

import redstrike as rs


def test_a_save_is_exported_and_nothing_is_overwritten(run):
    game = rs.Game("crossing-swords", seed=1)
    game.run_to("first-initiative", turn=2)
    game.save("game.json")
    assert json.loads(run("export game.json --out on.yaml --json").stdout) == {"file": "on.yaml"}
    assert rs.Game("on.yaml").digest() == game.digest()
    assert run("export game.json --out on.yaml").exit_code == 1
    assert run("export game.json --out on.yaml --force").exit_code == 0


def test_a_game_in_mid_order_or_over_is_refused(run, tmp_path):
    game = rs.Game("crossing-swords", seed=1)
    game.run_to("first-initiative")
    game.apply("move SU-79GTD")
    game.save("moving.json")
    while game.decision:
        game.apply(game.decision.options[0])
    game.save("over.json")
    for name in ("moving", "over"):
        assert run(f"export {name}.json --out on.yaml").exit_code == 1
    assert not (tmp_path / "on.yaml").exists()
