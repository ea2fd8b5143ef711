/* Filling a box, for one path: see simd/lanes.h. */

/* The pixels `across` from its centre, in a row that is `past_y` beyond its straight sides. */
AGL_LANE_INLINE ln_int AGL_LANE(box_color)(const agl_box *box, ln_float across, float past_y) {
    const ln_float zero = ln_set(0), past_x = ln_sub(ln_abs(across), ln_set(box->straight[0]));
    const ln_float x = ln_max(past_x, zero), y = ln_max(ln_set(past_y), zero);
    const ln_float within = ln_min(ln_max(past_x, ln_set(past_y)), zero);
    const ln_float depth =
        ln_sub(ln_set(box->radius), ln_add(ln_sqrt(ln_sum_of_products(x, x, y, y)), within));
    const ln_float cover = ln_clamp(ln_plus(depth, 0.5f), 0, 1);
    const ln_float rim = ln_mul(ln_clamp(ln_sub(ln_set(box->rim_depth), depth), 0, 1), cover);
    const ln_float inner = ln_sub(cover, ln_times(rim, box->rim[3]));
    ln_float rgba[4];
    for (int k = 0; k < 4; k++)
        rgba[k] = ln_add(ln_times(rim, box->rim[k]), ln_times(inner, box->inner[k]));
    return AGL_LANE(pixel_of)(rgba);
}

AGL_LANE_INLINE void AGL_LANE(shade_box)(
    uint8_t *row, int32_t width, int32_t x, int32_t end, const agl_box *box, float past_y
) {
    for (; x < end && x + ln_width <= width; x += ln_width) {
        const ln_float columns = ln_plus(ln_load(agl_lane_numbers), (float)x);
        const ln_int color = AGL_LANE(box_color)(box, ln_plus(columns, 0.5f - box->x), past_y);
        const ln_mask inside = ln_less(columns, ln_set((float)end));
        AGL_LANE(lay_color)(
            row + 4 * x, ln_int_select(inside, color, ln_int_set(0)), AGL_STRIP_RIBBON);
    }
    for (; x < end; x++) {
        const uint32_t color = agl_portable_box_color(box, (float)x + (0.5f - box->x), past_y);
        agl_portable_lay_color(row + 4 * x, color, AGL_STRIP_RIBBON);
    }
}

AGL_LANE_FUNCTION void AGL_LANE(fill_box)(
    const agl_target *shared, int32_t top, int32_t bottom, const agl_box *given
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    const agl_box box = *given;
    for (int32_t y = top; y < bottom; y++) {
        uint8_t *const row = agl_pixel_at(&target, 0, y);
        const float past_y = fabsf((float)y + 0.5f - box.y) * box.row_height - box.straight[1];
        const float reach = agl_even_reach(&box, past_y);
        const int32_t first = agl_most(agl_first_pixel_from(box.x - reach), box.left);
        const int32_t last = agl_least(agl_first_pixel_from(box.x + reach), box.right);
        int32_t x = box.left;
        if (last - first >= AGL_WIDEST_VECTOR) {
            const uint32_t color = agl_portable_box_color(&box, 0, past_y);
            AGL_LANE(shade_box)(row, target.width, x, first, &box, past_y);
            x = last - (last - first) % AGL_WIDEST_VECTOR; /* the same on every path */
            if (color) AGL_LANE(fill_evenly)(row, first, x, color);
        }
        AGL_LANE(shade_box)(row, target.width, x, box.right, &box, past_y);
    }
}
