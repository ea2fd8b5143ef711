"""From the launcher through Polar Star's campaign to game over, with real keys."""

import json
import time
from pathlib import Path

from arcade_gl import Replay, Run
from arcade_gl.shell.screens.game_over import DEAF_SECONDS
from arcade_gl.storage import data_folder
from tests.support import arcade_gl
from tests.window.desktop import wait_for


class Journey:
    def __init__(self, launch_python, folder):
        self._allowance, self._allowed = folder / "allowance", 0
        self._allow(0)
        script = Path(__file__).with_name("metered.py")
        self.program = launch_python(script, self._allowance).wait_for("").focus()

    def _allow(self, ticks):
        self._allowed += ticks
        draft = self._allowance.with_suffix(".draft")
        draft.write_text(str(self._allowed))
        draft.replace(self._allowance)

    def play(self, ticks):
        """Returns the inputs of those ticks."""
        self.program.look()  # so the keys so far have arrived
        self._allow(ticks)

        def played():
            inputs = self.program.look().inputs
            return len(inputs) == self._allowed and inputs[-ticks:]

        return wait_for(played, f"{ticks} ticks")

    @property
    def texts(self):
        return self.program.look().texts

    @property
    def distance(self):
        return next(int(text.split()[1]) for text in self.texts if text.startswith("DISTANCE"))

    def drift_to_game_over(self):
        for _ in range(100):
            self.play(300)
            if "GAME OVER" in self.texts:
                break
        self.program.wait_for("Game over")
        time.sleep(DEAF_SECONDS)
        self.program.look()


def test_mode_choice_a_bomb_game_over_a_continue_and_a_rewind_in_practice(launch_python, tmp_path):
    journey = Journey(launch_python, tmp_path)
    program = journey.program
    assert "BEST ON NORMAL" in journey.texts
    program.keys("Return", then="Polar Star")
    program.keys("Up", "Right", "Down", "Left", "Left", "Return", then="Playing")
    assert "STAGE 1 · HARD" in journey.texts

    journey.play(170)
    program.keys("x")
    assert [tick.presses for tick in journey.play(2)] == [["bomb"], []]
    program.xdotool("keydown", "Shift_L", "keydown", "Left")
    assert all(tick.x == -1 and tick.buttons == ["focus"] for tick in journey.play(10))
    program.xdotool("keyup", "Left", "keyup", "Shift_L")
    journey.drift_to_game_over()
    texts = list(journey.texts)
    assert {"HIT BY", "BEST CHAIN", "Last 10 seconds"} <= set(texts)
    reached = texts[texts.index("REACHED") + 1]

    program.keys("Right", "Return", then="Playing")
    assert "0000000" in journey.texts
    assert journey.distance == {"1 · First Light": 4000, "1 · Ice Field": 2667}.get(reached, 1333)
    journey.drift_to_game_over()
    assert "Not ranked" in journey.texts
    program.keys("Escape", then="")

    assert "BEST ON HARD" in journey.texts
    program.keys("Return", then="Polar Star")
    program.keys("Right", "Return", then="Practice")
    program.keys("Return", then="Playing")
    journey.play(120)
    before = journey.distance
    program.keys("BackSpace")
    assert journey.distance > before
    journey.play(150)
    assert journey.distance < before
    program.close_window()
    program.finish()

    (row,) = json.loads(
        arcade_gl("scores", "list", "polar-star", "--mode", "hard", "--json").stdout
    )
    (file,) = data_folder().rglob("*.replay")
    replay = Replay.from_bytes(file.read_bytes())
    run = Run(replay.game, replay.seed)
    bombs = [
        run.tick
        for controls in replay.inputs
        for event in run.step(controls)
        if event.kind == "bomb"
    ]
    assert (bombs, run.game_over, run.score) == ([171], True, row["score"])
