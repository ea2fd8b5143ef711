# Whether anything within one node's bounds may overlap anything within another's. A single shape
# is its own bounds.

cimport cython


cdef inline cython.floating gap_between(
    cython.floating a_low, cython.floating a_high, cython.floating b_low, cython.floating b_high
) noexcept nogil:
    cdef cython.floating before = b_low - a_high, after = a_low - b_high
    if cython.floating is float:
        return greater32(greater32(before, after), 0)
    else:
        return greater(greater(before, after), 0)


cdef struct NumberRange:
    double low, high


cdef inline NumberRange range_product(NumberRange p, NumberRange q) noexcept nogil:
    cdef double a = p.low * q.low, b = p.low * q.high, c = p.high * q.low, d = p.high * q.high
    return NumberRange(lesser(lesser(a, b), lesser(c, d)), greater(greater(a, b), greater(c, d)))


cdef inline double least_gap(NumberRange offset, NumberRange move) noexcept nogil:
    """How near to zero offset + t * move may come during the step."""
    return gap_between(
        offset.low + lesser(move.low, 0), offset.high + greater(move.high, 0), <double>0, <double>0
    )


cdef inline void narrow_times(
    double gap, double closing, double* start, double* end
) noexcept nogil:
    """Narrows `start` and `end` to the times at which `gap - t * closing <= 0`."""
    if closing > 0:
        start[0] = greater(gap / closing, start[0])
    elif gap > 0:
        end[0] = -1
    elif closing < 0:
        end[0] = lesser(gap / closing, end[0])


cdef bint paths_may_meet(
    const Mover* a_low, const Mover* a_high, const Mover* b_low, const Mover* b_high
) noexcept nogil:
    """With b at p = (x, y) from a, and moving by d = (dx, dy), they meet only if all these hold:

    - The box round the path is within reach.
    - The path's line is within reach: |p x d| <= reach * |d|.
    - At some one time, both x and y are within reach.
    """
    cdef NumberRange x = NumberRange(b_low.x - a_high.x, b_high.x - a_low.x)
    cdef NumberRange y = NumberRange(b_low.y - a_high.y, b_high.y - a_low.y)
    cdef NumberRange dx = NumberRange(b_low.dx - a_high.dx, b_high.dx - a_low.dx)
    cdef NumberRange dy = NumberRange(b_low.dy - a_high.dy, b_high.dy - a_low.dy)
    cdef double reach = a_high.r + b_high.r + 2 * (rounding_slack(a_high) + rounding_slack(b_high))
    if not is_within_reach(least_gap(x, dx), least_gap(y, dy), reach, True):
        return False
    cdef NumberRange along = range_product(x, dy), across = range_product(y, dx)
    cdef double cross = gap_between(along.low, along.high, across.low, across.high)
    cdef double length = range_product(dx, dx).high + range_product(dy, dy).high
    if length > 1e-150 and cross * cross > reach * reach * length:
        return False
    cdef double start = 0, end = 1
    narrow_times(x.low - reach, -dx.low, &start, &end)
    narrow_times(-x.high - reach, dx.high, &start, &end)
    narrow_times(y.low - reach, -dy.low, &start, &end)
    narrow_times(-y.high - reach, dy.high, &start, &end)
    return start <= end


cdef inline bint may_overlap(
    const Shape* a_low, const Shape* a_high, const Shape* b_low, const Shape* b_high, bint touching
) noexcept nogil:
    """False only if nothing within a's bounds overlaps anything within b's."""
    if Shape is Box32 or Shape is Box64:
        return (
            (a_low.x < b_high.x_end) & (b_low.x < a_high.x_end)
            & (a_low.y < b_high.y_end) & (b_low.y < a_high.y_end)
        )
    elif Shape is Mover:
        return paths_may_meet(a_low, a_high, b_low, b_high)
    else:
        # The test's own arithmetic never shrinks as a distance grows, so it needs no padding.
        return is_within_reach(
            gap_between(a_low.x, a_high.x, b_low.x, b_high.x),
            gap_between(a_low.y, a_high.y, b_low.y, b_high.y),
            a_high.r + b_high.r,
            touching,
        )


cdef inline bint may_meet(const Shape* a, const Shape* b, bint touching) noexcept nogil:
    """The exact test for two still shapes. Movers always may."""
    if Shape is Mover:
        return True
    elif Shape is Box32 or Shape is Box64:
        return may_overlap(a, a, b, b, touching)
    else:
        return is_within_reach(a.x - b.x, a.y - b.y, a.r + b.r, touching)


cdef inline bint is_within_reach(
    cython.floating dx, cython.floating dy, cython.floating reach, bint touching
) noexcept nogil:
    cdef cython.floating distance = dx * dx + dy * dy, limit = reach * reach
    return (distance < limit) | (touching & (distance == limit))
