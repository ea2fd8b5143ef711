/* A short cut to the one nearest target, where targets are spread about evenly.
 *
 * A grid has about one target in a cell. Each row of cells has a strip, which holds the targets of
 * that row and of its two neighbours, column by column. The nine cells round a query are then one
 * run, usually of under 16, which is measured without a branch. If the nearest there is so far that
 * one outside might beat it, the query is left to the tree. */

typedef struct { ln_float start, scale, last; } AGL_LANE(ruler);

AGL_LANE_INLINE AGL_LANE(ruler) AGL_LANE(strip_ruler)(const agl_strips *strips, int axis) {
    const AGL_LANE(ruler) ruler = {
        ln_set((AGL_REAL)strips->start[axis]), ln_set((AGL_REAL)strips->scale),
        ln_set((AGL_REAL)(strips->cells[axis] - 1))
    };
    return ruler;
}

/* It never falls as `at` rises, which is all that exactness needs. */
AGL_LANE_INLINE ln_int AGL_LANE(cell_on_ruler)(const AGL_LANE(ruler) *ruler, ln_float at) {
    const ln_float cell = ln_mul(ln_sub(at, ruler->start), ruler->scale);
    return ln_truncate(ln_min(ln_max(cell, ln_set(0)), ruler->last));
}

/* Each point's place in `starts`, whose rows and columns have a border of empty cells. There are
 * at least a vector's worth. */
AGL_LANE_FUNCTION void AGL_LANE(place_in_strips)(
    const agl_strips *strips, const AGL_REAL *xy, ptrdiff_t count, uint32_t *cells
) {
    const AGL_LANE(ruler) across = AGL_LANE(strip_ruler)(strips, 0);
    const AGL_LANE(ruler) down = AGL_LANE(strip_ruler)(strips, 1);
    const uint32_t stride = (uint32_t)strips->cells[0] + 2;
    for (ptrdiff_t k = 0; k < count; k += ln_width) {
        ln_float x, y;
        if (k > count - ln_width) k = count - ln_width;
        ln_load_xy(xy + 2 * k, &x, &y);
        ln_int_store(cells + k, ln_int_add(
            ln_int_mul(AGL_LANE(cell_on_ruler)(&down, y), ln_int_set(stride)),
            ln_int_add(AGL_LANE(cell_on_ruler)(&across, x), ln_int_set(stride + 1))
        ));
    }
}

/* Whether most of a sample of the queries would meet runs of a useful length. */
AGL_LANE_INLINE int AGL_LANE(strips_pay)(const agl_nearest *search, const uint32_t *counts) {
    enum { SAMPLES = 32 };
    const AGL_REAL *queries = (const AGL_REAL *)search->queries;
    const agl_strips *strips = &search->strips;
    const ptrdiff_t stride = strips->cells[0] + 2;
    AGL_REAL sample[2 * SAMPLES];
    uint32_t cells[SAMPLES];
    int suited = 0;
    for (ptrdiff_t k = 0, step = search->query_count / SAMPLES; k < SAMPLES; k++)
        memcpy(sample + 2 * k, queries + 2 * k * step, 2 * sizeof *sample);
    AGL_LANE(place_in_strips)(strips, sample, SAMPLES, cells);
    for (int k = 0; k < SAMPLES; k++) {
        uint32_t run = 0;
        for (ptrdiff_t cell = cells[k] - stride; cell <= cells[k] + stride; cell += stride)
            run += counts[cell - 1] + counts[cell] + counts[cell + 1];
        int inside = 1;
        for (int axis = 0; axis < 2; axis++) {
            const double cell = (sample[2 * k + axis] - strips->start[axis]) * strips->scale;
            inside &= -1 < cell && cell < strips->cells[axis] + 1;
        }
        suited += 4 <= run && run <= AGL_LONGEST_RUN / 2 && inside;
    }
    return 4 * suited >= 3 * SAMPLES;
}

/* Leaves `strips.starts` NULL if they would not pay, or if there is no memory for them. */
AGL_LANE_FUNCTION void AGL_LANE(lay_strips)(agl_nearest *search) {
    agl_strips *strips = &search->strips;
    const AGL_REAL *xy = (const AGL_REAL *)search->targets;
    const ptrdiff_t count = search->target_count;
    const AGL_LANE(extent) box = AGL_LANE(extent_of)(xy, count);
    const double width = (double)box.right - box.left, height = (double)box.bottom - box.top;
    strips->scale = sqrt(count / (AGL_TARGETS_PER_CELL * width * height));
    if (!(strips->scale < 1e30 && agl_lesser64(width, height) * strips->scale >= 1)) return;
    strips->start[0] = box.left, strips->cells[0] = (int32_t)(width * strips->scale + 0.75);
    strips->start[1] = box.top, strips->cells[1] = (int32_t)(height * strips->scale + 0.75);

    const ptrdiff_t stride = strips->cells[0] + 2, length = stride * (strips->cells[1] + 2);
    const ptrdiff_t room = strips->room = 3 * count + AGL_FAN;
    AGL_REAL *x = (AGL_REAL *)malloc(3 * room * sizeof *x + (2 * length + 1 + count) * 4);
    if (!x) return;
    AGL_REAL *y = x + room, *rows = y + room;
    uint32_t *starts = (uint32_t *)(rows + room), *counts = starts + length + 1;
    uint32_t *cells = counts + length, total = 0;
    AGL_LANE(place_in_strips)(strips, xy, count, cells);
    memset(counts, 0, length * sizeof *counts);
    for (ptrdiff_t k = 0; k < count; k++) {
        check_slice(cells[k] - stride, 2 * stride + 1, length);
        counts[cells[k]]++;
    }
    if (!AGL_LANE(strips_pay)(search, counts)) {
        free(x);
        return;
    }

    /* A cell's entry moves on to its end as it is filled, and the next is read as its start. */
    starts[0] = 0;
    for (ptrdiff_t cell = 0; cell < length; cell++) {
        starts[cell + 1] = total;
        total += counts[cell] + (cell >= stride ? counts[cell - stride] : 0)
                 + (cell + stride < length ? counts[cell + stride] : 0);
    }
    for (ptrdiff_t k = 0; k < count; k++) {
        const AGL_REAL target_x = xy[2 * k], target_y = xy[2 * k + 1];
        uint32_t *const end = starts + 1 + cells[k];
        const uint32_t places[3] = {end[-stride]++, end[0]++, end[stride]++};
        for (int copy = 0; copy < 3; copy++) {
            check_slice(places[copy], 1, 3 * count);
            x[places[copy]] = target_x, y[places[copy]] = target_y;
            rows[places[copy]] = (AGL_REAL)k;
        }
    }
    for (ptrdiff_t k = 3 * count; k < room; k++) x[k] = y[k] = (AGL_REAL)NAN, rows[k] = 0;
    strips->entries = x, strips->starts = starts;
}

/* The squared distances from a query to a vector of entries; NaN to itself. */
AGL_LANE_INLINE ln_float AGL_LANE(measure_entries)(
    const AGL_REAL *entry, ptrdiff_t room, const AGL_REAL *query, AGL_REAL own, int alone
) {
    const ln_float length2 = AGL_LANE(length2)(
        ln_sub(ln_load(entry), ln_set(query[0])), ln_sub(ln_load(entry + room), ln_set(query[1]))
    );
    if (!alone) return length2;
    return ln_select(
        ln_equal(ln_load(entry + 2 * room), ln_set(own)), ln_set((AGL_REAL)NAN), length2
    );
}

/* The least squared distance in a run. It is no harm that entries beyond its end are measured. */
AGL_LANE_INLINE ln_float AGL_LANE(measure_run)(
    const AGL_REAL *run, ptrdiff_t length, ptrdiff_t room, const AGL_REAL *query, AGL_REAL own,
    int alone, AGL_REAL *lengths2
) {
    ln_float least = ln_set((AGL_REAL)INFINITY);
    for (ptrdiff_t k = 0; k < length; k += ln_width) {
        const ln_float length2 = AGL_LANE(measure_entries)(run + k, room, query, own, alone);
        ln_store(lengths2 + k, length2);
        least = ln_min(length2, least);
    }
    return least;
}

/* The lowest row in a run that is about as near as the nearest. */
AGL_LANE_INLINE AGL_REAL AGL_LANE(choose_row)(
    const AGL_REAL *rows, ptrdiff_t length, const AGL_REAL *lengths2, AGL_REAL least2
) {
    const ln_float limit = ln_set(AGL_LANE(padded_square)(least2));
    const ln_float none = ln_set(AGL_MOST_IN_STRIPS);
    ln_float lowest = none;
    for (ptrdiff_t k = 0; k < length; k += ln_width) {
        const ln_mask near = ln_at_most(ln_load(lengths2 + k), limit);
        const ln_float row = ln_select(near, ln_load(rows + k), none);
        lowest = k ? ln_min(row, lowest) : row;
    }
    return ln_least(lowest);
}

/* Whether, along one axis, all that is within `reach` lies in the three cells round `at`. */
AGL_LANE_INLINE ln_mask AGL_LANE(strips_cover)(
    const AGL_LANE(ruler) *ruler, ln_float at, ln_float reach
) {
    const ln_int own = AGL_LANE(cell_on_ruler)(ruler, at);
    const ln_int too_low = ln_int_add(own, ln_int_set(0u - 2));
    const ln_int first = AGL_LANE(cell_on_ruler)(ruler, ln_sub(at, reach));
    const ln_int last = AGL_LANE(cell_on_ruler)(ruler, ln_add(at, reach));
    return ln_and(ln_int_less(too_low, first), ln_int_less(last, ln_int_add(own, ln_int_set(2))));
}

/* Answers `count` queries from `first` on: a whole number of vectors, and at most a block. */
AGL_LANE_INLINE void AGL_LANE(try_block)(
    const agl_nearest *search, ptrdiff_t first, ptrdiff_t count, int alone
) {
    const agl_strips strips = search->strips;
    const AGL_REAL *const xy = (const AGL_REAL *)search->queries + 2 * first;
    const AGL_REAL *const targets = (const AGL_REAL *)search->targets;
    const AGL_REAL *const entries = (const AGL_REAL *)strips.entries;
    const AGL_REAL *const rows = entries + 2 * strips.room;
    const ln_float last_row = ln_set((AGL_REAL)(search->target_count - 1));
    AGL_REAL *const distances = (AGL_REAL *)search->distances + first;
    uint32_t *const found = (uint32_t *)search->found + first;
    AGL_REAL lengths2[AGL_FAN * AGL_STRIP_BLOCK];
    AGL_REAL winners[AGL_STRIP_BLOCK], chosen[2 * AGL_STRIP_BLOCK];
    uint32_t cells[AGL_STRIP_BLOCK], runs[AGL_STRIP_BLOCK], long_runs[AGL_STRIP_BLOCK];
    AGL_LANE(place_in_strips)(&strips, xy, count, cells);
    /* Each stage is a loop of its own, so that the processor can work on many queries at once. */
    ptrdiff_t long_count = 0;
    for (ptrdiff_t k = 0; k < count; k++) {
        runs[k] = strips.starts[cells[k] - 1];
        long_runs[long_count] = (uint32_t)k;
        long_count += strips.starts[cells[k] + 2] - runs[k] > AGL_FAN;
    }
    for (ptrdiff_t k = 0; k < count; k++) {
        distances[k] = ln_least(AGL_LANE(measure_run)(
            entries + runs[k], AGL_FAN, strips.room, xy + 2 * k, (AGL_REAL)(first + k), alone,
            lengths2 + k * AGL_FAN
        ));
    }
    for (ptrdiff_t k = 0; k < count; k++) {
        winners[k] =
            AGL_LANE(choose_row)(rows + runs[k], AGL_FAN, lengths2 + k * AGL_FAN, distances[k]);
    }
    while (long_count) {
        const ptrdiff_t k = long_runs[--long_count], length = strips.starts[cells[k] + 2] - runs[k];
        distances[k] = (AGL_REAL)NAN;
        if (length > AGL_LONGEST_RUN) continue;
        distances[k] = ln_least(AGL_LANE(measure_run)(
            entries + runs[k], length, strips.room, xy + 2 * k, (AGL_REAL)(first + k), alone,
            lengths2
        ));
        winners[k] = AGL_LANE(choose_row)(rows + runs[k], length, lengths2, distances[k]);
    }
    for (ptrdiff_t k = 0; k < count; k += ln_width)
        ln_int_store(found + k, ln_truncate(ln_min(ln_load(winners + k), last_row)));
    for (ptrdiff_t k = 0; k < count; k++)
        memcpy(chosen + 2 * k, targets + 2 * found[k], 2 * sizeof *targets);

    /* The row that was chosen is right if it is no farther than the nearest after rounding. */
    const AGL_LANE(ruler) across = AGL_LANE(strip_ruler)(&strips, 0);
    const AGL_LANE(ruler) down = AGL_LANE(strip_ruler)(&strips, 1);
    const ln_float within = ln_set((AGL_REAL)search->within);
    for (ptrdiff_t k = 0; k < count; k += ln_width) {
        const ln_float distance = ln_sqrt(ln_load(distances + k));
        const ln_float reach = ln_add(
            ln_mul(ln_min(distance, within), ln_set((AGL_REAL)1.000001)), ln_set((AGL_REAL)1e-18)
        );
        ln_float x, y, chosen_x, chosen_y;
        ln_load_xy(xy + 2 * k, &x, &y);
        ln_load_xy(chosen + 2 * k, &chosen_x, &chosen_y);
        const ln_float again = ln_sqrt(AGL_LANE(length2)(ln_sub(x, chosen_x), ln_sub(y, chosen_y)));
        const ln_mask nobody = ln_less(within, distance);
        const ln_mask exact =
            ln_and(ln_equal(again, distance), ln_at_most(distance, ln_set(AGL_REAL_MAX)));
        const ln_mask sure = ln_and(ln_or(nobody, exact), ln_and(
            AGL_LANE(strips_cover)(&across, x, reach), AGL_LANE(strips_cover)(&down, y, reach)
        ));
        const ln_int row = ln_int_select(nobody, ln_int_set(AGL_NOBODY), ln_int_load(found + k));
        ln_int_store(found + k, ln_int_select(sure, row, ln_int_set((uint32_t)AGL_UNSURE)));
        ln_store(distances + k, distance);
    }
}

/* Answers the queries from `first` to `end`, or marks them AGL_UNSURE. */
AGL_LANE_FUNCTION void AGL_LANE(try_strips)(
    const agl_nearest *search, ptrdiff_t first, ptrdiff_t end
) {
    while ((end - first) % ln_width) search->found[--end] = AGL_UNSURE;
    for (; first < end; first += AGL_STRIP_BLOCK) {
        const ptrdiff_t count = end - first < AGL_STRIP_BLOCK ? end - first : AGL_STRIP_BLOCK;
        if (search->alone) AGL_LANE(try_block)(search, first, count, 1);
        else AGL_LANE(try_block)(search, first, count, 0);
    }
}
