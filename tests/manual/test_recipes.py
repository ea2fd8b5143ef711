"""Each recipe does what its page says."""

from dataclasses import replace

import numpy as np
import PIL.Image
import pytest

from arcade_gl import Input, Player, Rect, Run, colors
from arcade_gl.shell.scene import Scene
from tests.manual.pages import FILES, run_page


@pytest.fixture(scope="module")
def page():
    return run_page("docs/recipes.md")


def after(ticks, game):
    run = Run(game)
    for _ in range(ticks):
        run.step()
    return run.rules


def test_a_piercing_shot_hurts_three_enemies_once_each(page):
    class OneVolley(page["Piercing"]):
        def play(self, shots, enemies):
            super().play(shots, enemies)
            shots.remove((shots.id > 2) | (abs(shots.velocity[:, 1]) > 0.1))

    game = after(100, OneVolley)
    hurt = game.enemies.position[game.enemies["hp"] == 1].tolist()
    assert (hurt, game.score, len(game.shots)) == ([[130, 120], [160, 120], [190, 120]], 3, 0)


def test_a_laser_burns_only_what_it_has_swept(page):
    y = after(90, page["Lasers"]).enemies.position[:, 1]
    assert ((y < 120).sum(), (y == 150).sum()) == (18, 0)


def test_a_shot_bounces_twice_and_then_leaves(page):
    game = after(600, page["Bouncing"])
    position, left = game.shots.position, game.shots["left"]
    outside = (position != position.clip(0, game.size)).any(axis=1)
    assert outside.any() and (left[outside] == 0).all() and set(left) == {0, 1, 2}


def test_seven_shots_split_twice_into_four(page):
    assert np.bincount(after(72, page["Splitting"]).shots["left"]).tolist() == [112, 0, 7]


def test_shots_turn_on_the_player_at_their_age(page):
    shots = after(100, page["Changing"]).shots
    old = shots.age >= 60
    (x, y), (vx, vy) = ((160, 230) - shots.position[old]).T, shots.velocity[old].T
    assert old.sum() > 36 and np.allclose(x * vy, y * vx, atol=0.01)
    assert ((shots["color"] == np.float32(colors.RED)).all(axis=1) == old).all()


def test_each_shot_is_grazed_once(page):
    game = after(130, page["Grazing"])
    assert game.score == game.shots["grazed"].sum() > 0


def test_dialogue_unfolds_within_its_box_can_be_skipped_and_replays(page, renderer):
    run = Run(type("Talk", (page["Dialogue"],), {"name": "talk"}))

    def ink():
        def draw(canvas):
            with canvas.region(canvas.area, Rect(0, 0, 320, 240)):
                run.rules.draw(canvas)

        lit = renderer.capture((320, 240), draw)[..., :3].min(axis=2) > 100
        assert not lit[:, 312:].any()
        return lit[173:227, 13:307]

    for _ in range(10):
        run.step()
    begun = ink()
    run.step(Input(trigger=True))
    whole = ink()
    assert begun.any() and whole[begun].all()
    assert whole[22:].any() and not begun[22:].any()  # a second line
    for expected in (1, 0), (1, 14), (2, 0):
        run.step(Input(trigger=True))
        assert (run.rules.page, run.rules.letters, run.rules.tick) == (*expected, 0)
    run.step()
    assert len(run.rules.shots) == 3
    run.verify()


@pytest.mark.parametrize("joining", [(), ("space", "n")])
def test_each_player_who_joins_has_a_ship(page, joining):
    with Player(type("Pair", (page["Duet"],), {"name": "pair"})) as player:
        player.press(*joining, "enter")
        player.wait(2)
        player.press("left", "l", "n")
        ships, shots = player.run.rules.ships, player.run.rules.shots
        if joining:
            assert ships[:, 0].tolist() == [108, 212] and shots.position[:, 0].tolist() == [212]
        else:
            assert len(ships) == 1
        player.run.verify()


def test_a_map_looks_as_tiled_draws_it_and_its_walls_stop_shots(page, renderer):
    """cave.png is from Tiled's own tmxrasterizer."""
    expected = np.asarray(PIL.Image.open(FILES / "cave.png").convert("RGBA"))
    renderer.bloom = False

    def draw(canvas):
        with canvas.region(canvas.area, Rect(0, 0, 320, 240)):
            canvas.gradient(canvas.area, (0, 0, 0))
            page["WALLS"].draw(canvas)

    solid = expected[..., 3] > 0
    assert (
        renderer.capture((320, 240), draw)[..., :3] == expected[..., :3] * solid[..., None]
    ).all()
    points = np.mgrid[-40:360, -40:280].reshape(2, -1).T + 0.5
    assert (page["WALLS"].holds(points) == np.pad(solid, 40).T.ravel()).all()
    shots = after(200, page["Cave"]).shots
    assert len(shots) > 50 and (abs(shots.position - (160, 120)) < (144, 104)).all()


def test_the_kits_view_shows_its_campaign_to_the_end(tmp_path, monkeypatch, renderer):
    monkeypatch.chdir(tmp_path)  # the page saves a picture
    page = run_page("docs/kit.md")
    scene = Scene(run := Run(replace(page["GAME"], view=page["WeatherView"])))
    while not run.game_over:
        run.step(run.autopilot())
        assert run.tick % 50 or scene.capture(renderer, 120).max() > 200
    assert run.rules.cleared and run.feedback.song == "ending"


def test_the_test_passes(page):
    page["test_a_run_can_be_rewound_and_replayed"]()
