"""The stress test's workloads: sparks over a floor of colliding circles, or the swarm."""

import contextlib
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Self

import numpy as np

from arcade_gl import core
from arcade_gl.errors import UserError
from arcade_gl.render import Canvas, Rect, art, colors
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell import stress_scenery

DEFAULT_SPARKS, DEFAULT_BULLETS = 5000, 5000
# They take up to 2, 1.3 and 3 GB of memory.
MOST = {"sparks": 16_000_000, "circles": 4_000_000, "bullets": 10_000_000}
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


class StressTest(ABC):
    """Each frame is one tick, so that each pays for an update."""

    field: Rect

    def __init__(self, **amounts: int) -> None:
        self.amounts = amounts  # as a subclass takes them
        self.subject = next(iter(amounts))  # the one that a search or an arrow key changes
        for name, amount in amounts.items():
            if amount > MOST[name]:
                raise UserError(
                    f"The stress test draws at most {MOST[name]:,} {name}, "
                    "to keep within about 3 GB of memory."
                )

    def __str__(self) -> str:
        return " and ".join(f"{amount:,} {name}" for name, amount in self.amounts.items())

    def with_amount(self, name: str, amount: int) -> Self:
        return type(self)(**self.amounts | {name: amount})

    @contextlib.contextmanager
    def _finding_memory(self) -> Iterator[None]:
        try:
            yield
        except MemoryError:
            raise UserError(f"There isn't the memory for {self}.") from None

    def frame(self, renderer: Renderer) -> dict[str, float]:
        """Play one tick, draw it, and give each part's seconds."""
        canvas = renderer.canvas
        marks = [time.perf_counter()]
        self.update()
        marks.append(time.perf_counter())
        self.collide()
        marks.append(time.perf_counter())
        with canvas.region(self.place_in(canvas.area), self.field):
            self.draw(canvas)
        renderer.finish()  # or the time would be that of queueing the work
        marks.append(time.perf_counter())
        update, collide, draw = np.diff(marks).tolist()
        upload = renderer.painter.upload_seconds
        return dict(zip(PARTS, (update, collide, upload, draw - upload), strict=True))

    def place_in(self, area: Rect) -> Rect:
        """As large as it fits, with any room to spare below, where the screen has its buttons."""
        place = area.fit(self.field[2:])
        return place._replace(y=min(place.y, 0))

    def path(self, renderer: Renderer) -> str | None:
        """What draws its subject, if it has any: a key of PATHS."""
        return renderer.painter.spark_path if self.amounts[self.subject] else None

    @property
    @abstractmethod
    def counts(self) -> dict[str, int]:
        """What there is now, by name."""

    @abstractmethod
    def update(self) -> None: ...

    @abstractmethod
    def collide(self) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class SparkTest(StressTest):
    field = stress_scenery.SCENE

    def __init__(self, sparks: int = DEFAULT_SPARKS, circles: int = 0) -> None:
        super().__init__(sparks=sparks, circles=circles)
        self._rng = rng = core.Rng(1)
        self._tick = 0
        self._wanted = sparks
        self._spark_size = min(1.15 * (DEFAULT_SPARKS / max(sparks, 1)) ** 0.4, 2.0)
        with self._finding_memory():
            self.sparks = core.Particles(max(sparks, 1), drag=0.035, gravity=(0, 0, -0.006))
            self.circles = core.Pool(max(circles, 1), columns={"touching": "u1"})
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

    @property
    def counts(self) -> dict[str, int]:
        return {"sparks": len(self.sparks), "circles": len(self.circles), "contacts": self.contacts}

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

    def draw(self, canvas: Canvas) -> None:
        circles = self.circles
        stress_scenery.draw(canvas, self._tick)
        with canvas.region(stress_scenery.SCENE, camera=stress_scenery.CAMERA):
            light = _CIRCLE_LIGHT.take(circles["touching"], axis=0)
            canvas.sprites(_CIRCLE, circles.position, 2 * circles.radius, color=light, flat=True)
            canvas.sparks(self.sparks)


class SwarmTest(StressTest):
    def __init__(self, bullets: int = DEFAULT_BULLETS) -> None:
        from arcade_gl.shell.swarm import swarm_game  # which loads the script compiler

        super().__init__(bullets=bullets)
        with self._finding_memory():
            self.swarm = swarm_game(bullets)()
        self.field = Rect(0, 0, *self.swarm.size)

    @property
    def counts(self) -> dict[str, int]:
        return {"bullets": self.swarm.bullets_in_the_air(), "hits": self.swarm.hits}

    def update(self) -> None:
        self.swarm.move(self.swarm.autopilot())

    def collide(self) -> None:
        self.swarm.collide()

    def draw(self, canvas: Canvas) -> None:
        self.swarm.draw(canvas)
