/* Reading a texture through a parallelogram on every path, as OpenGL would. */
#ifndef AGL_SAMPLING_H
#define AGL_SAMPLING_H

#include "raster/view.h"

enum { AGL_MOST_LEVELS = 15, AGL_STRIP = 256 };

/* One mipmap. Its frames follow one another, and one more texel follows the last. */
typedef struct {
    const uint8_t *texels;
    int32_t width, height;
} agl_level;

typedef struct {
    agl_level levels[AGL_MOST_LEVELS];
    int level_count;
    float used[2]; /* the share of a frame's width and height that is picture, not padding */
    int smooth;
    uint32_t frames, first_serial; /* no two frames of any textures have the same serial */
} agl_texture;

/* In pixels: its centre, and the ways from there to the middles of its right and bottom sides. */
typedef struct {
    float x, y, right_x, right_y, down_x, down_y;
} agl_quad;

/* From u or v to a place among the texels, in 65,536ths. */
typedef struct {
    float scale, middle, last;
    /* For pixel art, these steepen the way from a texel to the next. `times` is otherwise 0. */
    uint32_t flat_after, flat, times, and_share;
} agl_texel_axis;

/* u and v go from -1 to 1 across the quad. */
typedef struct {
    agl_level level; /* from the frame on */
    float x, y, u_by_x, u_by_y, v_by_x, v_by_y;
    agl_texel_axis across, down;
} agl_sampler;

/* `by_x` and `by_y` are what u or v gains in a pixel. */
static inline agl_texel_axis agl_texel_axis_of(
    int32_t count, float used, int smooth, float by_x, float by_y
) {
    const float half = used * (float)count / 2;
    /* Stopping just short of the last texel leaves one after each, and is within rounding. */
    const float last = (float)count - (count > 1 ? 1 + 1 / 512.0f : 1);
    agl_texel_axis axis = {65536 * half, 65536 * (half - 0.5f), 65536 * last, 0, 0, 0, 0};
    if (smooth) return axis;
    /* The way takes a little under one pixel, so whole scales are exact however floats round. */
    const float pixel = agl_lesser32(half * sqrtf(by_x * by_x + by_y * by_y), 1);
    const uint32_t way = 1 + (uint32_t)(0.98f * 32767 * pixel), flat = 32767 - way;
    axis.flat_after = 0x10001 * (flat / 2), axis.flat = 0x10001 * flat, axis.times = 32767 / way;
    axis.and_share = 0x10001 * (32768 * (32767 % way) / (way * axis.times));
    return axis;
}

/* The mipmap for pixels across which u and v change by so much. */
static inline int agl_level_for(
    const agl_texture *texture, float u_by_x, float u_by_y, float v_by_x, float v_by_y
) {
    const float wide = texture->used[0] * (float)texture->levels[0].width / 2;
    const float tall = texture->used[1] * (float)texture->levels[0].height / 2;
    const float u_x = u_by_x * wide, u_y = u_by_y * wide, v_x = v_by_x * tall, v_y = v_by_y * tall;
    float squared_step = agl_greater32(u_x * u_x + v_x * v_x, u_y * u_y + v_y * v_y);
    int level = 0;
    for (; squared_step >= 2 && level + 1 < texture->level_count; level++) squared_step /= 4;
    return level;
}

/* Whether the quad has any area to sample. */
static inline int agl_begin_sampling(
    agl_sampler *to, const agl_texture *texture, uint32_t frame, const agl_quad *quad
) {
    const float area = quad->right_x * quad->down_y - quad->right_y * quad->down_x;
    if (!(fabsf(area) > 1e-6f)) return 0;
    /* The nudge gives a pixel on the edge between two quads to just one of them. */
    to->x = quad->x - 0.502f, to->y = quad->y - 0.501f;
    to->u_by_x = quad->down_y / area, to->u_by_y = -quad->down_x / area;
    to->v_by_x = -quad->right_y / area, to->v_by_y = quad->right_x / area;

    check_slice(frame, 1, texture->frames);
    to->level =
        texture->levels[agl_level_for(texture, to->u_by_x, to->u_by_y, to->v_by_x, to->v_by_y)];
    to->level.texels += 4 * (size_t)frame * (size_t)to->level.width * (size_t)to->level.height;
    to->across = agl_texel_axis_of(
        to->level.width, texture->used[0], texture->smooth, to->u_by_x, to->u_by_y);
    to->down = agl_texel_axis_of(
        to->level.height, texture->used[1], texture->smooth, to->v_by_x, to->v_by_y);
    return 1;
}

static inline int32_t agl_nearest_whole(float a) { return (int32_t)agl_round(a); }

/* The pixels whose centres the quad may cover. */
static inline agl_span agl_span_of(const agl_quad *quad) {
    const float wide = fabsf(quad->right_x) + fabsf(quad->down_x) + 0.01f;
    const float tall = fabsf(quad->right_y) + fabsf(quad->down_y) + 0.01f;
    const agl_span span = {
        agl_nearest_whole(quad->x - wide), agl_nearest_whole(quad->y - tall),
        agl_nearest_whole(quad->x + wide), agl_nearest_whole(quad->y + tall)};
    return span;
}

/* The pixels in which u or v gains 1. It is finite, so that a side may lie along a row. */
static inline float agl_pixels_a_unit(float by_x) {
    return fabsf(by_x) > 1e-20f ? 1 / by_x : 1e20f;
}

/* Narrows a row to where u or v, which is `at` at the quad's x, is from -1 to 1. */
static inline void agl_narrow_row(float *left, float *right, float at, float pixels_a_unit) {
    const float middle = -at * pixels_a_unit, half = fabsf(pixels_a_unit);
    *left = agl_greater32(middle - half, *left), *right = agl_lesser32(middle + half, *right);
}

#define AGL_KERNEL "raster/sampling_lanes.h"
#include "simd/each_path.h"

/* Writes the rows of `span`, one after another. Its width is whole vectors, up to AGL_STRIP. */
static inline void agl_sample(uint8_t *to, const agl_sampler *sampler, agl_span span, int vectors) {
    if (sampler->u_by_y == 0 && sampler->v_by_x == 0)
        (vectors ? AGL_VECTOR(sample_upright) : agl_portable_sample_upright)(to, sampler, span);
    else (vectors ? AGL_VECTOR(sample_turned) : agl_portable_sample_turned)(to, sampler, span);
}

#endif
