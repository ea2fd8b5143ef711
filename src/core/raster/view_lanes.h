/* Projecting points, for one path: see simd/lanes.h. */

typedef struct {
    ln_float x, y;           /* in pixels */
    ln_float nearness;       /* 1 / w */
    ln_float across, onward; /* the velocity along the view's right and down */
    ln_mask seen;            /* between the near and far planes, and not far off to a side */
} AGL_LANE(projected);

AGL_LANE_INLINE ln_float AGL_LANE(dot)(const float *axis, const ln_float *xyz) {
    return ln_add(
        ln_add(ln_times(xyz[0], axis[0]), ln_times(xyz[1], axis[1])), ln_times(xyz[2], axis[2]));
}

AGL_LANE_INLINE ln_float AGL_LANE(by_row)(const float *row, const ln_float *xyz) {
    return ln_add(AGL_LANE(dot)(row, xyz), ln_set(row[3]));
}

AGL_LANE_INLINE void AGL_LANE(project)(
    const agl_view *view, const ln_float *position, const ln_float *velocity,
    AGL_LANE(projected) *to
) {
    ln_float point[3];
    for (int axis = 0; axis < 3; axis++)
        point[axis] = ln_sub(position[axis], ln_times(velocity[axis], view->lag));
    const ln_float w = AGL_LANE(by_row)(view->rows[3], point);
    to->nearness = ln_div(ln_set(1), w);
    to->x = ln_mul(AGL_LANE(by_row)(view->rows[0], point), to->nearness);
    to->y = ln_mul(AGL_LANE(by_row)(view->rows[1], point), to->nearness);
    to->across = AGL_LANE(dot)(view->right, velocity);
    to->onward = AGL_LANE(dot)(view->down, velocity);
    to->seen = ln_and(
        ln_at_most(ln_abs(AGL_LANE(by_row)(view->rows[2], point)), w),
        ln_less(ln_add(ln_abs(to->x), ln_abs(to->y)), ln_set(AGL_FARTHEST)));
}
