/* One lane of float64, so that a kernel can serve both precisions. It has only the operations that
 * such kernels use; lanes_portable.h says what each does. */
#ifndef AGL_LANES_DOUBLE_H
#define AGL_LANES_DOUBLE_H

#include "lanes.h"

#define AGL_OP(type, name) static inline type agl_double_##name

enum { agl_double_width = 1 };
typedef double agl_double_floats;
typedef uint32_t agl_double_ints;
typedef int agl_double_mask;

AGL_OP(double, set)(double a) { return a; }
AGL_OP(double, load)(const double *from) { return *from; }
AGL_OP(void, store)(double *to, double a) { *to = a; }
AGL_OP(void, split_xy)(double low, double high, double *x, double *y) { *x = low, *y = high; }
AGL_OP(void, store_xy)(double *to, double x, double y) { to[0] = x, to[1] = y; }
AGL_OP(double, add)(double a, double b) { return a + b; }
AGL_OP(double, sub)(double a, double b) { return a - b; }
AGL_OP(double, mul)(double a, double b) { return a * b; }
AGL_OP(double, div)(double a, double b) { return a / b; }
AGL_OP(double, sqrt)(double a) { return sqrt(a); }
AGL_OP(double, min)(double a, double b) { return agl_lesser64(a, b); }
AGL_OP(double, max)(double a, double b) { return agl_greater64(a, b); }
AGL_OP(double, least)(double a) { return a; }
AGL_OP(double, greatest)(double a) { return a; }
AGL_OP(int, less)(double a, double b) { return a < b; }
AGL_OP(int, at_most)(double a, double b) { return a <= b; }
AGL_OP(int, equal)(double a, double b) { return a == b; }
AGL_OP(double, select)(int mask, double yes, double no) { return mask ? yes : no; }
AGL_OP(uint32_t, truncate)(double a) { return (uint32_t)(int32_t)a; }

#define agl_double_both agl_portable_both
#define agl_double_either agl_portable_either
#define agl_double_bits agl_portable_bits
#define agl_double_int_set agl_portable_int_set
#define agl_double_int_load agl_portable_int_load
#define agl_double_int_store agl_portable_int_store
#define agl_double_int_add agl_portable_int_add
#define agl_double_int_mul agl_portable_int_mul
#define agl_double_int_less agl_portable_int_less
#define agl_double_int_equal agl_portable_int_equal
#define agl_double_int_select agl_portable_int_select

#undef AGL_OP

#endif
