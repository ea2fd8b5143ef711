# The list of pairs that a search fills, and its way out to NumPy.

cimport numpy as cnp
from cpython.pycapsule cimport PyCapsule_GetPointer, PyCapsule_New
from libc.stdint cimport int32_t
from libc.stdlib cimport free, realloc
from libc.string cimport memcpy, memset

cdef enum Outcome:
    SEARCH_DONE
    GRID_UNSUITED  # The grid would test too many pairs in vain.
    TOO_MANY_PAIRS
    OUT_OF_MEMORY
    INTERRUPTED

cdef enum ShapeKind:
    CIRCLE_KIND
    BOX_KIND
    MOVER_KIND
    CAPSULE_KIND

cdef struct Search:
    ShapeKind kind
    ShapeSet a, b
    bint alone  # There is no b: the pairs are within a.
    bint touching
    bint timed  # The pairs keep the times that confirm them.
    int threads
    LongCall* call
    Py_ssize_t max_pairs
    Pairs pairs
    # How the pairs come from the part of the search that is under way:
    bint unconfirmed  # They are of covers, so some may not overlap.
    bint flipped  # They are (b, a).
    bint tracked  # The queries are long paths, whose covers are tracks.


cdef inline bint has_paths(const Search* search) noexcept nogil:
    return search.kind == MOVER_KIND or search.kind == CAPSULE_KIND


cdef inline bint covers_may_touch(const Search* search) noexcept nogil:
    """Whether covers that only touch make a pair."""
    return search.touching or search.unconfirmed


cdef inline Pairs pairs_at(int32_t* i, int32_t* j, Py_ssize_t count) noexcept nogil:
    return Pairs(i, j, count, count, NULL, False)


cdef Outcome reserve_pairs(Pairs* pairs, Py_ssize_t more) noexcept nogil:
    cdef Py_ssize_t capacity = pairs.count + more + 1  # One spare, to write to without a branch.
    if capacity <= pairs.capacity:
        return SEARCH_DONE
    capacity = max(capacity, 2 * pairs.capacity, 256)
    cdef void* grown = realloc(pairs.i, capacity * sizeof(int32_t))
    if grown == NULL:
        return OUT_OF_MEMORY
    pairs.i = <int32_t*>grown
    grown = realloc(pairs.j, capacity * sizeof(int32_t))
    if grown == NULL:
        return OUT_OF_MEMORY
    pairs.j = <int32_t*>grown
    if pairs.timed:
        grown = realloc(pairs.times, capacity * sizeof(double))
        if grown == NULL:
            return OUT_OF_MEMORY
        pairs.times = <double*>grown
    pairs.capacity = capacity
    return SEARCH_DONE


cdef Outcome append_pairs(Pairs* pairs, const Pairs* more) noexcept nogil:
    if reserve_pairs(pairs, more.count):
        return OUT_OF_MEMORY
    memcpy(pairs.i + pairs.count, more.i, more.count * sizeof(int32_t))
    memcpy(pairs.j + pairs.count, more.j, more.count * sizeof(int32_t))
    if pairs.timed:
        memcpy(pairs.times + pairs.count, more.times, more.count * sizeof(double))
    pairs.count += more.count
    return SEARCH_DONE


cdef inline void free_pairs(Pairs* pairs) noexcept nogil:
    free(pairs.i)
    free(pairs.j)
    free(pairs.times)
    memset(pairs, 0, sizeof(Pairs))


cdef inline void swap_sides(Pairs* pairs) noexcept nogil:
    pairs.i, pairs.j = pairs.j, pairs.i


cdef void free_capsule(object capsule) noexcept:
    free(PyCapsule_GetPointer(capsule, NULL))


cdef cnp.ndarray take_indices(int32_t** indices, cnp.npy_intp count, Py_ssize_t capacity):
    """An array of `indices[0]`. A long one takes over the memory instead of copying it."""
    cdef cnp.ndarray array
    if count < 4096:
        array = new_vector(count, cnp.NPY_INT32)
        if count:
            memcpy(cnp.PyArray_DATA(array), indices[0], count * sizeof(int32_t))
        return array
    cdef void* memory
    if capacity > 3 * count:
        memory = realloc(indices[0], count * sizeof(int32_t))
        if memory != NULL:
            indices[0] = <int32_t*>memory
    memory = indices[0]
    owner = PyCapsule_New(memory, NULL, free_capsule)
    indices[0] = NULL
    array = cnp.PyArray_SimpleNewFromData(1, &count, cnp.NPY_INT32, memory)
    cnp.set_array_base(array, owner)
    return array


cdef int end_search(Search* search, Outcome outcome) except -1:
    """Takes the GIL back, and raises the search's error if it has one."""
    end_long_call(search.call)
    if outcome == TOO_MANY_PAIRS:
        raise ValueError(f"more than max_pairs={search.max_pairs:,} pairs overlap")
    if outcome == OUT_OF_MEMORY:
        raise MemoryError("not enough memory to find the pairs")
    return 0


cdef tuple take_pairs(Search* search, Outcome outcome):
    """Ends the search, and gives its pairs as two arrays. Frees the list, whatever the outcome."""
    cdef Pairs* pairs = &search.pairs
    try:
        end_search(search, outcome)
        return (
            take_indices(&pairs.i, pairs.count, pairs.capacity),
            take_indices(&pairs.j, pairs.count, pairs.capacity),
        )
    finally:
        free_pairs(pairs)
