# The float32 circles and boxes that the grid works on.
#
# A still float32 shape is its own cover. Any other gets one that holds it with room for rounding,
# so that two covers touch whenever their shapes overlap:
#
#     a float64 circle    a circle a little larger
#     a float64 box       its edges rounded, which keeps their order
#     a moving circle     a circle round its whole path

from libc.math cimport sqrt
from libc.stdint cimport int32_t
from libc.stdlib cimport malloc

cdef extern from "collisions/covers.h" nogil:
    ctypedef struct CircleColumns:
        const float* points
        const float* radii
        const float* moves
        Py_ssize_t point_step, radius_step, move_step
        bint ends
        float drift_x, drift_y
    void agl_read_circles(const CircleColumns*, int first, int count, Circle32*, bint vectors)
    Circle32 agl_cover_circle(double x, double y, double r, int32_t id)

ctypedef fused Cover:
    Circle32
    Box32

cdef struct Viewpoint:
    # Covers are made as seen from here, which changes no answer. From among the shapes, float64
    # coordinates keep more of their digits. Drifting with them, their paths are shorter.
    double x, y, dx, dy

cdef struct CoverSource:
    # Covers still to be made from the caller's columns or, where `records` is set, made already.
    const ShapeSet* columns
    const Viewpoint* view
    void* records
    Py_ssize_t count


cdef Viewpoint view_from_among(const ShapeSet* shapes) noexcept nogil:
    cdef Viewpoint view = Viewpoint(0, 0, 0, 0)
    if not shapes.single:
        view.x = typical_number(shapes, &shapes.position, 0)
        view.y = typical_number(shapes, &shapes.position, 1)
    if shapes.move.values != NULL and not shapes.ends:
        view.dx = typical_number(shapes, &shapes.move, 0)
        view.dy = typical_number(shapes, &shapes.move, 1)
    return view


cdef inline Mover mover_as_seen(
    const ShapeSet* movers, Py_ssize_t row, const Viewpoint* view
) noexcept nogil:
    cdef Mover mover
    read_shape(movers, row, &mover)
    mover.x, mover.y = mover.x - view.x, mover.y - view.y
    mover.dx, mover.dy = mover.dx - view.dx, mover.dy - view.dy
    return mover


cdef inline double path_length(const Mover* mover) noexcept nogil:
    return sqrt(mover.dx * mover.dx + mover.dy * mover.dy)


cdef void cover_circles(
    ShapeSet shapes, Viewpoint view, Py_ssize_t first, Py_ssize_t count, Circle32* covers
) noexcept nogil:
    cdef CircleColumns columns
    cdef Circle64 circle
    cdef Mover mover
    cdef Py_ssize_t k
    if shapes.single:
        columns = CircleColumns(
            <float*>shapes.position.values, <float*>shapes.size.values, <float*>shapes.move.values,
            shapes.position.step, shapes.size.step, shapes.move.step, shapes.ends,
            <float>view.dx, <float>view.dy,
        )
        agl_read_circles(&columns, first, count, covers, use_vectors)
    elif shapes.move.values == NULL:
        for k in range(count):
            read_shape(&shapes, first + k, &circle)
            covers[k] = agl_cover_circle(circle.x - view.x, circle.y - view.y, circle.r, circle.id)
    else:
        for k in range(count):
            mover = mover_as_seen(&shapes, first + k, &view)
            covers[k] = agl_cover_circle(
                mover.x + mover.dx / 2, mover.y + mover.dy / 2, mover.r + path_length(&mover) / 2,
                mover.id,
            )


cdef void cover_boxes(
    ShapeSet shapes, Viewpoint view, Py_ssize_t first, Py_ssize_t count, Box32* covers
) noexcept nogil:
    cdef Box64 box
    cdef Py_ssize_t k
    if shapes.single:
        for k in range(count):
            read_shape(&shapes, first + k, &covers[k])
        return
    for k in range(count):
        read_shape(&shapes, first + k, &box)
        covers[k] = Box32(
            <float>(box.x - view.x), <float>(box.y - view.y),
            <float>(box.x_end - view.x), <float>(box.y_end - view.y), box.id,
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
        cover_circles(source.columns[0], source.view[0], first, count, spare)
    else:
        cover_boxes(source.columns[0], source.view[0], first, count, spare)
    return spare


cdef inline Cover* allocate_covers(Py_ssize_t count, Cover* kind) noexcept nogil:
    return <Cover*>malloc((count + 1) * sizeof(Cover))
