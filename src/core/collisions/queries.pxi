# The public collision functions.

cimport numpy as cnp
from libc.float cimport DBL_MAX
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

cdef enum PairsWanted:
    PAIRS_IN_ANY_ORDER
    SORTED_PAIRS
    ONE_TO_ONE_HITS


cdef inline void begin_search(Search* search, LongCall* call) noexcept:
    """Until `end_search`, the GIL may be released."""
    cdef int64_t work = WORK_PER_SHAPE * (search.a.count + search.b.count)
    search.threads, search.call = threads_for(work), call
    begin_long_call(call, work)


cdef tuple run_search(Search* search, PairsWanted wanted):
    cdef LongCall call
    begin_search(search, &call)
    if wanted == ONE_TO_ONE_HITS:
        return take_pairs(search, find_hits(search))
    if wanted == SORTED_PAIRS:
        return take_pairs(search, find_sorted_pairs(search))
    return take_pairs(search, find_pairs(search))


cdef inline PairsWanted pairs_wanted(bint sort) noexcept:
    return SORTED_PAIRS if sort else PAIRS_IN_ANY_ORDER


cdef tuple query_still_shapes(
    ShapeKind kind, PairsWanted wanted, a, a_size, b, b_size, bint touching, max_pairs
):
    cdef Search search
    cdef bint boxes = kind == BOX_KIND
    cdef SetArguments a_kept, b_kept
    cdef Py_ssize_t width = 2 if boxes else SCALAR
    cdef int precisions = (
        precision_of(a, 2) | precision_of(a_size, width)
        | precision_of(b, 2) | precision_of(b_size, width)
    )
    read_search_options(&search, kind, precisions, touching, max_pairs)
    search.alone = b is None and b_size is None and wanted != ONE_TO_ONE_HITS
    _a_owners = read_set(
        &search.a, &a_kept, a, a_size, "a", "a_size" if boxes else "a_radius", width,
        DBL_MAX, DBL_MAX,
    )
    if not search.alone:
        _b_owners = read_set(
            &search.b, &b_kept, b, b_size, "b", "b_size" if boxes else "b_radius", width,
            DBL_MAX, DBL_MAX,
        )
    return run_search(&search, wanted)


def circle_pairs(
    a, a_radius, b=None, b_radius=None, touching=False, max_pairs=50_000_000, *, sort=False
):
    """Every `(i, j)` for which circle `a[i]` overlaps `b[j]`; without `b`, each pair in `a`."""
    return query_still_shapes(
        CIRCLE_KIND, pairs_wanted(sort), a, a_radius, b, b_radius, touching, max_pairs
    )


def circle_hits(a, a_radius, b, b_radius, touching=False, *, sort=False):
    """One-to-one hits: in index order, each `a` takes the lowest overlapping `b` still free."""
    return query_still_shapes(CIRCLE_KIND, ONE_TO_ONE_HITS, a, a_radius, b, b_radius, touching, 0)


def box_pairs(a, a_size, b=None, b_size=None, max_pairs=50_000_000, *, sort=False):
    """As `circle_pairs`, for boxes given by lowest corner and size, `(w, h)` or `(n, 2)`."""
    return query_still_shapes(BOX_KIND, pairs_wanted(sort), a, a_size, b, b_size, False, max_pairs)


cdef inline tuple read_path_circles(
    ShapeSet* circles, SetArguments* kept, position, radius, str position_name, str radius_name
):
    return read_set(
        circles, kept, position, radius, position_name, radius_name, SCALAR,
        LARGEST_SWEPT, LARGEST_SWEPT,
    )


def swept_pairs(a, a_move, a_radius, b, b_move, b_radius, max_pairs=50_000_000, *, sort=False):
    """Every `(i, j, t)` for which two moving circles first touch at `0 <= t <= 1`."""
    cdef Search search
    cdef SetArguments a_kept, b_kept
    cdef int precisions = (
        precision_of(a, 2) | precision_of(a_move, 2) | precision_of(a_radius, SCALAR)
        | precision_of(b, 2) | precision_of(b_move, 2) | precision_of(b_radius, SCALAR)
    )
    read_search_options(&search, MOVER_KIND, precisions, False, max_pairs)
    _owners = (
        read_path_circles(&search.a, &a_kept, a, a_radius, "a", "a_radius"),
        read_moves(&search.a, &a_kept, a_move, "a_move"),
        read_path_circles(&search.b, &b_kept, b, b_radius, "b", "b_radius"),
        read_moves(&search.b, &b_kept, b_move, "b_move"),
    )
    cdef LongCall call
    search.timed = not sort  # The sort doesn't carry times along.
    begin_search(&search, &call)
    cdef Outcome outcome = find_pairs(&search) if search.timed else find_sorted_pairs(&search)
    cdef double* times = search.pairs.times
    search.pairs.times = NULL
    try:
        i, j = take_pairs(&search, outcome)
        return i, j, contact_times(&search, i, j, times)
    finally:
        free(times)


cdef cnp.ndarray contact_times(
    const Search* search, cnp.ndarray i, cnp.ndarray j, const double* known
):
    """They are worked out afresh if `known` is NULL."""
    cdef Py_ssize_t k, size, first = 0, count = cnp.PyArray_SIZE(i)
    cdef cnp.ndarray times = new_vector(
        count, cnp.NPY_FLOAT32 if search.a.single else cnp.NPY_FLOAT64
    )
    cdef void* out = cnp.PyArray_DATA(times)
    cdef int32_t* a_rows = <int32_t*>cnp.PyArray_DATA(i)
    cdef int32_t* b_rows = <int32_t*>cnp.PyArray_DATA(j)
    cdef double[<int>AGL_BLOCK] fresh
    cdef const double* block = fresh
    cdef LongCall call
    begin_long_call(&call, WORK_PER_SHAPE * count)
    while first < count:
        size = min(count - first, <int>AGL_BLOCK)
        if known == NULL:
            find_contact_times(search, a_rows + first, b_rows + first, size, fresh)
        else:
            block = known + first
        if search.a.single:
            for k in range(size):
                (<float*>out)[first + k] = <float>block[k]
        else:
            memcpy(<double*>out + first, block, size * sizeof(double))
        first += size
        if first % TESTS_PER_LOOK == 0 and interrupted(&call):
            break
    end_long_call(&call)
    return times


def capsule_pairs(
    start, end, radius, b, b_radius, touching=False, max_pairs=50_000_000, *, sort=False
):
    """Every `(i, j)` for which the capsule from `start[i]` to `end[i]` overlaps circle `b[j]`."""
    cdef Search search
    cdef SetArguments a_kept, b_kept
    cdef int precisions = (
        precision_of(start, 2) | precision_of(end, 2) | precision_of(radius, SCALAR)
        | precision_of(b, 2) | precision_of(b_radius, SCALAR)
    )
    read_search_options(&search, CAPSULE_KIND, precisions, touching, max_pairs)
    _owners = (
        read_capsules(&search.a, &a_kept, start, end, radius),
        read_path_circles(&search.b, &b_kept, b, b_radius, "b", "b_radius"),
    )
    search.b.move = Attribute(&NO_MOVE[0], 0)
    return run_search(&search, pairs_wanted(sort))


def separation(position, radius, max_pairs=50_000_000):
    """The `(n, 2)` moves that push overlapping circles apart: each takes half of each overlap."""
    cdef Search search
    cdef SetArguments kept
    cdef LongCall call
    cdef int precisions = precision_of(position, 2) | precision_of(radius, SCALAR)
    read_search_options(&search, CIRCLE_KIND, precisions, False, max_pairs)
    search.alone = True
    _owners = read_set(
        &search.a, &kept, position, radius, "position", "radius", SCALAR,
        DBL_MAX, LARGEST_PUSHING_RADIUS,
    )
    cdef cnp.npy_intp[2] shape = [search.a.count, 2]
    cdef cnp.ndarray pushes = cnp.PyArray_ZEROS(
        2, shape, cnp.NPY_FLOAT32 if search.a.single else cnp.NPY_FLOAT64, 0
    )
    cdef void* sums = cnp.PyArray_DATA(pushes)
    begin_search(&search, &call)
    end_search(&search, find_pushes(&search, sums))
    return pushes
