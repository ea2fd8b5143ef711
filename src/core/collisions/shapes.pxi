# The kinds of shape, and how a row of the caller's columns becomes a record.

from libc.math cimport INFINITY, fabs
from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memcpy

cdef extern from "collisions/shapes.h" nogil:
    enum: AGL_BLOCK
    ctypedef struct Circle32:
        float x, y, r
        int32_t id
    ctypedef struct Circle64:
        double x, y, r
        int32_t id
    ctypedef struct Box32:
        float x, y, x_end, y_end
        int32_t id
    ctypedef struct Box64:
        double x, y, x_end, y_end
        int32_t id
    ctypedef struct Mover:
        double x, y, r, dx, dy
        int32_t id
    ctypedef struct Pairs:
        int32_t* i
        int32_t* j
        Py_ssize_t count, capacity
        double* times
        bint timed

ctypedef fused Shape:
    Circle32
    Circle64
    Box32
    Box64
    Mover

cdef struct Attribute:
    const void* values
    Py_ssize_t step  # Numbers from one row to the next; 0 when all rows share one value.

cdef struct ShapeSet:
    Py_ssize_t count
    bint single  # The columns are float32.
    Attribute position, size, move  # Only movers have values for `move`.
    bint ends  # `move` holds where each path ends. A capsule is the circle moved along one.


cdef inline double read_number(
    const Attribute* attribute, bint single, Py_ssize_t row, int axis
) noexcept nogil:
    cdef Py_ssize_t at = row * attribute.step + axis
    return (<const float*>attribute.values)[at] if single else (<const double*>attribute.values)[at]


cdef inline void read_shape(const ShapeSet* shapes, Py_ssize_t row, Shape* shape) noexcept nogil:
    cdef bint single = Shape is Circle32 or Shape is Box32 or (Shape is Mover and shapes.single)
    cdef size_t point_size = 2 * sizeof(shape.x)
    check_slice(row, 1, shapes.count)
    if Shape is Mover:
        shape.x = read_number(&shapes.position, single, row, 0)
        shape.y = read_number(&shapes.position, single, row, 1)
    else:
        memcpy(shape, <const char*>shapes.position.values + row * point_size, point_size)
    shape.id = <int32_t>row
    if Shape is Box32:
        shape.x_end = shape.x + <float>read_number(&shapes.size, single, row, 0)
        shape.y_end = shape.y + <float>read_number(&shapes.size, single, row, 1)
    elif Shape is Box64:
        shape.x_end = shape.x + read_number(&shapes.size, single, row, 0)
        shape.y_end = shape.y + read_number(&shapes.size, single, row, 1)
    else:
        shape.r = read_number(&shapes.size, single, row, 0)
    if Shape is Mover:
        shape.dx = read_number(&shapes.move, single, row, 0)
        shape.dy = read_number(&shapes.move, single, row, 1)
        if shapes.ends:
            shape.dx, shape.dy = shape.dx - shape.x, shape.dy - shape.y


cdef inline double rounding_slack(const Mover* mover) noexcept nogil:
    """More than rounding can shift a contact by."""
    cdef double size = fabs(mover.x) + fabs(mover.y) + fabs(mover.dx) + fabs(mover.dy) + mover.r
    return 1e-14 * size + 1e-70


cdef inline Py_ssize_t sampled_row(int k, Py_ssize_t count) noexcept nogil:
    """The `k`th of a fixed run of random rows, which falls in with no pattern in the input."""
    cdef uint64_t state = k
    return ((next_random(&state) >> 32) * <uint64_t>count) >> 32


cdef double ranked_value(const double* values, int count, int rank, double sign) noexcept nogil:
    """The value at `rank`, which is below 8, from the lowest; from the highest if `sign` is -1."""
    cdef double[8] lowest
    cdef double value
    cdef int k, place
    check_slice(rank, 1, 8)
    for k in range(rank + 1):
        lowest[k] = INFINITY
    for k in range(count):
        value = sign * values[k]
        if value < lowest[rank]:
            place = rank
            while place and value < lowest[place - 1]:
                lowest[place] = lowest[place - 1]
                place -= 1
            lowest[place] = value
    return sign * lowest[rank]


cdef enum:
    MEDIAN_SAMPLES = 15


cdef inline double sample_median(const double* values) noexcept nogil:
    """Of the first MEDIAN_SAMPLES."""
    return ranked_value(values, MEDIAN_SAMPLES, MEDIAN_SAMPLES // 2, 1)


cdef double typical_number(
    const ShapeSet* shapes, const Attribute* column, int axis
) noexcept nogil:
    """The median of a sample of one of the set's columns."""
    cdef double[<int>MEDIAN_SAMPLES] sample
    cdef int k
    if column.step == 0 or shapes.count < MEDIAN_SAMPLES:
        return read_number(column, shapes.single, 0, axis)
    for k in range(MEDIAN_SAMPLES):
        sample[k] = read_number(column, shapes.single, sampled_row(k, shapes.count), axis)
    return sample_median(sample)
