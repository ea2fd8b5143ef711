# Rings, fans and aimed shots: their arguments and their velocities. Replays depend on every bit.

cimport numpy as cnp
from libc.float cimport FLT_MAX
from libc.math cimport sqrt

cdef struct Volley:
    Py_ssize_t count  # from each origin
    bint ring
    bint aimed  # Angles count from the line to the target.
    Values speed, angle, spread, target  # each one value, or one for each origin

# The arguments of each call in order, with their defaults; `...` has none.
cdef dict RING_ARGUMENTS = {"origin": ..., "count": ..., "speed": ..., "angle": 0.0}
cdef dict FAN_ARGUMENTS = {"origin": ..., "count": ..., "speed": ..., "angle": ..., "spread": ...}
cdef dict AIMED_ARGUMENTS = {"origin": ..., "target": ..., "speed": ..., "count": 1, "spread": 0.0}


cdef list bind_volley(Pool pool, str call, dict defaults, tuple given, dict keywords):
    """The values of a call's arguments. Leaves in `keywords` only those that name columns.

    Python can't bind them, since a pool may have a column called `speed`, and a keyword that names
    a column always sets it.
    """
    cdef list bound = list(given)
    cdef Py_ssize_t place = 0, positional = len(given)
    if positional > len(defaults):
        raise TypeError(f"{call} takes {', '.join(defaults)}, and then only keywords")
    for name, default in defaults.items():
        place += 1
        if name not in keywords:
            if place > positional:
                if default is ...:
                    raise TypeError(f"{call} needs the argument {name!r}")
                bound.append(default)
        elif place <= positional:
            if name not in pool.index:
                raise TypeError(f"{call} got two values for {name!r}")
        elif name not in pool.index:
            bound.append(keywords.pop(name))
        elif pool.columns[pool.find(name)].width == (2 if name in ("origin", "target") else SCALAR):
            bound.append(keywords[name])
        else:
            raise TypeError(
                f"{name} is both an argument of {call} and a column of another shape: "
                "give the argument by position"
            )
    return bound


cdef tuple read_volley(Volley* volley, count, speed, angle, spread):
    """Fills in a plain fan, and returns what must be kept while it is used."""
    volley.count = read_integer(count, "count", 0, MAX_COUNT)
    volley.ring = volley.aimed = False
    volley.target.rows = SINGLE
    return (
        read_volley_numbers(speed, "speed", &volley.speed),
        read_volley_numbers(angle, "angle", &volley.angle),
        read_volley_numbers(spread, "spread", &volley.spread),
    )


cdef object read_volley_numbers(object value, str name, Values* values):
    owner = read_values(value, name, SCALAR, values)
    if owner is not None:  # A copy can't be a column, or lose its sine to another thread.
        owner = hold_array(cnp.PyArray_NewCopy(owner, cnp.NPY_CORDER), values.type_number, values)
    check_range(values, name, -FLT_MAX, FLT_MAX)
    return owner


cdef inline Py_ssize_t rows_or(const Values* values, Py_ssize_t otherwise) noexcept:
    return otherwise if values.rows == SINGLE else values.rows


cdef Py_ssize_t count_sources(const Volley* volley, const Values* origins) except -1:
    """How many volleys there are: the rows of whichever arguments have them."""
    cdef Py_ssize_t sources = rows_or(&volley.angle, rows_or(&volley.spread, 1))
    sources = rows_or(origins, rows_or(&volley.target, rows_or(&volley.speed, sources)))
    check_rows(&volley.target, "target", sources)
    check_rows(&volley.speed, "speed", sources)
    check_rows(&volley.angle, "angle", sources)
    check_rows(&volley.spread, "spread", sources)
    return sources


cdef void fill_one_volley(const Volley* volley, Py_ssize_t row, float* velocity) noexcept nogil:
    cdef double speed = value_in_row(&volley.speed, row, 0)
    cdef double middle = value_in_row(&volley.angle, row, 0), angle = middle
    cdef double spread = value_in_row(&volley.spread, row, 0)
    cdef Py_ssize_t k, count = volley.count
    for k in range(count):
        if volley.ring:
            angle = middle + 6.283185307179586 * <double>k / <double>count
        elif count > 1:  # Written so that the two halves of a fan mirror each other exactly.
            angle = middle + spread * (<double>(2 * k - (count - 1)) / <double>(2 * (count - 1)))
        velocity[2 * k] = <float>(speed * agl_cos(angle))
        velocity[2 * k + 1] = <float>(speed * agl_sin(angle))


cdef void fill_volleys(
    const Volley* volley, const Values* origins, Py_ssize_t sources, float* velocity
) noexcept nogil:
    """Volleys that are alike are copies of the first. Aimed ones are then turned."""
    cdef Py_ssize_t k, row, count = volley.count
    cdef double dx, dy, distance, x, y
    if volley.speed.rows == volley.angle.rows == volley.spread.rows == SINGLE:
        fill_one_volley(volley, 0, velocity)
        repeat_bytes(<char*>velocity, count * 8, sources * count * 8)
    else:
        for row in range(sources):
            fill_one_volley(volley, row, velocity + 2 * row * count)
    for row in range(sources if volley.aimed else 0):
        dx = value_in_row(&volley.target, row, 0) - value_in_row(origins, row, 0)
        dy = value_in_row(&volley.target, row, 1) - value_in_row(origins, row, 1)
        distance = sqrt(dx * dx + dy * dy)
        if distance > 0.0:
            dx, dy = dx / distance, dy / distance
        else:
            dx, dy = 1.0, 0.0
        for k in range(row * count, (row + 1) * count):
            x, y = velocity[2 * k], velocity[2 * k + 1]
            velocity[2 * k] = <float>(x * dx - y * dy)
            velocity[2 * k + 1] = <float>(x * dy + y * dx)
