# Lettering for a Canvas on a software renderer: see render/raster.py.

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

    void agl_draw_glyphs(
        const agl_target* target, const agl_view* view, const agl_glyphs* glyphs, agl_span* touched
    )


def _draw_glyphs(pixels, view, cnp.ndarray atlas not None, rows, look):
    """Return the (left, top, right, bottom) that holds all that may have changed."""
    cdef agl_target target
    cdef agl_view seen
    cdef agl_glyphs glyphs
    cdef agl_column numbers
    cdef int count = sizeof(agl_lettering) // sizeof(float)
    read_target(pixels, &target)
    read_canvas_view(view, &seen)
    if cnp.PyArray_NDIM(atlas) != 2 or cnp.PyArray_TYPE(atlas) != cnp.NPY_UINT8:
        raise ValueError("atlas must have rows of bytes")
    if not cnp.PyArray_ISCARRAY_RO(atlas):
        raise ValueError("atlas must be contiguous")
    glyphs.distances = <uint8_t*>cnp.PyArray_DATA(atlas)
    glyphs.height = read_integer(cnp.PyArray_DIM(atlas, 0), "height", 1, AGL_MAX_RASTER_SIDE)
    glyphs.width = read_integer(cnp.PyArray_DIM(atlas, 1), "width", 1, AGL_MAX_RASTER_SIDE)
    glyphs.count = len(rows)
    read_float_rows(rows, "rows", 3, 3, glyphs.count, &glyphs.glyph)
    read_float_rows(look, "look", count, count, 1, &numbers)
    memcpy(&glyphs.look, numbers.numbers, sizeof(agl_lettering))
    cdef agl_span touched = nothing_touched(&target)
    if target.width:
        paused = release_gil_for(WORK_OF_A_SHAPE * glyphs.count)
        agl_draw_glyphs(&target, &seen, &glyphs, &touched)
        retake_gil(paused)
    return edges_of(touched)
