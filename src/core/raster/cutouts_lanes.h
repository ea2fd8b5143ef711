/* Blending cutouts into pixels, for one path: see simd/lanes.h. */

AGL_LANE_INLINE ln_int AGL_LANE(pasted)(const uint8_t *under, const uint8_t *top) {
    return px_over_roughly(px_load(top), px_load(under));
}

/* Any of the scrap may lie beyond the target's sides. */
AGL_LANE_INLINE void AGL_LANE(paste_scrap)(
    const agl_target *target, int32_t left, int32_t y, const uint8_t *scrap
) {
    const int32_t right = agl_least(left + AGL_PIXELS_A_VECTOR, target->width);
    int32_t x = agl_most(left, 0);
    for (; x + ln_width <= right; x += ln_width) {
        uint8_t *const to = agl_pixel_at(target, x, y);
        px_store(to, AGL_LANE(pasted)(to, scrap + 4 * (x - left)));
    }
    for (; x < right; x++) {
        uint8_t *const to = agl_pixel_at(target, x, y);
        agl_portable_px_to_bytes(to, agl_portable_pasted(to, scrap + 4 * (x - left)));
    }
}

typedef struct {
    uint8_t *to[AGL_SCRAPS_AT_ONCE];
    ln_int pixels[AGL_SCRAPS_AT_ONCE];
} AGL_LANE(pasted_scraps);

AGL_LANE_INLINE void AGL_LANE(blend_scraps)(
    AGL_LANE(pasted_scraps) *some, uint8_t *corner, ptrdiff_t stride, const agl_scrap_place *places,
    const uint8_t *scraps
) {
    for (int k = 0; k < AGL_SCRAPS_AT_ONCE; k++) {
        some->to[k] = corner + places[k].y * stride + 4 * places[k].x;
        some->pixels[k] = AGL_LANE(pasted)(some->to[k], scraps + k * AGL_SCRAP_BYTES);
    }
}

AGL_LANE_INLINE void AGL_LANE(store_scraps)(const AGL_LANE(pasted_scraps) *some) {
    for (int k = 0; k < AGL_SCRAPS_AT_ONCE; k++) px_store(some->to[k], some->pixels[k]);
}

AGL_LANE_FUNCTION void AGL_LANE(paste)(
    const agl_target *shared, int32_t first_row, int32_t end_row, const uint8_t *ring,
    const agl_pasting *pastings, size_t count
) {
    const agl_target target = *shared; /* or each store of bytes might have changed it */
    for (size_t i = 0; i < count; i++) {
        const agl_pasting it = pastings[i];
        const agl_pasting later = pastings[i + AGL_BLITS_AHEAD < count ? i + AGL_BLITS_AHEAD : i];
        const agl_cutout *const cutout = (const agl_cutout *)(ring + it.start);
        const int32_t left = it.column + cutout->left, top = it.row + cutout->top;
        ptrdiff_t k = cutout->first_of_row[agl_most(first_row - top, 0)];
        const ptrdiff_t end = cutout->first_of_row[agl_least(end_row - top, cutout->height)];
        const agl_scrap_place *const places = agl_places_of_scraps(cutout);
        const uint8_t *const scraps = (const uint8_t *)cutout + cutout->scraps;
        const ptrdiff_t last = end - AGL_SCRAPS_AT_ONCE;
        for (int line = 0; line < 4; line++) agl_prefetch(ring + later.start + 64 * line);
        if (4 * ln_width != AGL_SCRAP_BYTES || last < k || left < 0 ||
            left + cutout->width > target.width) {
            for (; k < end; k++)
                AGL_LANE(paste_scrap)(
                    &target, left + places[k].x, top + places[k].y, scraps + k * AGL_SCRAP_BYTES);
            continue;
        }
        check_slice(top + places[k].y, places[end - 1].y - places[k].y + 1, target.height);
        uint8_t *const corner = target.pixels + top * target.stride + 4 * left;
        const ptrdiff_t later_from = (ptrdiff_t)later.start - (ptrdiff_t)it.start;
        const ptrdiff_t later_to =
            (later.row - it.row) * target.stride + 4 * (later.column - it.column);
        /* The last few are blended first and stored last, so they may overlap those before. */
        AGL_LANE(pasted_scraps) tail, some;
        AGL_LANE(blend_scraps)(
            &tail, corner, target.stride, places + last, scraps + last * AGL_SCRAP_BYTES);
        for (; k < last; k += AGL_SCRAPS_AT_ONCE) {
            const uint8_t *const from = scraps + k * AGL_SCRAP_BYTES;
            AGL_LANE(blend_scraps)(&some, corner, target.stride, places + k, from);
            agl_prefetch(from + later_from);
            agl_fetch_ahead(some.to[0], later_to), agl_fetch_ahead(some.to[2], later_to);
            AGL_LANE(store_scraps)(&some);
        }
        AGL_LANE(store_scraps)(&tail);
    }
}
