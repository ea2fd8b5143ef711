/* Throwing and moving sparks on every path. */
#ifndef AGL_SPARKS_H
#define AGL_SPARKS_H

#include "maths/rotation.h"

typedef struct {
    float position[3], life, velocity[3];
    uint32_t look;
} agl_spark;

typedef struct {
    float origin[4]; /* the fourth only lets it load as a vector */
    float drift[3];
    float speed, speed_range;
    uint32_t life, life_range; /* life_range counts the choices, at most 65,536 */
    uint32_t look;
    int flat_axis; /* the axis along which nothing is thrown, or -1 */
} agl_burst;

/* Whether a spark has more than one tick left. NaN hasn't. Integer units are idle, so use them. */
static inline int agl_spark_lasts(const agl_spark *spark) {
    const uint32_t one = 0x3F800000u, infinity = 0x7F800000u;
    return agl_portable_as_int(spark->life) - (one + 1) < infinity - one;
}

/* Moves one spark, whose row is two vectors of four. `pull` is gravity and then -1: added to a
 * velocity whose fourth lane, the look, is masked out, it counts down the life. */
static inline void agl_portable_fly(float *row, float keep, const float *pull) {
    int axis;
    for (axis = 0; axis < 3; axis++) {
        row[4 + axis] = row[4 + axis] * keep + pull[axis];
        row[axis] += row[4 + axis];
    }
    row[3] += pull[3];
}

#if defined(AGL_NEON)
static inline void agl_vector_fly(float *row, float keep, const float *pull) {
    const uint32x4_t xyz = vsetq_lane_u32(0, vdupq_n_u32(UINT32_MAX), 3);
    const float32x4_t position = vld1q_f32(row), velocity = vld1q_f32(row + 4);
    float32x4_t move = vreinterpretq_f32_u32(vandq_u32(vreinterpretq_u32_f32(velocity), xyz));
    move = vaddq_f32(vmulq_n_f32(move, keep), vld1q_f32(pull));
    vst1q_f32(row, vaddq_f32(position, move));
    vst1q_f32(row + 4, vbslq_f32(xyz, move, velocity));
}
#elif defined(AGL_AVX2)
AGL_TARGET_AVX2 static inline void agl_vector_fly(float *row, float keep, const float *pull) {
    const __m128 position = _mm_loadu_ps(row), velocity = _mm_loadu_ps(row + 4);
    __m128 move = _mm_blend_ps(velocity, _mm_setzero_ps(), 8);
    move = _mm_add_ps(_mm_mul_ps(move, _mm_set1_ps(keep)), _mm_loadu_ps(pull));
    _mm_storeu_ps(row, _mm_add_ps(position, move));
    _mm_storeu_ps(row + 4, _mm_blend_ps(move, velocity, 8));
}
#endif

#define AGL_KERNEL "entities/sparks_lanes.h"
#include "simd/each_path.h"

/* A spark's random numbers are a hash of its serial number; `serial` is that of the first. */
static inline void agl_throw(
    agl_spark *sparks, size_t count, const agl_burst *burst, uint32_t serial, int vectors
) {
    const size_t done = vectors ? AGL_VECTOR(throw)(sparks, 0, count, burst, serial) : 0;
    if (done < count) agl_portable_throw(sparks, done, count, burst, serial);
}

/* Returns how many sparks are left. */
static inline size_t agl_step_sparks(
    agl_spark *sparks, size_t count, float keep, const float *gravity, int vectors
) {
    if (vectors) return AGL_VECTOR(step_sparks)(sparks, count, keep, gravity);
    return agl_portable_step_sparks(sparks, count, keep, gravity);
}

#endif
