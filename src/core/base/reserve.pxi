# Memory for the next snapshot, made ready a little at a time. A page costs several times more to
# touch for the first time than to copy, so a large snapshot into fresh memory would stall a frame.

cimport cython
from libc.stdlib cimport free, malloc

cdef enum:
    LARGE_BLOCK = 1 << 17  # The allocator keeps smaller ones warm itself.
    MOST_BLOCKS = 64
    SMALLEST_PAGE = 4096

cdef struct ReservedBlock:
    size_t asked  # by the last snapshot
    char* start  # of `room_for(asked)` bytes, or NULL
    size_t touched

cdef struct Reserved:
    ReservedBlock blocks[MOST_BLOCKS]
    size_t asked[MOST_BLOCKS]  # by the snapshot that is being taken
    int count, asked_count
    size_t weight

# Only the thread that has opened a reserve draws on it.
cdef Reserved* open_reserve = NULL
cdef unsigned long reserve_thread = 0


cdef inline size_t room_for(size_t asked) noexcept nogil:
    """The game may have grown by the next time, and what is never touched costs nothing."""
    return 2 * asked


cdef inline bint add_to_snapshot(size_t size) noexcept nogil:
    """Counts bytes toward the snapshot that this thread is taking. False if it is taking none."""
    if reserve_thread != current_thread():
        return False
    open_reserve.weight += size
    return True


cdef void* take_reserved(size_t size) noexcept nogil:
    """A block that `free` and `realloc` take, or NULL if none is ready."""
    if not add_to_snapshot(size) or size < LARGE_BLOCK or open_reserve.asked_count == MOST_BLOCKS:
        return NULL
    open_reserve.asked[open_reserve.asked_count] = size
    open_reserve.asked_count += 1
    cdef ReservedBlock* block
    cdef char* start
    cdef int i
    for i in range(open_reserve.count):  # A snapshot asks in the same order each time.
        block = &open_reserve.blocks[i]
        if block.start != NULL and block.asked // 2 <= size <= room_for(block.asked):
            start, block.start = block.start, NULL
            return start
    return NULL


cdef inline void* allocate_block(size_t size) noexcept nogil:
    cdef void* block = take_reserved(size)
    return malloc(size) if block == NULL else block


@cython.final
cdef class _Reserve:
    """Snapshots that are taken under `with` it use what `prepare` has made ready since the last."""

    cdef Reserved reserved

    def __dealloc__(self):
        self.release()

    @property
    def weight(self):
        """The bytes of the last snapshot's pools, barrages, sparks and arrays."""
        return self.reserved.weight

    def __enter__(self):
        global open_reserve, reserve_thread
        self.reserved.asked_count = self.reserved.weight = 0
        if open_reserve == NULL:
            open_reserve, reserve_thread = &self.reserved, current_thread()

    def __exit__(self, *error):
        global open_reserve, reserve_thread
        cdef int i
        if open_reserve == &self.reserved:
            reserve_thread, open_reserve = 0, NULL
        self.release()
        self.reserved.count = self.reserved.asked_count
        for i in range(self.reserved.count):
            self.reserved.blocks[i] = ReservedBlock(self.reserved.asked[i], NULL, 0)

    def prepare(self, size_t most):
        """Touch about that many more bytes."""
        cdef ReservedBlock* block
        cdef int i
        for i in range(self.reserved.count):
            block = &self.reserved.blocks[i]
            if most and block.start == NULL:
                block.start, block.touched = <char*>malloc(room_for(block.asked)), 0
            while most and block.start != NULL and block.touched < block.asked:
                block.start[block.touched] = 0
                block.touched += SMALLEST_PAGE
                most -= min(most, <size_t>SMALLEST_PAGE)

    cdef void release(self) noexcept:
        cdef int i
        for i in range(self.reserved.count):
            free(self.reserved.blocks[i].start)
        self.reserved.count = 0
