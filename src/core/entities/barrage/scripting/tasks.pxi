# A task is a script that is running on a body. Those of one routine share a table, with a column
# for each variable. So that the tasks of a body run in the order in which they were started, each
# has a slot, and tables run by kind of body and then by slot.

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcpy, memmove

cdef enum:
    TASK_ENDED = -1  # as its step
    TASK_RANDOM = 0  # The columns of 8 bytes: its stream of random numbers,
    TASK_LAST_MADE = 1  # the body that it last made,
    TASK_VARIABLES = 2  # and its variables.

cdef struct TaskTable:
    const CodeLink* link
    int32_t kind, slot, entry
    int32_t columns  # of 8 bytes
    Py_ssize_t count, room
    Py_ssize_t ended  # They stay until there are enough to be worth closing up.
    uint64_t* words  # The block of all the columns starts here.
    uint32_t* body
    int32_t* step  # at which it paused
    uint32_t* wake


cdef inline TaskTable* table_at(const WordBuffer* tables, Py_ssize_t i) noexcept nogil:
    check_slice(i, 1, tables.count)
    return (<TaskTable**>tables.words)[i]


cdef inline uint64_t* task_column(const TaskTable* table, Py_ssize_t column) noexcept nogil:
    check_slice(column, 1, table.columns)
    return table.words + column * table.room


cdef inline Py_ssize_t task_size(const TaskTable* table) noexcept nogil:
    return 8 * table.columns + 12


cdef void copy_tasks(
    const TaskTable* table, char* to, Py_ssize_t to_room, const char* source, Py_ssize_t room,
    Py_ssize_t count,
) noexcept nogil:
    cdef Py_ssize_t column, size
    for column in range(table.columns + 3 if count else 0):
        size = 8 if column < table.columns else 4
        memcpy(to, source, count * size)
        to, source = to + to_room * size, source + room * size


cdef bint reserve_tasks(TaskTable* table, Py_ssize_t more) noexcept nogil:
    if table.count + more <= table.room:
        return True
    cdef Py_ssize_t room = max(table.count + more, table.room * 3 // 2)
    if room > 16:  # An odd number of cache lines keeps the columns out of each other's sets.
        room = (room // 32 + 1) * 32 + 8
    cdef char* block = <char*>allocate_block(room * task_size(table))
    if block == NULL:
        return False
    copy_tasks(table, block, room, <char*>table.words, table.room, table.count)
    free(table.words)
    table.words, table.room = <uint64_t*>block, room
    table.body = <uint32_t*>(table.words + table.columns * room)
    table.step, table.wake = <int32_t*>table.body + room, table.body + 2 * room
    return True


cdef inline int64_t compare_table(
    const TaskTable* table, int kind, int32_t slot, const CodeLink* link, int32_t entry
) noexcept nogil:
    if table.kind != kind:
        return table.kind - kind
    if table.slot != slot:
        return <int64_t>table.slot - slot
    if table.link != link:
        return -1 if table.link.digest < link.digest else 1
    return table.entry - entry


cdef TaskTable* table_for(
    WordBuffer* tables, int kind, int32_t slot, const CodeLink* link, int32_t entry
) noexcept nogil:
    """Makes it if need be. NULL if there is no memory."""
    cdef Py_ssize_t middle, low = 0, high = tables.count
    cdef int64_t order
    while low < high:
        middle = (low + high) // 2
        order = compare_table(table_at(tables, middle), kind, slot, link, entry)
        if order == 0:
            return table_at(tables, middle)
        elif order < 0:
            low = middle + 1
        else:
            high = middle
    cdef TaskTable* table = NULL
    if reserve_words(tables, 1):
        table = <TaskTable*>calloc(1, sizeof(TaskTable))
    if table != NULL:
        table.link, table.kind, table.slot, table.entry = link, kind, slot, entry
        table.columns = TASK_VARIABLES + link.steps[entry].detail
        memmove(tables.words + low + 1, tables.words + low, 8 * (tables.count - low))
        (<TaskTable**>tables.words)[low] = table
        tables.count += 1
    return table


cdef bint add_task(
    TaskTable* table, Bodies* bodies, Py_ssize_t body, const double* arguments, uint64_t seed,
    uint32_t wake,
) noexcept nogil:
    """False if there is no memory for it, or no table. The body must have counted it already."""
    if table == NULL or not reserve_tasks(table, 1):
        return False
    cdef const TaskStep* entry = &table.link.steps[table.entry]
    cdef const int32_t* registers = table.link.lists + entry.operands
    cdef Py_ssize_t k, i = table.count
    table.count += 1
    table.body[i], table.step[i], table.wake[i] = <uint32_t>body, table.entry, wake
    task_column(table, TASK_RANDOM)[i] = seed
    task_column(table, TASK_LAST_MADE)[i] = <uint64_t><int64_t>NOBODY
    for k in range(TASK_VARIABLES, table.columns):
        task_column(table, k)[i] = 0
    for k in range(entry.operand_count):
        if registers[k] != NO_REGISTER:
            (<double*>task_column(table, TASK_VARIABLES + registers[k]))[i] = arguments[k]
    if entry.result:  # It reads its leader.
        body_at(bodies, body).flags |= BODY_FOLLOWS
        bodies.any_follows = True
    return True


cdef inline void drop_task(TaskTable* table, Py_ssize_t i, uint32_t tick) noexcept nogil:
    table.step[i], table.wake[i] = TASK_ENDED, tick + <uint32_t>LONGEST_SLEEP
    table.ended += 1


cdef inline bint is_running(
    const TaskTable* table, const Bodies* bodies, Py_ssize_t i
) noexcept nogil:
    return table.step[i] != TASK_ENDED and bodies.table.place[table.body[i]] != SCRIPT_RETIRED


cdef inline bint was_stopped(const Body* body, int32_t slot) noexcept nogil:
    return slot < body.first_slot and slot != body.kept_slot


cdef void drop_stopped_tasks(TaskTable* table, const Bodies* bodies, uint32_t tick) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(table.count):
        if table.step[i] != TASK_ENDED and was_stopped(body_at(bodies, table.body[i]), table.slot):
            drop_task(table, i, tick)


cdef void close_up_tasks(TaskTable* table, const Bodies* bodies) noexcept nogil:
    cdef uint32_t kept[SCRIPT_BLOCK]
    cdef uint64_t* words
    cdef Py_ssize_t i, column, count, start = 0, to = 0
    while start < table.count:
        count = 0
        for i in range(start, min(start + SCRIPT_BLOCK, table.count)):
            kept[count] = <uint32_t>i
            count += is_running(table, bodies, i)
        for column in range(table.columns):
            words = task_column(table, column)
            for i in range(count):
                words[to + i] = words[kept[i]]
        for i in range(count):
            table.body[to + i], table.step[to + i] = table.body[kept[i]], table.step[kept[i]]
            table.wake[to + i] = table.wake[kept[i]]
        start, to = start + SCRIPT_BLOCK, to + count
    table.count, table.ended = to, 0


cdef void close_up_bodies(Bodies* bodies, int kind, WordBuffer* tables) noexcept nogil:
    cdef uint32_t* new_index = <uint32_t*>malloc(4 * bodies.table.count)
    cdef TaskTable* table
    cdef Py_ssize_t i, t
    cdef uint32_t kept = 0
    if new_index == NULL:
        return
    for i in range(bodies.table.count):
        new_index[i] = kept
        kept += bodies.table.place[i] != SCRIPT_RETIRED
    for t in range(tables.count):
        table = table_at(tables, t)
        if table.kind == kind:
            close_up_tasks(table, bodies)
            for i in range(table.count):
                table.body[i] = new_index[table.body[i]]
    close_up_scripts(&bodies.table)
    free(new_index)


cdef void free_table(TaskTable* table) noexcept nogil:
    free(table.words)
    free(table)


cdef void close_up_tables(WordBuffer* tables, Bodies* kinds) noexcept nogil:
    cdef TaskTable* table
    cdef Py_ssize_t t, kept = 0
    cdef int kind
    for kind in range(BODY_KINDS):
        if kinds[kind].table.retired * 4 > kinds[kind].table.count:
            close_up_bodies(&kinds[kind], kind, tables)
    for t in range(tables.count):
        table = table_at(tables, t)
        if table.ended * 4 > table.count:
            close_up_tasks(table, &kinds[table.kind])
        if table.count:
            (<TaskTable**>tables.words)[kept] = table
            kept += 1
        else:
            free_table(table)
    tables.count = kept


cdef uint64_t hash_tasks(
    uint64_t hash, const TaskTable* table, const Bodies* bodies
) noexcept nogil:
    cdef uint64_t own, word
    cdef uint64_t routine = hash_number(table.link.digest, <uint64_t>table.slot * 4 + table.kind)
    cdef Py_ssize_t i, column
    for i in range(table.count):
        if not is_running(table, bodies, i):
            continue
        own = fold_word(routine, bodies.table.id[table.body[i]])
        own = fold_word(own, <uint64_t>table.step[i] << 32 | table.wake[i])
        for column in range(table.columns):
            word = task_column(table, column)[i]
            if column >= TASK_VARIABLES and word << 1 > 0xFFE0000000000000ULL:
                word = 0xFFFFFFFFFFFFFFFFULL  # Processors differ in the NaN that they make.
            own = fold_word(own, word)
        hash = hash_number(hash, own)
    return hash


cdef bytes save_tasks(const TaskTable* table):
    cdef bytes saved = PyBytes_FromStringAndSize(NULL, table.count * task_size(table))
    copy_tasks(table, <char*>saved, table.count, <char*>table.words, table.room, table.count)
    return saved


cdef int load_tasks(
    TaskTable* table, const char* saved, Py_ssize_t room, Py_ssize_t count
) except -1:
    """Into an empty table, or NULL if there was no memory for one."""
    cdef Py_ssize_t i
    if table == NULL or not reserve_tasks(table, count):
        raise MemoryError
    copy_tasks(table, <char*>table.words, table.room, saved, room, count)
    table.count = count
    for i in range(count):
        table.ended += table.step[i] == TASK_ENDED
    return 0
