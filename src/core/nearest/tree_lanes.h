/* The tree of targets. Child `c` of a level's node `n` is number 16 n + c of the level below. Spare
 * places are infinitely far away and belong to nobody. */

typedef struct {
    AGL_REAL x[AGL_FAN], y[AGL_FAN];
    int32_t row[AGL_FAN];
} AGL_LANE(leaf);

/* The box round each child, and the lowest row in it. */
typedef struct {
    AGL_REAL left[AGL_FAN], top[AGL_FAN], right[AGL_FAN], bottom[AGL_FAN];
    int32_t lowest[AGL_FAN];
} AGL_LANE(node);

AGL_LANE_INLINE AGL_REAL AGL_LANE(least_of_fan)(const AGL_REAL *numbers) {
    ln_float least = ln_load(numbers);
    for (int k = ln_width; k < AGL_FAN; k += ln_width) least = ln_min(ln_load(numbers + k), least);
    return ln_least(least);
}

AGL_LANE_INLINE AGL_REAL AGL_LANE(greatest_of_fan)(const AGL_REAL *numbers) {
    ln_float most = ln_load(numbers);
    for (int k = ln_width; k < AGL_FAN; k += ln_width) most = ln_max(ln_load(numbers + k), most);
    return ln_greatest(most);
}

/* Describes a child in its parent. */
AGL_LANE_INLINE void AGL_LANE(enclose)(
    AGL_LANE(node) *parents, ptrdiff_t child, const AGL_REAL *left, const AGL_REAL *top,
    const AGL_REAL *right, const AGL_REAL *bottom, const int32_t *rows
) {
    AGL_LANE(node) *parent = parents + child / AGL_FAN;
    const ptrdiff_t place = child % AGL_FAN;
    int32_t lowest = AGL_NOBODY;
    for (int k = 0; k < AGL_FAN; k++) lowest = rows[k] < lowest ? rows[k] : lowest;
    parent->left[place] = AGL_LANE(least_of_fan)(left);
    parent->top[place] = AGL_LANE(least_of_fan)(top);
    parent->right[place] = AGL_LANE(greatest_of_fan)(right);
    parent->bottom[place] = AGL_LANE(greatest_of_fan)(bottom);
    parent->lowest[place] = lowest;
}

AGL_LANE_FUNCTION int AGL_LANE(plant_tree)(
    agl_point_tree *tree, const void *points, const int32_t *order, ptrdiff_t count
) {
    const AGL_REAL *xy = (const AGL_REAL *)points;
    ptrdiff_t node_count = 0;
    tree->count[tree->height = 0] = (count + AGL_FAN - 1) / AGL_FAN;
    while (tree->count[tree->height] > 1) {
        const int level = ++tree->height;
        tree->first[level] = node_count;
        node_count += tree->count[level] = (tree->count[level - 1] + AGL_FAN - 1) / AGL_FAN;
    }
    AGL_LANE(leaf) *leaves = (AGL_LANE(leaf) *)malloc(
        tree->count[0] * sizeof *leaves + node_count * sizeof(AGL_LANE(node))
    );
    if (!(tree->leaves = leaves)) return 0;
    AGL_LANE(node) *nodes = (AGL_LANE(node) *)(leaves + tree->count[0]);
    tree->nodes = nodes;

    /* Until its box is known, the last leaf is filled up with copies of its last target. */
    for (ptrdiff_t n = 0; n < tree->count[0]; n++) {
        const ptrdiff_t last = count - 1 - n * AGL_FAN;
        for (ptrdiff_t k = 0; k < AGL_FAN; k++) {
            const ptrdiff_t row = order[n * AGL_FAN + (k < last ? k : last)];
            leaves[n].x[k] = xy[2 * row], leaves[n].y[k] = xy[2 * row + 1];
            leaves[n].row[k] = (int32_t)row;
        }
    }
    for (ptrdiff_t n = 0; tree->height && n < tree->count[0]; n++) {
        const AGL_LANE(leaf) *it = leaves + n;
        AGL_LANE(enclose)(nodes, n, it->x, it->y, it->x, it->y, it->row);
    }
    for (ptrdiff_t k = count; k % AGL_FAN; k++) {
        leaves[k / AGL_FAN].x[k % AGL_FAN] = (AGL_REAL)INFINITY;
        leaves[k / AGL_FAN].row[k % AGL_FAN] = AGL_NOBODY;
    }

    for (int level = 1; level <= tree->height; level++) {
        AGL_LANE(node) *first = nodes + tree->first[level], *end = first + tree->count[level];
        /* Boxes that are inside out are infinitely far from everything, and enclose nothing. */
        for (ptrdiff_t k = tree->count[level - 1]; k % AGL_FAN; k++) {
            end[-1].left[k % AGL_FAN] = end[-1].top[k % AGL_FAN] = (AGL_REAL)INFINITY;
            end[-1].right[k % AGL_FAN] = end[-1].bottom[k % AGL_FAN] = (AGL_REAL)-INFINITY;
            end[-1].lowest[k % AGL_FAN] = AGL_NOBODY;
        }
        for (const AGL_LANE(node) *it = first; level < tree->height && it < end; it++) {
            const ptrdiff_t n = it - first;
            AGL_LANE(enclose)(end, n, it->left, it->top, it->right, it->bottom, it->lowest);
        }
    }
    return 1;
}
