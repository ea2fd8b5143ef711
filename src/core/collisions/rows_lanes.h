/* The kernel of rows.h. */

AGL_LANE_INLINE int AGL_LANE(test_row_of)(
    const float *one, const CircleColumns *columns, const void *records, int boxes, int touching,
    ptrdiff_t first, int k, int count, uint64_t *hits
) {
    ln_float a[4], b[4];
    uint64_t bits = 0;
    for (int field = 0; field < 3 + boxes; field++) a[field] = ln_set(one[field]);
    for (; k + ln_width <= count; k += ln_width) {
        if (columns) AGL_LANE(load_columns)(columns, first + k, b, b + 1, b + 2);
        else if (boxes) ln_load_boxes((const Box32 *)records + first + k, b);
        else ln_load_circles((const Circle32 *)records + first + k, b);
        bits |= (uint64_t)ln_bits(AGL_LANE(shapes_overlap)(a, b, boxes, touching)) << k;
    }
    *hits |= bits;
    return k;
}

AGL_LANE_INLINE int AGL_LANE(test_row_as)(
    const float *one, const ShapeRow *row, int touching, int first, int k, int count, uint64_t *hits
) {
    if (row->columns) {
        const CircleColumns columns = *row->columns;
        return AGL_LANE(test_row_of)(one, &columns, NULL, 0, touching, first, k, count, hits);
    }
    if (row->boxes)
        return AGL_LANE(test_row_of)(one, NULL, row->records, 1, touching, first, k, count, hits);
    return AGL_LANE(test_row_of)(one, NULL, row->records, 0, touching, first, k, count, hits);
}

/* Sets bit k of `hits` if the one overlaps the other at `first + k`. Does whole vectors from `k` up
 * to `count`, which is at most 64, and returns where it stopped. */
AGL_LANE_FUNCTION int AGL_LANE(test_row)(
    const void *one, const ShapeRow *row, int first, int k, int count, uint64_t *hits
) {
    if (row->touching) return AGL_LANE(test_row_as)(one, row, 1, first, k, count, hits);
    return AGL_LANE(test_row_as)(one, row, 0, first, k, count, hits);
}
