# cython: auto_pickle=False, autotestdict=False
"""The hot path: entity pools, batched collisions and particles. core.pyi is the reference."""

cimport cython
cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from cpython.mem cimport PyMem_Calloc, PyMem_Free
from cpython.ref cimport Py_INCREF, PyObject
from libc.float cimport DBL_MAX, FLT_MAX
from libc.math cimport INFINITY, sqrt
from libc.stdint cimport INT64_MAX, INT64_MIN, uint16_t
from libc.string cimport memchr, memcpy, memmove, memset

import numpy as np

cnp.import_array()

include "simd/path.pxi"

include "base/arrays.pxi"
include "base/arguments.pxi"
include "base/memory.pxi"
include "base/gil.pxi"

include "maths/rng.pxi"
include "maths/trig.pxi"
include "maths/paths.pxi"

include "collisions/all.pxi"

include "entities/columns.pxi"
include "entities/removal.pxi"
include "entities/volleys.pxi"
include "entities/pool.pxi"
include "entities/particles.pxi"
