/* The kernel of covers.h. */

AGL_LANE_INLINE void AGL_LANE(load_points)(
    const float *points, ptrdiff_t step, ptrdiff_t row, ln_float *x, ln_float *y
) {
    if (step) ln_load_xy(points + 2 * row, x, y);
    else *x = ln_set(points[0]), *y = ln_set(points[1]);
}

AGL_LANE_INLINE void AGL_LANE(load_columns)(
    const CircleColumns *columns, ptrdiff_t row, ln_float *x, ln_float *y, ln_float *r
) {
    agl_prefetch((const void *)((uintptr_t)columns->points + 8 * (row + AGL_BLOCK)));
    AGL_LANE(load_points)(columns->points, columns->point_step, row, x, y);
    if (columns->radius_step) {
        agl_prefetch((const void *)((uintptr_t)columns->radii + 4 * (row + AGL_BLOCK)));
        *r = ln_load(columns->radii + row);
    } else {
        *r = ln_set(*columns->radii);
    }
}

/* The moves, less the drift, of the circles at (x, y). */
AGL_LANE_INLINE void AGL_LANE(load_moves)(
    const CircleColumns *columns, ptrdiff_t row, ln_float x, ln_float y, ln_float *dx, ln_float *dy
) {
    AGL_LANE(load_points)(columns->moves, columns->move_step, row, dx, dy);
    *dx = ln_sub(*dx, columns->ends ? x : ln_set(columns->drift_x));
    *dy = ln_sub(*dy, columns->ends ? y : ln_set(columns->drift_y));
}

/* Turns circles into those around their paths: centred half-way, and larger by half the length. */
AGL_LANE_INLINE void AGL_LANE(cover_paths)(
    const CircleColumns *columns, ptrdiff_t row, ln_float *x, ln_float *y, ln_float *r
) {
    ln_float dx, dy;
    AGL_LANE(load_moves)(columns, row, *x, *y, &dx, &dy);
    dx = ln_times(dx, 0.5f), dy = ln_times(dy, 0.5f);
    *x = ln_add(*x, dx), *y = ln_add(*y, dy);
    *r = ln_add(*r, ln_sqrt(ln_add(ln_mul(dx, dx), ln_mul(dy, dy))));
}

/* A circle that has left the range of float32 gets a finite cover, which reaches everything. */
AGL_LANE_INLINE void AGL_LANE(pad_circles)(ln_float *x, ln_float *y, ln_float *r) {
    const ln_float most = ln_set(FLT_MAX), least = ln_set(-FLT_MAX);
    const ln_float shift = ln_mul(ln_add(ln_abs(*x), ln_abs(*y)), ln_set(AGL_COVER_SHIFT));
    *r = ln_add(ln_mul(ln_add(*r, shift), ln_set(AGL_COVER_GROWTH)), ln_set(AGL_COVER_LEAST));
    *x = ln_max(ln_min(*x, most), least), *y = ln_max(ln_min(*y, most), least);
    *r = ln_min(*r, most);
}

/* Does whole vectors, and returns the row where it stopped. */
AGL_LANE_FUNCTION int AGL_LANE(read_circles)(
    CircleColumns columns, ptrdiff_t row, int end, int id, Circle32 *circles
) {
    static const uint32_t counting[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    ln_int ids = ln_int_add(ln_int_set((uint32_t)id), ln_int_load(counting));
    for (; row + ln_width <= end; row += ln_width, circles += ln_width) {
        ln_float x, y, r;
        AGL_LANE(load_columns)(&columns, row, &x, &y, &r);
        if (columns.moves) AGL_LANE(cover_paths)(&columns, row, &x, &y, &r);
        if (columns.padded) AGL_LANE(pad_circles)(&x, &y, &r);
        ln_store_circles(circles, x, y, r, ids);
        ids = ln_int_add(ids, ln_int_set(ln_width));
    }
    return (int)row;
}
