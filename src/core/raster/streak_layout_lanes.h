/* Laying sparks out as rows, for one path: see simd/lanes.h, and streaks.h for the method. */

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

/* In pixels: half a run, half the height, and how far each row starts from the last. */
typedef struct {
    ln_float wide, tall, slant, u_step, v_step;
} AGL_LANE(ellipse);

/* A circle of `radius` pixels, drawn out along the spark's travel. With A and B for its two half
 * axes on the screen, tall ** 2 is Ay * Ay + By * By, slant is Ax * Ay + Bx * By over that, and
 * wide * tall is the area of A by B. */
AGL_LANE_INLINE void AGL_LANE(find_ellipse)(
    const agl_spark_axes *axes, const AGL_LANE(projected) *at, ln_float radius,
    AGL_LANE(ellipse) *to
) {
    const ln_float squared = ln_sum_of_products(at->across, at->across, at->onward, at->onward);
    const ln_float speed = ln_sqrt(ln_plus(squared, 1e-20f));
    const ln_float streak = ln_times(at->nearness, axes->scale * AGL_STREAK_TICKS);
    const ln_float length = ln_add(radius, ln_mul(streak, speed));
    /* (length ** 2 - radius ** 2) / speed ** 2, in a form that holds for a spark at rest. */
    const ln_float drawn_out = ln_div(ln_mul(streak, ln_add(length, radius)), speed);
    const ln_float x = ln_add(ln_times(at->across, axes->x[0]), ln_times(at->onward, axes->x[1]));
    const ln_float y = ln_add(ln_times(at->across, axes->y[0]), ln_times(at->onward, axes->y[1]));
    const ln_float circle = ln_mul(radius, radius), drawn_y = ln_mul(drawn_out, y);
    const ln_float yy = ln_add(ln_times(circle, axes->yy), ln_mul(drawn_y, y));
    const ln_float xy = ln_add(ln_times(circle, axes->xy), ln_mul(drawn_y, x));
    const ln_float area = ln_times(ln_mul(radius, length), axes->area);
    to->tall = ln_sqrt(yy);
    const ln_float per_both = ln_div(ln_set(1), ln_mul(area, to->tall));
    const ln_float per_tall = ln_mul(per_both, area), per_wide = ln_mul(per_both, yy);
    to->u_step = ln_round(ln_clamp(ln_times(per_wide, AGL_UV_ONE), 1, AGL_UV_ONE));
    to->v_step = ln_times(per_tall, AGL_UV_ONE);
    to->wide = ln_div(ln_set(AGL_UV_ONE), to->u_step);
    to->slant = ln_mul(xy, ln_mul(per_tall, per_tall));
}

/* Also brings `least` down to the left and top, and the negated right and bottom, of those seen. */
AGL_LANE_INLINE void AGL_LANE(lay_rows)(
    agl_streaks *to, int i, float width, float height, const AGL_LANE(projected) *at,
    const AGL_LANE(ellipse) *shape, ln_float *least
) {
    const ln_float zero = ln_set(0), lit = ln_times(shape->tall, 0.99f); /* its very rim is dark */
    const ln_float top = ln_max(ln_round(ln_sub(at->y, lit)), zero);
    const ln_float bottom = ln_min(ln_round(ln_add(at->y, lit)), ln_set(height));
    const ln_float rows = ln_sub(bottom, top), down = ln_sub(ln_plus(top, 0.5f), at->y);
    const ln_float steps = ln_round(ln_plus(ln_times(rows, 0.5f), 0.25f));
    const ln_float run = ln_round(ln_plus(ln_times(shape->wide, 2), 0.49f));
    const ln_float vectors = ln_round(ln_plus(ln_times(run, 1.0f / ln_width), -0.55f));
    const ln_float start =
        ln_add(ln_sub(ln_plus(at->x, 0.5f), shape->wide), ln_mul(shape->slant, down));
    /* An odd count of rows takes one more, which is dark but must be there. */
    const ln_float lean = ln_mul(ln_abs(shape->slant), ln_plus(shape->tall, 1));
    const ln_float reach = ln_plus(ln_add(lean, shape->wide), 1);
    const ln_float left = ln_sub(at->x, reach), right = ln_add(at->x, reach);

    const ln_mask sane = ln_and(
        ln_less(ln_set(0.51f), shape->tall),
        ln_less(ln_add(reach, shape->tall), ln_set(AGL_FARTHEST)));
    const ln_mask seen = ln_and(
        ln_and(at->seen, sane),
        ln_and(ln_less(zero, ln_min(rows, right)), ln_less(left, ln_set(width))));
    const ln_mask simple = ln_and(
        ln_and(ln_less(zero, left), ln_less(right, ln_set(width - AGL_WIDEST_VECTOR))),
        ln_and(
            ln_and(seen, ln_less(bottom, ln_set(height))),
            ln_at_most(steps, ln_set(AGL_MOST_STREAK_STEPS))));
    const ln_float kind = ln_add(ln_times(steps, 4), ln_min(vectors, ln_set(3)));
    const ln_float v = ln_mul(down, shape->v_step);

#define AGL_WHOLE(where, value) px_whole(ln_select(where, value, zero))
    const ln_int row_step = AGL_WHOLE(simple, shape->v_step), first_v = AGL_WHOLE(simple, v);
    ln_int_store(to->kind + i, AGL_WHOLE(seen, ln_select(simple, kind, ln_set(AGL_CUT_STREAK))));
    ln_int_store(to->top + i, AGL_WHOLE(seen, top));
    ln_int_store(to->rows + i, AGL_WHOLE(seen, rows));
    ln_int_store(to->fixed_start + i, AGL_WHOLE(simple, ln_times(start, 65536)));
    ln_int_store(to->fixed_slant + i, AGL_WHOLE(simple, ln_times(shape->slant, 65536)));
#undef AGL_WHOLE
    ln_int_store(to->run + i, px_whole(run));
    ln_int_store(to->u_step + i, px_whole(shape->u_step));
    ln_int_store(to->v_pair + i, px_pair_of(first_v, ln_int_add(first_v, row_step)));
    ln_int_store(to->v_pair_step + i, px_pair_add(px_pair(row_step), px_pair(row_step)));
    ln_store(to->start + i, start);
    ln_store(to->slant + i, shape->slant);
    ln_store(to->first_v + i, v);
    ln_store(to->v_step + i, shape->v_step);
    least[0] = ln_min(ln_select(seen, left, least[0]), least[0]);
    least[1] = ln_min(ln_select(seen, top, least[1]), least[1]);
    least[2] = ln_min(ln_select(seen, ln_neg(right), least[2]), least[2]);
    least[3] = ln_min(ln_select(seen, ln_neg(bottom), least[3]), least[3]);
}

/* Lays out whole vectors of sparks from `i` on, and says where it stopped. */
AGL_LANE_FUNCTION int AGL_LANE(lay_streaks)(
    const agl_target *target, const agl_view *shared, const agl_spark *sparks, int i, int end,
    agl_streaks *to, agl_span *touched
) {
    const agl_view view = *shared;
    const agl_spark_axes axes = agl_spark_axes_of(&view);
    const float width = (float)target->width, height = (float)target->height;
    ln_float least[4];
    least[0] = ln_set(width), least[1] = ln_set(height), least[2] = least[3] = ln_set(0);
    for (; i + ln_width <= end; i += ln_width) {
        ln_float column[8];
        AGL_LANE(projected) at;
        AGL_LANE(ellipse) shape;
        agl_fetch_ahead(sparks + i, 4096);
        AGL_LANE(load_spark_columns)((const float *)(sparks + i), column);
        AGL_LANE(project)(&view, column, column + 4, &at);
        const ln_int look = ln_as_int(column[7]);
        const ln_float strength = ln_clamp(ln_times(column[3], 1 / AGL_FADE_TICKS), 0, 1);
        const ln_float size = AGL_LANE(spark_size)(ln_to_float(ln_high_half(px_odd(look))));
        const ln_float radius = ln_mul(
            ln_mul(size, ln_times(at.nearness, axes.scale)),
            ln_plus(ln_times(strength, 0.2f), 0.3f));
        AGL_LANE(lay_light)(to, i, look, ln_mul(strength, ln_clamp(radius, 0, 1)));
        AGL_LANE(find_ellipse)(&axes, &at, ln_max(radius, ln_set(1)), &shape);
        AGL_LANE(lay_rows)(to, i, width, height, &at, &shape, least);
    }
    int32_t edges[4];
    for (int k = 0; k < 4; k++) edges[k] = (int32_t)AGL_LANE(least_lane)(least[k]);
    const agl_span span = {edges[0], edges[1], -edges[2], -edges[3]};
    agl_widen(touched, span);
    return i;
}
