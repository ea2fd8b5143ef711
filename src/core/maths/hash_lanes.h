/* The kernel of hash.h, for one path. */

AGL_LANE_INLINE void AGL_LANE(stir_blocks)(
    uint32_t *lanes, const uint32_t *words, size_t blocks, uint32_t floats
) {
    enum { VECTORS = AGL_HASH_WORDS / ln_width };
    uint32_t limits[8]; /* Without its sign, a float32 above this is NaN. */
    ln_int state[VECTORS];
    for (int k = 0; k < 8; k++) limits[k] = floats >> k & 1 ? 0x7F800000u : 0x7FFFFFFFu;
    for (int k = 0; k < VECTORS; k++) state[k] = ln_int_load(lanes + k * ln_width);
    for (; blocks; blocks--, words += AGL_HASH_WORDS) {
        for (int k = 0; k < VECTORS; k++) {
            ln_int word = ln_int_load(words + k * ln_width);
            if (floats) {
                const ln_int size = ln_int_and(word, ln_int_set(0x7FFFFFFFu));
                const ln_mask nan = ln_int_less(ln_int_load(limits + k * ln_width % 8), size);
                word = ln_int_select(nan, ln_int_set(UINT32_MAX), word);
            }
            word = ln_int_mul(ln_int_xor(state[k], word), ln_int_set(0x9E3779B1u));
            state[k] = ln_int_xor(word, ln_high_half(word));
        }
    }
    for (int k = 0; k < VECTORS; k++) ln_int_store(lanes + k * ln_width, state[k]);
}

AGL_LANE_FUNCTION void AGL_LANE(stir)(
    uint32_t *lanes, const uint32_t *words, size_t blocks, uint32_t kind
) {
    if (kind & 0xFF) AGL_LANE(stir_blocks)(lanes, words, blocks, kind);
    else AGL_LANE(stir_blocks)(lanes, words, blocks, 0);
}
