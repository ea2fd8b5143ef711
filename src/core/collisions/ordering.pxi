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
    MOST_HIGH_BITS = 7
    PAIRS_PER_PART = 1 << 15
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
    const Pairs* pairs, Pairs* dealt, int shift, int bits, int32_t* starts
) noexcept nogil:
    """Writes the pairs to `dealt` in order of one digit of i, and where each begins to `starts`."""
    cdef const int32_t* i = pairs.i
    cdef const int32_t* j = pairs.j
    cdef int32_t* dealt_i = dealt.i
    cdef int32_t* dealt_j = dealt.j
    cdef int32_t row, place, mask = (1 << bits) - 1
    cdef Py_ssize_t k
    memset(starts, 0, sizeof(int32_t) << bits)
    for k in range(pairs.count):
        starts[(i[k] >> shift) & mask] += 1
    agl_accumulate(starts, 1 << bits, 0, use_vectors)
    for k in range(pairs.count - 1, -1, -1):
        row = i[k]
        starts[(row >> shift) & mask] = place = starts[(row >> shift) & mask] - 1
        check_slice(place, 1, pairs.count)
        dealt_i[place], dealt_j[place] = row, j[k]


cdef inline Pairs slice_of_pairs(
    const Pairs* pairs, Py_ssize_t first, Py_ssize_t end
) noexcept nogil:
    return pairs_at(pairs.i + first, pairs.j + first, end - first)


cdef void sort_by_low_bits(
    Pairs pairs, Pairs spare, const Pairs* result, int bits, int widest, int32_t* counts
) noexcept nogil:
    """Writes the pairs, in order of that many bits of i, to `result`: either `pairs` or `spare`."""
    cdef int turn, passes = (bits + widest - 1) // widest
    bits = max((bits + passes - 1) // passes, 3)
    for turn in range(passes):
        deal_by_digit(&pairs, &spare, turn * bits, bits, counts)
        pairs, spare = spare, pairs
    if pairs.i != result.i:
        memcpy(result.i, pairs.i, pairs.count * sizeof(int32_t))
        memcpy(result.j, pairs.j, pairs.count * sizeof(int32_t))


cdef Outcome sort_in_one_deal(Pairs* pairs, Py_ssize_t rows) noexcept nogil:
    """With a count for every row, only j need move: each i then follows from its place."""
    cdef Py_ssize_t k, row, first, end, count = pairs.count, length = (rows + 8) // 8 * 8
    cdef int32_t* i = pairs.i
    cdef int32_t* j = pairs.j
    cdef int32_t* starts = <int32_t*>malloc((length + count) * sizeof(int32_t))
    cdef int32_t place
    if starts == NULL:
        return OUT_OF_MEMORY
    cdef int32_t* dealt = starts + length
    memset(starts, 0, length * sizeof(int32_t))
    for k in range(count):
        check_slice(i[k], 1, rows)
        starts[i[k]] += 1
    agl_accumulate(starts, length, 0, use_vectors)
    for k in range(count - 1, -1, -1):
        row = i[k]
        starts[row] = place = starts[row] - 1
        dealt[place] = j[k]
    memcpy(j, dealt, count * sizeof(int32_t))
    for row in range(rows):
        first, end = starts[row], starts[row + 1]
        if end - first <= 8 <= count - first:  # Too many are written, so that the branch is sure.
            for k in range(8):
                i[first + k] = row
        else:
            for k in range(first, end):
                i[k] = row
    free(starts)
    return SEARCH_DONE


cdef Outcome sort_by_i(Pairs* pairs, Py_ssize_t rows, LongCall* call) noexcept nogil:
    """A radix sort, which keeps the order of equal i's. Each i is below `rows`.

    More pairs than the cache holds are first split by the highest bits, so that each part fits.
    """
    if is_ascending(pairs.i, pairs.count):
        return SEARCH_DONE
    cdef Py_ssize_t count = pairs.count
    cdef int part, bits = bits_for(rows)
    cdef int high_bits = 0
    if bits > MOST_HIGH_BITS and count > (4 if bits > MOST_DIGIT_BITS else 16) * PAIRS_PER_PART:
        high_bits = min(bits_for((count - 1) // PAIRS_PER_PART + 1), MOST_HIGH_BITS)
    cdef int widest = min(max(bits_for(count >> high_bits) + 2, 6), MOST_DIGIT_BITS)
    if bits <= widest and not high_bits:
        return sort_in_one_deal(pairs, rows)
    cdef int32_t[(1 << <int>MOST_HIGH_BITS) + 1] starts
    cdef int32_t* memory = <int32_t*>malloc(
        (2 * count + (1 << max(min(widest, bits), 3))) * sizeof(int32_t)
    )
    if memory == NULL:
        return OUT_OF_MEMORY
    cdef Pairs result, spare = pairs_at(memory, memory + count, count)
    if high_bits:
        deal_by_digit(pairs, &spare, bits - high_bits, high_bits, starts)
        starts[1 << high_bits] = count
        for part in range(1 << high_bits):
            if interrupted(call):
                break
            result = slice_of_pairs(pairs, starts[part], starts[part + 1])
            sort_by_low_bits(
                slice_of_pairs(&spare, starts[part], starts[part + 1]), result, &result,
                bits - high_bits, widest, memory + 2 * count,
            )
    else:
        sort_by_low_bits(pairs[0], spare, pairs, bits, widest, memory + 2 * count)
    free(memory)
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
            run = pairs_at(pairs.j + first, pairs.i + first, end - first)
            outcome = sort_by_i(&run, b_count, search.call)
        if end // TESTS_PER_LOOK != first // TESTS_PER_LOOK and interrupted(search.call):
            outcome = INTERRUPTED
        first = end
    return outcome
