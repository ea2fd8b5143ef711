# A k-d tree over every field of the shapes, so that it parts them by size and motion as well as
# by place. A node's bounds are two shapes: the lowest and the highest value of each field.

cimport cython
from libc.float cimport FLT_MAX
from libc.stdint cimport int32_t
from libc.stdlib cimport free, malloc, realloc
from libc.string cimport memcpy, memmove

cdef enum:
    LEAF_SHAPES = 24
    DEEPEST_SPLIT = 100  # Below this, nodes are simply halved: no input can overflow the stack.

cdef struct TreeNode:
    int32_t first, end  # Its shapes.
    int32_t second  # Its second child; the first is the next node. 0 in a leaf.
    float extent  # How large a region its shapes cover.

cdef struct ShapeTree:
    LongCall* call  # If set, growing a large tree hears Ctrl-C.
    void* items
    TreeNode* nodes
    void* bounds  # Two shapes for each node.
    Py_ssize_t count, node_count, capacity


cdef inline int field_count(const Shape* shape) noexcept nogil:
    return 5 if Shape is Mover else 4 if Shape is Box32 or Shape is Box64 else 3


cdef inline double field_of(const Shape* shape, int field) noexcept nogil:
    if Shape is Circle32 or Shape is Box32:
        return (<const float*>shape)[field]
    else:
        return (<const double*>shape)[field]


cdef inline void widen_range(
    cython.floating value, cython.floating* low, cython.floating* high
) noexcept nogil:
    if cython.floating is float:
        low[0], high[0] = lesser32(value, low[0]), greater32(value, high[0])
    else:
        low[0], high[0] = lesser(value, low[0]), greater(value, high[0])


cdef void bound_shapes(const Shape* shapes, Py_ssize_t count, Shape* bounds) noexcept nogil:
    cdef Shape low = shapes[0], high = shapes[0]
    cdef Py_ssize_t k
    for k in range(1, count):
        widen_range(shapes[k].x, &low.x, &high.x)
        widen_range(shapes[k].y, &low.y, &high.y)
        if Shape is Box32 or Shape is Box64:
            widen_range(shapes[k].x_end, &low.x_end, &high.x_end)
            widen_range(shapes[k].y_end, &low.y_end, &high.y_end)
        else:
            widen_range(shapes[k].r, &low.r, &high.r)
        if Shape is Mover:
            widen_range(shapes[k].dx, &low.dx, &high.dx)
            widen_range(shapes[k].dy, &low.dy, &high.dy)
    if Shape is Mover:
        high.r += rounding_slack(&low) + rounding_slack(&high)
    bounds[0], bounds[1] = low, high


cdef inline Py_ssize_t move_lower_first(
    Shape* shapes, Py_ssize_t count, int field, double pivot
) noexcept nogil:
    """Puts the shapes whose field is at most `pivot` first, without a branch, and counts them."""
    cdef Py_ssize_t k, lower = 0
    cdef char[64] shape
    cdef bint is_lower
    for k in range(count):
        is_lower = field_of(&shapes[k], field) <= pivot
        # Copied whole: a load can't be served from several recent stores.
        memcpy(shape, &shapes[k], sizeof(Shape))
        memmove(&shapes[k], &shapes[lower], sizeof(Shape))
        memcpy(&shapes[lower], shape, sizeof(Shape))
        lower += is_lower
    return lower


cdef Outcome reserve_node(ShapeTree* tree, Shape* kind) noexcept nogil:
    if tree.node_count < tree.capacity:
        return SEARCH_DONE
    tree.capacity += tree.capacity // 2 + 64
    cdef void* grown = realloc(tree.nodes, tree.capacity * sizeof(TreeNode))
    if grown == NULL:
        return OUT_OF_MEMORY
    tree.nodes = <TreeNode*>grown
    grown = realloc(tree.bounds, tree.capacity * 2 * sizeof(Shape))
    if grown == NULL:
        return OUT_OF_MEMORY
    tree.bounds = grown
    return SEARCH_DONE


cdef Outcome grow_branch(
    ShapeTree* tree, int32_t first, int32_t end, int depth, int lopsided, Shape* kind
) noexcept nogil:
    """`lopsided` counts the splits in a row that have taken only a few shapes away."""
    if end - first > TESTS_PER_LOOK and interrupted(tree.call):
        return INTERRUPTED
    if reserve_node(tree, kind):
        return OUT_OF_MEMORY
    cdef Py_ssize_t node = tree.node_count, count = end - first, lower = 0
    cdef Shape* shapes = <Shape*>tree.items + first
    cdef Shape* bounds = <Shape*>tree.bounds + 2 * node
    cdef int field, widest = 0
    cdef double pivot, spread, extent = -1
    tree.node_count += 1
    bound_shapes(shapes, count, bounds)
    for field in range(field_count(kind)):
        spread = field_of(&bounds[1], field) - field_of(&bounds[0], field)
        if spread > extent:
            widest, extent = field, spread
    tree.nodes[node] = TreeNode(first, end, 0, <float>lesser(extent, FLT_MAX))
    if count <= LEAF_SHAPES:
        return SEARCH_DONE

    # The middle of the range parts distant groups; a shape's own value keeps the tree shallow.
    if lopsided < 3:
        pivot = field_of(&bounds[0], widest) / 2 + field_of(&bounds[1], widest) / 2
    else:
        pivot = field_of(&shapes[count // 2], widest)
    if extent > 0 and depth < DEEPEST_SPLIT:
        lower = move_lower_first(shapes, count, widest, pivot)
    if lower == 0 or lower == count:
        lower = count // 2
    cdef int32_t middle = first + lower
    depth, lopsided = depth + 1, lopsided + 1
    cdef Outcome outcome = grow_branch(
        tree, first, middle, depth, lopsided if 8 * lower > 7 * count else 0, kind
    )
    if outcome:
        return outcome
    tree.nodes[node].second = tree.node_count
    return grow_branch(tree, middle, end, depth, lopsided if 8 * lower < count else 0, kind)


cdef Outcome seed_tree(ShapeTree* tree, const ShapeSet* shapes, Shape* kind) noexcept nogil:
    """Reads the items. The caller zeroes the tree first, and frees it whatever the outcome."""
    cdef ShapeSet columns = shapes[0]  # A copy can stay in registers.
    cdef Shape* items = <Shape*>malloc((columns.count + 1) * sizeof(Shape))
    cdef Py_ssize_t row
    if items == NULL:
        return OUT_OF_MEMORY
    for row in range(columns.count):
        read_shape(&columns, row, &items[row])
    tree.items, tree.count = items, columns.count
    return SEARCH_DONE


cdef inline Outcome grow_tree(ShapeTree* tree, Shape* kind) noexcept nogil:
    """For a seeded tree of at least one item."""
    return grow_branch(tree, 0, tree.count, 0, 0, kind)


cdef void free_tree(ShapeTree* tree) noexcept nogil:
    free(tree.items)
    free(tree.nodes)
    free(tree.bounds)
