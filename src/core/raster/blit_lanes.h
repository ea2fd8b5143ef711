/* Blending small pictures into pixels, for one path: see simd/lanes.h. `style` is a constant
 * wherever these are inlined, and `size` is the bytes of the whole picture. */

AGL_LANE_INLINE ln_int AGL_LANE(blended)(
    const uint8_t *to, const uint8_t *from, ptrdiff_t size, px_factors tint, int style
) {
    const ln_int top = style & AGL_TINTED ? px_tint(px_load(from), tint) : px_load(from);
    const ln_int clearness = style & AGL_WITH_CLEARNESS ? px_load(from + size) : px_clearness(top);
    const ln_int under = px_load(to);
    return style & AGL_ADDITIVE ? px_add(top, under) : px_over(top, clearness, under);
}

AGL_LANE_INLINE void AGL_LANE(blend)(
    uint8_t *to, const uint8_t *from, ptrdiff_t size, px_factors tint, int style
) {
    px_store(to, AGL_LANE(blended)(to, from, size, tint, style));
}

AGL_LANE_FUNCTION void AGL_LANE(prepare_picture)(
    uint8_t *pixels, size_t size, int swapped, const uint16_t *factors, int with_clearness
) {
    const px_factors tint = px_load_factors(factors);
    for (uint8_t *at = pixels; at < pixels + size; at += 4 * ln_width) {
        ln_int color = px_load(at);
        if (swapped) {
            const ln_int even = px_even(color);
            color = px_join(px_pair_of(ln_high_half(even), even), px_odd(color));
        }
        color = px_tint(color, tint);
        px_store(at, color);
        if (with_clearness) px_store(at + size, px_clearness(color));
    }
}

/* For a picture that crosses a side, where a vector could reach pixels that aren't ours. */
AGL_LANE_INLINE void AGL_LANE(blit_across_side)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_blit *blit, int style
) {
    const int32_t left = agl_most(blit->left, 0);
    const ptrdiff_t width = agl_least(blit->left + blit->width, target->width) - left;
    const ptrdiff_t size = 4 * (ptrdiff_t)blit->width * blit->height;
    const px_factors tint = px_load_factors(blit->tint);
    for (int32_t y = top; y < bottom && width > 0; y++) {
        const ptrdiff_t skipped = (ptrdiff_t)(y - blit->top) * blit->width + left - blit->left;
        const uint8_t *from = blit->pixels + 4 * skipped;
        uint8_t *to = agl_pixel_at(target, left, y);
        ptrdiff_t x = 0;
        for (; x + ln_width <= width; x += ln_width)
            AGL_LANE(blend)(to + 4 * x, from + 4 * x, size, tint, style);
        for (; x < width; x++)
            agl_portable_blend(to + 4 * x, from + 4 * x, size, blit->tint, style);
    }
}

AGL_LANE_INLINE void AGL_LANE(blit_inside)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_blit *blit, ptrdiff_t width,
    int style
) {
    const agl_blit *later = blit + AGL_BLITS_AHEAD;
    const ptrdiff_t size = 4 * width * blit->height;
    const uint8_t *from = blit->pixels + 4 * width * (top - blit->top);
    const uint8_t *const end = from + 4 * width * (bottom - top);
    const ptrdiff_t later_from = (ptrdiff_t)((uintptr_t)later->pixels - (uintptr_t)from);
    const ptrdiff_t later_to = (later->top - top) * target->stride + 4 * (later->left - blit->left);
    const px_factors tint = px_load_factors(blit->tint);
    check_slice(blit->left, width, target->width);
    check_slice(top, bottom - top, target->height);
    for (uint8_t *to = agl_pixel_at(target, blit->left, top);; to += target->stride) {
        for (ptrdiff_t x = 0; x < 4 * width; x += 4 * ln_width) {
            if (x % 64 == 0) agl_fetch_ahead(from + x, later_from);
            if (x % 64 == 0) agl_fetch_ahead(to + x, later_to);
            AGL_LANE(blend)(to + x, from + x, size, tint, style);
        }
        agl_fetch_ahead(to, later_to + 4 * width - 1);
        if ((from += 4 * width) == end) break;
    }
}

AGL_LANE_INLINE void AGL_LANE(blit_each)(
    const agl_target *shared, int32_t first_row, int32_t end_row, const agl_blit *blits, int count,
    int style
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    for (const agl_blit *blit = blits; blit < blits + count; blit++) {
        const int32_t top = agl_most(blit->top, first_row);
        const int32_t bottom = agl_least(blit->top + blit->height, end_row);
        if (blit->left < 0 || blit->left + blit->width > target.width) {
            AGL_LANE(blit_across_side)(&target, top, bottom, blit, style);
            continue;
        }
#define AGL_BLIT(width) AGL_LANE(blit_inside)(&target, top, bottom, blit, width, style)
        switch (blit->width) { /* a row of known length needs no loop */
        case ln_width: AGL_BLIT(ln_width); break;
        case 2 * ln_width: AGL_BLIT(2 * ln_width); break;
        case 3 * ln_width: AGL_BLIT(3 * ln_width); break;
        case 4 * ln_width: AGL_BLIT(4 * ln_width); break;
        default: AGL_BLIT(blit->width);
        }
#undef AGL_BLIT
    }
}

/* Each must have pixels in those rows, and AGL_BLITS_AHEAD more must follow the last. */
AGL_LANE_FUNCTION void AGL_LANE(draw_blits)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_blit *blits, int count,
    int style
) {
#define AGL_STYLE(style) \
    case style: AGL_LANE(blit_each)(target, top, bottom, blits, count, style); break
    switch (style) {
        AGL_STYLE(0);
        AGL_STYLE(AGL_TINTED);
        AGL_STYLE(AGL_ADDITIVE);
        AGL_STYLE(AGL_TINTED | AGL_ADDITIVE);
    }
#undef AGL_STYLE
}
