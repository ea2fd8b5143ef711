/* The kernels of cells.h. Each does whole vectors, and returns where it stopped. */

AGL_LANE_INLINE ln_int AGL_LANE(cell_along)(ln_float at, float scale) {
    return ln_round_to_int(ln_mul(at, ln_set(scale)));
}

AGL_LANE_INLINE ln_int AGL_LANE(table_entry)(const CellTable *table, ln_int column, ln_int row) {
    const ln_int number = ln_int_add(ln_int_mul(row, ln_int_set(table->stride)), column);
    return ln_int_and(number, ln_int_set(table->mask));
}

AGL_LANE_INLINE int AGL_LANE(find_cells_of)(
    CellTable *table, const void *shapes, int boxes, const CircleColumns *columns, ptrdiff_t k,
    int count, float limit, int32_t *cells
) {
    const CellTable layout = *table; /* A copy can stay in registers. */
    const ln_int aside = ln_int_set(layout.mask + 1);
    ln_float largest_x = ln_set(layout.largest_x), largest_y = ln_set(layout.largest_y);
    for (; k + ln_width <= count; k += ln_width) {
        ln_float fields[4];
        if (columns) AGL_LANE(load_columns)(columns, k, fields, fields + 1, fields + 2);
        else if (boxes) ln_load_boxes((const Box32 *)shapes + k, fields);
        else ln_load_circles((const Circle32 *)shapes + k, fields);
        const ln_float width = boxes ? ln_sub(fields[2], fields[0]) : fields[2];
        const ln_float height = boxes ? ln_sub(fields[3], fields[1]) : fields[2];
        const ln_mask fits =
            ln_and(ln_at_most(width, ln_set(limit)), ln_at_most(height, ln_set(limit)));
        const ln_int entry = AGL_LANE(table_entry)(
            &layout, AGL_LANE(cell_along)(fields[0], layout.x_scale),
            AGL_LANE(cell_along)(fields[1], layout.y_scale)
        );
        ln_int_store((uint32_t *)cells + k, ln_int_select(fits, entry, aside));
        largest_x = ln_max(ln_select(fits, width, ln_set(0)), largest_x);
        largest_y = boxes ? ln_max(ln_select(fits, height, ln_set(0)), largest_y) : largest_x;
    }
    table->largest_x = ln_greatest(largest_x);
    table->largest_y = ln_greatest(largest_y);
    return (int)k;
}

AGL_LANE_FUNCTION int AGL_LANE(find_cells)(
    CellTable *table, const void *shapes, int boxes, const CircleColumns *columns, int k, int count,
    float limit, int32_t *cells
) {
    if (columns) {
        const CircleColumns copy = *columns;
        return AGL_LANE(find_cells_of)(table, NULL, 0, &copy, k, count, limit, cells);
    }
    if (boxes) return AGL_LANE(find_cells_of)(table, shapes, 1, NULL, k, count, limit, cells);
    return AGL_LANE(find_cells_of)(table, shapes, 0, NULL, k, count, limit, cells);
}

/* Writes the four fields of a Window to `edges`. A circle is filed by its centre, so it may be a
 * sum of radii to either side. A box is filed by its lowest corner, so it may start one side's
 * length before the query, and no later than the query's end. */
AGL_LANE_INLINE void AGL_LANE(find_edges)(
    const CellTable *table, const void *shapes, int boxes, ptrdiff_t k, int onward, ln_int *edges
) {
    ln_float fields[4], back_x, back_y;
    if (boxes) {
        ln_load_boxes((const Box32 *)shapes + k, fields);
        back_x = ln_set(table->largest_x * AGL_REACH_GROWTH);
        back_y = ln_set(table->largest_y * AGL_REACH_GROWTH);
    } else {
        ln_load_circles((const Circle32 *)shapes + k, fields);
        back_x = ln_add(fields[2], ln_set(table->largest_x + AGL_LEAST_REACH));
        back_x = back_y = ln_mul(ln_mul(back_x, ln_set(AGL_REACH_UP)), ln_set(AGL_REACH_DOWN));
        fields[2] = ln_add(fields[0], back_x), fields[3] = ln_add(fields[1], back_y);
    }
    edges[0] = AGL_LANE(cell_along)(ln_sub(fields[0], back_x), table->x_scale);
    edges[1] = AGL_LANE(cell_along)(onward ? fields[1] : ln_sub(fields[1], back_y), table->y_scale);
    edges[2] = AGL_LANE(cell_along)(fields[2], table->x_scale);
    edges[3] = AGL_LANE(cell_along)(fields[3], table->y_scale);
}

AGL_LANE_INLINE int AGL_LANE(find_windows_of)(
    const CellTable *table, const void *shapes, int boxes, ptrdiff_t k, int count, int onward,
    Windows *windows
) {
    const ln_int mask = ln_int_set(table->mask), off_table = ln_int_set(table->mask + 2);
    for (; k + ln_width <= count; k += ln_width) {
        ln_int edges[4];
        AGL_LANE(find_edges)(table, shapes, boxes, k, onward, edges);
        const ln_int more_columns = ln_int_sub(edges[2], edges[0]);
        const ln_int more_rows = ln_int_sub(edges[3], edges[1]);
        const ln_mask irregular =
            ln_or(ln_int_above(more_columns, AGL_PLAIN_WIDTH - 1), ln_int_above(more_rows, 1));
        const ln_int width = ln_int_add(more_columns, ln_int_set(1));
        const ln_int first = AGL_LANE(table_entry)(table, edges[0], edges[1]);
        const ln_int below = ln_int_and(ln_int_add(first, ln_int_set(table->stride)), mask);
        const ln_int below_end = ln_int_add(below, ln_int_mul(width, more_rows));
        ln_int_store(windows->first[0] + k, first);
        ln_int_store(windows->first[1] + k, below);
        ln_int_store(
            windows->end[0] + k, ln_int_select(irregular, off_table, ln_int_add(first, width))
        );
        ln_int_store(windows->end[1] + k, ln_int_select(irregular, off_table, below_end));
    }
    return (int)k;
}

AGL_LANE_FUNCTION int AGL_LANE(find_windows)(
    CellTable table, const void *shapes, int boxes, int k, int count, int onward, Windows *windows
) {
    if (boxes) return AGL_LANE(find_windows_of)(&table, shapes, 1, k, count, onward, windows);
    if (onward) return AGL_LANE(find_windows_of)(&table, shapes, 0, k, count, 1, windows);
    return AGL_LANE(find_windows_of)(&table, shapes, 0, k, count, 0, windows);
}

AGL_LANE_FUNCTION void AGL_LANE(accumulate)(uint32_t *counts, ptrdiff_t length, uint32_t start) {
    ln_int total = ln_int_set(start);
    for (ptrdiff_t k = 0; k < length; k += ln_width) {
        const ln_int sums = ln_running_sums(ln_int_load(counts + k));
        ln_int_store(counts + k, ln_int_add(total, sums));
        total = ln_int_add(total, ln_spread_last(sums));
    }
}
