"""Steps a game, records it, and takes it to any snapshot. `Run` and `Playback` give it input."""

from __future__ import annotations

import copy
import math
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import Any

from arcade_gl.errors import UserError
from arcade_gl.game import Event, Input, Pilot, Setup, View
from arcade_gl.runs import snapshots
from arcade_gl.runs.feedback import Audience, Relay
from arcade_gl.runs.guard import Guard
from arcade_gl.runs.inputs import Codec, Inputs
from arcade_gl.runs.replay import CHECKPOINT_TICKS, MAX_SCORE, MAX_TICKS
from arcade_gl.runs.snapshots import Progress, Snapshot
from arcade_gl.state.hashing import differing, digest
from arcade_gl.state.outside import Outside, set_dice


class Machine:
    """Each tick of a `live` run is live the first time, until the run first ends."""

    def __init__(self, setup: Setup, live: bool = False, demo: bool = False) -> None:
        self.setup, self.game = setup, setup.game
        self.feedback = Relay()
        self.feedback.live = live
        self.view: View | None = None
        self.progress = Progress([0, 0] * setup.seats)
        self.tick_unfinished = False  # an error stopped it half way
        self._live_from = 0 if live else math.inf
        self._demo = demo
        self._codec = Codec(setup)
        self._pilot: Pilot | None = None
        self.guard = Guard(self.game.title)
        self.rules: Any = setup.start(demo) if live else self.guard(setup.start, demo)
        self._was_live = live  # the last tick that was played
        if not live:
            self.guard.watch_databases(Outside(self.rules))

    @property
    def seed(self) -> int:
        return self.setup.seed

    @property
    def tick(self) -> int:
        return self.progress.tick

    @property
    def controls(self) -> Input:
        return self.progress.controls

    @property
    def peak_bullets(self) -> int | None:
        return self.progress.peak_bullets

    @property
    def score(self) -> int:
        return min(int(self.rules.score), MAX_SCORE)

    @property
    def stage(self) -> Any:
        return self.rules.stage

    @property
    def lives(self) -> int:
        return int(self.rules.lives)

    @property
    def game_over(self) -> bool:
        return bool(self.rules.game_over)

    def state_hash(self) -> str:
        return str(self.rules.state_hash())

    def field_digests(self) -> dict[str, str]:
        """A short one of each part of the state hash, to say which part differs."""
        fields = type(self.rules)._hashed_fields(self.rules)
        return {name: digest({"": value})[:6] for name, value in fields.items()}

    def statistics(self) -> Mapping[str, Any]:
        # By its class, since a game may keep something else under that name.
        return dict(type(self.rules).statistics(self.rules))

    def autopilot(self) -> Input:
        """What the game's own autopilot would do next."""
        self._pilot = self._pilot or self.game.pilot()
        self.progress.asked.append(self.progress.tick)
        return self._pilot(self.rules)

    def watch(self, audience: Audience) -> None:
        """Give the run its view, which from now on is updated, saved and restored with it."""
        self.feedback.audience = audience
        audience.music(self.feedback.song)
        self.view = self.game.view(self.rules, self.feedback)

    def play(self, packed: bytes) -> Sequence[Event]:
        """One tick with that input. After game over only the view moves."""
        rules, progress, feedback = self.rules, self.progress, self.feedback
        events: Sequence[Event] = ()
        if feedback.audience:
            feedback.audience.step()
        if not rules.game_over:
            controls = progress.controls = self._codec.unpack(packed, progress.held_for)
            self.tick_unfinished, play_tick = True, type(rules)._play_tick
            feedback.live = self._was_live = progress.tick >= self._live_from
            if feedback.live:
                events = play_tick(rules, controls, feedback)
                self._live_from = math.inf if rules.game_over else progress.tick + 1
            else:
                events = self.guard(play_tick, rules, controls, feedback)
            progress.tick += 1
            if (bullets := type(rules).bullets_in_the_air(rules)) is not None:
                progress.peak_bullets = max(int(bullets), progress.peak_bullets or 0)
            if progress.tick <= MAX_TICKS:
                progress.latest += packed
                if progress.tick % CHECKPOINT_TICKS == 0:
                    self._make_checkpoint()
            self.tick_unfinished = False
        else:
            feedback.live = False
        if self.view and self._was_live:
            self.view.update(events)
        elif self.view:
            self.guard(self.view.update, events)
        return events

    def _make_checkpoint(self) -> None:
        progress = self.progress
        if self.game.name and not self._demo:
            progress.checkpoints += (self.state_hash(),)
            progress.checkpoint_score = self.score
        progress.chunks += (bytes(progress.latest),)
        progress.latest.clear()

    # Snapshots

    def snapshot(self) -> Snapshot:
        sound = self.feedback.soundtrack
        return snapshots.take(self.setup, self.progress, sound, self.rules, self._pilot, self.view)

    def restore(self, saved: Snapshot) -> None:
        """Go back or forward to a snapshot, and the recording too. `rules` is then a new object."""
        for _ in self.restoring(saved):
            pass

    def restoring(self, saved: Snapshot, then_to: int = 0) -> Iterator[None]:
        """`restore`, a little at a time. Until it ends, the run must not be stepped.

        From a snapshot of its own past, it can go on by the same input, `then_to` a later tick.
        """
        if not isinstance(saved, Snapshot):
            raise TypeError(f"restore takes what snapshot() returned, not {saved!r}")
        if saved.origin != snapshots.origin_of(self.setup):
            raise ValueError("this snapshot is of another game, mode or seed")
        outside = self._outside(self.rules, saved)
        self.guard.watch_databases(outside)
        again = copy.copy(self)  # aside, so that nobody sees or hears the way there
        again.feedback, again._live_from, again._was_live = Relay(), math.inf, False
        if made := saved.from_copy(outside, again.feedback):
            again.rules, again._pilot, again.view = (*made, None)[:3]
            again.feedback.restore(saved.soundtrack)
        else:
            again = yield from self._play_to(saved, outside)
            again.feedback.restore(saved.soundtrack.with_sounds_of(again.feedback.soundtrack))
        set_dice(saved.dice)
        again.progress, again.feedback.best = saved.progress.copy(), self.feedback.best
        if then_to > saved.tick:
            yield from again._follow(self.progress, then_to)
        audience = again.feedback.audience = self.feedback.audience
        self.rules, self._pilot, self.feedback = again.rules, again._pilot, again.feedback
        self.progress, self.tick_unfinished, self._was_live = again.progress, False, False
        if audience:
            soundtrack = self.feedback.soundtrack
            audience.jump()
            self.view = again.view or self.game.view(self.rules, self.feedback)
            self.feedback.restore(soundtrack)

    def _outside(self, rules: object, saved: Snapshot) -> Outside:
        return Outside(rules, saved.more_code or [self.game.rules[self.setup.version]])

    def _play_to(self, saved: Snapshot, before: Outside) -> Generator[None, None, Machine]:
        """Plays the snapshot's input again, or raises with what stops that being exact."""
        present, present_hash, saved_hash = self.progress, self.state_hash(), saved.state_hash()
        again = yield from self._play_again(saved.progress)
        after = self._outside(again.rules, saved)
        now = after.digests
        stale = [name for name in now | saved.outside if now.get(name) != saved.outside.get(name)]
        exact = exact_so_far = again.state_hash() == saved_hash
        if exact and (stale or after.unseen):
            # Something outside was not reset. That is harmless if it is only a trace that the
            # live run left: if the whole run plays the same with it, and leaves it as it was.
            whole = yield from self._play_again(present)
            now = self._outside(whole.rules, saved).digests
            exact = whole.state_hash() == present_hash or self.tick_unfinished
            exact &= all(now.get(name) == before.digests.get(name) for name in stale)
            again = yield from self._play_again(saved.progress)
            exact &= again.state_hash() == saved_hash
        if exact:
            return again
        if culprit := differing(saved.outside, after.digests) or after.unseen:
            raise UserError(
                f"{self.game.title} can't be taken back to tick {saved.tick:,}, because it changes "
                f"{culprit} and doesn't set it anew for each run. Keep that in the game itself."
                + ("" if exact_so_far else " Or is the game not deterministic?")
            )
        obstacle = saved.obstacle or differing(saved.outside, before.digests) or "what it holds"
        raise UserError(
            f"{self.game.title} can't be copied, because of {obstacle}, and playing its "
            f"{saved.tick:,} ticks again gives another state. Was it changed from outside, or "
            "is it not deterministic?"
        )

    def _play_again(self, progress: Progress) -> Generator[None, None, Machine]:
        again = Machine(self.setup, demo=self._demo)
        yield from again._follow(progress, progress.tick)
        for _ in progress.asked[len(again.progress.asked) :]:
            again.autopilot()
        return again

    def _follow(self, recording: Progress, until: int) -> Iterator[None]:
        asked = Counter(recording.asked[len(self.progress.asked) :])
        inputs = Inputs(self.setup, b"".join((*recording.chunks, recording.latest)))
        for tick in range(self.tick, min(until, len(inputs))):
            for _ in range(asked[tick]):  # a pilot may remember what it has seen
                self.autopilot()
            self.play(inputs.of_tick(tick))
            yield
