# Fits a grid to a sample of the shapes, and finds each shape's place in it.
#
# A shape belongs to the cell of its anchor: a circle's centre, or the lowest corner of a box.
# The layout only affects speed. Outliers fall in the border cells, and shapes much larger than
# the rest are set aside for a coarser grid.

from libc.float cimport FLT_MAX
from libc.math cimport INFINITY, fabs, sqrt
from libc.stdint cimport int32_t, uint32_t, uint64_t

cdef extern from "collisions/cells.h" nogil:
    ctypedef struct Axis:
        double origin, scale
        int32_t cells
    ctypedef struct Windows:
        int32_t[256] corner, width, more_rows

    float agl_find_cells(
        const Axis*, const Axis*, const Circle32*, CircleColumns, int, int, float, int32_t,
        int32_t*, bint vectors
    )
    void agl_find_windows(
        const Axis*, const Axis*, const Circle32*, int, float, bint, Windows*, bint vectors
    )

cdef enum:
    MOST_SAMPLES = 256
    SIZE_SAMPLES = 15
    MOST_CELLS_ALONG = 1 << 22  # Cell numbers along an axis are exact in float32.

cdef struct Span:
    double x, y

cdef struct Footprint:
    double x, y  # The anchor.
    double x_end, y_end  # Unused for circles.
    Span span

cdef struct Grid:
    Axis x, y
    double span_limit  # Larger shapes are set aside.
    Span largest  # Of the shapes in the cells.
    int32_t oversize  # The cell, after all others, for the shapes set aside.
    int32_t* starts  # Where each cell begins in `items`.
    void* items
    Py_ssize_t count


cdef inline Footprint footprint(const Shape* shape) noexcept nogil:
    cdef Footprint found
    cdef double reach
    found.x = found.x_end = shape.x
    found.y = found.y_end = shape.y
    if Shape is Circle32 or Shape is Circle64:
        found.span.x = found.span.y = 2 * <double>shape.r
    else:
        if Shape is Mover:
            reach = shape.r + rounding_slack(shape)
            found.x += lesser(shape.dx, 0) - reach
            found.y += lesser(shape.dy, 0) - reach
            found.x_end += greater(shape.dx, 0) + reach
            found.y_end += greater(shape.dy, 0) + reach
        else:
            found.x_end, found.y_end = shape.x_end, shape.y_end
        found.span = Span(found.x_end - found.x, found.y_end - found.y)
    return found


cdef inline double rounding_slack(const Mover* mover) noexcept nogil:
    """More than rounding can shift a contact by."""
    cdef double size = fabs(mover.x) + fabs(mover.y) + fabs(mover.dx) + fabs(mover.dy) + mover.r
    return 1e-14 * size + 1e-70


cdef inline double longest(Span span) noexcept nogil:
    return greater(span.x, span.y)


cdef inline int32_t cell_along(const Axis* axis, double at) noexcept nogil:
    return <int32_t>lesser(greater((at - axis.origin) * axis.scale + 0.5, 0), axis.cells - 1)


cdef inline double padded_reach(double reach) noexcept nogil:
    """The float64 form of the padding in cells.h."""
    return reach * (1 + 1e-15) + 3e-154 if reach < 1e154 else INFINITY


cdef void find_cells(
    const Grid* grid, const Source* source, int first, int count, int32_t* cells, Span* largest,
    Shape* kind,
) noexcept nogil:
    """Fills in `cells` from `first` on, for at most a block of shapes."""
    cdef Grid layout = grid[0]
    cdef Span most = largest[0]
    cdef Shape[<int>AGL_BLOCK] spare
    cdef Shape* shapes
    cdef Footprint place
    cdef float radius = lesser(layout.span_limit / 2, FLT_MAX)
    cdef int k, row
    check_slice(first, count, source.count)
    if Shape is Circle32:
        radius = agl_find_cells(
            &grid.x, &grid.y, <Circle32*>source.records, circle_columns(source.columns), first,
            first + count, radius, grid.oversize, cells, use_vectors,
        )
        most.x = most.y = greater(2 * <double>radius, most.x)
    else:
        shapes, cells = fetch_shapes(source, first, count, &spare[0]), cells + first
        for k in range(count):
            place = footprint(&shapes[k])
            if longest(place.span) > layout.span_limit:
                cells[k] = layout.oversize
                continue
            row = cell_along(&layout.y, place.y)
            cells[k] = row * layout.x.cells + cell_along(&layout.x, place.x)
            most = Span(greater(place.span.x, most.x), greater(place.span.y, most.y))
    largest[0] = most


cdef void find_windows(
    const Grid* grid, const Shape* shapes, int count, bint onward, Windows* windows
) noexcept nogil:
    """The cells that may hold a shape which overlaps each of `shapes`."""
    cdef Axis x = grid.x, y = grid.y
    cdef Span back = Span(padded_reach(grid.largest.x), padded_reach(grid.largest.y))
    cdef double radius = grid.largest.x / 2
    cdef Footprint place
    cdef int k, left, top
    if Shape is Circle32:
        agl_find_windows(&x, &y, shapes, count, <float>radius, onward, windows, use_vectors)
    else:
        for k in range(count):
            place = footprint(&shapes[k])
            if Shape is Circle64:
                back.x = back.y = padded_reach(shapes[k].r + radius)
                place.x_end += back.x
                place.y_end += back.y
            left = cell_along(&x, place.x - back.x)
            top = cell_along(&y, place.y if onward else place.y - back.y)
            windows.corner[k] = top * x.cells + left
            windows.width[k] = cell_along(&x, place.x_end) + 1 - left
            windows.more_rows[k] = cell_along(&y, place.y_end) - top


cdef void sample_footprints(
    const Source* source, int count, Footprint* sample, Shape* kind
) noexcept nogil:
    cdef Shape shape
    cdef uint32_t fraction = 0
    cdef Py_ssize_t row
    cdef int k
    for k in range(count):
        fraction += 2654435769u  # Steps of the golden ratio fall in with no pattern in the rows.
        row = (<uint64_t>fraction * <uint64_t>source.count) >> 32
        if source.records == NULL:
            read_shape(source.columns, row, &shape)
        else:
            shape = (<Shape*>source.records)[row]
        sample[k] = footprint(&shape)


cdef double ranked(const double* field, int count, int rank, double sign) noexcept nogil:
    """A sample's value of one field at `rank` from the lowest, or from the highest by `sign`."""
    cdef double[<int>SIZE_SAMPLES] lowest
    cdef double value
    cdef int k, place
    check_slice(rank, 1, SIZE_SAMPLES)
    for k in range(rank + 1):
        lowest[k] = INFINITY
    for k in range(count):
        value = sign * field[k * (sizeof(Footprint) // sizeof(double))]
        if value < lowest[rank]:
            place = rank
            while place and value < lowest[place - 1]:
                lowest[place] = lowest[place - 1]
                place -= 1
            lowest[place] = value
    return sign * lowest[rank]


cdef Span typical_span(const Footprint* sample) noexcept nogil:
    return Span(
        ranked(&sample.span.x, SIZE_SAMPLES, SIZE_SAMPLES // 2, 1),
        ranked(&sample.span.y, SIZE_SAMPLES, SIZE_SAMPLES // 2, 1),
    )


cdef double fit_axis(Axis* axis, const double* field, int count) noexcept nogil:
    """Sets the origin and returns the length, leaving out the sample's farthest few."""
    cdef int outliers = 1 + count // 100
    cdef double low = ranked(field, count, outliers, 1), high = ranked(field, count, outliers, -1)
    cdef double margin = (high - low) * (0.01 + 2.0 * (outliers + 1) / count)
    axis.origin = low - margin
    return high - low + 2 * margin


cdef inline double cells_across(double length, double cell, double most) noexcept nogil:
    return greater(lesser(length / cell, most), 1) if length > 0 else 1


cdef void divide_axis(Axis* axis, double length, double cells) noexcept nogil:
    axis.cells = <int32_t>lesser(greater(cells, 1), MOST_CELLS_ALONG)
    axis.origin = lesser(greater(axis.origin + length / axis.cells / 2, -FLT_MAX), FLT_MAX)
    axis.scale = lesser(axis.cells / length, FLT_MAX) if length > 0 else 0


cdef void lay_out_grid(
    Grid* grid, const Source* items, const Source* queries, Shape* kind
) noexcept nogil:
    """`queries` is NULL for the pairs within `items`."""
    cdef Footprint[<int>MOST_SAMPLES] sample
    cdef Span query = Span(0, 0), window = Span(0, 0)
    cdef int k, count = max(32, min(items.count // 16, MOST_SAMPLES))
    if queries != NULL:
        sample_footprints(queries, SIZE_SAMPLES, sample, kind)
        query = typical_span(sample)
    sample_footprints(items, count, sample, kind)
    cdef double width = fit_axis(&grid.x, &sample[0].x, count)
    cdef double height = fit_axis(&grid.y, &sample[0].y, count)

    cdef double spacing = sqrt(width * height / items.count)
    grid.span_limit = greater(
        spacing / 2, greater(3 * longest(typical_span(sample)), longest(query))
    )
    for k in range(count):
        if longest(sample[k].span) <= grid.span_limit:
            window = Span(greater(sample[k].span.x, window.x), greater(sample[k].span.y, window.y))

    # Rows are as high as a window, so that a query reads two runs. Columns are as fine as pays.
    cdef double budget = (1.5 if queries == NULL else 2) * items.count
    cdef double rows = cells_across(height, 1.001 * (window.y + query.y), budget)
    cdef double columns = cells_across(width, (window.x + query.x) / 4, budget)
    if rows * columns > budget:
        columns = lesser(greater(sqrt(budget * width / height), budget / rows), columns)
        rows = lesser(budget / greater(columns, 1), rows)
    divide_axis(&grid.x, width, columns)
    divide_axis(&grid.y, height, rows)
    grid.oversize = grid.x.cells * grid.y.cells
