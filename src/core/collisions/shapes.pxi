# The kinds of shape, and how the caller's columns become records of them.

from libc.stdint cimport int32_t
from libc.stdlib cimport malloc
from libc.string cimport memcpy

ctypedef const int32_t* Rows

cdef extern from "collisions/overlap.h" nogil:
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
    ctypedef struct Pairs:
        int32_t* i
        int32_t* j
        Py_ssize_t count, capacity
    enum: AGL_GROUP

    double agl_contact_time(const Mover*, const Mover*)
    void agl_test_Circle32(Rows, Rows, int, Circle32*, Circle32*, bint, Pairs*)
    void agl_test_Circle64(Rows, Rows, int, Circle64*, Circle64*, bint, Pairs*)
    void agl_test_Box32(Rows, Rows, int, Box32*, Box32*, bint, Pairs*)
    void agl_test_Box64(Rows, Rows, int, Box64*, Box64*, bint, Pairs*)
    void agl_test_Mover(Rows, Rows, int, Mover*, Mover*, bint, Pairs*)
    void agl_test_vector_Circle32(Rows, Rows, int, Circle32*, Circle32*, bint, Pairs*)
    void agl_test_vector_Box32(Rows, Rows, int, Box32*, Box32*, bint, Pairs*)

cdef extern from "collisions/cells.h" nogil:
    enum: AGL_BLOCK  # Shapes handled together: every stage of a block stays in the L1 cache.
    ctypedef struct CircleColumns:
        const float* points
        const float* radii
        Py_ssize_t radius_step
    void agl_read_circles(CircleColumns, int, int, Circle32*, bint vectors)

ctypedef fused Shape:
    Circle32
    Circle64
    Box32
    Box64
    Mover

cdef struct Attribute:
    const void* values
    Py_ssize_t step  # Numbers from one row to the next; 0 when all rows share one value.

cdef struct ShapeSet:
    Py_ssize_t count
    bint single  # The columns are float32.
    Attribute position, size, move

cdef struct Source:
    # Shapes still in the caller's columns or, where `records` is set, already read.
    const ShapeSet* columns
    void* records
    Py_ssize_t count


cdef inline double read_number(
    const Attribute* attribute, bint single, Py_ssize_t row, int axis
) noexcept nogil:
    cdef Py_ssize_t at = row * attribute.step + axis
    return (<const float*>attribute.values)[at] if single else (<const double*>attribute.values)[at]


cdef inline void read_shape(const ShapeSet* shapes, Py_ssize_t row, Shape* shape) noexcept nogil:
    cdef bint single = Shape is Circle32 or Shape is Box32 or (Shape is Mover and shapes.single)
    cdef size_t point_size = 2 * sizeof(shape.x)
    check_slice(row, 1, shapes.count)
    if Shape is Mover:
        shape.x = read_number(&shapes.position, single, row, 0)
        shape.y = read_number(&shapes.position, single, row, 1)
    else:
        memcpy(shape, <const char*>shapes.position.values + row * point_size, point_size)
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


cdef inline CircleColumns circle_columns(const ShapeSet* shapes) noexcept nogil:
    if shapes == NULL:
        return CircleColumns(NULL, NULL, 0)
    return CircleColumns(
        <float*>shapes.position.values, <float*>shapes.size.values, shapes.size.step
    )


cdef void read_shapes(
    const ShapeSet* shapes, Py_ssize_t first, Py_ssize_t count, Shape* records
) noexcept nogil:
    cdef Py_ssize_t k
    cdef ShapeSet columns = shapes[0]  # A copy can stay in registers.
    check_slice(first, count, columns.count)
    if Shape is Circle32:
        agl_read_circles(circle_columns(&columns), first, count, records, use_vectors)
    else:
        for k in range(count):
            read_shape(&columns, first + k, &records[k])


cdef inline Source from_columns(const ShapeSet* shapes) noexcept nogil:
    return Source(shapes, NULL, shapes.count)


cdef inline Source from_records(void* records, Py_ssize_t count) noexcept nogil:
    return Source(NULL, records, count)


cdef inline Shape* fetch_shapes(
    const Source* source, Py_ssize_t first, Py_ssize_t count, Shape* spare
) noexcept nogil:
    """Records of `count` shapes. They are put in `spare` if the source has none."""
    check_slice(first, count, source.count)
    if source.records != NULL:
        return <Shape*>source.records + first
    read_shapes(source.columns, first, count, spare)
    return spare


cdef inline Shape* allocate_shapes(Py_ssize_t count, Shape* kind) noexcept nogil:
    return <Shape*>malloc((count + 1) * sizeof(Shape))


cdef inline void run_kernel(
    Rows a_rows, Rows b_rows, int count, Shape* a, Shape* b, bint touching, Pairs* pairs
) noexcept nogil:
    if Shape is Circle32:
        if use_vectors:
            agl_test_vector_Circle32(a_rows, b_rows, count, a, b, touching, pairs)
        else:
            agl_test_Circle32(a_rows, b_rows, count, a, b, touching, pairs)
    elif Shape is Circle64:
        agl_test_Circle64(a_rows, b_rows, count, a, b, touching, pairs)
    elif Shape is Box32:
        if use_vectors:
            agl_test_vector_Box32(a_rows, b_rows, count, a, b, touching, pairs)
        else:
            agl_test_Box32(a_rows, b_rows, count, a, b, touching, pairs)
    elif Shape is Box64:
        agl_test_Box64(a_rows, b_rows, count, a, b, touching, pairs)
    else:
        agl_test_Mover(a_rows, b_rows, count, a, b, touching, pairs)
