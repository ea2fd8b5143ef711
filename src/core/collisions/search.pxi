# Chooses how to search, and the code for the kind of shape.

cdef bint trees_only = False


def _use_trees_only(bint wanted):
    """Lets tests reach the trees with inputs small enough to check by brute force."""
    global trees_only
    trees_only = wanted


cdef Outcome find_pairs_of(Search* search, Shape* kind) noexcept nogil:
    cdef Source a = from_columns(&search.a), b = from_columns(&search.b)
    cdef Outcome outcome
    if a.count == 0 or (b.count == 0 and not search.alone):
        return SEARCH_DONE
    if trees_only:
        outcome = GRID_UNSUITED
    elif search.alone:
        outcome = search_by_size(search, a, NULL, kind)
    elif a.count >= b.count:
        outcome = search_sifted(search, &search.b, &search.a, kind)
    else:
        outcome = search_sifted(search, &search.a, &search.b, kind)
        swap_sides(&search.pairs)
    if outcome == GRID_UNSUITED:
        free_pairs(&search.pairs)
        outcome = search_with_trees(search, kind)
    return outcome


cdef Outcome find_pairs(Search* search) noexcept nogil:
    if search.kind == CIRCLE32_KIND:
        return find_pairs_of(search, <Circle32*>NULL)
    if search.kind == CIRCLE64_KIND:
        return find_pairs_of(search, <Circle64*>NULL)
    if search.kind == BOX32_KIND:
        return find_pairs_of(search, <Box32*>NULL)
    if search.kind == BOX64_KIND:
        return find_pairs_of(search, <Box64*>NULL)
    return find_pairs_of(search, <Mover*>NULL)


cdef Outcome run_task_on(StepRun* job, int task, Shape* kind) noexcept nogil:
    if job.step == COUNT_BANDS:
        return count_bands(job, task, kind)
    if job.step == FILL_BANDS:
        return fill_bands(job, task, kind)
    if job.step == SORT_BANDS:
        return sort_bands(job, task, kind)

    cdef Pairs* part = &job.parts[0 if job.in_turn else task]
    cdef Candidates listed
    listed.search, listed.total = job.search, &job.total
    listed.pairs, listed.reported = part[0], part.count
    listed.outcome, listed.allowance, listed.count = SEARCH_DONE, 1LL << 62, 0
    if job.step == SEARCH_DIRECT:
        search_direct(job, task, &listed, kind)
    elif job.step == SEARCH_GRID:
        search_grid(job, task, &listed, kind)
    else:
        search_trees(job, task, &listed, kind)
    if not listed.outcome:
        report_pairs(&listed)
    part[0] = listed.pairs
    return listed.outcome


cdef Outcome run_task(StepRun* job, int task) noexcept nogil:
    if job.search.kind == CIRCLE32_KIND:
        return run_task_on(job, task, <Circle32*>NULL)
    if job.search.kind == CIRCLE64_KIND:
        return run_task_on(job, task, <Circle64*>NULL)
    if job.search.kind == BOX32_KIND:
        return run_task_on(job, task, <Box32*>NULL)
    if job.search.kind == BOX64_KIND:
        return run_task_on(job, task, <Box64*>NULL)
    return run_task_on(job, task, <Mover*>NULL)
