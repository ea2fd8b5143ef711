# NumPy arrays in and out, through the C API: a call must cost well under a microsecond.

cimport numpy as cnp

import numpy as np


cdef inline cnp.ndarray new_vector(Py_ssize_t length, int type_number):
    cdef cnp.npy_intp shape = length
    return cnp.PyArray_EMPTY(1, &shape, type_number, 0)


cdef cnp.ndarray as_numbers(object value, str name):
    """`value` as an array of real numbers, of whatever type and layout it has."""
    cdef cnp.ndarray array
    if cnp.PyArray_CheckExact(value):
        array = <cnp.ndarray>value
    elif value is None:
        raise ValueError(f"{name} is missing")
    else:
        if cnp.PyArray_Check(value) and np.ma.is_masked(value):
            raise ValueError(f"{name} has masked values; leave those rows out, or use .filled()")
        try:
            array = np.asarray(value)
        except ValueError as error:
            raise ValueError(f"{name} has rows of different lengths") from error
    if not (
        cnp.PyArray_ISFLOAT(array) or cnp.PyArray_ISINTEGER(array) or cnp.PyArray_ISBOOL(array)
    ):
        raise ValueError(f"{name} must hold real numbers, not {(<object>array).dtype}")
    return array


cdef inline cnp.ndarray as_contiguous(cnp.ndarray array, int type_number):
    """`array` itself if it is aligned, C-ordered and of that type; else a copy that is."""
    if cnp.PyArray_TYPE(array) == type_number and cnp.PyArray_ISCARRAY_RO(array):
        return array
    return cnp.PyArray_FROM_OTF(
        array, type_number, cnp.NPY_ARRAY_IN_ARRAY | cnp.NPY_ARRAY_FORCECAST
    )
