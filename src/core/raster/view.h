/* A canvas's camera and arguments, as the kernels take them. */
#ifndef AGL_VIEW_H
#define AGL_VIEW_H

#include "raster/blit.h"

typedef struct {
    float rows[4][4];        /* from a point to x * w and y * w in pixels, to depth, and to w */
    float right[3], down[3]; /* the axes, in the world, of the plane that pictures lie in */
    float pixel;             /* the side of a pixel of the screen: 2 when drawing twice as large */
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

/* A row of a column, over the defaults of what it may leave out. */
static inline void agl_read_row(float *to, const agl_column *column, size_t row) {
    for (int k = 0; k < column->width; k++) to[k] = agl_row_of(column, row)[k];
}

static inline float agl_along(const float *row, const float *axis) {
    return row[0] * axis[0] + row[1] * axis[1] + row[2] * axis[2];
}

static inline int agl_has_perspective(const agl_view *view) {
    const float *w = view->rows[3];
    return w[0] != 0 || w[1] != 0 || w[2] != 0 || w[3] != 1;
}

/* Whether it shows the plane z = 0, and only moves and scales x and y. */
static inline int agl_is_upright(const agl_view *view) {
    const float *x = view->rows[0], *y = view->rows[1], *z = view->rows[2];
    const int is_turned = x[1] != 0 || y[0] != 0 || z[0] != 0 || z[1] != 0;
    return !is_turned && !agl_has_perspective(view) && fabsf(z[3]) <= 1;
}

/* Whether the plane that pictures lie in leads away from the eye. */
static inline int agl_recedes(const agl_view *view) {
    const float *w = view->rows[3];
    const float slant = fabsf(agl_along(w, view->right)) + fabsf(agl_along(w, view->down));
    return slant > 1e-4f * (fabsf(w[0]) + fabsf(w[1]) + fabsf(w[2]));
}

/* Further than this from the target, in pixels, floats are too coarse to draw with. */
#define AGL_FARTHEST 1048576.0f

static const float agl_lane_numbers[AGL_WIDEST_VECTOR] = {0, 1, 2, 3, 4, 5, 6, 7};

/* As ln_round. */
static inline float agl_round(float a) { return a + 12582912.0f - 12582912.0f; }

/* The first pixel whose centre is at or past a place, which a shared side gives to one shape. */
static inline int32_t agl_first_pixel_from(float place) {
    const float before = agl_lesser32(agl_greater32(place, -1), AGL_MAX_RASTER_SIDE + 1) + 1.5f;
    const int32_t whole = (int32_t)before;
    return whole - 1 - ((float)whole == before);
}

/* A place along one side of a picture: the texels on either hand, and 256ths of the way between. */
typedef struct {
    int32_t first, second, share;
} agl_between;

static inline agl_between agl_texels_at(float place, int32_t count) {
    const float kept = agl_lesser32(agl_greater32(place, 0.5f), (float)count - 0.5f);
    const int32_t fine = (int32_t)(256 * kept + 0.5f) - 128, first = fine >> 8;
    const agl_between between = {first, agl_least(first + 1, count - 1), fine & 255};
    check_slice(first, 1, count);
    return between;
}

static inline int32_t agl_part_way(int32_t from, int32_t to, int32_t share) {
    return (from * (256 - share) + to * share) >> 8;
}

#define AGL_KERNEL "raster/view_lanes.h"
#include "simd/each_path.h"

#endif
