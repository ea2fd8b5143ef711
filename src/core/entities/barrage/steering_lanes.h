/* The velocities of a barrage's bullets, for one path: see simd/lanes.h. Replays depend on every
 * bit. Each kernel takes whole vectors from `i` on, and returns where it stopped. */

/* Degrees are clockwise from up, and y is down. Quarter turns come off exactly, so a bullet that
 * goes along an axis stays on it. */
AGL_LANE_INLINE void AGL_LANE(heading)(ln_float degrees, ln_float speed, ln_float *x, ln_float *y) {
    const ln_float rounder = ln_set(12582912.0f); /* leaves a whole number in the lowest bits */
    const ln_float shifted = ln_add(ln_mul(degrees, ln_set(1 / 90.0f)), rounder);
    const ln_float rest = ln_sub(degrees, ln_mul(ln_sub(shifted, rounder), ln_set(90.0f)));
    const ln_mask sideways = ln_int_has(ln_as_int(shifted), 1);
    ln_float s, c;
    AGL_LANE(sincos_near)(ln_mul(rest, ln_set(0.017453292f)), &s, &c);
    speed = ln_select(ln_int_has(ln_as_int(shifted), 2), ln_neg(speed), speed);
    *x = ln_mul(speed, ln_select(sideways, c, s));
    *y = ln_mul(speed, ln_select(sideways, s, ln_neg(c)));
}

AGL_LANE_FUNCTION size_t AGL_LANE(launch)(float *velocity, size_t i, size_t end) {
    for (; i + ln_width <= end; i += ln_width) {
        ln_float degrees, speed, x, y;
        ln_load_xy(velocity + 2 * i, &degrees, &speed);
        AGL_LANE(heading)(degrees, speed, &x, &y);
        ln_store_xy(velocity + 2 * i, ln_add(x, ln_set(0.0f)), ln_add(y, ln_set(0.0f)));
    }
    return i;
}

AGL_LANE_INLINE ln_float AGL_LANE(ramped)(const agl_steering *s, int part, size_t i, ln_float left) {
    return ln_sub(ln_load(s->value[part] + i), ln_mul(ln_load(s->rate[part] + i), left));
}

/* Without `drifts`, they must all be zero. */
AGL_LANE_FUNCTION size_t AGL_LANE(steer)(
    const agl_steering *steering, size_t i, size_t end, uint32_t now, int drifts, float *velocity
) {
    const agl_steering s = *steering;
    const ln_float zero = ln_set(0.0f), lowest = ln_set(-INFINITY);
    for (; i + ln_width <= end; i += ln_width) {
        const ln_float goal = ln_load(s.value[1] + i);
        float pairs[2 * ln_width];
        ln_float left, x, y;
        int lane;
        if (ln_all(ln_equal(ln_max(goal, lowest), lowest))) continue; /* all are NaN */
        left = ln_to_float(ln_int_sub(ln_int_load(s.wake + i), ln_int_set(now)));
        AGL_LANE(heading)(AGL_LANE(ramped)(&s, 0, i, left), AGL_LANE(ramped)(&s, 1, i, left), &x, &y);
        x = ln_add(x, drifts ? AGL_LANE(ramped)(&s, 2, i, left) : zero);
        y = ln_add(y, drifts ? AGL_LANE(ramped)(&s, 3, i, left) : zero);
        if (ln_all(ln_equal(goal, goal)) && s.row[i + ln_width - 1] - s.row[i] == ln_width - 1) {
            ln_store_xy(velocity + 2 * (size_t)s.row[i], x, y);
            continue;
        }
        ln_store_xy(pairs, x, y);
        for (lane = 0; lane < ln_width; lane++) {
            const float speed = s.value[1][i + lane];
            float *to = speed == speed ? velocity + 2 * (size_t)s.row[i + lane] : pairs;
            memmove(to, pairs + 2 * lane, 2 * sizeof(float));
        }
    }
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
