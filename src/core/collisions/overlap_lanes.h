/* The kernel of overlap.h. */

AGL_LANE_INLINE void AGL_LANE(test_groups_of)(
    const CandidateList *list, const char *a, const char *b, int boxes, int touching,
    uint8_t *groups
) {
    const uint32_t *p = list->offsets[0], *end = p + list->count;
    for (; p < end; p += AGL_GROUP) {
        ln_mask hits[AGL_GROUP / ln_width];
        for (int k = 0; k < AGL_GROUP; k += ln_width)
            hits[k / ln_width] =
                ln_records_overlap(a, p + k, b, p + AGL_LIST_CAPACITY + k, touching, boxes);
        *groups++ = (uint8_t)ln_group_bits(hits);
    }
}

/* Writes a byte to `groups` for each AGL_GROUP candidates, with a bit for each hit. */
AGL_LANE_FUNCTION void AGL_LANE(test_groups)(
    const CandidateList *list, const char *a, const char *b, int boxes, int touching,
    uint8_t *groups
) {
    if (boxes && touching) AGL_LANE(test_groups_of)(list, a, b, 1, 1, groups);
    else if (boxes) AGL_LANE(test_groups_of)(list, a, b, 1, 0, groups);
    else if (touching) AGL_LANE(test_groups_of)(list, a, b, 0, 1, groups);
    else AGL_LANE(test_groups_of)(list, a, b, 0, 0, groups);
}
