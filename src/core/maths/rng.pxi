# SplitMix64. Replays depend on every bit of what it gives.

cimport cython
cimport numpy as cnp
from libc.float cimport DBL_MAX
from libc.stdint cimport INT64_MAX, INT64_MIN, int64_t, uint64_t


cdef inline uint64_t next_random(uint64_t* state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t z = state[0]
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL
    return z ^ (z >> 31)


cdef inline double next_uniform(uint64_t* state, double low, double high) noexcept nogil:
    cdef double share = <double>(next_random(state) >> 11) * (1.0 / 9007199254740992.0)
    cdef double number = low + (high - low) * share
    return number if number < high else low  # rounding can reach `high`


cdef inline int64_t next_integer(uint64_t* state, int64_t low, int64_t high) noexcept nogil:
    cdef uint64_t span = <uint64_t>high - <uint64_t>low
    cdef uint64_t draw = next_random(state)
    # The lowest 2**64 % span draws would favour small results.
    while draw < span and draw < (0 - span) % span:
        draw = next_random(state)
    return <int64_t>(<uint64_t>low + draw % span)


cdef uint64_t read_seed(object seed) except? 0:
    return as_integer(seed, "seed") & 0xFFFFFFFFFFFFFFFF


@cython.final
cdef class Rng:
    """Random numbers that are the same on every platform and in every release."""

    cdef readonly uint64_t state
    cdef int busy

    def __cinit__(self, seed=None):  # so that the error for a missing seed names it
        self.state = read_seed(seed)

    def __deepcopy__(self, memo):
        return Rng.__new__(Rng, self.state)

    def __reduce__(self):
        return Rng, (self.state,)

    def uniform(self, low=0.0, high=1.0, n=None):
        """One number in `[low, high)`, or an array of the next `n`."""
        cdef double start = read_real(low, "low", -DBL_MAX / 2, DBL_MAX / 2)
        cdef double stop = read_real(high, "high", start, DBL_MAX / 2)
        cdef double number
        if n is None:
            wait_turn(&self.busy)
            number = next_uniform(&self.state, start, stop)
            return number
        cdef Py_ssize_t i, count = read_integer(n, "n", 0, MAX_COUNT)
        cdef cnp.ndarray result = new_vector(count, cnp.NPY_FLOAT64)
        cdef double* numbers = <double*>cnp.PyArray_DATA(result)
        cdef uint64_t state
        wait_turn(&self.busy)
        state = self.state
        paused = occupy(&self.busy, count)
        for i in range(count):
            numbers[i] = next_uniform(&state, start, stop)
        vacate(&self.busy, paused)
        self.state = state
        return result

    def integers(self, low, high, n=None):
        """One integer in `[low, high)`, or an array of the next `n`."""
        cdef int64_t start = read_integer(low, "low", INT64_MIN, INT64_MAX - 1)
        cdef int64_t stop = read_integer(high, "high", start + 1, INT64_MAX)
        cdef int64_t number
        if n is None:
            wait_turn(&self.busy)
            number = next_integer(&self.state, start, stop)
            return number
        cdef Py_ssize_t i, count = read_integer(n, "n", 0, MAX_COUNT)
        cdef cnp.ndarray result = new_vector(count, cnp.NPY_INT64)
        cdef int64_t* numbers = <int64_t*>cnp.PyArray_DATA(result)
        cdef uint64_t state
        wait_turn(&self.busy)
        state = self.state
        paused = occupy(&self.busy, count)
        for i in range(count):
            numbers[i] = next_integer(&state, start, stop)
        vacate(&self.busy, paused)
        self.state = state
        return result
