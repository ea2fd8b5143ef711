/* Putting pixel art on whole pixels of the screen, so that tiles meet with no seam. */
#ifndef AGL_SNAPPING_H
#define AGL_SNAPPING_H

#include "raster/view.h"

/* In radians. Pixel art that is so near to a quarter turn is at one. */
#define AGL_NEARLY_UPRIGHT 0.0015f

/* From x or y in the world to pixels of the screen. It counts from an `origin` that is in sight,
 * so that floats are as fine anywhere. */
typedef struct {
    float origin, scale, start, pixel;
} agl_pixel_axis;

/* Whether pictures lie along the world's x and y, and those along the screen's. */
static inline int agl_can_snap(const agl_view *view) {
    const float *x = view->rows[0], *y = view->rows[1];
    const int is_level = view->right[0] == 1 && view->down[1] == 1;
    return is_level && !agl_has_perspective(view) && x[0] != 0 && y[1] != 0 && x[1] == 0
        && x[2] == 0 && y[0] == 0 && y[2] == 0;
}

static inline agl_pixel_axis agl_pixel_axis_of(const agl_view *view, int row) {
    const float scale = view->rows[row][row] / view->pixel;
    const float start = view->rows[row][3] / view->pixel;
    const float origin = floorf(-start / scale);
    const double bias = row ? -0.007 : 0.007; /* keeps the common half pixel clear of a tie */
    const agl_pixel_axis axis = {
        origin, scale, (float)((double)origin * scale + start + bias), view->pixel};
    return axis;
}

#define AGL_KERNEL "raster/snapping_lanes.h"
#include "simd/each_path.h"

#endif
