/* A pose's picture in the form that is quickest to blend many times: only the scraps, a vector of
 * pixels each, that hold ink. */
#ifndef AGL_CUTOUTS_H
#define AGL_CUTOUTS_H

#include "raster/poses.h"

enum {
    AGL_MOST_CUTOUT_ROWS = 64,
    AGL_SCRAP_BYTES = 4 * AGL_PIXELS_A_VECTOR,
    AGL_SCRAPS_AT_ONCE = 4
};

typedef struct {
    uint8_t x, y;
} agl_scrap_place;

/* It is followed by the place of each scrap and, `scraps` bytes from its start, by their pixels. */
typedef struct {
    int16_t left, top, width, height; /* as in agl_pose_slot */
    uint16_t scraps;
    uint16_t first_of_row[]; /* and one more, for the end */
} agl_cutout;

/* A cutout, by its start in the ring of pictures, and the pixel that holds its centre. */
typedef struct {
    uint32_t start;
    int16_t column, row;
} agl_pasting;

static inline agl_scrap_place *agl_places_of_scraps(const agl_cutout *cutout) {
    return (agl_scrap_place *)(cutout->first_of_row + cutout->height + 1);
}

static inline int agl_has_ink(const uint8_t *pixel) {
    return pixel[0] | pixel[1] | pixel[2] | pixel[3];
}

/* Turns the picture that `slot` has just been given into a cutout, unless it has too many rows. */
AGL_NEVER_INLINE static void agl_cut_out(agl_poses *poses, const agl_pose_slot *slot) {
    const int32_t width = slot->width, height = slot->height;
    if (!height || height > AGL_MOST_CUTOUT_ROWS) return;
    agl_cutout *const cutout = (agl_cutout *)(poses->pixels + slot->start);
    const uint8_t *const picture = memcpy(poses->scratch, cutout, 4 * (size_t)(width * height));
    cutout->left = slot->left, cutout->top = slot->top;
    cutout->width = slot->width, cutout->height = slot->height;
    agl_scrap_place *const places = agl_places_of_scraps(cutout);
    uint16_t count = 0;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *const row = picture + 4 * y * width;
        int32_t left = 0, right = width;
        while (left < right && !agl_has_ink(row + 4 * left)) left++;
        while (left < right && !agl_has_ink(row + 4 * (right - 1))) right--;
        cutout->first_of_row[y] = count;
        left = agl_least(left, width - agl_in_whole_vectors(right - left));
        for (int32_t x = left; x < right; x += AGL_PIXELS_A_VECTOR, count++)
            places[count].x = (uint8_t)x, places[count].y = (uint8_t)y;
    }
    cutout->first_of_row[height] = count;
    const ptrdiff_t listed = (uint8_t *)(places + count) - (uint8_t *)cutout;
    cutout->scraps = (uint16_t)((listed + AGL_SCRAP_BYTES - 1) & -AGL_SCRAP_BYTES);
    uint8_t *to = (uint8_t *)cutout + cutout->scraps;
    for (const agl_scrap_place *at = places; at < places + count; at++, to += AGL_SCRAP_BYTES)
        memcpy(to, picture + 4 * (at->y * width + at->x), AGL_SCRAP_BYTES);
    const uint32_t end = (uint32_t)(to - poses->pixels);
    check_slice(0, end - slot->start, AGL_MOST_POSE_BYTES);
    poses->painted += (uint64_t)end - poses->next, poses->next = end;
}

#define AGL_KERNEL "raster/cutouts_lanes.h"
#include "simd/each_path.h"

/* Draws them in order, on the rows from `top` to `bottom`, which each must reach. */
static inline void agl_paste(
    const agl_target *target, int32_t top, int32_t bottom, const agl_poses *poses,
    const agl_pasting *pastings, size_t count, int vectors
) {
    (vectors ? AGL_VECTOR(paste) : agl_portable_paste)(
        target, top, bottom, poses->pixels, pastings, count);
}

#endif
