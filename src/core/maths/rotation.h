/* Sine and cosine in float32, for other kernels to call. */
#ifndef AGL_ROTATION_H
#define AGL_ROTATION_H

#include "simd/lanes.h"

/* In radians. Beyond this, float32 no longer tells which way a turn ends. */
#define AGL_MAX_TURN 65536.0f
/* Below each of these, a shorter way gives the same sine and cosine. */
#define AGL_NEAR_TURN 0.75f
#define AGL_SLIGHT_TURN 0.016f

#define AGL_KERNEL "maths/rotation_lanes.h"
#include "simd/each_path.h"

#endif
