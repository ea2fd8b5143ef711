# The exact tests, from the caller's own columns, for pairs that only may overlap.

from libc.stdint cimport int32_t

cdef extern from "collisions/contacts.h" nogil:
    ctypedef struct Approaches:
        double[256] x, y, dx, dy, reach
    void agl_contact_times(const Approaches*, int count, double* times, bint vectors)
    void agl_capsule_contacts(const Approaches*, int count, bint, double* times, bint vectors)


cdef inline void read_approaches_as(
    ShapeSet a, ShapeSet b, bint single, const int32_t* i, const int32_t* j, int count,
    Approaches* approaches,
) noexcept nogil:
    cdef Mover first, second
    cdef int k
    a.single = b.single = single  # As a constant, so that no read branches on it.
    for k in range(count):
        read_shape(&a, i[k], &first)
        read_shape(&b, j[k], &second)
        approaches.x[k], approaches.y[k] = second.x - first.x, second.y - first.y
        approaches.dx[k], approaches.dy[k] = second.dx - first.dx, second.dy - first.dy
        approaches.reach[k] = first.r + second.r


cdef void find_contact_times(
    const Search* search, const int32_t* i, const int32_t* j, int count, double* times
) noexcept nogil:
    """Writes the `times` of at most a block of pairs: above 1 for those that never meet."""
    cdef Approaches approaches
    check_slice(0, count, AGL_BLOCK)
    if search.a.single:
        read_approaches_as(search.a, search.b, True, i, j, count, &approaches)
    else:
        read_approaches_as(search.a, search.b, False, i, j, count, &approaches)
    if search.kind == CAPSULE_KIND:
        agl_capsule_contacts(&approaches, count, search.touching, times, use_vectors)
    else:
        agl_contact_times(&approaches, count, times, use_vectors)


cdef void keep_meeting(const Search* search, Pairs* pairs, Py_ssize_t first) noexcept nogil:
    cdef double[<int>AGL_BLOCK] times
    cdef int32_t* i = pairs.j if search.flipped else pairs.i
    cdef int32_t* j = pairs.i if search.flipped else pairs.j
    cdef double* kept_times = pairs.times
    cdef Py_ssize_t k, size, kept = first
    while first < pairs.count:
        size = min(pairs.count - first, <int>AGL_BLOCK)
        find_contact_times(search, i + first, j + first, size, times)
        for k in range(size):
            i[kept], j[kept] = i[first + k], j[first + k]
            if kept_times != NULL:
                kept_times[kept] = times[k]
            kept += times[k] <= 1
        first += size
    pairs.count = kept


cdef inline void keep_overlapping(
    const Search* search, Pairs* pairs, Py_ssize_t start, Shape* kind
) noexcept nogil:
    """Most pairs come marked as sure by `agl_test_list`, which saves reading their rows."""
    cdef ShapeSet a = search.b if search.flipped else search.a
    cdef ShapeSet b = search.a if search.flipped or search.alone else search.b
    cdef int32_t* i = pairs.i
    cdef int32_t* j = pairs.j
    cdef Shape first, second
    cdef Py_ssize_t k, kept = start
    for k in range(start, pairs.count):
        if i[k] < 0:
            i[kept], j[kept] = ~i[k], j[k]
            kept += 1
        else:
            read_shape(&a, i[k], &first)
            read_shape(&b, j[k], &second)
            i[kept], j[kept] = first.id, second.id
            kept += may_meet(&first, &second, search.touching)
    pairs.count = kept


cdef void confirm_pairs(const Search* search, Pairs* pairs, Py_ssize_t start) noexcept nogil:
    """Of the pairs from `start` on, keeps those that overlap, in their order."""
    if has_paths(search):
        keep_meeting(search, pairs, start)
    elif search.kind == CIRCLE_KIND:
        keep_overlapping(search, pairs, start, <Circle64*>NULL)
    else:
        keep_overlapping(search, pairs, start, <Box64*>NULL)
