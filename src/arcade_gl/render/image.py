"""Pictures for sprites: single ones, sheets of frames, animations and atlases."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from arcade_gl import sources
from arcade_gl.render.animation import USUAL_MILLISECONDS, Animation
from arcade_gl.render.pixels import Pixels, premultiplied, read_picture, to_rgba
from arcade_gl.render.sheets import Gap, cut
from arcade_gl.shared import Shared

if TYPE_CHECKING:
    import PIL.Image


class Image(Shared):
    """A picture for `Canvas.sprites`. Make it once: it is uploaded the first time it is drawn.

    `source` is a Pillow image, or an array of rows from the top: grey, RGB or RGBA, as whole
    numbers to 255 or floats to 1. `frame=(width, height)` cuts it into frames, numbered as one
    reads, which are `margin` pixels from its top left and `spacing` apart; each of those may be
    `(across, down)`. `smooth=False` keeps pixel art crisp.
    """

    extent: tuple[float, float]  # a frame's width and height, as multiples of a sprite's size

    def __init__(
        self,
        source: ArrayLike | PIL.Image.Image,
        *,
        frame: tuple[int, int] | None = None,
        margin: Gap = None,
        spacing: Gap = None,
        smooth: bool = True,
    ) -> None:
        if isinstance(source, str | os.PathLike):
            raise TypeError(f"to load a picture file, write Image.open({os.fspath(source)!r})")
        frames = premultiplied(to_rgba(source))
        if frame is not None:
            frames = cut(frames, frame, margin, spacing)
        elif margin is not None:
            raise TypeError("margin needs frame=(width, height), to cut the sheet by")
        self._paint: Callable[[], Pixels] = lambda: frames
        self.extent, self.smooth = (1.0, frames.shape[-3] / frames.shape[-2]), smooth

    @classmethod
    def open(
        cls,
        path: sources.Source,
        *,
        frame: tuple[int, int] | None = None,
        margin: Gap = None,
        spacing: Gap = None,
        smooth: bool = True,
        only: str | None = None,
        picture: sources.Source | None = None,
    ) -> Image:
        """A picture or animation that Pillow reads, or the JSON of an atlas.

        Of an atlas, `only` takes one tag or frame, and `picture` stands in for the one it names.
        """
        from arcade_gl.render.atlas import is_atlas, read_atlas

        file = sources.read(path)
        try:
            if is_atlas(file):
                if frame is not None:
                    raise ValueError("an atlas says where its frames are, so leave out frame=")
                pixels, animation = read_atlas(file, picture, only)
            elif only is not None or picture is not None:
                raise ValueError("only= and picture= go with the JSON of an atlas")
            else:
                pixels, milliseconds = read_picture(file.data, animated=frame is None)
                animation = Animation(milliseconds)
            source = pixels if frame is None else pixels[0]
            image = cls(source, frame=frame, margin=margin, spacing=spacing, smooth=smooth)
        except ValueError as error:
            raise ValueError(f"can't draw {file.name}: {error}") from None
        if frame is None:
            image._animation = animation
        return image

    @classmethod
    def lazy(
        cls, paint: Callable[[], Pixels], extent: tuple[float, float], smooth: bool = True
    ) -> Image:
        """An image that is painted when first needed, as premultiplied RGBA bytes.

        In that form, light with no opacity adds to what is behind it.
        """
        image = cls.__new__(cls)
        image._paint, image.extent, image.smooth = paint, extent, smooth
        return image

    @cached_property
    def frames(self) -> Pixels:
        """Read-only `(frames, height, width, 4)` bytes, with premultiplied alpha last."""
        painted = np.ascontiguousarray(self._paint())
        frames = painted.reshape(-1, *painted.shape[-3:])
        frames.flags.writeable = False
        return frames

    @property
    def pixels(self) -> Pixels:
        """The first frame."""
        first: Pixels = self.frames[0]
        return first

    @cached_property
    def _animation(self) -> Animation:
        return Animation((USUAL_MILLISECONDS,) * len(self.frames))

    @property
    def names(self) -> tuple[str, ...]:
        """Of an atlas's frames."""
        return self._animation.names

    @property
    def seconds(self) -> tuple[float, ...]:
        """How long each frame shows."""
        return tuple(milliseconds / 1000 for milliseconds in self._animation.milliseconds)

    @property
    def tags(self) -> dict[str, tuple[int, ...]]:
        """The frames of each of an atlas's animations, in the order in which they show."""
        return {name: tag.frames for name, tag in self._animation.tags.items()}

    def frame_at(
        self, age: ArrayLike, tag: str | None = None, *, loop: bool = True, tick_rate: float = 60
    ) -> Any:
        """The frame that shows `age` ticks into the animation, or an array of them for many ages.

        `tag` may be a frame's name too. With `loop=False` the last frame stays.
        """
        return self._animation.frame_at(age, tag, loop, tick_rate)

    def __reduce__(self) -> tuple[Any, ...]:
        painting = self.frames.view, self.extent, self.smooth
        return Image.lazy, painting, {"_animation": self._animation}
