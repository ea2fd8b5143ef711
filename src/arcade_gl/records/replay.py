"""Recording a run, its file format, and checking it by playing it again."""

from __future__ import annotations

import hashlib
import struct
import zlib
from dataclasses import dataclass, field
from pathlib import Path

from arcade_gl import games
from arcade_gl.errors import UserError
from arcade_gl.game import Game, Input, Rules
from arcade_gl.records.inputs import TICK_BYTES, Inputs, pack
from arcade_gl.storage import data_folder, write_atomically

FORMAT_VERSION = 1
CHECKPOINT_TICKS = 300
MAX_TICKS = 1_080_000  # three hours at 100 ticks a second
MAX_BYTES = 8 * 2**20  # MAX_TICKS of inputs that don't compress at all fit in this

_MAGIC = b"\x89AGLplay"
_ENVELOPE = struct.Struct("<8sHII")  # magic, format version, file length, CRC-32 of the rest
_HEADER = struct.Struct("<32sHqIq")  # game, rules version, seed, ticks, score
_HASH_BYTES = 8


class ReplayError(UserError):
    """A replay that can't be read, or that doesn't play out as it says."""


class NewerReplayError(ReplayError):
    """A replay that a later release may be able to play."""

    def __init__(self, what: str) -> None:
        super().__init__(
            f"This replay is from a newer version of Arcade GL ({what}). Upgrade to play it."
        )


@dataclass(frozen=True)
class Replay:
    """All that is needed to play a run again."""

    game: Game = field(repr=False)
    rules_version: int
    seed: int
    inputs: Inputs
    checkpoints: tuple[str, ...] = field(repr=False)  # every CHECKPOINT_TICKS, and at the end
    score: int  # a claim, until `verify` has confirmed it

    @property
    def ticks(self) -> int:
        return len(self.inputs)

    @property
    def run_id(self) -> str:
        """The same for two replays that share their game, seed and final state."""
        identity = f"{self.game.name} {self.seed} {self.checkpoints[-1]}"
        return hashlib.blake2b(identity.encode(), digest_size=8).hexdigest()

    def start(self) -> Rules:
        """The run at tick 0, under the rules that it was played by."""
        return self.game.rules[self.rules_version](self.seed)

    def check(self, rules: Rules) -> None:
        """Call after each step of playback: raises if a checkpoint is due and differs."""
        if rules.tick % CHECKPOINT_TICKS and rules.tick < self.ticks and not rules.game_over:
            return
        number = _checkpoint_count(rules.tick)
        tick = min(number * CHECKPOINT_TICKS, self.ticks)
        recorded, found = self.checkpoints[number - 1], rules.state_hash()
        if found != recorded:
            raise ReplayError(
                f"The replay differs at checkpoint {number} of {len(self.checkpoints)} "
                f"(tick {tick}): it records state {recorded}, but playing it gives {found}."
            )
        if rules.game_over and rules.tick < self.ticks:
            raise ReplayError(f"The replay goes on after the game ends at tick {rules.tick}.")

    def to_bytes(self) -> bytes:
        # Inputs are runs and small noisy numbers: searching for longer repeats only costs bits.
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        content = (
            _HEADER.pack(
                self.game.name.encode(), self.rules_version, self.seed, self.ticks, self.score
            )
            + bytes.fromhex("".join(self.checkpoints))
            + packer.compress(self.inputs.to_planes())
            + packer.flush()
        )
        length = _ENVELOPE.size + len(content)
        return _ENVELOPE.pack(_MAGIC, FORMAT_VERSION, length, zlib.crc32(content)) + content

    @classmethod
    def from_bytes(cls, data: bytes) -> Replay:
        content = _open_envelope(data)
        name, rules_version, seed, ticks, score = _HEADER.unpack_from(content)
        game = _find_game(name.rstrip(b"\0").decode("ascii", "replace"), rules_version)
        if ticks > MAX_TICKS:
            raise ReplayError(f"This replay has {ticks:,} ticks; the limit is {MAX_TICKS:,}.")
        if seed < 0 or score < 0:
            raise _damaged("its seed or score is negative")
        hashes_end = _HEADER.size + _HASH_BYTES * _checkpoint_count(ticks)
        inputs = Inputs.from_planes(_inflate(content[hashes_end:], ticks * TICK_BYTES))
        if not inputs.possible_in(game):
            raise _damaged("it holds input that no player could give")
        checkpoints = content[_HEADER.size : hashes_end].hex(" ", _HASH_BYTES).split()
        return cls(game, rules_version, seed, inputs, tuple(checkpoints), score)

    def save(self, path: Path) -> None:
        write_atomically(path, self.to_bytes())

    @classmethod
    def load(cls, path: Path) -> Replay:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            return cls.from_bytes(data)
        except ReplayError as error:
            raise ReplayError(f"{path}: {error}") from None


class Recorder:
    """Takes down a run as it is played. Of a run past MAX_TICKS it keeps the first MAX_TICKS."""

    def __init__(self, game: Game, seed: int) -> None:
        self._game = game
        self._seed = seed
        self._inputs = bytearray()
        self._checkpoints: list[str] = []
        self._ticks = 0
        self._score = 0

    def record(self, controls: Input, rules: Rules) -> None:
        """Call after each `rules.step(controls)`. Steps after game over are left out."""
        if self._ticks < rules.tick <= MAX_TICKS:
            self._inputs += pack(controls)
            self._ticks += 1
            self._score = int(rules.score)
            if self._ticks % CHECKPOINT_TICKS == 0:
                self._checkpoints.append(rules.state_hash())

    def finish(self, rules: Rules) -> Replay:
        """The run so far, whether or not the game is over."""
        checkpoints = tuple(self._checkpoints)
        if len(checkpoints) < _checkpoint_count(self._ticks):
            checkpoints += (rules.state_hash(),)
        inputs = Inputs(bytes(self._inputs))
        game = self._game
        return Replay(game, game.rules_version, self._seed, inputs, checkpoints, self._score)


def verify(replay: Replay) -> Rules:
    """Play the replay and return its final state, or raise at the first thing that differs."""
    rules = replay.start()
    if not replay.ticks:
        replay.check(rules)
    for controls in replay.inputs:
        rules.step(controls)
        replay.check(rules)
    if rules.score != replay.score:
        raise ReplayError(
            f"The replay claims {replay.score:,} points, but playing it gives {rules.score:,}."
        )
    return rules


def replay_folder() -> Path:
    return data_folder() / "replays"


def keep(replay: Replay) -> Path:
    """Save a run in the data folder and return its file. A run has one file, however often kept."""
    path = replay_folder() / f"{replay.game.name}-{replay.score}-{replay.run_id}.replay"
    if not path.exists():
        replay.save(path)
    return path


def _checkpoint_count(ticks: int) -> int:
    return max(1, -(-ticks // CHECKPOINT_TICKS))


def _damaged(reason: str) -> ReplayError:
    return ReplayError(f"This replay is damaged: {reason}.")


def _open_envelope(data: bytes) -> bytes:
    if not _MAGIC.startswith(data[: len(_MAGIC)]):
        raise ReplayError("This is not an Arcade GL replay.")
    if len(data) < _ENVELOPE.size:
        raise ReplayError(f"This replay is truncated: it has only {len(data)} bytes.")
    _, version, length, checksum = _ENVELOPE.unpack_from(data)
    if version > FORMAT_VERSION:
        raise NewerReplayError(f"format {version}")
    if max(length, len(data)) > MAX_BYTES:
        raise ReplayError(f"This replay is larger than the limit of {MAX_BYTES >> 20} MiB.")
    if len(data) < length:
        raise ReplayError(f"This replay is truncated: it has {len(data):,} of {length:,} bytes.")
    content = data[_ENVELOPE.size :]
    if version < 1 or len(data) > length or len(content) < _HEADER.size:
        raise _damaged("its header doesn't describe it")
    if zlib.crc32(content) != checksum:
        raise _damaged("its checksum is wrong")
    return content


def _find_game(name: str, rules_version: int) -> Game:
    try:
        game = games.load(name)
    except UserError:
        raise NewerReplayError(f"a game called {name!r}") from None
    if rules_version > game.rules_version:
        raise NewerReplayError(f"{game.title} rules {rules_version}")
    if rules_version not in game.rules:
        raise _damaged(f"{game.title} has no rules {rules_version}")
    return game


def _inflate(packed: bytes, size: int) -> bytes:
    """Exactly `size` bytes. No more than that is ever unpacked."""
    unpacker = zlib.decompressobj()
    try:
        planes = unpacker.decompress(packed, size + 1)
    except zlib.error:
        raise _damaged("its inputs can't be unpacked") from None
    if len(planes) != size or not unpacker.eof or unpacker.unused_data:
        raise _damaged("its inputs don't match its length")
    return planes
