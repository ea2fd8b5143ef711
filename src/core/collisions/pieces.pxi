# Cuts long paths into pieces, since one circle round a whole beam would cover most of the field.
#
# Each piece gets a cover of its own, so a target may be found by several pieces of one path. Only
# the piece that holds the path's nearest point to the middle of the target's cover keeps it. That
# piece is sure to find it: if the shapes meet, that point is within reach of the target's cover.

from libc.float cimport FLT_MAX
from libc.math cimport INFINITY, sqrt
from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport malloc

cdef enum:
    # In typical reaches. Covers sweep least ground at 2, but then there are more of them.
    PIECE_LENGTH = 5
    LONG_PATH = 12
    FEWEST_CUT_TARGETS = 24

cdef struct PathCut:
    double start, step  # Piece k is the path from start + k * step, where the whole is 0 to 1.
    int32_t first, count

cdef struct PathPieces:
    bint of_b  # Which set's paths are cut.
    Viewpoint view
    PathCut* cuts  # For each path.
    int32_t* paths  # For each piece, its path's row.


cdef inline void narrow_times(
    double gap, double closing, double* start, double* end
) noexcept nogil:
    """Narrows `start` and `end` to the times at which `gap - t * closing <= 0`."""
    if closing > 0:
        start[0] = greater(gap / closing, start[0])
    elif gap > 0:
        end[0] = -1
    elif closing < 0:
        end[0] = lesser(gap / closing, end[0])


cdef Py_ssize_t count_long_paths(ShapeSet movers, Viewpoint view, double length) noexcept nogil:
    cdef Py_ssize_t row, count = 0
    cdef Mover mover
    if movers.move.step == 0 and not movers.ends:
        mover = mover_as_seen(&movers, 0, &view)
        return movers.count if path_length(&mover) > length else 0
    for row in range(movers.count):
        mover = mover_as_seen(&movers, row, &view)
        count += mover.dx * mover.dx + mover.dy * mover.dy > length * length
    return count


cdef Box64 box_round(const CoverSource* source) noexcept nogil:
    cdef Circle32[<int>AGL_BLOCK] spare
    cdef Circle32* covers
    cdef float left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY, radius = 0
    cdef Py_ssize_t k, size, first = 0
    while first < source.count:
        size = min(source.count - first, <int>AGL_BLOCK)
        covers = fetch_covers(source, first, size, &spare[0])
        for k in range(size):
            left, right = lesser32(covers[k].x, left), greater32(covers[k].x, right)
            top, bottom = lesser32(covers[k].y, top), greater32(covers[k].y, bottom)
            radius = greater32(covers[k].r, radius)
        first += size
    cdef double margin = radius if radius < FLT_MAX else INFINITY
    return Box64(left - margin, top - margin, right + margin, bottom + margin, 0)


cdef double clip_paths(PathPieces* pieces, const ShapeSet* movers, Box64 field) noexcept nogil:
    """Sets each cut to the one stretch that is near the field, and returns their total length."""
    cdef double start, end, reach, total = 0
    cdef Py_ssize_t row
    cdef Mover mover
    for row in range(movers.count):
        mover = mover_as_seen(movers, row, &pieces.view)
        start, end, reach = 0, 1, mover.r + rounding_slack(&mover)
        narrow_times(field.x - mover.x - reach, mover.dx, &start, &end)
        narrow_times(mover.x - field.x_end - reach, -mover.dx, &start, &end)
        narrow_times(field.y - mover.y - reach, mover.dy, &start, &end)
        narrow_times(mover.y - field.y_end - reach, -mover.dy, &start, &end)
        pieces.cuts[row] = PathCut(start, greater(end - start, 0), 0, start <= end)
        total += pieces.cuts[row].step * path_length(&mover)
    return total


cdef Py_ssize_t cover_pieces(
    PathPieces* pieces, const ShapeSet* movers, double length, Py_ssize_t room, Circle32* covers
) noexcept nogil:
    """Divides each clipped cut into pieces of about `length`. Writes and counts their covers."""
    cdef Py_ssize_t row, count = 0
    cdef double along, radius, wanted
    cdef PathCut* cut
    cdef Mover mover
    cdef int32_t k
    for row in range(movers.count):
        cut, mover = &pieces.cuts[row], mover_as_seen(movers, row, &pieces.view)
        if not cut.count:
            continue
        # The room can only run short if another thread changes the paths.
        wanted = lesser(cut.step * path_length(&mover) / length + 1, room - count)
        cut.first, cut.count = count, <int32_t>wanted
        cut.step /= max(cut.count, 1)
        radius = mover.r + rounding_slack(&mover) + cut.step * path_length(&mover) / 2
        check_slice(count, cut.count, room)
        for k in range(cut.count):
            along = cut.start + (k + 0.5) * cut.step
            covers[count] = agl_cover_circle(
                mover.x + along * mover.dx, mover.y + along * mover.dy, radius, count
            )
            pieces.paths[count] = row
            count += 1
    return count


cdef Outcome cut_long_paths(
    const Search* search, PathPieces* pieces, CoverSource* a, CoverSource* b
) noexcept nogil:
    """If it pays, sets `pieces.cuts` and replaces one source by the covers of its pieces.

    The caller frees those cuts and that source's records, whatever the outcome.
    """
    cdef double reach = (
        typical_number(&search.a, &search.a.size, 0) + typical_number(&search.b, &search.b.size, 0)
    )
    cdef int64_t long_in_a = count_long_paths(search.a, pieces.view, LONG_PATH * reach)
    cdef int64_t long_in_b = count_long_paths(search.b, pieces.view, LONG_PATH * reach)
    pieces.of_b = long_in_b * a.count > long_in_a * b.count
    cdef int64_t long_paths = long_in_b if pieces.of_b else long_in_a
    cdef CoverSource* cut = b if pieces.of_b else a
    cdef CoverSource* targets = a if pieces.of_b else b
    # Uncut, a long path may be tested against every target.
    if targets.count < FEWEST_CUT_TARGETS or long_paths * targets.count < 2 * (a.count + b.count):
        return SEARCH_DONE
    cdef const ShapeSet* movers = cut.columns
    # A path across an even field passes about the root of its targets.
    cdef double most = lesser(long_paths * sqrt(targets.count), a.count + b.count + 4096)
    pieces.cuts = <PathCut*>malloc(movers.count * sizeof(PathCut))
    if pieces.cuts == NULL:
        return OUT_OF_MEMORY
    cdef double total = clip_paths(pieces, movers, box_round(targets))
    cdef double length = greater(greater(total / most, PIECE_LENGTH * reach), 1e-30)
    cdef Py_ssize_t room = movers.count + <Py_ssize_t>lesser(total / length, most) + 1
    cdef Circle32* covers = <Circle32*>malloc(room * (sizeof(Circle32) + sizeof(int32_t)))
    if covers == NULL:
        return OUT_OF_MEMORY
    pieces.paths = <int32_t*>(covers + room)
    cut[0] = from_records(covers, cover_pieces(pieces, movers, length, room, covers))
    return SEARCH_DONE


cdef inline bint piece_keeps(
    const Search* search, int32_t piece, int32_t target_row
) noexcept nogil:
    cdef const PathPieces* pieces = search.pieces
    cdef int32_t row = pieces.paths[piece]
    cdef PathCut cut = pieces.cuts[row]
    if cut.count == 1:
        return True
    cdef Mover path = mover_as_seen(&search.b if pieces.of_b else &search.a, row, &pieces.view)
    cdef Mover target = mover_as_seen(
        &search.a if pieces.of_b else &search.b, target_row, &pieces.view
    )
    cdef double x = target.x + target.dx / 2 - path.x, y = target.y + target.dy / 2 - path.y
    cdef double nearest = (x * path.dx + y * path.dy) / (path.dx * path.dx + path.dy * path.dy)
    cdef double place = lesser(greater((nearest - cut.start) / cut.step, 0), cut.count - 1)
    return piece == cut.first + <int32_t>place
