"""Gathers what keys, gamepads and the pointer do between ticks into an `Input` for each seat."""

from collections.abc import Iterable

from arcade_gl.controls import MAX_DRAG, MOUSE_BUTTONS, Input
from arcade_gl.game import Game
from arcade_gl.shell import events
from arcade_gl.shell.bindings import DIRECTIONS, InHand, Keymap, device_of
from arcade_gl.shell.events import Aim, Lean, Pad, Press, Stick
from arcade_gl.shell.seats import Device, Seats

_TAPS = {
    **dict.fromkeys(("enter", "num_enter", "pad a"), "choose"),
    **dict.fromkeys(("backspace", "pad b", "mouse_right"), "back"),
}
_AT_REST = (0.0, 0.0)
_NO_PAD = Pad()


class InputSampler:
    def __init__(self) -> None:
        self.seats = Seats()
        self.in_hand = InHand()
        self._players = 1
        self._held: dict[Press, None] = {}  # oldest first
        self._tapped: list[Press] = []
        self._leans: list[Lean] = []  # the sticks that aren't at rest, the last moved last
        self._drag = [0.0, 0.0]
        self._focusing: set[int] = set()  # the seats that have toggled focus on

    def begin_run(self, players: int) -> None:
        self._players = players
        self._focusing.clear()
        self.seats.begin_run()

    def handle(self, event: events.Event) -> None:
        match event:
            case Press(button, pad):
                self.press(button, pad)
            case events.Release(button, pad):
                self.release(button, pad)
            case Lean(x, y, pad):
                others = [old for old in self._leans if (type(old), old.pad) != (type(event), pad)]
                self._leans = [*others, event] if x or y else others
            case events.PadPlugged(pad):
                self.seats.offer(pad)
                if not self.in_hand.uses_pad:
                    self.in_hand.pad = pad
            case events.PadUnplugged(pad):
                self.seats.unplug(pad)
                self.in_hand.uses_pad &= pad != self.in_hand.pad
            case events.FocusLost():
                self.release_all()

    def press(self, button: str, pad: Pad = _NO_PAD) -> None:
        self.in_hand.uses_pad = device_of(button) == "pad"
        if self.in_hand.uses_pad:
            self.in_hand.pad = pad
            self.seats.offer(pad)
        if (press := Press(button, pad)) not in self._held:
            self._held[press] = None
            self._tapped.append(press)

    def release(self, button: str, pad: Pad = _NO_PAD) -> None:
        self._held.pop(Press(button, pad), None)

    def release_command(self, keymap: Keymap, command: str) -> None:
        self._held = {one: None for one in self._held if keymap.in_play(one.button) != command}

    def release_all(self) -> None:
        self._held.clear()
        self._leans.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        """A press that has worked a menu must do nothing in the game."""
        self._tapped.clear()
        self._drag = [0.0, 0.0]

    def is_held(self, keymap: Keymap, command: str) -> bool:
        return any(keymap.in_play(press.button) == command for press in self._held)

    def held_by(self, seat: int, keymap: Keymap) -> set[str | None]:
        """Its commands, with a focus that is toggled on."""
        held = set(map(keymap.in_play, self._buttons_of(seat, keymap, self._held)))
        return held | {"focus"} if seat in self._focusing else held

    def drag(self, dx: float, dy: float) -> None:
        self._drag = [self._drag[0] + dx, self._drag[1] + dy]

    @property
    def pointer_seat(self) -> int:
        """The pointer goes with the keyboard, or else with the first player."""
        devices = self.seats.devices[: self._players]
        return devices.index("key") if "key" in devices else 0

    def seat_of(self, pad: Pad) -> int | None:
        return self.seats.seat_of(pad, self._players)

    @property
    def shared_devices(self) -> list[Device]:
        """By seat. There are none for one player, who may use anything."""
        return self.seats.in_use(self._players) if self._players > 1 else []

    @property
    def pads_in_play(self) -> list[Pad]:
        if self._players == 1:
            return [self.in_hand.pad] if self.in_hand.uses_pad else []
        return [one for one in self.seats.devices[: self._players] if isinstance(one, Pad)]

    def sample(
        self, game: Game, keymap: Keymap, auto_fire: bool = False, focus_toggles: bool = False
    ) -> list[Input]:
        """The inputs for one tick, but for the pointer's place."""
        if not focus_toggles:
            self._focusing.clear()
        inputs = [
            self._sample_seat(seat, game, keymap, auto_fire, focus_toggles)
            for seat in range(self._players)
        ]
        self._tapped = []
        return inputs

    def _sample_seat(
        self, seat: int, game: Game, keymap: Keymap, auto_fire: bool, focus_toggles: bool
    ) -> Input:
        """Of two opposite directions, the later wins."""
        tapped = self._buttons_of(seat, keymap, self._tapped)
        down = self._buttons_of(seat, keymap, self._held) + tapped
        commands, fresh = [*map(keymap.in_play, down)], [*map(keymap.in_play, tapped)]
        x = y = 0
        by_stick_alone = True
        for button, command in zip(down, commands, strict=True):
            dx, dy = DIRECTIONS.get(command or "", (0, 0))
            x, y = dx or x, dy or y
            by_stick_alone &= not (dx or dy) or button == f"pad stick {command}"
        mouse = set(MOUSE_BUTTONS if game.pointer else ())
        buttons = (game.buttons.keys() & commands) | mouse.intersection(down)
        presses = (game.buttons.keys() & fresh) | mouse.intersection(tapped)
        if focus_toggles:
            self._toggle_focus(seat, buttons, presses)
        drag_x, drag_y = self._take_drag() if seat == self.pointer_seat else (0, 0)
        return Input(
            x * ("x" in game.axes),
            y * ("y" in game.axes),
            fire="fire" in commands,
            trigger="fire" in fresh,
            auto_fire=auto_fire,
            drag_x=drag_x,
            drag_y=drag_y,
            buttons=buttons,
            presses=presses,
            aim=self._lean(seat, Aim) if game.pointer else _AT_REST,
            stick=self._steering(seat, game, keymap) if by_stick_alone else _AT_REST,
            taps={_TAPS[one] for one in tapped if one in _TAPS and keymap.in_play(one) != "pause"},
        )

    def _buttons_of(self, seat: int, keymap: Keymap, presses: Iterable[Press]) -> list[str]:
        def seat_of(press: Press) -> int | None:
            if press.button.startswith(("screen ", "mouse_")):
                return self.pointer_seat
            device = keymap.device_of(press.button)
            return self.seats.seat_of(press.pad if device == "pad" else device, self._players)

        return [press.button for press in presses if seat_of(press) == seat]

    def _toggle_focus(self, seat: int, buttons: set[str], presses: set[str]) -> None:
        """The game sees the button held from one press until the next."""
        if "focus" in presses:
            self._focusing ^= {seat}
        if seat in self._focusing:
            buttons.add("focus")
        else:
            buttons.discard("focus")
            presses.discard("focus")

    def _take_drag(self) -> tuple[int, int]:
        x, y = (min(max(round(owed), -MAX_DRAG), MAX_DRAG) for owed in self._drag)
        self.drag(-x, -y)
        return x, y

    def _lean(self, seat: int, kind: type[Lean]) -> tuple[float, float]:
        for lean in reversed(self._leans):
            if type(lean) is kind and self.seat_of(lean.pad) == seat:
                return lean.x, lean.y
        return _AT_REST

    def _steering(self, seat: int, game: Game, keymap: Keymap) -> tuple[float, float]:
        """The left stick, along the game's axes and in the ways that haven't been rebound."""
        x, y = self._lean(seat, Stick)

        def steers(axis: str, way: str) -> bool:
            return axis in game.axes and keymap.in_play(f"pad stick {way}") == way

        return (
            x if x and steers("x", "left" if x < 0 else "right") else 0.0,
            y if y and steers("y", "up" if y < 0 else "down") else 0.0,
        )
