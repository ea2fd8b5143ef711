/* Drawing sparks on every path. This is render/shaders/sparks.glsl again: change the two together.
 *
 * A spark is an ellipse of light. Shearing makes that an upright one, so each row of it is a run
 * of the same length that starts a little to the side of the last. Along a run, u goes from -1 to
 * 1, and down the rows v does; the light depends on 1 - u*u - v*v alone. Sums of light don't
 * depend on their order, so sparks of one shape are drawn together, by loops that run alike. */
#ifndef AGL_STREAKS_H
#define AGL_STREAKS_H

#include "raster/view.h"
#include "simd/sparks.h"

#define AGL_FADE_TICKS 18.0f
#define AGL_STREAK_TICKS 1.6f

enum {
    AGL_STREAK_BLOCK = 512,
    /* Kinds of spark. The rest are small and clear of the edges, and count rows and vectors. */
    AGL_UNSEEN_STREAK = 0,
    AGL_CLIPPED_STREAK = 1,
    AGL_MOST_STREAK_ROWS = 31,
    AGL_STREAK_KINDS = 4 * (AGL_MOST_STREAK_ROWS + 1)
};

typedef struct {
    uint32_t kind[AGL_STREAK_BLOCK];
    uint32_t top[AGL_STREAK_BLOCK], rows[AGL_STREAK_BLOCK], run[AGL_STREAK_BLOCK];
    /* A run starts at the whole part of this, and is as far into the ellipse as the rest lacks. */
    float start[AGL_STREAK_BLOCK], slant[AGL_STREAK_BLOCK];
    uint32_t fixed_start[AGL_STREAK_BLOCK], fixed_slant[AGL_STREAK_BLOCK]; /* in 65,536ths */
    uint32_t u_step[AGL_STREAK_BLOCK];                                     /* in 4,096ths */
    uint32_t v[AGL_STREAK_BLOCK], v_step[AGL_STREAK_BLOCK];                /* in 2 ** 28ths */
    uint32_t even[AGL_STREAK_BLOCK], odd[AGL_STREAK_BLOCK], white[AGL_STREAK_BLOCK]; /* pairs */
} agl_streaks;

/* u and v at the first pixel of a run, as the halves of a word. */
static inline uint32_t agl_first_uv(uint32_t fixed_start, uint32_t u_step, uint32_t v) {
    return (v & 0xFFFF0000u) + ((~fixed_start & 0xFFFF) * u_step >> 16) - 4096;
}

#define AGL_KERNEL "raster/streaks_lanes.h"
#include "simd/each_path.h"

/* Adds their light to opaque pixels, and widens `touched` to hold it. */
static inline void agl_draw_sparks(
    const agl_target *target, const agl_view *view, const agl_spark *sparks, size_t count,
    agl_span *touched, int vectors
) {
    agl_streaks streaks;
    for (size_t first = 0; first < count; first += AGL_STREAK_BLOCK) {
        const int some = agl_block_size(count - first, AGL_STREAK_BLOCK);
        const int done =
            vectors ? AGL_VECTOR(lay_streaks)(target, view, sparks + first, 0, some, &streaks, touched)
                    : 0;
        agl_portable_lay_streaks(target, view, sparks + first, done, some, &streaks, touched);
        if (vectors) AGL_VECTOR(draw_streaks)(target, &streaks, some);
        else agl_portable_draw_streaks(target, &streaks, some);
    }
}

#endif
