/* Runs every SIMD kernel and its portable twin on the same random inputs, without Python, so that
 * scripts/cross_check.sh can do it for another architecture. Prints a hash of each one's output.
 * The argument is the path that this CPU is expected to choose. */
#include <stdio.h>
#include <stdlib.h>

#include "collisions/contacts.h"
#include "collisions/covers.h"
#include "collisions/ordering.h"
#include "collisions/overlap.h"
#include "collisions/pushes.h"
#include "collisions/rows.h"
#include "collisions/tracks.h"
#include "entities/barrage/scripting/arithmetic.h"
#include "entities/barrage/steering.h"
#include "entities/motion.h"
#include "entities/sparks.h"
#include "maths/arctangent.h"
#include "maths/hash.h"
#include "maths/trig.h"
#include "nearest/nearest.h"
#include "raster/boxes.h"
#include "raster/crowds.h"
#include "raster/glyphs.h"
#include "raster/meshes.h"
#include "raster/sprites.h"
#include "raster/stamps.h"
#include "raster/streaks.h"
#include "raster/turning.h"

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
    CircleColumns columns = {points, radii, below(2) ? moves : NULL, 2, 1, 2, 0, 0, scale, 0};
    const int count = 1 + (int)below(MOST - 8);
    fill(points, 2 * MOST, -10, 10, scale);
    fill(radii, MOST, 0, 4, scale);
    fill(moves, 2 * MOST, -3, 3, scale);
    columns.point_step = below(8) ? 2 : 0;
    columns.radius_step = below(2);
    columns.move_step = 2 * below(2);
    columns.ends = (int)below(2);
    columns.padded = columns.moves || below(2);
    agl_read_circles(&columns, count, 7, circles, vectors);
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

static void check_rows(int vectors) {
    Circle32 circles[MOST];
    Box32 boxes[MOST];
    float points[2 * MOST], radii[MOST];
    int32_t i[2 * MOST], j[2 * MOST], cells[MOST];
    const float scale = any_scale();
    const int count = make_shapes(circles, boxes, scale, vectors), boxed = (int)below(2);
    const void *shapes = boxed ? (const void *)boxes : circles;
    const CircleColumns columns = {points, radii, NULL, 2, below(2), 0, 0, 0, 0, 0};
    const ShapeRow records = {NULL, shapes, 0, count, boxed, (int)below(2)};
    const ShapeRow rows = {&columns, NULL, (int)below(8), count, 0, records.touching};
    CellTable table = {0.7f, 0.3f, 33, 1023, 0, 0};
    Pairs pairs = {.i = i, .j = j};
    fill(points, 2 * MOST, -10, 10, scale);
    fill(radii, MOST, 0, 4, scale);
    agl_test_row(shapes, &records, &pairs, vectors);
    agl_test_row(circles, &rows, &pairs, vectors);
    agl_find_column_cells(&table, &columns, rows.first, count, 3 * scale, cells, vectors);
    note(i, pairs.count * sizeof *i);
    note(cells, count * sizeof *cells);
}

static void check_tracks(int vectors) {
    enum { RUNS = AGL_MOST_RUN_ITEMS / MOST };
    static Tracks tracks;
    static int32_t i[AGL_MOST_RUN_ITEMS + 8], j[AGL_MOST_RUN_ITEMS + 8];
    Circle32 circles[MOST] = {{0}};
    Box32 boxes[MOST];
    TrackRun runs[RUNS];
    float points[2 * MOST], radii[MOST], moves[2 * MOST];
    const float scale = any_scale(), density = scale < 1e-18f ? 1e18f : 0.5f / scale;
    const int items = make_shapes(circles, boxes, scale, vectors), count = 1 + (int)below(MOST);
    const CircleColumns paths = {points, radii, moves, 2, 1, 2, (int)below(2), 1, 0, scale};
    TrackField field = {.items = circles, .table = {density, density / 4, 33, 1023, 0, 0}};
    Pairs pairs = {.i = i, .j = j};
    fill(points, 2 * MOST, -20, 20, scale);
    fill(radii, MOST, 0, 1, scale);
    fill(moves, 2 * MOST, -20, 20, scale);
    for (int k = 0; k < RUNS; k++) {
        const int32_t row = below(2) ? AGL_ANY_ROW : (int32_t)below(3) - 1;
        const int32_t track = (int32_t)below(count);
        runs[k] = (TrackRun){track, row, (int32_t)below(items), items};
    }
    agl_measure_field(&field, items, vectors);
    agl_lay_tracks(&paths, count, &field, &tracks, vectors);
    agl_test_runs(runs, RUNS, &tracks, 7, &field, &pairs, vectors);
    note(tracks.top, count * sizeof *tracks.top);
    note(tracks.bottom, count * sizeof *tracks.bottom);
    note(tracks.column, count * sizeof *tracks.column);
    note(tracks.spread, count * sizeof *tracks.spread);
    note(i, pairs.count * sizeof *i);
    note(j, pairs.count * sizeof *j);
}

static void choose_direction(int32_t i, int32_t j, double *way) { way[0] = i, way[1] = j; }

static void check_pushes(int vectors) {
    float points[2 * MOST], radii[MOST], pushes[2 * MOST] = {0};
    int32_t i[MOST + AGL_PUSH_OVERRUN], j[MOST + AGL_PUSH_OVERRUN];
    const PushColumns columns = {points, radii, below(2), pushes, choose_direction};
    const float scale = below(2) ? 1 : 1e-21f;
    fill(points, 2 * MOST, -2, 2, scale);
    fill(radii, MOST, 0, 4, scale);
    for (int k = 0; k < MOST + AGL_PUSH_OVERRUN; k++) {
        i[k] = (int32_t)below(MOST);
        j[k] = (int32_t)below(MOST);
    }
    agl_add_pushes(&columns, i, j, (int)below(MOST + 1), 1, vectors);
    note(pushes, sizeof pushes);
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

/* Lists random windows of a table, and then a run, and tests them. */
static void check_overlaps(int vectors) {
    enum { ENTRIES = 32 };
    static CandidateList list;
    static int32_t i[AGL_LIST_CAPACITY], j[AGL_LIST_CAPACITY];
    Circle32 circles[MOST];
    Box32 boxes[MOST];
    Windows windows;
    int32_t starts[ENTRIES];
    Pairs pairs = {.i = i, .j = j};
    const int count = make_shapes(circles, boxes, any_scale(), vectors), boxed = (int)below(2);
    const char *shapes = boxed ? (const char *)boxes : (const char *)circles;
    const int32_t own = (int32_t)below(2) - 1;
    const BlockListing block = {&windows, starts, shapes, own, count, 4 << below(3)};
    for (int k = 0; k < ENTRIES; k++) starts[k] = (int32_t)below(count / 8 + 1);
    agl_accumulate(starts, ENTRIES, 0, vectors);
    note(starts, sizeof starts);
    for (int k = 0; k < ENTRIES; k++) starts[k] = starts[k] < count ? starts[k] : count;
    for (int k = 0; k < count; k++) {
        circles[k].id = below(2) ? k : 250000000 - k;
        for (int row = 0; row < 2; row++) {
            windows.first[row][k] = below(ENTRIES - 2);
            windows.end[row][k] = windows.first[row][k] + below(3);
        }
    }
    list.count = 0;
    agl_list_run(&list, below(count), 0, count, boxed ? sizeof *boxes : sizeof *circles, vectors);
    const int stopped = agl_list_windows(&block, 0, boxed, &list, vectors);
    note(&stopped, sizeof stopped);
    const int touching = (int)below(2);
    agl_test_list(&list, shapes, shapes, boxed, touching, (int)below(2), &pairs, vectors);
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
    size_t kept = end;
    if (below(2)) kept = agl_move(&motion, start, end, below((uint32_t)start + 1), vectors);
    else agl_move_in_place(&motion, start, end, vectors);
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
    enum { MOST_K = 80 };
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
    if (!(steps->order(b, targets, 6, order) && steps->plant(&search.tree, b, order, targets)
          && steps->order(search.queries, count, 1, order)))
        abort();
    steps->walk(&search, order, count);
    search.targets = b, search.query_count = count, search.target_count = targets;
    agl_nearest scan = search;
    const int32_t scanned = (int32_t)below(count);
    scan.tree = (agl_point_tree){0}, scan.packet = 1;
    steps->walk(&scan, &scanned, 1);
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

static void check_steering(int vectors) {
    float lines[8][MOST], velocity[4 * MOST];
    uint32_t wake[MOST], row[MOST], waking[MOST], next_row = 0;
    const uint32_t now = 0 - below(50), gaps = 1 << below(9), idle = 1 << below(9);
    const size_t start = below(9), end = start + below(MOST - 8);
    agl_steering steering = {wake, row, {0}, {0}};
    for (int part = 0; part < 4; part++) {
        fill(steering.value[part] = lines[part], MOST, -2, 2, part == 1 ? 1e3f : 1);
        fill(steering.rate[part] = lines[4 + part], MOST, -2, 2, below(2) ? 1 : 0.01f);
    }
    for (int k = 0; k < MOST; k++) {
        wake[k] = now + below(20), row[k] = next_row;
        next_row += 1 + (below(gaps) == 0);
        if (below(idle) == 0) lines[1][k] = AGL_UNSTEERED;
    }
    fill(velocity, 4 * MOST, -4, 4, 1);
    agl_launch(velocity, end, vectors);
    note(velocity, sizeof velocity);
    agl_steer(&steering, start, end, now, (int)below(2), velocity, vectors);
    note(velocity, sizeof velocity);
    note(waking, agl_list_waking(wake, start, end, now, waking, vectors) * sizeof *waking);
}

static void check_trigonometry(int vectors) {
    float xy[2];
    (void)vectors;
    fill(xy, 2, -10, 10, any_scale());
    const double results[] = {agl_sin(xy[0]), agl_cos(xy[0]), agl_atan2(xy[1], xy[0])};
    note(results, sizeof results);
}

enum { WIDE = 61, TALL = 40, FEW = 40 };
static uint8_t screen[4 * WIDE * TALL];
static const agl_target screen_target = {screen, 4 * WIDE, WIDE, TALL};

static void fill_bytes(uint8_t *bytes, size_t count, uint32_t limit) {
    for (size_t k = 0; k < count; k++) bytes[k] = (uint8_t)below(limit);
}

/* Of a new screen, with or without perspective. */
static agl_view any_view(void) {
    agl_view view = {
        {{1, 0, 0, 0}, {0, -1, 0, TALL}, {0}, {0, 0, 0, 1}}, {1, 0, 0}, {0, 1, 0}, 1, 0.25f};
    if (below(2)) view.rows[3][2] = 0.01f;
    if (!below(3)) view.rows[3][1] = 0.004f;
    fill_bytes(screen, sizeof screen, below(2) ? 256 : 20);
    return view;
}

static int queue_has_vectors;

static void flush(agl_queue *queue) {
    agl_draw_queue(queue, 0, TALL, queue_has_vectors);
    agl_empty_queue(queue);
}

static agl_queue *screen_queue(int vectors) {
    static agl_queue queue;
    queue.target = screen_target, queue.flush = flush, queue_has_vectors = vectors;
    return &queue;
}

static void check_blits(int vectors) {
    static const int styles[] = {
        0, AGL_TINTED, AGL_ADDITIVE, AGL_TINTED | AGL_ADDITIVE, AGL_WITH_CLEARNESS};
    uint16_t room[2 * 4 * 40 * 9];
    uint8_t *const bytes = (uint8_t *)room;
    agl_blit blits[3];
    fill_bytes(screen, sizeof screen, 256);
    fill_bytes(bytes, sizeof room, 256);
    for (size_t k = 0, solid = below(2); k < sizeof room && solid; k += 4)
        for (int channel = 0; channel < 3; channel++) bytes[k + channel] = bytes[k + 3] / 3;
    const int32_t width = 8 * (1 + (int32_t)below(5));
    for (int k = 0; k < 3; k++) {
        blits[k] = (agl_blit){bytes, 0, 0, width, 9, {0}};
        blits[k].left = (int32_t)below(120) - 45, blits[k].top = (int32_t)below(60) - 12;
        for (int channel = 0; channel < 4; channel++) blits[k].tint[channel] = (uint16_t)below(600);
    }
    const int style = styles[below(5)];
    agl_prepare_picture(bytes, 9 * width, (int)below(2), blits[0].tint, style, vectors);
    agl_stamp list[3 + AGL_BLITS_AHEAD] = {{0, 0, 0}};
    for (int k = 0; k < 3; k++) list[k].left = (int16_t)blits[k].left;
    for (int k = 0; k < 3; k++) list[k].top = (int16_t)((int32_t)below(TALL + 8) - 8);
    agl_stamps stamps = {list, 3, blits[0], NULL, blits[1].tint, style};
    if (style == AGL_WITH_CLEARNESS && agl_add_bases(bytes, 4 * 9 * (size_t)width))
        stamps.style |= AGL_WITH_BASES;
    agl_draw_stamps(&screen_target, (int32_t)below(2), TALL, &stamps, vectors);
    if (style != AGL_WITH_CLEARNESS)
        agl_draw_blits(&screen_target, 0, TALL, blits, 3, style, vectors);
    note(screen, sizeof screen);
}

static void check_turns(int vectors) {
    uint8_t texels[4 * 16 * 9];
    const agl_blit look = {texels, 0, 0, 16, 9, {0}};
    agl_turned stamps[5];
    agl_turns turns = {.vectors = vectors};
    fill_bytes(screen, sizeof screen, 256);
    fill_bytes(texels, sizeof texels, 256);
    turns.slots = malloc(agl_plan_turns(&turns, &look, 7 + (int32_t)below(8), 1, 5));
    agl_forget_turns(&turns);
    for (agl_turned *stamp = stamps; stamp < stamps + 5; stamp++) {
        stamp->x = (int32_t)below(WIDE + 20) - 10, stamp->y = (int32_t)below(TALL + 20) - 10;
        for (int channel = 0; channel < 4; channel++) stamp->tint[channel] = (uint16_t)below(600);
        agl_take_turn(&turns, stamp, 0, below(turns.steps));
    }
    const agl_turned_list list = {stamps, 5, turns.reach, (int)below(4)};
    agl_draw_turned(&screen_target, (int32_t)below(2), TALL, &list, vectors);
    free(turns.slots);
    note(screen, sizeof screen);
}

static void check_streaks(int vectors) {
    const agl_view view = any_view();
    agl_spark sparks[FEW];
    agl_span touched = {WIDE, TALL, 0, 0};
    for (int k = 0; k < FEW; k++) {
        fill(sparks[k].position, 3, -10, 70, 1);
        fill(sparks[k].velocity, 3, -3, 3, below(9) ? 1 : any_scale());
        fill(&sparks[k].life, 1, 0, 30, 1);
        sparks[k].look = below(1 << 24);
        sparks[k].look |= (80 + below(80)) << 24;
    }
    agl_draw_sparks(&screen_target, &view, sparks, below(FEW), &touched, vectors);
    note(screen, sizeof screen);
    note(&touched, sizeof touched);
}

static void check_sprites(int vectors) {
    static agl_poses poses[2];
    static agl_sprite_walk walk;
    uint8_t texels[2][4 * (2 * 6 * 5 + 1)];
    float places[3 * FEW], sizes[FEW], turns[2 * FEW], colors[4 * FEW];
    agl_texture texture = {{{texels[0], 6, 5}, {texels[1], 3, 2}}, 2, {1, 0.9f}, 0, 2, 0};
    fill_bytes((uint8_t *)texels, sizeof texels, 256);
    fill(places, 3 * FEW, -10, 70, 1);
    fill(sizes, FEW, 0, 20, 1);
    fill(turns, 2 * FEW, -3, 3, below(2) ? 1.0f : 0.0f);
    fill(colors, 4 * FEW, 0, 2, 1);
    texture.smooth = (int)below(2), texture.first_serial = 2 * below(1 << 30);
    walk = (agl_sprite_walk){.view = any_view(), .texture = &texture};
    walk.poses = poses + vectors, walk.vectors = vectors;
    walk.sprites = (agl_sprites){
        9, {places, 3, 3}, {turns, 2, 2}, {sizes, 1, 1}, {turns, 1, 1}, {colors, 2, 2},
        {colors, 4, 4}, {colors, 1, 1}, {1, 1.5f}, 0, 0, !texture.smooth, 0};
    walk.sprites.face = (int)below(2), walk.sprites.additive = (int)below(2);
    walk.sprites.posed = (int)below(2);
    agl_queue *queue = screen_queue(vectors);
    agl_queue_sprites(queue, &walk);
    flush(queue);
    static agl_listing listings[2];
    const agl_crowd crowd = {
        queue->target, walk.view, walk.sprites, &texture, walk.poses, 1, vectors, listings};
    if (agl_list_group(&crowd, 0, 0) != AGL_NO_CROWD && agl_paint_for_crowd(&crowd))
        agl_draw_crowd_band(&crowd, 0);
    note(screen, sizeof screen);
}

static void check_ribbons(int vectors) {
    const agl_view view = any_view();
    float numbers[8][7];
    const int kind = (int)below(3);
    agl_queue *queue = screen_queue(vectors);
    for (int k = 0; k < 8; k++) fill(numbers[k], 3, -10, 70, 1), fill(numbers[k] + 3, 4, 0, 1, 1);
    const agl_lines lines = {
        {numbers[0], 3, 7}, {numbers[2], 2, 7}, {numbers[4] + 3, 1, 7}, {numbers[0] + 3, 4, 7},
        {numbers[2] + 3, 3, 7}, 2, 3, (float)below(3)};
    if (kind == 2) agl_queue_lines(queue, &view, &lines);
    else agl_queue_strip(queue, &view, (float *)numbers, 8, kind);
    flush(queue);
    note(screen, sizeof screen);
}

static void check_shapes(int vectors) {
    static uint8_t depths[TALL][4 * WIDE];
    const agl_view view = any_view();
    float places[12], shares[12], vertices[9][15];
    uint8_t atlas[19][32];
    agl_queue *queue = screen_queue(vectors);
    fill_bytes(depths[0], sizeof depths, 256);
    fill_bytes(atlas[0], sizeof atlas, 256);
    fill(places, 12, -10, 70, 1);
    fill(shares, 12, 0, 1, 1);
    for (int k = 0; k < 9; k++) fill(vertices[k], 3, -30, 30, below(9) ? 1.0f : 900.0f);
    for (int k = 0; k < 9; k++) fill(vertices[k] + 3, 12, 0, 1, 1);
    const agl_column place = {places, 3, 3}, rgb = {shares, 3, 3}, share = {shares, 1, 1};
    const agl_meshes meshes = {
        (const agl_mesh_vertex *)vertices, 3, 2, place, rgb, share, place, rgb, share, 1.5f,
        {depths[0], 4 * WIDE, WIDE, TALL}};
    const agl_boxes boxes = {
        place, {places + 6, 2, 2}, {shares, 4, 4}, rgb, {places, 1, 1}, rgb, 2, 1, 2};
    float cells[14];
    fill(cells, 14, -3, 24, 1);
    const float glow = below(2) ? shares[1] : 0, crisp = (float)below(2);
    const agl_glyphs glyphs = {
        {{places[0], places[1]}, 1.5f, shares[0], glow, 0.3f, crisp, {1, 0.5f, 0, 1}},
        atlas[0], 32, 19, {cells, 7, 7}, 2};
    agl_queue_meshes(queue, &view, &meshes);
    agl_queue_boxes(queue, &view, &boxes);
    agl_queue_glyphs(queue, &view, &glyphs);
    flush(queue);
    note(screen, sizeof screen);
    note(depths, sizeof depths);
}

static void check_scripts(int vectors) {
    static const double odd[] = {0.0, -0.0, 0.5, -1, 2, 1e300, 1e-320, 3e6, 1e16, INFINITY, NAN};
    double operands[4][MOST], results[2][MOST] = {{0}};
    const size_t start = below(5), end = start + below(MOST - 4);
    agl_calculation work = {results[0], results[1], {{NULL, 0}}, results};
    for (int k = 0; k < 4; k++) {
        const int constant = !below(4), is_whole = !below(3);
        for (size_t i = 0; i < MOST; i++) {
            const double usual = ((double)below(1 << 30) - (1 << 29)) / 3e7;
            operands[k][i] = !below(40) ? odd[below(11)] : is_whole ? floor(usual) : usual;
            if (constant) operands[k][i] = operands[k][0];
        }
        work.operands[k].at = operands[k], work.operands[k].mask = constant ? 0 : SIZE_MAX;
    }
    for (int operation = 0; operation < AGL_CALCULATIONS; operation++) {
        int fault = AGL_NO_FAULT;
        for (size_t i = start; i < end; i++) {
            i = agl_calculate(operation, &work, i, end, &fault, vectors);
            if (i < end) note(&i, sizeof i), note(&fault, sizeof fault);
        }
        hash = agl_hash_bytes(hash, results, sizeof results, AGL_HASH_DOUBLES, 0);
    }
    hash += agl_all_within(operands[0] + start, end - start, 1e15, vectors);
}

static uint64_t hash_of(void (*check)(int), int vectors) {
    random_state = 1, hash = 14695981039346656037u;
    for (int round = 0; round < ROUNDS; round++) check(vectors);
    return hash;
}

int main(int argc, char **argv) {
    static const struct { const char *name; void (*run)(int); } checks[] = {
        {"cells", check_cells}, {"overlaps", check_overlaps},
        {"rows", check_rows}, {"tracks", check_tracks}, {"pushes", check_pushes},
        {"contacts", check_contacts}, {"ordering", check_ordering},
        {"nearest", check_nearest}, {"hashes", check_hashes}, {"trig", check_trigonometry},
        {"blits", check_blits}, {"streaks", check_streaks}, {"sprites", check_sprites},
        {"turns", check_turns}, {"ribbons", check_ribbons}, {"shapes", check_shapes},
        {"motion", check_motion}, {"sparks", check_sparks}, {"steering", check_steering},
        {"scripts", check_scripts}};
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
