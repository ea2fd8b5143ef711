import arcade_gl

from game import Shooter


def test_shooting_scores_and_the_run_replays():
    run = arcade_gl.Run(Shooter, seed=1)  # it needs no window
    while run.tick < 900 and not run.game_over:
        run.step(arcade_gl.Input(fire=True, y=1 if run.tick % 120 < 60 else -1))
    assert run.score > 0
    run.verify()
