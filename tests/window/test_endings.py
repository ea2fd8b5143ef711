"""However a program's window ends, it ends cleanly, and another can open."""

import signal
import time
from pathlib import Path

import PIL.Image
import pytest

from tests.support import PATIENCE
from tests.window.desktop import wait_for

STUCK = """
import sys, time, pathlib, arcade_gl

class Stuck(arcade_gl.CustomGame):
    title = "Stuck"

    def step(self, controls, feedback):
        if controls.fire and controls.x:
            pathlib.Path(sys.argv[1]).touch()
            {line}

    def draw(self, canvas):
        pass

arcade_gl.run(Stuck)
"""


@pytest.mark.parametrize(
    ("line", "signals"),
    [
        ("while controls.fire: pass", [signal.SIGINT, signal.SIGINT]),
        ("while controls.fire: time.sleep(999)", [signal.SIGTERM]),
    ],
)
def test_a_stuck_step_is_ended_and_its_line_is_shown(launch_source, tmp_path, line, signals):
    stuck = tmp_path / "stuck"
    program = launch_source(STUCK.format(line=line), stuck).wait_for("Stuck").focus()
    program.click("Start", then="Playing")
    program.keys("Left+space")
    wait_for(stuck.exists, "it to stick")
    for number in signals:
        assert program.process.poll() is None
        program.process.send_signal(number)
        time.sleep(0.3)  # two that arrive together are one
    errors = program.process.communicate(timeout=PATIENCE)[1]
    assert program.process.returncode == 128 + signals[-1]
    assert "in step" in errors and errors.rstrip().endswith(line)


IMPATIENT = """
import signal, time
from arcade_gl.shell import signals
from arcade_gl.shell.screen import Screen
from arcade_gl.shell.loop import run_app

class Slow(Screen):
    def update(self, seconds):
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)
        print("the tick ended")

    def close(self):
        signals._AFTER_SECOND_CTRL_C = signals._AFTER_OTHER_SIGNALS = 0
        for number in (signal.SIGINT, signal.SIGINT, signal.SIGTERM):
            signal.raise_signal(number)
            time.sleep(0.05)
        print("saved")

signals._AFTER_SECOND_CTRL_C = 999
run_app(lambda app: app.push(Slow(app)))
print(signal.getsignal(signal.SIGTERM).name)
"""


def test_more_signals_cut_short_neither_a_healthy_tick_nor_the_saving(launch_source):
    assert launch_source(IMPATIENT).finish().splitlines() == ["the tick ended", "saved", "SIG_DFL"]


IN_ANY_ORDER = """
import sys, arcade_gl

class Red(arcade_gl.CustomGame):
    title = "Red"
    fails = False

    def step(self, controls, feedback):
        pass

    def draw(self, canvas):
        if self.fails and not self.demo:
            raise LookupError
        canvas.boxes((0, 0), self.size, fill=(1, 0, 0))
        canvas.text("Red", 40, 40)

for number, action in enumerate(sys.argv[2:]):
    Red.title, Red.fails = f"Red {number}", action == "fail"
    if action == "screenshot":
        arcade_gl.screenshot(Red, f"{sys.argv[1]}/{number}.png")
        continue
    try:
        arcade_gl.run(Red)
    except LookupError:
        print("failed")
"""


@pytest.mark.parametrize(
    "actions",
    [["screenshot", "run", "run", "screenshot", "run"], ["run", "screenshot", "fail", "run"]],
    ids="-".join,
)
def test_screenshots_and_windows_work_in_any_order(launch_source, tmp_path, actions):
    def is_red(pixels):
        return ((pixels[..., 0] > 200) & (pixels[..., 1] < 50)).sum() > 100_000

    program = launch_source(IN_ANY_ORDER, tmp_path, *actions)
    for number, action in enumerate(actions):
        if action == "fail":
            program.wait_for(f"Red {number}").focus().click("Start", then=f"Red {number + 1}")
        elif action == "run":
            program.wait_for(f"Red {number}").focus().click("Start", then="Playing")
            wait_for(lambda: is_red(program.grab()), "the picture")
            program.close_window()
    assert program.finish().split() == ["failed"] * actions.count("fail")
    pictures = [PIL.Image.open(path).convert("RGB") for path in tmp_path.glob("*.png")]
    assert len(pictures) == actions.count("screenshot")
    for picture in pictures:
        assert picture.getpixel((200, 200)) == (255, 0, 0)
        assert picture.getchannel("G").getextrema()[1] > 200  # the text


SMOKE_TEST = Path(__file__).parents[2] / "scripts/smoke_test.py"
HANGING = f"""
import pathlib, time
from arcade_gl.shell.window import Window

Window.take_events = lambda window: time.sleep(999)
exec(pathlib.Path({str(SMOKE_TEST)!r}).read_text().replace("SECONDS = 240", "SECONDS = 2"))
"""


def test_the_wheels_smoke_test_passes_and_would_catch_a_hang(launch_python, launch_source):
    hanging = launch_source(HANGING).process
    assert launch_python(SMOKE_TEST).finish().count("exit status 0") == 2
    assert "Timeout" in hanging.communicate(timeout=PATIENCE)[1] and hanging.returncode
