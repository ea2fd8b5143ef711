import json

import pytest

from arcade_gl import core
from arcade_gl.cli import bench, main
from tests.support import arcade_gl


def test_json_has_a_rate_for_each_workload():
    result = arcade_gl("bench", "--json")
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["simd"] == core.simd()
    assert {row["unit"] for row in report["results"]} == {"circles", "bullets", "sparks"}
    last = report["results"][-1]
    assert last["per_second"] * last["ms"] / 1000 == pytest.approx(1_000_000)


def test_the_table_has_a_line_for_each_workload(monkeypatch, capsys):
    monkeypatch.setattr(bench, "JOBS", [lambda: bench.particles(1000)])
    assert main(["bench"]) == 0
    heading, line = capsys.readouterr().out.splitlines()
    assert core.simd() in heading
    assert line.startswith("Particles step, 1,000 sparks")
    assert line.endswith("million sparks a second")


def test_a_wrong_answer_is_never_timed(monkeypatch, capsys):
    pairs = core.circle_pairs
    monkeypatch.setattr(core, "circle_pairs", lambda *sets: [side[::2] for side in pairs(*sets)])
    assert main(["bench", "--json"]) == 1
    output = capsys.readouterr()
    assert not output.out
    assert "gave a wrong answer" in output.err
