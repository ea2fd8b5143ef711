/* The velocities of a barrage's bullets on every path. */
#ifndef AGL_STEERING_H
#define AGL_STEERING_H

#include "simd/lanes.h"

#define AGL_UNSTEERED INFINITY /* as a speed: the bullet keeps the velocity that it has */
#define AGL_STEERED_TOGETHER 2

/* A column for each. Until its script next wakes, each part of a bullet's motion is a straight
 * line in time, given by its value at `wake` and its change in a tick. */
typedef struct {
    uint32_t *wake, *row;
    float *value[4], *rate[4]; /* direction in quarter turns, speed and the two drifts */
} agl_steering;

#define AGL_KERNEL "entities/barrage/steering_lanes.h"
#include "simd/each_path.h"

static inline void agl_steer(
    const agl_steering *steering, size_t start, size_t end, uint32_t now, int drifts,
    float *velocity, int vectors
) {
    if (vectors) start = AGL_VECTOR(steer)(steering, start, end, now, drifts, velocity);
    agl_portable_steer(steering, start, end, now, drifts, velocity);
}

/* Lists the scripts from `start` to `end` that wake now, and returns how many there are. */
static inline size_t agl_list_waking(
    const uint32_t *wake, size_t start, size_t end, uint32_t now, uint32_t *list, int vectors
) {
    size_t count = 0;
    if (vectors) start = AGL_VECTOR(list_waking)(wake, start, end, now, list, &count);
    agl_portable_list_waking(wake, start, end, now, list, &count);
    return count;
}

/* Turns pairs of quarter turns and speed into velocities, in place. */
static inline void agl_launch(float *velocity, size_t count, int vectors) {
    agl_portable_launch(velocity, vectors ? AGL_VECTOR(launch)(velocity, 0, count) : 0, count);
}

#endif
