# Sorts shapes into the cells of a grid, by counting. Within a cell they keep their order.
#
# A large set is first split into bands of cells, so that each band is sorted within the cache
# and threads can share the work.

from libc.stdint cimport int32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

cdef extern from "simd/cpu.h" nogil:
    void agl_prefetch(const void*)

cdef enum:
    MOST_BANDS = 128
    SHAPES_FOR_BANDS = 150_000

cdef struct GridSort:
    Grid* grid
    const Source* source
    int32_t* cells  # Of each shape. Kept, since another thread may be changing the caller's arrays.
    int shift  # A cell's band is its number shifted by this.
    int bands  # The shapes set aside follow in one more.
    int32_t[<int>MOST_TASKS][<int>MOST_BANDS + 1] band_starts
    Span[<int>MOST_TASKS] largest


cdef inline void count_cells(
    const Grid* grid, const Source* source, Py_ssize_t first, Py_ssize_t end, int32_t* cells,
    int shift, int mask, int32_t* counts, Span* largest, Shape* kind,
) noexcept nogil:
    cdef Py_ssize_t k
    cdef int size
    while first < end:
        size = min(end - first, <int>AGL_BLOCK)
        find_cells(grid, source, first, size, cells, largest, kind)
        for k in range(first, first + size):
            check_slice(cells[k], 1, grid.oversize + 1)
            counts[(cells[k] >> shift) & mask] += 1
        first += size


cdef inline void accumulate(int32_t* counts, Py_ssize_t length, int32_t total) noexcept nogil:
    cdef int32_t* end = counts + length
    cdef int k
    while end - counts >= 8:  # In eights, which compilers unroll.
        for k in range(8):
            total = counts[k] = total + counts[k]
        counts += 8
    for k in range(end - counts):
        total = counts[k] = total + counts[k]


cdef Outcome count_bands(StepRun* job, int task, Shape* kind) noexcept nogil:
    cdef GridSort* sort = <GridSort*>job.subject
    cdef Py_ssize_t count = sort.source.count
    memset(sort.band_starts[task], 0, sizeof(sort.band_starts[task]))
    sort.largest[task] = Span(0, 0)
    count_cells(
        sort.grid, sort.source, task_start(job, task, count), task_start(job, task + 1, count),
        sort.cells, sort.shift, -1, sort.band_starts[task], &sort.largest[task], kind,
    )
    return SEARCH_DONE


cdef Outcome fill_bands(StepRun* job, int task, Shape* kind) noexcept nogil:
    """Fills the task's share of each band from its end backward, which turns ends into starts."""
    cdef GridSort* sort = <GridSort*>job.subject
    cdef Py_ssize_t k, size, first = task_start(job, task, sort.source.count)
    cdef Py_ssize_t end = task_start(job, task + 1, sort.source.count)
    cdef Shape[<int>AGL_BLOCK] spare
    cdef Shape* shapes
    cdef Shape* items = <Shape*>sort.grid.items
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
        shapes = fetch_shapes(sort.source, end, size, &spare[0])
        for k in range(size):
            items[places[k]] = shapes[k]
    return SEARCH_DONE


cdef void sort_cells(
    GridSort* sort, const Source* source, int32_t first, int32_t* starts, Py_ssize_t length,
    int mask,
    Span* largest, Shape* kind,
) noexcept nogil:
    """Sorts `source` into `length` cells, whose shapes go in the grid's items from `first` on."""
    cdef int32_t* cells = sort.cells + first
    cdef int32_t* cell_end
    cdef Shape* items = <Shape*>sort.grid.items
    cdef Shape* records = <Shape*>source.records
    cdef ShapeSet columns
    cdef Py_ssize_t k, count = source.count
    check_slice(first, count, sort.grid.count)
    memset(starts, 0, length * sizeof(int32_t))
    count_cells(sort.grid, source, 0, count, cells, 0, mask, starts, largest, kind)
    accumulate(starts, length, first)
    for k in range(count - 1, -1, -1):  # Cells become places, and their ends become starts.
        cell_end = &starts[cells[k] & mask]
        cell_end[0] = cells[k] = cell_end[0] - 1
        check_slice(cells[k] - first, 1, count)
    if records != NULL:
        for k in range(count):
            items[cells[k]] = records[k]
        return
    columns = source.columns[0]
    memset(items, 0, count * sizeof(Shape))  # Touched in order, it reaches the cache much sooner.
    for k in range(count):
        read_shape(&columns, k, &items[cells[k]])


cdef Outcome sort_band(GridSort* sort, int band, Shape* kind) noexcept nogil:
    cdef int32_t first = sort.band_starts[0][band], count = sort.band_starts[0][band + 1] - first
    cdef int length = 1 << sort.shift
    cdef Span largest = Span(0, 0)
    cdef Source source = from_records(allocate_shapes(count, kind), count)
    if source.records == NULL:
        return OUT_OF_MEMORY
    memcpy(source.records, <Shape*>sort.grid.items + first, count * sizeof(Shape))
    # The mask holds each shape in this band even if it changed after the bands were counted.
    sort_cells(
        sort, &source, first, sort.grid.starts + band * length, length, length - 1, &largest, kind
    )
    free(source.records)
    return SEARCH_DONE


cdef Outcome sort_bands(StepRun* job, int task, Shape* kind) noexcept nogil:
    cdef GridSort* sort = <GridSort*>job.subject
    cdef int band
    for band in range(task_start(job, task, sort.bands), task_start(job, task + 1, sort.bands)):
        if sort_band(sort, band, kind):
            return OUT_OF_MEMORY
    return SEARCH_DONE


cdef void choose_bands(GridSort* sort, Py_ssize_t wanted) noexcept nogil:
    cdef int32_t last_cell = sort.grid.oversize - 1
    sort.shift = 0
    while last_cell >> sort.shift >= min(wanted, MOST_BANDS):
        sort.shift += 1
    sort.bands = (last_cell >> sort.shift) + 1
    sort.grid.oversize = sort.bands << sort.shift


cdef void split_into_bands(Search* search, GridSort* sort) noexcept nogil:
    """Afterward, `band_starts[0]` says where each band begins."""
    cdef Span* largest = &sort.grid.largest
    cdef int band, task, tasks = tasks_for(sort.source.count)
    cdef int32_t total = 0
    cdef LongCall* call = search.call
    search.call = NULL  # What follows needs every task done, and their time is linear.
    run_step(search, COUNT_BANDS, sort, tasks)
    for band in range(sort.bands + 1):
        for task in range(tasks):
            total += sort.band_starts[task][band]
            sort.band_starts[task][band] = total
    for task in range(tasks):
        largest[0] = Span(
            greater(sort.largest[task].x, largest.x), greater(sort.largest[task].y, largest.y)
        )
    run_step(search, FILL_BANDS, sort, tasks)
    search.call = call


cdef void* group_by_band(
    Search* search, const Grid* layout, const Source* source, Py_ssize_t bands, Shape* kind
) noexcept nogil:
    """New records of the shapes, in the order of a grid's bands; NULL if there is no memory."""
    cdef Grid grid = layout[0]
    cdef GridSort sort
    grid.items = malloc(source.count * (sizeof(Shape) + sizeof(int32_t)))
    if grid.items != NULL:
        sort.grid, sort.source = &grid, source
        sort.cells = <int32_t*>(<Shape*>grid.items + source.count)
        choose_bands(&sort, bands)
        split_into_bands(search, &sort)
    return grid.items


cdef Outcome fill_grid(
    Search* search, Grid* grid, const Source* source, Shape* kind
) noexcept nogil:
    """Fills a grid that is laid out. The caller frees `items`, whatever the outcome."""
    cdef GridSort sort
    cdef Py_ssize_t band, count = source.count
    cdef bint by_bands = count >= SHAPES_FOR_BANDS and grid.oversize >= MOST_BANDS
    sort.grid, sort.source = grid, source
    if by_bands:
        choose_bands(&sort, count // 2048)

    # One block: allocators then keep it for the next call, where they would hand several back.
    grid.count, grid.largest = count, Span(0, 0)
    grid.items = malloc(count * sizeof(Shape) + (count + grid.oversize + 1) * sizeof(int32_t))
    if grid.items == NULL:
        return OUT_OF_MEMORY
    sort.cells = <int32_t*>(<Shape*>grid.items + count)
    grid.starts = sort.cells + count
    if not by_bands:
        sort_cells(&sort, source, 0, grid.starts, grid.oversize + 1, -1, &grid.largest, kind)
        return SEARCH_DONE
    split_into_bands(search, &sort)
    for band in range(sort.bands):
        if sort.band_starts[0][band + 1] - sort.band_starts[0][band] > count // 3:
            return GRID_UNSUITED  # Sorting so crowded a band would take too much memory.
    grid.starts[grid.oversize] = sort.band_starts[0][sort.bands]
    return run_step(search, SORT_BANDS, &sort, MOST_TASKS)
