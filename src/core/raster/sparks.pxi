# Sparks for render/core_painter.py.

cimport cython
cimport numpy as cnp
from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

import numpy as np

cdef extern from "raster/streaks.h" nogil:
    void agl_draw_sparks(
        const agl_target* target, const agl_view* view, const agl_spark* sparks, size_t count,
        agl_span* touched, bint vectors,
    )

cdef enum:
    WORK_A_SPARK = 30
    BYTES_MERGED_A_WORK = 8

# Light adds up the same in any order. So threads share out the sparks, not the rows: the first
# draws into the target and each of the others on a dark layer, which is then added to it.
cdef struct SparkShares:
    agl_view view
    const agl_spark* sparks
    Py_ssize_t count
    int shares
    agl_target targets[MOST_THREADS]
    agl_span touched[MOST_THREADS]


cdef int draw_spark_share(void* context, int task) noexcept nogil:
    cdef SparkShares* job = <SparkShares*>context
    cdef Py_ssize_t first = share_start(task, job.shares, job.count)
    cdef Py_ssize_t end = share_start(task + 1, job.shares, job.count)
    cdef agl_span touched = agl_span(job.targets[task].width, job.targets[task].height, 0, 0)
    agl_draw_sparks(
        &job.targets[task], &job.view, job.sparks + first, end - first, &touched, use_vectors
    )
    job.touched[task] = agl_clipped(touched, &job.targets[task])
    return 0


cdef void merge_spark_layer(SparkShares* job, int share) noexcept nogil:
    """Leaves it dark again."""
    cdef const agl_target* layer = &job.targets[share]
    cdef agl_span lit = job.touched[share]
    cdef agl_blit rows
    if lit.top < lit.bottom:
        memset(&rows, 0, sizeof(rows))
        rows.pixels = layer.pixels + lit.top * layer.stride
        rows.top, rows.width, rows.height = lit.top, layer.stride // 4, lit.bottom - lit.top
        agl_draw_blits(job.targets, lit.top, lit.bottom, &rows, 1, AGL_ADDITIVE, use_vectors)
        memset(<uint8_t*>rows.pixels, 0, rows.height * layer.stride)


@cython.final
cdef class _SparkPainter:
    cdef cnp.ndarray layers

    cdef cnp.ndarray share_out(self, SparkShares* job, Py_ssize_t sparks):
        """Gives each share a target, and returns the layers."""
        cdef agl_target* target = job.targets
        cdef Py_ssize_t stride = 4 * agl_in_whole_vectors(target.width)
        cdef int64_t size = stride * target.height, work = WORK_A_SPARK * <int64_t>sparks
        cdef int share
        job.shares = threads_for(work)
        # One more share saves about work / shares ** 2, and costs one more layer to merge.
        while job.shares > 1 and work // (job.shares * job.shares) < size // BYTES_MERGED_A_WORK:
            job.shares -= 1
        if self.layers is None or cnp.PyArray_SIZE(self.layers) < (job.shares - 1) * size:
            self.layers = np.zeros((job.shares - 1) * size, np.uint8)
        for share in range(1, job.shares):
            target[share] = agl_target(
                <uint8_t*>cnp.PyArray_DATA(self.layers) + (share - 1) * size, stride,
                target.width, target.height,
            )
        return self.layers

    def draw(self, _Frame frame not None, view, Particles particles not None):
        """Add their light at once, after all that the frame has queued."""
        cdef SparkShares job
        cdef int share
        frame.finish()
        job.targets[0], _pixels = frame.queue.target, frame.pixels
        read_canvas_view(view, &job.view)
        _layers = self.share_out(&job, particles.count)
        wait_turn(&particles.busy)
        job.sparks, job.count = particles.sparks, particles.count
        paused = occupy(&particles.busy, WORK_A_SPARK * job.count)
        parallel_for(draw_spark_share, &job, job.shares, job.shares, NULL)
        for share in range(1, job.shares):
            merge_spark_layer(&job, share)
        vacate(&particles.busy, paused)
