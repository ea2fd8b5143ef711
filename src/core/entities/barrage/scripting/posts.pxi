# What scripts need done with the GIL, before and after a barrage's step: their emitters' posts, and
# the signals and patterns that they have asked for.


cdef int place_posts(Barrage barrage) except -1:
    cdef ScriptRunner runner = barrage.runner
    cdef _EmitterState state
    runner.make_room()
    runner.take_turns()
    runner.run.emitters, runner.run.given_labels = len(barrage.running), barrage.templates.count
    find_bodies(&runner.run.kinds[EMITTER_BODY], runner.posts, <uint32_t>barrage.tick)
    for state in barrage.running:
        if state.call is not None:
            runner.place_post(&state.fields, state.post)
    for state in barrage.running:
        if state.carrier is runner.posts:
            state.follow_carrier()
    return 0


cdef object finish_scripts(Barrage barrage, bint any_ended):
    """The end of a step: what the scripts asked for that needs the GIL, and then any error."""
    cdef ScriptRunner runner = barrage.runner
    cdef Fault fault = runner.run.fault
    cdef _EmitterState state
    cdef bytes requests = runner.take_requests() if runner.run.requests.count else None
    cdef list looping = None
    cdef dict links = runner.links
    for state in barrage.running:
        if state.call is not None and not state.fields.ended:
            state.fields.loops &= runner.read_post(&state.fields, state.post, barrage.stage.now)
            any_ended |= state.fields.ended
            if state.fields.ended and state.fields.loops:
                looping = [*(looping or ()), state]
    error = barrage.first_error() if barrage.stage.failure else None
    if runner.signals:
        runner.signals = []
    if requests is not None:
        any_ended |= grant(barrage, requests, links)
    for state in looping or ():
        barrage.begin(state)
    if any_ended:
        barrage.drop_ended()
    if error is None and fault.reason:
        code = (<LinkedCode>links[fault.digest]).code
        error = code.fault(fault.step, describe_fault(fault.reason))
    if error is not None:
        raise error


cdef bint grant(Barrage barrage, bytes requests, dict links) except -1:
    """Whether that has ended any emitter."""
    cdef const Request* request = <const Request*><const char*>requests
    cdef const char* end = <const char*>requests + len(requests)
    cdef const double* values
    cdef ScriptRunner runner = barrage.runner
    cdef _EmitterState state
    cdef _ScriptCode code
    cdef dict played = {}
    cdef bint any_ended = False
    for state in barrage.running:
        if state.player != NOBODY:
            played.setdefault(state.player, []).append(state)
    while <const char*>request < end:
        code, values = (<LinkedCode>links[request.digest]).code, <const double*>(request + 1)
        if request.operation == DO_SIGNAL:
            value = int(values[0]) if values[1] else values[0]
            names = code.labels if request.detail else code.signals
            runner.signals.append((names[<int>values[2]], value))
        elif request.operation == DO_STOP:
            for state in played.pop(request.body, ()):
                state.fields.ended, state.player, any_ended = True, NOBODY, True
        else:
            pool = (runner.posts, runner.actors, barrage.bullets)[request.body % BODY_KINDS]
            state = new_emitter(
                code.patterns[request.detail], (0.0, 0.0), request.rank, None, 180.0,
                [values[k] for k in range(1, request.count)],
                (pool, request.body // BODY_KINDS),
            )
            state.fields.loops = values[0] != 0.0
            state.player, state.source = request.body, request.emitter
            barrage.begin_new(state)
            played.setdefault(request.body, []).append(state)
        request = <const Request*>(values + request.count)
    return any_ended
