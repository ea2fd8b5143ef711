"""The names, timing and tags of an image's frames."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl.errors import suggestion

USUAL_MILLISECONDS = 100.0  # of a frame that has no time of its own


class Tag(NamedTuple):
    frames: tuple[int, ...]  # in the order in which they show
    repeats: bool = True


@dataclass(frozen=True)
class Animation:
    milliseconds: tuple[float, ...]
    names: tuple[str, ...] = ()
    tags: Mapping[str, Tag] = field(default_factory=dict)
    whole: Tag | None = None  # what plays with no tag, if not all the frames in turn
    _timetables: dict[str | None, tuple[NDArray[np.intp], NDArray[np.float64], bool]] = field(
        default_factory=dict, init=False, compare=False
    )

    def tag(self, name: str | None) -> Tag:
        """A frame's name serves as a tag too, and None is all the frames."""
        if name is None:
            return self.whole or Tag(tuple(range(len(self.milliseconds))))
        if name in self.tags:
            return self.tags[name]
        for number, known in enumerate(self.names):
            if name in (known, known.rpartition(".")[0]):
                return Tag((number,))
        hint = suggestion(str(name), [*self.tags, *self.names])
        tags = ", ".join(list(self.tags)[:20]) or "none"
        raise ValueError(f"there is no tag or frame {name!r}.{hint or f' The tags are: {tags}.'}")

    def frame_at(self, age: ArrayLike, name: str | None, loop: bool, tick_rate: float) -> Any:
        if not (name is None or isinstance(name, str)):
            raise TypeError(f"the tag comes after the age, and is one name, not {name!r}")
        ages = np.asarray(age)
        if ages.dtype.kind not in "iuf" or not np.isfinite(ages).all():
            raise ValueError(f"age must be a number of ticks, or an array of them, not {age!r}")
        if not 0 < tick_rate < math.inf:
            raise ValueError(f"tick_rate must be above 0, not {tick_rate}")
        if name not in self._timetables:
            order, repeats = self.tag(name)
            ends = np.cumsum([self.milliseconds[frame] for frame in order], dtype=float)
            self._timetables[name] = np.array(order, np.intp), ends, repeats
        frames, ends, repeats = self._timetables[name]
        now = ages.astype(float) * 1000 / tick_rate + 1e-6  # or 1/60 s might end a hair late
        found = frames[ends[:-1].searchsorted(now % ends[-1] if loop and repeats else now, "right")]
        return found if ages.ndim else int(found)
