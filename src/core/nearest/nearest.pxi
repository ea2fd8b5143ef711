# The `nearest` query. nearest.h describes the search.

cimport cython
cimport numpy as cnp
from libc.float cimport DBL_MAX, FLT_MAX
from libc.math cimport INFINITY
from libc.stdint cimport INT64_MAX, int32_t, int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

cdef extern from "nearest/nearest.h" nogil:
    enum: AGL_FAN, AGL_NOBODY, AGL_UNSURE, AGL_MOST_IN_STRIPS

    ctypedef struct agl_point_tree:
        void* leaves

    ctypedef struct agl_strips:
        void* entries

    ctypedef struct agl_nearest:
        agl_point_tree tree
        agl_strips strips
        const void* queries
        const void* targets
        Py_ssize_t query_count, target_count, k
        bint alone
        int packet
        double within
        int32_t* found
        void* distances

    ctypedef struct agl_nearest_steps:
        void (*lay_strips)(agl_nearest*) noexcept nogil
        void (*try_strips)(const agl_nearest*, Py_ssize_t first, Py_ssize_t end) noexcept nogil
        bint (*order)(const void*, Py_ssize_t count, int per_cell, int32_t* order) noexcept nogil
        bint (*plant)(agl_point_tree*, const void*, const int32_t*, Py_ssize_t) noexcept nogil
        bint (*walk)(const agl_nearest*, const int32_t* rows, Py_ssize_t count) noexcept nogil

    void agl_draw_curve()
    const agl_nearest_steps* agl_choose_nearest_steps(bint single, bint vectors)

cdef enum:
    WORK_PER_NEIGHBOUR = 16  # in the nanoseconds of base/gil.pxi
    WORK_PER_TARGET = 4
    NEIGHBOURS_PER_TASK = 2048
    PACKETS_PER_LOOK = 8  # for Ctrl-C. At worst, a packet measures every target.
    MOST_SCANS = 6  # A tree takes about as long to plant as this many scans of the targets.
    FEWEST_IN_STRIPS = 64

cdef struct NearestSearch:
    agl_nearest shared
    const agl_nearest_steps* steps
    size_t point_size
    LongCall* call
    int32_t* open_rows  # The queries that are still to be answered; NULL for all.
    Py_ssize_t open_count
    Py_ssize_t task_size

agl_draw_curve()


cdef bint run_nearest_tasks(NearestSearch* search, ParallelTask task, int size) noexcept nogil:
    cdef int64_t work = <int64_t>WORK_PER_NEIGHBOUR * search.open_count * search.shared.k
    search.task_size = size
    return not parallel_for(
        task, search, <int>((search.open_count + size - 1) // size), threads_for(work), search.call
    )


cdef int scan_task(void* context, int task) noexcept nogil:
    cdef NearestSearch* search = <NearestSearch*>context
    cdef int32_t row = task if search.open_rows == NULL else search.open_rows[task]
    return not search.steps.walk(&search.shared, &row, 1)


cdef int strips_task(void* context, int task) noexcept nogil:
    cdef NearestSearch* search = <NearestSearch*>context
    cdef Py_ssize_t first = task * search.task_size
    search.steps.try_strips(&search.shared, first, min(first + search.task_size, search.open_count))
    return 0


cdef int walk_task(void* context, int task) noexcept nogil:
    cdef NearestSearch* search = <NearestSearch*>context
    cdef Py_ssize_t first = task * search.task_size
    cdef Py_ssize_t end = min(first + search.task_size, search.open_count)
    cdef Py_ssize_t size = PACKETS_PER_LOOK * search.shared.packet
    while True:
        if not search.steps.walk(&search.shared, search.open_rows + first, min(size, end - first)):
            return 1
        first += size
        if first >= end or interrupted(search.call):
            return 0


cdef bint settle_in_strips(NearestSearch* search) noexcept nogil:
    """Answers what the strips can, if they suit. Like the rest, returns False if it had to stop."""
    cdef agl_nearest* shared = &search.shared
    cdef Py_ssize_t row, count = 0
    if shared.k != 1 or shared.query_count < max(shared.target_count // 16, FEWEST_IN_STRIPS):
        return True
    if FEWEST_IN_STRIPS <= shared.target_count <= AGL_MOST_IN_STRIPS:
        search.steps.lay_strips(shared)
    if shared.strips.entries == NULL:
        return True
    run_nearest_tasks(search, strips_task, NEIGHBOURS_PER_TASK)
    free(shared.strips.entries)
    cdef const int32_t* found = shared.found
    cdef int32_t* rows = <int32_t*>malloc(shared.query_count * sizeof(int32_t))
    search.open_rows = rows
    if rows == NULL or was_interrupted(search.call):
        return False
    for row in range(search.open_count):
        rows[count] = <int32_t>row
        count += found[row] == AGL_UNSURE
    search.open_count = count
    return True


cdef bint order_open_rows(NearestSearch* search, int per_cell, int32_t* order) noexcept nogil:
    cdef const char* queries = <const char*>search.shared.queries
    cdef Py_ssize_t k, size = search.point_size, count = search.open_count
    if search.open_rows == NULL:
        return search.shared.alone or search.steps.order(queries, count, per_cell, order)
    cdef char* points = <char*>malloc(count * size)
    if points == NULL:
        return False
    for k in range(count):
        memcpy(points + k * size, queries + search.open_rows[k] * size, size)
    cdef bint done = search.steps.order(points, count, per_cell, order)
    for k in range(count if done else 0):
        order[k] = search.open_rows[order[k]]
    free(points)
    return done


cdef bint settle_in_tree(NearestSearch* search) noexcept nogil:
    cdef agl_nearest* shared = &search.shared
    cdef Py_ssize_t targets = shared.target_count
    # Queries that are far apart, as targets go, would gain nothing from each other's company.
    shared.packet = AGL_FAN if search.open_count >= targets // 8 else 1
    # For many neighbours each vector of a packet searches round itself, so a finer order pays.
    cdef int per_cell = 1 if shared.k > 1 and shared.packet > 1 else 6
    cdef int32_t* order = <int32_t*>malloc(max(search.open_count, targets) * sizeof(int32_t))
    cdef bint ready = (
        order != NULL
        and search.steps.order(shared.targets, targets, per_cell, order)
        and search.steps.plant(&shared.tree, shared.targets, order, targets)
        and not interrupted(search.call)
        and order_open_rows(search, per_cell, order)  # Among themselves, that order serves.
    )
    free(search.open_rows)
    search.open_rows = order
    ready = ready and run_nearest_tasks(
        search, walk_task, max(1, NEIGHBOURS_PER_TASK // AGL_FAN // shared.k) * shared.packet
    )
    free(shared.tree.leaves)
    return ready


cdef bint search_nearest(NearestSearch* search) noexcept nogil:
    search.open_count, search.shared.packet = search.shared.query_count, 1
    cdef bint done = settle_in_strips(search)
    if done and search.open_count <= MOST_SCANS:
        done = run_nearest_tasks(search, scan_task, 1)
    elif done:
        done = settle_in_tree(search)
    free(search.open_rows)
    return done and not was_interrupted(search.call)


cdef Py_ssize_t keep_found(
    const agl_nearest* search, int32_t* i, cython.floating* distances
) noexcept nogil:
    """Fills in `i`, closes the gaps where nobody was found, and returns how many rows are left."""
    cdef int32_t* j = search.found
    cdef Py_ssize_t query, place, kept = 0, queries = search.query_count, k = search.k
    cdef int gaps = 0
    if k == 1:
        for query in range(queries):
            i[query] = <int32_t>query
            gaps |= j[query] == AGL_NOBODY
    else:
        for query in range(queries):
            for place in range(query * k, (query + 1) * k):
                i[place] = <int32_t>query
            gaps |= j[(query + 1) * k - 1] == AGL_NOBODY
    if not gaps:
        return queries * k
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
    memset(&search, 0, sizeof(search))
    _a_owner = read_floats(a, "a", 2, single, -DBL_MAX, DBL_MAX, &queries)
    shared.alone = b is None
    if shared.alone:
        targets = queries
    else:
        _b_owner = read_floats(b, "b", 2, single, -DBL_MAX, DBL_MAX, &targets)
    shared.queries, shared.query_count = queries.data, row_count(&queries)
    shared.targets, shared.target_count = targets.data, row_count(&targets)
    shared.k = min(read_integer(k, "k", 0, INT64_MAX), max(shared.target_count - shared.alone, 0))
    shared.within = read_within(within, single)
    cdef int64_t rows = <int64_t>shared.query_count * shared.k
    if rows > MAX_COUNT:
        raise ValueError(
            f"k asks for {rows:,} neighbours in all; the most is {MAX_COUNT:,}. "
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
    search.point_size, search.call = 2 * (sizeof(float) if single else sizeof(double)), &call
    begin_long_call(&call, WORK_PER_NEIGHBOUR * rows + WORK_PER_TARGET * shared.target_count)
    cdef bint done = search_nearest(&search)
    if done and single:
        kept = keep_found(shared, askers, <float*>shared.distances)
    elif done:
        kept = keep_found(shared, askers, <double*>shared.distances)
    end_long_call(&call)
    if not done:
        raise MemoryError("not enough memory to find the nearest")
    if kept < rows:
        return i[:kept].copy(), j[:kept].copy(), distance[:kept].copy()
    return i, j, distance
