"""The row of seats on a start screen, where players join and leave."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.events import Pad
from arcade_gl.shell.seats import KEY_SETS, Device
from arcade_gl.shell.widgets import row

if TYPE_CHECKING:
    from arcade_gl.shell.app import App
    from arcade_gl.theme import Theme

_NAMES = {"key": "Keyboard", "key2": "Second keys"}


def _name(device: Device) -> str:
    if isinstance(device, Pad):
        return re.sub(" (Wireless|Controller)", "", device.name)
    return _NAMES[device]


class SeatPicker:
    def __init__(self, app: App, rect: Rect, count: int, unit: float = 1) -> None:
        self._app, self._seats, self._unit = app, app.controls.seats, unit
        self.cells = row(rect, count, 8 * unit)

    def handle(self, event: events.Event) -> bool:
        """Whether someone joined or left by it."""
        before = self._seats.joined
        match event:
            case events.Press(button, pad) if not button.startswith("mouse_"):
                self._press(button, pad)
            case events.PointerDown(x, y):
                for seat, cell in enumerate(self.cells):
                    if cell.holds(x, y):
                        self._click(seat)
        after = self._seats.joined
        if after != before:
            self._app.menu_sound("choose" if len(after) > len(before) else "back")
        return after != before

    def _press(self, button: str, pad: Pad) -> None:
        keymap = self._app.keymap
        kind = keymap.device_of(button)
        device = pad if kind == "pad" else kind
        if device in self._seats.joined.values():
            if button in self._leaving_buttons(device):
                self._seats.leave(device)
        elif button in ("pad a", "pad start") or (
            kind != "pad" and keymap.in_play(button) == "fire"
        ):
            self._seats.join(device, len(self.cells))

    def _click(self, seat: int) -> None:
        joined, offered = self._seats.joined, self._offered_keys
        if seat in joined:
            self._seats.leave(joined[seat])
        elif offered:
            self._seats.join(offered.get(seat, offered[min(offered)]), len(self.cells))

    @property
    def _offered_keys(self) -> dict[int, str]:
        """The sets of keys that are free, one to each empty seat."""
        joined = self._seats.joined
        empty = (seat for seat in range(len(self.cells)) if seat not in joined)
        free = (keys for keys in KEY_SETS if keys not in joined.values())
        return dict(zip(empty, free, strict=False))

    def _leaving_buttons(self, device: Device) -> tuple[str, ...]:
        if device == "key2":
            return self._app.keymap.buttons("fire", "key2")
        return ("escape",) if device == "key" else ("pad b",)

    def _invitation(self, seat: int, theme: Theme) -> str:
        keymap, offered = self._app.keymap, self._offered_keys
        keys = keymap.buttons("fire", offered[seat]) if seat in offered else ()
        names = [keymap.name_of(key) for key in keys if not key.startswith("mouse_")]
        pad = theme.say("gamepad {button}", button=keymap.name_of("pad a"))
        return theme.either([*names[:1], pad])

    def draw(self, canvas: Canvas, theme: Theme) -> None:
        devices, u, accent = self._seats.joined, self._unit, theme.accent
        for seat, cell in enumerate(self.cells):
            if taken := seat in devices:
                device = devices[seat]
                title = _name(device)
                pad = device if isinstance(device, Pad) else None
                leaving = [self._app.keymap.name_of(k, pad) for k in self._leaving_buttons(device)]
                hint = theme.say("{key} leaves", key=leaving[0]) if leaving else ""
            else:
                is_kept = self._seats.first_is_kept and not seat
                title = "Keyboard, or press to join" if is_kept else "Press to join"
                hint = self._invitation(seat, theme)
            tint = accent if taken else colors.fade(theme.muted, 0.45)
            fill, rounding = colors.fade(accent, 0.14 * taken), theme.rounding * u
            if not theme.is_ours:  # there may be anything behind it
                fill = colors.mix(theme.background, accent, 0.14 * taken)
            canvas.boxes(
                cell[:2], cell[2:], fill=fill, border=tint, rounding=rounding, line_width=u
            )
            y, left, number = cell.center[1], cell.x + 34 * u, theme.say("{seat}P", seat=seat + 1)
            glow = theme.glow / 1.5 * taken
            canvas.text(
                number, cell.x + 18 * u, y, 10 * u, tint, "center", glow=glow, max_width=28 * u
            )
            room, ink = cell.right - left - 6 * u, theme.ink if taken else theme.muted
            canvas.text(theme.say(title), left, y - 6 * u, 8.5 * u, ink, max_width=room)
            canvas.text(hint, left, y + 8 * u, 7 * u, theme.muted, max_width=room)
