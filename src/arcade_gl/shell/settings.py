"""The player's settings, and the INI file that keeps them."""

import configparser
import contextlib
import io
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arcade_gl.controls import MOUSE_BUTTONS
from arcade_gl.errors import UserError, suggestion
from arcade_gl.game import Game
from arcade_gl.records.client import check_address
from arcade_gl.records.names import check_name
from arcade_gl.shell.bindings import (
    COMMON_COMMANDS,
    DEVICES,
    KEYS_A_COMMAND,
    Bindings,
    scope_of,
    spelt,
)
from arcade_gl.shell.effects import Comfort
from arcade_gl.shell.events import PAD_BUTTONS
from arcade_gl.storage import data_folder, set_aside, write_atomically
from arcade_gl.theme import Setting, theme_of

FORMAT_VERSION = 3
MAX_FILE_BYTES = 65_536
_SECTION = "settings"
_BINDING = re.compile(r"(?P<game>[a-z0-9-]+\.)?(?P<device>key2?|pad)_(?P<command>\w+)")
_OF_A_GAME = re.compile(r"(?P<game>[a-z0-9-]+)\.(?P<what>mode|reached)")
_OF_A_THEME = re.compile(r"[a-z0-9-]+\.setting_[a-z0-9_-]+")
_COMMON_BINDINGS = [f"{device}_{command}" for device in DEVICES for command in COMMON_COMMANDS]
# Format 1 wrote out every default, so these lines in it are not the player's choices.
_FORMAT_1_DEFAULTS = {
    "key_left": "left, a",
    "key_right": "right, d",
    "key_up": "up, w",
    "key_down": "down, s",
    "key_fire": "space, z",
    "key_pause": "p",
    "key_fullscreen": "f11",
    "key_mute": "m",
    "key_screenshot": "f12",
    "key_overlay": "f3",
}


@dataclass
class Settings(Comfort):
    volume: int = 30
    music: int = 70
    name: str = ""
    auto_fire: bool = True
    focus_toggle: bool = False
    rumble: bool = True
    screen_buttons: bool = True
    fullscreen: bool = False
    bloom: bool | None = None  # None is on with a GPU, and off with a software renderer
    antialiasing: bool | None = None  # likewise
    server: str = ""
    bindings: Bindings = field(default_factory=dict)  # only those that the player chose
    modes: Mapping[str, str] = field(default_factory=dict)  # by game
    reached: Mapping[str, str] = field(default_factory=dict)  # by game: its furthest place
    # What themes add, by line. It stays text, since only its own theme knows how to read it.
    own: Mapping[str, str] = field(default_factory=dict)


def _percent(text: str) -> int:
    match = re.fullmatch(r"(\d{1,3})\s*%?", text)
    if not match or int(match[1]) > 100:
        raise UserError("It must be a whole number from 0 to 100.")
    return int(match[1])


def _switch(text: str, choices: str = "on or off") -> bool:
    if text.lower() not in configparser.ConfigParser.BOOLEAN_STATES:
        raise UserError(f"It must be {choices}.")
    return configparser.ConfigParser.BOOLEAN_STATES[text.lower()]


def _switch_or_auto(text: str) -> bool | None:
    return None if text.lower() == "auto" else _switch(text, "on, off or auto")


def _unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch("\".*\"|'.*'|“.*”", text) else text


def _uncommented(name: str, text: str) -> str:
    """A name may hold either mark, and a semicolon may part keys."""
    if name == "name":
        return text
    return re.sub(r"\s+#.*" if _BINDING.fullmatch(name) else r"\s+[#;].*", "", text)


_READERS: dict[str, Callable[[str], object]] = {
    "volume": _percent,
    "music": _percent,
    "backdrop": _percent,
    "name": lambda text: text and check_name(text),
    **dict.fromkeys(("auto_fire", "screen_buttons", "fullscreen", "flashes", "shake"), _switch),
    **dict.fromkeys(("focus_toggle", "rumble"), _switch),
    **dict.fromkeys(("bloom", "antialiasing"), _switch_or_auto),
    "server": check_address,
}


def _one_of(names: Sequence[str], text: str) -> str:
    if text.lower() not in names:
        raise UserError(f"It must be one of {', '.join(names)}.")
    return text.lower()


def _spell(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    text = "auto" if value is None else str(value)
    return text if _unquoted(text) == text else f'"{text}"'


def _as_text(settings: Settings) -> dict[str, str]:
    return {
        **{name: _spell(getattr(settings, name)) for name in _READERS},
        **{name: ", ".join(keys).replace("pad ", "") for name, keys in settings.bindings.items()},
        **{f"{game}.mode": mode for game, mode in settings.modes.items()},
        **{f"{game}.reached": place for game, place in settings.reached.items()},
        **settings.own,
    }


class SettingsFile:
    """Reads what it can, and lists the rest in `problems` for the player.

    A save changes only what the player changed, so it keeps hand edits, another running game's
    changes, and the settings of a newer version.
    """

    def __init__(self, key_names: Collection[str]) -> None:
        self.path = data_folder() / "settings.ini"
        self.settings = Settings()
        self.problems: list[str] = []
        self.button_names = {*key_names, *MOUSE_BUTTONS, *PAD_BUTTONS}
        self._ignored: set[str] = set()
        try:
            self._apply(self._read())
        except OSError as error:
            self.problems.append(f"Can't read {self.path}: {error.strerror}.")
        self._saved = _as_text(self.settings)

    def own(self, game: Game) -> dict[str, Setting]:
        """The settings that its theme adds."""
        values = theme_of(game).defaults
        for name, kind in theme_of(game).settings.items():
            line = f"{scope_of(game)}.setting_{name}"
            if (text := self.settings.own.get(line)) is None:
                continue
            try:
                if isinstance(kind, int):
                    values[name] = _switch(text) if isinstance(kind, bool) else _percent(text)
                else:
                    values[name] = _one_of(kind, text)
            except UserError as error:
                if line not in self._ignored:
                    self._ignored.add(line)
                    self._ignore(line, text, error)
        return values

    def set_own(self, game: Game, name: str, value: Setting) -> None:
        self.settings.own = {**self.settings.own, f"{scope_of(game)}.setting_{name}": _spell(value)}

    def save(self) -> None:
        current = _as_text(self.settings)
        changed = {name: text for name, text in current.items() if text != self._saved.get(name)}
        removed = self._saved.keys() - current.keys()
        if not changed and not removed:
            return
        parser, text = _parser(), io.StringIO()
        try:
            lines = {"version": str(FORMAT_VERSION)} | current | self._read() | changed
            parser[_SECTION] = {name: lines[name] for name in lines if name not in removed}
            parser.write(text)
            write_atomically(self.path, text.getvalue().encode(errors="surrogateescape"))
        except OSError as error:
            self.problems.append(f"Your settings weren't saved: {error.strerror}.")
        else:
            self._saved = current

    def _read(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        try:
            return _migrated(_parse(self.path))
        except UserError as cause:
            self.problems.append(
                f"{self.path.name} is damaged ({cause}). It is now {set_aside(self.path)}."
            )
            return {}

    def _apply(self, values: dict[str, str]) -> None:
        version = values.get("version", "")
        newer = version.isdecimal() and float(version) > FORMAT_VERSION
        for name, text in values.items():
            text = _unquoted(_uncommented(name, text))
            try:
                if not self._set(name, text) and not newer:
                    cause = "There is no such setting." if text else "It has no = and value."
                    raise UserError(cause + suggestion(name, [*_READERS, *_COMMON_BINDINGS]))
            except UserError as error:
                self._ignore(name, text, error)
        self._report_clashes()

    def _ignore(self, name: str, text: str, error: UserError) -> None:
        line = (f"{name} = {text}" if text else name).encode(errors="replace").decode()
        self.problems.append(f"{self.path.name}: ignored {line[:60]!r}. {error}")

    def _set(self, name: str, text: str) -> bool:
        """Whether there is such a setting."""
        settings = self.settings
        if re.search("[\udc80-\udcff]", name + text):
            raise UserError("It is not UTF-8 text: save the file as UTF-8.")
        if name in _READERS:
            setattr(settings, name, _READERS[name](text))
        elif (match := _BINDING.fullmatch(name)) and (match["game"] or name in _COMMON_BINDINGS):
            settings.bindings = {**settings.bindings, name: self._buttons(match["device"], text)}
        elif match := _OF_A_GAME.fullmatch(name):
            table = "modes" if match["what"] == "mode" else "reached"
            setattr(settings, table, {**getattr(settings, table), match["game"]: text.lower()})
        elif _OF_A_THEME.fullmatch(name):
            settings.own = {**settings.own, name: text}
        else:
            return name == "version"
        return True

    def _buttons(self, device: str, text: str) -> tuple[str, ...]:
        if device == "pad":
            words = [word.strip().removeprefix("pad ") for word in re.split("[,;]", text.lower())]
            buttons = [f"pad {word}" for word in words if word]
        else:
            words = re.findall(r"[^\s,;]+", text)
            buttons = [key for word in words for key in spelt(word)]
            if len(set(words)) > KEYS_A_COMMAND:
                raise UserError(f"A command can have at most {KEYS_A_COMMAND} keys.")
        for button in buttons:
            # A key that pyglet has no name for goes by its number.
            if button not in self.button_names and not re.fullmatch("[0-9]{2,20}", button):
                hint = suggestion(button, self.button_names)
                raise UserError(f"There is no key called {button!r}.{hint}")
        return tuple(dict.fromkeys(buttons))

    def _report_clashes(self) -> None:
        """The line that comes first in the file keeps the key."""
        owners: dict[tuple[str, str], str] = {}
        for name, buttons in self.settings.bindings.items():
            scope, _, line = name.rpartition(".")
            device, _, command = line.partition("_")
            command += " on the second keys" * (device == "key2")
            for button in buttons:
                if (first := owners.setdefault((scope, button), command)) != command:
                    self.problems.append(
                        f"{self.path.name}: {button!r} is the key for {first} and {command}. "
                        f"It works as {first}."
                    )


def _parser() -> configparser.ConfigParser:
    return configparser.ConfigParser(
        interpolation=None, strict=False, allow_no_value=True, default_section=""
    )


def _parse(path: Path) -> dict[str, str]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"it is over {MAX_FILE_BYTES // 1024} KiB")
    parser = _parser()
    # Unindented and under a heading, no stray line can swallow or spoil the ones around it.
    lines = path.read_text("utf-8-sig", "surrogateescape").splitlines()
    with contextlib.suppress(configparser.ParsingError):  # raised after the rest has been read
        parser.read_file([f"[{_SECTION}]", *map(str.strip, lines)])
    values = {name: text or "" for part in parser.values() for name, text in part.items()}
    if values and not any(map(_is_setting, values)):
        raise UserError("it holds no settings in UTF-8 text")
    return values


def _is_setting(name: str) -> bool:
    patterns = (_BINDING, _OF_A_GAME, _OF_A_THEME)
    return name in ("version", *_READERS) or any(one.fullmatch(name) for one in patterns)


def _migrated(values: dict[str, str]) -> dict[str, str]:
    """Format 3 only adds the lines of themes."""
    version = values.get("version")
    if version == "1":
        values = {
            name: text for name, text in values.items() if text != _FORMAT_1_DEFAULTS.get(name)
        }
    return values | {"version": str(FORMAT_VERSION)} if version in ("1", "2") else values
