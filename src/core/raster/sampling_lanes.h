/* Reading a texture through a parallelogram, for one path: see simd/lanes.h. */

/* For a place among the texels: the one before it, and as a pair how far on it is toward the next.
 * In pixel art, only a pixel that their edge crosses gets some of each, so all look as wide. */
AGL_LANE_INLINE ln_int AGL_LANE(texel_before)(ln_float place, agl_texel_axis axis, ln_int *share) {
    const ln_int fixed = px_whole(ln_clamp(place, 0, axis.last));
    *share = px_fraction(fixed);
    if (axis.times) {
        const ln_int capped = px_pair_add(*share, ln_int_set(axis.flat_after));
        const ln_int way = px_pair_sub(capped, ln_int_set(axis.flat));
        const ln_int steep = ln_int_mul(way, ln_int_set(axis.times));
        *share = px_pair_add(steep, px_pair_mul(steep, ln_int_set(axis.and_share)));
    }
    return ln_high_half(fixed);
}

/* The same for u or v. */
AGL_LANE_INLINE ln_int AGL_LANE(texel_at)(ln_float u, agl_texel_axis axis, ln_int *share) {
    return AGL_LANE(texel_before)(ln_plus(ln_times(u, axis.scale), axis.middle), axis, share);
}

/* The even and odd channels between the texels at `places` and those after them. */
AGL_LANE_INLINE void AGL_LANE(mix_along)(
    const uint8_t *texels, const uint32_t *places, ln_int share, ln_int *even, ln_int *odd
) {
    ln_int a, b;
    px_gather_two(texels, places, &a, &b);
    *even = px_pair_mix(px_even(a), px_even(b), share);
    *odd = px_pair_mix(px_odd(a), px_odd(b), share);
}

/* The colour among the four texels from each place on. */
AGL_LANE_INLINE ln_int AGL_LANE(mix_four)(
    agl_level level, const uint32_t *places, ln_int across, ln_int down
) {
    const uint8_t *const lower = level.texels + (level.height > 1 ? 4 * level.width : 0);
    ln_int even, odd, next_even, next_odd;
    AGL_LANE(mix_along)(level.texels, places, across, &even, &odd);
    AGL_LANE(mix_along)(lower, places, across, &next_even, &next_odd);
    return px_join(px_pair_mix(even, next_even, down), px_pair_mix(odd, next_odd, down));
}

/* The pixels from `x` on, from the quad's centre. */
AGL_LANE_INLINE ln_float AGL_LANE(from_center)(const agl_sampler *from, int32_t x) {
    return ln_sub(ln_add(ln_load(agl_lane_numbers), ln_set((float)x)), ln_set(from->x));
}

AGL_LANE_FUNCTION void AGL_LANE(sample_turned)(
    uint8_t *to, const agl_sampler *shared, agl_span span
) {
    const agl_sampler from = *shared;
    const int32_t width = span.right - span.left;
    const ln_int texels_a_row = ln_int_set((uint32_t)from.level.width);
    const float per_u = agl_pixels_a_unit(from.u_by_x), per_v = agl_pixels_a_unit(from.v_by_x);
    const float before = from.x - (float)span.left;
    float column_x[AGL_STRIP], column_y[AGL_STRIP];
    uint32_t places[AGL_STRIP], across[AGL_STRIP], down[AGL_STRIP];
    check_slice(0, width, AGL_STRIP);
    memset(to, 0, 4 * (size_t)width * (size_t)(span.bottom - span.top));
    for (int32_t x = 0; x < width; x += ln_width) {
        const ln_float way = AGL_LANE(from_center)(&from, span.left + x);
        ln_store(column_x + x, ln_times(way, from.u_by_x * from.across.scale));
        ln_store(column_y + x, ln_times(way, from.v_by_x * from.down.scale));
    }
    for (int32_t y = span.top; y < span.bottom; y++, to += 4 * width) {
        const float u = ((float)y - from.y) * from.u_by_y, v = ((float)y - from.y) * from.v_by_y;
        float left = -AGL_FARTHEST * 4, right = AGL_FARTHEST * 4;
        agl_narrow_row(&left, &right, u, per_u);
        agl_narrow_row(&left, &right, v, per_v);
        if (!(left < right)) continue;
        const int32_t first = agl_most((int32_t)(left + before + 1), 0);
        const int32_t end = agl_least((int32_t)(right + before + 1), width);
        if (first >= end) continue;
        const float row_x = u * from.across.scale + from.across.middle;
        const float row_y = v * from.down.scale + from.down.middle;
        const int32_t start = first & -ln_width;
        int32_t x;
        for (x = start; x < end; x += ln_width) {
            const ln_float at_x = ln_plus(ln_load(column_x + x), row_x);
            const ln_float at_y = ln_plus(ln_load(column_y + x), row_y);
            ln_int onward, below;
            const ln_int column = AGL_LANE(texel_before)(at_x, from.across, &onward);
            const ln_int row = AGL_LANE(texel_before)(at_y, from.down, &below);
            ln_int_store(places + x, ln_int_add(ln_int_mul(row, texels_a_row), column));
            ln_int_store(across + x, onward), ln_int_store(down + x, below);
        }
        /* Two loops are each short enough for the processor to overlap their turns. */
        for (x = start; x < end; x += ln_width) {
            const ln_int onward = ln_int_load(across + x), below = ln_int_load(down + x);
            px_store(to + 4 * x, AGL_LANE(mix_four)(from.level, places + x, onward, below));
        }
        for (int32_t k = 0; k < ln_width - 1; k++) {
            if (start + k < first) memset(to + 4 * (start + k), 0, 4);
            if (end + k < x) memset(to + 4 * (end + k), 0, 4);
        }
    }
}

/* Here a row of texels is brought to the strip's width once, for all the rows that use it. */
AGL_LANE_FUNCTION void AGL_LANE(sample_upright)(
    uint8_t *to, const agl_sampler *shared, agl_span strip
) {
    const agl_sampler from = *shared;
    const int32_t width = strip.right - strip.left;
    uint32_t columns[AGL_STRIP], shares[AGL_STRIP], even[2][AGL_STRIP], odd[2][AGL_STRIP];
    uint32_t held[2] = {UINT32_MAX, UINT32_MAX}; /* an even row of texels, and an odd one */
    float beyond[AGL_STRIP];
    check_slice(0, width, AGL_STRIP);
    for (int32_t x = 0; x < width; x += ln_width) {
        const ln_float u = ln_times(AGL_LANE(from_center)(&from, strip.left + x), from.u_by_x);
        ln_int share;
        ln_int_store(columns + x, AGL_LANE(texel_at)(u, from.across, &share));
        ln_int_store(shares + x, share);
        ln_store(beyond + x, ln_abs(u));
    }
    for (int32_t y = strip.top; y < strip.bottom; y++) {
        uint8_t *const pixels = to + 4 * (y - strip.top) * width;
        const float v = ((float)y - from.y) * from.v_by_y;
        if (!(fabsf(v) <= 1)) {
            memset(pixels, 0, 4 * (size_t)width);
            continue;
        }
        uint32_t down;
        const uint32_t upper = agl_portable_texel_at(v, from.down, &down);
        const uint32_t lower = upper + (down != 0);
        for (uint32_t row = upper; row <= lower; row++) {
            if (held[row % 2] == row) continue;
            held[row % 2] = row;
            check_slice(row, 1, from.level.height);
            const uint8_t *texels = from.level.texels + 4 * (size_t)row * (size_t)from.level.width;
            for (int32_t x = 0; x < width; x += ln_width) {
                const ln_mask outside = ln_less(ln_set(1), ln_load(beyond + x));
                ln_int a, b;
                AGL_LANE(mix_along)(texels, columns + x, ln_int_load(shares + x), &a, &b);
                ln_int_store(even[row % 2] + x, ln_int_select(outside, ln_int_set(0), a));
                ln_int_store(odd[row % 2] + x, ln_int_select(outside, ln_int_set(0), b));
            }
        }
        const ln_int share = ln_int_set(down);
#define AGL_ROW(rows, row) ln_int_load(rows[row % 2] + x)
#define AGL_MIX(rows) px_pair_mix(AGL_ROW(rows, upper), AGL_ROW(rows, lower), share)
        for (int32_t x = 0; x < width && !down; x += ln_width) /* as most rows of pixel art are */
            px_store(pixels + 4 * x, px_join(AGL_ROW(even, upper), AGL_ROW(odd, upper)));
        for (int32_t x = 0; x < width && down; x += ln_width)
            px_store(pixels + 4 * x, px_join(AGL_MIX(even), AGL_MIX(odd)));
#undef AGL_MIX
#undef AGL_ROW
    }
}
