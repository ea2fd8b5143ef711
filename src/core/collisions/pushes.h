/* Adds up the pushes of separation.pxi, on every path and in both precisions. */
#ifndef AGL_PUSHES_H
#define AGL_PUSHES_H

#include "simd/lanes_double.h"

#define AGL_PUSH_GROUP 8
/* Lists of pairs are read this far beyond their ends, and must hold rows there. */
#define AGL_PUSH_OVERRUN (3 * AGL_PUSH_GROUP)

typedef struct {
    const void *points, *radii;
    ptrdiff_t radius_step;
    void *pushes;
    /* Writes x and y of a unit vector, for two circles with one centre. */
    void (*choose_direction)(int32_t i, int32_t j, double *way);
} PushColumns;

#define AGL_REAL float
#define AGL_KERNEL "collisions/pushes_lanes.h"
#include "simd/each_path.h"
#undef AGL_REAL

#define AGL_REAL double
#define AGL_LANE(name) agl_double_##name
#define AGL_LANE_TARGET
#include "pushes_lanes.h"
#undef AGL_LANE
#undef AGL_LANE_TARGET
#undef AGL_REAL

static inline void agl_add_pushes(
    const PushColumns *columns, const int32_t *i, const int32_t *j, int count, int single,
    int vectors
) {
    if (!single) agl_double_add_pushes(*columns, i, j, count);
    else if (vectors) AGL_VECTOR(add_pushes)(*columns, i, j, count);
    else agl_portable_add_pushes(*columns, i, j, count);
}

#endif
