/* Drawing boxes and circles on every path. This is render/shaders/boxes.glsl again: change the two
 * together. */
#ifndef AGL_BOXES_H
#define AGL_BOXES_H

#include "raster/ribbons.h"
#include "raster/warp.h"

typedef struct {
    agl_column corner, size, fill, border, rounding, velocity;
    size_t count;
    float margin;     /* units round a box that its soft edge may reach */
    float line_width; /* in pixels */
} agl_boxes;

/* In an upright view, where lengths are in widths of a pixel. */
typedef struct {
    int32_t left, right; /* the columns that it may change */
    float x, y;
    float straight[2], radius; /* from the centre to the middles of the corners' arcs */
    float row_height, rim_depth;
    float inner[4], rim[4];
} agl_box;

/* In any other, where `box` has the lengths of the world and the warp takes in its margin. */
typedef struct {
    agl_box box;
    agl_warp warp;
    float reach[2];
} agl_warped_box;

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

static void agl_fill_box(
    const agl_target *target, int32_t top, int32_t bottom, const void *box, int vectors
) {
    (vectors ? AGL_VECTOR(fill_box) : agl_portable_fill_box)(target, top, bottom, box);
}

static inline agl_box agl_scaled_box(agl_box box, float scale) {
    box.straight[0] *= scale, box.straight[1] *= scale, box.radius *= scale;
    return box;
}

static void agl_fill_warped_box(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors
) {
    const agl_warped_box *warped = shape;
    const float *reach = warped->reach;
    (void)vectors;
    for (int32_t y = top; y < bottom; y++) {
        const agl_span row = agl_row_of_warp(&warped->warp, y, target->width);
        for (int32_t x = row.left; x < row.right; x++) {
            const agl_spot at = agl_spot_at(&warped->warp, x, y);
            const float pixel = reach[0] * sqrtf(at.u_by_x * at.u_by_x + at.u_by_y * at.u_by_y);
            const agl_box box = agl_scaled_box(warped->box, 1 / pixel);
            const float past_y = fabsf(at.v) * reach[1] / pixel - box.straight[1];
            const uint32_t color = agl_portable_box_color(&box, at.u * reach[0] / pixel, past_y);
            agl_portable_lay_color(agl_pixel_at(target, x, y), color, AGL_STRIP_RIBBON);
        }
    }
}

/* `box` has the lengths of the world, and changes nothing further than `reach` from its centre. */
static inline void agl_queue_upright_box(
    agl_queue *queue, const agl_view *view, const agl_box *box, const float *reach
) {
    const float across = view->rows[0][0], down = view->rows[1][1];
    const float wide = reach[0] * fabsf(across), tall = reach[1] * fabsf(down);
    agl_box *to = agl_room_in_queue(queue, sizeof *to);
    *to = agl_scaled_box(*box, fabsf(across));
    to->x = box->x * across + view->rows[0][3], to->y = box->y * down + view->rows[1][3];
    to->row_height = fabsf(across / down);
    const agl_span whole = {
        agl_first_pixel_from(to->x - wide), agl_first_pixel_from(to->y - tall),
        agl_first_pixel_from(to->x + wide), agl_first_pixel_from(to->y + tall)};
    const agl_span span = agl_clipped(whole, &queue->target);
    to->left = span.left, to->right = span.right;
    const float work = 40 * (float)(span.bottom - span.top) + agl_area_of(span) / 2;
    agl_enqueue(queue, agl_fill_box, sizeof *to, span, work);
}

static inline void agl_queue_warped_box(
    agl_queue *queue, const agl_view *view, const agl_box *box, const float *reach
) {
    const float center[3] = {box->x, box->y, 0};
    const float right[3] = {reach[0], 0, 0}, down[3] = {0, reach[1], 0};
    agl_warped_box *to = agl_room_in_queue(queue, sizeof *to);
    to->box = *box, to->reach[0] = reach[0], to->reach[1] = reach[1];
    const agl_span span = agl_begin_warp(&to->warp, view, center, right, down);
    const float work = 30 * agl_area_inside(span, &queue->target);
    agl_enqueue(queue, agl_fill_warped_box, sizeof *to, span, work);
}

static inline void agl_queue_boxes(agl_queue *queue, const agl_view *view, const agl_boxes *boxes) {
    const int upright = agl_is_upright(view);
    for (size_t i = 0; i < boxes->count; i++) {
        const float *size = agl_row_of(&boxes->size, i), *corner = agl_row_of(&boxes->corner, i);
        const float *velocity = agl_row_of(&boxes->velocity, i);
        const float shortest = agl_lesser32(size[0], size[1]);
        if (!(shortest > 0)) continue;
        const float reach[2] = {size[0] / 2 + boxes->margin, size[1] / 2 + boxes->margin};
        agl_box box = {0};
        box.x = corner[0] - velocity[0] * view->lag + size[0] / 2;
        box.y = corner[1] - velocity[1] * view->lag + size[1] / 2;
        box.radius = agl_lesser32(*agl_row_of(&boxes->rounding, i), shortest / 2);
        for (int k = 0; k < 2; k++) box.straight[k] = size[k] / 2 - box.radius;
        box.rim_depth = agl_greater32(boxes->line_width, view->pixel) + 0.5f;
        agl_read_premultiplied(box.inner, &boxes->fill, i);
        agl_read_premultiplied(box.rim, &boxes->border, i);
        (upright ? agl_queue_upright_box : agl_queue_warped_box)(queue, view, &box, reach);
    }
}

#endif
