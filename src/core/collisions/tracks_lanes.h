/* The kernels of tracks.h. Those that return a number do whole vectors, and stop there. */

AGL_LANE_FUNCTION int AGL_LANE(measure_field)(TrackField *field, int k, int count) {
    ln_float left = ln_set(field->left), top = ln_set(field->top), r = ln_set(field->largest);
    ln_float right = ln_set(field->right), bottom = ln_set(field->bottom), item[4];
    for (; k + ln_width <= count; k += ln_width) {
        ln_load_circles(field->items + k, item);
        left = ln_min(item[0], left), right = ln_max(item[0], right);
        top = ln_min(item[1], top), bottom = ln_max(item[1], bottom), r = ln_max(item[2], r);
    }
    field->left = ln_least(left), field->right = ln_greatest(right);
    field->top = ln_least(top), field->bottom = ln_greatest(bottom);
    field->largest = ln_greatest(r);
    return k;
}

AGL_LANE_INLINE void AGL_LANE(lay_track)(
    const CircleColumns *paths, int k, const TrackField *field, Tracks *tracks
) {
    const ln_float zero = ln_set(0), least = ln_set(AGL_LEAST_TRACK);
    ln_float x, y, r, dx, dy;
    AGL_LANE(load_columns)(paths, k, &x, &y, &r);
    AGL_LANE(load_moves)(paths, k, x, y, &dx, &dy);
    dx = ln_select(ln_less(ln_abs(dx), least), least, dx); /* so that it has a direction */
    const ln_float length = ln_sqrt(ln_sum_of_products(dx, dx, dy, dy));
    const ln_float scale = ln_div(ln_set(1), length);
    dx = ln_mul(dx, scale), dy = ln_mul(dy, scale);
    /* What lies beyond the field is left off, since it would only need more slack. */
    const float farthest =
        agl_greater32(-field->left, field->right) + agl_greater32(-field->top, field->bottom);
    const ln_float size = ln_add(ln_add(ln_abs(x), ln_abs(y)), ln_plus(r, field->largest));
    const ln_float kept = ln_min(ln_plus(size, farthest), length), half = ln_times(kept, 0.5f);
    r = ln_add(ln_plus(r, 4 * AGL_LEAST_TRACK), ln_times(ln_add(size, kept), AGL_TRACK_SLACK));
    /* One that is too much for float32 reaches everything. */
    const ln_mask fits = ln_less(ln_add(size, length), ln_set(AGL_MOST_TRACK));
    ln_store(tracks->x + k, ln_select(fits, ln_add(x, ln_mul(dx, half)), zero));
    ln_store(tracks->y + k, ln_select(fits, ln_add(y, ln_mul(dy, half)), zero));
    ln_store(tracks->dx + k, ln_select(fits, dx, zero));
    ln_store(tracks->dy + k, ln_select(fits, dy, zero));
    ln_store(tracks->half + k, ln_select(fits, half, zero));
    ln_store(tracks->r + k, ln_select(fits, r, ln_set(INFINITY)));
}

AGL_LANE_INLINE void AGL_LANE(find_crossings)(int k, const TrackField *field, Tracks *tracks) {
    const float x_scale = field->table.x_scale, y_scale = field->table.y_scale;
    const ln_float x = ln_load(tracks->x + k), dx = ln_load(tracks->dx + k);
    const ln_float y = ln_load(tracks->y + k), dy = ln_load(tracks->dy + k);
    const ln_float half = ln_load(tracks->half + k);
    const ln_float reach = ln_plus(ln_load(tracks->r + k), field->largest);
    const ln_float wide = ln_add(ln_mul(ln_abs(dx), half), reach);
    const ln_float high = ln_add(ln_mul(ln_abs(dy), half), reach);
    const ln_float left = ln_times(ln_max(ln_sub(x, wide), ln_set(field->left)), x_scale);
    const ln_float right = ln_times(ln_min(ln_add(x, wide), ln_set(field->right)), x_scale);
    const ln_float top = ln_times(ln_max(ln_sub(y, high), ln_set(field->top)), y_scale);
    const ln_float bottom = ln_times(ln_min(ln_add(y, high), ln_set(field->bottom)), y_scale);
    ln_store(tracks->left + k, left), ln_store(tracks->right + k, right);

    /* Along a row, a track reaches `reach / dy` to either side, and the row's height adds to that.
     * One that is all but level is tilted, by less than its slack. */
    const ln_float tilt = ln_set(1e-8f);
    const ln_float per_dy = ln_div(ln_set(x_scale), ln_select(ln_less(ln_abs(dy), tilt), tilt, dy));
    const ln_float slope = ln_mul(ln_times(dx, 1 / y_scale), per_dy);
    const ln_float spread = ln_add(ln_mul(reach, ln_abs(per_dy)), ln_times(ln_abs(slope), 0.501f));
    const ln_int first = ln_round_to_int(top), last = ln_round_to_int(bottom);
    const ln_float below = ln_sub(ln_to_float(first), ln_times(y, y_scale));
    ln_store(tracks->column + k, ln_add(ln_times(x, x_scale), ln_mul(below, slope)));
    ln_store(tracks->slope + k, slope), ln_store(tracks->spread + k, spread);

    /* Rows pay while they are less work than the whole table, and their numbers fit an int32. */
    const ln_float width = ln_min(ln_add(spread, spread), ln_sub(right, left));
    const ln_float work = ln_mul(ln_plus(ln_sub(bottom, top), 1), ln_plus(width, 8));
    const ln_float farthest =
        ln_add(ln_add(ln_abs(left), ln_abs(right)), ln_add(ln_abs(top), ln_abs(bottom)));
    const ln_mask pays = ln_and(
        ln_and(ln_less(work, ln_set((float)field->table.mask)), ln_less(farthest, ln_set(1e9f))),
        ln_less(spread, ln_set(AGL_MOST_TRACK))
    );
    const ln_mask crosses = ln_and(ln_at_most(left, right), ln_at_most(top, bottom));
    const ln_int paid = ln_int_select(pays, first, ln_int_set((uint32_t)AGL_ANY_ROW));
    ln_int_store((uint32_t *)tracks->top + k, ln_int_select(crosses, paid, ln_int_set(1)));
    ln_int_store((uint32_t *)tracks->bottom + k, ln_int_select(crosses, last, ln_int_set(0)));
}

AGL_LANE_FUNCTION int AGL_LANE(lay_tracks)(
    CircleColumns paths, int first, int count, TrackField field, Tracks *tracks
) {
    const int end = count - (count - first) % ln_width;
    for (int k = first; k < end; k += ln_width) AGL_LANE(lay_track)(&paths, k, &field, tracks);
    for (int k = first; k < end; k += ln_width) {
        if (field.table.mask) AGL_LANE(find_crossings)(k, &field, tracks);
        else ln_int_store((uint32_t *)tracks->top + k, ln_int_set((uint32_t)AGL_ANY_ROW));
    }
    return end;
}

/* Hits come at random, so nothing branches on them. The vectors that have any are noted first. */
AGL_LANE_FUNCTION void AGL_LANE(test_runs)(
    const TrackRun *runs, int count, const Tracks *tracks, int32_t first_id,
    const TrackField *field, Pairs *pairs
) {
    struct { int32_t first; uint16_t run, hits; } notes[AGL_MOST_RUN_ITEMS + 1], *end = notes;
    const Circle32 *items = field->items;
    ln_float item[4];
    for (int run = 0; run < count; run++) {
        const int k = runs[run].track, last = runs[run].end;
        const ln_float x = ln_set(tracks->x[k]), dx = ln_set(tracks->dx[k]);
        const ln_float y = ln_set(tracks->y[k]), dy = ln_set(tracks->dy[k]);
        const ln_float half = ln_set(tracks->half[k]), r = ln_set(tracks->r[k]);
        for (int first = runs[run].first; first < last; first += ln_width) {
            ln_load_circles(items + first, item);
            const ln_float to_x = ln_sub(item[0], x), to_y = ln_sub(item[1], y);
            const ln_float across = ln_abs(ln_sub(ln_mul(to_x, dy), ln_mul(to_y, dx)));
            const ln_float along = ln_abs(ln_sum_of_products(to_x, dx, to_y, dy));
            const ln_float reach = ln_add(item[2], r);
            const uint32_t hits =
                ln_bits(ln_and(ln_at_most(across, reach), ln_at_most(along, ln_add(reach, half))));
            end->first = first, end->run = (uint16_t)run, end->hits = (uint16_t)hits;
            end += hits != 0;
        }
    }
    int32_t *i = pairs->i, *j = pairs->j;
    ptrdiff_t kept = pairs->count;
    for (ptrdiff_t note = 0; note < end - notes; note++) {
        const TrackRun run = runs[notes[note].run];
        const Circle32 *first = items + notes[note].first;
        const int left = run.end - notes[note].first;
        uint32_t hits = notes[note].hits & ((1u << (left < ln_width ? left : ln_width)) - 1);
        if (run.row != AGL_ANY_ROW) {
            ln_load_circles(first, item);
            const ln_int row = AGL_LANE(cell_along)(item[1], field->table.y_scale);
            hits &= ln_bits(ln_int_equal(row, ln_int_set((uint32_t)run.row)));
        }
        for (int lane = 0; lane < ln_width; lane++) {
            i[kept] = first_id + run.track, j[kept] = first[lane].id;
            kept += hits >> lane & 1;
        }
    }
    pairs->count = kept;
}
