/* Drawing lit models with a depth test, on every path. This is render/shaders/meshes.glsl again:
 * change the two together. */
#ifndef AGL_MESHES_H
#define AGL_MESHES_H

#include "maths/rotation.h"
#include "raster/triangles.h"

enum { AGL_DEPTH = 3 }; /* of a corner's values, after its shares of the way from each side */

/* Depth has 24 bits, as in OpenGL. */
#define AGL_DEEPEST 16777215.0f

typedef struct {
    float point[3], normal[3], paint[3], trim[3], edge_distance[3];
} agl_mesh_vertex;

typedef struct {
    const agl_mesh_vertex *vertices;
    size_t triangles, count;
    agl_column position, velocity, size, rotation, color, heat;
    float trim_width; /* in pixels */
    agl_target depths;
} agl_meshes;

typedef struct {
    float face[3], to_trim[3];    /* in levels, with a half added for rounding */
    float trim_width, trim_reach; /* in pixels */
    uint32_t plain;               /* any pixel beyond that reach */
} agl_finish;

/* `depths` is as large as the target, and has a little-endian number in place of each pixel. */
typedef struct {
    agl_figure triangle;
    agl_finish finish;
    agl_target depths;
} agl_face;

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

/* No more than half of a pair holds: see simd/pixels_portable.h. */
static inline float agl_levels_of(float share) {
    return agl_lesser32(agl_greater32(255 * share + 0.5f, 0), 30000);
}

static inline agl_finish agl_lit_finish(
    const agl_model *model, const agl_mesh_vertex *vertex, float trim_width
) {
    static const float key_light[3] = {-0.5513802f, 0.4511292f, 0.7017566f};
    static const float rim_light[3] = {0.9488474f, -0.2232582f, 0.2232582f};
    static const float ambient[3] = {0.2f, 0.22f, 0.32f};
    static const float key_color[3] = {0.95f, 0.93f, 0.88f}, rim_color[3] = {0.15f, 0.3f, 0.5f};
    agl_finish finish = {{0}, {0}, trim_width, 4 * trim_width + 1, 0xFF000000u};
    float facing[3];
    for (int k = 0; k < 3; k++) facing[k] = agl_along(model->turn[k], vertex->normal);
    const float key = agl_greater32(agl_along(facing, key_light), 0);
    const float rim = agl_greater32(agl_along(facing, rim_light), 0);
    for (int k = 0; k < 3; k++) {
        const float lighting = ambient[k] + key_color[k] * key + rim_color[k] * rim;
        const float trim = vertex->trim[k] * model->color[k] + model->heat;
        finish.face[k] = agl_levels_of(vertex->paint[k] * model->color[k] * lighting + model->heat);
        finish.to_trim[k] = agl_greater32(agl_levels_of(trim) - finish.face[k], 0);
        finish.plain |= (uint32_t)agl_lesser32(finish.face[k], 255) << 8 * k;
    }
    return finish;
}

static void agl_fill_face(
    const agl_target *target, int32_t top, int32_t bottom, const void *face, int vectors
) {
    (vectors ? AGL_VECTOR(fill_face) : agl_portable_fill_face)(target, top, bottom, face);
}

static inline void agl_queue_face(
    agl_queue *queue, const agl_meshes *meshes, const agl_model *model,
    const agl_mesh_vertex *vertices
) {
    agl_clip_corner polygon[AGL_MOST_CLIPPED_CORNERS];
    agl_corner corners[AGL_MOST_CLIPPED_CORNERS];
    for (int k = 0; k < 3; k++) {
        const float *edges = vertices[k].edge_distance;
        const agl_clip_corner corner = {{0}, {edges[0], edges[1], edges[2]}};
        polygon[k] = corner;
        agl_transform(polygon[k].place, model->rows, vertices[k].point);
    }
    const int count = agl_clip_triangle(polygon, &queue->target, 1);
    for (int k = 0; k < count; k++) {
        if (!agl_divide_corner(corners + k, polygon + k)) return;
        const float depth = polygon[k].place[2] / polygon[k].place[3];
        corners[k].values[AGL_DEPTH] = (0.5f * depth + 0.5f) * AGL_DEEPEST;
    }
    for (const agl_corner *a = corners, *b = a + 1; b + 1 < a + count; b++) {
        const float twice_area = agl_twice_area(a, b, b + 1);
        if (!(twice_area < 0)) continue;
        const agl_span span = agl_clipped(agl_span_of_triangle(a, b, b + 1), &queue->target);
        agl_face *face = agl_room_in_queue(queue, sizeof *face);
        if (agl_is_empty(span) || !agl_begin_triangle(&face->triangle, a, b, b + 1)) continue;
        face->finish = agl_lit_finish(model, vertices, meshes->trim_width);
        face->depths = meshes->depths;
        const float work = agl_work_of_triangle(twice_area, span);
        agl_enqueue(queue, agl_fill_face, sizeof *face, span, work);
    }
}

static inline void agl_queue_meshes(
    agl_queue *queue, const agl_view *view, const agl_meshes *meshes
) {
    for (size_t i = 0; i < meshes->count; i++) {
        const agl_model model = agl_model_at(view, meshes, i);
        for (size_t k = 0; k < meshes->triangles; k++)
            agl_queue_face(queue, meshes, &model, meshes->vertices + 3 * k);
    }
}

#endif
