/* Drawing sparks on every path. This is render/shaders/sparks.glsl again: change the two together.
 *
 * A spark is an ellipse of light. Shearing makes that an upright one, so each row of it is a run
 * of the same length that starts a little to the side of the last. Along a run, u goes from -1 to
 * 1, and down the rows v does; the light depends on 1 - u*u - v*v alone. Sums of light don't
 * depend on their order, so sparks of one shape are drawn together, by loops that run alike.
 * Rows go two at a time, in the halves of pairs. */
#ifndef AGL_STREAKS_H
#define AGL_STREAKS_H

#include "entities/sparks.h"
#include "raster/view.h"

#define AGL_FADE_TICKS 18.0f
#define AGL_STREAK_TICKS 1.6f

enum {
    AGL_STREAK_BLOCK = 512,
    /* Kinds of spark. The rest are simple, and their kind counts their steps and vectors. */
    AGL_UNSEEN_STREAK = 0,
    AGL_CUT_STREAK = 1, /* tall, or near an edge */
    AGL_MOST_STREAK_STEPS = 16, /* of two rows */
    AGL_STREAK_KINDS = 4 * (AGL_MOST_STREAK_STEPS + 1),
    AGL_UV_ONE = 16384
};

typedef uint32_t agl_streak_ints[AGL_STREAK_BLOCK];
typedef float agl_streak_floats[AGL_STREAK_BLOCK];

typedef struct {
    agl_streak_ints kind, top, rows, run;
    /* A run starts at the whole part of this, and is as far into the ellipse as the rest lacks. */
    agl_streak_floats start, slant, first_v, v_step;
    agl_streak_ints fixed_start, fixed_slant; /* in 65,536ths, for the simple */
    agl_streak_ints u_step;
    agl_streak_ints v_pair, v_pair_step;       /* for the simple */
    agl_streak_ints red, green, blue, white;   /* pairs: levels times 16, and white times 256 */
} agl_streaks;

/* How the view's right and down lie on the screen where w is 1. */
typedef struct {
    float scale;      /* the pixels that a unit down covers; the rest are in units of that */
    float x[2], y[2]; /* of the right, and of the down */
    float xy, yy, area;
} agl_spark_axes;

static inline agl_spark_axes agl_spark_axes_of(const agl_view *view) {
    agl_spark_axes to;
    for (int k = 0; k < 2; k++) {
        to.x[k] = agl_along(view->rows[0], k ? view->down : view->right);
        to.y[k] = agl_along(view->rows[1], k ? view->down : view->right);
    }
    to.scale = sqrtf(to.x[1] * to.x[1] + to.y[1] * to.y[1]);
    for (int k = 0; k < 2; k++) to.x[k] /= to.scale, to.y[k] /= to.scale;
    to.xy = to.x[0] * to.y[0] + to.x[1] * to.y[1];
    to.yy = to.y[0] * to.y[0] + to.y[1] * to.y[1];
    to.area = fabsf(to.x[0] * to.y[1] - to.y[0] * to.x[1]);
    return to;
}

/* How far u is past -1 at the first pixel of a run, in the high half of a word. */
static inline uint32_t agl_way_in(uint32_t fixed_start, uint32_t u_step) {
    return (~fixed_start & 0xFFFF) * u_step;
}

/* The part of one row of a spark that is in the target. */
typedef struct {
    int32_t left, end;
    uint32_t way_in, v;
} agl_run;

static inline agl_run agl_run_of(
    const agl_target *target, const agl_streaks *streaks, int i, int32_t row
) {
    const int32_t bias = 4 * (int32_t)AGL_FARTHEST; /* so that dropping a fraction rounds down */
    agl_run run = {0, 0, 0, 0};
    if (row >= (int32_t)streaks->rows[i]) return run;
    const float place = streaks->start[i] + streaks->slant[i] * (float)row;
    const uint64_t start = (uint64_t)(((double)place + bias) * 65536);
    const int32_t first = (int32_t)(start >> 16) - bias;
    const uint32_t step = streaks->u_step[i];
    run.left = agl_most(first, 0);
    run.end = agl_least(first + (int32_t)streaks->run[i], target->width);
    if (run.left >= run.end) return run;
    run.way_in = (agl_way_in((uint32_t)start, step) >> 16) + (uint32_t)(run.left - first) * step;
    run.way_in = run.way_in < 32767 ? run.way_in : 32767;
    run.v = (uint32_t)(int32_t)(streaks->first_v[i] + streaks->v_step[i] * (float)row);
    return run;
}

#define AGL_KERNEL "raster/streak_layout_lanes.h"
#include "simd/each_path.h"
#define AGL_KERNEL "raster/streaks_lanes.h"
#include "simd/each_path.h"

/* Adds their light to the pixels, and widens `touched` to hold it. */
static inline void agl_draw_sparks(
    const agl_target *target, const agl_view *view, const agl_spark *sparks, size_t count,
    agl_span *touched, int vectors
) {
    agl_streaks streaks;
    for (size_t first = 0; first < count; first += AGL_STREAK_BLOCK) {
        const int some = agl_block_size(count - first, AGL_STREAK_BLOCK);
        const agl_spark *block = sparks + first;
        const int done =
            vectors ? AGL_VECTOR(lay_streaks)(target, view, block, 0, some, &streaks, touched) : 0;
        agl_portable_lay_streaks(target, view, block, done, some, &streaks, touched);
        if (vectors) AGL_VECTOR(draw_streaks)(target, &streaks, some);
        else agl_portable_draw_streaks(target, &streaks, some);
    }
}

#endif
