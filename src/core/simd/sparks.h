/* Throwing and moving sparks on every path. */
#ifndef AGL_SPARKS_H
#define AGL_SPARKS_H

#include "motion.h"

typedef struct {
    float position[3], life, velocity[3];
    uint32_t look;
} agl_spark;

typedef struct {
    float origin[3], drift[3];
    float speed, speed_range;
    uint32_t life, life_range; /* life_range counts the choices, at most 65,536 */
    uint32_t look;
    int flat_axis; /* the axis along which nothing is thrown, or -1 */
} agl_burst;

static inline uint32_t agl_hash(uint32_t x) {
    x = (x ^ x >> 16) * 0x85EBCA6Bu;
    x = (x ^ x >> 13) * 0xC2B2AE35u;
    return x ^ x >> 16;
}

static void agl_throw(agl_spark *sparks, size_t count, const agl_burst *b, uint32_t serial, int vectors) {
    size_t i;
    for (i = 0; i < count; i++) {
        const uint32_t h = agl_hash((serial + i) * 2), g = agl_hash((serial + i) * 2 + 1);
        const float speed = b->speed + b->speed_range * ((g & 0xFFFF) / 65536.0f);
        const float z = b->flat_axis < 0 ? (h >> 16) / 32768.0f - 1 : 0, r = sqrtf(1 - z * z) * speed;
        const int axis = b->flat_axis < 0 ? 2 : b->flat_axis;
        float s, c;
        agl_portable_sincos((h & 0xFFFF) * (6.2831853f / 65536), &s, &c);
        memcpy(sparks[i].position, b->origin, 12);
        memcpy(sparks[i].velocity, b->drift, 12);
        sparks[i].velocity[axis] += z * speed;
        sparks[i].velocity[(axis + 1) % 3] += r * c;
        sparks[i].velocity[(axis + 2) % 3] += r * s;
        sparks[i].life = b->life + ((g >> 16) * b->life_range >> 16);
        sparks[i].look = b->look;
    }
}

static size_t agl_step_sparks(agl_spark *sparks, size_t count, float keep, const float *gravity, int vectors) {
    size_t i = count;
    int k;
    while (i--) {
        for (k = 0; k < 3; k++) {
            sparks[i].velocity[k] = sparks[i].velocity[k] * keep + gravity[k];
            sparks[i].position[k] += sparks[i].velocity[k];
        }
        if (!((sparks[i].life -= 1) > 0)) sparks[i] = sparks[--count];
    }
    return count;
}

#endif
