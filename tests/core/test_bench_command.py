import json

import pytest

from arcade_gl import core
from arcade_gl.cli import bench, bench_jobs, main
from tests.support import arcade_gl


def test_json_has_a_rate_for_each_workload():
    result = arcade_gl("bench", "--json")
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["simd"] == core.simd()
    calls = {row["name"].split(",")[0] for row in report["results"]}
    assert calls >= {"circle_pairs", "capsule_pairs", "nearest", "separation", "stamp"}
    assert calls >= {"Pool step", "Particles step", "Barrage step"}
    last = report["results"][-1]
    assert report["format"] == 2 and len(last["rounds_ms"]) == 10
    assert last["per_second"] * last["ms"] / 1000 == pytest.approx(100_000, rel=1e-4)


def test_the_table_has_a_line_for_each_workload(monkeypatch, capsys):
    monkeypatch.setattr(bench, "JOBS", [lambda: bench_jobs.particles(1000)])
    assert main(["bench"]) == 0
    heading, line = capsys.readouterr().out.splitlines()
    assert core.simd() in heading
    assert line.startswith("Particles step, 1,000 sparks")
    assert line.endswith("million sparks a second")


@pytest.mark.parametrize(
    ("name", "spoil", "job"),
    [
        ("circle_pairs", lambda i, j: (i[::2], j[::2]), lambda: bench_jobs.circles(500, 50)),
        ("circle_pairs", lambda i, j: (i[::-1], j[::-1]), lambda: bench_jobs.circles(99, 9, True)),
        ("capsule_pairs", lambda i, j: (i[::2], j[::2]), lambda: bench_jobs.capsules(500, 50)),
        ("nearest", lambda i, j, far: (i, j ^ 1, far), lambda: bench_jobs.nearest(500, 50)),
        ("separation", lambda *rows: [-row for row in rows], lambda: bench_jobs.separation(500)),
    ],
)
def test_a_wrong_answer_is_never_timed(monkeypatch, capsys, name, spoil, job):
    right = getattr(core, name)
    assert job().correct
    monkeypatch.setattr(core, name, lambda *sets, **options: spoil(*right(*sets, **options)))
    monkeypatch.setattr(bench, "JOBS", [job])
    assert main(["bench", "--json"]) == 1
    output = capsys.readouterr()
    assert not output.out
    assert "gave a wrong answer" in output.err
