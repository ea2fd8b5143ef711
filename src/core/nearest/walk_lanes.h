/* Takes a packet of queries down the tree, nearest child first.
 *
 * No step of the arithmetic falls as its input rises, so the distance to a box, rounding and all,
 * is at most that to any point in it. A box and its lowest row therefore rank no later than its
 * targets, and can be judged exactly as a target is. That keeps a crowd of ties cheap too. */

/* What a vector of queries needs for more than one neighbour. */
typedef struct {
    AGL_LANE(extent) box;
    AGL_LANE(place) *list, *newcomers;
    ptrdiff_t waiting;
} AGL_LANE(ranking);

typedef struct {
    AGL_REAL x[AGL_FAN], y[AGL_FAN];
    int32_t row[AGL_FAN];
    AGL_REAL distance[AGL_FAN]; /* The last in rank of each query's best so far. */
    int32_t found[AGL_FAN];
    const agl_nearest *search;
    int count;
    AGL_LANE(extent) box;
    AGL_REAL reach2; /* No query wants what is farther than this from the box, squared. */
    ptrdiff_t length, batch; /* of the lists, and of what is merged into one at once */
    AGL_LANE(ranking) rankings[AGL_FAN / ln_width];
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
    const AGL_REAL reach = AGL_LANE(greatest_of_fan)(packet->distance);
    const AGL_REAL padded = AGL_LANE(padded_square)(reach * reach);
    packet->reach2 = padded < AGL_REAL_MAX ? padded : AGL_REAL_MAX;
}

/* Merges a batch of a vector's newcomers into its list, or all if there are fewer. */
AGL_LANE_FUNCTION void AGL_LANE(take_newcomers)(AGL_LANE(packet) *packet, int v) {
    AGL_LANE(ranking) *it = packet->rankings + v / ln_width;
    ptrdiff_t size = 8;
    if (packet->batch == 1) {
        AGL_LANE(merge_into_two)(it->list, it->newcomers, it->waiting);
        it->waiting = 0;
    } else {
        while (size < it->waiting && size < packet->batch) size *= 2;
        for (; it->waiting < size; it->waiting++)
            AGL_LANE(fill_place)(it->newcomers + it->waiting, ln_set(INFINITY), AGL_NOBODY);
        it->waiting -= size;
        AGL_LANE(merge_batch)(it->list, packet->length, it->newcomers + it->waiting, size);
    }
    for (int lane = 0; lane < ln_width; lane++)
        AGL_LANE(read_place)(it->list, lane, packet->distance + v + lane, packet->found + v + lane);
}

/* From a vector of the queries to one target; NaN to itself. */
AGL_LANE_INLINE ln_float AGL_LANE(distance_to)(
    const AGL_LANE(packet) *packet, int v, AGL_REAL x, AGL_REAL y, ln_int row, int alone
) {
    const ln_float distance = ln_sqrt(AGL_LANE(length2)(
        ln_sub(ln_load(packet->x + v), ln_set(x)), ln_sub(ln_load(packet->y + v), ln_set(y))
    ));
    const ln_mask itself = ln_int_equal(ln_int_load((const uint32_t *)packet->row + v), row);
    return alone ? ln_select(itself, ln_set((AGL_REAL)NAN), distance) : distance;
}

/* Lets each query take any of the `near` targets that ranks before its one. */
AGL_LANE_INLINE void AGL_LANE(offer)(
    AGL_LANE(packet) *packet, const AGL_LANE(leaf) *leaf, uint32_t near, int alone
) {
    for (; near; near &= near - 1) {
        const int place = agl_lowest_bit(near);
        const AGL_REAL x = leaf->x[place], y = leaf->y[place];
        const ln_int target = ln_int_set((uint32_t)leaf->row[place]);
        AGL_EACH_VECTOR(v) {
            const ln_float distance = AGL_LANE(distance_to)(packet, v, x, y, target, alone);
            const ln_float held = ln_load(packet->distance + v);
            const ln_int held_row = ln_int_load((const uint32_t *)packet->found + v);
            const ln_mask before = AGL_LANE(ranks_before)(distance, target, held, held_row);
            ln_store(packet->distance + v, ln_select(before, distance, held));
            ln_int_store((uint32_t *)packet->found + v, ln_int_select(before, target, held_row));
        }
    }
}

AGL_LANE_INLINE void AGL_LANE(offer_for_one)(
    AGL_LANE(packet) *packet, const AGL_LANE(leaf) *leaf, int alone
) {
    AGL_REAL gaps2[AGL_FAN];
    uint32_t done = 0;
    AGL_LANE(measure_boxes)(&packet->box, leaf->x, leaf->y, leaf->x, leaf->y, gaps2);
    if (packet->reach2 == AGL_REAL_MAX) { /* The nearest may rule out many others. */
        done = AGL_LANE(fan_at_most)(gaps2, AGL_LANE(least_of_fan)(gaps2));
        AGL_LANE(offer)(packet, leaf, done, alone);
        AGL_LANE(refresh_reach)(packet);
    }
    AGL_LANE(offer)(packet, leaf, AGL_LANE(fan_at_most)(gaps2, packet->reach2) & ~done, alone);
}

/* Makes newcomers of the targets within each vector's reach. Each stage is a loop of its own, so
 * that the processor can work on all the vectors at once. */
AGL_LANE_INLINE void AGL_LANE(offer_for_many)(
    AGL_LANE(packet) *packet, const AGL_LANE(leaf) *leaf, int alone
) {
    uint32_t near[AGL_FAN / ln_width];
    const int count = packet->count;
    for (int v = 0; v < count; v += ln_width) {
        const AGL_LANE(extent) *box = &packet->rankings[v / ln_width].box;
        const AGL_REAL reach = ln_greatest(ln_load(packet->distance + v));
        AGL_REAL gaps2[AGL_FAN];
        AGL_LANE(measure_boxes)(box, leaf->x, leaf->y, leaf->x, leaf->y, gaps2);
        near[v / ln_width] = AGL_LANE(fan_at_most)(gaps2, AGL_LANE(padded_square)(reach * reach));
    }
    for (int v = 0; v < count; v += ln_width) {
        AGL_LANE(ranking) *it = packet->rankings + v / ln_width;
        AGL_LANE(place) *next = it->newcomers + it->waiting;
        for (uint32_t left = near[v / ln_width]; left; left &= left - 1) {
            const int place = agl_lowest_bit(left);
            const int32_t row = leaf->row[place];
            AGL_LANE(fill_place)(next++, AGL_LANE(distance_to)(
                packet, v, leaf->x[place], leaf->y[place], ln_int_set((uint32_t)row), alone
            ), row);
        }
        it->waiting = next - it->newcomers;
        check_slice(0, it->waiting, packet->batch + AGL_FAN);
    }
    for (int v = 0; v < count; v += ln_width) {
        while (packet->rankings[v / ln_width].waiting >= packet->batch)
            AGL_LANE(take_newcomers)(packet, v);
    }
}

AGL_LANE_FUNCTION void AGL_LANE(visit_leaf)(AGL_LANE(packet) *packet, ptrdiff_t number) {
    const agl_nearest *search = packet->search;
    const AGL_LANE(leaf) *leaf = (const AGL_LANE(leaf) *)search->tree.leaves + number;
    check_slice(number, 1, search->tree.count[0]);
    if (search->k > 1) AGL_LANE(offer_for_many)(packet, leaf, search->alone);
    else if (search->alone) AGL_LANE(offer_for_one)(packet, leaf, 1);
    else AGL_LANE(offer_for_one)(packet, leaf, 0);
    AGL_LANE(refresh_reach)(packet);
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
            distance, lowest, ln_load(packet->distance + v),
            ln_int_load((const uint32_t *)packet->found + v)
        ));
    }
    return ln_bits(wanted) != 0;
}

AGL_LANE_FUNCTION void AGL_LANE(visit_node)(AGL_LANE(packet) *packet, int level, ptrdiff_t number) {
    const agl_point_tree *tree = &packet->search->tree;
    const AGL_LANE(node) *node = (const AGL_LANE(node) *)tree->nodes + tree->first[level] + number;
    static const uint32_t places[AGL_FAN] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    AGL_REAL gaps2[AGL_FAN];
    check_slice(number, 1, tree->count[level]);
    AGL_LANE(measure_boxes)(&packet->box, node->left, node->top, node->right, node->bottom, gaps2);
    for (int first = 1;; first = 0) {
        const AGL_REAL least = AGL_LANE(least_of_fan)(gaps2);
        if (least > packet->reach2) return;
        const int child = agl_lowest_bit(AGL_LANE(fan_at_most)(gaps2, least));
        AGL_EACH_VECTOR(v) { /* in whole vectors, or reading them back would stall */
            const ln_mask chosen = ln_int_equal(ln_int_load(places + v), ln_int_set(child));
            ln_store(gaps2 + v, ln_select(chosen, ln_set(INFINITY), ln_load(gaps2 + v)));
        }
        if (node->lowest[child] == AGL_NOBODY) return;
        if (!first && !AGL_LANE(is_wanted)(packet, node, child)) continue;
        if (level > 1) AGL_LANE(visit_node)(packet, level - 1, number * AGL_FAN + child);
        else AGL_LANE(visit_leaf)(packet, number * AGL_FAN + child);
    }
}

/* With no tree, a packet's one query measures every target. */
AGL_LANE_FUNCTION void AGL_LANE(visit_all)(AGL_LANE(packet) *packet) {
    const agl_nearest *search = packet->search;
    const AGL_REAL *xy = (const AGL_REAL *)search->targets, x = packet->x[0], y = packet->y[0];
    const ptrdiff_t count = search->target_count, k = search->k;
    const ptrdiff_t own = search->alone ? packet->row[0] : -1;
    AGL_LANE(ranking) *it = packet->rankings;
    for (ptrdiff_t row = 0; row < count;) {
        const AGL_REAL limit = AGL_LANE(padded_square)(packet->distance[0] * packet->distance[0]);
        for (; row + AGL_FAN <= count; row += AGL_FAN) {
            ln_float least = ln_set((AGL_REAL)INFINITY), tx, ty;
            AGL_EACH_VECTOR(v) {
                ln_load_xy(xy + 2 * (row + v), &tx, &ty);
                tx = ln_sub(tx, ln_set(x)), ty = ln_sub(ty, ln_set(y));
                least = ln_min(AGL_LANE(length2)(tx, ty), least);
            }
            if (ln_least(least) <= limit) break;
        }
        for (const ptrdiff_t end = row + AGL_FAN; row < end && row < count; row++) {
            const AGL_REAL dx = xy[2 * row] - x, dy = xy[2 * row + 1] - y;
            if (dx * dx + dy * dy > limit || row == own) continue;
            const AGL_REAL distance = ln_least(ln_sqrt(ln_set(dx * dx + dy * dy)));
            const AGL_REAL held = packet->distance[0];
            if (!(distance < held || (distance == held && row < packet->found[0]))) continue;
            const int32_t target = (int32_t)row;
            if (k == 1) packet->distance[0] = distance, packet->found[0] = target;
            else AGL_LANE(fill_place)(it->newcomers + it->waiting++, ln_set(distance), target);
        }
        while (k > 1 && it->waiting >= packet->batch) AGL_LANE(take_newcomers)(packet, 0);
    }
}

AGL_LANE_INLINE void AGL_LANE(begin_ranking)(
    AGL_LANE(packet) *packet, int v, AGL_LANE(place) *list
) {
    const agl_nearest *search = packet->search;
    const ln_float x = ln_load(packet->x + v), y = ln_load(packet->y + v);
    const AGL_LANE(ranking) ranking = {
        {ln_least(x), ln_least(y), ln_greatest(x), ln_greatest(y)}, list, list + packet->length, 0
    };
    const ptrdiff_t k = search->k;
    packet->rankings[v / ln_width] = ranking;
    for (ptrdiff_t rank = 0; rank < k; rank++)
        AGL_LANE(fill_place)(list + rank, ln_load(packet->distance + v), AGL_NOBODY);
    for (list += k; list < ranking.newcomers; list++) /* Nothing can displace these spare ones. */
        AGL_LANE(fill_place)(list, ln_set(0), 0);
    for (int lane = v; lane < v + ln_width; lane++) {
        agl_fetch_ahead(search->found + packet->row[lane] * k, 0);
        agl_fetch_ahead((AGL_REAL *)search->distances + packet->row[lane] * k, 0);
    }
}

AGL_LANE_INLINE void AGL_LANE(begin_packet)(AGL_LANE(packet) *packet, const int32_t *rows) {
    const AGL_REAL *xy = (const AGL_REAL *)packet->search->queries;
    for (int lane = 0, last = packet->count - 1; lane < AGL_FAN; lane++) {
        const ptrdiff_t row = packet->row[lane] = rows[lane < last ? lane : last];
        packet->x[lane] = xy[2 * row], packet->y[lane] = xy[2 * row + 1];
    }
    AGL_EACH_VECTOR(v) {
        ln_store(packet->distance + v, ln_set((AGL_REAL)packet->search->within));
        ln_int_store((uint32_t *)packet->found + v, ln_int_set(AGL_NOBODY));
    }
    AGL_LANE(refresh_reach)(packet);
    for (int lane = packet->count; lane < AGL_FAN; lane++) /* Spare lanes want nothing. */
        packet->distance[lane] = -1;
    packet->box.left = AGL_LANE(least_of_fan)(packet->x);
    packet->box.top = AGL_LANE(least_of_fan)(packet->y);
    packet->box.right = AGL_LANE(greatest_of_fan)(packet->x);
    packet->box.bottom = AGL_LANE(greatest_of_fan)(packet->y);
}

AGL_LANE_INLINE void AGL_LANE(end_packet)(AGL_LANE(packet) *packet, ptrdiff_t k) {
    AGL_REAL *const distances = (AGL_REAL *)packet->search->distances;
    int32_t *const found = packet->search->found;
    for (int lane = 0, count = packet->count; lane < count; lane++) {
        const AGL_LANE(ranking) *it = packet->rankings + lane / ln_width;
        ptrdiff_t at = packet->row[lane] * k;
        if (k == 1) distances[at] = packet->distance[lane], found[at] = packet->found[lane];
        else if (it->waiting) AGL_LANE(take_newcomers)(packet, lane);
        for (ptrdiff_t rank = k - 1; k > 1 && rank >= 0; rank--, at++)
            AGL_LANE(read_place)(it->list + rank, lane % ln_width, distances + at, found + at);
    }
}

/* Answers the queries of these rows, which are in order along the curve if there is a tree. */
AGL_LANE_FUNCTION int AGL_LANE(walk)(
    const agl_nearest *search, const int32_t *rows, ptrdiff_t count
) {
    AGL_LANE(packet) packet;
    AGL_LANE(place) *lists = NULL;
    packet.search = search, packet.batch = 1;
    packet.length = search->k > 2 ? (search->k + 7) / 8 * 8 : 2;
    while (search->k > 2 && 2 * packet.batch <= packet.length) packet.batch *= 2;
    const ptrdiff_t room = packet.length + packet.batch + AGL_FAN;
    const ptrdiff_t vectors = (search->packet + ln_width - 1) / ln_width;
    if (search->k > 1 && !(lists = malloc(vectors * room * sizeof *lists))) return 0;
    for (; count > 0; count -= packet.count, rows += packet.count) {
        packet.count = count < search->packet ? (int)count : search->packet;
        AGL_LANE(begin_packet)(&packet, rows);
        for (int v = 0; lists && v < packet.count; v += ln_width)
            AGL_LANE(begin_ranking)(&packet, v, lists + v / ln_width * room);
        if (search->tree.height) AGL_LANE(visit_node)(&packet, search->tree.height, 0);
        else if (search->tree.leaves) AGL_LANE(visit_leaf)(&packet, 0);
        else AGL_LANE(visit_all)(&packet);
        if (lists) AGL_LANE(end_packet)(&packet, search->k);
        else AGL_LANE(end_packet)(&packet, 1);
    }
    free(lists);
    return 1;
}
