# Searches a grid, in stages over a block of queries: all windows, all candidates, then all tests.
# No step of a stage waits for the one before, so their cache misses overlap.
#
# No pair may be found twice, though the table wraps round. A window's rows are `stride` entries
# apart, so they are distinct while it is at most `stride` wide and M / stride high. Among one set,
# each looks only onward, and less than M / 2 entries, so two can't both find the other.

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy

cdef extern from "collisions/listing.h" nogil:
    ctypedef struct Window:
        int32_t left, top, right, bottom
    ctypedef struct Windows:
        uint32_t[2][256] first, end
    Window agl_window_of(const CellTable*, const void* shape, bint boxes, bint onward)
    void agl_find_windows(
        const CellTable*, const void* shapes, bint boxes, int count, bint onward, Windows*,
        bint vectors,
    )
    ctypedef struct BlockListing:
        const Windows* windows
        const int32_t* starts
        const char* items
        int32_t own
        int count, stroke
    int agl_list_windows(const BlockListing*, int query, bint boxes, CandidateList*, bint vectors)

cdef enum:
    CACHE_BYTES = 1_500_000  # About what one core can keep close.
    MOST_GRIDS = 8

cdef struct GridSearch:
    const CoverGrid* grid
    const CoverSource* queries
    bint onward  # The queries are the grid's own items, and each looks only at later ones.


cdef inline void list_entries(
    const CoverGrid* grid, int query, int32_t first, int64_t end, Candidates* listed, Cover* kind
) noexcept nogil:
    """Lists the items from `first` up to the entry `end`, which may be round the table's end."""
    if end > grid.entries:
        list_run(listed, query, first, grid.starts[grid.entries], kind)
        first, end = 0, end - grid.entries
    check_slice(end, 1, grid.entries + 1)
    list_run(listed, query, first, grid.starts[end], kind)


cdef void list_any_window(
    const CoverGrid* grid, const Cover* cover, int query, int32_t own, Candidates* listed
) noexcept nogil:
    """`own` is the query's place among the items if it looks only onward, or -1."""
    cdef Window window = agl_window_of(&grid.table, cover, Cover is Box32, own >= 0)
    cdef int64_t stride = grid.table.stride, width = <int64_t>window.right - window.left + 1
    cdef int64_t row, entry, skipped, rows = <int64_t>window.bottom - window.top + 1
    cdef int64_t corner = window.top * stride + window.left
    cdef Cover* kind = NULL
    if rows < 1 or width < 1:  # Another thread has made it NaN.
        return
    if own >= 0:
        if 2 * width > stride or 2 * rows * stride > grid.entries:
            listed.found.outcome = listed.found.outcome or GRID_UNSUITED
            return
        skipped = <int64_t>agl_cell_along(cover.x, grid.table.x_scale) - window.left
        skipped = min(max(skipped, 0), width)  # Only a NaN needs this.
        entry = (corner + skipped) & grid.table.mask
        list_entries(grid, query, own + 1, entry + width - skipped, listed, kind)
    elif width >= stride or rows * stride > grid.entries:  # The rows run together.
        width, rows = min((rows - 1) * stride + width, grid.entries), 1
    for row in range(own >= 0, rows):
        entry = (corner + row * stride) & grid.table.mask
        list_entries(grid, query, grid.starts[entry], entry + width, listed, kind)
    charge_tests(listed.found, TESTS_PER_ROW * rows)


cdef inline int likely_run(const CoverGrid* grid, int64_t tested) noexcept nogil:
    """A length that most runs are within, going by the candidates of the block before."""
    if tested > 7 * AGL_BLOCK:
        return 16
    # Longer strokes also fetch their items ahead, which a large grid needs.
    return 8 if tested > 3 * AGL_BLOCK or grid.count > 50_000 else 4


cdef void search_block(
    const CoverGrid* grid, const Cover* queries, int size, int32_t own, Candidates* listed
) noexcept nogil:
    cdef Windows windows
    cdef BlockListing block = BlockListing(
        &windows, grid.starts, <char*>grid.items, own, size, likely_run(grid, listed.tested)
    )
    cdef int query
    listed.tested = 0
    agl_find_windows(&grid.table, queries, Cover is Box32, size, own >= 0, &windows, use_vectors)
    for query in range(size):
        check_slice(max(windows.first[0][query], windows.first[1][query]), 1, grid.entries)
        check_slice(
            max(windows.end[0][query], windows.end[1][query]), 0, grid.entries + AGL_PLAIN_WIDTH
        )
    query = 0
    while query < size and not listed.found.outcome:
        query = agl_list_windows(&block, query, Cover is Box32, &listed.list, use_vectors)
        if listed.list.count > AGL_FULL_LIST // 2:
            test_candidates(listed, Cover is Box32)
        elif query < size:
            list_any_window(grid, &queries[query], query, own + query if own >= 0 else -1, listed)
            query += 1
    test_candidates(listed, Cover is Box32)


cdef inline void search_grid(
    const GridSearch* subject, int task, int tasks, Findings* found, Cover* kind
) noexcept nogil:
    cdef const CoverGrid* grid = subject.grid
    cdef Cover[<int>AGL_BLOCK] spare
    cdef Cover* queries
    cdef Candidates listed
    cdef Py_ssize_t first = share_start(task, tasks, subject.queries.count)
    cdef Py_ssize_t end = share_start(task + 1, tasks, subject.queries.count)
    cdef int size
    found.allowance = TESTS_PER_TREE_SHAPE * <int64_t>(grid.count + subject.queries.count) // tasks
    listed.found, listed.items, listed.tested, listed.list.count = found, grid.items, 0, 0
    while first < end and not found.outcome:
        size = min(end - first, <int>AGL_BLOCK)
        listed.queries = queries = fetch_covers(subject.queries, first, size, &spare[0])
        search_block(grid, queries, size, first if subject.onward else -1, &listed)
        first += size


cdef void grid_circles_task(const void* grid, int task, int tasks, Findings* found) noexcept nogil:
    search_grid(<GridSearch*>grid, task, tasks, found, <Circle32*>NULL)


cdef void grid_boxes_task(const void* grid, int task, int tasks, Findings* found) noexcept nogil:
    search_grid(<GridSearch*>grid, task, tasks, found, <Box32*>NULL)


cdef Outcome query_grid(
    Search* search, const CoverGrid* grid, const CoverSource* queries, bint onward, Cover* kind
) noexcept nogil:
    cdef GridSearch subject = GridSearch(grid, queries, onward)
    cdef SearchTask run = grid_circles_task if Cover is Circle32 else grid_boxes_task
    return run_step(search, run, &subject, tasks_for(queries.count))


cdef Outcome query_in_any_order(
    Search* search, const CoverGrid* grid, CoverSource queries, Cover* kind
) noexcept nogil:
    """Queries a grid that outgrows the cache one band at a time."""
    cdef int64_t size = grid.count * sizeof(Cover) + grid.entries * sizeof(int32_t)
    if size < CACHE_BYTES or queries.count < grid.count // 4:
        return query_grid(search, grid, &queries, False, kind)
    cdef Outcome outcome = group_by_band(search, grid[0], &queries, size * 8 // CACHE_BYTES, kind)
    if not outcome:
        outcome = query_grid(search, grid, &queries, False, kind)
    free(queries.records)
    return outcome


cdef Outcome search_one_grid(
    Search* search, CoverSource* items, const CoverSource* queries, Cover* kind
) noexcept nogil:
    """Finds the pairs of all but the largest `items`, and replaces `items` by new records of those.

    The caller frees them, whatever the outcome.
    """
    cdef CoverGrid grid
    cdef CoverSource placed, aside = from_records(NULL, 0)
    cdef Outcome outcome = build_grid(search, &grid, items, queries, kind)
    items[0] = aside
    if not outcome:
        placed = from_records(grid.items, grid.starts[grid.entries])
        aside = from_records(<Cover*>grid.items + placed.count, grid.count - placed.count)
        if queries == NULL:
            outcome = query_grid(search, &grid, &placed, True, kind)
            queries = &aside
    if not outcome and search.tracked:
        outcome = follow_tracks(search, <Circle32*>grid.items, placed.count, &grid, queries)
    elif not outcome:
        outcome = query_in_any_order(search, &grid, queries[0], kind)
    if not outcome and aside.count:
        items[0] = from_records(allocate_covers(aside.count, kind), aside.count)
        if items.records == NULL:
            outcome = OUT_OF_MEMORY
        else:
            memcpy(items.records, aside.records, aside.count * sizeof(Cover))
    free(grid.items)
    return outcome


cdef Outcome search_by_size(
    Search* search, CoverSource items, const CoverSource* queries, Cover* kind
) noexcept nogil:
    """Appends the pairs as (query, item), with a grid for each class of size among `items`.

    `queries` is NULL for the pairs within `items`.
    """
    cdef Outcome outcome = SEARCH_DONE
    cdef void* left_over = NULL
    cdef int grids = 0
    while items.count and not outcome:
        if suits_direct(search, items.count, queries.count if queries else items.count // 2):
            if search.tracked:
                outcome = test_every_track(search, &items, queries)
            else:
                outcome = test_every_pair(search, &items, queries, kind)
            break
        grids += 1
        if grids > MOST_GRIDS:
            outcome = GRID_UNSUITED
            break
        outcome = search_one_grid(search, &items, queries, kind)
        free(left_over)
        left_over = items.records
    free(left_over)
    return outcome
