/* Eight pixels in AVX2. pixels_portable.h defines what each operation does. */
#define AGL_OP(type, name) AGL_TARGET_AVX2 static inline type agl_vector_px_##name
#define U8 __m256i

typedef U8 agl_vector_px_factor_lanes;

/* Rearranges the bytes of every pixel; `order` is the result for the bytes 0, 1, 2 and 3. */
AGL_OP(U8, reordered)(U8 a, int order) {
    const U8 starts = _mm256_setr_epi32(
        0, 0x04040404, 0x08080808, 0x0C0C0C0C, 0, 0x04040404, 0x08080808, 0x0C0C0C0C);
    return _mm256_shuffle_epi8(a, _mm256_add_epi32(starts, _mm256_set1_epi32(order)));
}

AGL_OP(U8, from_bytes)(const uint8_t *from) { return _mm256_loadu_si256((const U8 *)from); }
AGL_OP(void, to_bytes)(uint8_t *to, U8 a) { _mm256_storeu_si256((U8 *)to, a); }
/* Plain loads, since many CPUs have a slow gather. */
AGL_OP(__m128i, two_twos)(const uint8_t *pixels, size_t first, size_t second) {
    return _mm_unpacklo_epi64(
        _mm_loadl_epi64((const __m128i *)(pixels + 4 * first)),
        _mm_loadl_epi64((const __m128i *)(pixels + 4 * second)));
}
AGL_OP(__m256, four_twos)(const uint8_t *pixels, const uint32_t *places) {
    const U8 low = _mm256_castsi128_si256(agl_vector_px_two_twos(pixels, places[0], places[1]));
    const __m128i high = agl_vector_px_two_twos(pixels, places[4], places[5]);
    return _mm256_castsi256_ps(_mm256_inserti128_si256(low, high, 1));
}
AGL_OP(void, twos_from_places)(const uint8_t *pixels, const uint32_t *places, U8 *a, U8 *b) {
    const __m256 first = agl_vector_px_four_twos(pixels, places);
    const __m256 second = agl_vector_px_four_twos(pixels, places + 2);
    *a = _mm256_castps_si256(_mm256_shuffle_ps(first, second, 0x88));
    *b = _mm256_castps_si256(_mm256_shuffle_ps(first, second, 0xDD));
}
AGL_OP(U8, whole_part)(__m256 a) { return _mm256_cvttps_epi32(a); }

AGL_OP(U8, even_channels)(U8 a) { return _mm256_and_si256(a, _mm256_set1_epi16(255)); }
AGL_OP(U8, odd_channels)(U8 a) { return _mm256_srli_epi16(a, 8); }
AGL_OP(U8, joined)(U8 even, U8 odd) {
    const U8 most = _mm256_set1_epi16(255);
    return _mm256_or_si256(
        _mm256_min_epi16(even, most), _mm256_slli_epi16(_mm256_min_epi16(odd, most), 8));
}
AGL_OP(U8, low_halves)(U8 a, U8 b) { return _mm256_blend_epi16(a, _mm256_slli_epi32(b, 16), 0xAA); }
AGL_OP(void, from_pairs)(U8 a, U8 b, U8 c, U8 *first, U8 *second) {
    const U8 ab = agl_vector_px_joined(a, b), last = _mm256_min_epi16(c, _mm256_set1_epi16(255));
    *first = agl_vector_px_low_halves(ab, last);
    *second = _mm256_blend_epi16(_mm256_srli_epi32(ab, 16), last, 0xAA);
}
AGL_OP(U8, paired)(U8 a) { return agl_vector_px_reordered(a, 0x01000100); }
AGL_OP(U8, fraction_of)(U8 a) { return agl_vector_px_paired(_mm256_srli_epi16(a, 1)); }
AGL_OP(U8, pair_product)(U8 a, U8 b) { return _mm256_mulhrs_epi16(a, b); }
AGL_OP(U8, pair_mixed)(U8 a, U8 b, U8 share) {
    return _mm256_add_epi16(a, _mm256_mulhrs_epi16(_mm256_sub_epi16(b, a), share));
}
AGL_OP(U8, pair_sum)(U8 a, U8 b) { return _mm256_adds_epi16(a, b); }
AGL_OP(U8, pair_excess)(U8 a, U8 b) { return _mm256_subs_epu16(a, b); }

AGL_OP(U8, added)(U8 a, U8 b) { return _mm256_adds_epu8(a, b); }
AGL_OP(U8, in_255ths)(U8 halves) {
    return _mm256_mulhi_epu16(
        _mm256_add_epi16(halves, _mm256_set1_epi16(128)), _mm256_set1_epi16(257));
}
AGL_OP(U8, clearness_of)(U8 a) {
    return _mm256_xor_si256(agl_vector_px_reordered(a, 0x03030303), _mm256_set1_epi8(-1));
}
AGL_OP(U8, laid_over)(U8 top, U8 clearness, U8 under) {
    const U8 clear = agl_vector_px_even_channels(clearness);
    const U8 even = _mm256_mullo_epi16(agl_vector_px_even_channels(under), clear);
    const U8 odd = _mm256_mullo_epi16(agl_vector_px_odd_channels(under), clear);
    const U8 left = _mm256_or_si256(
        agl_vector_px_in_255ths(even), _mm256_slli_epi16(agl_vector_px_in_255ths(odd), 8));
    return _mm256_adds_epu8(top, left);
}
AGL_OP(U8, laid_roughly_over)(U8 top, U8 under) {
    const U8 opacity = agl_vector_px_odd_channels(agl_vector_px_reordered(top, 0x03030303));
    const U8 share = _mm256_slli_epi16(opacity, 7);
    const U8 even = _mm256_mulhrs_epi16(agl_vector_px_even_channels(under), share);
    const U8 odd = _mm256_mulhrs_epi16(agl_vector_px_odd_channels(under), share);
    const U8 lost = _mm256_or_si256(even, _mm256_slli_epi16(odd, 8));
    return _mm256_adds_epu8(top, _mm256_sub_epi8(under, lost));
}
AGL_OP(U8, laid_over_bases)(U8 top, const uint16_t *bases, U8 clearness, U8 under) {
    (void)bases;
    return agl_vector_px_laid_over(top, clearness, under);
}

AGL_OP(U8, factors_from)(const uint16_t *four) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)four));
}
AGL_OP(U8, tinted)(U8 a, U8 factors) {
    const U8 low = _mm256_slli_epi16(_mm256_unpacklo_epi8(a, _mm256_setzero_si256()), 7);
    const U8 high = _mm256_slli_epi16(_mm256_unpackhi_epi8(a, _mm256_setzero_si256()), 7);
    return _mm256_packus_epi16(
        _mm256_mulhrs_epi16(low, factors), _mm256_mulhrs_epi16(high, factors));
}

#undef AGL_OP
#undef U8
