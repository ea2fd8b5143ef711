"""The counting-sort grid that a game maker would write in Numba."""

import numba
import numpy as np


@numba.njit(error_model="numpy", fastmath={"nnan", "nsz"})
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
    starts = np.zeros(rows * columns + 1, np.int32)
    for j in range(len(b)):
        cells[j] = int((b[j, 1] - top) * scale) * columns + int((b[j, 0] - left) * scale)
        starts[cells[j]] += 1
    for cell in range(1, len(starts)):
        starts[cell] += starts[cell - 1]
    ids = np.empty(len(b), np.int32)
    circles = np.empty((len(b), 3), np.float32)
    for j in range(len(b)):
        starts[cells[j]] -= 1
        k = starts[cells[j]]
        ids[k], circles[k, 0], circles[k, 1], circles[k, 2] = j, b[j, 0], b[j, 1], b_radius[j]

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
