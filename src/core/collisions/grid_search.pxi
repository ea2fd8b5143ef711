# Searches a grid, in stages over a block of queries: all windows, all candidates, then all tests.
# No step of a stage waits for the one before, so their cache misses overlap.

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy

cdef extern from "collisions/listing.h" nogil:
    ctypedef struct TwoRuns:
        int32_t[2] first
        uint32_t[2] count
    TwoRuns agl_two_runs(
        const Windows*, Py_ssize_t, const int32_t* starts, int32_t columns, int32_t own
    )
    int agl_list_windows(
        const Windows*, int, int, const int32_t*, int32_t, int32_t, int32_t*, Py_ssize_t*
    )

cdef enum:
    CACHE_BYTES = 1_500_000  # About what one core can keep close.
    MOST_GRIDS = 8
    TESTS_PER_ROW = 3  # What it costs to look at one more row of cells.

cdef struct GridSearch:
    const Grid* grid
    const Source* queries
    bint onward  # The queries are the grid's own items, and each looks only at later ones.
    int64_t allowance  # Tests that may be in vain before a tree would have been faster.


cdef void list_first_two_rows(
    const Grid* grid, const Windows* windows, int size, int32_t own, Candidates* listed, Shape* kind
) noexcept nogil:
    cdef TwoRuns runs
    cdef int row, query
    for query in range(size):
        row = windows.more_rows[query]
        check_slice(windows.corner[query], row * grid.x.cells + windows.width[query], grid.oversize)
    query = 0
    while query < size and not listed.outcome:
        query = agl_list_windows(
            windows, query, size, grid.starts, grid.x.cells, own, <int32_t*>listed.rows,
            &listed.count
        )
        if query < size:
            test_candidates(listed, kind)
            runs = agl_two_runs(windows, query, grid.starts, grid.x.cells, own)
            for row in range(2):
                add_run(
                    listed, 0, query, runs.first[row], runs.first[row] + <int32_t>runs.count[row],
                    kind
                )
            query += 1


cdef void list_further_rows(
    const Grid* grid, const Windows* windows, int size, Candidates* listed, Shape* kind
) noexcept nogil:
    cdef int32_t row, corner, most = 0
    cdef int k
    for k in range(size):
        most = max(most, windows.more_rows[k])
    if most < 2:
        return
    for k in range(size):
        for row in range(2, windows.more_rows[k] + 1):
            corner = windows.corner[k] + row * grid.x.cells
            check_slice(corner + windows.width[k], 1, grid.oversize + 1)
            add_run(listed, 0, k, grid.starts[corner], grid.starts[corner + windows.width[k]], kind)
            listed.allowance -= TESTS_PER_ROW
    if listed.allowance < 0 and not listed.outcome:
        listed.outcome = GRID_UNSUITED


cdef void search_grid(StepRun* job, int task, Candidates* listed, Shape* kind) noexcept nogil:
    cdef GridSearch* subject = <GridSearch*>job.subject
    cdef const Grid* grid = subject.grid
    cdef Shape[<int>AGL_BLOCK] spare
    cdef Shape* queries
    cdef Windows windows
    cdef Py_ssize_t first = task_start(job, task, subject.queries.count)
    cdef Py_ssize_t end = task_start(job, task + 1, subject.queries.count)
    cdef int size
    listed.allowance, listed.records[1] = subject.allowance // job.tasks, grid.items
    while first < end and not listed.outcome:
        size = min(end - first, <int>AGL_BLOCK)
        listed.records[0] = queries = fetch_shapes(subject.queries, first, size, &spare[0])
        find_windows(grid, queries, size, subject.onward, &windows)
        list_first_two_rows(grid, &windows, size, first if subject.onward else -1, listed, kind)
        list_further_rows(grid, &windows, size, listed, kind)
        test_candidates(listed, kind)
        first += size


cdef Outcome query_grid(
    Search* search, const Grid* grid, const Source* queries, bint onward, Shape* kind
) noexcept nogil:
    # About what the trees cost.
    cdef int64_t tests_per_shape = 60 if Shape is Circle32 else 30 if Shape is Mover else 40
    cdef GridSearch subject = GridSearch(
        grid, queries, onward, tests_per_shape * (grid.count + queries.count)
    )
    return run_step(search, SEARCH_GRID, &subject, tasks_for(queries.count))


cdef Outcome query_in_any_order(
    Search* search, const Grid* grid, const Source* queries, Shape* kind
) noexcept nogil:
    """Queries a grid that outgrows the cache one band at a time."""
    cdef Source grouped = from_records(NULL, queries.count)
    cdef int64_t size = grid.count * sizeof(Shape) + grid.oversize * sizeof(int32_t)
    if size < CACHE_BYTES or queries.count < grid.count // 4:
        return query_grid(search, grid, queries, False, kind)
    grouped.records = group_by_band(search, grid, queries, size * 8 // CACHE_BYTES, kind)
    if grouped.records == NULL:
        return OUT_OF_MEMORY
    cdef Outcome outcome = query_grid(search, grid, &grouped, False, kind)
    free(grouped.records)
    return outcome


cdef Outcome search_one_grid(
    Search* search, Source* items, const Source* queries, Shape* kind
) noexcept nogil:
    """Finds the pairs of all but the largest `items`, and leaves only those in `items`."""
    cdef Grid grid
    cdef Source placed, aside = from_records(NULL, 0)
    lay_out_grid(&grid, items, queries, kind)
    cdef Outcome outcome = fill_grid(search, &grid, items, kind)
    free(items.records)
    items[0] = aside
    if not outcome:
        placed = from_records(grid.items, grid.starts[grid.oversize])
        aside = from_records(<Shape*>grid.items + placed.count, grid.count - placed.count)
        if queries == NULL:
            outcome = query_grid(search, &grid, &placed, True, kind)
            queries = &aside
    if not outcome:
        outcome = query_in_any_order(search, &grid, queries, kind)
    if not outcome and aside.count:
        items[0] = from_records(allocate_shapes(aside.count, kind), aside.count)
        if items.records == NULL:
            outcome = OUT_OF_MEMORY
        else:
            memcpy(items.records, aside.records, aside.count * sizeof(Shape))
    free(grid.items)
    return outcome


cdef Outcome search_by_size(
    Search* search, Source items, const Source* queries, Shape* kind
) noexcept nogil:
    """Appends the pairs as (query, item), with a grid for each class of size among `items`.

    `queries` is NULL for the pairs within `items`.
    """
    cdef Outcome outcome = SEARCH_DONE
    cdef int grids = 0
    while items.count and not outcome:
        if suits_direct(items.count, items.count // 2 if queries == NULL else queries.count, kind):
            outcome = test_every_pair(search, &items, queries)
            break
        grids += 1
        if grids > MOST_GRIDS:
            outcome = GRID_UNSUITED
        else:
            outcome = search_one_grid(search, &items, queries, kind)
    free(items.records)
    return outcome
