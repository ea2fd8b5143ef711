/* Drawing thousands of small sprites with no tint, in layers: each frame of a texture in turn.
 *
 * In the order given they would jump all over the target, and wait for memory. So each group of
 * them is first listed by the bands of rows that they reach, and then each band is drawn while it
 * is in the cache. Groups can be listed side by side, and bands drawn so. */
#ifndef AGL_CROWDS_H
#define AGL_CROWDS_H

#include "raster/cutouts.h"

enum {
    AGL_CROWD_GROUP = 2048,
    AGL_SLOTS_AHEAD = 8,
    AGL_BAND_ROWS = AGL_MOST_CUTOUT_ROWS, /* so that a sprite is in two bands at most */
    AGL_MOST_BANDS = AGL_MAX_RASTER_SIDE / AGL_BAND_ROWS,
    AGL_CUTOUT_POSE = 1 << 30 /* in a pose's second word, to tell its cutout from its picture */
};

/* The last means that the sprites are too large, or in too many poses, to be drawn this way. */
enum { AGL_LISTED, AGL_LACKS_A_CUTOUT, AGL_NO_CROWD };

/* One layer of a group. A band's pastings lie from its start to that of the next. */
typedef struct {
    int state;
    uint16_t starts[AGL_MOST_BANDS + 2];
    agl_pasting pastings[2 * AGL_CROWD_GROUP];
} agl_listing;

typedef struct {
    agl_target target;
    agl_view view;
    agl_sprites sprites;
    const agl_texture *texture;
    agl_poses *poses;
    int groups, vectors;
    agl_listing *listings; /* by layer, and then by group */
} agl_crowd;

static inline agl_listing *agl_listing_of(const agl_crowd *crowd, uint32_t layer, int group) {
    return crowd->listings + (size_t)layer * (size_t)crowd->groups + group;
}

/* The poses of those sprites of a group that are in sight. */
typedef struct {
    int count;
    uint32_t pose[2][AGL_CROWD_GROUP];
    int16_t column[AGL_CROWD_GROUP], row[AGL_CROWD_GROUP];
} agl_posed_group;

static inline int agl_pose_group(agl_posed_group *to, const agl_crowd *crowd, int group) {
    const size_t first = (size_t)group * AGL_CROWD_GROUP;
    agl_sprites own = crowd->sprites;
    agl_column *columns[] = {&own.position, &own.velocity, &own.size, &own.angle, &own.stretch};
    for (int k = 0; k < 5; k++) columns[k]->numbers = agl_row_of(columns[k], first);
    own.count = (size_t)agl_block_size(own.count - first, AGL_CROWD_GROUP);
    agl_places places;
    memset(&places, 0, sizeof places);
    int seen = 0, any_large = 0;
    for (size_t done = 0; done < own.count; done += AGL_RASTER_BLOCK) {
        const int count = agl_block_size(own.count - done, AGL_RASTER_BLOCK);
        agl_place_sprites(&places, &crowd->target, &crowd->view, &own, done, count, crowd->vectors);
        for (int i = 0; i < count; i++) {
            to->pose[0][seen] = places.pose[0][i];
            to->pose[1][seen] = places.pose[1][i] | AGL_CUTOUT_POSE;
            to->column[seen] = (int16_t)places.column[i], to->row[seen] = (int16_t)places.row[i];
            seen += places.kind[i] == AGL_POSED_SPRITE;
            any_large |= places.kind[i] == AGL_LARGE_SPRITE;
        }
    }
    to->count = seen;
    return any_large ? AGL_NO_CROWD : AGL_LISTED;
}

/* A group's cutouts in one layer, and the bands that each reaches: none, one or two. */
typedef struct {
    uint32_t start[AGL_CROWD_GROUP];
    uint8_t first_band[AGL_CROWD_GROUP], bands[AGL_CROWD_GROUP];
} agl_found_cutouts;

static inline int agl_find_cutouts(
    agl_found_cutouts *to, const agl_crowd *crowd, const agl_posed_group *group, uint32_t layer,
    int may_paint
) {
    agl_poses *const poses = crowd->poses;
    const uint32_t serial = crowd->texture->first_serial + layer;
    const int32_t height = crowd->target.height, count = group->count;
    uint32_t firsts[AGL_CROWD_GROUP + AGL_SLOTS_AHEAD] = {0};
    for (int i = 0; i < count; i++)
        firsts[i] = agl_first_slot(group->pose[0][i], group->pose[1][i], serial);
    for (int i = 0; i < count; i++) {
        const uint32_t low = group->pose[0][i], high = group->pose[1][i];
        agl_prefetch(poses->slots + firsts[i + AGL_SLOTS_AHEAD]);
        agl_pose_slot *slot = agl_seek_pose(poses, firsts[i], low, high, serial);
        if (slot->expiry <= poses->painted) {
            if (!may_paint) return AGL_LACKS_A_CUTOUT;
            if (poses->painted >= poses->end_of_grace) return AGL_NO_CROWD;
            slot = agl_slot_of_pose(poses, firsts[i], low, high, serial);
            agl_paint_pose(poses, slot, crowd->texture, layer, crowd->vectors);
            agl_cut_out(poses, slot);
        }
        if (slot->height > AGL_MOST_CUTOUT_ROWS) return AGL_NO_CROWD;
        const int32_t top = agl_most(group->row[i] + slot->top, 0);
        const int32_t last = agl_least(group->row[i] + slot->top + slot->height, height) - 1;
        const int32_t bands = last / AGL_BAND_ROWS - top / AGL_BAND_ROWS + 1;
        to->start[i] = slot->start, to->first_band[i] = (uint8_t)(top / AGL_BAND_ROWS);
        to->bands[i] = (uint8_t)(top <= last ? bands : 0);
    }
    return AGL_LISTED;
}

/* A counting sort, which keeps their order within a band. */
static inline void agl_list_by_band(
    agl_listing *to, const agl_posed_group *group, const agl_found_cutouts *found
) {
    uint16_t sprites[2 * AGL_CROWD_GROUP];
    uint8_t bands[2 * AGL_CROWD_GROUP];
    int count = 0;
    for (int i = 0; i < group->count; count += found->bands[i++]) {
        sprites[count] = sprites[count + 1] = (uint16_t)i;
        bands[count] = found->first_band[i], bands[count + 1] = (uint8_t)(bands[count] + 1);
    }
    memset(to->starts, 0, sizeof to->starts);
    for (int k = 0; k < count; k++) to->starts[bands[k] + 2]++;
    for (int band = 2; band <= AGL_MOST_BANDS; band++)
        to->starts[band] += to->starts[band - 1];
    for (int k = 0; k < count; k++) {
        const int i = sprites[k];
        const agl_pasting pasting = {found->start[i], group->column[i], group->row[i]};
        to->pastings[to->starts[bands[k] + 1]++] = pasting;
    }
}

/* Returns its state, which the listing of its first layer keeps. Threads may share the poses only
 * while none `may_paint`. */
static inline int agl_list_group(const agl_crowd *crowd, int group, int may_paint) {
    agl_posed_group posed;
    agl_found_cutouts found;
    int state = agl_pose_group(&posed, crowd, group);
    for (uint32_t layer = 0; layer < crowd->texture->frames && state == AGL_LISTED; layer++) {
        state = agl_find_cutouts(&found, crowd, &posed, layer, may_paint);
        if (state == AGL_LISTED)
            agl_list_by_band(agl_listing_of(crowd, layer, group), &posed, &found);
    }
    return agl_listing_of(crowd, 0, group)->state = state;
}

/* Lists the groups that lacked a cutout, and says whether all can now be drawn. No picture that has
 * been found before may still be waiting to be drawn. */
static inline int agl_paint_for_crowd(const agl_crowd *crowd) {
    crowd->poses->end_of_grace = crowd->poses->painted + AGL_POSE_GRACE_BYTES;
    crowd->poses->batches += crowd->texture->frames;
    for (int group = 0; group < crowd->groups; group++)
        if (agl_listing_of(crowd, 0, group)->state != AGL_LISTED &&
            agl_list_group(crowd, group, 1) != AGL_LISTED)
            return 0;
    return 1;
}

static inline void agl_draw_crowd_band(const agl_crowd *crowd, int band) {
    const int32_t top = band * AGL_BAND_ROWS;
    const int32_t bottom = agl_least(top + AGL_BAND_ROWS, crowd->target.height);
    const agl_listing *const end = agl_listing_of(crowd, crowd->texture->frames, 0);
    for (const agl_listing *listing = crowd->listings; listing < end; listing++) {
        const size_t first = listing->starts[band], count = listing->starts[band + 1] - first;
        agl_paste(
            &crowd->target, top, bottom, crowd->poses, listing->pastings + first, count,
            crowd->vectors);
    }
}

#endif
