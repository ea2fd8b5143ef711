# The entity pool. Its methods take turns as base/turns.pxi describes.

cimport cython
cimport numpy as cnp
from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.string cimport memset


@cython.final
@cython.no_gc
cdef class Pool:
    """Up to `capacity` entities, held in columns and moved together."""

    cdef readonly Py_ssize_t capacity
    cdef Py_ssize_t count
    cdef int64_t next_id
    cdef Memory memory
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
        self.memory = allocate_columns(self.columns, self.column_count, self.capacity)
        self.marks = <uint8_t*>self.memory.start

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
        self.append(position, "position", NULL, columns)

    def spawn_ring(self, origin, count, speed, angle=0.0, **columns):
        """`count` entities from each origin, evenly round a circle that starts at `angle`."""
        cdef Volley volley = read_volley(count, speed, angle, 0.0)
        volley.ring = True
        self.append(origin, "origin", &volley, columns)

    def spawn_fan(self, origin, count, speed, angle, spread, **columns):
        """`count` entities from each origin, over an arc `spread` wide that centres on `angle`."""
        cdef Volley volley = read_volley(count, speed, angle, spread)
        self.append(origin, "origin", &volley, columns)

    def spawn_aimed(self, origin, target, speed, count=1, spread=0.0, **columns):
        """A fan from each origin, centred on the line to `target`."""
        cdef Volley volley = read_volley(count, speed, 0.0, spread)
        cdef Values targets
        _owner = self.detach(read_points(target, "target", &targets), &targets)
        volley.targets = &targets
        self.append(origin, "origin", &volley, columns)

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
        wait_turn(&self.busy)
        count = self.count
        if targets.rows == SINGLE or targets.rows == count:
            describe_motion(&motion, self.columns, target is not None)
            motion.marks = self.marks
            motion.bounds = self.bounds
            self.advance(&motion)
        check_rows(&targets, "target", count)

    def kill(self, which):
        """Mark an index, indices or a mask for removal. Indices hold until `sweep` or `step`."""
        cdef Selection selection
        cdef Py_ssize_t count
        cdef bint fits
        _owner = read_selection(which, &selection)
        wait_turn(&self.busy)
        count = self.count
        fits = mark_selection(&selection, self.marks, count)
        self.any_killed |= fits and selection.count > 0
        if not fits:
            refuse_selection(&selection, count)

    def sweep(self):
        """Remove what was killed, keeping the order of the rest."""
        wait_turn(&self.busy)
        if self.any_killed:
            self.advance(NULL)

    def remove(self, which):
        """`kill` and then `sweep`."""
        self.kill(which)
        self.sweep()

    def clear(self):
        """Remove every entity."""
        wait_turn(&self.busy)
        memset(self.marks, 0, self.count)
        self.count = 0
        self.any_killed = False

    def index_of(self, ids):
        """Where each id now is, or -1 if it is dead."""
        cdef cnp.ndarray wanted = as_integers(as_numbers(ids, "ids"), "ids")
        cdef cnp.ndarray result = cnp.PyArray_EMPTY(
            cnp.PyArray_NDIM(wanted), cnp.PyArray_DIMS(wanted), cnp.NPY_INT32, 0
        )
        cdef const int64_t* sought = <const int64_t*>cnp.PyArray_DATA(wanted)
        cdef const int64_t* present = <const int64_t*>self.columns[COL_ID].data
        cdef int32_t* found = <int32_t*>cnp.PyArray_DATA(result)
        cdef Py_ssize_t i, count = cnp.PyArray_SIZE(result)
        wait_turn(&self.busy)
        paused = occupy(&self.busy, count)
        for i in range(count):
            found[i] = find_id(present, self.marks, self.count, sought[i])
        vacate(&self.busy, paused)
        return result

    cdef int find(self, object name) except -1:
        index = self.index.get(name) if isinstance(name, str) else None
        if index is None:
            raise KeyError(f"no column is named {name!r}; there are {', '.join(self.index)}")
        return index

    cdef cnp.ndarray view(self, int index):
        cdef Column* column = &self.columns[index]
        if not column.used:
            # The view may be written to at any time from now on.
            wait_turn(&self.busy)
            column.used = True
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
        wait_turn(&self.busy)
        count = self.count
        if values.rows == SINGLE or values.rows == count:
            column.used = True
            fill_column(column, 0, count, &values)
        return check_rows(&values, str(name), count)

    cdef int append(
        self, object where, str where_name, const Volley* volley, dict keywords
    ) except -1:
        cdef Values values[MAX_COLUMNS]
        cdef uint8_t given[MAX_COLUMNS]
        cdef Values* origins = &values[COL_POSITION]
        cdef Py_ssize_t sources, total, room
        cdef int index
        cdef list owners = [self.detach(read_points(where, where_name, origins), origins)]
        memset(given, 0, sizeof(given))
        given[COL_POSITION] = given[COL_ID] = True
        sources = total = value_count(origins) // 2
        if volley != NULL:
            given[COL_VELOCITY] = True
            total *= volley.count
            if volley.targets != NULL:
                check_rows(volley.targets, "target", sources)
        for name, value in keywords.items():
            found = self.index.get(name)
            if found is None:
                raise TypeError(f"no column is named {name!r}; there are {', '.join(self.index)}")
            index = found
            if given[index]:
                raise TypeError(f"{name} is set by this call, so it can't be given")
            given[index] = True
            owner = read_for_column(&self.columns[index], value, name, &values[index])
            if owner is not None:
                owners.append(self.detach(owner, &values[index]))
                if values[index].rows != sources:
                    check_rows(&values[index], name, total)
        wait_turn(&self.busy)
        room = self.capacity - self.count
        if 0 < total <= room:
            paused = occupy(&self.busy, total)
            self.write_rows(total, values, given, volley)
            vacate(&self.busy, paused)
            self.count += total
        if total > room:
            raise ValueError(
                f"can't spawn {total:,}: there is room for {room:,} more of {self.capacity:,}"
            )
        return 0

    cdef void write_rows(
        self, Py_ssize_t rows, const Values* values, const uint8_t* given, const Volley* volley
    ) noexcept nogil:
        cdef Column* column
        cdef char* first
        cdef Py_ssize_t i
        cdef int index
        for index in range(self.column_count):
            column = &self.columns[index]
            first = column.data + self.count * column.row_size
            if index == COL_ID:
                for i in range(rows):
                    (<int64_t*>first)[i] = self.next_id + i
                self.next_id += rows
            elif index == COL_VELOCITY and volley != NULL:
                fill_volley(volley, &values[COL_POSITION], <float*>first)
            elif given[index]:
                column.used = True
                fill_column(column, self.count, rows, &values[index])
            elif column.used:
                memset(first, 0, rows * column.row_size)

    cdef void advance(self, const agl_motion* motion) noexcept:
        """Moves the entities, if there is a motion, and removes those that are marked."""
        cdef Py_ssize_t end, start = 0, kept = 0, count = self.count
        cdef bint vectors = use_vectors
        paused = occupy(&self.busy, count)
        while start < count:
            end = min(start + POOL_BLOCK, count)
            if motion != NULL:
                agl_move(motion, start, end, vectors)
            kept = close_gaps(self.columns, self.column_count, self.marks, kept, start, end)
            start = end
        vacate(&self.busy, paused)
        self.count = kept
        self.any_killed = False
