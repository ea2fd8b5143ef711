"""`arcade-gl stress`, off screen."""

import numpy as np
import pytest

from arcade_gl.cli import stress
from arcade_gl.shell.stress import SparkTest, SwarmTest
from tests.cli.test_commands import answer
from tests.support import arcade_gl


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (["--circles", 500], {"sparks": 5000, "circles": 500, "size": [640, 480]}),
        (["--bullets", 3000], {"bullets": 3000, "size": [1920, 1080]}),
        (["--bullets", "--size", "320x200"], {"bullets": 100_000, "size": [320, 200]}),
    ],
)
def test_the_headless_stress_test_times_each_part(gl_renderer, options, expected):
    report = answer("stress", "--headless", "--frames", 4, *options)
    fastest = ("no GPU", "raster") if gl_renderer.is_software else (gl_renderer.name, "instanced")
    assert (report["renderer"], report["path"]) == fastest
    assert {name: report[name] for name in expected} == expected and report["frames"] == 4
    for part in ("update", "collide", "draw", "frame"):
        times = report[f"{part}_ms"]
        assert 0 < times["p50"] <= times["p99"] <= times["max"] <= report["frame_ms"]["max"]


def test_in_words_it_gives_the_median_and_the_worst_frame():
    lines = arcade_gl("stress", "--headless", "--frames", 3, "--bullets", 50).stdout.splitlines()
    assert lines[0].startswith("50 bullets, 3 frames of 1920 x 1080 on ")
    assert lines[1].split() == ["ms", "median", "p99", "worst"]
    assert lines[6].split()[0] == "frame" and len(lines[6].split()) == 4


@pytest.mark.parametrize("kind", [SparkTest, SwarmTest])
@pytest.mark.parametrize(("which", "path"), [("renderer", "raster"), ("gl_renderer", "instanced")])
def test_the_stress_test_says_which_path_drew(request, kind, which, path):
    renderer = request.getfixturevalue(which)
    test, seconds = kind(2000), {}
    renderer.capture((320, 240), lambda canvas: seconds.update(test.frame(renderer)))
    assert test.path(renderer) == path and (seconds.pop("upload") > 0) == (path == "instanced")
    assert min(seconds.values()) > 0 and kind(0).path(renderer) is None


@pytest.mark.parametrize(("kind", "name"), [(SparkTest, "sparks"), (SwarmTest, "bullets")])
@pytest.mark.parametrize("limit", [0, 700, 33_000])
def test_the_search_finds_the_most_that_hold_60(monkeypatch, kind, name, limit):
    def timed(renderer, test, size, frames):
        return {"frame_ms": {"p50": 16 if test.counts[name] <= limit else 17}}

    monkeypatch.setattr(stress, "_run_offscreen", timed)
    assert 0.93 * limit <= stress._find_max(None, kind(0), None, 1)[f"max_{name}"] <= limit


def test_stress_circles_stay_in_the_arena_and_exactly_those_in_contact_light_up():
    test = SparkTest(1000, 300)
    for _ in range(700):
        test.update()
    test.collide()
    position, radius = test.circles.position, test.circles.radius[0]
    near = np.linalg.norm(position[:, None] - position, axis=2) < 2 * radius
    assert (test.circles["touching"] == (near.sum(axis=1) > 1)).all() and test.contacts > 0
    assert len(test.sparks) == 1000 and -1 < position.min() < position.max() < 151
