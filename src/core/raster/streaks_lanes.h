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
        const ln_int look = ln_as_int(column[7]), green_and_size = px_odd(look);
        const ln_float zoom = ln_times(at.nearness, scale);

        ln_float strength = ln_clamp(ln_times(column[3], 1 / AGL_FADE_TICKS), 0, 1);
        ln_float radius = AGL_LANE(spark_size)(ln_to_float(ln_high_half(green_and_size)));
        radius = ln_mul(ln_mul(radius, zoom), ln_add(ln_times(strength, 0.2f), ln_set(0.3f)));
        strength = ln_mul(strength, ln_clamp(radius, 0, 1));
        radius = ln_max(radius, ln_set(1));
        const ln_int gain = px_pair(px_whole(ln_times(strength, 32767 * 1.25f / 2)));
        const ln_int red_and_blue = px_even(look), green = ln_low_half(green_and_size);
        ln_int_store(to->even + i, px_pair_mul(ln_int_add(red_and_blue, red_and_blue), gain));
        ln_int_store(to->odd + i, px_pair_mul(ln_int_add(green, green), gain));
        const ln_float white = ln_times(ln_mul(strength, strength), 0.45f * 255);
        ln_int_store(to->white + i, px_pair(px_whole(ln_add(white, ln_set(0.5f)))));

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
        const ln_float u_step = AGL_LANE(rounded)(ln_clamp(ln_times(ln_mul(yy, per_both), 4096), 1, 4096));
        const ln_float wide = ln_div(ln_set(4096), u_step);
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

        const ln_mask seen = ln_and(
            ln_and(at.seen, ln_less(ln_add(reach, tall), ln_set(AGL_FARTHEST))),
            ln_and(
                ln_less(ln_set(0), ln_min(rows, right)),
                ln_and(ln_less(left, ln_set(width)), ln_less(ln_set(0.5f), tall))));
        const ln_mask small = ln_and(
            ln_and(ln_less(ln_set(0), left), ln_less(right, ln_set(width - AGL_WIDEST_VECTOR))),
            ln_and(ln_at_most(rows, ln_set(AGL_MOST_STREAK_ROWS)), ln_at_most(run, ln_set(64))));
        const ln_float vectors = ln_min(
            AGL_LANE(rounded)(ln_sub(ln_times(run, 1.0f / ln_width), ln_set(0.55f))), ln_set(3));
        const ln_float kind =
            ln_select(small, ln_add(ln_times(rows, 4), vectors), ln_set(AGL_CLIPPED_STREAK));
#define AGL_KEEP(field, where, value) \
    ln_int_store(to->field + i, px_whole(ln_select(where, value, ln_set(0))))
        AGL_KEEP(kind, seen, kind);
        AGL_KEEP(top, seen, top);
        AGL_KEEP(rows, seen, rows);
        AGL_KEEP(run, seen, run);
        AGL_KEEP(u_step, seen, u_step);
        AGL_KEEP(v, seen, ln_times(ln_mul(down, per_tall), 268435456.0f));
        AGL_KEEP(v_step, seen, ln_times(per_tall, 268435456.0f));
        AGL_KEEP(fixed_start, ln_and(seen, small), ln_times(start, 65536));
        AGL_KEEP(fixed_slant, ln_and(seen, small), ln_times(slant, 65536));
#undef AGL_KEEP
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

AGL_LANE_INLINE void AGL_LANE(add_light)(
    uint8_t *to, ln_int uv, ln_int even, ln_int odd, ln_int white
) {
    const ln_int depth = px_pair_inside(uv), glow = px_pair_mul(depth, depth);
    const ln_int heart = px_pair_mul(white, glow);
    even = px_pair_mul(ln_int_add(even, heart), glow);
    odd = px_pair_mul(ln_int_add(odd, heart), glow);
    px_store(to, px_add(px_join(even, odd), px_load(to)));
}

AGL_LANE_INLINE ln_int AGL_LANE(u_of_lanes)(uint32_t u_step) {
    return ln_int_mul(px_whole(ln_load(agl_lane_numbers)), ln_int_set(u_step));
}

/* A vector may pass the end of the run, where it adds nothing. */
AGL_LANE_INLINE void AGL_LANE(draw_small_streak)(
    const agl_target *target, const agl_streaks *streaks, int i, int32_t rows, uint32_t run
) {
    const uint32_t u_step = streaks->u_step[i], v_step = streaks->v_step[i];
    const uint32_t slant = streaks->fixed_slant[i];
    const ln_int even = ln_int_set(streaks->even[i]), odd = ln_int_set(streaks->odd[i]);
    const ln_int white = ln_int_set(streaks->white[i]), lanes = AGL_LANE(u_of_lanes)(u_step);
    uint32_t start = streaks->fixed_start[i], v = streaks->v[i];
    const int32_t top = (int32_t)streaks->top[i];
    for (int32_t y = top; y < top + rows; y++, start += slant, v += v_step) {
        uint8_t *to = agl_pixel_at(target, (int32_t)(start >> 16), y);
        const uint32_t uv = agl_first_uv(start, u_step, v);
        for (uint32_t x = 0; x < run; x += ln_width) {
            check_slice((start >> 16) + x, ln_width, target->width);
            AGL_LANE(add_light)(
                to + 4 * x, ln_int_add(ln_int_set(uv + x * u_step), lanes), even, odd, white);
        }
    }
}

AGL_LANE_INLINE void AGL_LANE(draw_clipped_streak)(
    const agl_target *target, const agl_streaks *streaks, int i
) {
    const uint32_t u_step = streaks->u_step[i];
    const uint32_t even = streaks->even[i], odd = streaks->odd[i], white = streaks->white[i];
    const ln_int lanes = AGL_LANE(u_of_lanes)(u_step);
    for (uint32_t row = 0; row < streaks->rows[i]; row++) {
        const float place = streaks->start[i] + streaks->slant[i] * (float)row;
        const uint64_t start = (uint64_t)(((double)place + 4 * AGL_FARTHEST) * 65536);
        const int32_t first = (int32_t)(start >> 16) - (int32_t)(4 * AGL_FARTHEST);
        const int32_t end = agl_least(first + (int32_t)streaks->run[i], target->width);
        const uint32_t v = streaks->v[i] + streaks->v_step[i] * row;
        uint8_t *to = agl_pixel_at(target, 0, (int32_t)(streaks->top[i] + row));
        int32_t x = agl_most(first, 0);
        uint32_t uv = agl_first_uv((uint32_t)start, u_step, v) + (uint32_t)(x - first) * u_step;
        for (; x < end && x + ln_width <= target->width; x += ln_width, uv += ln_width * u_step)
            AGL_LANE(add_light)(
                to + 4 * x, ln_int_add(ln_int_set(uv), lanes), ln_int_set(even), ln_int_set(odd),
                ln_int_set(white));
        for (; x < end; x++, uv += u_step) agl_portable_add_light(to + 4 * x, uv, even, odd, white);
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
    for (int32_t rows = 1; rows <= AGL_MOST_STREAK_ROWS; rows++) {
#define AGL_DRAW_KIND(vectors, run) \
    for (int i = first[4 * rows + vectors - 1]; i >= 0; i = next[i]) \
        AGL_LANE(draw_small_streak)(&target, streaks, i, rows, run)
        AGL_DRAW_KIND(1, ln_width);
        AGL_DRAW_KIND(2, 2 * ln_width);
        AGL_DRAW_KIND(3, 3 * ln_width);
        AGL_DRAW_KIND(4, streaks->run[i]);
#undef AGL_DRAW_KIND
    }
}
