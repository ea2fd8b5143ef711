# Choosing the entities that leave a pool, and closing the gaps that they leave.

cdef enum:
    POOL_BLOCK = 512  # entities that are moved and then closed up while they are in the cache

cdef struct Selection:
    const int64_t* indices
    const uint8_t* mask  # in place of indices, if not NULL
    Py_ssize_t count
    int64_t index  # the only index, or the one that was refused
    Py_ssize_t row  # of the one that was refused


cdef int read_bounds(object bounds, float* edges) except -1:
    cdef Values values
    cdef int i
    if bounds is None:
        bounds = (-INFINITY, -INFINITY, INFINITY, INFINITY)
    if np.shape(as_numbers(bounds, "bounds")) != (4,):
        raise ValueError("bounds must be (left, top, right, bottom)")
    _owner = read_values(bounds, "bounds", 4, &values)
    if values.rows != SINGLE or not (
        value_at(&values, 0) <= value_at(&values, 2) and value_at(&values, 1) <= value_at(&values, 3)
    ):
        raise ValueError(f"bounds must have left <= right and top <= bottom, not be {bounds}")
    for i in range(4):
        edges[i] = <float>min(max(value_at(&values, i), -FLT_MAX), FLT_MAX)
    return 0


cdef cnp.ndarray as_integers(cnp.ndarray array, str name):
    # An empty list comes as float64.
    if cnp.PyArray_SIZE(array) and not cnp.PyArray_ISINTEGER(array):
        raise ValueError(f"{name} must hold integers, not {(<object>array).dtype}")
    if exceeds_int64(array):
        raise ValueError(f"{name} must be below 2**63")
    return as_contiguous(array, cnp.NPY_INT64)


cdef object read_selection(object which, Selection* selection):
    """Fills in `selection`, and returns the object that must be kept while it is used."""
    selection.mask = NULL
    if type(which) is int and is_small_int(which, &selection.index):
        selection.indices, selection.count = &selection.index, 1
        return None
    cdef cnp.ndarray array = as_numbers(which, "which")
    if cnp.PyArray_NDIM(array) > 1:
        raise ValueError(f"which must have shape (n,), not {(<object>array).shape}")
    if cnp.PyArray_ISBOOL(array) and cnp.PyArray_NDIM(array) == 1:
        array = as_contiguous(array, cnp.NPY_BOOL)
        selection.mask = <const uint8_t*>cnp.PyArray_DATA(array)
    else:
        array = as_integers(array, "which")
        selection.indices = <const int64_t*>cnp.PyArray_DATA(array)
    selection.count = cnp.PyArray_SIZE(array)
    return array


cdef bint mark_selection(Selection* selection, uint8_t* marks, Py_ssize_t count) noexcept:
    """Marks all of the selection, or none if it doesn't fit `count` entities."""
    cdef const uint8_t* mask = selection.mask
    cdef Py_ssize_t i
    cdef int64_t index
    if mask != NULL:
        if selection.count != count:
            return False
        for i in range(count):
            marks[i] |= mask[i] != 0
        return True
    for i in range(selection.count):
        index = selection.indices[i]
        if not 0 <= index < count:
            selection.index, selection.row = index, i
            return False
    for i in range(selection.count):
        index = selection.indices[i]
        if 0 <= index < count:  # another thread may be writing to the indices
            marks[index] = 1
    return True


cdef int refuse_selection(const Selection* selection, Py_ssize_t count) except -1:
    if selection.mask != NULL:
        raise ValueError(f"which is a mask of {selection.count:,}, but the pool holds {count:,}")
    raise IndexError(
        f"which has index {selection.index} in row {selection.row}, but the pool holds {count:,}"
    )


cdef int32_t find_id(
    const int64_t* ids, const uint8_t* marks, Py_ssize_t count, int64_t wanted
) noexcept nogil:
    """Ids rise along the pool. One that is marked is dead already."""
    cdef Py_ssize_t half, first = 0
    if count == 0:
        return -1
    while count > 1:
        half = count // 2
        first += half if ids[first + half] <= wanted else 0
        count -= half
    return <int32_t>first if ids[first] == wanted and not marks[first] else -1


cdef inline void gather_rows(
    char* to, const char* rows, const uint16_t* kept, Py_ssize_t count, Py_ssize_t row_size
) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        memmove(to + i * row_size, rows + kept[i] * row_size, row_size)


cdef Py_ssize_t close_gaps(
    const Column* columns, int column_count, uint8_t* marks,
    Py_ssize_t to, Py_ssize_t start, Py_ssize_t end,
) noexcept nogil:
    """Moves a block's unmarked rows down to `to`, clears the marks, and returns the next `to`."""
    cdef uint16_t kept[POOL_BLOCK]
    cdef Py_ssize_t i, size, count = 0
    cdef int c
    cdef char* data
    if to == start and memchr(marks + start, 1, end - start) == NULL:
        return end
    for i in range(end - start):
        kept[count] = <uint16_t>i
        count += 1 - marks[start + i]
    memset(marks + start, 0, end - start)
    for c in range(column_count):
        if columns[c].used:
            data, size = columns[c].data, columns[c].row_size
            if size == 4:
                gather_rows(data + to * 4, data + start * 4, kept, count, 4)
            elif size == 8:
                gather_rows(data + to * 8, data + start * 8, kept, count, 8)
            else:
                gather_rows(data + to * size, data + start * size, kept, count, size)
    return to + count
