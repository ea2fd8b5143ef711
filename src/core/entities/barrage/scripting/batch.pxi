# A batch: tasks of one table that woke at the same step, each in a lane of the registers.

from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

cdef enum:
    LANES = 512
    REGISTER_SIZE = LANES + 8  # The spare line keeps registers out of each other's cache sets.
    TASK_WINDOW = 8192  # tasks, among which those at the same step are brought together
    MOST_EXPECTED = 16
    MAX_TASKS_OF_BODY = 100  # and as many patterns
    MAX_EMITTERS_FOR_PLAY = 100_000  # Each is an object, so there are far fewer than bullets.
    MAX_ORDER_WORDS = 1 << 25  # in one tick
    TASK_STEPS_ALLOWED = 1000  # as BML_STEPS_ALLOWED, since a step in lanes is that much quicker

cdef enum:  # The faults that follow those of arithmetic.h.
    FAULT_BAD_VALUE = 16
    FAULT_BAD_COLUMN, FAULT_BAD_INDEX, FAULT_NOT_SHARED, FAULT_TOO_MANY_TASKS
    FAULT_TOO_MANY_EMITTERS, FAULT_TOO_MANY_ORDERS, FAULT_TASK_TOO_BUSY, FAULT_BARRAGE_TOO_BUSY
    FAULT_NO_MEMORY, FAULT_UNKNOWN_LABEL

cdef struct Group:
    # Lanes that have all gone the same way in this tick.
    Py_ssize_t start, end
    int32_t step
    int32_t widest_loop  # to blame if the steps run out, or -1
    int64_t steps
    uint64_t written  # a bit for each register, of which the last stands for all the rest
    bint tasks_in_order, rows_in_order  # Each is 1 more than that of the lane before.

cdef struct Workspace:
    double registers[MAX_REGISTERS * REGISTER_SIZE]
    uint32_t task[LANES]
    uint32_t body[LANES]
    uint32_t row[LANES]
    uint8_t leaving[LANES]
    Group waiting[LANES]
    uint32_t waking[TASK_WINDOW]
    uint32_t by_step[TASK_WINDOW]
    int32_t steps_met[TASK_WINDOW]
    uint32_t at_step[MAX_TASK_STEPS]  # zeros between windows

cdef struct Fault:
    int reason, kind
    int64_t id
    uint64_t digest
    Py_ssize_t step

cdef struct Run:
    # What the tasks of a barrage share.
    Py_ssize_t given_labels  # by the barrage's `labels`, with the empty one
    Stage* stage
    Workspace* space
    Bodies kinds[BODY_KINDS]
    WordBuffer tables, orders, order_keys, requests
    Py_ssize_t emitters  # counting those that have been ordered
    uint32_t tick
    bint vectors
    bint any_stopped
    Fault fault  # of this tick, that of the first body
    # Of the batch:
    TaskTable* table
    Bodies* bodies
    bint any_failed  # in this step. Those lanes are `leaving`.
    # What the next batch will need. Each calculation fetches one, while memory would be idle.
    const void* expected[MOST_EXPECTED]
    Py_ssize_t expected_count


cdef inline double* register_at(const Run* run, Py_ssize_t number) noexcept nogil:
    check_slice(number, 1, MAX_REGISTERS)
    return &run.space.registers[number * REGISTER_SIZE]


cdef inline agl_operand operand_named(const Run* run, Py_ssize_t name) noexcept nogil:
    cdef agl_operand operand
    if name < MAX_REGISTERS:
        operand.at, operand.mask = register_at(run, name), <size_t>-1
    else:
        operand.at = run.table.link.constants + (name - MAX_REGISTERS) * AGL_COPIES_OF_CONSTANT
        operand.mask = 0
    return operand


cdef inline agl_operand operand_of(
    const Run* run, const TaskStep* step, Py_ssize_t k
) noexcept nogil:
    check_slice(k, 1, step.operand_count)
    return operand_named(run, run.table.link.lists[step.operands + k])


cdef inline double in_lane(agl_operand operand, Py_ssize_t lane) noexcept nogil:
    return operand.at[lane & operand.mask]


cdef inline void expect(Run* run, const void* start) noexcept nogil:
    if run.expected_count < MOST_EXPECTED:
        run.expected[run.expected_count] = start
        run.expected_count += 1


cdef void expect_next_batch(Run* run, const TaskStep* pause) noexcept nogil:
    """After a full one whose tasks lie close together. What is noted last is fetched first."""
    cdef const TaskTable* table = run.table
    cdef Py_ssize_t k, task = run.space.task[LANES - 1], row = run.space.row[LANES - 1]
    run.expected_count = 0
    expect(run, place_in(run.bodies, COL_VELOCITY, row))
    expect(run, table.step + task)
    expect(run, table.wake + task)
    expect(run, place_in(run.bodies, COL_POSITION, row))
    for k in range(pause.live_count):
        expect(run, task_column(table, TASK_VARIABLES + table.link.lists[pause.live + k]) + task)


cdef void note_fault(
    Run* run, const TaskTable* table, Py_ssize_t body, const TaskStep* step, int reason
) noexcept nogil:
    cdef int64_t id = run.kinds[table.kind].table.id[body]
    cdef Fault* first = &run.fault
    body_at(&run.kinds[table.kind], body).flags |= BODY_HAS_FAILED
    if not first.reason or (table.kind == first.kind and id < first.id):
        first[0] = Fault(reason, table.kind, id, table.link.digest, step - table.link.steps)


cdef void end_task(Run* run, Py_ssize_t lane) noexcept nogil:
    cdef Body* body = body_at(run.bodies, run.space.body[lane])
    drop_task(run.table, run.space.task[lane], run.tick)
    body.tasks -= 1
    if not body.tasks:
        wake_body(run.bodies, run.space.body[lane], run.stage.now, run.tick)


cdef void fail_lane(Run* run, const TaskStep* step, Py_ssize_t lane, int reason) noexcept nogil:
    cdef Py_ssize_t i
    if in_lane(operand_named(run, step.guard), lane) == 0.0:
        return
    if not run.any_failed:
        for i in range(LANES):
            run.space.leaving[i] = False
    run.any_failed = run.space.leaving[lane] = True
    note_fault(run, run.table, run.space.body[lane], step, reason)
    end_task(run, lane)


cdef Py_ssize_t part_lanes(
    Run* run, const Group* group, const int32_t* registers, Py_ssize_t count
) noexcept nogil:
    """Puts those that are `leaving` first, and returns where the rest start."""
    cdef Workspace* space = run.space
    cdef uint16_t lows[LANES]
    cdef uint16_t highs[LANES]
    cdef Py_ssize_t i, k, a, b, middle = group.start, swaps = 0
    cdef double* values
    for i in range(group.start, group.end):
        middle += space.leaving[i]
    for i in range(group.start, middle):
        lows[swaps] = <uint16_t>i
        swaps += 1 - space.leaving[i]
    swaps = 0
    for i in range(middle, group.end):
        highs[swaps] = <uint16_t>i
        swaps += space.leaving[i]
    for i in range(swaps):
        a, b = lows[i], highs[i]
        space.task[a], space.task[b] = space.task[b], space.task[a]
        space.body[a], space.body[b] = space.body[b], space.body[a]
        space.row[a], space.row[b] = space.row[b], space.row[a]
    for k in range(count):
        values = register_at(run, registers[k])
        for i in range(swaps):
            values[lows[i]], values[highs[i]] = values[highs[i]], values[lows[i]]
    return middle


cdef void load_variables(Run* run, const Group* group, const TaskStep* pause) noexcept nogil:
    cdef const uint32_t* tasks = run.space.task
    cdef const double* column
    cdef double* values
    cdef Py_ssize_t i, k, number
    for k in range(pause.live_count):
        number = run.table.link.lists[pause.live + k]
        column = <double*>task_column(run.table, TASK_VARIABLES + number)
        values = register_at(run, number)
        if group.tasks_in_order:
            memcpy(values, column + tasks[0], 8 * group.end)
        else:
            for i in range(group.end):
                values[i] = column[tasks[i]]


cdef void store_variables(Run* run, const Group* group, const TaskStep* pause) noexcept nogil:
    cdef const uint32_t* tasks = run.space.task
    cdef const double* values
    cdef double* column
    cdef Py_ssize_t i, k, number, start = group.start
    for k in range(pause.live_count):
        number = run.table.link.lists[pause.live + k]
        if not group.written >> min(number, 63) & 1:
            continue
        column = <double*>task_column(run.table, TASK_VARIABLES + number)
        values = register_at(run, number)
        if group.tasks_in_order:
            memcpy(column + tasks[start], values + start, 8 * (group.end - start))
        else:
            for i in range(start, group.end):
                column[tasks[i]] = values[i]


cdef str describe_fault(int reason):
    """None where the compiler has left the words."""
    return {
        AGL_DIVIDED_BY_ZERO: "division by zero. Test the divisor first.",
        AGL_OUT_OF_DOMAIN: "math domain error: the function has no real value for that number.",
        AGL_OVERFLOWED: "the result is too large for a float.",
        AGL_NO_INT: "an int must be finite and within 2**53. Use a float, or keep it down with %.",
        FAULT_BAD_VALUE: "a place, angle, speed or number of ticks is NaN, or beyond 1e15.",
        FAULT_BAD_COLUMN: (
            "the column can't hold that number. It must be in range, and whole for integers."
        ),
        FAULT_UNKNOWN_LABEL: (
            "this actor's label isn't in the barrage's `labels`. Mend its spelling, or add it there."
        ),
        FAULT_BAD_INDEX: "tuple index out of range.",
        FAULT_TOO_MANY_TASKS: (
            f"one body can run {MAX_TASKS_OF_BODY} scripts at once, and as many patterns. "
            "End some with me.stop()."
        ),
        FAULT_TOO_MANY_EMITTERS: (
            f"{MAX_EMITTERS_FOR_PLAY:,} patterns are running already. Write this one as a script."
        ),
        FAULT_TOO_MANY_ORDERS: "the shots of one tick need more than 256 MB. Add a `yield`.",
        FAULT_TASK_TOO_BUSY: (
            f"more than {BML_STEPS_OF_THREAD:,} steps ran in one tick. The loop needs a `yield`."
        ),
        FAULT_BARRAGE_TOO_BUSY: (
            f"all the scripts together ran more than {BML_STEPS_OF_BARRAGE:,} steps in one tick. "
            "Does the loop need a `yield`?"
        ),
        FAULT_NO_MEMORY: "there is no memory for another script.",
    }.get(reason)
