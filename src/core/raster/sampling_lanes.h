/* Reading a texture through a parallelogram, for one path: see simd/lanes.h. */

AGL_LANE_INLINE ln_int AGL_LANE(nearest_texel)(const agl_level *level, ln_float x, ln_float y) {
    const ln_int column = px_whole(ln_clamp(x, 0, (float)level->width - 1));
    const ln_int row = px_whole(ln_clamp(y, 0, (float)level->height - 1));
    const ln_int width = ln_int_set((uint32_t)level->width);
    return px_gather(level->texels, ln_int_add(ln_int_mul(row, width), column));
}

/* The texel before `place`, and as a pair how far on it is toward the next. */
AGL_LANE_INLINE ln_int AGL_LANE(texel_before)(ln_float place, int32_t count, ln_int *share) {
    /* Stopping just short of the last texel leaves one after each, and is within rounding. */
    const float last = count > 1 ? (float)count - (1 + 1 / 512.0f) : 0;
    const ln_int fixed = px_whole(ln_times(ln_clamp(ln_sub(place, ln_set(0.5f)), 0, last), 65536));
    const ln_int twice = ln_low_half(fixed);
    *share = px_pair(ln_high_half(ln_int_mul(twice, ln_int_set(32768))));
    return ln_high_half(fixed);
}

AGL_LANE_INLINE ln_int AGL_LANE(mixed_texels)(const agl_level *level, ln_float x, ln_float y) {
    const size_t right = level->width > 1 ? 4 : 0;
    const size_t below = level->height > 1 ? 4 * (size_t)level->width : 0;
    ln_int across, down;
    const ln_int column = AGL_LANE(texel_before)(x, level->width, &across);
    const ln_int row = AGL_LANE(texel_before)(y, level->height, &down);
    const ln_int place = ln_int_add(ln_int_mul(row, ln_int_set((uint32_t)level->width)), column);
    const ln_int a = px_gather(level->texels, place), b = px_gather(level->texels + right, place);
    const ln_int c = px_gather(level->texels + below, place);
    const ln_int d = px_gather(level->texels + below + right, place);
    return px_join(
        px_pair_mix(
            px_pair_mix(px_even(a), px_even(b), across),
            px_pair_mix(px_even(c), px_even(d), across), down),
        px_pair_mix(
            px_pair_mix(px_odd(a), px_odd(b), across),
            px_pair_mix(px_odd(c), px_odd(d), across), down));
}

AGL_LANE_FUNCTION void AGL_LANE(sample)(uint8_t *to, const agl_sampler *shared, agl_span span) {
    const agl_sampler from = *shared;
    for (int32_t row = span.top; row < span.bottom; row++) {
        const float down = (float)row - from.y;
        const ln_float row_u = ln_set(down * from.u_by_y), row_v = ln_set(down * from.v_by_y);
        ln_float column = ln_add(ln_load(agl_lane_numbers), ln_set((float)span.left));
        for (int32_t done = span.left; done < span.right; done += ln_width, to += 4 * ln_width) {
            const ln_float across = ln_sub(column, ln_set(from.x));
            const ln_float u = ln_add(ln_times(across, from.u_by_x), row_u);
            const ln_float v = ln_add(ln_times(across, from.v_by_x), row_v);
            const ln_mask outside = ln_less(ln_set(1), ln_max(ln_abs(u), ln_abs(v)));
            ln_int color = ln_int_set(0);
            if (!ln_all(outside)) {
                const ln_float x = ln_times(ln_add(u, ln_set(1)), from.half_width);
                const ln_float y = ln_times(ln_add(v, ln_set(1)), from.half_height);
                color = ln_int_select(
                    outside, color,
                    from.smooth ? AGL_LANE(mixed_texels)(&from.level, x, y)
                                : AGL_LANE(nearest_texel)(&from.level, x, y));
            }
            px_store(to, color);
            column = ln_add(column, ln_set(ln_width));
        }
    }
}
