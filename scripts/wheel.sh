#!/bin/sh
# Builds the sdist, a wheel from the sdist, and leaves that wheel in wheelhouse/: on Linux,
# repaired to manylinux. Needs build, and on Linux auditwheel and patchelf, in the active Python.
set -eu
cd "$(dirname "$0")/.."

built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
python -m build --outdir "$built"

mkdir -p wheelhouse
rm -f wheelhouse/arcade_gl-*.whl
if [ "$(uname)" = Linux ]; then
    python -m auditwheel repair --wheel-dir wheelhouse "$built"/*.whl
else
    mv "$built"/*.whl wheelhouse/
fi
ls wheelhouse/arcade_gl-*.whl
