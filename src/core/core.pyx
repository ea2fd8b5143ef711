# cython: auto_pickle=False, autotestdict=False
"""The hot path: entity pools, batched collisions and particles. core.pyi is the reference."""

cimport cython
cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t

import numpy as np

cnp.import_array()

include "simd.pxi"
include "arrays.pxi"
include "collisions.pxi"
include "entities.pxi"
