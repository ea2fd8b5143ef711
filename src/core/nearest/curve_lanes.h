/* Orders points along the curve, by a counting sort over a square of cells that is fitted to them.
 * The points of a crowded cell are sorted again in a square of their own, so islands and outliers
 * cost only another pass. Points in one cell keep their order. */

typedef struct { AGL_REAL left, top, right, bottom; } AGL_LANE(extent);

AGL_LANE_INLINE AGL_LANE(extent) AGL_LANE(extent_of)(const AGL_REAL *xy, ptrdiff_t count) {
    /* Two vectors hold whole points, whatever the width, so they are parted only at the end. */
    const AGL_REAL *last = xy + 2 * (count - ln_width);
    ln_float low[2], high[2], x, y;
    AGL_LANE(extent) extent;
    for (int k = 0; k < 2; k++) low[k] = high[k] = ln_load(last + k * ln_width);
    for (; xy < last; xy += 2 * ln_width) {
        for (int k = 0; k < 2; k++) {
            const ln_float numbers = ln_load(xy + k * ln_width);
            low[k] = ln_min(numbers, low[k]), high[k] = ln_max(numbers, high[k]);
        }
    }
    ln_split_xy(low[0], low[1], &x, &y);
    extent.left = ln_least(x), extent.top = ln_least(y);
    ln_split_xy(high[0], high[1], &x, &y);
    extent.right = ln_greatest(x), extent.bottom = ln_greatest(y);
    return extent;
}

AGL_LANE_INLINE ln_int AGL_LANE(curve_cell)(ln_float at, ln_float start, ln_float scale) {
    return ln_truncate(
        ln_min(ln_max(ln_mul(ln_sub(at, start), scale), ln_set(0)), ln_set(AGL_CURVE_SIDE - 1))
    );
}

/* Writes each point's cell, and returns 0 if they are all at one place. There are at least a
 * vector's worth. */
AGL_LANE_FUNCTION int AGL_LANE(place_on_curve)(
    const AGL_REAL *xy, ptrdiff_t count, uint32_t *cells
) {
    const AGL_LANE(extent) box = AGL_LANE(extent_of)(xy, count);
    const double width = (double)box.right - box.left, height = (double)box.bottom - box.top;
    /* Cells are stretched to fill an oblong, but not so far that runs of them become thin. */
    const double across = AGL_CURVE_SIDE / agl_greater64(width, height / 2);
    const double down = AGL_CURVE_SIDE / agl_greater64(height, width / 2);
    const ln_float x_scale = ln_set((AGL_REAL)agl_lesser64(across, AGL_REAL_MAX));
    const ln_float y_scale = ln_set((AGL_REAL)agl_lesser64(down, AGL_REAL_MAX));
    const ln_float left = ln_set(box.left), top = ln_set(box.top);
    if (!(width > 0 || height > 0)) return 0;
    for (ptrdiff_t k = 0; k < count; k += ln_width) {
        ln_float x, y;
        if (k > count - ln_width) k = count - ln_width;
        ln_load_xy(xy + 2 * k, &x, &y);
        ln_int_store(cells + k, ln_int_add(
            ln_int_mul(AGL_LANE(curve_cell)(y, top, y_scale), ln_int_set(AGL_CURVE_SIDE)),
            AGL_LANE(curve_cell)(x, left, x_scale)
        ));
    }
    return 1;
}

/* Sorts `count` rows into `order` from `first` on, and adds the crowded cells to `crowds` as a
 * first and a count each. `rows` is NULL if they count up from 0. Returns the end of `crowds`. */
AGL_LANE_INLINE int32_t *AGL_LANE(sort_on_curve)(
    const int32_t *rows, ptrdiff_t count, int per_cell, uint32_t *cells, uint32_t *starts,
    int32_t *order, int32_t first, int32_t *crowds
) {
    int shift = 2 * AGL_CURVE_BITS - 4;
    while (shift && (ptrdiff_t)AGL_CURVE_SIDE * AGL_CURVE_SIDE >> shift < count / per_cell) shift--;
    const ptrdiff_t length = AGL_CURVE_SIDE * AGL_CURVE_SIDE >> shift;
    memset(starts, 0, length * sizeof *starts);
    for (ptrdiff_t k = 0; k < count; k++) {
        check_slice(cells[k], 1, AGL_CURVE_SIDE * AGL_CURVE_SIDE);
        starts[cells[k] = agl_curve[cells[k]] >> shift]++;
    }
    for (ptrdiff_t cell = 0; cell < length; cell++) {
        const int32_t size = (int32_t)starts[cell];
        /* A sort that parted nothing, as with an infinite extent, must not be tried for ever. */
        if (size > AGL_CROWD && size < count) *crowds++ = first, *crowds++ = size;
        starts[cell] = first;
        first += size;
    }
    for (ptrdiff_t k = 0; k < count; k++) order[starts[cells[k]]++] = rows ? rows[k] : (int32_t)k;
    return crowds;
}

AGL_LANE_FUNCTION int AGL_LANE(order_points)(
    const void *points, ptrdiff_t count, int per_cell, int32_t *order
) {
    const AGL_REAL *xy = (const AGL_REAL *)points;
    const ptrdiff_t cell_count = AGL_CURVE_SIDE * AGL_CURVE_SIDE;
    uint32_t *cells = (uint32_t *)malloc(4 * (count + cell_count + 2 * (count / AGL_CROWD)));
    if (!cells) return 0;
    uint32_t *starts = cells + count;
    int32_t *const crowds = (int32_t *)starts + cell_count, *end = crowds;
    if (count > AGL_FAN && AGL_LANE(place_on_curve)(xy, count, cells))
        end = AGL_LANE(sort_on_curve)(NULL, count, per_cell, cells, starts, order, 0, crowds);
    else
        for (ptrdiff_t k = 0; k < count; k++) order[k] = (int32_t)k;

    ptrdiff_t largest = 0;
    for (int32_t *crowd = crowds; crowd < end; crowd += 2)
        largest = crowd[1] > largest ? crowd[1] : largest;
    AGL_REAL *near = largest ? (AGL_REAL *)malloc(largest * (2 * sizeof *near + 4)) : NULL;
    while (near && end > crowds) {
        int32_t *rows = (int32_t *)(near + 2 * largest);
        const int32_t size = *--end, first = *--end;
        check_slice(first, size, count);
        for (ptrdiff_t k = 0; k < size; k++) {
            rows[k] = order[first + k];
            memcpy(near + 2 * k, xy + 2 * (ptrdiff_t)rows[k], 2 * sizeof *near);
        }
        if (AGL_LANE(place_on_curve)(near, size, cells))
            end = AGL_LANE(sort_on_curve)(rows, size, per_cell, cells, starts, order, first, end);
    }
    const int done = end == crowds;
    free(near);
    free(cells);
    return done;
}
