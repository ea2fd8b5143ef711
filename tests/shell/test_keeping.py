"""What happens to a run's score when saving it is not simple."""

from arcade_gl import games
from arcade_gl.errors import UserError
from arcade_gl.records.store import Store

SIDE = games.load("side")


def test_a_score_that_cannot_be_saved_is_saved_at_the_end(player, monkeypatch):
    def locked(*_):
        raise UserError("The scores are locked.")

    with monkeypatch.context() as patch:
        patch.setattr(Store, "add", locked)
        player.start("side")
        player.lose()
    assert "locked" in player.app.notices.waiting[0]
    player.app.close()
    assert len(Store().top(SIDE)) == 1


def test_repeating_someone_elses_run_does_not_take_over_their_entry(player):
    player.app.change(name="Ann")
    player.start("side")
    player.lose()
    player.app.change(name="Bob")
    player.click("Play again")
    player.lose()
    assert "Name" not in [button.label for button in player.screen.buttons]
    assert [entry.name for entry in Store().top(SIDE)] == ["Ann"]
