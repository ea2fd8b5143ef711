"""A recorded run, and its file."""

from __future__ import annotations

import hashlib
import json
import os
import struct
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import CLASSIC, Game, Setup
from arcade_gl.profile import MAX_PROFILE_BYTES
from arcade_gl.runs import old_replays
from arcade_gl.runs.inputs import SEAT_BYTES, Inputs, read_planes
from arcade_gl.storage import write_atomically

FORMAT_VERSION = 3
CHECKPOINT_TICKS = 300
MAX_TICKS = 1_080_000  # three hours at 100 ticks a second
MAX_SCORE = 2**63 - 1
MAX_BYTES = 8 * 2**20  # three hours of the busiest hands take a third of this

_MAGIC = b"\x89AGLplay"
_ENVELOPE = struct.Struct("<8sHII")  # magic, format version, file length, CRC-32 of the rest
_HEADER = struct.Struct("<32sHqIq")  # game, rules version, seed, ticks, score
_HASH_BYTES = 8
_MOST_OPENING_BYTES = 20_000
_MOST_DESCRIPTION_BYTES = MAX_PROFILE_BYTES + 2 * _MOST_OPENING_BYTES
# What the JSON after the header can say, and what it means where it is silent.
_DESCRIPTION: dict[str, Any] = {
    "mode": CLASSIC,
    "variant": "",
    "start_at": "",
    "seats": 1,
    "profile": {},
    "buttons": [],
    "planes": [],
    "opening": {},
    "old_hashes": False,
}


class ReplayError(UserError):
    """A replay that can't be read, or that doesn't play out as it says."""


class NewerReplayError(ReplayError):
    """A replay that a later release, or one with its game installed, may be able to play."""


@dataclass(frozen=True)
class Replay:
    """All that is needed to play a run again."""

    setup: Setup
    inputs: Inputs
    checkpoints: tuple[str, ...] = field(repr=False)  # every CHECKPOINT_TICKS, and at the end
    score: int  # a claim, until `verify` has confirmed it
    opening: Mapping[str, str] = field(default_factory=dict, repr=False)  # to say what differs
    hashes_count: bool = True  # not so those of a maker's game before format 3

    @property
    def game(self) -> Game:
        return self.setup.game

    @property
    def seed(self) -> int:
        return self.setup.seed

    @property
    def start_at(self) -> str:
        return self.setup.start_at

    @property
    def rules_version(self) -> int:
        return self.setup.version

    @property
    def ticks(self) -> int:
        return len(self.inputs)

    @property
    def seconds(self) -> float:
        return self.ticks / self.game.tick_rate

    @property
    def run_id(self) -> str:
        """The same for two replays that share their game, mode, seed and final state."""
        mode = "" if self.game.mode == CLASSIC else f" {self.game.mode}"
        identity = f"{self.game.name}{mode} {self.seed} {self.checkpoints[-1]}"
        return hashlib.blake2b(identity.encode(), digest_size=8).hexdigest()

    def to_bytes(self) -> bytes:
        setup, game, (places, planes) = self.setup, self.game, self.inputs.to_planes()
        described = {
            "mode": game.mode,
            "variant": game.variant,
            "start_at": setup.start_at,
            "seats": setup.seats,
            "profile": setup.profile,
            "buttons": list(game.button_names),
            "planes": places,
            "opening": dict(self.opening) if _fits(self.opening) else {},
            "old_hashes": not self.hashes_count,
        }
        said = {key: value for key, value in described.items() if value != _DESCRIPTION[key]}
        text = json.dumps(said, separators=(",", ":")).encode()
        # Inputs are runs and small noisy numbers: searching for longer repeats only costs bits.
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        content = (
            _HEADER.pack(game.name.encode(), setup.version, setup.seed, self.ticks, self.score)
            + len(text).to_bytes(4, "little")
            + text
            + bytes.fromhex("".join(self.checkpoints))
            + packer.compress(planes)
            + packer.flush()
        )
        length = _ENVELOPE.size + len(content)
        if length > MAX_BYTES:
            raise _too_large()
        return _ENVELOPE.pack(_MAGIC, FORMAT_VERSION, length, zlib.crc32(content)) + content

    @classmethod
    def from_bytes(cls, data: bytes) -> Replay:
        version, content = _open_envelope(data)
        name, rules_version, seed, ticks, score = _HEADER.unpack_from(content)
        if ticks > MAX_TICKS:
            raise ReplayError(f"This replay has {ticks:,} ticks; the limit is {MAX_TICKS:,}.")
        if seed < 0 or score < 0:
            raise _damaged("its seed or score is negative")
        said, rest = _split_description(version, content[_HEADER.size :])
        game = _find_game(name.rstrip(b"\0").decode("ascii", "replace"), said, rules_version)
        try:
            setup = Setup(
                game, seed, said["start_at"], said["profile"], said["seats"], rules_version
            )
        except ValueError as error:
            raise ReplayError(f"This replay can't be started: {error}.") from None
        hashes = rest[: _HASH_BYTES * checkpoint_count(ticks)]
        planes = _inflate(rest[len(hashes) :], len(said["planes"]), ticks)
        try:
            rows = read_planes(said["planes"], planes, setup.seats)
        except ValueError:
            raise _impossible() from None
        if version == 1:
            old_replays.actions_to_buttons(rows)
        _match_buttons(rows, said["buttons"] if version > 1 else list(game.button_names), game)
        checkpoints = tuple(hashes.hex(" ", _HASH_BYTES).split())
        hashes_count = catalog.is_ours(game) or not said["old_hashes"]
        inputs = Inputs(setup, rows.tobytes())
        return cls(setup, inputs, checkpoints, score, said["opening"], hashes_count)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(Path(path), self.to_bytes())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Replay:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            return cls.from_bytes(data)
        except ReplayError as error:
            raise type(error)(f"{path}: {error}") from None


def checkpoint_count(ticks: int) -> int:
    return max(1, -(-ticks // CHECKPOINT_TICKS))


def _damaged(reason: str) -> ReplayError:
    return ReplayError(f"This replay is damaged: {reason}.")


def _impossible() -> ReplayError:
    return _damaged("it holds input that no player could give")


def _too_large() -> ReplayError:
    return ReplayError(f"This replay is larger than the limit of {MAX_BYTES >> 20} MiB.")


def _newer(what: str, game: str = "Arcade GL") -> NewerReplayError:
    return NewerReplayError(
        f"This replay is from a newer version of {game} ({what}). Upgrade to play it."
    )


def _open_envelope(data: bytes) -> tuple[int, bytes]:
    """The format version, and the content."""
    if not _MAGIC.startswith(data[: len(_MAGIC)]):
        raise ReplayError("This is not a replay of Arcade GL.")
    if len(data) < _ENVELOPE.size:
        raise ReplayError(f"This replay is truncated: it has only {len(data)} bytes.")
    _, version, length, checksum = _ENVELOPE.unpack_from(data)
    if version > FORMAT_VERSION:
        raise _newer(f"format {version}")
    if max(length, len(data)) > MAX_BYTES:
        raise _too_large()
    if len(data) < length:
        raise ReplayError(f"This replay is truncated: it has {len(data):,} of {length:,} bytes.")
    content = data[_ENVELOPE.size :]
    if version < 1 or len(data) > length or len(content) < _HEADER.size:
        raise _damaged("its header doesn't describe it")
    if zlib.crc32(content) != checksum:
        raise _damaged("its checksum is wrong")
    return version, content


def _split_description(version: int, data: bytes) -> tuple[dict[str, Any], bytes]:
    """What it says of its set-up and its inputs, and the bytes that follow."""
    try:
        if version < 3:
            said, rest = old_replays.split_description(version, data)
        else:
            end = 4 + int.from_bytes(data[:4], "little")
            said, rest = json.loads(data[4 : min(end, _MOST_DESCRIPTION_BYTES)]), data[end:]
        said = _DESCRIPTION | said
        names = (said["mode"], said["variant"], said["start_at"], *said["buttons"])
        planes = set(said["planes"])
        if (
            all(type(said[key]) is type(default) for key, default in _DESCRIPTION.items())
            and all(isinstance(name, str) and len(name) <= 100 for name in names)
            and len(said["buttons"]) <= 16
            and _fits(said["opening"])
            and len(planes) == len(said["planes"])
            and all(type(one) is int and 0 <= one < SEAT_BYTES * said["seats"] for one in planes)
        ):
            return said, rest
    except (ValueError, TypeError, RecursionError):
        pass
    raise _damaged("its mode and buttons can't be read")


def _fits(opening: Mapping[str, str]) -> bool:
    return len(json.dumps(opening)) <= _MOST_OPENING_BYTES


def _match_buttons(rows: NDArray[Any], names: list[str], game: Game) -> None:
    """Gives each button the bit that it has in the game now."""
    used = int(np.bitwise_or.reduce(rows["held"] | rows["pressed"], axis=None))
    if used >> len(names):
        raise _impossible()
    moves = {}
    for bit, name in enumerate(names):
        if used >> bit & 1:
            if name not in game.button_names:
                raise ReplayError(
                    f"This replay presses {name!r}, a button that {game.title} lacks."
                )
            moves[bit] = game.button_names.index(name)
    if any(old != new for old, new in moves.items()):
        for masks in (rows["held"], rows["pressed"]):
            masks[...] = sum((masks >> old & 1) << new for old, new in moves.items())


def _find_game(name: str, said: Mapping[str, Any], rules_version: int) -> Game:
    mode, start_at = said["mode"], said["start_at"]
    # Before format 3 a replay didn't say which class of that name had played it.
    game = catalog.find(name, None if said["old_hashes"] else said["variant"])
    if not game:
        variant = f" (the class {said['variant']!r})" if said["variant"] else ""
        raise NewerReplayError(
            f"This replay is of a game called {name!r}{variant}, which isn't installed. "
            "Install it, or give its file with --game FILE.py."
        )
    maker = "Arcade GL" if catalog.is_ours(game) else game.title
    if mode not in game.modes:
        raise _newer(f"a mode called {mode!r}", maker)
    game = game.in_mode(mode)
    if rules_version > game.rules_version:
        raise _newer(f"{game.title} rules {rules_version}", maker)
    if rules_version not in game.rules:
        raise ReplayError(
            f"This replay was played by rules {rules_version}, which this {game.title} lacks: "
            f"it has {', '.join(map(str, game.rules))}."
        )
    if start_at and start_at not in game.places:
        raise ReplayError(f"This replay starts at {start_at!r}, which {game.title} lacks.")
    return game


def _inflate(packed: bytes, count: int, ticks: int) -> NDArray[np.uint8]:
    """`count` planes of `ticks` bytes. No more than that is ever unpacked."""
    size = count * ticks
    unpacker = zlib.decompressobj()
    try:
        planes = unpacker.decompress(packed, size + 1)
    except zlib.error:
        raise _damaged("its inputs can't be unpacked") from None
    if len(planes) != size or not unpacker.eof or unpacker.unused_data:
        raise _damaged("its inputs don't match its length")
    return np.frombuffer(planes, np.uint8).reshape(count, ticks)
