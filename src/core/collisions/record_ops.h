/* Loads and stores of float32 records, as further operations for simd/lanes.h. */
#ifndef AGL_RECORD_OPS_H
#define AGL_RECORD_OPS_H

#include "simd/lanes.h"
#include "shapes.h"

#define ln_load_circles AGL_LANE(load_circles)
#define ln_load_boxes AGL_LANE(load_boxes)
#define ln_store_circles AGL_LANE(store_circles)

/* The loads write one vector for each field but the id. `fields` has room for four. */
#define AGL_OP(type, name) static inline type agl_portable_##name
AGL_OP(void, load_circles)(const Circle32 *from, float *fields) {
    fields[0] = from->x, fields[1] = from->y, fields[2] = from->r, fields[3] = 0;
}
AGL_OP(void, load_boxes)(const Box32 *from, float *fields) {
    fields[0] = from->x, fields[1] = from->y, fields[2] = from->x_end, fields[3] = from->y_end;
}
AGL_OP(void, store_circles)(Circle32 *to, float x, float y, float r, uint32_t id) {
    to->x = x, to->y = y, to->r = r, to->id = (int32_t)id;
}
#undef AGL_OP

#define AGL_OP(type, name) AGL_VECTOR_TARGET static inline type agl_vector_##name
#if defined(AGL_NEON)

AGL_OP(void, load_fields)(const void *records, size_t size, float32x4_t *fields) {
    float32x4_t rows[4];
    for (int k = 0; k < 4; k++)
        rows[k] = vld1q_f32((const float *)((const char *)records + k * size));
    const float32x4_t a = vuzp1q_f32(rows[0], rows[1]), b = vuzp1q_f32(rows[2], rows[3]);
    const float32x4_t c = vuzp2q_f32(rows[0], rows[1]), d = vuzp2q_f32(rows[2], rows[3]);
    fields[0] = vuzp1q_f32(a, b), fields[1] = vuzp1q_f32(c, d);
    fields[2] = vuzp2q_f32(a, b), fields[3] = vuzp2q_f32(c, d);
}
AGL_OP(void, store_circles)(
    Circle32 *to, float32x4_t x, float32x4_t y, float32x4_t r, uint32x4_t id
) {
    float32x4x4_t fields;
    fields.val[0] = x, fields.val[1] = y, fields.val[2] = r;
    fields.val[3] = vreinterpretq_f32_u32(id);
    vst4q_f32((float *)to, fields);
}

#elif defined(AGL_AVX2)

AGL_OP(__m256, load_halves)(const void *low, const void *high) {
    const __m256 first = _mm256_castps128_ps256(_mm_loadu_ps((const float *)low));
    return _mm256_insertf128_ps(first, _mm_loadu_ps((const float *)high), 1);
}
/* Transposes the low halves of four vectors as a matrix, and the high halves as another. */
AGL_OP(void, transpose)(__m256 *rows) {
    const __m256 a = _mm256_unpacklo_ps(rows[0], rows[1]), b = _mm256_unpacklo_ps(rows[2], rows[3]);
    const __m256 c = _mm256_unpackhi_ps(rows[0], rows[1]), d = _mm256_unpackhi_ps(rows[2], rows[3]);
    rows[0] = _mm256_shuffle_ps(a, b, 0x44), rows[1] = _mm256_shuffle_ps(a, b, 0xEE);
    rows[2] = _mm256_shuffle_ps(c, d, 0x44), rows[3] = _mm256_shuffle_ps(c, d, 0xEE);
}
AGL_OP(void, load_fields)(const void *records, size_t size, __m256 *fields) {
    const char *bytes = (const char *)records;
    for (int k = 0; k < 4; k++)
        fields[k] = agl_vector_load_halves(bytes + k * size, bytes + (k + 4) * size);
    agl_vector_transpose(fields);
}
AGL_OP(void, store_circles)(Circle32 *to, __m256 x, __m256 y, __m256 r, __m256i id) {
    __m256 rows[4];
    rows[0] = x, rows[1] = y, rows[2] = r, rows[3] = _mm256_castsi256_ps(id);
    agl_vector_transpose(rows);
    for (int k = 0; k < 4; k++) {
        _mm_storeu_ps((float *)(to + k), _mm256_castps256_ps128(rows[k]));
        _mm_storeu_ps((float *)(to + k + 4), _mm256_extractf128_ps(rows[k], 1));
    }
}

#endif

#if defined(AGL_NEON) || defined(AGL_AVX2)
AGL_OP(void, load_circles)(const Circle32 *from, agl_vector_floats *fields) {
    agl_vector_load_fields(from, sizeof *from, fields);
}
AGL_OP(void, load_boxes)(const Box32 *from, agl_vector_floats *fields) {
    agl_vector_load_fields(from, sizeof *from, fields);
}
#endif
#undef AGL_OP

#define AGL_KERNEL "collisions/shapes_lanes.h"
#include "simd/each_path.h"

#endif
