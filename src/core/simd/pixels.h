/* Lane-wise operations on pixels: see lanes.h. A pixel is one lane of integers, with its first
 * channel in the lowest byte and its opacity in the highest. */
#ifndef AGL_PIXELS_H
#define AGL_PIXELS_H

#include "lanes.h"

#include "pixels_portable.h"
#if defined(AGL_NEON)
#include "pixels_neon.h"
#elif defined(AGL_AVX2)
#include "pixels_avx2.h"
#endif

#define px_factors AGL_LANE(px_factor_lanes)

#define px_load AGL_LANE(px_from_bytes)
#define px_store AGL_LANE(px_to_bytes)
#define px_gather_two AGL_LANE(px_twos_from_places)
#define px_clearness AGL_LANE(px_clearness_of)
#define px_over AGL_LANE(px_laid_over)
#define px_over_roughly AGL_LANE(px_laid_roughly_over)
#define px_over_bases AGL_LANE(px_laid_over_bases)
#define px_add AGL_LANE(px_added)
#define px_load_factors AGL_LANE(px_factors_from)
#define px_tint AGL_LANE(px_tinted)
#define px_even AGL_LANE(px_even_channels)
#define px_odd AGL_LANE(px_odd_channels)
#define px_join AGL_LANE(px_joined)
#define px_pair AGL_LANE(px_paired)
#define px_pair_of AGL_LANE(px_low_halves)
#define px_fraction AGL_LANE(px_fraction_of)
#define px_pair_mul AGL_LANE(px_pair_product)
#define px_pair_mix AGL_LANE(px_pair_mixed)
#define px_pair_add AGL_LANE(px_pair_sum)
#define px_pair_sub AGL_LANE(px_pair_excess)
#define px_from_planes AGL_LANE(px_from_pairs)
#define px_whole AGL_LANE(px_whole_part)

#endif
