/* Drawing a batch of a canvas's sprites, in order. A small one is the kept picture of its pose,
 * and a large one is sampled as it is drawn. */
#ifndef AGL_SPRITES_H
#define AGL_SPRITES_H

#include "raster/poses.h"

/* What a batch holds, for choosing how to draw it. */
typedef struct {
    float posed_pixels, large_pixels, most_reach;
} agl_survey;

/* Looks at every `apart`th sprite, and counts each that many times. */
static inline agl_survey agl_survey_sprites(
    const agl_target *target, const agl_view *view, const agl_sprites *sprites, size_t apart,
    int vectors
) {
    agl_survey survey = {0, 0, 0};
    agl_places places;
    memset(&places, 0, sizeof places);
    for (size_t first = 0; first < sprites->count; first += apart * AGL_RASTER_BLOCK) {
        const int count = agl_block_size((sprites->count - first + apart - 1) / apart, AGL_RASTER_BLOCK);
        agl_place_sprites(&places, target, view, sprites, first, apart, count, vectors);
        for (int i = 0; i < count; i++) {
            if (places.kind[i] == AGL_UNSEEN_SPRITE) continue;
            const agl_quad quad = agl_quad_at(&places, i);
            const agl_span whole = agl_span_of(&quad), span = agl_clipped(whole, target);
            const int32_t side = agl_most(whole.right - whole.left, whole.bottom - whole.top);
            *(places.kind[i] == AGL_POSED_SPRITE ? &survey.posed_pixels : &survey.large_pixels) +=
                (float)(span.right - span.left) * (float)(span.bottom - span.top) * (float)apart;
            survey.most_reach = agl_greater32((float)side / 2, survey.most_reach);
        }
    }
    return survey;
}

static inline void agl_draw_large_sprite(
    const agl_target *target, const agl_texture *texture, uint32_t frame, const agl_quad *quad,
    agl_blit band, int style, uint8_t *scratch, agl_span *touched, int vectors
) {
    enum { BAND_PIXELS = AGL_MAX_RASTER_SIDE };
    agl_span span = agl_clipped(agl_span_of(quad), target);
    agl_sampler sampler;
    if (span.left >= span.right || !agl_begin_sampling(&sampler, texture, frame, quad)) return;
    agl_widen(touched, span);
    band.pixels = scratch;
    band.left = span.left, band.width = agl_in_whole_vectors(span.right - span.left);
    for (band.top = span.top; band.top < span.bottom; band.top += band.height) {
        band.height = agl_least(BAND_PIXELS / band.width, span.bottom - band.top);
        const agl_span rows = {band.left, band.top, band.left + band.width, band.top + band.height};
        check_slice(0, 4 * band.width * band.height, AGL_MOST_POSE_BYTES);
        agl_sample(scratch, &sampler, rows, vectors);
        agl_draw_blits(target, &band, 1, style, vectors);
    }
}

static inline void agl_tint_of_row(uint16_t *tint, const agl_column *color, size_t row) {
    const float *rgb = agl_row_of(color, row);
    agl_set_tint(tint, rgb, color->width == 4 ? rgb[3] : 1);
}

static inline uint32_t agl_frame_of_row(const agl_column *frame, size_t row, uint32_t frames) {
    const float number = agl_lesser32(agl_greater32(*agl_row_of(frame, row), 0), 1e9f);
    return (uint32_t)agl_least((int32_t)number, (int32_t)frames - 1);
}

/* Draws over opaque pixels, and widens `touched` to hold all that changed. */
static inline void agl_draw_sprites(
    const agl_target *target, const agl_view *view, const agl_sprites *sprites,
    const agl_texture *texture, agl_poses *poses, agl_span *touched, int vectors
) {
    agl_places places;
    agl_blit blits[AGL_RASTER_BLOCK], blit = {0};
    agl_block_of_ints frames, slots;
    agl_span reached = *touched;
    memset(&places, 0, sizeof places);
    agl_tint_of_row(blit.tint, &sprites->color, 0);
    const int style = (sprites->color.step || !agl_is_white(blit.tint) ? AGL_TINTED : 0)
        | (sprites->additive ? AGL_ADDITIVE : 0);
    for (size_t first = 0; first < sprites->count; first += AGL_RASTER_BLOCK) {
        const int count = agl_block_size(sprites->count - first, AGL_RASTER_BLOCK);
        int waiting = 0;
        agl_place_sprites(&places, target, view, sprites, first, 1, count, vectors);
        for (int i = 0; i < count; i++) {
            frames[i] = agl_frame_of_row(&sprites->frame, first + (size_t)i, texture->frames);
            slots[i] = agl_first_slot(places.pose[0][i], places.pose[1][i], texture->first_serial + frames[i]);
            agl_prefetch(poses->slots + slots[i]);
        }
        for (int i = 0; i < count; i++) {
            if (places.kind[i] == AGL_UNSEEN_SPRITE) continue;
            if (sprites->color.step) agl_tint_of_row(blit.tint, &sprites->color, first + (size_t)i);
            if (places.kind[i] == AGL_LARGE_SPRITE || agl_poses_are_full(poses)) {
                agl_draw_blits(target, blits, waiting, style, vectors);
                waiting = 0;
                if (agl_poses_are_full(poses)) agl_forget_poses(poses);
            }
            if (places.kind[i] == AGL_LARGE_SPRITE) {
                const agl_quad quad = agl_quad_at(&places, i);
                agl_draw_large_sprite(
                    target, texture, frames[i], &quad, blit, style, poses->scratch, &reached, vectors);
                continue;
            }
            const uint32_t low = places.pose[0][i], high = places.pose[1][i];
            const uint32_t serial = texture->first_serial + frames[i];
            agl_pose_slot *slot = agl_find_pose(poses, slots[i], low, high, serial);
            if (!slot->pose[0]) {
                slot->pose[0] = low, slot->pose[1] = high, slot->serial = serial;
                agl_paint_pose(poses, slot, texture, frames[i], vectors);
            }
            if (!slot->height) continue;
            agl_blit *next = blits + waiting++;
            memcpy(next->tint, blit.tint, sizeof blit.tint);
            next->pixels = poses->pixels + slot->start;
            next->left = (int32_t)places.column[i] + slot->left, next->width = slot->width;
            next->top = (int32_t)places.row[i] + slot->top, next->height = slot->height;
            const agl_span span = {next->left, next->top, next->left + next->width, next->top + next->height};
            agl_widen(&reached, span);
        }
        agl_draw_blits(target, blits, waiting, style, vectors);
    }
    *touched = reached;
}

#endif
