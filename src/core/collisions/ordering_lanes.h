/* The kernel of ordering.h: an odd-even transposition sort. It takes about as many passes as the
 * longest run has keys, but none has a branch that depends on a key. */

/* Puts the lesser of each two in `low`, and returns whether all were in order already. */
AGL_LANE_INLINE int AGL_LANE(exchange_once)(uint32_t *low, uint32_t *high, int count) {
    ln_int changed = ln_int_set(0);
    for (int k = 0; k < count; k += ln_width) {
        const ln_int a = ln_int_load(low + k), b = ln_int_load(high + k);
        ln_int_store(low + k, ln_int_min(a, b));
        ln_int_store(high + k, ln_int_max(a, b));
        changed = ln_int_max(ln_int_sub(a, b), changed);
    }
    return ln_all(ln_int_equal(changed, ln_int_set(0)));
}

AGL_LANE_FUNCTION void AGL_LANE(exchange_keys)(uint32_t *even, uint32_t *odd, int count) {
    do AGL_LANE(exchange_once)(even, odd, count);
    while (!AGL_LANE(exchange_once)(odd, even + 1, count));
}
