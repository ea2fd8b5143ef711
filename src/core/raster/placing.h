/* Where sprites land, on every path. This is the vertex stage of render/shaders/sprites.glsl
 * again: change the two together.
 *
 * A small sprite is also given a pose: its quad, rounded to a fraction of a pixel and without the
 * whole pixels of its place. Many sprites share a pose, so its picture is worth keeping. */
#ifndef AGL_PLACING_H
#define AGL_PLACING_H

#include "maths/rotation.h"
#include "raster/sampling.h"
#include "raster/snapping.h"

/* In pixels from the centre. A sprite that reaches further has no pose. */
enum { AGL_MOST_POSED_REACH = 64 };
/* The same, in a plane that recedes: perspective doesn't visibly bend a sprite so small. */
enum { AGL_MOST_UNBENT_REACH = 16 };
/* A turned sprite that reaches further is placed to half a pixel, not to a quarter. */
#define AGL_FINELY_PLACED_REACH 6.0f

enum { AGL_UNSEEN_SPRITE, AGL_POSED_SPRITE, AGL_LARGE_SPRITE };

typedef struct {
    size_t count;
    agl_column position, velocity, size, angle, stretch, color, frame;
    float extent[2];
    int face, additive, crisp;
    int posed; /* if not, each is drawn as a large one is: slower, but with nothing rounded */
} agl_sprites;

typedef float agl_block_of_floats[AGL_RASTER_BLOCK];
typedef uint32_t agl_block_of_ints[AGL_RASTER_BLOCK];

typedef struct {
    agl_block_of_floats position[3], velocity[3], size, angle, stretch[2];
    agl_block_of_floats x, y, right_x, right_y, down_x, down_y; /* as in agl_quad */
    agl_block_of_ints kind, column, row, pose[2];
} agl_places;

/* A pose's two words hold these, from the lowest bits up, with lengths in eighths of a pixel:
 *   the direction of the quad's right as x + 128 and y + 128, in 8 bits each; x and y within the
 *   pixel, in 3 each; the length of its right, in 10;
 *   its down across that direction + 1024, in 11; and its down along it + 1024, in 11. */
static inline agl_quad agl_quad_of_pose(const uint32_t *pose) {
    float x = (float)(pose[0] & 255) - 128, y = (float)(pose[0] >> 8 & 255) - 128;
    const float eight_lengths = 8 * sqrtf(x * x + y * y), right = (float)(pose[0] >> 22);
    const float across = (float)(pose[1] & 2047) - 1024;
    const float along = (float)(pose[1] >> 11 & 2047) - 1024;
    x /= eight_lengths, y /= eight_lengths;
    const agl_quad quad = {
        (float)(pose[0] >> 16 & 7) / 8, (float)(pose[0] >> 19 & 7) / 8,
        x * right, y * right, x * along - y * across, y * along + x * across};
    return quad;
}

static inline agl_quad agl_quad_at(const agl_places *places, int i) {
    const agl_quad quad = {
        places->x[i], places->y[i], places->right_x[i], places->right_y[i],
        places->down_x[i], places->down_y[i]};
    return quad;
}

/* What is the same for all is written for the first block only. What is missing stays 0. */
static inline void agl_take_column(
    agl_block_of_floats *to, const agl_column *column, size_t first, int count
) {
    const size_t step = (size_t)column->step;
    const float *from = agl_row_of(column, first);
    for (int axis = 0; axis < column->width && (step || !first); axis++) {
        float *numbers = to[axis];
        if (step == 1) memcpy(numbers, from, (size_t)count * sizeof(float));
        else if (step == 2) for (int i = 0; i < count; i++) numbers[i] = from[2 * i + axis];
        else for (int i = 0; i < count; i++) numbers[i] = from[i * step + (size_t)axis];
    }
}

#define AGL_KERNEL "raster/placing_lanes.h"
#include "simd/each_path.h"

/* Places `count` sprites from `first` on. `places` starts as zeros, and serves one batch. */
static inline void agl_place_sprites(
    agl_places *places, const agl_target *target, const agl_view *view, const agl_sprites *sprites,
    size_t first, int count, int vectors
) {
    agl_take_column(places->position, &sprites->position, first, count);
    agl_take_column(places->velocity, &sprites->velocity, first, count);
    agl_take_column(&places->size, &sprites->size, first, count);
    agl_take_column(&places->angle, &sprites->angle, first, count);
    agl_take_column(places->stretch, &sprites->stretch, first, count);
    const int recedes = agl_recedes(view);
    const int reach = recedes ? AGL_MOST_UNBENT_REACH : AGL_MOST_POSED_REACH;
    const float most_reach = sprites->posed ? (float)reach : 0;
    if (vectors) {
        AGL_VECTOR(find_quads)(places, view, sprites, count);
        AGL_VECTOR(find_poses)(places, target, most_reach, count);
    } else {
        agl_portable_find_quads(places, view, sprites, count);
        agl_portable_find_poses(places, target, most_reach, count);
    }
    /* A floor may show though its centre is behind the eye. */
    for (int i = 0; recedes && i < count; i++)
        if (places->kind[i] == AGL_UNSEEN_SPRITE) places->kind[i] = AGL_LARGE_SPRITE;
}

#endif
