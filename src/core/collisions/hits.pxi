# One-to-one hits.
#
# Usually the pairs are few, so they are all found and then matched. If they would take too much
# memory, the larger set goes through in pieces. In a dense crowd even that takes too long, and each
# circle asks a tree for the lowest one still free.

from libc.stdint cimport INT32_MAX, int32_t, int64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memset

ctypedef fused Circle:
    Circle32
    Circle64

cdef enum:
    PAIRS_PER_CIRCLE = 4
    MOST_PIECES = 16

cdef struct Vacancies:
    Tree tree
    int32_t* lowest  # For each node, the lowest id still free.
    bint touching
    int32_t best, best_place  # The answer so far, and where in the tree's items it is.


cdef inline bint is_sorted(const int32_t* values, Py_ssize_t count) noexcept nogil:
    cdef int falls = 0
    cdef Py_ssize_t k
    for k in range(1, count):
        falls |= values[k] < values[k - 1]
    return not falls


cdef Outcome sort_by_i(Pairs* pairs, Py_ssize_t rows) noexcept nogil:
    cdef int32_t* j = <int32_t*>malloc(pairs.capacity * sizeof(int32_t))
    cdef int32_t* starts = <int32_t*>calloc(rows, sizeof(int32_t))
    cdef int32_t* i = pairs.i
    cdef int32_t row = 0
    cdef Py_ssize_t k
    if j == NULL or starts == NULL:
        free(j)
        free(starts)
        return OUT_OF_MEMORY
    for k in range(pairs.count):
        check_slice(i[k], 1, rows)
        starts[i[k]] += 1
    accumulate(starts, rows, 0)
    for k in range(pairs.count):
        starts[i[k]] -= 1
        j[starts[i[k]]] = pairs.j[k]
    # Mark where each row starts; an empty row is overwritten by the next. Then fill the gaps.
    memset(i, 0, pairs.count * sizeof(int32_t))
    for k in range(rows):
        i[starts[k]] = k
    for k in range(pairs.count):
        row = i[k] = max(row, i[k])
    free(starts)
    free(pairs.j)
    pairs.j = j
    return SEARCH_DONE


cdef void match_in_order(
    Pairs* pairs, int32_t offset, int32_t* partners, int32_t nobody
) noexcept nogil:
    """Keeps each i's lowest free j, in pairs sorted by i, and adds `offset` to the i's.

    `partners[j]` becomes its i plus one. Hits and misses come at random, so nothing here branches.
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


cdef inline void keep_rows(ShapeSet* circles, Py_ssize_t first, Py_ssize_t count) noexcept nogil:
    cdef size_t skipped = first * (sizeof(float) if circles.single else sizeof(double))
    check_slice(first, count, circles.count)
    circles.position.values = <const char*>circles.position.values + 2 * skipped
    circles.size.values = <const char*>circles.size.values + circles.size.step * skipped
    circles.count = count


cdef Outcome match_in_pieces(Search* search, int pieces) noexcept nogil:
    """The larger set chooses, since the matching is the same whichever does."""
    cdef bint b_chooses = search.b.count > search.a.count
    cdef ShapeSet choosers = search.b if b_chooses else search.a
    cdef Search piece = search[0]
    cdef Pairs* hits = &search.pairs
    cdef Py_ssize_t k, first = 0, size = choosers.count // pieces + 1
    cdef Outcome outcome = SEARCH_DONE
    piece.b, piece.pairs = search.a if b_chooses else search.b, Pairs(NULL, NULL, 0, 0)
    cdef int32_t* partners = <int32_t*>calloc(piece.b.count + 1, sizeof(int32_t))
    if partners == NULL:
        return OUT_OF_MEMORY
    hits.count = 0
    while first < choosers.count and hits.count < piece.b.count and not outcome:
        piece.a = choosers
        keep_rows(&piece.a, first, min(size, choosers.count - first))
        piece.threads = threads_for(WORK_PER_SHAPE * (piece.a.count + piece.b.count))
        outcome = find_pairs(&piece)
        if not outcome and not is_sorted(piece.pairs.i, piece.pairs.count):
            outcome = sort_by_i(&piece.pairs, piece.a.count)
        if not outcome and piece.pairs.count:
            match_in_order(&piece.pairs, first, partners, piece.b.count)
            outcome = append_pairs(hits, &piece.pairs)
        free_pairs(&piece.pairs)
        first += size
    if b_chooses and hits.count and not outcome:  # Puts them in a's order.
        hits.count = 0
        for k in range(piece.b.count):
            check_slice(hits.count, 1, hits.capacity)
            hits.i[hits.count], hits.j[hits.count] = k, partners[k] - 1
            hits.count += partners[k] != 0
    free(partners)
    return outcome


cdef void refresh_lowest(
    Vacancies* vacancies, int32_t node, int32_t place, Circle* kind
) noexcept nogil:
    """Updates the nodes that hold the item at `place`, or all of them if that is -1."""
    cdef Node held = vacancies.tree.nodes[node]
    cdef int32_t k, lowest = INT32_MAX
    if not held.second:
        for k in range(held.first, held.end):
            lowest = min(lowest, (<Circle*>vacancies.tree.items)[k].id)
    else:
        if place < vacancies.tree.nodes[node + 1].end:
            refresh_lowest(vacancies, node + 1, place, kind)
        if place < 0 or place >= vacancies.tree.nodes[node + 1].end:
            refresh_lowest(vacancies, held.second, place, kind)
        lowest = min(vacancies.lowest[node + 1], vacancies.lowest[held.second])
    vacancies.lowest[node] = lowest


cdef void seek_lowest(Vacancies* vacancies, int32_t node, Circle* circle) noexcept nogil:
    cdef Circle* bounds = <Circle*>vacancies.tree.bounds + 2 * node
    cdef Circle* items = <Circle*>vacancies.tree.items
    cdef Node held = vacancies.tree.nodes[node]
    cdef int32_t k, sooner = node + 1, later = held.second
    cdef bint hit
    if vacancies.lowest[node] >= vacancies.best:
        return
    if not may_overlap(circle, circle, bounds, bounds + 1, vacancies.touching):
        return
    if held.second:
        if vacancies.lowest[later] < vacancies.lowest[sooner]:
            sooner, later = later, sooner
        seek_lowest(vacancies, sooner, circle)
        seek_lowest(vacancies, later, circle)
        return
    for k in range(held.first, held.end):
        hit = may_overlap(circle, circle, &items[k], &items[k], vacancies.touching)
        if hit & (items[k].id < vacancies.best):
            vacancies.best, vacancies.best_place = items[k].id, k


cdef Outcome match_with_tree(Search* search, Circle* kind) noexcept nogil:
    cdef Vacancies vacancies
    cdef Pairs* pairs = &search.pairs
    cdef Circle circle
    cdef Py_ssize_t row
    memset(&vacancies, 0, sizeof(Vacancies))
    vacancies.touching = search.touching
    cdef Outcome outcome = grow_tree(&vacancies.tree, &search.b, kind)
    if not outcome:
        vacancies.lowest = <int32_t*>malloc(vacancies.tree.node_count * sizeof(int32_t))
        outcome = reserve_pairs(pairs, min(search.a.count, search.b.count))
    if vacancies.lowest == NULL:
        outcome = OUT_OF_MEMORY
    if not outcome:
        refresh_lowest(&vacancies, 0, -1, kind)
        for row in range(search.a.count):
            if row % 64 == 63 and interrupted(search.call):
                outcome = INTERRUPTED
                break
            read_shape(&search.a, row, &circle)
            vacancies.best = INT32_MAX
            seek_lowest(&vacancies, 0, &circle)
            if vacancies.best != INT32_MAX:
                check_slice(pairs.count, 1, pairs.capacity)
                pairs.i[pairs.count], pairs.j[pairs.count] = row, vacancies.best
                pairs.count += 1
                (<Circle*>vacancies.tree.items)[vacancies.best_place].id = INT32_MAX
                refresh_lowest(&vacancies, 0, vacancies.best_place, kind)
    free(vacancies.lowest)
    free_tree(&vacancies.tree)
    return outcome


cdef Outcome find_hits(Search* search, Circle* kind) noexcept nogil:
    search.max_pairs = min(PAIRS_PER_CIRCLE * <int64_t>(search.a.count + search.b.count), INT32_MAX)
    cdef Outcome outcome
    cdef int pieces = 1
    while pieces <= MOST_PIECES:
        outcome = match_in_pieces(search, pieces)
        if outcome != TOO_MANY_PAIRS:
            return outcome
        pieces *= 4
    free_pairs(&search.pairs)
    return match_with_tree(search, kind)
