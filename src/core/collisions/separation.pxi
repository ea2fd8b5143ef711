# Pushes overlapping circles apart. For each pair i < j, with (dx, dy) from i to j:
#
#     distance = sqrt(dx * dx + dy * dy)
#     push = (dx, dy) / distance * ((r[i] + r[j] - distance) / 2)      j gains it, and i loses it
#
# Rules may depend on every bit of the sums, so the pairs are sorted first: each circle then adds up
# its pushes in the order of its partners' rows, however the search came upon them.

cimport cython
from libc.math cimport sqrt, sqrtf
from libc.stdint cimport int32_t, uint64_t


cdef void choose_direction(
    int32_t i, int32_t j, cython.floating* x, cython.floating* y
) noexcept nogil:
    """Writes a unit vector for two circles with one centre: the same for the same two rows.

    In random directions, k stacked circles each go about sqrt(k) radii, which is the room they need.
    """
    cdef uint64_t state = <uint64_t>i << 32 | <uint64_t>j
    cdef double dx = 1, dy = 1
    while not 0 < dx * dx + dy * dy < 1:
        dx = next_uniform(&state, -1, 1)
        dy = next_uniform(&state, -1, 1)
    x[0] = <cython.floating>(dx / sqrt(dx * dx + dy * dy))
    y[0] = <cython.floating>(dy / sqrt(dx * dx + dy * dy))


cdef void add_pushes(
    const ShapeSet* circles, const int32_t* i, const int32_t* j, int count, cython.floating* pushes
) noexcept nogil:
    """Adds at most a block of pairs to `pushes`, in stages, so that the middle one vectorises."""
    cdef const cython.floating* points = <const cython.floating*>circles.position.values
    cdef const cython.floating* radii = <const cython.floating*>circles.size.values
    cdef cython.floating[<int>AGL_BLOCK] x, y, depth, distance
    cdef cython.floating push_x, push_y
    cdef Py_ssize_t k, a, b, step = circles.size.step
    for k in range(count):
        a, b = i[k], j[k]
        check_slice(a, b - a, circles.count - 1)
        x[k], y[k] = points[2 * b] - points[2 * a], points[2 * b + 1] - points[2 * a + 1]
        depth[k] = radii[a * step] + radii[b * step]
    for k in range(count):
        if cython.floating is float:
            distance[k] = sqrtf(x[k] * x[k] + y[k] * y[k])
        else:
            distance[k] = sqrt(x[k] * x[k] + y[k] * y[k])
        depth[k] = (depth[k] - distance[k]) / 2
        x[k], y[k] = x[k] / distance[k], y[k] / distance[k]
    for k in range(count):
        a, b = i[k], j[k]
        if distance[k] == 0:
            choose_direction(i[k], j[k], &x[k], &y[k])
        push_x, push_y = x[k] * depth[k], y[k] * depth[k]
        pushes[2 * a], pushes[2 * a + 1] = pushes[2 * a] - push_x, pushes[2 * a + 1] - push_y
        pushes[2 * b], pushes[2 * b + 1] = pushes[2 * b] + push_x, pushes[2 * b + 1] + push_y


cdef Outcome find_pushes(Search* search, void* pushes) noexcept nogil:
    """Adds to `pushes`, which has two numbers for each circle, of the circles' own type."""
    cdef Outcome outcome = find_pairs(search) or sort_pairs(search)
    cdef Pairs* pairs = &search.pairs
    cdef Py_ssize_t size, first = 0
    while first < pairs.count and not outcome:
        size = min(pairs.count - first, <int>AGL_BLOCK)
        if search.a.single:
            add_pushes(&search.a, pairs.i + first, pairs.j + first, size, <float*>pushes)
        else:
            add_pushes(&search.a, pairs.i + first, pairs.j + first, size, <double*>pushes)
        first += size
        if first % TESTS_PER_LOOK == 0 and interrupted(search.call):
            outcome = INTERRUPTED
    free_pairs(pairs)
    return outcome
