# The kinds of shape, and how the caller's columns become records of them.

cdef extern from "simd/overlap.h" nogil:
    ctypedef struct Circle32:
        float x, y, r
        int32_t id
    ctypedef struct Circle64:
        double x, y, r
        int32_t id
    ctypedef struct Box32:
        float x, y, x_end, y_end
        int32_t id
    ctypedef struct Box64:
        double x, y, x_end, y_end
        int32_t id
    ctypedef struct Mover:
        double x, y, r, dx, dy
        int32_t id
    ctypedef struct Run:
        int32_t first, count, query
    ctypedef struct Pairs:
        int32_t* i
        int32_t* j
        Py_ssize_t count, capacity
    enum: AGL_OVERRUN

    double agl_contact_time(const Mover*, const Mover*)
    int agl_test_runs_Circle32(const Run*, int, const Circle32*, const Circle32*, bint, Pairs*)
    int agl_test_runs_Circle64(const Run*, int, const Circle64*, const Circle64*, bint, Pairs*)
    int agl_test_runs_Box32(const Run*, int, const Box32*, const Box32*, bint, Pairs*)
    int agl_test_runs_Box64(const Run*, int, const Box64*, const Box64*, bint, Pairs*)
    int agl_test_runs_Mover(const Run*, int, const Mover*, const Mover*, bint, Pairs*)

ctypedef fused Shape:
    Circle32
    Circle64
    Box32
    Box64
    Mover

cdef enum:
    SHAPE_BLOCK = 256  # Shapes handled together: every stage of a block stays in the L1 cache.

cdef struct Attribute:
    const void* values
    Py_ssize_t step  # Numbers from one row to the next; 0 when all rows share one value.
    float number32  # Where `values` points when the caller gave a plain number.
    double number64

cdef struct ShapeSet:
    Py_ssize_t count
    bint single  # The columns are float32.
    Attribute position, size, move


cdef inline double read_number(
    const Attribute* attribute, bint single, Py_ssize_t row, int axis
) noexcept nogil:
    cdef Py_ssize_t at = row * attribute.step + axis
    return (<const float*>attribute.values)[at] if single else (<const double*>attribute.values)[at]


cdef inline void read_shape(const ShapeSet* shapes, Py_ssize_t row, Shape* shape) noexcept nogil:
    cdef bint single = Shape is Circle32 or Shape is Box32 or (Shape is Mover and shapes.single)
    shape.x = read_number(&shapes.position, single, row, 0)
    shape.y = read_number(&shapes.position, single, row, 1)
    shape.id = <int32_t>row
    if Shape is Box32:
        shape.x_end = shape.x + <float>read_number(&shapes.size, single, row, 0)
        shape.y_end = shape.y + <float>read_number(&shapes.size, single, row, 1)
    elif Shape is Box64:
        shape.x_end = shape.x + read_number(&shapes.size, single, row, 0)
        shape.y_end = shape.y + read_number(&shapes.size, single, row, 1)
    else:
        shape.r = read_number(&shapes.size, single, row, 0)
    if Shape is Mover:
        shape.dx = read_number(&shapes.move, single, row, 0)
        shape.dy = read_number(&shapes.move, single, row, 1)


cdef void read_shapes(
    const ShapeSet* shapes, Py_ssize_t first, Py_ssize_t count, Shape* records
) noexcept nogil:
    cdef Py_ssize_t k
    for k in range(count):
        read_shape(shapes, first + k, &records[k])


cdef inline int run_kernel(
    const Run* runs, int count, Shape* queries, Shape* items, bint touching, Pairs* pairs
) noexcept nogil:
    if Shape is Circle32:
        return agl_test_runs_Circle32(runs, count, queries, items, touching, pairs)
    elif Shape is Circle64:
        return agl_test_runs_Circle64(runs, count, queries, items, touching, pairs)
    elif Shape is Box32:
        return agl_test_runs_Box32(runs, count, queries, items, touching, pairs)
    elif Shape is Box64:
        return agl_test_runs_Box64(runs, count, queries, items, touching, pairs)
    else:
        return agl_test_runs_Mover(runs, count, queries, items, touching, pairs)
