import json
import os

import pytest

from tests.support import arcade_gl

LINES = "名無しさん,3090,2024-05-06 21:15:00\n'=1+1,30,2024-05-07 08:00:00\n"


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "scores.csv"
    path.write_text(LINES, encoding="utf-8")
    return path


def test_import_list_and_export(file, tmp_path):
    assert "Added 2 scores" in arcade_gl("scores", "import", "laser", file).stdout
    assert "Added 0 scores" in arcade_gl("scores", "import", "laser", file).stdout
    assert arcade_gl("scores", "list", "laser").stdout.splitlines() == [
        "  1  名無しさん  3,090  2024-05-06 21:15:00  unverified",
        "  2  =1+1           30  2024-05-07 08:00:00  unverified",
    ]
    assert json.loads(arcade_gl("scores", "list", "laser", "--json").stdout)[0] == {
        "name": "名無しさん",
        "score": 3090,
        "time": "2024-05-06 21:15:00",
        "rules_version": None,
        "verified": False,
    }
    assert arcade_gl("scores", "export", "laser", tmp_path / "out.csv").returncode == 0
    assert (tmp_path / "out.csv").read_bytes() == LINES.encode()


def test_a_terminal_without_japanese_still_gets_the_table(file):
    arcade_gl("scores", "import", "laser", file)
    assert "?????  3,090" in arcade_gl("scores", "list", "laser", PYTHONIOENCODING="ascii").stdout


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_export_writes_into_a_pipe(file, tmp_path):
    arcade_gl("scores", "import", "laser", file)
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert arcade_gl("scores", "export", "laser", pipe).stdout == ""
        assert reader.read() == LINES.encode()


def test_a_bad_line_imports_nothing(file):
    file.write_text(LINES + "Bo,lots,2024-05-06 21:15:00\n", encoding="utf-8")
    result = arcade_gl("scores", "import", "laser", file)
    assert result.returncode == 1
    assert "scores.csv: line 3" in result.stderr
    assert len(result.stderr.splitlines()) == 2
    assert "no scores yet" in arcade_gl("scores", "list", "laser").stdout


def test_the_player_is_told_of_a_damaged_file(home):
    home.mkdir()
    (home / "scores.sqlite").write_text("junk" * 99)
    result = arcade_gl("scores", "list", "laser", "--json")
    assert (result.returncode, json.loads(result.stdout)) == (0, [])
    assert "scores-damaged.sqlite" in result.stderr


def test_formations_has_no_table():
    result = arcade_gl("scores", "list", "formations")
    assert (result.returncode, result.stderr) == (1, "arcade-gl: Formations has no scores.\n")
