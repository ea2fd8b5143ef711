/* The pictures of sprites in the poses that have been drawn lately.
 *
 * A picture depends on its frame and pose alone, so what is kept changes no pixel. When the room
 * is used up, all are forgotten. */
#ifndef AGL_POSES_H
#define AGL_POSES_H

#include "raster/placing.h"

enum {
    AGL_POSE_SLOT_BITS = 17,
    AGL_POSE_SLOTS = 1 << AGL_POSE_SLOT_BITS,
    AGL_POSE_BYTES = 48 << 20,
    AGL_MOST_POSE_SIDE = 3 * AGL_MOST_POSED_REACH + 2 * AGL_WIDEST_VECTOR, /* when turned */
    AGL_MOST_POSE_BYTES = 4 * AGL_MOST_POSE_SIDE * AGL_MOST_POSE_SIDE
};

typedef struct {
    uint32_t pose[2], serial; /* pose[0] is 0 in a free slot */
    uint32_t start;
    int16_t left, top, width, height; /* from the pixel that holds the centre */
} agl_pose_slot;

/* Starts as zeros. */
typedef struct {
    uint8_t pixels[AGL_POSE_BYTES];
    uint8_t scratch[AGL_MOST_POSE_BYTES];
    agl_pose_slot slots[AGL_POSE_SLOTS];
    uint32_t slots_used, bytes_used;
} agl_poses;

static inline int agl_poses_are_full(const agl_poses *poses) {
    return poses->slots_used >= AGL_POSE_SLOTS / 2
        || poses->bytes_used > AGL_POSE_BYTES - AGL_MOST_POSE_BYTES;
}

static inline void agl_forget_poses(agl_poses *poses) {
    memset(poses->slots, 0, sizeof poses->slots);
    poses->slots_used = poses->bytes_used = 0;
}

static inline uint32_t agl_first_slot(uint32_t low, uint32_t high, uint32_t serial) {
    const uint64_t mixed = ((uint64_t)(high + serial * 0x9E3779B9u) << 32 | low) * 0x9E3779B97F4A7C15u;
    return (uint32_t)((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9u >> (64 - AGL_POSE_SLOT_BITS));
}

/* The slot that has the pose, or the free one where it belongs. */
static inline agl_pose_slot *agl_find_pose(
    agl_poses *poses, uint32_t first, uint32_t low, uint32_t high, uint32_t serial
) {
    for (uint32_t k = first;; k = (k + 1) % AGL_POSE_SLOTS) {
        agl_pose_slot *slot = poses->slots + k;
        const uint32_t differs = (slot->pose[0] ^ low) | (slot->pose[1] ^ high) | (slot->serial ^ serial);
        if (!differs || !slot->pose[0]) return slot;
    }
}

/* The part of a picture that isn't clear. */
static inline agl_span agl_inked_span(const uint8_t *pixels, int32_t width, int32_t height) {
    uint32_t columns[AGL_MOST_POSE_SIDE] = {0};
    agl_span span = {0, height, width, 0};
    for (int32_t y = 0; y < height; y++) {
        uint32_t row = 0;
        for (int32_t x = 0; x < width; x++, pixels += 4) {
            uint32_t pixel;
            memcpy(&pixel, pixels, sizeof pixel);
            columns[x] |= pixel, row |= pixel;
        }
        if (row) span.top = agl_least(span.top, y), span.bottom = y + 1;
    }
    while (span.left < span.right && !columns[span.left]) span.left++;
    while (span.left < span.right && !columns[span.right - 1]) span.right--;
    return span;
}

/* Gives a free slot, whose pose has been set, its picture. */
AGL_NEVER_INLINE static void agl_paint_pose(
    agl_poses *poses, agl_pose_slot *slot, const agl_texture *texture, uint32_t frame, int vectors
) {
    const agl_quad quad = agl_quad_of_pose(slot->pose);
    agl_sampler sampler;
    poses->slots_used++;
    if (!agl_begin_sampling(&sampler, texture, frame, &quad)) return;
    agl_span all = agl_span_of(&quad);
    const int32_t width = agl_in_whole_vectors(all.right - all.left), height = all.bottom - all.top;
    check_slice(0, agl_most(width, height), AGL_MOST_POSE_SIDE);
    all.right = all.left + width;
    agl_sample(poses->scratch, &sampler, all, vectors);
    const agl_span inked = agl_inked_span(poses->scratch, width, height);
    if (inked.left == inked.right) return;

    const int32_t kept = agl_in_whole_vectors(inked.right - inked.left);
    const int32_t left = agl_least(inked.left, width - kept);
    slot->start = poses->bytes_used;
    slot->left = (int16_t)(all.left + left), slot->top = (int16_t)(all.top + inked.top);
    slot->width = (int16_t)kept, slot->height = (int16_t)(inked.bottom - inked.top);
    for (int32_t y = inked.top; y < inked.bottom; y++, poses->bytes_used += 4 * (uint32_t)kept) {
        check_slice(poses->bytes_used, 4 * kept, AGL_POSE_BYTES);
        memcpy(poses->pixels + poses->bytes_used, poses->scratch + 4 * (y * width + left), 4 * (size_t)kept);
    }
}

#endif
