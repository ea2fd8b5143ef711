"""Plays a clip round and round. pyglet's `Player.loop` leaves a gap."""

from collections.abc import Iterator
from itertools import repeat

import numpy as np

from arcade_gl.audio.clips import Clip, Reader
from arcade_gl.audio.synth import Pcm

_PIECE = 4096  # frames
_SEAM_SECONDS = 0.005


def looping(clip: Clip, intro: bool = True) -> Reader:
    """With no `intro` it begins at the start of the clip's loop."""
    pieces, left = _pieces(clip, intro), np.empty((0, clip.channels), np.int16)

    def read(count: int) -> Pcm:
        nonlocal left
        gathered, frames = [left], len(left)
        while frames < count and (piece := next(pieces, None)) is not None:
            gathered.append(piece)
            frames += len(piece)
        pcm, left = np.split(np.concatenate(gathered), [count])
        return pcm

    return read


def _pieces(clip: Clip, intro: bool) -> Iterator[Pcm]:
    start, end = clip.loop
    seam = min(round(_SEAM_SECONDS * clip.rate), start, end - start)
    read = clip.reader(0 if intro else start)

    def lap() -> Iterator[Pcm]:
        """Its end blends into what comes before its start, so that a rough cut doesn't click."""
        nonlocal read
        yield from _in_pieces(read, end - start - seam)
        tail, read = read(seam), clip.reader(start - seam)
        lead = read(seam)
        if seam and len(tail) == len(lead) == seam:
            share = np.linspace(0, 1, seam + 1)[1:, None]
            yield (tail * (1 - share) + lead * share).round().astype(np.int16)

    yield from _in_pieces(read, start if intro else 0)
    if end - start < clip.rate and (short := list(lap())):  # too short to decode again each time
        whole = np.concatenate(short)
        yield from repeat(np.tile(whole, (1 + _PIECE // len(whole), 1)))
    while (first := next(pieces := lap(), None)) is not None:  # a damaged file may give nothing
        yield first
        yield from pieces


def _in_pieces(read: Reader, frames: int) -> Iterator[Pcm]:
    while frames and len(piece := read(min(frames, _PIECE))):
        frames -= len(piece)
        yield piece
