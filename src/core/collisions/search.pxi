# Chooses how to search, and the code for the kind of shape.

from libc.stdint cimport INT32_MAX
from libc.stdlib cimport free

cdef bint trees_only = False


def _use_trees_only(bint wanted):
    """Lets tests reach the trees with inputs small enough to check by brute force."""
    global trees_only
    trees_only = wanted


cdef Outcome search_covers(Search* search, Cover* kind) noexcept nogil:
    """The smaller set becomes the grid, unless it has the long paths."""
    cdef Viewpoint view = choose_viewpoint(&search.a, &search.b)
    search.unconfirmed = has_paths(search) or not search.a.single
    if search.alone:
        return search_by_size(search, from_columns(&search.a, &view), NULL, kind)
    cdef const ShapeSet* long_paths = set_to_track(search, &view) if has_paths(search) else NULL
    search.tracked = long_paths != NULL
    search.flipped = long_paths == &search.b if search.tracked else search.b.count > search.a.count
    cdef CoverSource queries = from_columns(&search.b if search.flipped else &search.a, &view)
    cdef CoverSource items = from_columns(&search.a if search.flipped else &search.b, &view)
    cdef Outcome outcome = SEARCH_DONE
    if Cover is Circle32 and not search.unconfirmed:
        sift_circles(&queries, items.columns)
    if queries.count:
        outcome = search_by_size(search, items, &queries, kind)
    if search.flipped:
        swap_sides(&search.pairs)
    search.flipped = False
    free(queries.records)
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
