# A run of 8-byte words that can grow without the GIL, and be hashed and saved.

from cpython.bytes cimport PyBytes_FromStringAndSize
from libc.stdint cimport INT32_MAX, uint64_t
from libc.stdlib cimport realloc
from libc.string cimport memcpy

cdef struct WordBuffer:
    double* words
    Py_ssize_t count, room


cdef bint reserve_words(WordBuffer* buffer, Py_ssize_t more) noexcept nogil:
    """False if there is no memory for them. An int32 can always index a buffer."""
    cdef Py_ssize_t room = max(buffer.count + more, buffer.room + buffer.room // 2)
    if buffer.count + more <= buffer.room:
        return True
    if room >= INT32_MAX:
        return False
    cdef void* words = (
        allocate_block(8 * room) if buffer.words == NULL else realloc(buffer.words, 8 * room)
    )
    if words != NULL:
        buffer.words, buffer.room = <double*>words, room
    return words != NULL


cdef uint64_t hash_words(uint64_t hash, const void* words, Py_ssize_t count) noexcept nogil:
    """For a few words, none of which is NaN."""
    cdef Py_ssize_t i
    cdef uint64_t word
    for i in range(count):
        memcpy(&word, <const char*>words + 8 * i, 8)
        hash = hash_number(hash, word)
    return hash


cdef tuple seal_bytes(bytes data):
    """Saved threads hold addresses, so damage must be found before they are used."""
    return data, hash_bytes(0, <const char*>data, len(data), AGL_HASH_BYTES)


cdef bytes unseal_bytes(tuple sealed):
    if seal_bytes(sealed[0] or b"") != sealed:
        raise ValueError("this pickled Barrage is damaged: its hash is wrong")
    return sealed[0]


cdef inline tuple save_words(const WordBuffer* buffer):
    return seal_bytes(PyBytes_FromStringAndSize(<const char*>buffer.words, buffer.count * 8))


cdef int load_words(WordBuffer* buffer, tuple sealed) except -1:
    cdef bytes saved = unseal_bytes(sealed)
    if not reserve_words(buffer, len(saved) // 8 + 1):
        raise MemoryError
    buffer.count = len(saved) // 8
    memcpy(buffer.words, <const char*>saved, buffer.count * 8)
    return 0
