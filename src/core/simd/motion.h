/* A pool's motion on every path. */
#ifndef AGL_MOTION_H
#define AGL_MOTION_H

#include "lanes.h"

/* Radians a tick. Beyond this, float32 no longer tells which way a turn ends. */
#define AGL_MAX_TURN 65536.0f

/* The columns from `acceleration` on are NULL when they are not in use. */
typedef struct {
    float *position, *velocity;
    uint32_t *age;
    const int64_t *id; /* only fetched into the cache, for the removal that follows */
    uint8_t *marks;  /* set to 1 for each entity that is to go */
    float bounds[4]; /* finite, so that NaN and infinity are always outside */
    float target[2]; /* for all, unless there are `targets` */
    const float *acceleration, *drag, *turn, *homing, *targets;
    const uint32_t *lifetime;
} agl_motion;

#define AGL_KERNEL "rotation_lanes.h"
#include "each_path.h"
#define AGL_KERNEL "motion_lanes.h"
#include "each_path.h"

static inline void agl_move(const agl_motion *motion, size_t start, size_t end, int vectors) {
    if (vectors) start = AGL_VECTOR(move)(motion, start, end);
    agl_portable_move(motion, start, end);
}

#endif
