"""Playing with the mouse or with fingers, of which one is enough.

A drag from anywhere steers and fires, and a tap presses Fire. A drag that starts on a button holds
that too. In a game that takes the pointer for itself, a finger on the field is its left button.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

from arcade_gl.game import Game, Input
from arcade_gl.render import Canvas
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import DIRECTIONS
from arcade_gl.shell.screen_buttons import PAD, ScreenButtons
from arcade_gl.shell.steering import Follower, nearest_way
from arcade_gl.theme import theme_of

_TAP_SECONDS = 0.25
# In page units.
_TAP_REACH = 5
_BUTTON_REACH = 10  # a thumb that only presses a button rolls this far
_PAD_SLACK = 5
_STICK_REACH = 0.35  # how far from the middle the right stick puts the pointer, in field heights


def touch_help(game: Game) -> str:
    """For the start screen. A game that takes the pointer gives it a meaning of its own."""
    if game.pointer or game.viewer:
        return ""
    steers = bool(game.axes or game.drags)
    parts = {
        "Drag anywhere to move.": steers,
        "Tap to fire.": game.fires,
        "Drag from a button to hold it.": steers and game.buttons,
    }
    return "  ".join(theme_of(game).say(part) for part, applies in parts.items() if applies)


@dataclass
class _Finger:
    button: str | None  # what it went down on
    start: events.Pointer
    last: events.Pointer
    strayed: float = 0.0  # the farthest from the start
    seconds: float = 0.0

    @property
    def may_be_a_tap(self) -> bool:
        return not self.button and self.strayed < _TAP_REACH and self.seconds < _TAP_SECONDS


class Touch:
    def __init__(
        self, app: App, game: Game, plays: bool, pause: Callable[[], None], footer: float
    ) -> None:
        """Unless the player `plays`, no buttons are shown. `footer` is a height to leave free."""
        self._footer = footer
        self._app, self._game, self._plays, self._pause = app, game, plays, pause
        self._fingers: dict[int, _Finger] = {}  # oldest first
        self._follower = Follower(game)
        self._way = (0, 0)
        self._taps_fire = game.fires and not game.pointer
        self._held: set[str] = set()
        self._aim: tuple[float, float] | None = None  # in the field, when the mouse isn't aiming
        self._layout_key: object = None

    @property
    def buttons(self) -> ScreenButtons:
        """Nothing moves under a finger."""
        app = self._app
        used = app.finger_used if self._game.pointer else app.pointer_used
        bounds = app.bounds._replace(height=app.bounds.height - self._footer)
        key = (bounds, used and app.settings.screen_buttons and self._plays)
        if key != self._layout_key and not self._fingers:
            self._layout_key, self._buttons = key, ScreenButtons(self._game, *key)
        return self._buttons

    @property
    def _steering(self) -> _Finger | None:
        """A finger on the pad or the field, or else one that has been dragged off its button."""
        places = (PAD,) if self._game.pointer else (PAD, None)
        fingers = [one for one in self._fingers.values() if one.button in places]
        if not self._game.pointer:
            fingers += (one for one in self._fingers.values() if one.strayed > _BUTTON_REACH)
        return next(iter(fingers), None)

    def handle(self, event: events.Event) -> None:
        match event:
            case events.Aim(x, y) if length := math.hypot(x, y):
                size = self._game.size
                reach = _STICK_REACH * min(size) / length
                self._aim = (size[0] / 2 + x * reach, size[1] / 2 + y * reach)
            case events.PointerDown(x, y) if self.buttons.at(x, y) == "pause":
                self._pause()
            case events.Pointer():
                self._point(event)

    def _point(self, event: events.Pointer) -> None:
        if isinstance(event, events.PointerDown):
            button, first = self.buttons.at(event.x, event.y), self._steering
            if self._taps_fire and not button and first and not first.button:
                button = "fire"  # a second finger needn't be lifted to count as a tap
            self._fingers[event.finger] = _Finger(button, event, event)
        finger = self._fingers.get(event.finger)
        if not event.finger:
            self._aim = None
        elif finger and finger.button:
            self._aim = self._aim or self._in_field(*self.buttons.field.center)
        else:
            self._aim = self._in_field(event.x, event.y)
        if finger and isinstance(event, events.PointerMove):
            self._move(finger, event)
        if finger and isinstance(event, events.PointerUp):
            if finger.may_be_a_tap and self._taps_fire:
                self._hold({*self._held, "screen fire"})
            del self._fingers[event.finger]
        self._hold_buttons()

    def _move(self, finger: _Finger, to: events.Pointer) -> None:
        start, last = finger.start, finger.last
        finger.last = to
        finger.strayed = max(finger.strayed, math.hypot(to.x - start.x, to.y - start.y))
        if finger is self._steering and finger.button != PAD:
            scale = self._game.size[0] / self.buttons.field.width
            follow = self._app.controls.drag if self._game.drags else self._follower.drag
            follow((to.x - last.x) * scale, (to.y - last.y) * scale)

    def _hold_buttons(self) -> None:
        way = self._way
        names = {finger.button for finger in self._fingers.values()} - {None, PAD}
        if (finger := self._steering) and finger.button == PAD:
            x, y = self.buttons.rects[PAD].center
            way = nearest_way(finger.last.x - x, finger.last.y - y, _PAD_SLACK)
        names |= {name for name, (dx, dy) in DIRECTIONS.items() if way[0] * dx + way[1] * dy > 0}
        held = {f"screen {name}" for name in names}
        if self._game.pointer and any(key and not one.button for key, one in self._fingers.items()):
            held.add("mouse_left")
        self._hold(held)

    def _hold(self, buttons: set[str]) -> None:
        for button in self._held - buttons:
            self._app.controls.release(button)
        for button in sorted(buttons - self._held):
            self._app.controls.press(button)
        self._held = buttons

    def let_go(self) -> None:
        self._fingers.clear()
        self.hold_still()

    def hold_still(self) -> None:
        """Forget what was dragged while the game stood, or it would move the ship afterwards."""
        self._follower.stop()
        self._way = (0, 0)
        self._hold_buttons()

    def steer(self) -> None:
        """Once a tick, before the input is sampled."""
        for finger in self._fingers.values():
            finger.seconds += 1 / self._game.tick_rate
        self._way = self._follower.next_way()
        self._hold_buttons()

    def with_auto_fire(self, controls: Input) -> Input:
        """Fire is held but never pressed, since a press may spend a special shot."""
        drags = self._taps_fire and (finger := self._steering) and not finger.may_be_a_tap
        return controls._replace(fire=True) if drags and controls.auto_fire else controls

    @property
    def pointer(self) -> tuple[float, float]:
        """In the field."""
        return self._aim or self._in_field(*self._app.pointer)

    def _in_field(self, x: float, y: float) -> tuple[float, float]:
        field, (width, height) = self.buttons.field, self._game.size
        return (
            min(max((x - field.x) / field.width, 0), 1) * width,
            min(max((y - field.y) / field.height, 0), 1) * height,
        )

    def draw(self, canvas: Canvas) -> None:
        app, finger = self._app, self._steering
        held = app.controls.held_by(app.controls.pointer_seat, app.keymap)
        if not (finger and finger.button == PAD):
            held -= DIRECTIONS.keys()  # a drag turns them on and off each tick, which would flicker
        self.buttons.draw(canvas, held)
