/* Turns runs of items into a flat list of candidate pairs. */
#ifndef AGL_LISTING_H
#define AGL_LISTING_H

#include "cells.h"

#define AGL_FULL_LIST 1024
/* Runs of up to four are added without looking, and a block of queries adds two each. */
#define AGL_LIST_CAPACITY (AGL_FULL_LIST + 8 * AGL_BLOCK + 16)

static inline void agl_list_four(int32_t *queries, int32_t *items, int32_t query, int32_t item) {
#if defined(__GNUC__) || defined(__clang__)
    typedef int32_t Four __attribute__((vector_size(16), aligned(4), may_alias));
    *(Four *)queries = (Four){0, 0, 0, 0} + query;
    *(Four *)items = (Four){0, 1, 2, 3} + item;
#else
    for (int k = 0; k < 4; k++) queries[k] = query;
    for (int k = 0; k < 4; k++) items[k] = item + k;
#endif
}

/* Writes up to eight entries too many. */
static inline void agl_list_run(int32_t *queries, int32_t *items, int32_t query, int32_t first,
                                ptrdiff_t count) {
    ptrdiff_t k = 0;
    do {
        agl_list_four(queries + k, items + k, query, first + (int32_t)k);
        agl_list_four(queries + k + 4, items + k + 4, query, first + (int32_t)k + 4);
    } while ((k += 8) < count);
}

/* The items in the first two rows of a window. */
typedef struct { int32_t first[2]; uint32_t count[2]; } TwoRuns;

/* `own` is the first query's place among the items if each looks only at later ones, or -1. */
static inline TwoRuns agl_two_runs(const Windows *windows, ptrdiff_t query, const int32_t *starts,
                                   int32_t columns, int32_t own) {
    uint32_t corner = windows->corner[query], end = corner + windows->width[query];
    uint32_t second = windows->more_rows[query] > 0 ? ~0u : 0; /* Or else an empty run. */
    TwoRuns runs;
    runs.first[0] = own < 0 ? starts[corner] : own + (int32_t)query + 1;
    runs.count[0] = starts[end] - runs.first[0];
    runs.first[1] = starts[(corner + columns) & second];
    runs.count[1] = starts[(end + columns) & second] - runs.first[1];
    return runs;
}

static inline int agl_list_from(const Windows *windows, ptrdiff_t query, int end,
                                const int32_t *starts, int32_t columns, int32_t own,
                                int32_t *list, ptrdiff_t *length) {
    int32_t *next = list + *length;
    for (; query < end; query++) {
        TwoRuns runs = agl_two_runs(windows, query, starts, columns, own);
        if (AGL_LIKELY(runs.count[0] <= 4 && runs.count[1] <= 4)) {
            agl_list_four(next, next + AGL_LIST_CAPACITY, (int32_t)query, runs.first[0]);
            next += runs.count[0];
            agl_list_four(next, next + AGL_LIST_CAPACITY, (int32_t)query, runs.first[1]);
        } else if (next - list + (int64_t)runs.count[0] + runs.count[1] <= AGL_FULL_LIST) {
            agl_list_run(
                next, next + AGL_LIST_CAPACITY, (int32_t)query, runs.first[0], runs.count[0]
            );
            next += runs.count[0];
            agl_list_run(
                next, next + AGL_LIST_CAPACITY, (int32_t)query, runs.first[1], runs.count[1]
            );
        } else {
            break;
        }
        next += runs.count[1];
    }
    *length = next - list;
    return (int)query;
}

/* Lists the first two rows of each window from `query` to `end`, and returns the first whose runs
 * don't fit. `list` is a column of queries followed by one of items. */
AGL_NEVER_INLINE static int agl_list_windows(const Windows *windows, int query, int end,
                                             const int32_t *starts, int32_t columns, int32_t own,
                                             int32_t *list, ptrdiff_t *length) {
    if (own < 0) return agl_list_from(windows, query, end, starts, columns, -1, list, length);
    return agl_list_from(windows, query, end, starts, columns, own, list, length);
}

#endif
