# Cosmetic sparks. Their methods take turns as base/turns.pxi describes.

cimport cython
cimport numpy as cnp
from libc.float cimport FLT_MAX
from libc.stdint cimport INT64_MAX, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

cdef extern from "entities/sparks.h" nogil:
    ctypedef struct agl_spark:
        pass

    ctypedef struct agl_burst:
        float origin[4]
        float drift[3]
        float speed, speed_range
        uint32_t life, life_range
        uint32_t look
        int flat_axis

    void agl_throw(
        agl_spark* sparks, size_t count, const agl_burst* burst, uint32_t serial, bint vectors
    )
    size_t agl_step_sparks(
        agl_spark* sparks, size_t count, float keep, const float* gravity, bint vectors
    )

cdef enum:
    MAX_SPARK_LIFE = 65536
    SPARKS_PICKLE_VERSION = 1

cdef dict FLAT_AXES = {"yz": 0, "xz": 1, "xy": 2}


cdef int read_float3(object value, str name, float* vector) except -1:
    cdef double numbers[3]
    numbers[2] = 0
    cdef bint flat = isinstance(value, (tuple, list)) and len(value) == 2
    read_vector(value, name, 2 if flat else 3, -FLT_MAX, FLT_MAX, numbers)
    vector[0], vector[1], vector[2] = <float>numbers[0], <float>numbers[1], <float>numbers[2]
    return 0


cdef int read_interval(object value, str name, double low, double high, double* ends) except -1:
    read_vector(value, name, 2, low, high, ends)
    if ends[0] > ends[1]:
        raise ValueError(f"{name} must be (least, most), not ({ends[0]:g}, {ends[1]:g})")
    return 0


cdef object read_origins(object origins, Values* values):
    values.width = 3
    if not read_plain(origins, values):
        values.width = 2
        if not read_plain(origins, values):
            origins = as_numbers(origins, "origins")
            axes = cnp.PyArray_NDIM(origins)
            values.width = 2 if axes and cnp.PyArray_DIM(origins, axes - 1) == 2 else 3
    owner = read_values(origins, "origins", values.width, values)
    check_range(values, "origins", -FLT_MAX, FLT_MAX)
    return owner


cdef int read_flat_axis(object plane, bint flat_origins) except -2:
    if plane is None:
        return 2 if flat_origins else -1
    if not isinstance(plane, str) or plane not in FLAT_AXES:
        raise ValueError(f"plane must be 'xy', 'xz', 'yz' or None, not {plane!r}")
    return FLAT_AXES[plane]


cdef uint8_t size_code(double size) noexcept:
    """The nearest `c` for `2 ** ((c - 96) / 16)`, without libm, which varies by platform."""
    cdef int code = 0
    cdef double edge = 1.0218971486541166 / 64.0  # halfway from code 0 to code 1
    while code < 240 and size >= 2.0 * edge:
        code, edge = code + 16, 2.0 * edge
    while code < 255 and size >= edge:
        code, edge = code + 1, 1.0442737824274138 * edge
    return <uint8_t>code


cdef inline uint32_t pack_look(const Values* colors, Py_ssize_t row, uint8_t size) noexcept nogil:
    cdef uint8_t parts[4]
    cdef uint32_t look
    cdef double level
    cdef int i
    for i in range(3):
        level = value_in_row(colors, row, i)
        parts[i] = <uint8_t>(min(level, 1.0) * 255.0 + 0.5) if level > 0.0 else 0
    parts[3] = size
    memcpy(&look, parts, 4)
    return look


@cython.final
@cython.no_gc
cdef class Particles:
    """Cosmetic sparks in 3D. Their order is free, and a full system drops new ones."""

    cdef readonly Py_ssize_t capacity
    cdef readonly uint64_t dropped
    cdef Py_ssize_t count
    cdef Memory memory
    cdef bint packed  # A copy has room for only its live sparks, until it is used.
    cdef agl_spark* sparks
    cdef uint32_t serial
    cdef float keep
    cdef float gravity[3]
    cdef int busy

    def __cinit__(self, capacity, seed=0, *, drag=0.02, gravity=(0.0, 0.0, 0.0)):
        cdef uint64_t state = read_seed(seed)
        self.capacity = read_integer(capacity, "capacity", 0, MAX_COUNT)
        self.serial = <uint32_t>next_random(&state)
        self.keep = <float>(1.0 - read_real(drag, "drag", 0.0, 1.0))
        read_float3(gravity, "gravity", self.gravity)
        self.move_sparks(False, &self.busy)

    def __len__(self):
        return self.count

    def __repr__(self):
        return f"<Particles with {self.count:,} of {self.capacity:,} sparks>"

    def __copy__(self):
        cdef Particles copy = Particles.__new__(Particles, 0)
        wait_turn(&self.busy)
        copy.capacity, copy.count, copy.dropped = self.capacity, self.count, self.dropped
        copy.serial, copy.keep, copy.gravity = self.serial, self.keep, self.gravity
        copy.memory, copy.sparks, copy.packed = self.memory, self.sparks, self.packed
        if not copy.packed:
            copy.move_sparks(True, &self.busy)
        return copy

    def __deepcopy__(self, memo):
        return self.__copy__()

    def __reduce__(self):
        cdef Particles copy = self.__copy__()  # which no other thread can change
        rows = (<char*>copy.sparks)[:copy.count * sizeof(agl_spark)]
        state = (copy.capacity, copy.dropped, copy.serial, copy.keep, tuple(copy.gravity), rows)
        return _load_particles, (SPARKS_PICKLE_VERSION, state, copy.state_hash())

    @property
    def positions(self):
        self.take_turn()
        return self.memory.view(
            self.sparks, cnp.NPY_FLOAT32, self.count, 3, sizeof(agl_spark), True
        )

    @property
    def buffer(self):
        self.take_turn()
        return self.memory.view(self.sparks, cnp.NPY_FLOAT32, self.count, 8, 0, True)

    def burst(
        self, origins, count, speed=(0.5, 1.5), life=(30, 60), *,
        color=(1.0, 1.0, 1.0), size=1.0, plane=None, drift=(0.0, 0.0, 0.0),
    ):
        """Throw `count` sparks from each origin, in random directions in space or in `plane`."""
        cdef Values places, colors
        cdef agl_burst burst
        cdef double ends[2]
        _owners = read_origins(origins, &places), read_values(color, "color", 3, &colors)
        cdef Py_ssize_t rows = value_count(&places) // places.width
        cdef Py_ssize_t each = read_integer(count, "count", 0, INT64_MAX // MAX_ROWS)
        check_rows(&colors, "color", rows)
        check_range(&colors, "color", -FLT_MAX, FLT_MAX)
        read_interval(speed, "speed", 0.0, FLT_MAX, ends)
        burst.speed, burst.speed_range = <float>ends[0], <float>(ends[1] - ends[0])
        read_interval(life, "life", 1.0, MAX_SPARK_LIFE, ends)
        burst.life = <uint32_t>ends[0]
        burst.life_range = <uint32_t>ends[1] - burst.life + 1
        read_float3(drift, "drift", burst.drift)
        burst.flat_axis = read_flat_axis(plane, places.width == 2)
        cdef uint8_t code = size_code(read_real(size, "size", 0.0, FLT_MAX))

        cdef Py_ssize_t thrown
        self.take_turn()
        thrown = min(rows * each, self.capacity - self.count)
        paused = occupy(&self.busy, thrown)
        self.throw(&burst, &places, &colors, code, each, thrown)
        vacate(&self.busy, paused)
        self.count += thrown
        self.dropped += rows * each - thrown

    cdef void throw(
        self, agl_burst* burst, const Values* places, const Values* colors, uint8_t size,
        Py_ssize_t each, Py_ssize_t total,
    ) noexcept nogil:
        cdef Py_ssize_t count, row = 0, done = 0
        cdef int axis
        burst.origin[2] = burst.origin[3] = 0
        while done < total:
            for axis in range(places.width):
                burst.origin[axis] = <float>value_in_row(places, row, axis)
            if row == 0 or colors.rows != SINGLE:
                burst.look = pack_look(colors, row, size)
            count = min(each, total - done)
            agl_throw(self.sparks + self.count + done, count, burst, self.serial, use_vectors)
            self.serial += <uint32_t>count
            row, done = row + 1, done + count

    def step(self):
        """Advance one tick and remove the sparks that expire."""
        cdef Py_ssize_t count
        self.take_turn()
        paused = occupy(&self.busy, self.count)
        count = agl_step_sparks(self.sparks, self.count, self.keep, self.gravity, use_vectors)
        vacate(&self.busy, paused)
        self.count = count

    def clear(self):
        """Remove every spark."""
        self.take_turn()
        self.count = 0

    def state_hash(self):
        """A 64-bit hash of the sparks and of all that decides the next, the same everywhere."""
        wait_turn(&self.busy)
        paused = occupy(&self.busy, self.count)
        cdef uint64_t hash = hash_number(hash_number(0, self.capacity), self.dropped)
        hash = hash_bytes(hash_number(hash, self.serial), &self.keep, 4, AGL_HASH_FLOATS)
        hash = hash_bytes(hash, self.gravity, sizeof(self.gravity), AGL_HASH_FLOATS)
        hash = hash_bytes(hash, self.sparks, self.count * sizeof(agl_spark), AGL_HASH_SPARKS)
        vacate(&self.busy, paused)
        return hash

    cdef int move_sparks(self, bint packed, int* busy) except -1:
        """Takes new memory with the same sparks. `busy` is of the system that owns the old."""
        cdef Py_ssize_t room = self.count if packed else self.capacity
        cdef Memory memory = new_memory(room * sizeof(agl_spark))
        if self.count:
            paused = occupy(busy, self.count)
            memcpy(memory.start, self.sparks, self.count * sizeof(agl_spark))
            vacate(busy, paused)
        self.memory, self.sparks, self.packed = memory, <agl_spark*>memory.start, packed
        return 0

    cdef inline int take_turn(self) except -1:
        wait_turn(&self.busy)
        return self.move_sparks(False, &self.busy) if self.packed else 0


def _load_particles(version, state, expected_hash):
    return load_pickled(
        "Particles", SPARKS_PICKLE_VERSION, version, restore_particles, state, expected_hash
    )


cdef object restore_particles(object state):
    capacity, dropped, serial, keep, gravity, rows = state
    cdef Particles sparks = Particles.__new__(Particles, 0, gravity=gravity)
    sparks.capacity = read_integer(capacity, "capacity", 0, MAX_COUNT)
    sparks.dropped = read_seed(dropped)
    sparks.serial = <uint32_t>read_seed(serial)
    sparks.keep = <float>read_real(keep, "drag", 0.0, 1.0)
    sparks.count = min(<Py_ssize_t>(len(rows) // sizeof(agl_spark)), sparks.capacity)
    check_stored(rows, "the sparks", sparks.count * sizeof(agl_spark))
    sparks.sparks = <agl_spark*><char*>rows
    sparks.move_sparks(True, &sparks.busy)
    return sparks
