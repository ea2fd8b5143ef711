# The sine, cosine and arctangent that rules use in place of libm's.

cimport numpy as cnp
from libc.float cimport DBL_MAX

import numpy as np

cdef extern from "maths/trig.h" nogil:
    double agl_sin(double angle)
    double agl_cos(double angle)

cdef extern from "maths/arctangent.h" nogil:
    double agl_atan2(double y, double x)

cdef enum TrigFunction:
    SINE, COSINE, ARCTANGENT

cdef enum:
    TRIG_WORK = 10  # for each number, in the nanoseconds of base/gil.pxi
    TRIG_BLOCK = 4096


cdef inline bint is_finite_float(object value) noexcept:
    return type(value) is float and -DBL_MAX <= <double>value <= DBL_MAX


cdef cnp.ndarray finite_doubles(cnp.ndarray array, str name, int flags):
    """`array` as checked float64, in whatever shape it has."""
    array = cnp.PyArray_FROM_OTF(
        array, cnp.NPY_FLOAT64, cnp.NPY_ARRAY_IN_ARRAY | cnp.NPY_ARRAY_FORCECAST | flags
    )
    cdef Py_ssize_t count = cnp.PyArray_SIZE(array)
    cdef Values values
    if count:
        values.data, values.type_number = cnp.PyArray_DATA(array), cnp.NPY_FLOAT64
        values.rows = cnp.PyArray_DIM(array, 0) if cnp.PyArray_NDIM(array) else SINGLE
        values.width = count // row_count(&values)
        check_range(&values, name, -DBL_MAX, DBL_MAX)
    return array


cdef object apply_trig(TrigFunction function, cnp.ndarray first, str name, const double* second):
    cdef cnp.ndarray result = finite_doubles(first, name, cnp.NPY_ARRAY_ENSURECOPY)
    cdef double* numbers = <double*>cnp.PyArray_DATA(result)
    cdef Py_ssize_t i, end, start = 0, count = cnp.PyArray_SIZE(result)
    cdef LongCall call
    begin_long_call(&call, TRIG_WORK * count)
    while start < count and not (start and interrupted(&call)):
        end = min(start + TRIG_BLOCK, count)
        if function == ARCTANGENT:
            for i in range(start, end):
                numbers[i] = agl_atan2(numbers[i], second[i])
        else:
            for i in range(start, end):
                numbers[i] = agl_cos(numbers[i]) if function == COSINE else agl_sin(numbers[i])
        start = end
    end_long_call(&call)
    return result if cnp.PyArray_NDIM(result) else numbers[0]


def sin(angle):
    """A sine with the same bits on every platform, of a number or an array, in float64."""
    if is_finite_float(angle):
        return agl_sin(angle)
    return apply_trig(SINE, as_numbers(angle, "angle"), "angle", NULL)


def cos(angle):
    """The cosine that goes with `sin`."""
    if is_finite_float(angle):
        return agl_cos(angle)
    return apply_trig(COSINE, as_numbers(angle, "angle"), "angle", NULL)


def atan2(y, x):
    """The angle of `(x, y)`, from -pi to pi, with the same bits on every platform."""
    if is_finite_float(y) and is_finite_float(x):
        return agl_atan2(y, x)
    cdef cnp.ndarray up = as_numbers(y, "y"), across = as_numbers(x, "x")
    if not cnp.PyArray_SAMESHAPE(up, across):
        try:
            up, across = np.broadcast_arrays(up, across)
        except ValueError:
            shapes = f"{np.shape(up)} and {np.shape(across)}"
            raise ValueError(f"y and x must broadcast together, not be {shapes}") from None
    across = finite_doubles(across, "x", 0)
    return apply_trig(ARCTANGENT, up, "y", <const double*>cnp.PyArray_DATA(across))
