/* A pool's motion on every path. */
#ifndef AGL_MOTION_H
#define AGL_MOTION_H

#include "maths/rotation.h"

/* The columns from `turn` on are NULL when they are not in use. */
typedef struct {
    float *position, *velocity;
    uint32_t *age;
    int64_t *id;
    uint8_t *marks;  /* set to 1 for each entity that is to go */
    float bounds[4]; /* finite, so that NaN and infinity are always outside */
    float target[2]; /* for all, unless there are `targets` */
    float *turn;
    const float *acceleration, *drag, *homing, *targets;
    const uint32_t *lifetime;
} agl_motion;

/* What the last stage does beside moving: nothing, close gaps, or that and turn too. */
typedef enum { AGL_IN_PLACE, AGL_SHIFTING, AGL_TURNING, AGL_TURNING_SLIGHTLY } agl_travel;

#define AGL_GROUP_ROWS (ln_width == 1 ? 1 : 2 * ln_width)

#define AGL_KERNEL "entities/travel_lanes.h"
#include "simd/each_path.h"
#define AGL_KERNEL "entities/motion_lanes.h"
#include "simd/each_path.h"

/* Moves the entities from `start` to `end`, and marks those that go. The position, velocity, age,
 * id and turn of the rest are closed up from row `to` on. Returns the row after them. */
static inline size_t agl_move(
    const agl_motion *motion, size_t start, size_t end, size_t to, int vectors
) {
    const size_t rest = vectors ? end - (end - start) % (2 * AGL_VECTOR(width)) : start;
    if (vectors) to = AGL_VECTOR(move)(motion, start, rest, to);
    return agl_portable_move(motion, rest, end, to);
}

/* The same, but leaves the gaps. That is the quicker way if there are many, or with no vectors. */
static inline void agl_move_in_place(
    const agl_motion *motion, size_t start, size_t end, int vectors
) {
    const size_t rest = vectors ? end - (end - start) % (2 * AGL_VECTOR(width)) : start;
    if (vectors) AGL_VECTOR(move_in_place)(motion, start, rest);
    agl_portable_move_in_place(motion, rest, end);
}

#endif
