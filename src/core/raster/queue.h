/* Shapes that have been laid out, and wait to be drawn in order.
 *
 * Few of a frame's calls are long enough to share among threads, but all of them together are. So a
 * call only queues its shapes, and later each thread draws those that cross a band of rows. */
#ifndef AGL_QUEUE_H
#define AGL_QUEUE_H

#include "raster/view.h"

enum { AGL_MOST_QUEUED = 8192, AGL_QUEUE_BYTES = 4 << 20 };

/* Draws a shape's rows from `top` to `bottom`. No pixel may depend on where those two fall. */
typedef void (*agl_fill)(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors);

typedef struct {
    agl_fill fill;
    const void *shape;
    agl_target target;
    int32_t first_row;
} agl_queued;

typedef struct agl_queue {
    agl_target target;        /* where the next shapes go: a part of the frame, from `first_row` */
    int32_t first_row, width; /* of the frame */
    void (*flush)(struct agl_queue *); /* draws all the rows, then calls agl_empty_queue */
    int64_t work;                      /* rough nanoseconds of drawing */
    size_t count, used;
    struct { int16_t top, bottom; } rows[AGL_MOST_QUEUED]; /* of the frame */
    agl_queued queued[AGL_MOST_QUEUED];
    double shapes[AGL_QUEUE_BYTES / sizeof(double)];
} agl_queue;

static inline void agl_empty_queue(agl_queue *queue) {
    queue->work = 0, queue->count = queue->used = 0;
}

/* Where to lay out the next shape. It must hold, or point to, nothing that a caller may change. */
static inline void *agl_room_in_queue(agl_queue *queue, size_t size) {
    if (queue->count == AGL_MOST_QUEUED || queue->used + size > AGL_QUEUE_BYTES)
        queue->flush(queue);
    check_slice(queue->used, size, AGL_QUEUE_BYTES);
    return (char *)queue->shapes + queue->used;
}

/* Keeps the shape that has just been laid out, if any of `span` is in the target. */
static inline void agl_enqueue(
    agl_queue *queue, agl_fill fill, size_t size, agl_span span, float work
) {
    span = agl_clipped(span, &queue->target);
    if (agl_is_empty(span)) return;
    const agl_queued queued = {
        fill, (char *)queue->shapes + queue->used, queue->target, queue->first_row};
    queue->rows[queue->count].top = (int16_t)(queue->first_row + span.top);
    queue->rows[queue->count].bottom = (int16_t)(queue->first_row + span.bottom);
    queue->queued[queue->count++] = queued;
    queue->used += (size + sizeof(double) - 1) & ~(sizeof(double) - 1);
    queue->work += (int64_t)agl_lesser32(work, 1e9f);
}

static inline agl_span agl_whole_of(const agl_target *target) {
    const agl_span whole = {0, 0, target->width, target->height};
    return whole;
}

/* The pixels of `span` that are in the target. */
static inline float agl_area_inside(agl_span span, const agl_target *target) {
    span = agl_clipped(span, target);
    return agl_is_empty(span) ? 0 : agl_area_of(span);
}

/* The frame's rows that have anything to draw. */
static inline void agl_rows_of_queue(const agl_queue *queue, int32_t *top, int32_t *bottom) {
    *top = queue->count ? queue->rows[0].top : 0, *bottom = 0;
    for (size_t i = 0; i < queue->count; i++) {
        *top = agl_least(*top, queue->rows[i].top);
        *bottom = agl_most(*bottom, queue->rows[i].bottom);
    }
}

/* Draws the frame's rows from `top` to `bottom`. */
static inline void agl_draw_queue(
    const agl_queue *queue, int32_t top, int32_t bottom, int vectors
) {
    for (size_t i = 0; i < queue->count; i++) {
        const int32_t first = agl_most(queue->rows[i].top, top);
        const int32_t end = agl_least(queue->rows[i].bottom, bottom);
        const agl_queued *it = queue->queued + i;
        if (first < end)
            it->fill(&it->target, first - it->first_row, end - it->first_row, it->shape, vectors);
    }
}

static void agl_fill_clearing(
    const agl_target *target, int32_t top, int32_t bottom, const void *shape, int vectors
) {
    uint8_t *const first = agl_pixel_at(target, 0, top);
    const size_t size = 4 * (size_t)target->width;
    (void)vectors;
    for (size_t x = 0; x < size; x += 4) memcpy(first + x, shape, 4);
    for (int32_t y = top + 1; y < bottom; y++) memcpy(agl_pixel_at(target, 0, y), first, size);
}

/* Sets each pixel of the target to those four bytes. */
static inline void agl_queue_clearing(agl_queue *queue, const uint8_t *pixel) {
    const agl_span whole = agl_whole_of(&queue->target);
    memcpy(agl_room_in_queue(queue, 4), pixel, 4);
    agl_enqueue(queue, agl_fill_clearing, 4, whole, agl_area_of(whole) / 8);
}

#endif
