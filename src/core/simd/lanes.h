/* Lane-wise operations, so that a kernel is written once and gives the same bits on every path.
 *
 * each_path.h includes a kernel's file once for each path, with AGL_LANE(name) naming that path's
 * version of a type, an operation or the kernel itself. */
#ifndef AGL_LANES_H
#define AGL_LANES_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/extremes.h"
#include "cpu.h"
#include "lanes_portable.h"
#if defined(AGL_NEON)
#include "lanes_neon.h"
#elif defined(AGL_AVX2)
#include "lanes_avx2.h"
#endif

#define AGL_LANE_INLINE AGL_LANE_TARGET AGL_ALWAYS_INLINE
#define AGL_LANE_FUNCTION AGL_LANE_TARGET static

/* Asks for the cache line that many bytes from `from`, which need not exist. */
static inline void agl_fetch_ahead(const void *from, ptrdiff_t bytes) {
    const char *address = (const char *)((uintptr_t)from + (uintptr_t)bytes);
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(address, 1);
#elif defined(AGL_AVX2)
    _mm_prefetch(address, _MM_HINT_T0);
#else
    (void)address;
#endif
}

#define ln_width AGL_LANE(width)
#define ln_float AGL_LANE(floats)
#define ln_int AGL_LANE(ints)
#define ln_mask AGL_LANE(mask)

#define ln_set AGL_LANE(set)
#define ln_load AGL_LANE(load)
#define ln_store AGL_LANE(store)
#define ln_split_xy AGL_LANE(split_xy)
#define ln_load_xy(from, x, y) ln_split_xy(ln_load(from), ln_load((from) + ln_width), x, y)
#define ln_join_xy AGL_LANE(join_xy)
#define ln_store_xy AGL_LANE(store_xy)
#define ln_store_rows AGL_LANE(store_rows)
#define ln_add AGL_LANE(add)
#define ln_sub AGL_LANE(sub)
#define ln_mul AGL_LANE(mul)
#define ln_div AGL_LANE(div)
#define ln_sqrt AGL_LANE(sqrt)
#define ln_abs AGL_LANE(abs)
#define ln_neg AGL_LANE(neg)
#define ln_plus(a, number) ln_add(a, ln_set(number))
#define ln_times(a, number) ln_mul(a, ln_set(number))
#define ln_sum_of_products(a, b, c, d) ln_add(ln_mul(a, b), ln_mul(c, d))
/* To the nearest, for sizes under 2 ** 22. */
#define ln_round(a) ln_plus(ln_plus(a, 12582912.0f), -12582912.0f)
#define ln_clamp(a, low, high) ln_min(ln_max(a, ln_set(low)), ln_set(high))

#define ln_less AGL_LANE(less)
#define ln_at_most AGL_LANE(at_most)
#define ln_equal AGL_LANE(equal)
#define ln_both_within AGL_LANE(both_within)
#define ln_and AGL_LANE(both)
#define ln_or AGL_LANE(either)
#define ln_select AGL_LANE(select)
#define ln_all AGL_LANE(all)
#define ln_bits AGL_LANE(bits)
#define ln_least AGL_LANE(least)
#define ln_greatest AGL_LANE(greatest)
#define ln_mark_unless AGL_LANE(mark_unless)

#define ln_int_set AGL_LANE(int_set)
#define ln_int_load AGL_LANE(int_load)
#define ln_int_store AGL_LANE(int_store)
#define ln_int_add AGL_LANE(int_add)
#define ln_int_mul AGL_LANE(int_mul)
#define ln_int_and AGL_LANE(int_and)
#define ln_int_xor AGL_LANE(int_xor)
#define ln_high_half AGL_LANE(high_half)
#define ln_low_half AGL_LANE(low_half)
#define ln_int_less AGL_LANE(int_less)
#define ln_int_equal AGL_LANE(int_equal)
#define ln_int_has AGL_LANE(int_has)
#define ln_as_int AGL_LANE(as_int)
#define ln_truncate AGL_LANE(truncate)
#define ln_round_to_int AGL_LANE(round_to_int)
#define ln_running_sums AGL_LANE(running_sums)
#define ln_spread_last AGL_LANE(spread_last)
#define ln_int_min AGL_LANE(int_min)
#define ln_int_max AGL_LANE(int_max)
#define ln_int_above AGL_LANE(int_above)
#define ln_to_float AGL_LANE(to_float)
#define ln_min AGL_LANE(min)
#define ln_max AGL_LANE(max)
#define ln_int_sub AGL_LANE(int_sub)
#define ln_int_select AGL_LANE(int_select)

#endif
