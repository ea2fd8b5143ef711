#!/bin/sh
# Installs from wheelhouse/ into a new environment with no compiler, plays outside the checkout,
# and runs the core's tests on the wheel. The argument is the Python to use. On Windows it needs
# Git's shell. With NO_OPENGL set, it draws nothing.
set -eu
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"${1:-python3}" -m venv "$scratch/venv"
cd "$scratch"
unset PYTHONPATH
export PATH="$scratch/venv/bin:$scratch/venv/Scripts:$PATH"
export ARCADE_GL_HOME="$scratch/home" ALSOFT_DRIVERS=null

add() { python -m pip install --quiet --only-binary :all: "$@"; }
run_tests() { (cd "$checkout" && python -m pytest -q "$@"); }

add --find-links "$checkout/wheelhouse" "$checkout"/wheelhouse/arcade_gl-*.whl
# PyPI takes no wheel with such a tag, so it can only have come from this machine's own stores.
if find venv -name WHEEL -exec grep -H '^Tag: .*-linux_' {} + | grep .; then
    echo "That wheel was built for this machine alone, and others would need a compiler." >&2
    exit 1
fi

python "$checkout/scripts/verify_replays.py"
arcade-gl bench

if [ -z "${NO_OPENGL:-}" ]; then
    arcade-gl simulate polar-star --ticks 2900 --screenshot frame.png
    test -s frame.png
    arcade-gl stress --headless --frames 20 --json
    if [ "$(uname)" = Linux ]; then
        xvfb-run --auto-servernum python "$checkout/scripts/smoke_test.py"
        add --find-links "$checkout/wheelhouse" "arcade-gl[build]"
        xvfb-run --auto-servernum python "$checkout/scripts/check_build.py"
    else
        python "$checkout/scripts/smoke_test.py"
    fi
fi

# These come last, so that none stands in for a dependency that the wheel fails to declare.
add hypothesis mypy pygame-ce pytest pytest-xdist scipy
run_tests -n 2 --dist worksteal tests/core
if [ "${OS:-}" = Windows_NT ] && [ -z "${NO_OPENGL:-}" ]; then
    run_tests tests/window/test_on_windows.py
fi
echo "The wheel passes on $(python --version)."
