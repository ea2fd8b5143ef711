# A pool's columns: their types, their memory and what may be stored in them.

cimport numpy as cnp
from libc.float cimport FLT_MAX
from libc.math cimport INFINITY
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t
from libc.string cimport memcpy, memmove, memset

import numpy as np

cdef enum:
    COL_POSITION, COL_VELOCITY, COL_AGE, COL_ID
    COL_RADIUS, COL_ACCELERATION, COL_DRAG, COL_TURN, COL_HOMING, COL_LIFETIME
    BUILT_IN_COLUMNS

cdef enum:
    MAX_COLUMNS = BUILT_IN_COLUMNS + 64
    MAX_COLUMN_WIDTH = 1024

cdef struct Column:
    char* data
    int type_number
    char kind  # NumPy's: b, i, u or f
    bint used  # until it is set or viewed, a column counts as zeros and is never touched
    Py_ssize_t width
    Py_ssize_t item_size
    Py_ssize_t row_size
    double low, high  # infinite if anything goes

cdef extern from "entities/motion.h" nogil:
    const float AGL_MAX_TURN

    ctypedef struct agl_motion:
        float* position
        float* velocity
        uint32_t* age
        int64_t* id
        uint8_t* marks
        float bounds[4]
        float target[2]
        const float* acceleration
        const float* drag
        float* turn
        const float* homing
        const float* targets
        const uint32_t* lifetime

    void agl_move_in_place(const agl_motion* motion, size_t start, size_t end, bint vectors)
    size_t agl_move(const agl_motion* motion, size_t start, size_t end, size_t to, bint vectors)


cdef int describe_column(Column* column, str name, object spec) except -1:
    try:
        dtype = np.dtype(spec)
    except (TypeError, ValueError, SyntaxError):
        raise ValueError(f"columns[{name!r}] is {spec!r}, which is not a NumPy type") from None
    item = dtype.base
    if not item.isnative or not (item.kind in "biu" or item.char in "fd"):
        raise ValueError(
            f"columns[{name!r}] must hold bool, integers, float32 or float64, not {item}"
        )
    if dtype.ndim > 1 or not 0 < dtype.itemsize <= MAX_COLUMN_WIDTH * item.itemsize:
        raise ValueError(f"columns[{name!r}] must hold 1 to {MAX_COLUMN_WIDTH} numbers in a row")
    column.type_number = item.num
    column.kind = ord(item.kind)
    column.width = dtype.shape[0] if dtype.ndim else SCALAR
    column.item_size = item.itemsize
    column.row_size = dtype.itemsize
    if item.kind == "f":
        column.low, column.high = -INFINITY, INFINITY
    elif item.kind == "b":
        column.low, column.high = 0, 1
    else:
        column.low, column.high = np.iinfo(item).min, np.iinfo(item).max
    return 0


cdef Column built_in_columns[BUILT_IN_COLUMNS]
cdef dict BUILT_IN_INDEX = {}


cdef int build_in(int index, str name, str spec, double low, double high) except -1:
    cdef Column* column = &built_in_columns[index]
    describe_column(column, name, spec)
    column.low, column.high = max(column.low, low), min(column.high, high)
    column.used = index <= COL_ID
    BUILT_IN_INDEX[name] = index
    return 0


build_in(COL_POSITION, "position", "2f4", -FLT_MAX, FLT_MAX)
build_in(COL_VELOCITY, "velocity", "2f4", -FLT_MAX, FLT_MAX)
build_in(COL_AGE, "age", "i4", -FLT_MAX, FLT_MAX)
build_in(COL_ID, "id", "i8", 0, FLT_MAX)
build_in(COL_RADIUS, "radius", "f4", 0, FLT_MAX)
build_in(COL_ACCELERATION, "acceleration", "2f4", -FLT_MAX, FLT_MAX)
build_in(COL_DRAG, "drag", "f4", -FLT_MAX, 1)
build_in(COL_TURN, "turn", "f4", -AGL_MAX_TURN, AGL_MAX_TURN)
build_in(COL_HOMING, "homing", "f4", 0, FLT_MAX)
build_in(COL_LIFETIME, "lifetime", "i4", 0, FLT_MAX)


cdef dict describe_columns(object own, Column* columns):
    """Describes the built-in columns and the game's own, and returns their indices by name."""
    cdef dict index = BUILT_IN_INDEX.copy()
    memcpy(columns, built_in_columns, sizeof(built_in_columns))
    if own is None:
        return index
    if not hasattr(own, "items"):
        raise TypeError(f"columns must map names to types, not be a {type(own).__name__}")
    for name, spec in own.items():
        if type(name) is not str:
            raise TypeError(f"columns must be named by strings, not by {name!r}")
        if name in index:
            raise ValueError(f"columns can't add {name!r}, which every pool has")
        if len(index) == MAX_COLUMNS:
            raise ValueError(f"columns can add at most {MAX_COLUMNS - BUILT_IN_COLUMNS}")
        describe_column(&columns[len(index)], name, spec)
        index[name] = len(index)
    return index


cdef inline int64_t padded_size(int64_t size) noexcept:
    # The spare lines keep columns whose size is a power of two out of each other's cache sets.
    return (size // CACHE_LINE + 5) * CACHE_LINE


cdef Memory allocate_columns(Column* columns, int count, int64_t rows, bint only_used):
    """One block: a byte for each entity's mark, then the columns."""
    cdef int64_t offsets[MAX_COLUMNS + 1]
    cdef int i
    offsets[0] = padded_size(rows)
    for i in range(count):
        offsets[i + 1] = offsets[i]
        if columns[i].used or not only_used:
            offsets[i + 1] += padded_size(rows * columns[i].row_size)
    cdef Memory memory = new_memory(offsets[count])
    for i in range(count):
        columns[i].data = memory.start + offsets[i]
    return memory


cdef bint is_whole_column(object value, const Column* column, Py_ssize_t rows) noexcept:
    return (
        cnp.PyArray_CheckExact(value)
        and cnp.PyArray_DATA(<cnp.ndarray>value) == column.data
        and cnp.PyArray_TYPE(<cnp.ndarray>value) == column.type_number
        and cnp.PyArray_ISCARRAY(<cnp.ndarray>value)
        and cnp.PyArray_NDIM(<cnp.ndarray>value) == 1 + (column.width != SCALAR)
        and cnp.PyArray_DIM(<cnp.ndarray>value, 0) == rows
        and cnp.PyArray_SIZE(<cnp.ndarray>value) == rows * max(column.width, 1)
    )


cdef inline void use_column(Column* column, Py_ssize_t rows) noexcept nogil:
    if not column.used:
        memset(column.data, 0, rows * column.row_size)
        column.used = True


cdef inline void* data_in_use(const Column* column) noexcept nogil:
    return column.data if column.used else NULL


cdef void describe_motion(
    agl_motion* motion, const Column* columns, bint has_target
) noexcept nogil:
    motion.position = <float*>columns[COL_POSITION].data
    motion.velocity = <float*>columns[COL_VELOCITY].data
    motion.id = <int64_t*>columns[COL_ID].data
    motion.age = <uint32_t*>columns[COL_AGE].data
    motion.acceleration = <float*>data_in_use(&columns[COL_ACCELERATION])
    motion.drag = <float*>data_in_use(&columns[COL_DRAG])
    motion.turn = <float*>data_in_use(&columns[COL_TURN])
    motion.homing = <float*>data_in_use(&columns[COL_HOMING]) if has_target else NULL
    motion.lifetime = <uint32_t*>data_in_use(&columns[COL_LIFETIME])


cdef object read_for_column(const Column* column, object value, str name, Values* values):
    owner = read_values(value, name, column.width, values)
    if column.high != INFINITY:
        check_range(values, name, column.low, column.high)
    if column.kind != b"f":
        check_whole(values, name)
    return owner


cdef void convert_items(
    const Column* column, char* to, const Values* values, Py_ssize_t first, Py_ssize_t count
) noexcept nogil:
    cdef Py_ssize_t i
    cdef int64_t whole
    if column.type_number == values.type_number:
        memmove(to, <const char*>values.data + first * column.item_size, count * column.item_size)
    elif column.type_number == cnp.NPY_FLOAT32:
        for i in range(count):
            (<float*>to)[i] = <float>value_at(values, first + i)
    elif column.type_number == cnp.NPY_FLOAT64:
        for i in range(count):
            (<double*>to)[i] = value_at(values, first + i)
    else:
        for i in range(count):
            if values.type_number == cnp.NPY_INT64:
                whole = (<const int64_t*>values.data)[first + i]
            else:
                whole = <int64_t>value_at(values, first + i)
            if column.item_size == 4:
                (<uint32_t*>to)[i] = <uint32_t>whole
            elif column.item_size == 8:
                (<int64_t*>to)[i] = whole
            elif column.item_size == 2:
                (<uint16_t*>to)[i] = <uint16_t>whole
            else:
                (<uint8_t*>to)[i] = <uint8_t>whole


cdef inline void repeat_bytes(char* first, Py_ssize_t size, Py_ssize_t total) noexcept nogil:
    """Fills `total` bytes with copies of the first `size`."""
    while size < total:
        memcpy(first + size, first, min(size, total - size))
        size *= 2


cdef void fill_column(
    const Column* column, Py_ssize_t start, Py_ssize_t rows, const Values* values
) noexcept nogil:
    """Sets `rows` rows. If there are fewer values, each covers an equal run of them."""
    cdef char* to = column.data + start * column.row_size
    cdef Py_ssize_t i, run, width = max(column.width, 1)
    cdef Py_ssize_t given = 1 if values.rows == SINGLE else values.rows
    if rows == 0:
        return
    if given == rows:
        convert_items(column, to, values, 0, rows * width)
        return
    run = rows // given * column.row_size
    for i in range(given):
        convert_items(column, to + i * run, values, i * width, width)
        repeat_bytes(to + i * run, column.row_size, run)
