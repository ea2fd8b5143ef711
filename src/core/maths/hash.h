/* A hash of bytes that is the same on every path. Replays depend on every bit.
 *
 * It tells states apart, and is no defence against forgery. A block is 32 words, each stirred into
 * a lane of its own by a step that can be undone, so a change to one word always shows. */
#ifndef AGL_HASH_H
#define AGL_HASH_H

#include "simd/lanes.h"

#define AGL_HASH_WORDS 32
#define AGL_HASH_BLOCK (4 * AGL_HASH_WORDS)

/* What the bytes hold. Processors differ in the NaN that they make, so all NaNs hash alike. The
 * bits of the first three say which of every eight words are float32. */
enum { AGL_HASH_BYTES = 0, AGL_HASH_SPARKS = 0x7F, AGL_HASH_FLOATS = 0xFF, AGL_HASH_DOUBLES = 256 };

#define AGL_KERNEL "maths/hash_lanes.h"
#include "simd/each_path.h"

static inline uint64_t agl_hash_number(uint64_t hash, uint64_t number) {
    hash = (hash ^ number) * 0xBF58476D1CE4E5B9u + 0x9E3779B97F4A7C15u;
    hash = (hash ^ hash >> 32) * 0x94D049BB133111EBu;
    return hash ^ hash >> 29;
}

static inline void agl_stir(uint32_t *lanes, const void *blocks, size_t count, int kind, int fast) {
    if (fast) AGL_VECTOR(stir)(lanes, (const uint32_t *)blocks, count, (uint32_t)kind);
    else agl_portable_stir(lanes, (const uint32_t *)blocks, count, (uint32_t)kind);
}

/* Carries `hash` on over `size` bytes, which are aligned to four. */
static uint64_t agl_hash_bytes(uint64_t hash, const void *data, size_t size, int kind, int fast) {
    uint32_t lanes[AGL_HASH_WORDS];
    size_t done = kind == AGL_HASH_DOUBLES ? 0 : size - size % AGL_HASH_BLOCK;
    for (uint32_t k = 0; k < AGL_HASH_WORDS; k++) lanes[k] = k + 1;
    agl_stir(lanes, data, done / AGL_HASH_BLOCK, kind, fast);
    for (; done < size; done += AGL_HASH_BLOCK) { /* what needs padding or mending first */
        union {
            uint32_t words[AGL_HASH_WORDS];
            uint64_t doubles[AGL_HASH_WORDS / 2];
        } block = {{0}};
        const size_t left = size - done;
        memcpy(&block, (const char *)data + done, left < sizeof block ? left : sizeof block);
        for (int k = 0; kind == AGL_HASH_DOUBLES && k < AGL_HASH_WORDS / 2; k++)
            if (block.doubles[k] << 1 > 0xFFE0000000000000u) block.doubles[k] = UINT64_MAX;
        agl_stir(lanes, block.words, 1, kind, fast);
    }
    hash = agl_hash_number(hash, size);
    for (int k = 0; k < AGL_HASH_WORDS; k += 2)
        hash = agl_hash_number(hash, (uint64_t)lanes[k + 1] << 32 | lanes[k]);
    return hash;
}

#endif
