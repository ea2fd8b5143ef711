/* Cutting triangles down to what may show, and finding the pixels that they cover. */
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

/* Each value is that of its top corner, plus its slopes times the way from there. */
typedef struct {
    agl_corner top;
    float middle_x, middle_y;
    float by_x[AGL_CORNER_VALUES], by_y[AGL_CORNER_VALUES];
    float lean[3]; /* x for each y of the sides: the long one, the upper and the lower */
    int long_side_left;
} agl_triangle;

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

/* Cuts a triangle down to the polygon that may show, and counts its corners. */
static inline int agl_clip_triangle(
    agl_clip_corner *corners, const agl_target *target, int on_screen
) {
    int whole = 1;
    for (int k = 0; k < 3; k++)
        for (int plane = 0; plane < AGL_CLIPPING_PLANES; plane++)
            whole &= agl_inside_by(corners + k, plane, target) >= 0;
    return whole ? 3 : agl_cut_triangle(corners, target, on_screen);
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

/* Returns whether it has any area. */
static inline int agl_begin_triangle(
    agl_triangle *to, const agl_corner *a, const agl_corner *b, const agl_corner *c
) {
    const agl_corner *other;
    if (b->y < a->y) other = a, a = b, b = other;
    if (c->y < b->y) other = b, b = c, c = other;
    if (b->y < a->y) other = a, a = b, b = other;
    const float area = agl_twice_area(a, b, c);
    if (area == 0) return 0;
    to->top = *a, to->middle_x = b->x, to->middle_y = b->y;
    to->lean[0] = agl_lean(a, c), to->lean[1] = agl_lean(a, b), to->lean[2] = agl_lean(b, c);
    to->long_side_left = area > 0;
    for (int k = 0; k < AGL_CORNER_VALUES; k++) {
        const float to_b = b->values[k] - a->values[k], to_c = c->values[k] - a->values[k];
        to->by_x[k] = (to_b * (c->y - a->y) - to_c * (b->y - a->y)) / area;
        to->by_y[k] = (to_c * (b->x - a->x) - to_b * (c->x - a->x)) / area;
    }
    return 1;
}

/* The pixels of row `y` that it covers are from `left` up to `right`, if that is further. */
AGL_ALWAYS_INLINE agl_span agl_row_of_triangle(const agl_triangle *of, int32_t y, int32_t width) {
    const float middle = (float)y + 0.5f, down = middle - of->top.y;
    const float long_side = of->top.x + of->lean[0] * down;
    const float short_side = middle < of->middle_y
        ? of->top.x + of->lean[1] * down
        : of->middle_x + of->lean[2] * (middle - of->middle_y);
    const agl_span row = {
        agl_most(agl_first_pixel_from(of->long_side_left ? long_side : short_side), 0), y,
        agl_least(agl_first_pixel_from(of->long_side_left ? short_side : long_side), width), y + 1};
    return row;
}

#endif
