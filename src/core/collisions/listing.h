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

static inline int agl_list_from(const Windows *windows, ptrdiff_t query, int end,
                                const int32_t *starts, int32_t own, int32_t *list,
                                ptrdiff_t *length) {
    int32_t *next = list + *length;
    for (; query < end; query++) {
        const int32_t q = (int32_t)query;
        const int32_t upper = own < 0 ? starts[windows->first[0][query]] : own + q + 1;
        const int32_t lower = starts[windows->first[1][query]];
        const uint32_t upper_count = (uint32_t)(starts[windows->end[0][query]] - upper);
        const uint32_t lower_count = (uint32_t)(starts[windows->end[1][query]] - lower);
        if (AGL_LIKELY(upper_count <= 4 && lower_count <= 4)) {
            agl_list_four(next, next + AGL_LIST_CAPACITY, q, upper);
            next += upper_count;
            agl_list_four(next, next + AGL_LIST_CAPACITY, q, lower);
        } else if (next - list + (int64_t)upper_count + lower_count <= AGL_FULL_LIST) {
            agl_list_run(next, next + AGL_LIST_CAPACITY, q, upper, upper_count);
            next += upper_count;
            agl_list_run(next, next + AGL_LIST_CAPACITY, q, lower, lower_count);
        } else {
            break;
        }
        next += lower_count;
    }
    *length = next - list;
    return (int)query;
}

/* Appends the candidates of each window from `query` to `end` to `list`, which is a column of
 * queries followed by one of items, and updates its `length`. Returns the first query whose runs
 * don't fit. Past the table, `starts` is so large that a run which ends there never does.
 *
 * `own` is the first query's place among the items if each looks only at later ones, or -1. */
AGL_NEVER_INLINE static int agl_list_windows(const Windows *windows, int query, int end,
                                             const int32_t *starts, int32_t own, int32_t *list,
                                             ptrdiff_t *length) {
    if (own < 0) return agl_list_from(windows, query, end, starts, -1, list, length);
    return agl_list_from(windows, query, end, starts, own, list, length);
}

#endif
