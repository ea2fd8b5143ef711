/* Blending turned pictures, for one path: see simd/lanes.h. `style` is a constant wherever these
 * are inlined. */

AGL_LANE_INLINE void AGL_LANE(blend_piece)(
    uint8_t *to, const agl_piece *piece, px_factors tint, int style
) {
    for (int x = 0; x < 4 * AGL_PIXELS_A_VECTOR; x += 4 * ln_width)
        AGL_LANE(blend)(to + x, piece->pixels + x, 0, tint, style);
}

AGL_LANE_INLINE void AGL_LANE(turned_across_edge)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_turned *stamp, int style
) {
    const px_factors tint = px_load_factors(stamp->tint);
    for (const agl_piece *piece = stamp->pieces; piece < stamp->end; piece++) {
        const int32_t x = stamp->x + piece->x, y = stamp->y + piece->y;
        if (y < top) continue;
        if (y >= bottom) break;
        if (x >= 0 && x <= target->width - AGL_PIXELS_A_VECTOR) {
            AGL_LANE(blend_piece)(agl_pixel_at(target, x, y), piece, tint, style);
            continue;
        }
        const agl_blit blit = {piece->pixels, x, y, AGL_PIXELS_A_VECTOR, 1,
            {stamp->tint[0], stamp->tint[1], stamp->tint[2], stamp->tint[3]}};
        AGL_LANE(blit_across_side)(target, y, y + 1, &blit, style);
    }
}

AGL_LANE_INLINE void AGL_LANE(turned_each)(
    const agl_target *shared, int32_t top, int32_t bottom, const agl_turned_list *given, int style
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    const agl_turned_list list = *given;
    const int32_t reach = list.reach, last_x = target.width - reach - AGL_PIXELS_A_VECTOR;
    for (const agl_turned *at = list.stamps; at < list.stamps + list.count; at++) {
        if (at->y + reach < top || at->y - reach >= bottom) continue;
        if (at->x < reach || at->x > last_x || at->y - reach < top || at->y + reach >= bottom) {
            AGL_LANE(turned_across_edge)(&target, top, bottom, at, style);
            continue;
        }
        const agl_turned *next = at + (at + 1 < list.stamps + list.count);
        const ptrdiff_t later_to = (next->y - at->y) * target.stride + 4 * (next->x - at->x);
        const ptrdiff_t later_from = (const char *)next->pieces - (const char *)at->pieces;
        const px_factors tint = px_load_factors(at->tint);
        uint8_t *const center = agl_pixel_at(&target, at->x, at->y);
        const agl_piece *piece = at->pieces, *const end = at->end;
        for (; end - piece >= 2; piece += 2) {
            uint8_t *const a = center + agl_way_to(piece, target.stride);
            uint8_t *const b = center + agl_way_to(piece + 1, target.stride);
            agl_fetch_ahead(a, later_to), agl_fetch_ahead(b, later_to);
            agl_fetch_ahead(piece, later_from);
            for (int x = 0; x < 4 * AGL_PIXELS_A_VECTOR; x += 4 * ln_width) {
                /* Both are read before either is stored, which is quicker. */
                const ln_int first = AGL_LANE(blended)(a + x, piece[0].pixels + x, 0, tint, style);
                const ln_int second = AGL_LANE(blended)(b + x, piece[1].pixels + x, 0, tint, style);
                px_store(a + x, first), px_store(b + x, second);
            }
        }
        if (piece < end)
            AGL_LANE(blend_piece)(center + agl_way_to(piece, target.stride), piece, tint, style);
    }
}

AGL_LANE_FUNCTION void AGL_LANE(draw_turned)(
    const agl_target *target, int32_t top, int32_t bottom, const agl_turned_list *list
) {
#define AGL_STYLE(style) \
    case style: AGL_LANE(turned_each)(target, top, bottom, list, style); break
    switch (list->style) {
        AGL_STYLE(0);
        AGL_STYLE(AGL_TINTED);
        AGL_STYLE(AGL_ADDITIVE);
        AGL_STYLE(AGL_TINTED | AGL_ADDITIVE);
    }
#undef AGL_STYLE
}
