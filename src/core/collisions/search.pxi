# Chooses how to search.

cdef Outcome find_pairs(Search* search, Shape* kind) noexcept nogil:
    cdef ShapeSet* b = &search.a if search.alone else &search.b
    cdef Shape query
    cdef Run run
    cdef Py_ssize_t k
    cdef Outcome outcome = SEARCH_DONE
    cdef Shape* items = <Shape*>malloc((b.count + AGL_OVERRUN) * sizeof(Shape))
    if items == NULL:
        return OUT_OF_MEMORY
    read_shapes(b, 0, b.count, items)
    for k in range(search.a.count):
        read_shape(&search.a, k, &query)
        run.first = k + 1 if search.alone else 0
        run.count, run.query = b.count - run.first, 0
        outcome = test_runs(search, &run, 1, &query, items, &search.pairs)
        if outcome:
            break
    free(items)
    return outcome
