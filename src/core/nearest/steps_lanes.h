/* All of nearest.h for one path and one type of number, AGL_REAL. */
#include "ranking_lanes.h"
#include "curve_lanes.h"
#include "tree_lanes.h"
#include "walk_lanes.h"
#include "strips_lanes.h"

static const agl_nearest_steps AGL_LANE(nearest_steps) = {
    AGL_LANE(lay_strips), AGL_LANE(try_strips),
    AGL_LANE(order_points), AGL_LANE(plant_tree), AGL_LANE(walk),
};
