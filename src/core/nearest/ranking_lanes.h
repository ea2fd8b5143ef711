/* How targets rank: by distance, and then by row. Many of them are kept in a heap, in the place
 * of the query's answer, whose top is the one that ranks last. */

AGL_LANE_INLINE ln_float AGL_LANE(length2)(ln_float dx, ln_float dy) {
    return ln_add(ln_mul(dx, dx), ln_mul(dy, dy));
}

/* At least any square whose root rounds as this one's does. */
AGL_LANE_INLINE AGL_REAL AGL_LANE(padded_square)(AGL_REAL square) {
    return square * (AGL_REAL)1.000001 + AGL_REAL_MIN;
}

AGL_LANE_INLINE ln_mask AGL_LANE(ranks_before)(ln_float a, ln_int a_row, ln_float b, ln_int b_row) {
    return ln_or(ln_less(a, b), ln_and(ln_equal(a, b), ln_int_less(a_row, b_row)));
}

AGL_LANE_INLINE int AGL_LANE(one_before)(AGL_REAL a, int32_t a_row, AGL_REAL b, int32_t b_row) {
    return (a < b) | ((a == b) & (a_row < b_row));
}

typedef struct { AGL_REAL *distances; int32_t *rows; ptrdiff_t size; } AGL_LANE(heap);

AGL_LANE_INLINE AGL_LANE(heap) AGL_LANE(heap_of)(const agl_nearest *search, ptrdiff_t query) {
    const ptrdiff_t first = query * search->k;
    const AGL_LANE(heap) heap = {
        (AGL_REAL *)search->distances + first, search->found + first, search->k
    };
    return heap;
}

AGL_LANE_INLINE void AGL_LANE(empty_heap)(AGL_LANE(heap) heap, double within) {
    for (ptrdiff_t k = 0; k < heap.size; k++)
        heap.distances[k] = (AGL_REAL)within, heap.rows[k] = AGL_NOBODY;
}

AGL_LANE_FUNCTION void AGL_LANE(replace_top)(AGL_LANE(heap) heap, AGL_REAL distance, int32_t row) {
    AGL_REAL *distances = heap.distances;
    int32_t *rows = heap.rows;
    ptrdiff_t place = 0;
    for (ptrdiff_t child = 1; child < heap.size; place = child, child = 2 * child + 1) {
        const ptrdiff_t other = child + (child + 1 < heap.size);
        child += AGL_LANE(one_before)(distances[child], rows[child], distances[other], rows[other]);
        if (!AGL_LANE(one_before)(distance, row, distances[child], rows[child])) break;
        distances[place] = distances[child], rows[place] = rows[child];
    }
    distances[place] = distance, rows[place] = row;
}

AGL_LANE_INLINE void AGL_LANE(sort_heap)(AGL_LANE(heap) heap) {
    while (--heap.size) {
        const AGL_REAL distance = heap.distances[0];
        const int32_t row = heap.rows[0];
        AGL_LANE(replace_top)(heap, heap.distances[heap.size], heap.rows[heap.size]);
        heap.distances[heap.size] = distance, heap.rows[heap.size] = row;
    }
}

/* Answers one query by measuring every target, which for a few is quicker than any index. */
AGL_LANE_FUNCTION void AGL_LANE(scan_targets)(const agl_nearest *search, ptrdiff_t query) {
    const AGL_LANE(heap) heap = AGL_LANE(heap_of)(search, query);
    const AGL_REAL *at = (const AGL_REAL *)search->queries + 2 * query;
    const AGL_REAL *xy = (const AGL_REAL *)search->targets, x = at[0], y = at[1];
    const ptrdiff_t count = search->target_count, own = search->alone ? query : -1;
    AGL_LANE(empty_heap)(heap, search->within);
    for (ptrdiff_t row = 0; row < count;) {
        const AGL_REAL limit = AGL_LANE(padded_square)(heap.distances[0] * heap.distances[0]);
        for (; row + AGL_FAN <= count; row += AGL_FAN) {
            ln_float least = ln_set((AGL_REAL)INFINITY), tx, ty;
            AGL_EACH_VECTOR(v) {
                ln_load_xy(xy + 2 * (row + v), &tx, &ty);
                tx = ln_sub(tx, ln_set(x)), ty = ln_sub(ty, ln_set(y));
                least = ln_min(AGL_LANE(length2)(tx, ty), least);
            }
            if (ln_least(least) <= limit) break;
        }
        for (const ptrdiff_t end = row + AGL_FAN; row < end && row < count; row++) {
            const AGL_REAL dx = xy[2 * row] - x, dy = xy[2 * row + 1] - y;
            if (dx * dx + dy * dy > limit || row == own) continue;
            const AGL_REAL distance = ln_least(ln_sqrt(ln_set(dx * dx + dy * dy)));
            if (AGL_LANE(one_before)(distance, (int32_t)row, heap.distances[0], heap.rows[0]))
                AGL_LANE(replace_top)(heap, distance, (int32_t)row);
        }
    }
    AGL_LANE(sort_heap)(heap);
}
