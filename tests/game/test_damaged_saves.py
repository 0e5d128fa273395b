"""What becomes of a save when its writing is cut off, or when it is changed afterwards."""

import errno
import json
import os
import signal
import stat
from pathlib import Path

import pytest
from field import field, skip_to, unit

import redstrike as rs
from redstrike.engine import json_lines
from redstrike.engine.plain import fingerprint

posix = pytest.mark.skipif(os.name != "posix", reason="it needs fork, signals or modes")


@pytest.fixture
def game():
    """In the middle of an order."""
    scenario = field(nato={"N-1": unit("foot", "0509")}, wp={"W-1": unit("division", "0510")})
    game = skip_to(rs.Game(scenario, seed=3, dice=[10, 7]), "first-combat")
    game.apply("attack 0509 with all hasty")
    return game


@pytest.fixture
def path(game, tmp_path):
    game.save(path := tmp_path / "game.json")
    return path


def in_a_child(act):
    """Its exit code, which is negative for a signal."""
    if not (pid := os.fork()):
        code = 255
        try:
            code = act()
        finally:
            os._exit(code)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def limit_files_to(size):
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


@posix
@pytest.mark.parametrize("moment", ["half written", "written", "synced"])
def test_a_process_killed_as_it_saves_leaves_the_old_save_whole(game, path, moment):
    before, digest = path.read_bytes(), game.digest()
    game.apply("stand")

    def save_and_die():
        if moment == "half written":  # the kernel signals as the draft reaches this size
            signal.signal(signal.SIGXFSZ, die)
            limit_files_to(len(before) // 2)
        elif moment == "written":
            os.fsync = die
        else:
            Path.replace = die
        game.save(path)

    assert in_a_child(save_and_die) == -signal.SIGKILL
    assert path.read_bytes() == before
    assert rs.Game.load(path).digest() == digest
    (draft,) = path.parent.glob(".game.json.*.tmp")
    assert (draft.stat().st_size < len(before) * 0.6) == (moment == "half written")
    game.save(path)
    assert rs.Game.load(path).digest() == game.digest()


@posix
def test_a_disk_that_fills_up_leaves_the_old_save_and_no_draft(game, path):
    before = path.read_bytes()

    def save_half():
        limit_files_to(len(before) // 2)
        with pytest.raises(OSError, match=r"/game\.json'") as failure:
            game.save(path)
        return failure.value.errno

    assert in_a_child(save_half) == errno.EFBIG
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_ctrl_c_leaves_no_draft(game, path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: signal.default_int_handler(signal.SIGINT, None))
    with pytest.raises(KeyboardInterrupt):
        game.save(path)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("place", ["missing/a.json", "game.json/a.json", "folder"])
def test_a_place_that_cannot_be_written_is_named_and_left_clean(game, path, place):
    (path.parent / "folder").mkdir()
    with pytest.raises(OSError, match=place) as failure:
        game.save(path.parent / place)
    assert failure.value.filename == str(path.parent / place)
    assert sorted(each.name for each in path.parent.rglob("*")) == ["folder", "game.json"]


@posix
def test_a_save_stays_private_and_a_link_to_it_stays_a_link(game, path):
    path.chmod(0o600)
    (link := path.with_name("latest.json")).symlink_to(path)
    game.apply("stand")
    game.save(link)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)
    assert rs.Game.load(path).digest() == game.digest()


def test_the_longest_name_can_be_saved(game, tmp_path):
    game.save(path := tmp_path / f"{'a' * 250}.json")
    assert rs.Game.load(path).digest() == game.digest()


def test_an_edit_to_any_part_is_refused(path):
    text = path.read_text()
    edits = {
        "scenario": lambda save: save["scenario"].update(turns=9),
        "position": lambda save: save["checkpoint"]["position"]["units"]["W-1"].update(hex="0511"),
        "events": lambda save: save["events"].pop(),
        "tail": lambda save: save["tail"].pop(),
        "dice": lambda save: save["dice"].update(fixed=[1, 1]),
        "checksum": lambda save: save.pop("checksum"),
    }
    for edit in edits.values():
        edit(save := json.loads(text))
        path.write_text(json.dumps(save))
        with pytest.raises(rs.DataError, match="was edited or damaged"):
            rs.Game.load(path)


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: "", "it is empty"),
        (lambda text: text[:-1], "cut short"),
        (lambda text: f"{text}}}", "there is more after its end"),
        (lambda text: "[" * 100_000, "is not JSON"),
    ],
)
def test_a_save_with_too_little_or_too_much_is_refused(path, damage, reason):
    path.write_text(damage(path.read_text()))
    with pytest.raises(rs.DataError, match=reason):
        rs.Game.load(path)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda save: save["events"][0].update(kind="laser-fired"), "laser-fired"),
        (lambda save: save["checkpoint"]["position"].update(phase="tea"), "tea"),
        (lambda save: save["scenario"]["setup"]["N-1"].update(arrival="by-sea"), "by-sea"),
        (lambda save: save.pop("dice"), "dice"),
    ],
)
def test_a_sound_save_that_holds_what_this_version_lacks_is_refused(path, change, named):
    save = json.loads(path.read_text())
    header = {key: save.pop(key) for key in ("save", "format", "checksum")}
    change(save)
    path.write_text(json.dumps(header | {"checksum": fingerprint(save)} | save))
    with pytest.raises(rs.DataError, match=f"a later version or another program .*{named}"):
        rs.Game.load(path)


def test_a_last_line_is_torn_wherever_it_is_cut_and_not_when_it_is_edited():
    def fault(line):
        with pytest.raises(json_lines.Unreadable) as error:
            list(json_lines.values(b"{}\n" + line))
        return error.value.line, error.value.torn

    line = json.dumps({"a": [False, None, -1.5e-9, 'é"💥'], "b": {"c": "the end"}}).encode()
    assert {fault(line[:end]) for end in range(1, len(line))} == {(2, True)}
    assert fault(line.replace(b"false", b"no")) == (2, False)
    assert fault(line[:-1] + b",}") == (2, False)
    assert fault(line[:7] + b"\n{}") == (2, False)
