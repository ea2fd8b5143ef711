"""A run's inputs as 19 bytes a tick, and the layout of those bytes that compresses well."""

from __future__ import annotations

import struct
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl.controls import MAX_DRAG, Buttons, Input, no_such_button

POINTER_STEPS = 8  # to a unit
MAX_POINTER = 2**24
AIM_STEPS = 64

_TICK = struct.Struct("<BhhHHiibb")
_FIELDS = np.dtype(
    [
        ("stick", "u1"),
        ("drag", "<i2", 2),
        ("held", "<u2"),
        ("pressed", "<u2"),
        ("pointer", "<i4", 2),
        ("aim", "i1", 2),
    ]
)
_FORMAT_1_FIELDS = np.dtype([("stick", "u1"), ("action", "u1"), ("drag", "<i2", 2)])
_CHANGES = ("drag", "pointer", "aim")  # a hand moves smoothly, so these are stored as changes
_LIMITS = {"drag": MAX_DRAG, "pointer": MAX_POINTER * POINTER_STEPS, "aim": AIM_STEPS}
TICK_BYTES = _TICK.size
FORMAT_1_TICK_BYTES = _FORMAT_1_FIELDS.itemsize

_WAYS = {0: 0, -1: 1, 1: 2}
_CODES = {
    (x, y, bool(flags & 1), bool(flags & 2), bool(flags & 4)): _WAYS[x] | _WAYS[y] << 2 | flags << 4
    for x in _WAYS
    for y in _WAYS
    for flags in range(8)
}
_STICKS = {code: stick for stick, code in _CODES.items()}


class Codec:
    """Turns an `Input` into a tick's bytes and back, for a game with these buttons."""

    def __init__(self, buttons: Sequence[str]) -> None:
        self._bits = {name: 1 << place for place, name in enumerate(buttons)}
        self._sets: dict[int, Buttons] = {}

    def pack(self, controls: Input, before: Collection[str] = ()) -> bytes:
        """A button that wasn't held `before` has been pressed, and a pressed one counts as held."""
        if not isinstance(controls, Input):
            raise TypeError(f"a tick takes an arcade_gl.Input, not {controls!r}")
        x, y, fire, trigger, auto_fire, drag_x, drag_y, buttons, presses, pointer, aim = controls
        code = _CODES.get((x, y, bool(fire), bool(trigger), bool(auto_fire)))
        if code is None:
            raise ValueError(f"x and y must each be -1, 0 or 1, not {x} and {y}")
        held = pressed = 0
        if buttons or presses:
            held = self._mask(buttons)
            pressed = self._mask(presses) | held & ~self._mask(before)
        return _TICK.pack(
            code,
            *_steps("drag", (drag_x, drag_y), 1),
            held | pressed,
            pressed,
            *_steps("pointer", pointer, POINTER_STEPS),
            *_steps("aim", aim, AIM_STEPS),
        )

    def unpack(self, data: bytes, tick: int = 0) -> Input:
        code, drag_x, drag_y, held, pressed, x, y, aim_x, aim_y = _TICK.unpack_from(
            data, tick * TICK_BYTES
        )
        return Input(
            *_STICKS[code],
            drag_x,
            drag_y,
            self._set(held),
            self._set(pressed),
            (x / POINTER_STEPS, y / POINTER_STEPS),
            (aim_x / AIM_STEPS, aim_y / AIM_STEPS),
        )

    def _mask(self, buttons: Collection[str]) -> int:
        mask = 0
        for name in (buttons,) if isinstance(buttons, str) else buttons:
            if name not in self._bits:
                raise no_such_button(name, self._bits)
            mask |= self._bits[name]
        return mask

    def _set(self, mask: int) -> Buttons:
        if mask not in self._sets:
            buttons = Buttons(name for name, bit in self._bits.items() if mask & bit)
            buttons.known = self._bits
            self._sets[mask] = buttons
        return self._sets[mask]


def _steps(name: str, pair: tuple[float, float], to_a_unit: int) -> tuple[int, int]:
    x, y = pair
    if not (x or y):
        return 0, 0
    limit = _LIMITS[name] // to_a_unit
    if not (abs(x) <= limit and abs(y) <= limit):
        raise ValueError(f"{name} must be from {-limit:,} to {limit:,} each way, not ({x}, {y})")
    return round(x * to_a_unit), round(y * to_a_unit)


@dataclass(frozen=True)
class Inputs:
    """The `Input` of each tick, in order."""

    packed: bytes = field(repr=False)
    buttons: tuple[str, ...] = ()  # what each bit stands for

    def __len__(self) -> int:
        return len(self.packed) // TICK_BYTES

    def __iter__(self) -> Iterator[Input]:
        return self.starting_at(0)

    def starting_at(self, tick: int) -> Iterator[Input]:
        codec = Codec(self.buttons)
        return (codec.unpack(self.packed, index) for index in range(tick, len(self)))

    def are_possible(self) -> bool:
        """Whether a player's controls could have made these inputs."""
        ticks = np.frombuffer(self.packed, _FIELDS)
        return bool(
            not ticks["stick"].tobytes().translate(None, bytes(_STICKS))
            and int((ticks["held"] | ticks["pressed"]).max(initial=0)) < 1 << len(self.buttons)
            and all(
                -limit <= axis.min(initial=0) and axis.max(initial=0) <= limit
                for name, limit in _LIMITS.items()
                for axis in map(np.ascontiguousarray, ticks[name].T)
            )
        )

    def used_buttons(self) -> list[str]:
        ticks = np.frombuffer(self.packed, _FIELDS)
        used = int(np.bitwise_or.reduce(ticks["held"] | ticks["pressed"]))
        return [name for place, name in enumerate(self.buttons) if used >> place & 1]

    def to_planes(self) -> bytes:
        """Each of a tick's bytes for all ticks together, so that a held key is one long run.

        Changes are folded (0, -1, 1, -2, ...) to keep their high bytes zero.
        """
        ticks = np.frombuffer(self.packed, _FIELDS).copy()
        for name in _CHANGES:
            change = np.diff(ticks[name], axis=0, prepend=ticks[name].dtype.type(0))
            ticks[name] = (change << 1) ^ (change >> 8 * change.itemsize - 1)
        return ticks.view(np.uint8).reshape(-1, TICK_BYTES).T.tobytes()

    @classmethod
    def from_planes(cls, planes: bytes, buttons: tuple[str, ...]) -> Inputs:
        return cls(_read_planes(planes, _FIELDS).tobytes(), buttons)

    @classmethod
    def from_format_1(cls, planes: bytes, buttons: tuple[str, ...]) -> Inputs:
        """There, action `n` is a tap of the game's nth button."""
        old = _read_planes(planes, _FORMAT_1_FIELDS)
        ticks = np.zeros(len(old), _FIELDS)
        ticks["stick"], ticks["drag"] = old["stick"], old["drag"]
        ticks["held"] = ticks["pressed"] = 1 << np.minimum(old["action"], 16, dtype=np.int32) >> 1
        return cls(ticks.tobytes(), buttons)


def _read_planes(planes: bytes, layout: np.dtype[np.void]) -> NDArray[Any]:
    columns = np.frombuffer(planes, np.uint8).reshape(layout.itemsize, -1).T
    ticks = np.zeros(len(columns), layout)
    raw = ticks.view(np.uint8).reshape(columns.shape)
    used = [place for place in range(layout.itemsize) if columns[:, place].any()]  # most are not
    for place in used:
        raw[:, place] = columns[:, place]
    for name, (kind, start, *_) in (layout.fields or {}).items():
        if name in _CHANGES and any(start <= place < start + kind.itemsize for place in used):
            for axis in ticks[name].T:
                folded = axis.copy()
                change = (folded >> 1 & np.iinfo(folded.dtype).max) ^ -(folded & 1)
                axis[:] = np.cumsum(change, dtype=folded.dtype)
    return ticks
