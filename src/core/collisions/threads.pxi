# Spreads numbered tasks over short-lived threads.

cdef extern from "base/threads.h" nogil:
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
    SORT_BANDS
    SEARCH_DIRECT
    SEARCH_GRID
    SEARCH_TREES

cdef struct Job:
    Search* search
    Step step
    void* subject  # What the step works on.
    int tasks
    bint in_turn  # One thread runs the tasks, so they can all append to the first part.
    Pairs[<int>MOST_TASKS] parts  # The pairs of each task. The first collects the others.
    int64_t[<int>MOST_TASKS + 1] ready  # For each part: 1 once it is whole, and 1 once it is next.
    int64_t earlier, total  # Pairs found before this step, and up to now.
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


cdef void expect_pairs(Job* job, int done) noexcept nogil:
    """Makes room for the other tasks' likely pairs, since growing in steps leaves copies behind."""
    cdef Pairs* whole = &job.parts[0]
    cdef int64_t likely = (whole.count - job.earlier) * (job.tasks - done) // done
    if whole.count + likely > whole.capacity and likely < job.search.max_pairs:
        reserve_pairs(whole, likely + likely // 4)  # If this fails, they may fit all the same.


cdef Outcome hand_in_pairs(Job* job, int task) noexcept nogil:
    """Appends each part once it is both whole and next, in whichever thread makes it so."""
    cdef Pairs* whole = &job.parts[0]
    cdef Pairs* part
    while agl_atomic_add(&job.ready[task], 1) == 1:
        part = &job.parts[task]
        if task and part.count:
            if append_pairs(whole, part):
                return OUT_OF_MEMORY
            free_pairs(part)
        task += 1
        expect_pairs(job, task)
    return SEARCH_DONE


cdef void take_tasks(void* shared) noexcept nogil:
    cdef Job* job = <Job*>shared
    cdef Outcome outcome
    cdef int task = agl_atomic_add(&job.next_task, 1)
    while task < job.tasks:
        outcome = run_task(job, task) or hand_in_pairs(job, task)
        if outcome:
            agl_atomic_add(&job.outcomes[<int>outcome], 1)
            agl_atomic_add(&job.next_task, job.tasks)  # No thread starts another.
        task = agl_atomic_add(&job.next_task, 1)


cdef Outcome run_step(Search* search, Step step, void* subject, int tasks) noexcept nogil:
    """Runs a step's tasks, and appends any pairs they find to the search's, in the tasks' order."""
    cdef Job job
    cdef Worker[<int>MOST_TASKS] workers
    cdef int k, started = 0, threads = min(search.threads, tasks)
    check_slice(0, tasks, MOST_TASKS)
    memset(&job, 0, sizeof(Job))
    job.search, job.step, job.subject, job.tasks = search, step, subject, tasks
    job.in_turn, job.parts[0], job.ready[0] = threads == 1, search.pairs, 1
    job.earlier = job.total = search.pairs.count
    for k in range(threads - 1):
        workers[started].work, workers[started].job = take_tasks, &job
        started += agl_start_worker(&workers[started])  # If it fails, the others do its share.
    take_tasks(&job)
    for k in range(started):
        agl_join_worker(&workers[k])
    search.pairs = job.parts[0]
    for k in range(1, tasks):
        free_pairs(&job.parts[k])
    for k in range(<int>OUT_OF_MEMORY, <int>SEARCH_DONE, -1):
        if job.outcomes[k]:
            return <Outcome>k
    return SEARCH_DONE
