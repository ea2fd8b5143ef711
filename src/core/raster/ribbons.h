/* Drawing strips, beams and lines on every path, as triangles with values that vary evenly. This
 * is render/shaders/{strips,beams,lines}.glsl again: change them together. */
#ifndef AGL_RIBBONS_H
#define AGL_RIBBONS_H

#include "raster/view.h"

enum { AGL_STRIP_RIBBON, AGL_BEAM_RIBBON, AGL_LINE_RIBBON };
enum { AGL_ACROSS = 4, AGL_CORNER_VALUES };

typedef struct {
    float x, y;                      /* in pixels */
    float values[AGL_CORNER_VALUES]; /* the colour, then the way across the ribbon */
    float half_width;                /* of a line */
} agl_corner;

/* Each corner makes a triangle with the two before it. A line is four corners on their own. */
typedef struct {
    agl_corner *corners;
    size_t count;
    int kind;
    float glow; /* of lines, in pixels */
} agl_ribbons;

typedef struct {
    agl_column start, end, width, color, end_color;
    size_t count;
    float scale; /* pixels a unit of width */
} agl_lines;

/* Its corners from the top down. Each value is that of the first, plus its slopes times the way. */
typedef struct {
    const agl_corner *corners[3];
    float by_x[AGL_CORNER_VALUES], by_y[AGL_CORNER_VALUES];
    float lean[3]; /* x for each y of the sides: the long one, the upper and the lower */
    float glow;
    int long_side_left;
} agl_triangle;

/* OpenGL too keeps 256ths of a pixel. */
static inline void agl_put_corner(agl_corner *corner, float x, float y) {
    corner->x = fabsf(x) < 8192 ? agl_round(256 * x) / 256 : x;
    corner->y = fabsf(y) < 8192 ? agl_round(256 * y) / 256 : y;
}

static inline void agl_project_point(
    const agl_view *view, const float *point, agl_portable_projected *to
) {
    static const float still[3] = {0, 0, 0};
    agl_portable_project(view, point, still, to);
}

/* From vertices of a place and a colour. Returns 0 if one is outside the near and far planes. */
static inline int agl_lay_strip(agl_ribbons *to, const agl_view *view, const float *vertices) {
    for (size_t i = 0; i < to->count; i++, vertices += 7) {
        agl_portable_projected at;
        agl_project_point(view, vertices, &at);
        if (!at.seen) return 0;
        agl_put_corner(to->corners + i, at.x, at.y);
        memcpy(to->corners[i].values, vertices + 3, 4 * sizeof(float));
        to->corners[i].values[AGL_ACROSS] = i % 2 ? 1.0f : -1.0f;
        to->corners[i].half_width = 0;
    }
    return 1;
}

/* A row of a column, over the defaults of what it may leave out. */
static inline void agl_read_row(float *to, const agl_column *column, size_t row) {
    for (int k = 0; k < column->width; k++) to[k] = agl_row_of(column, row)[k];
}

/* Returns 0 if a corner is too far off to draw. */
static inline int agl_lay_lines(agl_ribbons *to, const agl_view *view, const agl_lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        agl_portable_projected ends[2];
        for (int end = 0; end < 2; end++) {
            float point[3] = {0, 0, 0};
            agl_read_row(point, end ? &lines->end : &lines->start, i);
            agl_project_point(view, point, ends + end);
        }
        const float x = ends[1].x - ends[0].x, y = ends[1].y - ends[0].y;
        const float length = agl_greater32(sqrtf(x * x + y * y), 1e-6f);
        const float half_width = *agl_row_of(&lines->width, i) * lines->scale / 2;
        const float reach = half_width + agl_greater32(to->glow, 0.5f);
        for (int k = 0; k < 4; k++) {
            agl_corner *corner = to->corners + 4 * i + k;
            const float across = k / 2 ? reach : -reach;
            const float share = across / length;
            agl_put_corner(corner, ends[k % 2].x - y * share, ends[k % 2].y + x * share);
            if (!(fabsf(corner->x) + fabsf(corner->y) < AGL_FARTHEST)) return 0;
            corner->values[3] = 1;
            agl_read_row(corner->values, k % 2 ? &lines->end_color : &lines->color, i);
            corner->values[AGL_ACROSS] = across, corner->half_width = half_width;
        }
    }
    return 1;
}

static inline int agl_ends_triangle(const agl_ribbons *ribbons, size_t i) {
    return ribbons->kind == AGL_LINE_RIBBON ? i % 4 >= 2 : i >= 2;
}

static inline float agl_twice_area(const agl_corner *a, const agl_corner *b, const agl_corner *c) {
    return (b->x - a->x) * (c->y - a->y) - (c->x - a->x) * (b->y - a->y);
}

/* The first pixel whose centre is at or past a place, which a shared side gives to one triangle. */
static inline int32_t agl_first_pixel_from(float place) {
    const float before = agl_lesser32(agl_greater32(place, -1), AGL_MAX_RASTER_SIDE + 1) + 1.5f;
    const int32_t whole = (int32_t)before;
    return whole - 1 - ((float)whole == before);
}

static inline agl_span agl_span_of_triangle(const agl_corner *corners) {
    const agl_corner *a = corners, *b = a + 1, *c = a + 2;
    const agl_span span = {
        agl_first_pixel_from(agl_lesser32(agl_lesser32(a->x, b->x), c->x)) - 1,
        agl_first_pixel_from(agl_lesser32(agl_lesser32(a->y, b->y), c->y)),
        agl_first_pixel_from(agl_greater32(agl_greater32(a->x, b->x), c->x)) + 1,
        agl_first_pixel_from(agl_greater32(agl_greater32(a->y, b->y), c->y))};
    return span;
}

/* Widens `touched` to hold them, and returns roughly how many pixels they cover. */
static inline float agl_survey_ribbons(
    const agl_target *target, const agl_ribbons *ribbons, agl_span *touched
) {
    float pixels = 0;
    for (size_t i = 2; i < ribbons->count; i++) {
        if (!agl_ends_triangle(ribbons, i)) continue;
        const agl_corner *a = ribbons->corners + i - 2, *b = a + 1, *c = a + 2;
        const agl_span span = agl_clipped(agl_span_of_triangle(a), target);
        const float area = fabsf(agl_twice_area(a, b, c)) / 2;
        if (agl_is_empty(span) || area == 0) continue;
        pixels += agl_lesser32(area, agl_area_of(span));
        agl_widen(touched, span);
    }
    return pixels;
}

static inline float agl_lean(const agl_corner *upper, const agl_corner *lower) {
    return lower->y > upper->y ? (lower->x - upper->x) / (lower->y - upper->y) : 0;
}

/* Returns whether it has any area. */
static inline int agl_begin_triangle(agl_triangle *to, const agl_corner *corners, float glow) {
    const agl_corner *a = corners, *b = a + 1, *c = a + 2, *other;
    if (b->y < a->y) other = a, a = b, b = other;
    if (c->y < b->y) other = b, b = c, c = other;
    if (b->y < a->y) other = a, a = b, b = other;
    const float area = agl_twice_area(a, b, c);
    if (area == 0) return 0;
    to->corners[0] = a, to->corners[1] = b, to->corners[2] = c;
    to->lean[0] = agl_lean(a, c), to->lean[1] = agl_lean(a, b), to->lean[2] = agl_lean(b, c);
    to->long_side_left = area > 0, to->glow = glow;
    for (int k = 0; k < AGL_CORNER_VALUES; k++) {
        const float to_b = b->values[k] - a->values[k], to_c = c->values[k] - a->values[k];
        to->by_x[k] = (to_b * (c->y - a->y) - to_c * (b->y - a->y)) / area;
        to->by_y[k] = (to_c * (b->x - a->x) - to_b * (c->x - a->x)) / area;
    }
    return 1;
}

/* The pixels of row `y` that it covers are from `left` up to `right`, if that is further. */
AGL_ALWAYS_INLINE agl_span agl_row_of_triangle(const agl_triangle *of, int32_t y, int32_t width) {
    const agl_corner *a = of->corners[0], *b = of->corners[1];
    const float middle = (float)y + 0.5f, down = middle - a->y;
    const float long_side = a->x + of->lean[0] * down;
    const float short_side =
        middle < b->y ? a->x + of->lean[1] * down : b->x + of->lean[2] * (middle - b->y);
    const agl_span row = {
        agl_most(agl_first_pixel_from(of->long_side_left ? long_side : short_side), 0), y,
        agl_least(agl_first_pixel_from(of->long_side_left ? short_side : long_side), width), y + 1};
    return row;
}

#define AGL_KERNEL "raster/ribbons_lanes.h"
#include "simd/each_path.h"

/* Draws them in order, on the rows from `top` to `bottom`. */
static inline void agl_draw_ribbons(
    const agl_target *target, int32_t top, int32_t bottom, const agl_ribbons *ribbons, int vectors
) {
    for (size_t i = 2; i < ribbons->count; i++) {
        agl_triangle triangle;
        if (!agl_ends_triangle(ribbons, i)) continue;
        if (!agl_begin_triangle(&triangle, ribbons->corners + i - 2, ribbons->glow)) continue;
        const int32_t first = agl_most(agl_first_pixel_from(triangle.corners[0]->y), top);
        const int32_t end = agl_least(agl_first_pixel_from(triangle.corners[2]->y), bottom);
        if (first >= end) continue;
        if (vectors) AGL_VECTOR(draw_triangle)(target, first, end, &triangle, ribbons->kind);
        else agl_portable_draw_triangle(target, first, end, &triangle, ribbons->kind);
    }
}

#endif
