"""The counting-sort grid that a game maker would write in Numba."""

import numba
import numpy as np


@numba.njit(error_model="numpy")
def grid_pairs(a, a_radius, b, b_radius, alone, out):
    left, top = b[:, 0].min(), b[:, 1].min()
    scale = np.float32(1) / (a_radius.max() + b_radius.max())
    columns = int((b[:, 0].max() - left) * scale) + 1
    rows = int((b[:, 1].max() - top) * scale) + 1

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
