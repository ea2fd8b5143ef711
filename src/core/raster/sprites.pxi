# Sprites for a Canvas on a software renderer: see render/raster.py.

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

    ctypedef struct agl_survey:
        float pixels, most_reach

    ctypedef struct agl_poses:
        pass

    ctypedef struct agl_sprite_walk:
        agl_target target
        agl_view view
        agl_sprites sprites
        const agl_texture* texture
        agl_poses* poses
        agl_span touched
        bint vectors
        int style

    ctypedef struct agl_large_sprite:
        agl_span span

    agl_survey agl_survey_sprites(agl_sprite_walk* walk, size_t apart)
    void agl_begin_walk(agl_sprite_walk* walk)
    bint agl_walk_goes_on(agl_sprite_walk* walk)
    size_t agl_take_posed(agl_sprite_walk* walk, agl_blit* blits, size_t room, int64_t* area)
    bint agl_take_large(agl_sprite_walk* walk, agl_large_sprite* large)
    void agl_draw_large_sprite(
        const agl_target* target, int32_t top, int32_t bottom, const agl_large_sprite* large,
        bint vectors,
    )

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
    """A batch as `Canvas.sprites` has checked it, seen through a view in `pixels`."""

    cdef agl_sprite_walk walk
    cdef tuple arrays

    def __cinit__(
        self, pixels, view, count, dict columns not None, extent, bint smooth, bint face,
        bint additive, bint posed,
    ):
        cdef agl_sprites* sprites = &self.walk.sprites
        cdef Py_ssize_t rows = read_integer(count, "count", 1, MAX_ROWS)
        read_target(pixels, &self.walk.target)
        read_canvas_view(view, &self.walk.view)
        self.arrays = pixels, columns.copy()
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

    def survey(self, apart):
        """An agl_survey, from every `apart`th sprite."""
        cdef size_t step = read_integer(apart, "apart", 1, MAX_ROWS)
        cdef agl_survey found = agl_survey_sprites(&self.walk, step)
        return found.pixels, found.most_reach


cdef void draw_large_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    cdef const agl_large_sprite* large = <const agl_large_sprite*>bands.things
    agl_draw_large_sprite(bands.target, top, bottom, large, use_vectors)


cdef void draw_walk(agl_sprite_walk* walk, agl_blit* blits) noexcept nogil:
    cdef agl_large_sprite large
    cdef Bands bands
    cdef int64_t area
    cdef size_t count
    agl_begin_walk(walk)
    while agl_walk_goes_on(walk):
        area = 0
        count = agl_take_posed(walk, blits, MOST_LISTED_BLITS, &area)
        draw_blits_in_bands(&walk.target, blits, count, area, walk.style)
        if agl_take_large(walk, &large):
            bands = Bands(draw_large_rows, &walk.target, large.span.top, large.span.bottom, &large)
            draw_bands(&bands, <int64_t>(2 * agl_area_of(large.span)))


@cython.final
cdef class _SpritePainter:
    """Has room for the pictures of small sprites, which takes memory only as it fills."""

    cdef cnp.ndarray zeros
    cdef agl_poses* poses
    cdef Memory blits
    cdef int busy

    def __cinit__(self):
        self.zeros = np.zeros(sizeof(agl_poses) + CACHE_LINE, np.uint8)
        cdef char* start = <char*>cnp.PyArray_DATA(self.zeros)
        self.poses = <agl_poses*>(start + CACHE_LINE - <size_t>start % CACHE_LINE)
        self.blits = new_memory(MOST_LISTED_BLITS * sizeof(agl_blit))

    def draw(self, _Sprites batch not None, _Texture texture not None):
        """Return the (left, top, right, bottom) that holds all that may have changed."""
        cdef agl_sprite_walk walk = batch.walk
        walk.texture, walk.poses = &texture.texture, self.poses
        walk.touched = nothing_touched(&walk.target)
        wait_turn(&self.busy)
        paused = occupy(&self.busy, LONG_WORK * walk.sprites.count)
        draw_walk(&walk, <agl_blit*>self.blits.start)
        vacate(&self.busy, paused)
        return edges_of(agl_clipped(walk.touched, &walk.target))
