# Sorts pairs by i, then j.
#
# Most shapes have few partners, so once the pairs are in order of i, which they often are from the
# start, each j is within a few places of where it belongs.

from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

cdef extern from "collisions/ordering.h" nogil:
    enum: AGL_MOST_KEYS
    void agl_order_runs(const int32_t* i, int32_t* j, int count, int bits, bint vectors)

cdef enum:
    MOST_DIGIT_BITS = 17  # The counts of one digit then stay in the cache.
    LONG_RUN = 32  # Pairs of one i that are sorted sooner by their digits than by exchanges.


cdef inline int bits_for(Py_ssize_t count) noexcept nogil:
    """How many it takes to write any number below `count`."""
    cdef int bits = 0
    while (<int64_t>1 << bits) < count:
        bits += 1
    return bits


cdef bint is_ascending(const int32_t* values, Py_ssize_t count) noexcept nogil:
    cdef int falls = 0
    cdef Py_ssize_t k, first = 1
    while first < count and not falls:  # In blocks, so that the inner loop vectorises.
        for k in range(first, min(first + <int>AGL_BLOCK, count)):
            falls |= values[k] < values[k - 1]
        first += AGL_BLOCK
    return not falls


cdef void deal_by_digit(
    const Pairs* pairs, Pairs* dealt, int shift, int bits, int32_t* ends
) noexcept nogil:
    """Writes the pairs to `dealt` in order of one digit of i. `ends` is only worked in."""
    cdef const int32_t* i = pairs.i
    cdef const int32_t* j = pairs.j
    cdef int32_t* dealt_i = dealt.i
    cdef int32_t* dealt_j = dealt.j
    cdef int32_t row, place, mask = (1 << bits) - 1
    cdef Py_ssize_t k
    memset(ends, 0, sizeof(int32_t) << bits)
    for k in range(pairs.count):
        ends[(i[k] >> shift) & mask] += 1
    agl_accumulate(ends, 1 << bits, 0)
    for k in range(pairs.count - 1, -1, -1):
        row = i[k]
        ends[(row >> shift) & mask] = place = ends[(row >> shift) & mask] - 1
        check_slice(place, 1, pairs.count)
        dealt_i[place], dealt_j[place] = row, j[k]


cdef Outcome sort_by_i(Pairs* pairs, Py_ssize_t rows, LongCall* call) noexcept nogil:
    """A radix sort, which keeps the order of equal i's. Each i is below `rows`."""
    if is_ascending(pairs.i, pairs.count):
        return SEARCH_DONE
    cdef int turn, bits = bits_for(rows), widest = min(max(bits_for(pairs.count) + 1, 6), MOST_DIGIT_BITS)
    cdef int passes = (bits + widest - 1) // widest
    cdef Py_ssize_t count = pairs.count
    bits = max((bits + passes - 1) // passes, 3)
    cdef int32_t* spare = <int32_t*>malloc((2 * count + (1 << bits)) * sizeof(int32_t))
    if spare == NULL:
        return OUT_OF_MEMORY
    cdef Pairs current = pairs[0], other = Pairs(spare, spare + count, count, count)
    for turn in range(passes):
        if count > TESTS_PER_LOOK and interrupted(call):
            break
        deal_by_digit(&current, &other, turn * bits, bits, spare + 2 * count)
        current, other = other, current
    if current.i == spare:
        memcpy(pairs.i, current.i, count * sizeof(int32_t))
        memcpy(pairs.j, current.j, count * sizeof(int32_t))
    free(spare)
    return INTERRUPTED if was_interrupted(call) else SEARCH_DONE


cdef inline Py_ssize_t end_of_short_runs(
    const Pairs* pairs, Py_ssize_t first, int bits
) noexcept nogil:
    """Where a block of whole runs that suits `agl_order_runs` ends: at `first` if none does."""
    cdef const int32_t* i = pairs.i
    cdef Py_ssize_t k = first, end = min(first + AGL_MOST_KEYS, pairs.count)
    while k + LONG_RUN < end and i[k] != i[k + LONG_RUN]:
        k += LONG_RUN
    if k + LONG_RUN < end:
        end = k
    while end > first + 1 and (i[end - 1] - i[first]) >> (31 - bits):
        end = (first + end + 1) // 2
    while first < end < pairs.count and i[end] == i[end - 1]:
        end -= 1
    return end


cdef Outcome sort_pairs(Search* search) noexcept nogil:
    cdef Pairs* pairs = &search.pairs
    cdef Py_ssize_t end, first = 0, b_count = search.a.count if search.alone else search.b.count
    cdef int bits = bits_for(b_count)
    cdef Pairs run
    cdef Outcome outcome = sort_by_i(pairs, search.a.count, search.call)
    while first < pairs.count and not outcome:
        end = end_of_short_runs(pairs, first, bits)
        if end > first:
            check_slice(0, end - first, AGL_MOST_KEYS)
            agl_order_runs(pairs.i + first, pairs.j + first, end - first, bits, use_vectors)
        else:
            while end < pairs.count and pairs.i[end] == pairs.i[first]:
                end += 1
            run = Pairs(pairs.j + first, pairs.i + first, end - first, end - first)
            outcome = sort_by_i(&run, b_count, search.call)
        if end // TESTS_PER_LOOK != first // TESTS_PER_LOOK and interrupted(search.call):
            outcome = INTERRUPTED
        first = end
    return outcome
