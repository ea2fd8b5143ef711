# The public collision functions.

cdef enum Query:
    CIRCLE_PAIRS
    CIRCLE_HITS
    BOX_PAIRS
    SWEPT_PAIRS

cdef enum:
    # A shorter call keeps the GIL: taking it back can cost far more than the call itself.
    SHAPES_TO_RELEASE_GIL = 2000


cdef int begin_search(Search* search, bint single, object max_pairs) except -1:
    memset(search, 0, sizeof(Search))
    search.a.single = search.b.single = single
    if type(max_pairs) is not int and not isinstance(max_pairs, np.integer):
        raise TypeError(f"max_pairs must be an integer, not {max_pairs!r}")
    if max_pairs < 0:
        raise ValueError(f"max_pairs must not be negative, not {max_pairs}")
    search.max_pairs = min(max_pairs, 1 << 60)
    return 0


cdef Outcome answer(Search* search, Query query) noexcept nogil:
    if query != CIRCLE_HITS:
        return find_pairs(search)
    if search.a.single:
        return find_hits(search, <Circle32*>NULL)
    return find_hits(search, <Circle64*>NULL)


cdef tuple run_search(Search* search, Query query):
    cdef Outcome outcome
    cdef Py_ssize_t shapes = search.a.count + search.b.count
    if query == SWEPT_PAIRS:
        search.kind = MOVER_KIND
    elif query == BOX_PAIRS:
        search.kind = BOX32_KIND if search.a.single else BOX64_KIND
    else:
        search.kind = CIRCLE32_KIND if search.a.single else CIRCLE64_KIND
    search.threads = threads_for(shapes)
    if shapes < SHAPES_TO_RELEASE_GIL:
        outcome = answer(search, query)
    else:
        with nogil:
            outcome = answer(search, query)
    return take_pairs(search, outcome)


cdef tuple query_still_shapes(Query query, a, a_size, b, b_size, bint touching, max_pairs):
    cdef Search search
    cdef bint boxes = query == BOX_PAIRS
    cdef Role role = SIZE_ROLE if boxes else RADIUS_ROLE
    cdef bint single = (
        keeps_float32(a, POSITION_ROLE) and keeps_float32(a_size, role)
        and keeps_float32(b, POSITION_ROLE) and keeps_float32(b_size, role)
    )
    begin_search(&search, single, max_pairs)
    search.touching = touching
    search.alone = b is None and b_size is None and query != CIRCLE_HITS
    a_arrays = read_set(&search.a, a, a_size, "a", "a_size" if boxes else "a_radius", role, DBL_MAX)
    if not search.alone:
        b_arrays = read_set(
            &search.b, b, b_size, "b", "b_size" if boxes else "b_radius", role, DBL_MAX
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
    cdef bint single = (
        keeps_float32(a, POSITION_ROLE) and keeps_float32(b, POSITION_ROLE)
        and keeps_float32(a_move, MOVE_ROLE) and keeps_float32(b_move, MOVE_ROLE)
        and keeps_float32(a_radius, RADIUS_ROLE) and keeps_float32(b_radius, RADIUS_ROLE)
    )
    begin_search(&search, single, max_pairs)
    arrays = (
        read_set(&search.a, a, a_radius, "a", "a_radius", RADIUS_ROLE, LARGEST_SWEPT),
        read_attribute(&search.a, &search.a.move, a_move, "a_move", MOVE_ROLE, LARGEST_SWEPT),
        read_set(&search.b, b, b_radius, "b", "b_radius", RADIUS_ROLE, LARGEST_SWEPT),
        read_attribute(&search.b, &search.b.move, b_move, "b_move", MOVE_ROLE, LARGEST_SWEPT),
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
