# The collision queries and their parts.
#
# A search tests every pair if one set is tiny, and otherwise sorts the smaller set into a grid.
# Both work on float32 circles or boxes, or the tracks of long paths. Any other shape takes part as
# one that covers it, and its pairs are then confirmed exactly. If too many pairs are tested in
# vain, the search starts again with trees, which are slower but suit any input.
#
# These choices depend on the input alone, so the order of the pairs does too.
#
# A `kind` parameter is always NULL, and only picks the version of a function for one type of shape.

include "shapes.pxi"
include "covers.pxi"
include "arguments.pxi"
include "pairs.pxi"
include "ordering.pxi"
include "confirm.pxi"
include "steps.pxi"
include "candidates.pxi"
include "direct.pxi"
include "grid_layout.pxi"
include "grid_sort.pxi"
include "grid_build.pxi"
include "tracks.pxi"
include "grid_search.pxi"
include "sieve.pxi"
include "tree.pxi"
include "tree_bounds.pxi"
include "tree_search.pxi"
include "search.pxi"
include "crowd_hits.pxi"
include "hits.pxi"
include "separation.pxi"
include "queries.pxi"
