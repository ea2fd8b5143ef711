"""A run in progress."""

import math
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from arcade_gl.errors import UserError
from arcade_gl.game import Game, Input, Setup
from arcade_gl.records.mastery import PhaseRecord
from arcade_gl.records.tables import Table
from arcade_gl.render import Canvas, colors
from arcade_gl.runs.guard import TraceError
from arcade_gl.runs.reach import Reach
from arcade_gl.runs.run import Run, Snapshot
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.clock import STALL_SECONDS, TickClock, work_for
from arcade_gl.shell.keeper import Kept
from arcade_gl.shell.phases import PhaseCounter, history, is_campaign
from arcade_gl.shell.rewinder import Rewinder
from arcade_gl.shell.scene import Scene, draw_field
from arcade_gl.shell.screen import Screen
from arcade_gl.shell.screens.game_over import LAST_SECONDS, Ending, GameOverScreen, rush_is_open
from arcade_gl.shell.screens.pause import PauseScreen
from arcade_gl.shell.touch import Touch
from arcade_gl.theme import theme_of

COUNTDOWN_SECONDS = 1.2
RESTART_HOLD_SECONDS = 0.5  # so that a slip of the finger doesn't end a ranked run
SLOW_SPEED = 0.5
_REWIND_STEP_SECONDS = 0.25
_REWIND_SPEED = 3
_REWINDING_SECONDS = 0.03  # of each frame, for a game that has to be played again
_HELP_HEIGHT = 16  # kept clear of the field, any part of which may hold a game's own words


@dataclass(frozen=True)
class Attempt:
    """How a run is to be played."""

    seed: int | None = None  # with none, each run gets a new one
    autopilot: bool = False
    practice: bool = False
    start_at: str = ""
    seats: int = 1

    @property
    def live(self) -> bool:
        return not (self.autopilot or self.practice)

    @property
    def ranked(self) -> bool:
        return self.live and not self.start_at


def rewinder_for(run: Run, practice: bool) -> Rewinder[Snapshot]:
    """Snapshots that would cost a frame are rare in practice, and spared a live run."""
    rate = run.game.tick_rate
    every, thrift = (_REWIND_STEP_SECONDS, 100) if practice else (5, math.inf)
    return Rewinder(run.snapshot, every * rate, LAST_SECONDS * rate, thrift * rate)


class PlayScreen(Screen):
    caption = "Playing"

    def __init__(self, app: App, game: Game, attempt: Attempt) -> None:
        super().__init__(app)
        self.game, self.attempt = game, attempt
        seed = secrets.randbits(48) if attempt.seed is None else attempt.seed
        self._profile, profile = None, {}
        if game.profile and attempt.live:
            self._profile = app.keeper.profile(game)
            profile = self._profile.claim()
        elif game.profile:
            profile = app.keeper.profile(game).read()
        self.run = Run(
            Setup(game, seed, attempt.start_at, profile, attempt.seats), live=attempt.live
        )
        self.scene = Scene(self.run, app.speaker, app.settings)
        self.scene.effects.key_label = app.key_label
        self._table = Table.of(self.run.setup)
        self._phases: PhaseCounter | None = None
        if game.name and not attempt.autopilot and is_campaign(self.run):
            self._phases = PhaseCounter(self.run, self._note_phase)
            self.scene.effects.history = self._history
        self._opened_rush = False
        self.slow = False
        rewinds = attempt.practice or (game.name and game.scored)
        self._past = rewinder_for(self.run, attempt.practice) if rewinds else None
        self._rewinding: Iterator[None] | None = None
        self._told_why_slow = False
        self._reached = self.run.rules.reached if game.places else ""
        self._kept: Kept | None = None
        self._unsaved = bool(game.name)
        self._clock = TickClock(game.tick_rate)
        app.begin_run(attempt.seats)
        # Each seat's right stick moves a pointer of its own, and one seat has the real one too.
        plays, footer = not attempt.autopilot, _HELP_HEIGHT * attempt.practice
        self._touches = [Touch(app, game, plays, self.pause, footer) for _ in range(attempt.seats)]
        self.touch = self._touches[app.controls.pointer_seat]
        for touch in self._touches:
            if touch is not self.touch:
                touch.handle(events.Aim(0, -1))  # or it would follow another player's mouse
        self._countdown = self._restart_held = self._rewind_due = 0.0
        self._just_entered = True
        self.keeps_awake = not game.viewer  # which never ends

    def keys_for(self) -> Game:
        return self.game

    def _note_phase(self, place: str, gain: PhaseRecord) -> None:
        self.app.keeper.mastery(self.game).note_phase(self.game.mode, self._table, place, gain)
        self.app.keeper.write_soon()

    def _history(self, place: str) -> str:
        record = self.app.keeper.mastery(self.game).phase(self.game.mode, self._table, place)
        return history(record, theme_of(self.game))

    def enter(self) -> None:
        self.scene.effects.speaker = self.app.speaker
        self.app.music(self.run.feedback.song)
        self.app.controls.forget_taps()
        self._just_entered = True

    def close(self) -> None:
        self.touch.let_go()
        self._save()
        if self._opened_rush and not self.run.game_over:  # the player has skipped the ending
            self.app.notices.add(rush_is_open(theme_of(self.game)))
        if self.attempt.live and self.game.theme:
            self.app.last_run = self.run
        if self._kept:
            self.app.keeper.send(self._kept)

    def restart(self) -> None:
        """A continued run starts again from the beginning, and practice from where it began."""
        self._play_anew(self.attempt.start_at if self.attempt.practice else "")

    def _play_anew(self, start_at: str) -> None:
        self.app.music(None)
        self.app.controls.release_command(self.app.keymap, "restart")
        self._save()  # first, so that the next run starts from this one's profile
        try:
            again = PlayScreen(self.app, self.game, replace(self.attempt, start_at=start_at))
        except UserError as error:
            self._give_up(error)
            return
        again.slow = self.slow
        self.app.pop(self, then=again)

    def _give_up(self, error: UserError) -> None:
        self.app.report(str(error))
        self.app.pop(self)

    def leave(self) -> None:
        """Back to the first screen, or from practice or with a theme to where it was started."""
        self.app.pop(self if self.attempt.practice or self.game.theme else self.app.screens[1])

    def pause(self, reason: str = "") -> None:
        self.touch.let_go()
        self.app.music(self.run.feedback.song, paused=True)
        self._count_down()
        self.app.push(PauseScreen(self.app, self.game, reason, self.restart, self.leave))

    def _count_down(self) -> None:
        if self.run.tick and not (self.attempt.autopilot or self.game.viewer):
            self._countdown = COUNTDOWN_SECONDS

    def _save(self) -> None:
        if self._profile:
            if not self.run.tick_unfinished:  # it may have paid, and not yet been given the goods
                self._profile.note(self.run.profile)
            self._profile.release()
            self._profile = None
            self.app.keeper.write_soon()
        if self._unsaved and self.run.tick and not self._rewinding:
            self._unsaved = False
            if self.attempt.ranked:
                run, chosen_seed = self.run, self.attempt.seed is not None
                if (reach := Reach.of(run)).cleared:
                    self._opened_rush = self.app.note_clear(self.game)
                self._kept = self.app.keeper.save(run.replay(), run.score, reach, chosen_seed)
            else:
                self.app.keeper.check(self.run.replay())
        if not self.attempt.autopilot:
            self.app.note_reached(self.game, self.run.rules.reached if self.game.places else "")

    def _holds(self, command: str) -> bool:
        return self.app.controls.is_held(self.app.keymap, command)

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Press(button):
                self._obey(self.app.keymap.in_play(button))
            case events.FocusLost() if not self.attempt.autopilot:
                self.pause()
            case events.PadUnplugged():
                self.pause("A gamepad was unplugged.")
            case events.Aim(pad=pad):
                if (seat := self.app.controls.seat_of(pad)) is not None:
                    self._touches[seat].handle(event)
            case _:
                self.touch.handle(event)

    def _obey(self, command: str | None) -> None:
        if command == "pause":
            self.pause()
        elif command == "restart" and not self.attempt.ranked:
            self.restart()
        elif command == "restart":
            self.app.notices.add(f"Hold {self.app.keymap.label(command)} to restart.", urgent=True)
        elif command == "slow" and self.attempt.practice:
            self.slow = not self.slow
        elif command == "rewind" and self.attempt.practice:
            self._rewind_due = 0.0
            self._rewind(0.0)

    def _rewind(self, seconds: float) -> None:
        self._rewind_due -= seconds * _REWIND_SPEED
        if self._rewind_due <= 0 and not self._rewinding:
            self._go_back(-self._rewind_due)
            self._rewind_due = _REWIND_STEP_SECONDS
        self._countdown = COUNTDOWN_SECONDS / 3

    def _go_back(self, seconds: float) -> None:
        """A little more than that far, or as far as it can."""
        if not self._past:
            return
        goal = self._past.on_the_beat(self.run.tick - 1 - seconds * self.game.tick_rate)
        saved = self._past.go_back(goal)
        if saved.tick < self.run.tick:
            if self._phases:
                self._phases.spoil()
            self._rewinding = self.run.restoring(saved, goal)
            self._go_on_rewinding()
        if self._rewinding and saved.obstacle and not self._told_why_slow:
            self._told_why_slow = True
            why = f"{self.game.title} rewinds slowly, because {saved.obstacle} can't be copied."
            self.app.log(why)

    def _go_on_rewinding(self) -> None:
        try:
            if self._rewinding and work_for(_REWINDING_SECONDS, self._rewinding):
                self._rewinding = None
        except UserError as error:
            self._past = self._rewinding = None
            self.app.report(str(error))

    def _controls(self) -> list[Input]:
        app, game, settings = self.app, self.game, self.app.settings
        self.touch.steer()
        seats = app.controls.sample(game, app.keymap, settings.auto_fire, settings.focus_toggle)
        if self.attempt.autopilot and not self.run.game_over:
            return [self.run.autopilot()]
        for seat, touch in enumerate(self._touches):
            seats[seat] = touch.with_auto_fire(seats[seat])
            if game.pointer:
                pointer = self.scene.effects.lens.to_world(*touch.pointer)
                seats[seat] = seats[seat]._replace(pointer=pointer)
        return seats

    def update(self, seconds: float) -> None:
        if self.game.scored and (top := self.app.keeper.top(self.game, self._table)):
            self.run.feedback.best = top[0].score
        # The time since the last frame was spent on another screen, or on loading the game.
        if self._just_entered or (seconds > STALL_SECONDS and not self.run.tick):
            self._just_entered = False
            return
        self._restart_held = self._restart_held + seconds if self._holds("restart") else 0.0
        if seconds > STALL_SECONDS and not self.attempt.autopilot:
            self.pause("The game was held up, so it paused.")
        elif self._restart_held >= RESTART_HOLD_SECONDS:
            self.restart()
        elif self.attempt.practice and self._holds("rewind"):
            self._go_on_rewinding()
            self._rewind(seconds)
        elif self._rewinding:
            self._go_on_rewinding()
        elif self._countdown > 0:
            self._countdown -= seconds
            self.touch.hold_still()
            self.app.controls.forget_taps()
        else:
            self._play(seconds)
            if self.run.game_over and self in self.app.screens:
                self._end()
        self.scene.sustain_loops()

    def _play(self, seconds: float) -> None:
        run = self.run
        for _ in range(self._clock.ticks_in(seconds * (SLOW_SPEED if self.slow else 1))):
            if self._phases:
                self._phases.before_tick(slowed=self.slow)
            try:
                happened = run.step(*self._controls())
            except TraceError as error:
                self._give_up(error)
                return
            if self._phases:
                self._phases.after_tick(happened)
            if self._past and not run.game_over:
                self._past.note(run.tick)
            if self._profile and self.game.places and run.rules.reached != self._reached:
                self._reached = run.rules.reached
                self._profile.note(run.profile)
                self.app.keeper.write_soon()
        shaking = self.scene.effects.shaking
        if shaking and self.app.settings.rumble and not self.attempt.autopilot:
            self.app.rumble(self.app.controls.pads_in_play, shaking)

    def _end(self) -> None:
        self.touch.let_go()
        self._save()
        run, attempt = self.run, self.attempt
        again = {"Play again": self.restart}
        if attempt.practice:
            again = {"Rewind": self._try_again, **again}
        elif (
            self.game.places
            and run.rules.reached in self.game.places
            and not run.statistics().get("cleared")
        ):
            again["Continue"] = partial(self._play_anew, run.rules.reached)
        last_seconds = (
            self._past.saved[min(self._past.saved)] if self._past and self.game.name else None
        )
        ending = Ending(
            run, self._kept, attempt.ranked, again, last_seconds, attempt.seed, self._opened_rush
        )
        self.app.push(GameOverScreen(self.app, ending, self._play, self.leave))

    def _try_again(self) -> None:
        self._go_back(7)
        if self._rewinding or not self.run.game_over:
            self._count_down()
            self.app.pop(self.app.screens[-1])

    def draw(self, canvas: Canvas) -> None:
        field, blend = self.touch.buttons.field, self._clock.blend
        draw_field(canvas, self.scene, field, blend, self.app.shows_overlay, canvas.area)
        if self.app.screens[-1] is not self:
            return
        self.touch.draw(canvas)
        if self.attempt.practice:
            self._draw_practice_help(canvas)
        if self._countdown > 0:
            number, left = divmod(min(3 * self._countdown / COUNTDOWN_SECONDS, 2.999), 1)
            rewinds = self._rewinding or (self.attempt.practice and self._holds("rewind"))
            sign = "← ←" if rewinds else f"{number + 1:.0f}"
            x, y = field.center[0], field.y + 0.3 * field.height  # clear of where ships fly
            theme = theme_of(self.game)
            canvas.circles((x, y), 34, theme.accent, fill=colors.fade(theme.background, 0.75))
            glow = theme.glow / 1.2
            canvas.text(sign, x, y, 26 + 10 * left, theme.ink, "center", glow=glow, max_width=50)

    def _draw_practice_help(self, canvas: Canvas) -> None:
        label, theme = self.app.keymap.label, theme_of(self.game)
        parts = (
            theme.shout(theme.say("Practice")),
            theme.say("{key} rewind", key=label("rewind")),
            theme.say("{key} full speed" if self.slow else "{key} slow", key=label("slow")),
        )
        page = canvas.area
        strip = page._replace(y=page.bottom - _HELP_HEIGHT, height=_HELP_HEIGHT)
        canvas.gradient(strip, theme.background)
        line, room = "  ·  ".join(parts), strip.width - 24
        canvas.text(line, *strip.center, 7, theme.muted, "center", max_width=room)
