# Searches a grid along long paths, since a circle round a whole beam would cover most of the field.
#
# A path's cover is then its track: a rectangle in float32 that lies along it. In each row of cells
# that a track crosses, the items near it are one run. The table wraps round, so two runs may share
# an item, and only the run of the item's own row keeps it.

from libc.math cimport INFINITY, lrintf, sqrt
from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memset

cdef extern from "collisions/tracks.h" nogil:
    enum: AGL_MOST_RUNS, AGL_MOST_RUN_ITEMS, AGL_ANY_ROW
    ctypedef struct TrackField:
        const Circle32* items
        CellTable table
    ctypedef struct Tracks:
        int32_t[256] top, bottom
        float[256] left, right, spread, column, slope
    ctypedef struct TrackRun:
        int32_t track, row, first, end
    void agl_measure_field(TrackField*, int count, bint vectors)
    void agl_lay_tracks(const CircleColumns*, int count, const TrackField*, Tracks*, bint vectors)
    void agl_test_runs(
        const TrackRun*, int count, const Tracks*, int32_t first_id, const TrackField*, Pairs*,
        bint vectors,
    )

cdef enum:
    # In sums of radii. A circle serves a short path, and one in between if the field is sparse.
    SHORT_PATH = 3
    LONG_PATH = 12
    PATH_SAMPLES = 8

cdef struct TrackSearch:
    TrackField field
    const int32_t* starts  # NULL if the items aren't sorted into cells.
    int32_t count
    const CoverSource* paths

cdef struct TrackBlock:
    const TrackSearch* subject
    Findings* found
    int32_t first_id
    Tracks tracks
    TrackRun[<int>AGL_MOST_RUNS] runs

cdef struct RunCount:
    int runs, items


cdef double sampled_area(const ShapeSet* movers, double margin) noexcept nogil:
    cdef double[2] low = [INFINITY, INFINITY], high = [-INFINITY, -INFINITY]
    cdef double at
    cdef int k, axis
    for k in range(PATH_SAMPLES):
        for axis in range(2):
            at = read_number(&movers.position, movers.single, sampled_row(k, movers.count), axis)
            low[axis], high[axis] = lesser(at, low[axis]), greater(at, high[axis])
    return 1.6 * (high[0] - low[0] + margin) * (high[1] - low[1] + margin)


cdef inline Py_ssize_t count_longer(
    ShapeSet movers, bint single, Viewpoint view, double length, Py_ssize_t step
) noexcept nogil:
    """Among every `step`th path."""
    cdef Py_ssize_t k, longer = 0
    cdef Mover mover
    movers.single = single  # As a constant, so that no read branches on it.
    for k in range(movers.count // step):
        mover = mover_as_seen(&movers, k * step, &view)
        longer += mover.dx * mover.dx + mover.dy * mover.dy > length * length
    return longer


cdef double pairs_in_vain(
    const ShapeSet* movers, const ShapeSet* others, const Viewpoint* view, double radius,
    double other_radius,
) noexcept nogil:
    """About how many pairs circles round these paths would find. A long one may meet everything."""
    cdef double square, reach, shares = 0, middling = 0
    cdef double short_length = SHORT_PATH * (radius + other_radius)
    cdef Mover mover
    # The more others there are, the rarer the long paths that matter.
    cdef Py_ssize_t k, longer, step = movers.count // (8 * others.count) | 1
    if not (movers.move.step or movers.ends):
        step = movers.count
    if movers.single:
        longer = count_longer(movers[0], True, view[0], short_length, step)
    else:
        longer = count_longer(movers[0], False, view[0], short_length, step)
    if not longer:
        return 0
    step *= longer // (2 * PATH_SAMPLES) | 1  # Some of those are enough to look at closely.
    for k in range(movers.count // step):
        mover = mover_as_seen(movers, k * step, view)
        square, reach = mover.dx * mover.dx + mover.dy * mover.dy, mover.r + other_radius
        if square > LONG_PATH * LONG_PATH * reach * reach:
            shares += 1
        elif square > SHORT_PATH * SHORT_PATH * reach * reach:
            middling += square
    if middling:
        shares += middling / sampled_area(others, short_length)
    return shares * step * others.count


cdef const ShapeSet* set_to_track(const Search* search, const Viewpoint* view) noexcept nogil:
    """The set whose paths are long, or NULL if circles round them would do as well."""
    cdef const ShapeSet* a = &search.a
    cdef const ShapeSet* b = &search.b
    cdef double a_radius = typical_number(a, &a.size, 0), b_radius = typical_number(b, &b.size, 0)
    cdef double of_a = pairs_in_vain(a, b, view, a_radius, b_radius)
    cdef double of_b = pairs_in_vain(b, a, view, b_radius, a_radius)
    if 2 * greater(of_a, of_b) < a.count + b.count:
        return NULL
    return b if of_b > of_a else a


cdef void test_runs(TrackBlock* block, RunCount listed) noexcept nogil:
    """Appends the hits to the task's pairs."""
    cdef Findings* found = block.found
    cdef Py_ssize_t before = found.pairs.count
    found.outcome = found.outcome or reserve_pairs(&found.pairs, listed.items + AGL_GROUP)
    if not found.outcome:
        agl_test_runs(
            block.runs, listed.runs, &block.tracks, block.first_id, &block.subject.field,
            &found.pairs, use_vectors,
        )
        settle_pairs(found, before, listed.items)


cdef inline RunCount list_track_run(
    TrackBlock* block, RunCount listed, int32_t track, int32_t row, int32_t first, int32_t end
) noexcept nogil:
    """Tests the list whenever it is full."""
    cdef int size
    while True:
        size = min(end - first, AGL_MOST_RUN_ITEMS - listed.items)
        check_slice(listed.runs, 1, AGL_MOST_RUNS)
        check_slice(first, size, block.subject.count)
        block.runs[listed.runs] = TrackRun(track, row, first, first + size)
        listed = RunCount(listed.runs + (size > 0), listed.items + size)
        if listed.runs < AGL_MOST_RUNS and listed.items < AGL_MOST_RUN_ITEMS:
            return listed
        test_runs(block, listed)
        listed, first = RunCount(0, 0), end if block.found.outcome else first + size


cdef void search_tracks(TrackBlock* block, int count) noexcept nogil:
    cdef const Tracks* tracks = &block.tracks
    cdef const int32_t* starts = block.subject.starts
    cdef uint32_t stride = block.subject.field.table.stride, mask = block.subject.field.table.mask
    cdef int32_t k, row, top, items = block.subject.count
    cdef uint32_t left, right, first, end
    cdef float column, least, most
    cdef RunCount listed = RunCount(0, 0)
    cdef int64_t rows = 0
    for k in range(count):
        top = tracks.top[k]
        if top == AGL_ANY_ROW:
            listed = list_track_run(block, listed, k, top, 0, items)
            continue
        least, most = tracks.left[k], tracks.right[k]
        for row in range(top, tracks.bottom[k] + 1):
            column = tracks.column[k] + (row - top) * tracks.slope[k]
            left = lrintf(lesser32(greater32(column - tracks.spread[k], least), most))
            right = lrintf(lesser32(greater32(column + tracks.spread[k], least), most))
            first = (row * stride + left) & mask
            end = first + min(right - left, mask) + 1
            if end > mask + 1:
                listed = list_track_run(block, listed, k, row, starts[first], items)
                first, end = 0, end - (mask + 1)
            listed = list_track_run(block, listed, k, row, starts[first], starts[end])
            rows += 1
    test_runs(block, listed)
    charge_tests(block.found, TESTS_PER_ROW * rows)


cdef void tracks_task(const void* search, int task, int tasks, Findings* found) noexcept nogil:
    cdef const TrackSearch* subject = <TrackSearch*>search
    cdef const CoverSource* paths = subject.paths
    cdef Py_ssize_t first = share_start(task, tasks, paths.count)
    cdef Py_ssize_t end = share_start(task + 1, tasks, paths.count)
    cdef NarrowedColumns spare
    cdef CircleColumns columns
    cdef TrackBlock block
    cdef int size
    if subject.starts != NULL:
        found.allowance = TESTS_PER_TREE_SHAPE * (subject.count + weigh_tracks(subject)) // tasks
    block.subject, block.found = subject, found
    while first < end and not found.outcome:
        size, block.first_id = min(end - first, <int>AGL_BLOCK), first
        columns = columns_as_seen(paths.columns, paths.view, first, size, &spare)
        agl_lay_tracks(&columns, size, &subject.field, &block.tracks, use_vectors)
        search_tracks(&block, size)
        first += size


cdef inline int64_t weigh_tracks(const TrackSearch* subject) noexcept nogil:
    """In shapes. A track across an even field passes about the root of its items."""
    return <int64_t>(subject.paths.count * (1 + sqrt(subject.count) / 10))


cdef Outcome follow_tracks(
    Search* search, const Circle32* items, int32_t count, const CoverGrid* grid,
    const CoverSource* paths,
) noexcept nogil:
    """`grid` has the `items` in its cells, or is NULL."""
    cdef TrackSearch subject
    memset(&subject, 0, sizeof(subject))
    subject.field.items, subject.count, subject.paths = items, count, paths
    if grid != NULL:
        subject.field.table, subject.starts = grid.table, grid.starts
    agl_measure_field(&subject.field, count, use_vectors)
    return run_step(search, tracks_task, &subject, tasks_for(weigh_tracks(&subject)))


cdef Outcome test_every_track(
    Search* search, const CoverSource* items, const CoverSource* paths
) noexcept nogil:
    cdef Circle32* covers = allocate_covers(items.count + AGL_GROUP, <Circle32*>NULL)
    cdef Py_ssize_t first = 0
    if covers == NULL:
        return OUT_OF_MEMORY
    if items.records != NULL:
        memcpy(covers, items.records, items.count * sizeof(Circle32))
    else:
        while first < items.count:
            fetch_covers(items, first, min(items.count - first, <int>AGL_BLOCK), covers + first)
            first += AGL_BLOCK
    cdef Outcome outcome = follow_tracks(search, covers, items.count, NULL, paths)
    free(covers)
    return outcome
