# Turns the arguments of a collision query into shape sets.

cdef double LARGEST_SWEPT = 1e75  # The contact time is found from fourth powers.

cdef struct SetArguments:
    # Where plain numbers are kept, so it must outlive the set that is read with it.
    Values position, size, move


cdef object read_attribute(
    ShapeSet* shapes, Attribute* attribute, Values* values, object value, str name,
    Py_ssize_t width, double low, double high,
):
    """Fills in `attribute`, and returns what must stay alive while it is in use."""
    owner = read_floats(value, name, width, shapes.single, low, high, values)
    check_rows(values, name, shapes.count)
    attribute.values = values.data
    attribute.step = 0 if values.rows == SINGLE else max(width, 1)
    return owner


cdef tuple read_set(
    ShapeSet* shapes, SetArguments* kept, position, size, str position_name, str size_name,
    Py_ssize_t size_width, double largest,
):
    cdef Values* points = &kept.position
    owner = read_floats(position, position_name, 2, shapes.single, -largest, largest, points)
    shapes.count = row_count(points)
    shapes.position = Attribute(points.data, 2)
    return owner, read_attribute(
        shapes, &shapes.size, &kept.size, size, size_name, size_width, 0, largest
    )


cdef object read_moves(ShapeSet* shapes, SetArguments* kept, move, str name):
    return read_attribute(
        shapes, &shapes.move, &kept.move, move, name, 2, -LARGEST_SWEPT, LARGEST_SWEPT
    )
