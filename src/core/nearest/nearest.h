/* The search for nearest neighbours, on every path and in both precisions.
 *
 * Both sets are put in order along a Hilbert curve (curve_lanes.h), so that points which are near
 * in the order are near in space. Runs of 16 targets are then the leaves of a tree, and runs of 16
 * of those its nodes (tree_lanes.h). Runs of 16 queries go down the tree together, one in each
 * lane (walk_lanes.h), and keep their best in sorted lists (ranking_lanes.h). The order affects
 * only the speed.
 *
 * There are two short cuts. A few queries walk with no tree, and measure every target. Where the
 * targets are even, a grid settles most queries for one neighbour (strips_lanes.h). */
#ifndef AGL_NEAREST_H
#define AGL_NEAREST_H

#include <float.h>
#include <stdlib.h>

#include "base/checks.h"
#include "simd/lanes_double.h"
#include "simd/lanes_wide.h"

#define AGL_FAN 16           /* targets in a leaf, children of a node, and queries in a packet */
#define AGL_TREE_LEVELS 8    /* with the leaves */
#define AGL_CROWD 32         /* More points in one cell are sorted again. */
#define AGL_NOBODY INT32_MAX
#define AGL_UNSURE (-1)
/* Keeps the key of a distance of 0 from being denormal. It is too small to change any other. */
#define AGL_KEY_BIAS 1e-37f
#define AGL_EACH_VECTOR(v) for (int v = 0; v < AGL_FAN; v += ln_width)

#define AGL_TARGETS_PER_CELL 1.3
#define AGL_LONGEST_RUN 64
#define AGL_STRIP_BLOCK 128
#define AGL_MOST_IN_STRIPS (1 << 24) /* Strips hold rows as float32. */

#define AGL_CURVE_BITS 7
#define AGL_CURVE_SIDE (1 << AGL_CURVE_BITS)

/* How far along the curve each cell of a square is. */
static uint16_t agl_curve[AGL_CURVE_SIDE * AGL_CURVE_SIDE];

/* A curve is four of half its side: one mirrored in the diagonal, two plain, and one mirrored in
 * the other diagonal. */
static void agl_draw_curve(void) {
    static uint16_t half[AGL_CURVE_SIDE / 2][AGL_CURVE_SIDE / 2];
    uint16_t (*whole)[AGL_CURVE_SIDE] = (uint16_t(*)[AGL_CURVE_SIDE])agl_curve;
    whole[0][0] = 0;
    for (int side = 1; side < AGL_CURVE_SIDE; side *= 2) {
        const int area = side * side;
        for (int y = 0; y < side; y++) memcpy(half[y], whole[y], side * sizeof(uint16_t));
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                whole[y][x] = half[x][y];
                whole[side + y][x] = (uint16_t)(area + half[y][x]);
                whole[side + y][side + x] = (uint16_t)(2 * area + half[y][x]);
                whole[y][side + x] = (uint16_t)(3 * area + half[side - 1 - x][side - 1 - y]);
            }
        }
    }
}

typedef struct {
    void *leaves, *nodes; /* one allocation, from `leaves` */
    int height;           /* 0 if the root is a leaf */
    ptrdiff_t first[AGL_TREE_LEVELS], count[AGL_TREE_LEVELS]; /* of each level's nodes */
} agl_point_tree;

typedef struct {
    double start[2], scale; /* of the grid: its corner, and cells for each unit */
    int32_t cells[2];
    void *entries;          /* one allocation: `room` of x, then of y, then of rows */
    ptrdiff_t room;
    const uint32_t *starts; /* where each cell's entries begin */
} agl_strips;

typedef struct {
    agl_point_tree tree;
    agl_strips strips;
    const void *queries, *targets;
    ptrdiff_t query_count, target_count;
    int alone;      /* The queries are the targets, and none finds itself. */
    int packet;     /* queries that go down together */
    ptrdiff_t k;
    double within;
    int32_t *found; /* `k` for each query, nearest first, and then AGL_NOBODY */
    void *distances;
} agl_nearest;

/* The steps of a search for one path. Those that return an int give 0 if memory ran out. */
typedef struct {
    void (*lay_strips)(agl_nearest *search);
    void (*try_strips)(const agl_nearest *search, ptrdiff_t first, ptrdiff_t end);
    int (*order)(const void *points, ptrdiff_t count, int per_cell, int32_t *order);
    int (*plant)(agl_point_tree *tree, const void *points, const int32_t *order, ptrdiff_t count);
    int (*walk)(const agl_nearest *search, const int32_t *rows, ptrdiff_t count);
} agl_nearest_steps;

#define AGL_REAL float
#define AGL_REAL_IS_FLOAT 1
#define AGL_REAL_MIN FLT_MIN
#define AGL_REAL_MAX FLT_MAX
#define AGL_KERNEL "nearest/steps_lanes.h"
#include "simd/each_path.h"
#undef AGL_REAL
#undef AGL_REAL_MIN
#undef AGL_REAL_MAX
#undef AGL_REAL_IS_FLOAT

#define AGL_REAL double
#define AGL_REAL_IS_FLOAT 0
#define AGL_REAL_MIN DBL_MIN
#define AGL_REAL_MAX DBL_MAX
#define AGL_LANE(name) agl_double_##name
#define AGL_LANE_TARGET
#include "steps_lanes.h"
#undef AGL_LANE
#undef AGL_LANE_TARGET
#undef AGL_REAL
#undef AGL_REAL_MIN
#undef AGL_REAL_MAX
#undef AGL_REAL_IS_FLOAT

static inline const agl_nearest_steps *agl_choose_nearest_steps(int single, int vectors) {
    if (!single) return &agl_double_nearest_steps;
    return vectors ? &AGL_VECTOR(nearest_steps) : &agl_portable_nearest_steps;
}

#endif
