/* The kernels of cells.h. Each does whole vectors, and returns where it stopped. */

typedef struct { ln_float origin, scale, last; } AGL_LANE(axis);

AGL_LANE_INLINE AGL_LANE(axis) AGL_LANE(spread_axis)(const Axis *axis) {
    AGL_LANE(axis) lanes;
    lanes.origin = ln_set((float)axis->origin), lanes.scale = ln_set((float)axis->scale);
    lanes.last = ln_set((float)(axis->cells - 1) + AGL_ROUNDER);
    return lanes;
}

/* The cell plus AGL_ROUNDER_BITS. It never falls as `at` rises, which is all that a search needs
 * in order to be exact. */
AGL_LANE_INLINE ln_int AGL_LANE(cell_along)(const AGL_LANE(axis) *axis, ln_float at) {
    const ln_float rounder = ln_set(AGL_ROUNDER);
    const ln_float cell = ln_add(ln_mul(ln_sub(at, axis->origin), axis->scale), rounder);
    return ln_as_int(ln_min(ln_max(cell, rounder), axis->last));
}

/* Combines two results of `cell_along`. */
AGL_LANE_INLINE ln_int AGL_LANE(cell_number)(ln_int row, ln_int column, uint32_t columns) {
    const ln_int excess = ln_int_set(AGL_ROUNDER_BITS * (columns + 1));
    return ln_int_add(ln_int_mul(row, ln_int_set(columns)), ln_int_sub(column, excess));
}

AGL_LANE_INLINE void AGL_LANE(load_columns)(
    CircleColumns columns, ptrdiff_t row, ln_float *x, ln_float *y, ln_float *r
) {
    const float *points = columns.points + 2 * row;
    const float *radii = columns.radii + row * columns.radius_step;
    agl_prefetch((const void *)((uintptr_t)points + 8 * AGL_BLOCK));
    agl_prefetch((const void *)((uintptr_t)radii + 4 * AGL_BLOCK));
    ln_load_xy(points, x, y);
    *r = columns.radius_step ? ln_load(radii) : ln_set(*radii);
}

AGL_LANE_FUNCTION int AGL_LANE(read_circles)(
    CircleColumns columns, ptrdiff_t row, int end, Circle32 *circles
) {
    static const uint32_t counting[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    ln_int ids = ln_int_add(ln_int_set((uint32_t)row), ln_int_load(counting));
    for (; row + ln_width <= end; row += ln_width, circles += ln_width) {
        ln_float x, y, r;
        AGL_LANE(load_columns)(columns, row, &x, &y, &r);
        ln_store_circles(circles, x, y, r, ids);
        ids = ln_int_add(ids, ln_int_set(ln_width));
    }
    return (int)row;
}

AGL_LANE_FUNCTION int AGL_LANE(find_cells)(
    const Axis *x_axis, const Axis *y_axis, const Circle32 *circles, CircleColumns source,
    ptrdiff_t k, int end, float limit, int32_t oversize, int32_t *cells, float *most
) {
    const AGL_LANE(axis) across = AGL_LANE(spread_axis)(x_axis);
    const AGL_LANE(axis) down = AGL_LANE(spread_axis)(y_axis);
    const uint32_t columns = (uint32_t)x_axis->cells;
    ln_float largest = ln_set(0);
    float lanes[ln_width];
    for (; k + ln_width <= end; k += ln_width) {
        ln_float x, y, r;
        if (circles) ln_load_circles(circles + k, &x, &y, &r);
        else AGL_LANE(load_columns)(source, k, &x, &y, &r);
        const ln_int row = AGL_LANE(cell_along)(&down, y);
        const ln_int column = AGL_LANE(cell_along)(&across, x);
        const ln_int cell = AGL_LANE(cell_number)(row, column, columns);
        const ln_mask over = ln_less(ln_set(limit), r);
        ln_int_store((uint32_t *)cells + k, ln_int_select(over, ln_int_set(oversize), cell));
        largest = ln_max(ln_select(over, ln_set(0), r), largest);
    }
    ln_store(lanes, largest);
    for (int lane = 0; lane < ln_width; lane++) *most = agl_portable_max(lanes[lane], *most);
    return (int)k;
}

AGL_LANE_FUNCTION int AGL_LANE(find_windows)(
    const Axis *x_axis, const Axis *y_axis, const Circle32 *circles, ptrdiff_t k, int count,
    float largest, int onward, Windows *windows
) {
    const AGL_LANE(axis) across = AGL_LANE(spread_axis)(x_axis);
    const AGL_LANE(axis) down = AGL_LANE(spread_axis)(y_axis);
    const uint32_t columns = (uint32_t)x_axis->cells;
    for (; k + ln_width <= count; k += ln_width) {
        ln_float x, y, reach;
        ln_load_circles(circles + k, &x, &y, &reach);
        reach = ln_add(reach, ln_set(largest + AGL_LEAST_REACH));
        reach = ln_mul(ln_mul(reach, ln_set(AGL_REACH_UP)), ln_set(AGL_REACH_DOWN));
        const ln_int left = AGL_LANE(cell_along)(&across, ln_sub(x, reach));
        const ln_int right = AGL_LANE(cell_along)(&across, ln_add(x, reach));
        const ln_int top = AGL_LANE(cell_along)(&down, onward ? y : ln_sub(y, reach));
        const ln_int bottom = AGL_LANE(cell_along)(&down, ln_add(y, reach));
        const ln_int width = ln_int_add(ln_int_sub(right, left), ln_int_set(1));
        ln_int_store((uint32_t *)windows->corner + k, AGL_LANE(cell_number)(top, left, columns));
        ln_int_store((uint32_t *)windows->width + k, width);
        ln_int_store((uint32_t *)windows->more_rows + k, ln_int_sub(bottom, top));
    }
    return (int)k;
}
