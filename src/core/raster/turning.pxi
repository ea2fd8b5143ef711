# The stamps that have an angle.

from libc.math cimport floor
from libc.stdint cimport int32_t, int64_t, uint16_t, uint32_t

cdef extern from "raster/turning.h" nogil:
    ctypedef struct agl_turned:
        int32_t x, y
        uint16_t tint[4]

    ctypedef struct agl_turned_list:
        agl_turned* stamps
        size_t count
        int32_t reach
        int style

    ctypedef struct agl_turn_slot:
        pass

    ctypedef struct agl_turns:
        int32_t reach, side
        bint vectors
        agl_turn_slot* slots

    size_t agl_plan_turns(
        agl_turns* turns, const agl_blit* look, int32_t width, uint32_t frames, size_t count
    )
    void agl_forget_turns(agl_turns* turns)
    uint32_t agl_step_of(const agl_turns* turns, double angle)
    float agl_center_in_pixel(const agl_turns* turns, uint32_t step, int axis)
    bint agl_take_turn(agl_turns* turns, agl_turned* stamp, uint32_t frame, uint32_t step)
    void agl_draw_turned(
        const agl_target* target, int32_t top, int32_t bottom, const agl_turned_list* listed,
        bint vectors,
    )
    ctypedef struct agl_large_sprite:
        agl_span span

    void agl_fill_large_sprite(
        const agl_target* target, int32_t top, int32_t bottom, const void* large, bint vectors
    )
    bint agl_take_large_turn(
        const agl_turns* turns, agl_large_sprite* large, const agl_target* target,
        const agl_turned* stamp, uint32_t frame, uint32_t step, int style,
    )


cdef inline bint place_turned_stamp(
    const Stamping* job, const agl_turns* turns, Py_ssize_t i, agl_turned* stamp, uint32_t* frame,
    uint32_t* step,
) noexcept nogil:
    """Gives it all but its picture, if it may be in sight."""
    cdef double x = value_at(&job.positions, 2 * i) + job.shift[0]
    cdef double y = value_at(&job.positions, 2 * i + 1) + job.shift[1]
    cdef int32_t reach = turns.reach
    if not (-reach < x < job.target.width + reach and -reach < y < job.target.height + reach):
        return False
    step[0], frame[0] = agl_step_of(turns, value_in_row(&job.angles, i, 0)), 0
    if job.copy_of_frame != NULL:
        frame[0] = job.copy_of_frame[<Py_ssize_t>value_at(&job.frames, i)]
    stamp.x = <int32_t>floor(x + (0.5 - agl_center_in_pixel(turns, step[0], 0)))
    stamp.y = <int32_t>floor(y + (0.5 - agl_center_in_pixel(turns, step[0], 1)))
    if job.style & AGL_TINTED:
        set_stamp_tint(stamp.tint, job, i)
    return True


cdef void draw_turned_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_draw_turned(bands.target, top, bottom, <const agl_turned_list*>bands.things, use_vectors)


cdef Py_ssize_t draw_kept_turns(
    const Stamping* job, agl_turns* turns, agl_turned* stamps, Py_ssize_t first, Py_ssize_t end
) noexcept nogil:
    """Returns the first that it has left undrawn."""
    cdef agl_turned_list listed = agl_turned_list(stamps, 0, turns.reach, job.style)
    cdef Bands bands = Bands(draw_turned_rows, &job.target, 0, job.target.height, &listed)
    cdef uint32_t frame, step
    while first < end:
        if place_turned_stamp(job, turns, first, stamps + listed.count, &frame, &step):
            if not agl_take_turn(turns, stamps + listed.count, frame, step):
                agl_forget_turns(turns)  # The listed pictures last until more are painted.
                break
            listed.count += 1
        first += 1
    draw_bands(&bands, work_of_blending(listed.count * job.blit.width * job.blit.height, job.style))
    return first


cdef void draw_large_rows(const Bands* bands, int32_t top, int32_t bottom) noexcept nogil:
    agl_fill_large_sprite(bands.target, top, bottom, bands.things, use_vectors)


cdef void draw_large_turn(
    const Stamping* job, const agl_turns* turns, agl_turned* stamp, Py_ssize_t i
) noexcept nogil:
    cdef agl_large_sprite large
    cdef uint32_t frame, step
    cdef Bands bands
    if place_turned_stamp(job, turns, i, stamp, &frame, &step) and agl_take_large_turn(
        turns, &large, &job.target, stamp, frame, step, job.style
    ):
        bands = Bands(draw_large_rows, &job.target, large.span.top, large.span.bottom, &large)
        draw_bands(&bands, <int64_t>(2 * agl_area_of(large.span)))


cdef int stamp_turned(const Stamping* job, int32_t width) except -1:
    cdef Py_ssize_t first = 0, count = row_count(&job.positions)
    cdef agl_turns turns
    cdef Memory pictures = new_memory(agl_plan_turns(&turns, &job.blit, width, job.copies, count))
    turns.slots, turns.vectors = <agl_turn_slot*>pictures.start, use_vectors
    agl_forget_turns(&turns)
    cdef int64_t area = <int64_t>4 * turns.reach * turns.reach
    cdef Py_ssize_t room = min(count, <int>MOST_LISTED_BLITS, 1 + STAMPED_PIXELS_A_LOOK // area)
    cdef Memory memory = new_memory(room * sizeof(agl_turned))
    cdef agl_turned* stamps = <agl_turned*>memory.start
    cdef LongCall call
    begin_long_call(&call, count * (8 + area // 2))
    while first < count and not (first and interrupted(&call)):
        if turns.side:
            first = draw_kept_turns(job, &turns, stamps, first, min(first + room, count))
        else:
            draw_large_turn(job, &turns, stamps, first)
            first += 1
    return end_long_call(&call)
