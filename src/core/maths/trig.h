/* Sine and cosine in float64 from adds and multiplies alone. Replays depend on every bit. */
#ifndef AGL_TRIG_H
#define AGL_TRIG_H

#include <stdint.h>
#include <string.h>

/* A quarter turn as a sum. The first three parts have 33 bits, so their products are exact. */
#define AGL_QUARTER_1 1.5707963267341256
#define AGL_QUARTER_2 6.077100506303966e-11
#define AGL_QUARTER_3 2.0222662487111665e-21
#define AGL_QUARTER_4 8.4784276603689e-32

/* An angle as whole quarter turns plus head + tail radians, within an eighth of a turn. */
typedef struct {
    double head, tail;
    uint32_t quarters;
} agl_angle;

/* Adds to the head, and keeps in the tail what rounding lost. */
static inline void agl_angle_add(agl_angle *angle, double term) {
    const double sum = angle->head + term, taken = sum - angle->head;
    angle->tail += (angle->head - (sum - taken)) + (term - taken);
    angle->head = sum;
}

/* For 0 <= x < 2**20. */
static inline agl_angle agl_reduce_near(double x) {
    agl_angle angle;
    double quarters;
    angle.quarters = (uint32_t)(x * 0.6366197723675814 + 0.5);
    quarters = angle.quarters;
    angle.head = x - quarters * AGL_QUARTER_1;
    angle.tail = quarters * -AGL_QUARTER_4;
    agl_angle_add(&angle, quarters * -AGL_QUARTER_2);
    agl_angle_add(&angle, quarters * -AGL_QUARTER_3);
    return angle;
}

/* The binary digits of 2/pi, from 64 places before the point. */
static const uint32_t AGL_TWO_OVER_PI[40] = {
    0x00000000, 0x00000000, 0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041,
    0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E,
    0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B,
    0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D,
    0x7527BAC7, 0xEBE5F17B, 0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB,
};

/* For any larger finite x: multiplies by only those digits of 2/pi that matter modulo a turn. */
static agl_angle agl_reduce_far(double x) {
    uint32_t digits[6], turns[6] = {0}; /* 192-bit fractions of a turn, lowest word first */
    uint64_t bits, mantissa;
    agl_angle angle = {0.0, 0.0, 0};
    double scale = 1.0;
    int first, i, half;
    memcpy(&bits, &x, sizeof bits);
    mantissa = (bits & 0xFFFFFFFFFFFFFu) | 0x10000000000000u;
    first = (int)(bits >> 52) - 1075 + 62;
    for (i = 0; i < 6; i++) {
        const uint32_t *word = AGL_TWO_OVER_PI + first / 32 + 5 - i;
        digits[i] = (uint32_t)(((uint64_t)word[0] << 32 | word[1]) >> (32 - first % 32));
    }
    for (half = 0; half < 2; half++) {
        const uint64_t factor = (uint32_t)(mantissa >> 32 * half);
        uint64_t carry = 0;
        for (i = half; i < 6; i++) {
            carry += factor * digits[i - half] + turns[i];
            turns[i] = (uint32_t)carry;
            carry >>= 32;
        }
    }
    angle.quarters = (turns[5] + 0x20000000u) >> 30;
    turns[5] = (turns[5] + 0x20000000u) & 0x3FFFFFFFu;
    /* Pieces of 16 bits times parts of 33 are exact. */
    for (i = 11; i >= 2; i--) {
        const int piece = (int)(turns[i / 2] >> 16 * (i % 2) & 0xFFFF) - (i == 11 ? 0x2000 : 0);
        const double quarters = piece * scale / 16384.0;
        agl_angle_add(&angle, quarters * AGL_QUARTER_1);
        agl_angle_add(&angle, quarters * AGL_QUARTER_2);
        agl_angle_add(&angle, quarters * AGL_QUARTER_3);
        agl_angle_add(&angle, quarters * AGL_QUARTER_4);
        scale /= 65536.0;
    }
    return angle;
}

static inline agl_angle agl_reduce(double size) {
    agl_angle angle = size < 1048576.0 ? agl_reduce_near(size) : agl_reduce_far(size);
    const double tail = angle.tail;
    angle.tail = 0.0;
    agl_angle_add(&angle, tail);
    return angle;
}

/* The sine of that angle plus more quarter turns, by Taylor series. */
static inline double agl_angle_sine(agl_angle angle, uint32_t more) {
    const uint32_t quarters = angle.quarters + more;
    const double x = angle.head, z = x * x, w = z * z;
    double value;
    if (quarters & 1) {
        const double low = (1 / 24.0 - z * (1 / 720.0)) + w * (1 / 40320.0 - z * (1 / 3628800.0));
        const double high =
            (1 / 479001600.0 - z * (1 / 87178291200.0)) + w * (1 / 20922789888000.0);
        const double half = 0.5 * z, rough = 1.0 - half;
        value = rough + (((1.0 - rough) - half) + (w * (low + w * w * high) - x * angle.tail));
    } else {
        const double low =
            (1 / 120.0 - z * (1 / 5040.0)) + w * (1 / 362880.0 - z * (1 / 39916800.0));
        const double high =
            (1 / 6227020800.0 - z * (1 / 1307674368000.0)) + w * (1 / 355687428096000.0);
        value = x + (x * z * (z * (low + w * w * high) - 1 / 6.0) + angle.tail * (1.0 - 0.5 * z));
    }
    return quarters & 2 ? -value : value;
}

/* These take finite angles only. */
static inline double agl_sin(double x) {
    if (x == 0.0) return x;
    return agl_angle_sine(agl_reduce(x < 0.0 ? -x : x), x < 0.0 ? 2 : 0);
}

static inline double agl_cos(double x) { return agl_angle_sine(agl_reduce(x < 0.0 ? -x : x), 1); }

#endif
