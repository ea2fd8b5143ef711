# The frame that render/core_painter.py draws in. Each call queues its shapes: see queue.h.

cimport cython
from libc.stdint cimport int32_t, int64_t, uint8_t

cdef extern from "raster/queue.h" nogil:
    ctypedef struct agl_queue:
        agl_target target
        int32_t first_row, width
        void (*flush)(agl_queue* queue) noexcept nogil
        int64_t work
        size_t used

    void agl_empty_queue(agl_queue* queue)
    void agl_draw_queue(const agl_queue* queue, int32_t top, int32_t bottom, bint vectors)
    void agl_queue_clearing(agl_queue* queue, const uint8_t* pixel)
    void agl_rows_of_queue(const agl_queue* queue, int32_t* top, int32_t* bottom)

cdef enum:
    BAND_BYTES = 400_000


cdef void draw_queued_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_draw_queue(<const agl_queue*>bands.things, top, bottom, use_vectors)


cdef void flush_queue(agl_queue* queue) noexcept nogil:
    cdef Bands bands = Bands(draw_queued_rows, NULL, 0, 0, queue)
    agl_rows_of_queue(queue, &bands.top, &bands.bottom)
    # Bands that stay in the cache are quicker, unless there are many shapes to look through.
    cdef int64_t size = 4 * <int64_t>queue.width * (bands.bottom - bands.top)
    draw_many_bands(&bands, queue.work, size // max(<int64_t>BAND_BYTES, <int64_t>queue.used))
    agl_empty_queue(queue)


@cython.final
cdef class _Frame:
    """The pixels hold what has been drawn only after `finish`."""

    cdef agl_queue* queue
    cdef agl_target whole, depths
    cdef int32_t first_column
    cdef bint has_depths
    cdef Memory queue_memory, depth_memory
    cdef object pixels
    cdef list kept
    cdef int busy

    def __cinit__(self):
        self.queue_memory, self.kept = new_memory(sizeof(agl_queue)), []
        self.queue = <agl_queue*>self.queue_memory.start
        self.queue.target, self.queue.first_row, self.queue.flush = self.whole, 0, flush_queue
        self.queue.width = 0
        agl_empty_queue(self.queue)

    cdef agl_target window_of(self, agl_target whole, int32_t width, int32_t height) noexcept:
        if width and height:
            whole.pixels += self.queue.first_row * whole.stride + 4 * self.first_column
        return agl_target(whole.pixels, whole.stride, width, height)

    cdef agl_target window_of_depths(self) noexcept:
        cdef agl_target target = self.queue.target
        cdef int32_t first_row = self.queue.first_row
        if not self.has_depths:
            self.queue.target, self.queue.first_row = self.depths, 0
            agl_queue_clearing(self.queue, b"\xff\xff\xff\0")
            self.queue.target, self.queue.first_row, self.has_depths = target, first_row, True
        return self.window_of(self.depths, target.width, target.height)

    cdef void* take_turn(self, int64_t work) noexcept:
        """For a call that queues shapes, until `vacate`."""
        wait_turn(&self.busy)
        return occupy(&self.busy, work)

    cdef int keep(self, object owner) except -1:
        """Waits for the frame's turn, and holds what the next shapes point into until `finish`."""
        wait_turn(&self.busy)
        self.kept.append(owner)
        return 0

    def begin(self, pixels, bytes color not None):
        """Start on those pixels, from four bytes of colour and with no depths."""
        cdef agl_target whole
        read_target(pixels, &whole)
        if len(color) != 4:
            raise ValueError("a colour has 4 bytes")
        cdef Py_ssize_t stride = 4 * whole.width
        cdef Memory depths = self.depth_memory  # Only meshes touch it.
        if depths is None or depths.size != <size_t>(stride * whole.height):
            depths = new_memory(stride * whole.height)
        wait_turn(&self.busy)
        agl_empty_queue(self.queue)
        self.whole = self.queue.target = whole
        self.queue.width = whole.width
        self.depths = agl_target(<uint8_t*>depths.start, stride, whole.width, whole.height)
        self.first_column = self.queue.first_row = self.has_depths = 0
        agl_queue_clearing(self.queue, color)
        self.pixels, self.depth_memory = pixels, depths

    def enter(self, column, row, width, height):
        """Draw only in that part, and count pixels from its corner."""
        wait_turn(&self.busy)
        cdef int32_t left = read_integer(column, "column", 0, self.whole.width)
        cdef int32_t top = read_integer(row, "row", 0, self.whole.height)
        cdef int32_t wide = read_integer(width, "width", 0, self.whole.width - left)
        cdef int32_t tall = read_integer(height, "height", 0, self.whole.height - top)
        self.first_column, self.queue.first_row = left, top
        self.queue.target = self.window_of(self.whole, wide, tall)

    def finish(self):
        fresh = []
        wait_turn(&self.busy)
        _kept, self.kept = self.kept, fresh
        paused = occupy(&self.busy, self.queue.work)
        flush_queue(self.queue)
        vacate(&self.busy, paused)
