/* Reading a texture through a parallelogram, for one path: see simd/lanes.h. */

/* For u or v: the texel before it, and as a pair how far on it is toward the next. With no
 * smoothing, that is the texel that it is in, and 0. */
AGL_LANE_INLINE ln_int AGL_LANE(texel_at)(
    ln_float u, agl_texel_axis axis, int smooth, ln_int *share
) {
    const ln_float place = ln_add(ln_times(u, axis.scale), ln_set(axis.middle));
    const ln_int fixed = px_whole(ln_clamp(place, 0, axis.last));
    *share = smooth ? px_fraction(fixed) : ln_int_set(0);
    return ln_high_half(fixed);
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

AGL_LANE_FUNCTION void AGL_LANE(mix_found)(
    const agl_sampler *from, const agl_found_texels *found, int count
) {
    const uint8_t *const upper = from->level.texels;
    const int has_lower = from->smooth && from->level.height > 1;
    const uint8_t *const lower = upper + (has_lower ? 4 * from->level.width : 0);
    for (int k = 0; k < count; k += ln_width) {
        const ln_int across = ln_int_load(found->across + k), down = ln_int_load(found->down + k);
        const ln_mask outside = ln_less(ln_set(1), ln_load(found->beyond + k));
        ln_int even, odd, next_even, next_odd;
        AGL_LANE(mix_along)(upper, found->places + k, across, &even, &odd);
        AGL_LANE(mix_along)(lower, found->places + k, across, &next_even, &next_odd);
        const ln_int color =
            px_join(px_pair_mix(even, next_even, down), px_pair_mix(odd, next_odd, down));
        px_store(found->to[k], ln_int_select(outside, ln_int_set(0), color));
    }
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
    float column_u[AGL_STRIP], column_v[AGL_STRIP];
    agl_found_texels found;
    int count = 0;
    check_slice(0, width, AGL_STRIP);
    memset(to, 0, 4 * (size_t)width * (size_t)(span.bottom - span.top));
    for (int32_t x = 0; x < width; x += ln_width) {
        const ln_float across = AGL_LANE(from_center)(&from, span.left + x);
        ln_store(column_u + x, ln_times(across, from.u_by_x));
        ln_store(column_v + x, ln_times(across, from.v_by_x));
    }
    for (int32_t y = span.top; y < span.bottom; y++, to += 4 * width) {
        const float down = (float)y - from.y;
        const ln_float row_u = ln_set(down * from.u_by_y), row_v = ln_set(down * from.v_by_y);
        for (int32_t x = 0; x < width; x += ln_width) {
            const ln_float u = ln_add(ln_load(column_u + x), row_u);
            const ln_float v = ln_add(ln_load(column_v + x), row_v);
            const ln_float beyond = ln_max(ln_abs(u), ln_abs(v));
            if (ln_all(ln_less(ln_set(1), beyond))) continue;
            ln_int across, below;
            const ln_int column = AGL_LANE(texel_at)(u, from.across, from.smooth, &across);
            const ln_int row = AGL_LANE(texel_at)(v, from.down, from.smooth, &below);
            ln_int_store(found.places + count, ln_int_add(ln_int_mul(row, texels_a_row), column));
            ln_int_store(found.across + count, across);
            ln_int_store(found.down + count, below);
            ln_store(found.beyond + count, beyond);
            found.to[count] = to + 4 * x, count += ln_width;
        }
        if (count >= AGL_STRIP || y + 1 == span.bottom) {
            AGL_LANE(mix_found)(shared, &found, count);
            count = 0;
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
        ln_int_store(columns + x, AGL_LANE(texel_at)(u, from.across, from.smooth, &share));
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
        const uint32_t upper = agl_portable_texel_at(v, from.down, from.smooth, &down);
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
#define AGL_MIX(rows) \
    px_pair_mix(ln_int_load(rows[upper % 2] + x), ln_int_load(rows[lower % 2] + x), share)
        for (int32_t x = 0; x < width; x += ln_width)
            px_store(pixels + 4 * x, px_join(AGL_MIX(even), AGL_MIX(odd)));
#undef AGL_MIX
    }
}
