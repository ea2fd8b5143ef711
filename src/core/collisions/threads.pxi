# Spreads numbered tasks over short-lived threads.

cdef enum:
    MOST_THREADS = 32

cdef int thread_limit = min(8, os.cpu_count() or 1)


def set_threads(n):
    """Let large calls use up to `n` threads. Small calls always use one."""
    global thread_limit
    if not isinstance(n, (int, np.integer)):
        raise TypeError(f"the number of threads must be an integer, not {n!r}")
    if n < 1:
        raise ValueError(f"the number of threads must be at least 1, not {n}")
    thread_limit = min(n, MOST_THREADS)


def threads():
    """The most threads that a call may use."""
    return thread_limit
