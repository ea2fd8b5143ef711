# Where a task lists the pairs of covers that might overlap, to be tested many at a time.

from libc.stdint cimport int32_t, int64_t

cdef extern from "collisions/overlap.h" nogil:
    enum: AGL_FULL_LIST, AGL_LIST_CAPACITY, AGL_GROUP
    ctypedef struct CandidateList:
        Py_ssize_t count
    void agl_list_run(CandidateList*, int query, int first, int count, size_t size, bint vectors)
    void agl_test_list(
        CandidateList*, const void* a, const void* b, bint boxes, bint touching, bint marking,
        Pairs*, bint vectors,
    )

cdef struct Candidates:
    Findings* found
    const void* queries
    const void* items
    int64_t tested  # Since the block of queries began.
    CandidateList list


cdef void test_candidates(Candidates* listed, bint boxes) noexcept nogil:
    """Appends the hits to the task's pairs, and empties the list."""
    cdef Findings* found = listed.found
    cdef Py_ssize_t count = listed.list.count, before = found.pairs.count
    cdef bint marking = found.search.unconfirmed and not has_paths(found.search)
    if count and not found.outcome:
        found.outcome = reserve_pairs(&found.pairs, count)
    if count and not found.outcome:
        check_slice(count, AGL_GROUP, AGL_LIST_CAPACITY)
        agl_test_list(
            &listed.list, listed.queries, listed.items, boxes,
            covers_may_touch(found.search), marking, &found.pairs, use_vectors,
        )
        settle_pairs(found, before, count)
    listed.tested, listed.list.count = listed.tested + count, 0


cdef inline void list_run(
    Candidates* listed, int32_t query, int32_t first, int32_t end, Cover* kind
) noexcept nogil:
    """Lists `query` against the items from `first` up to `end`."""
    cdef Py_ssize_t size
    while first < end and not listed.found.outcome:
        if listed.list.count >= AGL_FULL_LIST:
            test_candidates(listed, Cover is Box32)
        size = min(end - first, AGL_FULL_LIST - listed.list.count)
        check_slice(listed.list.count, size + 8, AGL_LIST_CAPACITY)
        agl_list_run(&listed.list, query, first, size, sizeof(Cover), use_vectors)
        first += size
