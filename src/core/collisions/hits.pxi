# One-to-one hits.

cdef Outcome find_hits(Search* search, Shape* kind) noexcept nogil:
    cdef Pairs* pairs = &search.pairs
    cdef Py_ssize_t k, kept = 0
    search.max_pairs = 50_000_000
    cdef Outcome outcome = find_pairs(search, kind)
    if outcome:
        return outcome
    cdef uint8_t* taken = <uint8_t*>calloc(search.b.count + 1, 1)
    if taken == NULL:
        return OUT_OF_MEMORY
    for k in range(pairs.count):
        if not taken[pairs.j[k]] and (kept == 0 or pairs.i[kept - 1] != pairs.i[k]):
            taken[pairs.j[k]] = True
            pairs.i[kept], pairs.j[kept] = pairs.i[k], pairs.j[k]
            kept += 1
    pairs.count = kept
    free(taken)
    return SEARCH_DONE
