"""The counting-sort grids that a game maker would write in Numba."""

import numba
import numpy as np

compiled = numba.njit(error_model="numpy", fastmath={"nnan", "nsz"})
ROW_STRIDE = 40503


@compiled
def sort_into_cells(points, radius, cells, cell_count):
    """Where each cell starts, and the circles' rows and fields in the order of their cells."""
    starts = np.zeros(cell_count + 1, np.int32)
    for cell in cells:
        starts[cell] += 1
    for cell in range(1, len(starts)):
        starts[cell] += starts[cell - 1]
    ids = np.empty(len(points), np.int32)
    circles = np.empty((len(points), 3), np.float32)
    for j, cell in enumerate(cells):
        starts[cell] -= 1
        k = starts[cell]
        ids[k], circles[k, 2] = j, radius[j]
        circles[k, 0], circles[k, 1] = points[j, 0], points[j, 1]
    return starts, ids, circles


@compiled
def grid_pairs(a, a_radius, b, b_radius, alone, out):
    left, top, right, bottom = b[0, 0], b[0, 1], b[0, 0], b[0, 1]
    a_most = b_most = np.float32(0)
    for j in range(len(b)):
        left, right = min(left, b[j, 0]), max(right, b[j, 0])
        top, bottom = min(top, b[j, 1]), max(bottom, b[j, 1])
        b_most = max(b_most, b_radius[j])
    for radius in a_radius:
        a_most = max(a_most, radius)
    scale = np.float32(1) / (a_most + b_most)
    columns, rows = int((right - left) * scale) + 1, int((bottom - top) * scale) + 1

    cells = np.empty(len(b), np.int32)
    for j in range(len(b)):
        cells[j] = int((b[j, 1] - top) * scale) * columns + int((b[j, 0] - left) * scale)
    starts, ids, circles = sort_into_cells(b, b_radius, cells, rows * columns)

    count = 0
    for query in range(len(a)):
        if alone:  # In the grid's order, and only onward.
            i, x, y, r = ids[query], circles[query, 0], circles[query, 1], circles[query, 2]
        else:
            i, x, y, r = np.int32(query), a[query, 0], a[query, 1], a_radius[query]
        column = min(max(int((x - left) * scale), 0), columns - 1)
        row = min(max(int((y - top) * scale), 0), rows - 1)
        for near in range(row if alone else max(row - 1, 0), min(row + 2, rows)):
            first = starts[near * columns + max(column - 1, 0)]
            if alone and near == row:
                first = query + 1
            for k in range(first, starts[near * columns + min(column + 2, columns)]):
                dx, dy, reach = x - circles[k, 0], y - circles[k, 1], r + circles[k, 2]
                out[0, count] = min(i, ids[k]) if alone else i
                out[1, count] = max(i, ids[k]) if alone else ids[k]
                count += dx * dx + dy * dy < reach * reach
    return out[0, :count], out[1, :count]


@compiled
def hashed_pairs(points, radius, out):
    """Among one set. The cells wrap round a table of about twice as many entries as circles."""
    most = np.float32(0)
    for r in radius:
        most = max(most, r)
    scale, mask = np.float32(0.5) / most, (1 << round(np.log2(2 * len(points)))) - 1
    cells = np.empty(len(points), np.uint32)
    for j in range(len(points)):
        column, row = np.floor(points[j, 0] * scale), np.floor(points[j, 1] * scale)
        cells[j] = (int(row) * ROW_STRIDE + int(column)) & mask
    starts, ids, circles = sort_into_cells(points, radius, cells, mask + 1)

    count = np.uint32(0)  # Unsigned indices spare Numba its test for negative ones.
    for query, i in enumerate(ids):
        x, y, r = circles[query, 0], circles[query, 1], circles[query, 2]
        cell = (int(np.floor(y * scale)) * ROW_STRIDE + int(np.floor(x * scale))) & mask
        below = (cell + ROW_STRIDE - 1) & mask
        for first, end in (query + 1, cell + 2), (np.int64(starts[below]), below + 3):
            while end > 0:  # Twice for a run that passes the end of the table.
                for k in range(np.uint32(first), np.uint32(starts[min(end, mask + 1)])):
                    dx, dy, reach = x - circles[k, 0], y - circles[k, 1], r + circles[k, 2]
                    out[0, count], out[1, count] = min(i, ids[k]), max(i, ids[k])
                    count += np.uint32(dx * dx + dy * dy < reach * reach)
                first, end = 0, end - mask - 1
    return out[0, :count], out[1, :count]
