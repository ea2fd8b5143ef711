/* Tests of pairs of float32 records that lie anywhere, as further operations for simd/lanes.h.
 *
 * A lane's two records are at the byte offsets `p[lane]` from `a` and `q[lane]` from `b`.
 * `ln_group_bits` gives a bit for each of AGL_GROUP lanes. */
#ifndef AGL_PAIR_OPS_H
#define AGL_PAIR_OPS_H

#include "record_ops.h"

#define AGL_GROUP 8

#define ln_records_overlap AGL_LANE(records_overlap)
#define ln_group_bits AGL_LANE(group_bits)

#define AGL_PAIRS const char *a, const uint32_t *p, const char *b, const uint32_t *q, int touching

#define AGL_OP(type, name) AGL_ALWAYS_INLINE type agl_portable_##name
AGL_OP(int, records_overlap)(AGL_PAIRS, int boxes) {
    return agl_portable_shapes_overlap(
        (const float *)(a + *p), (const float *)(b + *q), boxes, touching
    );
}
AGL_OP(unsigned, group_bits)(const int *masks) {
    unsigned bits = 0;
    for (int k = 0; k < AGL_GROUP; k++) bits |= (unsigned)masks[k] << k;
    return bits;
}
#undef AGL_OP

#define AGL_OP(type, name) AGL_VECTOR_TARGET AGL_ALWAYS_INLINE type agl_vector_##name
#if defined(AGL_NEON)

/* Here a record is one vector, and lanes are formed only as the sums are. */

/* dx^2, dy^2, reach^2 and 0. The fused step only changes signs, so it rounds as a plain sum does.
 * Read as a float, an id is so small that its square is zero. */
AGL_OP(float32x4_t, circle_squares)(const char *s, const char *t) {
    static const float signs[4] = {-1, -1, 1, 0};
    const float32x4_t sums =
        vfmaq_f32(vld1q_f32((const float *)s), vld1q_f32((const float *)t), vld1q_f32(signs));
    return vmulq_f32(sums, sums);
}
AGL_OP(uint32x4_t, circles_overlap)(AGL_PAIRS) {
#define AGL_SQUARES(k) agl_vector_circle_squares(a + p[k], b + q[k])
    const float32x4_t low = vpaddq_f32(AGL_SQUARES(0), AGL_SQUARES(1));
    const float32x4_t high = vpaddq_f32(AGL_SQUARES(2), AGL_SQUARES(3));
#undef AGL_SQUARES
    return agl_vector_before(vuzp1q_f32(low, high), vuzp2q_f32(low, high), touching);
}
/* Whether each of the four edges is on the side that lets two boxes overlap. */
AGL_OP(uint32x4_t, box_edges)(const char *s, const char *t, int touching) {
    const float32x4_t first = vld1q_f32((const float *)s), second = vld1q_f32((const float *)t);
    const float32x4_t starts = vcombine_f32(vget_low_f32(first), vget_low_f32(second));
    const float32x4_t ends = vcombine_f32(vget_high_f32(second), vget_high_f32(first));
    return agl_vector_before(starts, ends, touching);
}
AGL_OP(uint32x4_t, boxes_overlap)(AGL_PAIRS) {
#define AGL_EDGES(k) agl_vector_box_edges(a + p[k], b + q[k], touching)
    return vpminq_u32(
        vpminq_u32(AGL_EDGES(0), AGL_EDGES(1)), vpminq_u32(AGL_EDGES(2), AGL_EDGES(3))
    );
#undef AGL_EDGES
}
AGL_OP(uint32x4_t, records_overlap)(AGL_PAIRS, int boxes) {
    if (boxes) return agl_vector_boxes_overlap(a, p, b, q, touching);
    return agl_vector_circles_overlap(a, p, b, q, touching);
}
AGL_OP(unsigned, group_bits)(const uint32x4_t *masks) {
    static const uint16_t bits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint16x8_t all =
        vuzp1q_u16(vreinterpretq_u16_u32(masks[0]), vreinterpretq_u16_u32(masks[1]));
    return vaddvq_u16(vandq_u16(all, vld1q_u16(bits)));
}

#elif defined(AGL_AVX2)

AGL_OP(void, gather_fields)(const char *records, const uint32_t *offsets, __m256 *fields) {
    for (int k = 0; k < 4; k++)
        fields[k] = agl_vector_load_halves(records + offsets[k], records + offsets[k + 4]);
    agl_vector_transpose(fields);
}
AGL_OP(__m256, records_overlap)(AGL_PAIRS, int boxes) {
    __m256 s[4], t[4];
    agl_vector_gather_fields(a, p, s);
    agl_vector_gather_fields(b, q, t);
    return agl_vector_shapes_overlap(s, t, boxes, touching);
}
AGL_OP(unsigned, group_bits)(const __m256 *masks) { return agl_vector_bits(masks[0]); }

#endif
#undef AGL_OP
#undef AGL_PAIRS

#endif
