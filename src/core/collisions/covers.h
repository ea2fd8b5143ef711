/* Makes the grid's float32 records from the caller's columns. covers.pxi says what a cover is. */
#ifndef AGL_COVERS_H
#define AGL_COVERS_H

#include <float.h>

#include "lanes_records.h"

/* What a covering circle adds to a radius. Rounding moves its centre by at most 2^-24 of each
 * coordinate. Every other error, the exact test's too, is a few times 2^-24 of a radius, or an
 * underflow in a square of less than 2e-19. */
#define AGL_COVER_SHIFT 6.1e-8f
#define AGL_COVER_GROWTH 1.000002f
#define AGL_COVER_LEAST 3e-19f

/* float32 circles as the caller holds them. A step is 0 for a value that all share.
 *
 * With `moves`, each goes along its move less the drift, or to that point if they are `ends`. */
typedef struct {
    const float *points, *radii, *moves;
    ptrdiff_t point_step, radius_step, move_step;
    int ends;
    float drift_x, drift_y;
} CircleColumns;

#define AGL_KERNEL "collisions/covers_lanes.h"
#include "simd/each_path.h"

/* Writes `count` circles, for the rows from `first` on: copies, or covers of those that move. */
static inline void agl_read_circles(
    const CircleColumns *columns, int first, int count, Circle32 *circles, int vectors
) {
    int row = first;
    if (vectors) row = AGL_VECTOR(read_circles)(*columns, first, first + count, circles);
    agl_portable_read_circles(*columns, row, first + count, circles + (row - first));
}

/* The cover of a float64 circle. One beyond the range of float32 reaches everything. */
static inline Circle32 agl_cover_circle(double x, double y, double r, int32_t id) {
    Circle32 cover;
    r = (r + AGL_COVER_SHIFT * (fabs(x) + fabs(y))) * AGL_COVER_GROWTH + AGL_COVER_LEAST;
    cover.x = agl_greater32(agl_lesser32((float)x, FLT_MAX), -FLT_MAX);
    cover.y = agl_greater32(agl_lesser32((float)y, FLT_MAX), -FLT_MAX);
    cover.r = agl_lesser32((float)r, FLT_MAX), cover.id = id;
    return cover;
}

#endif
