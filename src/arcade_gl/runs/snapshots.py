"""A run at one tick. Its input is the truth, and the copy of its game only a short cut."""

from __future__ import annotations

import contextlib
import dataclasses
from array import array
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self, cast

from arcade_gl import __version__
from arcade_gl.errors import UserError
from arcade_gl.game import Input, Pilot, Setup, View
from arcade_gl.shared import Shared
from arcade_gl.simulation import Rules
from arcade_gl.state.copying import Copy, NotCopyableError
from arcade_gl.state.outside import Outside

if TYPE_CHECKING:
    from arcade_gl.runs.feedback import Soundtrack


@dataclass
class Progress:
    """All that a run keeps beside its game."""

    held_for: list[int]  # for the codec
    tick: int = 0
    controls: Input = field(default_factory=Input)  # of the last tick, as the game got them
    peak_bullets: int | None = None  # if the game counts them
    # The recording. Snapshots share all of it up to the last checkpoint.
    chunks: tuple[bytes, ...] = ()
    checkpoints: tuple[str, ...] = ()
    checkpoint_score: int = 0
    latest: bytearray = field(default_factory=bytearray)
    asked: array[int] = field(default_factory=lambda: array("L"))  # the autopilot, at these ticks

    def copy(self) -> Progress:
        return dataclasses.replace(
            self, held_for=self.held_for[:], latest=self.latest[:], asked=self.asked[:]
        )


@dataclass(frozen=True, repr=False, eq=False)
class Snapshot(Shared):
    """For `Run.restore`. Pickled, it leaves its copy behind."""

    release: str
    origin: tuple[object, ...]
    progress: Progress
    early_hash: str  # taken with it, unless the copy can give it later
    soundtrack: Soundtrack
    outside: dict[str, int]  # the digests of the globals and class attributes that it uses
    dice: dict[str, Any]  # the states of `random` and `np.random`, if it uses them
    obstacle: str  # why there is no copy
    copy: Copy | None = None  # of the rules, the pilot and perhaps the view
    more_code: tuple[object, ...] = ()  # what `outside` starts from, beside the game's class

    def __new__(cls, release: str = "", *fields: object, **named: object) -> Self:
        # Unpickling comes here first, before it meets anything that another release lacks.
        if release != __version__:
            raise UserError(
                "This snapshot was pickled by another release of Arcade GL. To keep a run for "
                "later, keep a replay: run.replay().save(path)."
            )
        return super().__new__(cls)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        kept = self.origin, self.progress, self.state_hash(), self.soundtrack, self.outside
        return Snapshot, (self.release, *kept, self.dice, self.obstacle or "being pickled")

    def __repr__(self) -> str:
        return f"<Snapshot at tick {self.tick:,}>"

    @property
    def tick(self) -> int:
        return self.progress.tick

    def state_hash(self) -> str:
        return self.early_hash or str(cast(Copy, self.copy).make(None)[0].state_hash())

    def from_copy(self, outside: Outside, feedback: object) -> list[Any] | None:
        """Its rules, pilot and perhaps view, unless something `outside` them has changed since."""
        if not self.copy or outside.unseen or outside.digests != self.outside:
            return None
        if all(id(constant) in outside.objects for constant in self.copy.constants):
            with contextlib.suppress(Exception):  # a key's own __hash__ may raise anything
                made = self.copy.make(feedback)
                if not self.early_hash or str(made[0].state_hash()) == self.early_hash:
                    return made
        return None


def origin_of(setup: Setup) -> tuple[object, ...]:
    game = setup.game
    start = (setup.seed, setup.start_at, setup.profile, setup.seats, setup.version)
    return game.name, game.variant, game.title, game.mode, *start


def take(
    setup: Setup,
    progress: Progress,
    soundtrack: Soundtrack,
    rules: Any,
    pilot: Pilot | None,
    view: View | None,
) -> Snapshot:
    more: list[object] = [setup.game.rules[setup.version]]
    for _ in range(2):  # again, if the game holds code that its own never names
        outside, copy = Outside(rules, more), Copy()
        obstacle = "a global that holds the game" if outside.holds_the_game else outside.unseen
        try:
            copy.add({"": rules, "its pilot": pilot}, outside.objects)
        except NotCopyableError as error:
            obstacle = str(error)
        unmet = [one for one in copy.code if id(one) not in outside.code and outside.is_makers(one)]
        local = [one for one in unmet if "<locals>" in getattr(one, "__qualname__", "")]
        for made in (one for one in local if isinstance(one, type)):
            obstacle = f"{made.__name__} (a class that is made in play)"
        # A closure is state, and its code lies within a function that has been read.
        unmet = [one for one in unmet if one not in local]
        if not unmet:
            break
        more += unmet
    if view and not obstacle:
        with contextlib.suppress(NotCopyableError):  # it is then made anew
            copy.add({"": view}, Outside(view).objects)
    if not obstacle:
        copy.finish()
    # The maker's own `state()` may read a global, which will have changed by then.
    hash_can_wait = not (obstacle or (isinstance(rules, Rules) and outside.digests))
    return Snapshot(
        __version__,
        origin_of(setup),
        progress.copy(),
        "" if hash_can_wait and copy.stands_alone else str(rules.state_hash()),
        soundtrack,
        outside.digests,
        outside.dice(),
        obstacle,
        None if obstacle else copy,
        tuple(more),
    )
