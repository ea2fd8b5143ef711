# Where a task lists the pairs that might overlap, to be tested many at a time.

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

cdef extern from "collisions/listing.h" nogil:
    enum: AGL_FULL_LIST, AGL_LIST_CAPACITY
    void agl_list_run(
        int32_t* queries, int32_t* items, int32_t query, int32_t first, Py_ssize_t count
    )

cdef enum:
    TESTS_PER_PAIR = 16  # How many tests a pair that is found pays for.

cdef struct Candidates:
    const Search* search
    Pairs pairs
    Outcome outcome  # Once this is set, nothing more is tested.
    int64_t allowance  # Tests that may still be in vain.
    int64_t* total  # Pairs that all tasks have reported, so that together they heed `max_pairs`.
    Py_ssize_t reported
    void* records[2]  # What the two columns of `rows` refer to.
    Py_ssize_t count
    int32_t rows[2][<int>AGL_LIST_CAPACITY]


cdef inline void report_pairs(Candidates* listed) noexcept nogil:
    cdef Py_ssize_t fresh = listed.pairs.count - listed.reported
    listed.reported += fresh
    if agl_atomic_add(listed.total, fresh) + fresh > listed.search.max_pairs:
        listed.outcome = TOO_MANY_PAIRS


cdef void put_lower_first(Pairs* pairs, Py_ssize_t first) noexcept nogil:
    cdef int32_t* i = pairs.i
    cdef int32_t* j = pairs.j
    cdef Py_ssize_t k
    for k in range(first, pairs.count):
        i[k], j[k] = min(i[k], j[k]), max(i[k], j[k])


cdef void test_candidates(Candidates* listed, Shape* kind) noexcept nogil:
    """Appends the hits to the task's pairs, and empties the list."""
    cdef Py_ssize_t count = listed.count, before = listed.pairs.count
    listed.count = 0
    if not listed.outcome and count:
        listed.outcome = reserve_pairs(&listed.pairs, count)
    if listed.outcome or not count:
        return
    check_slice(count, AGL_GROUP, AGL_LIST_CAPACITY)
    memset(&listed.rows[0][count], 0, AGL_GROUP * sizeof(int32_t))
    memset(&listed.rows[1][count], 0, AGL_GROUP * sizeof(int32_t))
    run_kernel(
        listed.rows[0], listed.rows[1], count, <Shape*>listed.records[0], <Shape*>listed.records[1],
        listed.search.touching, &listed.pairs,
    )
    if listed.search.alone:
        put_lower_first(&listed.pairs, before)
    listed.allowance += TESTS_PER_PAIR * (listed.pairs.count - before) - count
    if listed.allowance < 0:
        listed.outcome = GRID_UNSUITED
    elif count >= AGL_FULL_LIST and interrupted(listed.search.call):
        listed.outcome = INTERRUPTED
    elif listed.pairs.count - listed.reported > 4096:
        report_pairs(listed)


cdef inline void add_run(
    Candidates* listed, int side, int32_t query, int32_t first, int32_t end, Shape* kind
) noexcept nogil:
    """Lists `query`, which is in column `side`, against the other column's `first` to `end`."""
    cdef Py_ssize_t size
    while first < end and not listed.outcome:
        if listed.count >= AGL_FULL_LIST:
            test_candidates(listed, kind)
        size = min(end - first, AGL_FULL_LIST - listed.count)
        check_slice(listed.count, size + 8, AGL_LIST_CAPACITY)
        agl_list_run(
            &listed.rows[side][listed.count], &listed.rows[1 - side][listed.count], query, first,
            size
        )
        listed.count += size
        first += size
