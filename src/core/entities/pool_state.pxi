# A pool's whole state: hashed, copied and pickled. None of these marks a column as used.
#
# A copy is packed: its memory holds only the live rows and is never written to, so a copy of a copy
# shares it. It moves to memory for its whole capacity when it is first changed or viewed.

from libc.stdint cimport INT64_MAX, int64_t, uint8_t, uint64_t
from libc.string cimport memcmp, memcpy

cdef enum:
    POOL_PICKLE_VERSION = 1
    FIRST_OWN_COLUMN_TAG = 1000  # in a hash, so that a new built-in column would change none


cdef bint is_all_zero(const char* data, Py_ssize_t size) noexcept nogil:
    return size == 0 or (data[0] == 0 and memcmp(data, data + 1, size - 1) == 0)


cdef uint64_t hash_pool(uint64_t hash, Pool pool) noexcept nogil:
    """A column of zeros is left out, since it doesn't matter whether anybody has looked at it."""
    cdef Column* column
    cdef int index, kind
    hash = hash_number(hash_number(hash_number(hash, pool.capacity), pool.count), pool.next_id)
    hash = hash_bytes(hash, pool.bounds, sizeof(pool.bounds), AGL_HASH_FLOATS)
    if pool.any_killed and not is_all_zero(<char*>pool.marks, pool.count):
        hash = hash_bytes(hash, pool.marks, pool.count, AGL_HASH_BYTES)
    for index in range(pool.column_count):
        column = &pool.columns[index]
        if not column.used or is_all_zero(column.data, pool.count * column.row_size):
            continue
        kind = AGL_HASH_BYTES
        if column.kind == b"f":
            kind = AGL_HASH_FLOATS if column.item_size == 4 else AGL_HASH_DOUBLES
        hash = hash_number(
            hash,
            index if index < BUILT_IN_COLUMNS else index - BUILT_IN_COLUMNS + FIRST_OWN_COLUMN_TAG,
        )
        hash = hash_bytes(hash, column.data, pool.count * column.row_size, kind)
    return hash


cdef int move_rows(Pool pool, bint packed, int* busy) except -1:
    """Gives a pool new memory with the same rows. `busy` is of the pool that owns the old."""
    cdef Column old[MAX_COLUMNS]
    cdef const uint8_t* marks = pool.marks
    cdef Py_ssize_t rows = pool.count
    cdef int index
    memcpy(old, pool.columns, pool.column_count * sizeof(Column))
    _old_memory = pool.memory
    pool.allocate(packed)
    paused = occupy(busy, rows)
    memcpy(pool.marks, marks, rows)
    for index in range(pool.column_count):
        if old[index].used:
            memcpy(pool.columns[index].data, old[index].data, rows * old[index].row_size)
    vacate(busy, paused)
    return 0


cdef Pool copy_pool(Pool pool):
    """Runs no Python code once it has its turn, so its caller still has the turn afterward."""
    cdef Pool copy = Pool.__new__(Pool, 0)
    wait_turn(&pool.busy)
    copy.capacity, copy.count, copy.next_id = pool.capacity, pool.count, pool.next_id
    copy.index, copy.column_count, copy.bounds = pool.index, pool.column_count, pool.bounds
    copy.memory, copy.marks, copy.any_killed = pool.memory, pool.marks, pool.any_killed
    memcpy(copy.columns, pool.columns, pool.column_count * sizeof(Column))
    copy.packed = pool.packed
    if not copy.packed:
        move_rows(copy, True, &pool.busy)
    return copy


cdef tuple pickle_pool(Pool live):
    cdef Pool pool = copy_pool(live)  # which no other thread can change
    cdef Column* column
    own, rows = {}, {}
    for name, index in pool.index.items():
        column = &pool.columns[<int>index]
        if index >= BUILT_IN_COLUMNS:
            width = () if column.width == SCALAR else (column.width,)
            own[name] = (f"{chr(column.kind)}{column.item_size}", width)
        if column.used:
            rows[name] = column.data[:pool.count * column.row_size]
    marks = (<char*>pool.marks)[:pool.count]
    state = (pool.capacity, tuple(pool.bounds), own, pool.next_id, marks, rows)
    return _load_pool, (POOL_PICKLE_VERSION, state, hash_pool(0, pool))


def _load_pool(version, state, expected_hash):
    return load_pickled("Pool", POOL_PICKLE_VERSION, version, restore_pool, state, expected_hash)


cdef object restore_pool(object state):
    capacity, bounds, own, next_id, marks, rows = state
    cdef Pool pool = Pool.__new__(Pool, 0, bounds=bounds, columns=own)
    cdef dict stored = dict(rows)
    cdef Column* column
    cdef Py_ssize_t i
    pool.capacity = read_integer(capacity, "capacity", 0, MAX_COUNT)
    pool.count = read_integer(len(marks), "the number of rows", 0, pool.capacity)
    pool.next_id = read_integer(next_id, "the next id", 0, INT64_MAX // 2)
    for name, index in pool.index.items():
        column = &pool.columns[<int>index]
        column.used |= name in stored
        if column.used:
            check_stored(stored.get(name), name, pool.count * column.row_size)
    check_stored(marks, "marks", pool.count)
    pool.allocate(True)
    memcpy(pool.marks, <const char*>marks, pool.count)
    for name, index in pool.index.items():
        column = &pool.columns[<int>index]
        if column.used:
            data = stored[name]
            memcpy(column.data, <const char*>data, pool.count * column.row_size)
    cdef const int64_t* ids = <const int64_t*>pool.columns[COL_ID].data
    for i in range(pool.count):
        if pool.marks[i] > 1 or not (ids[i - 1] if i else -1) < ids[i] < pool.next_id:
            raise ValueError(f"row {i} has a wrong id or mark")
        pool.any_killed |= pool.marks[i]
    return pool
