# Orders: what a task asks for beyond its own body. They are kept until all tasks have run, and are
# then carried out body by body, so that it doesn't matter which tasks ran together.

from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

cdef enum:  # The operands of DO_FIRE and DO_SPAWN.
    MADE_X, MADE_Y, MADE_ANGLE, MADE_SPEED, MADE_LABEL, MADE_CHAINED
    MADE_COLUMN_COUNT
    MADE_COLUMNS  # a column and a value for each, and then the arguments of the script

cdef enum:
    ORDER_PLACE_BITS = 26  # of a key. Its body's index and kind are above them.

cdef struct Order:
    # The values of the step's operands follow it.
    TaskTable* table
    const TaskStep* step
    uint64_t seed
    uint32_t task, body
    int32_t emitter
    int32_t number  # the slot of a new task; or the row of a new body, or -1 if it was dropped

cdef struct Request:
    # An order that needs the GIL. The values of the step's operands follow it.
    uint64_t digest
    int64_t body
    double rank
    int32_t operation, detail, count, emitter

cdef struct Births:
    # As in a Stage: the pool's free rows from `first` to `row` hold new bodies.
    Py_ssize_t first, row, capacity
    int64_t first_id  # of row 0, were it new


cdef int check_order(Run* run, const TaskStep* step, Body* body, double* values) noexcept nogil:
    cdef const Column* column
    cdef Py_ssize_t k
    if step.operation == DO_START:
        if body.tasks == MAX_TASKS_OF_BODY or body.next_slot == INT32_MAX:
            return FAULT_TOO_MANY_TASKS
    elif step.operation == DO_PLAY:
        for k in range(step.operand_count):
            if not is_fit(values[k]):
                return FAULT_BAD_VALUE
        if body.playing == MAX_TASKS_OF_BODY:
            return FAULT_TOO_MANY_TASKS
        if run.emitters >= MAX_EMITTERS_FOR_PLAY:
            return FAULT_TOO_MANY_EMITTERS
    elif step.operation <= DO_SPAWN:
        if step.operation == DO_SPAWN and (
            1 < run.given_labels <= run.table.link.labels[<int>values[MADE_LABEL]]
        ):
            return FAULT_UNKNOWN_LABEL
        for k in range(MADE_LABEL):
            if not is_fit(values[k]):
                return FAULT_BAD_VALUE
        for k in range(MADE_COLUMNS, MADE_COLUMNS + 2 * <Py_ssize_t>values[MADE_COLUMN_COUNT], 2):
            column = &run.bodies.columns[run.table.link.columns[<int>values[k]]]
            if not fits_column(column, values[k + 1]):
                return FAULT_BAD_COLUMN
    return AGL_NO_FAULT


cdef int give_order(Run* run, const TaskStep* step, Py_ssize_t lane) noexcept nogil:
    cdef Py_ssize_t k, at = run.orders.count, words = sizeof(Order) // 8 + step.operand_count
    cdef Body* body = body_at(run.bodies, run.space.body[lane])
    if at + words > MAX_ORDER_WORDS:
        return FAULT_TOO_MANY_ORDERS
    # The keys need as much room again to be sorted in.
    if not (
        reserve_words(&run.orders, words)
        and reserve_words(&run.order_keys, run.order_keys.count + 2)
    ):
        return FAULT_NO_MEMORY
    cdef Order* order = <Order*>&run.orders.words[at]
    cdef double* values = <double*>(order + 1)
    for k in range(step.operand_count):
        values[k] = in_lane(operand_of(run, step, k), lane)
    cdef int fault = check_order(run, step, body, values)
    if fault:
        return fault
    order.table, order.step, order.number = run.table, step, -1
    order.task, order.body = run.space.task[lane], run.space.body[lane]
    order.emitter = (<int32_t*>run.bodies.columns[COL_EMITTER].data)[run.space.row[lane]]
    if step.operation <= DO_START and step.detail != NO_ENTRY:
        order.seed = next_random(&task_column(run.table, TASK_RANDOM)[order.task])
    if step.operation == DO_SPAWN:
        body.children += 1
    elif step.operation == DO_START:
        order.number, body.next_slot = body.next_slot, body.next_slot + 1
        body.tasks += 1
    elif step.operation == DO_PLAY:
        body.playing += 1
        run.emitters += 1
    elif step.operation == DO_STOP:
        body.tasks, body.first_slot, body.kept_slot = 1, body.next_slot, run.table.slot
        body.playing, run.any_stopped = 0, True
    (<uint64_t*>run.order_keys.words)[run.order_keys.count] = (
        (<uint64_t>run.table.kind << 32 | order.body) << ORDER_PLACE_BITS | <uint64_t>at
    )
    run.order_keys.count += 1
    run.orders.count += words
    return AGL_NO_FAULT


cdef void sort_orders(WordBuffer* buffer) noexcept nogil:
    """By their bodies, a byte at a time, which keeps the order of each body's own."""
    cdef uint64_t* keys = <uint64_t*>buffer.words
    cdef uint64_t* spare = keys + buffer.count
    cdef Py_ssize_t starts[257]
    cdef Py_ssize_t i, digit
    cdef uint64_t differing = 0
    cdef bint in_order = True
    cdef int shift
    for i in range(1, buffer.count):
        differing |= keys[i] ^ keys[0]
        in_order &= keys[i - 1] < keys[i]
    for shift in range(ORDER_PLACE_BITS, 0 if in_order else 64, 8):
        if not differing >> shift & 255:
            continue
        memset(starts, 0, sizeof(starts))
        for i in range(buffer.count):
            starts[(keys[i] >> shift & 255) + 1] += 1
        for i in range(256):
            starts[i + 1] += starts[i]
        for i in range(buffer.count):
            digit = keys[i] >> shift & 255
            spare[starts[digit]] = keys[i]
            starts[digit] += 1
        memcpy(keys, spare, 8 * buffer.count)


cdef inline Order* order_at(const Run* run, Py_ssize_t i) noexcept nogil:
    cdef uint64_t key = (<uint64_t*>run.order_keys.words)[i]
    return <Order*>&run.orders.words[key & ((<uint64_t>1 << ORDER_PLACE_BITS) - 1)]


cdef inline int64_t reference_to(const Run* run, int kind, Py_ssize_t body) noexcept nogil:
    return run.kinds[kind].table.id[body] * BODY_KINDS + kind


cdef bint make_body(Run* run, Order* order, int kind, Births* births) noexcept nogil:
    """False if there is no memory for its script."""
    cdef const double* values = <double*>(order + 1)
    cdef TaskTable* maker = order.table
    cdef Bodies* bodies = &run.kinds[kind]
    cdef int64_t* last_made = <int64_t*>task_column(maker, TASK_LAST_MADE) + order.task
    cdef int64_t leader = last_made[0], parent = reference_to(run, maker.kind, order.body)
    cdef Py_ssize_t row = births.row
    cdef int32_t entry = order.step.detail
    if row == births.capacity:
        run.stage.dropped += 1
        body_at(&run.kinds[maker.kind], order.body).children -= kind == ACTOR_BODY
        return True
    births.row, order.number = row + 1, <int32_t>row
    last_made[0] = (births.first_id + row) * BODY_KINDS + kind
    cdef float* place = place_in(bodies, COL_POSITION, row)
    cdef float* velocity = place_in(bodies, COL_VELOCITY, row)
    place[0], place[1] = <float>values[MADE_X], <float>values[MADE_Y]
    velocity[0], velocity[1] = heading_of(values[MADE_ANGLE]), <float>values[MADE_SPEED]
    (<int32_t*>bodies.columns[COL_LABEL].data)[row] = maker.link.labels[<int>values[MADE_LABEL]]
    (<int32_t*>bodies.columns[COL_EMITTER].data)[row] = order.emitter
    if entry == NO_ENTRY and kind == BULLET_BODY:
        return True

    cdef Body* body = add_body(
        bodies, births.first_id + row, row, run.tick, values[MADE_ANGLE], values[MADE_SPEED]
    )
    if body == NULL:
        return False
    body.rank = body_at(&run.kinds[maker.kind], order.body).rank
    body.parent = parent if kind == ACTOR_BODY else NOBODY
    body.leader = leader if values[MADE_CHAINED] != 0.0 and leader != NOBODY else parent
    body.leader_place[0], body.leader_place[1] = place[0], place[1]
    body.leader_motion[0] = values[MADE_ANGLE]
    if entry == NO_ENTRY:
        return True
    body.tasks = body.next_slot = 1
    return add_task(
        table_for(&run.tables, kind, 0, maker.link, entry), bodies, bodies.table.count - 1,
        values + MADE_COLUMNS + 2 * <Py_ssize_t>values[MADE_COLUMN_COUNT], order.seed, run.tick + 1,
    )


cdef bint pass_on(Run* run, const Order* order) noexcept nogil:
    cdef const TaskStep* step = order.step
    cdef Py_ssize_t words = sizeof(Request) // 8 + step.operand_count
    cdef int kind = order.table.kind
    if not reserve_words(&run.requests, words):
        return False
    cdef Request* request = <Request*>&run.requests.words[run.requests.count]
    request[0] = Request(
        order.table.link.digest, reference_to(run, kind, order.body),
        body_at(&run.kinds[kind], order.body).rank, step.operation, step.detail, step.operand_count,
        order.emitter,
    )
    memcpy(request + 1, order + 1, 8 * step.operand_count)
    run.requests.count += words
    return True


cdef void carry_out_orders(Run* run, Births* births) noexcept nogil:
    """Before the pools move, so that the new rows go out of date along with all the others."""
    cdef Order* order
    cdef TaskTable* table
    cdef Py_ssize_t i
    cdef int kind, operation
    cdef bint done
    if run.order_keys.count:
        sort_orders(&run.order_keys)
    for i in range(run.order_keys.count):
        order = order_at(run, i)
        table, operation = order.table, order.step.operation
        if operation <= DO_SPAWN:
            kind = BULLET_BODY if operation == DO_FIRE else ACTOR_BODY
            done = make_body(run, order, kind, &births[kind])
        elif operation == DO_START:
            done = add_task(
                table_for(&run.tables, table.kind, order.number, table.link, order.step.detail),
                &run.kinds[table.kind], order.body, <double*>(order + 1), order.seed, run.tick + 1,
            )
        else:
            done = pass_on(run, order)
        if not done:
            note_fault(run, table, order.body, order.step, FAULT_NO_MEMORY)


cdef void give_columns(Run* run, Pool pool, int operation, Py_ssize_t fall) noexcept nogil:
    """Once the new bodies have joined the pool, `fall` rows below where they were written."""
    cdef const Order* order
    cdef const double* values
    cdef Column* column
    cdef Py_ssize_t i, k
    for i in range(run.order_keys.count):
        order = order_at(run, i)
        if order.step.operation != operation or order.number < 0:
            continue
        values = <double*>(order + 1)
        for k in range(MADE_COLUMNS, MADE_COLUMNS + 2 * <Py_ssize_t>values[MADE_COLUMN_COUNT], 2):
            column = &pool.columns[order.table.link.columns[<int>values[k]]]
            use_column(column, pool.count)
            check_slice(order.number - fall, 1, pool.count)
            write_cell(column, order.number - fall, values[k + 1])
