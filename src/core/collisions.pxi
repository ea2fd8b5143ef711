# The collision queries and their parts.
#
# A search tests every pair if one set is tiny, and otherwise sorts the smaller set into a grid.
# If the grid tests too many pairs in vain, it starts again with trees, which suit any input.
# These choices depend on the input alone, so the order of the pairs does too.

from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from libc.float cimport DBL_MAX, FLT_MAX
from libc.math cimport INFINITY, fabs, fabsf, sqrt
from libc.stdint cimport INT32_MAX, uint16_t
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy, memmove, memset

cdef extern from "checks.h" nogil:
    void check_slice(Py_ssize_t first, Py_ssize_t count, Py_ssize_t length)

include "collisions/shapes.pxi"
include "collisions/arguments.pxi"
include "collisions/pairs.pxi"
include "collisions/candidates.pxi"
include "collisions/threads.pxi"
include "collisions/direct.pxi"
include "collisions/grid_layout.pxi"
include "collisions/grid_sort.pxi"
include "collisions/grid_search.pxi"
include "collisions/sieve.pxi"
include "collisions/tree.pxi"
include "collisions/tree_search.pxi"
include "collisions/search.pxi"
include "collisions/hits.pxi"
include "collisions/queries.pxi"
