# The barrage. It takes turns with its pool, on the pool's `busy`: see base/turns.pxi.

cimport cython
from cpython.list cimport PyList_GetItem, PyList_Size
from libc.float cimport DBL_MAX
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint32_t, uint64_t
from libc.stdlib cimport free

from copy import deepcopy
from types import MappingProxyType

import numpy as np

cdef enum:
    BARRAGE_FORMAT = 2  # of a pickle. The first had no actors and no Python scripts.
    DEFAULT_ACTORS = 1000
    SCRIPT_WORK = 8  # as base/gil.pxi counts it


@cython.final
cdef class Barrage:
    """Runs scripts and BulletML patterns, whose bullets share one pool."""

    cdef readonly Pool bullets
    cdef readonly int64_t tick
    cdef Pool templates
    cdef dict label_numbers
    cdef list running  # of _EmitterState
    cdef list patterns  # for each link, the program and the array of its labels' numbers
    cdef WordBuffer links
    cdef int32_t last_emitter
    cdef bint any_carried
    cdef Stage stage
    cdef Scripts scripts
    cdef Py_ssize_t most_actors
    cdef ScriptRunner runner

    def __cinit__(
        self, capacity, bounds=None, seed=0, *, columns=None, labels=None, actors=DEFAULT_ACTORS
    ):
        self.most_actors = read_integer(actors, "actors", 0, MAX_COUNT)
        if labels is not None and not hasattr(labels, "items"):
            raise TypeError(f"labels must map strings to values, not be a {type(labels).__name__}")
        labels, columns = {"": {}, **(labels or {})}, describe_bullet_columns(columns)
        self.bullets = Pool(capacity, bounds=bounds, columns=columns)
        self.templates = make_templates(labels, columns)
        self.label_numbers = {label: number for number, label in enumerate(labels)}
        self.stage.random = read_seed(seed)
        self.running, self.patterns = [], []

    def __dealloc__(self):
        free(self.links.words)
        free(self.stage.born.words)
        free(self.scripts.id)
        free(self.scripts.threads.words)

    def __repr__(self):
        return (
            f"<Barrage with {self.bullets.count:,} of {self.bullets.capacity:,} bullets "
            f"and {len(self.emitters):,} emitters>"
        )

    def __reduce__(self):
        wait_turn(&self.bullets.busy)
        scripts = save_scripts(&self.scripts)
        runner = None if self.runner is None else self.runner.save()
        patterns = [(pattern, (<_Program>pattern).digest) for pattern, _ in self.patterns]
        numbers = self.tick, self.last_emitter, self.stage.random, self.stage.dropped
        return _restore_barrage, (
            BARRAGE_FORMAT, self.bullets, self.templates, self.labels, patterns, self.running[:],
            numbers, scripts, self.most_actors, runner,
        )

    def __deepcopy__(self, memo):
        """Quicker than by `__reduce__`, which seals all that it saves."""
        cdef Barrage copy = Barrage(0, actors=self.most_actors)
        copy.label_numbers, copy.any_carried = dict(self.label_numbers), self.any_carried
        if self.runner is not None:
            copy.runner = self.runner.copy(self.templates, copy.label_numbers)
        wait_turn(&self.bullets.busy)
        copy_scripts(&copy.scripts, &self.scripts)
        for link in range(len(self.patterns)):
            set_link(copy, link, self.patterns[link])
        copy.tick, copy.last_emitter = self.tick, self.last_emitter
        copy.stage.random, copy.stage.dropped = self.stage.random, self.stage.dropped
        parts = self.bullets, self.templates, self.running[:]
        copy.bullets, copy.templates, copy.running = deepcopy(parts, memo)
        if copy.runner is not None:
            copy.runner.bullets, copy.runner.posts, copy.runner.actors = deepcopy(
                (self.bullets, self.runner.posts, self.runner.actors), memo
            )
        return copy

    def __copy__(self):
        """Has bullets and emitters of its own, which ride on the same carriers."""
        carriers = [(<_EmitterState>state).carrier for state in self.running]
        own = [self.bullets]
        if self.runner is not None:
            own += self.runner.actors, self.runner.posts
        return deepcopy(self, {id(x): x for x in carriers if x not in own})

    @property
    def actors(self):
        return self.script_runner().actors

    @property
    def signals(self):
        return [] if self.runner is None else self.runner.signals[:]

    @property
    def shared(self):
        return MappingProxyType({} if self.runner is None else dict(self.runner.shared))

    @property
    def dropped(self):
        return self.stage.dropped

    @property
    def labels(self):
        return tuple(self.label_numbers)

    @property
    def emitters(self):
        return [Emitter(self, x) for x in self.running if not (<_EmitterState>x).fields.ended]

    @property
    def scripted(self):
        wait_turn(&self.bullets.busy)
        find_script_rows(&self.scripts, self.bullets, <uint32_t>self.tick)
        cdef Py_ssize_t count = self.scripts.count - self.scripts.retired
        if self.runner is None:
            return count
        cdef Bodies* bodies = &self.runner.run.kinds[BULLET_BODY]
        find_bodies(bodies, self.bullets, <uint32_t>self.tick)
        return count + bodies.table.count - bodies.table.retired

    def share(self, **numbers):
        """Give scripts numbers to read, as `me.shared.name`, from now on."""
        cdef ScriptRunner runner = self.script_runner()
        cdef LinkedCode linked
        for name, number in numbers.items():
            if isinstance(number, (int, np.integer, np.bool_)):
                numbers[name] = read_integer(int(number), name, 1 - 2**53, 2**53 - 1)
            else:
                numbers[name] = read_real(number, name, -DBL_MAX, DBL_MAX)
        runner.wait_turns()
        runner.shared.update(numbers)
        for linked in runner.links.values():
            linked.share(runner.shared)

    def start(
        self, pattern, origin, rank=0.5, rand=None, *, loop=False, direction=180.0, params=(),
        carrier=None,
    ):
        """A new emitter of `pattern`, which first runs in the next step."""
        cdef _EmitterState state = new_emitter(
            pattern, origin, rank, rand, direction, params, carrier
        )
        state.fields.loops = bool(loop)
        self.begin_new(state)
        return Emitter(self, state)

    @cython.binding(False)  # which makes the call, much of a small step, cheaper
    def step(self, target=None):
        """Run the emitters, then the bullets' scripts, and move the bullets."""
        cdef Stage* stage = &self.stage
        cdef double point[2]
        point[0] = point[1] = 0.0
        if target is not None:
            read_place(target, "target", point)
        if self.any_carried:
            self.follow_carriers()
        if self.runner is None:
            self.bullets.take_turn()
        cdef bint has_runner = self.runner is not None
        if has_runner:
            place_posts(self)
        stage.now, stage.target, stage.has_target = <double>self.tick, point, target is not None
        stage.steps_left, stage.failure = BML_STEPS_OF_BARRAGE, BML_NO_FAILURE
        open_births(stage, self.bullets)
        cdef bint any_ended = self.run_emitters()
        cdef Py_ssize_t work = stage.row + SCRIPT_WORK * self.scripts.count
        if has_runner:
            work += self.runner.work()
            self.runner.actors.busy = self.runner.posts.busy = True
        paused = occupy(&self.bullets.busy, work)
        self.advance(use_vectors)
        vacate(&self.bullets.busy, paused)
        self.tick += 1
        if has_runner:
            self.runner.actors.busy = self.runner.posts.busy = False
            return finish_scripts(self, any_ended)
        if stage.failure:
            raise self.first_error()
        if any_ended:
            self.drop_ended()

    def clear(self):
        """Stop every emitter, and remove every bullet and actor."""
        cdef _EmitterState state
        for state in self.running:
            state.fields.ended = True
        self.drop_ended()
        self.bullets.clear()
        if self.runner is not None:
            self.runner.actors.clear()

    def by_label(self, values, default=0, *, actors=False):
        """For each bullet, or each actor, what `values` has for its label, or else `default`."""
        cdef Pool pool = self.actors if actors else self.bullets
        rows, default = np.asarray(list(values.values()) or [default]), np.asarray(default)
        table = np.empty((len(self.label_numbers), *rows.shape[1:]), np.result_type(rows, default))
        table[...] = default
        for label, row in zip(values, rows):
            if label in self.label_numbers:
                table[self.label_numbers[label]] = row
        return table.take(pool.view(COL_LABEL), axis=0)

    def state_hash(self):
        """A hash of all that decides what happens next, the same on every platform."""
        cdef _EmitterState state
        cdef bytes labels = "\0".join(self.label_numbers).encode("utf-8", "surrogatepass")
        cdef uint64_t hash = hash_bytes(0, <const char*>labels, len(labels), AGL_HASH_BYTES)
        cdef ScriptRunner runner = self.runner
        if runner is not None and (runner.shared or runner.signals):
            labels = ascii((sorted(runner.shared.items()), runner.signals)).encode()
            hash = hash_bytes(hash, <const char*>labels, len(labels), AGL_HASH_BYTES)
        wait_turn(&self.bullets.busy)
        if runner is not None:
            runner.wait_turns()
            hash = runner.hash(hash, <uint32_t>self.tick)
        hash = hash_number(hash_number(hash, self.tick), self.last_emitter)
        hash = hash_number(hash_number(hash, self.stage.random), self.stage.dropped)
        for state in self.running:
            if not state.fields.ended:
                hash = state.hash(hash, self.stage.links)
        paused = occupy(&self.bullets.busy, self.bullets.count + SCRIPT_WORK * self.scripts.count)
        find_script_rows(&self.scripts, self.bullets, <uint32_t>self.tick)
        hash = hash_scripts(hash, &self.scripts, self.stage.links)
        hash = hash_pool(hash_pool(hash, self.templates), self.bullets)
        vacate(&self.bullets.busy, paused)
        return hash

    cdef ScriptRunner script_runner(self):
        if self.runner is None:
            actors = pool_like(self.templates, self.most_actors)
            runner = new_runner(self.bullets, pool_like(self.templates, 4), actors)
            wait_turn(&self.bullets.busy)
            if self.runner is None:
                self.runner = runner
        return self.runner

    cdef void follow_carriers(self) noexcept:
        cdef _EmitterState state
        for state in self.running:
            if state.carrier is not None:
                state.follow_carrier()

    cdef bint run_emitters(self) noexcept:
        """Whether any has ended. No Python code runs meanwhile, so references are only borrowed."""
        cdef bint any_ended = False
        cdef Py_ssize_t i
        for i in range(PyList_Size(self.running)):
            any_ended |= (<_EmitterState>PyList_GetItem(self.running, i)).run(&self.stage)
        return any_ended

    cdef object first_error(self):
        cdef int failure = self.stage.failure, line = self.stage.failed_line
        pattern = self.patterns[self.stage.failed_link][0]
        return pattern._error(line, describe_failure(failure))

    cdef void advance(self, bint vectors) noexcept nogil:
        cdef Stage* stage = &self.stage
        cdef Py_ssize_t first = self.bullets.count
        cdef agl_motion motion
        motion.target, motion.targets = [<float>stage.target[0], <float>stage.target[1]], NULL
        if self.scripts.count:
            run_scripts(&self.scripts, stage, self.bullets, <uint32_t>self.tick, vectors)
        if stage.born.count:
            admit_scripts(&self.scripts, stage, self.bullets, <uint32_t>(self.tick + 1))
        if self.runner is not None:
            self.runner.act(stage, <uint32_t>self.tick, vectors)
        self.bullets.move(&motion, stage.has_target)
        if stage.row > first:
            admit_bullets(self.bullets, self.templates, first, stage.row - first, vectors)
        if self.runner is not None:
            self.runner.move(self.templates, &motion)

    cdef int drop_ended(self) except -1:
        cdef list running = []
        cdef _EmitterState state
        cdef Body* player
        if self.runner is not None:
            self.runner.take_turns()
        for state in self.running:
            state.fields.listed = not state.fields.ended
            if state.fields.listed:
                running.append(state)
            elif state.call is not None:
                self.runner.remove_post(state.post)
            elif state.player != NOBODY:
                player, state.player = referred_body(self.runner.run.kinds, state.player), NOBODY
                if player != NULL:
                    player.playing -= 1
        self.running = running
        return 0

    cdef int begin_new(self, _EmitterState state) except -1:
        if self.last_emitter == INT32_MAX:
            raise OverflowError(f"a barrage can start at most {INT32_MAX:,} emitters")
        if state.call is not None:  # which may be refused
            self.script_runner().link(state.call._code, self.templates, self.label_numbers)
        self.last_emitter += 1
        state.fields.id = self.last_emitter
        return self.begin(state)

    cdef int begin(self, _EmitterState state) except -1:
        if state.call is None:
            self.begin_pattern(state)
        else:
            self.begin_script(state)
        self.any_carried |= state.carrier is not None
        if not state.fields.listed:
            self.running.append(state)
            state.fields.listed = True
        return 0

    cdef int begin_script(self, _EmitterState state) except -1:
        cdef ScriptRunner runner = self.runner
        cdef LinkedCode linked = runner.link(state.call._code, self.templates, self.label_numbers)
        cdef uint64_t seed = next_random(&self.stage.random)
        runner.remove_post(state.post)
        state.post = runner.begin(linked, state.call, &state.fields, seed, <uint32_t>self.tick)
        state.fields.motion[BODY_DIRECTION] = state.fields.first_direction
        state.fields.ended = state.fields.vanished = False
        return 0

    cdef int begin_pattern(self, _EmitterState state) except -1:
        wait_turn(&self.bullets.busy)
        cdef Py_ssize_t link = find_link(self, state.pattern)
        if link < 0:
            entry = state.pattern, number_labels(state.pattern.labels, self.label_numbers)
            wait_turn(&self.bullets.busy)
            link = unused_link(self)
            set_link(self, link, entry)
        state.begin(<int32_t>link, <double>self.tick)
        return 0


def _restore_barrage(
    version, Pool bullets not None, Pool templates not None, labels, patterns, running, numbers,
    scripts, actors=DEFAULT_ACTORS, runner=None,
):
    cdef Barrage barrage = Barrage(0, actors=actors)
    if version not in (1, BARRAGE_FORMAT) or any(
        read_pattern(x).digest != was for x, was in patterns
    ):
        raise ValueError("this barrage was saved by another release")
    barrage.bullets, barrage.templates, barrage.running = bullets, templates, running
    barrage.any_carried = True
    barrage.label_numbers = {label: number for number, label in enumerate(labels)}
    for link, (pattern, _) in enumerate(patterns):
        set_link(barrage, link, (pattern, number_labels(pattern.labels, barrage.label_numbers)))
    barrage.tick, barrage.last_emitter, barrage.stage.random, barrage.stage.dropped = numbers
    load_scripts(&barrage.scripts, scripts)
    if runner is not None:
        barrage.runner = load_runner(runner, bullets, templates, barrage.label_numbers)
    return barrage
