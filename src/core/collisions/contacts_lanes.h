/* The kernels of contacts.h. Each does whole vectors, and returns where it stopped. */

typedef struct { lw_double x, y, dx, dy, limit, closing, cross, length; } AGL_LANE(approach);

AGL_LANE_INLINE lw_double AGL_LANE(wide_dot)(
    lw_double ax, lw_double ay, lw_double bx, lw_double by
) {
    return lw_add(lw_mul(ax, bx), lw_mul(ay, by));
}

/* Also works out limit = reach^2, closing = -p.d, cross = (p x d)^2 and length = d.d. */
AGL_LANE_INLINE AGL_LANE(approach) AGL_LANE(load_approach)(const Approaches *pairs, int k) {
    AGL_LANE(approach) a;
    const lw_double reach = lw_load(pairs->reach + k);
    a.x = lw_load(pairs->x + k), a.y = lw_load(pairs->y + k);
    a.dx = lw_load(pairs->dx + k), a.dy = lw_load(pairs->dy + k);
    const lw_double cross = lw_sub(lw_mul(a.x, a.dy), lw_mul(a.y, a.dx));
    a.limit = lw_mul(reach, reach), a.cross = lw_mul(cross, cross);
    a.closing = lw_sub(lw_set(0), AGL_LANE(wide_dot)(a.x, a.y, a.dx, a.dy));
    a.length = AGL_LANE(wide_dot)(a.dx, a.dy, a.dx, a.dy);
    return a;
}

/* The lesser root of |p + t d|^2 = reach^2. With gap = p.p - reach^2, that is
 *
 *     t = gap / (closing + sqrt(length * limit - cross))
 *
 * Written with the cross product, the discriminant keeps its digits on very long moves. */
AGL_LANE_FUNCTION int AGL_LANE(contact_times)(
    const Approaches *pairs, int k, int count, double *times
) {
    const lw_double zero = lw_set(0);
    for (; k + lw_width <= count; k += lw_width) {
        const AGL_LANE(approach) a = AGL_LANE(load_approach)(pairs, k);
        const lw_double gap = lw_sub(AGL_LANE(wide_dot)(a.x, a.y, a.x, a.y), a.limit);
        const lw_double discriminant = lw_sub(lw_mul(a.length, a.limit), a.cross);
        lw_double time = lw_div(gap, lw_add(a.closing, lw_sqrt(discriminant)));
        time = lw_if_less(discriminant, zero, lw_set(2), time);
        time = lw_if_less(zero, a.closing, time, lw_set(2));
        lw_store(times + k, lw_if_less(zero, gap, time, zero));
    }
    return k;
}

/* The nearest point of a path is its start if closing <= 0, and its end if closing >= length.
 * Between them the squared distance is cross / length, which is compared without dividing, so that
 * shapes on a lattice touch exactly. */
AGL_LANE_FUNCTION int AGL_LANE(capsule_contacts)(
    const Approaches *pairs, int k, int count, int touching, double *times
) {
    const lw_double zero = lw_set(0), miss = lw_set(2);
    for (; k + lw_width <= count; k += lw_width) {
        const AGL_LANE(approach) a = AGL_LANE(load_approach)(pairs, k);
        const lw_double end_x = lw_add(a.x, a.dx), end_y = lw_add(a.y, a.dy);
        /* On a path this short the fourth powers would underflow, so it counts as its start. */
        const lw_double closing = lw_if_less(a.length, lw_set(1e-150), zero, a.closing);
        lw_double distance = AGL_LANE(wide_dot)(end_x, end_y, end_x, end_y), limit;
        distance = lw_if_less(closing, a.length, a.cross, distance);
        limit = lw_if_less(closing, a.length, lw_mul(a.limit, a.length), a.limit);
        distance = lw_if_less(zero, closing, distance, AGL_LANE(wide_dot)(a.x, a.y, a.x, a.y));
        limit = lw_if_less(zero, closing, limit, a.limit);
        if (touching) lw_store(times + k, lw_if_less(limit, distance, miss, zero));
        else lw_store(times + k, lw_if_less(distance, limit, zero, miss));
    }
    return k;
}
