/* Blending small pictures into pixels, on every path. */
#ifndef AGL_BLIT_H
#define AGL_BLIT_H

#include "base/checks.h"
#include "simd/pixels.h"

enum {
    AGL_RASTER_BLOCK = 128,    /* how many things are laid out before they are drawn */
    AGL_BLITS_AHEAD = 2,       /* whose pixels are asked for while one is drawn */
    AGL_WIDEST_VECTOR = 8,     /* in pixels */
    AGL_MAX_RASTER_SIDE = 16384
};

#if defined(AGL_NEON) || defined(AGL_AVX2)
enum { AGL_PIXELS_A_VECTOR = agl_vector_width };
#else
enum { AGL_PIXELS_A_VECTOR = 1 };
#endif

/* Four bytes a pixel. `stride` is the bytes from a row to the next, and may be negative. */
typedef struct {
    uint8_t *pixels;
    ptrdiff_t stride;
    int32_t width, height;
} agl_target;

/* From the first column and row up to, but without, the second. */
typedef struct {
    int32_t left, top, right, bottom;
} agl_span;

/* A picture and its place. Its rows follow one another, each filled up to whole vectors with clear
 * pixels, which change nothing; `width` counts those too. */
typedef struct {
    const uint8_t *pixels;
    int32_t left, top, width, height;
    uint16_t tint[4];
} agl_blit;

/* Styles. The last is for plain stamps, and spares a fifth of the work: each picture is
 * followed by another of its size, with its px_clearness. */
enum { AGL_TINTED = 1, AGL_ADDITIVE = 2, AGL_WITH_CLEARNESS = 4 };

static inline int32_t agl_least(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t agl_most(int32_t a, int32_t b) { return a > b ? a : b; }

static inline int agl_block_size(size_t left, int most) {
    return left < (size_t)most ? (int)left : most;
}

static inline int32_t agl_in_whole_vectors(int32_t pixels) {
    return (pixels + AGL_PIXELS_A_VECTOR - 1) & -AGL_PIXELS_A_VECTOR;
}

static inline void agl_widen(agl_span *span, agl_span more) {
    span->left = agl_least(span->left, more.left), span->top = agl_least(span->top, more.top);
    span->right = agl_most(span->right, more.right);
    span->bottom = agl_most(span->bottom, more.bottom);
}

static inline agl_span agl_clipped(agl_span span, const agl_target *target) {
    span.left = agl_most(span.left, 0), span.right = agl_least(span.right, target->width);
    span.top = agl_most(span.top, 0), span.bottom = agl_least(span.bottom, target->height);
    return span;
}

static inline int agl_is_empty(agl_span span) {
    return span.left >= span.right || span.top >= span.bottom;
}

static inline float agl_area_of(agl_span span) {
    return (float)(span.right - span.left) * (float)(span.bottom - span.top);
}

static inline uint8_t *agl_pixel_at(const agl_target *target, int32_t x, int32_t y) {
    check_slice(x, 1, target->width);
    check_slice(y, 1, target->height);
    return target->pixels + y * target->stride + 4 * (ptrdiff_t)x;
}

/* In the rough nanoseconds of base/gil.pxi. */
static inline int64_t agl_work_of_blending(int64_t area, int style) {
    return area * ((style & AGL_ADDITIVE ? 1 : 3) + (style & AGL_TINTED ? 3 : 0)) / 8;
}

/* A colour and its opacity as the factors of a tint. NaN counts as 0. */
static inline void agl_set_tint(uint16_t *tint, const float *rgb, float opacity) {
    const float scale = 256 * agl_lesser32(agl_greater32(opacity, 0), 1);
    for (int channel = 0; channel < 3; channel++) {
        const float factor = agl_greater32(rgb[channel] * scale + 0.5f, 0);
        tint[channel] = (uint16_t)agl_lesser32(factor, 32767);
    }
    tint[3] = (uint16_t)(scale + 0.5f);
}

static inline int agl_is_white(const uint16_t *tint) {
    return tint[0] == 256 && tint[1] == 256 && tint[2] == 256 && tint[3] == 256;
}

#define AGL_KERNEL "raster/blit_lanes.h"
#include "simd/each_path.h"

/* Does once to whole vectors of pixels what need not be done in each blit: swaps the first channel
 * and the third if `swapped`, tints, drops the opacity of light, and adds any clearness. */
static inline void agl_prepare_picture(
    uint8_t *pixels, size_t count, int swapped, const uint16_t *tint, int style, int vectors
) {
    const uint16_t factors[4] = {tint[0], tint[1], tint[2], style & AGL_ADDITIVE ? 0 : tint[3]};
    (vectors ? AGL_VECTOR(prepare_picture) : agl_portable_prepare_picture)(
        pixels, 4 * count, swapped, factors, style == AGL_WITH_CLEARNESS);
}

/* Draws them in order, on the rows from `top` to `bottom`. AGL_ADDITIVE adds all four channels. */
static inline void agl_draw_blits(
    const agl_target *target, int32_t top, int32_t bottom, const agl_blit *blits, size_t count,
    int style, int vectors
) {
    agl_blit seen[AGL_RASTER_BLOCK + AGL_BLITS_AHEAD];
    for (const agl_blit *end = blits + count; blits < end;) {
        int some = 0;
        for (; blits < end && some < AGL_RASTER_BLOCK; blits++) {
            seen[some] = *blits;
            some += (blits->top < bottom) & (blits->top + blits->height > top);
        }
        if (!some) return;
        for (int k = 0; k < AGL_BLITS_AHEAD; k++) seen[some + k] = seen[some - 1];
        if (vectors) AGL_VECTOR(draw_blits)(target, top, bottom, seen, some, style);
        else agl_portable_draw_blits(target, top, bottom, seen, some, style);
    }
}

#endif
