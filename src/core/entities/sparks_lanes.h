/* Throwing and moving sparks, for one path. */

AGL_LANE_INLINE ln_int AGL_LANE(hash)(ln_int x) {
    x = ln_int_mul(ln_int_xor(x, ln_high_half(x)), ln_int_set(0x85EBCA6Bu));
    x = ln_int_mul(ln_int_xor(x, ln_high_half(x)), ln_int_set(0xC2B2AE35u));
    return ln_int_xor(x, ln_high_half(x));
}

/* Spreads 16 random bits evenly over [low, low + range). */
AGL_LANE_INLINE ln_float AGL_LANE(spread)(ln_int bits, float low, float range) {
    return ln_add(ln_set(low), ln_mul(ln_to_float(bits), ln_set(range * (1 / 65536.0f))));
}

/* Throws whole vectors of sparks from `i` on, and says where it stopped. */
AGL_LANE_FUNCTION size_t AGL_LANE(throw)(
    agl_spark *sparks, size_t i, size_t end, const agl_burst *burst, uint32_t serial
) {
    static const uint32_t lanes[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    const agl_burst b = *burst;
    for (; i + ln_width <= end; i += ln_width) {
        const ln_int number = ln_int_add(ln_int_load(lanes), ln_int_set(serial + (uint32_t)i));
        const ln_int seed = ln_int_mul(number, ln_int_set(0x9E3779B9u));
        const ln_int aim = AGL_LANE(hash)(seed);
        const ln_int force = AGL_LANE(hash)(ln_int_xor(seed, ln_int_set(0x6A09E667u)));
        const ln_int longer =
            ln_high_half(ln_int_mul(ln_high_half(force), ln_int_set(b.life_range)));
        ln_float speed = AGL_LANE(spread)(ln_low_half(force), b.speed, b.speed_range);
        ln_float x, y, z = ln_set(0.0f);
        AGL_LANE(sincos_far)(AGL_LANE(spread)(ln_low_half(aim), 0.0f, 6.2831853f), &y, &x);
        if (b.flat_axis < 0) { /* an even height gives an even cover of the sphere */
            const ln_float height = AGL_LANE(spread)(ln_high_half(aim), 1 / 65536.0f - 1, 2.0f);
            z = ln_mul(speed, height);
            speed = ln_mul(speed, ln_sqrt(ln_sub(ln_set(1.0f), ln_mul(height, height))));
        }
        x = ln_mul(x, speed), y = ln_mul(y, speed);
        if (b.flat_axis == 0) z = x, x = ln_set(0.0f);
        if (b.flat_axis == 1) z = y, y = ln_set(0.0f);
        ln_store_rows(
            (float *)(sparks + i), b.origin, ln_to_float(ln_int_add(ln_int_set(b.life), longer)),
            ln_add(x, ln_set(b.drift[0])), ln_add(y, ln_set(b.drift[1])),
            ln_add(z, ln_set(b.drift[2])), b.look
        );
    }
    return i;
}

/* Walks backward, so the last spark, which replaces one that expires, has moved already. */
AGL_LANE_FUNCTION size_t AGL_LANE(step_sparks)(
    agl_spark *sparks, size_t count, float keep, const float *gravity
) {
    const float pull[4] = {gravity[0], gravity[1], gravity[2], -1.0f};
    agl_spark *spark = sparks + count;
    while (spark != sparks) {
        const int lasts = agl_spark_lasts(--spark);
        agl_fetch_ahead(spark, -8192);
        AGL_LANE(fly)((float *)spark, keep, pull);
        if (!lasts) *spark = sparks[--count];
    }
    return count;
}
