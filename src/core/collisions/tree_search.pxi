# Walks two trees together, or one against itself. The work follows the pairs found, however the
# shapes are spread.

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

cdef struct TreeSearch:
    ShapeTree[2] trees  # Of a and b; the same tree twice for the pairs within a.
    int32_t[<int>MOST_TASKS] branches  # The node of a's tree that each task searches with.
    int branch_count

cdef struct TreeWalk:
    const ShapeTree* trees
    Findings* found
    bint alone, touching


cdef void test_leaf(
    TreeWalk* walk, int side, const int32_t* queries, int count, TreeNode leaf, Shape* kind
) noexcept nogil:
    """Tests some shapes of one tree against a leaf of the other."""
    cdef Pairs* pairs = &walk.found.pairs
    if reserve_pairs(pairs, count * (leaf.end - leaf.first)):
        walk.found.outcome = OUT_OF_MEMORY
        return
    cdef const Shape* others = <Shape*>walk.trees[1 - side].items
    cdef int32_t* own_ids = pairs.j if side else pairs.i
    cdef int32_t* other_ids = pairs.i if side else pairs.j
    cdef Py_ssize_t k, item, first, end, before = pairs.count, kept = pairs.count
    cdef bint touching = walk.touching
    cdef Shape shape
    for k in range(count):
        shape, first, end = (<Shape*>walk.trees[side].items)[queries[k]], leaf.first, leaf.end
        if walk.alone and side:  # Each pair once: with a's shape earlier in the tree than b's.
            end = min(end, queries[k])
        elif walk.alone:
            first = max(first, queries[k] + 1)
        for item in range(first, end):
            check_slice(kept, 1, pairs.capacity)
            own_ids[kept], other_ids[kept] = shape.id, others[item].id
            kept += may_meet(&shape, &others[item], touching)
    pairs.count = kept
    settle_pairs(walk.found, before, count * (leaf.end - leaf.first))


cdef void walk_shapes(
    TreeWalk* walk, int side, const int32_t* queries, int count, int32_t node, Shape* kind
) noexcept nogil:
    """Takes some shapes from a leaf of one tree down from a node of the other."""
    cdef const ShapeTree* other = &walk.trees[1 - side]
    cdef Shape* shapes = <Shape*>walk.trees[side].items
    cdef Shape* shape
    cdef Shape low = (<Shape*>other.bounds)[2 * node], high = (<Shape*>other.bounds)[2 * node + 1]
    cdef TreeNode reached = other.nodes[node]
    cdef int32_t[<int>LEAF_SHAPES] near
    cdef int k, near_count = 0
    check_slice(node, 1, other.node_count)
    for k in range(count):
        shape = &shapes[queries[k]]
        near[near_count] = queries[k]
        near_count += may_overlap(shape, shape, &low, &high, walk.touching)
    charge_tests(walk.found, count)
    if near_count == 0 or walk.found.outcome:
        return
    if reached.second:
        walk_shapes(walk, side, near, near_count, node + 1, kind)
        walk_shapes(walk, side, near, near_count, reached.second, kind)
    else:
        test_leaf(walk, side, near, near_count, reached, kind)


cdef void walk_nodes(TreeWalk* walk, int32_t a, int32_t b, Shape* kind) noexcept nogil:
    cdef const TreeNode* in_a = &walk.trees[0].nodes[a]
    cdef const TreeNode* in_b = &walk.trees[1].nodes[b]
    cdef Shape* a_bounds = <Shape*>walk.trees[0].bounds + 2 * a
    cdef Shape* b_bounds = <Shape*>walk.trees[1].bounds + 2 * b
    cdef int32_t[<int>LEAF_SHAPES] queries
    cdef int k
    charge_tests(walk.found, 1)
    if walk.found.outcome or (walk.alone and in_b.end <= in_a.first + 1):
        return
    if not may_overlap(a_bounds, a_bounds + 1, b_bounds, b_bounds + 1, walk.touching):
        return
    cdef int side = in_b.extent > in_a.extent  # The looser node is opened.
    cdef const TreeNode* opened = in_b if side else in_a
    if not opened.second:
        for k in range(opened.end - opened.first):
            queries[k] = opened.first + k
        walk_shapes(walk, side, queries, opened.end - opened.first, a if side else b, kind)
    elif side:
        walk_nodes(walk, a, b + 1, kind)
        walk_nodes(walk, a, in_b.second, kind)
    else:
        walk_nodes(walk, a + 1, b, kind)
        walk_nodes(walk, in_a.second, b, kind)


cdef void trees_task(const void* trees, int task, int tasks, Findings* found) noexcept nogil:
    cdef const TreeSearch* subject = <TreeSearch*>trees
    cdef const Search* search = found.search
    cdef TreeWalk walk = TreeWalk(&subject.trees[0], found, search.alone, search.touching)
    cdef int32_t branch = subject.branches[task]
    if search.kind == CIRCLE_KIND and search.a.single:
        walk_nodes(&walk, branch, 0, <Circle32*>NULL)
    elif search.kind == CIRCLE_KIND:
        walk_nodes(&walk, branch, 0, <Circle64*>NULL)
    elif search.kind == BOX_KIND and search.a.single:
        walk_nodes(&walk, branch, 0, <Box32*>NULL)
    elif search.kind == BOX_KIND:
        walk_nodes(&walk, branch, 0, <Box64*>NULL)
    else:
        walk_nodes(&walk, branch, 0, <Mover*>NULL)


cdef void list_branches(TreeSearch* subject, int32_t node, int tasks) noexcept nogil:
    """Shares out the node's shapes among up to `tasks` tasks."""
    cdef const TreeNode* nodes = subject.trees[0].nodes
    if tasks == 1 or not nodes[node].second:
        check_slice(subject.branch_count, 1, MOST_TASKS)
        subject.branches[subject.branch_count] = node
        subject.branch_count += 1
        return
    cdef int64_t count = nodes[node].end - nodes[node].first
    cdef int64_t lower = nodes[node + 1].end - nodes[node].first
    cdef int share = max(1, min(tasks * lower // count, tasks - 1))
    list_branches(subject, node + 1, share)
    list_branches(subject, nodes[node].second, tasks - share)


cdef void drop_out_of_reach(
    ShapeTree* tree, const ShapeTree* other, bint touching, Shape* kind
) noexcept nogil:
    """Keeps only the items of a seeded tree that reach the bounds of the other's."""
    cdef Shape[2] bounds
    cdef Shape* items = <Shape*>tree.items
    cdef Shape shape
    cdef Py_ssize_t k, kept = 0
    if other.count:
        bound_shapes(<Shape*>other.items, other.count, &bounds[0])
        for k in range(tree.count):
            items[kept] = shape = items[k]
            kept += may_overlap(&shape, &shape, &bounds[0], &bounds[1], touching)
    tree.count = kept


cdef Outcome grow_both_trees(const Search* search, ShapeTree* trees, Shape* kind) noexcept nogil:
    """Leaves a tree empty, and neither grown, if there can be no pairs."""
    trees[0].call = trees[1].call = search.call
    cdef Outcome outcome = seed_tree(&trees[0], &search.a, kind)
    if search.alone:
        outcome = outcome or grow_tree(&trees[0], kind)
        trees[1] = trees[0]
        return outcome
    if outcome or seed_tree(&trees[1], &search.b, kind):
        return OUT_OF_MEMORY
    drop_out_of_reach(&trees[0], &trees[1], search.touching, kind)
    drop_out_of_reach(&trees[1], &trees[0], search.touching, kind)
    if trees[1].count == 0:
        return SEARCH_DONE
    return grow_tree(&trees[0], kind) or grow_tree(&trees[1], kind)


cdef Outcome search_with_trees(Search* search, Shape* kind) noexcept nogil:
    cdef TreeSearch subject
    memset(&subject, 0, sizeof(TreeSearch))
    search.unconfirmed = Shape is Mover
    cdef Outcome outcome = grow_both_trees(search, &subject.trees[0], kind)
    if not outcome and subject.trees[1].count:
        list_branches(&subject, 0, tasks_for(search.a.count + search.b.count))
        outcome = run_step(search, trees_task, &subject, subject.branch_count)
    free_tree(&subject.trees[0])
    if not search.alone:
        free_tree(&subject.trees[1])
    return outcome
