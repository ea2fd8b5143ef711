# Chooses a grid's cells from a sample of the shapes. The choice only affects speed.
#
# The plane is cut into cells without end, and they are wrapped round a table of M entries:
#
#     entry = (row * stride + column) mod M
#
# So empty space costs nothing, whether the shapes lie on a ring, on a line or in distant groups.
# Cells side by side stay side by side in the table, so each row of a query's window is one run of
# shapes. Far cells that share an entry only add tests, about (shapes / M) for each cell looked at.
#
# A shape is filed under one point: a circle's centre, or the lowest corner of a box. A window must
# therefore reach as far as the largest shape, so those much larger than the rest are set aside for
# a coarser grid.

from libc.math cimport fabs, sqrt
from libc.stdint cimport int32_t, int64_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

cdef extern from "collisions/cells.h" nogil:
    enum: AGL_PLAIN_WIDTH
    ctypedef struct CellTable:
        float x_scale, y_scale
        uint32_t stride, mask
        float largest_x, largest_y
    void agl_accumulate(int32_t* counts, Py_ssize_t length, int32_t total, bint vectors)
    int32_t agl_cell_along(float at, float scale)

cdef enum:
    MOST_EXTENT_SAMPLES = 256
    MOST_CROWDING_SAMPLES = 1024
    CROWDING_SLOTS = 2048
    BEARABLE_CROWDING = 3  # That many tests cost about what searching one more grid does.
    FEWEST_ENTRIES = 512
    TESTS_PER_RUN = 20  # Of a track: what it costs to cross one more row.

cdef struct Extent:
    double x, y

cdef struct CoverSample:
    int count
    double[<int>MOST_CROWDING_SAMPLES] x, y, width, height
    double[<int>MOST_CROWDING_SAMPLES] side  # The longer of the two.
    int32_t[<int>MOST_CROWDING_SAMPLES] rows

cdef struct GridPlan:
    Py_ssize_t items, queries  # How many; no queries for the pairs within the items.
    double side_limit  # Larger items are set aside.
    Extent item, query  # The largest that are expected.
    Extent field  # What holds nearly all of the items.
    double remoteness  # How far from the origin an item typically is.
    double twist  # Scales the stride, to wrap the cells another way.
    double row_height, density  # For tracks, whose rows needn't fit a window; otherwise 0.


cdef void grow_sample(
    CoverSample* sample, const CoverSource* source, int count, Cover* kind
) noexcept nogil:
    cdef Cover spare
    cdef Cover* cover
    cdef int k
    check_slice(0, count, MOST_CROWDING_SAMPLES)
    for k in range(sample.count, count):
        sample.rows[k] = sampled_row(k, source.count)
        cover = fetch_covers(source, sample.rows[k], 1, &spare)
        sample.x[k], sample.y[k] = cover.x, cover.y
        if Cover is Circle32:
            sample.width[k] = sample.height[k] = 2 * <double>cover.r
        else:
            sample.width[k] = greater(<double>cover.x_end - cover.x, 0)
            sample.height[k] = greater(<double>cover.y_end - cover.y, 0)
        sample.side[k] = greater(sample.width[k], sample.height[k])
    sample.count = max(sample.count, count)


cdef Extent largest_sampled(const CoverSample* sample, double side_limit) noexcept nogil:
    cdef Extent largest = Extent(0, 0)
    cdef int k
    for k in range(sample.count):
        if sample.side[k] <= side_limit:
            largest.x = greater(sample.width[k], largest.x)
            largest.y = greater(sample.height[k], largest.y)
    return largest


cdef inline double sampled_length(const double* places, int count) noexcept nogil:
    """The length of the range that the sample came from, leaving out its farthest few."""
    cdef int outliers = 1 + count // 100
    cdef double length = (
        ranked_value(places, count, outliers, -1) - ranked_value(places, count, outliers, 1)
    )
    return length * (1.02 + 4.0 * (outliers + 1) / count)


cdef inline double typical_remoteness(const CoverSample* sample) noexcept nogil:
    cdef double[<int>MEDIAN_SAMPLES] distances
    cdef int k
    for k in range(MEDIAN_SAMPLES):
        distances[k] = greater(fabs(sample.x[k]), fabs(sample.y[k]))
    return sample_median(distances)


cdef double crowding(const CoverSample* sample, Py_ssize_t items, double side) noexcept nogil:
    """About how many others would share a square cell of that side with a typical item.

    If each has k such, then of the m * m / 2 pairs in a sample of m, a share k / items are in one
    cell. Unlike the area that they span, this is as true of a ring as of an even field.
    """
    cdef uint16_t[<int>CROWDING_SLOTS] latest  # In each slot's cell, counting from 1.
    cdef uint16_t[<int>MOST_CROWDING_SAMPLES] earlier  # For each, how many came before in its cell.
    cdef uint64_t[<int>MOST_CROWDING_SAMPLES] cells
    cdef int k, slot, other, pairs = 0
    cdef float scale = <float>lesser(1 / side, 1e18)
    memset(latest, 0, sizeof(latest))
    for k in range(sample.count):
        cells[k] = (
            <uint64_t><uint32_t>agl_cell_along(<float>sample.y[k], scale) << 32
            | <uint32_t>agl_cell_along(<float>sample.x[k], scale)
        )
        slot = (cells[k] * 0x9E3779B97F4A7C15ULL >> 32) % CROWDING_SLOTS
        other, latest[slot], earlier[k] = latest[slot] - 1, k + 1, 0
        if other >= 0 and cells[other] == cells[k]:
            earlier[k] = earlier[other] + (sample.rows[other] != sample.rows[k])
        pairs += earlier[k]
    return 2.0 * pairs * items / (sample.count * sample.count)


cdef void admit_larger(
    GridPlan* plan, CoverSample* sample, const CoverSource* items, Cover* kind
) noexcept nogil:
    """Raises the side limit as far as the items are sparse, which saves searching further grids."""
    cdef double side = lesser(ranked_value(sample.side, sample.count, 0, -1) * 1.1, 1e30)
    cdef int attempt
    if side <= plan.side_limit * 1.1:
        return
    grow_sample(sample, items, min(<int>(4 * sqrt(plan.items)), MOST_CROWDING_SAMPLES), kind)
    for attempt in range(8):
        if crowding(sample, plan.items, side) <= BEARABLE_CROWDING:
            plan.side_limit = side
        side = largest_side_below(sample, side / 2)
        if side <= plan.side_limit:
            return


cdef inline double largest_side_below(const CoverSample* sample, double limit) noexcept nogil:
    cdef Extent largest = largest_sampled(sample, limit)
    return greater(largest.x, largest.y)


cdef GridPlan plan_for_items(
    CoverSample* sample, const CoverSource* items, double query_side, Cover* kind
) noexcept nogil:
    """A plan without queries. Writes a sample of the items."""
    cdef GridPlan plan
    cdef int count = max(32, min(items.count // 16, MOST_EXTENT_SAMPLES))
    memset(&plan, 0, sizeof(plan))
    plan.items, plan.twist, sample.count = items.count, 1, 0
    grow_sample(sample, items, count, kind)
    plan.field = Extent(sampled_length(sample.x, count), sampled_length(sample.y, count))
    plan.remoteness = typical_remoteness(sample)
    plan.side_limit = lesser(greater(3 * sample_median(sample.side), query_side), 1e30)
    admit_larger(&plan, sample, items, kind)
    plan.item = largest_sampled(sample, plan.side_limit)
    return plan


cdef GridPlan plan_grid(
    const CoverSource* items, const CoverSource* queries, Cover* kind
) noexcept nogil:
    """`queries` is NULL for the pairs within `items`."""
    cdef CoverSample sample
    if queries == NULL:
        return plan_for_items(&sample, items, 0, kind)
    sample.count = 0
    grow_sample(&sample, queries, MEDIAN_SAMPLES, kind)
    cdef double query_side = sample_median(sample.side)
    cdef GridPlan plan = plan_for_items(&sample, items, query_side, kind)
    plan.queries, sample.count = queries.count, 0
    grow_sample(&sample, queries, MEDIAN_SAMPLES, kind)
    # The few that are much larger than both will read more rows.
    plan.query = largest_sampled(&sample, greater(3 * query_side, plan.item.y))
    return plan


cdef GridPlan plan_for_tracks(const CoverSource* items, const CoverSource* paths) noexcept nogil:
    """With rows of height h, a track that spans (x, y) reads y / h runs, and tests the items in an
    area of about x * h beside itself. The sum is least where those two cost the same."""
    cdef CoverSample sample
    cdef double side = 2 * typical_number(paths.columns, &paths.columns.size, 0)
    cdef GridPlan plan = plan_for_items(&sample, items, side, <Circle32*>NULL)
    cdef Mover path
    cdef int k
    plan.queries, plan.query = paths.count, Extent(side, side)
    side = greater(side + plan.item.x, 1e-18)
    cdef Extent span = Extent(side, side)
    for k in range(MEDIAN_SAMPLES):
        path = mover_as_seen(paths.columns, sampled_row(k, paths.count), paths.view)
        span.x += lesser(fabs(path.dx), plan.field.x) / MEDIAN_SAMPLES
        span.y += lesser(fabs(path.dy), plan.field.y) / MEDIAN_SAMPLES
    cdef double length = greater(span.x, span.y)
    plan.density = greater(
        crowding(&sample, items.count, length) / (length * length),
        items.count / ((plan.field.x + side) * (plan.field.y + side)),
    )
    plan.row_height = sqrt(TESTS_PER_RUN * span.y / (plan.density * span.x))
    return plan


cdef inline CellTable cell_table(
    double width, double height, double stride, int64_t entries
) noexcept nogil:
    return CellTable(
        <float>(1 / lesser(width, 1e31)), <float>(1 / lesser(height, 1e31)), <uint32_t>stride | 1,
        entries - 1, 0, 0,
    )


cdef CellTable lay_out_cells(const GridPlan* plan) noexcept nogil:
    # A larger table costs more to fill and to keep in the cache, and saves each query some tests.
    cdef int64_t wanted = plan.items * 9 // 8 + min(plan.queries // 4, 4 * plan.items, 30_000)
    cdef int64_t entries = 1 << bits_for(max(wanted, FEWEST_ENTRIES))
    cdef double height, stride, width, root = sqrt(entries)
    # Finer cells than this couldn't part float32 coordinates.
    cdef double finest = lesser(greater(plan.remoteness / (1 << 22), 1e-18), 1e30)
    cdef double query_width = plan.query.x if plan.queries else plan.item.x
    cdef double window = greater(plan.item.x + query_width, finest)

    if plan.row_height:  # The field fills the table, unless that would leave its cells crowded.
        height = greater(plan.row_height, finest)
        stride = entries / lesser(plan.field.y / height + 2, 0.79 * root)
        width = lesser(plan.field.x / stride, 2.0 * plan.items / (entries * plan.density * height))
        return cell_table(greater(width, window / 7.3), height, stride, entries)

    # Rows are as high as a window, so that a query reads two runs. An item that looks for later
    # items reaches to either side, but never up.
    height = greater(1.001 * (plan.item.y + plan.query.y), finest)

    # If the whole field fits in the table, no two of its cells need share an entry, and columns are
    # as fine as there is room for. If not, each finer cell brings strangers, so they stay wide.
    # The ratios aren't round, so that no lattice or diagonal falls in step with the table.
    cdef double rows = plan.field.y / height + 2
    stride = entries / greater(rows, root / 2.8)  # Tall windows must fit as well.
    width = plan.field.x / stride
    if width <= window and stride >= root / 2:
        width = greater(width, window / 7.3)
    else:
        width, stride = 1.03 * window, 1.27 * root
    return cell_table(width, height, greater(stride * plan.twist, 2 * AGL_PLAIN_WIDTH), entries)
