# Mipmaps, anti-aliasing and bloom for render/.

cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t

cdef extern from "raster/filters.h" nogil:
    enum: AGL_MOST_BLUR_SCALE

    ctypedef struct agl_picture:
        agl_target target
        bint floats

    ctypedef struct agl_blur:
        agl_picture source "from"
        agl_picture to
        float threshold, gain
        bint adds

    void agl_halve(const agl_target* to, int32_t top, int32_t bottom, const agl_target* source)
    void agl_blur_rows(const agl_blur* blur, int32_t top, int32_t bottom)


cdef void halve_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_halve(bands.target, top, bottom, <const agl_target*>bands.things)


cdef void blur_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_blur_rows(<const agl_blur*>bands.things, top, bottom)


cdef void filter_in_bands(const Bands* bands, int64_t work_a_pixel) noexcept:
    cdef int64_t work = work_a_pixel * bands.target.width * bands.target.height
    paused = release_gil_for(work)
    draw_bands(bands, work)
    retake_gil(paused)


cdef int read_picture(cnp.ndarray array, agl_picture* picture) except -1:
    picture.floats = cnp.PyArray_TYPE(array) == cnp.NPY_FLOAT32
    if not (
        (picture.floats or cnp.PyArray_TYPE(array) == cnp.NPY_UINT8)
        and cnp.PyArray_ISCARRAY_RO(array)
        and cnp.PyArray_NDIM(array) == 3
        and cnp.PyArray_DIM(array, 2) == 4
    ):
        raise ValueError("a picture must be contiguous, with four bytes or floats a pixel")
    cdef agl_target* target = &picture.target
    target.pixels = <uint8_t*>cnp.PyArray_DATA(array)
    target.height = read_integer(cnp.PyArray_DIM(array, 0), "height", 1, AGL_MAX_RASTER_SIDE)
    target.width = read_integer(cnp.PyArray_DIM(array, 1), "width", 1, AGL_MAX_RASTER_SIDE)
    target.stride = (16 if picture.floats else 4) * target.width
    return 0


def _halve(cnp.ndarray source not None, pixels):
    """Fill `pixels` with the picture, which is about twice as large."""
    cdef agl_picture picture
    cdef agl_target target
    read_picture(source, &picture)
    read_target(pixels, &target)
    if picture.floats or not target.width:
        raise ValueError("only bytes can be halved, and into a pixel or more")
    cdef Bands bands = Bands(halve_rows, &target, 0, target.height, &picture.target)
    filter_in_bands(&bands, 2)


def _blur(
    cnp.ndarray source not None, cnp.ndarray to not None, float threshold, float gain, bint adds
):
    """One step of bloom. What goes into bytes is always added."""
    cdef agl_blur blur
    read_picture(source, &blur.source)
    read_picture(to, &blur.to)
    if not cnp.PyArray_ISWRITEABLE(to):
        raise ValueError("the picture is read-only")
    if blur.source.target.width > AGL_MOST_BLUR_SCALE * blur.to.target.width:
        raise ValueError("a step of bloom must at most halve a picture")
    blur.threshold, blur.gain, blur.adds = threshold, gain, adds
    cdef Bands bands = Bands(blur_rows, &blur.to.target, 0, blur.to.target.height, &blur)
    filter_in_bands(&bands, 6)
