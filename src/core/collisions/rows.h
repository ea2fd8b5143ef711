/* Tests one float32 shape against a row of others that lie side by side, on every path. */
#ifndef AGL_ROWS_H
#define AGL_ROWS_H

#include "covers.h"

/* The others: still circles in `columns` from row `first` on, or else `records` like the one. */
typedef struct {
    const CircleColumns *columns;
    const void *records;
    int first, count, boxes, touching;
} ShapeRow;

#define AGL_KERNEL "collisions/rows_lanes.h"
#include "simd/each_path.h"

static inline int32_t agl_id_at(const void *records, int boxes, ptrdiff_t k) {
    return boxes ? ((const Box32 *)records)[k].id : ((const Circle32 *)records)[k].id;
}

/* Appends (other, one) for each overlap, in the row's order. `pairs` must have room for all. */
static inline void agl_test_row(const void *one, const ShapeRow *row, Pairs *pairs, int vectors) {
    const int32_t id = agl_id_at(one, row->boxes, 0);
    int32_t *i = pairs->i + pairs->count, *j = pairs->j + pairs->count;
    for (int first = row->first, end = first + row->count; first < end; first += 64) {
        const int count = end - first < 64 ? end - first : 64;
        uint64_t hits = 0;
        int k = 0;
        if (vectors) k = AGL_VECTOR(test_row)(one, row, first, 0, count, &hits);
        if (k < count) agl_portable_test_row(one, row, first, k, count, &hits);
        for (; hits; hits &= hits - 1) {
            k = first + agl_lowest_bit(hits);
            *i++ = row->columns ? k : agl_id_at(row->records, row->boxes, k), *j++ = id;
        }
    }
    pairs->count = i - pairs->i;
}

#endif
