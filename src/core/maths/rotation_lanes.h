/* Sine and cosine in float32, for one path. Replays depend on every bit. */

/* Sine and cosine within an eighth of a turn, by Taylor series. */
AGL_LANE_INLINE void AGL_LANE(sincos_near)(ln_float x, ln_float *sine, ln_float *cosine) {
    const ln_float z = ln_mul(x, x);
    ln_float s = ln_add(ln_mul(z, ln_set(1 / 362880.0f)), ln_set(-1 / 5040.0f));
    ln_float c = ln_add(ln_mul(z, ln_set(1 / 40320.0f)), ln_set(-1 / 720.0f));
    s = ln_add(ln_mul(z, s), ln_set(1 / 120.0f));
    c = ln_add(ln_mul(z, c), ln_set(1 / 24.0f));
    s = ln_add(ln_mul(z, s), ln_set(-1 / 6.0f));
    c = ln_add(ln_mul(z, c), ln_set(-0.5f));
    *sine = ln_add(x, ln_mul(ln_mul(x, z), s));
    *cosine = ln_add(ln_mul(z, c), ln_set(1.0f));
}

/* For angles below AGL_SLIGHT_TURN. The terms left out change no bit for any such float32. */
AGL_LANE_INLINE void AGL_LANE(sincos_slight)(ln_float x, ln_float *sine, ln_float *cosine) {
    const ln_float z = ln_mul(x, x);
    const ln_float s = ln_add(ln_mul(z, ln_set(1 / 120.0f)), ln_set(-1 / 6.0f));
    const ln_float c = ln_add(ln_mul(z, ln_set(1 / 24.0f)), ln_set(-0.5f));
    *sine = ln_add(x, ln_mul(ln_mul(x, z), s));
    *cosine = ln_add(ln_mul(z, c), ln_set(1.0f));
}

AGL_LANE_INLINE void AGL_LANE(sincos_far)(ln_float x, ln_float *sine, ln_float *cosine) {
    /* Adding this rounds to a whole number, and leaves that number in the lowest bits. */
    const ln_float rounder = ln_set(12582912.0f);
    ln_float shifted, quarters, s, c;
    ln_mask odd;
    shifted = ln_add(ln_mul(x, ln_set(0.63661975f)), rounder);
    quarters = ln_sub(shifted, rounder);
    x = ln_sub(x, ln_mul(quarters, ln_set(1.5703125f)));
    x = ln_sub(x, ln_mul(quarters, ln_set(4.825592041015625e-4f)));
    x = ln_sub(x, ln_mul(quarters, ln_set(1.2675908e-6f)));
    AGL_LANE(sincos_near)(x, &s, &c);
    odd = ln_int_has(ln_as_int(shifted), 1);
    *sine = ln_select(odd, c, s);
    *cosine = ln_select(odd, ln_neg(s), c);
    odd = ln_int_has(ln_as_int(shifted), 2);
    *sine = ln_select(odd, ln_neg(*sine), *sine);
    *cosine = ln_select(odd, ln_neg(*cosine), *cosine);
}

/* NaN for an angle beyond AGL_MAX_TURN. */
AGL_LANE_INLINE void AGL_LANE(sincos)(ln_float x, ln_float *sine, ln_float *cosine) {
    if (ln_all(ln_less(ln_abs(x), ln_set(AGL_NEAR_TURN)))) { /* the long way gives the same bits */
        AGL_LANE(sincos_near)(x, sine, cosine);
    } else {
        x = ln_select(ln_less(ln_set(AGL_MAX_TURN), ln_abs(x)), ln_set(NAN), x);
        AGL_LANE(sincos_far)(x, sine, cosine);
    }
}
