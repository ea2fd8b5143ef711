# One-to-one hits: in index order, each a takes the lowest overlapping b that is still free.
#
# It comes to the same if each b takes the lowest a. Take the lowest free circle of either set, and
# its lowest free partner: neither has a lower choice, so they pair up under both rules. Remove
# them, and the same holds for the rest.
#
# Usually the pairs are few, so they are all found and then matched. If they would take too much
# memory, the larger set goes through in parts. In a dense crowd even that takes too long, and
# crowd_hits.pxi takes over.

from libc.stdint cimport INT32_MAX, int32_t, int64_t
from libc.stdlib cimport calloc, free

cdef enum:
    PAIRS_PER_CIRCLE = 4  # The most that are held at once.
    MOST_PARTS = 16


cdef void match_in_order(
    Pairs* pairs, int32_t offset, int32_t* partners, int32_t nobody
) noexcept nogil:
    """Rewrites pairs that are sorted by i: keeps each i's lowest free j, and adds `offset` to i.

    `partners[j]` is 0 while j is free, and is set to its i plus one. Hits and misses come at
    random, so nothing here branches. With masks for the conditions, each pair does this:

        if j is free:                   best = min(best, j)
        if it is the last of its i:     best is taken, and starts again as `nobody`

    Every pair writes a partner and a hit. If nothing is taken, those go to the spare entry
    `partners[nobody]` and to a place that the next hit overwrites.
    """
    cdef int32_t* i = pairs.i
    cdef int32_t* j = pairs.j
    cdef int32_t row, best = nobody, taken, last
    cdef Py_ssize_t k, kept = 0
    i[pairs.count] = -1
    for k in range(pairs.count):
        check_slice(j[k], 1, nobody)
        row = i[k]
        last = -(row != i[k + 1])
        best = min(best, j[k] | (-(partners[j[k]] != 0) & INT32_MAX))
        taken = (best & last) | (nobody & ~last)
        partners[taken] = offset + row + 1
        i[kept], j[kept] = offset + row, taken
        kept += taken != nobody
        best = max(best, nobody & last)
    pairs.count = kept


cdef inline void narrow_to_rows(
    ShapeSet* circles, Py_ssize_t first, Py_ssize_t count
) noexcept nogil:
    """Narrows `circles` to `count` rows from `first` on."""
    cdef size_t skipped = first * (sizeof(float) if circles.single else sizeof(double))
    check_slice(first, count, circles.count)
    circles.position.values = <const char*>circles.position.values + 2 * skipped
    circles.size.values = <const char*>circles.size.values + circles.size.step * skipped
    circles.count = count


cdef void list_partners(Pairs* hits, const int32_t* partners, Py_ssize_t count) noexcept nogil:
    """Rewrites `hits`, which has room, from a partner plus one for each row that has any."""
    cdef Py_ssize_t row
    hits.count = 0
    for row in range(count):
        check_slice(hits.count, 1, hits.capacity)
        hits.i[hits.count], hits.j[hits.count] = row, partners[row] - 1
        hits.count += partners[row] > 0


cdef Outcome match_in_parts(Search* search, int parts) noexcept nogil:
    """Writes the search's hits. The larger set chooses, in that many parts, one after another."""
    cdef bint b_chooses = search.b.count > search.a.count
    cdef ShapeSet choosers = search.b if b_chooses else search.a
    cdef Search part = search[0]
    cdef Pairs* hits = &search.pairs
    cdef Py_ssize_t first = 0, size = choosers.count // parts + 1
    cdef Outcome outcome = SEARCH_DONE
    part.b, part.pairs = search.a if b_chooses else search.b, pairs_at(NULL, NULL, 0)
    cdef int32_t* partners = <int32_t*>calloc(part.b.count + 1, sizeof(int32_t))
    if partners == NULL:
        return OUT_OF_MEMORY
    hits.count = 0
    while first < choosers.count and hits.count < part.b.count and not outcome:
        part.a = choosers
        narrow_to_rows(&part.a, first, min(size, choosers.count - first))
        part.threads = threads_for(WORK_PER_SHAPE * (part.a.count + part.b.count))
        outcome = find_pairs(&part) or sort_by_i(&part.pairs, part.a.count, search.call)
        if not outcome and part.pairs.count:
            match_in_order(&part.pairs, first, partners, part.b.count)
            outcome = append_pairs(hits, &part.pairs)
        free_pairs(&part.pairs)
        first += size
    if b_chooses and hits.count and not outcome:
        list_partners(hits, partners, part.b.count)
    free(partners)
    return outcome


cdef Outcome find_hits(Search* search) noexcept nogil:
    search.max_pairs = min(PAIRS_PER_CIRCLE * <int64_t>(search.a.count + search.b.count), 1 << 30)
    cdef Outcome outcome
    cdef int parts = 1
    while parts <= MOST_PARTS:
        outcome = match_in_parts(search, parts)
        if outcome != TOO_MANY_PAIRS:
            return outcome
        parts *= 4
    free_pairs(&search.pairs)
    if search.a.single:
        return match_crowds(search, <Circle32*>NULL)
    return match_crowds(search, <Circle64*>NULL)
