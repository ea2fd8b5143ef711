/* Four pixels in NEON. pixels_portable.h defines what each operation does. */
#define AGL_OP(type, name) static inline type agl_vector_px_##name
#define U4 uint32x4_t
#define AGL_BYTES vreinterpretq_u8_u32
#define AGL_HALVES vreinterpretq_s16_u32

typedef int16x8_t agl_vector_px_factor_lanes;

AGL_OP(U4, from_bytes)(const uint8_t *from) { return vreinterpretq_u32_u8(vld1q_u8(from)); }
AGL_OP(void, to_bytes)(uint8_t *to, U4 a) { vst1q_u8(to, AGL_BYTES(a)); }
AGL_OP(uint32x2_t, from_two_places)(const uint8_t *pixels, uint64_t places) {
    const uint32_t first = agl_portable_px_from_places(pixels, (uint32_t)places);
    const uint32_t second = agl_portable_px_from_places(pixels, (uint32_t)(places >> 32));
    return vset_lane_u32(second, vdup_n_u32(first), 1);
}
AGL_OP(U4, from_places)(const uint8_t *pixels, U4 places) {
    const uint64x2_t twos = vreinterpretq_u64_u32(places);
    return vcombine_u32(
        agl_vector_px_from_two_places(pixels, vgetq_lane_u64(twos, 0)),
        agl_vector_px_from_two_places(pixels, vgetq_lane_u64(twos, 1)));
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
AGL_OP(U4, paired)(U4 a) { return vreinterpretq_u32_s16(vtrn1q_s16(AGL_HALVES(a), AGL_HALVES(a))); }
AGL_OP(U4, pair_product)(U4 a, U4 b) {
    return vreinterpretq_u32_s16(vqrdmulhq_s16(AGL_HALVES(a), AGL_HALVES(b)));
}
AGL_OP(U4, pair_mixed)(U4 a, U4 b, U4 share) {
    const int16x8_t way = vsubq_s16(AGL_HALVES(b), AGL_HALVES(a));
    return vreinterpretq_u32_s16(vaddq_s16(AGL_HALVES(a), vqrdmulhq_s16(way, AGL_HALVES(share))));
}
AGL_OP(U4, pair_depth)(U4 uv) {
    const int16x8_t scaled = vqshlq_n_s16(AGL_HALVES(uv), 3);
    const uint16x8_t squares = vreinterpretq_u16_s16(vqrdmulhq_s16(scaled, scaled));
    const uint16x8_t sums = vaddq_u16(squares, vrev32q_u16(squares));
    return vreinterpretq_u32_u16(vqsubq_u16(vdupq_n_u16(32766), sums));
}

AGL_OP(U4, added)(U4 a, U4 b) {
    return vreinterpretq_u32_u8(vqaddq_u8(AGL_BYTES(a), AGL_BYTES(b)));
}
AGL_OP(U4, laid_over)(U4 top, U4 under) {
    static const uint8_t opacities[16] = {3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15};
    const uint8x16_t clear = vmvnq_u8(vqtbl1q_u8(AGL_BYTES(top), vld1q_u8(opacities)));
    const uint16x8_t low = vmull_u8(vget_low_u8(AGL_BYTES(under)), vget_low_u8(clear));
    const uint16x8_t high = vmull_high_u8(AGL_BYTES(under), clear);
    const uint8x16_t left =
        vraddhn_high_u16(vraddhn_u16(low, vrshrq_n_u16(low, 8)), high, vrshrq_n_u16(high, 8));
    return vreinterpretq_u32_u8(vqaddq_u8(AGL_BYTES(top), left));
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
