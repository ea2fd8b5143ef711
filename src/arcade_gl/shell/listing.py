"""The items that a menu names in each step, and where they go."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

from arcade_gl.render import Rect
from arcade_gl.shell.widgets import Button, Choice, Slider, Switch, row
from arcade_gl.theme import Theme

_HEIGHTS = {"note": 20, "seats": 38}
_HEIGHT, _GAP = 32, 7
_NOWHERE = Rect(0, 0, 0, 0)


@dataclass
class Item:
    """One entry of a menu, as `Menu.draw_item` gets it."""

    kind: str  # button, switch, slider, choice, note or seats
    label: str
    value: Any = None
    enabled: bool = True
    hint: str = ""
    options: Any = ()  # a choice's values, or a slider's range
    rect: Rect = _NOWHERE
    focused: bool = False
    widget: Button | None = None  # if it takes the focus


def _pitch(row: list[Item]) -> float:
    return _HEIGHTS.get(row[0].kind, _HEIGHT) + _GAP


class Listing:
    """The player's answer to an item waits here for the step that names the item again."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.area = _NOWHERE
        self.scrolls = (False, False)  # whether there is more above, and below
        self._named: list[Item] | None = None
        self._answers: dict[tuple[int, str], Any] = {}
        self._first = 0  # of the rows

    def begin(self) -> None:
        self._named = []

    def ask(self, item: Item, unanswered: Any) -> Any:
        if self._named is None:
            raise RuntimeError(f"a menu's {item.kind} belongs in its step, which runs every tick")
        place = (len(self._named), item.kind)
        self._named.append(item)
        if not item.enabled or place not in self._answers:
            return unanswered
        if item.kind != "button":
            item.value = self._answers[place]
        return self._answers[place]

    def end(self, theme: Theme, unit: float) -> list[Button]:
        self.items, self._named = self._named or [], None
        self._answers.clear()
        for place, item in enumerate(self.items):
            item.widget = widget = self._widget(place, item, theme)
            if widget:
                widget.unit, widget.enabled, widget.reworded = unit, item.enabled, False
        return [item.widget for item in self.items if item.widget]

    def _widget(self, place: int, item: Item, theme: Theme) -> Button | None:
        def put(answer: Any) -> None:
            self._answers[place, item.kind] = answer
            if item.kind != "button":
                item.value = answer

        def name(value: object) -> str:
            return theme.words.get(str(value), str(value))

        get = partial(getattr, item, "value")
        match item.kind:
            case "button":
                shown = None if item.value is None else lambda: str(item.value)
                return Button(_NOWHERE, item.label, partial(put, True), shown)
            case "switch":
                return Switch(_NOWHERE, item.label, get, put)
            case "slider":
                return Slider(_NOWHERE, item.label, get, put, item.options)
            case "choice":
                return Choice(_NOWHERE, item.label, item.options, get, put, name)
        return None

    def height(self, columns: int) -> float:
        return sum(map(_pitch, self._rows(columns))) - _GAP

    def scroll(self, rows: int) -> None:
        self._first = max(self._first + rows, 0)

    def lay_out(self, area: Rect, unit: float, columns: int, keep_in_sight: Button | None) -> None:
        """From the top of `area`, and scrolled if there is more than fits."""
        self.area, rows = area, self._rows(columns)
        pitches = [_pitch(items) * unit for items in rows]

        def first_that_shows(last: int) -> int:
            room = area.height + (_GAP + 0.01) * unit
            return next((k for k in range(last) if math.fsum(pitches[k : last + 1]) <= room), last)

        for at, items in enumerate(rows):
            if keep_in_sight and any(item.widget is keep_in_sight for item in items):
                reach = at - any(not item.widget for above in rows[at - 1 : at] for item in above)
                self._first = max(min(self._first, reach), first_that_shows(at))
        last_start = first_that_shows(max(len(rows) - 1, 0))
        self._first = min(self._first, last_start)
        self.scrolls = (self._first > 0, self._first < last_start)
        y = area.y - sum(pitches[: self._first])
        for items, pitch in zip(rows, pitches, strict=True):
            line = Rect(area.x, y, area.width, pitch - _GAP * unit)
            cells = row(line, columns if items[0].widget else 1, _GAP * unit)
            for item, cell in zip(items, cells, strict=False):
                item.rect = cell
                if item.widget:
                    item.widget.rect, item.widget.shown = cell, self.shows(item)
            y += pitch

    def shows(self, item: Item) -> bool:
        slack, area = 0.01 * item.rect.height, self.area
        is_first = abs(item.rect.y - area.y) < slack  # it shows even if it doesn't fit
        return is_first or (item.rect.y > area.y and item.rect.bottom < area.bottom + slack)

    def _rows(self, columns: int) -> list[list[Item]]:
        """What takes no focus has a row to itself."""
        rows: list[list[Item]] = []
        for item in self.items:
            if item.widget and rows and rows[-1][0].widget and len(rows[-1]) < columns:
                rows[-1].append(item)
            else:
                rows.append([item])
        return rows
