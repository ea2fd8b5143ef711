/* How targets rank: by distance, and then by row.
 *
 * A vector of queries keeps its best in a sorted list, one query in each lane. Newcomers are sorted
 * and merged in a batch at a time, by a bitonic network. That makes the same comparisons whatever
 * the numbers are, so it never branches on them. */

AGL_LANE_INLINE ln_float AGL_LANE(length2)(ln_float dx, ln_float dy) {
    return ln_add(ln_mul(dx, dx), ln_mul(dy, dy));
}

/* At least any square whose root rounds as this one's does. */
AGL_LANE_INLINE AGL_REAL AGL_LANE(padded_square)(AGL_REAL square) {
    return square * (AGL_REAL)1.000001 + AGL_REAL_MIN;
}

AGL_LANE_INLINE ln_mask AGL_LANE(ranks_before)(ln_float a, ln_int a_row, ln_float b, ln_int b_row) {
    return ln_or(ln_less(a, b), ln_and(ln_equal(a, b), ln_int_less(a_row, b_row)));
}

/* One place in a list. Its `keys` are the same in registers. A distance of NaN ranks last. */
typedef struct { struct { int32_t row; AGL_REAL distance; } lane[ln_width]; } AGL_LANE(place);

#if AGL_REAL_IS_FLOAT
/* Read as one float64, a row and its distance are a number that rises with their rank. */
typedef struct { lw_double part[ln_width / lw_width]; } AGL_LANE(keys);

AGL_LANE_INLINE void AGL_LANE(fill_place)(AGL_LANE(place) *place, ln_float distance, int32_t row) {
    float bits;
    memcpy(&bits, &row, sizeof bits);
    ln_store_xy((float *)place, ln_set(bits), ln_plus(distance, AGL_KEY_BIAS));
}

AGL_LANE_INLINE void AGL_LANE(load_keys)(const AGL_LANE(place) *from, AGL_LANE(keys) *keys) {
    for (int k = 0; k < ln_width; k += lw_width)
        keys->part[k / lw_width] = lw_load((const double *)from + k);
}

AGL_LANE_INLINE void AGL_LANE(store_keys)(AGL_LANE(place) *to, const AGL_LANE(keys) *keys) {
    for (int k = 0; k < ln_width; k += lw_width)
        lw_store((double *)to + k, keys->part[k / lw_width]);
}

AGL_LANE_INLINE void AGL_LANE(order_keys)(AGL_LANE(keys) *later, AGL_LANE(keys) *earlier) {
    for (int k = 0; k < ln_width / lw_width; k++) {
        const lw_double a = later->part[k], b = earlier->part[k];
        later->part[k] = lw_max(a, b), earlier->part[k] = lw_min(a, b);
    }
}
#else
typedef struct { uint64_t bits, row; } AGL_LANE(keys);

AGL_LANE_INLINE void AGL_LANE(fill_place)(AGL_LANE(place) *place, double distance, int32_t row) {
    place->lane->row = row, place->lane->distance = fabs(distance);
}

AGL_LANE_INLINE void AGL_LANE(load_keys)(const AGL_LANE(place) *from, AGL_LANE(keys) *keys) {
    keys->bits = agl_bits_of(from->lane->distance), keys->row = (uint32_t)from->lane->row;
}

AGL_LANE_INLINE void AGL_LANE(store_keys)(AGL_LANE(place) *to, const AGL_LANE(keys) *keys) {
    memcpy(&to->lane->distance, &keys->bits, sizeof(double)), to->lane->row = (int32_t)keys->row;
}

AGL_LANE_INLINE void AGL_LANE(order_keys)(AGL_LANE(keys) *later, AGL_LANE(keys) *earlier) {
    const uint64_t swap = 0 - (uint64_t)(later->bits < earlier->bits + (later->row < earlier->row));
    const uint64_t bits = (later->bits ^ earlier->bits) & swap;
    const uint64_t row = (later->row ^ earlier->row) & swap;
    later->bits ^= bits, earlier->bits ^= bits, later->row ^= row, earlier->row ^= row;
}
#endif

AGL_LANE_INLINE void AGL_LANE(read_place)(
    const AGL_LANE(place) *place, int lane, AGL_REAL *distance, int32_t *row
) {
    *distance = place->lane[lane].distance - (AGL_REAL_IS_FLOAT ? AGL_KEY_BIAS : 0);
    *row = place->lane[lane].row;
}

AGL_LANE_INLINE void AGL_LANE(exchange)(AGL_LANE(place) *later, AGL_LANE(place) *earlier) {
    AGL_LANE(keys) a, b;
    AGL_LANE(load_keys)(later, &a), AGL_LANE(load_keys)(earlier, &b);
    AGL_LANE(order_keys)(&a, &b);
    AGL_LANE(store_keys)(later, &a), AGL_LANE(store_keys)(earlier, &b);
}

/* In each run of `2 * half` places, exchanges those of the first half with their partners. */
AGL_LANE_INLINE void AGL_LANE(exchange_all)(
    AGL_LANE(place) *list, size_t count, size_t half, size_t partner
) {
    for (size_t k = 0; (k ^ partner) < count; k = (k + half + 1) & ~half)
        AGL_LANE(exchange)(list + k, list + (k ^ partner));
}

/* Sorts each eight places in registers. They must be bitonic, unless they are in `any` order. */
AGL_LANE_INLINE void AGL_LANE(sort_eights)(AGL_LANE(place) *list, size_t count, int any) {
    for (; count; count -= 8, list += 8) {
        AGL_LANE(keys) keys[8];
        for (int k = 0; k < 8; k++) AGL_LANE(load_keys)(list + k, keys + k);
#define AGL_ORDER(a, b) AGL_LANE(order_keys)(keys + a, keys + b)
        AGL_ORDER(0, 4), AGL_ORDER(1, 5), AGL_ORDER(2, 6), AGL_ORDER(3, 7);
        AGL_ORDER(0, 2), AGL_ORDER(1, 3), AGL_ORDER(4, 6), AGL_ORDER(5, 7);
        if (any) AGL_ORDER(2, 4), AGL_ORDER(3, 5);
        AGL_ORDER(0, 1), AGL_ORDER(2, 3), AGL_ORDER(4, 5), AGL_ORDER(6, 7);
        if (any) AGL_ORDER(1, 4), AGL_ORDER(3, 6);
        if (any) AGL_ORDER(1, 2), AGL_ORDER(3, 4), AGL_ORDER(5, 6);
#undef AGL_ORDER
        for (int k = 0; k < 8; k++) AGL_LANE(store_keys)(list + k, keys + k);
    }
}

/* Sorts each run of `2 * half` places, which must be bitonic. */
AGL_LANE_INLINE void AGL_LANE(sort_bitonic)(AGL_LANE(place) *list, size_t count, size_t half) {
    for (; half >= 8; half /= 2) AGL_LANE(exchange_all)(list, count, half, half);
    AGL_LANE(sort_eights)(list, count, 0);
}

/* Leaves the best of both in the list, with the last in rank first. Both are whole eights, and the
 * batch is a power of two that is no longer than the list. */
AGL_LANE_INLINE void AGL_LANE(merge_batch)(
    AGL_LANE(place) *list, size_t length, AGL_LANE(place) *batch, size_t size
) {
    size_t half = 4;
    AGL_LANE(sort_eights)(batch, size, 1);
    for (size_t sorted = 8; sorted < size; sorted *= 2) {
        AGL_LANE(exchange_all)(batch, size, sorted, 2 * sorted - 1);
        AGL_LANE(sort_bitonic)(batch, size, sorted / 2);
    }
    for (size_t k = 0; k < size; k++) AGL_LANE(exchange)(batch + size - 1 - k, list + k);
    while (2 * half < length) half *= 2;
    AGL_LANE(sort_bitonic)(list, length, half);
}

/* For a list of just two, it is quicker to pass each newcomer through it. */
AGL_LANE_INLINE void AGL_LANE(merge_into_two)(
    AGL_LANE(place) *list, const AGL_LANE(place) *batch, size_t size
) {
    AGL_LANE(keys) first, second, newcomer;
    AGL_LANE(load_keys)(list + 1, &first), AGL_LANE(load_keys)(list, &second);
    for (size_t k = 0; k < size; k++) {
        AGL_LANE(load_keys)(batch + k, &newcomer);
        AGL_LANE(order_keys)(&newcomer, &first), AGL_LANE(order_keys)(&newcomer, &second);
    }
    AGL_LANE(store_keys)(list + 1, &first), AGL_LANE(store_keys)(list, &second);
}
