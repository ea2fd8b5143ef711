# The base's C headers, declared once for every part.

from libc.stdint cimport int64_t

cdef extern from "base/checks.h" nogil:
    void check_slice(Py_ssize_t first, Py_ssize_t count, Py_ssize_t length)
    void spoil_memory(void* start, size_t size)

cdef extern from "base/extremes.h" nogil:
    double lesser "agl_lesser64" (double, double)
    double greater "agl_greater64" (double, double)
    float lesser32 "agl_lesser32" (float, float)
    float greater32 "agl_greater32" (float, float)

cdef extern from "base/threads.h" nogil:
    ctypedef struct agl_mutex:
        pass
    ctypedef struct agl_condition:
        pass
    ctypedef void (*agl_thread_body)() noexcept nogil

    void agl_init_mutex(agl_mutex*)
    void agl_lock(agl_mutex*)
    void agl_unlock(agl_mutex*)
    void agl_init_condition(agl_condition*)
    void agl_wake_one(agl_condition*)
    void agl_wake_all(agl_condition*)
    bint agl_wait(agl_condition*, agl_mutex*, int milliseconds)
    bint agl_start_thread(agl_thread_body*)
    int64_t agl_atomic_add(int64_t* value, int64_t more)
    int64_t agl_atomic_read(const int64_t* value)
    int64_t agl_nanoseconds()
    int64_t agl_thread_nanoseconds()
    const int64_t AGL_TRIAL_NANOSECONDS
