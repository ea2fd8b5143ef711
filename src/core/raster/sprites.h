/* Drawing a batch of a canvas's sprites, in order. A small one is the kept picture of its pose,
 * and a large one is sampled as it is drawn. */
#ifndef AGL_SPRITES_H
#define AGL_SPRITES_H

#include "raster/poses.h"
#include "raster/receding.h"

enum { AGL_MOST_QUEUED_BLITS = 32768 };

/* A batch on its way into a target. It starts as zeros. */
typedef struct {
    agl_target target;
    agl_view view;
    agl_sprites sprites;
    const agl_texture *texture;
    agl_poses *poses;
    int vectors;

    agl_places places;
    agl_block_of_ints frames, slots;
    size_t first; /* the sprite that `places` starts with */
    int placed, taken, style;
    uint16_t tint[4];
} agl_sprite_walk;

/* Small sprites that are ready to draw. */
typedef struct {
    size_t count;
    int style;
    agl_blit blits[];
} agl_posed_sprites;

/* A large sprite that is ready to draw. */
typedef struct {
    agl_sampler sampler;
    agl_span span;
    uint16_t tint[4];
    int style;
} agl_large_sprite;

static inline void agl_tint_of_row(uint16_t *tint, const agl_column *color, size_t row) {
    const float *rgb = agl_row_of(color, row);
    agl_set_tint(tint, rgb, color->width == 4 ? rgb[3] : 1);
}

static inline void agl_begin_walk(agl_sprite_walk *walk) {
    walk->first = 0, walk->placed = walk->taken = 0;
    walk->poses->batches += (uint64_t)walk->sprites.posed;
    agl_tint_of_row(walk->tint, &walk->sprites.color, 0);
    const int tinted = walk->sprites.color.step || !agl_is_white(walk->tint);
    walk->style = (tinted ? AGL_TINTED : 0) | (walk->sprites.additive ? AGL_ADDITIVE : 0);
}

/* Whether there is a sprite left, which is then the one at `taken` in `places`. */
static inline int agl_walk_goes_on(agl_sprite_walk *walk) {
    if (walk->taken < walk->placed) return 1;
    if (walk->first + (size_t)walk->placed == walk->sprites.count) return 0;
    walk->first += (size_t)walk->placed;
    walk->placed = agl_block_size(walk->sprites.count - walk->first, AGL_RASTER_BLOCK);
    walk->taken = 0;
    agl_place_sprites(
        &walk->places, &walk->target, &walk->view, &walk->sprites, walk->first, walk->placed,
        walk->vectors);
    for (int i = 0; i < walk->placed; i++) {
        const float frame = *agl_row_of(&walk->sprites.frame, walk->first + (size_t)i);
        const int32_t whole = (int32_t)agl_lesser32(agl_greater32(frame, 0), 1e9f);
        walk->frames[i] = (uint32_t)agl_least(whole, (int32_t)walk->texture->frames - 1);
        walk->slots[i] = agl_first_slot(
            walk->places.pose[0][i], walk->places.pose[1][i],
            walk->texture->first_serial + walk->frames[i]);
        agl_prefetch(walk->poses->slots + walk->slots[i]);
    }
    return 1;
}

static inline void agl_tint_of_taken(uint16_t *tint, const agl_sprite_walk *walk, int i) {
    const agl_column *color = &walk->sprites.color;
    if (color->step) agl_tint_of_row(tint, color, walk->first + (size_t)i);
    else memcpy(tint, walk->tint, sizeof walk->tint);
}

/* Lists the next sprites up to a large one, as far as there is room and their pictures are sure to
 * last. Returns their count, and adds up their area. */
static inline size_t agl_take_posed(
    agl_sprite_walk *walk, agl_blit *blits, size_t room, int64_t *area
) {
    agl_poses *const poses = walk->poses;
    const agl_places *const places = &walk->places;
    const uint64_t end_of_grace = poses->end_of_grace;
    size_t count = 0;
    for (; count < room && poses->painted < end_of_grace && agl_walk_goes_on(walk); walk->taken++) {
        const int i = walk->taken;
        if (places->kind[i] == AGL_LARGE_SPRITE) break;
        if (places->kind[i] == AGL_UNSEEN_SPRITE) continue;
        agl_pose_slot *slot = agl_slot_of_pose(
            poses, walk->slots[i], places->pose[0][i], places->pose[1][i],
            walk->texture->first_serial + walk->frames[i]);
        if (slot->expiry <= poses->painted)
            agl_paint_pose(poses, slot, walk->texture, walk->frames[i], walk->vectors);
        if (!slot->height) continue;
        const int32_t left = (int32_t)places->column[i] + slot->left;
        const int32_t top = (int32_t)places->row[i] + slot->top;
        agl_blit *blit = blits + count++;
        blit->pixels = poses->pixels + slot->start;
        blit->left = left, blit->top = top, blit->width = slot->width, blit->height = slot->height;
        agl_tint_of_taken(blit->tint, walk, i);
        *area += slot->width * slot->height;
    }
    return count;
}

/* Draws its rows from `top` to `bottom`, in pieces that stay in the cache. */
static void agl_fill_large_sprite(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors
) {
    enum { ROWS = 32 };
    const agl_large_sprite *large = shape;
    uint8_t pixels[4 * AGL_STRIP * ROWS];
    agl_blit piece = {pixels, 0, 0, 0, 0, {0}};
    memcpy(piece.tint, large->tint, sizeof piece.tint);
    for (int32_t y = top; y < bottom; y += ROWS) {
        for (int32_t x = large->span.left; x < large->span.right; x += AGL_STRIP) {
            piece.left = x, piece.top = y, piece.height = agl_least(bottom - y, ROWS);
            piece.width = agl_in_whole_vectors(agl_least(large->span.right - x, AGL_STRIP));
            const agl_span span = {x, y, x + piece.width, y + piece.height};
            agl_sample(pixels, &large->sampler, span, vectors);
            agl_draw_blits(target, top, bottom, &piece, 1, large->style, vectors);
        }
    }
}

static void agl_fill_posed_sprites(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors
) {
    const agl_posed_sprites *posed = shape;
    agl_draw_blits(target, top, bottom, posed->blits, posed->count, posed->style, vectors);
}

static inline void agl_queue_posed(agl_queue *queue, agl_sprite_walk *walk) {
    if (walk->poses->painted >= walk->poses->end_of_grace) {
        queue->flush(queue);
        walk->poses->end_of_grace = walk->poses->painted + AGL_POSE_GRACE_BYTES;
    }
    const size_t room = (size_t)agl_block_size(walk->sprites.count, AGL_MOST_QUEUED_BLITS);
    agl_posed_sprites *posed = agl_room_in_queue(queue, sizeof *posed + room * sizeof(agl_blit));
    int64_t area = 0;
    posed->count = agl_take_posed(walk, posed->blits, room, &area), posed->style = walk->style;
    const size_t size = sizeof *posed + posed->count * sizeof(agl_blit);
    const float work = (float)agl_work_of_blending(area, walk->style);
    if (area) agl_enqueue(queue, agl_fill_posed_sprites, size, agl_whole_of(&walk->target), work);
}

static inline void agl_queue_large(agl_queue *queue, agl_sprite_walk *walk) {
    const int i = walk->taken++;
    if (agl_recedes(&walk->view)) {
        agl_receding_sprite look = {.texture = walk->texture, walk->frames[i], {0}, walk->style};
        agl_tint_of_taken(look.tint, walk, i);
        agl_queue_receding(queue, &walk->view, &walk->sprites, &walk->places, i, &look);
        return;
    }
    const agl_quad quad = agl_quad_at(&walk->places, i);
    agl_large_sprite *large = agl_room_in_queue(queue, sizeof *large);
    if (!agl_begin_sampling(&large->sampler, walk->texture, walk->frames[i], &quad)) return;
    large->span = agl_clipped(agl_span_of(&quad), &walk->target), large->style = walk->style;
    agl_tint_of_taken(large->tint, walk, i);
    const float work = 2 * agl_area_of(large->span);
    agl_enqueue(queue, agl_fill_large_sprite, sizeof *large, large->span, work);
}

/* The texture and the poses must last until they have been drawn, and serve no other queue. */
static inline void agl_queue_sprites(agl_queue *queue, agl_sprite_walk *walk) {
    walk->target = queue->target;
    agl_begin_walk(walk);
    while (agl_walk_goes_on(walk)) {
        if (walk->places.kind[walk->taken] == AGL_LARGE_SPRITE) agl_queue_large(queue, walk);
        else agl_queue_posed(queue, walk);
    }
}

#endif
