/* Tests a list of candidate pairs and appends the hits, in the order of the list, on every path.
 *
 * A flat list keeps every lane busy however short the runs of candidates are, and no step has a
 * branch that depends on one candidate. */
#ifndef AGL_OVERLAP_H
#define AGL_OVERLAP_H

#include "listing.h"
#include "pair_ops.h"

#define AGL_KERNEL "collisions/overlap_lanes.h"
#include "simd/each_path.h"

AGL_ALWAYS_INLINE uint64_t agl_join_groups(const uint8_t *groups) {
    return (uint64_t)groups[0] | (uint64_t)groups[1] << 8 | (uint64_t)groups[2] << 16 |
           (uint64_t)groups[3] << 24 | (uint64_t)groups[4] << 32 | (uint64_t)groups[5] << 40 |
           (uint64_t)groups[6] << 48 | (uint64_t)groups[7] << 56;
}

/* Whether the covers of two still float64 shapes overlap by so much that the shapes must too. Edges
 * that are in order after rounding were so before. A circle's padding is taken off twice over. */
AGL_ALWAYS_INLINE int agl_is_sure(const void *a, const void *b, int boxes) {
    const Circle32 *s = (const Circle32 *)a, *t = (const Circle32 *)b;
    if (boxes) return agl_portable_shapes_overlap((const float *)a, (const float *)b, 1, 0);
    const float dx = s->x - t->x, dy = s->y - t->y;
    const float shifts = 4.5f * AGL_COVER_SHIFT * (fabsf(s->x) + fabsf(s->y)) + 4 * AGL_COVER_LEAST;
    const float reach = (s->r + t->r) * 0.99999f - shifts;
    return (dx * dx + dy * dy < reach * reach) & (reach > 0) & (reach < 1e18f);
}

AGL_ALWAYS_INLINE void agl_append_hits(
    const CandidateList *list, const uint8_t *groups, const char *a, const char *b, int boxes,
    int marking, Pairs *pairs
) {
    const size_t id_place = boxes ? offsetof(Box32, id) : offsetof(Circle32, id);
    const uint32_t *p = list->offsets[0], *q = list->offsets[1], *end = p + list->count;
    int32_t *i = pairs->i + pairs->count, *j = pairs->j + pairs->count;
    for (; p < end; groups += 8, p += 64, q += 64) {
        for (uint64_t hits = agl_join_groups(groups); hits; hits &= hits - 1) {
            const int k = agl_lowest_bit(hits);
            const int32_t a_id = *(const int32_t *)(a + id_place + p[k]);
            const int32_t b_id = *(const int32_t *)(b + id_place + q[k]);
            *i++ = marking ? a_id ^ -agl_is_sure(a + p[k], b + q[k], boxes) : a_id, *j++ = b_id;
        }
    }
    pairs->count = i - pairs->i;
}

/* Tests the list, whose columns refer to `a` and `b`: Box32 with `boxes`, and Circle32 without. It
 * must hold at least one candidate, and `pairs` must have room for them all. With `marking`, a pair
 * that is sure has ~i in place of i. */
AGL_NEVER_INLINE static void agl_test_list(
    CandidateList *list, const void *a, const void *b, int boxes, int touching, int marking,
    Pairs *pairs, int vectors
) {
    const ptrdiff_t count = list->count, last = (count - 1) / AGL_GROUP;
    uint8_t groups[AGL_LIST_CAPACITY / AGL_GROUP + 8] = {0};
    for (int side = 0; side < 2; side++) /* Whole groups are tested. */
        memset(list->offsets[side] + count, 0, AGL_GROUP * sizeof(uint32_t));
    if (vectors) AGL_VECTOR(test_groups)(list, a, b, boxes, touching, groups);
    else agl_portable_test_groups(list, a, b, boxes, touching, groups);
    groups[last] &= 0xFF >> (-count & 7);
    if (marking) agl_append_hits(list, groups, a, b, boxes, 1, pairs);
    else agl_append_hits(list, groups, a, b, boxes, 0, pairs);
}

#endif
