/* Makes the grid's float32 records from the caller's columns. covers.pxi says what a cover is. */
#ifndef AGL_COVERS_H
#define AGL_COVERS_H

#include <float.h>

#include "record_ops.h"

/* What a covering circle adds to a radius. Two roundings move its centre by at most 2^-23 of each
 * coordinate. Every other error, the exact test's too, is a few times 2^-24 of a radius, or an
 * underflow in the square of less than 2e-19. */
#define AGL_COVER_SHIFT 1.2e-7f
#define AGL_COVER_GROWTH 1.000002f
#define AGL_COVER_LEAST 3e-19f

/* float32 circles as the caller holds them. A step is 0 for a value that all share.
 *
 * With `moves`, each goes along its move less the drift, or to that point if they are `ends`.
 * With `padded`, which those need, the records are covers and not copies. */
typedef struct {
    const float *points, *radii, *moves;
    ptrdiff_t point_step, radius_step, move_step;
    int ends, padded;
    float drift_x, drift_y;
} CircleColumns;

#define AGL_KERNEL "collisions/covers_lanes.h"
#include "simd/each_path.h"

/* Writes `count` circles, with ids that count from `id`. */
static inline void agl_read_circles(
    const CircleColumns *columns, int count, int id, Circle32 *circles, int vectors
) {
    const int done = vectors ? AGL_VECTOR(read_circles)(*columns, 0, count, id, circles) : 0;
    agl_portable_read_circles(*columns, done, count, id + done, circles + done);
}

/* Writes `count` covers of float64 boxes, for the rows from `first` on, as seen from (x, y). */
static inline void agl_cover_boxes(
    const double *corners, const double *sizes, ptrdiff_t size_step, double x, double y, int first,
    int count, Box32 *covers
) {
    for (ptrdiff_t row = first; row < first + count; row++, covers++) {
        const double *corner = corners + 2 * row, *size = sizes + size_step * row;
        const double edges[4] = {
            corner[0] - x, corner[1] - y, corner[0] + size[0] - x, corner[1] + size[1] - y
        };
        float narrowed[4];
        for (int k = 0; k < 4; k++) narrowed[k] = (float)edges[k];
        memcpy(covers, narrowed, sizeof narrowed);
        covers->id = (int32_t)row;
    }
}

#endif
