/* The last stage of a pool's tick, for one path. Replays depend on every bit.
 *
 * It moves a group of rows and writes them straight to their new place, as if all were to stay.
 * Nearly always they are. Otherwise the group is looked at again, and closed up row by row. */

/* A vector of rows once it has moved: its x and y in turn, and its ages. */
typedef struct { ln_float low, high; ln_int age; } AGL_LANE(moved);

typedef struct { ln_float sine, cosine; } AGL_LANE(rotation);

AGL_LANE_INLINE AGL_LANE(rotation) AGL_LANE(rotation_of)(
    const agl_motion m, size_t row, agl_travel how
) {
    AGL_LANE(rotation) by = {ln_set(0), ln_set(1)};
    if (how == AGL_TURNING_SLIGHTLY)
        AGL_LANE(sincos_slight)(ln_load(m.turn + row), &by.sine, &by.cosine);
    if (how == AGL_TURNING) AGL_LANE(sincos_near)(ln_load(m.turn + row), &by.sine, &by.cosine);
    return by;
}

AGL_LANE_INLINE AGL_LANE(moved) AGL_LANE(travel_vector)(
    const agl_motion m, size_t from, size_t to, agl_travel how, AGL_LANE(rotation) by
) {
    ln_float low = ln_load(m.velocity + 2 * from), high = ln_load(m.velocity + 2 * from + ln_width);
    ln_int first_ids, last_ids;
    AGL_LANE(moved) moved;
    memcpy(&first_ids, m.id + from, sizeof first_ids);
    memcpy(&last_ids, (const char *)(m.id + from) + sizeof first_ids, sizeof last_ids);
    moved.low = ln_load(m.position + 2 * from);
    moved.high = ln_load(m.position + 2 * from + ln_width);
    moved.age = ln_int_add(ln_int_load(m.age + from), ln_int_set(1));
    if (how >= AGL_TURNING) {
        const ln_float s = by.sine, c = by.cosine;
        ln_float x, y;
        ln_store(m.turn + to, ln_load(m.turn + from));
        ln_split_xy(low, high, &x, &y);
        ln_join_xy(
            ln_sub(ln_mul(x, c), ln_mul(y, s)), ln_add(ln_mul(x, s), ln_mul(y, c)), &low, &high
        );
    }
    moved.low = ln_add(moved.low, low), moved.high = ln_add(moved.high, high);
    ln_int_store(m.age + to, moved.age);
    if (how != AGL_IN_PLACE) {
        memcpy(m.id + to, &first_ids, sizeof first_ids);
        memcpy((char *)(m.id + to) + sizeof first_ids, &last_ids, sizeof last_ids);
        ln_store(m.velocity + 2 * to, low), ln_store(m.velocity + 2 * to + ln_width, high);
    }
    ln_store(m.position + 2 * to, moved.low), ln_store(m.position + 2 * to + ln_width, moved.high);
    if (how == AGL_SHIFTING && m.turn) ln_store(m.turn + to, ln_load(m.turn + from));
    return moved;
}

AGL_LANE_INLINE ln_mask AGL_LANE(lives_on)(const uint32_t *lifetimes, ln_int age) {
    const ln_int lifetime = ln_int_load(lifetimes);
    return ln_or(ln_int_equal(lifetime, ln_int_set(0)), ln_int_less(age, lifetime));
}

AGL_LANE_INLINE ln_mask AGL_LANE(in_bounds)(const agl_motion m, AGL_LANE(moved) moved) {
    ln_float x, y;
    ln_split_xy(moved.low, moved.high, &x, &y);
    return ln_and(
        ln_and(ln_at_most(ln_set(m.bounds[0]), x), ln_at_most(x, ln_set(m.bounds[2]))),
        ln_and(ln_at_most(ln_set(m.bounds[1]), y), ln_at_most(y, ln_set(m.bounds[3])))
    );
}

AGL_LANE_INLINE void AGL_LANE(mark_leavers)(const agl_motion m, size_t i, AGL_LANE(moved) moved) {
    ln_mask stays = AGL_LANE(in_bounds)(m, moved);
    if (m.lifetime) stays = ln_and(stays, AGL_LANE(lives_on)(m.lifetime + i, moved.age));
    ln_mark_unless(m.marks + i, stays);
}

/* Goes from row `*start` toward `end`, and returns the next `to`. In place, it stops at a gap. */
AGL_LANE_INLINE size_t AGL_LANE(travel)(
    const agl_motion m, size_t *start, size_t end, size_t to, agl_travel how
) {
    const size_t second = AGL_GROUP_ROWS - ln_width; /* 0 if a group is one vector */
    size_t i = *start;
    ln_float least_low, least_high, most_low, most_high;
    ln_join_xy(ln_set(m.bounds[0]), ln_set(m.bounds[1]), &least_low, &least_high);
    ln_join_xy(ln_set(m.bounds[2]), ln_set(m.bounds[3]), &most_low, &most_high);
    AGL_LANE(rotation) a_by = AGL_LANE(rotation_of)(m, i, how);
    AGL_LANE(rotation) b_by = AGL_LANE(rotation_of)(m, i + second, how);
    for (; i < end && (how != AGL_IN_PLACE || to == i); i += AGL_GROUP_ROWS) {
        if (how != AGL_IN_PLACE && second) {
            agl_fetch_ahead(m.position + 2 * i, 2048), agl_fetch_ahead(m.velocity + 2 * i, 2048);
            agl_fetch_ahead(m.id + i, 2048), agl_fetch_ahead(m.age + i, 1024);
            if (how >= AGL_TURNING) agl_fetch_ahead(m.turn + i, 4096);
        }
        const AGL_LANE(moved) a = AGL_LANE(travel_vector)(m, i, to, how, a_by);
        const AGL_LANE(moved) b =
            second ? AGL_LANE(travel_vector)(m, i + second, to + second, how, b_by) : a;
        /* The next group's, now: they are then ready even if the branch below is guessed wrong. */
        const size_t next = i + AGL_GROUP_ROWS < end ? i + AGL_GROUP_ROWS : i;
        a_by = AGL_LANE(rotation_of)(m, next, how);
        b_by = AGL_LANE(rotation_of)(m, next + second, how);
        ln_mask stay = ln_and(
            ln_both_within(a.low, b.low, least_low, most_low),
            ln_both_within(a.high, b.high, least_high, most_high)
        );
        if (m.lifetime) {
            stay = ln_and(stay, AGL_LANE(lives_on)(m.lifetime + i, a.age));
            stay = ln_and(stay, AGL_LANE(lives_on)(m.lifetime + i + second, b.age));
        }
        uint64_t killed[2] = {0, 0};
        memcpy(killed, m.marks + i, AGL_GROUP_ROWS);
        if (AGL_LIKELY(ln_all(stay) & !(killed[0] | killed[1]))) {
            to += AGL_GROUP_ROWS;
            continue;
        }
        AGL_LANE(mark_leavers)(m, i, a), AGL_LANE(mark_leavers)(m, i + second, b);
        for (size_t k = 0, from = to; k < AGL_GROUP_ROWS; k++, from++) {
            memmove(m.position + 2 * to, m.position + 2 * from, 2 * sizeof(float));
            memmove(m.velocity + 2 * to, m.velocity + 2 * from, 2 * sizeof(float));
            m.age[to] = m.age[from], m.id[to] = m.id[from];
            if (m.turn) m.turn[to] = m.turn[from];
            to += 1 - m.marks[i + k];
        }
    }
    *start = i;
    return to;
}
