# What scripts know of an emitter, an actor or a bullet, beyond its row in a pool.
#
# The bodies of a pool are kept in the table of ../scripts.pxi, and their ramps are followed by the
# same lines.

from libc.float cimport FLT_MAX
from libc.math cimport INFINITY, fabsf
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

cdef enum:  # The kinds of body, in the order in which they run.
    EMITTER_BODY, ACTOR_BODY, BULLET_BODY
    BODY_KINDS

cdef enum:
    NOBODY = -1  # Any other reference to a body is its id * BODY_KINDS + its kind.
    BODY_FOLLOWS = 1  # A script of its own reads its leader.
    BODY_HAS_ENTERED = 2
    BODY_HAS_FAILED = 4

cdef extern from *:
    const double QUARTER_TURN "1.5707963267948966"

cdef struct Body:
    # No padding, so that its bytes can be hashed.
    int32_t tasks, children
    uint16_t flags
    uint16_t words, ramp_count  # where a ScriptThread has them, for the table's sake
    uint16_t playing
    Ramp ramps[2]  # of its angle, in radians, and its speed
    double rank
    # Its tasks take turns by their slots. `me.stop()` ends all before the first, but one.
    int32_t next_slot, first_slot, kept_slot
    int32_t is_led
    int64_t parent, leader
    float leader_place[2]  # as the tick began
    double leader_motion[2]

cdef struct Bodies:
    Scripts table
    Column* columns  # of the pool
    uint8_t* marks
    Py_ssize_t rows
    double steered_until  # After this tick, no body needs `steer_bodies`.
    bint any_follows


cdef inline Body* body_at(const Bodies* bodies, Py_ssize_t i) noexcept nogil:
    check_slice(i, 1, bodies.table.count)
    return <Body*>bodies.table.threads.words + i


cdef inline bint is_alive(const Bodies* bodies, Py_ssize_t i) noexcept nogil:
    return (
        bodies.table.place[i] != SCRIPT_RETIRED and not bodies.marks[bodies.table.steering.row[i]]
    )


cdef inline float* place_in(const Bodies* bodies, int column, Py_ssize_t row) noexcept nogil:
    return <float*>bodies.columns[column].data + 2 * row


cdef inline bint is_finite_pair(const float* pair) noexcept nogil:
    return fabsf(pair[0]) <= FLT_MAX >= fabsf(pair[1])


cdef void find_bodies(Bodies* bodies, Pool pool, uint32_t tick) noexcept nogil:
    bodies.columns, bodies.marks, bodies.rows = pool.columns, pool.marks, pool.count
    find_script_rows(&bodies.table, pool, tick)


cdef Py_ssize_t find_body(const Bodies* bodies, int64_t id) noexcept nogil:
    """Its index, or -1 if it has been retired or never had a script."""
    cdef Py_ssize_t i = place_of_id(bodies.table.id, bodies.table.count, id)
    return -1 if i < 0 or bodies.table.place[i] == SCRIPT_RETIRED else i


cdef Body* referred_body(const Bodies* kinds, int64_t reference) noexcept nogil:
    cdef const Bodies* bodies = &kinds[reference % BODY_KINDS]
    cdef Py_ssize_t i = find_body(bodies, reference // BODY_KINDS)
    return NULL if i < 0 else body_at(bodies, i)


cdef Body* add_body(
    Bodies* bodies, int64_t id, Py_ssize_t row, uint32_t tick, double angle, double speed
) noexcept nogil:
    """NULL if there is no memory for it."""
    cdef Scripts* table = &bodies.table
    cdef Body body
    memset(&body, 0, sizeof(Body))
    body.words, body.ramp_count, body.parent, body.leader = sizeof(Body) // 8, 2, NOBODY, NOBODY
    body.ramps[0], body.ramps[1] = Ramp(angle, 0.0, -1.0), Ramp(speed, 0.0, -1.0)
    if not (reserve_scripts(table, 1) and reserve_words(&table.threads, body.words)):
        return NULL
    add_script(table, <ScriptThread*>&body, id, <uint32_t>row, tick + <uint32_t>LONGEST_SLEEP)
    return body_at(bodies, table.count - 1)


cdef inline double within_two_quarters(double quarters) noexcept nogil:
    cdef double rounder = 6755399441055744.0  # Adding it leaves no room for a fraction.
    return quarters - 4.0 * ((quarters * 0.25 + rounder) - rounder)


cdef inline float heading_of(double angle) noexcept nogil:
    """As the steering kernels take it: in quarter turns from up."""
    return <float>within_two_quarters(angle * (1.0 / QUARTER_TURN) + 1.0)


cdef inline void set_velocity(float* velocity, const double* motion) noexcept nogil:
    velocity[0], velocity[1] = heading_of(motion[0]), <float>motion[1]
    agl_launch(velocity, 1, False)


cdef inline bint is_steered(const Body* body, double now) noexcept nogil:
    return body.ramps[0].end >= now or body.ramps[1].end >= now


cdef void motion_from_velocity(const float* velocity, double* motion) noexcept nogil:
    """Leaves the angle and speed as they are if that is what they give."""
    cdef float expected[2]
    set_velocity(expected, motion)
    if (velocity[0] != expected[0] or velocity[1] != expected[1]) and is_finite_pair(velocity):
        motion[1] = agl_hypot(velocity[0], velocity[1])
        if motion[1] != 0.0:
            motion[0] = agl_atan2(velocity[1], velocity[0])


cdef inline void read_motion(
    const Body* body, const float* velocity, double now, double* motion
) noexcept nogil:
    motion[0], motion[1] = ramp_at(&body.ramps[0], now), ramp_at(&body.ramps[1], now)
    if not is_steered(body, now):
        motion_from_velocity(velocity, motion)


cdef inline void wake_body(Bodies* bodies, Py_ssize_t i, double now, uint32_t tick) noexcept nogil:
    bodies.table.steering.wake[i] = tick
    bodies.steered_until = greater(bodies.steered_until, now)


cdef inline void ramp_body(
    Bodies* bodies, Py_ssize_t i, int part, double goal, double ticks, int how, double now,
    uint32_t tick,
) noexcept nogil:
    """With 0 ticks, it is there at once."""
    cdef Body* body = body_at(bodies, i)
    cdef double motion[2]
    cdef bint was_steered = is_steered(body, now)
    read_motion(body, place_in(bodies, COL_VELOCITY, bodies.table.steering.row[i]), now, motion)
    if not was_steered:
        body.ramps[1 - part].goal = motion[1 - part]
    if how == RAMP_SHORTER_WAY:  # It starts from the same angle, counted within reach of its goal.
        motion[part] = goal - QUARTER_TURN * within_two_quarters(
            (goal - motion[part]) * (1.0 / QUARTER_TURN)
        )
    elif how == RAMP_BY:
        goal += motion[part]
    body.ramps[part] = Ramp(goal, (goal - motion[part]) / greater(ticks, 1.0), now + ticks)
    bodies.table.steering.value[BODY_SPEED][i] = 0.0  # anything but AGL_UNSTEERED
    wake_body(bodies, i, now + ticks, tick)


cdef void stop_steering(Bodies* bodies, Py_ssize_t i, float* velocity, double now) noexcept nogil:
    cdef Body* body = body_at(bodies, i)
    cdef double motion[2]
    read_motion(body, velocity, now, motion)
    set_velocity(velocity, motion)
    body.ramps[0], body.ramps[1] = Ramp(motion[0], 0.0, -1.0), Ramp(motion[1], 0.0, -1.0)
    bodies.table.steering.value[BODY_SPEED][i] = AGL_UNSTEERED


cdef inline bint draw_body_lines(
    Bodies* bodies, Py_ssize_t i, double now, uint32_t tick
) noexcept nogil:
    """Until its next wake. False if no ramp goes on after this tick."""
    cdef agl_steering* steering = &bodies.table.steering
    cdef const Body* body = body_at(bodies, i)
    cdef double left[2]
    cdef double rate[2]
    cdef double ticks = LONGEST_LINE
    cdef int part
    for part in range(2):
        left[part] = body.ramps[part].end - now
        ticks = lesser(ticks, left[part] if left[part] > 0.0 else INFINITY)
    for part in range(2):
        rate[part] = body.ramps[part].slope if left[part] > 0.0 else 0.0
    steering.wake[i] = tick + <uint32_t>ticks
    if is_steered(body, now):
        steering.value[0][i] = heading_of(ramp_at(&body.ramps[0], now + ticks))
        steering.value[1][i] = <float>ramp_at(&body.ramps[1], now + ticks)
        steering.rate[0][i] = <float>within_two_quarters(rate[0] * (1.0 / QUARTER_TURN))
        steering.rate[1][i] = <float>rate[1]
    return left[0] > 0.0 or left[1] > 0.0


cdef void steer_bodies(
    Bodies* bodies, bint retiring, double now, uint32_t tick, bint vectors
) noexcept nogil:
    """Sets the velocities of those with a ramp. If `retiring`, those with nothing left go."""
    cdef uint32_t waking[SCRIPT_BLOCK]
    cdef agl_steering* steering = &bodies.table.steering
    cdef Py_ssize_t i, k, count, finished, end, start = 0
    while start < bodies.table.count and bodies.steered_until >= now:
        end, finished = min(start + SCRIPT_BLOCK, bodies.table.count), 0
        count = agl_list_waking(steering.wake, start, end, tick, waking, vectors)
        for k in range(count):
            i = waking[k]
            if bodies.table.place[i] == SCRIPT_RETIRED:
                continue
            if not draw_body_lines(bodies, i, now, tick):
                waking[finished] = <uint32_t>i
                finished += 1
        agl_steer(steering, start, end, tick, False, place_in(bodies, COL_VELOCITY, 0), vectors)
        for k in range(finished):
            i = waking[k]
            steering.value[BODY_SPEED][i] = AGL_UNSTEERED
            steering.wake[i] = tick + <uint32_t>LONGEST_SLEEP
            if retiring and not body_at(bodies, i).tasks:
                retire_script(&bodies.table, i, tick)
        start = end


cdef void look_at_leader(const Bodies* kinds, Body* body, double now) noexcept nogil:
    cdef const Bodies* bodies = &kinds[body.leader % BODY_KINDS]
    cdef int64_t id = body.leader // BODY_KINDS
    cdef Py_ssize_t row, i = find_body(bodies, id)
    if i >= 0:
        row = <Py_ssize_t>bodies.table.steering.row[i] if is_alive(bodies, i) else -1
    else:
        row = find_id(<int64_t*>bodies.columns[COL_ID].data, bodies.marks, bodies.rows, id)
    body.is_led = row >= 0 and is_finite_pair(place_in(bodies, COL_POSITION, row))
    if not body.is_led:
        body.leader = NOBODY
        return
    body.leader_place[0] = place_in(bodies, COL_POSITION, row)[0]
    body.leader_place[1] = place_in(bodies, COL_POSITION, row)[1]
    if i >= 0:
        read_motion(
            body_at(bodies, i), place_in(bodies, COL_VELOCITY, row), now, body.leader_motion
        )
    else:
        motion_from_velocity(place_in(bodies, COL_VELOCITY, row), body.leader_motion)


cdef void look_at_leaders(Bodies* kinds, double now) noexcept nogil:
    """Before any script runs, so that it doesn't matter which runs first."""
    cdef Bodies* bodies
    cdef Body* body
    cdef Py_ssize_t i
    cdef int kind
    for kind in range(BODY_KINDS):
        bodies = &kinds[kind]
        if not bodies.any_follows:
            continue
        bodies.any_follows = False
        for i in range(bodies.table.count):
            body = body_at(bodies, i)
            if body.flags & BODY_FOLLOWS and body.leader != NOBODY and is_alive(bodies, i):
                bodies.any_follows = True
                look_at_leader(kinds, body, now)


cdef void count_lost_children(Bodies* kinds) noexcept nogil:
    cdef Bodies* actors = &kinds[ACTOR_BODY]
    cdef Body* child
    cdef Body* parent
    cdef Py_ssize_t i
    for i in range(actors.table.count):
        child = body_at(actors, i)
        if not is_alive(actors, i) and child.parent != NOBODY:
            parent, child.parent = referred_body(kinds, child.parent), NOBODY
            if parent != NULL:
                parent.children -= 1


cdef bint cull_actors(Bodies* actors, const float* bounds, bint marking) noexcept nogil:
    """Notes those inside the bounds, and marks those that have left again. Whether any has.

    One with a lifetime has an end of its own, so it may come and go.
    """
    cdef const int32_t* lifetime = <int32_t*>data_in_use(&actors.columns[COL_LIFETIME])
    cdef const float* place
    cdef Py_ssize_t i, row
    cdef bint any_left = False
    for i in range(actors.table.count):
        if actors.table.place[i] == SCRIPT_RETIRED:
            continue
        row = actors.table.steering.row[i]
        place = place_in(actors, COL_POSITION, row)
        if bounds[0] <= place[0] <= bounds[2] and bounds[1] <= place[1] <= bounds[3]:
            body_at(actors, i).flags |= BODY_HAS_ENTERED
        elif marking and body_at(actors, i).flags & BODY_HAS_ENTERED:
            if lifetime == NULL or not lifetime[row]:
                actors.marks[row] = any_left = True
    return any_left


cdef inline uint64_t fold_word(uint64_t own, uint64_t word) noexcept nogil:
    """A third of the work of `hash_number`, which must mix the result. It too can be undone."""
    return ((own << 27 | own >> 37) ^ word) * 0xBF58476D1CE4E5B9ULL


cdef uint64_t hash_bodies(uint64_t hash, const Bodies* bodies) noexcept nogil:
    cdef uint64_t own, word
    cdef Py_ssize_t i, k
    for i in range(bodies.table.count):
        if bodies.table.place[i] != SCRIPT_RETIRED:
            own = bodies.table.id[i]
            for k in range(<Py_ssize_t>sizeof(Body) // 8):
                memcpy(&word, <char*>body_at(bodies, i) + 8 * k, 8)
                own = fold_word(own, word)
            hash = hash_number(hash, own)
    return hash
