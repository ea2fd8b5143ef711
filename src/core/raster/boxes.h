/* Drawing boxes and circles on every path, through a view that only moves and scales each axis.
 * This is render/shaders/boxes.glsl again: change the two together. */
#ifndef AGL_BOXES_H
#define AGL_BOXES_H

#include "raster/ribbons.h"

typedef struct {
    agl_column corner, size, fill, border, rounding, velocity;
    size_t count;
    float margin;     /* units round a box that its soft edge may reach */
    float line_width; /* in pixels */
} agl_boxes;

/* Lengths are in widths of a pixel. */
typedef struct {
    float x, y;
    float straight[2], radius; /* from the centre to the middles of the corners' arcs */
    float row_height, rim_depth;
    float inner[4], rim[4];
} agl_box;

/* Half the width of the middle part of a row that is all one colour. */
static inline float agl_even_reach(const agl_box *box, float past_y) {
    const float inside = box->radius - box->rim_depth;
    if (past_y > inside) return box->straight[0] + agl_lesser32(past_y, 0);
    return box->straight[0] + (past_y > 0 ? sqrtf(inside * inside - past_y * past_y) : inside);
}

#define AGL_KERNEL "raster/boxes_lanes.h"
#include "simd/each_path.h"

static inline void agl_read_premultiplied(float *rgba, const agl_column *column, size_t row) {
    rgba[3] = 1;
    agl_read_row(rgba, column, row);
    for (int k = 0; k < 3; k++) rgba[k] *= rgba[3];
}

/* Returns the pixels that it may change. */
static inline agl_span agl_lay_box(
    agl_box *box, const agl_view *view, const agl_boxes *boxes, size_t i
) {
    const float *size = agl_row_of(&boxes->size, i), *corner = agl_row_of(&boxes->corner, i);
    const float *velocity = agl_row_of(&boxes->velocity, i), scale = fabsf(view->rows[0][0]);
    const float shortest = agl_lesser32(size[0], size[1]);
    const float radius = agl_lesser32(*agl_row_of(&boxes->rounding, i), shortest / 2);
    float center[2], reach[2];
    for (int k = 0; k < 2; k++) {
        const float middle = corner[k] - velocity[k] * view->lag + size[k] / 2;
        center[k] = middle * view->rows[k][k] + view->rows[k][3];
        reach[k] = shortest > 0 ? (size[k] / 2 + boxes->margin) * fabsf(view->rows[k][k]) : 0;
        box->straight[k] = (size[k] / 2 - radius) * scale;
    }
    box->x = center[0], box->y = center[1], box->radius = radius * scale;
    box->row_height = scale / fabsf(view->rows[1][1]);
    box->rim_depth = agl_greater32(boxes->line_width, 1) + 0.5f;
    agl_read_premultiplied(box->inner, &boxes->fill, i);
    agl_read_premultiplied(box->rim, &boxes->border, i);
    const agl_span span = {
        agl_first_pixel_from(center[0] - reach[0]), agl_first_pixel_from(center[1] - reach[1]),
        agl_first_pixel_from(center[0] + reach[0]), agl_first_pixel_from(center[1] + reach[1])};
    return span;
}

static inline void agl_draw_boxes(
    const agl_target *target, const agl_view *view, const agl_boxes *boxes, agl_span *touched,
    int vectors
) {
    for (size_t i = 0; i < boxes->count; i++) {
        agl_box box;
        const agl_span span = agl_clipped(agl_lay_box(&box, view, boxes, i), target);
        if (agl_is_empty(span)) continue;
        agl_widen(touched, span);
        (vectors ? AGL_VECTOR(fill_box) : agl_portable_fill_box)(target, span, &box);
    }
}

#endif
