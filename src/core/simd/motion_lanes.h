/* One tick of a pool's motion, for one path: see lanes.h. Replays depend on every bit. */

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

AGL_LANE_INLINE void AGL_LANE(sincos)(ln_float x, ln_float *sine, ln_float *cosine) {
    /* Adding this rounds to a whole number, and leaves that number in the lowest bits. */
    const ln_float rounder = ln_set(12582912.0f), limit = ln_set(AGL_MAX_TURN);
    ln_float shifted, quarters, s, c;
    ln_mask odd;
    if (ln_all(ln_less(ln_abs(x), ln_set(0.75f)))) { /* the long way gives the same bits */
        AGL_LANE(sincos_near)(x, sine, cosine);
        return;
    }
    x = ln_select(ln_less(limit, ln_abs(x)), ln_set(NAN), x);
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

/* A speed that drag has all but stopped becomes zero, before it is denormal and slow. */
AGL_LANE_INLINE ln_float AGL_LANE(slowed)(ln_float v, ln_float drag) {
    const ln_float zero = ln_set(0.0f), slower = ln_mul(v, ln_sub(ln_set(1.0f), drag));
    const ln_mask stopped = ln_and(ln_less(ln_abs(slower), ln_set(1e-12f)), ln_less(zero, drag));
    return ln_select(stopped, zero, slower);
}

AGL_LANE_INLINE void AGL_LANE(turn)(ln_float angle, ln_float *vx, ln_float *vy) {
    const ln_mask straight = ln_equal(angle, ln_set(0.0f));
    const ln_float x = *vx, y = *vy;
    ln_float s, c;
    AGL_LANE(sincos)(angle, &s, &c);
    *vx = ln_select(straight, x, ln_sub(ln_mul(x, c), ln_mul(y, s)));
    *vy = ln_select(straight, y, ln_add(ln_mul(x, s), ln_mul(y, c)));
}

/* Turns a velocity toward (dx, dy) by at most `most`. */
AGL_LANE_INLINE void AGL_LANE(home)(
    ln_float most, ln_float dx, ln_float dy, ln_float *vx, ln_float *vy
) {
    const ln_float x = *vx, y = *vy, zero = ln_set(0.0f), under_pi = ln_set(3.1415925f);
    const ln_float distance2 = ln_add(ln_mul(dx, dx), ln_mul(dy, dy));
    const ln_float cross = ln_sub(ln_mul(x, dy), ln_mul(y, dx));
    const ln_float dot = ln_add(ln_mul(x, dx), ln_mul(y, dy));
    const ln_float scale = ln_sqrt(ln_div(ln_add(ln_mul(x, x), ln_mul(y, y)), distance2));
    const ln_mask homes = ln_and(ln_less(zero, most), ln_less(ln_set(1e-12f), distance2));
    ln_float s, c;
    ln_mask reaches;
    AGL_LANE(sincos)(ln_select(ln_less(most, under_pi), most, under_pi), &s, &c);
    /* The sign of sin(most - angle to the target), which stays exact for small angles. */
    reaches = ln_at_most(ln_mul(c, ln_abs(cross)), ln_mul(s, dot));
    s = ln_select(ln_less(cross, zero), ln_neg(s), s);
    dx = ln_select(reaches, ln_mul(dx, scale), ln_sub(ln_mul(x, c), ln_mul(y, s)));
    dy = ln_select(reaches, ln_mul(dy, scale), ln_add(ln_mul(x, s), ln_mul(y, c)));
    *vx = ln_select(homes, dx, x);
    *vy = ln_select(homes, dy, y);
}

/* Moves whole vectors of entities from `i` on, marks those that go, and says where it stopped.
 * A column of zeros changes no bit, so leaving it out is only ever a saving. */
AGL_LANE_FUNCTION size_t AGL_LANE(move)(const agl_motion *motion, size_t i, size_t end) {
    const agl_motion m = *motion;
    const int steers = m.acceleration || m.drag || m.turn || m.homing;
    const ln_float zero = ln_set(0.0f);
    for (; i + ln_width <= end; i += ln_width) {
        const ln_int age = ln_int_add(ln_int_load(m.age + i), ln_int_set(1));
        ln_float x, y, vx, vy;
        ln_mask stays;
        ln_load_xy(m.position + 2 * i, &x, &y);
        ln_load_xy(m.velocity + 2 * i, &vx, &vy);
        if (m.acceleration) {
            ln_float ax, ay;
            ln_load_xy(m.acceleration + 2 * i, &ax, &ay);
            vx = ln_sub(vx, ln_sub(zero, ax)); /* adding 0.0 would change -0.0 */
            vy = ln_sub(vy, ln_sub(zero, ay));
        }
        if (m.drag) {
            vx = AGL_LANE(slowed)(vx, ln_load(m.drag + i));
            vy = AGL_LANE(slowed)(vy, ln_load(m.drag + i));
        }
        if (m.turn) AGL_LANE(turn)(ln_load(m.turn + i), &vx, &vy);
        if (m.homing && !ln_all(ln_equal(ln_load(m.homing + i), zero))) {
            ln_float tx = ln_set(m.target[0]), ty = ln_set(m.target[1]);
            if (m.targets) ln_load_xy(m.targets + 2 * i, &tx, &ty);
            AGL_LANE(home)(ln_load(m.homing + i), ln_sub(tx, x), ln_sub(ty, y), &vx, &vy);
        }
        x = ln_add(x, vx);
        y = ln_add(y, vy);
        if (steers) ln_store_xy(m.velocity + 2 * i, vx, vy);
        ln_store_xy(m.position + 2 * i, x, y);
        ln_int_store(m.age + i, age);

        stays = ln_and(
            ln_and(ln_at_most(ln_set(m.bounds[0]), x), ln_at_most(x, ln_set(m.bounds[2]))),
            ln_and(ln_at_most(ln_set(m.bounds[1]), y), ln_at_most(y, ln_set(m.bounds[3])))
        );
        if (m.lifetime) {
            const ln_int lifetime = ln_int_load(m.lifetime + i);
            const ln_mask ageless = ln_int_equal(lifetime, ln_int_set(0));
            stays = ln_and(stays, ln_or(ageless, ln_int_less(age, lifetime)));
        }
        if (!ln_all(stays)) {
            const unsigned goes = ~ln_bits(stays);
            int lane;
            for (lane = 0; lane < ln_width; lane++) m.marks[i + lane] |= goes >> lane & 1;
        }
    }
    return i;
}
