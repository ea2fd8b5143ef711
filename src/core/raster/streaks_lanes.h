/* Drawing sparks, for one path: see simd/lanes.h, and streaks.h for the method. */

/* Rows of eight floats as eight columns. */
AGL_LANE_INLINE void AGL_LANE(load_spark_columns)(const float *rows, ln_float *columns) {
    ln_float halves[8], quarters[8];
    for (int k = 0; k < 4; k++) ln_load_xy(rows + 2 * k * ln_width, halves + k, halves + 4 + k);
    for (int k = 0; k < 4; k++)
        ln_split_xy(halves[2 * k], halves[2 * k + 1], quarters + k, quarters + 4 + k);
    for (int k = 0; k < 4; k++)
        ln_split_xy(quarters[2 * k], quarters[2 * k + 1], columns + k, columns + 4 + k);
}

/* 2 ** ((code - 96) / 16), as a short series for its sixteenth root. */
AGL_LANE_INLINE ln_float AGL_LANE(spark_size)(ln_float code) {
    const ln_float x = ln_times(ln_sub(code, ln_set(96)), 0.69314718f / 256);
    ln_float size = ln_add(ln_times(x, 1 / 24.0f), ln_set(1 / 6.0f));
    size = ln_add(ln_mul(size, x), ln_set(0.5f));
    size = ln_add(ln_mul(size, x), ln_set(1));
    size = ln_add(ln_mul(size, x), ln_set(1));
    for (int k = 0; k < 4; k++) size = ln_mul(size, size);
    return size;
}

AGL_LANE_INLINE float AGL_LANE(least_lane)(ln_float a) {
    float lanes[ln_width];
    ln_store(lanes, a);
    for (int k = 1; k < ln_width; k++) lanes[0] = agl_lesser32(lanes[k], lanes[0]);
    return lanes[0];
}

AGL_LANE_INLINE void AGL_LANE(lay_light)(agl_streaks *to, int i, ln_int look, ln_float strength) {
    const ln_int gain = px_pair(px_whole(ln_times(strength, 32768 * 1.25f / 2)));
    const ln_int red_and_blue = px_pair_mul(ln_int_mul(px_even(look), ln_int_set(32)), gain);
    const ln_int green = px_pair_mul(ln_int_mul(px_odd(look), ln_int_set(32)), gain);
    const ln_float white = ln_times(ln_mul(strength, strength), 0.45f * 255 * 256);
    ln_int_store(to->red + i, px_pair(red_and_blue));
    ln_int_store(to->green + i, px_pair(green));
    ln_int_store(to->blue + i, px_pair(ln_high_half(red_and_blue)));
    ln_int_store(to->white + i, px_pair(px_whole(white)));
}

/* Lays out whole vectors of sparks from `i` on, and says where it stopped. */
AGL_LANE_FUNCTION int AGL_LANE(lay_streaks)(
    const agl_target *target, const agl_view *shared, const agl_spark *sparks, int i, int end,
    agl_streaks *to, agl_span *touched
) {
    const agl_view view = *shared;
    const float width = (float)target->width, height = (float)target->height;
    /* The pixels that a unit to the right, and one down, cover where w is 1. */
    const float right_x = agl_along(view.rows[0], view.right);
    const float right_y = agl_along(view.rows[1], view.right);
    const float down_x = agl_along(view.rows[0], view.down);
    const float down_y = agl_along(view.rows[1], view.down);
    const float scale = sqrtf(down_x * down_x + down_y * down_y), per_scale = 1 / scale;
    const float area = fabsf(right_x * down_y - right_y * down_x) * per_scale * per_scale;
    ln_float least_x = ln_set(width), least_y = ln_set(height);
    ln_float most_x = ln_set(0), most_y = ln_set(0);
    for (; i + ln_width <= end; i += ln_width) {
        ln_float column[8];
        AGL_LANE(projected) at;
        agl_fetch_ahead(sparks + i, 4096);
        AGL_LANE(load_spark_columns)((const float *)(sparks + i), column);
        AGL_LANE(project)(&view, column, column + 4, &at);
        const ln_int look = ln_as_int(column[7]);
        const ln_float zoom = ln_times(at.nearness, scale);

        ln_float strength = ln_clamp(ln_times(column[3], 1 / AGL_FADE_TICKS), 0, 1);
        ln_float radius = AGL_LANE(spark_size)(ln_to_float(ln_high_half(px_odd(look))));
        radius = ln_mul(ln_mul(radius, zoom), ln_add(ln_times(strength, 0.2f), ln_set(0.3f)));
        strength = ln_mul(strength, ln_clamp(radius, 0, 1));
        radius = ln_max(radius, ln_set(1));
        AGL_LANE(lay_light)(to, i, look, strength);

        /* The ellipse is a circle of `radius`, drawn out along the travel (x, y) to `length`. */
        const ln_float speed = ln_sqrt(ln_add(
            ln_sum_of_products(at.across, at.across, at.onward, at.onward), ln_set(1e-20f)));
        const ln_float streak = ln_times(zoom, AGL_STREAK_TICKS);
        const ln_float length = ln_add(radius, ln_mul(streak, speed));
        const ln_float drawn_out = ln_div(ln_mul(streak, ln_add(length, radius)), speed);
        const ln_float x = ln_sum_of_products(
            at.across, ln_set(right_x * per_scale), at.onward, ln_set(down_x * per_scale));
        const ln_float y = ln_sum_of_products(
            at.across, ln_set(right_y * per_scale), at.onward, ln_set(down_y * per_scale));
        const ln_float round = ln_times(ln_mul(radius, radius), per_scale * per_scale);
        const ln_float drawn_y = ln_mul(drawn_out, y);
        const ln_float yy =
            ln_sum_of_products(round, ln_set(right_y * right_y + down_y * down_y), drawn_y, y);
        const ln_float xy =
            ln_sum_of_products(round, ln_set(right_x * right_y + down_x * down_y), drawn_y, x);
        const ln_float tall = ln_sqrt(yy);
        const ln_float both = ln_times(ln_mul(radius, length), area);
        const ln_float per_both = ln_div(ln_set(1), ln_mul(both, tall));
        const ln_float per_tall = ln_mul(per_both, both);
        const ln_float u_step =
            AGL_LANE(rounded)(ln_clamp(ln_times(ln_mul(yy, per_both), AGL_UV_ONE), 1, AGL_UV_ONE));
        const ln_float wide = ln_div(ln_set(AGL_UV_ONE), u_step);
        const ln_float slant = ln_mul(xy, ln_mul(per_tall, per_tall));

        /* The ellipse's very rim is dark, so the rows stop short of it. */
        const ln_float lit = ln_times(tall, 0.99f);
        const ln_float top = ln_max(AGL_LANE(rounded)(ln_sub(at.y, lit)), ln_set(0));
        const ln_float bottom = ln_min(AGL_LANE(rounded)(ln_add(at.y, lit)), ln_set(height));
        const ln_float rows = ln_sub(bottom, top), down = ln_sub(ln_add(top, ln_set(0.5f)), at.y);
        const ln_float run = AGL_LANE(rounded)(ln_add(ln_add(wide, wide), ln_set(0.49f)));
        const ln_float reach = ln_add(ln_add(ln_mul(ln_abs(slant), tall), wide), ln_set(1));
        const ln_float left = ln_sub(at.x, reach), right = ln_add(at.x, reach);
        const ln_float start = ln_add(ln_sub(ln_add(at.x, ln_set(0.5f)), wide), ln_mul(slant, down));

        const ln_float v_step = ln_times(per_tall, AGL_UV_ONE), v = ln_mul(down, v_step);
        const ln_float steps = AGL_LANE(rounded)(ln_add(ln_times(rows, 0.5f), ln_set(0.25f)));

        const ln_mask seen = ln_and(
            ln_and(at.seen, ln_less(ln_add(reach, tall), ln_set(AGL_FARTHEST))),
            ln_and(
                ln_less(ln_set(0), ln_min(rows, right)),
                ln_and(ln_less(left, ln_set(width)), ln_less(ln_set(0.51f), tall))));
        /* An odd count of rows takes one more, which is dark but must be there. */
        const ln_float further = ln_add(reach, ln_abs(slant));
        const ln_mask small = ln_and(
            ln_and(
                ln_less(further, ln_min(at.x, ln_sub(ln_set(width - AGL_WIDEST_VECTOR), at.x))),
                ln_less(bottom, ln_set(height))),
            ln_and(seen, ln_at_most(steps, ln_set(AGL_MOST_STREAK_STEPS))));
        const ln_float vectors = ln_min(
            AGL_LANE(rounded)(ln_sub(ln_times(run, 1.0f / ln_width), ln_set(0.55f))), ln_set(3));
        const ln_float kind =
            ln_select(small, ln_add(ln_times(steps, 4), vectors), ln_set(AGL_CLIPPED_STREAK));
#define AGL_WHOLE(where, value) px_whole(ln_select(where, value, ln_set(0)))
        ln_int_store(to->kind + i, AGL_WHOLE(seen, kind));
        ln_int_store(to->top + i, AGL_WHOLE(seen, top));
        ln_int_store(to->rows + i, AGL_WHOLE(seen, rows));
        ln_int_store(to->run + i, px_whole(run));
        ln_int_store(to->u_step + i, px_whole(u_step));
        ln_int_store(to->fixed_start + i, AGL_WHOLE(small, ln_times(start, 65536)));
        ln_int_store(to->fixed_slant + i, AGL_WHOLE(small, ln_times(slant, 65536)));
        const ln_int first_v = px_pair(AGL_WHOLE(small, v));
        const ln_int row_step = AGL_WHOLE(small, v_step), pair_step = px_pair(row_step);
        ln_int_store(to->v_pair + i, px_pair_add(first_v, px_pair_of(ln_int_set(0), row_step)));
        ln_int_store(to->v_pair_step + i, px_pair_add(pair_step, pair_step));
#undef AGL_WHOLE
        ln_store(to->first_v + i, v);
        ln_store(to->v_step + i, v_step);
        ln_store(to->start + i, start);
        ln_store(to->slant + i, slant);
        least_x = ln_min(ln_select(seen, left, least_x), least_x);
        least_y = ln_min(ln_select(seen, top, least_y), least_y);
        most_x = ln_max(ln_select(seen, right, most_x), most_x);
        most_y = ln_max(ln_select(seen, bottom, most_y), most_y);
    }
    const agl_span span = {
        (int32_t)AGL_LANE(least_lane)(least_x), (int32_t)AGL_LANE(least_lane)(least_y),
        (int32_t)-AGL_LANE(least_lane)(ln_neg(most_x)), (int32_t)-AGL_LANE(least_lane)(ln_neg(most_y))};
    agl_widen(touched, span);
    return i;
}

typedef struct {
    ln_int red, green, blue, white;
    ln_int u, u_step; /* at the lanes of a run's first vector, less the way in; and to the next */
} AGL_LANE(light);

/* Sums of pairs stop at u = 2, so a vector that passes the end of its run adds nothing there. */
AGL_LANE_INLINE AGL_LANE(light) AGL_LANE(light_of)(const agl_streaks *streaks, int i) {
    const int32_t step = (int32_t)streaks->u_step[i];
    const ln_float lanes = ln_times(ln_load(agl_lane_numbers), (float)step);
    const AGL_LANE(light) light = {
        ln_int_set(streaks->red[i]), ln_int_set(streaks->green[i]),
        ln_int_set(streaks->blue[i]), ln_int_set(streaks->white[i]),
        px_pair(px_whole(ln_min(ln_sub(lanes, ln_set(AGL_UV_ONE)), ln_set(32767)))),
        ln_int_set(agl_portable_px_paired((uint32_t)agl_least(step * ln_width, 32767)))};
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

AGL_LANE_INLINE void AGL_LANE(draw_small_streak)(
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
        const uint32_t ways_in = agl_way_in(start, u_step) >> 16 | (agl_way_in(next, u_step) & 0xFFFF0000u);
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
    for (int32_t k = 0; k < end - x; k++, to += 4)
        agl_portable_px_to_bytes(to, agl_portable_px_added(lanes[k], agl_portable_px_from_bytes(to)));
}

AGL_LANE_INLINE void AGL_LANE(draw_clipped_streak)(
    const agl_target *target, const agl_streaks *streaks, int i
) {
    const AGL_LANE(light) light = AGL_LANE(light_of)(streaks, i);
    const int32_t rows = (int32_t)streaks->rows[i], top = (int32_t)streaks->top[i];
    for (int32_t row = 0; row < rows; row += 2) {
        const agl_run upper = agl_run_of(target, streaks, i, row);
        const agl_run lower = agl_run_of(target, streaks, i, row + 1);
        const int32_t longest = agl_most(upper.end - upper.left, lower.end - lower.left);
        const ln_int room = AGL_LANE(room_at)(ln_int_set(agl_portable_px_low_halves(upper.v, lower.v)));
        ln_int u = px_pair_add(light.u, ln_int_set(agl_portable_px_low_halves(upper.way_in, lower.way_in)));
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
    for (int i = first[AGL_CLIPPED_STREAK]; i >= 0; i = next[i])
        AGL_LANE(draw_clipped_streak)(&target, streaks, i);
    for (int32_t steps = 1; steps <= AGL_MOST_STREAK_STEPS; steps++) {
#define AGL_DRAW_KIND(vectors, run) \
    for (int i = first[4 * steps + vectors - 1]; i >= 0; i = next[i]) \
        AGL_LANE(draw_small_streak)(&target, streaks, i, steps, run)
        AGL_DRAW_KIND(1, ln_width);
        AGL_DRAW_KIND(2, 2 * ln_width);
        AGL_DRAW_KIND(3, 3 * ln_width);
        AGL_DRAW_KIND(4, streaks->run[i]);
#undef AGL_DRAW_KIND
    }
}
