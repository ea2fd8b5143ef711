/* Four lanes in NEON. lanes_portable.h defines what each operation does. */
#define AGL_VECTOR_TARGET
#define AGL_OP(type, name) static inline type agl_vector_##name
#define F4 float32x4_t
#define U4 uint32x4_t

enum { agl_vector_width = 4 };
typedef F4 agl_vector_floats;
typedef U4 agl_vector_ints;
typedef U4 agl_vector_mask;

AGL_OP(F4, set)(float a) { return vdupq_n_f32(a); }
AGL_OP(F4, load)(const float *from) { return vld1q_f32(from); }
AGL_OP(void, store)(float *to, F4 a) { vst1q_f32(to, a); }
AGL_OP(void, split_xy)(F4 low, F4 high, F4 *x, F4 *y) {
    *x = vuzp1q_f32(low, high), *y = vuzp2q_f32(low, high);
}
AGL_OP(void, join_xy)(F4 x, F4 y, F4 *low, F4 *high) {
    *low = vzip1q_f32(x, y), *high = vzip2q_f32(x, y);
}
AGL_OP(void, store_xy)(float *to, F4 x, F4 y) {
    vst1q_f32(to, vzip1q_f32(x, y));
    vst1q_f32(to + 4, vzip2q_f32(x, y));
}
AGL_OP(void, store_rows)(float *to, const float *head, F4 a, F4 b, F4 c, F4 d, uint32_t last) {
    const F4 start = vld1q_f32(head), e = vreinterpretq_f32_u32(vdupq_n_u32(last));
    const F4 bd_low = vzip1q_f32(b, d), bd_high = vzip2q_f32(b, d);
    const F4 ce_low = vzip1q_f32(c, e), ce_high = vzip2q_f32(c, e);
    vst1q_f32(to, vcopyq_laneq_f32(start, 3, a, 0));
    vst1q_f32(to + 4, vzip1q_f32(bd_low, ce_low));
    vst1q_f32(to + 8, vcopyq_laneq_f32(start, 3, a, 1));
    vst1q_f32(to + 12, vzip2q_f32(bd_low, ce_low));
    vst1q_f32(to + 16, vcopyq_laneq_f32(start, 3, a, 2));
    vst1q_f32(to + 20, vzip1q_f32(bd_high, ce_high));
    vst1q_f32(to + 24, vcopyq_laneq_f32(start, 3, a, 3));
    vst1q_f32(to + 28, vzip2q_f32(bd_high, ce_high));
}
AGL_OP(F4, add)(F4 a, F4 b) { return vaddq_f32(a, b); }
AGL_OP(F4, sub)(F4 a, F4 b) { return vsubq_f32(a, b); }
AGL_OP(F4, mul)(F4 a, F4 b) { return vmulq_f32(a, b); }
AGL_OP(F4, div)(F4 a, F4 b) { return vdivq_f32(a, b); }
AGL_OP(F4, sqrt)(F4 a) { return vsqrtq_f32(a); }
AGL_OP(F4, abs)(F4 a) { return vabsq_f32(a); }
AGL_OP(F4, neg)(F4 a) { return vnegq_f32(a); }

AGL_OP(U4, less)(F4 a, F4 b) { return vcltq_f32(a, b); }
AGL_OP(U4, at_most)(F4 a, F4 b) { return vcleq_f32(a, b); }
AGL_OP(U4, equal)(F4 a, F4 b) { return vceqq_f32(a, b); }
AGL_OP(U4, both_within)(F4 a, F4 b, F4 low, F4 high) { /* These extremes keep a NaN. */
    return vandq_u32(vcleq_f32(low, vminq_f32(a, b)), vcleq_f32(vmaxq_f32(a, b), high));
}
AGL_OP(U4, both)(U4 a, U4 b) { return vandq_u32(a, b); }
AGL_OP(U4, either)(U4 a, U4 b) { return vorrq_u32(a, b); }
AGL_OP(F4, select)(U4 mask, F4 yes, F4 no) { return vbslq_f32(mask, yes, no); }
AGL_OP(int, all)(U4 mask) {
    return vgetq_lane_u64(vreinterpretq_u64_u32(vpminq_u32(mask, mask)), 0) == UINT64_MAX;
}
AGL_OP(uint32_t, bits)(U4 mask) {
    static const uint32_t bits[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(mask, vld1q_u32(bits)));
}
AGL_OP(float, least)(F4 a) { return vminvq_f32(a); }
AGL_OP(float, greatest)(F4 a) { return vmaxvq_f32(a); }
AGL_OP(void, mark_unless)(uint8_t *marks, U4 mask) {
    const uint8x8_t bytes = vqtbl1_u8(vreinterpretq_u8_u32(mask), vcreate_u8(0x0C080400));
    uint32_t word;
    memcpy(&word, marks, sizeof word);
    word |= ~vget_lane_u32(vreinterpret_u32_u8(bytes), 0) & 0x01010101u;
    memcpy(marks, &word, sizeof word);
}

AGL_OP(U4, int_set)(uint32_t a) { return vdupq_n_u32(a); }
AGL_OP(U4, int_load)(const uint32_t *from) { return vld1q_u32(from); }
AGL_OP(void, int_store)(uint32_t *to, U4 a) { vst1q_u32(to, a); }
AGL_OP(U4, int_add)(U4 a, U4 b) { return vaddq_u32(a, b); }
AGL_OP(U4, int_mul)(U4 a, U4 b) { return vmulq_u32(a, b); }
AGL_OP(U4, int_and)(U4 a, U4 b) { return vandq_u32(a, b); }
AGL_OP(U4, int_xor)(U4 a, U4 b) { return veorq_u32(a, b); }
AGL_OP(U4, high_half)(U4 a) { return vshrq_n_u32(a, 16); }
AGL_OP(U4, low_half)(U4 a) { return vandq_u32(a, vdupq_n_u32(0xFFFF)); }
AGL_OP(U4, truncate)(F4 a) { return vreinterpretq_u32_s32(vcvtq_s32_f32(a)); }
AGL_OP(U4, round_to_int)(F4 a) { return vreinterpretq_u32_s32(vcvtnq_s32_f32(a)); }
AGL_OP(U4, running_sums)(U4 a) {
    a = vaddq_u32(a, vextq_u32(vdupq_n_u32(0), a, 3));
    return vaddq_u32(a, vextq_u32(vdupq_n_u32(0), a, 2));
}
AGL_OP(U4, spread_last)(U4 a) { return vdupq_laneq_u32(a, 3); }
AGL_OP(U4, int_min)(U4 a, U4 b) {
    return vreinterpretq_u32_s32(vminq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b)));
}
AGL_OP(U4, int_max)(U4 a, U4 b) {
    return vreinterpretq_u32_s32(vmaxq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b)));
}
AGL_OP(U4, int_above)(U4 a, uint32_t limit) { return vcgtq_u32(a, vdupq_n_u32(limit)); }
AGL_OP(F4, to_float)(U4 a) { return vcvtq_f32_s32(vreinterpretq_s32_u32(a)); }
AGL_OP(U4, int_less)(U4 a, U4 b) {
    return vcltq_s32(vreinterpretq_s32_u32(a), vreinterpretq_s32_u32(b));
}
AGL_OP(U4, int_equal)(U4 a, U4 b) { return vceqq_u32(a, b); }
AGL_OP(U4, int_has)(U4 a, uint32_t bit) { return vtstq_u32(a, vdupq_n_u32(bit)); }
AGL_OP(U4, as_int)(F4 a) { return vreinterpretq_u32_f32(a); }
AGL_OP(F4, min)(F4 a, F4 b) { return vminnmq_f32(a, b); }
AGL_OP(F4, max)(F4 a, F4 b) { return vmaxnmq_f32(a, b); }
AGL_OP(U4, int_sub)(U4 a, U4 b) { return vsubq_u32(a, b); }
AGL_OP(U4, int_select)(U4 mask, U4 yes, U4 no) {
    return vbslq_u32(mask, yes, no);
}

#undef AGL_OP
#undef F4
#undef U4
