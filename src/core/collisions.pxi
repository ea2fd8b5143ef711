# The collision queries and their parts.

from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from libc.float cimport DBL_MAX, FLT_MAX
from libc.stdlib cimport calloc, free, malloc, realloc
from libc.string cimport memcpy, memset

include "collisions/shapes.pxi"
include "collisions/arguments.pxi"
include "collisions/pairs.pxi"
include "collisions/threads.pxi"
include "collisions/search.pxi"
include "collisions/hits.pxi"
include "collisions/queries.pxi"
