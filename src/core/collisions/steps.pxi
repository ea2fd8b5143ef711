# Runs a step of a search as parallel tasks, and joins the pairs that they find in order.

from libc.stdint cimport int32_t, int64_t
from libc.string cimport memset

cdef enum:
    MOST_TASKS = 32
    WORK_PER_SHAPE = 8  # In the nanoseconds of base/gil.pxi.
    TESTS_PER_PAIR = 16  # How many tests a pair that is found pays for.
    TESTS_PER_CONFIRMATION = 4
    TESTS_PER_ROW = 3  # What it costs to look at one more row of cells.
    TESTS_PER_TREE_SHAPE = 100  # About what the trees cost.
    TESTS_PER_LOOK = 1 << 16  # Between looks for Ctrl-C.

cdef struct Findings:
    # What one task has found so far.
    const Search* search
    Pairs pairs
    Outcome outcome  # Once this is set, nothing more is tested.
    int64_t allowance  # Tests that may still be in vain.
    int64_t unheard  # Tests since the last look for Ctrl-C.
    int64_t* total  # Pairs that all tasks have reported, so that together they heed `max_pairs`.
    Py_ssize_t reported

ctypedef void (*SearchTask)(const void* subject, int task, int tasks, Findings*) noexcept nogil

cdef struct StepRun:
    Search* search
    SearchTask run
    const void* subject  # What the step works on.
    int tasks
    bint in_turn  # One thread runs the tasks, so they can all append to the first part.
    Pairs[<int>MOST_TASKS] parts  # The pairs of each task. The first collects the others.
    int64_t[<int>MOST_TASKS + 1] ready  # For each part: 1 once it is whole, and 1 once it is next.
    int64_t earlier, total  # Pairs found before this step, and up to now.


cdef inline int tasks_for(Py_ssize_t shapes) noexcept nogil:
    """Never depends on the number of threads, so neither does the output."""
    return max(1, min(shapes // 4096, MOST_TASKS))


cdef inline void report_pairs(Findings* found) noexcept nogil:
    cdef Py_ssize_t fresh = found.pairs.count - found.reported
    found.reported += fresh
    if agl_atomic_add(found.total, fresh) + fresh > found.search.max_pairs:
        found.outcome = TOO_MANY_PAIRS


cdef void put_lower_first(Pairs* pairs, Py_ssize_t first) noexcept nogil:
    cdef int32_t* i = pairs.i
    cdef int32_t* j = pairs.j
    cdef Py_ssize_t k
    for k in range(first, pairs.count):
        i[k], j[k] = min(i[k], j[k]), max(i[k], j[k])


cdef inline void charge_tests(Findings* found, int64_t tests) noexcept nogil:
    """Sets the outcome if the task has now worked too long in vain, or is interrupted."""
    found.allowance -= tests
    found.unheard += tests
    if found.allowance < 0 and not found.outcome:
        found.outcome = GRID_UNSUITED
    if found.unheard > TESTS_PER_LOOK:
        found.unheard = 0
        if interrupted(found.search.call):
            found.outcome = INTERRUPTED


cdef void settle_pairs(Findings* found, Py_ssize_t first, int64_t tests) noexcept nogil:
    """Finishes the pairs from `first` on, which took that many tests. It may drop some."""
    if found.search.unconfirmed:
        tests += TESTS_PER_CONFIRMATION * (found.pairs.count - first)
        confirm_pairs(found.search, &found.pairs, first)
    if found.search.alone:
        put_lower_first(&found.pairs, first)
    found.allowance += TESTS_PER_PAIR * (found.pairs.count - first)
    charge_tests(found, tests)
    if found.pairs.count - found.reported > 4096 and not found.outcome:
        report_pairs(found)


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


cdef int run_and_hand_in(void* step, int task) noexcept nogil:
    cdef StepRun* job = <StepRun*>step
    cdef Pairs* part = &job.parts[0 if job.in_turn else task]
    cdef Findings found = Findings(
        job.search, part[0], SEARCH_DONE, 1LL << 62, 0, &job.total, part.count
    )
    found.pairs.timed = job.search.timed
    job.run(job.subject, task, job.tasks, &found)
    if not found.outcome:
        report_pairs(&found)
    part[0] = found.pairs
    return found.outcome or hand_in_pairs(job, task)


cdef Outcome run_step(
    Search* search, SearchTask run, const void* subject, int tasks
) noexcept nogil:
    """Runs a step's tasks, and appends any pairs they find to the search's, in the tasks' order."""
    cdef StepRun job
    cdef int k, threads = min(search.threads, tasks)
    check_slice(0, tasks, MOST_TASKS)
    memset(&job, 0, sizeof(StepRun))
    job.search, job.run, job.subject, job.tasks = search, run, subject, tasks
    job.in_turn, job.parts[0], job.ready[0] = threads == 1, search.pairs, 1
    job.earlier = job.total = search.pairs.count
    cdef int outcome = parallel_for(run_and_hand_in, &job, tasks, threads, search.call)
    search.pairs = job.parts[0]
    for k in range(1, tasks):
        free_pairs(&job.parts[k])
    return INTERRUPTED if was_interrupted(search.call) else <Outcome>outcome
