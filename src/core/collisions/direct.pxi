# Tests every pair: the fastest way for tiny inputs, and for a few shapes against many.

cdef enum:
    MOST_DIRECT = 96

cdef struct DirectSearch:
    const Source* few
    const Source* many  # NULL for the pairs within `few`.


cdef inline bint suits_direct(Py_ssize_t few, Py_ssize_t many, Shape* kind) noexcept nogil:
    cdef int lanes = 4 if Shape is Circle32 else 1
    return few <= 3 * lanes or (few <= MOST_DIRECT and few * many <= 2000 * lanes)


cdef void search_direct(StepRun* job, int task, Candidates* listed, Shape* kind) noexcept nogil:
    """Finds the pairs as (many, few)."""
    cdef DirectSearch* sets = <DirectSearch*>job.subject
    cdef Shape[<int>MOST_DIRECT] spare_few
    cdef Shape[<int>AGL_BLOCK] spare_many
    cdef int k, size, count = sets.few.count
    check_slice(0, count, MOST_DIRECT)
    listed.records[0] = listed.records[1] = fetch_shapes(sets.few, 0, count, &spare_few[0])
    if sets.many == NULL:
        for k in range(count):
            add_run(listed, 0, k, k + 1, count, kind)
        test_candidates(listed, kind)
        return

    cdef Py_ssize_t first = task_start(job, task, sets.many.count)
    cdef Py_ssize_t end = task_start(job, task + 1, sets.many.count)
    while first < end and not listed.outcome:
        size = min(end - first, <int>AGL_BLOCK)
        listed.records[0] = fetch_shapes(sets.many, first, size, &spare_many[0])
        for k in range(count):
            add_run(listed, 1, k, 0, size, kind)
        test_candidates(listed, kind)
        first += size


cdef Outcome test_every_pair(Search* search, const Source* few, const Source* many) noexcept nogil:
    cdef DirectSearch sets = DirectSearch(few, many)
    return run_step(search, SEARCH_DIRECT, &sets, 1 if many == NULL else tasks_for(many.count))
