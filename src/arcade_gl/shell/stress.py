"""The stress test's workload: explosions of sparks, over a floor of colliding circles."""

import math
import time

import numpy as np

from arcade_gl import core
from arcade_gl.errors import UserError
from arcade_gl.render import art, colors
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell import stress_scenery

DEFAULT_SPARKS = 5000
MAX_SPARKS, MAX_CIRCLES = 16_000_000, 4_000_000  # which take up to 2 and 1.3 GB of memory
PARTS = ("update", "collide", "upload", "draw")
PATHS = {"raster": "by the core's kernels", "instanced": "by OpenGL instancing"}

_LIFE = (30, 80)
_MEAN_LIFE = sum(_LIFE) // 2
_TINTS = (colors.ORANGE, colors.MAGENTA, colors.CYAN, colors.GOLD, colors.VIOLET, colors.RED)
_ARENA_LOW, _ARENA_HIGH = np.array([(0, 28), (150, 138)], np.float32)
_COVERED_SHARE = 0.11
_CIRCLE = art.neon(
    art.Shape(art.regular(24, 0.93), fill=0.3, width=0.14), reach=1.25, resolution=64
)
_CIRCLE_LIGHT = np.array([(0.15, 0.5, 1.1), (1.6, 1.2, 0.35)], np.float32)


def check_counts(sparks: int, circles: int) -> None:
    if sparks > MAX_SPARKS or circles > MAX_CIRCLES:
        raise UserError(
            f"The stress test draws at most {MAX_SPARKS:,} sparks and {MAX_CIRCLES:,} circles, "
            "which need about 3 GB of memory."
        )


class StressTest:
    """Each frame is one tick, so that each pays for an update."""

    def __init__(self, sparks: int, circles: int = 0) -> None:
        check_counts(sparks, circles)
        self._rng = rng = core.Rng(1)
        self._tick = 0
        self.path: str | None = None  # which drew the last frame's sparks: a key of PATHS
        self._wanted = sparks
        self._spark_size = min(1.15 * (DEFAULT_SPARKS / max(sparks, 1)) ** 0.4, 2.0)
        try:
            self.sparks = core.Particles(max(sparks, 1), drag=0.035, gravity=(0, 0, -0.006))
            self.circles = core.Pool(max(circles, 1), columns={"touching": "u1"})
        except MemoryError:
            raise UserError(
                f"There isn't the memory for {sparks:,} sparks and {circles:,} circles."
            ) from None
        for _ in range(_LIFE[1]):  # so that the first frame has explosions of every age
            self.sparks.step()
            self._explode(min(sparks // _MEAN_LIFE, sparks - len(self.sparks)))
        self._explode(sparks - len(self.sparks))

        self.contacts = 0
        span = _ARENA_HIGH - _ARENA_LOW
        radius = min(math.sqrt(_COVERED_SHARE * span.prod() / (math.pi * max(circles, 1))), 4)
        self.circles.spawn(
            _ARENA_LOW + span * rng.uniform(0.01, 0.99, 2 * circles).reshape(-1, 2),
            velocity=rng.uniform(-0.25, 0.25, 2 * circles).reshape(-1, 2),
            radius=radius,
        )

    def _explode(self, count: int) -> None:
        uniform = self._rng.uniform
        where = (uniform(-15, 165), uniform(0, 110), uniform(5, 55))
        speed, tint = uniform(0.5, 1.1), _TINTS[self._rng.integers(0, len(_TINTS))]
        color, size = colors.mix(colors.NIGHT, tint, 0.7), self._spark_size  # dim, as they add up
        self.sparks.burst(where, count, (0.6 * speed, speed), _LIFE, color=color, size=size)

    def update(self) -> None:
        self._tick += 1
        self.sparks.step()
        self._explode(self._wanted - len(self.sparks))
        if len(circles := self.circles):
            circles.step()
            outside = (circles.position < _ARENA_LOW) | (circles.position > _ARENA_HIGH)
            np.negative(circles.velocity, out=circles.velocity, where=outside)

    def collide(self) -> None:
        if len(circles := self.circles):
            first, second = core.circle_pairs(circles.position, circles.radius)
            self.contacts = len(first)
            touching = circles["touching"]
            touching[:] = 0
            touching[first] = touching[second] = 1

    def frame(self, renderer: Renderer) -> dict[str, float]:
        """Play and draw one frame into the canvas's region, and give each part's seconds."""
        canvas, circles = renderer.canvas, self.circles
        marks = [time.perf_counter()]
        self.update()
        marks.append(time.perf_counter())
        self.collide()
        marks.append(time.perf_counter())
        stress_scenery.draw(canvas, self._tick)
        with canvas.region(stress_scenery.SCENE, camera=stress_scenery.CAMERA):
            light = _CIRCLE_LIGHT.take(circles["touching"], axis=0)
            canvas.sprites(_CIRCLE, circles.position, 2 * circles.radius, color=light, flat=True)
            canvas.sparks(self.sparks)
        renderer.finish()  # or the time would be that of queueing the work
        marks.append(time.perf_counter())
        update, collide, draw = np.diff(marks).tolist()
        self.path = renderer.painter.spark_path if len(self.sparks) else None
        upload = renderer.painter.upload_seconds
        return dict(zip(PARTS, (update, collide, upload, draw - upload), strict=True))
