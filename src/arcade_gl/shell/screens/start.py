"""A game's start screen: its aim, its controls and its modes."""

from collections.abc import Callable
from functools import partial

from arcade_gl import catalog
from arcade_gl.game import CLASSIC, HOTKEYS, Game
from arcade_gl.records.mastery import RUSH, campaign_modes
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.render.text import wrap
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import Keymap
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.attract import Attract
from arcade_gl.shell.screens.options import OptionsScreen
from arcade_gl.shell.screens.play import Attempt, PlayScreen
from arcade_gl.shell.screens.practice import PracticeScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.seat_picker import SeatPicker
from arcade_gl.shell.touch import touch_help
from arcade_gl.shell.widgets import Tabs, row
from arcade_gl.theme import Theme, theme_of

_PANEL = Rect(60, 24, 520, 432)
_HELP = Rect(84, 158, 472, 216)  # the modes and the seats take room from its foot
_BUTTONS = Rect(80, 384, 480, 36)
_SEED = Rect(170, 449, 300, 20)
_COLUMNS = ("Keys", "Second keys", "Gamepad")
_ABOUT_CLASSIC = "Classic is the endless game for one player that the campaign grew from."
_ABOUT_CAMPAIGN = "This is the campaign. For the endless game that it grew from, choose Classic."


def how_to_unlock(theme: Theme) -> str:
    how = "{mode} opens when you clear the campaign with no Continue."
    return theme.say(how, mode=theme.name(RUSH))


def controls_help(game: Game, keymap: Keymap) -> dict[str, tuple[str, str, str]]:
    """For each thing that the player can do: its keys, second keys and gamepad button."""

    def is_twin(key: str) -> bool:
        """Right Shift goes without saying, where it does what Shift does."""
        return key in ("rshift", "rctrl") and keymap.in_play(key) == keymap.in_play(f"l{key[1:]}")

    def either(*commands: str, device: str = "key") -> str:
        keys = [[k for k in keymap.buttons(one, device) if not is_twin(k)] for one in commands]
        sets = (" ".join(name(k) for one in keys for k in one[slot:][:1]) for slot in (0, 1))
        return one_of(*filter(None, sets)) or say("no key is set")

    def one_of(*sets: str) -> str:
        spaced = (f"{sets[0]} ", f" {sets[1]}") if len(sets) > 1 else sets
        return theme.either(spaced)

    def on_pad(command: str) -> str:
        return next(map(name, keymap.pad_buttons(command)), "")

    def all_three(command: str) -> tuple[str, str, str]:
        return either(command), either(command, device="key2"), on_pad(command)

    name, theme, rows = keymap.name_of, theme_of(game), {}
    say = theme.say
    if game.axes:
        ways = ("up", "left", "down", "right") if "x" in game.axes else ("up", "down")
        rows[say("Move")] = (either(*ways), either(*ways, device="key2"), say("Left stick"))
    if game.pointer:
        rows[say("Aim")] = (say("Mouse"), "", say("Right stick"))
    if game.fires:
        rows[say("Fire")] = all_three("fire")
    rows |= {theme.name(command): all_three(command) for command in game.buttons}
    keys = one_of(*map(name, ("escape", *keymap.buttons("pause")[:1])))
    rows[say("Pause")] = (keys, "", on_pad("pause"))
    return rows


class StartScreen(Menu):
    def __init__(
        self, app: App, game: Game, seed: int | None = None, attract: Attract | None = None
    ) -> None:
        super().__init__(app)
        self.caption, self.accent, self.game = game.title, game.accent, game
        self._chosen_seed = seed
        self._attract = attract or Attract(game, app.report)
        choices: dict[str, Callable[[], object]] = {
            "Start": partial(self._start, seed),
            "Practice": partial(self._practise, seed),
            "High scores": lambda: app.push(ScoresScreen(app, self.game)),
            "Settings": lambda: app.push(OptionsScreen(app)),
            "Back" if app.screens else "Quit": self.back,
        }
        if not game.scored:
            del choices["High scores"]
        if not (game.scored or game.places):
            del choices["Practice"]
        self.add(row(_BUTTONS, len(choices)), choices)
        self._foot = _HELP.bottom
        self._has_classic = catalog.is_ours(game) and {CLASSIC} < set(game.modes)
        if len(game.modes) > 1:
            self._foot -= 32 + 16 * (self._has_classic or RUSH in game.modes)
            rect = _BUTTONS._replace(y=self._foot, height=32)
            name = game.theme.name if game.theme else str
            tabs = Tabs(rect, "Mode", game.modes, lambda: self.game.mode, self._pick, name)
            tabs.is_locked = self._is_locked
            self.buttons.append(tabs)
        self._heed_lock()

    def _is_locked(self, mode: str) -> bool:
        return mode in self.game.modes and self.app.is_locked(self.game.in_mode(mode))

    def _heed_lock(self) -> None:
        for button in self.buttons:
            if button.label in ("Start", "Practice"):
                button.enabled = not self._is_locked(self.game.mode)

    def _pick(self, mode: str) -> None:
        self.game = self.game.in_mode(mode)
        self.app.remember_mode(self.game)
        self._heed_lock()

    @property
    def seats(self) -> SeatPicker | None:
        rect = _BUTTONS._replace(y=self._foot - 44)
        return SeatPicker(self.app, rect, self.game.seats) if self.game.seats > 1 else None

    def _attempt(self, seed: int | None, practice: bool = False) -> Attempt:
        players = min(len(self.app.controls.seats.devices), self.game.seats)
        return Attempt(seed, practice=practice, seats=max(players, 1))

    def _start(self, seed: int | None) -> None:
        self.app.push(PlayScreen(self.app, self.game, self._attempt(seed)))

    def _practise(self, seed: int | None) -> None:
        screen = PracticeScreen if self.game.places else PlayScreen
        self.app.push(screen(self.app, self.game, self._attempt(seed, practice=True)))

    def handle(self, event: events.Event) -> None:
        self.app.controls.seats.close_up()
        if not (self.seats and self.seats.handle(event)):
            super().handle(event)

    def keys_for(self) -> Game:
        return self.game

    def command_for(self, button: str) -> str | None:
        """One right click too many shouldn't end the program."""
        stray = button == "mouse_right" and self is self.app.screens[0]
        return None if stray else super().command_for(button)

    def enter(self) -> None:
        super().enter()
        self.app.music(self.theme.music)
        self.app.controls.seats.close_up()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._attract.update(seconds)
        self._heed_lock()  # an old replay may just have proved a clear

    def draw(self, canvas: Canvas) -> None:
        self._attract.draw(canvas, canvas.area)
        if self.app.screens[-1] is not self:
            return
        game, keymap, theme = self.game, self.app.keymap, self.theme
        look = colors.fade(theme.background, 0.96), colors.fade(theme.accent, 0.6)
        canvas.panel(_PANEL, *look, theme.rounded(14))
        self.draw_heading(canvas, game.title, 62, 32)
        aim = wrap(game.aim, 10, _PANEL.width - 48, font=canvas.font)
        for line, text in enumerate(aim):
            canvas.text(text, 320, 129 + 17 * (line - len(aim) / 2), 10, theme.ink, "center")
        self._draw_help(canvas)
        if self._chosen_seed is not None:
            note = theme.say("Chosen seed {seed}: every run starts alike", seed=self._chosen_seed)
            canvas.panel(
                _SEED, theme.background, colors.fade(theme.highlight, 0.6), theme.rounded(10)
            )
            canvas.text(
                note, *_SEED.center, 8, theme.highlight, "center", max_width=_SEED.width - 24
            )
        if self.seats:
            self.seats.draw(canvas, theme)
        self._draw_note(canvas)
        super().draw(canvas)
        hint = "   ·   ".join(
            f"{keymap.label(name)} {theme.mention(name)}"
            for name in ("restart", *HOTKEYS)
            if keymap.buttons(name)
        )
        canvas.text(hint, 320, 438, 8, theme.muted, "center", max_width=480)

    def _draw_note(self, canvas: Canvas) -> None:
        """On the chosen mode, or else on how to open the rush."""
        theme, mode = self.theme, self.game.mode
        if self._has_classic and mode == CLASSIC:
            note = _ABOUT_CLASSIC
        elif self._is_locked(RUSH):
            note = how_to_unlock(theme)
        elif mode == RUSH and {RUSH} < set(campaign_modes(self.game)):
            note = theme.say("{mode} is every boss, one after another.", mode=theme.name(RUSH))
        else:
            note = _ABOUT_CAMPAIGN * self._has_classic
        ink = theme.ink if mode in (CLASSIC, RUSH) else theme.muted
        canvas.text(note, 320, _BUTTONS.y - 14, 8, ink, "center", max_width=_BUTTONS.width)

    def _draw_help(self, canvas: Canvas) -> None:
        rows, shared = controls_help(self.game, self.app.keymap), self.game.seats > 1
        theme = self.theme
        height = self._foot - _HELP.y - (52 if shared else 10)
        by_touch = touch_help(self.game)
        lines = len(rows) + shared + bool(by_touch)
        pitch = min(height / lines, 25)
        size, y = min(0.55 * pitch, 10), _HELP.y + (height - pitch * (lines - 1)) / 2
        left, second = (176, 384) if shared else (208, 456)
        if shared:
            keys, second_keys, pad = map(theme.shout, map(theme.say, _COLUMNS))
            canvas.text(keys, left, y, 6.5, theme.muted)
            canvas.text(second_keys, second, y, 6.5, theme.muted, max_width=100)
            canvas.text(pad, _HELP.right, y, 6.5, theme.muted, "right", max_width=70)
            y += pitch
        for what, (keys, second_keys, pad) in rows.items():
            canvas.text(what, left - 18, y, size, theme.accent, "right", max_width=left - 102)
            canvas.text(keys, left, y, size, theme.ink, max_width=second - left - 20)
            if shared:
                canvas.text(second_keys, second, y, size, theme.ink, max_width=90)
            canvas.text(pad, _HELP.right, y, 0.85 * size, theme.muted, "right")
            y += pitch
        if by_touch:
            touch = theme.say("Touch")
            canvas.text(touch, left - 18, y, size, theme.accent, "right", max_width=left - 102)
            canvas.text(by_touch, left, y, 0.85 * size, theme.ink, max_width=_HELP.right - left)
