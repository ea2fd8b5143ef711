/* Sorts keys that are already near their places, on every path. */
#ifndef AGL_ORDERING_H
#define AGL_ORDERING_H

#include "simd/lanes.h"

#define AGL_MOST_KEYS 256
/* Keys are dealt into two rows, by turns. After the last, each row has a vector of INT32_MAX. */
#define AGL_KEY_ROW (AGL_MOST_KEYS / 2 + 16)

#define AGL_KERNEL "collisions/ordering_lanes.h"
#include "simd/each_path.h"

/* Sorts `j` within each run of equal `i`, for up to AGL_MOST_KEYS pairs in order of `i`. Each pair
 * becomes one key, (i - i[0]) << bits | j, which must fit in 31 bits. */
static inline void agl_order_runs(const int32_t *i, int32_t *j, int count, int bits, int vectors) {
    uint32_t even[AGL_KEY_ROW], odd[AGL_KEY_ROW];
    const int half = count / 2;
    const int32_t first = i[0];
    const uint32_t j_mask = (1u << bits) - 1;
    for (int k = 0; k < half; k++) {
        even[k] = (uint32_t)((i[2 * k] - first) << bits | j[2 * k]);
        odd[k] = (uint32_t)((i[2 * k + 1] - first) << bits | j[2 * k + 1]);
    }
    for (int k = half; k < half + 16; k++) even[k] = odd[k] = INT32_MAX;
    if (count % 2) even[half] = (uint32_t)((i[count - 1] - first) << bits | j[count - 1]);
    if (vectors) AGL_VECTOR(exchange_keys)(even, odd, half);
    else agl_portable_exchange_keys(even, odd, half);
    for (int k = 0; k < half; k++)
        j[2 * k] = (int32_t)(even[k] & j_mask), j[2 * k + 1] = (int32_t)(odd[k] & j_mask);
    if (count % 2) j[count - 1] = (int32_t)(even[half] & j_mask);
}

#endif
