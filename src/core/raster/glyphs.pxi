# Text for render/core_painter.py.

cimport numpy as cnp
from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memcpy

cdef extern from "raster/glyphs.h" nogil:
    ctypedef struct agl_lettering:
        pass

    ctypedef struct agl_glyphs:
        agl_lettering look
        const uint8_t* distances
        int32_t width, height
        agl_column glyph
        size_t count

    void agl_queue_glyphs(agl_queue* queue, const agl_view* view, const agl_glyphs* glyphs)


def _draw_glyphs(_Frame frame not None, view, cnp.ndarray atlas not None, rows, look):
    cdef agl_view seen
    cdef agl_glyphs glyphs
    cdef agl_column numbers
    cdef int count = sizeof(agl_lettering) // sizeof(float)
    read_canvas_view(view, &seen)
    if cnp.PyArray_NDIM(atlas) != 2 or cnp.PyArray_TYPE(atlas) != cnp.NPY_UINT8:
        raise ValueError("atlas must have rows of bytes")
    if not cnp.PyArray_ISCARRAY_RO(atlas):
        raise ValueError("atlas must be contiguous")
    glyphs.distances = <uint8_t*>cnp.PyArray_DATA(atlas)
    glyphs.height = read_integer(cnp.PyArray_DIM(atlas, 0), "height", 1, AGL_MAX_RASTER_SIDE)
    glyphs.width = read_integer(cnp.PyArray_DIM(atlas, 1), "width", 1, AGL_MAX_RASTER_SIDE)
    glyphs.count = len(rows)
    read_float_rows(rows, "rows", 7, 7, glyphs.count, &glyphs.glyph)
    read_float_rows(look, "look", count, count, 1, &numbers)
    memcpy(&glyphs.look, numbers.numbers, sizeof(agl_lettering))
    frame.keep(atlas)
    paused = occupy(&frame.busy, WORK_OF_A_SHAPE * glyphs.count)
    agl_queue_glyphs(frame.queue, &seen, &glyphs)
    vacate(&frame.busy, paused)
