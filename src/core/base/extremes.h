/* The lesser and the greater of two numbers. */
#ifndef AGL_EXTREMES_H
#define AGL_EXTREMES_H

#include <math.h>

/* One instruction each, where a comparison might become a branch. They give `b` if `a` is NaN. */
#if defined(__aarch64__)
#define AGL_LESSER(a, b, suffix) fmin##suffix(a, b)
#define AGL_GREATER(a, b, suffix) fmax##suffix(a, b)
#else
#define AGL_LESSER(a, b, suffix) (a < b ? a : b)
#define AGL_GREATER(a, b, suffix) (a > b ? a : b)
#endif
static inline float agl_lesser32(float a, float b) { return AGL_LESSER(a, b, f); }
static inline float agl_greater32(float a, float b) { return AGL_GREATER(a, b, f); }
static inline double agl_lesser64(double a, double b) { return AGL_LESSER(a, b, ); }
static inline double agl_greater64(double a, double b) { return AGL_GREATER(a, b, ); }

#endif
