/* Runs every SIMD kernel and its portable twin on the same random inputs, without Python, so that
 * scripts/cross_check.sh can do it for another architecture. Prints a hash of each one's output.
 * The argument is the path that this CPU is expected to choose. */
#include <stdio.h>
#include <stdlib.h>

#include "collisions/contacts.h"
#include "collisions/covers.h"
#include "collisions/ordering.h"
#include "collisions/overlap.h"
#include "maths/arctangent.h"
#include "maths/trig.h"
#include "nearest/nearest.h"
#include "simd/hash.h"
#include "simd/sparks.h"

enum { MOST = AGL_BLOCK, ROUNDS = 400 };

static uint64_t random_state, hash;

static uint32_t below(uint32_t limit) {
    random_state = random_state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(random_state >> 33) % limit;
}

/* In steps of a half on some rounds, so that shapes touch exactly. */
static void fill(float *values, int count, float low, float high, float scale) {
    const uint32_t steps = below(2) ? (uint32_t)(2 * (high - low)) : 1 << 20;
    for (int k = 0; k < count; k++)
        values[k] = (low + (float)below(steps + 1) * (high - low) / (float)steps) * scale;
}

/* Squares underflow at some of these and overflow at others. */
static float any_scale(void) {
    static const float scales[] = {1, 1, 1, 0.1f, 1e-42f, 1e-23f, 1e18f, 1e30f};
    return scales[below(8)];
}

static void note(const void *output, size_t size) {
    for (size_t k = 0; k < size; k++) hash = (hash ^ ((const uint8_t *)output)[k]) * 1099511628211u;
}

/* Still circles, or covers of moving ones, and a box for each. */
static int make_shapes(Circle32 *circles, Box32 *boxes, float scale, int vectors) {
    float points[2 * MOST], radii[MOST], moves[2 * MOST];
    CircleColumns columns = {points, radii, below(2) ? moves : NULL, 2, 1, 2, 0, scale, 0};
    const int first = (int)below(9), count = 1 + (int)below(MOST - 8);
    fill(points, 2 * MOST, -10, 10, scale);
    fill(radii, MOST, 0, 4, scale);
    fill(moves, 2 * MOST, -3, 3, scale);
    columns.point_step = below(8) ? 2 : 0;
    columns.radius_step = below(2);
    columns.move_step = 2 * below(2);
    columns.ends = (int)below(2);
    agl_read_circles(&columns, first, count, circles, vectors);
    note(circles, count * sizeof *circles);
    for (int k = 0; k < count; k++) {
        const Circle32 c = circles[k];
        boxes[k] = (Box32){c.x, c.y, c.x + 3 * c.r, c.y + 2 * c.r, k};
    }
    return count;
}

static void check_cells(int vectors) {
    Circle32 circles[MOST];
    Box32 boxes[MOST];
    int32_t cells[MOST];
    Windows windows;
    const float scale = any_scale();
    const int count = make_shapes(circles, boxes, scale, vectors), boxed = (int)below(2);
    const void *shapes = boxed ? (const void *)boxes : circles;
    /* The finer cells run out of int32. */
    const float density = scale < 1e-25f ? 1e18f : (below(4) ? 0.5f : 4e8f) / scale;
    CellTable table = {density, density / 4, 33 + 2 * below(40), 1023, 0, 0};
    agl_find_cells(&table, shapes, boxed, count, 5 * scale, cells, vectors);
    memset(&windows, 0, sizeof windows);
    agl_find_windows(&table, shapes, boxed, count, (int)below(2), &windows, vectors);
    note(cells, count * sizeof *cells);
    note(&table, sizeof table);
    note(&windows, sizeof windows);
}

static void check_contacts(int vectors) {
    Approaches pairs;
    double times[MOST], *columns[] = {pairs.x, pairs.y, pairs.dx, pairs.dy, pairs.reach};
    float values[MOST];
    const float scale = any_scale();
    const int count = (int)below(MOST + 1);
    for (int field = 0; field < 5; field++) {
        fill(values, MOST, field < 4 ? -5 : 0, 5, scale);
        for (int k = 0; k < MOST; k++) columns[field][k] = values[k];
    }
    agl_contact_times(&pairs, count, times, vectors);
    note(times, count * sizeof *times);
    agl_capsule_contacts(&pairs, count, (int)below(2), times, vectors);
    note(times, count * sizeof *times);
}

static void check_ordering(int vectors) {
    int32_t i[AGL_MOST_KEYS], j[AGL_MOST_KEYS], row = (int32_t)below(1000);
    const int count = 1 + (int)below(AGL_MOST_KEYS);
    const uint32_t run = 1 + below(40);
    for (int k = 0; k < count; k++) {
        i[k] = row += below(run) == 0;
        j[k] = (int32_t)below(1 << 23);
    }
    agl_order_runs(i, j, count, 23, vectors);
    note(j, count * sizeof *j);
}

static void check_overlaps(int vectors) {
    static int32_t rows[2][AGL_LIST_CAPACITY], i[2 * AGL_FULL_LIST], j[2 * AGL_FULL_LIST];
    Circle32 circles[MOST];
    Box32 boxes[MOST];
    Pairs pairs = {i, j, 0, 2 * AGL_FULL_LIST};
    const int count = make_shapes(circles, boxes, any_scale(), vectors);
    const int listed = 1 + (int)below(AGL_FULL_LIST), touching = (int)below(2);
    for (int k = 0; k < count; k++) circles[k].id = below(2) ? k : 250000000 - k;
    for (int k = 0; k < listed + AGL_GROUP; k++)
        for (int side = 0; side < 2; side++) rows[side][k] = (int32_t)below(count);
    (vectors ? agl_test_vector_Circle32 : agl_test_Circle32)(
        rows[0], rows[1], listed, circles, circles, touching, &pairs);
    (vectors ? agl_test_vector_Box32 : agl_test_Box32)(
        rows[0], rows[1], listed, boxes, boxes, touching, &pairs);
    note(i, pairs.count * sizeof *i);
    note(j, pairs.count * sizeof *j);
}

static void check_motion(int vectors) {
    int64_t ids[MOST];
    float position[2 * MOST], velocity[2 * MOST], acceleration[2 * MOST], targets[2 * MOST];
    float drag[MOST], turn[MOST], homing[MOST];
    uint32_t age[MOST], lifetime[MOST];
    uint8_t marks[MOST] = {0};
    agl_motion motion = {.position = position, .velocity = velocity, .age = age, .id = ids,
                         .marks = marks, .bounds = {-9, -8, 9, 10}, .target = {1, 2}};
    fill(position, 2 * MOST, -10, 10, 1);
    fill(velocity, 2 * MOST, -2, 2, 1);
    fill(acceleration, 2 * MOST, -1, 1, 1);
    fill(targets, 2 * MOST, -10, 10, 1);
    fill(drag, MOST, 0, 1, 1);
    fill(turn, MOST, -8, 8, below(2) ? 0.0019f : below(2) ? 1 : 0.01f);
    fill(homing, MOST, 0, 4, below(2) ? 1 : 0.01f);
    for (int k = 0; k < MOST; k++) {
        age[k] = below(5), lifetime[k] = below(9) * below(2), ids[k] = k * 0x100000001;
        marks[k] = below(50) == 0;
    }
    if (below(2)) memcpy(motion.bounds, (float[]){-99, -99, 99, 11}, sizeof motion.bounds);
    if (below(2)) motion.acceleration = acceleration;
    if (below(2)) motion.drag = drag;
    if (below(2)) motion.turn = turn;
    if (below(2)) motion.homing = homing;
    if (below(2)) motion.targets = targets;
    if (below(2)) motion.lifetime = lifetime;
    const size_t start = below(3), end = start + below(MOST - 2);
    const size_t kept = agl_move(&motion, start, end, below((uint32_t)start + 1), vectors);
    note(position, 2 * kept * sizeof *position);
    note(velocity, 2 * kept * sizeof *velocity);
    note(age, kept * sizeof *age);
    note(ids, kept * sizeof *ids);
    note(turn, motion.turn ? kept * sizeof *turn : 0);
    note(marks, sizeof marks);
}

static void check_sparks(int vectors) {
    static const float gravity[3] = {0, -0.1f, 0.01f};
    agl_spark sparks[MOST];
    agl_burst burst = {.speed = 0.5f, .speed_range = 2, .life = 1, .life_range = 6};
    size_t count = below(MOST + 1);
    burst.look = below(INT32_MAX) * 2 + 1, burst.flat_axis = (int)below(4) - 1;
    fill(burst.origin, 4, -10, 10, 1);
    fill(burst.drift, 3, -1, 1, 1);
    agl_throw(sparks, count, &burst, below(INT32_MAX), vectors);
    while (count) {
        note(sparks, count * sizeof *sparks);
        count = agl_step_sparks(sparks, count, 0.98f, gravity, vectors);
    }
}

static void check_nearest(int vectors) {
    enum { MOST_K = 20 };
    static float a[2 * MOST], b[8 * MOST], distances[MOST_K * MOST];
    static int32_t order[4 * MOST], found[MOST_K * MOST];
    const agl_nearest_steps *steps = agl_choose_nearest_steps(1, vectors);
    const int alone = !below(3), count = 1 + (int)below(MOST);
    const int targets = alone ? count : 1 + (int)below(4 * MOST);
    const float scale = any_scale();
    agl_nearest search = {.queries = alone ? b : a, .alone = alone, .found = found,
                          .distances = distances, .packet = AGL_FAN};
    search.k = below(2) ? 1 : 1 + below(MOST_K), search.within = below(2) ? INFINITY : scale;
    fill(a, 2 * MOST, -10, 10, scale);
    fill(b, 8 * MOST, -10, 10, scale);
    agl_draw_curve();
    if (!(steps->order(b, targets, order) && steps->plant(&search.tree, b, order, targets)
          && steps->order(search.queries, count, order)))
        abort();
    steps->walk(&search, order, count);
    search.targets = b, search.query_count = count, search.target_count = targets;
    steps->scan(&search, below(count));
    if (search.k == 1 && count >= 64 && targets >= 64) steps->lay_strips(&search);
    if (search.strips.entries) { /* Paths may leave different queries to the tree. */
        steps->try_strips(&search, 0, count);
        for (int32_t row = 0; row < count; row++)
            if (found[row] == AGL_UNSURE) steps->walk(&search, &row, 1);
    }
    for (int k = 0; k < count * search.k; k++)
        if (found[k] == AGL_NOBODY) distances[k] = 0;
    free(search.strips.entries);
    free(search.tree.leaves);
    note(found, count * search.k * sizeof *found);
    note(distances, count * search.k * sizeof *distances);
}

/* The NaNs are this processor's own. */
static void check_hashes(int vectors) {
    static const int kinds[] = {AGL_HASH_BYTES, AGL_HASH_SPARKS, AGL_HASH_FLOATS};
    volatile float zero = 0;
    float numbers[MOST];
    const int kind = kinds[below(3)];
    fill(numbers, MOST, -10, 10, any_scale());
    if (kind != AGL_HASH_BYTES) numbers[8 * below(MOST / 8)] = zero / zero;
    const uint64_t result = agl_hash_bytes(hash, numbers, 4 * below(MOST), kind, vectors);
    note(&result, sizeof result);
}

static void check_trigonometry(int vectors) {
    float xy[2];
    (void)vectors;
    fill(xy, 2, -10, 10, any_scale());
    const double results[] = {agl_sin(xy[0]), agl_cos(xy[0]), agl_atan2(xy[1], xy[0])};
    note(results, sizeof results);
}

static uint64_t hash_of(void (*check)(int), int vectors) {
    random_state = 1, hash = 14695981039346656037u;
    for (int round = 0; round < ROUNDS; round++) check(vectors);
    return hash;
}

int main(int argc, char **argv) {
    static const struct { const char *name; void (*run)(int); } checks[] = {
        {"cells", check_cells}, {"overlaps", check_overlaps},
        {"contacts", check_contacts}, {"ordering", check_ordering},
        {"nearest", check_nearest}, {"hashes", check_hashes}, {"trig", check_trigonometry},
        {"motion", check_motion}, {"sparks", check_sparks}};
    const int vectors = agl_cpu_has_vectors();
    const char *path = vectors ? AGL_VECTOR_NAME : "portable";
    if (argc != 2 || strcmp(argv[1], path) != 0) {
        fprintf(stderr, "this CPU chooses the path %s\n", path);
        return EXIT_FAILURE;
    }
    for (size_t k = 0; k < sizeof checks / sizeof *checks; k++) {
        const uint64_t expected = hash_of(checks[k].run, 0);
        if (hash_of(checks[k].run, vectors) != expected) {
            fprintf(
                stderr, "%s: the %s kernels differ from the portable ones\n", checks[k].name, path
            );
            return EXIT_FAILURE;
        }
        printf("%-8s %016llx\n", checks[k].name, (unsigned long long)expected);
    }
    return EXIT_SUCCESS;
}
