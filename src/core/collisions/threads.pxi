# Spreads numbered tasks over short-lived threads.

cdef extern from "collisions/system.h" nogil:
    ctypedef struct Worker:
        void (*work)(void*) noexcept nogil
        void* job
    bint agl_start_worker(Worker*)
    void agl_join_worker(Worker*)
    int64_t agl_atomic_add(int64_t* value, int64_t more)

cdef enum:
    MOST_TASKS = 32
    SHAPES_PER_THREAD = 50_000  # Starting a thread costs as much as several thousand shapes.

cdef enum Step:
    COUNT_BANDS
    FILL_BANDS
    SORT_BAND
    SEARCH_DIRECT
    SEARCH_GRID
    SEARCH_TREES
    JOIN_PAIRS

cdef struct Job:
    Search* search
    Step step
    void* subject  # What the step works on.
    int tasks
    bint in_turn  # One thread runs the tasks, so they can all append to the first part.
    Pairs[<int>MOST_TASKS] parts  # The pairs of each task.
    int64_t total  # Of the pairs.
    int64_t next_task
    int64_t[4] outcomes  # How many tasks ended in each way.


cdef int usable_cpus() except -1:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


# Beyond a few threads, memory is the limit.
cdef int thread_limit = min(8, usable_cpus())


def set_threads(n):
    """Let large calls use up to `n` threads. Small calls always use one."""
    global thread_limit
    if not isinstance(n, (int, np.integer)):
        raise TypeError(f"the number of threads must be an integer, not {n!r}")
    if n < 1:
        raise ValueError(f"the number of threads must be at least 1, not {n}")
    thread_limit = min(n, INT32_MAX)


def threads():
    """The most threads that a call may use."""
    return thread_limit


cdef inline int threads_for(Py_ssize_t shapes) noexcept nogil:
    return max(1, min(thread_limit, shapes // SHAPES_PER_THREAD, MOST_TASKS))


cdef inline int tasks_for(Py_ssize_t shapes) noexcept nogil:
    """Never depends on the number of threads, so neither does the output."""
    return max(1, min(shapes // 4096, MOST_TASKS))


cdef inline Py_ssize_t task_start(const Job* job, int task, Py_ssize_t count) noexcept nogil:
    return <int64_t>count * task // job.tasks


cdef void take_tasks(void* shared) noexcept nogil:
    cdef Job* job = <Job*>shared
    cdef Outcome outcome
    cdef int64_t task = agl_atomic_add(&job.next_task, 1)
    while task < job.tasks:
        outcome = run_task(job, <int>task)
        if outcome:
            agl_atomic_add(&job.outcomes[<int>outcome], 1)
            agl_atomic_add(&job.next_task, job.tasks)  # No thread starts another.
        task = agl_atomic_add(&job.next_task, 1)


cdef Outcome run_tasks(Job* job) noexcept nogil:
    cdef Worker[<int>MOST_TASKS] workers
    cdef int k, started = 0
    job.next_task = 0
    memset(job.outcomes, 0, sizeof(job.outcomes))
    for k in range(0 if job.in_turn else min(job.search.threads, job.tasks) - 1):
        workers[started].work, workers[started].job = take_tasks, job
        started += agl_start_worker(&workers[started])  # If it fails, the others do its share.
    take_tasks(job)
    for k in range(started):
        agl_join_worker(&workers[k])
    for k in range(<int>OUT_OF_MEMORY, <int>SEARCH_DONE, -1):
        if job.outcomes[k]:
            return <Outcome>k
    return SEARCH_DONE


cdef Outcome run_step(Search* search, Step step, void* subject, int tasks) noexcept nogil:
    """Runs a step's tasks, and appends any pairs they find to the search's, in the tasks' order."""
    cdef Job job
    cdef int k
    job.search, job.step, job.subject, job.tasks = search, step, subject, tasks
    job.in_turn = search.threads == 1 or tasks == 1
    job.parts[0], job.total = search.pairs, search.pairs.count
    if not job.in_turn:
        memset(&job.parts[1], 0, (MOST_TASKS - 1) * sizeof(Pairs))
    cdef Outcome outcome = run_tasks(&job)
    search.pairs = job.parts[0]
    if job.in_turn:
        return outcome
    if not outcome and job.total > search.pairs.count:
        outcome = reserve_pairs(&search.pairs, job.total - search.pairs.count)
        if not outcome:
            job.step, job.in_turn = JOIN_PAIRS, job.total < 200_000
            run_tasks(&job)
            search.pairs.count = job.total
    for k in range(1, MOST_TASKS):
        free_pairs(&job.parts[k])
    return outcome


cdef Outcome join_pairs(Job* job, int task) noexcept nogil:
    cdef Pairs* part = &job.parts[task]
    cdef Pairs* whole = &job.search.pairs
    cdef Py_ssize_t start = 0
    cdef int k
    if task == 0 or part.count == 0:  # The first task's pairs are in place already.
        return SEARCH_DONE
    for k in range(task):
        start += job.parts[k].count
    check_slice(start, part.count, whole.capacity)
    memcpy(whole.i + start, part.i, part.count * sizeof(int32_t))
    memcpy(whole.j + start, part.j, part.count * sizeof(int32_t))
    free(part.i)  # At once, so that the result never stands in memory twice.
    free(part.j)
    part.i = part.j = NULL
    return SEARCH_DONE
