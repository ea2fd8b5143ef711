# The float32 circles and boxes that the grid works on.
#
# A still float32 shape is its own cover. Any other gets one that holds it with room for rounding,
# so that two covers touch whenever their shapes overlap:
#
#     a float64 circle    a circle a little larger
#     a float64 box       its edges rounded, which keeps their order
#     a moving circle     a circle round its whole path; for long paths, see tracks.pxi

from libc.math cimport fabs
from libc.stdint cimport int32_t
from libc.stdlib cimport malloc

cdef extern from "collisions/covers.h" nogil:
    ctypedef struct CircleColumns:
        const float* points
        const float* radii
        const float* moves
        Py_ssize_t point_step, radius_step, move_step
        bint ends, padded
        float drift_x, drift_y
    void agl_read_circles(const CircleColumns*, int count, int first_id, Circle32*, bint vectors)
    void agl_cover_boxes(
        const double* corners, const double* sizes, Py_ssize_t size_step, double x, double y,
        int first, int count, Box32*,
    )

ctypedef fused Cover:
    Circle32
    Box32

cdef struct Viewpoint:
    # Covers are made as seen from here, which changes no answer. From among the shapes, float64
    # coordinates keep more of their digits. Drifting with them, their paths are shorter.
    double x, y, dx, dy

cdef struct NarrowedColumns:
    float[2 * <int>AGL_BLOCK] points, moves
    float[<int>AGL_BLOCK] radii

cdef struct CoverSource:
    # Covers still to be made from the caller's columns or, where `records` is set, made already.
    const ShapeSet* columns
    const Viewpoint* view
    void* records
    Py_ssize_t count


cdef double find_drift(const ShapeSet* movers, Viewpoint* view) noexcept nogil:
    """Writes the set's typical move to `view`, and returns how far a few moves are from it."""
    cdef double spread = 0
    cdef Mover mover
    cdef int k
    view.dx = typical_number(movers, &movers.move, 0)
    view.dy = typical_number(movers, &movers.move, 1)
    for k in range(4):
        mover = mover_as_seen(movers, (movers.count - 1) * k // 3, view)
        spread += fabs(mover.dx) + fabs(mover.dy)
    return spread


cdef Viewpoint choose_viewpoint(const ShapeSet* a, const ShapeSet* b) noexcept nogil:
    """Among the larger set, and drifting with the one whose moves are more alike."""
    cdef const ShapeSet* larger = b if b.count > a.count else a
    cdef Viewpoint with_b, view = Viewpoint(0, 0, 0, 0)
    if not a.single:
        view.x = typical_number(larger, &larger.position, 0)
        view.y = typical_number(larger, &larger.position, 1)
    if a.move.values == NULL or a.ends:
        return view
    with_b = view
    if find_drift(b, &with_b) <= find_drift(a, &view):
        return with_b
    return view


cdef inline Mover mover_as_seen(
    const ShapeSet* movers, Py_ssize_t row, const Viewpoint* view
) noexcept nogil:
    cdef Mover mover
    read_shape(movers, row, &mover)
    mover.x, mover.y = mover.x - view.x, mover.y - view.y
    mover.dx, mover.dy = mover.dx - view.dx, mover.dy - view.dy
    return mover


cdef inline CircleColumns circle_columns(const ShapeSet* circles) noexcept nogil:
    """Of float32 circles."""
    return CircleColumns(
        <float*>circles.position.values, <float*>circles.size.values, <float*>circles.move.values,
        circles.position.step, circles.size.step, circles.move.step, circles.ends,
        circles.move.values != NULL, 0, 0,
    )


cdef inline void narrow_points(
    const Attribute* points, Py_ssize_t first, Py_ssize_t count, double x, double y, float* narrowed
) noexcept nogil:
    """Writes float64 rows, less (x, y), as float32; just one if all share it."""
    cdef const double* values = <const double*>points.values + first * points.step
    cdef Py_ssize_t k
    for k in range(count if points.step else 1):
        narrowed[2 * k] = <float>(values[2 * k] - x)
        narrowed[2 * k + 1] = <float>(values[2 * k + 1] - y)


cdef inline CircleColumns columns_as_seen(
    const ShapeSet* shapes, const Viewpoint* view, Py_ssize_t first, Py_ssize_t count,
    NarrowedColumns* spare,
) noexcept nogil:
    """Of `count` circles from `first` on. They are written to `spare` if they are float64."""
    cdef CircleColumns columns = circle_columns(shapes)
    cdef Py_ssize_t k
    if shapes.single:
        columns.drift_x, columns.drift_y = <float>view.dx, <float>view.dy
        columns.points += first * columns.point_step
        columns.radii += first * columns.radius_step
        if columns.moves != NULL:
            columns.moves += first * columns.move_step
        return columns
    check_slice(0, count, AGL_BLOCK)
    narrow_points(&shapes.position, first, count, view.x, view.y, spare.points)
    for k in range(count if columns.radius_step else 1):
        spare.radii[k] = <float>(<const double*>shapes.size.values)[first * columns.radius_step + k]
    columns.points, columns.radii, columns.padded = spare.points, spare.radii, True
    if columns.moves != NULL:
        columns.moves = spare.moves
        if shapes.ends:
            narrow_points(&shapes.move, first, count, view.x, view.y, spare.moves)
        else:
            narrow_points(&shapes.move, first, count, view.dx, view.dy, spare.moves)
    return columns


cdef void cover_circles(
    const ShapeSet* shapes, const Viewpoint* view, Py_ssize_t first, Py_ssize_t count,
    Circle32* covers,
) noexcept nogil:
    cdef NarrowedColumns spare
    cdef CircleColumns columns = columns_as_seen(shapes, view, first, count, &spare)
    if columns.moves != NULL and not (columns.move_step or columns.ends):
        if columns.moves[0] == columns.drift_x and columns.moves[1] == columns.drift_y:
            columns.moves = NULL  # They are all still, as seen from here.
    agl_read_circles(&columns, count, first, covers, use_vectors)


cdef void cover_boxes(
    ShapeSet shapes, Viewpoint view, Py_ssize_t first, Py_ssize_t count, Box32* covers
) noexcept nogil:
    cdef Py_ssize_t k
    if shapes.single:
        for k in range(count):
            read_shape(&shapes, first + k, &covers[k])
    else:
        agl_cover_boxes(
            <const double*>shapes.position.values, <const double*>shapes.size.values,
            shapes.size.step, view.x, view.y, first, count, covers,
        )


cdef inline CoverSource from_columns(const ShapeSet* shapes, const Viewpoint* view) noexcept nogil:
    return CoverSource(shapes, view, NULL, shapes.count)


cdef inline CoverSource from_records(void* records, Py_ssize_t count) noexcept nogil:
    return CoverSource(NULL, NULL, records, count)


cdef inline Cover* fetch_covers(
    const CoverSource* source, Py_ssize_t first, Py_ssize_t count, Cover* spare
) noexcept nogil:
    """`count` covers from `first` on. They are written to `spare` if the source has no records."""
    check_slice(first, count, source.count)
    if source.records != NULL:
        return <Cover*>source.records + first
    if Cover is Circle32:
        cover_circles(source.columns, source.view, first, count, spare)
    else:
        cover_boxes(source.columns[0], source.view[0], first, count, spare)
    return spare


cdef inline bint is_own_cover(const CoverSource* source) noexcept nogil:
    """Whether the covers are simply rows of the caller's columns."""
    return source.records == NULL and source.columns.single and source.columns.move.values == NULL


cdef void scatter_covers(
    const CoverSource* source, Py_ssize_t first, Py_ssize_t count, const int32_t* places,
    Cover* items,
) noexcept nogil:
    """Writes `count` covers from `first` on to their `places` in `items`."""
    cdef Cover[<int>AGL_BLOCK] spare
    cdef Cover* covers
    cdef ShapeSet columns
    cdef Py_ssize_t k, size, done = 0
    if is_own_cover(source):
        columns = source.columns[0]
        for k in range(count):
            read_shape(&columns, first + k, &items[places[k]])
        return
    while done < count:
        size = min(count - done, <int>AGL_BLOCK)
        covers = fetch_covers(source, first + done, size, &spare[0])
        for k in range(size):
            items[places[done + k]] = covers[k]
        done += size


cdef inline Cover* allocate_covers(Py_ssize_t count, Cover* kind) noexcept nogil:
    return <Cover*>malloc((count + 1) * sizeof(Cover))
