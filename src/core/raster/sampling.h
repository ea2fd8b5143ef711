/* Reading a texture through a parallelogram on every path, as OpenGL would. */
#ifndef AGL_SAMPLING_H
#define AGL_SAMPLING_H

#include "raster/view.h"

enum { AGL_MOST_LEVELS = 15 };

/* One mipmap. Its frames follow one another. */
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

/* u and v go from -1 to 1 across the quad. */
typedef struct {
    agl_level level; /* from the frame on */
    float x, y, u_by_x, u_by_y, v_by_x, v_by_y;
    float half_width, half_height; /* in texels */
    int smooth;
} agl_sampler;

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

    const float wide = texture->used[0] * (float)texture->levels[0].width / 2;
    const float tall = texture->used[1] * (float)texture->levels[0].height / 2;
    const float u_x = to->u_by_x * wide, u_y = to->u_by_y * wide;
    const float v_x = to->v_by_x * tall, v_y = to->v_by_y * tall;
    float squared_step = agl_greater32(u_x * u_x + v_x * v_x, u_y * u_y + v_y * v_y);
    int level = 0;
    for (; squared_step >= 2 && level + 1 < texture->level_count; level++) squared_step /= 4;

    check_slice(frame, 1, texture->frames);
    to->level = texture->levels[level];
    to->level.texels += 4 * (size_t)frame * (size_t)to->level.width * (size_t)to->level.height;
    to->half_width = texture->used[0] * (float)to->level.width / 2;
    to->half_height = texture->used[1] * (float)to->level.height / 2;
    to->smooth = texture->smooth;
    return 1;
}

static inline int32_t agl_nearest_whole(float a) { return (int32_t)agl_portable_rounded(a); }

/* The pixels whose centres the quad may cover. */
static inline agl_span agl_span_of(const agl_quad *quad) {
    const float wide = fabsf(quad->right_x) + fabsf(quad->down_x) + 0.01f;
    const float tall = fabsf(quad->right_y) + fabsf(quad->down_y) + 0.01f;
    const agl_span span = {
        agl_nearest_whole(quad->x - wide), agl_nearest_whole(quad->y - tall),
        agl_nearest_whole(quad->x + wide), agl_nearest_whole(quad->y + tall)};
    return span;
}

#define AGL_KERNEL "raster/sampling_lanes.h"
#include "simd/each_path.h"

/* Writes the rows of `span`, one after another. Its width must be whole vectors. */
static inline void agl_sample(uint8_t *to, const agl_sampler *sampler, agl_span span, int vectors) {
    if (vectors) AGL_VECTOR(sample)(to, sampler, span);
    else agl_portable_sample(to, sampler, span);
}

#endif
