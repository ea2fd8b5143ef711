# Boxes and circles for a Canvas on a software renderer: see render/raster.py.

cdef extern from "raster/boxes.h" nogil:
    ctypedef struct agl_boxes:
        agl_column corner, size, fill, border, rounding, velocity
        size_t count
        float margin, line_width

    void agl_draw_boxes(
        const agl_target* target, const agl_view* view, const agl_boxes* boxes, agl_span* touched,
        bint vectors,
    )


def _draw_boxes(pixels, view, count, dict columns not None, float scale, float line_width):
    """Return the (left, top, right, bottom) that holds all that may have changed."""
    cdef agl_target target
    cdef agl_view seen
    cdef agl_boxes boxes
    cdef Py_ssize_t rows = read_integer(count, "count", 1, MAX_ROWS)
    read_target(pixels, &target)
    read_canvas_view(view, &seen)
    columns = columns.copy()
    read_float_rows(columns["corners"], "corners", 2, 2, rows, &boxes.corner)
    read_float_rows(columns["size"], "size", 2, 2, rows, &boxes.size)
    read_float_rows(columns["velocity"], "velocity", 2, 2, rows, &boxes.velocity)
    read_float_rows(columns["fill"], "fill", 3, 4, rows, &boxes.fill)
    read_float_rows(columns["border"], "border", 3, 4, rows, &boxes.border)
    read_float_rows(columns["rounding"], "rounding", 0, 0, rows, &boxes.rounding)
    boxes.count, boxes.margin, boxes.line_width = rows, max(1 / scale, 1), line_width * scale
    cdef agl_span touched = nothing_touched(&target)
    paused = release_gil_for(WORK_OF_A_SHAPE * boxes.count)
    agl_draw_boxes(&target, &seen, &boxes, &touched, use_vectors)
    retake_gil(paused)
    return edges_of(touched)
