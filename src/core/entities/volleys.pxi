# The velocities of rings, fans and aimed shots. Replays depend on every bit.

from libc.float cimport FLT_MAX
from libc.math cimport sqrt

cdef struct Volley:
    Py_ssize_t count  # from each origin
    double speed
    double angle
    double spread
    bint ring
    const Values* targets  # if not NULL, angles count from the line to the target


cdef Volley read_volley(object count, object speed, object angle, object spread) except *:
    cdef Volley volley
    volley.count = read_integer(count, "count", 0, MAX_COUNT)
    volley.speed = read_real(speed, "speed", -FLT_MAX, FLT_MAX)
    volley.angle = read_real(angle, "angle", -FLT_MAX, FLT_MAX)
    volley.spread = read_real(spread, "spread", -FLT_MAX, FLT_MAX)
    volley.ring = False
    volley.targets = NULL
    return volley


cdef inline double volley_angle(const Volley* volley, Py_ssize_t k) noexcept nogil:
    if volley.ring:
        return volley.angle + 6.283185307179586 * <double>k / <double>volley.count
    if volley.count == 1:
        return volley.angle
    # Written so that the two halves of a fan mirror each other exactly.
    return volley.angle + volley.spread * (
        <double>(2 * k - (volley.count - 1)) / <double>(2 * (volley.count - 1))
    )


cdef void fill_volley(
    const Volley* volley, const Values* origins, float* velocity
) noexcept nogil:
    """The first origin's velocities are worked out, and the others are copies, turned if aimed."""
    cdef Py_ssize_t k, row, count = volley.count, rows = value_count(origins) // 2
    cdef double angle, dx, dy, distance, x, y
    if rows == 0 or count == 0:
        return
    for k in range(count):
        angle = volley_angle(volley, k)
        velocity[2 * k] = <float>(volley.speed * agl_cos(angle))
        velocity[2 * k + 1] = <float>(volley.speed * agl_sin(angle))
    if volley.targets == NULL:
        repeat_bytes(<char*>velocity, count * 8, rows * count * 8)
        return
    for row in range(rows - 1, -1, -1):
        dx = value_in_row(volley.targets, row, 0) - value_in_row(origins, row, 0)
        dy = value_in_row(volley.targets, row, 1) - value_in_row(origins, row, 1)
        distance = sqrt(dx * dx + dy * dy)
        if distance > 0.0:
            dx, dy = dx / distance, dy / distance
        else:
            dx, dy = 1.0, 0.0
        for k in range(count):
            x, y = velocity[2 * k], velocity[2 * k + 1]
            velocity[2 * (row * count + k)] = <float>(x * dx - y * dy)
            velocity[2 * (row * count + k) + 1] = <float>(x * dy + y * dx)
