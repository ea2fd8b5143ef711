/* Bounds checks for loops over raw pointers, which Cython's own checks don't cover. They catch an
 * index that is wrong but still inside its allocation, which AddressSanitizer can't. */
#ifndef AGL_CHECKS_H
#define AGL_CHECKS_H

#if defined(AGL_CHECKED)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void agl_check_slice(
    long long first, long long count, long long length, const char *function
) {
    if (first >= 0 && count >= 0 && first + count <= length) return;
    fprintf(
        stderr, "out of bounds in %s: %lld from %lld of %lld\n", function, count, first, length
    );
    abort();
}
#define check_slice(first, count, length) agl_check_slice(first, count, length, __func__)
/* So that code which counts on fresh memory being zero fails every time. */
#define spoil_memory(start, size) memset(start, 0xAB, (size) < 1 << 24 ? (size) : 1 << 24)
#else
#define spoil_memory(start, size) ((void)0)
#define check_slice(first, count, length) ((void)0)
#endif

#endif
