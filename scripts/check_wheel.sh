#!/bin/sh
# Installs the wheel in wheelhouse/ into a new environment, and plays from it outside the checkout.
# The argument is the Python to use.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"${1:-python3}" -m venv "$scratch/venv"
cd "$scratch"
unset PYTHONPATH
export PATH="$scratch/venv/bin:$PATH" ARCADE_GL_HOME="$scratch/home" ALSOFT_DRIVERS=null
python -m pip install --quiet "$checkout"/wheelhouse/arcade_gl-*.whl

python "$checkout/scripts/verify_replays.py"
arcade-gl simulate polar-star --ticks 2900 --screenshot frame.png
test -s frame.png
arcade-gl stress --headless --frames 20 --json
arcade-gl bench
xvfb-run --auto-servernum python "$checkout/scripts/smoke_test.py"
python -m pip install --quiet pyinstaller
xvfb-run --auto-servernum python "$checkout/scripts/check_frozen.py"
echo "The wheel plays on $(python --version)."
