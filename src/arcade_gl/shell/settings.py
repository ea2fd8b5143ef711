"""The player's settings, and the INI file that keeps them."""

import configparser
import contextlib
import io
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from arcade_gl.errors import UserError, suggestion
from arcade_gl.records.client import check_address
from arcade_gl.records.names import check_name
from arcade_gl.shell.bindings import DEFAULT_KEYS, KEYS_A_COMMAND, Bindings
from arcade_gl.shell.feedback import Comfort
from arcade_gl.storage import data_folder, set_aside, write_atomically

FORMAT_VERSION = 1
MAX_FILE_BYTES = 65_536
_SECTION = "settings"
_KEY_PREFIX = "key_"


@dataclass
class Settings(Comfort):
    volume: int = 30
    music: int = 70
    name: str = ""
    auto_fire: bool = True
    screen_buttons: bool = True
    fullscreen: bool = False
    bloom: bool | None = None  # None is on with a GPU, and off with a software renderer
    server: str = ""
    keys: Bindings = field(default_factory=lambda: DEFAULT_KEYS)


def _percent(text: str) -> int:
    match = re.fullmatch(r"(\d{1,3})\s*%?", text)
    if not match or int(match[1]) > 100:
        raise UserError("It must be a whole number from 0 to 100.")
    return int(match[1])


def _switch(text: str, choices: str = "on or off") -> bool:
    if text.lower() not in configparser.ConfigParser.BOOLEAN_STATES:
        raise UserError(f"It must be {choices}.")
    return configparser.ConfigParser.BOOLEAN_STATES[text.lower()]


_READERS: dict[str, Callable[[str], object]] = {
    "volume": _percent,
    "music": _percent,
    "name": lambda text: text and check_name(text),
    **dict.fromkeys(("auto_fire", "screen_buttons", "fullscreen", "flashes", "shake"), _switch),
    "bloom": lambda text: None if text.lower() == "auto" else _switch(text, "on, off or auto"),
    "server": check_address,
}


def _as_text(settings: Settings) -> dict[str, str]:
    def spell(value: object) -> str:
        if isinstance(value, bool):
            return "on" if value else "off"
        return "auto" if value is None else str(value)

    plain = {name: spell(getattr(settings, name)) for name in _READERS}
    return plain | {_KEY_PREFIX + name: ", ".join(keys) for name, keys in settings.keys.items()}


class SettingsFile:
    """Reads what it can, and lists the rest in `problems` for the player.

    A save changes only what the player changed, so it keeps hand edits, another running game's
    changes, and the settings of a newer version.
    """

    def __init__(self, key_names: Collection[str]) -> None:
        self.path = data_folder() / "settings.ini"
        self.settings = Settings()
        self.problems: list[str] = []
        self._key_names = key_names
        try:
            self._apply(self._read())
        except OSError as error:
            self.problems.append(f"Can't read {self.path}: {error.strerror}.")
        self._saved = _as_text(self.settings)

    def save(self) -> None:
        current = _as_text(self.settings)
        changed = {name: text for name, text in current.items() if text != self._saved[name]}
        if not changed:
            return
        parser, text = _parser(), io.StringIO()
        try:
            parser[_SECTION] = {"version": str(FORMAT_VERSION)} | current | self._read() | changed
            parser.write(text)
            write_atomically(self.path, text.getvalue().encode())
        except OSError as error:
            self.problems.append(f"Your settings weren't saved: {error.strerror}.")
        else:
            self._saved = current

    def _read(self) -> dict[str, str]:
        if not self.path.exists():
            return {}
        try:
            return _parse(self.path)
        except (UnicodeError, UserError) as error:
            cause = error if isinstance(error, UserError) else "it is not UTF-8 text"
            self.problems.append(
                f"{self.path.name} is damaged ({cause}). It is now {set_aside(self.path)}."
            )
            return {}

    def _apply(self, values: dict[str, str]) -> None:
        known = ["version", *_as_text(self.settings)]
        version = values.get("version", "")
        newer = version.isdecimal() and float(version) > FORMAT_VERSION
        for name, text in values.items():
            if name != "name":
                text = re.sub(r"\s+#.*", "", text).strip("\"'")
            try:
                if name in _READERS:
                    setattr(self.settings, name, _READERS[name](text))
                elif name in known[1:]:
                    command = name.removeprefix(_KEY_PREFIX)
                    self.settings.keys = {**self.settings.keys, command: self._keys(text)}
                elif name not in known and not newer:
                    cause = "There is no such setting." if text else "It has no = and value."
                    raise UserError(cause + suggestion(name, known))
            except UserError as error:
                line = f"{name} = {text}" if text else name
                self.problems.append(f"{self.path.name}: ignored {line[:60]!r}. {error}")
        every_key = [key for keys in self.settings.keys.values() for key in keys]
        for key in sorted({key for key in every_key if every_key.count(key) > 1}):
            commands = [name for name, keys in self.settings.keys.items() if key in keys]
            self.problems.append(
                f"{self.path.name}: {key!r} is the key for {' and '.join(commands)}. "
                f"It works as {commands[0]}."
            )

    def _keys(self, text: str) -> tuple[str, ...]:
        keys = tuple(dict.fromkeys(re.findall(r"[^\s,;]+", text.lower())))
        for key in keys:
            # A key that pyglet has no name for goes by its number.
            if key not in self._key_names and not re.fullmatch("[0-9]{2,20}", key):
                raise UserError(
                    f"There is no key called {key!r}.{suggestion(key, self._key_names)}"
                )
        if len(keys) > KEYS_A_COMMAND:
            raise UserError(f"A command can have at most {KEYS_A_COMMAND} keys.")
        return keys


def _parser() -> configparser.ConfigParser:
    return configparser.ConfigParser(
        interpolation=None, strict=False, allow_no_value=True, default_section=""
    )


def _parse(path: Path) -> dict[str, str]:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"it is over {MAX_FILE_BYTES // 1024} KiB")
    parser = _parser()
    # Unindented and under a heading, no stray line can swallow or spoil the ones around it.
    lines = path.read_text("utf-8-sig").splitlines()
    with contextlib.suppress(configparser.ParsingError):  # raised after the rest has been read
        parser.read_file([f"[{_SECTION}]", *map(str.strip, lines)])
    values = {name: text or "" for part in parser.values() for name, text in part.items()}
    if values and not values.keys() & {"version", *_as_text(Settings())}:
        raise UserError("it holds no settings")
    return values
