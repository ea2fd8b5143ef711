#!/bin/sh
# Builds the package into build/checked with bounds checks, AddressSanitizer and UBSan, and runs
# the core's tests on that build. Arguments go to pytest. Needs Linux and gcc, and the dependency
# groups `build` and `dev` in the active Python.
set -eu
cd "$(dirname "$0")/.."

package=$PWD/build/checked/lib
sanitizers="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all"
ARCADE_GL_CHECKED=1 CC=gcc CFLAGS="$sanitizers -fno-omit-frame-pointer" LDFLAGS="$sanitizers" \
    python setup.py -q build --force --build-base build/checked --build-lib "$package"

# Python itself isn't instrumented, so the runtime is preloaded, and Python's leaks are ignored.
checked() {
    LD_PRELOAD="$(gcc -print-file-name=libasan.so) $(gcc -print-file-name=libstdc++.so.6)" \
        ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1 \
        PYTHONMALLOC=malloc PYTHONPATH=$package python "$@"
}

module=$(checked -c 'from arcade_gl import core; print(core.__file__)')
for mark in "out of bounds in" __asan_report __ubsan_handle; do
    grep -q "$mark" "$module" || { echo "$module was built without '$mark'" >&2; exit 1; }
done

# With its default capture, pytest would swallow the report of a sanitizer that ends the process.
checked -m pytest tests/core -q --capture=sys "$@"
