/* Drawing our own lettering, through a view that only moves and scales each axis.
 * This is render/shaders/text.glsl again: change the two together. */
#ifndef AGL_GLYPHS_H
#define AGL_GLYPHS_H

#include "raster/ribbons.h"

#define AGL_HALF_STROKE 0.72f

/* The shader's uniforms. Lengths are in the font's units, of which each is `unit` of the view's. */
typedef struct {
    float origin[2], cell[2], margin, unit, slant, glow, pixel, color[4];
} agl_lettering;

typedef struct {
    agl_lettering look;
    const uint8_t *distances;
    int32_t width, height; /* of `distances` */
    agl_column glyph;      /* its left edge, width, and slot in the atlas */
    size_t count;
} agl_glyphs;

/* The pixel for each distance from a stroke. */
static inline void agl_mix_inks(uint32_t *inks, const agl_lettering *look) {
    const float half_stroke = agl_greater32(AGL_HALF_STROKE, 0.6f * look->pixel);
    for (int level = 0; level < 256; level++) {
        const float share = (float)level / 255, away = share * look->margin;
        const float edge = agl_greater32((half_stroke - away) / look->pixel + 0.5f, 0);
        const float ink = share > 0.99f ? 0 : agl_lesser32(edge, 1);
        const float light = agl_greater32(ink, look->glow * (1 - share) * (1 - share));
        const float heart = 0.8f * look->glow * agl_greater32(1 - away / AGL_HALF_STROKE, 0);
        float rgba[4];
        for (int k = 0; k < 3; k++) rgba[k] = (look->color[k] * light + heart) * look->color[3];
        rgba[3] = ink * look->color[3];
        inks[level] = agl_portable_pixel_of(rgba);
    }
}

/* A place along one side of the atlas: the texels on either hand, and 256ths of the way between. */
typedef struct {
    int32_t first, second, share;
} agl_between;

static inline agl_between agl_texels_at(float place, int32_t count) {
    const float kept = agl_lesser32(agl_greater32(place, 0.5f), (float)count - 0.5f);
    const int32_t fine = (int32_t)(256 * kept + 0.5f) - 128, first = fine >> 8;
    const agl_between between = {first, agl_least(first + 1, count - 1), fine & 255};
    check_slice(first, 1, count);
    return between;
}

static inline int32_t agl_part_way(int32_t from, int32_t to, int32_t share) {
    return (from * (256 - share) + to * share) >> 8;
}

static inline void agl_draw_glyph(
    const agl_target *target, const agl_view *view, const agl_glyphs *glyphs, const float *glyph,
    const uint32_t *inks, agl_span *touched
) {
    const agl_lettering look = glyphs->look;
    const float across = look.unit * view->rows[0][0], down = look.unit * view->rows[1][1];
    const float x0 = look.origin[0] * view->rows[0][0] + view->rows[0][3];
    const float y0 = look.origin[1] * view->rows[1][1] + view->rows[1][3] - look.margin * down;
    const float y1 = y0 + look.cell[1] * down, wide = (glyph[1] + 2 * look.margin) * across;
    const float texels = (float)glyphs->height / look.cell[1], step = texels / across;
    const float slot = glyph[2] * look.cell[0] * texels;
    const int32_t atlas_width = glyphs->width;
    const int32_t bottom = agl_least(agl_first_pixel_from(agl_greater32(y0, y1)), target->height);
    for (int32_t y = agl_most(agl_first_pixel_from(agl_lesser32(y0, y1)), 0); y < bottom; y++) {
        const float level = ((float)y + 0.5f - y0) / down;
        const float lean = look.slant * (5 + look.margin - level);
        const float left = x0 + (glyph[0] - look.margin + lean) * across;
        const agl_span whole = {
            agl_first_pixel_from(agl_lesser32(left, left + wide)), y,
            agl_first_pixel_from(agl_greater32(left, left + wide)), y + 1};
        const agl_span span = agl_clipped(whole, target);
        const agl_between v = agl_texels_at(level * texels, glyphs->height);
        const uint8_t *upper = glyphs->distances + (ptrdiff_t)v.first * atlas_width;
        const uint8_t *lower = glyphs->distances + (ptrdiff_t)v.second * atlas_width;
        uint8_t *const row = agl_pixel_at(target, 0, y);
        if (!agl_is_empty(span)) agl_widen(touched, span);
        for (int32_t x = span.left; x < span.right; x++) {
            const float along = slot + ((float)x + 0.5f - left) * step;
            const agl_between u = agl_texels_at(along, atlas_width);
            const uint32_t ink = inks[agl_part_way(
                agl_part_way(upper[u.first], upper[u.second], u.share),
                agl_part_way(lower[u.first], lower[u.second], u.share), v.share)];
            if (ink) agl_portable_lay_color(row + 4 * x, ink, AGL_STRIP_RIBBON);
        }
    }
}

static inline void agl_draw_glyphs(
    const agl_target *target, const agl_view *view, const agl_glyphs *glyphs, agl_span *touched
) {
    uint32_t inks[256];
    agl_mix_inks(inks, &glyphs->look);
    for (size_t i = 0; i < glyphs->count; i++)
        agl_draw_glyph(target, view, glyphs, agl_row_of(&glyphs->glyph, i), inks, touched);
}

#endif
