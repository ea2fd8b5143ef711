# A barrage's table of the BulletML programs that it runs. A thread names its program by a link.

cimport numpy as cnp
from libc.stdint cimport int32_t, uint32_t
from libc.stdlib cimport calloc, free
from libc.string cimport strlen

import numpy as np

cdef enum:
    PATTERNS_KEPT = 64  # Beyond these, a new pattern takes the link of one that nothing runs.


cdef cnp.ndarray number_labels(object labels, dict known):
    """The barrage's number for each of a program's labels. New ones are added to `known`."""
    return np.array([known.setdefault(label, len(known)) for label in labels], np.int32)


cdef Py_ssize_t find_link(Barrage barrage, _Program pattern) noexcept:
    cdef Py_ssize_t link
    for link in range(len(barrage.patterns)):
        if barrage.stage.links[link].code == pattern.code:
            return link
    return -1


cdef Py_ssize_t unused_link(Barrage barrage) except -1:
    cdef Py_ssize_t i, count = len(barrage.patterns)
    cdef _EmitterState state
    if count < PATTERNS_KEPT:
        return count
    cdef char* used = <char*>calloc(count + 1, 1)
    if used == NULL:
        raise MemoryError
    for state in barrage.running:
        if state.call is None:
            used[(<ScriptThread*>state.threads.words).link] = True
    find_script_rows(&barrage.scripts, barrage.bullets, <uint32_t>barrage.tick)
    for i in range(barrage.scripts.count):
        if barrage.scripts.place[i] != SCRIPT_RETIRED:
            used[thread_at(&barrage.scripts, i).link] = True
    i = strlen(used)
    free(used)
    return i


cdef int set_link(Barrage barrage, Py_ssize_t link, tuple entry) except -1:
    cdef _Program pattern = entry[0]
    if link == len(barrage.patterns):
        if not reserve_words(&barrage.links, sizeof(ProgramLink) // 8):
            raise MemoryError
        barrage.stage.links = <ProgramLink*>barrage.links.words
        barrage.patterns.append(entry)
        barrage.links.count += sizeof(ProgramLink) // 8
    (<ProgramLink*>barrage.links.words)[link] = ProgramLink(
        pattern.code, <int32_t*>cnp.PyArray_DATA(entry[1]), pattern.digest
    )
    barrage.patterns[link] = entry
    return 0
