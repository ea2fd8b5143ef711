/* Blending many pictures of one size, for one path: see simd/lanes.h. `style` is a constant
 * wherever these are inlined, and so is `width` if it is small. */

/* The pixels at `to`, under those from byte `at` of a picture. */
AGL_LANE_INLINE ln_int AGL_LANE(stamped)(
    const uint8_t *to, const uint8_t *picture, ptrdiff_t at, ptrdiff_t size, px_factors tint,
    int style
) {
    if (!(style & AGL_WITH_BASES)) return AGL_LANE(blended)(to, picture + at, size, tint, style);
    const uint16_t *bases = (const uint16_t *)(picture + 2 * size) + at;
    return px_over_bases(px_load(picture + at), bases, px_load(picture + size + at), px_load(to));
}

AGL_LANE_INLINE void AGL_LANE(stamp_row)(
    uint8_t *to, const uint8_t *from, ptrdiff_t at, ptrdiff_t later, ptrdiff_t width,
    ptrdiff_t size, px_factors tint, int style
) {
    const int scattered = !(style & AGL_ADDITIVE); /* light is sorted, and finds its rows cached */
    if (scattered) agl_fetch_ahead(to, later + 4 * width - 1);
    const ptrdiff_t step = 4 * ln_width;
    ptrdiff_t x = 0;
    for (; x + step < 4 * width; x += 2 * step) {
        if (scattered && x % 64 == 0) agl_fetch_ahead(to + x, later);
        /* Both are read before either is stored, which is quicker. */
        const ln_int first = AGL_LANE(stamped)(to + x, from, at + x, size, tint, style);
        const ln_int second =
            AGL_LANE(stamped)(to + x + step, from, at + x + step, size, tint, style);
        px_store(to + x, first), px_store(to + x + step, second);
    }
    if (x < 4 * width) px_store(to + x, AGL_LANE(stamped)(to + x, from, at + x, size, tint, style));
}

AGL_LANE_INLINE void AGL_LANE(stamp_each)(
    const agl_target *shared, int32_t first_row, int32_t end_row, const agl_stamps *given,
    int32_t width, int style
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    const agl_stamps stamps = *given;
    const int32_t height = stamps.look.height;
    const ptrdiff_t row = 4 * (ptrdiff_t)width, size = row * height;
    for (const agl_stamp *at = stamps.list; at < stamps.list + stamps.count; at++) {
        const int32_t left = at->left, top = at->top;
        const uint8_t *from = stamps.look.pixels;
        const uint16_t *factors = given->look.tint;
        if (stamps.pictures) from += stamps.pictures[at->number];
        if (style & AGL_TINTED) factors = stamps.tints + 4 * (size_t)at->number;
        const int whole = left >= 0 && left <= target.width - width && top >= first_row
            && top <= end_row - height;
        if (!AGL_LIKELY(whole)) {
            const int32_t first = agl_most(top, first_row), end = agl_least(top + height, end_row);
            agl_blit blit = {from, left, top, width, height, {0}};
            memcpy(blit.tint, factors, sizeof blit.tint);
            AGL_LANE(blit_across_side)(&target, first, end, &blit, style);
            continue;
        }
        const agl_stamp *next = at + AGL_BLITS_AHEAD;
        const ptrdiff_t later = (next->top - top) * target.stride + 4 * (next->left - left);
        const px_factors tint = px_load_factors(factors);
        uint8_t *to = agl_pixel_at(&target, left, top);
        ptrdiff_t y = 0;
        check_slice(left, width, target.width);
        check_slice(top, height, target.height);
        for (int32_t two = height >> 1; two; two--, to += 2 * target.stride, y += 2 * row) {
            AGL_LANE(stamp_row)(to, from, y, later, width, size, tint, style);
            AGL_LANE(stamp_row)(to + target.stride, from, y + row, later, width, size, tint, style);
        }
        if (height & 1) AGL_LANE(stamp_row)(to, from, y, later, width, size, tint, style);
    }
}

AGL_LANE_INLINE void AGL_LANE(stamp_by_width)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_stamps *stamps, int style
) {
#define AGL_STAMP(width) AGL_LANE(stamp_each)(target, top, bottom, stamps, width, style)
    switch (stamps->look.width) {
    case ln_width: AGL_STAMP(ln_width); break;
    case 2 * ln_width: AGL_STAMP(2 * ln_width); break;
    case 3 * ln_width: AGL_STAMP(3 * ln_width); break;
    case 4 * ln_width: AGL_STAMP(4 * ln_width); break;
    default: AGL_STAMP(stamps->look.width);
    }
#undef AGL_STAMP
}

AGL_LANE_FUNCTION void AGL_LANE(draw_stamps)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_stamps *stamps
) {
#define AGL_STYLE(style) \
    case style: AGL_LANE(stamp_by_width)(target, top, bottom, stamps, style); break
    switch (stamps->style) {
        AGL_STYLE(0);
        AGL_STYLE(AGL_TINTED);
        AGL_STYLE(AGL_ADDITIVE);
        AGL_STYLE(AGL_TINTED | AGL_ADDITIVE);
        AGL_STYLE(AGL_WITH_CLEARNESS);
        AGL_STYLE(AGL_WITH_CLEARNESS | AGL_WITH_BASES);
    }
#undef AGL_STYLE
}
