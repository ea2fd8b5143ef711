# Pixels from outside: an array, or a pygame Surface.

cimport numpy as cnp
from libc.stdint cimport int32_t, uint8_t, uint16_t

import numpy as np

import sys


cdef extern from "raster/blit.h" nogil:
    enum:
        AGL_MAX_RASTER_SIDE
        AGL_TINTED
        AGL_ADDITIVE
        AGL_WITH_CLEARNESS

    ctypedef struct agl_target:
        uint8_t* pixels
        ptrdiff_t stride
        int32_t width, height

    ctypedef struct agl_span:
        int32_t left, top, right, bottom

    ctypedef struct agl_blit:
        const uint8_t* pixels
        int32_t left, top, width, height
        uint16_t tint[4]

    int32_t agl_in_whole_vectors(int32_t pixels)
    agl_span agl_clipped(agl_span span, const agl_target* target)
    void agl_set_tint(uint16_t* tint, const float* rgb, float opacity)
    float agl_area_of(agl_span span)
    void agl_widen(agl_span* span, agl_span more)
    void agl_prepare_picture(
        uint8_t* pixels, size_t count, bint swapped, const uint16_t* tint, int style, bint vectors
    )
    void agl_draw_blits(
        const agl_target* target, int32_t top, int32_t bottom, const agl_blit* blits, size_t count,
        int style, bint vectors,
    )


cdef int check_picture(cnp.ndarray array, str name) except -1:
    """For an array of three axes or more."""
    cdef cnp.npy_intp* sides = cnp.PyArray_DIMS(array) + cnp.PyArray_NDIM(array) - 3
    if cnp.PyArray_TYPE(array) != cnp.NPY_UINT8:
        raise ValueError(f"{name} must hold bytes (uint8), not {(<object>array).dtype}")
    if max(sides[0], sides[1]) > AGL_MAX_RASTER_SIDE:
        raise ValueError(
            f"{name} is {sides[1]:,} by {sides[0]:,} pixels; "
            f"the most is {<int>AGL_MAX_RASTER_SIDE:,} on a side"
        )
    return 0


cdef int read_target(object pixels, agl_target* target) except -1:
    if not cnp.PyArray_Check(pixels):
        raise TypeError(
            f"pixels must be a NumPy array or a pygame Surface, not {type(pixels).__name__}"
        )
    cdef cnp.ndarray array = <cnp.ndarray>pixels
    if cnp.PyArray_NDIM(array) != 3 or cnp.PyArray_DIM(array, 2) != 4:
        raise ValueError(f"pixels must have shape (height, width, 4), not {pixels.shape}")
    check_picture(array, "pixels")
    if not cnp.PyArray_ISWRITEABLE(array):
        raise ValueError("pixels is read-only")
    target.pixels, target.stride = <uint8_t*>cnp.PyArray_DATA(array), cnp.PyArray_STRIDE(array, 0)
    target.height, target.width = cnp.PyArray_DIM(array, 0), cnp.PyArray_DIM(array, 1)
    if target.width and target.height and (
        cnp.PyArray_STRIDE(array, 2) != 1
        or target.width > 1 and cnp.PyArray_STRIDE(array, 1) != 4
        or target.height > 1 and -4 * target.width < target.stride < 4 * target.width
    ):
        raise ValueError(
            "the bytes of each row of pixels must lie together, apart from the other rows, "
            f"but its strides are {pixels.strides}"
        )
    return 0


cdef bint is_surface(object value) except -1:
    return (
        not cnp.PyArray_Check(value)
        and isinstance(value, getattr(sys.modules.get("pygame"), "Surface", ()))
    )


cdef bint has_blue_first(object surface) except -1:
    """Whether a Surface's bytes are blue, green, red, and not red, green, blue."""
    masks = surface.get_masks()[:3] if surface.get_bitsize() == 32 else None
    if masks != (0xFF0000, 0xFF00, 0xFF) and masks != (0xFF, 0xFF00, 0xFF0000):
        raise ValueError(
            "pixels must be a Surface of 32 bits with any alpha last, "
            f"as pygame.Surface(size, depth=32) makes, not {surface}"
        )
    return masks[0] == 0xFF0000


cdef object view_of_surface(object surface):
    """What lies in its clip. The Surface is locked until the array is dropped."""
    clip = surface.get_clip()
    if not (clip.width and clip.height):
        return np.empty((0, 0, 4), np.uint8)
    words = np.asarray(surface.get_view("2")).T
    return words[clip.top : clip.bottom, clip.left : clip.right, None].view(np.uint8)


cdef object blit_over(object surface, str color, agl_target* result):
    """Returns what must be kept while `result`, which has blue first, is used."""
    backdrop = sys.modules["pygame"].Surface(surface.get_size(), 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))
    backdrop.fill(color)
    backdrop.blit(surface, (0, 0))
    pixels = view_of_surface(backdrop)
    read_target(pixels, result)
    return pixels


cdef cnp.ndarray copy_surface(object surface):
    """As premultiplied RGBA. Only `blit` heeds every format, colour key and kind of alpha, so the
    Surface is drawn over black, which gives its colour, and over white, which shows through."""
    cdef cnp.ndarray image = np.empty((surface.get_height(), surface.get_width(), 4), np.uint8)
    cdef Py_ssize_t x, y, height = cnp.PyArray_DIM(image, 0), width = cnp.PyArray_DIM(image, 1)
    check_picture(image, "image")
    if not (width and height):
        return image
    cdef agl_target black, white
    _owners = blit_over(surface, "black", &black), blit_over(surface, "white", &white)
    cdef uint8_t* to = <uint8_t*>cnp.PyArray_DATA(image)
    cdef const uint8_t* dark
    cdef const uint8_t* light
    for y in range(height):
        dark, light = black.pixels + y * black.stride, white.pixels + y * white.stride
        for x in range(0, 4 * width, 4):
            to[x], to[x + 1], to[x + 2] = dark[x + 2], dark[x + 1], dark[x]
            to[x + 3] = 255 - max(light[x + 1] - dark[x + 1], 0)
        to += 4 * width
    return image
