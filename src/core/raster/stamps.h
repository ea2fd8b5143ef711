/* Blending many pictures of one size into pixels, on every path. */
#ifndef AGL_STAMPS_H
#define AGL_STAMPS_H

#include "raster/blit.h"

/* A style that goes with AGL_WITH_CLEARNESS: the bases of px_over_bases follow the clearness. */
enum { AGL_WITH_BASES = 8 };

/* Adds them to a picture of `size` bytes, and says whether they can be used. */
static inline int agl_add_bases(uint8_t *picture, size_t size) {
    uint16_t *bases = (uint16_t *)(picture + 2 * size);
    int fit = 1;
    for (size_t i = 0; i < size; i++) {
        bases[i] = (uint16_t)(255 * picture[i] + 128);
        fit &= picture[i] + picture[size + i] <= 255;
    }
    return fit;
}

/* Small, so that a list of them leaves the cache to the pixels. */
typedef struct {
    int16_t left, top;
    uint32_t number; /* in `pictures` and `tints` */
} agl_stamp;

typedef struct {
    agl_stamp *list; /* AGL_BLITS_AHEAD more must follow the last, at any places */
    size_t count;
    agl_blit look;       /* at no place, with the first picture */
    ptrdiff_t *pictures; /* bytes from the first to each one's own; NULL if all share it */
    uint16_t *tints;     /* four for each, with AGL_TINTED */
    int style;
} agl_stamps;

#define AGL_KERNEL "raster/stamps_lanes.h"
#include "simd/each_path.h"

/* Orders them roughly from the top down, so that the rows being drawn on stay in the nearest cache.
 * Light adds up to the same in any order. Each must have a row in the target. */
static inline void agl_sort_stamps(
    agl_stamp *to, const agl_stamp *from, size_t count, int32_t height, int32_t target_height
) {
    enum { LEVELS = 256 };
    uint32_t starts[LEVELS] = {0};
    int shift = 0;
    while ((target_height + height) >> shift >= LEVELS) shift++;
    for (size_t i = 0; i < count; i++) starts[(from[i].top + height) >> shift]++;
    for (uint32_t level = 0, before = 0; level < LEVELS; level++) {
        const uint32_t here = starts[level];
        starts[level] = before, before += here;
    }
    for (size_t i = 0; i < count; i++) to[starts[(from[i].top + height) >> shift]++] = from[i];
}

/* Draws them in order, on the rows from `top` to `bottom`. Each must have a row in the target. */
static inline void agl_draw_stamps(
    const agl_target *target, int32_t top, int32_t bottom, const agl_stamps *all, int vectors
) {
    agl_stamp seen[AGL_RASTER_BLOCK + AGL_BLITS_AHEAD] = {{0, 0, 0}};
    agl_stamps some = *all;
    for (size_t next = 0; next < all->count;) {
        if (top == 0 && bottom == target->height) next = all->count;
        else some.list = seen, some.count = 0;
        for (; next < all->count && some.count < AGL_RASTER_BLOCK; next++) {
            const agl_stamp stamp = seen[some.count] = all->list[next];
            some.count += (stamp.top < bottom) & (stamp.top + all->look.height > top);
        }
        (vectors ? AGL_VECTOR(draw_stamps) : agl_portable_draw_stamps)(target, top, bottom, &some);
    }
}

#endif
