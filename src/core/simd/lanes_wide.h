/* Wide lanes, of float64, for kernels written as lanes.h describes. */
#ifndef AGL_LANES_WIDE_H
#define AGL_LANES_WIDE_H

#include "lanes.h"

#define lw_width AGL_LANE(wide_width)
#define lw_double AGL_LANE(doubles)
#define lw_set AGL_LANE(wide_set)
#define lw_load AGL_LANE(wide_load)
#define lw_store AGL_LANE(wide_store)
#define lw_add AGL_LANE(wide_add)
#define lw_sub AGL_LANE(wide_sub)
#define lw_mul AGL_LANE(wide_mul)
#define lw_div AGL_LANE(wide_div)
#define lw_sqrt AGL_LANE(wide_sqrt)
#define lw_min AGL_LANE(wide_min)
#define lw_max AGL_LANE(wide_max)
#define lw_if_less AGL_LANE(wide_if_less)
#define lw_if_at_most AGL_LANE(wide_if_at_most)
#define lw_if_equal AGL_LANE(wide_if_equal)
#define lw_abs AGL_LANE(wide_abs)
#define lw_floor AGL_LANE(wide_floor)
#define lw_plus(a, number) lw_add(a, lw_set(number))
#define lw_times(a, number) lw_mul(a, lw_set(number))
/* `a`, negated where `sign` has its sign bit. */
#define lw_flip AGL_LANE(wide_flip)
/* These two look at the lowest bit of `bits`, and at the next. */
#define lw_if_odd AGL_LANE(wide_if_odd)
#define lw_flip_if_two AGL_LANE(wide_flip_if_two)
#define lw_mask AGL_LANE(wide_mask)
#define lw_less AGL_LANE(wide_less)
#define lw_and AGL_LANE(wide_both)
#define lw_all AGL_LANE(wide_all)

static inline uint64_t agl_bits_of(double a) {
    uint64_t bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}

#define AGL_OP(type, name) static inline type agl_portable_wide_##name
enum { agl_portable_wide_width = 1 };
typedef double agl_portable_doubles;
AGL_OP(double, set)(double a) { return a; }
AGL_OP(double, load)(const double *from) { return *from; }
AGL_OP(void, store)(double *to, double a) { *to = a; }
AGL_OP(double, add)(double a, double b) { return a + b; }
AGL_OP(double, sub)(double a, double b) { return a - b; }
AGL_OP(double, mul)(double a, double b) { return a * b; }
AGL_OP(double, div)(double a, double b) { return a / b; }
AGL_OP(double, sqrt)(double a) { return sqrt(a); }
AGL_OP(double, min)(double a, double b) { return agl_lesser64(a, b); }
AGL_OP(double, max)(double a, double b) { return agl_greater64(a, b); }
AGL_OP(double, if_less)(double a, double b, double yes, double no) { return a < b ? yes : no; }
AGL_OP(double, if_at_most)(double a, double b, double yes, double no) { return a <= b ? yes : no; }
AGL_OP(double, if_equal)(double a, double b, double yes, double no) { return a == b ? yes : no; }
AGL_OP(double, abs)(double a) { return fabs(a); }
AGL_OP(double, floor)(double a) { return floor(a); }
AGL_OP(double, flip)(double a, double sign) { return agl_bits_of(sign) >> 63 ? -a : a; }
AGL_OP(double, if_odd)(double bits, double yes, double no) {
    return agl_bits_of(bits) & 1 ? yes : no;
}
AGL_OP(double, flip_if_two)(double a, double bits) { return agl_bits_of(bits) & 2 ? -a : a; }
typedef int agl_portable_wide_mask;
AGL_OP(int, less)(double a, double b) { return a < b; }
AGL_OP(int, both)(int a, int b) { return a & b; }
AGL_OP(int, all)(int mask) { return mask; }
#undef AGL_OP

#define AGL_OP(type, name) AGL_VECTOR_TARGET static inline type agl_vector_wide_##name
#if defined(AGL_NEON)

#define D2 float64x2_t
enum { agl_vector_wide_width = 2 };
typedef D2 agl_vector_doubles;
AGL_OP(D2, set)(double a) { return vdupq_n_f64(a); }
AGL_OP(D2, load)(const double *from) { return vld1q_f64(from); }
AGL_OP(void, store)(double *to, D2 a) { vst1q_f64(to, a); }
AGL_OP(D2, add)(D2 a, D2 b) { return vaddq_f64(a, b); }
AGL_OP(D2, sub)(D2 a, D2 b) { return vsubq_f64(a, b); }
AGL_OP(D2, mul)(D2 a, D2 b) { return vmulq_f64(a, b); }
AGL_OP(D2, div)(D2 a, D2 b) { return vdivq_f64(a, b); }
AGL_OP(D2, sqrt)(D2 a) { return vsqrtq_f64(a); }
AGL_OP(D2, min)(D2 a, D2 b) { return vminnmq_f64(a, b); }
AGL_OP(D2, max)(D2 a, D2 b) { return vmaxnmq_f64(a, b); }
AGL_OP(D2, if_less)(D2 a, D2 b, D2 yes, D2 no) { return vbslq_f64(vcltq_f64(a, b), yes, no); }
AGL_OP(D2, if_at_most)(D2 a, D2 b, D2 yes, D2 no) { return vbslq_f64(vcleq_f64(a, b), yes, no); }
AGL_OP(D2, if_equal)(D2 a, D2 b, D2 yes, D2 no) { return vbslq_f64(vceqq_f64(a, b), yes, no); }
AGL_OP(D2, abs)(D2 a) { return vabsq_f64(a); }
AGL_OP(D2, floor)(D2 a) { return vrndmq_f64(a); }
AGL_OP(D2, flip)(D2 a, D2 sign) {
    const uint64x2_t bit = vandq_u64(vreinterpretq_u64_f64(sign), vdupq_n_u64(1ull << 63));
    return vreinterpretq_f64_u64(veorq_u64(vreinterpretq_u64_f64(a), bit));
}
AGL_OP(D2, if_odd)(D2 bits, D2 yes, D2 no) {
    return vbslq_f64(vtstq_u64(vreinterpretq_u64_f64(bits), vdupq_n_u64(1)), yes, no);
}
AGL_OP(D2, flip_if_two)(D2 a, D2 bits) {
    const uint64x2_t sign = vshlq_n_u64(vreinterpretq_u64_f64(bits), 62);
    return agl_vector_wide_flip(a, vreinterpretq_f64_u64(sign));
}
typedef uint64x2_t agl_vector_wide_mask;
AGL_OP(uint64x2_t, less)(D2 a, D2 b) { return vcltq_f64(a, b); }
AGL_OP(uint64x2_t, both)(uint64x2_t a, uint64x2_t b) { return vandq_u64(a, b); }
AGL_OP(int, all)(uint64x2_t mask) {
    return vget_lane_u64(vreinterpret_u64_u32(vmovn_u64(mask)), 0) == UINT64_MAX;
}
#undef D2

#elif defined(AGL_AVX2)

#define D4 __m256d
enum { agl_vector_wide_width = 4 };
typedef D4 agl_vector_doubles;
AGL_OP(D4, set)(double a) { return _mm256_set1_pd(a); }
AGL_OP(D4, load)(const double *from) { return _mm256_loadu_pd(from); }
AGL_OP(void, store)(double *to, D4 a) { _mm256_storeu_pd(to, a); }
AGL_OP(D4, add)(D4 a, D4 b) { return _mm256_add_pd(a, b); }
AGL_OP(D4, sub)(D4 a, D4 b) { return _mm256_sub_pd(a, b); }
AGL_OP(D4, mul)(D4 a, D4 b) { return _mm256_mul_pd(a, b); }
AGL_OP(D4, div)(D4 a, D4 b) { return _mm256_div_pd(a, b); }
AGL_OP(D4, sqrt)(D4 a) { return _mm256_sqrt_pd(a); }
AGL_OP(D4, min)(D4 a, D4 b) { return _mm256_min_pd(a, b); }
AGL_OP(D4, max)(D4 a, D4 b) { return _mm256_max_pd(a, b); }
AGL_OP(D4, if_less)(D4 a, D4 b, D4 yes, D4 no) {
    return _mm256_blendv_pd(no, yes, _mm256_cmp_pd(a, b, _CMP_LT_OQ));
}
AGL_OP(D4, if_at_most)(D4 a, D4 b, D4 yes, D4 no) {
    return _mm256_blendv_pd(no, yes, _mm256_cmp_pd(a, b, _CMP_LE_OQ));
}
AGL_OP(D4, if_equal)(D4 a, D4 b, D4 yes, D4 no) {
    return _mm256_blendv_pd(no, yes, _mm256_cmp_pd(a, b, _CMP_EQ_OQ));
}
AGL_OP(D4, abs)(D4 a) { return _mm256_andnot_pd(_mm256_set1_pd(-0.0), a); }
AGL_OP(D4, floor)(D4 a) { return _mm256_floor_pd(a); }
AGL_OP(D4, flip)(D4 a, D4 sign) {
    return _mm256_xor_pd(a, _mm256_and_pd(sign, _mm256_set1_pd(-0.0)));
}
AGL_OP(D4, if_odd)(D4 bits, D4 yes, D4 no) {
    const __m256i sign = _mm256_slli_epi64(_mm256_castpd_si256(bits), 63);
    return _mm256_blendv_pd(no, yes, _mm256_castsi256_pd(sign));
}
AGL_OP(D4, flip_if_two)(D4 a, D4 bits) {
    const __m256i sign = _mm256_slli_epi64(_mm256_castpd_si256(bits), 62);
    return agl_vector_wide_flip(a, _mm256_castsi256_pd(sign));
}
typedef D4 agl_vector_wide_mask;
AGL_OP(D4, less)(D4 a, D4 b) { return _mm256_cmp_pd(a, b, _CMP_LT_OQ); }
AGL_OP(D4, both)(D4 a, D4 b) { return _mm256_and_pd(a, b); }
AGL_OP(int, all)(D4 mask) { return _mm256_movemask_pd(mask) == 15; }
#undef D4

#endif
#undef AGL_OP

#endif
