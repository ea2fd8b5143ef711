"""Commands whose output goes to a pipe or a file."""

import os
import subprocess
import sys

import pytest

from tests.support import PATIENCE, arcade_gl

SHORT_RUN = ["simulate", "laser", "--ticks", "5"]


def run_into(output, *args, **environment):
    command = [sys.executable, "-m", "arcade_gl", *args]
    options = {"env": os.environ | environment, "timeout": PATIENCE, "text": True}
    return subprocess.run(command, stdout=output, stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("args", [["scores", "list", "laser", "--json"], SHORT_RUN, ["--help"]])
def test_a_reader_that_has_gone_ends_the_command_quietly(args, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = run_into(writer, *args, PYTHONUNBUFFERED=unbuffered)
    os.close(writer)
    assert done.stderr == "" and done.returncode in (0, 141)


def test_output_that_cannot_be_written_is_reported_once():
    with open(__file__) as read_only:  # noqa: PTH123
        done = run_into(read_only, *SHORT_RUN, PYTHONUNBUFFERED="")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)


def test_piped_output_is_utf_8_whatever_the_systems_code_page(tmp_path):
    table = tmp_path / "scores.csv"
    table.write_text("name,score,date\n山田,30,2024-05-06\n", "utf-8")
    arcade_gl("scores", "import", "laser", table)
    assert "山田" in arcade_gl("scores", "list", "laser", PYTHONIOENCODING="cp1252").stdout
    assert "山田" in arcade_gl("replay", "山田.replay", PYTHONIOENCODING="cp1252").stderr
