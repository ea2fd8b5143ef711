"""A stack of screens, and what they share. It needs a renderer but no window."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import TYPE_CHECKING

from arcade_gl.errors import UserError
from arcade_gl.phrases import retell
from arcade_gl.records.mastery import RUSH, campaign_modes
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.bindings import US_LAYOUT, Keymap, scope_of
from arcade_gl.shell.frame_times import FrameTimes
from arcade_gl.shell.input_sampler import InputSampler
from arcade_gl.shell.keeper import UNVERIFIED, Keeper
from arcade_gl.shell.notices import Notices
from arcade_gl.shell.picture import save_picture
from arcade_gl.shell.screen import PAGE, Screen
from arcade_gl.storage import data_folder, unused_path
from arcade_gl.theme import Setting, Theme, dressed, neon

if TYPE_CHECKING:
    from arcade_gl.audio import Sound, Speaker
    from arcade_gl.game import Game
    from arcade_gl.render.renderer import Renderer
    from arcade_gl.runs.run import Run
    from arcade_gl.shell.settings import SettingsFile

NAME = "Arcade GL"
_FADE_SECONDS = 0.25
_KEY_REPEAT_DELAY = 0.7


class App:
    def __init__(
        self, renderer: Renderer, settings_file: SettingsFile, game: Game | None = None
    ) -> None:
        """If it is opened for one `game`, that one's theme is worn from first to last."""
        self._opened_for = game
        self.renderer = renderer
        self.settings_file = settings_file
        self.settings = settings_file.settings
        self.size = (640, 480)  # of the framebuffer
        self.screens: list[Screen] = []
        self.speaker: Speaker | None = None
        self.rumble: Callable[[Iterable[events.Pad], float], None] = lambda pads, strength: None
        self._early_sounds: deque[str | Sound] = deque(maxlen=4)  # the first frame has no speaker
        self.muted = False
        self.shows_overlay = False
        self.running = True
        self.last_run: Run | None = None  # for a theme's screens
        self.rushes_asked_for: set[str] = set()  # by name, and so not locked
        self.controls = InputSampler()
        self.layout = US_LAYOUT
        self.pointer = PAGE.center
        self.pointer_used = self.finger_used = False
        self._key_came_last = False  # or a gamepad's button, rather than the pointer
        self._keymap = Keymap(self.settings.bindings, self.layout, None, self.controls.in_hand)
        self.frame_times = FrameTimes("update", "draw")
        self.notices = Notices()
        self.keeper = Keeper(self.settings, self.report)
        self._fade = 0.0
        self._fullscreen_deaf_for = 0.0
        self._apply_settings()

    @property
    def game(self) -> Game | None:
        """The one that is open."""
        return next(filter(None, (screen.keys_for() for screen in reversed(self.screens))), None)

    @property
    def _themed_game(self) -> Game | None:
        return next((game for game in (self.game, self._opened_for) if game and game.theme), None)

    @property
    def theme(self) -> Theme:
        return ((game := self._themed_game) and game.theme) or neon()

    @property
    def own_settings(self) -> Mapping[str, Setting]:
        """Those that the theme adds."""
        return self.settings_file.own(game) if (game := self._themed_game) else {}

    @property
    def caption(self) -> str:
        name = game.title if (game := self._themed_game) else NAME
        parts = (self.theme.say(screen.caption) for screen in self.screens if screen.caption)
        return " - ".join(dict.fromkeys([name, *parts]))

    @property
    def bounds(self) -> Rect:
        """The whole window, in page units."""
        scale = min(self.size[0] / PAGE.width, self.size[1] / PAGE.height)
        width, height = self.size[0] / scale, self.size[1] / scale
        return Rect((PAGE.width - width) / 2, (PAGE.height - height) / 2, width, height)

    @property
    def keymap(self) -> Keymap:
        game, known, stored = self.game, self._keymap, self.settings.bindings
        if known.game is not game or known.stored is not stored or known.layout is not self.layout:
            self._keymap = Keymap(stored, self.layout, game, self.controls.in_hand)
        return self._keymap

    def key_label(self, command: str) -> str:
        """What to press for it. Where there are several players, that of each in turn."""
        keymap = self.keymap
        names = (keymap.label_on(device, command) for device in self.controls.shared_devices)
        return self.theme.either(dict.fromkeys(filter(None, names))) or keymap.label(command)

    def begin_run(self, players: int) -> None:
        """One that a key or a gamepad starts has no buttons on screen, until a click or touch."""
        self.controls.begin_run(players)
        if self._key_came_last:
            self.pointer_used = self.finger_used = False

    # What is remembered of each game

    def offered(self, game: Game) -> Game:
        """The game in the mode that was last chosen, or at first in Normal if it has one."""
        wishes = (self.settings.modes.get(scope_of(game)), "normal", *game.modes)
        modes = (game.in_mode(mode) for mode in wishes if mode in game.modes)
        return next(one for one in modes if not self.is_locked(one))

    def remember_mode(self, game: Game) -> None:
        if not self.is_locked(game):
            self.settings.modes = {**self.settings.modes, scope_of(game): game.mode}

    def is_locked(self, game: Game) -> bool:
        """A campaign's rush is, until another of its modes has been cleared."""
        return (
            game.mode == RUSH
            and game.name not in ("", *self.rushes_asked_for)
            and bool(set(campaign_modes(game)) - {RUSH})
            and not self.keeper.mastery(game).cleared - {RUSH}
        )

    def note_clear(self, game: Game) -> bool:
        """Gives whether that has opened the rush."""
        was_locked = RUSH in game.modes and self.is_locked(game.in_mode(RUSH))
        self.keeper.mastery(game).note_clear(game.mode)
        self.keeper.write_soon()
        return was_locked and not self.is_locked(game.in_mode(RUSH))

    def reached(self, game: Game) -> list[str]:
        """The places that have been reached in any mode. The first is always open."""
        furthest = self.settings.reached.get(scope_of(game), "")
        opened = set(list(game.places)[:1])
        for places in (list(game.in_mode(mode).places) for mode in game.modes):
            if furthest in places:
                opened.update(places[: places.index(furthest) + 1])
        return [place for place in game.places if place in opened]

    def note_reached(self, game: Game, place: str) -> None:
        if place in game.places and place not in self.reached(game):
            self.settings.reached = {**self.settings.reached, scope_of(game): place}
        self.save_settings()

    # Screens

    def push(self, screen: Screen) -> None:
        if self.screens and not screen.see_through:
            self._fade = _FADE_SECONDS
        self.screens.append(screen)
        self._apply_settings()
        screen.enter()

    def pop(self, screen: Screen, then: Screen | None = None) -> None:
        """Close `screen` and all above it, and open `then`. With no screen left, the app ends."""
        while screen in self.screens:
            self.screens.pop().close()
        if not screen.see_through:
            self._fade = _FADE_SECONDS
        self._apply_settings()
        if then:
            self.push(then)
        elif self.screens:
            self.screens[-1].enter()
        else:
            self.quit()

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()
        self.save_settings()
        self.keeper.close()

    # Sound, settings and messages

    def set_speaker(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self._apply_settings()
        if speaker.notice:
            self.report(speaker.notice)
        while self._early_sounds:
            speaker.play(self._early_sounds.popleft())
        for screen in self.screens[-1:]:
            screen.enter()

    def sound(self, sound: str | Sound | None) -> None:
        if sound:
            (self.speaker.play if self.speaker else self._early_sounds.append)(sound)

    def menu_sound(self, name: str) -> None:
        self.sound(self.theme.sound(name))

    def music(self, song: str | Sound | None, paused: bool = False, fade: float = 0) -> None:
        if self.speaker:
            self.speaker.music(song, fade)
            (self.speaker.pause_music if paused else self.speaker.resume_music)()

    def change(self, **settings: object) -> None:
        """Set settings, with effect at once."""
        for name, value in settings.items():
            setattr(self.settings, name, value)
        self._apply_settings()

    def save_settings(self) -> None:
        self.settings_file.save()
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings, renderer = self.settings, self.renderer
        suits = self.theme.glow > 0 and not renderer.is_software
        renderer.bloom = suits if settings.bloom is None else settings.bloom
        renderer.set_antialiasing(settings.antialiasing)
        if self.speaker:
            master = 0 if self.muted else settings.volume / 100
            self.speaker.set_volume(master, settings.music / 100)
        self._report_settings()

    def _report_settings(self) -> None:
        while self.settings_file.problems:
            self.report(self.settings_file.problems.pop(0))

    def report(self, problem: str) -> None:
        """Tell the player, on screen and where it can be copied."""
        # What follows that is for the maker, and a themed game's players have no use for it.
        is_for_maker = self._themed_game and problem.startswith(UNVERIFIED)
        self.notices.add(UNVERIFIED if is_for_maker else problem)
        self.log(problem)

    def log(self, problem: str) -> None:
        name = game.title if (game := self._themed_game) else "arcade-gl"
        print(f"{name}: {self.reword(problem)}", file=sys.stderr)

    def reword(self, message: str) -> str:
        """A message from a part of the program that knows no theme."""
        if not (game := self._themed_game):
            return message
        return retell(message.replace(NAME, game.title), self.theme.words)

    # A frame

    def update(self, seconds: float, happened: Iterable[events.Event] = ()) -> None:
        for event in happened:
            try:
                if self.screens:
                    self._handle(event)
            except UserError as error:  # what was chosen can't be done now
                self.report(str(error))
        if self.screens:
            self.screens[-1].update(seconds)
        if self.speaker:
            self.speaker.update()
        for news in self.keeper.update():
            self.notices.add(news)
        self._report_settings()
        self.notices.update(seconds)
        self._fade = max(self._fade - seconds, 0)
        self._fullscreen_deaf_for = max(self._fullscreen_deaf_for - seconds, 0)

    def _handle(self, event: events.Event) -> None:
        screen = self.screens[-1]
        match event:
            case events.Pointer(x, y):
                bounds = self.bounds
                scale = bounds.width / self.size[0]
                event = type(event)(bounds.x + x * scale, bounds.y + y * scale, event.finger)
                self.pointer = (event.x, event.y)
            case events.Press(button):
                if not screen.claims(button) and self._hotkey(self.keymap.in_play(button)):
                    return
                self._key_came_last |= not button.startswith("mouse_")
            case events.Layout():
                self.layout = event
            case events.Release():
                self._fullscreen_deaf_for = 0.0
        self.controls.handle(event)
        screen.handle(event)
        if isinstance(event, events.PointerDown):
            self.pointer_used, self._key_came_last = True, False
            self.finger_used |= bool(event.finger)

    def _hotkey(self, command: str | None) -> bool:
        match command:
            case "fullscreen":
                # The new window takes each repeat of a key that is still held for a fresh press.
                if not self._fullscreen_deaf_for:
                    self.change(fullscreen=not self.settings.fullscreen)
                self._fullscreen_deaf_for = _KEY_REPEAT_DELAY
            case "mute":
                self.muted = not self.muted
                self._apply_settings()
                self.notices.add("Sound off" if self.muted else "Sound on", urgent=True)
            case "overlay":
                self.shows_overlay = not self.shows_overlay
            case "screenshot":
                self._save_screenshot()
            case _:
                return False
        return True

    def _save_screenshot(self) -> None:
        folder = data_folder() / "screenshots"
        try:
            path = unused_path(folder / f"{datetime.now():%Y-%m-%d-%H%M%S}.png")
            save_picture(self.renderer.capture(self.size, self._draw_screens), path)
        except OSError as error:
            self.report(f"The screenshot wasn't saved: {error.strerror}.")
        else:
            self.notices.add(f"Saved {path}", urgent=True)

    def draw(self, canvas: Canvas) -> None:
        self._draw_screens(canvas)
        bounds, theme = self.bounds, self.theme
        with canvas.region(canvas.area, bounds), dressed(canvas, theme, self.own_settings):
            if self._fade:
                canvas.gradient(bounds, colors.fade(theme.letterbox, self._fade / _FADE_SECONDS))
            if self.shows_overlay:
                box = Rect(bounds.right - 144, bounds.center[1] - 50, 130, 100)
                canvas.panel(box.grown(8), colors.fade(colors.NIGHT, 0.8))
                self.frame_times.draw(canvas, box, theme.say)
            self.notices.draw(canvas, theme, self.reword)

    def _draw_screens(self, canvas: Canvas) -> None:
        if self.screens:
            top = self.screens[-1]
            solid = [screen for screen in self.screens if not screen.see_through]
            bounds, theme = self.bounds, self.theme
            with canvas.region(canvas.area, bounds), dressed(canvas, theme, self.own_settings):
                if not theme.is_ours:
                    canvas.gradient(bounds, theme.letterbox)
                for screen in [*solid[-1:], top] if top.see_through else [top]:
                    canvas.blend = 1.0
                    screen.draw(canvas)
