/* The pictures of sprites in the poses that have been drawn lately.
 *
 * A picture depends on its frame and pose alone, so what is kept changes no pixel. The pictures lie
 * in a ring, where a new one replaces the oldest. The ring grows only if it is used up quickly. */
#ifndef AGL_POSES_H
#define AGL_POSES_H

#include "raster/placing.h"

enum {
    AGL_POSE_SLOT_BITS = 17,
    AGL_POSE_SLOTS = 1 << AGL_POSE_SLOT_BITS,
    AGL_FIRST_POSE_BYTES = 12 << 20,
    AGL_POSE_BYTES = 4 * AGL_FIRST_POSE_BYTES,
    AGL_QUICK_LAP_BATCHES = 100, /* about ten frames of a busy game */
    /* A picture that has been found stays whole while about this much more is painted. */
    AGL_POSE_GRACE_BYTES = 4 << 20,
    AGL_MOST_POSE_SIDE = 3 * AGL_MOST_POSED_REACH + 2 * AGL_WIDEST_VECTOR, /* when turned */
    AGL_MOST_POSE_BYTES = 4 * AGL_MOST_POSE_SIDE * AGL_MOST_POSE_SIDE
};

typedef struct {
    uint32_t pose[2], serial; /* pose[0] is 0 in a free slot */
    uint32_t start;
    uint64_t expiry;                  /* the count of bytes painted at which it is too old */
    int16_t left, top, width, height; /* from the pixel that holds the centre */
} agl_pose_slot;

/* Starts as zeros. */
typedef struct {
    agl_pose_slot slots[AGL_POSE_SLOTS];
    uint64_t painted; /* bytes, ever */
    uint64_t end_of_grace; /* of the pictures in the queue, as a count of bytes painted */
    uint64_t batches; /* since the ring last ended */
    uint32_t slots_used;
    uint32_t next, doublings; /* the ring's first free byte, and how often it has grown */
    uint8_t scratch[AGL_MOST_POSE_BYTES];
    uint8_t pixels[AGL_POSE_BYTES + AGL_MOST_POSE_BYTES];
} agl_poses;

static inline uint32_t agl_first_slot(uint32_t low, uint32_t high, uint32_t serial) {
    const uint64_t key = (uint64_t)(high + serial * 0x9E3779B9u) << 32 | low;
    const uint64_t mixed = key * 0x9E3779B97F4A7C15u;
    return (uint32_t)((mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9u >> (64 - AGL_POSE_SLOT_BITS));
}

/* The slot of that pose, or else the free one that it would take. */
static inline agl_pose_slot *agl_seek_pose(
    agl_poses *poses, uint32_t first, uint32_t low, uint32_t high, uint32_t serial
) {
    agl_pose_slot *slot = poses->slots + first;
    for (uint32_t k = first; slot->pose[0]; slot = poses->slots + ++k % AGL_POSE_SLOTS)
        if (slot->pose[0] == low && slot->pose[1] == high && slot->serial == serial) break;
    return slot;
}

/* The slot of that pose. One that is new has expired already. */
static inline agl_pose_slot *agl_slot_of_pose(
    agl_poses *poses, uint32_t first, uint32_t low, uint32_t high, uint32_t serial
) {
    agl_pose_slot *slot = agl_seek_pose(poses, first, low, high, serial);
    if (slot->pose[0]) return slot;
    if (++poses->slots_used > AGL_POSE_SLOTS / 2) {
        memset(poses->slots, 0, sizeof poses->slots);
        poses->slots_used = 1, slot = poses->slots + first;
    }
    slot->pose[0] = low, slot->pose[1] = high, slot->serial = serial;
    return slot;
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

/* Goes round the ring, or grows it, if it has ended. Returns its size. */
static inline uint32_t agl_make_room_for_pose(agl_poses *poses) {
    const uint32_t size = (uint32_t)AGL_FIRST_POSE_BYTES << poses->doublings;
    if (poses->next < size) return size;
    if (size < AGL_POSE_BYTES && poses->batches < AGL_QUICK_LAP_BATCHES) poses->doublings++;
    else poses->next = 0;
    poses->batches = 0;
    return (uint32_t)AGL_FIRST_POSE_BYTES << poses->doublings;
}

/* Gives a slot its picture, which may have no rows. */
AGL_NEVER_INLINE static void agl_paint_pose(
    agl_poses *poses, agl_pose_slot *slot, const agl_texture *texture, uint32_t frame, int vectors
) {
    const agl_quad quad = agl_quad_of_pose(slot->pose);
    const uint32_t ring = agl_make_room_for_pose(poses);
    agl_sampler sampler;
    /* Twice the largest picture covers the last of the grace, and one that overhangs the ring. */
    slot->expiry = poses->painted + ring - AGL_POSE_GRACE_BYTES - 2 * AGL_MOST_POSE_BYTES;
    slot->height = 0;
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
    slot->start = poses->next;
    slot->left = (int16_t)(all.left + left), slot->top = (int16_t)(all.top + inked.top);
    slot->width = (int16_t)kept, slot->height = (int16_t)(inked.bottom - inked.top);
    const size_t row_bytes = 4 * (size_t)kept;
    uint8_t *to = poses->pixels + slot->start;
    for (int32_t y = inked.top; y < inked.bottom; y++, to += row_bytes)
        memcpy(to, poses->scratch + 4 * (y * width + left), row_bytes);
    poses->next = (uint32_t)(to - poses->pixels), poses->painted += poses->next - slot->start;
}

#endif
