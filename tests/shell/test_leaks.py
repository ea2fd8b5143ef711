import json
import subprocess
import sys
from pathlib import Path

from arcade_gl.audio.requests import VOICES


def test_switching_games_50_times_leaks_no_gl_objects_voices_or_memory(renderer):
    probe = [sys.executable, "-m", "tests.shell.leak_probe"]
    output = subprocess.check_output(probe, cwd=Path(__file__).parents[2], timeout=150)
    before, after = json.loads(output)
    assert after["gl_objects"] <= before["gl_objects"]
    assert after["waiting_to_be_freed"] == 0
    assert 0 < after["voices"] <= 2 * VOICES + 8  # with those that are fading out
    assert after["megabytes"] < before["megabytes"] + 20
