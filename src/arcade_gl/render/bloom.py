"""Lets bright things bleed light, by blurring down a chain of ever smaller pictures and back."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from arcade_gl import core
from arcade_gl.render.arguments import Floats
from arcade_gl.render.pixels import Pixels

Level = TypeVar("Level")

_STRENGTH = 2.25  # shared among the levels, so that a frame of any size is as bright
_THRESHOLD = 0.35
_SMALLEST_HEIGHT = 20


def smaller_sizes(width: int, height: int) -> Iterator[tuple[int, int]]:
    while height >= 2 * _SMALLEST_HEIGHT:
        width, height = max(width // 2, 1), height // 2
        yield width, height


def steps(
    scene: Level, chain: Sequence[Level]
) -> Iterator[tuple[Level, Level, float, float, bool]]:
    """Each blur's source, target, threshold and gain, and whether it adds to its target."""
    levels = [scene, *chain]
    for larger, smaller in pairwise(levels):
        yield larger, smaller, _THRESHOLD if larger is scene else 0.0, 1.0, False
    for smaller, larger in pairwise(reversed(levels)):
        yield smaller, larger, 0.0, _STRENGTH / len(chain) if larger is scene else 1.0, True


class CoreBloom:
    def __init__(self) -> None:
        self._size = (0, 0)
        self._chain: list[Floats] = []

    def add(self, scene: Pixels) -> None:
        height, width, _ = scene.shape
        if self._size != (width, height):
            self._size, sizes = (width, height), smaller_sizes(width, height)
            self._chain = [np.empty((*size[::-1], 4), np.float32) for size in sizes]
        levels: Sequence[Pixels | Floats] = self._chain
        for step in steps(scene, levels):
            core._blur(*step)
