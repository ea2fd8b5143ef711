"""How a boss's body follows its flight, and comes apart phase by phase."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arcade_gl import Canvas, Event, Image, colors
from arcade_gl.games.laser.campaign.rules import WIDTH, LaserCampaign
from arcade_gl.kit.view.blasts import THROES

Array = NDArray[Any]

LAST = -1  # of its phases
_FALL_TICKS = 110  # that a broken part takes to fade
_NEVER = 1e9


def toward(angles: ArrayLike) -> Array:
    """Directions, from angles clockwise from up."""
    return np.stack((np.sin(angles), -np.cos(angles)), axis=-1)


def spokes(count: int, turn: float = 0.0) -> Array:
    return turn + np.arange(count) * (2 * np.pi / count)


class Pose(NamedTuple):
    """A boss in one frame. Each part is drawn `until` the end of a phase, when it breaks off."""

    canvas: Canvas
    centre: Array
    time: float  # in ticks, as is the next
    age: float  # of the phase
    phase: float  # from 0, easing from each to the next
    wear: float  # from 0 to 1, over all its phases
    presence: float  # rises to 1 as it comes, and falls when it has gone
    drag: Array  # where a weight on a spring would hang, from the centre
    aim: float  # the angle to the ship
    since: Array  # ticks since each phase ended; below 0 until then
    tint: Array = np.ones(4)

    def by_phase(self, *values: Any) -> Any:
        """A number or an array for each phase, eased from each to the next. The last one stays."""
        whole, share = divmod(self.phase, 1)
        one, following = (values[min(int(whole) + ahead, len(values) - 1)] for ahead in (0, 1))
        return one + share * np.subtract(following, one)

    def fallen(self, until: ArrayLike, count: int) -> Array:
        """From 0 to 1, for parts that go one after another."""
        turns = np.arange(1, count + 1) * 0.618 % 1 * np.where(np.equal(until, LAST), THROES, 30)
        return np.asarray(((self.since[np.asarray(until)] - turns) / _FALL_TICKS).clip(0, 1))

    def piece(self, image: Image, size: float, color: ArrayLike = colors.WHITE, **how: Any) -> None:
        """One that stays in the middle to the end."""
        tint = self.tint * np.append(color, 1)[:4]
        self.canvas.sprites(image, self.centre, size, color=tint, **how)

    def parts(
        self, image: Image, offsets: Array, size: ArrayLike, angle: ArrayLike, color: ArrayLike,
        until: ArrayLike = LAST, width: float = 1.0,
    ) -> None:  # fmt: skip
        count, tints = len(offsets), np.ones((len(offsets), 4))
        tints[:, :3] = color
        if (fall := self.fallen(until, count)).min() == 1:
            return
        if fall.any():
            offsets = offsets * (2 - (1 - fall[:, None]) ** 3) + np.outer(fall**2, (0, 170))
            angle = angle + fall * (np.arange(count) % 4 - 1.5) * 1.6
            size = np.multiply(size, (1 - 0.45 * fall) * (fall < 1))
            tints[:, 3] = 1 - fall**2
        places, tints = self.centre + offsets, tints * self.tint
        self.canvas.sprites(image, places, size, angle=angle, stretch=(width, 1), color=tints)

    def limbs(
        self, image: Image, angles: Array, root: ArrayLike, length: ArrayLike, width: float,
        color: ArrayLike, until: ArrayLike = LAST, twist: ArrayLike = 0.0,
    ) -> None:  # fmt: skip
        """Parts that are hinged `root` from the centre and point away, trailing as it flies."""
        out = toward(angles)
        angles = angles + twist + 0.009 * (out @ (self.drag[1], -self.drag[0]))
        offsets = np.reshape(root, (-1, 1)) * out + np.reshape(length, (-1, 1)) / 2 * toward(angles)
        self.parts(image, offsets, length, angles, color, until, width)

    def cords(
        self, paths: Array, widths: ArrayLike, color: ArrayLike, until: ArrayLike = LAST
    ) -> None:
        """Round, soft things along `(n, k, 2)` offsets. `color` is RGBA for each, or each point."""
        fall = self.fallen(until, len(paths))[:, None, None]
        paths = self.centre + paths + fall * (0.5 * paths[:, -1:] + fall * (0, 170))
        along = np.gradient(paths, axis=1)
        across = along[..., ::-1] * (1, -1) / (np.hypot(*along.T).T[..., None] + 1e-6)
        across *= np.asarray(widths)[..., None] / 2
        tints = np.broadcast_to(color, (*paths.shape[:2], 4)) * self.tint
        tints[..., 3:] *= 1 - fall
        shades = np.stack((tints, tints * (0.25, 0.25, 0.3, 1)), axis=2)
        halves = [np.stack((paths, paths + side * across), axis=2) for side in (-1, 1)]
        self.canvas.strips(np.concatenate(halves), np.concatenate((shades, shades)))


class Rig:
    """Follows the boss of one stage, from before it comes until after it has gone."""

    def __init__(self, rules: LaserCampaign) -> None:
        self._rules, self.stage = rules, rules.stage
        own = [n for n, plan in enumerate(rules.sections) if plan.boss and plan.stage == self.stage]
        self._first, self._phases = own[0], len(own)
        self._phase = float(self._number)
        self._ended_at = np.where(np.arange(len(own)) < self._phase, -_NEVER, _NEVER)
        self._left_at = _NEVER
        self._wear, self._presence, self._aim = self._phase / len(own), 0.0, np.pi
        self.centre = np.array((WIDTH / 2, -110.0))
        self._velocity, self._drag, self._swing = np.zeros((3, 2))
        self._ticks = 0

    @property
    def _number(self) -> int:
        return max(self._rules.index - self._first, 0)

    @property
    def dying_for(self) -> float:
        return float(self._ticks - self._ended_at[LAST])

    def step(self, events: Sequence[Event], health: float) -> None:
        rules, foe, number = self._rules, self._rules.boss, self._number
        self._ticks += 1
        self._ended_at[:number] = np.minimum(self._ended_at[:number], self._ticks)
        for event in events:
            if event.kind == "boss_down":
                self._ended_at[LAST] = self._ticks
            elif event.kind == "boss_gone":
                self._left_at = self._ticks
        if foe:
            self._velocity = foe.position - self.centre
        elif self.dying_for >= 0:
            self._velocity = np.array((0.9 * np.cos(0.25 * self.dying_for), 0.3))
        else:
            self._velocity = np.array((0, -0.12 * min(max(self._ticks - self._left_at, 0), 90)))
        self.centre = self.centre + self._velocity
        self._swing += 0.008 * (-26 * self._velocity.clip(-2, 2) - self._drag) - 0.09 * self._swing
        self._drag += self._swing
        self._phase += 0.03 * (number - self._phase)
        if foe or self.dying_for >= 0:
            self._wear += 0.05 * ((number + 1 - health) / self._phases - self._wear)
        self._presence += 0.015 * (bool(foe or 0 <= self.dying_for < THROES) - self._presence)
        dx, dy = rules.ship.position - self.centre
        self._aim += 0.1 * (np.arctan2(dx, -dy) % (2 * np.pi) - self._aim)

    def pose(self, canvas: Canvas) -> Pose:
        time, centre = self._ticks + canvas.blend, self.centre - self._velocity * (1 - canvas.blend)
        return Pose(
            canvas, centre, time, self._rules.age + canvas.blend, self._phase, self._wear,
            self._presence, self._drag, self._aim, time - self._ended_at,
        )  # fmt: skip
