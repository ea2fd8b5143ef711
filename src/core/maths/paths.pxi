# The four flight paths.

cimport numpy as cnp
from libc.stdint cimport int64_t, uint8_t

cdef enum:
    DIVE, ZIGZAG, SPIRAL, FIGURE_EIGHT

cdef tuple PATH_NAMES = ("dive", "zigzag", "spiral", "figure_eight")
cdef double MAX_PATH_TIME = 1e12


cdef inline bint place_on_path(double path, double t, double* xy) noexcept nogil:
    """Writes the position at time `t`, and says whether the flight is done."""
    cdef double across
    if not -MAX_PATH_TIME <= t <= MAX_PATH_TIME:
        t = 0.0  # another thread wrote to the times after they were checked
    if path == DIVE:
        xy[0] = 2.0 * t
        xy[1] = 8.0 * t if t < 47.5 else 760.0 - 8.0 * t
        return t >= 47.5 and xy[1] < -32.0
    if path == ZIGZAG:
        across = 8.0 * (t if t >= 0.0 else -t)
        across -= 456.0 * <double>(<int64_t>across // 456)
        xy[0] = 50.0 + (across if across <= 228.0 else 456.0 - across)
        xy[1] = 4.0 * t
        return xy[1] > 480.0
    if path == SPIRAL:
        xy[0] = 164.0 + 80.0 * agl_cos(0.12 * t)
        xy[1] = 80.0 * agl_sin(0.12 * t) + 1.5 * t
        return xy[1] > 560.0
    xy[0] = 164.0 + 120.0 * agl_cos(0.12 * t)
    xy[1] = 60.0 * agl_sin(0.24 * t) + 1.5 * t
    return xy[1] > 540.0


def formation(path, t):
    """Positions `(n, 2)` along a flight path at times `t`, and which of them are done."""
    cdef Values paths, times
    if isinstance(path, str):
        if path not in PATH_NAMES:
            raise ValueError(f"path must be one of {', '.join(PATH_NAMES)}, not {path!r}")
        path = PATH_NAMES.index(path)
    _owners = read_values(path, "path", SCALAR, &paths), read_values(t, "t", SCALAR, &times)
    cdef Py_ssize_t i, count = value_count(&times)
    check_rows(&paths, "path", count)
    check_range(&paths, "path", DIVE, FIGURE_EIGHT)
    check_whole(&paths, "path")
    check_range(&times, "t", -MAX_PATH_TIME, MAX_PATH_TIME)

    cdef cnp.npy_intp[2] shape = [count, 2]
    cdef cnp.ndarray positions = cnp.PyArray_EMPTY(2, shape, cnp.NPY_FLOAT64, 0)
    cdef cnp.ndarray finished = new_vector(count, cnp.NPY_BOOL)
    cdef double* xy = <double*>cnp.PyArray_DATA(positions)
    cdef uint8_t* done = <uint8_t*>cnp.PyArray_DATA(finished)
    cdef LongCall call
    begin_long_call(&call, TRIG_WORK * count)
    for i in range(count):
        done[i] = place_on_path(value_in_row(&paths, i, 0), value_at(&times, i), xy + 2 * i)
        if (i + 1) % TRIG_BLOCK == 0 and interrupted(&call):
            break
    end_long_call(&call)
    return positions, finished
