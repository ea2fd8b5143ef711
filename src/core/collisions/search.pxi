# Chooses how to search, and the code for the kind of shape.

from libc.stdint cimport INT32_MAX
from libc.stdlib cimport free

cdef bint trees_only = False


def _use_trees_only(bint wanted):
    """Lets tests reach the trees with inputs small enough to check by brute force."""
    global trees_only
    trees_only = wanted


cdef Outcome search_two_sets(
    Search* search, CoverSource* a, CoverSource* b, Cover* kind
) noexcept nogil:
    """The smaller set becomes the grid. The caller frees any records that the sources then have."""
    search.flipped = b.count > a.count
    cdef CoverSource* many = b if search.flipped else a
    cdef CoverSource* few = a if search.flipped else b
    cdef Outcome outcome = SEARCH_DONE
    if Cover is Circle32 and not search.unconfirmed:
        sift_circles(many, few.columns)
    if many.count:
        outcome = search_by_size(search, few[0], many, kind)
    if search.flipped:
        swap_sides(&search.pairs)
    search.flipped = False
    return outcome


cdef Outcome search_covers(Search* search, Cover* kind) noexcept nogil:
    cdef bint moving = has_paths(search)
    cdef Viewpoint view = choose_viewpoint(&search.a, &search.b)
    cdef CoverSource a = from_columns(&search.a, &view), b = from_columns(&search.b, &view)
    cdef PathPieces pieces
    cdef Outcome outcome = SEARCH_DONE
    pieces.view, pieces.cuts = view, NULL
    search.unconfirmed = moving or not search.a.single
    if search.alone:
        return search_by_size(search, a, NULL, kind)
    if moving:
        outcome = cut_long_paths(search, &pieces, &a, &b)
    if not outcome:
        search.pieces = &pieces if pieces.cuts != NULL else NULL
        outcome = search_two_sets(search, &a, &b, kind)
        search.pieces = NULL
    free(pieces.cuts)
    free(a.records)
    free(b.records)
    return outcome


cdef Outcome find_pairs(Search* search) noexcept nogil:
    """Fills the search's empty list of pairs."""
    cdef Outcome outcome = GRID_UNSUITED
    if search.a.count == 0 or (search.b.count == 0 and not search.alone):
        return SEARCH_DONE
    if not trees_only and search.kind == BOX_KIND:
        outcome = search_covers(search, <Box32*>NULL)
    elif not trees_only:
        outcome = search_covers(search, <Circle32*>NULL)
    if outcome != GRID_UNSUITED:
        return outcome
    free_pairs(&search.pairs)
    if search.kind == CIRCLE_KIND and search.a.single:
        return search_with_trees(search, <Circle32*>NULL)
    if search.kind == CIRCLE_KIND:
        return search_with_trees(search, <Circle64*>NULL)
    if search.kind == BOX_KIND and search.a.single:
        return search_with_trees(search, <Box32*>NULL)
    if search.kind == BOX_KIND:
        return search_with_trees(search, <Box64*>NULL)
    return search_with_trees(search, <Mover*>NULL)


cdef Outcome find_sorted_pairs(Search* search) noexcept nogil:
    search.max_pairs = min(search.max_pairs, INT32_MAX)  # The sort counts in int32.
    return find_pairs(search) or sort_pairs(search)
