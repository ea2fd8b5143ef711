/* Four pixels in NEON. pixels_portable.h defines what each operation does. */
#define AGL_OP(type, name) static inline type agl_vector_px_##name
#define U4 uint32x4_t
#define AGL_BYTES vreinterpretq_u8_u32
#define AGL_HALVES vreinterpretq_s16_u32

typedef int16x8_t agl_vector_px_factor_lanes;

AGL_OP(U4, from_bytes)(const uint8_t *from) { return vreinterpretq_u32_u8(vld1q_u8(from)); }
AGL_OP(void, to_bytes)(uint8_t *to, U4 a) { vst1q_u8(to, AGL_BYTES(a)); }
AGL_OP(U4, two_twos)(const uint8_t *pixels, size_t first, size_t second) {
    const uint8x8_t low = vld1_u8(pixels + 4 * first), high = vld1_u8(pixels + 4 * second);
    return vreinterpretq_u32_u8(vcombine_u8(low, high));
}
AGL_OP(void, twos_from_places)(const uint8_t *pixels, const uint32_t *places, U4 *a, U4 *b) {
    const U4 low = agl_vector_px_two_twos(pixels, places[0], places[1]);
    const U4 high = agl_vector_px_two_twos(pixels, places[2], places[3]);
    *a = vuzp1q_u32(low, high), *b = vuzp2q_u32(low, high);
}
AGL_OP(U4, whole_part)(float32x4_t a) { return vreinterpretq_u32_s32(vcvtq_s32_f32(a)); }

AGL_OP(U4, even_channels)(U4 a) { return vandq_u32(a, vdupq_n_u32(0x00FF00FFu)); }
AGL_OP(U4, odd_channels)(U4 a) {
    return vreinterpretq_u32_u8(vtrn2q_u8(AGL_BYTES(a), vdupq_n_u8(0)));
}
AGL_OP(uint8x16_t, capped)(U4 pair) {
    return vreinterpretq_u8_s16(vminq_s16(AGL_HALVES(pair), vdupq_n_s16(255)));
}
AGL_OP(U4, joined)(U4 even, U4 odd) {
    return vreinterpretq_u32_u8(vtrn1q_u8(agl_vector_px_capped(even), agl_vector_px_capped(odd)));
}
AGL_OP(void, from_pairs)(U4 a, U4 b, U4 c, U4 *first, U4 *second) {
    const int16x8_t ab = AGL_HALVES(agl_vector_px_joined(a, b));
    const int16x8_t last = vreinterpretq_s16_u8(agl_vector_px_capped(c));
    *first = vreinterpretq_u32_s16(vtrn1q_s16(ab, last));
    *second = vreinterpretq_u32_s16(vtrn2q_s16(ab, last));
}
AGL_OP(U4, low_halves)(U4 a, U4 b) {
    return vreinterpretq_u32_s16(vtrn1q_s16(AGL_HALVES(a), AGL_HALVES(b)));
}
AGL_OP(U4, paired)(U4 a) { return agl_vector_px_low_halves(a, a); }
AGL_OP(U4, fraction_of)(U4 a) {
    return agl_vector_px_paired(vreinterpretq_u32_u16(vshrq_n_u16(vreinterpretq_u16_u32(a), 1)));
}
AGL_OP(U4, pair_product)(U4 a, U4 b) {
    return vreinterpretq_u32_s16(vqrdmulhq_s16(AGL_HALVES(a), AGL_HALVES(b)));
}
AGL_OP(U4, pair_mixed)(U4 a, U4 b, U4 share) {
    const int16x8_t way = vsubq_s16(AGL_HALVES(b), AGL_HALVES(a));
    return vreinterpretq_u32_s16(vaddq_s16(AGL_HALVES(a), vqrdmulhq_s16(way, AGL_HALVES(share))));
}
AGL_OP(U4, pair_sum)(U4 a, U4 b) {
    return vreinterpretq_u32_s16(vqaddq_s16(AGL_HALVES(a), AGL_HALVES(b)));
}
AGL_OP(U4, pair_excess)(U4 a, U4 b) {
    return vreinterpretq_u32_u16(vqsubq_u16(vreinterpretq_u16_u32(a), vreinterpretq_u16_u32(b)));
}

AGL_OP(U4, added)(U4 a, U4 b) {
    return vreinterpretq_u32_u8(vqaddq_u8(AGL_BYTES(a), AGL_BYTES(b)));
}
AGL_OP(uint8x16_t, opacities)(U4 a) {
    static const uint8_t opacities[16] = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    return vqtbl1q_u8(AGL_BYTES(a), vld1q_u8(opacities));
}
AGL_OP(U4, clearness_of)(U4 a) {
    return vreinterpretq_u32_u8(vmvnq_u8(agl_vector_px_opacities(a)));
}
AGL_OP(U4, laid_over)(U4 top, U4 clearness, U4 under) {
    const uint8x16_t clear = AGL_BYTES(clearness);
    const uint16x8_t low = vmull_u8(vget_low_u8(AGL_BYTES(under)), vget_low_u8(clear));
    const uint16x8_t high = vmull_high_u8(AGL_BYTES(under), clear);
    const uint8x16_t left =
        vraddhn_high_u16(vraddhn_u16(low, vrshrq_n_u16(low, 8)), high, vrshrq_n_u16(high, 8));
    return vreinterpretq_u32_u8(vqaddq_u8(AGL_BYTES(top), left));
}
AGL_OP(U4, laid_roughly_over)(U4 top, U4 under) {
    const uint8x16_t opacity = agl_vector_px_opacities(top), below = AGL_BYTES(under);
    const uint16x8_t low = vmull_u8(vget_low_u8(below), vget_low_u8(opacity));
    const uint16x8_t high = vmull_high_u8(below, opacity);
    const uint8x16_t lost = vrshrn_high_n_u16(vrshrn_n_u16(low, 8), high, 8);
    return vreinterpretq_u32_u8(vqaddq_u8(AGL_BYTES(top), vsubq_u8(below, lost)));
}
AGL_OP(U4, laid_over_bases)(U4 top, const uint16_t *bases, U4 clearness, U4 under) {
    const uint8x16_t clear = AGL_BYTES(clearness), below = AGL_BYTES(under);
    const uint16x8_t low = vmlal_u8(vld1q_u16(bases), vget_low_u8(below), vget_low_u8(clear));
    const uint16x8_t high = vmlal_high_u8(vld1q_u16(bases + 8), below, clear);
    (void)top;
    return vreinterpretq_u32_u8(vuzp2q_u8(
        vreinterpretq_u8_u16(vsraq_n_u16(low, low, 8)),
        vreinterpretq_u8_u16(vsraq_n_u16(high, high, 8))));
}

AGL_OP(int16x8_t, factors_from)(const uint16_t *four) {
    return vreinterpretq_s16_u16(vcombine_u16(vld1_u16(four), vld1_u16(four)));
}
AGL_OP(U4, tinted)(U4 a, int16x8_t factors) {
    const int16x8_t low = vreinterpretq_s16_u16(vshll_n_u8(vget_low_u8(AGL_BYTES(a)), 7));
    const int16x8_t high = vreinterpretq_s16_u16(vshll_high_n_u8(AGL_BYTES(a), 7));
    return vreinterpretq_u32_u8(
        vqmovun_high_s16(vqmovun_s16(vqrdmulhq_s16(low, factors)), vqrdmulhq_s16(high, factors)));
}

#undef AGL_OP
#undef U4
#undef AGL_BYTES
#undef AGL_HALVES
