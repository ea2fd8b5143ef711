# Many shots against few targets mostly miss. A table of the cells that some target reaches drops
# most of them at one look-up each, before the search proper.
#
# The table wraps around, so it needs no bounds and no outlier can stretch it. A shot may share a
# cell with a target that is far away, which only costs a test.
#
# With reach = a target's radius + the largest shot's, a target marks every cell that meets the
# square of that half-side about it, and a shot passes if the cell of its centre is marked. A cell
# is 0.8 of the mean reach wide: smaller ones would drop few more shots, and cost more to mark.

from libc.math cimport fabs
from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

cdef enum:
    SIEVE_SIDE = 256  # A cell's number along an axis is one byte.
    SIEVE_CELLS = SIEVE_SIDE * SIEVE_SIDE
    FEWEST_SIFTED = 2048
    SIFTED_PER_TARGET = 32
    FEWEST_SIEVE_TARGETS = 4  # Fewer are tested as quickly as looked up.
    MOST_SIEVE_TARGETS = 2048  # Each marks about 12 cells.
    SIEVE_SAMPLES = 64


cdef inline uint32_t sieve_cell(float at, float scale) noexcept nogil:
    """Counts up as `at` does while `at * scale` is within 2**22, and is anything beyond.

    Floats near 1.5 * 2**23 are whole numbers, so adding that leaves round(at * scale) in the low
    bits, of which only the last byte is used. A shot that is farther out overlaps no target, since
    `fill_sieve` refuses those, so its cell doesn't matter.
    """
    cdef float rounded = at * scale + <float>12582912.0
    cdef uint32_t bits
    memcpy(&bits, &rounded, sizeof(bits))
    return bits


cdef inline int sieve_place_at(const uint8_t* cell) noexcept nogil:
    """A column and a row, side by side in memory, are read as one index into the table."""
    cdef uint16_t place
    memcpy(&place, cell, sizeof(place))
    return place


cdef inline int sieve_place(uint32_t column, uint32_t row) noexcept nogil:
    cdef uint8_t[2] cell
    cell[0], cell[1] = <uint8_t>column, <uint8_t>row
    return sieve_place_at(cell)


cdef float largest_radius(const ShapeSet* circles) noexcept nogil:
    # As integers, which vectorise: radii aren't negative, so they sort the same way.
    cdef const float* radii = <const float*>circles.size.values
    cdef int32_t bits, most = 0
    cdef float radius
    cdef Py_ssize_t k
    for k in range(circles.count if circles.size.step else 1):
        memcpy(&bits, &radii[k], sizeof(bits))
        most = max(most, bits)
    memcpy(&radius, &most, sizeof(radius))
    return radius


cdef float fill_sieve(uint8_t* sieve, const ShapeSet* targets, double shot_radius) noexcept nogil:
    """Marks the cells that the targets reach, and returns cells per unit: 0 if no sieve suits."""
    cdef Circle32 target
    cdef double reach = 0
    cdef Py_ssize_t k, marked = 0
    cdef uint32_t left, top, columns, rows, column, row
    for k in range(targets.count):
        read_shape(targets, k, &target)
        reach += (target.r + shot_radius) / targets.count
    if not 1e-12 < reach < 1e12:  # Keeps squared distances clear of underflow and overflow.
        return 0
    cdef float scale = <float>(1.25 / reach)
    cdef double slack = 1e-4 * reach
    for k in range(targets.count):
        read_shape(targets, k, &target)
        reach = (target.r + shot_radius) * 1.0001 + slack  # More than rounding can add.
        if not (fabs(target.x) + fabs(target.y) + reach) * scale < 4e6:
            return 0
        left = sieve_cell(<float>(target.x - reach), scale)
        top = sieve_cell(<float>(target.y - reach), scale)
        columns = sieve_cell(<float>(target.x + reach), scale) + 1 - left
        rows = sieve_cell(<float>(target.y + reach), scale) + 1 - top
        if <double>columns * rows + marked > SIEVE_CELLS // 2:
            return 0
        marked += columns * rows
        for row in range(rows):
            for column in range(columns):
                sieve[sieve_place(left + column, top + row)] = 1
    return scale


cdef bint sieve_pays(const uint8_t* sieve, float scale, const ShapeSet* shots) noexcept nogil:
    """Whether it drops more than half of a sample."""
    cdef Circle32 shot
    cdef int k, passed = 0
    for k in range(SIEVE_SAMPLES):
        read_shape(shots, k * (shots.count // SIEVE_SAMPLES), &shot)
        passed += sieve[sieve_place(sieve_cell(shot.x, scale), sieve_cell(shot.y, scale))]
    return 2 * passed < SIEVE_SAMPLES


cdef Py_ssize_t pass_through_sieve(
    const uint8_t* sieve, float scale, const ShapeSet* shots, Circle32* passed
) noexcept nogil:
    """Writes the shots that pass to `passed`, and counts them.

    Every shot's row is written, and the count moves on only if it passed, so nothing branches.
    """
    cdef ShapeSet columns = shots[0]
    cdef const float* points = <const float*>columns.position.values
    cdef uint8_t[2 * <int>AGL_BLOCK] cells
    cdef int32_t[<int>AGL_BLOCK] rows
    cdef Py_ssize_t[8] reached
    cdef Py_ssize_t k, group, size, kept, first = 0, count = 0
    while first < columns.count:
        size = min(columns.count - first, <int>AGL_BLOCK)
        for k in range(2 * size):
            cells[k] = <uint8_t>sieve_cell(points[2 * first + k], scale)
        kept = 0
        memset(&cells[2 * size], 0, 2 * (AGL_BLOCK - size))
        for group in range(0, size, 8):  # In eights, which compilers unroll.
            for k in range(8):
                reached[k] = sieve[sieve_place_at(&cells[2 * (group + k)])]
            for k in range(8):
                rows[kept] = <int32_t>(group + k)
                kept += reached[k]
        while kept and rows[kept - 1] >= size:  # The last group may run past the end.
            kept -= 1
        for k in range(kept):
            read_shape(&columns, first + rows[k], &passed[count + k])
        first, count = first + size, count + kept
    return count


cdef void sift_circles(CoverSource* source, const ShapeSet* targets) noexcept nogil:
    """If it pays, replaces float32 shots by records of those that pass, which the caller frees."""
    cdef const ShapeSet* shots = source.columns
    if shots.count < max(FEWEST_SIFTED, SIFTED_PER_TARGET * targets.count):
        return
    if not FEWEST_SIEVE_TARGETS <= targets.count <= MOST_SIEVE_TARGETS:
        return
    cdef uint8_t* sieve = <uint8_t*>calloc(SIEVE_CELLS, 1)
    cdef float scale = fill_sieve(sieve, targets, largest_radius(shots)) if sieve != NULL else 0
    cdef Circle32* passed = NULL
    if scale > 0 and sieve_pays(sieve, scale, shots):
        passed = allocate_covers(shots.count, passed)
    if passed != NULL:
        source[0] = from_records(passed, pass_through_sieve(sieve, scale, shots, passed))
    free(sieve)
