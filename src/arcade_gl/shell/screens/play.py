"""A run in progress, and its pause menu."""

import secrets

from arcade_gl import games
from arcade_gl.game import Game
from arcade_gl.records.replay import Recorder
from arcade_gl.render import Canvas, Rect
from arcade_gl.shell import events
from arcade_gl.shell.app import App, Screen
from arcade_gl.shell.bindings import DIRECTIONS, play_command
from arcade_gl.shell.clock import STALL_SECONDS, TickClock
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.runs import Kept
from arcade_gl.shell.scene import Scene, draw_field
from arcade_gl.shell.screen_buttons import ScreenButtons
from arcade_gl.shell.screens.game_over import GameOverScreen
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.widgets import column


class PlayScreen(Screen):
    caption = "Playing"

    def __init__(self, app: App, game: Game, seed: int | None, autopilot: bool = False) -> None:
        """With no seed, each run gets a new one."""
        super().__init__(app)
        self.game = game
        self._chosen_seed = seed
        seed = secrets.randbits(48) if seed is None else seed
        self.scene = Scene(game, game.start(seed), app.speaker, app.settings)
        self._pilot = game.pilot() if autopilot else None
        self._recorder = Recorder(game, seed) if game.name in games.NAMES else None
        self._kept: Kept | None = None
        self._clock = TickClock(game.tick_rate)
        self._layout_key: object = None
        self._dragged_from: events.Pointer | None = None
        self._focused_action: int | None = None
        self._just_entered = True

    @property
    def buttons(self) -> ScreenButtons:
        key = (self.app.bounds, self.app.settings.screen_buttons and not self._pilot)
        if key != self._layout_key:
            self._layout_key = key
            self._buttons = ScreenButtons(self.game, *key, self.app.controls)
        return self._buttons

    def enter(self) -> None:
        self.scene.effects.speaker = self.app.speaker
        self.app.music(self.scene.effects.song)
        self.app.controls.forget_taps()
        self._just_entered = True

    def close(self) -> None:
        self._let_go()
        self._save()
        self.submit()

    def restart(self) -> None:
        again = PlayScreen(self.app, self.game, self._chosen_seed, bool(self._pilot))
        self.app.music(None)
        self.app.pop(self, then=again)

    def leave(self) -> None:
        """Back to the first screen."""
        self.app.pop(self.app.screens[1])

    def pause(self, reason: str = "") -> None:
        self._let_go()
        self.app.music(self.scene.effects.song, paused=True)
        self.app.push(PauseScreen(self, reason))

    def submit(self) -> None:
        """Send the run to the ranking server, once. The player's name is final from then on."""
        if self._kept:
            self.app.keeper.send(self._kept)

    def _save(self) -> Kept | None:
        rules, recorder, self._recorder = self.scene.rules, self._recorder, None
        if recorder and not self._pilot:
            self._kept = self.app.keeper.save(recorder.finish(rules), rules.score)
        return self._kept

    def _let_go(self) -> None:
        self.buttons.release()
        self._dragged_from = None

    def handle(self, event: events.Event) -> None:
        buttons = self.buttons
        match event:
            case events.Press(button):
                self._press(button)
            case events.FocusLost() if not self._pilot:
                self.pause()
            case events.PadUnplugged():
                self.pause("A gamepad was unplugged.")
            case events.PointerDown(x, y):
                if buttons.pause and buttons.pause.holds(x, y):
                    self.pause()
                elif not buttons.press(x, y) and self.game.drags:
                    self._dragged_from = event
            case events.PointerMove(x, y):
                buttons.move(x, y)
                if start := self._dragged_from:
                    scale = self.game.size[0] / buttons.field.width
                    self.app.controls.drag((x - start.x) * scale, (y - start.y) * scale)
                    self._dragged_from = event
            case events.PointerUp():
                self._let_go()

    def _press(self, button: str) -> None:
        command, actions = play_command(self.app.settings.keys, button), self.game.actions
        numbers = {key: number for number, one in enumerate(actions, 1) for key in one.keys}
        if command == "pause":
            self.pause()
        elif button in numbers:
            self.app.controls.act(numbers[button])
        elif actions and command == "fire":
            self._focused_action = self._focused_action or 0
            self.app.controls.act(self._focused_action + 1)
        elif actions and command in ("left", "right"):
            step = 0 if self._focused_action is None else DIRECTIONS[command][0]
            self._focused_action = ((self._focused_action or 0) + step) % len(actions)

    def update(self, seconds: float) -> None:
        # The time since the last frame was spent on another screen.
        if self._just_entered:
            self._just_entered = False
            return
        if seconds > STALL_SECONDS and not self._pilot:
            self.pause("The game was held up, so it paused.")
        rules = self.scene.rules
        for _ in range(self._clock.ticks_in(seconds)):
            controls = self.app.controls.sample(self.game, self.app.settings.auto_fire)
            if self._pilot:
                controls = self._pilot(rules)
            self.scene.step(controls)
            if self._recorder:
                self._recorder.record(controls, rules)
        if rules.game_over:
            self._let_go()
            self.app.push(GameOverScreen(self, self._save()))

    def run_on(self, seconds: float) -> None:
        """After game over, let the last sparks and the backdrop go on moving."""
        for _ in range(self._clock.ticks_in(seconds)):
            self.scene.step(self.app.controls.sample(self.game, auto_fire=False))

    def draw(self, canvas: Canvas) -> None:
        draw_field(
            canvas, self.scene, self.buttons.field, self._clock.blend, self.app.shows_overlay
        )
        if self.app.screens[-1] is self:
            self.buttons.draw(canvas, self._focused_action)


class PauseScreen(Menu):
    caption = "Paused"
    see_through = True

    def __init__(self, play: PlayScreen, reason: str) -> None:
        super().__init__(app := play.app)
        self.accent = play.game.accent
        self._reason = reason
        choices = {
            "Resume": self.back,
            "Restart": play.restart,
            "Settings": lambda: app.push(OptionsScreen(app)),
            "Quit": play.leave,
        }
        self.add(column(Rect(220, 190, 200, 36), len(choices)), choices)

    def obey(self, command: str) -> None:
        super().obey("back" if command == "pause" else command)

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas, 0.7)
        self.draw_heading(canvas, "Paused", 128, 30)
        canvas.text(self._reason, 320, 168, 10, align="center")
        super().draw(canvas)
