/* The exact tests for circles that move along a path, a block of pairs at a time, on every path. */
#ifndef AGL_CONTACTS_H
#define AGL_CONTACTS_H

#include "shapes.h"
#include "simd/lanes_wide.h"

/* For each pair, the second circle as the first sees it: at p = (x, y), moving by d = (dx, dy).
 * They touch at a distance of `reach`. */
typedef struct {
    double x[AGL_BLOCK], y[AGL_BLOCK], dx[AGL_BLOCK], dy[AGL_BLOCK], reach[AGL_BLOCK];
} Approaches;

#define AGL_KERNEL "collisions/contacts_lanes.h"
#include "simd/each_path.h"

/* Writes when each pair first touches; above 1 if that is not within the step. */
static inline void agl_contact_times(
    const Approaches *pairs, int count, double *times, int vectors
) {
    int k = 0;
    if (vectors) k = AGL_VECTOR(contact_times)(pairs, 0, count, times);
    agl_portable_contact_times(pairs, k, count, times);
}

/* Writes 0 for each pair that comes nearer than its reach, or as near with `touching`; else 2. */
static inline void agl_capsule_contacts(
    const Approaches *pairs, int count, int touching, double *times, int vectors
) {
    int k = 0;
    if (vectors) k = AGL_VECTOR(capsule_contacts)(pairs, 0, count, touching, times);
    agl_portable_capsule_contacts(pairs, k, count, touching, times);
}

#endif
