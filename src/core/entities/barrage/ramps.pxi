# Directions, and the ramps that change a body's motion. Ticks are whole numbers in doubles.

from libc.math cimport fabs, fmod

cdef enum:  # A body's motion, in the order of the instructions that ramp it.
    BODY_DIRECTION, BODY_SPEED, BODY_DRIFT_X, BODY_DRIFT_Y
    BODY_PARTS

cdef double RADIANS_IN_DEGREE = 0.017453292519943295

cdef struct Ramp:
    # Counted back from its end, so that it stays exactly at its goal afterwards.
    double goal, slope, end


cdef inline double ramp_at(const Ramp* ramp, double now) noexcept nogil:
    return ramp.goal - ramp.slope * greater(ramp.end - now, 0.0)


cdef inline double nearest_whole(double number) noexcept nogil:
    """For a number below 2**51, without a call."""
    return (number + 6755399441055744.0) - 6755399441055744.0


cdef inline double within_half_turn(double degrees) noexcept nogil:
    return degrees - 360.0 * nearest_whole(degrees * (1.0 / 360.0))


cdef inline double within_turn(double degrees) noexcept nogil:
    """From 0 to 360, where a positive number of whole turns is 360, as in libbulletml."""
    if fabs(degrees) > 720.0:
        degrees = fmod(degrees, 360.0) + (360.0 if degrees > 0.0 else 0.0)
    if degrees > 360.0:
        return degrees - 360.0
    if degrees < -360.0:
        degrees += 360.0
    return degrees + 360.0 if degrees < 0.0 else degrees


cdef inline double shorter_turn(double start, double goal) noexcept nogil:
    """Half a turn goes the way that passes through straight up, as in libbulletml."""
    cdef double turn = goal - start
    if fabs(turn) < 180.0:
        return turn
    turn += -360.0 if turn > 0.0 else 360.0
    return turn if fabs(turn) <= 180.0 else within_half_turn(turn)


cdef inline double degrees_toward(double dx, double dy) noexcept nogil:
    if dx == 0.0 and dy == 0.0:
        return 180.0
    cdef double degrees = agl_atan2(dx, -dy) / RADIANS_IN_DEGREE
    return degrees + 360.0 if degrees < 0.0 else degrees
