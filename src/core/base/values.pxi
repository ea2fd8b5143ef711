# An argument once it is read, as one value or one for each row, and the checks on it.

cimport cython
cimport numpy as cnp
from libc.float cimport DBL_MAX, FLT_MAX
from libc.math cimport fabs, fabsf
from libc.stdint cimport INT64_MIN, int64_t

cdef enum:
    SINGLE = -1  # as a number of rows: one value for all
    SCALAR = 0  # as a width: rows are numbers, not vectors
    INLINE_WIDTH = 4
    MAX_COUNT = 100_000_000  # of things to make
    MAX_ROWS = 250_000_000  # of an argument; row, cell and node numbers then fit an int32

cdef struct Values:
    # `data` may point into the struct itself, so the original must outlive any copy.
    const void* data
    int type_number  # float32, float64 or int64
    Py_ssize_t rows
    Py_ssize_t width
    double inline_reals[INLINE_WIDTH]
    int64_t inline_integer


cdef inline Py_ssize_t row_count(const Values* values) noexcept nogil:
    return 1 if values.rows == SINGLE else values.rows


cdef inline Py_ssize_t value_count(const Values* values) noexcept nogil:
    return row_count(values) * max(values.width, 1)


cdef inline double value_at(const Values* values, Py_ssize_t i) noexcept nogil:
    if values.type_number == cnp.NPY_FLOAT32:
        return (<const float*>values.data)[i]
    if values.type_number == cnp.NPY_FLOAT64:
        return (<const double*>values.data)[i]
    return <double>(<const int64_t*>values.data)[i]


cdef inline double value_in_row(const Values* values, Py_ssize_t row, int axis) noexcept nogil:
    if values.rows == SINGLE:
        return value_at(values, axis)
    return value_at(values, row * max(values.width, 1) + axis)


cdef inline bint is_within(
    cython.floating value, cython.floating low, cython.floating high, bint mirrored
) noexcept nogil:
    if not mirrored:
        return (value >= low) & (value <= high)
    if cython.floating is float:
        return fabsf(value) <= high
    else:
        return fabs(value) <= high


cdef inline bint all_within(
    const cython.floating* values, Py_ssize_t count, cython.floating low, cython.floating high
) noexcept nogil:
    # Two halves at once and no early exit, so that it vectorises and waits on nothing.
    cdef Py_ssize_t k, half = count // 2
    cdef bint mirrored = low == -high
    cdef int within = count == 0 or is_within(values[count - 1], low, high, mirrored)
    for k in range(half):
        within &= (
            is_within(values[k], low, high, mirrored)
            & is_within(values[half + k], low, high, mirrored)
        )
    return within


cdef bint values_within(const Values* values, double low, double high) noexcept nogil:
    cdef Py_ssize_t i, count = value_count(values)
    cdef float low32 = <float>min(max(low, -FLT_MAX), FLT_MAX)
    cdef float high32 = <float>min(max(high, -FLT_MAX), FLT_MAX)
    cdef int within = 1
    if values.type_number == cnp.NPY_FLOAT64:
        return all_within(<const double*>values.data, count, low, high)
    if values.type_number == cnp.NPY_FLOAT32 and low32 >= low and high32 <= high:
        return all_within(<const float*>values.data, count, low32, high32)
    for i in range(count):
        within &= is_within(value_at(values, i), low, high, False)
    return within


cdef int refuse_value(const Values* values, Py_ssize_t i, str name, str rule) except -1:
    cdef object number = value_at(values, i)
    if values.type_number == cnp.NPY_INT64:
        number = (<const int64_t*>values.data)[i]
    if values.rows == SINGLE:
        raise ValueError(f"{name} must be {rule}, not {number}")
    raise ValueError(f"{name} must be {rule}, but row {i // max(values.width, 1)} has {number}")


cdef inline int check_range(const Values* values, str name, double low, double high) except -1:
    return 0 if values_within(values, low, high) else refuse_range(values, name, low, high)


cdef int refuse_range(const Values* values, str name, double low, double high) except -1:
    cdef Py_ssize_t i
    cdef double number
    for i in range(value_count(values)):
        number = value_at(values, i)
        if not -DBL_MAX <= number <= DBL_MAX:
            refuse_value(values, i, name, "finite")
        if number < low:
            refuse_value(values, i, name, f"at least {low:.10g}")
        if number > high:
            refuse_value(values, i, name, f"at most {high:.10g}")
    return 0


cdef int check_whole(const Values* values, str name) except -1:
    """For values that are known to be finite."""
    cdef Py_ssize_t i
    cdef double number
    if values.type_number != cnp.NPY_INT64:
        for i in range(value_count(values)):
            number = value_at(values, i)
            if not INT64_MIN <= number < -<double>INT64_MIN or number != <int64_t>number:
                refuse_value(values, i, name, "a whole number of up to 64 bits")
    return 0


cdef inline int check_rows(const Values* values, str name, Py_ssize_t rows) except -1:
    if values.rows != SINGLE and values.rows != rows:
        raise ValueError(f"{name} must have one value or {rows:,}, but has {values.rows:,} rows")
    return 0
