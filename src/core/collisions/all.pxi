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

cdef extern from "base/checks.h" nogil:
    void check_slice(Py_ssize_t first, Py_ssize_t count, Py_ssize_t length)

include "shapes.pxi"
include "arguments.pxi"
include "pairs.pxi"
include "candidates.pxi"
include "threads.pxi"
include "direct.pxi"
include "grid_layout.pxi"
include "grid_sort.pxi"
include "grid_search.pxi"
include "sieve.pxi"
include "tree.pxi"
include "tree_search.pxi"
include "search.pxi"
include "hits.pxi"
include "queries.pxi"
