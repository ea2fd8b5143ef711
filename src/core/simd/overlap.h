/* Tests runs of candidates and appends the hits, by run and then by place in the run.
 *
 * Each kernel stops before a run whose hits might not fit in `pairs`, and returns the number of
 * runs it has done. The vector kernels give the same pairs in the same order as the portable ones.
 */
#ifndef AGL_OVERLAP_H
#define AGL_OVERLAP_H

#include "cpu.h"
#include "shapes.h"

#define AGL_DEFINE_TEST_RUNS(Shape)                                                              \
    static inline int agl_test_runs_##Shape(const Run *runs, int count, const Shape *queries,    \
                                            const Shape *items, int touching, Pairs *pairs) {    \
        int32_t *i = pairs->i, *j = pairs->j;                                                    \
        ptrdiff_t found = pairs->count, room = pairs->capacity - AGL_OVERRUN;                    \
        int done = 0;                                                                            \
        for (; done < count && found + runs[done].count <= room; done++) {                       \
            const Shape query = queries[runs[done].query];                                       \
            const Shape *item = items + runs[done].first, *end = item + runs[done].count;        \
            for (; item < end; item++) {                                                         \
                int hit = agl_overlap_##Shape(&query, item, touching);                           \
                j[found] = item->id;                                                             \
                i[found] = query.id;                                                             \
                found += hit;                                                                    \
            }                                                                                    \
        }                                                                                        \
        pairs->count = found;                                                                    \
        return done;                                                                             \
    }
AGL_DEFINE_TEST_RUNS(Circle32)
AGL_DEFINE_TEST_RUNS(Circle64)
AGL_DEFINE_TEST_RUNS(Box32)
AGL_DEFINE_TEST_RUNS(Box64)
AGL_DEFINE_TEST_RUNS(Mover)

#endif
