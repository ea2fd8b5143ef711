# Sorts a barrage's bullets by label and sizes them, for `Canvas.bullets` and either painter.

cimport cython
cimport numpy as cnp
from libc.stdint cimport INT32_MAX, int32_t, uint32_t
from libc.string cimport memcpy

import numpy as np

cdef enum:
    BULLET_BLOCK = 256  # Neighbours are mostly of one label and grown, which a block is quick at.

cdef struct BulletSort:
    const uint32_t* label
    const int32_t* age
    const float* radius
    agl_column position, velocity
    const float* scales  # of a radius, by age
    int32_t last_age
    const int32_t* pile_of_label  # The last entry stands for all other numbers.
    uint32_t last_label
    Py_ssize_t* ends  # of each pile so far
    float* sorted_position
    float* sorted_velocity
    float* sorted_size


cdef inline int32_t pile_of_bullet(const BulletSort* job, Py_ssize_t i) noexcept nogil:
    return job.pile_of_label[min(job.label[i], job.last_label)]


cdef inline bint share_a_label(const uint32_t* label, Py_ssize_t count) noexcept nogil:
    cdef uint32_t differences = 0
    cdef Py_ssize_t i
    for i in range(count):
        differences |= label[i] ^ label[0]
    return not differences


cdef void count_piles(const BulletSort* shared, Py_ssize_t count) noexcept nogil:
    cdef BulletSort job = shared[0]  # or each store might have changed it
    cdef Py_ssize_t i, some, first = 0
    while first < count:
        some = min(count - first, <int>BULLET_BLOCK)
        if share_a_label(job.label + first, some):
            job.ends[pile_of_bullet(&job, first)] += some
        else:
            for i in range(first, first + some):
                job.ends[pile_of_bullet(&job, i)] += 1
        first += some


cdef inline void size_bullets(
    float* sizes, const BulletSort* job, Py_ssize_t first, Py_ssize_t count
) noexcept nogil:
    cdef const int32_t* age = job.age + first
    cdef const float* radius = job.radius + first
    cdef int32_t youngest = INT32_MAX
    cdef float grown = job.scales[job.last_age]
    cdef Py_ssize_t i
    for i in range(count):
        youngest = min(youngest, age[i])
        sizes[i] = radius[i] * grown
    if youngest < job.last_age:
        for i in range(count):
            sizes[i] = radius[i] * job.scales[max(min(age[i], job.last_age), 0)]


cdef inline void copy_point(float* to, const float* point, int width) noexcept nogil:
    memcpy(to, point, 2 * sizeof(float))
    if width == 3:
        to[2] = point[2]


cdef void pile_bullets(const BulletSort* shared, Py_ssize_t count, bint moves) noexcept nogil:
    """Without `moves`, they are in order already, and get only their sizes."""
    cdef BulletSort job = shared[0]
    cdef int dims = job.position.width
    cdef float sizes[BULLET_BLOCK]
    cdef Py_ssize_t i, to, some, first = 0
    cdef Py_ssize_t* end
    while first < count:
        some = min(count - first, <int>BULLET_BLOCK)
        size_bullets(&sizes[0] if moves else job.sorted_size + first, &job, first, some)
        for i in range(first, first + some if moves else first):
            end = job.ends + pile_of_bullet(&job, i)
            to = min(end[0], count - 1)  # Another thread may have changed a label.
            end[0] += 1
            copy_point(job.sorted_position + dims * to, job.position.numbers + dims * i, dims)
            copy_point(job.sorted_velocity + dims * to, job.velocity.numbers + dims * i, dims)
            job.sorted_size[to] = sizes[i - first]
        first += some


cdef cnp.ndarray float_rows(Memory memory, float* start, Py_ssize_t rows, Py_ssize_t width):
    return memory.view(start, cnp.NPY_FLOAT32, rows, width, 0, False)


@cython.final
cdef class _BulletSorter:
    """Keeps its memory from call to call, since fresh pages would cost more than the sorting."""

    cdef Memory memory

    def sort(self, Barrage barrage not None, labels, scales, position, velocity):
        """For each of `labels` that has bullets: it, and their positions, velocities and sizes.

        The arrays last until the next call.
        """
        cdef BulletSort job
        cdef agl_column by_age
        cdef cnp.ndarray label = barrage.bullets.view(COL_LABEL)
        cdef cnp.ndarray age = barrage.bullets.view(COL_AGE)
        cdef cnp.ndarray radius = barrage.bullets.view(COL_RADIUS)
        cdef Py_ssize_t pile, first, rows, count = min(len(label), len(age), len(radius))
        read_float_rows(position, "positions", 2, 3, count, &job.position)
        cdef int dims = job.position.width
        read_float_rows(velocity, "velocity", dims, dims, count, &job.velocity)
        job.scales = read_float_rows(scales, "scale", 0, 0, len(scales), &by_age)
        job.last_age = read_integer(len(scales), "the length of scale", 1, INT32_MAX) - 1
        if not (job.position.step and job.velocity.step):
            raise ValueError("each bullet needs a position and a velocity")
        job.label = <uint32_t*>cnp.PyArray_DATA(label)
        job.age, job.radius = <int32_t*>cnp.PyArray_DATA(age), <float*>cnp.PyArray_DATA(radius)

        cdef tuple names = tuple(labels)
        cdef dict numbers = barrage.label_numbers.copy()
        cdef cnp.ndarray piles = new_vector(len(numbers) + 1, cnp.NPY_INT32)
        cdef int32_t* pile_of_label = <int32_t*>cnp.PyArray_DATA(piles)
        job.pile_of_label, job.last_label = pile_of_label, len(numbers)
        for first in range(len(numbers) + 1):
            pile_of_label[first] = len(names)  # the pile of those that aren't drawn
        for pile in range(len(names)):
            pile_of_label[<Py_ssize_t>numbers.get(names[pile], len(numbers))] = pile
        pile_of_label[job.last_label] = len(names)
        cdef cnp.ndarray ends = np.zeros(len(names) + 1, np.intp)
        job.ends = <Py_ssize_t*>cnp.PyArray_DATA(ends)
        count_piles(&job, count)

        cdef size_t needed = count * (2 * dims + 1) * sizeof(float)
        if self.memory is None or self.memory.size < needed:
            self.memory = new_memory(needed + needed // 4)
        cdef Memory memory = self.memory
        job.sorted_size = <float*>memory.start
        job.sorted_position = job.sorted_size + count
        job.sorted_velocity = job.sorted_position + dims * count
        cdef list found = []
        cdef bint moves = False
        first, places, speeds = 0, position, velocity
        for pile in range(len(names) + 1):
            rows, job.ends[pile] = job.ends[pile], first
            if rows and pile < len(names):
                moves = rows < count
                if moves:
                    places = float_rows(memory, job.sorted_position + dims * first, rows, dims)
                    speeds = float_rows(memory, job.sorted_velocity + dims * first, rows, dims)
                sizes = float_rows(memory, job.sorted_size + first, rows, SCALAR)
                found.append((names[pile], places, speeds, sizes))
            first += rows
        pile_bullets(&job, count, moves)
        return found
