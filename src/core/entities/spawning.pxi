# Reads the columns of a spawn, and works out how many entities they describe.

from libc.stdint cimport uint8_t
from libc.string cimport memset


cdef int spawn_rows(
    Pool pool, object where, str where_name, const Volley* volley, dict keywords
) except -1:
    """`volley` is NULL for a plain spawn."""
    cdef Values values[MAX_COLUMNS]
    cdef uint8_t given[MAX_COLUMNS]
    cdef Values* origins = &values[COL_POSITION]
    cdef Py_ssize_t sources, total, room, rows = SINGLE  # of the first keyword that has any
    cdef int index
    cdef list owners = [pool.detach(read_points(where, where_name, origins), origins)]
    memset(given, 0, sizeof(given))
    given[COL_POSITION] = given[COL_ID] = True
    given[COL_VELOCITY] = volley != NULL
    if origins.rows == 1:
        origins.rows = SINGLE
    for name, value in keywords.items():
        found = pool.index.get(name)
        if found is None:
            raise TypeError(f"no column is named {name!r}; there are {', '.join(pool.index)}")
        index = found
        if given[index]:
            raise TypeError(f"{name} is set by this call, so it can't be given")
        given[index] = True
        owner = read_for_column(&pool.columns[index], value, name, &values[index])
        if owner is not None:
            owners.append(pool.detach(owner, &values[index]))
            if rows == SINGLE:
                rows = values[index].rows
    if volley == NULL:
        sources = total = rows_or(origins, 1 if rows == SINGLE else rows)
    else:
        sources = count_sources(volley, origins)
        total = sources * volley.count
    for index in range(pool.column_count if rows != SINGLE else 0):
        if given[index] and not (index == COL_ID or index == COL_VELOCITY and volley != NULL):
            if values[index].rows not in (SINGLE, sources, total):
                check_rows(&values[index], list(pool.index)[index], total)
    pool.take_turn()
    room = pool.capacity - pool.count
    if 0 < total <= room:
        paused = occupy(&pool.busy, total)
        pool.write_rows(total, values, given, volley)
        vacate(&pool.busy, paused)
    if total > room:
        raise ValueError(
            f"can't spawn {total:,}: there is room for {room:,} more of {pool.capacity:,}"
        )
    return 0
