"""Names keys so that they work on any layout, and releases each by the name that pressed it."""

from collections.abc import Callable, Mapping
from string import ascii_lowercase

from arcade_gl.shell.desktops.base import PLACES, Desktop
from arcade_gl.shell.events import Event, Layout, Press, Release

_LETTERS = frozenset(ascii_lowercase)


def name_keys(typed: Mapping[str, str]) -> dict[str, str]:
    """Each place's name, given the name of what it types, which is a number if that has none.

    A key is named by the Latin letter that it types. Where a layout has put something else in
    place of a letter or a digit, or something nameless, the key takes the name of its place,
    unless another key types that.
    """
    taken = set(typed.values())

    def goes_by_place(place: str, name: str) -> bool:
        nameless = len(name) > 1 and name.isdecimal()
        return name not in _LETTERS and place not in taken and (len(place) == 1 or nameless)

    return {place: place if goes_by_place(place, name) else name for place, name in typed.items()}


class Keyboard:
    def __init__(
        self, desktop: Desktop, symbol_names: Mapping[int, str], post: Callable[[Event], None]
    ) -> None:
        self._desktop, self._symbol_names, self._post = desktop, symbol_names, post
        self._symbols: list[int] = []
        self._names_by_code: dict[int | None, str] = {}
        self._held: dict[tuple[int | None, int | None], str] = {}

    def check_layout(self) -> None:
        """Posts the layout if it is new."""
        symbols = self._desktop.symbols()
        if symbols == self._symbols:
            return
        self._symbols = symbols
        places = [self._name(ord(place)) for place in PLACES]
        typed = dict(zip(places, map(self._name, symbols), strict=True))
        names = name_keys(typed)
        self._names_by_code = dict(zip(self._desktop.place_codes, names.values(), strict=True))
        moved = {place: name for place, name in names.items() if name != place}
        aliases = {old: names[place] for place, old in typed.items() if old not in names.values()}
        self._post(Layout(moved, aliases))

    def press(self, symbol: int | None) -> str | None:
        """Posts the press that pyglet is reporting, and returns the key's name."""
        self.check_layout()
        code, symbol = self._desktop.identify_key(symbol)
        name = self._names_by_code.get(code) or (self._name(symbol) if symbol else None)
        if name:
            self._held[_identity(code, symbol)] = name
            self._post(Press(name))
        return name

    def release(self, symbol: int | None) -> None:
        code, symbol = self._desktop.identify_key(symbol)
        name = self._held.pop(_identity(code, symbol), None)
        if name in ("lcommand", "rcommand"):  # macOS reports no releases while Command is down
            for lost in self._held.values():
                self._post(Release(lost))
            self._held.clear()
        if name:
            self._post(Release(name))

    def _name(self, symbol: int) -> str:
        return self._symbol_names.get(symbol, str(symbol))


def _identity(code: int | None, symbol: int | None) -> tuple[int | None, int | None]:
    return code, symbol if code is None else None
