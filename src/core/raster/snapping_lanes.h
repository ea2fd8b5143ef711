/* Putting pixel art on whole pixels, for one path: see simd/lanes.h. render/shaders/sprites.glsl
 * does the same. An edge is found in the world first, where tiles that touch agree on it. */

/* The pixel boundary nearest to an `edge` on that axis, which lies `out` from its centre. */
AGL_LANE_INLINE ln_float AGL_LANE(snapped)(
    const agl_pixel_axis *axis, ln_float edge, ln_float out, ln_float behind
) {
    const ln_float near = ln_plus(edge, -axis->origin), sixteenths = ln_times(near, 16);
    const ln_float place = ln_plus(ln_times(ln_sub(near, behind), axis->scale), axis->start);
    /* Where floats may have rounded it, neighbours had better overlap than part. */
    const ln_float margin = ln_clamp(ln_times(out, axis->scale), -1 / 2048.0f, 1 / 2048.0f);
    const ln_mask exact = ln_equal(ln_round(sixteenths), sixteenths);
    return ln_round(ln_add(place, ln_select(exact, ln_set(0), margin)));
}

/* For those that are `upright`, replaces the centre and the sides' parts on one axis. Only one of
 * the sides has any, and `half` is that in the world. */
AGL_LANE_INLINE void AGL_LANE(snap_to_pixels)(
    const agl_pixel_axis *axis, ln_mask upright, ln_float position, ln_float behind, ln_float half,
    ln_float *center, ln_float *right, ln_float *down
) {
    const ln_float low = AGL_LANE(snapped)(axis, ln_sub(position, half), ln_neg(half), behind);
    const ln_float high = AGL_LANE(snapped)(axis, ln_add(position, half), half, behind);
    const ln_float reach = ln_times(ln_sub(high, low), axis->pixel / 2), zero = ln_set(0);
    *center = ln_select(upright, ln_times(ln_add(low, high), axis->pixel / 2), *center);
    *right = ln_select(upright, ln_select(ln_equal(*right, zero), zero, reach), *right);
    *down = ln_select(upright, ln_select(ln_equal(*down, zero), zero, reach), *down);
}
