"""Verifies every committed replay with the installed `arcade-gl`, on both SIMD paths."""

import os
import subprocess
import sys
from pathlib import Path

folder = Path(__file__).resolve().parents[1] / "tests" / "replays"
replays = sorted(folder.glob("*.replay"))
if not replays:
    sys.exit(f"{folder} has no replays")
for path in "", "portable":
    for replay in replays:
        command = ["arcade-gl", "replay", str(replay), "--verify"]
        if subprocess.call(command, env=os.environ | {"ARCADE_GL_SIMD": path}):
            sys.exit(f"{replay.name} failed on the {path or 'default'} path")
