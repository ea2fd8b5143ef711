/* Blending small pictures into pixels, for one path: see simd/lanes.h. `style` is a constant
 * wherever these are inlined. */

AGL_LANE_INLINE void AGL_LANE(blend)(uint8_t *to, const uint8_t *from, px_factors tint, int style) {
    const ln_int top = style & AGL_TINTED ? px_tint(px_load(from), tint) : px_load(from);
    px_store(to, style & AGL_ADDITIVE ? px_add(top, px_load(to)) : px_over(top, px_load(to)));
}

AGL_LANE_INLINE void AGL_LANE(blend_rows)(
    uint8_t *to, ptrdiff_t stride, const uint8_t *from, ptrdiff_t width, int32_t rows,
    px_factors tint, int style
) {
    for (ptrdiff_t row = 0; row < rows; row++, from += 4 * width)
        for (ptrdiff_t x = 0; x < width; x += ln_width)
            AGL_LANE(blend)(to + row * stride + 4 * x, from + 4 * x, tint, style);
}

/* For a picture that crosses an edge, where a vector could reach pixels that aren't ours. */
AGL_LANE_INLINE void AGL_LANE(blit_clipped)(
    const agl_target *target, const agl_blit *blit, int style
) {
    const int32_t left = agl_most(blit->left, 0), top = agl_most(blit->top, 0);
    const ptrdiff_t width = agl_least(blit->left + blit->width, target->width) - left;
    const int32_t bottom = agl_least(blit->top + blit->height, target->height);
    const px_factors tint = px_load_factors(blit->tint);
    for (int32_t y = top; y < bottom && width > 0; y++) {
        const ptrdiff_t skipped = (ptrdiff_t)(y - blit->top) * blit->width + left - blit->left;
        const uint8_t *from = blit->pixels + 4 * skipped;
        uint8_t *to = agl_pixel_at(target, left, y);
        ptrdiff_t x = 0;
        for (; x + ln_width <= width; x += ln_width)
            AGL_LANE(blend)(to + 4 * x, from + 4 * x, tint, style);
        for (; x < width; x++) agl_portable_blend(to + 4 * x, from + 4 * x, blit->tint, style);
    }
}

AGL_LANE_INLINE void AGL_LANE(blit_each)(
    const agl_target *shared, const agl_blit *blits, int count, int style
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    for (const agl_blit *blit = blits; blit < blits + count; blit++) {
        const int32_t width = blit->width, rows = blit->height;
        const int32_t room = (target.width - width - blit->left) | (target.height - rows - blit->top);
        if ((blit->left | blit->top | room) < 0) {
            AGL_LANE(blit_clipped)(&target, blit, style);
            continue;
        }
        uint8_t *to = agl_pixel_at(&target, blit->left, blit->top);
        const px_factors tint = px_load_factors(blit->tint);
#define AGL_ROWS_OF(n) AGL_LANE(blend_rows)(to, target.stride, blit->pixels, n, rows, tint, style)
        switch (width) { /* a row of known length needs no loop */
        case ln_width: AGL_ROWS_OF(ln_width); break;
        case 2 * ln_width: AGL_ROWS_OF(2 * ln_width); break;
        case 3 * ln_width: AGL_ROWS_OF(3 * ln_width); break;
        case 4 * ln_width: AGL_ROWS_OF(4 * ln_width); break;
        default: AGL_ROWS_OF(width);
        }
#undef AGL_ROWS_OF
    }
}

AGL_LANE_FUNCTION void AGL_LANE(draw_blits)(
    const agl_target *target, const agl_blit *blits, int count, int style
) {
    switch (style) {
    case 0: AGL_LANE(blit_each)(target, blits, count, 0); break;
    case AGL_TINTED: AGL_LANE(blit_each)(target, blits, count, AGL_TINTED); break;
    case AGL_ADDITIVE: AGL_LANE(blit_each)(target, blits, count, AGL_ADDITIVE); break;
    default: AGL_LANE(blit_each)(target, blits, count, AGL_TINTED | AGL_ADDITIVE);
    }
}
