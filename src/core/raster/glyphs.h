/* Drawing text from an atlas of distances, in the units of render/text/face.py.
 * This is render/shaders/text.glsl again: change the two together. */
#ifndef AGL_GLYPHS_H
#define AGL_GLYPHS_H

#include "raster/ribbons.h"
#include "raster/warp.h"

#define AGL_HALF_STROKE 0.72f
#define AGL_GLYPH_MARGIN 3.0f

enum { AGL_GLYPHS_A_RUN = 64 };

/* The shader's uniforms. Each of the font's units is `unit` of the view's. */
typedef struct {
    float origin[2], unit, slant, glow, pixel, crisp, color[4];
} agl_lettering;

/* Its box in the line, its corner in the atlas, and the texels to a unit. */
typedef struct {
    float left, top, width, height, u, v, density;
} agl_glyph;

typedef struct {
    agl_lettering look;
    const uint8_t *distances;
    int32_t width, height; /* of `distances` */
    agl_column glyph;      /* rows of agl_glyph */
    size_t count;
} agl_glyphs;

/* Some of them, as they wait in a queue. */
typedef struct {
    agl_glyphs glyphs;
    agl_view view;
    uint32_t inks[256];
    agl_glyph rows[AGL_GLYPHS_A_RUN];
} agl_glyph_run;

/* The pixel for each distance. Ink ends at `edge`, and takes `ramp` to fade there. */
static inline void agl_mix_inks(uint32_t *inks, const agl_lettering *look, float edge, float ramp) {
    memset(inks, 0, 256 * sizeof *inks);
    for (int level = 0; level < 256; level++) {
        const float share = (float)level / 255, away = share * AGL_GLYPH_MARGIN;
        const float cover = agl_greater32((edge - away) / ramp + 0.5f, 0);
        const float ink = share > 0.99f ? 0 : agl_lesser32(cover, 1);
        const float light = agl_greater32(ink, look->glow * (1 - share) * (1 - share));
        const float heart = 0.8f * look->glow * agl_greater32(1 - away / AGL_HALF_STROKE, 0);
        float rgba[4];
        if (light == 0) break;
        for (int k = 0; k < 3; k++) rgba[k] = (look->color[k] * light + heart) * look->color[3];
        rgba[3] = ink * look->color[3];
        inks[level] = agl_portable_pixel_of(rgba);
    }
}

/* A pixel font passes from one texel to the next within a pixel. Others have sharpness 1. */
static inline int32_t agl_sharpened(int32_t share, float sharpness) {
    if (sharpness == 1) return share;
    return (int32_t)agl_lesser32(agl_greater32((float)(share - 128) * sharpness + 128, 0), 256);
}

static inline float agl_sharpness_of(const agl_lettering *look, const agl_glyph *glyph) {
    return look->crisp != 0 ? agl_greater32(1 / (look->pixel * glyph->density), 1) : 1;
}

/* The atlas's rows on either hand of a place, and 256ths of the way between. */
typedef struct {
    const uint8_t *upper, *lower;
    int32_t share;
} agl_atlas_rows;

static inline agl_atlas_rows agl_rows_at(const agl_glyphs *glyphs, float place, float sharpness) {
    const agl_between v = agl_texels_at(place, glyphs->height);
    const agl_atlas_rows rows = {
        glyphs->distances + (ptrdiff_t)v.first * glyphs->width,
        glyphs->distances + (ptrdiff_t)v.second * glyphs->width, agl_sharpened(v.share, sharpness)};
    return rows;
}

static inline void agl_ink_pixel(
    uint8_t *to, const uint32_t *inks, agl_atlas_rows rows, agl_between u, float sharpness
) {
    const int32_t share = agl_sharpened(u.share, sharpness);
    const uint32_t ink = inks[agl_part_way(
        agl_part_way(rows.upper[u.first], rows.upper[u.second], share),
        agl_part_way(rows.lower[u.first], rows.lower[u.second], share), rows.share)];
    if (ink) agl_portable_lay_color(to, ink, AGL_STRIP_RIBBON);
}

static inline void agl_draw_upright_glyph(
    const agl_target *target, int32_t top, int32_t bottom, const agl_glyph_run *run, agl_glyph glyph
) {
    const agl_view *view = &run->view;
    const agl_lettering look = run->glyphs.look;
    const float across = look.unit * view->rows[0][0], down = look.unit * view->rows[1][1];
    const float x0 = look.origin[0] * view->rows[0][0] + view->rows[0][3];
    const float y0 = look.origin[1] * view->rows[1][1] + view->rows[1][3] + glyph.top * down;
    const float y1 = y0 + glyph.height * down, wide = glyph.width * across;
    const float step = glyph.density / across, sharpness = agl_sharpness_of(&look, &glyph);
    const int32_t atlas_width = run->glyphs.width;
    const int32_t end = agl_least(agl_first_pixel_from(agl_greater32(y0, y1)), bottom);
    for (int32_t y = agl_most(agl_first_pixel_from(agl_lesser32(y0, y1)), top); y < end; y++) {
        const float level = ((float)y + 0.5f - y0) / down;
        const float left = x0 + (glyph.left + look.slant * (5 - glyph.top - level)) * across;
        const agl_span whole = {
            agl_first_pixel_from(agl_lesser32(left, left + wide)), y,
            agl_first_pixel_from(agl_greater32(left, left + wide)), y + 1};
        const agl_span span = agl_clipped(whole, target);
        const agl_atlas_rows rows =
            agl_rows_at(&run->glyphs, glyph.v + level * glyph.density, sharpness);
        uint8_t *const row = agl_pixel_at(target, 0, y);
        for (int32_t x = span.left; x < span.right; x++) {
            const float along = glyph.u + ((float)x + 0.5f - left) * step;
            const agl_between u = agl_texels_at(along, atlas_width);
            agl_ink_pixel(row + 4 * x, run->inks, rows, u, sharpness);
        }
    }
}

/* Returns the pixels that it may change. */
static inline agl_span agl_warp_glyph(agl_warp *warp, const agl_glyph_run *run, agl_glyph glyph) {
    const agl_lettering *look = &run->glyphs.look;
    const float half_height = glyph.height / 2, middle = glyph.top + half_height;
    const float center[3] = {
        look->origin[0] + (glyph.left + glyph.width / 2 + look->slant * (5 - middle)) * look->unit,
        look->origin[1] + middle * look->unit, 0};
    const float right[3] = {glyph.width / 2 * look->unit, 0, 0};
    const float down[3] = {-look->slant * half_height * look->unit, half_height * look->unit, 0};
    return agl_begin_warp(warp, &run->view, center, right, down);
}

static inline void agl_draw_warped_glyph(
    const agl_target *target, int32_t top, int32_t bottom, const agl_glyph_run *run, agl_glyph glyph
) {
    const agl_glyphs *glyphs = &run->glyphs;
    const float wide = glyph.width * glyph.density, tall = glyph.height * glyph.density;
    const float sharpness = agl_sharpness_of(&glyphs->look, &glyph);
    agl_warp warp;
    const agl_span span = agl_warp_glyph(&warp, run, glyph);
    for (int32_t y = agl_most(span.top, top); y < agl_least(span.bottom, bottom); y++) {
        const agl_span row = agl_row_of_warp(&warp, y, target->width);
        for (int32_t x = row.left; x < row.right; x++) {
            const agl_spot at = agl_spot_at(&warp, x, y);
            const agl_between u = agl_texels_at(glyph.u + (at.u + 1) / 2 * wide, glyphs->width);
            const agl_atlas_rows rows =
                agl_rows_at(glyphs, glyph.v + (at.v + 1) / 2 * tall, sharpness);
            agl_ink_pixel(agl_pixel_at(target, x, y), run->inks, rows, u, sharpness);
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

static inline agl_glyph agl_glyph_without(const float *row, float blank) {
    const agl_glyph glyph = {
        row[0] + blank, row[1] + blank, row[2] - 2 * blank, row[3] - 2 * blank,
        row[4] + blank * row[6], row[5] + blank * row[6], row[6]};
    return glyph;
}

/* The atlas must last until they have been drawn. */
static inline void agl_queue_glyphs(
    agl_queue *queue, const agl_view *view, const agl_glyphs *glyphs
) {
    const agl_lettering *look = &glyphs->look;
    float edge = AGL_HALF_STROKE, ramp = AGL_HALF_STROKE, blank = 0;
    if (look->crisp == 0) {
        /* Tiny letters are made bolder. With no glow, most of a glyph's margin shows nothing. */
        edge = agl_greater32(edge, 0.6f * view->pixel * look->pixel), ramp = look->pixel;
        if (look->glow <= 0) blank = agl_greater32(AGL_GLYPH_MARGIN - 0.25f - edge - ramp / 2, 0);
    }
    for (size_t first = 0; first < glyphs->count; first += AGL_GLYPHS_A_RUN) {
        agl_glyph_run *run = agl_room_in_queue(queue, sizeof *run);
        agl_span all = {INT32_MAX, INT32_MAX, 0, 0};
        float area = 0;
        run->glyphs = *glyphs, run->view = *view;
        run->glyphs.count = (size_t)agl_block_size(glyphs->count - first, AGL_GLYPHS_A_RUN);
        agl_mix_inks(run->inks, look, edge, ramp);
        for (size_t i = 0; i < run->glyphs.count; i++) {
            agl_warp warp;
            run->rows[i] = agl_glyph_without(agl_row_of(&glyphs->glyph, first + i), blank);
            const agl_span span = agl_warp_glyph(&warp, run, run->rows[i]);
            if (!agl_is_empty(span)) agl_widen(&all, span);
            area += agl_area_inside(span, &queue->target);
        }
        agl_enqueue(queue, agl_fill_glyphs, sizeof *run, all, 5 * area);
    }
}

#endif
