# The velocities of rings, fans and aimed shots. Replays depend on every bit.

cdef struct Pattern:
    Py_ssize_t count  # from each origin
    double speed
    double angle
    double spread
    bint ring
    const Values* targets  # if not NULL, angles count from the line to the target


cdef Pattern read_pattern(object count, object speed, object angle, object spread) except *:
    cdef Pattern pattern
    pattern.count = read_integer(count, "count", 0, MAX_COUNT)
    pattern.speed = read_real(speed, "speed", -FLT_MAX, FLT_MAX)
    pattern.angle = read_real(angle, "angle", -FLT_MAX, FLT_MAX)
    pattern.spread = read_real(spread, "spread", -FLT_MAX, FLT_MAX)
    pattern.ring = False
    pattern.targets = NULL
    return pattern


cdef inline double pattern_angle(const Pattern* pattern, Py_ssize_t k) noexcept nogil:
    if pattern.ring:
        return pattern.angle + 6.283185307179586 * <double>k / <double>pattern.count
    if pattern.count == 1:
        return pattern.angle
    # Written so that the two halves of a fan mirror each other exactly.
    return pattern.angle + pattern.spread * (
        <double>(2 * k - (pattern.count - 1)) / <double>(2 * (pattern.count - 1))
    )


cdef void fill_pattern(
    const Pattern* pattern, const Values* origins, float* velocity
) noexcept nogil:
    """The first origin's velocities are worked out, and the others are copies, turned if aimed."""
    cdef Py_ssize_t k, row, count = pattern.count, rows = value_count(origins) // 2
    cdef double angle, dx, dy, distance, x, y
    if rows == 0 or count == 0:
        return
    for k in range(count):
        angle = pattern_angle(pattern, k)
        velocity[2 * k] = <float>(pattern.speed * agl_cos(angle))
        velocity[2 * k + 1] = <float>(pattern.speed * agl_sin(angle))
    if pattern.targets == NULL:
        repeat_bytes(<char*>velocity, count * 8, rows * count * 8)
        return
    for row in range(rows - 1, -1, -1):
        dx = value_in_row(pattern.targets, row, 0) - value_in_row(origins, row, 0)
        dy = value_in_row(pattern.targets, row, 1) - value_in_row(origins, row, 1)
        distance = sqrt(dx * dx + dy * dy)
        if distance > 0.0:
            dx, dy = dx / distance, dy / distance
        else:
            dx, dy = 1.0, 0.0
        for k in range(count):
            x, y = velocity[2 * k], velocity[2 * k + 1]
            velocity[2 * (row * count + k)] = <float>(x * dx - y * dy)
            velocity[2 * (row * count + k) + 1] = <float>(x * dy + y * dx)
