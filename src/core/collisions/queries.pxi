# The public collision functions.

cimport numpy as cnp
from libc.float cimport DBL_MAX
from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

cdef enum Query:
    CIRCLE_PAIRS
    CIRCLE_HITS
    BOX_PAIRS
    SWEPT_PAIRS


cdef int begin_search(Search* search, bint single, object max_pairs) except -1:
    memset(search, 0, sizeof(Search))
    search.a.single = search.b.single = single
    max_pairs = as_integer(max_pairs, "max_pairs")
    if max_pairs < 0:
        raise ValueError(f"max_pairs must not be negative, not {max_pairs}")
    search.max_pairs = min(max_pairs, 1 << 60)
    return 0


cdef Outcome find_answer(Search* search, Query query) noexcept nogil:
    if query != CIRCLE_HITS:
        return find_pairs(search)
    if search.a.single:
        return find_hits(search, <Circle32*>NULL)
    return find_hits(search, <Circle64*>NULL)


cdef tuple run_search(Search* search, Query query):
    cdef LongCall call
    cdef int64_t work = WORK_PER_SHAPE * (search.a.count + search.b.count)
    if query == SWEPT_PAIRS:
        search.kind = MOVER_KIND
    elif query == BOX_PAIRS:
        search.kind = BOX32_KIND if search.a.single else BOX64_KIND
    else:
        search.kind = CIRCLE32_KIND if search.a.single else CIRCLE64_KIND
    search.threads, search.call = threads_for(work), &call
    begin_long_call(&call, work)
    return take_pairs(search, find_answer(search, query))


cdef tuple query_still_shapes(Query query, a, a_size, b, b_size, bint touching, max_pairs):
    cdef Search search
    cdef bint boxes = query == BOX_PAIRS
    cdef SetArguments a_kept, b_kept
    cdef Py_ssize_t width = 2 if boxes else SCALAR
    cdef bint single = SINGLE_PRECISION == (
        precision_of(a, 2) | precision_of(a_size, width)
        | precision_of(b, 2) | precision_of(b_size, width)
    )
    begin_search(&search, single, max_pairs)
    search.touching = touching
    search.alone = b is None and b_size is None and query != CIRCLE_HITS
    _a_owners = read_set(
        &search.a, &a_kept, a, a_size, "a", "a_size" if boxes else "a_radius", width, DBL_MAX
    )
    if not search.alone:
        _b_owners = read_set(
            &search.b, &b_kept, b, b_size, "b", "b_size" if boxes else "b_radius", width, DBL_MAX
        )
    return run_search(&search, query)


def circle_pairs(a, a_radius, b=None, b_radius=None, touching=False, max_pairs=50_000_000):
    """Every `(i, j)` for which circle `a[i]` overlaps `b[j]`; without `b`, each pair in `a`."""
    return query_still_shapes(CIRCLE_PAIRS, a, a_radius, b, b_radius, touching, max_pairs)


def circle_hits(a, a_radius, b, b_radius, touching=False):
    """One-to-one hits: in index order, each `a` takes the lowest overlapping `b` still free."""
    return query_still_shapes(CIRCLE_HITS, a, a_radius, b, b_radius, touching, 0)


def box_pairs(a, a_size, b=None, b_size=None, max_pairs=50_000_000):
    """As `circle_pairs`, for boxes given by lowest corner and size, `(w, h)` or `(n, 2)`."""
    return query_still_shapes(BOX_PAIRS, a, a_size, b, b_size, False, max_pairs)


def swept_pairs(a, a_move, a_radius, b, b_move, b_radius, max_pairs=50_000_000):
    """Every `(i, j, t)` for which two moving circles first touch at `0 <= t <= 1`."""
    cdef Search search
    cdef SetArguments a_kept, b_kept
    cdef bint single = SINGLE_PRECISION == (
        precision_of(a, 2) | precision_of(a_move, 2) | precision_of(a_radius, SCALAR)
        | precision_of(b, 2) | precision_of(b_move, 2) | precision_of(b_radius, SCALAR)
    )
    begin_search(&search, single, max_pairs)
    _owners = (
        read_set(&search.a, &a_kept, a, a_radius, "a", "a_radius", SCALAR, LARGEST_SWEPT),
        read_moves(&search.a, &a_kept, a_move, "a_move"),
        read_set(&search.b, &b_kept, b, b_radius, "b", "b_radius", SCALAR, LARGEST_SWEPT),
        read_moves(&search.b, &b_kept, b_move, "b_move"),
    )
    i, j = run_search(&search, SWEPT_PAIRS)
    return i, j, contact_times(&search, i, j)


cdef cnp.ndarray contact_times(Search* search, cnp.ndarray i, cnp.ndarray j):
    cdef Py_ssize_t k, count = cnp.PyArray_SIZE(i)
    cdef cnp.ndarray times = new_vector(
        count, cnp.NPY_FLOAT32 if search.a.single else cnp.NPY_FLOAT64
    )
    cdef void* out = cnp.PyArray_DATA(times)
    cdef int32_t* a_rows = <int32_t*>cnp.PyArray_DATA(i)
    cdef int32_t* b_rows = <int32_t*>cnp.PyArray_DATA(j)
    cdef Mover first, second
    for k in range(count):
        read_shape(&search.a, a_rows[k], &first)
        read_shape(&search.b, b_rows[k], &second)
        if search.a.single:
            (<float*>out)[k] = agl_contact_time(&first, &second)
        else:
            (<double*>out)[k] = agl_contact_time(&first, &second)
    return times
