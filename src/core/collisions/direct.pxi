# Tests every pair: the fastest way for tiny inputs, and for a few shapes against many.

cdef extern from "collisions/rows.h" nogil:
    ctypedef struct ShapeRow:
        const CircleColumns* columns
        const void* records
        int first, count
        bint boxes, touching
    void agl_test_row(const void* one, const ShapeRow*, Pairs*, bint vectors)

cdef enum:
    MOST_DIRECT = 96

cdef struct DirectSearch:
    const CoverSource* few
    const CoverSource* many  # NULL for the pairs within `few`.


cdef inline bint suits_direct(const Search* search, Py_ssize_t few, Py_ssize_t many) noexcept nogil:
    if search.tracked:  # Either set may be the smaller.
        return few <= 12 or many <= 6 or few * many <= 1500
    return few <= 12 or (few <= MOST_DIRECT and few * many <= (2400 if has_paths(search) else 8000))


cdef inline void test_against_row(
    const Cover* few, int count, ShapeRow row, bint onward, Findings* found
) noexcept nogil:
    """With `onward`, the row is the few themselves, and each is tested only against later ones."""
    cdef Py_ssize_t k, before = found.pairs.count, tests = count * row.count
    found.outcome = reserve_pairs(&found.pairs, tests)
    if found.outcome:
        return
    for k in range(count):
        row.first, row.count = row.first + onward, row.count - onward
        agl_test_row(&few[k], &row, &found.pairs, use_vectors)
    settle_pairs(found, before, tests)


cdef inline void search_directly(
    const DirectSearch* sets, int task, int tasks, Findings* found, Cover* kind
) noexcept nogil:
    """Finds the pairs as (many, few)."""
    cdef Cover[<int>MOST_DIRECT] spare_few
    cdef Cover[<int>AGL_BLOCK] spare_many
    cdef CircleColumns columns
    cdef int count = sets.few.count
    check_slice(0, count, MOST_DIRECT)
    cdef Cover* few = fetch_covers(sets.few, 0, count, &spare_few[0])
    cdef bint touching = covers_may_touch(found.search)
    cdef ShapeRow row = ShapeRow(NULL, few, 0, count, Cover is Box32, touching)
    if sets.many == NULL:
        test_against_row(few, count, row, True, found)
        return

    cdef Py_ssize_t first = share_start(task, tasks, sets.many.count)
    cdef Py_ssize_t end = share_start(task + 1, tasks, sets.many.count)
    if Cover is Circle32 and is_own_cover(sets.many):
        columns = circle_columns(sets.many.columns)
        row.columns = &columns
    while first < end and not found.outcome:
        row.count = min(end - first, <int>AGL_BLOCK)
        if row.columns == NULL:
            row.records = fetch_covers(sets.many, first, row.count, &spare_many[0])
        else:
            row.first = first
        test_against_row(few, count, row, False, found)
        first += row.count


cdef void direct_circles_task(
    const void* sets, int task, int tasks, Findings* found
) noexcept nogil:
    search_directly(<DirectSearch*>sets, task, tasks, found, <Circle32*>NULL)


cdef void direct_boxes_task(const void* sets, int task, int tasks, Findings* found) noexcept nogil:
    search_directly(<DirectSearch*>sets, task, tasks, found, <Box32*>NULL)


cdef Outcome test_every_pair(
    Search* search, const CoverSource* few, const CoverSource* many, Cover* kind
) noexcept nogil:
    cdef DirectSearch sets = DirectSearch(few, many)
    cdef SearchTask run = direct_circles_task if Cover is Circle32 else direct_boxes_task
    return run_step(search, run, &sets, 1 if many == NULL else tasks_for(many.count))
