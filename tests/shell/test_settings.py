import errno
import os
from dataclasses import replace

import pytest

from arcade_gl.shell.settings import Settings, SettingsFile
from arcade_gl.shell.window import key_names

MINE = Settings(volume=55, name="名無し, #1; =", shake=False, bindings={"key_fire": ("x", "enter")})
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
    assert "version = 3" in path.read_text("utf-8")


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
        VERSION_1.replace("off", "off ; calmer").replace("x, enter", "x ; enter # mine"),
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
        ("key_left = q, e, r, t", "at most 3"),
        ("server = ftp://x", "'server = ftp://x'"),
        ("musik = 5", "Did you mean music?"),
        ("shake off", "no = and value. Did you mean shake?"),
        ("= 5", "= 5'"),
        ("key_bomb = x", "no such setting"),
        ("laser.pad_bomb = banana", "no key called 'pad banana'"),
    ],
)
def test_a_wrong_value_is_named_and_the_others_stay(path, line, message):
    path.write_text(f"{VERSION_1}{line}\n", "utf-8")
    file = load()
    (problem,) = file.problems
    assert message in problem
    assert file.settings == MINE


def test_a_key_with_two_commands_is_pointed_out(path):
    path.write_text("key_left = a\nkey_fire = a\n")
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
    path.write_text("version = 4\nholograms = on\n")
    first, second = load(), load()
    first.settings.volume, second.settings.music = 1, 2
    first.save()
    second.save()
    assert (load().settings, load().problems) == (replace(Settings(), volume=1, music=2), [])
    assert {"version = 4", "holograms = on"} <= set(path.read_text().splitlines())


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


def test_a_line_in_another_encoding_is_the_only_one_lost_and_stays_in_the_file(path):
    path.write_bytes("name = José\nflashes = off\n".encode("cp1252"))
    file = load()
    assert file.settings == Settings(flashes=False)
    (problem,) = file.problems
    assert "name = Jos?" in problem and "UTF-8" in problem
    file.settings.volume = 1
    file.save()
    assert b"name = Jos\xe9" in path.read_bytes()


@pytest.mark.parametrize(
    ("text", "name"),
    [('"Ann"', "Ann"), ("'Ann'", "Ann"), ("“Ann”", "Ann"), ("Lil'", "Lil'"), ('"A" B', '"A" B')],
)
def test_quotes_round_a_name_are_not_part_of_it(path, text, name):
    path.write_text(f"name = {text}\n", "utf-8")
    assert load().settings.name == name


def test_a_name_that_was_typed_with_quotes_keeps_them(path):
    file = load()
    file.settings.name = '"Ann"'
    file.save()
    assert load().settings.name == '"Ann"'


def test_defaults_that_format_1_wrote_out_are_not_taken_for_choices(path):
    path.write_text("version = 1\nkey_up = up, w\nkey_fire = x, z\n")
    file = load()
    assert file.settings.bindings == {"key_fire": ("x", "z")}
    file.settings.bindings = {"key_up": ("up", "w"), **file.settings.bindings}
    file.save()
    assert load().settings.bindings == file.settings.bindings


def test_what_is_kept_for_each_game_comes_back_and_can_be_removed(path):
    file = load()
    bindings = {"swarm.key_dash": ("lshift", "mouse_right"), "swarm.pad_dash": ("pad stick up",)}
    vars(file.settings).update(bindings=bindings, modes={"a-b": "hard"}, reached={"a-b": "2-1"})
    file.save()
    assert (load().settings, load().problems) == (file.settings, [])
    file.settings.bindings = {}
    file.save()
    assert load().settings == file.settings
