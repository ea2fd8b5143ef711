/* Drawing strips, beams and lines on every path, as figures with values that vary evenly. This
 * is render/shaders/{strips,beams,lines}.glsl again: change them together. */
#ifndef AGL_RIBBONS_H
#define AGL_RIBBONS_H

#include "raster/triangles.h"

/* A receding ribbon is a beam in perspective, whose values have been divided by w. */
enum { AGL_STRIP_RIBBON, AGL_BEAM_RIBBON, AGL_RECEDING_RIBBON, AGL_LINE_RIBBON };
enum { AGL_ACROSS = 4, AGL_NEARNESS }; /* of a corner's values, after its colour */

typedef struct {
    int kind;
    float half_width, glow; /* of a line, in pixels */
} agl_ribbon_look;

typedef struct {
    agl_figure figure;
    agl_ribbon_look look;
} agl_ribbon;

typedef struct {
    agl_column start, end, width, color, end_color;
    size_t count;
    float scale; /* pixels a unit of width */
    float glow;  /* in pixels */
} agl_lines;

#define AGL_KERNEL "raster/ribbons_lanes.h"
#include "simd/each_path.h"

static void agl_fill_ribbon(
    const agl_target *target, int32_t top, int32_t bottom, const void *ribbon, int vectors
) {
    (vectors ? AGL_VECTOR(fill_ribbon) : agl_portable_fill_ribbon)(target, top, bottom, ribbon);
}

/* The triangle of three corners. */
static inline void agl_queue_ribbon(
    agl_queue *queue, const agl_clip_corner *three, agl_ribbon_look look
) {
    const int recedes = look.kind == AGL_RECEDING_RIBBON;
    agl_clip_corner polygon[AGL_MOST_CLIPPED_CORNERS];
    agl_corner corners[AGL_MOST_CLIPPED_CORNERS];
    memcpy(polygon, three, 3 * sizeof *three);
    const int count = agl_clip_triangle(polygon, &queue->target, !recedes);
    for (int k = 0; k < count; k++) {
        if (!agl_divide_corner(corners + k, polygon + k)) return;
        for (int v = 0; recedes && v < AGL_CORNER_VALUES; v++)
            corners[k].values[v] /= polygon[k].place[3];
    }
    for (const agl_corner *a = corners, *b = a + 1; b + 1 < a + count; b++) {
        const agl_span span = agl_clipped(agl_span_of_triangle(a, b, b + 1), &queue->target);
        agl_ribbon *ribbon = agl_room_in_queue(queue, sizeof *ribbon);
        if (agl_is_empty(span) || !agl_begin_triangle(&ribbon->figure, a, b, b + 1)) continue;
        ribbon->look = look;
        const float work = agl_work_of_triangle(agl_twice_area(a, b, b + 1), span);
        agl_enqueue(queue, agl_fill_ribbon, sizeof *ribbon, span, work);
    }
}

/* A vertex is a place and a colour, and makes a triangle with the two before it. */
static inline void agl_queue_strip(
    agl_queue *queue, const agl_view *view, const float *vertices, size_t count, int beam
) {
    const int beam_kind = agl_has_perspective(view) ? AGL_RECEDING_RIBBON : AGL_BEAM_RIBBON;
    const agl_ribbon_look look = {beam ? beam_kind : AGL_STRIP_RIBBON, 0, 0};
    agl_clip_corner last[3];
    for (size_t i = 0; i < count; i++, vertices += 7) {
        agl_clip_corner *corner = last + i % 3;
        agl_transform(corner->place, view->rows, vertices);
        memcpy(corner->values, vertices + 3, 4 * sizeof(float));
        corner->values[AGL_ACROSS] = i % 2 ? 1.0f : -1.0f, corner->values[AGL_NEARNESS] = 1;
        if (i >= 2) agl_queue_ribbon(queue, last, look);
    }
}

/* The four corners of a line, of which the first and last are opposite. Its rows are short, so it
 * takes half as long as its two triangles would. */
static inline void agl_queue_parallelogram(
    agl_queue *queue, const agl_clip_corner *four, agl_ribbon_look look
) {
    agl_corner corners[4];
    int top = 0;
    for (int k = 0; k < 4; k++) {
        agl_divide_corner(corners + k, four + k);
        if (corners[k].y < corners[top].y) top = k;
    }
    const agl_corner *a = corners + top, *b = corners + (top ^ 1);
    const agl_corner *c = corners + (top ^ 3), *d = corners + (top ^ 2);
    agl_span span = agl_span_of_triangle(a, b, c);
    agl_widen(&span, agl_span_of_triangle(a, d, c));
    span = agl_clipped(span, &queue->target);
    agl_ribbon *ribbon = agl_room_in_queue(queue, sizeof *ribbon);
    if (agl_is_empty(span) || !agl_begin_figure(&ribbon->figure, a, b, c, d)) return;
    ribbon->look = look;
    const float work = agl_work_of_triangle(2 * agl_twice_area(a, b, c), span);
    agl_enqueue(queue, agl_fill_ribbon, sizeof *ribbon, span, work);
}

static inline void agl_queue_lines(agl_queue *queue, const agl_view *view, const agl_lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        float ends[2][4];
        for (int end = 0; end < 2; end++) {
            float point[3] = {0, 0, 0};
            agl_read_row(point, end ? &lines->end : &lines->start, i);
            agl_transform(ends[end], view->rows, point);
            for (int k = 0; k < 2; k++) ends[end][k] /= ends[end][3];
        }
        const float x = ends[1][0] - ends[0][0], y = ends[1][1] - ends[0][1];
        const float length = agl_greater32(sqrtf(x * x + y * y), 1e-6f);
        const agl_ribbon_look look = {
            AGL_LINE_RIBBON, *agl_row_of(&lines->width, i) * lines->scale / 2, lines->glow};
        const float reach = look.half_width + agl_greater32(look.glow, 0.5f);
        agl_clip_corner corners[4];
        for (int k = 0; k < 4; k++) {
            const float across = k / 2 ? reach : -reach, share = across / length;
            const agl_clip_corner corner = {
                {ends[k % 2][0] - y * share, ends[k % 2][1] + x * share, 0, 1},
                {0, 0, 0, 1, across, 1}};
            corners[k] = corner;
            agl_read_row(corners[k].values, k % 2 ? &lines->end_color : &lines->color, i);
        }
        if (agl_needs_no_cutting(corners, 4, &queue->target))
            agl_queue_parallelogram(queue, corners, look);
        else agl_queue_ribbon(queue, corners, look), agl_queue_ribbon(queue, corners + 1, look);
    }
}

#endif
