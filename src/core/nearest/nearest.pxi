# The `nearest` query. nearest.h describes the search.

cimport cython
cimport numpy as cnp
from libc.float cimport DBL_MAX, FLT_MAX
from libc.math cimport INFINITY
from libc.stdint cimport INT64_MAX, int32_t, int64_t
from libc.stdlib cimport free, malloc

cdef extern from "nearest/nearest.h" nogil:
    enum: AGL_FAN, AGL_NOBODY

    ctypedef struct agl_point_tree:
        void* leaves

    ctypedef struct agl_nearest:
        agl_point_tree tree
        const void* queries
        bint alone
        int packet
        Py_ssize_t k
        double within
        int32_t* found
        void* distances

    ctypedef struct agl_nearest_steps:
        bint (*order)(const void* points, Py_ssize_t count, int32_t* order) noexcept nogil
        bint (*plant)(agl_point_tree*, const void*, const int32_t*, Py_ssize_t) noexcept nogil
        void (*find)(const agl_nearest*, const int32_t* rows, Py_ssize_t count) noexcept nogil

    void agl_draw_curve()
    const agl_nearest_steps* agl_choose_nearest_steps(bint single, bint vectors)

cdef enum:
    WORK_PER_NEIGHBOUR = 16  # in the nanoseconds of base/gil.pxi
    WORK_PER_TARGET = 4
    NEIGHBOURS_PER_TASK = 2048
    MOST_NEIGHBOURS = MAX_COUNT

cdef struct NearestSearch:
    agl_nearest shared
    const agl_nearest_steps* steps
    const void* targets
    Py_ssize_t query_count, target_count
    int32_t* query_order
    Py_ssize_t task_size

agl_draw_curve()


cdef int answer_nearest_task(void* context, int task) noexcept nogil:
    cdef NearestSearch* search = <NearestSearch*>context
    cdef Py_ssize_t first = task * search.task_size
    cdef Py_ssize_t count = min(search.task_size, search.query_count - first)
    search.steps.find(&search.shared, search.query_order + first, count)
    return 0


cdef bint search_nearest(NearestSearch* search, LongCall* call) noexcept nogil:
    """Returns False if memory ran out."""
    cdef agl_nearest* shared = &search.shared
    cdef Py_ssize_t queries = search.query_count, targets = search.target_count
    cdef int32_t* order = <int32_t*>malloc(max(queries, targets) * sizeof(int32_t))
    shared.tree.leaves, search.query_order = NULL, order
    cdef bint ready = (
        order != NULL
        and search.steps.order(search.targets, targets, order)
        and search.steps.plant(&shared.tree, search.targets, order, targets)
        and (shared.alone or search.steps.order(shared.queries, queries, order))
    )
    # Queries that are far apart, as targets go, would gain nothing from each other's company.
    shared.packet = AGL_FAN if queries * <int64_t>32 >= targets else 1
    search.task_size = max(1, NEIGHBOURS_PER_TASK // AGL_FAN // shared.k) * shared.packet
    if ready:
        parallel_for(
            answer_nearest_task, search, <int>((queries - 1) // search.task_size + 1),
            threads_for(<int64_t>WORK_PER_NEIGHBOUR * queries * shared.k), call,
        )
    free(shared.tree.leaves)
    free(order)
    return ready


cdef Py_ssize_t keep_found(
    int32_t* i, int32_t* j, cython.floating* distances, Py_ssize_t queries, Py_ssize_t k
) noexcept nogil:
    """Fills in `i`, closes the gaps where nobody was found, and returns how many rows are left."""
    cdef Py_ssize_t query, place, kept = 0
    cdef int gaps = 0
    for place in range(queries * k):
        i[place] = <int32_t>place
        gaps |= j[place] == AGL_NOBODY
    if k == 1 and not gaps:
        return queries
    for query in range(queries):
        for place in range(query * k, (query + 1) * k):
            i[kept], j[kept], distances[kept] = <int32_t>query, j[place], distances[place]
            kept += j[kept] != AGL_NOBODY
    return kept


cdef double read_within(object within, bint single) except -1:
    cdef double reach = INFINITY
    if not (is_number(within) and within == INFINITY):
        reach = read_real(within, "within", 0, DBL_MAX)
    return INFINITY if single and reach > FLT_MAX else reach


def nearest(a, b=None, k=1, within=INFINITY):
    """`(i, j, distance)` for the `k` points `b[j]` nearest to each `a[i]`; without `b`, in `a`."""
    cdef NearestSearch search
    cdef agl_nearest* shared = &search.shared
    cdef Values queries, targets
    cdef bint single = SINGLE_PRECISION == precision_of(a, 2) | precision_of(b, 2)
    _a_owner = read_floats(a, "a", 2, single, -DBL_MAX, DBL_MAX, &queries)
    shared.alone = b is None
    if shared.alone:
        targets = queries
    else:
        _b_owner = read_floats(b, "b", 2, single, -DBL_MAX, DBL_MAX, &targets)
    shared.queries, search.query_count = queries.data, row_count(&queries)
    search.targets, search.target_count = targets.data, row_count(&targets)
    shared.k = min(read_integer(k, "k", 0, INT64_MAX), max(search.target_count - shared.alone, 0))
    shared.within = read_within(within, single)
    cdef int64_t rows = <int64_t>search.query_count * shared.k
    if rows > MOST_NEIGHBOURS:
        raise ValueError(
            f"k asks for {rows:,} neighbours in all; the most is {MOST_NEIGHBOURS:,}. "
            "circle_pairs finds all that are within a distance"
        )

    cdef cnp.ndarray i = new_vector(rows, cnp.NPY_INT32), j = new_vector(rows, cnp.NPY_INT32)
    cdef cnp.ndarray distance = new_vector(rows, queries.type_number)
    cdef int32_t* askers = <int32_t*>cnp.PyArray_DATA(i)
    cdef Py_ssize_t kept = 0
    cdef LongCall call
    if rows == 0:
        return i, j, distance
    shared.found, shared.distances = <int32_t*>cnp.PyArray_DATA(j), cnp.PyArray_DATA(distance)
    search.steps = agl_choose_nearest_steps(single, use_vectors)
    begin_long_call(&call, WORK_PER_NEIGHBOUR * rows + WORK_PER_TARGET * search.target_count)
    cdef bint done = search_nearest(&search, &call) and not was_interrupted(&call)
    if done and single:
        kept = keep_found(askers, shared.found, <float*>shared.distances, search.query_count, shared.k)
    elif done:
        kept = keep_found(askers, shared.found, <double*>shared.distances, search.query_count, shared.k)
    end_long_call(&call)
    if not done:
        raise MemoryError("not enough memory to find the nearest")
    if kept < rows:
        return i[:kept].copy(), j[:kept].copy(), distance[:kept].copy()
    return i, j, distance
