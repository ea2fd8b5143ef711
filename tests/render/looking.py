import numpy as np


def lit(pixels):
    """The left, top, right and bottom edges of what is bright."""
    rows, columns = np.nonzero(pixels.max(axis=2) > 100)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


def shades(pixels):
    """Every colour in them."""
    return set(map(tuple, pixels.reshape(-1, pixels.shape[-1]).tolist()))
