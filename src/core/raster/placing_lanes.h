/* Where sprites land, for one path: see simd/lanes.h. These work on whole vectors, past `count`. */

/* Moves both edges of an upright quad to quarters of a pixel, so that quads that touched still do.
 * The bias keeps common places clear of a tie. */
AGL_LANE_INLINE void AGL_LANE(snap_edges)(ln_float *center, ln_float *half) {
    const float steps = 4, bias = 0.013f;
    const ln_float middle = ln_add(ln_times(*center, steps), ln_set(bias));
    const ln_float low = ln_round(ln_sub(middle, ln_times(*half, steps)));
    const ln_float high = ln_round(ln_add(middle, ln_times(*half, steps)));
    *center = ln_times(ln_add(low, high), 0.5f / steps);
    *half = ln_times(ln_sub(high, low), 0.5f / steps);
}

/* The pixels by which a point at `place` moves for a unit along `axis`, on the axis of `row`. */
AGL_LANE_INLINE ln_float AGL_LANE(slope)(
    const agl_view *view, int row, const float *axis, ln_float place, ln_float nearness
) {
    const ln_float receding = ln_times(place, agl_along(view->rows[3], axis));
    return ln_mul(ln_sub(ln_set(agl_along(view->rows[row], axis)), receding), nearness);
}

AGL_LANE_FUNCTION void AGL_LANE(find_quads)(
    agl_places *places, const agl_view *shared, const agl_sprites *sprites, int count
) {
    const agl_view view = *shared;
    const int turned = sprites->angle.step || sprites->angle.numbers[0] != 0;
    const int snaps = sprites->crisp && agl_can_snap(&view);
    agl_pixel_axis axes[2] = {{0, 0, 0, 0}, {0, 0, 0, 0}};
    if (snaps) axes[0] = agl_pixel_axis_of(&view, 0), axes[1] = agl_pixel_axis_of(&view, 1);
    for (int i = 0; i < count; i += ln_width) {
        ln_float position[3], velocity[3], sine = ln_set(0), cosine = ln_set(1);
        AGL_LANE(projected) at;
        for (int axis = 0; axis < 3; axis++) {
            position[axis] = ln_load(places->position[axis] + i);
            velocity[axis] = ln_load(places->velocity[axis] + i);
        }
        AGL_LANE(project)(&view, position, velocity, &at);
        const ln_float angle = ln_load(places->angle + i), size = ln_load(places->size + i);
        if (turned) AGL_LANE(sincos_far)(angle, &sine, &cosine);
        if (sprites->face) {
            const ln_float squared = ln_sum_of_products(at.across, at.across, at.onward, at.onward);
            const ln_mask moving = ln_less(ln_set(0), squared);
            const ln_float per_speed = ln_div(ln_set(1), ln_sqrt(squared));
            const ln_float x = ln_select(moving, ln_mul(at.across, per_speed), ln_set(0));
            const ln_float up = ln_select(moving, ln_neg(ln_mul(at.onward, per_speed)), ln_set(1));
            const ln_float before = sine;
            sine = ln_sum_of_products(x, cosine, up, before);
            cosine = ln_sub(ln_mul(up, cosine), ln_mul(x, before));
        }
        const ln_mask upright = ln_less(ln_abs(ln_mul(sine, cosine)), ln_set(AGL_NEARLY_UPRIGHT));
        if (sprites->crisp) {
            sine = ln_select(upright, ln_round(sine), sine);
            cosine = ln_select(upright, ln_round(cosine), cosine);
        }
        const ln_float wide =
            ln_mul(ln_times(size, sprites->extent[0] / 2), ln_load(places->stretch[0] + i));
        const ln_float tall =
            ln_mul(ln_times(size, sprites->extent[1] / 2), ln_load(places->stretch[1] + i));
        ln_float center[2], right[2], down[2];
        center[0] = at.x, center[1] = at.y;
        for (int row = 0; row < 2; row++) {
            const ln_float a = AGL_LANE(slope)(&view, row, view.right, center[row], at.nearness);
            const ln_float b = AGL_LANE(slope)(&view, row, view.down, center[row], at.nearness);
            right[row] = ln_mul(ln_sum_of_products(a, cosine, b, sine), wide);
            down[row] = ln_mul(ln_sub(ln_mul(b, cosine), ln_mul(a, sine)), tall);
        }
        if (snaps) {
            const ln_float halves[2] = {
                ln_sub(ln_mul(cosine, wide), ln_mul(sine, tall)),
                ln_sum_of_products(sine, wide, cosine, tall)};
            for (int k = 0; k < 2; k++)
                AGL_LANE(snap_to_pixels)(
                    axes + k, upright, position[k], ln_times(velocity[k], view.lag), halves[k],
                    center + k, right + k, down + k);
        }
        ln_store(places->x + i, ln_select(at.seen, center[0], ln_set(NAN)));
        ln_store(places->y + i, center[1]);
        ln_store(places->right_x + i, right[0]);
        ln_store(places->right_y + i, right[1]);
        ln_store(places->down_x + i, down[0]);
        ln_store(places->down_y + i, down[1]);
    }
}

/* A quad in the terms of agl_quad_of_pose, but with all of its place. */
typedef struct {
    ln_float way_x, way_y, x, y, length, across, along;
} AGL_LANE(pose);

/* From pixels to whole eighths. An upright quad has its edges rounded, and any other its centre. */
AGL_LANE_INLINE void AGL_LANE(round_pose)(AGL_LANE(pose) *pose, ln_float reach) {
    const ln_float zero = ln_set(0);
    pose->along = ln_round(ln_times(pose->along, 8));
    const ln_mask level = ln_equal(pose->way_y, zero);
    const ln_mask upright =
        ln_and(ln_or(level, ln_equal(pose->way_x, zero)), ln_equal(pose->along, zero));
    ln_float x = pose->x, half_x = ln_select(level, pose->length, pose->across);
    ln_float y = pose->y, half_y = ln_select(level, pose->across, pose->length);
    AGL_LANE(snap_edges)(&x, &half_x);
    AGL_LANE(snap_edges)(&y, &half_y);
    const ln_mask fine = ln_less(reach, ln_set(AGL_FINELY_PLACED_REACH));
    const ln_float steps = ln_select(fine, ln_set(4), ln_set(2));
    const ln_float eighths = ln_sub(ln_set(6), steps);
    pose->x = ln_select(upright, ln_times(x, 8), ln_mul(ln_round(ln_mul(pose->x, steps)), eighths));
    pose->y = ln_select(upright, ln_times(y, 8), ln_mul(ln_round(ln_mul(pose->y, steps)), eighths));
    const ln_float length = ln_select(upright, ln_select(level, half_x, half_y), pose->length);
    const ln_float across = ln_select(upright, ln_select(level, half_y, half_x), pose->across);
    pose->length = ln_round(ln_times(length, 8)), pose->across = ln_round(ln_times(across, 8));
}

AGL_LANE_INLINE void AGL_LANE(store_pose)(
    agl_places *places, int i, const AGL_LANE(pose) *pose, ln_mask posed
) {
    const ln_float column = ln_round(ln_plus(ln_times(pose->x, 0.125f), -0.4375f));
    const ln_float row = ln_round(ln_plus(ln_times(pose->y, 0.125f), -0.4375f));
    const ln_float x = ln_sub(pose->x, ln_times(column, 8)), y = ln_sub(pose->y, ln_times(row, 8));
    const ln_float way = ln_plus(ln_add(pose->way_x, ln_times(pose->way_y, 256)), 128 * 257);
    const ln_float low = ln_add(way, ln_times(ln_add(x, ln_times(y, 8)), 65536));
    const ln_float high = ln_plus(ln_add(pose->across, ln_times(pose->along, 2048)), 1024 * 2049);
#define AGL_WHOLE(value) px_whole(ln_select(posed, value, ln_set(0)))
    const ln_int length = ln_int_mul(AGL_WHOLE(pose->length), ln_int_set(1 << 22));
    ln_int_store(places->column + i, AGL_WHOLE(column));
    ln_int_store(places->row + i, AGL_WHOLE(row));
    ln_int_store(places->pose[0] + i, ln_int_add(AGL_WHOLE(low), length));
    ln_int_store(places->pose[1] + i, AGL_WHOLE(high));
#undef AGL_WHOLE
}

/* Whether a quad that reaches so far on this axis touches `side` pixels from 0. */
AGL_LANE_INLINE ln_mask AGL_LANE(reaches_in)(ln_float center, ln_float a, ln_float b, float side) {
    const ln_float reach = ln_add(ln_abs(a), ln_abs(b));
    return ln_and(
        ln_less(ln_abs(ln_plus(center, -side / 2)), ln_plus(reach, side / 2)),
        ln_less(reach, ln_set(AGL_FARTHEST)));
}

AGL_LANE_FUNCTION void AGL_LANE(find_poses)(
    agl_places *places, const agl_target *target, float most_reach, int count
) {
    const float width = (float)target->width, height = (float)target->height;
    for (int i = 0; i < count; i += ln_width) {
        const ln_float right_x = ln_load(places->right_x + i), down_x = ln_load(places->down_x + i);
        const ln_float right_y = ln_load(places->right_y + i), down_y = ln_load(places->down_y + i);
        const ln_float longest = ln_max(ln_abs(right_x), ln_abs(right_y));
        AGL_LANE(pose) pose;
        pose.x = ln_load(places->x + i), pose.y = ln_load(places->y + i);
        const ln_mask seen = ln_and(
            ln_and(
                AGL_LANE(reaches_in)(pose.x, right_x, down_x, width),
                AGL_LANE(reaches_in)(pose.y, right_y, down_y, height)),
            ln_less(ln_set(1e-3f), longest));

        pose.length = ln_sqrt(ln_sum_of_products(right_x, right_x, right_y, right_y));
        const ln_float per_both = ln_div(ln_set(1), ln_mul(pose.length, longest));
        const ln_float per_length = ln_mul(per_both, longest);
        pose.along = ln_mul(ln_sum_of_products(right_x, down_x, right_y, down_y), per_length);
        pose.across = ln_mul(ln_sub(ln_mul(right_x, down_y), ln_mul(right_y, down_x)), per_length);
        const ln_float reach = ln_max(ln_add(pose.length, ln_abs(pose.along)), ln_abs(pose.across));
        const ln_mask posed = ln_and(seen, ln_at_most(reach, ln_set(most_reach)));

        /* The direction is a point on a square, so large that no side moves over 1/3 of a pixel. */
        const ln_float square = ln_round(ln_clamp(ln_plus(ln_times(reach, 1.5f), 0.2f), 4, 127));
        const ln_float to_square = ln_mul(square, ln_mul(per_both, pose.length));
        pose.way_x = ln_round(ln_mul(right_x, to_square));
        pose.way_y = ln_round(ln_mul(right_y, to_square));
        AGL_LANE(round_pose)(&pose, reach);
        AGL_LANE(store_pose)(places, i, &pose, posed);
        const ln_int unposed =
            ln_int_select(seen, ln_int_set(AGL_LARGE_SPRITE), ln_int_set(AGL_UNSEEN_SPRITE));
        ln_int_store(places->kind + i, ln_int_select(posed, ln_int_set(AGL_POSED_SPRITE), unposed));
    }
}
