/* The records that the searches work on. */
#ifndef AGL_SHAPES_H
#define AGL_SHAPES_H

#include <stddef.h>
#include <stdint.h>

/* Shapes that are handled together: every stage of a block stays in the L1 cache. */
#define AGL_BLOCK 256

/* `id` is the shape's row in the caller's array. It comes last, after the coordinates. */
typedef struct { float x, y, r; int32_t id; } Circle32;
typedef struct { double x, y, r; int32_t id; } Circle64;
typedef struct { float x, y, x_end, y_end; int32_t id; } Box32;
typedef struct { double x, y, x_end, y_end; int32_t id; } Box64;
typedef struct { double x, y, r, dx, dy; int32_t id; } Mover;

/* A growing list of pairs. If it is `timed`, it also holds when each first touches. */
typedef struct { int32_t *i, *j; ptrdiff_t count, capacity; double *times; int timed; } Pairs;

#endif
