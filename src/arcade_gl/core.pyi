"""The hot path: batched collisions, entity pools and particles.

Positions are `(n, 2)` arrays. Angles are radians from +x toward +y. Time is counted in ticks.
Every SIMD path and thread count gives the same output in the same order. A bad argument raises
an error that names it, and changes nothing.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Literal, Protocol, Self, TypeAlias, TypeVar, final, overload

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray
from typing_extensions import disjoint_base

_Indices: TypeAlias = NDArray[np.int32]
_Floats: TypeAlias = NDArray[np.float32]
_Doubles: TypeAlias = NDArray[np.float64]
_Thing = TypeVar("_Thing")

# Collisions

def circle_pairs(
    a: ArrayLike,
    a_radius: ArrayLike,
    b: ArrayLike | None = None,
    b_radius: ArrayLike | None = None,
    touching: bool = False,
    max_pairs: int = 50_000_000,
    *,
    sort: bool = False,
) -> tuple[_Indices, _Indices]:
    """Every `(i, j)` for which circle `a[i]` overlaps `b[j]`; without `b`, each pair in `a` once,
    with `i < j`.

    A radius is a number or `(n,)`. Circles overlap when `dx*dx + dy*dy < (ra + rb)**2`, or `<=`
    with `touching`, in float32 when the arrays are float32 and in float64 otherwise. With `sort`,
    the pairs are in order of `i`, then `j`. Without, their order is repeatable but may change
    between releases. More than `max_pairs` is a ValueError.
    """

def circle_hits(
    a: ArrayLike,
    a_radius: ArrayLike,
    b: ArrayLike,
    b_radius: ArrayLike,
    touching: bool = False,
    *,
    sort: bool = False,
) -> tuple[_Indices, _Indices]:
    """One-to-one hits: in index order, each `a` takes the lowest overlapping `b` still free.

    They are in order of `i`, with or without `sort`.
    """

def box_pairs(
    a: ArrayLike,
    a_size: ArrayLike,
    b: ArrayLike | None = None,
    b_size: ArrayLike | None = None,
    max_pairs: int = 50_000_000,
    *,
    sort: bool = False,
) -> tuple[_Indices, _Indices]:
    """As `circle_pairs`, for boxes given by lowest corner and size, `(w, h)` or `(n, 2)`.

    Boxes that only touch don't overlap.
    """

def swept_pairs(
    a: ArrayLike,
    a_move: ArrayLike,
    a_radius: ArrayLike,
    b: ArrayLike,
    b_move: ArrayLike,
    b_radius: ArrayLike,
    max_pairs: int = 50_000_000,
    *,
    sort: bool = False,
) -> tuple[_Indices, _Indices, NDArray[np.floating[Any]]]:
    """Every `(i, j, t)` for which two moving circles first touch at `0 <= t <= 1`.

    A circle is at `position + t * move`; a move is `(dx, dy)` or `(n, 2)`.
    """

def capsule_pairs(
    start: ArrayLike,
    end: ArrayLike,
    radius: ArrayLike,
    b: ArrayLike,
    b_radius: ArrayLike,
    touching: bool = False,
    max_pairs: int = 50_000_000,
    *,
    sort: bool = False,
) -> tuple[_Indices, _Indices]:
    """Every `(i, j)` for which the capsule from `start[i]` to `end[i]` overlaps circle `b[j]`.

    They overlap when the circle's centre is nearer to the segment than `radius + b_radius`, or as
    near with `touching`, in float64. One `start` or one `end` may stand for all.
    """

def separation(
    position: ArrayLike, radius: ArrayLike, max_pairs: int = 50_000_000
) -> NDArray[np.floating[Any]]:
    """The `(n, 2)` moves that push overlapping circles apart.

    Each circle takes half of each of its overlaps, along the line of centres. Two with one centre
    part in a direction that their rows decide. The bits are the same everywhere.
    """

def nearest(
    a: ArrayLike, b: ArrayLike | None = None, k: int = 1, within: float = ...
) -> tuple[_Indices, _Indices, NDArray[np.floating[Any]]]:
    """`(i, j, distance)` for the `k` points `b[j]` nearest to each `a[i]`; without `b`, the nearest
    others in `a`.

    Rows are in order of `i`, then distance, then `j`. There are fewer than `k` where fewer points
    have `distance <= within`, which by default is infinite.
    """

def set_threads(n: int) -> None:
    """Let large calls use up to `n` threads. Small calls always use one."""

def threads() -> int:
    """The most threads that a call may use."""

def simd() -> Literal["neon", "avx2", "portable"]:
    """The instruction set in use. `ARCADE_GL_SIMD=portable` forces the plain path."""

def _simd_paths() -> list[str]: ...
def _let_helpers_rest(allowed: bool) -> None: ...
def _use_simd(name: str) -> None: ...

# Entities

@final
class Pool:
    """Up to `capacity` entities, held in columns and moved together.

    A column is a NumPy view of the entities now in the pool: write to it freely, and fetch it
    again after a spawn or a removal. `columns` adds your own, as `{"hp": "i4", "tint": "3f4"}`,
    read as `pool["hp"]`; the built-in ones can be read that way too. An entity is removed when its
    centre leaves `bounds`, a `Rect` or `(left, top, right, bottom)`, or is no longer finite.
    """

    def __new__(
        cls,
        capacity: int,
        *,
        bounds: Collection[float] | None = None,
        columns: Mapping[str, DTypeLike] | None = None,
    ) -> Self: ...
    def __len__(self) -> int: ...
    def __getitem__(self, name: str, /) -> NDArray[Any]: ...
    def __setitem__(self, name: str, value: ArrayLike, /) -> None: ...
    @property
    def capacity(self) -> int: ...
    @property
    def room(self) -> int:
        """How many more entities fit."""
    @property
    def position(self) -> _Floats: ...
    @position.setter
    def position(self, value: ArrayLike) -> None: ...
    @property
    def velocity(self) -> _Floats: ...
    @velocity.setter
    def velocity(self, value: ArrayLike) -> None: ...
    @property
    def radius(self) -> _Floats: ...
    @radius.setter
    def radius(self, value: ArrayLike) -> None: ...
    @property
    def acceleration(self) -> _Floats: ...
    @acceleration.setter
    def acceleration(self, value: ArrayLike) -> None: ...
    @property
    def drag(self) -> _Floats:
        """The share of its velocity that each entity loses in a tick."""
    @drag.setter
    def drag(self, value: ArrayLike) -> None: ...
    @property
    def turn(self) -> _Floats:
        """The angle by which each velocity turns in a tick."""
    @turn.setter
    def turn(self, value: ArrayLike) -> None: ...
    @property
    def homing(self) -> _Floats:
        """The most that each velocity turns toward the target of `step` in a tick."""
    @homing.setter
    def homing(self, value: ArrayLike) -> None: ...
    @property
    def lifetime(self) -> NDArray[np.int32]:
        """The age at which each entity is removed; 0 is never."""
    @lifetime.setter
    def lifetime(self, value: ArrayLike) -> None: ...
    @property
    def age(self) -> NDArray[np.int32]:
        """Steps since each entity was spawned."""
    @age.setter
    def age(self, value: ArrayLike) -> None: ...
    @property
    def id(self) -> NDArray[np.int64]:
        """Read-only, rising, and never reused."""
    def spawn(self, position: ArrayLike, **columns: ArrayLike) -> None:
        """Append one entity at `(x, y)` or many at `(n, 2)`.

        Each keyword sets a column, to one value or one for each entity; the rest start at zero.
        One position serves for all. Spawning more than `room` is a ValueError.
        """
    def spawn_ring(
        self,
        origin: ArrayLike,
        count: int,
        speed: ArrayLike,
        angle: ArrayLike = 0.0,
        **columns: ArrayLike,
    ) -> None:
        """`count` entities from each origin, evenly round a circle that starts at `angle`.

        In every volley, a speed, angle, spread or target is one value or one for each origin, and
        one origin serves for all. A column's keyword may also have one value for each entity.
        """
    def spawn_fan(
        self,
        origin: ArrayLike,
        count: int,
        speed: ArrayLike,
        angle: ArrayLike,
        spread: ArrayLike,
        **columns: ArrayLike,
    ) -> None:
        """`count` entities from each origin, over an arc `spread` wide that centres on `angle`."""
    def spawn_aimed(
        self,
        origin: ArrayLike,
        target: ArrayLike,
        speed: ArrayLike,
        count: int = 1,
        spread: ArrayLike = 0.0,
        **columns: ArrayLike,
    ) -> None:
        """A fan from each origin, centred on the line to `target`."""
    def step(self, target: ArrayLike | None = None) -> None:
        """Advance one tick: acceleration, drag, turn and homing, then position and age.

        Whatever was killed, has expired or is out of bounds is then removed. `target` is `(x, y)`
        or one for each entity; with none, nothing homes.
        """
    def kill(self, which: ArrayLike) -> None:
        """Mark an index, indices or a mask for removal. Indices hold until `sweep` or `step`."""
    def sweep(self) -> None:
        """Remove what was killed, keeping the order of the rest."""
    def remove(self, which: ArrayLike) -> None:
        """`kill` and then `sweep`, so that they take no further part in this tick."""
    def clear(self) -> None: ...
    def index_of(self, ids: ArrayLike, *, missing: int | None = None) -> NDArray[np.int32]:
        """Where each id now is. One that is dead or killed is a KeyError, or gives `missing`."""
    def state_hash(self) -> int:
        """A 64-bit hash of all that is in the pool, the same on every platform."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...

@final
class Particles:
    """Cosmetic sparks in 3D. Their order is free, and a full system drops new ones."""

    def __new__(
        cls,
        capacity: int,
        seed: int = 0,
        *,
        drag: float = 0.02,
        gravity: tuple[float, float] | tuple[float, float, float] = (0.0, 0.0, 0.0),
    ) -> Self: ...
    def __len__(self) -> int: ...
    @property
    def capacity(self) -> int: ...
    @property
    def dropped(self) -> int:
        """How many sparks found no room."""
    @property
    def positions(self) -> _Floats:
        """A live `(n, 3)` view."""
    @property
    def buffer(self) -> _Floats:
        """The whole state as a live `(n, 8)` view, ready to upload.

        A row is x, y, z, ticks left, vx, vy, vz, and four bytes: red, green, blue and a code `c`
        for the size `2 ** ((c - 96) / 16)`.
        """
    def burst(
        self,
        origins: ArrayLike,
        count: int,
        speed: tuple[float, float] = (0.5, 1.5),
        life: tuple[int, int] = (30, 60),
        *,
        color: ArrayLike = (1.0, 1.0, 1.0),
        size: float = 1.0,
        plane: Literal["xy", "xz", "yz"] | None = None,
        drift: tuple[float, float] | tuple[float, float, float] = (0.0, 0.0, 0.0),
    ) -> None:
        """Throw `count` sparks from each origin, in random directions in space or in `plane`.

        Origins are `(3,)` or `(n, 3)`; with two coordinates, z is 0 and `plane` defaults to "xy".
        `color` is RGB from 0 to 1, one or one for each origin. `drift` adds to every velocity.
        `speed` and `life`, in whole ticks, are `(least, most)`.
        """
    def step(self) -> None:
        """Advance one tick and remove the sparks that expire."""
    def clear(self) -> None: ...
    def state_hash(self) -> int:
        """A 64-bit hash of the sparks and of all that decides the next, the same everywhere."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...

def snapshot(thing: _Thing) -> _Thing:
    """`copy.deepcopy`, except that a view of a column or an array stays a view, of its copy."""

# Drawing

class _Surface(Protocol):
    """A pygame Surface."""

    def get_masks(self) -> Sequence[int]: ...

def stamp(
    pixels: NDArray[np.uint8] | _Surface,
    image: NDArray[np.uint8] | _Surface,
    positions: ArrayLike,
    frame: ArrayLike = 0,
    color: ArrayLike | None = None,
    additive: bool = False,
    angle: ArrayLike = 0,
) -> None:
    """Draw `image` into `pixels`, centred on each position, in order and clipped.

    `image` is `(h, w, 4)` or `(frames, h, w, 4)` bytes with premultiplied alpha last, or any
    Surface. `pixels` is `(H, W, 4)` bytes in the same order, or a 32-bit Surface; with a Surface on
    either side, the order is RGBA. `frame`, `angle` (radians, clockwise) and `color`, which
    multiplies it by 3 or 4 numbers from 0 to 1, are one for all or one for each. `additive` adds
    its light and leaves the alpha of `pixels` as it is.
    """

@final
class _Frame:
    def begin(self, pixels: NDArray[np.uint8], color: bytes) -> None: ...
    def enter(self, column: int, row: int, width: int, height: int) -> None: ...
    def finish(self) -> None: ...

@final
class _SparkPainter:
    def draw(self, frame: _Frame, view: _Floats, particles: Particles) -> None: ...

@final
class _Texture:
    def __new__(
        cls, levels: Sequence[NDArray[np.uint8]], used: tuple[float, float], smooth: bool
    ) -> Self: ...

@final
class _SpritePainter:
    def __new__(cls, frame: _Frame) -> Self: ...
    def draw(self, batch: _Sprites, texture: _Texture) -> None: ...
    def draw_layers(self, batch: _Sprites, texture: _Texture, crowded: bool) -> None: ...

@final
class _BulletSorter:
    def sort(
        self,
        barrage: Barrage,
        labels: Collection[str],
        scales: _Floats,
        position: _Floats,
        velocity: _Floats,
    ) -> list[tuple[str, _Floats, _Floats, _Floats]]: ...

@final
class _Sprites:
    def __new__(
        cls,
        view: _Floats,
        count: int,
        columns: dict[str, _Floats],
        extent: tuple[float, float],
        smooth: bool,
        face: bool,
        additive: bool,
        posed: bool,
    ) -> Self: ...

def _draw_strip(frame: _Frame, view: _Floats, vertices: _Floats, beam: bool) -> None: ...
def _draw_lines(
    frame: _Frame, view: _Floats, count: int, columns: dict[str, _Floats], scale: float, glow: float
) -> None: ...
def _draw_meshes(
    frame: _Frame,
    view: _Floats,
    vertices: _Floats,
    count: int,
    columns: dict[str, _Floats],
    trim_width: float,
) -> None: ...
def _draw_boxes(
    frame: _Frame,
    view: _Floats,
    count: int,
    columns: dict[str, _Floats],
    scale: float,
    line_width: float,
) -> None: ...
def _draw_glyphs(
    frame: _Frame, view: _Floats, atlas: NDArray[np.uint8], rows: _Floats, look: _Floats
) -> None: ...
def _halve(source: NDArray[np.uint8], pixels: NDArray[np.uint8]) -> None: ...
def _blur(
    source: NDArray[np.uint8] | _Floats,
    to: NDArray[np.uint8] | _Floats,
    threshold: float,
    gain: float,
    adds: bool,
) -> None: ...

# BulletML

@disjoint_base
class _Program:
    """The base of `arcade_gl.patterns.Pattern`."""

    def __init__(self, rows: list[Any], threads: list[int], labels: tuple[str, ...]) -> None: ...
    @property
    def labels(self) -> tuple[str, ...]:
        """Those of the bullets that it can fire, after "", which stands for none."""

@final
class _ScriptCode:
    """A Python script and all that it can start, compiled."""

    OPERATIONS: ClassVar[dict[str, int]]
    MOST_STEPS: ClassVar[int]
    MOST_REGISTERS: ClassVar[int]
    def __new__(
        cls,
        steps: list[list[int]],
        lists: list[int],
        constants: list[float],
        names: tuple[tuple[str, ...], ...],
        patterns: tuple[_Program, ...],
        sites: tuple[tuple[Any, ...], ...],
        error: type[Exception],
    ) -> Self: ...
    @property
    def digest(self) -> int: ...
    def __deepcopy__(self, memo: object) -> Self: ...

@disjoint_base
class _Call:
    """The base of `arcade_gl.patterns.Call`."""

    def __init__(self, code: _ScriptCode, arguments: tuple[float, ...]) -> None: ...
    @property
    def _code(self) -> _ScriptCode: ...
    @property
    def _arguments(self) -> tuple[float, ...]: ...
    @property
    def _digest(self) -> int: ...

@final
class Emitter:
    """One run of a script or a pattern, from `Barrage.start`.

    The game moves it. So may a Python script, but BulletML never does.
    """

    @property
    def id(self) -> int:
        """What its bullets, and theirs, have in the column "emitter". The first is 1."""
    @property
    def pattern(self) -> _Program | _Call: ...
    @property
    def position(self) -> tuple[float, float]:
        """Where it fires from, measured from its carrier if it has one."""
    @position.setter
    def position(self, value: ArrayLike) -> None: ...
    rank: float
    """`$rank` from now on, 0 to 1. A bullet keeps the rank that it was fired with."""
    direction: float
    """In degrees clockwise from up. A `relative` direction counts from it."""
    @property
    def speed(self) -> float: ...
    @property
    def velocity(self) -> tuple[float, float]:
        """How far its BulletML would have it move in this tick."""
    @property
    def ended(self) -> bool:
        """Whether it was stopped, has vanished, or has no action, wait or ramp left."""
    @property
    def vanished(self) -> bool: ...
    def stop(self) -> None:
        """End it now. Its bullets fly on, with their scripts."""
    def restart(self) -> None:
        """Run the pattern from its beginning at the next step, whether or not it has ended."""

@final
class Barrage:
    """Runs scripts and BulletML, whose bullets share one pool. See docs/scripts.md and patterns.md.

    `columns` adds to the pool's, as for a `Pool`. `labels` gives new bullets their columns by their
    label, as in `{"": {"radius": 3}, "orb": {"radius": 8}}`, where "" gives the defaults.
    Both serve the actors too, of which there is room for `actors`.
    """

    def __new__(
        cls,
        capacity: int,
        bounds: Collection[float] | None = None,
        seed: int = 0,
        *,
        columns: Mapping[str, DTypeLike] | None = None,
        labels: Mapping[str, Mapping[str, ArrayLike]] | None = None,
        actors: int = 1000,
    ) -> Self: ...
    @property
    def actors(self) -> Pool:
        """What scripts spawn. One with no lifetime is culled on leaving the bounds."""
    @property
    def signals(self) -> list[tuple[str, float]]:
        """What scripts gave to `me.signal` in the last step."""
    @property
    def shared(self) -> Mapping[str, float]:
        """What has been given to `share`."""
    def share(self, **numbers: float) -> None:
        """Give scripts numbers to read, as `me.shared.name`, from now on."""
    @property
    def bullets(self) -> Pool:
        """Oldest first, with int32 columns "label" and "emitter". Killing one ends its script."""
    @property
    def labels(self) -> tuple[str, ...]:
        """What each number in the column "label" means: "", those given, then the others."""
    @property
    def emitters(self) -> list[Emitter]:
        """Those that have not ended."""
    @property
    def tick(self) -> int: ...
    @property
    def dropped(self) -> int:
        """How many bullets were not fired because the pool was full."""
    @property
    def scripted(self) -> int:
        """How many bullets still have a script or a ramp."""
    def start(
        self,
        pattern: _Program | _Call,
        origin: ArrayLike,
        rank: float = 0.5,
        rand: float | None = None,
        *,
        loop: bool = False,
        direction: float = 180.0,
        params: Sequence[float] = (),
        carrier: tuple[Pool, int | np.integer[Any]] | None = None,
    ) -> Emitter:
        """A new emitter of a pattern or of a script's call, which first runs in the next step.

        `rand` fixes every `$rand`, `loop` restarts it whenever its script ends, and `params` are
        `$1`, `$2`... of the top actions. With a `carrier`, a pool and an id, it rides at `origin`
        from that entity, and ends with it.
        """
    def step(self, target: ArrayLike | None = None) -> None:
        """Run the emitters, then the bullets' scripts, and move the bullets.

        With no target, aim is straight down. A script that goes wrong is ended, and its
        PatternError is raised once the rest of the tick is done.
        """
    def clear(self) -> None:
        """Stop every emitter, and remove every bullet and actor."""
    def by_label(
        self, values: Mapping[str, ArrayLike], default: ArrayLike = 0, *, actors: bool = False
    ) -> NDArray[Any]:
        """For each bullet, or each actor, what `values` has for its label, or else `default`."""
    def state_hash(self) -> int:
        """A 64-bit hash of all that decides what happens next, the same on every platform."""
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...

# Deterministic maths

@final
class Rng:
    """Random numbers that are the same on every platform and in every release.

    The generator is SplitMix64, and its state starts as `seed % 2**64`.
    """

    def __new__(cls, seed: int) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...
    @property
    def state(self) -> int:
        """The point in the sequence, below 2**64. `Rng(state)` carries on from it."""
    @overload
    def uniform(self, low: float = 0.0, high: float = 1.0, n: None = None) -> float:
        """One number in `[low, high)`, or an array of the next `n`."""
    @overload
    def uniform(self, low: float, high: float, n: int) -> _Doubles: ...
    @overload
    def uniform(self, low: float = 0.0, high: float = 1.0, *, n: int) -> _Doubles: ...
    @overload
    def integers(self, low: int, high: int, n: None = None) -> int:
        """One integer in `[low, high)`, or an array of the next `n`."""
    @overload
    def integers(self, low: int, high: int, n: int) -> NDArray[np.int64]: ...

@overload
def sin(angle: float) -> float:
    """A sine with the same bits on every platform, of a number or an array, in float64."""

@overload
def sin(angle: NDArray[Any]) -> _Doubles: ...
@overload
def cos(angle: float) -> float:
    """The cosine that goes with `sin`."""

@overload
def cos(angle: NDArray[Any]) -> _Doubles: ...
@overload
def atan2(y: float, x: float) -> float:
    """The angle of `(x, y)`, from -pi to pi, with the same bits on every platform."""

@overload
def atan2(y: NDArray[Any], x: ArrayLike) -> _Doubles: ...
@overload
def atan2(y: ArrayLike, x: NDArray[Any]) -> _Doubles: ...
def formation(path: str | ArrayLike, t: ArrayLike) -> tuple[_Doubles, NDArray[np.bool_]]:
    """Positions `(n, 2)` along a flight path at times `t`, and which of them are done.

    `path` is "dive", "zigzag", "spiral" or "figure_eight", or for mixed flights an integer for
    each time, 0 to 3 in that order.
    """

@final
class _Reserve:
    @property
    def weight(self) -> int: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *error: object) -> None: ...
    def prepare(self, most: int) -> None: ...

@final
class _Walk:
    stops: dict[int, Any]
    kinds: dict[type, Any]
    nodes: list[Any]
    records: list[tuple[type, list[Any], list[tuple[int, int]]]]
    unnumbered: dict[int, Any]
    def __new__(cls, describe: Any, stops: dict[int, Any]) -> Self: ...
    def digest(self, name: str, root: object) -> int | None: ...
    def record(self, root: list[Any]) -> None: ...

def _digest_numbers(array: NDArray[Any]) -> int: ...
