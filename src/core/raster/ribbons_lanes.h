/* Drawing strips, beams and lines, for one path: see simd/lanes.h. `kind` is a constant wherever
 * these are inlined. */

AGL_LANE_INLINE ln_int AGL_LANE(level_of)(ln_float share) {
    return px_whole(ln_clamp(ln_add(ln_times(share, 255), ln_set(0.5f)), 0, 255));
}

AGL_LANE_INLINE ln_int AGL_LANE(pixel_of)(const ln_float *rgba) {
    return px_join(
        px_pair_of(AGL_LANE(level_of)(rgba[0]), AGL_LANE(level_of)(rgba[2])),
        px_pair_of(AGL_LANE(level_of)(rgba[1]), AGL_LANE(level_of)(rgba[3])));
}

/* The pixels `across` from the first corner, in a row whose values under that corner are `row`. */
AGL_LANE_INLINE ln_int AGL_LANE(ribbon_color)(
    const agl_ribbon *ribbon, const float *row, ln_float across, int kind
) {
    const agl_figure *figure = &ribbon->figure;
    const float half_width = ribbon->look.half_width, halo_width = ribbon->look.glow;
    ln_float values[AGL_CORNER_VALUES];
    for (int k = 0; k < AGL_CORNER_VALUES; k++)
        values[k] = ln_add(ln_times(across, figure->by_x[k]), ln_set(row[k]));
    if (kind == AGL_RECEDING_RIBBON) {
        const ln_float w = ln_div(ln_set(1), values[AGL_NEARNESS]);
        for (int k = 0; k < AGL_NEARNESS; k++) values[k] = ln_mul(values[k], w);
    }
    if (kind == AGL_BEAM_RIBBON || kind == AGL_RECEDING_RIBBON) {
        const ln_float depth = ln_max(ln_sub(ln_set(1), ln_abs(values[AGL_ACROSS])), ln_set(0));
        const ln_float glow = ln_mul(depth, depth), heart = ln_mul(ln_mul(glow, glow), values[3]);
        for (int k = 0; k < 3; k++)
            values[k] = ln_mul(ln_add(ln_times(values[k], 1.5f), heart), glow);
    } else if (kind == AGL_LINE_RIBBON) {
        const int glows = halo_width > 0;
        const ln_float outside = ln_sub(ln_abs(values[AGL_ACROSS]), ln_set(half_width));
        const ln_float halo =
            ln_clamp(ln_sub(ln_set(1), ln_times(outside, glows ? 1 / halo_width : 0)), 0, 1);
        const ln_float core =
            ln_min(ln_sub(ln_set(0.5f), outside), ln_set(agl_lesser32(2 * half_width, 1)));
        const ln_float light =
            ln_mul(ln_max(core, ln_times(ln_mul(halo, halo), glows ? 0.3f : 0)), values[3]);
        for (int k = 0; k < 3; k++) values[k] = ln_mul(values[k], light);
    }
    if (kind != AGL_STRIP_RIBBON) values[3] = ln_set(0);
    return AGL_LANE(pixel_of)(values);
}

AGL_LANE_INLINE void AGL_LANE(lay_color)(uint8_t *to, ln_int color, int kind) {
    const ln_int under = px_load(to);
    if (kind == AGL_STRIP_RIBBON) px_store(to, px_over(color, px_clearness(color), under));
    else px_store(to, px_add(color, under));
}

/* Fills whole vectors of a row that is one colour, and says where it stopped. */
AGL_LANE_INLINE int32_t AGL_LANE(fill_evenly)(uint8_t *row, int32_t x, int32_t end, uint32_t rgba) {
    if (rgba >> 24 == 255)
        for (; x + ln_width <= end; x += ln_width) px_store(row + 4 * x, ln_int_set(rgba));
    for (; x + ln_width <= end; x += ln_width)
        AGL_LANE(lay_color)(row + 4 * x, ln_int_set(rgba), AGL_STRIP_RIBBON);
    return x;
}

AGL_LANE_INLINE void AGL_LANE(fill_figure)(
    const agl_target *shared, int32_t top, int32_t bottom, const agl_ribbon *given, int kind
) {
    const agl_target target = *shared;
    const agl_ribbon ribbon = *given;
    const agl_figure *const figure = &ribbon.figure;
    const agl_corner a = figure->top;
    const int is_even = kind == AGL_STRIP_RIBBON && figure->by_x[0] == 0 && figure->by_x[1] == 0
        && figure->by_x[2] == 0 && figure->by_x[3] == 0;
    agl_figure_rows rows;
    for (int32_t y = top; y < bottom; y++) {
        const int i = (y - top) % AGL_WIDEST_VECTOR;
        if (!i) AGL_LANE(find_rows)(&rows, figure, y, target.width);
        const float down = (float)y + 0.5f - a.y;
        const int32_t end = (int32_t)rows.ends[1][i];
        int32_t x = (int32_t)rows.ends[0][i];
        if (x >= end) continue;
        uint8_t *const pixels = agl_pixel_at(&target, 0, y);
        float row[AGL_CORNER_VALUES];
        for (int k = 0; k < AGL_CORNER_VALUES; k++) row[k] = a.values[k] + figure->by_y[k] * down;
        if (is_even) {
            const uint32_t color = agl_portable_ribbon_color(&ribbon, row, 0, kind);
            x = AGL_LANE(fill_evenly)(pixels, x, end, color);
        }
        for (; x < end && x + ln_width <= target.width; x += ln_width) {
            const ln_float columns = ln_add(ln_load(agl_lane_numbers), ln_set((float)x));
            const ln_int color =
                AGL_LANE(ribbon_color)(&ribbon, row, ln_sub(columns, ln_set(a.x - 0.5f)), kind);
            const ln_mask inside = ln_less(columns, ln_set((float)end));
            AGL_LANE(lay_color)(pixels + 4 * x, ln_int_select(inside, color, ln_int_set(0)), kind);
        }
        for (; x < end; x++) {
            const uint32_t color =
                agl_portable_ribbon_color(&ribbon, row, (float)x - (a.x - 0.5f), kind);
            agl_portable_lay_color(pixels + 4 * x, color, kind);
        }
    }
}

AGL_LANE_FUNCTION void AGL_LANE(fill_ribbon)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_ribbon *ribbon
) {
#define AGL_KIND(kind) \
    case kind: AGL_LANE(fill_figure)(target, top, bottom, ribbon, kind); break
    switch (ribbon->look.kind) {
        AGL_KIND(AGL_STRIP_RIBBON);
        AGL_KIND(AGL_BEAM_RIBBON);
        AGL_KIND(AGL_RECEDING_RIBBON);
        AGL_KIND(AGL_LINE_RIBBON);
    }
#undef AGL_KIND
}
