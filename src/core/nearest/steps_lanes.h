/* All of nearest.h for one path and one type of number, AGL_REAL. */
#include "curve_lanes.h"
#include "tree_lanes.h"
#include "walk_lanes.h"

static const agl_nearest_steps AGL_LANE(nearest_steps) = {
    AGL_LANE(order_points), AGL_LANE(plant_tree), AGL_LANE(find_nearest)
};
