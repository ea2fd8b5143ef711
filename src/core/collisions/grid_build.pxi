# Builds a grid, and builds it again if the sample that it was planned from turns out to mislead.

from libc.math cimport INFINITY, fabs
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free

cdef enum:
    MOST_LAYOUTS = 3
    FEWEST_FOLDED = 1024  # Shapes. Fewer don't go round the table often enough to matter.
    FOLD_SAMPLES = 48
    MOST_STRANGERS = 2  # For each item. Shapes strewn at random have less than one.


cdef bint is_folded(const CoverGrid* grid, Cover* kind) noexcept nogil:
    """Whether many items share their entries with strangers: items of far cells.

    Whatever the stride, a line in one of a few directions comes round the table onto itself.
    """
    cdef CellTable table = grid.table
    cdef const Cover* items = <Cover*>grid.items
    cdef const Cover* item
    cdef const Cover* other
    cdef int32_t entry, sharing, placed = grid.starts[grid.entries]
    cdef int64_t strangers = 0
    cdef int k
    if placed < FEWEST_FOLDED:
        return False
    for k in range(FOLD_SAMPLES):
        item = &items[sampled_row(k, placed)]
        agl_find_cells(&table, item, Cover is Box32, 1, INFINITY, &entry, False)
        entry &= table.mask
        sharing = grid.starts[entry + 1] - grid.starts[entry]
        if sharing > 1:
            other = &items[grid.starts[entry] + sampled_row(FOLD_SAMPLES + k, sharing)]
            if fabs(other.x - item.x) * table.x_scale + fabs(other.y - item.y) * table.y_scale > 4:
                strangers += sharing
    return strangers > MOST_STRANGERS * FOLD_SAMPLES


cdef bint revise_plan(GridPlan* plan, const CoverGrid* grid, Cover* kind) noexcept nogil:
    """Changes `plan` and returns true, if another grid would be much quicker to search."""
    cdef double sides = 2 if Cover is Circle32 else 1
    cdef Extent largest = Extent(sides * grid.table.largest_x, sides * grid.table.largest_y)
    if (
        (largest.y + plan.query.y) * grid.table.y_scale > 1.03
        or (largest.x - plan.item.x) * grid.table.x_scale > 2
    ):
        plan.item = largest  # Every window would take in more rows, or many more columns.
        return True
    if is_folded(grid, kind):
        plan.twist *= 0.87
        return True
    return False


cdef Outcome build_grid(
    const Search* search, CoverGrid* grid, const CoverSource* items, const CoverSource* queries,
    Cover* kind,
) noexcept nogil:
    """Writes all of `grid`. The caller frees its `items`, whatever the outcome."""
    cdef GridPlan plan
    if search.tracked:
        plan = plan_for_tracks(items, queries)
        return fill_grid(search, grid, &plan, items, kind)
    plan = plan_grid(items, queries, kind)
    cdef Outcome outcome = fill_grid(search, grid, &plan, items, kind)
    cdef int layouts = 1
    while not outcome and layouts < MOST_LAYOUTS and revise_plan(&plan, grid, kind):
        free(grid.items)
        outcome, layouts = fill_grid(search, grid, &plan, items, kind), layouts + 1
    return outcome
