"""The launcher: what it costs unseen, its order, and what it says has been cleared."""

import subprocess
import sys

UNSEEN = """
import sys
from arcade_gl.cli import main
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell import events, loop
from arcade_gl.shell.app import App
from arcade_gl.shell.settings import SettingsFile

def run_app(open_screens, game):
    app = App(Renderer.offscreen(), SettingsFile(["escape"]), game)
    open_screens(app)
    app.update(0.1)
    unwanted = ("games.laser", "games.side", "launcher", "gallery", "workbench", "stress")
    print([name for name in sys.modules if name.endswith(unwanted)])
    app.update(0.1, [events.Press("escape")])
    print([type(screen).__name__ for screen in app.screens], app.screens[0].attract.game.name)
    app.close()

loop.run_app = run_app
main(["play", "drag"])
"""


def test_beneath_a_game_it_loads_nothing_until_it_is_shown():
    result = subprocess.run([sys.executable, "-c", UNSEEN], capture_output=True, timeout=120)
    assert result.stdout.decode().splitlines() == ["[]", "['Launcher'] drag"], result.stderr


def test_the_campaigns_come_first_and_the_makers_tools_last(player):
    assert [button.label for button in player.screen.buttons] == [
        *("POLAR STAR", "LASER", "SIDE SHOT", "DRAG SHOT"),
        *("High scores", "Settings", "Quit"),
        *("Formations", "Patterns", "Stress test"),
    ]
    player.tap("escape")
    assert player.screen.buttons[player.screen.focus].label == "Quit"


def test_a_click_on_a_badge_opens_its_mode_unless_that_is_locked(player, seen):
    badges = player.screen.buttons[2].badges
    player.click_at(*badges["rush"].center)
    assert player.place == "Launcher" and player.app.notices.waiting[0].startswith("Rush opens")
    player.tap("enter")
    assert (player.screen.game.name, player.screen.game.mode) == ("side", "normal")
    player.tap("escape")
    player.click_at(*badges["easy"].center)
    assert (player.screen.game.name, player.screen.game.mode) == ("side", "easy")
    player.app.note_clear(player.screen.game)
    player.tap("escape")
    assert "Cleared: Easy" in seen()
    player.click_at(*badges["rush"].center)
    assert player.screen.game.mode == "rush"
