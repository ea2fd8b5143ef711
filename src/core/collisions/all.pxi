# The collision queries and their parts.
#
# A search tests every pair if one set is tiny, and otherwise sorts the smaller set into a grid.
# If the grid tests too many pairs in vain, it starts again with trees, which suit any input.
# These choices depend on the input alone, so the order of the pairs does too.

include "shapes.pxi"
include "arguments.pxi"
include "pairs.pxi"
include "candidates.pxi"
include "steps.pxi"
include "direct.pxi"
include "grid_layout.pxi"
include "grid_sort.pxi"
include "grid_search.pxi"
include "sieve.pxi"
include "tree.pxi"
include "tree_search.pxi"
include "search.pxi"
include "hits.pxi"
include "queries.pxi"
