/* Lane-wise operations, so that a kernel is written once and gives the same bits on every path.
 *
 * A kernel's file is included once for each path, with AGL_LANE(name) naming that path's version
 * of a type, an operation or the kernel itself. Each operation rounds as its scalar one does. */
#ifndef AGL_LANES_H
#define AGL_LANES_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "cpu.h"
#include "lanes_portable.h"

#define ln_width AGL_LANE(width)
#define ln_float AGL_LANE(floats)
#define ln_int AGL_LANE(ints)
#define ln_mask AGL_LANE(mask)

#define ln_set AGL_LANE(set)
#define ln_load AGL_LANE(load)
#define ln_load_xy AGL_LANE(load_xy)
#define ln_store_xy AGL_LANE(store_xy)
#define ln_add AGL_LANE(add)
#define ln_sub AGL_LANE(sub)
#define ln_mul AGL_LANE(mul)
#define ln_div AGL_LANE(div)
#define ln_sqrt AGL_LANE(sqrt)
#define ln_abs AGL_LANE(abs)
#define ln_neg AGL_LANE(neg)

#define ln_less AGL_LANE(less)
#define ln_at_most AGL_LANE(at_most)
#define ln_equal AGL_LANE(equal)
#define ln_and AGL_LANE(both)
#define ln_or AGL_LANE(either)
#define ln_select AGL_LANE(select)
#define ln_all AGL_LANE(all)
#define ln_bits AGL_LANE(bits)

#define ln_int_set AGL_LANE(int_set)
#define ln_int_load AGL_LANE(int_load)
#define ln_int_store AGL_LANE(int_store)
#define ln_int_add AGL_LANE(int_add)
#define ln_int_less AGL_LANE(int_less)
#define ln_int_equal AGL_LANE(int_equal)
#define ln_int_has AGL_LANE(int_has)
#define ln_as_int AGL_LANE(as_int)

#endif
