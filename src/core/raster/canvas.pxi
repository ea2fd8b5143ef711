# What a Canvas draws with on a software renderer: see render/raster.py. Its calls draw into opaque
# pixels, and return the (left, top, right, bottom) of those that they may have changed.

cimport cython
cimport numpy as cnp
from libc.stdint cimport INT32_MAX, int32_t, uint8_t, uint32_t
from libc.string cimport memcpy

cdef extern from "raster/streaks.h" nogil:
    ctypedef struct agl_view:
        pass

    void agl_draw_sparks(
        const agl_target* target, const agl_view* view, const agl_spark* sparks, size_t count,
        agl_span* touched, bint vectors,
    )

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

    ctypedef struct agl_column:
        const float* numbers
        int width, step

    ctypedef struct agl_sprites:
        size_t count
        agl_column position, velocity, size, angle, stretch, color, frame
        float extent[2]
        bint face, additive, crisp

    ctypedef struct agl_survey:
        float posed_pixels, large_pixels, most_reach

    ctypedef struct agl_poses:
        pass

    agl_survey agl_survey_sprites(
        const agl_target* target, const agl_view* view, const agl_sprites* sprites, size_t apart,
        bint vectors,
    )
    void agl_draw_sprites(
        const agl_target* target, const agl_view* view, const agl_sprites* sprites,
        const agl_texture* texture, agl_poses* poses, agl_span* touched, bint vectors,
    )

cdef uint32_t next_frame_serial = 0


cdef const float* read_float_rows(
    object value, str name, int narrowest, int widest, Py_ssize_t rows, agl_column* column
) except NULL:
    """A contiguous float32 array with one row, or `rows` of them. `widest` is 0 for numbers."""
    cdef cnp.ndarray array = <cnp.ndarray?>value
    cdef int axes = cnp.PyArray_NDIM(array) - (widest > 0) if value is not None else -1
    if not (
        0 <= axes <= 1
        and cnp.PyArray_TYPE(array) == cnp.NPY_FLOAT32
        and cnp.PyArray_ISCARRAY_RO(array)
        and (not axes or cnp.PyArray_DIM(array, 0) == rows)
        and (not widest or narrowest <= cnp.PyArray_DIM(array, axes) <= widest)
    ):
        raise ValueError(f"{name} must be contiguous float32, in one row or {rows:,}")
    column.numbers = <const float*>cnp.PyArray_DATA(array)
    column.width = cnp.PyArray_DIM(array, axes) if widest else 1
    column.step = column.width if axes else 0
    return column.numbers


cdef int read_canvas_view(object numbers, agl_view* view) except -1:
    cdef agl_column column
    cdef int count = sizeof(agl_view) // sizeof(float)
    memcpy(view, read_float_rows(numbers, "view", count, count, 1, &column), sizeof(agl_view))
    return 0


cdef tuple touched_edges(agl_span span, const agl_target* target):
    span = agl_clipped(span, target)
    return span.left, span.top, span.right, span.bottom


def _draw_sparks(pixels, view, Particles particles not None):
    """`view` is the numbers of an agl_view."""
    cdef agl_target target
    cdef agl_view camera
    read_target(pixels, &target)
    read_canvas_view(view, &camera)
    cdef agl_span touched = agl_span(target.width, target.height, 0, 0)
    wait_turn(&particles.busy)
    paused = occupy(&particles.busy, 30 * particles.count)
    agl_draw_sparks(&target, &camera, particles.sparks, particles.count, &touched, use_vectors)
    vacate(&particles.busy, paused)
    return touched_edges(touched, &target)


@cython.final
cdef class _Texture:
    """Mipmaps as `(frames, height, width, 4)` bytes, of whose sides the share `used` is picture."""

    cdef agl_texture texture
    cdef list arrays

    def __cinit__(self, levels, used, bint smooth):
        global next_frame_serial
        cdef cnp.ndarray array
        cdef agl_level* level = self.texture.levels
        self.arrays = [read_stamp_image(each).copy() for each in levels]
        self.texture.level_count = read_integer(len(self.arrays), "levels", 1, AGL_MOST_LEVELS)
        self.texture.frames = read_integer(len(self.arrays[0]), "frames", 1, INT32_MAX)
        for array in self.arrays:
            if len(array) != self.texture.frames or not cnp.PyArray_SIZE(array):
                raise ValueError("each level must have every frame")
            level.texels = <uint8_t*>cnp.PyArray_DATA(array)
            level.height, level.width = cnp.PyArray_DIM(array, 1), cnp.PyArray_DIM(array, 2)
            level += 1
        self.texture.used, self.texture.smooth = used, smooth
        self.texture.first_serial = next_frame_serial
        next_frame_serial += self.texture.frames


@cython.final
cdef class _Sprites:
    """A batch as `Canvas.sprites` has checked it, seen through a view in `pixels`."""

    cdef agl_sprites sprites
    cdef agl_target target
    cdef agl_view view
    cdef tuple arrays

    def __cinit__(
        self, pixels, view, count, dict columns not None, extent, bint smooth, bint face,
        bint additive,
    ):
        cdef agl_sprites* sprites = &self.sprites
        cdef Py_ssize_t rows = read_integer(count, "count", 1, MAX_ROWS)
        read_target(pixels, &self.target)
        read_canvas_view(view, &self.view)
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

    def survey(self, apart):
        """From every `apart`th: the pixels that the small and the large cover, and the most reach."""
        cdef size_t step = read_integer(apart, "apart", 1, MAX_ROWS)
        cdef agl_survey found = agl_survey_sprites(
            &self.target, &self.view, &self.sprites, step, use_vectors
        )
        return found.posed_pixels, found.large_pixels, found.most_reach

    def draw(self, _Texture texture not None, _Poses poses not None):
        cdef agl_span touched = agl_span(self.target.width, self.target.height, 0, 0)
        wait_turn(&poses.busy)
        paused = occupy(&poses.busy, 100 * self.sprites.count)
        agl_draw_sprites(
            &self.target, &self.view, &self.sprites, &texture.texture,
            <agl_poses*>poses.memory.start, &touched, use_vectors,
        )
        vacate(&poses.busy, paused)
        return touched_edges(touched, &self.target)


@cython.final
cdef class _Poses:
    """Room for the pictures of small sprites. It takes memory only as it fills."""

    cdef Memory memory
    cdef int busy

    def __cinit__(self):
        self.memory = new_memory(sizeof(agl_poses))
