import runpy
from pathlib import Path
from unittest.mock import create_autospec

import numpy as np
import PIL.Image
import pytest

import arcade_gl
from examples.boss_fight import BossFight
from tests.manual.pygame_example import run_for

EXAMPLES = Path(__file__).parents[2] / "examples"
FIRING = arcade_gl.Input(auto_fire=True)


def test_the_numpy_example_spends_a_bullet_for_each_hit(capsys):
    variables = runpy.run_path(str(EXAMPLES / "core_with_numpy.py"))
    assert 1000 < 100_000 - len(variables["bullets"]) <= variables["damage"].sum()
    assert "hits" in capsys.readouterr().out


def test_the_pygame_example_keeps_its_shield_clear_of_10_000_bullets():
    variables, frame = run_for(330)
    bullets = variables["bullets"]
    bullets.sweep()
    assert len(bullets) > 10_000 and len(variables["sparks"])
    assert np.linalg.norm(bullets.position - variables["shield"], axis=1).min() > 50
    assert np.count_nonzero(frame[..., 2] > 200) > 30_000


def fight_to_the_end(fight):
    feedback, counts = create_autospec(arcade_gl.Feedback), []
    while not fight.game_over:
        fight.step(FIRING, feedback)
        counts.append(len(fight.barrage.bullets))
    return counts


def test_the_boss_keeps_5000_bullets_in_the_air_and_can_be_beaten():
    fight = BossFight()
    fight.safe_until = 10**9
    counts = fight_to_the_end(fight)
    assert min(counts[400:-121]) >= 5000
    assert fight.health <= 0 < fight.lives and counts[-1] == 0


def test_standing_still_loses_the_boss_fight():
    fight = BossFight()
    fight_to_the_end(fight)
    assert fight.lives == 0 < fight.health


def test_a_screenshot_of_a_custom_game(renderer, tmp_path):
    arcade_gl.screenshot(BossFight, tmp_path / "boss.png", ticks=400, controls=lambda tick: FIRING)
    pixels = np.asarray(PIL.Image.open(tmp_path / "boss.png"))
    assert pixels.shape == (720, 960, 3)
    assert np.count_nonzero(pixels.max(axis=2) > 150) > 40_000


def test_the_tutorial_of_the_first_release_still_runs(renderer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    PIL.Image.new("RGBA", (16, 16), "red").save("rock.png")
    runpy.run_path(str(Path(__file__).with_name("released_tutorial.py")))
    pixels = np.asarray(PIL.Image.open("rocks.png"))
    assert np.count_nonzero((pixels == (255, 0, 0)).all(axis=2)) > 5000


def test_a_misspelt_sound_is_found_with_no_speaker(tmp_path):
    class Slip(BossFight):
        def step(self, controls, feedback):
            feedback.play("boom")

    with pytest.raises(ValueError, match=r"'boom'.*explosion"):
        arcade_gl.screenshot(Slip, tmp_path / "a.png", ticks=1)


def test_a_game_with_no_step_is_refused():
    with pytest.raises(TypeError, match="needs a method called step"):
        arcade_gl.run(type("Game", (arcade_gl.CustomGame,), {"update": print}))


def test_an_instance_in_place_of_the_class_is_explained():
    with pytest.raises(TypeError, match="the class itself"):
        arcade_gl.run(BossFight())
