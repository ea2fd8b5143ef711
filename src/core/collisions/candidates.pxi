# Where a task lists the pairs of covers that might overlap, to be tested many at a time.

from libc.stdint cimport int32_t
from libc.string cimport memset

ctypedef const int32_t* CoverRows

cdef extern from "collisions/overlap.h" nogil:
    enum: AGL_FULL_LIST, AGL_LIST_CAPACITY, AGL_GROUP
    void agl_list_run(
        int32_t* queries, int32_t* items, int32_t query, int32_t first, Py_ssize_t count
    )
    void agl_test_Circle32(CoverRows, CoverRows, int, Circle32*, Circle32*, bint, Pairs*)
    void agl_test_Box32(CoverRows, CoverRows, int, Box32*, Box32*, bint, Pairs*)
    void agl_test_vector_Circle32(CoverRows, CoverRows, int, Circle32*, Circle32*, bint, Pairs*)
    void agl_test_vector_Box32(CoverRows, CoverRows, int, Box32*, Box32*, bint, Pairs*)

cdef struct Candidates:
    Findings* found
    void* records[2]  # What the two columns of `rows` refer to.
    Py_ssize_t count
    int32_t rows[2][<int>AGL_LIST_CAPACITY]


cdef inline void run_overlap_kernel(
    CoverRows a_rows, CoverRows b_rows, int count, Cover* a, Cover* b, bint touching, Pairs* pairs
) noexcept nogil:
    if Cover is Circle32:
        if use_vectors:
            agl_test_vector_Circle32(a_rows, b_rows, count, a, b, touching, pairs)
        else:
            agl_test_Circle32(a_rows, b_rows, count, a, b, touching, pairs)
    elif use_vectors:
        agl_test_vector_Box32(a_rows, b_rows, count, a, b, touching, pairs)
    else:
        agl_test_Box32(a_rows, b_rows, count, a, b, touching, pairs)


cdef void test_candidates(Candidates* listed, Cover* kind) noexcept nogil:
    """Appends the hits to the task's pairs, and empties the list."""
    cdef Findings* found = listed.found
    cdef Py_ssize_t count = listed.count, before = found.pairs.count
    listed.count = 0
    if not found.outcome and count:
        found.outcome = reserve_pairs(&found.pairs, count)
    if found.outcome or not count:
        return
    check_slice(count, AGL_GROUP, AGL_LIST_CAPACITY)
    memset(&listed.rows[0][count], 0, AGL_GROUP * sizeof(int32_t))
    memset(&listed.rows[1][count], 0, AGL_GROUP * sizeof(int32_t))
    run_overlap_kernel(
        listed.rows[0], listed.rows[1], count, <Cover*>listed.records[0], <Cover*>listed.records[1],
        found.search.touching or found.search.unconfirmed, &found.pairs,
    )
    settle_pairs(found, before, count)


cdef inline void list_run(
    Candidates* listed, int side, int32_t query, int32_t first, int32_t end, Cover* kind
) noexcept nogil:
    """Lists `query`, which is in column `side`, against the other column's `first` to `end`."""
    cdef Py_ssize_t size
    while first < end and not listed.found.outcome:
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
