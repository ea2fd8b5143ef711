import errno
import os
from dataclasses import replace

import pytest

from arcade_gl.shell.bindings import DEFAULT_KEYS
from arcade_gl.shell.settings import Settings, SettingsFile
from arcade_gl.shell.window import key_names

MINE = Settings(
    volume=55, name="名無し, #1; =", shake=False, keys={**DEFAULT_KEYS, "fire": ("x", "enter")}
)
VERSION_1 = """[settings]
version = 1
volume = 55
name = 名無し, #1; =
shake = off
key_fire = x, enter
"""


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.ini"


def load():
    return SettingsFile(key_names())


def test_the_defaults():
    file = load()
    assert (file.settings.volume, file.settings.auto_fire, file.settings.server) == (30, True, "")
    assert file.problems == []


def test_what_is_saved_comes_back(path):
    file = load()
    vars(file.settings).update(vars(MINE), bloom=True, server="http://localhost:1")
    file.save()
    assert load().settings == file.settings
    assert "version = 1" in path.read_text("utf-8")


@pytest.mark.parametrize(
    "saved",
    [
        VERSION_1,
        VERSION_1.replace("55", '"55"'),
        "\ufeff" + VERSION_1.replace("\n", "\r\n"),
        VERSION_1.replace("\n", "\n\n    "),
        VERSION_1.replace("[settings]\n", "# mine\n"),
        VERSION_1.replace("[settings]", "[Settings]").replace("volume = 55", "Volume: 55%"),
        VERSION_1.replace("off", "False # calmer").replace("x, enter", "X; Enter"),
    ],
)
def test_a_file_as_people_save_it(path, saved):
    path.write_bytes(saved.encode())
    file = load()
    assert (file.settings, file.problems) == (MINE, [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("music = loud", "'music = loud'. It must be a whole number from 0 to 100"),
        ("music = 101", "'music = 101'"),
        ("music = -1", "'music = -1'"),
        ("music", "'music'"),
        ("flashes = maybe", "'flashes = maybe'. It must be on or off"),
        ("key_left = lfet", "no key called 'lfet'. Did you mean left?"),
        ("key_left = q, e, r", "at most 2"),
        ("server = ftp://x", "'server = ftp://x'"),
        ("musik = 5", "Did you mean music?"),
        ("shake off", "no = and value. Did you mean shake?"),
        ("= 5", "= 5'"),
    ],
)
def test_a_wrong_value_is_named_and_the_others_stay(path, line, message):
    path.write_text(f"{VERSION_1}{line}\n", "utf-8")
    file = load()
    (problem,) = file.problems
    assert message in problem
    assert file.settings == MINE


def test_a_key_with_two_commands_is_pointed_out(path):
    path.write_text("key_fire = a\n")
    assert "'a' is the key for left and fire" in load().problems[0]


@pytest.mark.parametrize("damage", [b"\xff\xfe\x00junk", b"\0" * 500, b"volume = 1\n" * 10_000])
def test_a_damaged_file_is_set_aside_and_never_overwritten(path, damage):
    for count in (1, 2):
        path.write_bytes(damage)
        file = load()
        assert "damaged" in file.problems[0] and file.settings == Settings()
        file.settings.volume = 9
        file.save()
        assert [aside.read_bytes() for aside in path.parent.glob("*damaged*")] == [damage] * count


def test_a_save_keeps_other_games_changes_and_a_newer_versions_settings(path):
    path.write_text("version = 2\nholograms = on\n")
    first, second = load(), load()
    first.settings.volume, second.settings.music = 1, 2
    first.save()
    second.save()
    assert (load().settings, load().problems) == (replace(Settings(), volume=1, music=2), [])
    assert {"version = 2", "holograms = on"} <= set(path.read_text().splitlines())


def test_a_full_disk_leaves_the_earlier_settings_whole(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path.write_text(VERSION_1, "utf-8")
    file = load()
    file.settings.volume = 1
    monkeypatch.setattr(os, "fsync", full)
    file.save()
    assert "No space left" in file.problems[0]
    assert (list(path.parent.iterdir()), path.read_text("utf-8")) == ([path], VERSION_1)
