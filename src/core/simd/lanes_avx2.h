/* Eight lanes in AVX2. lanes_portable.h defines what each operation does. */
#define AGL_VECTOR_TARGET AGL_TARGET_AVX2
#define AGL_OP(type, name) AGL_TARGET_AVX2 static inline type agl_vector_##name
#define F8 __m256
#define U8 __m256i

enum { agl_vector_width = 8 };
typedef F8 agl_vector_floats;
typedef U8 agl_vector_ints;
typedef F8 agl_vector_mask;

/* Shuffles work within each half of a vector; this swaps its middle quarters to make up for it. */
AGL_OP(F8, cross_halves)(F8 a) {
    return _mm256_castpd_ps(_mm256_permute4x64_pd(_mm256_castps_pd(a), 0xD8));
}
AGL_OP(void, store_two_rows)(float *to, F8 start, F8 fourth, F8 end) {
    start = _mm256_blend_ps(start, fourth, 0x88);
    _mm256_storeu_ps(to, _mm256_permute2f128_ps(start, end, 0x20));
    _mm256_storeu_ps(to + 32, _mm256_permute2f128_ps(start, end, 0x31));
}

AGL_OP(F8, set)(float a) { return _mm256_set1_ps(a); }
AGL_OP(F8, load)(const float *from) { return _mm256_loadu_ps(from); }
AGL_OP(void, store)(float *to, F8 a) { _mm256_storeu_ps(to, a); }
AGL_OP(void, split_xy)(F8 low, F8 high, F8 *x, F8 *y) {
    *x = agl_vector_cross_halves(_mm256_shuffle_ps(low, high, 0x88));
    *y = agl_vector_cross_halves(_mm256_shuffle_ps(low, high, 0xDD));
}
AGL_OP(void, join_xy)(F8 x, F8 y, F8 *low, F8 *high) {
    x = agl_vector_cross_halves(x), y = agl_vector_cross_halves(y);
    *low = _mm256_unpacklo_ps(x, y), *high = _mm256_unpackhi_ps(x, y);
}
AGL_OP(void, store_xy)(float *to, F8 x, F8 y) {
    agl_vector_join_xy(x, y, &x, &y);
    _mm256_storeu_ps(to, x), _mm256_storeu_ps(to + 8, y);
}
AGL_OP(void, store_rows)(float *to, const float *head, F8 a, F8 b, F8 c, F8 d, uint32_t last) {
    const F8 start = _mm256_setr_ps(head[0], head[1], head[2], 0, head[0], head[1], head[2], 0);
    const F8 e = _mm256_castsi256_ps(_mm256_set1_epi32((int)last));
    const F8 bd_low = _mm256_unpacklo_ps(b, d), bd_high = _mm256_unpackhi_ps(b, d);
    const F8 ce_low = _mm256_unpacklo_ps(c, e), ce_high = _mm256_unpackhi_ps(c, e);
    agl_vector_store_two_rows(
        to, start, _mm256_permute_ps(a, 0x00), _mm256_unpacklo_ps(bd_low, ce_low));
    agl_vector_store_two_rows(
        to + 8, start, _mm256_permute_ps(a, 0x55), _mm256_unpackhi_ps(bd_low, ce_low));
    agl_vector_store_two_rows(
        to + 16, start, _mm256_permute_ps(a, 0xAA), _mm256_unpacklo_ps(bd_high, ce_high));
    agl_vector_store_two_rows(to + 24, start, a, _mm256_unpackhi_ps(bd_high, ce_high));
}
AGL_OP(F8, add)(F8 a, F8 b) { return _mm256_add_ps(a, b); }
AGL_OP(F8, sub)(F8 a, F8 b) { return _mm256_sub_ps(a, b); }
AGL_OP(F8, mul)(F8 a, F8 b) { return _mm256_mul_ps(a, b); }
AGL_OP(F8, div)(F8 a, F8 b) { return _mm256_div_ps(a, b); }
AGL_OP(F8, sqrt)(F8 a) { return _mm256_sqrt_ps(a); }
AGL_OP(F8, abs)(F8 a) { return _mm256_andnot_ps(_mm256_set1_ps(-0.0f), a); }
AGL_OP(F8, neg)(F8 a) { return _mm256_xor_ps(_mm256_set1_ps(-0.0f), a); }

AGL_OP(F8, less)(F8 a, F8 b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
AGL_OP(F8, at_most)(F8 a, F8 b) { return _mm256_cmp_ps(a, b, _CMP_LE_OQ); }
AGL_OP(F8, equal)(F8 a, F8 b) { return _mm256_cmp_ps(a, b, _CMP_EQ_OQ); }
AGL_OP(F8, both_within)(F8 a, F8 b, F8 low, F8 high) { /* Each extreme keeps its second's NaN. */
    return _mm256_and_ps(
        agl_vector_at_most(low, _mm256_min_ps(a, b)), agl_vector_at_most(_mm256_max_ps(b, a), high)
    );
}
AGL_OP(F8, both)(F8 a, F8 b) { return _mm256_and_ps(a, b); }
AGL_OP(F8, either)(F8 a, F8 b) { return _mm256_or_ps(a, b); }
AGL_OP(F8, select)(F8 mask, F8 yes, F8 no) { return _mm256_blendv_ps(no, yes, mask); }
AGL_OP(int, all)(F8 mask) { return _mm256_movemask_ps(mask) == 0xFF; }
AGL_OP(uint32_t, bits)(F8 mask) { return (uint32_t)_mm256_movemask_ps(mask); }
AGL_OP(float, least)(F8 a) {
    __m128 four = _mm_min_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
    four = _mm_min_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_min_ss(four, _mm_movehdup_ps(four)));
}
AGL_OP(float, greatest)(F8 a) { return -agl_vector_least(agl_vector_neg(a)); }
AGL_OP(void, mark_unless)(uint8_t *marks, F8 mask) {
    const U8 lanes = _mm256_castps_si256(mask);
    const __m128i halves =
        _mm_packs_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    const __m128i fresh = _mm_andnot_si128(_mm_packs_epi16(halves, halves), _mm_set1_epi8(1));
    _mm_storel_epi64((__m128i *)marks, _mm_or_si128(_mm_loadl_epi64((__m128i *)marks), fresh));
}

AGL_OP(U8, int_set)(uint32_t a) { return _mm256_set1_epi32((int)a); }
AGL_OP(U8, int_load)(const uint32_t *from) { return _mm256_loadu_si256((const U8 *)from); }
AGL_OP(void, int_store)(uint32_t *to, U8 a) { _mm256_storeu_si256((U8 *)to, a); }
AGL_OP(U8, int_add)(U8 a, U8 b) { return _mm256_add_epi32(a, b); }
AGL_OP(U8, int_mul)(U8 a, U8 b) { return _mm256_mullo_epi32(a, b); }
AGL_OP(U8, int_and)(U8 a, U8 b) { return _mm256_and_si256(a, b); }
AGL_OP(U8, int_xor)(U8 a, U8 b) { return _mm256_xor_si256(a, b); }
AGL_OP(U8, high_half)(U8 a) { return _mm256_srli_epi32(a, 16); }
AGL_OP(U8, low_half)(U8 a) { return _mm256_and_si256(a, _mm256_set1_epi32(0xFFFF)); }
AGL_OP(U8, truncate)(F8 a) { return _mm256_cvttps_epi32(a); }
AGL_OP(U8, round_to_int)(F8 a) { /* The conversion gives INT32_MIN at either end. */
    const F8 over = _mm256_cmp_ps(a, _mm256_set1_ps(2147483648.0f), _CMP_GE_OQ);
    return _mm256_xor_si256(_mm256_cvtps_epi32(a), _mm256_castps_si256(over));
}
AGL_OP(U8, running_sums)(U8 a) {
    a = _mm256_add_epi32(a, _mm256_slli_si256(a, 4));
    a = _mm256_add_epi32(a, _mm256_slli_si256(a, 8));
    return _mm256_add_epi32(a, _mm256_shuffle_epi32(_mm256_permute2x128_si256(a, a, 0x08), 0xFF));
}
AGL_OP(U8, spread_last)(U8 a) { return _mm256_permutevar8x32_epi32(a, _mm256_set1_epi32(7)); }
AGL_OP(U8, int_min)(U8 a, U8 b) { return _mm256_min_epi32(a, b); }
AGL_OP(U8, int_max)(U8 a, U8 b) { return _mm256_max_epi32(a, b); }
AGL_OP(F8, int_above)(U8 a, uint32_t limit) {
    const U8 raised = _mm256_max_epu32(a, _mm256_set1_epi32((int)(limit + 1)));
    return _mm256_castsi256_ps(_mm256_cmpeq_epi32(raised, a));
}
AGL_OP(F8, to_float)(U8 a) { return _mm256_cvtepi32_ps(a); }
AGL_OP(F8, int_less)(U8 a, U8 b) { return _mm256_castsi256_ps(_mm256_cmpgt_epi32(b, a)); }
AGL_OP(F8, int_equal)(U8 a, U8 b) { return _mm256_castsi256_ps(_mm256_cmpeq_epi32(a, b)); }
AGL_OP(F8, int_has)(U8 a, uint32_t bit) {
    const U8 wanted = _mm256_set1_epi32((int)bit);
    return agl_vector_int_equal(_mm256_and_si256(a, wanted), wanted);
}
AGL_OP(U8, as_int)(F8 a) { return _mm256_castps_si256(a); }
AGL_OP(F8, min)(F8 a, F8 b) { return _mm256_min_ps(a, b); }
AGL_OP(F8, max)(F8 a, F8 b) { return _mm256_max_ps(a, b); }
AGL_OP(U8, int_sub)(U8 a, U8 b) { return _mm256_sub_epi32(a, b); }
AGL_OP(U8, int_select)(F8 mask, U8 yes, U8 no) {
    return _mm256_blendv_epi8(no, yes, _mm256_castps_si256(mask));
}

#undef AGL_OP
#undef F8
#undef U8
