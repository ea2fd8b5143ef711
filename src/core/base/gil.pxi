# A loop over fewer items than this is over before another thread could use the GIL.
cdef enum:
    LONG_LOOP = 16384

cdef extern from "Python.h":
    void* save_thread "PyEval_SaveThread"()
    void restore_thread "PyEval_RestoreThread"(void* state)


cdef inline void* release_gil_for(Py_ssize_t items) noexcept:
    """`with nogil`, for long loops only. Until `retake_gil`, run only C that can't raise."""
    return save_thread() if items >= LONG_LOOP else NULL


cdef inline void retake_gil(void* paused) noexcept:
    if paused != NULL:
        restore_thread(paused)
