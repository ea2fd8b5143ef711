# The entity pool. Its methods take turns as base/turns.pxi describes.

cimport cython
cimport numpy as cnp
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint8_t, uint64_t
from libc.string cimport memset


@cython.final
@cython.no_gc
cdef class Pool:
    """Up to `capacity` entities, held in columns and moved together."""

    cdef readonly Py_ssize_t capacity
    cdef Py_ssize_t count
    cdef int64_t next_id
    cdef Memory memory
    cdef bint packed  # as a copy is until it is used: see pool_state.pxi
    cdef dict index
    cdef Column columns[MAX_COLUMNS]
    cdef int column_count
    cdef uint8_t* marks
    cdef bint any_killed
    cdef float bounds[4]
    cdef int busy

    def __cinit__(self, capacity, *, bounds=None, columns=None):
        self.capacity = read_integer(capacity, "capacity", 0, MAX_COUNT)
        read_bounds(bounds, self.bounds)
        self.index = describe_columns(columns, self.columns)
        self.column_count = len(self.index)
        self.allocate(False)

    def __len__(self):
        return self.count

    def __repr__(self):
        return f"<Pool with {self.count:,} of {self.capacity:,} entities>"

    def __iter__(self):
        raise TypeError("a pool has columns, not objects: use pool.position, pool.age and so on")

    def __getattr__(self, name):
        hint = f"; its column is pool[{name!r}]" if name in self.index else ""
        raise AttributeError(f"'Pool' object has no attribute {name!r}{hint}")

    def __getitem__(self, name):
        return self.view(self.find(name))

    def __setitem__(self, name, value):
        self.assign(name, value)

    def __copy__(self):
        return copy_pool(self)

    def __deepcopy__(self, memo):
        return copy_pool(self)

    def __reduce__(self):
        return pickle_pool(self)

    @property
    def room(self):
        return self.capacity - self.count

    @property
    def position(self):
        return self.view(COL_POSITION)

    @position.setter
    def position(self, value):
        self.assign("position", value)

    @property
    def velocity(self):
        return self.view(COL_VELOCITY)

    @velocity.setter
    def velocity(self, value):
        self.assign("velocity", value)

    @property
    def radius(self):
        return self.view(COL_RADIUS)

    @radius.setter
    def radius(self, value):
        self.assign("radius", value)

    @property
    def acceleration(self):
        return self.view(COL_ACCELERATION)

    @acceleration.setter
    def acceleration(self, value):
        self.assign("acceleration", value)

    @property
    def drag(self):
        return self.view(COL_DRAG)

    @drag.setter
    def drag(self, value):
        self.assign("drag", value)

    @property
    def turn(self):
        return self.view(COL_TURN)

    @turn.setter
    def turn(self, value):
        self.assign("turn", value)

    @property
    def homing(self):
        return self.view(COL_HOMING)

    @homing.setter
    def homing(self, value):
        self.assign("homing", value)

    @property
    def lifetime(self):
        return self.view(COL_LIFETIME)

    @lifetime.setter
    def lifetime(self, value):
        self.assign("lifetime", value)

    @property
    def age(self):
        return self.view(COL_AGE)

    @age.setter
    def age(self, value):
        self.assign("age", value)

    @property
    def id(self):
        return self.view(COL_ID)

    def spawn(self, position, **columns):
        """Append one entity at `(x, y)` or many at `(n, 2)`."""
        spawn_rows(self, position, "position", NULL, columns)

    def spawn_ring(self, *arguments, **columns):
        """spawn_ring(origin, count, speed, angle=0.0, **columns)

        `count` entities from each origin, evenly round a circle that starts at `angle`.
        """
        cdef Volley volley
        origin, count, speed, angle = bind_volley(
            self, "spawn_ring", RING_ARGUMENTS, arguments, columns
        )
        _owners = read_volley(&volley, count, speed, angle, 0.0)
        volley.ring = True
        spawn_rows(self, origin, "origin", &volley, columns)

    def spawn_fan(self, *arguments, **columns):
        """spawn_fan(origin, count, speed, angle, spread, **columns)

        `count` entities from each origin, over an arc `spread` wide that centres on `angle`.
        """
        cdef Volley volley
        origin, count, speed, angle, spread = bind_volley(
            self, "spawn_fan", FAN_ARGUMENTS, arguments, columns
        )
        _owners = read_volley(&volley, count, speed, angle, spread)
        spawn_rows(self, origin, "origin", &volley, columns)

    def spawn_aimed(self, *arguments, **columns):
        """spawn_aimed(origin, target, speed, count=1, spread=0.0, **columns)

        A fan from each origin, centred on the line to `target`.
        """
        cdef Volley volley
        origin, target, speed, count, spread = bind_volley(
            self, "spawn_aimed", AIMED_ARGUMENTS, arguments, columns
        )
        _owners = read_volley(&volley, count, speed, 0.0, spread)
        _target_owner = self.detach(read_points(target, "target", &volley.target), &volley.target)
        volley.aimed = True
        spawn_rows(self, origin, "origin", &volley, columns)

    def step(self, target=None):
        """Advance one tick, then remove whatever was killed, has expired or is out of bounds."""
        cdef Values targets
        cdef agl_motion motion
        cdef Py_ssize_t count
        targets.rows = SINGLE
        motion.targets = NULL
        if target is not None:
            owner = self.detach(read_points(target, "target", &targets), &targets)
            if targets.rows == 0:  # the last target has gone
                target, targets.rows = None, SINGLE
            elif targets.rows == SINGLE:
                motion.target[0] = <float>value_at(&targets, 0)
                motion.target[1] = <float>value_at(&targets, 1)
            else:
                owner = as_contiguous(owner, cnp.NPY_FLOAT32)
                motion.targets = <const float*>cnp.PyArray_DATA(owner)
                motion.target[0] = motion.target[1] = 0
        self.take_turn()
        count = self.count
        if targets.rows == SINGLE or targets.rows == count:
            paused = occupy(&self.busy, count)
            self.move(&motion, target is not None)
            vacate(&self.busy, paused)
        check_rows(&targets, "target", count)

    def kill(self, which):
        """Mark an index, indices or a mask for removal. Indices hold until `sweep` or `step`."""
        cdef Selection selection
        cdef Py_ssize_t count
        cdef bint fits
        _owner = read_selection(which, &selection)
        self.take_turn()
        count = self.count
        fits = mark_selection(&selection, self.marks, count)
        self.any_killed |= fits and selection.count > 0
        if not fits:
            refuse_selection(&selection, count)

    def sweep(self):
        """Remove what was killed, keeping the order of the rest."""
        self.take_turn()
        if self.any_killed:
            paused = occupy(&self.busy, self.count)
            self.advance(NULL)
            vacate(&self.busy, paused)

    def remove(self, which):
        """`kill` and then `sweep`."""
        self.kill(which)
        self.sweep()

    def clear(self):
        """Remove every entity."""
        self.take_turn()
        self.count = 0
        self.any_killed = False

    def index_of(self, ids, *, missing=None):
        """Where each id now is. One that is dead is a KeyError, or gives `missing`."""
        cdef int32_t instead = -1
        if missing is not None:
            instead = read_integer(missing, "missing", -INT32_MAX, INT32_MAX)
        cdef cnp.ndarray wanted = as_integers(as_numbers(ids, "ids"), "ids")
        cdef cnp.ndarray result = cnp.PyArray_EMPTY(
            cnp.PyArray_NDIM(wanted), cnp.PyArray_DIMS(wanted), cnp.NPY_INT32, 0
        )
        cdef const int64_t* sought = <const int64_t*>cnp.PyArray_DATA(wanted)
        cdef int32_t* found = <int32_t*>cnp.PyArray_DATA(result)
        cdef Py_ssize_t i, dead = -1, count = cnp.PyArray_SIZE(result)
        wait_turn(&self.busy)
        cdef const int64_t* present = <const int64_t*>self.columns[COL_ID].data
        paused = occupy(&self.busy, count)
        for i in range(count - 1, -1, -1):
            found[i] = find_id(present, self.marks, self.count, sought[i])
            if found[i] < 0:
                found[i], dead = instead, i
        vacate(&self.busy, paused)
        if dead >= 0 and missing is None:
            raise KeyError(f"no live entity has the id {sought[dead]}; missing=-1 allows that")
        return result

    def state_hash(self):
        """A 64-bit hash of all that is in the pool, the same on every platform."""
        wait_turn(&self.busy)
        paused = occupy(&self.busy, self.count)
        cdef uint64_t hash = hash_pool(0, self)
        vacate(&self.busy, paused)
        return hash

    cdef int allocate(self, bint packed) except -1:
        cdef Py_ssize_t rows = self.count if packed else self.capacity
        self.memory = allocate_columns(self.columns, self.column_count, rows, packed)
        self.marks, self.packed = <uint8_t*>self.memory.start, packed
        return 0

    cdef inline int take_turn(self) except -1:
        """Comes before any change or view. It may move the columns."""
        wait_turn(&self.busy)
        return move_rows(self, False, &self.busy) if self.packed else 0

    cdef int find(self, object name) except -1:
        index = self.index.get(name) if isinstance(name, str) else None
        if index is None:
            raise KeyError(f"no column is named {name!r}; there are {', '.join(self.index)}")
        return index

    cdef cnp.ndarray view(self, int index):
        cdef Column* column = &self.columns[index]
        self.take_turn()
        use_column(column, self.count)  # The view may be written to at any time from now on.
        return self.memory.view(
            column.data, column.type_number, self.count, column.width, 0, index != COL_ID
        )

    cdef object detach(self, object owner, Values* values):
        """Copies values that lie in this pool, which a call could overwrite before it read them."""
        if owner is not None and self.memory.holds(values.data):
            owner = cnp.PyArray_NewCopy(owner, cnp.NPY_CORDER)
            values.data = cnp.PyArray_DATA(owner)
        return owner

    cdef int assign(self, object name, object value) except -1:
        cdef int index = self.find(name)
        cdef Column* column = &self.columns[index]
        cdef Values values
        cdef Py_ssize_t count
        if index == COL_ID:
            raise ValueError("id is read-only")
        if is_whole_column(value, column, self.count):
            return 0  # the second half of `pool.position += step`
        _owner = self.detach(read_for_column(column, value, str(name), &values), &values)
        self.take_turn()
        count = self.count
        if values.rows == SINGLE or values.rows == count:
            column.used = True
            fill_column(column, 0, count, &values)
        return check_rows(&values, str(name), count)

    cdef void write_rows(
        self, Py_ssize_t rows, const Values* values, const uint8_t* given, const Volley* volley
    ) noexcept nogil:
        """Appends rows that there is room for. With `given` NULL, they are zeros but for ids."""
        cdef Column* column
        cdef char* first
        cdef Py_ssize_t i
        cdef int index
        memset(self.marks + self.count, 0, rows)
        for index in range(self.column_count):
            column = &self.columns[index]
            first = column.data + self.count * column.row_size
            if index == COL_ID:
                for i in range(rows):
                    (<int64_t*>first)[i] = self.next_id + i
                self.next_id += rows
            elif index == COL_VELOCITY and volley != NULL:
                fill_volleys(volley, &values[COL_POSITION], rows // volley.count, <float*>first)
            elif given != NULL and given[index]:
                use_column(column, self.count)
                fill_column(column, self.count, rows, &values[index])
            elif column.used:
                memset(first, 0, rows * column.row_size)
        self.count += rows

    cdef void move(self, agl_motion* motion, bint has_target) noexcept nogil:
        """A step. The caller has the turn, and has set the motion's `target` and `targets`."""
        describe_motion(motion, self.columns, has_target)
        motion.marks = self.marks
        motion.bounds = self.bounds
        self.advance(motion)

    cdef void advance(self, const agl_motion* motion) noexcept nogil:
        """Moves the entities, if there is a motion, and removes those that are marked."""
        self.count = advance_rows(self.columns, self.column_count, self.marks, self.count, motion)
        self.any_killed = False
