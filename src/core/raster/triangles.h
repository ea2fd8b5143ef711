/* Cutting triangles down to what may show, and finding the pixels that a figure covers. */
#ifndef AGL_TRIANGLES_H
#define AGL_TRIANGLES_H

#include "raster/queue.h"

enum { AGL_CORNER_VALUES = 6 };
enum { AGL_CLIPPING_PLANES = 6, AGL_MOST_CLIPPED_CORNERS = 3 + AGL_CLIPPING_PLANES };

/* Pixels past the target's sides within which a triangle needs no cutting. */
#define AGL_GUARD_BAND 2048.0f

/* A corner before the division by w. */
typedef struct {
    float place[4], values[AGL_CORNER_VALUES];
} agl_clip_corner;

typedef struct {
    float x, y; /* in pixels */
    float values[AGL_CORNER_VALUES];
} agl_corner;

/* The left or right outline of a figure: from its top to a corner, and from there to its bottom. */
typedef struct {
    float x, y;
    float lean[2]; /* x for each y, above the corner and below */
} agl_flank;

/* A triangle or a parallelogram. Each value is that of its top, plus its slopes times the way. */
typedef struct {
    agl_corner top;
    float by_x[AGL_CORNER_VALUES], by_y[AGL_CORNER_VALUES];
    agl_flank flanks[2]; /* the left and the right */
} agl_figure;

static inline void agl_transform(float *place, const float (*rows)[4], const float *point) {
    for (int row = 0; row < 4; row++) place[row] = agl_along(rows[row], point) + rows[row][3];
}

/* How far a corner is on the kept side of a plane. */
static inline float agl_inside_by(const agl_clip_corner *corner, int plane, const agl_target *of) {
    const float along = corner->place[2 - plane / 2], w = corner->place[3];
    if (plane < 2) return plane ? w - along : w + along;
    const float side = (float)(plane < 4 ? of->height : of->width);
    return plane % 2 ? (side + AGL_GUARD_BAND) * w - along : AGL_GUARD_BAND * w + along;
}

/* Values vary evenly across the screen if `on_screen`, and through space if not. */
static inline agl_clip_corner agl_cut_side(
    const agl_clip_corner *in, const agl_clip_corner *out, float share, int on_screen
) {
    agl_clip_corner cut = *in;
    for (int k = 0; k < 4; k++) cut.place[k] += share * (out->place[k] - in->place[k]);
    if (on_screen) share *= out->place[3] / cut.place[3];
    for (int k = 0; k < AGL_CORNER_VALUES; k++)
        cut.values[k] += share * (out->values[k] - in->values[k]);
    return cut;
}

AGL_NEVER_INLINE static int agl_cut_triangle(
    agl_clip_corner *corners, const agl_target *target, int on_screen
) {
    int count = 3;
    for (int plane = 0; plane < AGL_CLIPPING_PLANES; plane++) {
        agl_clip_corner kept[2 * AGL_MOST_CLIPPED_CORNERS];
        int some = 0;
        for (int k = 0; k < count; k++) {
            const agl_clip_corner *a = corners + k, *b = corners + (k + 1) % count;
            const float a_by = agl_inside_by(a, plane, target);
            const float b_by = agl_inside_by(b, plane, target);
            if (a_by >= 0) kept[some++] = *a;
            if (a_by >= 0 && b_by < 0)
                kept[some++] = agl_cut_side(a, b, a_by / (a_by - b_by), on_screen);
            if (b_by >= 0 && a_by < 0)
                kept[some++] = agl_cut_side(b, a, b_by / (b_by - a_by), on_screen);
        }
        count = agl_least(some, AGL_MOST_CLIPPED_CORNERS); /* rounding can dent a polygon */
        memcpy(corners, kept, (size_t)count * sizeof *kept);
    }
    return count;
}

static inline int agl_needs_no_cutting(
    const agl_clip_corner *corners, int count, const agl_target *target
) {
    int whole = 1;
    for (int k = 0; k < count; k++)
        for (int plane = 0; plane < AGL_CLIPPING_PLANES; plane++)
            whole &= agl_inside_by(corners + k, plane, target) >= 0;
    return whole;
}

/* Cuts a triangle down to the polygon that may show, and counts its corners. */
static inline int agl_clip_triangle(
    agl_clip_corner *corners, const agl_target *target, int on_screen
) {
    if (agl_needs_no_cutting(corners, 3, target)) return 3;
    return agl_cut_triangle(corners, target, on_screen);
}

/* OpenGL too keeps 256ths of a pixel. Returns 0 if it has no place, as after NaN. */
static inline int agl_divide_corner(agl_corner *to, const agl_clip_corner *from) {
    const float shrink = 256 / from->place[3];
    to->x = agl_round(from->place[0] * shrink) / 256;
    to->y = agl_round(from->place[1] * shrink) / 256;
    memcpy(to->values, from->values, sizeof to->values);
    return fabsf(to->x) + fabsf(to->y) < AGL_FARTHEST;
}

static inline float agl_twice_area(const agl_corner *a, const agl_corner *b, const agl_corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
}

static inline agl_span agl_span_of_triangle(
    const agl_corner *a, const agl_corner *b, const agl_corner *c
) {
    const agl_span span = {
        agl_first_pixel_from(agl_lesser32(agl_lesser32(a->x, b->x), c->x)) - 1,
        agl_first_pixel_from(agl_lesser32(agl_lesser32(a->y, b->y), c->y)),
        agl_first_pixel_from(agl_greater32(agl_greater32(a->x, b->x), c->x)) + 1,
        agl_first_pixel_from(agl_greater32(agl_greater32(a->y, b->y), c->y))};
    return span;
}

/* Of drawing one with that area, of which `span` is in the target. */
static inline float agl_work_of_triangle(float twice_area, agl_span span) {
    const float rows = (float)(span.bottom - span.top);
    return 10 * rows + agl_lesser32(fabsf(twice_area), 2 * agl_area_of(span));
}

static inline float agl_lean(const agl_corner *upper, const agl_corner *lower) {
    return lower->y > upper->y ? (lower->x - upper->x) / (lower->y - upper->y) : 0;
}

static inline agl_flank agl_flank_of(
    const agl_corner *top, const agl_corner *corner, const agl_corner *bottom
) {
    const agl_flank flank = {
        corner->x, corner->y, {agl_lean(top, corner), agl_lean(corner, bottom)}};
    return flank;
}

/* From its top `a` to its bottom `c`, by way of `b` and of `d`. Returns whether it has any area. */
static inline int agl_begin_figure(
    agl_figure *to, const agl_corner *a, const agl_corner *b, const agl_corner *c,
    const agl_corner *d
) {
    const float area = agl_twice_area(a, b, c);
    if (area == 0) return 0;
    to->top = *a;
    to->flanks[area > 0] = agl_flank_of(a, b, c), to->flanks[!(area > 0)] = agl_flank_of(a, d, c);
    for (int k = 0; k < AGL_CORNER_VALUES; k++) {
        const float to_b = b->values[k] - a->values[k], to_c = c->values[k] - a->values[k];
        to->by_x[k] = (to_b * (c->y - a->y) - to_c * (b->y - a->y)) / area;
        to->by_y[k] = (to_c * (b->x - a->x) - to_b * (c->x - a->x)) / area;
    }
    return 1;
}

static inline int agl_begin_triangle(
    agl_figure *to, const agl_corner *a, const agl_corner *b, const agl_corner *c
) {
    const agl_corner *other;
    if (b->y < a->y) other = a, a = b, b = other;
    if (c->y < b->y) other = b, b = c, c = other;
    if (b->y < a->y) other = a, a = b, b = other;
    return agl_begin_figure(to, a, b, c, c);
}

/* The pixels that a figure covers in each of some rows are from `ends[0]` up to `ends[1]`. */
typedef struct {
    uint32_t ends[2][AGL_WIDEST_VECTOR];
} agl_figure_rows;

#define AGL_KERNEL "raster/triangles_lanes.h"
#include "simd/each_path.h"

#endif
