# Reads what render/core_painter.py passes. `Canvas` has checked it, but no kernel may be misled.

cimport numpy as cnp
from libc.string cimport memcpy

cdef extern from "raster/view.h" nogil:
    ctypedef struct agl_view:
        pass

    ctypedef struct agl_column:
        const float* numbers
        int width, step

cdef enum:
    WORK_OF_A_SHAPE = 100  # roughly, to lay out a triangle, box or letter


cdef const float* read_float_rows(
    object value, str name, int narrowest, int widest, Py_ssize_t rows, agl_column* column
) except NULL:
    """A contiguous float32 array with one row, or `rows` of them. `widest` is 0 for numbers."""
    cdef cnp.ndarray array = <cnp.ndarray?>value
    cdef int axes = cnp.PyArray_NDIM(array) - (widest > 0) if value is not None else -1
    if not (
        0 <= axes <= 1
        and cnp.PyArray_TYPE(array) == cnp.NPY_FLOAT32
        and cnp.PyArray_ISCARRAY_RO(array)
        and (not axes or cnp.PyArray_DIM(array, 0) == rows)
        and (not widest or narrowest <= cnp.PyArray_DIM(array, axes) <= widest)
    ):
        raise ValueError(f"{name} must be contiguous float32, in one row or {rows:,}")
    column.numbers = <const float*>cnp.PyArray_DATA(array)
    column.width = cnp.PyArray_DIM(array, axes) if widest else 1
    column.step = column.width if axes else 0
    return column.numbers


cdef int read_canvas_view(object numbers, agl_view* view) except -1:
    cdef agl_column column
    cdef int count = sizeof(agl_view) // sizeof(float)
    memcpy(view, read_float_rows(numbers, "view", count, count, 1, &column), sizeof(agl_view))
    return 0
