/* The kernels of listing.h. */

/* Writes `count` entries, rounded up to whole vectors: `query` again and again to `same`, and the
 * offsets of the items from `first` on to `rising`. */
AGL_LANE_INLINE void AGL_LANE(list_stroke)(
    uint32_t *same, uint32_t *rising, ln_int query, uint32_t first, uint32_t size, uint32_t count
) {
    static const uint32_t counting[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    ln_int run = ln_int_mul(ln_int_add(ln_int_set(first), ln_int_load(counting)), ln_int_set(size));
    for (size_t k = 0; k < count; k += ln_width) {
        ln_int_store(same + k, query);
        ln_int_store(rising + k, run);
        run = ln_int_add(run, ln_int_set(ln_width * size));
    }
}

AGL_LANE_FUNCTION void AGL_LANE(list_run)(
    uint32_t *same, uint32_t *rising, uint32_t query, uint32_t first, uint32_t size, uint32_t count
) {
    AGL_LANE(list_stroke)(same, rising, ln_int_set(query * size), first, size, count);
}

AGL_LANE_INLINE int AGL_LANE(list_with)(
    const BlockListing block, ptrdiff_t query, CandidateList *list, uint32_t size, int onward,
    uint32_t stroke
) {
    const Windows *windows = block.windows;
    uint32_t *next = list->offsets[0] + list->count, *full = list->offsets[0] + AGL_FULL_LIST;
    ln_int offset = ln_int_set((uint32_t)query * size);
    for (; query < block.count && next < full; query++) {
        const uint32_t upper =
            onward ? block.own + (int32_t)query + 1 : block.starts[windows->first[0][query]];
        const uint32_t lower = block.starts[windows->first[1][query]];
        const uint32_t upper_count = block.starts[windows->end[0][query]] - upper;
        const uint32_t lower_count = block.starts[windows->end[1][query]] - lower;
        uint32_t *middle;
#define AGL_STROKE(to, first, count) \
    AGL_LANE(list_stroke)(to, to + AGL_LIST_CAPACITY, offset, first, size, count)
        if (AGL_LIKELY(upper_count <= stroke && lower_count <= stroke)) {
            middle = next + upper_count;
            AGL_STROKE(next, upper, stroke);
            AGL_STROKE(middle, lower, stroke);
        } else if ((int64_t)upper_count + lower_count <= full - next + 2 * 16) {
            /* Any two strokes would fit here too, so every path ends its list at one query. */
            middle = next + upper_count;
            AGL_STROKE(next, upper, upper_count);
            AGL_STROKE(middle, lower, lower_count);
        } else {
            break;
        }
#undef AGL_STROKE
        next = middle + lower_count;
        offset = ln_int_add(offset, ln_int_set(size));
        if (!onward && stroke > 4) {
            agl_prefetch(block.items + upper * size);
            agl_prefetch(block.items + lower * size);
        }
    }
    list->count = next - list->offsets[0];
    return (int)query;
}

AGL_LANE_INLINE int AGL_LANE(list_sized)(
    const BlockListing *block, int query, CandidateList *list, uint32_t size, int onward
) {
    if (block->stroke == 4 && ln_width <= 4)
        return AGL_LANE(list_with)(*block, query, list, size, onward, 4);
    if (block->stroke <= 8) return AGL_LANE(list_with)(*block, query, list, size, onward, 8);
    return AGL_LANE(list_with)(*block, query, list, size, onward, 16);
}

/* The loop is compiled for each size of record, way of looking and stroke. */
AGL_LANE_FUNCTION int AGL_LANE(list_windows)(
    const BlockListing *block, int query, int boxes, CandidateList *list
) {
    if (boxes && block->own < 0) return AGL_LANE(list_sized)(block, query, list, sizeof(Box32), 0);
    if (boxes) return AGL_LANE(list_sized)(block, query, list, sizeof(Box32), 1);
    if (block->own < 0) return AGL_LANE(list_sized)(block, query, list, sizeof(Circle32), 0);
    return AGL_LANE(list_sized)(block, query, list, sizeof(Circle32), 1);
}
