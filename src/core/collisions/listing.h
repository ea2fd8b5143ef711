/* Turns runs of items into a flat list of candidate pairs, on every path. */
#ifndef AGL_LISTING_H
#define AGL_LISTING_H

#include "cells.h"

#define AGL_FULL_LIST 1024
#define AGL_LIST_CAPACITY (AGL_FULL_LIST + 64) /* Runs are written in whole strokes. */

/* A column of queries and one of items, as offsets in bytes: that saves the tests a shift. */
typedef struct { ptrdiff_t count; uint32_t offsets[2][AGL_LIST_CAPACITY]; } CandidateList;

/* The items of a grid, and a block of queries to list against them. */
typedef struct {
    const Windows *windows;
    const int32_t *starts; /* Past the table they are so large that no run to there fits a list. */
    const char *items;
    int32_t own; /* The first query's place among the items if each looks only onward, or -1. */
    int count;
    int stroke; /* 4, 8 or 16: more than most runs, so that the branch on their length is sure. */
} BlockListing;

#define AGL_KERNEL "collisions/listing_lanes.h"
#include "simd/each_path.h"

/* Appends `query` against `count` items from `first` on, in records of `size`. They must fit. */
static inline void agl_list_run(
    CandidateList *list, uint32_t query, uint32_t first, uint32_t count, uint32_t size, int vectors
) {
    uint32_t *same = list->offsets[0] + list->count, *rising = list->offsets[1] + list->count;
    if (vectors) AGL_VECTOR(list_run)(same, rising, query, first, size, count);
    else agl_portable_list_run(same, rising, query, first, size, count);
    list->count += count;
}

/* Appends the candidates of each window from `query` on, and returns the first that doesn't fit. */
static inline int agl_list_windows(
    const BlockListing *block, int query, int boxes, CandidateList *list, int vectors
) {
    if (vectors) return AGL_VECTOR(list_windows)(block, query, boxes, list);
    return agl_portable_list_windows(block, query, boxes, list);
}

#endif
