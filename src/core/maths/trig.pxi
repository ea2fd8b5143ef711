# The sine and cosine that rules use in place of libm's.

cimport numpy as cnp
from libc.float cimport DBL_MAX

cdef extern from "maths/trig.h" nogil:
    double agl_sin(double angle)
    double agl_cos(double angle)


cdef object sine_or_cosine(object angle, bint cosine):
    cdef double number
    if type(angle) is float and -DBL_MAX <= <double>angle <= DBL_MAX:
        number = angle
        return agl_cos(number) if cosine else agl_sin(number)
    cdef cnp.ndarray source = as_numbers(angle, "angle")
    cdef cnp.ndarray result = cnp.PyArray_FROM_OTF(
        source, cnp.NPY_FLOAT64,
        cnp.NPY_ARRAY_CARRAY | cnp.NPY_ARRAY_FORCECAST | cnp.NPY_ARRAY_ENSURECOPY,
    )
    cdef double* numbers = <double*>cnp.PyArray_DATA(result)
    cdef Py_ssize_t i, count = cnp.PyArray_SIZE(result)
    cdef Values angles
    angles.data, angles.type_number = numbers, cnp.NPY_FLOAT64
    angles.rows = cnp.PyArray_DIM(result, 0) if cnp.PyArray_NDIM(result) else SINGLE
    angles.width = count // angles.rows if angles.rows > 0 else SCALAR
    if count:
        check_range(&angles, "angle", -DBL_MAX, DBL_MAX)
    paused = release_gil_for(count)
    for i in range(count):
        numbers[i] = agl_cos(numbers[i]) if cosine else agl_sin(numbers[i])
    retake_gil(paused)
    return numbers[0] if angles.rows == SINGLE else result


def sin(angle):
    """A sine with the same bits on every platform, of a number or an array, in float64."""
    return sine_or_cosine(angle, False)


def cos(angle):
    """The cosine that goes with `sin`."""
    return sine_or_cosine(angle, True)
