/* Placing float32 circles in a grid, on every path. */
#ifndef AGL_CELLS_H
#define AGL_CELLS_H

#include "lanes_circles.h"

/* One axis of a grid. The origin is the middle of its first cell, and coordinates beyond its ends
 * fall in the outermost cells. */
typedef struct { double origin, scale; int32_t cells; } Axis;

/* The cells that a query must search: `width` from `corner`, and as many in `more_rows` below. */
#define AGL_BLOCK 256
typedef struct { int32_t corner[AGL_BLOCK], width[AGL_BLOCK], more_rows[AGL_BLOCK]; } Windows;

/* Circles overlap only within a padded sum of their radii. The padding covers the rounding of the
 * test and squares that underflow to zero. A sum whose square may overflow reaches everything, so
 * it is scaled up, to overflow itself, and back. */
#define AGL_LEAST_REACH 2.2e-19f
#define AGL_REACH_UP 3.7e19f
#define AGL_REACH_DOWN (1.000002f / AGL_REACH_UP)

/* Adding this rounds a number to an integer, which then stands in the low bits. */
#define AGL_ROUNDER 8388608.0f
#define AGL_ROUNDER_BITS 0x4B000000u

/* Circles as the caller holds them. `radius_step` is 0 for a shared radius. */
typedef struct { const float *points, *radii; ptrdiff_t radius_step; } CircleColumns;

#define AGL_KERNEL "collisions/cells_lanes.h"
#include "simd/each_path.h"

/* Makes records of `count` circles from row `first` on. */
static inline void agl_read_circles(
    CircleColumns columns, int first, int count, Circle32 *circles, int vectors
) {
    int row = first;
    if (vectors) row = AGL_VECTOR(read_circles)(columns, first, first + count, circles);
    agl_portable_read_circles(columns, row, first + count, circles + (row - first));
}

/* Writes the cell of each circle from `first` to `end`, or `oversize` if its radius is over
 * `limit`, and returns the largest radius of the rest. Without `circles`, it reads `columns`. */
static inline float agl_find_cells(
    const Axis *x, const Axis *y, const Circle32 *circles, CircleColumns columns, int first,
    int end,
    float limit, int32_t oversize, int32_t *cells, int vectors
) {
    float most = 0;
    if (vectors)
        first = AGL_VECTOR(find_cells)(
            x, y, circles, columns, first, end, limit, oversize, cells, &most
        );
    agl_portable_find_cells(x, y, circles, columns, first, end, limit, oversize, cells, &most);
    return most;
}

/* Where to look for circles of radius up to `largest`; with `onward`, not above the query's row. */
static inline void agl_find_windows(
    const Axis *x, const Axis *y, const Circle32 *circles, int count, float largest, int onward,
    Windows *windows, int vectors
) {
    int k = 0;
    if (vectors) k = AGL_VECTOR(find_windows)(x, y, circles, 0, count, largest, onward, windows);
    agl_portable_find_windows(x, y, circles, k, count, largest, onward, windows);
}

#endif
