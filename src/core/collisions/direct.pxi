# Tests every pair: the fastest way for tiny inputs, and for a few shapes against many.

cdef enum:
    MOST_DIRECT = 96

cdef struct DirectSearch:
    const CoverSource* few
    const CoverSource* many  # NULL for the pairs within `few`.


cdef inline bint suits_direct(Py_ssize_t few, Py_ssize_t many) noexcept nogil:
    return few <= 6 or (few <= MOST_DIRECT and few * many <= 4000)


cdef inline void search_directly(
    const DirectSearch* sets, int task, int tasks, Findings* found, Cover* kind
) noexcept nogil:
    """Finds the pairs as (many, few)."""
    cdef Cover[<int>MOST_DIRECT] spare_few
    cdef Cover[<int>AGL_BLOCK] spare_many
    cdef Candidates listed
    cdef int k, size, count = sets.few.count
    check_slice(0, count, MOST_DIRECT)
    listed.found, listed.count = found, 0
    listed.records[0] = listed.records[1] = fetch_covers(sets.few, 0, count, &spare_few[0])
    if sets.many == NULL:
        for k in range(count):
            list_run(&listed, 0, k, k + 1, count, kind)
        test_candidates(&listed, kind)
        return

    cdef Py_ssize_t first = share_start(task, tasks, sets.many.count)
    cdef Py_ssize_t end = share_start(task + 1, tasks, sets.many.count)
    while first < end and not found.outcome:
        size = min(end - first, <int>AGL_BLOCK)
        listed.records[0] = fetch_covers(sets.many, first, size, &spare_many[0])
        for k in range(count):
            list_run(&listed, 1, k, 0, size, kind)
        test_candidates(&listed, kind)
        first += size


cdef void direct_circles_task(const void* sets, int task, int tasks, Findings* found) noexcept nogil:
    search_directly(<DirectSearch*>sets, task, tasks, found, <Circle32*>NULL)


cdef void direct_boxes_task(const void* sets, int task, int tasks, Findings* found) noexcept nogil:
    search_directly(<DirectSearch*>sets, task, tasks, found, <Box32*>NULL)


cdef Outcome test_every_pair(
    Search* search, const CoverSource* few, const CoverSource* many, Cover* kind
) noexcept nogil:
    cdef DirectSearch sets = DirectSearch(few, many)
    cdef SearchTask run = direct_circles_task if Cover is Circle32 else direct_boxes_task
    return run_step(search, run, &sets, 1 if many == NULL else tasks_for(many.count))
