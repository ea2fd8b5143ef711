/* The test for two float32 shapes, given as a vector for each field of their records. */

AGL_LANE_INLINE ln_mask AGL_LANE(before)(ln_float first, ln_float second, int touching) {
    return touching ? ln_at_most(first, second) : ln_less(first, second);
}

AGL_LANE_INLINE ln_mask AGL_LANE(shapes_overlap)(
    const ln_float *a, const ln_float *b, int boxes, int touching
) {
    if (boxes) {
#define AGL_ALONG(k) \
    ln_and(AGL_LANE(before)(a[k], b[k + 2], touching), AGL_LANE(before)(b[k], a[k + 2], touching))
        return ln_and(AGL_ALONG(0), AGL_ALONG(1));
#undef AGL_ALONG
    }
    const ln_float dx = ln_sub(a[0], b[0]), dy = ln_sub(a[1], b[1]), reach = ln_add(a[2], b[2]);
    return AGL_LANE(before)(ln_add(ln_mul(dx, dx), ln_mul(dy, dy)), ln_mul(reach, reach), touching);
}
