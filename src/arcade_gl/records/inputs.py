"""A run's inputs as six bytes a tick, and the layout of those bytes that compresses well."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from arcade_gl.game import MAX_DRAG, Game, Input

_TICK = struct.Struct("<BBhh")
_FIELDS = np.dtype([("buttons", "u1"), ("action", "u1"), ("drag", "<i2", 2)])
TICK_BYTES = _TICK.size

_WAYS = {0: 0, -1: 1, 1: 2}
_CODES = {
    (x, y, bool(flags & 1), bool(flags & 2), bool(flags & 4)): _WAYS[x] | _WAYS[y] << 2 | flags << 4
    for x in _WAYS
    for y in _WAYS
    for flags in range(8)
}
_BUTTONS = {code: buttons for buttons, code in _CODES.items()}


def pack(controls: Input) -> bytes:
    """One tick's bytes. An input that a replay can't hold is a ValueError."""
    code = _CODES.get(controls[:5])
    if code is None or abs(controls.drag_x) > MAX_DRAG or abs(controls.drag_y) > MAX_DRAG:
        raise ValueError(f"{controls} is out of range")
    return _TICK.pack(code, controls.action, controls.drag_x, controls.drag_y)


@dataclass(frozen=True)
class Inputs:
    """The `Input` of each tick, in order."""

    packed: bytes = field(repr=False)

    def __len__(self) -> int:
        return len(self.packed) // TICK_BYTES

    def __iter__(self) -> Iterator[Input]:
        for code, action, drag_x, drag_y in _TICK.iter_unpack(self.packed):
            yield Input(*_BUTTONS[code], drag_x, drag_y, action)

    def possible_in(self, game: Game) -> bool:
        """Whether a player's controls could have made these inputs."""
        ticks = np.frombuffer(self.packed, _FIELDS)
        return bool(
            not ticks["buttons"].tobytes().translate(None, bytes(_BUTTONS))
            and (ticks["action"] <= len(game.actions)).all()
            and ((ticks["drag"] >= -MAX_DRAG) & (ticks["drag"] <= MAX_DRAG)).all()
        )

    def to_planes(self) -> bytes:
        """Each of the six bytes for all ticks together, so that a held key is one long run.

        A hand changes speed slowly, so a drag is stored as its change since the last tick, folded
        (0, -1, 1, -2, ...) to keep the high byte zero.
        """
        ticks = np.frombuffer(self.packed, _FIELDS).copy()
        change = np.diff(ticks["drag"], axis=0, prepend=np.int16(0))
        ticks["drag"] = (change << 1) ^ (change >> 15)
        return ticks.view(np.uint8).reshape(-1, TICK_BYTES).T.tobytes()

    @classmethod
    def from_planes(cls, planes: bytes) -> "Inputs":
        ticks = np.frombuffer(planes, np.uint8).reshape(TICK_BYTES, -1).T.flatten().view(_FIELDS)
        folded = ticks["drag"]
        change = (folded >> 1 & 0x7FFF) ^ -(folded & 1)
        ticks["drag"] = np.cumsum(change, axis=0, dtype=np.int16)
        return cls(ticks.tobytes())
