# Boxes and circles for render/core_painter.py.

cdef extern from "raster/boxes.h" nogil:
    ctypedef struct agl_boxes:
        agl_column corner, size, fill, border, rounding, velocity
        size_t count
        float margin, line_width

    void agl_queue_boxes(agl_queue* queue, const agl_view* view, const agl_boxes* boxes)


def _draw_boxes(
    _Frame frame not None, view, count, dict columns not None, float scale, float line_width
):
    cdef agl_view seen
    cdef agl_boxes boxes
    cdef Py_ssize_t rows = read_integer(count, "count", 1, MAX_ROWS)
    read_canvas_view(view, &seen)
    columns = columns.copy()
    read_float_rows(columns["corners"], "corners", 2, 2, rows, &boxes.corner)
    read_float_rows(columns["size"], "size", 2, 2, rows, &boxes.size)
    read_float_rows(columns["velocity"], "velocity", 2, 2, rows, &boxes.velocity)
    read_float_rows(columns["fill"], "fill", 3, 4, rows, &boxes.fill)
    read_float_rows(columns["border"], "border", 3, 4, rows, &boxes.border)
    read_float_rows(columns["rounding"], "rounding", 0, 0, rows, &boxes.rounding)
    boxes.count, boxes.margin, boxes.line_width = rows, max(1 / scale, 1), line_width * scale
    paused = frame.take_turn(WORK_OF_A_SHAPE * boxes.count)
    agl_queue_boxes(frame.queue, &seen, &boxes)
    vacate(&frame.busy, paused)
