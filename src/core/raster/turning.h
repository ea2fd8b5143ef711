/* The turned pictures of one call of `stamp`. Each is sampled when it is first wanted, and none
 * outlives the call, so an image may change between calls. */
#ifndef AGL_TURNING_H
#define AGL_TURNING_H

#include "maths/trig.h"
#include "raster/sprites.h"

#define AGL_WHOLE_TURN 6.283185307179586

enum { AGL_MOST_TURN_SLOTS = 1 << 15, AGL_MOST_PIECES = (8 << 20) / AGL_PIXELS_A_VECTOR };

/* Up to half of a turned picture's box is clear, so it is kept as the vectors that have ink. */
typedef struct {
    uint8_t pixels[4 * AGL_PIXELS_A_VECTOR];
    int16_t x, y; /* from the pixel that holds the centre */
} agl_piece;

static inline ptrdiff_t agl_way_to(const agl_piece *piece, ptrdiff_t stride) {
    return piece->y * stride + 4 * piece->x;
}

typedef struct {
    const agl_piece *pieces, *end; /* from the top row down */
    int32_t x, y;                  /* the pixel that holds the centre */
    uint16_t tint[4];
} agl_turned;

typedef struct {
    agl_turned *stamps;
    size_t count;
    int32_t reach; /* no piece starts further from its centre on either axis */
    int style;
} agl_turned_list;

#define AGL_KERNEL "raster/turning_lanes.h"
#include "simd/each_path.h"

typedef struct {
    uint64_t key; /* 0 in a free slot */
    const agl_piece *pieces, *end;
} agl_turn_slot;

typedef struct {
    agl_texture texture;
    int32_t sides[2]; /* of the image, without its margin */
    uint32_t steps;   /* in a whole turn */
    int32_t reach;    /* as in agl_turned_list */
    int32_t side;     /* of the scratch picture; 0 if the pictures are too large to keep */
    int vectors;

    agl_turn_slot *slots; /* then a scratch picture, then `room` for pieces */
    size_t slot_count, most_pieces, room, used;
} agl_turns;

static inline void agl_forget_turns(agl_turns *turns) {
    memset(turns->slots, 0, turns->slot_count * sizeof(agl_turn_slot));
    turns->used = 0;
}

/* For `count` stamps of an image whose frames lie as `look` says, each within a clear margin of one
 * pixel, which makes its edges as smooth as the rest. Returns the bytes to put at `slots`. */
static inline size_t agl_plan_turns(
    agl_turns *turns, const agl_blit *look, int32_t width, uint32_t frames, size_t count
) {
    const int32_t height = look->height - 2;
    const agl_texture texture = {
        {{look->pixels, look->width, look->height}}, 1,
        {(float)(width + 2) / (float)look->width, 1}, 1, frames, 0};
    const double diagonal = sqrt((double)width * width + (double)height * height);
    turns->texture = texture, turns->sides[0] = width, turns->sides[1] = height;
    /* Half a step moves a corner by at most a third of a pixel. Eighths of a turn are steps. */
    turns->steps = 8 * (uint32_t)ceil(diagonal * (3 * AGL_WHOLE_TURN / 32));
    turns->reach = (int32_t)(diagonal / 2) + 3;
    const int32_t side = agl_in_whole_vectors(2 * turns->reach + 1) + AGL_PIXELS_A_VECTOR;
    turns->side = side <= AGL_STRIP ? side : 0;
    const size_t looks = (size_t)frames * turns->steps;
    turns->slot_count = 1;
    while (turns->slot_count < looks && turns->slot_count < AGL_MOST_TURN_SLOTS
           && turns->slot_count < 16 * count)
        turns->slot_count *= 2;
    const size_t area = (size_t)(turns->side * turns->side);
    turns->most_pieces = area / AGL_PIXELS_A_VECTOR;
    turns->room = turns->most_pieces * (looks < count ? looks : count);
    if (turns->room > AGL_MOST_PIECES) turns->room = AGL_MOST_PIECES;
    return turns->slot_count * sizeof(agl_turn_slot) + 4 * area + turns->room * sizeof(agl_piece);
}

/* Any number gives a step, since another thread may change an angle that has been checked. */
static inline uint32_t agl_step_of(const agl_turns *turns, double angle) {
    const double laps = angle * (1 / AGL_WHOLE_TURN);
    const double step = (laps - floor(laps)) * turns->steps + 0.5;
    return step < turns->steps ? (uint32_t)step : 0;
}

/* Half a pixel for an odd side, or 0. The picture is placed as it would be at the nearest quarter
 * turn, so that those are exact. */
static inline float agl_center_in_pixel(const agl_turns *turns, uint32_t step, int axis) {
    const uint32_t eighth = turns->steps / 8;
    const int sideways = (step >= eighth) ^ (step >= 3 * eighth) ^ (step >= 5 * eighth)
        ^ (step >= 7 * eighth);
    return 0.5f * (float)(turns->sides[axis ^ sideways] & 1);
}

/* Readies it for sampling about the pixel that holds its centre, and returns what it may cover. */
static inline agl_span agl_begin_turn(
    agl_sampler *sampler, const agl_turns *turns, uint32_t frame, uint32_t step
) {
    const double angle = AGL_WHOLE_TURN * step / turns->steps;
    const double sine = agl_sin(angle), cosine = agl_cos(angle);
    const double wide = turns->sides[0] / 2.0 + 1, tall = turns->sides[1] / 2.0 + 1;
    const agl_quad quad = {
        agl_center_in_pixel(turns, step, 0), agl_center_in_pixel(turns, step, 1),
        (float)(cosine * wide), (float)(sine * wide),
        (float)(-sine * tall), (float)(cosine * tall)};
    memset(sampler, 0, sizeof *sampler); /* compilers can't see that the quad always has an area */
    agl_begin_sampling(sampler, &turns->texture, frame, &quad);
    sampler->x = quad.x - 0.5f, sampler->y = quad.y - 0.5f; /* with a margin, no nudge is needed */
    return agl_span_of(&quad);
}

AGL_NEVER_INLINE static void agl_paint_turn(
    agl_turns *turns, agl_turn_slot *slot, uint32_t frame, uint32_t step
) {
    uint32_t *const scratch = (uint32_t *)(turns->slots + turns->slot_count);
    agl_piece *const pieces = (agl_piece *)(scratch + turns->side * turns->side);
    agl_sampler sampler;
    agl_span span = agl_begin_turn(&sampler, turns, frame, step);
    const int32_t right = span.right;
    span.right = span.left + agl_in_whole_vectors(right - span.left) + AGL_PIXELS_A_VECTOR;
    check_slice(0, agl_most(span.right - span.left, span.bottom - span.top), turns->side);
    check_slice(span.left + turns->reach, right - span.left, 2 * turns->reach + 1);
    check_slice(span.top + turns->reach, span.bottom - span.top, 2 * turns->reach + 1);
    agl_sample((uint8_t *)scratch, &sampler, span, turns->vectors);
    slot->pieces = pieces + turns->used;
    for (int32_t y = span.top; y < span.bottom; y++) {
        const uint32_t *row = scratch + (y - span.top) * (span.right - span.left);
        for (int32_t x = span.left; x < right; x++) {
            if (!row[x - span.left]) continue;
            check_slice(turns->used, 1, turns->room);
            agl_piece *piece = pieces + turns->used++;
            memcpy(piece->pixels, row + (x - span.left), sizeof piece->pixels);
            piece->x = (int16_t)x, piece->y = (int16_t)y;
            x += AGL_PIXELS_A_VECTOR - 1;
        }
    }
    slot->end = pieces + turns->used;
}

/* Gives a stamp its picture. Fails if there is no room until the turns are forgotten. */
static inline int agl_take_turn(
    agl_turns *turns, agl_turned *stamp, uint32_t frame, uint32_t step
) {
    const uint64_t key = (uint64_t)frame * turns->steps + step + 1;
    agl_turn_slot *slot = turns->slots + (key & (turns->slot_count - 1));
    if (!AGL_LIKELY(slot->key == key)) {
        if (turns->room - turns->used < turns->most_pieces) return 0;
        agl_paint_turn(turns, slot, frame, step);
        slot->key = key;
    }
    stamp->pieces = slot->pieces, stamp->end = slot->end;
    return 1;
}

/* Draws them in order, on the rows from `top` to `bottom`. */
static inline void agl_draw_turned(
    const agl_target *target, int32_t top, int32_t bottom, const agl_turned_list *list, int vectors
) {
    (vectors ? AGL_VECTOR(draw_turned) : agl_portable_draw_turned)(target, top, bottom, list);
}

/* For a picture that is too large to keep. Says whether there is any of it to draw. */
static inline int agl_take_large_turn(
    const agl_turns *turns, agl_large_sprite *large, const agl_target *target,
    const agl_turned *stamp, uint32_t frame, uint32_t step, int style
) {
    agl_span span = agl_begin_turn(&large->sampler, turns, frame, step);
    large->sampler.x += (float)stamp->x, large->sampler.y += (float)stamp->y;
    span.left += stamp->x, span.right += stamp->x, span.top += stamp->y, span.bottom += stamp->y;
    large->span = agl_clipped(span, target), large->style = style;
    memcpy(large->tint, stamp->tint, sizeof large->tint);
    return !agl_is_empty(large->span);
}

#endif
