/* Tests long paths against runs of float32 circles, on every path. tracks.pxi has the method. */
#ifndef AGL_TRACKS_H
#define AGL_TRACKS_H

#include "cells.h"

/* What a track adds to its radius, for each unit of the numbers that it works with. All the
 * roundings from a path to a test, or to the ends of a run, come to under half of this. */
#define AGL_TRACK_SLACK 3e-6f
/* Lengths between these can be squared in float32. */
#define AGL_LEAST_TRACK 1e-18f
#define AGL_MOST_TRACK 1e18f

#define AGL_MOST_RUNS 256
#define AGL_MOST_RUN_ITEMS 2048
#define AGL_ANY_ROW INT32_MIN

/* The items that tracks are tested against: the box round their centres, and their cells. */
typedef struct {
    const Circle32 *items; /* A vector's worth past the last may be read. */
    float left, top, right, bottom, largest;
    CellTable table;
} TrackField;

typedef struct {
    /* Its middle, its direction, half of its length, and its radius. */
    float x[AGL_BLOCK], y[AGL_BLOCK], dx[AGL_BLOCK], dy[AGL_BLOCK], half[AGL_BLOCK], r[AGL_BLOCK];
    /* The items that it may touch are in the rows from `top` to `bottom`, and in the columns from
     * `left` to `right`. In each row they are within `spread` of `column + row * slope`, where the
     * rows count from `top`. If it would be quicker to test them all, `top` is AGL_ANY_ROW. */
    int32_t top[AGL_BLOCK], bottom[AGL_BLOCK];
    float left[AGL_BLOCK], right[AGL_BLOCK], spread[AGL_BLOCK], column[AGL_BLOCK], slope[AGL_BLOCK];
} Tracks;

/* A track against those of the items from `first` up to `end` that are in `row`. */
typedef struct { int32_t track, row, first, end; } TrackRun;

#define AGL_KERNEL "collisions/tracks_lanes.h"
#include "simd/each_path.h"

/* Sets the field's box and its largest radius. */
static inline void agl_measure_field(TrackField *field, int count, int vectors) {
    field->left = field->top = INFINITY, field->right = field->bottom = -INFINITY;
    field->largest = 0;
    const int done = vectors ? AGL_VECTOR(measure_field)(field, 0, count) : 0;
    agl_portable_measure_field(field, done, count);
}

/* Writes the tracks of at most a block of paths, from the first row of `paths` on. */
AGL_NEVER_INLINE static void agl_lay_tracks(
    const CircleColumns *paths, int count, const TrackField *field, Tracks *tracks, int vectors
) {
    const int done = vectors ? AGL_VECTOR(lay_tracks)(*paths, 0, count, *field, tracks) : 0;
    agl_portable_lay_tracks(*paths, done, count, *field, tracks);
}

/* Appends (first_id + track, item) for each that may touch, in order. `pairs` must have room for
 * all the items of the runs, and for eight more. */
static inline void agl_test_runs(
    const TrackRun *runs, int count, const Tracks *tracks, int32_t first_id,
    const TrackField *field, Pairs *pairs, int vectors
) {
    if (vectors) AGL_VECTOR(test_runs)(runs, count, tracks, first_id, field, pairs);
    else agl_portable_test_runs(runs, count, tracks, first_id, field, pairs);
}

#endif
