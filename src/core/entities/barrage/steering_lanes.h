/* The velocities of a barrage's bullets, for one path: see simd/lanes.h. Replays depend on every
 * bit. Each kernel takes whole vectors from `i` on, and returns where it stopped. */

/* The angle is in quarter turns clockwise from up, and y is down. Whole quarters come off exactly,
 * so a bullet that goes along an axis stays on it. The polynomials are minimax, within 4e-8. */
AGL_LANE_INLINE void AGL_LANE(heading)(ln_float angle, ln_float speed, ln_float *x, ln_float *y) {
    const ln_float rounder = ln_set(12582912.0f); /* leaves a whole number in the lowest bits */
    const ln_float shifted = ln_add(angle, rounder);
    const ln_float rest = ln_sub(angle, ln_sub(shifted, rounder)), z = ln_mul(rest, rest);
    const ln_mask sideways = ln_int_has(ln_as_int(shifted), 1);
    ln_float s = ln_add(ln_mul(z, ln_set(-0.0046021454f)), ln_set(0.07968022f));
    ln_float c = ln_add(ln_mul(z, ln_set(-0.020426078f)), ln_set(0.25360632f));
    s = ln_add(ln_mul(z, s), ln_set(-0.6459635f));
    c = ln_add(ln_mul(z, c), ln_set(-1.233698f));
    s = ln_mul(rest, ln_add(ln_mul(z, s), ln_set(1.5707964f)));
    c = ln_add(ln_mul(z, c), ln_set(1.0f));
    speed = ln_select(ln_int_has(ln_as_int(shifted), 2), ln_neg(speed), speed);
    *x = ln_mul(speed, ln_select(sideways, c, s));
    *y = ln_mul(speed, ln_select(sideways, s, ln_neg(c)));
}

AGL_LANE_FUNCTION size_t AGL_LANE(launch)(float *velocity, size_t i, size_t end) {
    for (; i + ln_width <= end; i += ln_width) {
        ln_float angle, speed, x, y;
        ln_load_xy(velocity + 2 * i, &angle, &speed);
        AGL_LANE(heading)(angle, speed, &x, &y);
        ln_store_xy(velocity + 2 * i, ln_add(x, ln_set(0.0f)), ln_add(y, ln_set(0.0f))); /* no -0 */
    }
    return i;
}

AGL_LANE_INLINE ln_float AGL_LANE(line)(const agl_steering *s, int part, size_t i, ln_float left) {
    return ln_sub(ln_load(s->value[part] + i), ln_mul(ln_load(s->rate[part] + i), left));
}

/* Several vectors at a time, since each is a long chain that would leave the processor idle. */
AGL_LANE_INLINE void AGL_LANE(steer_some)(
    const agl_steering *s, size_t first, int vectors, uint32_t now, int drifts, float *velocity
) {
    const size_t count = (size_t)vectors * ln_width;
    const ln_float zero = ln_set(0.0f), unsteered = ln_set(AGL_UNSTEERED);
    float pairs[2 * AGL_STEERED_TOGETHER * ln_width], *to = pairs;
    ln_float x[AGL_STEERED_TOGETHER], y[AGL_STEERED_TOGETHER], left;
    ln_float least = ln_load(s->value[1] + first), most = least;
    size_t i;
    int k;
    for (k = 1; k < vectors; k++) {
        least = ln_min(least, ln_load(s->value[1] + first + k * ln_width));
        most = ln_max(most, ln_load(s->value[1] + first + k * ln_width));
    }
    if (ln_all(ln_less(most, unsteered)) && s->row[first + count - 1] - s->row[first] == count - 1)
        to = velocity + 2 * (size_t)s->row[first];
    else if (ln_all(ln_equal(least, unsteered)))
        return;
    for (k = 0, i = first; k < vectors; k++, i += ln_width) {
        left = ln_to_float(ln_int_sub(ln_int_load(s->wake + i), ln_int_set(now)));
        AGL_LANE(heading)(
            AGL_LANE(line)(s, 0, i, left), AGL_LANE(line)(s, 1, i, left), &x[k], &y[k]
        );
        x[k] = ln_add(x[k], drifts ? AGL_LANE(line)(s, 2, i, left) : zero);
        y[k] = ln_add(y[k], drifts ? AGL_LANE(line)(s, 3, i, left) : zero);
    }
    for (k = 0; k < vectors; k++) ln_store_xy(to + 2 * k * ln_width, x[k], y[k]);
    for (i = 0; to == pairs && i < count; i++) {
        float *own = velocity + 2 * (size_t)s->row[first + i], nowhere[2];
        const int steered = s->value[1][first + i] < AGL_UNSTEERED; /* hard to predict */
        memcpy(steered ? own : nowhere, pairs + 2 * i, sizeof nowhere);
    }
}

/* Without `drifts`, they must all be zero. */
AGL_LANE_FUNCTION size_t AGL_LANE(steer)(
    const agl_steering *steering, size_t i, size_t end, uint32_t now, int drifts, float *velocity
) {
    const agl_steering s = *steering;
    for (; i + AGL_STEERED_TOGETHER * ln_width <= end; i += AGL_STEERED_TOGETHER * ln_width) {
        if (drifts) AGL_LANE(steer_some)(&s, i, AGL_STEERED_TOGETHER, now, 1, velocity);
        else AGL_LANE(steer_some)(&s, i, AGL_STEERED_TOGETHER, now, 0, velocity);
    }
    for (; i + ln_width <= end; i += ln_width)
        AGL_LANE(steer_some)(&s, i, 1, now, drifts, velocity);
    return i;
}

AGL_LANE_FUNCTION size_t AGL_LANE(list_waking)(
    const uint32_t *wake, size_t i, size_t end, uint32_t now, uint32_t *list, size_t *listed
) {
    size_t count = *listed;
    for (; i + ln_width <= end; i += ln_width) {
        const ln_int left = ln_int_sub(ln_int_load(wake + i), ln_int_set(now));
        size_t k;
        if (ln_all(ln_int_less(ln_int_set(0), left))) continue;
        for (k = i; k < i + ln_width; k++) {
            list[count] = (uint32_t)k;
            count += wake[k] == now;
        }
    }
    *listed = count;
    return i;
}
