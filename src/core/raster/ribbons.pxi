# Strips, beams and lines for render/core_painter.py.

cdef extern from "raster/ribbons.h" nogil:
    ctypedef struct agl_lines:
        agl_column start, end, width, color, end_color
        size_t count
        float scale, glow

    void agl_queue_strip(
        agl_queue* queue, const agl_view* view, const float* vertices, size_t count, bint beam
    )
    void agl_queue_lines(agl_queue* queue, const agl_view* view, const agl_lines* lines)


def _draw_strip(_Frame frame not None, view, vertices, bint beam):
    """`vertices` has rows of a place and a premultiplied colour."""
    cdef agl_view seen
    cdef agl_column rows
    cdef Py_ssize_t count = len(vertices)
    read_canvas_view(view, &seen)
    read_float_rows(vertices, "vertices", 7, 7, count, &rows)
    paused = frame.take_turn(WORK_OF_A_SHAPE * count)
    agl_queue_strip(frame.queue, &seen, rows.numbers, count if rows.step else 1, beam)
    vacate(&frame.busy, paused)


def _draw_lines(_Frame frame not None, view, count, dict columns not None, float scale, float glow):
    cdef agl_view seen
    cdef agl_lines lines
    lines.count = read_integer(count, "count", 1, MAX_ROWS)
    lines.scale, lines.glow = scale, glow * scale
    read_canvas_view(view, &seen)
    columns = columns.copy()
    read_float_rows(columns["starts"], "starts", 2, 3, lines.count, &lines.start)
    read_float_rows(columns["ends"], "ends", 2, 3, lines.count, &lines.end)
    read_float_rows(columns["width"], "width", 0, 0, lines.count, &lines.width)
    read_float_rows(columns["color"], "color", 3, 4, lines.count, &lines.color)
    read_float_rows(columns["end_color"], "end_color", 3, 4, lines.count, &lines.end_color)
    paused = frame.take_turn(WORK_OF_A_SHAPE * lines.count)
    agl_queue_lines(frame.queue, &seen, &lines)
    vacate(&frame.busy, paused)
