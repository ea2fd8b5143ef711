/* Drawing a sprite that perspective bends, such as one that lies on the ground, on every path. */
#ifndef AGL_RECEDING_H
#define AGL_RECEDING_H

#include "raster/placing.h"
#include "raster/warp.h"

typedef struct {
    agl_warp warp;
    const agl_texture *texture;
    uint32_t frame;
    uint16_t tint[4];
    int style;
} agl_receding_sprite;

#define AGL_KERNEL "raster/receding_lanes.h"
#include "simd/each_path.h"

static void agl_fill_receding(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors
) {
    const agl_receding_sprite *sprite = shape;
    uint8_t pixels[4 * AGL_STRIP];
    agl_blit piece = {pixels, 0, 0, 0, 1, {0}};
    memcpy(piece.tint, sprite->tint, sizeof piece.tint);
    for (int32_t y = top; y < bottom; y++) {
        const agl_span row = agl_row_of_warp(&sprite->warp, y, target->width);
        for (int32_t x = row.left; x < row.right; x += AGL_STRIP) {
            const int32_t count = agl_least(row.right - x, AGL_STRIP);
            (vectors ? AGL_VECTOR(sample_receding) : agl_portable_sample_receding)(
                pixels, sprite, x, y, count);
            piece.left = x, piece.top = y, piece.width = agl_in_whole_vectors(count);
            memset(pixels + 4 * count, 0, 4 * (size_t)(piece.width - count));
            agl_draw_blits(target, y, y + 1, &piece, 1, sprite->style, vectors);
        }
    }
}

/* The sprite at `i` in `places`. `look` has all but its warp. */
static inline void agl_queue_receding(
    agl_queue *queue, const agl_view *view, const agl_sprites *sprites, const agl_places *places,
    int i, const agl_receding_sprite *look
) {
    float center[3], velocity[3], right[3], down[3], sine, cosine;
    for (int k = 0; k < 3; k++) {
        velocity[k] = places->velocity[k][i];
        center[k] = places->position[k][i] - velocity[k] * view->lag;
    }
    agl_portable_sincos_far(places->angle[i], &sine, &cosine);
    const float x = agl_along(view->right, velocity), up = -agl_along(view->down, velocity);
    const float speed = sqrtf(x * x + up * up), before = sine;
    if (sprites->face && speed > 0)
        sine = (x * cosine + up * before) / speed, cosine = (up * cosine - x * before) / speed;
    const float wide = places->size[i] * sprites->extent[0] / 2 * places->stretch[0][i];
    const float tall = places->size[i] * sprites->extent[1] / 2 * places->stretch[1][i];
    for (int k = 0; k < 3; k++) {
        right[k] = (view->right[k] * cosine + view->down[k] * sine) * wide;
        down[k] = (view->down[k] * cosine - view->right[k] * sine) * tall;
    }
    agl_receding_sprite *sprite = agl_room_in_queue(queue, sizeof *sprite);
    *sprite = *look;
    const agl_span span = agl_begin_warp(&sprite->warp, view, center, right, down);
    const float work = 3 * agl_area_inside(span, &queue->target);
    agl_enqueue(queue, agl_fill_receding, sizeof *sprite, span, work);
}

#endif
