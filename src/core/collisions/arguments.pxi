# Checks the arguments of a collision query and turns them into shape sets.

cdef enum Role:
    POSITION_ROLE
    RADIUS_ROLE
    SIZE_ROLE
    MOVE_ROLE

# Keeps every row, cell and node number inside an int32, and ids as small as overlap.h needs.
cdef Py_ssize_t MOST_SHAPES = 250_000_000
cdef double LARGEST_SWEPT = 1e75  # The contact time is found from fourth powers.


cdef inline bint is_plain_number(object value) noexcept:
    return type(value) is float or type(value) is int


cdef inline bint keeps_float32(object value, Role role) except -1:
    """Whether this argument lets a query work in float32. Numbers take the type of the arrays."""
    if cnp.PyArray_Check(value):
        return (
            cnp.PyArray_TYPE(<cnp.ndarray>value) == cnp.NPY_FLOAT32
            or cnp.PyArray_NDIM(<cnp.ndarray>value) == 0
        )
    if value is None or is_plain_number(value):
        return True
    if isinstance(value, (tuple, list)):
        return role >= SIZE_ROLE and len(value) == 2 and is_number(value[0])
    return is_number(value) or getattr(value, "dtype", None) == np.float32


cdef inline bint is_number(object value) except -1:
    return is_plain_number(value) or isinstance(value, np.generic)


cdef inline bint is_within(
    cython.floating value, cython.floating high, bint signed_too
) noexcept nogil:
    if signed_too:
        if cython.floating is float:
            return fabsf(value) <= high
        else:
            return fabs(value) <= high
    return (value >= 0) & (value <= high)


cdef inline bint all_within(
    const cython.floating* values, Py_ssize_t count, cython.floating high, bint signed_too
) noexcept nogil:
    # Two halves at once and no early exit, so that it vectorises and waits on nothing.
    cdef Py_ssize_t k, half = count // 2
    cdef int within = count == 0 or is_within(values[count - 1], high, signed_too)
    for k in range(half):
        within &= (
            is_within(values[k], high, signed_too) & is_within(values[half + k], high, signed_too)
        )
    return within


cdef int refuse_values(object value, str name, Role role, double low, double high) except -1:
    values = np.asarray(value, np.longdouble)
    where = np.argwhere(~((values >= low) & (values <= high)))
    if not len(where):
        raise ValueError(f"{name} changed while it was being read")
    culprit = values[tuple(where[0])]
    if values.ndim == (1 if role == RADIUS_ROLE else 2):
        found = f"but row {where[0][0]} holds {culprit:g}"
    else:
        found = f"not {culprit:g}"
    if not np.isfinite(culprit):
        raise ValueError(f"{name} must be finite, {found}")
    if culprit < 0 and low == 0:
        raise ValueError(f"{name} must not be negative, {found}")
    raise ValueError(f"{name} must be within {high:g} of zero, {found}")


cdef object read_attribute(
    ShapeSet* shapes, Attribute* attribute, object value, str name, Role role, double largest
):
    """Fills in `attribute`, and returns what must stay alive while it is in use."""
    cdef int width = 1 if role == RADIUS_ROLE else 2
    cdef double high = min(largest, FLT_MAX) if shapes.single else largest
    cdef double low = 0 if role == RADIUS_ROLE or role == SIZE_ROLE else -high
    cdef cnp.ndarray array
    cdef bint valid

    if role == RADIUS_ROLE and is_plain_number(value):
        if not low <= value <= high:
            refuse_values(value, name, role, low, high)
        if shapes.single:
            attribute.number32 = value
            attribute.values = &attribute.number32
        else:
            attribute.number64 = value
            attribute.values = &attribute.number64
        attribute.step = 0
        return None

    if value is None:
        raise ValueError(f"{name} is missing")
    array = as_numbers(value, name)
    cdef int rank = cnp.PyArray_NDIM(array)
    cdef cnp.npy_intp* shape = cnp.PyArray_DIMS(array)
    cdef bint has_rows = rank == width and (width == 1 or shape[1] == 2)
    has_rows |= rank == 1 and shape[0] == 0  # An empty list has no second axis.
    cdef bint is_shared = rank == width - 1 and cnp.PyArray_SIZE(array) == width
    attribute.step = width if has_rows else 0
    if role == POSITION_ROLE:
        if not has_rows:
            hint = "; for one point, write [(x, y)]" if np.shape(array) == (2,) else ""
            raise ValueError(f"{name} must have shape (n, 2), not {np.shape(array)}{hint}")
        if shape[0] > MOST_SHAPES:
            raise ValueError(f"{name} has {shape[0]:,} rows; the limit is {MOST_SHAPES:,}")
        shapes.count = shape[0]
    elif not (is_shared or has_rows and shape[0] == shapes.count):
        wanted = f"a number or have shape ({shapes.count},)"
        if width == 2:
            wanted = f"two numbers or have shape ({shapes.count}, 2)"
        raise ValueError(f"{name} must be {wanted}, not {np.shape(array)}")

    array = as_contiguous(array, cnp.NPY_FLOAT32 if shapes.single else cnp.NPY_FLOAT64)
    attribute.values = cnp.PyArray_DATA(array)
    cdef Py_ssize_t count = width * (shapes.count if has_rows else 1)
    if shapes.single:
        valid = all_within(<const float*>attribute.values, count, <float>high, low < 0)
    else:
        valid = all_within(<const double*>attribute.values, count, high, low < 0)
    if not valid:
        refuse_values(value, name, role, low, high)
    return array


cdef tuple read_set(
    ShapeSet* shapes, position, size, str position_name, str size_name, Role size_role,
    double largest
):
    return (
        read_attribute(shapes, &shapes.position, position, position_name, POSITION_ROLE, largest),
        read_attribute(shapes, &shapes.size, size, size_name, size_role, largest),
    )
