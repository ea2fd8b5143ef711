# Fixed blocks of memory, and NumPy views that keep them alive.

cimport cython
cimport numpy as cnp
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.ref cimport Py_INCREF, PyObject
from libc.stdint cimport int64_t
from libc.stdlib cimport free

cdef extern from "numpy/arrayobject.h":
    object new_array_over "PyArray_New"(
        void* subtype, int axes, cnp.npy_intp* shape, int type_number, cnp.npy_intp* strides,
        void* data, int item_size, int flags, void* prototype,
    )
    int give_base "PyArray_SetBaseObject"(cnp.ndarray array, PyObject* base) except -1
    char PyArray_Type

cdef enum:
    CACHE_LINE = 64
    MAX_GIBIBYTES = 8


@cython.final
@cython.internal
cdef class Memory:
    """Bytes that never move. An array as the base of views could be resized under them."""

    cdef void* allocation  # by Python's allocator, which tracemalloc sees, or else:
    cdef void* reserved
    cdef char* start
    cdef size_t size

    def __dealloc__(self):
        PyMem_Free(self.allocation)
        free(self.reserved)

    cdef inline bint holds(self, const void* address) noexcept:
        return <size_t>address - <size_t>self.start < self.size

    cdef cnp.ndarray view(
        self, void* data, int type_number, Py_ssize_t rows, Py_ssize_t width,
        Py_ssize_t row_size, bint writable,
    ):
        cdef cnp.npy_intp[2] shape = [rows, width]
        cdef cnp.npy_intp[2] strides = [row_size, sizeof(float)]
        cdef cnp.ndarray array = new_array_over(
            &PyArray_Type, 1 if width == SCALAR else 2, shape, type_number,
            &strides[0] if row_size else NULL, data, 0,
            cnp.NPY_ARRAY_WRITEABLE if writable else 0, NULL,
        )
        Py_INCREF(self)
        give_base(array, <PyObject*>self)
        return array


cdef Memory new_memory(int64_t size):
    """Not zeroed, so that its cost follows what is used of it."""
    cdef double gibibytes = size / <double>(1 << 30)
    if gibibytes > MAX_GIBIBYTES:
        raise ValueError(f"capacity needs {gibibytes:.1f} GiB; the most is {MAX_GIBIBYTES} GiB")
    cdef Memory memory = Memory.__new__(Memory)
    cdef void* block = take_reserved(size + CACHE_LINE)
    memory.reserved = block
    if block == NULL:
        block = memory.allocation = PyMem_Malloc(size + CACHE_LINE)
    if block == NULL:
        raise MemoryError(f"capacity needs {gibibytes:.1f} GiB, which is not free")
    memory.start = <char*>block + CACHE_LINE - <size_t>block % CACHE_LINE
    memory.size = size
    spoil_memory(memory.start, size)
    return memory
