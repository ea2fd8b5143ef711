# One-to-one hits in a crowd too dense for its pairs to be listed.
#
# Each set is a tree whose nodes know the lowest row still free below them, so a circle can ask the
# other set for its lowest free partner. As hits.pxi shows, either set may ask, in any mixture, so
# long as its circles go in order. That matters, for one way round may be far cheaper: a circle on
# a ring sees at a glance whether it touches a stack at the centre, while each circle of the stack
# must try the whole ring. So the turn always goes to the set that has worked less.

from libc.stdint cimport INT64_MAX, int32_t, int64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memset

ctypedef fused Circle:
    Circle32
    Circle64

cdef enum:
    SETTLED = 0x7FFFFFFF  # As the id of a circle that has a partner, or is known to have none.
    EASY_TESTS = 256  # For each circle: what one set may spend before the other's tree is grown.

cdef struct Crowd:
    ShapeTree tree
    int32_t* lowest  # For each node, the lowest id below it.
    int32_t* places  # For each row, where it is in the tree's items.
    int32_t* partners  # For each row: the other set's row plus 1, 0 while free, or -1 for none.
    Py_ssize_t next_row  # All before it are settled.
    int64_t spent  # Tests made on behalf of this set.

cdef struct PartnerSeek:
    const Crowd* crowd
    bint touching
    int32_t best  # The lowest partner so far, or SETTLED.
    int64_t tests, most_tests  # Past the most, it gives up.


cdef void refresh_lowest(Crowd* crowd, int32_t node, int32_t place, Circle* kind) noexcept nogil:
    """Updates the nodes that hold the item at `place`, or all of them if that is -1."""
    cdef TreeNode held = crowd.tree.nodes[node]
    cdef int32_t k, lowest = SETTLED
    if not held.second:
        for k in range(held.first, held.end):
            lowest = min(lowest, (<Circle*>crowd.tree.items)[k].id)
    else:
        if place < crowd.tree.nodes[node + 1].end:
            refresh_lowest(crowd, node + 1, place, kind)
        if place < 0 or place >= crowd.tree.nodes[node + 1].end:
            refresh_lowest(crowd, held.second, place, kind)
        lowest = min(crowd.lowest[node + 1], crowd.lowest[held.second])
    crowd.lowest[node] = lowest


cdef Outcome gather_crowd(Crowd* crowd, const ShapeSet* circles, Circle* kind) noexcept nogil:
    """Grows the tree, and writes `lowest` and `places`. The caller frees the tree and `lowest`."""
    cdef Outcome outcome = seed_tree(&crowd.tree, circles, kind) or grow_tree(&crowd.tree, kind)
    cdef Circle* items = <Circle*>crowd.tree.items
    cdef Py_ssize_t k
    if outcome:
        return outcome
    crowd.lowest = <int32_t*>malloc((crowd.tree.node_count + circles.count) * sizeof(int32_t))
    if crowd.lowest == NULL:
        return OUT_OF_MEMORY
    crowd.places = crowd.lowest + crowd.tree.node_count
    for k in range(circles.count):
        crowd.places[items[k].id] = k
        if crowd.partners[items[k].id]:
            items[k].id = SETTLED
    refresh_lowest(crowd, 0, -1, kind)
    return SEARCH_DONE


cdef void settle_circle(Crowd* crowd, int32_t row, int32_t partner, Circle* kind) noexcept nogil:
    crowd.partners[row] = -1 if partner == SETTLED else partner + 1
    if crowd.lowest != NULL:
        (<Circle*>crowd.tree.items)[crowd.places[row]].id = SETTLED
        refresh_lowest(crowd, 0, crowd.places[row], kind)


cdef void seek_lowest(PartnerSeek* seek, int32_t node, const Circle* circle) noexcept nogil:
    """Lowers `seek.best` to the node's lowest free partner for the circle, and counts the tests."""
    cdef const Crowd* crowd = seek.crowd
    cdef Circle* bounds = <Circle*>crowd.tree.bounds + 2 * node
    cdef Circle* items = <Circle*>crowd.tree.items
    cdef TreeNode held = crowd.tree.nodes[node]
    cdef int32_t k, sooner = node + 1, later = held.second
    seek.tests += 1
    if crowd.lowest[node] >= seek.best or seek.tests > seek.most_tests:
        return
    if not may_overlap(circle, circle, bounds, bounds + 1, seek.touching):
        return
    if held.second:
        if crowd.lowest[later] < crowd.lowest[sooner]:
            sooner, later = later, sooner
        seek_lowest(seek, sooner, circle)
        seek_lowest(seek, later, circle)
        return
    seek.tests += held.end - held.first
    for k in range(held.first, held.end):
        if may_meet(circle, &items[k], seek.touching) & (items[k].id < seek.best):
            seek.best = items[k].id


cdef inline PartnerSeek seek_partner(
    const Search* search, const Crowd* crowds, int side, Py_ssize_t row, int64_t most_tests,
    Circle* kind,
) noexcept nogil:
    cdef PartnerSeek seek = PartnerSeek(&crowds[1 - side], search.touching, SETTLED, 0, most_tests)
    cdef Circle circle
    read_shape(&search.b if side else &search.a, row, &circle)
    seek_lowest(&seek, 0, &circle)
    return seek


cdef Outcome dismiss_loners(
    const Search* search, Crowd* crowds, int64_t most_tests, Circle* kind
) noexcept nogil:
    """Settles, out of turn, each circle that soon finds that it has no partner left.

    When both sets are slow, such near misses are what they keep trying in vain.
    """
    cdef PartnerSeek seek
    cdef Py_ssize_t row
    cdef int side
    for side in range(2):
        for row in range(crowds[side].next_row, crowds[side].tree.count):
            if row % 64 == 0 and interrupted(search.call):
                return INTERRUPTED
            if not crowds[side].partners[row]:
                seek = seek_partner(search, crowds, side, row, most_tests, kind)
                if seek.best == SETTLED and seek.tests <= most_tests:
                    settle_circle(&crowds[side], row, SETTLED, kind)
    return SEARCH_DONE


cdef Outcome take_turns(const Search* search, Crowd* crowds, Circle* kind) noexcept nogil:
    """Writes the `partners` of both crowds."""
    cdef int64_t circles = search.a.count + search.b.count, unheard = 0
    cdef int64_t loner_tests = EASY_TESTS // 2  # Doubles as the work does, so it adds only a share.
    cdef Outcome outcome = SEARCH_DONE
    cdef PartnerSeek seek
    cdef Crowd* asking
    cdef int side
    crowds[1].spent = EASY_TESTS * circles
    while crowds[0].next_row < search.a.count and crowds[1].next_row < search.b.count:
        side = crowds[1].spent < crowds[0].spent
        asking = &crowds[side]
        if crowds[1 - side].lowest == NULL:
            outcome = gather_crowd(&crowds[1 - side], &search.a if side else &search.b, kind)
        elif side and asking.spent > (EASY_TESTS + loner_tests) * circles:
            outcome = dismiss_loners(search, crowds, loner_tests, kind)
            loner_tests *= 2
        elif unheard > TESTS_PER_LOOK:
            unheard, outcome = 0, INTERRUPTED if interrupted(search.call) else SEARCH_DONE
        if outcome:
            return outcome
        if not asking.partners[asking.next_row]:
            seek = seek_partner(search, crowds, side, asking.next_row, INT64_MAX, kind)
            settle_circle(asking, asking.next_row, seek.best, kind)
            if seek.best != SETTLED:
                settle_circle(&crowds[1 - side], seek.best, asking.next_row, kind)
            asking.spent += seek.tests
            unheard += seek.tests
        asking.next_row += 1
    return SEARCH_DONE


cdef Outcome match_crowds(Search* search, Circle* kind) noexcept nogil:
    cdef Crowd[2] crowds
    cdef int32_t* partners = <int32_t*>calloc(search.a.count + search.b.count, sizeof(int32_t))
    cdef int side
    if partners == NULL:
        return OUT_OF_MEMORY
    memset(crowds, 0, sizeof(crowds))
    crowds[0].partners, crowds[1].partners = partners, partners + search.a.count
    crowds[0].tree.call = crowds[1].tree.call = search.call
    cdef Outcome outcome = take_turns(search, crowds, kind)
    for side in range(2):
        free(crowds[side].lowest)
        free_tree(&crowds[side].tree)
    outcome = outcome or reserve_pairs(&search.pairs, min(search.a.count, search.b.count))
    if not outcome:
        list_partners(&search.pairs, partners, search.a.count)
    free(partners)
    return outcome
