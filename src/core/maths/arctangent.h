/* The arctangent in float64 from + - * / alone. Replays depend on every bit. */
#ifndef AGL_ARCTANGENT_H
#define AGL_ARCTANGENT_H

#include <math.h>

/* atan(k / 8), as a float64 and what that leaves over. */
static const double AGL_ATAN_EIGHTHS[9][2] = {
    {0.0, 0.0},
    {0.12435499454676144, -3.1253241424539383e-18},
    {0.24497866312686414, 1.0698755618734451e-17},
    {0.35877067027057225, -2.4623815582638635e-17},
    {0.4636476090008061, 2.2698777452961687e-17},
    {0.5585993153435624, -5.4556305485916264e-18},
    {0.6435011087932844, 1.5834785051444286e-17},
    {0.7188299996216245, -2.1478388444456983e-17},
    {0.7853981633974483, 3.061616997868383e-17},
};

/* The axis that each eighth of the upper half plane is measured from, likewise, and which way. */
static const double AGL_OCTANTS[4][3] = {
    {0.0, 0.0, 1.0},
    {1.5707963267948966, 6.123233995736766e-17, -1.0},
    {3.141592653589793, 1.2246467991473532e-16, -1.0},
    {1.5707963267948966, 6.123233995736766e-17, 1.0},
};

/* atan(u) - u for |u| < 3/16, by Taylor series. */
static inline double agl_atan_excess(double u) {
    const double z = u * u, w = z * z;
    const double plus = 1 / 5.0 + w * (1 / 9.0 + w * (1 / 13.0 + w * (1 / 17.0 + w * (1 / 21.0))));
    const double minus =
        1 / 3.0 + w * (1 / 7.0 + w * (1 / 11.0 + w * (1 / 15.0 + w * (1 / 19.0 + w * (1 / 23.0)))));
    return u * (w * plus - z * minus);
}

/* For finite numbers; anything else gives some angle. Zeros count by their signs, as in C.
 *
 * With t the slope from the nearest axis and c the nearest eighth to it,
 * atan(t) = atan(c) + atan((t - c) / (1 + t c)). An eighth is passed over for 0, since the two
 * terms would then be of one size, and their errors would add up. */
static inline double agl_atan2(double y, double x) {
    const double across = fabs(x), up = fabs(y);
    const int steep = up > across;
    const double *octant = AGL_OCTANTS[steep + 2 * (signbit(x) != 0)];
    const double slope = (steep ? across : up) / (steep ? up : across);
    const double t = slope <= 1.0 ? slope : 0.0; /* NaN at the origin */
    const int nearest = (int)(t * 8.0 + 0.5), eighths = nearest == 1 ? 0 : nearest;
    const double c = eighths * 0.125, u = (t - c) / (1.0 + t * c);
    const double rest = u + (agl_atan_excess(u) + AGL_ATAN_EIGHTHS[eighths][1]);
    const double turned = octant[2] * AGL_ATAN_EIGHTHS[eighths][0], head = octant[0] + turned;
    const double lost = turned - (head - octant[0]);
    return copysign(head + ((lost + octant[1]) + octant[2] * rest), y);
}

#endif
