# Choosing the entities that leave a pool, and closing the gaps that they leave.

cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t
from libc.string cimport memchr, memmove, memset

cdef enum:
    POOL_BLOCK = 512  # entities that are moved and then closed up while they are in the cache
    SHORTEST_RUN = 16  # on average, that is quicker to move as a whole than row by row
    CROWDED_GAPS = 128  # in a block, from which it is quicker to close them after the motion

cdef struct Stripe:  # all that closing gaps needs of a column
    char* data
    Py_ssize_t row_size

cdef struct Selection:
    const int64_t* indices
    const uint8_t* mask  # in place of indices, if not NULL
    Py_ssize_t count
    int64_t index  # the only index, or the one that was refused
    Py_ssize_t row  # of the one that was refused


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
        raise ValueError(f"`which` is a mask of {selection.count:,}, but the pool holds {count:,}")
    raise IndexError(
        f"`which` has index {selection.index} in row {selection.row}, but the pool holds {count:,}"
    )


cdef inline Py_ssize_t place_of_id(
    const int64_t* ids, Py_ssize_t count, int64_t wanted
) noexcept nogil:
    """Among ids that rise, or -1."""
    cdef Py_ssize_t half, first = 0
    if count == 0:
        return -1
    while count > 1:
        half = count // 2
        first += half if ids[first + half] <= wanted else 0
        count -= half
    return first if ids[first] == wanted else -1


cdef int32_t find_id(
    const int64_t* ids, const uint8_t* marks, Py_ssize_t count, int64_t wanted
) noexcept nogil:
    """Its row in a pool. One that is marked is dead already."""
    cdef Py_ssize_t row = place_of_id(ids, count, wanted)
    return -1 if row < 0 or marks[row] else <int32_t>row


cdef inline void gather_rows(
    char* data, Py_ssize_t size, Py_ssize_t to, const int32_t* kept, Py_ssize_t count
) noexcept nogil:
    cdef Py_ssize_t i, k
    for i in range(0, count - 3, 4):
        for k in range(4):
            memmove(data + (to + i + k) * size, data + kept[i + k] * size, size)
    for i in range(count - count % 4, count):
        memmove(data + (to + i) * size, data + kept[i] * size, size)


cdef void close_many_gaps(
    const Stripe* stripes, int stripe_count, const uint8_t* marks,
    Py_ssize_t to, Py_ssize_t start, Py_ssize_t end,
) noexcept nogil:
    """Row by row, with no branch that depends on the marks."""
    cdef int32_t kept[POOL_BLOCK]
    cdef Py_ssize_t i, count = 0
    cdef int c
    for i in range(start, end):
        kept[count] = <int32_t>i
        count += 1 - marks[i]
    for c in range(stripe_count):
        # A constant size turns each copy into one load and one store.
        if stripes[c].row_size == 4:
            gather_rows(stripes[c].data, 4, to, kept, count)
        elif stripes[c].row_size == 8:
            gather_rows(stripes[c].data, 8, to, kept, count)
        else:
            gather_rows(stripes[c].data, stripes[c].row_size, to, kept, count)


cdef void close_few_gaps(
    const Stripe* stripes, int stripe_count, const uint8_t* marks,
    Py_ssize_t to, Py_ssize_t start, Py_ssize_t end,
) noexcept nogil:
    """Run by run."""
    cdef const uint8_t* gap
    cdef char* data
    cdef Py_ssize_t rows, size
    cdef int c
    while start < end:
        gap = <const uint8_t*>memchr(marks + start, 1, end - start)
        rows = (end if gap == NULL else gap - marks) - start
        if to != start:
            for c in range(stripe_count):
                data, size = stripes[c].data, stripes[c].row_size
                memmove(data + to * size, data + start * size, rows * size)
        to, start = to + rows, start + rows + 1


cdef inline Py_ssize_t count_marks(const uint8_t* marks, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    cdef uint16_t total = 0
    for i in range(count):
        total += marks[i]
    return total


cdef inline bint is_closed_by_motion(int column) noexcept nogil:
    return column <= COL_ID or column == COL_TURN


cdef Py_ssize_t advance_rows(
    const Column* columns, int column_count, uint8_t* marks, Py_ssize_t count,
    const agl_motion* motion,
) noexcept nogil:
    """Moves the rows, if there is a motion, removes those that are marked, and counts the rest."""
    cdef Stripe stripes[MAX_COLUMNS]
    cdef Py_ssize_t end, size, gaps = 0, start = 0, to = 0
    cdef int c, stripe_count, unmoved = 0, used = 0
    cdef bint vectors = use_vectors
    for c in range(column_count):
        if columns[c].used:
            stripes[used] = Stripe(columns[c].data, columns[c].row_size)
            if not is_closed_by_motion(c):  # these go first
                stripes[used], stripes[unmoved] = stripes[unmoved], stripes[used]
                unmoved += 1
            used += 1
    while start < count:
        end, stripe_count = min(start + POOL_BLOCK, count), used
        if motion != NULL and vectors and gaps < CROWDED_GAPS:  # going by the block before
            gaps = end - start - (<Py_ssize_t>agl_move(motion, start, end, to, vectors) - to)
            stripe_count = unmoved
        else:
            if motion != NULL:
                agl_move_in_place(motion, start, end, vectors)
            gaps = count_marks(marks + start, end - start)
        if stripe_count and gaps * SHORTEST_RUN > end - start:
            close_many_gaps(stripes, stripe_count, marks, to, start, end)
        elif stripe_count and (gaps or to != start):
            close_few_gaps(stripes, stripe_count, marks, to, start, end)
        if gaps:
            memset(marks + start, 0, end - start)
        start, to = end, to + end - start - gaps
    # What the motion leaves past the end differs from path to path, and an old view can see it.
    for c in range(COL_TURN + 1 if motion != NULL and to < count else 0):
        if columns[c].used and is_closed_by_motion(c):
            size = columns[c].row_size
            memset(columns[c].data + to * size, 0, (count - to) * size)
    return to
