# Turns the arguments of a collision query into shape sets.

from libc.string cimport memset

cdef double LARGEST_SWEPT = 1e75  # The tests for paths use fourth powers.
cdef double LARGEST_PUSHING_RADIUS = 1e18  # The square of a sum of two fits float32.
cdef double[2] NO_MOVE = [0, 0]  # Zero in either precision.

cdef struct SetArguments:
    # Where plain numbers are kept, so it must outlive the set that is read with it.
    Values position, size, move


cdef inline Attribute as_attribute(const Values* values) noexcept:
    return Attribute(values.data, 0 if values.rows == SINGLE else max(values.width, 1))


cdef object read_attribute(
    ShapeSet* shapes, Attribute* attribute, Values* values, object value, str name,
    Py_ssize_t width, double low, double high,
):
    """Fills in `attribute`, and returns what must stay alive while it is in use."""
    owner = read_floats(value, name, width, shapes.single, low, high, values)
    check_rows(values, name, shapes.count)
    attribute[0] = as_attribute(values)
    return owner


cdef tuple read_set(
    ShapeSet* shapes, SetArguments* kept, position, size, str position_name, str size_name,
    Py_ssize_t size_width, double largest, double largest_size,
):
    cdef Values* points = &kept.position
    owner = read_floats(position, position_name, 2, shapes.single, -largest, largest, points)
    shapes.count = row_count(points)
    shapes.position = Attribute(points.data, 2)
    return owner, read_attribute(
        shapes, &shapes.size, &kept.size, size, size_name, size_width, 0, largest_size
    )


cdef object read_moves(ShapeSet* shapes, SetArguments* kept, move, str name):
    return read_attribute(
        shapes, &shapes.move, &kept.move, move, name, 2, -LARGEST_SWEPT, LARGEST_SWEPT
    )


cdef int read_search_options(
    Search* search, ShapeKind kind, int precisions, bint touching, object max_pairs
) except -1:
    """Writes all of `search` but its sets. `precisions` joins those of all the arguments."""
    memset(search, 0, sizeof(Search))
    search.kind, search.touching = kind, touching
    search.a.single = search.b.single = precisions == SINGLE_PRECISION
    max_pairs = as_integer(max_pairs, "max_pairs")
    if max_pairs < 0:
        raise ValueError(f"max_pairs must not be negative, not {max_pairs}")
    search.max_pairs = min(max_pairs, 1 << 60)
    return 0


cdef tuple read_capsules(ShapeSet* capsules, SetArguments* kept, start, end, radius):
    """One start may have many ends, as well as the other way round."""
    cdef double most = LARGEST_SWEPT
    start_owner = read_floats(start, "start", 2, capsules.single, -most, most, &kept.position)
    end_owner = read_floats(end, "end", 2, capsules.single, -most, most, &kept.move)
    capsules.count = row_count(&kept.move if kept.position.rows == SINGLE else &kept.position)
    check_rows(&kept.move, "end", capsules.count)
    capsules.position, capsules.move = as_attribute(&kept.position), as_attribute(&kept.move)
    capsules.ends = True
    return start_owner, end_owner, read_attribute(
        capsules, &capsules.size, &kept.size, radius, "radius", SCALAR, 0, most
    )
