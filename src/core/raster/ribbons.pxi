# Strips, beams and lines for a Canvas on a software renderer: see render/raster.py.

cimport cython
from libc.stdint cimport int32_t, int64_t

cdef extern from "raster/ribbons.h" nogil:
    enum:
        AGL_STRIP_RIBBON
        AGL_BEAM_RIBBON
        AGL_LINE_RIBBON

    ctypedef struct agl_corner:
        pass

    ctypedef struct agl_ribbons:
        agl_corner* corners
        size_t count
        int kind
        float glow

    ctypedef struct agl_lines:
        agl_column start, end, width, color, end_color
        size_t count
        float scale

    bint agl_lay_strip(agl_ribbons* to, const agl_view* view, const float* vertices)
    bint agl_lay_lines(agl_ribbons* to, const agl_view* view, const agl_lines* lines)
    float agl_survey_ribbons(
        const agl_target* target, const agl_ribbons* ribbons, agl_span* touched
    )
    void agl_draw_ribbons(
        const agl_target* target, int32_t top, int32_t bottom, const agl_ribbons* ribbons,
        bint vectors,
    )


cdef void draw_ribbon_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_draw_ribbons(bands.target, top, bottom, <const agl_ribbons*>bands.things, use_vectors)


@cython.final
cdef class _Ribbons:
    """Triangles laid out in `pixels`. Where only OpenGL can draw them, there is None instead."""

    cdef agl_target target
    cdef agl_view view
    cdef agl_ribbons ribbons
    cdef agl_span touched
    cdef tuple owners
    cdef readonly float area

    cdef int prepare(self, pixels, view, int kind, Py_ssize_t corners) except -1:
        cdef Memory memory = new_memory(corners * sizeof(agl_corner))
        read_target(pixels, &self.target)
        read_canvas_view(view, &self.view)
        self.ribbons = agl_ribbons(<agl_corner*>memory.start, corners, kind, 0)
        self.owners = pixels, memory
        return 0

    cdef _Ribbons surveyed(self):
        self.touched = nothing_touched(&self.target)
        self.area = agl_survey_ribbons(&self.target, &self.ribbons, &self.touched)
        return self

    @staticmethod
    def of_strip(pixels, view, vertices, bint beam):
        """`vertices` has rows of a place and a premultiplied colour."""
        cdef _Ribbons self = _Ribbons()
        cdef agl_column rows
        cdef Py_ssize_t count = len(vertices)
        read_float_rows(vertices, "vertices", 7, 7, count, &rows)
        cdef int kind = AGL_BEAM_RIBBON if beam else AGL_STRIP_RIBBON
        self.prepare(pixels, view, kind, count if rows.step else 1)
        return self.surveyed() if agl_lay_strip(&self.ribbons, &self.view, rows.numbers) else None

    @staticmethod
    def of_lines(pixels, view, count, dict columns not None, float scale, float glow):
        cdef _Ribbons self = _Ribbons()
        cdef agl_lines lines
        lines.count, lines.scale = read_integer(count, "count", 1, MAX_ROWS), scale
        self.prepare(pixels, view, AGL_LINE_RIBBON, 4 * lines.count)
        self.ribbons.glow = glow * scale
        read_float_rows(columns["starts"], "starts", 2, 3, lines.count, &lines.start)
        read_float_rows(columns["ends"], "ends", 2, 3, lines.count, &lines.end)
        read_float_rows(columns["width"], "width", 0, 0, lines.count, &lines.width)
        read_float_rows(columns["color"], "color", 3, 4, lines.count, &lines.color)
        read_float_rows(columns["end_color"], "end_color", 3, 4, lines.count, &lines.end_color)
        return self.surveyed() if agl_lay_lines(&self.ribbons, &self.view, &lines) else None

    def draw(self):
        """Return the (left, top, right, bottom) that holds all that may have changed."""
        cdef int64_t work = <int64_t>(2 * self.area)
        cdef Bands bands = Bands(
            draw_ribbon_rows, &self.target, self.touched.top, self.touched.bottom, &self.ribbons
        )
        if self.area:
            paused = release_gil_for(work)
            draw_bands(&bands, work)
            retake_gil(paused)
        return edges_of(self.touched)
