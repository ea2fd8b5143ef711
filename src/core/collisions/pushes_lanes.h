/* The kernel of pushes.h. A group of pairs goes through three stages, and each turn of the loop
 * does one stage of three different groups, so that divisions and cache misses overlap. */

/* `ways` is x and y from i to j at first, and then j's push. */
typedef struct { AGL_REAL ways[2 * AGL_PUSH_GROUP], reach[AGL_PUSH_GROUP]; } AGL_LANE(push_group);

AGL_LANE_INLINE void AGL_LANE(read_contacts)(
    const PushColumns *columns, const int32_t *i, const int32_t *j, AGL_LANE(push_group) *group
) {
    const AGL_REAL *points = (const AGL_REAL *)columns->points;
    const AGL_REAL *radii = (const AGL_REAL *)columns->radii;
    const size_t step = (size_t)columns->radius_step;
    for (int k = 0; k < AGL_PUSH_GROUP; k++) {
        const size_t a = (uint32_t)i[k], b = (uint32_t)j[k];
        const AGL_REAL x = points[2 * b] - points[2 * a], y = points[2 * b + 1] - points[2 * a + 1];
        agl_prefetch((AGL_REAL *)columns->pushes + 2 * b);
        group->reach[k] = radii[a * step] + radii[b * step];
        group->ways[2 * k] = x, group->ways[2 * k + 1] = y;
    }
}

/* Returns a bit for each pair that has one centre, and so no push yet. */
AGL_LANE_INLINE uint32_t AGL_LANE(work_out_pushes)(AGL_LANE(push_group) *group) {
    uint32_t stacked = 0;
    for (int k = 0; k < AGL_PUSH_GROUP; k += ln_width) {
        ln_float x, y;
        ln_load_xy(group->ways + 2 * k, &x, &y);
        const ln_float square = ln_add(ln_mul(x, x), ln_mul(y, y)), distance = ln_sqrt(square);
        const ln_float depth = ln_mul(ln_sub(ln_load(group->reach + k), distance), ln_set(0.5f));
        x = ln_mul(ln_div(x, distance), depth), y = ln_mul(ln_div(y, distance), depth);
        ln_store_xy(group->ways + 2 * k, x, y);
        stacked |= ln_bits(ln_equal(square, ln_set(0))) << k;
    }
    return stacked;
}

AGL_LANE_INLINE void AGL_LANE(apply_pushes)(
    const PushColumns *columns, const int32_t *i, const int32_t *j, int count, uint32_t stacked,
    AGL_LANE(push_group) *group
) {
    for (; stacked; stacked &= stacked - 1) {
        const int k = agl_lowest_bit(stacked);
        double way[2];
        columns->choose_direction(i[k], j[k], way);
        for (int axis = 0; axis < 2; axis++)
            group->ways[2 * k + axis] = (AGL_REAL)way[axis] * (group->reach[k] / 2);
    }
    for (int k = 0; k < AGL_PUSH_GROUP && k < count; k++) {
        const AGL_REAL x = group->ways[2 * k], y = group->ways[2 * k + 1];
        AGL_REAL *push = (AGL_REAL *)columns->pushes + 2 * (size_t)(uint32_t)i[k];
        push[0] -= x, push[1] -= y;
        push = (AGL_REAL *)columns->pushes + 2 * (size_t)(uint32_t)j[k];
        push[0] += x, push[1] += y;
    }
}

AGL_LANE_FUNCTION void AGL_LANE(add_pushes)(
    PushColumns columns, const int32_t *i, const int32_t *j, int count
) {
    enum { N = AGL_PUSH_GROUP };
    AGL_LANE(push_group) groups[4];
    AGL_LANE(read_contacts)(&columns, i, j, groups);
    AGL_LANE(read_contacts)(&columns, i + N, j + N, groups + 1);
    uint32_t stacked = AGL_LANE(work_out_pushes)(groups);
    for (unsigned turn = 0; count > 0; turn++, count -= N, i += N, j += N) {
        AGL_LANE(read_contacts)(&columns, i + 2 * N, j + 2 * N, groups + (turn + 2) % 4);
        AGL_LANE(apply_pushes)(&columns, i, j, count, stacked, groups + turn % 4);
        stacked = AGL_LANE(work_out_pushes)(groups + (turn + 1) % 4);
    }
}
