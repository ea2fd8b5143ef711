/* The kernel of covers.h. */

AGL_LANE_INLINE void AGL_LANE(load_points)(
    const float *points, ptrdiff_t step, ptrdiff_t row, ln_float *x, ln_float *y
) {
    if (step) ln_load_xy(points + 2 * row, x, y);
    else *x = ln_set(points[0]), *y = ln_set(points[1]);
}

/* Turns circles into those around their paths: centred half-way, and larger by half the length. */
AGL_LANE_INLINE void AGL_LANE(cover_paths)(
    const CircleColumns *columns, ptrdiff_t row, ln_float *x, ln_float *y, ln_float *r
) {
    const ln_float half = ln_set(0.5f), most = ln_set(FLT_MAX), least = ln_set(-FLT_MAX);
    ln_float dx, dy;
    AGL_LANE(load_points)(columns->moves, columns->move_step, row, &dx, &dy);
    dx = ln_mul(ln_sub(dx, columns->ends ? *x : ln_set(columns->drift_x)), half);
    dy = ln_mul(ln_sub(dy, columns->ends ? *y : ln_set(columns->drift_y)), half);
    *x = ln_max(ln_min(ln_add(*x, dx), most), least);
    *y = ln_max(ln_min(ln_add(*y, dy), most), least);
    const ln_float shift = ln_mul(ln_add(ln_abs(*x), ln_abs(*y)), ln_set(AGL_COVER_SHIFT));
    *r = ln_add(ln_add(*r, shift), ln_sqrt(ln_add(ln_mul(dx, dx), ln_mul(dy, dy))));
    *r = ln_min(ln_add(ln_mul(*r, ln_set(AGL_COVER_GROWTH)), ln_set(AGL_COVER_LEAST)), most);
}

/* Does whole vectors, and returns the row where it stopped. */
AGL_LANE_FUNCTION int AGL_LANE(read_circles)(
    CircleColumns columns, ptrdiff_t row, int end, Circle32 *circles
) {
    static const uint32_t counting[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    ln_int ids = ln_int_add(ln_int_set((uint32_t)row), ln_int_load(counting));
    for (; row + ln_width <= end; row += ln_width, circles += ln_width) {
        const float *radii = columns.radii + row * columns.radius_step;
        ln_float x, y, r = columns.radius_step ? ln_load(radii) : ln_set(*radii);
        agl_prefetch((const void *)((uintptr_t)columns.points + 8 * (row + AGL_BLOCK)));
        agl_prefetch((const void *)((uintptr_t)radii + 4 * AGL_BLOCK));
        AGL_LANE(load_points)(columns.points, columns.point_step, row, &x, &y);
        if (columns.moves) AGL_LANE(cover_paths)(&columns, row, &x, &y, &r);
        ln_store_circles(circles, x, y, r, ids);
        ids = ln_int_add(ids, ln_int_set(ln_width));
    }
    return (int)row;
}
