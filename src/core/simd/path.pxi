# Chooses between the vector kernels and the portable ones.

import os

cdef extern from "simd/cpu.h" nogil:
    const char* AGL_VECTOR_NAME
    bint agl_cpu_has_vectors()

cdef bint use_vectors = False


def simd():
    """The instruction set in use: "neon", "avx2" or "portable"."""
    return AGL_VECTOR_NAME.decode() if use_vectors else "portable"


def _simd_paths():
    """The paths that this CPU can run, fastest first."""
    return [AGL_VECTOR_NAME.decode(), "portable"] if agl_cpu_has_vectors() else ["portable"]


def _use_simd(name):
    global use_vectors
    paths = _simd_paths()
    if name not in paths:
        raise ValueError(f"ARCADE_GL_SIMD is {name!r}, but this CPU runs {' or '.join(paths)}")
    use_vectors = name != "portable"


_use_simd(os.environ.get("ARCADE_GL_SIMD", "").strip().lower() or _simd_paths()[0])
