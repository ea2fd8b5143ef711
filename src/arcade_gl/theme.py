"""How a game's front end looks, sounds and speaks."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, ClassVar

from arcade_gl import phrases
from arcade_gl.audio import Sound, check_music, check_sound
from arcade_gl.errors import suggestion
from arcade_gl.game import COMMANDS, HOTKEYS, PRACTICE_COMMANDS, Game, name_pattern
from arcade_gl.render import Canvas, Color, Image, colors
from arcade_gl.render.text import Font
from arcade_gl.shared import Shared

if TYPE_CHECKING:
    from arcade_gl.shell.screen import Screen

Setting = bool | int | str
_MENU_SOUNDS = {"move": "menu_move", "choose": "menu_select", "back": "menu_back"}
_NAME = name_pattern("_-")
_OUR_ROUNDING = 7
_BLACK = (0.0, 0.0, 0.0)


@dataclass(frozen=True, kw_only=True, eq=False)
class Theme(Shared):
    """A game's own title screen, and its look and words for our screens.

    A colour that is left out is worked out from the others.
    """

    title: Callable[[], Screen] | None = None  # the first screen's class
    font: Font | None = None
    accent: Color = (0.93, 0.74, 0.42)
    music: str | Sound | None = None  # of the screens outside a run
    icon: Image | None = None
    words: Mapping[str, str] = field(default_factory=dict)  # for PHRASES, and the game's own names
    background: Color = ()
    ink: Color = ()
    panel: Color = ()  # of a button
    letterbox: Color = ()  # around the field
    rounding: float = 3.0
    glow: float = 0.0  # of headings. Above 0, a graphics card adds bloom too
    slant: float = 0.0
    sounds: Mapping[str, str | Sound | None] = field(default_factory=dict)  # move, choose and back
    # Each is True or False, a number from 0 to 100, or names of which the first is the default.
    settings: Mapping[str, bool | int | Sequence[str]] = field(default_factory=dict)

    PHRASES: ClassVar[tuple[str, ...]] = phrases.PHRASES
    is_ours: ClassVar[bool] = False

    def __post_init__(self) -> None:
        if not (self.title is None or callable(self.title)):
            raise TypeError("title must be a Screen's class, as in title=Title, with no brackets")
        if not isinstance(self.font, Font | None):
            raise TypeError(f"font must be a Font, such as Font.open(path), not {self.font!r}")
        if not isinstance(self.icon, Image | None):
            raise TypeError(f"icon must be an Image, such as Image.open(path), not {self.icon!r}")
        for name in ("words", "sounds", "settings"):
            if not isinstance(getattr(self, name), Mapping):
                raise TypeError(f"{name} must be a dict, not {getattr(self, name)!r}")
        for name, least, most in (("rounding", 0, 100), ("glow", 0, 1), ("slant", -1, 1)):
            if not (
                isinstance(value := getattr(self, name), int | float) and least <= value <= most
            ):
                raise ValueError(f"{name} must be a number from {least} to {most}, not {value!r}")
        check_music(self.music)
        self._check_sounds()
        self._check_settings()
        for phrase, wording in self.words.items():
            phrases.check_wording(phrase, wording, is_a_name=_is_a_name(phrase))
        self._fill_in_colors()

    def _check_sounds(self) -> None:
        for name, sound in self.sounds.items():
            if name not in _MENU_SOUNDS:
                raise ValueError(
                    f"the sounds of a menu are {', '.join(_MENU_SOUNDS)}, not {name!r}"
                )
            if sound is not None:
                check_sound(sound)

    def _check_settings(self) -> None:
        for name, kind in self.settings.items():
            names = kind if isinstance(kind, list | tuple) else ()
            if not (names or (isinstance(kind, int) and 0 <= kind <= 100)):
                raise ValueError(
                    f"the setting {name!r} must be True, False, a whole number from 0 to 100 or "
                    f'a choice such as ("slow", "fast"), not {kind!r}'
                )
            for wrong in (one for one in (name, *names) if not _is_a_name(one)):
                raise ValueError(
                    f"the name of a setting or a choice is up to 32 small letters, digits, _ and "
                    f"-, not {wrong!r}. Give what the player reads in `words`"
                )

    def _fill_in_colors(self) -> None:
        def settle(name: str, otherwise: Color) -> Color:
            given = getattr(self, name)
            color = otherwise if isinstance(given, tuple) and not given else given
            try:
                colors.check_color(color)
            except ValueError as error:
                raise ValueError(str(error).replace("color", name, 1)) from None
            object.__setattr__(self, name, tuple(color if name == "panel" else color[:3]))
            return getattr(self, name)  # type: ignore[no-any-return]

        accent = settle("accent", ())
        background = settle("background", colors.mix((0.06, 0.06, 0.06), accent, 0.05))
        is_light = 0.3 * background[0] + 0.6 * background[1] + 0.1 * background[2] > 0.5
        ink = settle("ink", colors.mix(_BLACK if is_light else colors.WHITE, accent, 0.12))
        settle("panel", colors.mix(background, ink, 0.08))
        settle("letterbox", colors.mix(background, _BLACK, 0.12 if is_light else 0.5))

    def check_names(self, game: Game) -> None:
        """What `words` has beside our phrases must be the game's names for things."""
        choices = (kind for kind in self.settings.values() if not isinstance(kind, int))
        names = {*game.modes, *game.buttons, *self.settings}.union(*choices)
        for word in self.words.keys() - names - set(self.PHRASES):
            hint = suggestion(word, names) or suggestion(word.capitalize(), self.PHRASES)
            raise ValueError(
                f"words has {word!r}, which is not one of Theme.PHRASES, nor a mode, button or "
                f"setting of {game.title}.{hint}"
            )

    # For the screens

    @property
    def muted(self) -> Color:
        """The ink of what matters less."""
        return colors.mix(self.background, self.ink, 0.78)

    @property
    def highlight(self) -> Color:
        return self.accent

    @property
    def defaults(self) -> dict[str, Setting]:
        return {
            name: kind if isinstance(kind, int) else kind[0] for name, kind in self.settings.items()
        }

    def accented(self, accent: Color) -> Theme:
        """Our own screens take the accent of their game."""
        return self

    def rounded(self, ours: float) -> float:
        """The radius for a corner that we would round by that much."""
        return ours * self.rounding / _OUR_ROUNDING

    def sound(self, name: str) -> str | Sound | None:
        return self.sounds.get(name, _MENU_SOUNDS[name])

    def say(self, phrase: str, **fields: object) -> str:
        wording = self.words.get(phrase, phrase)
        return wording.format(**fields) if fields else wording

    def shout(self, text: str) -> str:
        """Ours are in capitals. Not every language would be, or by the same rule."""
        return text

    def name(self, name: str) -> str:
        """Of one of the game's modes, buttons, settings or choices."""
        return self.words.get(name) or self.say(name.replace("_", " ").capitalize())

    def command(self, command: str) -> str:
        """Ours are phrases, since a mode or a choice may have the same name."""
        is_ours = command in (*COMMANDS, *HOTKEYS, *PRACTICE_COMMANDS)
        return self.say(command.capitalize()) if is_ours else self.name(command)

    def mention(self, command: str) -> str:
        """Within a sentence, where an English one has no capital."""
        name = self.command(command)
        return command if name == command.replace("_", " ").capitalize() else name

    def either(self, names: Iterable[str]) -> str:
        first, *others = list(names) or [""]
        return (
            self.say("{one} or {other}", one=first, other=self.either(others)) if others else first
        )

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", self.say("1,000")[1:-3])


class _Neon(Theme):
    is_ours = True
    muted = colors.MIST
    highlight = colors.GOLD

    def accented(self, accent: Color) -> Theme:
        return neon(tuple(accent))

    def shout(self, text: str) -> str:
        return text.upper()


@functools.cache
def neon(accent: Color = colors.CYAN) -> Theme:
    """Ours."""
    return _Neon(
        accent=accent,
        music="menu",
        background=colors.NIGHT,
        ink=colors.WHITE,
        panel=(0.07, 0.09, 0.19, 0.85),
        letterbox=colors.NIGHT,
        rounding=_OUR_ROUNDING,
        glow=0.6,
        slant=0.2,
    )


def theme_of(game: Game) -> Theme:
    return game.theme or neon(tuple(game.accent))


@contextlib.contextmanager
def dressed(canvas: Canvas, theme: Theme, settings: Mapping[str, Setting]) -> Iterator[None]:
    """Meanwhile the canvas has the theme's font, and its settings: those given, or defaults."""
    before = canvas.font, canvas.settings
    canvas.font = theme.font
    canvas.settings = MappingProxyType({**theme.defaults, **settings})
    try:
        yield
    finally:
        canvas.font, canvas.settings = before


def _is_a_name(name: object) -> bool:
    return isinstance(name, str) and bool(_NAME.fullmatch(name))
