# Shares drawing among threads. Each takes a band of rows and draws all that crosses it, in order,
# so the pixels are the same at any count.

from libc.stdint cimport int32_t, int64_t

cdef extern from "raster/sprites.h" nogil:
    ctypedef struct agl_large_sprite:
        agl_span span

    void agl_draw_large_sprite(
        const agl_target* target, int32_t top, int32_t bottom, const agl_large_sprite* large,
        int style, bint vectors,
    )

cdef enum:
    MOST_LISTED_BLITS = 32768
    BANDS_A_THREAD = 2  # so that one that starts late, or has the busy rows, delays the rest less

cdef struct Bands:
    const agl_target* target
    int32_t top, bottom
    int style
    const agl_large_sprite* large  # or, if NULL, the blits
    const agl_blit* blits
    size_t blit_count
    int count


cdef int draw_band(void* context, int task) noexcept nogil:
    cdef const Bands* bands = <const Bands*>context
    cdef int32_t rows = bands.bottom - bands.top
    cdef int32_t top = bands.top + share_start(task, bands.count, rows)
    cdef int32_t bottom = bands.top + share_start(task + 1, bands.count, rows)
    if top == bottom:
        return 0
    if bands.large != NULL:
        agl_draw_large_sprite(bands.target, top, bottom, bands.large, bands.style, use_vectors)
    else:
        agl_draw_blits(
            bands.target, top, bottom, bands.blits, bands.blit_count, bands.style, use_vectors
        )
    return 0


cdef void draw_bands(Bands* bands, int64_t work) noexcept nogil:
    cdef int threads = threads_for(work)
    bands.count = BANDS_A_THREAD * threads if threads > 1 else 1
    parallel_for(draw_band, bands, bands.count, threads, NULL)


cdef void draw_blits_in_bands(
    const agl_target* target, const agl_blit* blits, size_t count, int64_t area, int style
) noexcept nogil:
    cdef Bands bands = Bands(target, 0, target.height, style, NULL, blits, count, 1)
    cdef int eighths = (1 if style & AGL_ADDITIVE else 3) + (3 if style & AGL_TINTED else 0)
    draw_bands(&bands, area * eighths // 8)


cdef void draw_large_in_bands(
    const agl_target* target, const agl_large_sprite* large, int style
) noexcept nogil:
    cdef agl_span span = large.span
    cdef Bands bands = Bands(target, span.top, span.bottom, style, large, NULL, 0, 1)
    draw_bands(&bands, 2 * <int64_t>(span.right - span.left) * (span.bottom - span.top))
