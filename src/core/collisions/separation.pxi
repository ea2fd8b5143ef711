# Pushes overlapping circles apart. For each pair i < j, with (dx, dy) from i to j:
#
#     distance = sqrt(dx * dx + dy * dy)
#     push = (dx, dy) / distance * ((r[i] + r[j] - distance) / 2)      j gains it, and i loses it
#
# Rules may depend on every bit of the sums, so the pairs are sorted first: each circle then adds up
# its pushes in the order of its partners' rows, however the search came upon them.

from libc.math cimport sqrt
from libc.stdint cimport int32_t, uint64_t
from libc.string cimport memset

cdef extern from "collisions/pushes.h" nogil:
    enum: AGL_PUSH_OVERRUN
    ctypedef struct PushColumns:
        const void* points
        const void* radii
        Py_ssize_t radius_step
        void* pushes
        void (*choose_direction)(int32_t i, int32_t j, double* way) noexcept nogil
    void agl_add_pushes(
        const PushColumns*, const int32_t* i, const int32_t* j, int count, bint single, bint vectors
    )


cdef void choose_direction(int32_t i, int32_t j, double* way) noexcept nogil:
    """Writes a unit vector for two circles with one centre: the same for the same two rows.

    In random directions, k stacked circles each go about sqrt(k) radii: the room that they need.
    """
    cdef uint64_t state = <uint64_t>i << 32 | <uint64_t>j
    cdef double x = 1, y = 1
    while not 0 < x * x + y * y < 1:
        x = next_uniform(&state, -1, 1)
        y = next_uniform(&state, -1, 1)
    way[0], way[1] = x / sqrt(x * x + y * y), y / sqrt(x * x + y * y)


cdef Outcome find_pushes(Search* search, void* pushes) noexcept nogil:
    """Adds to `pushes`, which has two numbers for each circle, of the circles' own type."""
    cdef ShapeSet* circles = &search.a
    cdef PushColumns columns = PushColumns(
        circles.position.values, circles.size.values, circles.size.step, pushes, choose_direction
    )
    cdef Pairs* pairs = &search.pairs
    cdef Py_ssize_t size, first = 0
    cdef Outcome outcome = find_sorted_pairs(search) or reserve_pairs(pairs, AGL_PUSH_OVERRUN)
    if not outcome:
        memset(pairs.i + pairs.count, 0, AGL_PUSH_OVERRUN * sizeof(int32_t))
        memset(pairs.j + pairs.count, 0, AGL_PUSH_OVERRUN * sizeof(int32_t))
    while first < pairs.count and not outcome:
        size = min(pairs.count - first, <int>TESTS_PER_LOOK)
        agl_add_pushes(
            &columns, pairs.i + first, pairs.j + first, size, circles.single, use_vectors
        )
        first += size
        if first < pairs.count and interrupted(search.call):
            outcome = INTERRUPTED
    free_pairs(pairs)
    return outcome
