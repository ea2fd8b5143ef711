# One image, many times over, on whole pixels.

cimport cython
cimport numpy as cnp
from libc.float cimport DBL_MAX
from libc.math cimport fabs
from libc.stdint cimport int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t
from libc.string cimport memcpy, memset

import numpy as np

cdef extern from "raster/stamps.h" nogil:
    enum:
        AGL_BLITS_AHEAD
        AGL_WITH_BASES

    ctypedef struct agl_stamp:
        int16_t left, top
        uint32_t number

    ctypedef struct agl_stamps:
        agl_stamp* list
        size_t count
        agl_blit look
        ptrdiff_t* pictures
        uint16_t* tints
        int style

    bint agl_add_bases(uint8_t* picture, size_t size)
    void agl_sort_stamps(
        agl_stamp* to, const agl_stamp* stamps, size_t count, int32_t height, int32_t target_height
    )
    void agl_draw_stamps(
        const agl_target* target, int32_t top, int32_t bottom, const agl_stamps* stamps,
        bint vectors,
    )

cdef enum:
    MOST_BASED_BYTES = 8192  # of pictures and their clearness; more would crowd the nearest cache
    STAMPS_WORTH_SORTING = 64
    BRIGHTEST_TINT = 16  # Above 1 brightens, but past this it must be a colour from 0 to 255.
    STAMPED_PIXELS_A_LOOK = 1 << 26  # between looks for Ctrl-C
    STAMPS_WORTH_CLEARNESS = 32  # for each frame

cdef struct Stamping:
    agl_target target
    Values positions, frames, colors, angles
    double shift[2]  # from a position to the target; if not turned, to just past the image's corner
    agl_blit blit  # at no place yet, with the first of the copied frames
    Py_ssize_t frame_bytes, copies
    const int32_t* copy_of_frame  # NULL if there is one copy
    bint blue_first, turned
    int style


cdef cnp.ndarray read_stamp_image(object image):
    """As (frames, height, width, 4)."""
    if not cnp.PyArray_Check(image):  # Pillow's images have straight alpha.
        raise TypeError(
            "image must be a pygame Surface or an array of premultiplied bytes, "
            f"such as the frames of an arcade_gl.Image, not {type(image).__name__}"
        )
    cdef cnp.ndarray array = as_numbers(image, "image")
    cdef int axes = cnp.PyArray_NDIM(array)
    if not 3 <= axes <= 4 or cnp.PyArray_DIM(array, axes - 1) != 4:
        raise ValueError(
            "image must have shape (height, width, 4) or (frames, height, width, 4), "
            f"not {(<object>array).shape}"
        )
    check_picture(array, "image")
    if axes == 4 and not cnp.PyArray_DIM(array, 0):
        raise ValueError("image has no frames")
    return array if axes == 4 else (<object>array)[None]


cdef object read_stamp_positions(object value, Values* positions):
    """As float32 or float64. They need not be finite: such a sprite is just out of sight."""
    owner = read_values(value, "positions", 2, positions)
    if positions.type_number == cnp.NPY_INT64:
        return hold_array(owner, cnp.NPY_FLOAT64, positions)
    return owner


cdef object read_stamp_frames(object value, Py_ssize_t count, Values* frames):
    owner = read_values(value, "frame", SCALAR, frames)
    if owner is not None:  # A copy, which neither another thread nor the drawing can change.
        owner = owner.copy()
        frames.data = cnp.PyArray_DATA(owner)
    check_range(frames, "frame", 0, count - 1)
    check_whole(frames, "frame")
    return owner


cdef object read_stamp_colors(object color, Values* colors):
    cdef Py_ssize_t i
    if color is None:
        color = (1, 1, 1)
    colors.width = 3
    if not read_plain(color, colors):
        color = as_numbers(color, "color")
        shape = color.shape
        if shape != (0,) and not (1 <= len(shape) <= 2 and 3 <= shape[len(shape) - 1] <= 4):
            raise ValueError(f"color must have shape (3,), (4,), (n, 3) or (n, 4), not {shape}")
        colors.width = max(shape[len(shape) - 1], 3)
    owner = read_values(color, "color", colors.width, colors)
    if not values_within(colors, 0, BRIGHTEST_TINT):
        for i in range(value_count(colors)):
            if not 0 <= value_at(colors, i) <= BRIGHTEST_TINT:
                rule = f"from 0 to 1, or up to {<int>BRIGHTEST_TINT} to brighten"
                refuse_value(colors, i, "color", rule)
    return owner


cdef inline void set_stamp_tint(uint16_t* tint, const Stamping* job, Py_ssize_t row) noexcept nogil:
    cdef float[4] rgba = [1, 1, 1, 1]
    cdef int channel
    for channel in range(job.colors.width):
        rgba[channel] = <float>value_in_row(&job.colors, row, channel)
    if job.blue_first:
        rgba[0], rgba[2] = rgba[2], rgba[0]
    agl_set_tint(tint, rgba, rgba[3])


cdef void copy_stamp_frame(
    uint8_t* to, cnp.ndarray image, Py_ssize_t frame, const Stamping* job, const uint16_t* tint
) noexcept:
    """In the form that is quickest to draw. The copy is also why an image may lie in its target."""
    cdef cnp.npy_intp* strides = cnp.PyArray_STRIDES(image)
    cdef Py_ssize_t x, y, channel, width = cnp.PyArray_DIM(image, 2)
    cdef const uint8_t* row
    cdef uint8_t* corner = to + 4 * (job.blit.width + 1) if job.turned else to  # past the margin
    for y in range(cnp.PyArray_DIM(image, 1)):
        row = <uint8_t*>cnp.PyArray_DATA(image) + frame * strides[0] + y * strides[1]
        if strides[2] == 4 and strides[3] == 1:
            memcpy(corner + 4 * y * job.blit.width, row, 4 * width)
            continue
        for x in range(width):
            for channel in range(4):
                corner[4 * (y * job.blit.width + x) + channel] = (
                    row[x * strides[2] + channel * strides[3]]
                )
    agl_prepare_picture(
        to, <size_t>job.blit.width * job.blit.height, job.blue_first, tint, job.style, use_vectors
    )


cdef object copy_stamp_frames(cnp.ndarray image, Stamping* job):
    """Copies the frames that are used, and returns what must be kept while they are."""
    cdef Py_ssize_t i, frame, copies = 1, frames = cnp.PyArray_DIM(image, 0)
    cdef uint16_t[4] tint = [256, 256, 256, 256]
    cdef int32_t* copy_of_frame = NULL
    cdef cnp.ndarray numbers = None
    if not job.style & AGL_TINTED:
        set_stamp_tint(tint, job, 0)
    if job.frames.rows != SINGLE:
        numbers, copies = np.full(frames, -1, np.int32), 0
        copy_of_frame = <int32_t*>cnp.PyArray_DATA(numbers)
        for i in range(job.frames.rows):
            frame = <Py_ssize_t>value_at(&job.frames, i)
            if copy_of_frame[frame] < 0:
                copy_of_frame[frame], copies = copies, copies + 1
    job.frame_bytes = 4 * <Py_ssize_t>job.blit.width * job.blit.height
    cdef bint many = row_count(&job.positions) >= STAMPS_WORTH_CLEARNESS * copies
    if many and not job.style and not job.turned:
        job.style, job.frame_bytes = AGL_WITH_CLEARNESS, 2 * job.frame_bytes
    cdef bint with_bases = (
        job.style == AGL_WITH_CLEARNESS and copies * job.frame_bytes <= MOST_BASED_BYTES
    )
    if with_bases:
        job.frame_bytes *= 2
    cdef cnp.ndarray copied = np.zeros(copies * job.frame_bytes, np.uint8)
    cdef uint8_t* start = <uint8_t*>cnp.PyArray_DATA(copied)
    if copy_of_frame == NULL:
        copy_stamp_frame(start, image, <Py_ssize_t>value_at(&job.frames, 0), job, tint)
    else:
        for frame in range(frames):
            if copy_of_frame[frame] >= 0:
                i = copy_of_frame[frame] * job.frame_bytes
                copy_stamp_frame(start + i, image, frame, job, tint)
    for i in range(copies if with_bases else 0):
        with_bases &= agl_add_bases(start + i * job.frame_bytes, job.frame_bytes // 4)
    if with_bases:
        job.style |= AGL_WITH_BASES
    job.blit.pixels, job.copy_of_frame, job.copies = start, copy_of_frame, copies
    return copied, numbers


cdef size_t list_stamps(
    const Stamping* job, const cython.floating* places, Py_ssize_t count, agl_stamp* stamps
) noexcept nogil:
    """Lists those that are in sight, and returns their count."""
    cdef agl_stamp* listed = stamps
    cdef int32_t left, top, width = job.blit.width, height = job.blit.height
    cdef uint32_t columns = job.target.width + width - 1, rows = job.target.height + height - 1
    cdef double x, y, across = job.shift[0], down = job.shift[1]
    cdef Py_ssize_t i
    for i in range(count):
        x, y = places[2 * i] + across, places[2 * i + 1] + down
        if not fabs(x) + fabs(y) < 1e9:
            continue
        left, top = <int32_t>x, <int32_t>y
        if <uint32_t>(left - 1) < columns and <uint32_t>(top - 1) < rows:
            listed.left, listed.top, listed.number = left - width, top - height, i
            listed += 1
    return listed - stamps


cdef void list_stamp_looks(
    const Stamping* job, Py_ssize_t first, agl_stamps* stamps
) noexcept nogil:
    cdef Py_ssize_t i, frame
    cdef size_t k
    for k in range(stamps.count if stamps.pictures != NULL or stamps.tints != NULL else 0):
        i = stamps.list[k].number
        if stamps.pictures != NULL:
            frame = <Py_ssize_t>value_at(&job.frames, first + i)
            stamps.pictures[i] = job.copy_of_frame[frame] * job.frame_bytes
        if stamps.tints != NULL:
            set_stamp_tint(stamps.tints + 4 * i, job, first + i)


cdef void draw_stamp_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_draw_stamps(bands.target, top, bottom, <const agl_stamps*>bands.things, use_vectors)


cdef int stamp_all(const Stamping* job) except -1:
    cdef Py_ssize_t some, first = 0, count = row_count(&job.positions)
    cdef int64_t area = (
        <int64_t>min(job.blit.width, job.target.width) * min(job.blit.height, job.target.height)
    )
    cdef Py_ssize_t room = min(count, <int>MOST_LISTED_BLITS, 1 + STAMPED_PIXELS_A_LOOK // area)
    cdef Py_ssize_t places = room + AGL_BLITS_AHEAD
    cdef Memory memory = new_memory(4 * places * sizeof(agl_stamp))  # listed, sorted, tints, frames
    cdef agl_stamp* listed = <agl_stamp*>memory.start
    cdef agl_stamps stamps
    stamps.look, stamps.style, stamps.pictures, stamps.tints = job.blit, job.style, NULL, NULL
    cdef Bands bands = Bands(draw_stamp_rows, &job.target, 0, job.target.height, &stamps)
    if job.style & AGL_TINTED:
        stamps.tints = <uint16_t*>(listed + 2 * places)
    if job.copy_of_frame != NULL:
        stamps.pictures = <ptrdiff_t*>(listed + 3 * places)
    cdef LongCall call
    begin_long_call(&call, count * (8 + area // 2))
    while first < count and not (first and interrupted(&call)):
        some, stamps.list = min(room, count - first), listed
        if job.positions.type_number == cnp.NPY_FLOAT32:
            stamps.count = list_stamps(job, <float*>job.positions.data + 2 * first, some, listed)
        else:
            stamps.count = list_stamps(job, <double*>job.positions.data + 2 * first, some, listed)
        list_stamp_looks(job, first, &stamps)
        if job.style & AGL_ADDITIVE and stamps.count >= STAMPS_WORTH_SORTING:
            stamps.list = listed + places
            agl_sort_stamps(stamps.list, listed, stamps.count, job.blit.height, job.target.height)
        memset(stamps.list + stamps.count, 0, AGL_BLITS_AHEAD * sizeof(agl_stamp))
        draw_bands(&bands, work_of_blending(stamps.count * area, job.style))
        first += some
    return end_long_call(&call)


def stamp(pixels, image, positions, frame=0, color=None, additive=False, angle=0):
    """Draw `image` into `pixels`, centred on each position, in order and clipped."""
    cdef Stamping job
    cdef cnp.ndarray frames = read_stamp_image(copy_surface(image) if is_surface(image) else image)
    _owners = (
        read_stamp_positions(positions, &job.positions),
        read_stamp_frames(frame, cnp.PyArray_DIM(frames, 0), &job.frames),
        read_stamp_colors(color, &job.colors),
        read_values(angle, "angle", SCALAR, &job.angles),
    )
    check_rows(&job.frames, "frame", row_count(&job.positions))
    check_rows(&job.colors, "color", row_count(&job.positions))
    check_rows(&job.angles, "angle", row_count(&job.positions))
    job.turned = not values_within(&job.angles, 0, 0)
    if job.turned:
        check_range(&job.angles, "angle", -DBL_MAX, DBL_MAX)
    job.style = (AGL_ADDITIVE if additive else 0) | (0 if job.colors.rows == SINGLE else AGL_TINTED)
    cdef int32_t width = cnp.PyArray_DIM(frames, 2), height = cnp.PyArray_DIM(frames, 1)
    memset(&job.blit, 0, sizeof(agl_blit))
    if job.turned:
        job.blit.width, job.blit.height = agl_in_whole_vectors(width + 2), height + 2
        job.shift[0] = job.shift[1] = 0
    else:
        job.blit.width, job.blit.height = agl_in_whole_vectors(width), height
        job.shift[0], job.shift[1] = job.blit.width + (1 - width) / 2.0, height + (1 - height) / 2.0
    job.blue_first = False
    if is_surface(pixels):
        job.blue_first = has_blue_first(pixels)
        left, top = pixels.get_clip().topleft
        job.shift[0] -= left
        job.shift[1] -= top
        pixels = view_of_surface(pixels)
    read_target(pixels, &job.target)
    if row_count(&job.positions) and width and height and job.target.width and job.target.height:
        _copies = copy_stamp_frames(frames, &job)
        if job.turned:
            stamp_turned(&job, width)
        else:
            stamp_all(&job)
