# Shares drawing among threads. Each takes a band of rows and draws all that crosses it, in order,
# so the pixels are the same at any count.

from libc.stdint cimport int32_t, int64_t

cdef enum:
    MOST_LISTED_BLITS = 32768
    BANDS_A_THREAD = 2  # so that one that starts late, or has the busy rows, delays the rest less

cdef struct Bands:
    void (*draw_rows)(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil
    const agl_target* target
    int32_t top, bottom
    const void* things

cdef struct BandTasks:
    const Bands* bands
    int count


cdef int draw_band(void* context, int task) noexcept nogil:
    cdef const BandTasks* tasks = <const BandTasks*>context
    cdef const Bands* bands = tasks.bands
    cdef int32_t rows = bands.bottom - bands.top
    cdef int32_t top = bands.top + share_start(task, tasks.count, rows)
    cdef int32_t bottom = bands.top + share_start(task + 1, tasks.count, rows)
    if top < bottom:
        bands.draw_rows(bands, top, bottom)
    return 0


cdef void draw_many_bands(const Bands* bands, int64_t work, int fewest) noexcept nogil:
    cdef int threads = threads_for(work)
    cdef int count = max(BANDS_A_THREAD * threads if threads > 1 else 1, fewest)
    cdef BandTasks tasks = BandTasks(bands, count)
    parallel_for(draw_band, &tasks, count, threads, NULL)


cdef void draw_bands(const Bands* bands, int64_t work) noexcept nogil:
    draw_many_bands(bands, work, 1)


cdef extern from "raster/blit.h" nogil:
    int64_t work_of_blending "agl_work_of_blending"(int64_t area, int style)
