/* Includes the file AGL_KERNEL once for each path: see lanes.h. AGL_VECTOR(name) is then the
 * vector version of a kernel, or the portable one on a CPU that has no other. */
#define AGL_LANE(name) agl_portable_##name
#define AGL_LANE_TARGET
#include AGL_KERNEL
#undef AGL_LANE
#undef AGL_LANE_TARGET

#if defined(AGL_NEON) || defined(AGL_AVX2)
#define AGL_VECTOR(name) agl_vector_##name
#define AGL_LANE(name) agl_vector_##name
#define AGL_LANE_TARGET AGL_VECTOR_TARGET
#include AGL_KERNEL
#undef AGL_LANE
#undef AGL_LANE_TARGET
#else
#define AGL_VECTOR(name) agl_portable_##name
#endif

#undef AGL_KERNEL
