/* Drawing sparks that are laid out, for one path: see simd/lanes.h, and streaks.h. */

typedef struct {
    ln_int red, green, blue, white;
    ln_int u, u_step; /* at the lanes of a run's first vector, less the way in; and to the next */
} AGL_LANE(light);

/* Sums of pairs stop at u = 2, so a vector that passes the end of its run adds nothing there. */
AGL_LANE_INLINE AGL_LANE(light) AGL_LANE(light_of)(const agl_streaks *streaks, int i) {
    const int32_t step = (int32_t)streaks->u_step[i];
    const ln_float lanes = ln_times(ln_load(agl_lane_numbers), (float)step);
    AGL_LANE(light) light;
    light.red = ln_int_set(streaks->red[i]), light.green = ln_int_set(streaks->green[i]);
    light.blue = ln_int_set(streaks->blue[i]), light.white = ln_int_set(streaks->white[i]);
    light.u = px_pair(px_whole(ln_min(ln_plus(lanes, -AGL_UV_ONE), ln_set(32767))));
    light.u_step = ln_int_set(0x10001u * (uint32_t)agl_least(step * ln_width, 32767));
    return light;
}

/* 1 - v * v, in the 8,192ths that such a product has. */
AGL_LANE_INLINE ln_int AGL_LANE(room_at)(ln_int v) {
    return px_pair_sub(ln_int_set(0x20002000), px_pair_mul(v, v));
}

AGL_LANE_INLINE void AGL_LANE(shine)(
    const AGL_LANE(light) *light, ln_int u, ln_int room, ln_int *first, ln_int *second
) {
    const ln_int depth = px_pair_sub(room, px_pair_mul(u, u)), glow = px_pair_mul(depth, depth);
    const ln_int heart = px_pair_mul(light->white, glow);
    px_from_planes(
        px_pair_mul(ln_int_add(light->red, heart), glow),
        px_pair_mul(ln_int_add(light->green, heart), glow),
        px_pair_mul(ln_int_add(light->blue, heart), glow), first, second);
}

AGL_LANE_INLINE void AGL_LANE(draw_simple_streak)(
    const agl_target *target, const agl_streaks *streaks, int i, int32_t steps, uint32_t run
) {
    const AGL_LANE(light) light = AGL_LANE(light_of)(streaks, i);
    const uint32_t u_step = streaks->u_step[i], slant = streaks->fixed_slant[i];
    const ln_int v_step = ln_int_set(streaks->v_pair_step[i]);
    const int32_t top = (int32_t)streaks->top[i];
    uint32_t start = streaks->fixed_start[i];
    ln_int v = ln_int_set(streaks->v_pair[i]);
    for (int32_t y = top; y < top + 2 * steps; y += 2, start += 2 * slant) {
        const uint32_t next = start + slant;
        const uint32_t ways_in =
            agl_way_in(start, u_step) >> 16 | (agl_way_in(next, u_step) & 0xFFFF0000u);
        uint8_t *upper = agl_pixel_at(target, (int32_t)(start >> 16), y);
        uint8_t *lower = agl_pixel_at(target, (int32_t)(next >> 16), y + 1);
        const ln_int room = AGL_LANE(room_at)(v);
        ln_int u = px_pair_add(light.u, ln_int_set(ways_in)), first, second;
        for (uint32_t x = 0; x < run; x += ln_width, u = px_pair_add(u, light.u_step)) {
            check_slice((start > next ? start : next) / 65536 + x, ln_width, target->width);
            AGL_LANE(shine)(&light, u, room, &first, &second);
            px_store(upper + 4 * x, px_add(first, px_load(upper + 4 * x)));
            px_store(lower + 4 * x, px_add(second, px_load(lower + 4 * x)));
        }
        v = px_pair_add(v, v_step);
    }
}

/* Adds light to the part of a row from `x` to `end` that is in the target. */
AGL_LANE_INLINE void AGL_LANE(add_clipped)(
    const agl_target *target, int32_t x, int32_t end, int32_t y, ln_int light
) {
    if (x >= end) return;
    uint8_t *to = agl_pixel_at(target, x, y);
    if (x + ln_width <= target->width) {
        px_store(to, px_add(light, px_load(to)));
        return;
    }
    uint32_t lanes[ln_width];
    ln_int_store(lanes, light);
    for (int32_t k = 0; k < end - x; k++, to += 4) {
        const uint32_t under = agl_portable_px_from_bytes(to);
        agl_portable_px_to_bytes(to, agl_portable_px_added(lanes[k], under));
    }
}

AGL_LANE_INLINE void AGL_LANE(draw_cut_streak)(
    const agl_target *target, const agl_streaks *streaks, int i
) {
    const AGL_LANE(light) light = AGL_LANE(light_of)(streaks, i);
    const int32_t rows = (int32_t)streaks->rows[i], top = (int32_t)streaks->top[i];
    for (int32_t row = 0; row < rows; row += 2) {
        const agl_run upper = agl_run_of(target, streaks, i, row);
        const agl_run lower = agl_run_of(target, streaks, i, row + 1);
        const int32_t longest = agl_most(upper.end - upper.left, lower.end - lower.left);
        const uint32_t v = agl_portable_px_low_halves(upper.v, lower.v);
        const ln_int room = AGL_LANE(room_at)(ln_int_set(v));
        ln_int u = px_pair_add(light.u, ln_int_set(upper.way_in | lower.way_in << 16));
        ln_int first, second;
        for (int32_t x = 0; x < longest; x += ln_width, u = px_pair_add(u, light.u_step)) {
            AGL_LANE(shine)(&light, u, room, &first, &second);
            AGL_LANE(add_clipped)(target, upper.left + x, upper.end, top + row, first);
            AGL_LANE(add_clipped)(target, lower.left + x, lower.end, top + row + 1, second);
        }
    }
}

AGL_LANE_FUNCTION void AGL_LANE(draw_streaks)(
    const agl_target *shared, const agl_streaks *streaks, int count
) {
    const agl_target target = *shared;
    int16_t first[AGL_STREAK_KINDS], next[AGL_STREAK_BLOCK]; /* a list for each kind */
    memset(first, -1, sizeof first);
    for (int i = 0; i < count; i++) {
        check_slice(streaks->kind[i], 1, AGL_STREAK_KINDS);
        next[i] = first[streaks->kind[i]], first[streaks->kind[i]] = (int16_t)i;
    }
    for (int i = first[AGL_CUT_STREAK]; i >= 0; i = next[i])
        AGL_LANE(draw_cut_streak)(&target, streaks, i);
    for (int32_t steps = 1; steps <= AGL_MOST_STREAK_STEPS; steps++) {
#define AGL_DRAW_KIND(vectors, run) \
    for (int i = first[4 * steps + vectors - 1]; i >= 0; i = next[i]) \
        AGL_LANE(draw_simple_streak)(&target, streaks, i, steps, run)
        AGL_DRAW_KIND(1, ln_width);
        AGL_DRAW_KIND(2, 2 * ln_width);
        AGL_DRAW_KIND(3, 3 * ln_width);
        AGL_DRAW_KIND(4, streaks->run[i]);
#undef AGL_DRAW_KIND
    }
}
