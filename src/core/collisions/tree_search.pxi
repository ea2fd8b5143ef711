# Walks two trees together, or one against itself. The work follows the pairs found, however the
# shapes are spread.

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

cdef struct TreeSearch:
    Tree[2] trees  # Of a and b; the same tree twice for the pairs within a.
    int32_t[<int>MOST_TASKS] branches  # The node of a's tree that each task searches with.
    int branch_count

cdef struct TreeWalk:
    const Tree* trees
    Candidates* listed
    bint alone, touching


cdef void walk_shapes(
    TreeWalk* walk, int side, const int32_t* queries, int count, int32_t node, Shape* kind
) noexcept nogil:
    """Takes some shapes from a leaf of one tree down from a node of the other."""
    cdef const Tree* other = &walk.trees[1 - side]
    cdef Shape* shapes = <Shape*>walk.trees[side].items
    cdef Shape* shape
    cdef Shape low = (<Shape*>other.bounds)[2 * node], high = (<Shape*>other.bounds)[2 * node + 1]
    cdef Node reached = other.nodes[node]
    cdef int32_t[<int>LEAF_SHAPES] near
    cdef int32_t first, end
    cdef int k, near_count = 0
    check_slice(node, 1, other.node_count)
    for k in range(count):
        shape = &shapes[queries[k]]
        near[near_count] = queries[k]
        near_count += may_overlap(shape, shape, &low, &high, walk.touching)
    if near_count == 0:
        return
    if reached.second:
        walk_shapes(walk, side, near, near_count, node + 1, kind)
        walk_shapes(walk, side, near, near_count, reached.second, kind)
        return
    for k in range(near_count):
        first, end = reached.first, reached.end
        if walk.alone and side:  # Each pair once: with a's shape earlier in the tree than b's.
            end = min(end, near[k])
        elif walk.alone:
            first = max(first, near[k] + 1)
        add_run(walk.listed, side, near[k], first, end, kind)


cdef void walk_nodes(TreeWalk* walk, int32_t a, int32_t b, Shape* kind) noexcept nogil:
    cdef const Node* in_a = &walk.trees[0].nodes[a]
    cdef const Node* in_b = &walk.trees[1].nodes[b]
    cdef Shape* a_bounds = <Shape*>walk.trees[0].bounds + 2 * a
    cdef Shape* b_bounds = <Shape*>walk.trees[1].bounds + 2 * b
    cdef int32_t[<int>LEAF_SHAPES] queries
    cdef int k
    if walk.listed.outcome or (walk.alone and in_b.end <= in_a.first + 1):
        return
    if not may_overlap(a_bounds, a_bounds + 1, b_bounds, b_bounds + 1, walk.touching):
        return
    cdef int side = in_b.extent > in_a.extent  # The looser node is opened.
    cdef const Node* opened = in_b if side else in_a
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


cdef void search_trees(StepRun* job, int task, Candidates* listed, Shape* kind) noexcept nogil:
    cdef TreeSearch* subject = <TreeSearch*>job.subject
    cdef TreeWalk walk = TreeWalk(&subject.trees[0], listed, job.search.alone, job.search.touching)
    listed.records[0], listed.records[1] = subject.trees[0].items, subject.trees[1].items
    walk_nodes(&walk, subject.branches[task], 0, kind)
    test_candidates(listed, kind)


cdef void list_branches(TreeSearch* subject, int32_t node, int tasks) noexcept nogil:
    """Shares out the node's shapes among up to `tasks` tasks."""
    cdef const Node* nodes = subject.trees[0].nodes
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


cdef Outcome search_with_trees(Search* search, Shape* kind) noexcept nogil:
    cdef TreeSearch subject
    memset(&subject, 0, sizeof(TreeSearch))
    cdef Outcome outcome = grow_tree(&subject.trees[0], &search.a, kind)
    if search.alone:
        subject.trees[1] = subject.trees[0]
    elif not outcome:
        outcome = grow_tree(&subject.trees[1], &search.b, kind)
    if not outcome:
        list_branches(&subject, 0, tasks_for(search.a.count + search.b.count))
        outcome = run_step(search, SEARCH_TREES, &subject, subject.branch_count)
    free_tree(&subject.trees[0])
    if not search.alone:
        free_tree(&subject.trees[1])
    return outcome
