/* A parallelogram of the world, as any camera shows it: which pixels it covers, and where on it
 * each of them lies. u and v go from -1 to 1 across it.
 *
 * u / w, v / w, 1 / w and depth all vary evenly over the screen, so each of its sides, and the near
 * and far planes, bounds a row at one place. Nothing needs cutting, even behind the eye. */
#ifndef AGL_WARP_H
#define AGL_WARP_H

#include "raster/queue.h"

/* Each is a value's slopes by column and by row, and what it is in the first pixel. */
typedef struct {
    double u[3], v[3], nearness[3], depth[3];
} agl_warp;

/* A place on it, and how that changes from a pixel to the next. */
typedef struct {
    float u, v, u_by_x, u_by_y, v_by_x, v_by_y;
} agl_spot;

/* From its centre, and the ways from there to the middles of its right and bottom sides. Returns
 * the pixels that it may cover. */
static inline agl_span agl_begin_warp(
    agl_warp *to, const agl_view *view, const float *center, const float *right, const float *down
) {
    const agl_span nothing = {0, 0, 0, 0}, anywhere = {0, 0, INT32_MAX, INT32_MAX};
    memset(to, 0, sizeof *to);
    double clip[4][3]; /* each row of the view, by u, by v and at the centre */
    for (int row = 0; row < 4; row++) {
        clip[row][0] = agl_along(view->rows[row], right);
        clip[row][1] = agl_along(view->rows[row], down);
        clip[row][2] = agl_along(view->rows[row], center) + view->rows[row][3];
    }
    const double *x = clip[0], *y = clip[1], *z = clip[2], *w = clip[3];
    double *const inverse[3] = {to->u, to->v, to->nearness};
    for (int k = 0; k < 3; k++) {
        const int a = (k + 1) % 3, b = (k + 2) % 3;
        inverse[k][0] = y[a] * w[b] - y[b] * w[a];
        inverse[k][1] = w[a] * x[b] - w[b] * x[a];
        inverse[k][2] = x[a] * y[b] - x[b] * y[a];
    }
    const double volume = x[0] * to->u[0] + x[1] * to->v[0] + x[2] * to->nearness[0];
    const double spread = fabs(w[0]) + fabs(w[1]);
    if (!(fabs(volume) > 0 && fabs(volume) < 1e300 && w[2] + spread > 0)) return nothing;
    for (int k = 0; k < 3; k++) {
        for (int i = 0; i < 3; i++) inverse[k][i] /= volume;
        /* The nudge gives a pixel on the edge between two of them to just one. */
        inverse[k][2] += 0.502 * inverse[k][0] + 0.501 * inverse[k][1];
    }
    for (int i = 0; i < 3; i++)
        to->depth[i] = z[0] * to->u[i] + z[1] * to->v[i] + z[2] * to->nearness[i];
    if (w[2] <= spread) return anywhere;

    agl_span span = {INT32_MAX, INT32_MAX, -1, -1};
    for (int k = 0; k < 4; k++) {
        const double u = k % 2 ? 1 : -1, v = k / 2 ? 1 : -1, far = w[0] * u + w[1] * v + w[2];
        const int32_t column = agl_first_pixel_from((float)((x[0] * u + x[1] * v + x[2]) / far));
        const int32_t row = agl_first_pixel_from((float)((y[0] * u + y[1] * v + y[2]) / far));
        const agl_span corner = {column - 1, row - 1, column + 1, row + 1};
        agl_widen(&span, corner);
    }
    return span;
}

static inline double agl_value_at(const double *plane, int32_t x, int32_t y) {
    return plane[0] * x + plane[1] * y + plane[2];
}

/* The pixels of row `y` that it covers are from `left` up to `right`, if that is further. */
static inline agl_span agl_row_of_warp(const agl_warp *warp, int32_t y, int32_t width) {
    static const double one[3] = {0, 0, 1};
    const double *const bounded[3] = {warp->u, warp->v, warp->depth};
    double left = 0, right = width - 1;
    agl_span row = {0, y, 0, y + 1};
    for (int k = 0; k < 6; k++) {
        const double *value = bounded[k / 2], *bound = k < 4 ? warp->nearness : one;
        const double sign = k % 2 ? 1 : -1, slope = bound[0] + sign * value[0];
        const double slack = agl_value_at(bound, 0, y) + sign * agl_value_at(value, 0, y);
        const double at_left = slack + slope * left, at_right = slack + slope * right;
        if (!(at_left >= 0 || at_right >= 0)) return row;
        if (at_left < 0) left = -slack / slope;
        else if (at_right < 0) right = -slack / slope;
    }
    if (left >= 0 && left <= right && right < width)
        row.left = (int32_t)left + ((int32_t)left < left), row.right = (int32_t)right + 1;
    return row;
}

static inline agl_spot agl_spot_at(const agl_warp *warp, int32_t x, int32_t y) {
    const double *const nearness = warp->nearness, w = 1 / agl_value_at(nearness, x, y);
    const double u = agl_value_at(warp->u, x, y) * w, v = agl_value_at(warp->v, x, y) * w;
    const agl_spot spot = {
        (float)u, (float)v,
        (float)((warp->u[0] - u * nearness[0]) * w), (float)((warp->u[1] - u * nearness[1]) * w),
        (float)((warp->v[0] - v * nearness[0]) * w), (float)((warp->v[1] - v * nearness[1]) * w)};
    return spot;
}

#endif
