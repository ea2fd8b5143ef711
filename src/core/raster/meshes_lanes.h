/* Filling the faces of models, for one path: see simd/lanes.h. */

/* The pixels from column `x` on, of which those before `end` are covered. Each value is its `row`
 * plus its slope times the way from `origin`; the first three are pixels from a side. */
AGL_LANE_INLINE void AGL_LANE(shade_face)(
    uint8_t *colors, uint8_t *depths, int32_t x, int32_t end, float origin, const float *row,
    const float *slopes, const agl_finish *finish
) {
    const ln_float columns = ln_plus(ln_load(agl_lane_numbers), (float)x);
    const ln_float across = ln_sub(columns, ln_set(origin));
    ln_float values[4];
    for (int k = 0; k < 4; k++) values[k] = ln_plus(ln_times(across, slopes[k]), row[k]);
    const ln_int depth = px_whole(ln_clamp(values[AGL_DEPTH], 0, AGL_DEEPEST));
    const ln_int behind = px_load(depths + 4 * x);
    const ln_mask shows = ln_and(ln_less(columns, ln_set((float)end)), ln_int_less(depth, behind));
    /* They come out negative on a face that reaches behind the eye. */
    const ln_float nearest =
        ln_min(ln_abs(values[0]), ln_min(ln_abs(values[1]), ln_abs(values[2])));
    ln_int color = ln_int_set(finish->plain);
    if (!ln_all(ln_less(ln_set(finish->trim_reach), nearest))) {
        const ln_float trim = ln_sub(ln_set(0.55f * finish->trim_width + 0.5f), nearest);
        const ln_float spill = ln_plus(ln_times(nearest, -0.055f / finish->trim_width), 0.22f);
        const ln_float share = ln_clamp(ln_max(trim, spill), 0, 1);
        ln_int levels[3];
        for (int k = 0; k < 3; k++)
            levels[k] = px_whole(ln_plus(ln_times(share, finish->to_trim[k]), finish->face[k]));
        color = px_join(px_pair_of(levels[0], levels[2]), px_pair_of(levels[1], ln_int_set(255)));
    }
    px_store(depths + 4 * x, ln_int_select(shows, depth, behind));
    px_store(colors + 4 * x, ln_int_select(shows, color, px_load(colors + 4 * x)));
}

AGL_LANE_FUNCTION void AGL_LANE(fill_face)(
    const agl_target *shared, int32_t top, int32_t bottom, const agl_face *given
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    const agl_face face = *given;
    const agl_figure *const triangle = &face.triangle;
    const agl_corner a = triangle->top;
    float at_corner[4], by_x[4], by_y[4], row[4];
    for (int k = 0; k < 4; k++) {
        const float a_pixel = fabsf(triangle->by_x[k]) + fabsf(triangle->by_y[k]) + 1e-6f;
        const float scale = k == AGL_DEPTH ? 1 : 1 / a_pixel;
        at_corner[k] = a.values[k] * scale;
        by_x[k] = triangle->by_x[k] * scale, by_y[k] = triangle->by_y[k] * scale;
    }
    agl_figure_rows rows;
    for (int32_t y = top; y < bottom; y++) {
        const int i = (y - top) % AGL_WIDEST_VECTOR;
        if (!i) AGL_LANE(find_rows)(&rows, triangle, y, target.width);
        uint8_t *const colors = agl_pixel_at(&target, 0, y);
        uint8_t *const depths = agl_pixel_at(&face.depths, 0, y);
        const int32_t end = (int32_t)rows.ends[1][i];
        int32_t x = (int32_t)rows.ends[0][i];
        for (int k = 0; k < 4; k++) row[k] = at_corner[k] + by_y[k] * ((float)y + 0.5f - a.y);
        for (; x < end && x + ln_width <= target.width; x += ln_width)
            AGL_LANE(shade_face)(colors, depths, x, end, a.x - 0.5f, row, by_x, &face.finish);
        for (; x < end; x++)
            agl_portable_shade_face(colors, depths, x, end, a.x - 0.5f, row, by_x, &face.finish);
    }
}
