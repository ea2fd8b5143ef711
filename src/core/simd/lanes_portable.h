/* One lane in plain C: the definition of each operation. */
#define AGL_OP(type, name) static inline type agl_portable_##name

enum { agl_portable_width = 1 };
typedef float agl_portable_floats;
typedef uint32_t agl_portable_ints;
typedef int agl_portable_mask;

AGL_OP(float, set)(float a) { return a; }
AGL_OP(float, load)(const float *from) { return *from; }
AGL_OP(void, store)(float *to, float a) { *to = a; }
/* Two vectors of x, y, x, y... as one of each. */
AGL_OP(void, split_xy)(float low, float high, float *x, float *y) { *x = low, *y = high; }
AGL_OP(void, join_xy)(float x, float y, float *low, float *high) { *low = x, *high = y; }
AGL_OP(void, store_xy)(float *to, float x, float y) { to[0] = x, to[1] = y; }
/* For each lane, a row of eight: head[0..2], a, b, c, d and the bits of `last`. */
AGL_OP(void, store_rows)(
    float *to, const float *head, float a, float b, float c, float d, uint32_t last
) {
    memcpy(to, head, 3 * sizeof(float));
    to[3] = a, to[4] = b, to[5] = c, to[6] = d;
    memcpy(to + 7, &last, sizeof last);
}
AGL_OP(float, add)(float a, float b) { return a + b; }
AGL_OP(float, sub)(float a, float b) { return a - b; }
AGL_OP(float, mul)(float a, float b) { return a * b; }
AGL_OP(float, div)(float a, float b) { return a / b; }
AGL_OP(float, sqrt)(float a) { return sqrtf(a); }
AGL_OP(float, abs)(float a) { return fabsf(a); }
AGL_OP(float, neg)(float a) { return -a; }

AGL_OP(int, less)(float a, float b) { return a < b; }
AGL_OP(int, at_most)(float a, float b) { return a <= b; }
AGL_OP(int, equal)(float a, float b) { return a == b; }
AGL_OP(int, both_within)(float a, float b, float low, float high) {
    return (low <= a) & (a <= high) & (low <= b) & (b <= high);
}
AGL_OP(int, both)(int a, int b) { return a & b; }
AGL_OP(int, either)(int a, int b) { return a | b; }
AGL_OP(float, select)(int mask, float yes, float no) { return mask ? yes : no; }
AGL_OP(int, all)(int mask) { return mask; }
/* Across the lanes: a bit for each, from the lowest; and the extremes of lanes that hold no NaN. */
AGL_OP(uint32_t, bits)(int mask) { return (uint32_t)mask; }
AGL_OP(float, least)(float a) { return a; }
AGL_OP(float, greatest)(float a) { return a; }
AGL_OP(void, mark_unless)(uint8_t *marks, int mask) { *marks |= (uint8_t)!mask; }

AGL_OP(uint32_t, int_set)(uint32_t a) { return a; }
AGL_OP(uint32_t, int_load)(const uint32_t *from) { return *from; }
AGL_OP(void, int_store)(uint32_t *to, uint32_t a) { *to = a; }
AGL_OP(uint32_t, int_add)(uint32_t a, uint32_t b) { return a + b; }
AGL_OP(uint32_t, int_mul)(uint32_t a, uint32_t b) { return a * b; }
AGL_OP(uint32_t, int_and)(uint32_t a, uint32_t b) { return a & b; }
AGL_OP(uint32_t, int_xor)(uint32_t a, uint32_t b) { return a ^ b; }
AGL_OP(uint32_t, high_half)(uint32_t a) { return a >> 16; }
AGL_OP(uint32_t, low_half)(uint32_t a) { return a & 0xFFFF; }
AGL_OP(uint32_t, truncate)(float a) { return (uint32_t)(int32_t)a; } /* if it fits an int32 */
/* The nearest int32, or the even one of two. NaN gives any. */
AGL_OP(uint32_t, round_to_int)(float a) {
    if (a >= 2147483648.0f) return INT32_MAX;
    return a > -2147483648.0f ? (uint32_t)(int32_t)lrintf(a) : 0x80000000u;
}
AGL_OP(uint32_t, running_sums)(uint32_t a) { return a; } /* each lane plus all before it */
AGL_OP(uint32_t, spread_last)(uint32_t a) { return a; } /* the last lane, in every lane */
AGL_OP(uint32_t, int_min)(uint32_t a, uint32_t b) { return (int32_t)a < (int32_t)b ? a : b; }
AGL_OP(uint32_t, int_max)(uint32_t a, uint32_t b) { return (int32_t)a < (int32_t)b ? b : a; }
AGL_OP(int, int_above)(uint32_t a, uint32_t limit) { return a > limit; } /* without a sign */
AGL_OP(float, to_float)(uint32_t a) { return (float)(int32_t)a; }
AGL_OP(int, int_less)(uint32_t a, uint32_t b) { return (int32_t)a < (int32_t)b; }
AGL_OP(int, int_equal)(uint32_t a, uint32_t b) { return a == b; }
AGL_OP(int, int_has)(uint32_t a, uint32_t bit) { return (a & bit) != 0; }
AGL_OP(uint32_t, as_int)(float a) {
    uint32_t bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}
/* These two give `b` where `a` is NaN. */
AGL_OP(float, min)(float a, float b) { return agl_lesser32(a, b); }
AGL_OP(float, max)(float a, float b) { return agl_greater32(a, b); }
AGL_OP(uint32_t, int_sub)(uint32_t a, uint32_t b) { return a - b; }
AGL_OP(uint32_t, int_select)(int mask, uint32_t yes, uint32_t no) { return mask ? yes : no; }

#undef AGL_OP
