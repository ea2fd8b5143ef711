# Sorts covers into the table of a grid, by counting. Within an entry they keep their order.
#
# A large set is first split into bands of entries, so that each band is sorted within the cache
# and threads can share the work.

from libc.stdint cimport INT32_MAX, int32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

cdef extern from "collisions/cells.h" nogil:
    void agl_prefetch(const void*)
    void agl_find_cells(
        CellTable*, const void* shapes, bint boxes, int count, float limit, int32_t* cells,
        bint vectors,
    )
    void agl_find_column_cells(
        CellTable*, const CircleColumns*, int first, int count, float limit, int32_t* cells,
        bint vectors,
    )

cdef enum:
    MOST_BANDS = 128
    SHAPES_FOR_BANDS = 150_000

cdef struct CoverGrid:
    CellTable table
    double side_limit
    int32_t entries  # The covers that are set aside follow as one more.
    int32_t* starts  # Where each entry begins in `items`.
    void* items
    Py_ssize_t count

cdef struct GridSort:
    CoverGrid* grid
    const CoverSource* source
    bint boxes
    int32_t* cells  # Of each cover. Kept, since another thread may be changing the caller's arrays.
    int shift  # An entry's band is its number shifted by this.
    int bands  # The covers set aside follow in one more.
    int tasks
    int32_t[<int>MOST_TASKS][<int>MOST_BANDS + 1] band_starts
    CellTable[<int>MOST_TASKS] tables  # Where each task notes the largest covers that it saw.


cdef inline void count_cells(
    const CoverGrid* grid, CellTable* table, const CoverSource* source, Py_ssize_t first,
    Py_ssize_t end, int32_t* cells, int shift, int mask, int32_t* counts, Cover* kind,
) noexcept nogil:
    """Writes `cells` from `first` to `end`, and adds to `counts` and to the table's `largest`."""
    cdef Cover[<int>AGL_BLOCK] spare
    cdef float limit = <float>(grid.side_limit if Cover is Box32 else grid.side_limit / 2)
    cdef Py_ssize_t k
    cdef int size
    cdef CircleColumns columns
    if is_own_cover(source):
        columns = circle_columns(source.columns)
    while first < end:
        size = min(end - first, <int>AGL_BLOCK)
        if Cover is Circle32 and is_own_cover(source):
            agl_find_column_cells(table, &columns, first, size, limit, cells + first, use_vectors)
        else:
            agl_find_cells(
                table, fetch_covers(source, first, size, &spare[0]), Cover is Box32, size, limit,
                cells + first, use_vectors,
            )
        for k in range(first, first + size):
            check_slice(cells[k], 1, grid.entries + 1)
            counts[(cells[k] >> shift) & mask] += 1
        first += size


cdef inline void count_band_share(GridSort* sort, int task, Cover* kind) noexcept nogil:
    cdef Py_ssize_t count = sort.source.count
    memset(sort.band_starts[task], 0, sizeof(sort.band_starts[task]))
    sort.tables[task] = sort.grid.table
    count_cells(
        sort.grid, &sort.tables[task], sort.source, share_start(task, sort.tasks, count),
        share_start(task + 1, sort.tasks, count), sort.cells, sort.shift, -1,
        sort.band_starts[task], kind,
    )


cdef inline void fill_band_share(GridSort* sort, int task, Cover* kind) noexcept nogil:
    """Fills the task's share of each band from its end backward, which turns ends into starts."""
    cdef Py_ssize_t k, size, first = share_start(task, sort.tasks, sort.source.count)
    cdef Py_ssize_t end = share_start(task + 1, sort.tasks, sort.source.count)
    cdef Cover* items = <Cover*>sort.grid.items
    cdef int32_t[<int>AGL_BLOCK] places
    cdef int32_t* ends = sort.band_starts[task]
    cdef int band, shift = sort.shift
    while first < end:
        size = min(end - first, <int>AGL_BLOCK)
        end -= size
        for k in range(size - 1, -1, -1):
            band = sort.cells[end + k] >> shift
            ends[band] = places[k] = ends[band] - 1
            check_slice(places[k], 1, sort.source.count)
            agl_prefetch(items + places[k])
        scatter_covers(sort.source, end, size, places, items)


cdef void sort_cells(
    GridSort* sort, CellTable* table, const CoverSource* source, int32_t first, int32_t* starts,
    Py_ssize_t length, int mask, Cover* kind,
) noexcept nogil:
    """Sorts `source` into the grid's items from `first` on, and writes `length` of `starts`."""
    cdef int32_t* cells = sort.cells + first
    cdef int32_t* cell_end
    cdef Py_ssize_t k, count = source.count
    check_slice(first, count, sort.grid.count)
    memset(starts, 0, length * sizeof(int32_t))
    count_cells(sort.grid, table, source, 0, count, cells, 0, mask, starts, kind)
    agl_accumulate(starts, length, first, use_vectors)
    for k in range(count - 1, -1, -1):  # Cells become places, and their ends become starts.
        cell_end = &starts[cells[k] & mask]
        cell_end[0] = cells[k] = cell_end[0] - 1
        check_slice(cells[k] - first, 1, count)
    scatter_covers(source, 0, count, cells, <Cover*>sort.grid.items)


cdef inline Outcome sort_band(GridSort* sort, int band, Cover* kind) noexcept nogil:
    cdef int32_t first = sort.band_starts[0][band], count = sort.band_starts[0][band + 1] - first
    cdef int length = 1 << sort.shift
    cdef CellTable table = sort.grid.table
    cdef CoverSource source = from_records(allocate_covers(count, kind), count)
    if source.records == NULL:
        return OUT_OF_MEMORY
    memcpy(source.records, <Cover*>sort.grid.items + first, count * sizeof(Cover))
    # The mask holds each cover in this band even if it changed after the bands were counted.
    sort_cells(
        sort, &table, &source, first, sort.grid.starts + band * length, length, length - 1, kind
    )
    free(source.records)
    return SEARCH_DONE


cdef int count_bands_task(void* sort, int task) noexcept nogil:
    if (<GridSort*>sort).boxes:
        count_band_share(<GridSort*>sort, task, <Box32*>NULL)
    else:
        count_band_share(<GridSort*>sort, task, <Circle32*>NULL)
    return SEARCH_DONE


cdef int fill_bands_task(void* sort, int task) noexcept nogil:
    if (<GridSort*>sort).boxes:
        fill_band_share(<GridSort*>sort, task, <Box32*>NULL)
    else:
        fill_band_share(<GridSort*>sort, task, <Circle32*>NULL)
    return SEARCH_DONE


cdef int sort_band_task(void* sort, int band) noexcept nogil:
    if (<GridSort*>sort).boxes:
        return sort_band(<GridSort*>sort, band, <Box32*>NULL)
    return sort_band(<GridSort*>sort, band, <Circle32*>NULL)


cdef Outcome split_into_bands(
    const Search* search, GridSort* sort, Py_ssize_t wanted
) noexcept nogil:
    """Afterward, `band_starts[0]` says where each band begins in the grid's items."""
    cdef CellTable* table = &sort.grid.table
    cdef int band, task
    cdef int32_t total = 0
    sort.tasks = tasks_for(sort.source.count)
    sort.shift = max(3, bits_for(sort.grid.entries) - bits_for(min(wanted, MOST_BANDS)))
    sort.bands = sort.grid.entries >> sort.shift
    parallel_for(count_bands_task, sort, sort.tasks, search.threads, search.call)
    if was_interrupted(search.call):
        return INTERRUPTED
    for band in range(sort.bands + 1):
        for task in range(sort.tasks):
            total += sort.band_starts[task][band]
            sort.band_starts[task][band] = total
    for task in range(sort.tasks):
        table.largest_x = greater32(sort.tables[task].largest_x, table.largest_x)
        table.largest_y = greater32(sort.tables[task].largest_y, table.largest_y)
    parallel_for(fill_bands_task, sort, sort.tasks, search.threads, search.call)
    return INTERRUPTED if was_interrupted(search.call) else SEARCH_DONE


cdef Outcome group_by_band(
    const Search* search, CoverGrid grid, CoverSource* source, Py_ssize_t bands, Cover* kind
) noexcept nogil:
    """Replaces `source` by new records in the order of a grid's bands, which the caller frees."""
    cdef GridSort sort
    cdef CoverSource original = source[0]
    grid.items = malloc(source.count * (sizeof(Cover) + sizeof(int32_t)))
    source[0] = from_records(grid.items, source.count)
    if grid.items == NULL:
        return OUT_OF_MEMORY
    sort.grid, sort.source, sort.boxes = &grid, &original, Cover is Box32
    sort.cells = <int32_t*>(<Cover*>grid.items + source.count)
    return split_into_bands(search, &sort, bands)


cdef Outcome sort_by_bands(const Search* search, GridSort* sort) noexcept nogil:
    cdef CoverGrid* grid = sort.grid
    cdef Outcome outcome = split_into_bands(search, sort, grid.count // 2048)
    cdef int band
    if outcome:
        return outcome
    for band in range(sort.bands):
        if sort.band_starts[0][band + 1] - sort.band_starts[0][band] > grid.count // 3:
            return GRID_UNSUITED  # Sorting so crowded a band would take too much memory.
    grid.starts[grid.entries] = sort.band_starts[0][sort.bands]
    outcome = <Outcome>parallel_for(sort_band_task, sort, sort.bands, search.threads, search.call)
    return INTERRUPTED if was_interrupted(search.call) else outcome


cdef Outcome fill_grid(
    const Search* search, CoverGrid* grid, const GridPlan* plan, const CoverSource* source,
    Cover* kind,
) noexcept nogil:
    """Writes all of `grid`. The caller frees its `items`, whatever the outcome."""
    cdef GridSort sort
    cdef Py_ssize_t k, count = source.count
    cdef Outcome outcome = SEARCH_DONE
    grid.table, grid.side_limit, grid.count = lay_out_cells(plan), plan.side_limit, count
    grid.entries, grid.items = grid.table.mask + 1, NULL
    if <uint64_t>count * sizeof(Cover) >> 32:  # A list of candidates couldn't refer to them.
        return GRID_UNSUITED
    # One block: allocators then keep it for the next call, where they would hand several back.
    grid.items = malloc(
        count * sizeof(Cover) + (count + grid.entries + 1 + AGL_PLAIN_WIDTH) * sizeof(int32_t)
    )
    if grid.items == NULL:
        return OUT_OF_MEMORY
    sort.grid, sort.source, sort.boxes = grid, source, Cover is Box32
    sort.cells = <int32_t*>(<Cover*>grid.items + count)
    grid.starts = sort.cells + count
    if count >= SHAPES_FOR_BANDS:
        outcome = sort_by_bands(search, &sort)
    else:
        sort_cells(&sort, &grid.table, source, 0, grid.starts, grid.entries + 8, -1, kind)
    for k in range(AGL_PLAIN_WIDTH):
        grid.starts[grid.entries + 1 + k] = INT32_MAX  # See `agl_list_windows`.
    return outcome
