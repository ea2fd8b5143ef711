/* Drawing our own lettering. This is render/shaders/text.glsl again: change the two together. */
#ifndef AGL_GLYPHS_H
#define AGL_GLYPHS_H

#include "raster/ribbons.h"
#include "raster/warp.h"

#define AGL_HALF_STROKE 0.72f

enum { AGL_GLYPHS_A_RUN = 64 };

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

/* Some of them, as they wait in a queue. */
typedef struct {
    agl_glyphs glyphs;
    agl_view view;
    uint32_t inks[256];
    float rows[AGL_GLYPHS_A_RUN][3];
} agl_glyph_run;

/* The pixel for each distance from a stroke. */
static inline void agl_mix_inks(uint32_t *inks, const agl_lettering *look, float screen_pixel) {
    const float half_stroke = agl_greater32(AGL_HALF_STROKE, 0.6f * screen_pixel * look->pixel);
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

static inline void agl_ink_pixel(
    uint8_t *to, const agl_glyph_run *run, const uint8_t *upper, const uint8_t *lower,
    agl_between u, int32_t down
) {
    const uint32_t ink = run->inks[agl_part_way(
        agl_part_way(upper[u.first], upper[u.second], u.share),
        agl_part_way(lower[u.first], lower[u.second], u.share), down)];
    if (ink) agl_portable_lay_color(to, ink, AGL_STRIP_RIBBON);
}

static inline void agl_draw_upright_glyph(
    const agl_target *target, int32_t top, int32_t bottom, const agl_glyph_run *run,
    const float *glyph
) {
    const agl_glyphs *glyphs = &run->glyphs;
    const agl_view *view = &run->view;
    const agl_lettering look = glyphs->look;
    const float across = look.unit * view->rows[0][0], down = look.unit * view->rows[1][1];
    const float x0 = look.origin[0] * view->rows[0][0] + view->rows[0][3];
    const float y0 = look.origin[1] * view->rows[1][1] + view->rows[1][3] - look.margin * down;
    const float y1 = y0 + look.cell[1] * down, wide = (glyph[1] + 2 * look.margin) * across;
    const float texels = (float)glyphs->height / look.cell[1], step = texels / across;
    const float slot = glyph[2] * look.cell[0] * texels;
    const int32_t atlas_width = glyphs->width;
    const int32_t end = agl_least(agl_first_pixel_from(agl_greater32(y0, y1)), bottom);
    for (int32_t y = agl_most(agl_first_pixel_from(agl_lesser32(y0, y1)), top); y < end; y++) {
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
        for (int32_t x = span.left; x < span.right; x++) {
            const float along = slot + ((float)x + 0.5f - left) * step;
            const agl_between u = agl_texels_at(along, atlas_width);
            agl_ink_pixel(row + 4 * x, run, upper, lower, u, v.share);
        }
    }
}

/* Returns the pixels that it may change. */
static inline agl_span agl_warp_glyph(
    agl_warp *warp, const agl_glyph_run *run, const float *glyph
) {
    const agl_lettering *look = &run->glyphs.look;
    const float half_height = look->cell[1] / 2, middle = half_height - look->margin;
    const float center[3] = {
        look->origin[0] + (glyph[0] + glyph[1] / 2 + look->slant * (5 - middle)) * look->unit,
        look->origin[1] + middle * look->unit, 0};
    const float right[3] = {(glyph[1] / 2 + look->margin) * look->unit, 0, 0};
    const float down[3] = {-look->slant * half_height * look->unit, half_height * look->unit, 0};
    return agl_begin_warp(warp, &run->view, center, right, down);
}

static inline void agl_draw_warped_glyph(
    const agl_target *target, int32_t top, int32_t bottom, const agl_glyph_run *run,
    const float *glyph
) {
    const agl_glyphs *glyphs = &run->glyphs;
    const float tall = (float)glyphs->height, texels = tall / glyphs->look.cell[1];
    const float slot = glyph[2] * glyphs->look.cell[0] * texels;
    const float wide = (glyph[1] + 2 * glyphs->look.margin) * texels;
    agl_warp warp;
    const agl_span span = agl_warp_glyph(&warp, run, glyph);
    for (int32_t y = agl_most(span.top, top); y < agl_least(span.bottom, bottom); y++) {
        const agl_span row = agl_row_of_warp(&warp, y, target->width);
        for (int32_t x = row.left; x < row.right; x++) {
            const agl_spot at = agl_spot_at(&warp, x, y);
            const agl_between u = agl_texels_at(slot + (at.u + 1) / 2 * wide, glyphs->width);
            const agl_between v = agl_texels_at((at.v + 1) / 2 * tall, glyphs->height);
            const uint8_t *upper = glyphs->distances + (ptrdiff_t)v.first * glyphs->width;
            const uint8_t *lower = glyphs->distances + (ptrdiff_t)v.second * glyphs->width;
            agl_ink_pixel(agl_pixel_at(target, x, y), run, upper, lower, u, v.share);
        }
    }
}

static void agl_fill_glyphs(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors
) {
    const agl_glyph_run *run = shape;
    const int upright = agl_is_upright(&run->view);
    (void)vectors;
    for (size_t i = 0; i < run->glyphs.count; i++) {
        if (upright) agl_draw_upright_glyph(target, top, bottom, run, run->rows[i]);
        else agl_draw_warped_glyph(target, top, bottom, run, run->rows[i]);
    }
}

/* The atlas must last until they have been drawn. */
static inline void agl_queue_glyphs(
    agl_queue *queue, const agl_view *view, const agl_glyphs *glyphs
) {
    for (size_t first = 0; first < glyphs->count; first += AGL_GLYPHS_A_RUN) {
        agl_glyph_run *run = agl_room_in_queue(queue, sizeof *run);
        agl_span all = {INT32_MAX, INT32_MAX, 0, 0};
        float area = 0;
        run->glyphs = *glyphs, run->view = *view;
        run->glyphs.count = (size_t)agl_block_size(glyphs->count - first, AGL_GLYPHS_A_RUN);
        agl_mix_inks(run->inks, &glyphs->look, view->pixel);
        for (size_t i = 0; i < run->glyphs.count; i++) {
            agl_warp warp;
            agl_read_row(run->rows[i], &glyphs->glyph, first + i);
            const agl_span span = agl_warp_glyph(&warp, run, run->rows[i]);
            if (!agl_is_empty(span)) agl_widen(&all, span);
            area += agl_area_inside(span, &queue->target);
        }
        agl_enqueue(queue, agl_fill_glyphs, sizeof *run, all, 5 * area);
    }
}

#endif
