/* Places float32 circles and boxes in a grid, on every path. grid_layout.pxi explains the grid. */
#ifndef AGL_CELLS_H
#define AGL_CELLS_H

#include "covers.h"

/* A point is in column round(x * x_scale) and row round(y * y_scale), both held within int32, and
 * that cell is entry (row * stride + column) & mask of the table. Neither ever falls as its
 * coordinate rises, which is all that a search needs in order to be exact. */
typedef struct {
    float x_scale, y_scale;
    uint32_t stride, mask;
    float largest_x, largest_y; /* Of the shapes in the table: a radius, or a box's sides. */
} CellTable;

/* The columns and rows, ends included, that may hold a shape which overlaps a query. */
typedef struct { int32_t left, top, right, bottom; } Window;

/* A plain window has one or two rows of at most this many cells. */
#define AGL_PLAIN_WIDTH 16

/* For each query, the entries from `first` up to `end` in each of two rows. If its window isn't
 * plain, or runs off the table, an `end` is one of the AGL_PLAIN_WIDTH entries after `mask + 1`. */
typedef struct { uint32_t first[2][AGL_BLOCK], end[2][AGL_BLOCK]; } Windows;

/* Shapes overlap only within a padded reach. The padding covers the rounding of the test and
 * squares that underflow to zero. A sum of radii whose square may overflow reaches everything, so
 * it is scaled up, to overflow itself, and back. */
#define AGL_LEAST_REACH 2.2e-19f
#define AGL_REACH_GROWTH 1.000002f
#define AGL_REACH_UP 3.7e19f
#define AGL_REACH_DOWN (AGL_REACH_GROWTH / AGL_REACH_UP)

#define AGL_KERNEL "collisions/cells_lanes.h"
#include "simd/each_path.h"

/* `shapes` below are Box32 with `boxes`, and Circle32 without. */

/* Writes each shape's entry to `cells`, or `mask + 1` if its radius or a side is over `limit`, and
 * raises the table's `largest` to those of the rest. */
static inline void agl_find_cells(
    CellTable *table, const void *shapes, int boxes, int count, float limit, int32_t *cells,
    int vectors
) {
    int k = 0;
    if (vectors) k = AGL_VECTOR(find_cells)(table, shapes, boxes, NULL, 0, count, limit, cells);
    agl_portable_find_cells(table, shapes, boxes, NULL, k, count, limit, cells);
}

/* The same for still circles from row `first` on, without making records of them. */
static inline void agl_find_column_cells(
    CellTable *table, const CircleColumns *columns, int first, int count, float limit,
    int32_t *cells, int vectors
) {
    CircleColumns rest = *columns;
    int k = 0;
    rest.points += first * rest.point_step, rest.radii += first * rest.radius_step;
    if (vectors) k = AGL_VECTOR(find_cells)(table, NULL, 0, &rest, 0, count, limit, cells);
    agl_portable_find_cells(table, NULL, 0, &rest, k, count, limit, cells);
}

/* With `onward`, a window leaves out the rows above the query's own. */
static inline void agl_find_windows(
    const CellTable *table, const void *shapes, int boxes, int count, int onward, Windows *windows,
    int vectors
) {
    int k = 0;
    if (vectors) k = AGL_VECTOR(find_windows)(*table, shapes, boxes, 0, count, onward, windows);
    agl_portable_find_windows(*table, shapes, boxes, k, count, onward, windows);
}

/* One window, of any size. */
static inline Window agl_window_of(
    const CellTable *table, const void *shape, int boxes, int onward
) {
    uint32_t edges[4];
    Window window;
    agl_portable_find_edges(table, shape, boxes, 0, onward, edges);
    memcpy(&window, edges, sizeof window);
    return window;
}

static inline int32_t agl_cell_along(float at, float scale) {
    return (int32_t)agl_portable_cell_along(at, scale);
}

/* Turns `length` counts, a multiple of 8, into running totals that start from `total`. */
static inline void agl_accumulate(int32_t *counts, ptrdiff_t length, int32_t total, int vectors) {
    if (vectors) AGL_VECTOR(accumulate)((uint32_t *)counts, length, (uint32_t)total);
    else agl_portable_accumulate((uint32_t *)counts, length, (uint32_t)total);
}

#endif
