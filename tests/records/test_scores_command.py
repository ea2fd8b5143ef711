import json
import os
import subprocess
import sys

import pytest

from arcade_gl import catalog
from arcade_gl.cli import main
from arcade_gl.records.pending import Pending
from arcade_gl.records.store import Result
from tests.records.toy import autopilot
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
        "rank": 1,
        "name": "名無しさん",
        "score": 3090,
        "time": "2024-05-06 21:15:00",
        "rules_version": None,
        "seats": 1,
        "chosen_seed": None,
        "stage": None,
        "place": None,
        "cleared": None,
        "verified": False,
    }
    assert arcade_gl("scores", "export", "laser", tmp_path / "out.csv").returncode == 0
    assert (tmp_path / "out.csv").read_bytes() == LINES.encode()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_export_writes_into_a_pipe(file, tmp_path):
    arcade_gl("scores", "import", "laser", file)
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert arcade_gl("scores", "export", "laser", pipe).stdout == ""
        assert reader.read() == LINES.encode()


def piped(*arguments, into):
    command = [sys.executable, "-m", "arcade_gl", "scores", *arguments]
    result = subprocess.run(command, stdout=into, stderr=subprocess.PIPE, timeout=120)
    return result.returncode, result.stderr


@pytest.mark.parametrize("target", ["/dev/stdout", "-"])
def test_export_to_standard_output_appends(file, target):
    main(["scores", "import", "laser", str(file)])
    before = file.read_bytes()
    with file.open("ab") as output:
        output.seek(0, os.SEEK_END)
        assert piped("export", "laser", target, into=output) == (0, b"")
    assert file.read_bytes() == before + LINES.encode()


@pytest.mark.parametrize("arguments", ["list laser --json", "export laser -"])
def test_a_reader_that_has_left_ends_it_quietly(file, arguments):
    main(["scores", "import", "laser", str(file)])
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert piped(*arguments.split(), into=pipe) == (141, b"")


def test_piped_output_is_utf_8_whatever_the_locale(file):
    main(["scores", "import", "laser", str(file)])
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "名無しさん" in arcade_gl("scores", "list", "laser", **plain).stdout


def test_an_empty_table_does_not_replace_a_backup(file, capsys):
    assert main(["scores", "export", "laser", str(file)]) == 1
    assert "left as it is" in capsys.readouterr().err
    assert file.read_text("utf-8") == LINES


def test_a_line_taken_for_a_heading_is_named(file, capsys):
    file.write_text("Ann,n/a,unknown\n" + LINES, encoding="utf-8")
    assert main(["scores", "import", "laser", str(file)]) == 0
    assert "Line 1 was taken for a heading: 'Ann,n/a,unknown'" in capsys.readouterr().err


def test_runs_that_were_waiting_are_listed(store, capsys):
    replay = autopilot(catalog.load("laser"), ticks=300)
    Pending(store).put(Result.of("Ann", replay, replay.score))
    assert main(["scores", "list", "laser"]) == 0
    assert "Ann" in capsys.readouterr().out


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
