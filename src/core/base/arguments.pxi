# Reads and checks arguments that are one value or one for each entity. Plain numbers and short
# tuples never become arrays, which would cost more than all the rest of a small call.

from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.number cimport PyNumber_Index

cdef object numpy_float32 = np.float32
cdef object numpy_float64 = np.float64

cdef enum:
    SINGLE = -1  # as a number of rows: one value for all
    SCALAR = 0  # as a width: rows are numbers, not vectors
    INLINE_WIDTH = 4
    MAX_COUNT = 100_000_000

cdef struct Values:
    const void* data
    int type_number  # float32, float64 or int64
    Py_ssize_t rows
    Py_ssize_t width
    double inline_reals[INLINE_WIDTH]
    int64_t inline_integer


cdef inline Py_ssize_t value_count(const Values* values) noexcept nogil:
    return (1 if values.rows == SINGLE else values.rows) * max(values.width, 1)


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


cdef inline bint is_small_int(object value, int64_t* number) except -1:
    """Whether `value` is an int that a float64 holds exactly."""
    cdef int overflow = 0
    if type(value) is not int and type(value) is not bool:
        return False
    number[0] = PyLong_AsLongLongAndOverflow(value, &overflow)
    return not overflow and -(1LL << 53) <= number[0] <= 1LL << 53


cdef inline bint is_plain_float(object value) noexcept:
    return type(value) is float or type(value) is numpy_float32 or type(value) is numpy_float64


cdef bint read_plain(object value, Values* values) except -1:
    """Reads a float, an int, or a short tuple or list of them, if that is what `value` is."""
    cdef Py_ssize_t i
    values.rows = SINGLE
    values.data = values.inline_reals
    values.type_number = cnp.NPY_FLOAT64
    if values.width == SCALAR:
        if is_plain_float(value):
            values.inline_reals[0] = value
            return True
        values.data = &values.inline_integer
        values.type_number = cnp.NPY_INT64
        return is_small_int(value, &values.inline_integer)
    if type(value) is not tuple and type(value) is not list:
        return False
    if values.width > INLINE_WIDTH or len(value) != values.width:
        return False
    for i in range(values.width):
        item = (<tuple>value)[i] if type(value) is tuple else (<list>value)[i]
        if is_plain_float(item):
            values.inline_reals[i] = item
        elif is_small_int(item, &values.inline_integer):
            values.inline_reals[i] = <double>values.inline_integer
        else:
            return False
    return True


cdef object read_values(object value, str name, Py_ssize_t width, Values* values):
    """Fills in `values`, and returns the object that must be kept for as long as they are used."""
    values.width = width
    if read_plain(value, values):
        return None
    cdef cnp.ndarray array = as_numbers(value, name)
    cdef int row_axes = width != SCALAR
    cdef int axes = cnp.PyArray_NDIM(array)
    cdef cnp.npy_intp* shape = cnp.PyArray_DIMS(array)
    if axes == 1 and shape[0] == 0:
        values.rows = 0
    elif row_axes <= axes <= row_axes + 1 and (width == SCALAR or shape[axes - 1] == width):
        values.rows = SINGLE if axes == row_axes else shape[0]
    else:
        wanted = "be a number or have shape (n,)" if width == SCALAR else (
            f"have shape ({width},) or (n, {width})"
        )
        raise ValueError(f"{name} must {wanted}, not {(<object>array).shape}")
    if values.rows > MAX_COUNT:
        raise ValueError(f"{name} has {values.rows:,} rows; the most is {MAX_COUNT:,}")
    if cnp.PyArray_TYPE(array) == cnp.NPY_FLOAT32:
        values.type_number = cnp.NPY_FLOAT32
    elif cnp.PyArray_ISFLOAT(array) or exceeds_int64(array):
        values.type_number = cnp.NPY_FLOAT64
    else:
        values.type_number = cnp.NPY_INT64
    array = as_contiguous(array, values.type_number)
    values.data = cnp.PyArray_DATA(array)
    return array


cdef inline bint exceeds_int64(cnp.ndarray array) except -1:
    return (
        cnp.PyArray_ISUNSIGNED(array)
        and cnp.PyArray_ITEMSIZE(array) == 8
        and (<object>array).max(initial=0) > INT64_MAX
    )


cdef bint values_within(const Values* values, double low, double high) noexcept nogil:
    # No early exit, so that the compiler can vectorise the loops.
    cdef Py_ssize_t i, count = value_count(values)
    cdef const float* floats = <const float*>values.data
    cdef float low32, high32
    cdef double number
    cdef int within = 1
    if values.type_number == cnp.NPY_FLOAT32:
        low32, high32 = <float>max(low, -FLT_MAX), <float>min(high, FLT_MAX)
        if low32 >= low and high32 <= high:
            for i in range(count):
                within &= (floats[i] >= low32) & (floats[i] <= high32)
            return within
    for i in range(count):
        number = value_at(values, i)
        within &= (number >= low) & (number <= high)
    return within


cdef int refuse_value(const Values* values, Py_ssize_t i, str name, str rule) except -1:
    cdef object number = value_at(values, i)
    if values.type_number == cnp.NPY_INT64:
        number = (<const int64_t*>values.data)[i]
    if values.rows == SINGLE:
        raise ValueError(f"{name} must be {rule}, not {number}")
    raise ValueError(f"{name} must be {rule}, but row {i // max(values.width, 1)} has {number}")


cdef int check_range(const Values* values, str name, double low, double high) except -1:
    cdef Py_ssize_t i
    cdef double number
    if values_within(values, low, high):
        return 0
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


cdef int check_rows(const Values* values, str name, Py_ssize_t rows) except -1:
    if values.rows != SINGLE and values.rows != rows:
        raise ValueError(f"{name} must have one value or {rows:,}, but has {values.rows:,} rows")
    return 0


cdef object read_points(object value, str name, Values* points):
    owner = read_values(value, name, 2, points)
    check_range(points, name, -FLT_MAX, FLT_MAX)
    return owner


cdef int read_vector(
    object value, str name, Py_ssize_t width, double low, double high, double* vector
) except -1:
    """Reads exactly one number, or one vector of `width`."""
    cdef Values values
    cdef Py_ssize_t i
    values.width = width
    if not read_plain(value, &values):
        array = as_numbers(value, name)
        if (<object>array).shape != ((width,) if width else ()):
            raise ValueError(f"{name} must be {f'{width} numbers' if width else 'one number'}")
        _owner = read_values(array, name, width, &values)
    check_range(&values, name, low, high)
    for i in range(max(width, 1)):
        vector[i] = value_at(&values, i)
    return 0


cdef double read_real(object value, str name, double low, double high) except? -1:
    cdef double number
    read_vector(value, name, SCALAR, low, high, &number)
    return number


cdef object as_integer(object value, str name):
    if type(value) is int:
        return value
    try:
        return PyNumber_Index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None


cdef int64_t read_integer(object value, str name, int64_t low, int64_t high) except? -1:
    cdef int overflow = 0
    cdef int64_t number = PyLong_AsLongLongAndOverflow(as_integer(value, name), &overflow)
    if overflow or not low <= number <= high:
        found = "" if overflow else f", not {number:,}"
        raise ValueError(f"{name} must be from {low:,} to {high:,}{found}")
    return number
