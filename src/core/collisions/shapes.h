/* The records that collision kernels read, and the exact test for each kind of shape. */
#ifndef AGL_SHAPES_H
#define AGL_SHAPES_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#include "base/extremes.h"

/* `id` is the shape's row in the caller's array. It comes last, after the coordinates. */
typedef struct { float x, y, r; int32_t id; } Circle32;
typedef struct { double x, y, r; int32_t id; } Circle64;
typedef struct { float x, y, x_end, y_end; int32_t id; } Box32;
typedef struct { double x, y, x_end, y_end; int32_t id; } Box64;
typedef struct { double x, y, r, dx, dy; int32_t id; } Mover;

/* A growing list of pairs. */
typedef struct { int32_t *i, *j; ptrdiff_t count, capacity; } Pairs;

#define AGL_DEFINE_OVERLAPS(bits, real)                                                          \
    static inline int agl_overlap_Circle##bits(const Circle##bits *a, const Circle##bits *b,     \
                                               int touching) {                                   \
        real dx = a->x - b->x, dy = a->y - b->y, reach = a->r + b->r;                            \
        real distance = dx * dx + dy * dy, limit = reach * reach;                                \
        return touching ? distance <= limit : distance < limit;                                  \
    }                                                                                            \
    static inline int agl_overlap_Box##bits(const Box##bits *a, const Box##bits *b,              \
                                            int touching) {                                      \
        (void)touching;                                                                          \
        return (a->x < b->x_end) & (b->x < a->x_end) & (a->y < b->y_end) & (b->y < a->y_end);    \
    }
AGL_DEFINE_OVERLAPS(32, float)
AGL_DEFINE_OVERLAPS(64, double)

/* When two movers first touch; above 1 if that is not within the step. */
static inline double agl_contact_time(const Mover *a, const Mover *b) {
    double x = b->x - a->x, y = b->y - a->y, dx = b->dx - a->dx, dy = b->dy - a->dy;
    double reach = a->r + b->r, limit = reach * reach;
    double gap = x * x + y * y - limit, closing = -(x * dx + y * dy);
    /* Written with the cross product, the discriminant keeps its digits on very long moves. */
    double cross = x * dy - y * dx, discriminant = (dx * dx + dy * dy) * limit - cross * cross;
    if (gap <= 0) return 0;
    if ((discriminant < 0) | (closing <= 0)) return 2;
    return gap / (closing + sqrt(discriminant));
}

static inline int agl_overlap_Mover(const Mover *a, const Mover *b, int touching) {
    (void)touching;
    return agl_contact_time(a, b) <= 1;
}

#endif
