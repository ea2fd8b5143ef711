/* Drawing lit models with a depth test, on every path. This is render/shaders/meshes.glsl again:
 * change the two together. */
#ifndef AGL_MESHES_H
#define AGL_MESHES_H

#include "maths/rotation.h"
#include "raster/ribbons.h"

enum { AGL_DEPTH = 3 }; /* of a corner's values, after its shares of the way from each side */
enum { AGL_CLIPPING_PLANES = 6, AGL_MOST_CLIPPED_CORNERS = 3 + AGL_CLIPPING_PLANES };

/* Depth has 24 bits, as in OpenGL. */
#define AGL_DEEPEST 16777215.0f
/* Pixels past the target's sides within which a triangle needs no cutting. */
#define AGL_GUARD_BAND 2048.0f

typedef struct {
    float point[3], normal[3], paint[3], trim[3], edge_distance[3];
} agl_mesh_vertex;

typedef struct {
    const agl_mesh_vertex *vertices;
    size_t triangles, count;
    agl_column position, velocity, size, rotation, color, heat;
    float trim_width; /* in pixels */
} agl_meshes;

/* `depths` is as large as `colors`, and has a little-endian number in place of each pixel. */
typedef struct {
    agl_target colors, depths;
    agl_span touched;
} agl_solid_target;

typedef struct {
    float face[3], to_trim[3], trim_width;
} agl_finish;

/* A corner before the division by w. */
typedef struct {
    float place[4], edge_distance[3];
} agl_clip_corner;

/* One copy of a model: its rotation, and the rows that take its points to clip corners. */
typedef struct {
    float turn[3][3], rows[4][4];
    const float *color;
    float heat;
} agl_model;

#define AGL_KERNEL "raster/meshes_lanes.h"
#include "simd/each_path.h"

static inline void agl_turn_axes(float turn[3][3], int from, int toward, float angle) {
    float sine, cosine;
    agl_portable_sincos(fabsf(angle) <= AGL_MAX_TURN ? angle : 0, &sine, &cosine);
    for (int k = 0; k < 3; k++) {
        const float a = turn[from][k], b = turn[toward][k];
        turn[from][k] = cosine * a - sine * b, turn[toward][k] = sine * a + cosine * b;
    }
}

static inline agl_model agl_model_at(const agl_view *view, const agl_meshes *meshes, size_t i) {
    agl_model model = {
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0}},
        agl_row_of(&meshes->color, i), *agl_row_of(&meshes->heat, i)};
    float place[3] = {0, 0, 0}, velocity[3] = {0, 0, 0}, angles[3] = {0, 0, 0};
    agl_read_row(place, &meshes->position, i), agl_read_row(velocity, &meshes->velocity, i);
    agl_read_row(angles, &meshes->rotation, i);
    for (int k = 0; k < 3; k++) {
        place[k] -= velocity[k] * view->lag;
        agl_turn_axes(model.turn, 2 - k, (3 - k) % 3, angles[k]);
    }
    for (int row = 0; row < 4; row++) {
        for (int k = 0; k < 3; k++) {
            const float axis[3] = {model.turn[0][k], model.turn[1][k], model.turn[2][k]};
            model.rows[row][k] = agl_along(view->rows[row], axis) * *agl_row_of(&meshes->size, i);
        }
        model.rows[row][3] = agl_along(view->rows[row], place) + view->rows[row][3];
    }
    return model;
}

static inline agl_finish agl_lit_finish(
    const agl_model *model, const agl_mesh_vertex *vertex, float trim_width
) {
    static const float key_light[3] = {-0.5513802f, 0.4511292f, 0.7017566f};
    static const float rim_light[3] = {0.9488474f, -0.2232582f, 0.2232582f};
    static const float ambient[3] = {0.2f, 0.22f, 0.32f};
    static const float key_color[3] = {0.95f, 0.93f, 0.88f}, rim_color[3] = {0.15f, 0.3f, 0.5f};
    agl_finish finish = {{0}, {0}, trim_width};
    float facing[3];
    for (int k = 0; k < 3; k++) facing[k] = agl_along(model->turn[k], vertex->normal);
    const float key = agl_greater32(agl_along(facing, key_light), 0);
    const float rim = agl_greater32(agl_along(facing, rim_light), 0);
    for (int k = 0; k < 3; k++) {
        const float lighting = ambient[k] + key_color[k] * key + rim_color[k] * rim;
        const float trim = vertex->trim[k] * model->color[k] + model->heat;
        finish.face[k] = vertex->paint[k] * model->color[k] * lighting + model->heat;
        finish.to_trim[k] = agl_greater32(trim - finish.face[k], 0);
    }
    return finish;
}

/* How far a corner is on the kept side of a plane. */
static inline float agl_inside_by(const agl_clip_corner *corner, int plane, const agl_target *of) {
    const float along = corner->place[2 - plane / 2], w = corner->place[3];
    if (plane < 2) return plane ? w - along : w + along;
    const float side = (float)(plane < 4 ? of->height : of->width);
    return plane % 2 ? (side + AGL_GUARD_BAND) * w - along : AGL_GUARD_BAND * w + along;
}

/* Edge distances vary evenly across the screen, not through space. */
static inline agl_clip_corner agl_cut_side(
    const agl_clip_corner *in, const agl_clip_corner *out, float share
) {
    agl_clip_corner cut = *in;
    for (int k = 0; k < 4; k++) cut.place[k] += share * (out->place[k] - in->place[k]);
    share *= out->place[3] / cut.place[3];
    for (int k = 0; k < 3; k++)
        cut.edge_distance[k] += share * (out->edge_distance[k] - in->edge_distance[k]);
    return cut;
}

/* Cuts a triangle down to the polygon that may show, and counts its corners. */
static inline int agl_clip_triangle(agl_clip_corner *corners, const agl_target *target) {
    int whole = 1, count = 3;
    for (int plane = 0; plane < AGL_CLIPPING_PLANES; plane++)
        for (int k = 0; k < 3; k++) whole &= agl_inside_by(corners + k, plane, target) >= 0;
    for (int plane = 0; plane < AGL_CLIPPING_PLANES && !whole; plane++) {
        agl_clip_corner kept[2 * AGL_MOST_CLIPPED_CORNERS];
        int some = 0;
        for (int k = 0; k < count; k++) {
            const agl_clip_corner *a = corners + k, *b = corners + (k + 1) % count;
            const float a_by = agl_inside_by(a, plane, target);
            const float b_by = agl_inside_by(b, plane, target);
            if (a_by >= 0) kept[some++] = *a;
            if (a_by >= 0 && b_by < 0) kept[some++] = agl_cut_side(a, b, a_by / (a_by - b_by));
            if (b_by >= 0 && a_by < 0) kept[some++] = agl_cut_side(b, a, b_by / (b_by - a_by));
        }
        count = agl_least(some, AGL_MOST_CLIPPED_CORNERS); /* rounding can dent a polygon */
        memcpy(corners, kept, (size_t)count * sizeof *kept);
    }
    return count;
}

/* Returns 0 if it has no place, as after NaN. */
static inline int agl_divide_corner(agl_corner *to, const agl_clip_corner *from) {
    const float shrink = 1 / from->place[3];
    agl_put_corner(to, from->place[0] * shrink, from->place[1] * shrink);
    memcpy(to->values, from->edge_distance, sizeof from->edge_distance);
    to->values[AGL_DEPTH] = (0.5f * from->place[2] * shrink + 0.5f) * AGL_DEEPEST;
    to->values[AGL_ACROSS] = 0;
    return fabsf(to->x) + fabsf(to->y) < AGL_FARTHEST;
}

static inline void agl_draw_face(
    agl_solid_target *target, const agl_model *model, const agl_mesh_vertex *vertices,
    float trim_width, int vectors
) {
    agl_clip_corner polygon[AGL_MOST_CLIPPED_CORNERS];
    for (int k = 0; k < 3; k++) {
        for (int row = 0; row < 4; row++)
            polygon[k].place[row] =
                agl_along(model->rows[row], vertices[k].point) + model->rows[row][3];
        memcpy(polygon[k].edge_distance, vertices[k].edge_distance, 3 * sizeof(float));
    }
    const int count = agl_clip_triangle(polygon, &target->colors);
    agl_corner corners[3];
    for (int k = 0; k < count; k++) {
        if (k > 2) corners[1] = corners[2];
        if (!agl_divide_corner(corners + agl_least(k, 2), polygon + k)) return;
        if (k < 2 || !(agl_twice_area(corners, corners + 1, corners + 2) < 0)) continue;
        const agl_span span = agl_clipped(agl_span_of_triangle(corners), &target->colors);
        agl_triangle triangle;
        if (agl_is_empty(span) || !agl_begin_triangle(&triangle, corners, 0)) continue;
        const agl_finish finish = agl_lit_finish(model, vertices, trim_width);
        agl_widen(&target->touched, span);
        if (vectors) AGL_VECTOR(fill_face)(target, span.top, span.bottom, &triangle, &finish);
        else agl_portable_fill_face(target, span.top, span.bottom, &triangle, &finish);
    }
}

static inline void agl_draw_meshes(
    agl_solid_target *target, const agl_view *view, const agl_meshes *meshes, int vectors
) {
    for (size_t i = 0; i < meshes->count; i++) {
        const agl_model model = agl_model_at(view, meshes, i);
        for (size_t k = 0; k < meshes->triangles; k++)
            agl_draw_face(target, &model, meshes->vertices + 3 * k, meshes->trim_width, vectors);
    }
}

#endif
