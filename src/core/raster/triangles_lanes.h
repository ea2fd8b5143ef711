/* Finding the pixels that a figure covers, for one path: see simd/lanes.h. */

/* The next AGL_WIDEST_VECTOR rows from `y`. It rounds as agl_first_pixel_from does. */
AGL_LANE_INLINE void AGL_LANE(find_rows)(
    agl_figure_rows *to, const agl_figure *figure, int32_t y, int32_t width
) {
    for (int i = 0; i < AGL_WIDEST_VECTOR; i += ln_width) {
        const ln_float middle = ln_plus(ln_load(agl_lane_numbers + i), (float)y + 0.5f);
        for (int side = 0; side < 2; side++) {
            const agl_flank *flank = figure->flanks + side;
            const ln_float upper = ln_times(ln_plus(middle, -figure->top.y), flank->lean[0]);
            const ln_float lower = ln_times(ln_plus(middle, -flank->y), flank->lean[1]);
            const ln_float place = ln_select(
                ln_less(middle, ln_set(flank->y)), ln_plus(upper, figure->top.x),
                ln_plus(lower, flank->x));
            const ln_float before = ln_plus(ln_clamp(place, 0, (float)width), 0.5f);
            const ln_float whole = ln_to_float(px_whole(before));
            const ln_float first = ln_select(ln_equal(whole, before), ln_plus(whole, -1), whole);
            ln_int_store(to->ends[side] + i, px_whole(first));
        }
    }
}
