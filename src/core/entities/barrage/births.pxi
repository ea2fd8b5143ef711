# New bullets. Scripts write them beyond the pool's last row, and they join it once it has moved.

from libc.stdint cimport int32_t, int64_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memcpy, memmove, memset

import numpy as np

cdef enum:
    COL_LABEL = BUILT_IN_COLUMNS
    COL_EMITTER


cdef dict describe_bullet_columns(object own):
    cdef dict columns = {"label": "i4", "emitter": "i4"}
    if own is None:
        return columns
    if not hasattr(own, "items"):
        raise TypeError(f"columns must map names to types, not be a {type(own).__name__}")
    for name, spec in own.items():
        if name in ("label", "emitter"):
            raise ValueError(f"columns can't add {name!r}, which every barrage has")
        columns[name] = spec
    return columns


cdef Pool make_templates(dict labels, dict columns):
    """A row of first values for each label. That of "", which is first, fills in for the rest."""
    cdef Pool templates = Pool(len(labels), columns=columns)
    for label, values in labels.items():
        if type(label) is not str or not hasattr(values, "items"):
            raise TypeError(f"labels must map strings to values by column; {label!r} doesn't")
        for name in ("position", "velocity", "label", "emitter"):
            if name in values:
                raise TypeError(f"labels[{label!r}] can't give {name}, which the pattern sets")
        values = {**labels[""], **values}
        try:
            for name, value in values.items():
                if name in templates.index and np.ndim(value) >= templates[name].ndim:
                    raise ValueError(f"{name} must be one bullet's value")
            templates.spawn((0, 0), **values)
        except (TypeError, ValueError) as error:
            raise type(error)(f"labels[{label!r}]: {error}") from None
    return templates


cdef void open_births(Stage* stage, Pool pool) noexcept nogil:
    use_column(&pool.columns[COL_LABEL], pool.count)
    use_column(&pool.columns[COL_EMITTER], pool.count)
    stage.position = <float*>pool.columns[COL_POSITION].data
    stage.velocity = <float*>pool.columns[COL_VELOCITY].data
    stage.label = <int32_t*>pool.columns[COL_LABEL].data
    stage.emitter = <int32_t*>pool.columns[COL_EMITTER].data
    stage.row, stage.capacity, stage.born.count = pool.count, pool.capacity, 0


cdef void admit_scripts(Scripts* scripts, Stage* stage, Pool pool, uint32_t wake) noexcept nogil:
    """Before the pool moves, so that these rows go out of date along with all the others."""
    cdef const ScriptThread* thread
    cdef Py_ssize_t row, at = 0
    while at < stage.born.count:
        row, thread = <Py_ssize_t>stage.born.words[at], <ScriptThread*>&stage.born.words[at + 1]
        at += 1 + thread.words
        if reserve_scripts(scripts, 1) and reserve_words(&scripts.threads, thread.words):
            add_script(scripts, thread, pool.next_id + row - pool.count, <uint32_t>row, wake)
        else:
            fail_thread(
                stage, <ScriptThread*>thread, BML_NO_MEMORY,
                stage.links[thread.link].code[thread.next].line,
            )
    if stage.born.room > 8 * 1024:  # Keep nothing of a rare great volley.
        free(stage.born.words)
        stage.born = WordBuffer(NULL, 0, 0)


cdef void copy_templates(
    const Column* column, char* to, const char* templates, Py_ssize_t known,
    const int32_t* labels, Py_ssize_t count,
) noexcept nogil:
    cdef Py_ssize_t i, label, size = column.row_size
    for i in range(count):
        label = labels[i] if labels[i] < known else 0
        if size == 4:  # A constant size is one load and one store.
            memcpy(to + i * 4, templates + label * 4, 4)
        else:
            memcpy(to + i * size, templates + label * size, size)


cdef void admit_bullets(
    Pool pool, Pool templates, Py_ssize_t first, Py_ssize_t count, bint vectors
) noexcept nogil:
    """Appends the `count` shots that were written from row `first` on."""
    cdef const int32_t* labels = <int32_t*>pool.columns[COL_LABEL].data + pool.count
    cdef Column* column
    cdef char* to
    cdef Py_ssize_t i
    cdef int c
    agl_launch(<float*>pool.columns[COL_VELOCITY].data + 2 * first, count, vectors)
    for c in range(pool.column_count):
        column = &pool.columns[c]
        if c in (COL_POSITION, COL_VELOCITY, COL_LABEL, COL_EMITTER) and first != pool.count:
            to = column.data + pool.count * column.row_size
            memmove(to, column.data + first * column.row_size, count * column.row_size)
    for c in range(pool.column_count):
        column = &pool.columns[c]
        to = column.data + pool.count * column.row_size
        if c == COL_ID:
            for i in range(count):
                (<int64_t*>to)[i] = pool.next_id + i
        elif c in (COL_POSITION, COL_VELOCITY, COL_LABEL, COL_EMITTER):
            continue
        elif templates.columns[c].used:
            use_column(column, pool.count)
            copy_templates(column, to, templates.columns[c].data, templates.count, labels, count)
        elif column.used:
            memset(to, 0, count * column.row_size)
    memset(pool.marks + pool.count, 0, count)
    pool.count += count
    pool.next_id += count
