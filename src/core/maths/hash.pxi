# Hashes of state, for replays. Each takes a hash so far, at first 0, and returns the next.

from libc.stdint cimport uint64_t

cdef extern from "maths/hash.h" nogil:
    enum: AGL_HASH_BYTES, AGL_HASH_SPARKS, AGL_HASH_FLOATS, AGL_HASH_DOUBLES
    uint64_t hash_number "agl_hash_number"(uint64_t hash, uint64_t number)
    uint64_t agl_hash_bytes(uint64_t hash, const void* data, size_t size, int kind, bint vectors)


cdef inline uint64_t hash_bytes(
    uint64_t hash, const void* data, size_t size, int kind
) noexcept nogil:
    return agl_hash_bytes(hash, data, size, kind, use_vectors)
