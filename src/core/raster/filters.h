/* What is done to a whole picture: halving it, and bloom. */
#ifndef AGL_FILTERS_H
#define AGL_FILTERS_H

#include "raster/view.h"

/* Where pixel `index` of `count` lies along a side of `texels`. */
static inline float agl_scaled_place(int32_t index, int32_t count, int32_t texels) {
    return ((float)index + 0.5f) * ((float)texels / (float)count);
}

/* Writes rows of a picture half as large, as OpenGL makes a mipmap. */
static inline void agl_halve(
    const agl_target *to, int32_t top, int32_t bottom, const agl_target *from
) {
    const int32_t width = to->width;
    const int is_even = from->width == 2 * width && from->height == 2 * to->height;
    for (int32_t y = top; y < bottom; y++) {
        const agl_between v =
            agl_texels_at(agl_scaled_place(y, to->height, from->height), from->height);
        const uint8_t *upper = agl_pixel_at(from, 0, v.first);
        const uint8_t *lower = agl_pixel_at(from, 0, v.second);
        uint8_t *const row = agl_pixel_at(to, 0, y);
        for (ptrdiff_t x = 0; is_even && x < width; x++) {
            for (ptrdiff_t k = 0, at = 8 * x; k < 4; k++, at++) {
                const int sum = upper[at] + upper[at + 4] + lower[at] + lower[at + 4];
                row[4 * x + k] = (uint8_t)((sum + 2) >> 2);
            }
        }
        for (int32_t x = 0; !is_even && x < width; x++) {
            const agl_between u =
                agl_texels_at(agl_scaled_place(x, width, from->width), from->width);
            for (int k = 0, a = 4 * u.first, b = 4 * u.second; k < 4; k++, a++, b++) {
                const int32_t mixed = agl_part_way(
                    agl_part_way(upper[a] << 8, upper[b] << 8, u.share),
                    agl_part_way(lower[a] << 8, lower[b] << 8, u.share), v.share);
                row[4 * x + k] = (uint8_t)((mixed + 128) >> 8);
            }
        }
    }
}

/* A picture of bytes or, with `floats`, of four floats a pixel from 0 to 1. */
typedef struct {
    agl_target target;
    int floats;
} agl_picture;

/* One step of bloom, to a picture half or twice as large. This is render/shaders/blur.glsl again,
 * with the blending of render/gl_bloom.py: change them together. */
typedef struct {
    agl_picture from, to;
    float threshold, gain;
    int adds;
} agl_blur;

enum { AGL_BLURRED_RUN = 256, AGL_MOST_BLUR_SCALE = 3 };
#define AGL_BLUR_REACH 0.8f

static inline uint8_t *agl_texel_of(const agl_picture *of, int32_t x, int32_t y) {
    return agl_pixel_at(&of->target, 0, y) + (of->floats ? 16 : 4) * (ptrdiff_t)x;
}

/* `count` texels from column `first` on, at a place down the picture. */
static inline void agl_read_texels(
    float *to, const agl_picture *from, float place, int32_t first, int32_t count
) {
    const agl_between v = agl_texels_at(place, from->target.height);
    const uint8_t *upper = agl_texel_of(from, first, v.first);
    const uint8_t *lower = agl_texel_of(from, first, v.second);
    const float unit = from->floats ? 1 : 1 / 255.0f;
    const float part = (float)v.share / 256 * unit, rest = unit - part;
    if (from->floats)
        for (int32_t k = 0; k < 4 * count; k++)
            to[k] = ((const float *)upper)[k] * rest + ((const float *)lower)[k] * part;
    else
        for (int32_t k = 0; k < 4 * count; k++) to[k] = upper[k] * rest + lower[k] * part;
}

/* Adds what is between two texels of a row, and is brighter than `threshold`. */
AGL_ALWAYS_INLINE void agl_add_tap(float *sum, const float *row, agl_between u, float threshold) {
    const float *a = row + 4 * u.first, *b = row + 4 * u.second, part = (float)u.share / 256;
    float color[4], share = 1;
    for (int k = 0; k < 4; k++) color[k] = a[k] + (b[k] - a[k]) * part;
    if (threshold > 0) {
        const float peak = agl_greater32(agl_greater32(color[0], color[1]), color[2]);
        share = agl_greater32(peak - threshold, 0) / (peak + 1e-4f);
    }
    for (int k = 0; k < 4; k++) sum[k] += color[k] * share;
}

/* What is bright already gains least, so that it keeps its colour. */
static inline void agl_write_glow(
    uint8_t *to, const agl_blur *blur, const float *sums, int32_t count
) {
    float *const floats = (float *)to;
    const float gain = blur->gain / 4;
    if (!blur->to.floats)
        for (int32_t k = 0; k < 4 * count; k++) {
            const float glow = agl_lesser32(agl_greater32(sums[k] * gain, 0), 1);
            to[k] = (uint8_t)(to[k] + (int32_t)(glow * (float)(255 - to[k]) + 0.5f));
        }
    else if (blur->adds)
        for (int32_t k = 0; k < 4 * count; k++) floats[k] += sums[k] * gain * (1 - floats[k]);
    else
        for (int32_t k = 0; k < 4 * count; k++) floats[k] = sums[k] * gain;
}

/* The pixels of `span`, which is at most AGL_BLURRED_RUN wide. */
static inline void agl_blur_span(const agl_blur *blur, agl_span span) {
    enum { MOST_TEXELS = AGL_MOST_BLUR_SCALE * AGL_BLURRED_RUN + 4 };
    const agl_target *from = &blur->from.target, *to = &blur->to.target;
    const int32_t count = span.right - span.left;
    const float threshold = blur->threshold;
    float upper[4 * MOST_TEXELS], lower[4 * MOST_TEXELS], sums[4 * AGL_BLURRED_RUN];
    agl_between taps[2 * AGL_BLURRED_RUN];
    int32_t first = 0;
    for (int32_t i = 0; i < 2 * count; i++) {
        const float place = agl_scaled_place(span.left + i / 2, to->width, from->width);
        taps[i] = agl_texels_at(place + (i % 2 ? AGL_BLUR_REACH : -AGL_BLUR_REACH), from->width);
        if (!i) first = taps[0].first;
        taps[i].first -= first, taps[i].second -= first;
    }
    const int32_t texels = taps[2 * count - 1].second + 1;
    check_slice(0, texels, MOST_TEXELS);
    for (int32_t y = span.top; y < span.bottom; y++) {
        const float place = agl_scaled_place(y, to->height, from->height);
        agl_read_texels(upper, &blur->from, place - AGL_BLUR_REACH, first, texels);
        agl_read_texels(lower, &blur->from, place + AGL_BLUR_REACH, first, texels);
        for (int32_t k = 0; threshold <= 0 && k < 4 * texels; k++) upper[k] += lower[k];
        for (int32_t x = 0; x < count; x++) {
            float sum[4] = {0, 0, 0, 0};
            for (int side = 0; side < 2; side++) {
                agl_add_tap(sum, upper, taps[2 * x + side], threshold);
                if (threshold > 0) agl_add_tap(sum, lower, taps[2 * x + side], threshold);
            }
            memcpy(sums + 4 * x, sum, sizeof sum);
        }
        agl_write_glow(agl_texel_of(&blur->to, span.left, y), blur, sums, count);
    }
}

static inline void agl_blur_rows(const agl_blur *blur, int32_t top, int32_t bottom) {
    const int32_t width = blur->to.target.width;
    for (int32_t x = 0; x < width; x += AGL_BLURRED_RUN) {
        const agl_span span = {x, top, agl_least(x + AGL_BLURRED_RUN, width), bottom};
        agl_blur_span(blur, span);
    }
}

#endif
