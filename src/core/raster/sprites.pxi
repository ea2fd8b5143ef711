# Sprites for render/core_painter.py.

cimport cython
cimport numpy as cnp
from libc.stdint cimport INT32_MAX, int32_t, int64_t, uint8_t, uint32_t

import numpy as np

cdef extern from "raster/sprites.h" nogil:
    enum: AGL_MOST_LEVELS

    ctypedef struct agl_level:
        const uint8_t* texels
        int32_t width, height

    ctypedef struct agl_texture:
        agl_level levels[AGL_MOST_LEVELS]
        int level_count
        float used[2]
        bint smooth
        uint32_t frames, first_serial

    ctypedef struct agl_sprites:
        size_t count
        agl_column position, velocity, size, angle, stretch, color, frame
        float extent[2]
        bint face, additive, crisp, posed

    ctypedef struct agl_poses:
        pass

    ctypedef struct agl_sprite_walk:
        agl_view view
        agl_sprites sprites
        const agl_texture* texture
        agl_poses* poses
        bint vectors

    void agl_queue_sprites(agl_queue* queue, agl_sprite_walk* walk)

cdef extern from "raster/crowds.h" nogil:
    enum:
        AGL_CROWD_GROUP
        AGL_BAND_ROWS
        AGL_NO_CROWD

    ctypedef struct agl_listing:
        pass

    ctypedef struct agl_crowd:
        agl_target target
        agl_view view
        agl_sprites sprites
        const agl_texture* texture
        agl_poses* poses
        int groups, vectors
        agl_listing* listings

    int agl_list_group(const agl_crowd* crowd, int group, bint may_paint)
    bint agl_paint_for_crowd(const agl_crowd* crowd)
    void agl_draw_crowd_band(const agl_crowd* crowd, int band)

cdef enum:
    WORK_OF_LISTING = 40  # for each sprite of a crowd
    WORK_OF_PASTING = 200

cdef uint32_t next_frame_serial = 0


@cython.final
cdef class _Texture:
    """Mipmaps as `(frames, height, width, 4)` bytes, of whose sides the share `used` is picture."""

    cdef agl_texture texture
    cdef list arrays

    def __cinit__(self, levels, used, bint smooth):
        global next_frame_serial
        cdef cnp.ndarray array
        cdef agl_level* level = self.texture.levels
        levels, self.arrays = [read_stamp_image(each) for each in levels], []
        self.texture.level_count = read_integer(len(levels), "levels", 1, AGL_MOST_LEVELS)
        self.texture.frames = read_integer(len(levels[0]), "frames", 1, INT32_MAX)
        for array in levels:
            if len(array) != self.texture.frames or not cnp.PyArray_SIZE(array):
                raise ValueError("each level must have every frame")
            level.height, level.width = cnp.PyArray_DIM(array, 1), cnp.PyArray_DIM(array, 2)
            array = np.append(array, np.zeros(4, np.uint8))
            self.arrays.append(array)
            level.texels = <uint8_t*>cnp.PyArray_DATA(array)
            level += 1
        self.texture.used, self.texture.smooth = used, smooth
        self.texture.first_serial = next_frame_serial
        next_frame_serial += self.texture.frames


@cython.final
cdef class _Sprites:
    """A batch as `Canvas.sprites` has checked it, seen through a view."""

    cdef agl_sprite_walk walk
    cdef dict arrays

    def __cinit__(
        self, view, count, dict columns not None, extent, bint smooth, bint face, bint additive,
        bint posed,
    ):
        cdef agl_sprites* sprites = &self.walk.sprites
        cdef Py_ssize_t rows = read_integer(count, "count", 1, MAX_ROWS)
        read_canvas_view(view, &self.walk.view)
        self.arrays = columns.copy()
        read_float_rows(columns["positions"], "positions", 2, 3, rows, &sprites.position)
        read_float_rows(columns["velocity"], "velocity", 2, 3, rows, &sprites.velocity)
        read_float_rows(columns["stretch"], "stretch", 2, 2, rows, &sprites.stretch)
        read_float_rows(columns["color"], "color", 3, 4, rows, &sprites.color)
        read_float_rows(columns["size"], "size", 0, 0, rows, &sprites.size)
        read_float_rows(columns["angle"], "angle", 0, 0, rows, &sprites.angle)
        read_float_rows(columns["frame"], "frame", 0, 0, rows, &sprites.frame)
        sprites.count, sprites.extent = rows, extent
        sprites.crisp, sprites.face, sprites.additive = not smooth, face, additive
        sprites.posed, self.walk.vectors = posed, use_vectors


cdef int list_crowd_group(void* crowd, int group) noexcept nogil:
    return agl_list_group(<agl_crowd*>crowd, group, False) == AGL_NO_CROWD


cdef int draw_crowd_band(void* crowd, int band) noexcept nogil:
    agl_draw_crowd_band(<agl_crowd*>crowd, band)
    return 0


cdef bint draw_crowd(agl_queue* queue, agl_crowd* crowd) noexcept nogil:
    """Draws it at once, after all that is queued, or says that it is no crowd."""
    cdef int64_t count = crowd.sprites.count
    cdef int bands = (queue.target.height + AGL_BAND_ROWS - 1) // AGL_BAND_ROWS
    crowd.target = queue.target
    cdef int threads = threads_for(WORK_OF_LISTING * count)
    if parallel_for(list_crowd_group, crowd, crowd.groups, threads, NULL):
        return False
    queue.flush(queue)
    if not agl_paint_for_crowd(crowd):
        return False
    parallel_for(draw_crowd_band, crowd, bands, threads_for(WORK_OF_PASTING * count), NULL)
    return True


@cython.final
cdef class _SpritePainter:
    """Draws in one frame, and keeps the pictures of small sprites."""

    cdef _Frame frame
    cdef cnp.ndarray zeros
    cdef agl_poses* poses
    cdef Memory listings

    def __cinit__(self, _Frame frame not None):
        self.frame, self.zeros = frame, np.zeros(sizeof(agl_poses) + CACHE_LINE, np.uint8)
        cdef char* start = <char*>cnp.PyArray_DATA(self.zeros)
        self.poses = <agl_poses*>(start + CACHE_LINE - <size_t>start % CACHE_LINE)

    def draw(self, _Sprites batch not None, _Texture texture not None):
        cdef agl_sprite_walk walk = batch.walk
        walk.texture, walk.poses = &texture.texture, self.poses
        self.frame.keep((texture, self.zeros))
        paused = occupy(&self.frame.busy, LONG_WORK * walk.sprites.count)
        agl_queue_sprites(self.frame.queue, &walk)
        vacate(&self.frame.busy, paused)

    def draw_layers(self, _Sprites batch not None, _Texture texture not None, bint crowded):
        """Each frame in turn, for all. If `crowded`, they must have no tint and not be additive."""
        cdef agl_sprite_walk walk = batch.walk
        walk.texture, walk.poses = &texture.texture, self.poses
        cdef int groups = (walk.sprites.count + AGL_CROWD_GROUP - 1) // AGL_CROWD_GROUP
        cdef size_t needed = <size_t>crowded * groups * walk.texture.frames * sizeof(agl_listing)
        if self.listings is None or self.listings.size < needed:
            self.listings = new_memory(needed)
        cdef Memory listings = self.listings
        cdef agl_crowd crowd
        crowd.view, crowd.sprites, crowd.texture = walk.view, walk.sprites, walk.texture
        crowd.poses, crowd.groups, crowd.vectors = walk.poses, groups, walk.vectors
        crowd.listings = <agl_listing*>listings.start
        cdef float frame
        cdef uint32_t layer
        walk.sprites.frame = agl_column(&frame, 1, 0)
        self.frame.keep((texture, self.zeros))
        paused = occupy(&self.frame.busy, LONG_WORK * walk.sprites.count)
        if not (crowded and draw_crowd(self.frame.queue, &crowd)):
            for layer in range(walk.texture.frames):
                frame = layer
                agl_queue_sprites(self.frame.queue, &walk)
        vacate(&self.frame.busy, paused)
