# The scripts of a barrage's bullets, oldest first, in a table beside the pool.
#
# A script sleeps until its clock comes or one of its ramps ends. On waking it works in float64 on
# its thread, and leaves float32 lines for the vectors to follow meanwhile. A bullet whose script is
# over, or that never had one, is not in the table and costs nothing here.
#
# The pool knows nothing of scripts. Ids rise along both, so after a removal one pass finds each
# script's new row, or that its bullet has gone.

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.math cimport INFINITY
from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memmove

cdef extern from "entities/barrage/steering.h" nogil:
    const float AGL_UNSTEERED

    ctypedef struct agl_steering:
        uint32_t* wake
        uint32_t* row
        float* value[4]
        float* rate[4]

    void agl_steer(
        const agl_steering* steering, size_t start, size_t end, uint32_t now, bint drifts,
        float* velocity, bint vectors,
    )
    size_t agl_list_waking(
        const uint32_t* wake, size_t start, size_t end, uint32_t now, uint32_t* list, bint vectors
    )
    void agl_launch(float* velocity, size_t count, bint vectors)
    void agl_fetch_ahead(const void* start, ptrdiff_t bytes)

cdef enum:
    SCRIPT_BLOCK = 2048
    FETCHED_AHEAD = 8
    SCRIPT_COLUMNS = 13  # of 4 bytes, of which the id takes two
    SCRIPT_RETIRED = -1  # as a thread's place
    LONGEST_LINE = 128  # in ticks, which keeps float32 precise
    LONGEST_SLEEP = 1 << 30

cdef struct Scripts:
    agl_steering steering
    int64_t* id  # of the bullet. The block of all the columns starts here.
    int32_t* place  # of the thread
    WordBuffer threads
    Py_ssize_t count, room
    Py_ssize_t retired  # They stay until there are enough to be worth closing up.
    Py_ssize_t drifting
    int64_t removed  # from the pool in all, when the rows were last found


cdef inline ScriptThread* thread_at(const Scripts* scripts, Py_ssize_t i) noexcept nogil:
    check_slice(scripts.place[i], sizeof(ScriptThread) // 8, scripts.threads.count)
    return <ScriptThread*>&scripts.threads.words[scripts.place[i]]


cdef void copy_script_columns(
    uint32_t* to, Py_ssize_t to_room, const uint32_t* source, Py_ssize_t room, Py_ssize_t count
) noexcept nogil:
    cdef int column
    if count:
        memcpy(to, source, count * 8)
        for column in range(2, SCRIPT_COLUMNS):
            memcpy(to + column * to_room, source + column * room, count * 4)


cdef bint reserve_scripts(Scripts* scripts, Py_ssize_t more) noexcept nogil:
    if scripts.count + more <= scripts.room:
        return True
    # An odd number of cache lines keeps the columns out of each other's sets.
    cdef Py_ssize_t room = (max(scripts.count + more, scripts.room * 3 // 2) // 32 + 2) * 32 + 16
    cdef uint32_t* block = <uint32_t*>allocate_block(room * SCRIPT_COLUMNS * 4)
    cdef int part
    if block == NULL:
        return False
    copy_script_columns(block, room, <uint32_t*>scripts.id, scripts.room, scripts.count)
    free(scripts.id)
    scripts.id, scripts.room = <int64_t*>block, room
    scripts.place = <int32_t*>(block + 2 * room)
    scripts.steering.wake, scripts.steering.row = block + 3 * room, block + 4 * room
    for part in range(BODY_PARTS):
        scripts.steering.value[part] = <float*>(block + (5 + 2 * part) * room)
        scripts.steering.rate[part] = <float*>(block + (6 + 2 * part) * room)
    return True


cdef inline void add_script(
    Scripts* scripts, const ScriptThread* thread, int64_t id, uint32_t row, uint32_t wake
) noexcept nogil:
    """There must be room for it."""
    cdef Py_ssize_t i = scripts.count
    cdef int part
    check_slice(i, 1, scripts.room)
    check_slice(scripts.threads.count, thread.words, scripts.threads.room)
    scripts.id[i], scripts.place[i] = id, <int32_t>scripts.threads.count
    scripts.steering.row[i], scripts.steering.wake[i] = row, wake
    for part in range(BODY_PARTS):
        scripts.steering.value[part][i] = scripts.steering.rate[part][i] = 0.0
    scripts.steering.value[BODY_SPEED][i] = AGL_UNSTEERED
    memcpy(&scripts.threads.words[scripts.threads.count], thread, thread.words * 8)
    scripts.threads.count += thread.words
    scripts.drifting += thread.ramps == BODY_PARTS
    scripts.count += 1


cdef inline void retire_script(Scripts* scripts, Py_ssize_t i, uint32_t now) noexcept nogil:
    scripts.drifting -= thread_at(scripts, i).ramps == BODY_PARTS
    scripts.retired += 1
    scripts.place[i] = SCRIPT_RETIRED
    scripts.steering.wake[i] = now + <uint32_t>LONGEST_SLEEP
    scripts.steering.value[BODY_SPEED][i] = AGL_UNSTEERED


cdef void close_up_scripts(Scripts* scripts) noexcept nogil:
    cdef agl_steering steering = scripts.steering
    cdef Py_ssize_t i, kept = 0, words, place = 0
    cdef int part
    for i in range(scripts.count):
        if scripts.place[i] == SCRIPT_RETIRED:
            continue
        words = thread_at(scripts, i).words
        if kept != i:
            memmove(&scripts.threads.words[place], thread_at(scripts, i), words * 8)
            scripts.id[kept], scripts.place[kept] = scripts.id[i], <int32_t>place
            steering.wake[kept], steering.row[kept] = steering.wake[i], steering.row[i]
            for part in range(BODY_PARTS):
                steering.value[part][kept] = steering.value[part][i]
                steering.rate[part][kept] = steering.rate[part][i]
        kept, place = kept + 1, place + words
    scripts.count, scripts.threads.count, scripts.retired = kept, place, 0


cdef void find_script_rows(Scripts* scripts, Pool pool, uint32_t now) noexcept nogil:
    """Rows only move down, and each by at least as much as those before it."""
    cdef const int64_t* present = <const int64_t*>pool.columns[COL_ID].data
    cdef const int64_t* ids = scripts.id
    cdef const int32_t* places = scripts.place
    cdef uint32_t* rows = scripts.steering.row
    cdef Py_ssize_t i, row, last = pool.count - 1, fall = 0
    if scripts.removed == pool.next_id - pool.count:
        return
    scripts.removed = pool.next_id - pool.count
    for i in range(scripts.count):
        if places[i] == SCRIPT_RETIRED:
            continue
        row = <Py_ssize_t>rows[i] - fall
        if <size_t>row >= <size_t>(last + 1) or present[row] != ids[i]:
            row = min(row, last)
            while row >= 0 and present[row] > ids[i]:
                row -= 1
            fall = <Py_ssize_t>rows[i] - row
            if row < 0 or present[row] != ids[i]:
                retire_script(scripts, i, now)
        rows[i] = <uint32_t>row


cdef inline void draw_lines(
    Scripts* scripts, Py_ssize_t i, const Ramp* ramps, int parts, const ScriptBody* body,
    double now, double ticks,
) noexcept nogil:
    """From the body's present motion, along its ramps, for `ticks`."""
    cdef double value, rate
    cdef int part
    for part in range(parts):
        rate = ramps[part].slope if ramps[part].end > now and ticks > 1.0 else 0.0
        value = body.motion[part] + rate * ticks
        if part == BODY_DIRECTION:
            value = within_half_turn(value) * (1.0 / 90.0)
            rate = within_half_turn(rate) * (1.0 / 90.0)
        scripts.steering.value[part][i] = <float>value
        scripts.steering.rate[part][i] = <float>rate


cdef inline void wake_script(
    Scripts* scripts, Py_ssize_t i, int parts, Stage* stage, uint8_t* marks, uint32_t tick
) noexcept nogil:
    """`parts` is the thread's number of ramps, as a constant that unrolls the loops."""
    cdef ScriptThread* thread = thread_at(scripts, i)
    cdef const Ramp* ramps = ramps_of(thread)
    cdef Py_ssize_t row = scripts.steering.row[i]
    cdef double now = stage.now, first_end = INFINITY, ticks
    cdef bint was_steered = False
    cdef ScriptBody body
    cdef int part
    check_slice(row, 1, stage.row)
    for part in range(parts):
        body.motion[part] = ramp_at(&ramps[part], now)
        was_steered |= ramps[part].end >= now
    body.vanished, body.lags = marks[row], False
    if not body.vanished and not thread.finished and thread.clock <= now:
        body.x, body.y = stage.position[2 * row], stage.position[2 * row + 1]
        body.emitter, body.argument_count = &stage.emitter[row], 0
        run_thread(stage, thread, &body)
    if body.vanished:
        marks[row] = 1
        retire_script(scripts, i, tick)
        return

    for part in range(parts):
        first_end = lesser(first_end, ramps[part].end if ramps[part].end > now else INFINITY)
    ticks = <double>LONGEST_SLEEP if thread.finished else greater(thread.clock - now, 1.0)
    if first_end < INFINITY:
        ticks = 1.0 if body.lags else lesser(lesser(ticks, first_end - now), LONGEST_LINE)
        draw_lines(scripts, i, ramps, parts, &body, now, ticks)
    elif was_steered:  # for the last time
        draw_lines(scripts, i, ramps, parts, &body, now, 0.0)
        agl_steer(&scripts.steering, i, i + 1, tick, True, stage.velocity, False)
        scripts.steering.value[BODY_SPEED][i] = AGL_UNSTEERED
    scripts.steering.wake[i] = tick + <uint32_t>lesser(ticks, LONGEST_SLEEP)
    if thread.finished and first_end == INFINITY:
        retire_script(scripts, i, tick)


cdef void wake_scripts(
    Scripts* scripts, const uint32_t* waking, Py_ssize_t count, Stage* stage, uint8_t* marks,
    uint32_t tick,
) noexcept nogil:
    cdef Py_ssize_t i, k, place
    for k in range(-FETCHED_AHEAD if count else 0, count):
        if k + FETCHED_AHEAD < count:  # Scripts that wake together may lie far apart.
            i = waking[k + FETCHED_AHEAD]
            place = 8 * <Py_ssize_t>scripts.place[i]
            agl_fetch_ahead(scripts.threads.words, place)
            agl_fetch_ahead(scripts.threads.words, place + 56)
            agl_fetch_ahead(scripts.threads.words, place + 112)
            agl_fetch_ahead(stage.position, 8 * <Py_ssize_t>scripts.steering.row[i])
        if k < 0:
            continue
        i = waking[k]
        if scripts.place[i] == SCRIPT_RETIRED:
            scripts.steering.wake[i] = tick + <uint32_t>LONGEST_SLEEP
        elif thread_at(scripts, i).ramps == BODY_PARTS:
            wake_script(scripts, i, BODY_PARTS, stage, marks, tick)
        else:
            wake_script(scripts, i, BODY_DRIFT_X, stage, marks, tick)


cdef void run_scripts(
    Scripts* scripts, Stage* stage, Pool pool, uint32_t tick, bint vectors
) noexcept nogil:
    """Runs the scripts that wake, and sets the velocities of the bullets that have a ramp."""
    cdef uint32_t waking[SCRIPT_BLOCK]
    cdef agl_steering* steering = &scripts.steering
    cdef Py_ssize_t count, end, start = 0
    find_script_rows(scripts, pool, tick)
    if scripts.retired * 4 > scripts.count:
        close_up_scripts(scripts)
    while start < scripts.count:
        end = min(start + SCRIPT_BLOCK, scripts.count)
        count = agl_list_waking(steering.wake, start, end, tick, waking, vectors)
        wake_scripts(scripts, waking, count, stage, pool.marks, tick)
        agl_steer(steering, start, end, tick, scripts.drifting > 0, stage.velocity, vectors)
        start = end


cdef uint64_t hash_scripts(
    uint64_t hash, const Scripts* scripts, const ProgramLink* links
) noexcept nogil:
    """The lines follow from the threads, so they are left out."""
    cdef Py_ssize_t i
    for i in range(scripts.count):
        if scripts.place[i] != SCRIPT_RETIRED:
            hash = hash_number(hash, hash_thread(scripts.id[i], thread_at(scripts, i), links))
    return hash


cdef int copy_scripts(Scripts* to, const Scripts* source) except -1:
    """Into an empty table."""
    if not (reserve_scripts(to, source.count) and reserve_words(&to.threads, source.threads.count)):
        raise MemoryError
    copy_script_columns(<uint32_t*>to.id, to.room, <uint32_t*>source.id, source.room, source.count)
    if source.threads.count:
        memcpy(to.threads.words, source.threads.words, 8 * source.threads.count)
    to.count, to.threads.count, to.removed = source.count, source.threads.count, source.removed
    to.retired, to.drifting = source.retired, source.drifting
    return 0


cdef tuple save_scripts(const Scripts* scripts):
    cdef Py_ssize_t count = scripts.count
    cdef bytes columns = PyBytes_FromStringAndSize(NULL, count * SCRIPT_COLUMNS * 4)
    copy_script_columns(
        <uint32_t*><char*>columns, count, <uint32_t*>scripts.id, scripts.room, count
    )
    threads = save_words(&scripts.threads)
    return seal_bytes(columns), threads


cdef int load_scripts(Scripts* scripts, tuple saved) except -1:
    cdef bytes columns = unseal_bytes(saved[0])
    cdef Py_ssize_t i, count = len(columns) // (SCRIPT_COLUMNS * 4)
    if not reserve_scripts(scripts, count):
        raise MemoryError
    copy_script_columns(
        <uint32_t*>scripts.id, scripts.room, <const uint32_t*><const char*>columns, count, count
    )
    load_words(&scripts.threads, saved[1])
    scripts.count, scripts.removed = count, -1
    for i in range(count):
        if scripts.place[i] == SCRIPT_RETIRED:
            scripts.retired += 1
        else:
            scripts.drifting += thread_at(scripts, i).ramps == BODY_PARTS
    return 0
