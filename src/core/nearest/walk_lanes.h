/* Takes a packet of queries down the tree, nearest child first.
 *
 * No step of the arithmetic falls as its input rises, so the distance to a box, rounding and all,
 * is at most that to any point in it. A box and its lowest row therefore rank no later than its
 * targets, and can be judged exactly as a target is. That keeps a crowd of ties cheap too. */

typedef struct {
    const agl_nearest *search;
    AGL_REAL x[AGL_FAN], y[AGL_FAN];
    int32_t row[AGL_FAN];
    int count;
    AGL_LANE(extent) box;
    AGL_REAL reach2; /* No query wants what is farther than this from the box, squared. */
    /* Each query's best so far, the last in rank first. With heaps, only that one. */
    AGL_REAL distance[AGL_MOST_IN_LANES][AGL_FAN];
    int32_t found[AGL_MOST_IN_LANES][AGL_FAN];
} AGL_LANE(packet);

AGL_LANE_INLINE ln_float AGL_LANE(gap)(
    ln_float a_low, ln_float a_high, ln_float b_low, ln_float b_high
) {
    return ln_max(ln_max(ln_sub(b_low, a_high), ln_sub(a_low, b_high)), ln_set(0));
}

/* Writes the squared distances from the packet's box to 16 others, short of infinity. */
AGL_LANE_INLINE void AGL_LANE(measure_boxes)(
    const AGL_LANE(extent) *box, const AGL_REAL *left, const AGL_REAL *top, const AGL_REAL *right,
    const AGL_REAL *bottom, AGL_REAL *gaps2
) {
    const ln_float west = ln_set(box->left), east = ln_set(box->right);
    const ln_float north = ln_set(box->top), south = ln_set(box->bottom);
    AGL_EACH_VECTOR(v) {
        const ln_float dx = AGL_LANE(gap)(west, east, ln_load(left + v), ln_load(right + v));
        const ln_float dy = AGL_LANE(gap)(north, south, ln_load(top + v), ln_load(bottom + v));
        ln_store(gaps2 + v, ln_min(AGL_LANE(length2)(dx, dy), ln_set(AGL_REAL_MAX)));
    }
}

/* A bit for each of 16 numbers that is at most `limit`. */
AGL_LANE_INLINE uint32_t AGL_LANE(fan_at_most)(const AGL_REAL *numbers, AGL_REAL limit) {
    uint32_t bits = 0;
    AGL_EACH_VECTOR(v) bits |= ln_bits(ln_at_most(ln_load(numbers + v), ln_set(limit))) << v;
    return bits;
}

AGL_LANE_INLINE void AGL_LANE(refresh_reach)(AGL_LANE(packet) *packet) {
    const AGL_REAL reach = AGL_LANE(greatest_of_fan)(packet->distance[0]);
    const AGL_REAL padded = AGL_LANE(padded_square)(reach * reach);
    packet->reach2 = padded < AGL_REAL_MAX ? padded : AGL_REAL_MAX;
}

AGL_LANE_FUNCTION void AGL_LANE(offer_to_heaps)(
    AGL_LANE(packet) *packet, uint32_t takers, const AGL_REAL *distances, int32_t target
) {
    for (; takers; takers &= takers - 1) {
        const int lane = agl_lowest_bit(takers);
        const AGL_LANE(heap) heap = AGL_LANE(heap_of)(packet->search, packet->row[lane]);
        AGL_LANE(replace_top)(heap, distances[lane], target);
        packet->distance[0][lane] = heap.distances[0], packet->found[0][lane] = heap.rows[0];
    }
}

/* Lets each query take a target that ranks before its last. `k` is 0 for heaps. */
AGL_LANE_INLINE void AGL_LANE(offer)(
    AGL_LANE(packet) *packet, const AGL_LANE(leaf) *leaf, int place, int k, int alone
) {
    const ln_float x = ln_set(leaf->x[place]), y = ln_set(leaf->y[place]);
    const ln_int target = ln_int_set((uint32_t)leaf->row[place]);
    AGL_REAL distances[AGL_FAN];
    uint32_t takers = 0;
    AGL_EACH_VECTOR(v) {
        ln_float distance = ln_sqrt(AGL_LANE(length2)(
            ln_sub(ln_load(packet->x + v), x), ln_sub(ln_load(packet->y + v), y)
        ));
        if (alone) {
            const ln_int own = ln_int_load((const uint32_t *)packet->row + v);
            distance = ln_select(ln_int_equal(own, target), ln_set((AGL_REAL)NAN), distance);
        }
        ln_float held = ln_load(packet->distance[0] + v);
        ln_int held_row = ln_int_load((const uint32_t *)packet->found[0] + v);
        ln_mask before = AGL_LANE(ranks_before)(distance, target, held, held_row);
        if (k == 0) {
            ln_store(distances + v, distance);
            takers |= ln_bits(before) << v;
            continue;
        }
        if (k > 1 && !ln_bits(before)) continue;
        /* Each place keeps its own, or takes the target, or takes that of the place before it. */
        for (int rank = 0; rank < k; rank++) {
            ln_float kept = ln_select(before, distance, held);
            ln_int kept_row = ln_int_select(before, target, held_row);
            if (rank + 1 < k) {
                held = ln_load(packet->distance[rank + 1] + v);
                held_row = ln_int_load((const uint32_t *)packet->found[rank + 1] + v);
                before = AGL_LANE(ranks_before)(distance, target, held, held_row);
                kept = ln_select(before, held, kept);
                kept_row = ln_int_select(before, held_row, kept_row);
            }
            ln_store(packet->distance[rank] + v, kept);
            ln_int_store((uint32_t *)packet->found[rank] + v, kept_row);
        }
    }
    if (takers) AGL_LANE(offer_to_heaps)(packet, takers, distances, leaf->row[place]);
}

AGL_LANE_INLINE void AGL_LANE(offer_leaf)(
    AGL_LANE(packet) *packet, const AGL_LANE(leaf) *leaf, int k, int alone
) {
    AGL_REAL gaps2[AGL_FAN];
    uint32_t done = 0;
    AGL_LANE(measure_boxes)(&packet->box, leaf->x, leaf->y, leaf->x, leaf->y, gaps2);
    if (k == 1 && packet->reach2 == AGL_REAL_MAX) { /* The nearest may rule out many others. */
        done = AGL_LANE(fan_at_most)(gaps2, AGL_LANE(least_of_fan)(gaps2));
        for (uint32_t left = done; left; left &= left - 1)
            AGL_LANE(offer)(packet, leaf, agl_lowest_bit(left), k, alone);
        AGL_LANE(refresh_reach)(packet);
    }
    const uint32_t near = AGL_LANE(fan_at_most)(gaps2, packet->reach2);
    for (uint32_t left = near & ~done; left; left &= left - 1)
        AGL_LANE(offer)(packet, leaf, agl_lowest_bit(left), k, alone);
    AGL_LANE(refresh_reach)(packet);
}

AGL_LANE_FUNCTION void AGL_LANE(visit_leaf)(AGL_LANE(packet) *packet, ptrdiff_t number) {
    const agl_nearest *search = packet->search;
    const AGL_LANE(leaf) *leaf = (const AGL_LANE(leaf) *)search->tree.leaves + number;
    check_slice(number, 1, search->tree.count[0]);
    if (search->k == 1 && !search->alone) AGL_LANE(offer_leaf)(packet, leaf, 1, 0);
    else if (search->k == 1) AGL_LANE(offer_leaf)(packet, leaf, 1, 1);
    else if (search->k > AGL_MOST_IN_LANES) AGL_LANE(offer_leaf)(packet, leaf, 0, search->alone);
    else AGL_LANE(offer_leaf)(packet, leaf, (int)search->k, search->alone);
}

AGL_LANE_INLINE int AGL_LANE(is_wanted)(
    const AGL_LANE(packet) *packet, const AGL_LANE(node) *node, int child
) {
    const ln_float left = ln_set(node->left[child]), right = ln_set(node->right[child]);
    const ln_float top = ln_set(node->top[child]), bottom = ln_set(node->bottom[child]);
    const ln_int lowest = ln_int_set((uint32_t)node->lowest[child]);
    ln_mask wanted = ln_less(left, left);
    AGL_EACH_VECTOR(v) {
        const ln_float x = ln_load(packet->x + v), y = ln_load(packet->y + v);
        const ln_float distance = ln_sqrt(AGL_LANE(length2)(
            AGL_LANE(gap)(x, x, left, right), AGL_LANE(gap)(y, y, top, bottom)
        ));
        wanted = ln_or(wanted, AGL_LANE(ranks_before)(
            distance, lowest, ln_load(packet->distance[0] + v),
            ln_int_load((const uint32_t *)packet->found[0] + v)
        ));
    }
    return ln_bits(wanted) != 0;
}

AGL_LANE_FUNCTION void AGL_LANE(visit_node)(AGL_LANE(packet) *packet, int level, ptrdiff_t number) {
    const agl_point_tree *tree = &packet->search->tree;
    const AGL_LANE(node) *node = (const AGL_LANE(node) *)tree->nodes + tree->first[level] + number;
    AGL_REAL gaps2[AGL_FAN];
    check_slice(number, 1, tree->count[level]);
    AGL_LANE(measure_boxes)(&packet->box, node->left, node->top, node->right, node->bottom, gaps2);
    for (int first = 1;; first = 0) {
        const AGL_REAL least = AGL_LANE(least_of_fan)(gaps2);
        if (least > packet->reach2) return;
        const int child = agl_lowest_bit(AGL_LANE(fan_at_most)(gaps2, least));
        gaps2[child] = (AGL_REAL)INFINITY;
        if (node->lowest[child] == AGL_NOBODY) return;
        if (!first && !AGL_LANE(is_wanted)(packet, node, child)) continue;
        if (level > 1) AGL_LANE(visit_node)(packet, level - 1, number * AGL_FAN + child);
        else AGL_LANE(visit_leaf)(packet, number * AGL_FAN + child);
    }
}

AGL_LANE_INLINE void AGL_LANE(begin_packet)(AGL_LANE(packet) *packet, const int32_t *rows) {
    const agl_nearest *search = packet->search;
    const AGL_REAL *xy = (const AGL_REAL *)search->queries, within = (AGL_REAL)search->within;
    const int heaps = search->k > AGL_MOST_IN_LANES;
    for (int lane = 0; lane < AGL_FAN; lane++) {
        const ptrdiff_t row = packet->row[lane] = rows[lane < packet->count ? lane : 0];
        packet->x[lane] = xy[2 * row], packet->y[lane] = xy[2 * row + 1];
    }
    for (int rank = 0; rank < (heaps ? 1 : search->k); rank++) {
        AGL_EACH_VECTOR(v) {
            ln_store(packet->distance[rank] + v, ln_set(within));
            ln_int_store((uint32_t *)packet->found[rank] + v, ln_int_set(AGL_NOBODY));
        }
    }
    AGL_LANE(refresh_reach)(packet);
    for (int lane = packet->count; lane < AGL_FAN; lane++) /* Spare lanes want nothing. */
        packet->distance[0][lane] = -1;
    for (int lane = 0; heaps && lane < packet->count; lane++)
        AGL_LANE(empty_heap)(AGL_LANE(heap_of)(search, rows[lane]), search->within);
    packet->box.left = AGL_LANE(least_of_fan)(packet->x);
    packet->box.top = AGL_LANE(least_of_fan)(packet->y);
    packet->box.right = AGL_LANE(greatest_of_fan)(packet->x);
    packet->box.bottom = AGL_LANE(greatest_of_fan)(packet->y);
}

AGL_LANE_INLINE void AGL_LANE(end_packet)(const AGL_LANE(packet) *packet, ptrdiff_t k) {
    AGL_REAL *const all_distances = (AGL_REAL *)packet->search->distances;
    int32_t *const all_found = packet->search->found;
    for (int lane = 0, count = packet->count; lane < count; lane++) {
        AGL_REAL *distances = all_distances + packet->row[lane] * k;
        int32_t *found = all_found + packet->row[lane] * k;
        if (k > AGL_MOST_IN_LANES) {
            AGL_LANE(sort_heap)(AGL_LANE(heap_of)(packet->search, packet->row[lane]));
            continue;
        }
        for (ptrdiff_t rank = 0; rank < k; rank++) {
            distances[rank] = packet->distance[k - 1 - rank][lane];
            found[rank] = packet->found[k - 1 - rank][lane];
        }
    }
}

/* Answers the queries of these rows, which are in order along the curve. */
AGL_LANE_FUNCTION void AGL_LANE(walk_tree)(
    const agl_nearest *search, const int32_t *rows, ptrdiff_t count
) {
    AGL_LANE(packet) packet;
    packet.search = search;
    for (; count > 0; count -= packet.count, rows += packet.count) {
        packet.count = count < search->packet ? (int)count : search->packet;
        AGL_LANE(begin_packet)(&packet, rows);
        if (search->tree.height) AGL_LANE(visit_node)(&packet, search->tree.height, 0);
        else AGL_LANE(visit_leaf)(&packet, 0);
        if (search->k == 1) AGL_LANE(end_packet)(&packet, 1);
        else AGL_LANE(end_packet)(&packet, search->k);
    }
}
