/* One pixel in plain C: the definition of each operation. */
#define AGL_OP(type, name) static inline type agl_portable_px_##name
#define AGL_LOW(pair) ((int32_t)(int16_t)((pair) & 0xFFFF))
#define AGL_HIGH(pair) ((int32_t)(int16_t)((pair) >> 16))

typedef const uint16_t *agl_portable_px_factor_lanes;

AGL_OP(uint32_t, from_bytes)(const uint8_t *from) {
    return from[0] | (uint32_t)from[1] << 8 | (uint32_t)from[2] << 16 | (uint32_t)from[3] << 24;
}
AGL_OP(void, to_bytes)(uint8_t *to, uint32_t a) {
    to[0] = (uint8_t)a, to[1] = (uint8_t)(a >> 8);
    to[2] = (uint8_t)(a >> 16), to[3] = (uint8_t)(a >> 24);
}
/* The pixel at each lane's place, and the one after it. */
AGL_OP(void, twos_from_places)(
    const uint8_t *pixels, const uint32_t *places, uint32_t *a, uint32_t *b
) {
    *a = agl_portable_px_from_bytes(pixels + 4 * (size_t)*places);
    *b = agl_portable_px_from_bytes(pixels + 4 * (size_t)*places + 4);
}
/* For numbers that an int32 holds. */
AGL_OP(uint32_t, whole_part)(float a) { return (uint32_t)(int32_t)a; }

/* A pair is two signed numbers in the halves of a lane. It gives channels room to grow,
 * and as a factor it counts in 32,768ths. */
AGL_OP(uint32_t, even_channels)(uint32_t a) { return a & 0x00FF00FFu; }
AGL_OP(uint32_t, odd_channels)(uint32_t a) { return a >> 8 & 0x00FF00FFu; }
AGL_OP(uint32_t, capped)(uint32_t pair) {
    return (pair | (((pair + 0x7F007F00u) >> 15 & 0x00010001u) * 0xFF)) & 0x00FF00FFu;
}
/* The pixel with those channels, each at most 255. */
AGL_OP(uint32_t, joined)(uint32_t even, uint32_t odd) {
    return agl_portable_px_capped(even) | agl_portable_px_capped(odd) << 8;
}
/* Two pixels with no opacity, from pairs that each hold one channel of both. */
AGL_OP(void, from_pairs)(uint32_t a, uint32_t b, uint32_t c, uint32_t *first, uint32_t *second) {
    const uint32_t ab = agl_portable_px_joined(a, b), last = agl_portable_px_capped(c);
    *first = (ab & 0xFFFF) | last << 16, *second = ab >> 16 | (last & 0xFFFF0000u);
}
AGL_OP(uint32_t, low_halves)(uint32_t a, uint32_t b) { return (a & 0xFFFF) | b << 16; }
AGL_OP(uint32_t, paired)(uint32_t a) { return agl_portable_px_low_halves(a, a); }
/* From 65,536ths, the part below 1 as a pair of factors. */
AGL_OP(uint32_t, fraction_of)(uint32_t a) { return agl_portable_px_paired((a & 0xFFFF) >> 1); }
/* For products that aren't negative, of halves above -32,768. */
AGL_OP(uint32_t, pair_product)(uint32_t a, uint32_t b) {
    const int32_t low = AGL_LOW(a) * AGL_LOW(b), high = AGL_HIGH(a) * AGL_HIGH(b);
    return (uint32_t)(low + 0x4000) >> 15 | (uint32_t)(high + 0x4000) >> 15 << 16;
}
/* At most 32,767, and for sums above -32,768. */
AGL_OP(uint32_t, pair_sum)(uint32_t a, uint32_t b) {
    const int32_t low = AGL_LOW(a) + AGL_LOW(b), high = AGL_HIGH(a) + AGL_HIGH(b);
    return agl_portable_px_low_halves(
        (uint32_t)(low < 32767 ? low : 32767), (uint32_t)(high < 32767 ? high : 32767));
}
/* a - b but at least 0, for halves that aren't negative. */
AGL_OP(uint32_t, pair_excess)(uint32_t a, uint32_t b) {
    const uint32_t difference = (a | 0x80008000u) - b, kept = difference & 0x80008000u;
    return difference & (kept - (kept >> 15));
}
/* Goes `share` of the way from `a` to `b`, which hold channels. */
AGL_OP(uint32_t, pair_mixed)(uint32_t a, uint32_t b, uint32_t share) {
    const uint32_t part = share & 0xFFFF, rest = 0x8000 - part;
    const uint32_t low = (a & 0xFFFF) * rest + (b & 0xFFFF) * part;
    const uint32_t high = (a >> 16) * rest + (b >> 16) * part;
    return (low + 0x4000) >> 15 | (high + 0x4000) >> 15 << 16;
}

AGL_OP(uint32_t, added)(uint32_t a, uint32_t b) {
    return agl_portable_px_joined(
        agl_portable_px_even_channels(a) + agl_portable_px_even_channels(b),
        agl_portable_px_odd_channels(a) + agl_portable_px_odd_channels(b));
}
/* Each half divided by 255, to the nearest. */
AGL_OP(uint32_t, in_255ths)(uint32_t halves) {
    halves += 0x00800080u;
    return agl_portable_px_odd_channels(halves + agl_portable_px_odd_channels(halves));
}
/* 255 less its opacity, in every channel. */
AGL_OP(uint32_t, clearness_of)(uint32_t a) { return (~a >> 24) * 0x01010101u; }
/* Each channel is top + under * clearness / 255, to the nearest and at most 255. */
AGL_OP(uint32_t, laid_over)(uint32_t top, uint32_t clearness, uint32_t under) {
    const uint32_t clear = clearness & 0xFF;
    const uint32_t even = agl_portable_px_in_255ths(agl_portable_px_even_channels(under) * clear);
    const uint32_t odd = agl_portable_px_in_255ths(agl_portable_px_odd_channels(under) * clear);
    return agl_portable_px_joined(
        even + agl_portable_px_even_channels(top), odd + agl_portable_px_odd_channels(top));
}
/* Quicker, and at most 1 above that: `under` loses its share in 256ths. Clear pixels keep it. */
AGL_OP(uint32_t, laid_roughly_over)(uint32_t top, uint32_t under) {
    const uint32_t even = agl_portable_px_even_channels(under) * (top >> 24) + 0x00800080u;
    const uint32_t odd = agl_portable_px_odd_channels(under) * (top >> 24) + 0x00800080u;
    return agl_portable_px_added(
        top, under - agl_portable_px_odd_channels(even) - (odd & 0xFF00FF00u));
}
/* As laid_over, if no channel of `top` is above its opacity. `bases` is 255 times each + 128. */
AGL_OP(uint32_t, laid_over_bases)(
    uint32_t top, const uint16_t *bases, uint32_t clearness, uint32_t under
) {
    (void)bases;
    return agl_portable_px_laid_over(top, clearness, under);
}

/* Four factors in 256ths, one for each channel, each at most 32,767. */
AGL_OP(const uint16_t *, factors_from)(const uint16_t *four) { return four; }
/* Each channel times its factor, to the nearest and at most 255. */
AGL_OP(uint32_t, tinted)(uint32_t a, const uint16_t *factors) {
    uint32_t result = 0;
    for (int channel = 0; channel < 4; channel++) {
        const uint32_t level = ((a >> 8 * channel & 0xFF) * factors[channel] + 128) >> 8;
        result |= (level < 255 ? level : 255) << 8 * channel;
    }
    return result;
}

#undef AGL_OP
#undef AGL_LOW
#undef AGL_HIGH
