/* Tests a list of candidate pairs and appends the hits, in the order of the list.
 *
 * A flat list keeps every lane busy however short the runs of candidates are, and no step has a
 * branch that depends on one candidate.
 */
#ifndef AGL_OVERLAP_H
#define AGL_OVERLAP_H

#include "listing.h"

/* Kernels test whole groups, so a list must be padded to one with valid candidates. */
#define AGL_GROUP 8

static inline uint64_t agl_join_groups(const uint8_t *groups) {
    uint64_t bits = 0;
    for (int k = 0; k < 8; k++) bits |= (uint64_t)groups[k] << (8 * k);
    return bits;
}

/* Defines `name`, which tests the first `count` candidates, at least one. `test_group` gives a bit
 * for each hit in a group. There must be room in `pairs` for them all. */
#define AGL_DEFINE_TEST(qualifiers, name, Shape, test_group)                                      \
    qualifiers void name(const int32_t *a_rows, const int32_t *b_rows, int count, const Shape *a, \
                         const Shape *b, int touching, Pairs *pairs) {                            \
        int32_t *i = pairs->i + pairs->count, *j = pairs->j + pairs->count;                       \
        uint8_t groups[AGL_LIST_CAPACITY / AGL_GROUP + 8], *group = groups;                       \
        for (ptrdiff_t k = 0; k < count; k += AGL_GROUP)                                          \
            *group++ = (uint8_t)test_group(a_rows + k, b_rows + k, a, b, touching);               \
        memset(group, 0, 8);                                                                      \
        group[-1] &= 0xFF >> (-count & 7);                                                        \
        for (ptrdiff_t first = 0; first < count; first += 64, a_rows += 64, b_rows += 64) {       \
            for (uint64_t hits = agl_join_groups(groups + first / 8); hits; hits &= hits - 1) {   \
                const int k = agl_lowest_bit(hits);                                               \
                const int32_t a_id = a[a_rows[k]].id, b_id = b[b_rows[k]].id;                     \
                *i++ = a_id, *j++ = b_id;                                                         \
            }                                                                                     \
        }                                                                                         \
        pairs->count = i - pairs->i;                                                              \
    }

static inline int agl_overlap_Circle32(const Circle32 *a, const Circle32 *b, int touching) {
    const float dx = a->x - b->x, dy = a->y - b->y, reach = a->r + b->r;
    const float distance = dx * dx + dy * dy, limit = reach * reach;
    return touching ? distance <= limit : distance < limit;
}

static inline int agl_overlap_Box32(const Box32 *a, const Box32 *b, int touching) {
    if (touching)
        return (a->x <= b->x_end) & (b->x <= a->x_end) & (a->y <= b->y_end) & (b->y <= a->y_end);
    return (a->x < b->x_end) & (b->x < a->x_end) & (a->y < b->y_end) & (b->y < a->y_end);
}

#define AGL_DEFINE_PORTABLE_TEST(Shape)                                                           \
    static inline unsigned agl_test_group_##Shape(const int32_t *a_rows, const int32_t *b_rows,   \
                                                  const Shape *a, const Shape *b, int touching) { \
        unsigned hits = 0;                                                                        \
        for (int k = 0; k < AGL_GROUP; k++)                                                       \
            hits |= (unsigned)agl_overlap_##Shape(a + a_rows[k], b + b_rows[k], touching) << k;   \
        return hits;                                                                              \
    }                                                                                             \
    AGL_DEFINE_TEST(static inline, agl_test_##Shape, Shape, agl_test_group_##Shape)

AGL_DEFINE_PORTABLE_TEST(Circle32)
AGL_DEFINE_PORTABLE_TEST(Box32)

/* Squares order as their bits do, so below, adding `touching` to the bits turns < into <=. */

#if defined(AGL_NEON)

static inline unsigned agl_group_bits(uint32x4_t low, uint32x4_t high) {
    static const uint16_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    uint16x8_t masks = vuzp1q_u16(vreinterpretq_u16_u32(low), vreinterpretq_u16_u32(high));
    return vaddvq_u16(vandq_u16(masks, vld1q_u16(bits)));
}

/* dx², dy², reach² and 0. The fused step only changes signs, so it rounds as a plain sum does.
 * Read as a float, an id is so small that its square is zero. */
static inline float32x4_t agl_squares32(const Circle32 *a, const Circle32 *b) {
    static const float signs[4] = {-1, -1, 1, 0};
    float32x4_t sums = vfmaq_f32(
        vld1q_f32((const float *)a), vld1q_f32((const float *)b), vld1q_f32(signs)
    );
    return vmulq_f32(sums, sums);
}

static inline uint32x4_t agl_test_four_Circle32(
    const int32_t *a_rows, const int32_t *b_rows, const Circle32 *a, const Circle32 *b, int touching
) {
#define AGL_SQUARES(k) agl_squares32(a + a_rows[k], b + b_rows[k])
    uint32x4_t low = vreinterpretq_u32_f32(vpaddq_f32(AGL_SQUARES(0), AGL_SQUARES(1)));
    uint32x4_t high = vreinterpretq_u32_f32(vpaddq_f32(AGL_SQUARES(2), AGL_SQUARES(3)));
#undef AGL_SQUARES
    return vcltq_u32(
        vuzp1q_u32(low, high), vaddq_u32(vuzp2q_u32(low, high), vdupq_n_u32(touching))
    );
}

/* Whether each of the four edges is on the side that lets two boxes overlap. */
static inline uint32x4_t agl_edges32(const Box32 *a, const Box32 *b, int touching) {
    const float32x4_t p = vld1q_f32((const float *)a), q = vld1q_f32((const float *)b);
    const float32x4_t starts = vcombine_f32(vget_low_f32(p), vget_low_f32(q));
    const float32x4_t ends = vcombine_f32(vget_high_f32(q), vget_high_f32(p));
    return touching ? vcleq_f32(starts, ends) : vcltq_f32(starts, ends);
}

static inline uint32x4_t agl_test_four_Box32(const int32_t *a_rows, const int32_t *b_rows,
                                             const Box32 *a, const Box32 *b, int touching) {
#define AGL_EDGES(k) agl_edges32(a + a_rows[k], b + b_rows[k], touching)
    return vpminq_u32(
        vpminq_u32(AGL_EDGES(0), AGL_EDGES(1)), vpminq_u32(AGL_EDGES(2), AGL_EDGES(3))
    );
#undef AGL_EDGES
}

#define AGL_DEFINE_VECTOR_TEST(Shape)                                                             \
    static inline unsigned agl_test_lanes_##Shape(const int32_t *a_rows, const int32_t *b_rows,   \
                                                  const Shape *a, const Shape *b, int touching) { \
        return agl_group_bits(agl_test_four_##Shape(a_rows, b_rows, a, b, touching),              \
                              agl_test_four_##Shape(a_rows + 4, b_rows + 4, a, b, touching));     \
    }                                                                                             \
    AGL_DEFINE_TEST(static inline, agl_test_vector_##Shape, Shape, agl_test_lanes_##Shape)

#elif defined(AGL_AVX2)

/* The first four fields of eight records. */
AGL_TARGET_AVX2 static inline void agl_gather32(const void *records, size_t size,
                                                const int32_t *rows, __m256 *fields) {
    const char *bytes = (const char *)records;
    for (int k = 0; k < 4; k++)
        fields[k] = agl_vector_load_halves(bytes + rows[k] * size, bytes + rows[k + 4] * size);
    agl_vector_transpose(fields);
}

AGL_TARGET_AVX2 static inline __m256 agl_hits_Circle32(
    const __m256 *a, const __m256 *b, int touching
) {
    const __m256 dx = _mm256_sub_ps(a[0], b[0]), dy = _mm256_sub_ps(a[1], b[1]);
    const __m256 reach = _mm256_add_ps(a[2], b[2]);
    const __m256 distance = _mm256_add_ps(_mm256_mul_ps(dx, dx), _mm256_mul_ps(dy, dy));
    const __m256i limit = _mm256_add_epi32(_mm256_castps_si256(_mm256_mul_ps(reach, reach)),
                                           _mm256_set1_epi32(touching));
    return _mm256_castsi256_ps(_mm256_cmpgt_epi32(limit, _mm256_castps_si256(distance)));
}

AGL_TARGET_AVX2 static inline __m256 agl_hits_Box32(
    const __m256 *a, const __m256 *b, int touching
) {
#define AGL_BEFORE(p, q) (touching ? agl_vector_at_most(p, q) : agl_vector_less(p, q))
    return _mm256_and_ps(_mm256_and_ps(AGL_BEFORE(a[0], b[2]), AGL_BEFORE(b[0], a[2])),
                         _mm256_and_ps(AGL_BEFORE(a[1], b[3]), AGL_BEFORE(b[1], a[3])));
#undef AGL_BEFORE
}

#define AGL_DEFINE_VECTOR_TEST(Shape)                                                             \
    AGL_TARGET_AVX2 static inline unsigned agl_test_lanes_##Shape(                                \
        const int32_t *a_rows, const int32_t *b_rows, const Shape *a, const Shape *b, int touching \
    ) {                                                                                           \
        __m256 first[4], second[4];                                                               \
        agl_gather32(a, sizeof *a, a_rows, first);                                                \
        agl_gather32(b, sizeof *b, b_rows, second);                                               \
        return (unsigned)_mm256_movemask_ps(agl_hits_##Shape(first, second, touching));           \
    }                                                                                             \
    AGL_DEFINE_TEST(AGL_TARGET_AVX2 static, agl_test_vector_##Shape, Shape, agl_test_lanes_##Shape)

#else
#define AGL_DEFINE_VECTOR_TEST(Shape) \
    AGL_DEFINE_TEST(static inline, agl_test_vector_##Shape, Shape, agl_test_group_##Shape)
#endif

AGL_DEFINE_VECTOR_TEST(Circle32)
AGL_DEFINE_VECTOR_TEST(Box32)

#endif
