# Runs a step of a search as parallel tasks, and joins the pairs that they find in order.

from libc.stdint cimport int64_t
from libc.string cimport memset

cdef enum:
    MOST_TASKS = 32
    WORK_PER_SHAPE = 8  # In the nanoseconds of base/gil.pxi.

cdef enum SearchStep:
    COUNT_BANDS
    FILL_BANDS
    SORT_BANDS
    SEARCH_DIRECT
    SEARCH_GRID
    SEARCH_TREES

cdef struct StepRun:
    Search* search
    SearchStep step
    void* subject  # What the step works on.
    int tasks
    bint in_turn  # One thread runs the tasks, so they can all append to the first part.
    Pairs[<int>MOST_TASKS] parts  # The pairs of each task. The first collects the others.
    int64_t[<int>MOST_TASKS + 1] ready  # For each part: 1 once it is whole, and 1 once it is next.
    int64_t earlier, total  # Pairs found before this step, and up to now.


cdef inline int tasks_for(Py_ssize_t shapes) noexcept nogil:
    """Never depends on the number of threads, so neither does the output."""
    return max(1, min(shapes // 4096, MOST_TASKS))


cdef inline Py_ssize_t task_start(const StepRun* job, int task, Py_ssize_t count) noexcept nogil:
    return share_start(task, job.tasks, count)


cdef void expect_pairs(StepRun* job, int done) noexcept nogil:
    """Makes room for the other tasks' likely pairs, since growing in steps leaves copies behind."""
    cdef Pairs* whole = &job.parts[0]
    cdef int64_t likely = (whole.count - job.earlier) * (job.tasks - done) // done
    if whole.count + likely > whole.capacity and likely < job.search.max_pairs:
        reserve_pairs(whole, likely + likely // 4)  # If this fails, they may fit all the same.


cdef Outcome hand_in_pairs(StepRun* job, int task) noexcept nogil:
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


cdef int run_and_hand_in(void* job, int task) noexcept nogil:
    return run_task(<StepRun*>job, task) or hand_in_pairs(<StepRun*>job, task)


cdef Outcome run_step(Search* search, SearchStep step, void* subject, int tasks) noexcept nogil:
    """Runs a step's tasks, and appends any pairs they find to the search's, in the tasks' order."""
    cdef StepRun job
    cdef int k, threads = min(search.threads, tasks)
    check_slice(0, tasks, MOST_TASKS)
    memset(&job, 0, sizeof(StepRun))
    job.search, job.step, job.subject, job.tasks = search, step, subject, tasks
    job.in_turn, job.parts[0], job.ready[0] = threads == 1, search.pairs, 1
    job.earlier = job.total = search.pairs.count
    cdef int outcome = parallel_for(run_and_hand_in, &job, tasks, threads, search.call)
    search.pairs = job.parts[0]
    for k in range(1, tasks):
        free_pairs(&job.parts[k])
    return INTERRUPTED if was_interrupted(search.call) else <Outcome>outcome
