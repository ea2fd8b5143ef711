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
#define lw_if_less AGL_LANE(wide_if_less)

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
AGL_OP(double, if_less)(double a, double b, double yes, double no) { return a < b ? yes : no; }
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
AGL_OP(D2, if_less)(D2 a, D2 b, D2 yes, D2 no) { return vbslq_f64(vcltq_f64(a, b), yes, no); }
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
AGL_OP(D4, if_less)(D4 a, D4 b, D4 yes, D4 no) {
    return _mm256_blendv_pd(no, yes, _mm256_cmp_pd(a, b, _CMP_LT_OQ));
}
#undef D4

#endif
#undef AGL_OP

#endif
