/* One tick of a pool's motion, for one path. Replays depend on every bit. */

/* A speed that drag has all but stopped becomes zero, before it is denormal and slow. */
AGL_LANE_INLINE ln_float AGL_LANE(slowed)(ln_float v, ln_float drag) {
    const ln_float zero = ln_set(0.0f), slower = ln_mul(v, ln_sub(ln_set(1.0f), drag));
    const ln_mask stopped = ln_and(ln_less(ln_abs(slower), ln_set(1e-12f)), ln_less(zero, drag));
    return ln_select(stopped, zero, slower);
}

/* Turns a velocity toward (dx, dy) by at most `most`. */
AGL_LANE_INLINE void AGL_LANE(turn_toward)(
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

/* The stages of a tick. Each is a loop of its own, short enough to keep its constants in registers,
 * over a whole number of vectors. A column of zeros changes no bit, so it can be left out. */

AGL_LANE_INLINE void AGL_LANE(accelerate)(const agl_motion m, size_t i, size_t end) {
    for (i *= 2; i < 2 * end; i += ln_width) {
        const ln_float back = ln_sub(ln_set(0.0f), ln_load(m.acceleration + i));
        ln_store(m.velocity + i, ln_sub(ln_load(m.velocity + i), back)); /* + 0.0 changes -0.0 */
    }
}

AGL_LANE_INLINE void AGL_LANE(slow)(const agl_motion m, size_t i, size_t end) {
    for (; i < end; i += ln_width) {
        const ln_float drag = ln_load(m.drag + i);
        ln_float x, y;
        ln_load_xy(m.velocity + 2 * i, &x, &y);
        ln_store_xy(m.velocity + 2 * i, AGL_LANE(slowed)(x, drag), AGL_LANE(slowed)(y, drag));
    }
}

/* Bullets that were spawned together often share an angle, and then its sine and cosine too. */
AGL_LANE_INLINE void AGL_LANE(turn)(const agl_motion m, size_t i, size_t end) {
    ln_float angle = ln_set(0.0f), s = angle, c = angle;
    ln_mask straight = ln_equal(angle, angle);
    int all_straight = 1;
    for (; i < end; i += ln_width) {
        ln_float x, y;
        agl_fetch_ahead(m.turn + i, 2048);
        if (!ln_all(ln_equal(angle, ln_load(m.turn + i)))) {
            angle = ln_load(m.turn + i);
            straight = ln_equal(angle, ln_set(0.0f)), all_straight = ln_all(straight);
            AGL_LANE(sincos)(angle, &s, &c);
        }
        if (all_straight) continue;
        agl_fetch_ahead(m.velocity + 2 * i, 4096);
        ln_load_xy(m.velocity + 2 * i, &x, &y);
        ln_store_xy(
            m.velocity + 2 * i, ln_select(straight, x, ln_sub(ln_mul(x, c), ln_mul(y, s))),
            ln_select(straight, y, ln_add(ln_mul(x, s), ln_mul(y, c)))
        );
    }
}

AGL_LANE_INLINE void AGL_LANE(home)(const agl_motion m, size_t i, size_t end) {
    for (; i < end; i += ln_width) {
        const ln_float most = ln_load(m.homing + i);
        ln_float x, y, vx, vy, to_x = ln_set(m.target[0]), to_y = ln_set(m.target[1]);
        if (ln_all(ln_equal(most, ln_set(0.0f)))) continue;
        if (m.targets) ln_load_xy(m.targets + 2 * i, &to_x, &to_y);
        ln_load_xy(m.position + 2 * i, &x, &y);
        ln_load_xy(m.velocity + 2 * i, &vx, &vy);
        AGL_LANE(turn_toward)(most, ln_sub(to_x, x), ln_sub(to_y, y), &vx, &vy);
        ln_store_xy(m.velocity + 2 * i, vx, vy);
    }
}

/* The largest turn, if the last stage should do the turning; else infinity. It can't where one is
 * zero, which must leave even a -0.0 as it is, and it is slower for those that share an angle. */
AGL_LANE_INLINE float AGL_LANE(largest_turn)(const float *turn, size_t i, size_t end) {
    const float first = fabsf(turn[i]);
    ln_float least[2] = {ln_set(first), ln_set(first)}, most[2] = {least[0], least[0]};
    if (!(0 < first && first < AGL_NEAR_TURN)) return INFINITY;
    if (first >= AGL_SLIGHT_TURN && turn[i] == turn[i + AGL_GROUP_ROWS - 1]) return INFINITY;
    for (; i < end; i += AGL_GROUP_ROWS) {
        const ln_float a = ln_abs(ln_load(turn + i));
        const ln_float b = ln_abs(ln_load(turn + i + AGL_GROUP_ROWS - ln_width));
        least[0] = ln_min(a, least[0]), most[0] = ln_max(a, most[0]);
        least[1] = ln_min(b, least[1]), most[1] = ln_max(b, most[1]);
    }
    if (ln_least(ln_min(least[0], least[1])) == 0) return INFINITY;
    return ln_greatest(ln_max(most[0], most[1]));
}

AGL_LANE_INLINE void AGL_LANE(turn_a_little)(
    const agl_motion m, size_t i, size_t end, agl_travel how
) {
    for (; i < end; i += ln_width) {
        const AGL_LANE(rotation) by = AGL_LANE(rotation_of)(m, i, how);
        ln_float x, y;
        ln_load_xy(m.velocity + 2 * i, &x, &y);
        ln_store_xy(
            m.velocity + 2 * i, ln_sub(ln_mul(x, by.cosine), ln_mul(y, by.sine)),
            ln_sum_of_products(x, by.sine, y, by.cosine)
        );
    }
}

/* `agl_move_in_place` for a whole number of groups. With one lane, its loops are plain
 * enough for a compiler to give them whatever vectors the CPU has. */
AGL_LANE_FUNCTION void AGL_LANE(move_in_place)(const agl_motion *motion, size_t start, size_t end) {
    const agl_motion m = *motion;
    if (start == end) return;
    if (m.acceleration) AGL_LANE(accelerate)(m, start, end);
    if (m.drag) AGL_LANE(slow)(m, start, end);
    const float largest = m.turn ? AGL_LANE(largest_turn)(m.turn, start, end) : INFINITY;
    if (largest < AGL_SLIGHT_TURN) AGL_LANE(turn_a_little)(m, start, end, AGL_TURNING_SLIGHTLY);
    else if (largest < AGL_NEAR_TURN) AGL_LANE(turn_a_little)(m, start, end, AGL_TURNING);
    else if (m.turn) AGL_LANE(turn)(m, start, end);
    if (m.homing) AGL_LANE(home)(m, start, end);
    for (size_t i = start; i < end; i += ln_width) {
        const AGL_LANE(rotation) none = {ln_set(0), ln_set(1)};
        const AGL_LANE(moved) moved = AGL_LANE(travel_vector)(m, i, i, AGL_IN_PLACE, none);
        ln_mark_unless(m.marks + i, AGL_LANE(in_bounds)(m, moved));
    }
    if (!m.lifetime) return;
    for (size_t i = start; i < end; i += ln_width)
        ln_mark_unless(m.marks + i, AGL_LANE(lives_on)(m.lifetime + i, ln_int_load(m.age + i)));
}

/* `agl_move` for a whole number of groups. */
AGL_LANE_FUNCTION size_t AGL_LANE(move)(
    const agl_motion *motion, size_t start, size_t end, size_t to
) {
    if (start == end) return to;
    if (motion->acceleration) AGL_LANE(accelerate)(*motion, start, end);
    if (motion->drag) AGL_LANE(slow)(*motion, start, end);
    if (motion->turn && !motion->homing) {
        const float largest = AGL_LANE(largest_turn)(motion->turn, start, end);
        if (largest < AGL_SLIGHT_TURN)
            return AGL_LANE(travel)(*motion, &start, end, to, AGL_TURNING_SLIGHTLY);
        if (largest < AGL_NEAR_TURN) return AGL_LANE(travel)(*motion, &start, end, to, AGL_TURNING);
    }
    if (motion->turn) AGL_LANE(turn)(*motion, start, end);
    if (motion->homing) AGL_LANE(home)(*motion, start, end);
    if (to == start) to = AGL_LANE(travel)(*motion, &start, end, to, AGL_IN_PLACE);
    return AGL_LANE(travel)(*motion, &start, end, to, AGL_SHIFTING);
}
