/* A canvas's camera and arguments, as the kernels take them. */
#ifndef AGL_VIEW_H
#define AGL_VIEW_H

#include "raster/blit.h"

typedef struct {
    float rows[4][4];        /* from a point to x * w and y * w in pixels, to depth, and to w */
    float right[3], down[3]; /* the axes, in the world, of the plane that pictures lie in */
    float lag;               /* the ticks by which things are drawn behind where they are */
} agl_view;

/* An argument: a row of `width` numbers for each sprite, or one row for all if `step` is 0. */
typedef struct {
    const float *numbers;
    int width, step;
} agl_column;

static inline const float *agl_row_of(const agl_column *column, size_t row) {
    return column->numbers + row * (size_t)column->step;
}

static inline float agl_along(const float *row, const float *axis) {
    return row[0] * axis[0] + row[1] * axis[1] + row[2] * axis[2];
}

/* Further than this from the target, in pixels, floats are too coarse to draw with. */
#define AGL_FARTHEST 1048576.0f

static const float agl_lane_numbers[AGL_WIDEST_VECTOR] = {0, 1, 2, 3, 4, 5, 6, 7};

/* As ln_round. */
static inline float agl_round(float a) { return a + 12582912.0f - 12582912.0f; }

#define AGL_KERNEL "raster/view_lanes.h"
#include "simd/each_path.h"

#endif
