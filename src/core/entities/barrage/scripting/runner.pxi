# All of a barrage that only Python's scripts need. A barrage makes it when it is first wanted.

cimport cython
cimport numpy as cnp
from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport int32_t, int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy

cdef enum:
    TASK_WORK = 20  # as base/gil.pxi counts it
    ORDER_WORDS_KEPT = 1 << 16  # between ticks

cdef struct SavedTable:
    uint64_t digest
    int64_t kind, slot, entry, count


cdef Pool pool_like(Pool templates, Py_ssize_t capacity):
    """With the same columns, and no bounds."""
    cdef Pool pool = Pool.__new__(Pool, 0)
    cdef int c
    pool.capacity, pool.index, pool.column_count = capacity, templates.index, templates.column_count
    memcpy(pool.columns, templates.columns, pool.column_count * sizeof(Column))
    for c in range(pool.column_count):
        pool.columns[c].used = c <= COL_ID or c == COL_LABEL or c == COL_EMITTER
    pool.allocate(False)
    return pool


@cython.final
@cython.internal
cdef class ScriptRunner:
    cdef Run run
    cdef Pool posts  # a row for each emitter that runs a script
    cdef Pool actors, bullets
    cdef dict links  # of LinkedCode, by digest
    cdef dict shared
    cdef list signals
    cdef Births births[BODY_KINDS]

    def __dealloc__(self):
        cdef Py_ssize_t i
        for i in range(self.run.tables.count):
            free_table(table_at(&self.run.tables, i))
        for i in range(BODY_KINDS):
            free(self.run.kinds[i].table.id)
            free(self.run.kinds[i].table.threads.words)
        free(self.run.tables.words)
        free(self.run.orders.words)
        free(self.run.order_keys.words)
        free(self.run.requests.words)
        free(self.run.space)

    cdef int take_turns(self) except -1:
        """On all three pools at once."""
        while (
            self.bullets.busy or self.actors.busy or self.posts.busy
            or self.bullets.packed or self.actors.packed or self.posts.packed
        ):
            self.bullets.take_turn()
            self.actors.take_turn()
            self.posts.take_turn()
        return 0

    cdef void wait_turns(self) noexcept:
        while self.bullets.busy or self.actors.busy:
            wait_turn(&self.bullets.busy)
            wait_turn(&self.actors.busy)

    cdef inline Py_ssize_t work(self) noexcept:
        return self.actors.count + TASK_WORK * (
            self.run.kinds[BULLET_BODY].table.count + self.run.kinds[ACTOR_BODY].table.count
        )

    cdef void settle(self, uint32_t tick) noexcept nogil:
        """Catches up with what has been removed from the pools, or added to the actors."""
        cdef Bodies* actors = &self.run.kinds[ACTOR_BODY]
        cdef const int64_t* ids = <int64_t*>self.actors.columns[COL_ID].data
        cdef Py_ssize_t row = self.actors.count
        find_bodies(&self.run.kinds[EMITTER_BODY], self.posts, tick)
        find_bodies(actors, self.actors, tick)
        find_bodies(&self.run.kinds[BULLET_BODY], self.bullets, tick)
        count_lost_children(self.run.kinds)
        while row and not (
            actors.table.count and ids[row - 1] <= actors.table.id[actors.table.count - 1]
        ):
            row -= 1
        while row < self.actors.count and add_body(actors, ids[row], row, tick, 0.0, 0.0) != NULL:
            row += 1

    cdef int make_room(self) except -1:
        if self.run.space == NULL:
            self.run.space = <Workspace*>calloc(1, sizeof(Workspace))
            if self.run.space == NULL:
                raise MemoryError
        return 0

    cdef void act(self, Stage* stage, uint32_t tick, bint vectors) noexcept nogil:
        """All that comes before the bullets move. Its shots follow those of the stage."""
        cdef Run* run = &self.run
        cdef Py_ssize_t t
        cdef int kind
        run.stage, run.tick, run.vectors = stage, tick, vectors
        run.any_stopped, run.fault.reason, run.requests.count = False, AGL_NO_FAULT, 0
        self.settle(tick)
        close_up_tables(&run.tables, run.kinds)
        cull_actors(&run.kinds[ACTOR_BODY], self.bullets.bounds, False)
        look_at_leaders(run.kinds, stage.now)
        run_tasks(run)
        for kind in range(BODY_KINDS):
            steer_bodies(&run.kinds[kind], kind == BULLET_BODY, stage.now, tick, vectors)
        self.births[ACTOR_BODY] = births_of(self.actors, self.actors.count)
        self.births[BULLET_BODY] = births_of(self.bullets, stage.row)
        carry_out_orders(run, self.births)
        stage.row = self.births[BULLET_BODY].row
        for t in range(run.tables.count if run.any_stopped else 0):
            run.table = table_at(&run.tables, t)
            drop_stopped_tasks(run.table, &run.kinds[run.table.kind], tick)

    cdef void move(self, Pool templates, agl_motion* motion) noexcept nogil:
        """All that comes after the bullets have moved, and the new ones have joined them."""
        cdef Run* run = &self.run
        cdef Births* born = &self.births[ACTOR_BODY]
        cdef Bodies* actors = &run.kinds[ACTOR_BODY]
        cdef bint has_target = run.stage.has_target
        give_columns(run, self.bullets, DO_FIRE, self.births[BULLET_BODY].row - self.bullets.count)
        self.posts.move(motion, has_target)
        find_bodies(&run.kinds[EMITTER_BODY], self.posts, run.tick)
        self.actors.move(motion, has_target)
        if born.row > born.first:
            admit_bullets(self.actors, templates, born.first, born.row - born.first, run.vectors)
            give_columns(run, self.actors, DO_SPAWN, born.row - self.actors.count)
        find_bodies(actors, self.actors, run.tick)
        if cull_actors(actors, self.bullets.bounds, True):
            self.actors.advance(NULL)
        run.orders.count = run.order_keys.count = 0
        if run.orders.room > ORDER_WORDS_KEPT:
            free(run.orders.words)
            free(run.order_keys.words)
            run.orders = run.order_keys = WordBuffer(NULL, 0, 0)

    cdef LinkedCode link(self, _ScriptCode code, Pool templates, dict label_numbers):
        """Returns with the turns taken."""
        cdef LinkedCode linked = self.links.get(code.digest)
        cdef Py_ssize_t t
        if linked is None:
            linked = link_code(code, templates, label_numbers)
        used = set()
        self.take_turns()
        if len(self.links) >= PATTERNS_KEPT and code.digest not in self.links:
            for t in range(self.run.tables.count):
                used.add(table_at(&self.run.tables, t).link.digest)
            self.links = {digest: x for digest, x in self.links.items() if digest in used}
        linked = self.links.setdefault(code.digest, linked)
        linked.use(code)
        linked.share(self.shared)
        return linked

    cdef int64_t begin(
        self, LinkedCode linked, _Call call, const EmitterFields* fields, uint64_t seed,
        uint32_t tick,
    ) except -1:
        """Gives an emitter a body and its first task, and returns the body's id."""
        cdef Bodies* bodies = &self.run.kinds[EMITTER_BODY]
        cdef Pool posts = self.posts
        cdef Py_ssize_t row = posts.count
        if row == posts.capacity:
            posts.capacity *= 2
            self.bullets.busy = self.actors.busy = True  # in case that lets the GIL go
            try:
                move_rows(posts, False, &posts.busy)
            except BaseException:
                posts.capacity = row
                raise
            finally:
                self.bullets.busy = self.actors.busy = False
        find_bodies(bodies, posts, tick)
        cdef Body* body = add_body(
            bodies, posts.next_id, row, tick, (fields.first_direction - 90.0) * RADIANS_IN_DEGREE, 0
        )
        if body == NULL:
            raise MemoryError
        posts.write_rows(1, NULL, NULL, NULL)
        (<int32_t*>posts.columns[COL_EMITTER].data)[row] = fields.id
        body.tasks = body.next_slot = 1
        if not add_task(
            table_for(&self.run.tables, EMITTER_BODY, 0, &linked.link, 0), bodies,
            bodies.table.count - 1, <double*>cnp.PyArray_DATA(call.numbers), seed, tick,
        ):
            self.remove_post(posts.next_id - 1)
            raise MemoryError
        return posts.next_id - 1

    cdef void remove_post(self, int64_t id) noexcept:
        cdef Pool posts = self.posts
        cdef Py_ssize_t row = find_id(
            <int64_t*>posts.columns[COL_ID].data, posts.marks, posts.count, id
        )
        if row >= 0:
            posts.marks[row] = posts.any_killed = True

    cdef void place_post(self, const EmitterFields* fields, int64_t id) noexcept:
        """Gives the script what the game has done to its emitter."""
        cdef Bodies* bodies = &self.run.kinds[EMITTER_BODY]
        cdef Py_ssize_t axis, i = find_body(bodies, id)
        if fields.ended:
            self.remove_post(id)
        elif i >= 0:
            body_at(bodies, i).rank = fields.rank
            for axis in range(2):
                place_in(bodies, COL_POSITION, bodies.table.steering.row[i])[axis] = as_float32(
                    fields.origin[axis] + fields.carried[axis]
                )

    cdef bint read_post(self, EmitterFields* fields, int64_t id, double now) noexcept:
        """Gives the emitter what the script has done to it. False if that has gone wrong."""
        cdef Bodies* bodies = &self.run.kinds[EMITTER_BODY]
        cdef Py_ssize_t axis, i = find_body(bodies, id)
        if i < 0:
            fields.ended = fields.vanished = True
            return True
        cdef const Body* body = body_at(bodies, i)
        cdef const float* place = place_in(bodies, COL_POSITION, bodies.table.steering.row[i])
        for axis in range(2):
            if place[axis] != as_float32(fields.origin[axis] + fields.carried[axis]):
                fields.origin[axis] = place[axis] - fields.carried[axis]
        fields.motion[BODY_DIRECTION] = ramp_at(&body.ramps[0], now) / RADIANS_IN_DEGREE + 90.0
        fields.ended = not (body.tasks or body.playing or is_steered(body, now + 1.0))
        return not body.flags & BODY_HAS_FAILED

    cdef void turn_post(self, int64_t id, double direction, int64_t tick) noexcept:
        cdef Bodies* bodies = &self.run.kinds[EMITTER_BODY]
        find_bodies(bodies, self.posts, <uint32_t>tick)
        cdef Py_ssize_t i = find_body(bodies, id)
        if i >= 0:
            ramp_body(
                bodies, i, 0, (direction - 90.0) * RADIANS_IN_DEGREE, 0.0, RAMP_TO, <double>tick,
                <uint32_t>tick,
            )

    cdef bytes take_requests(self):
        cdef WordBuffer* requests = &self.run.requests
        return PyBytes_FromStringAndSize(<char*>requests.words, 8 * requests.count)

    cdef uint64_t hash(self, uint64_t hash, uint32_t tick) noexcept nogil:
        """Leaves `hash` as it is until there has been a script or an actor."""
        cdef const TaskTable* table
        cdef Py_ssize_t i
        cdef int kind
        if not self.posts.next_id and not self.actors.next_id:
            return hash
        self.settle(tick)
        for kind in range(BODY_KINDS):
            hash = hash_bodies(hash, &self.run.kinds[kind])
        for i in range(self.run.tables.count):
            table = table_at(&self.run.tables, i)
            hash = hash_tasks(hash, table, &self.run.kinds[table.kind])
        return hash_pool(hash_pool(hash, self.posts), self.actors)

    cdef ScriptRunner copy(self, Pool templates, dict label_numbers):
        """It still has the same pools."""
        cdef ScriptRunner copy = new_runner(self.bullets, self.posts, self.actors)
        cdef const TaskTable* source
        cdef TaskTable* table
        cdef LinkedCode linked
        cdef Py_ssize_t i
        copy.shared, copy.signals = dict(self.shared), self.signals[:]
        codes = [linked.code for linked in list(self.links.values())]
        copy.link_all(codes, templates, label_numbers)
        self.wait_turns()
        for i in range(BODY_KINDS):
            copy_scripts(&copy.run.kinds[i].table, &self.run.kinds[i].table)
            copy.run.kinds[i].steered_until = self.run.kinds[i].steered_until
            copy.run.kinds[i].any_follows = self.run.kinds[i].any_follows
        for i in range(self.run.tables.count):
            source = table_at(&self.run.tables, i)
            linked = copy.links[source.link.digest]
            table = table_for(
                &copy.run.tables, source.kind, source.slot, &linked.link, source.entry
            )
            load_tasks(table, <char*>source.words, source.room, source.count)
        return copy

    cdef int link_all(self, list codes, Pool templates, dict label_numbers) except -1:
        cdef _ScriptCode code
        cdef LinkedCode linked
        for code in codes:
            linked = self.links[code.digest] = link_code(code, templates, label_numbers)
            linked.share(self.shared)
        return 0

    cdef tuple save(self):
        cdef const TaskTable* table
        cdef SavedTable head
        cdef Py_ssize_t i
        cdef list tables = []
        for i in range(self.run.tables.count):
            table = table_at(&self.run.tables, i)
            head = SavedTable(table.link.digest, table.kind, table.slot, table.entry, table.count)
            tables.append(
                (seal_bytes((<char*>&head)[:sizeof(SavedTable)]), seal_bytes(save_tasks(table)))
            )
        bodies = [save_scripts(&self.run.kinds[i].table) for i in range(BODY_KINDS)]
        codes = [(<LinkedCode>linked).code for linked in self.links.values()]
        return self.posts, self.actors, codes, dict(self.shared), self.signals[:], bodies, tables


cdef inline float as_float32(double value) noexcept nogil:
    return <float>lesser(greater(value, -FLT_MAX), FLT_MAX)


cdef inline Births births_of(Pool pool, Py_ssize_t row) noexcept nogil:
    return Births(row, row, pool.capacity, pool.next_id - pool.count)


cdef ScriptRunner new_runner(Pool bullets, Pool posts, Pool actors):
    cdef ScriptRunner runner = ScriptRunner.__new__(ScriptRunner)
    cdef int kind
    runner.bullets, runner.posts, runner.actors = bullets, posts, actors
    runner.links, runner.shared, runner.signals = {}, {}, []
    for kind in range(BODY_KINDS):
        runner.run.kinds[kind].steered_until = -1.0
    return runner


cdef ScriptRunner load_runner(tuple saved, Pool bullets, Pool templates, dict label_numbers):
    posts, actors, codes, shared, signals, saved_bodies, tables = saved
    cdef ScriptRunner runner = new_runner(bullets, <Pool?>posts, <Pool?>actors)
    cdef Bodies* bodies
    cdef const Body* body
    cdef const SavedTable* head
    cdef TaskTable* table
    cdef LinkedCode linked
    cdef Py_ssize_t i
    cdef int kind
    runner.shared, runner.signals = shared, signals
    runner.link_all(codes, templates, label_numbers)
    for kind in range(BODY_KINDS):
        bodies = &runner.run.kinds[kind]
        load_scripts(&bodies.table, saved_bodies[kind])
        for i in range(bodies.table.count):
            body = body_at(bodies, i)
            bodies.any_follows |= body.flags & BODY_FOLLOWS
            bodies.steered_until = max(bodies.steered_until, body.ramps[0].end, body.ramps[1].end)
    for sealed_head, sealed_tasks in tables:
        head_bytes, tasks = unseal_bytes(sealed_head), unseal_bytes(sealed_tasks)
        head = <const SavedTable*><const char*>head_bytes
        linked = runner.links[head.digest]
        table = table_for(
            &runner.run.tables, <int>head.kind, <int32_t>head.slot, &linked.link,
            <int32_t>head.entry,
        )
        load_tasks(table, <const char*>tasks, head.count, head.count)
    return runner
