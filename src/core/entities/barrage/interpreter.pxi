# Runs one thread for one tick. docs/patterns.md has the rules that it follows.

from libc.math cimport fabs, fmod, trunc
from libc.stdint cimport int32_t, int64_t, uint16_t, uint64_t

cdef enum:
    BML_STEPS_OF_THREAD = 2_000_000  # in one tick
    BML_STEPS_OF_BARRAGE = 10_000_000  # in one tick, and for each thread that runs:
    BML_STEPS_ALLOWED = 100

cdef enum:  # Why a thread failed; or 1 more than the operation whose value was out of range.
    BML_NO_FAILURE = 0
    BML_THREAD_TOO_BUSY = 100
    BML_BARRAGE_TOO_BUSY
    BML_NO_MEMORY

cdef extern from *:
    const double BML_LARGEST "1e15"  # Whole numbers are exact up to here, and a float32 holds it.
    const double BML_UNSET "1e300"

cdef struct ScriptThread:
    # Its ramps follow it, and then its stack. There is no padding, so its bytes can be hashed.
    int32_t link
    int32_t next  # instruction
    uint16_t frame, words
    uint16_t ramps  # 2, or 4 if it may drift
    uint16_t finished  # Its script has run out. Its ramps may go on.
    double clock, last_direction, last_speed
    double rank, rand  # which is negative if `$rand` is drawn

cdef struct ProgramLink:
    # A program in one barrage.
    const Instruction* code
    const int32_t* labels  # the barrage's number for each of the program's
    uint64_t digest

cdef struct ScriptBody:
    double x, y
    double motion[BODY_PARTS]
    const double* arguments  # of an emitter
    int argument_count
    const int32_t* emitter
    bint vanished
    bint lags  # It has a new ramp that started before now.

cdef struct Stage:
    # What the threads of a barrage share.
    double now
    double target[2]
    bint has_target
    uint64_t random
    int64_t steps_left, dropped
    const ProgramLink* links
    # Shots go in the pool's free rows, from `row` on, with an angle and a speed for a velocity.
    float* position
    float* velocity
    int32_t* label
    int32_t* emitter
    Py_ssize_t row, capacity
    WordBuffer born  # for each shot with a script: its row, then its thread
    int failure, failed_link, failed_line  # the first of this tick


cdef inline Ramp* ramps_of(const ScriptThread* thread) noexcept nogil:
    return <Ramp*>(thread + 1)


cdef inline double* stack_of(const ScriptThread* thread) noexcept nogil:
    return <double*>(ramps_of(thread) + thread.ramps)


cdef inline int words_of_thread(const Instruction* script) noexcept nogil:
    return (sizeof(ScriptThread) + (4 if script.target else 2) * sizeof(Ramp)) // 8 + script.slot


cdef inline void begin_thread(
    ScriptThread* thread, int32_t link, const Instruction* code, int32_t start, double first_tick
) noexcept nogil:
    """Sets all but its rank and rand."""
    cdef int i
    thread.link, thread.next, thread.frame, thread.finished = link, start + 1, 0, False
    thread.words, thread.ramps = words_of_thread(&code[start]), 4 if code[start].target else 2
    thread.clock = first_tick
    thread.last_direction = thread.last_speed = BML_UNSET
    for i in range(thread.ramps):
        ramps_of(thread)[i] = Ramp(0.0, 0.0, -1.0)
    for i in range(code[start].slot):
        stack_of(thread)[i] = 0.0


cdef uint64_t hash_thread(
    uint64_t hash, const ScriptThread* thread, const ProgramLink* links
) noexcept nogil:
    """Takes the program itself for its link, which depends on what else has run."""
    hash = hash_number(hash_number(hash, links[thread.link].digest), thread.next)
    return hash_words(hash, &thread.frame, thread.words - 1)


cdef void fail_thread(Stage* stage, ScriptThread* thread, int failure, int line) noexcept nogil:
    thread.finished, thread.clock = True, stage.now
    if stage.failure == BML_NO_FAILURE:
        stage.failure, stage.failed_link, stage.failed_line = failure, thread.link, line


cdef inline bint shoot(
    Stage* stage, const ScriptThread* thread, const ScriptBody* body, const Instruction* shot,
    const double* parameters,
) noexcept nogil:
    """False if there is no memory for the shot's thread."""
    cdef const ProgramLink* link = &stage.links[thread.link]
    cdef const Instruction* script = &link.code[shot.target]
    cdef Py_ssize_t row = stage.row
    cdef ScriptThread* child
    cdef int i
    if row == stage.capacity:
        stage.dropped += 1
        return True
    if shot.target:
        if not reserve_words(&stage.born, 1 + words_of_thread(script)):
            return False
        stage.born.words[stage.born.count] = <double>row
        child = <ScriptThread*>&stage.born.words[stage.born.count + 1]
        begin_thread(child, thread.link, link.code, shot.target, stage.now + 1.0)
        child.rank, child.rand = thread.rank, thread.rand
        ramps_of(child)[BODY_DIRECTION].goal = thread.last_direction
        ramps_of(child)[BODY_SPEED].goal = thread.last_speed
        for i in range(script.detail):
            stack_of(child)[i] = parameters[i]
        stage.born.count += 1 + child.words
    stage.position[2 * row], stage.position[2 * row + 1] = <float>body.x, <float>body.y
    stage.velocity[2 * row] = <float>(thread.last_direction * (1.0 / 90.0))
    stage.velocity[2 * row + 1] = <float>thread.last_speed
    stage.label[row], stage.emitter[row] = link.labels[shot.detail], body.emitter[0]
    stage.row = row + 1
    return True


cdef inline double resolve_direction(
    const Stage* stage, const ScriptThread* thread, const ScriptBody* body, int kind, double value,
    double* aim,
) noexcept nogil:
    """`aim` is negative until it is first needed."""
    if kind == BML_RELATIVE:
        value += body.motion[BODY_DIRECTION]
    elif kind == BML_SEQUENCE and thread.last_direction != BML_UNSET:
        value += thread.last_direction
    elif kind != BML_ABSOLUTE:
        if aim[0] < 0.0:
            aim[0] = degrees_toward(stage.target[0] - body.x, stage.target[1] - body.y)
        value = aim[0] + (value if kind == BML_AIM else 0.0)
    return within_turn(value)


cdef inline double resolve_speed(
    const ScriptThread* thread, const ScriptBody* body, int kind, double value
) noexcept nogil:
    if kind == BML_RELATIVE:
        return value + body.motion[BODY_SPEED]
    if kind == BML_SEQUENCE:
        return 1.0 if thread.last_speed == BML_UNSET else value + thread.last_speed
    return value


cdef inline void start_ramp(
    ScriptThread* thread, ScriptBody* body, int part, double goal, double term, double now
) noexcept nogil:
    check_slice(part, 1, thread.ramps)
    cdef Ramp* ramp = &ramps_of(thread)[part]
    ramp.goal = goal
    ramp.slope = (goal - body.motion[part]) / greater(term, 1.0)
    ramp.end = greater(thread.clock + term, now + 1.0)
    body.lags |= thread.clock < now


cdef bint run_thread(Stage* stage, ScriptThread* thread, ScriptBody* body) noexcept nogil:
    """For a thread that isn't finished, and whose clock has come. False if it failed."""
    cdef double operands[BML_MAX_OPERANDS]
    cdef const Instruction* code = stage.links[thread.link].code
    cdef const Instruction* step = &code[thread.next]
    cdef const Instruction* busiest = step  # to blame if the steps run out
    cdef double* stack = stack_of(thread)
    cdef double* frame = stack + thread.frame
    cdef double value, term = 0.0, most_turns = 0.0, now = stage.now
    cdef double aim = -1.0 if stage.has_target else 180.0
    cdef int64_t allowed = min(stage.steps_left + BML_STEPS_ALLOWED, BML_STEPS_OF_THREAD)
    cdef int64_t steps = allowed
    cdef Py_ssize_t i, count = 0  # of operands
    cdef int part, operation, first_to_run = 0, failure = BML_NO_FAILURE
    while step.operation >= first_to_run:
        operation = step.operation
        steps -= 1
        if steps < 0:
            step = busiest
            failure = BML_THREAD_TOO_BUSY if allowed == BML_STEPS_OF_THREAD else (
                BML_BARRAGE_TOO_BUSY
            )
            break

        value = step.offset
        if step.source != BML_ZERO:
            if step.source == BML_PARAMETER:
                value = frame[step.parameter]
            elif step.source == BML_RAND:
                value = thread.rand if thread.rand >= 0.0 else next_uniform(&stage.random, 0.0, 1.0)
            elif step.source == BML_RANK:
                value = thread.rank
            elif step.source == BML_OPERAND:
                count -= 1
                check_slice(count, 1, BML_MAX_OPERANDS)
                value = operands[count]
            else:
                value = 1.0
                if step.parameter < body.argument_count:
                    value = body.arguments[step.parameter]
            value = value * step.scale + step.offset
            if not fabs(value) <= BML_LARGEST and operation != BML_NOTHING:
                failure = 1 + operation
                break

        if operation == BML_PUSH:
            check_slice(count, 1, BML_MAX_OPERANDS)
            operands[count] = value
            count += 1
        elif operation == BML_ADD:
            operands[count - 1] += value
        elif operation == BML_MULTIPLY:
            operands[count - 1] *= value
        elif operation == BML_DIVIDE:
            operands[count - 1] /= value
        elif operation == BML_REMAINDER:
            operands[count - 1] = fmod(operands[count - 1], value)
        elif operation == BML_DIRECTION:
            thread.last_direction = resolve_direction(stage, thread, body, step.detail, value, &aim)
        elif operation == BML_SPEED:
            thread.last_speed = resolve_speed(thread, body, step.detail, value)
        elif operation == BML_SHOOT:
            count -= code[step.target].detail if step.target else 0
            if not shoot(stage, thread, body, step, &operands[count]):
                failure = BML_NO_MEMORY
                break
        elif operation == BML_TERM:
            term = trunc(value)
        elif operation == BML_TURN:
            term = step.target if step.target else term
            if step.detail == BML_SEQUENCE:
                value *= term
            else:
                value = resolve_direction(stage, thread, body, step.detail, value, &aim)
                thread.last_direction = value
                value = shorter_turn(body.motion[BODY_DIRECTION], value)
            value += body.motion[BODY_DIRECTION]
            if not fabs(value) <= BML_LARGEST:
                failure = 1 + operation
                break
            start_ramp(thread, body, BODY_DIRECTION, value, term, now)
        elif operation == BML_PACE or operation == BML_DRIFT_X or operation == BML_DRIFT_Y:
            part, term = operation - BML_TURN, step.target if step.target else term
            if step.detail != BML_ABSOLUTE:
                value = body.motion[part] + (value * term if step.detail == BML_SEQUENCE else value)
            if not fabs(value) <= BML_LARGEST:
                failure = 1 + operation
                break
            if operation == BML_PACE and step.detail != BML_SEQUENCE:
                thread.last_speed = value
            start_ramp(thread, body, part, value, term, now)
        elif operation == BML_WAIT:
            thread.clock += greater(trunc(value), 0.0)
            first_to_run = BML_LOOP if thread.clock > now else 0
        elif operation == BML_VANISH:
            body.vanished = True
        elif operation == BML_REPEAT:
            check_slice(frame - stack + step.slot, 1, <double*>thread + thread.words - stack)
            frame[step.slot] = trunc(value)
        elif operation == BML_LOOP:
            frame[step.slot] -= 1.0
            if frame[step.slot] > 0.0:
                if frame[step.slot] > most_turns:
                    most_turns, busiest = frame[step.slot], step
                step -= step.target
                continue
        elif operation == BML_CALL or operation == BML_JUMP:
            if operation == BML_CALL:
                frame += step.slot + 1
                (frame - 1)[0] = <double>(step - code)
            else:
                frame = stack
                if most_turns <= BML_STEPS_OF_THREAD:
                    most_turns, busiest = BML_STEPS_OF_THREAD, step
            check_slice(frame - stack, step.detail, <double*>thread + thread.words - stack)
            count -= step.detail
            for i in range(step.detail):
                frame[i] = operands[count + i]
            step = &code[step.target]
            continue
        elif operation == BML_RETURN:
            step = &code[<Py_ssize_t>(frame - 1)[0]]
            frame -= step.slot + 1
        elif operation == BML_NEXT:
            step += 1
            break
        elif operation == BML_END:
            thread.finished = True
            break
        step += 1

    thread.next, thread.frame = <int32_t>(step - code), <uint16_t>(frame - stack)
    stage.steps_left += BML_STEPS_ALLOWED - (allowed - max(steps, 0))
    if failure != BML_NO_FAILURE:
        fail_thread(stage, thread, failure, step.line)
    return failure == BML_NO_FAILURE


cdef str describe_failure(int failure):
    if failure == BML_THREAD_TOO_BUSY:
        return (
            f"more than {BML_STEPS_OF_THREAD:,} steps ran in one tick. "
            "A repeat or a recursion needs a <wait> of 1 or more."
        )
    if failure == BML_BARRAGE_TOO_BUSY:
        return f"all the scripts together ran more than {BML_STEPS_OF_BARRAGE:,} steps in one tick."
    if failure == BML_NO_MEMORY:
        return "there is no memory for another bullet's script."
    what = {
        BML_DIRECTION: "the direction", BML_TURN: "the direction", BML_SPEED: "the speed",
        BML_PACE: "the speed", BML_TERM: "the term", BML_WAIT: "the wait",
        BML_REPEAT: "the number of times",
    }.get(failure - 1, "a value")
    return f"{what} is infinite, undefined or beyond 1e15. Is something divided by zero?"
