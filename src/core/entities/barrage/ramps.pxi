# Directions, and the ramps that change a body's motion. Ticks are whole numbers in doubles.

from libc.math cimport copysign, fabs

cdef enum:  # A body's motion, in the order of the instructions that ramp it.
    BODY_DIRECTION, BODY_SPEED, BODY_DRIFT_X, BODY_DRIFT_Y
    BODY_PARTS

cdef extern from *:
    const double RADIANS_IN_DEGREE "0.017453292519943295"

cdef struct Ramp:
    # Counted back from its end, so that it stays exactly at its goal afterwards.
    double goal, slope, end


cdef inline double ramp_at(const Ramp* ramp, double now) noexcept nogil:
    return ramp.goal - ramp.slope * greater(ramp.end - now, 0.0)


cdef inline double within_half_turn(double degrees) noexcept nogil:
    """Exact. It may pass 180 by a rounding error."""
    cdef double rounder = 6755399441055744.0  # Adding it leaves no room for a fraction.
    return degrees - 360.0 * ((degrees * (1.0 / 360.0) + rounder) - rounder)


# Directions are often random, so these two avoid branches that would depend on them.

cdef inline double within_turn(double degrees) noexcept nogil:
    """From 0 to 360, where a positive number of whole turns is 360, as in libbulletml."""
    cdef double rest = within_half_turn(degrees)
    if rest == 0.0:
        return 360.0 if degrees > 0.0 else 0.0
    return rest + (180.0 - copysign(180.0, rest))


cdef inline double shorter_turn(double start, double goal) noexcept nogil:
    """Half a turn goes the way that passes through straight up, as in libbulletml."""
    cdef double turn = within_half_turn(goal - start)
    if fabs(turn) < 180.0:
        return turn
    if fabs(turn) == 180.0:
        return copysign(180.0, start - goal)
    return turn - copysign(360.0, turn)


cdef inline double degrees_toward(double dx, double dy) noexcept nogil:
    if dx == 0.0 and dy == 0.0:
        return 180.0
    cdef double degrees = agl_atan2(dx, -dy) / RADIANS_IN_DEGREE
    return degrees + 360.0 if degrees < 0.0 else degrees
