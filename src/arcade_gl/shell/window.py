"""The pyglet window: it opens, turns pyglet's events into ours, and shows frames."""

import itertools
import time
from collections.abc import Iterator
from typing import Any

import moderngl
import pyglet

from arcade_gl.errors import UserError
from arcade_gl.render.gl_renderer import GL_ADVICE, GL_VERSION, for_window
from arcade_gl.render.renderer import Draw
from arcade_gl.shell import events
from arcade_gl.shell.desktops import desktop_of
from arcade_gl.shell.gamepads import Gamepads
from arcade_gl.shell.icons import icon_sizes
from arcade_gl.shell.keyboard import Keyboard
from arcade_gl.theme import Theme

# A software renderer pays for every pixel, so its window starts small.
SOFTWARE_SIZE = (800, 570)
GPU_SIZE = (1280, 912)
_SHARE_OF_SCREEN = 0.88
_SLACK_ABOVE = 0.45  # a little above the middle clears both a title bar and a task bar
_MINIMUM_SIZE = (240, 180)
_LAYOUT_CHECK_SECONDS = 0.5
# A turn of pyglet's loop serves one event on macOS, and elsewhere may serve one device.
_TURNS_A_FRAME = 6
_WITHOUT_A_DISPLAY = (
    ", or try\n  arcade-gl simulate polar-star --ticks 2900 --screenshot polar-star.png"
)
_MOUSE_BUTTONS = {1: "mouse_left", 2: "mouse_middle", 4: "mouse_right"}  # by pyglet's numbers


pyglet.options.shadow_window = False  # or importing pyglet.gl would need a display
pyglet.options.debug_gl = False


def _key_names_by_symbol() -> dict[int, str]:
    try:
        from pyglet.window import key
    except (ImportError, AttributeError) as error:
        raise _cannot_open("a graphics library is missing", error) from error
    return {symbol: name.lstrip("_").lower() for symbol, name in key._key_names.items()}


def key_names() -> set[str]:
    return set(_key_names_by_symbol().values())


def _cannot_open(cause: str, error: Exception) -> UserError:
    return UserError(f"Can't open a window: {cause} ({error}).\n{GL_ADVICE}")


def _open(title: str | None) -> Any:
    try:
        from pyglet import gl, window

        config = gl.Config(major_version=3, minor_version=3, double_buffer=True, depth_size=24)
        return window.Window(*SOFTWARE_SIZE, title, resizable=True, visible=False, config=config)
    except Exception as error:  # each platform has its own, which can't be imported elsewhere
        if type(error).__name__ == "NoSuchDisplayException":
            raise UserError(
                "There is no display to open a window on. Run this from a desktop"
                + ("." if title else _WITHOUT_A_DISPLAY)
            ) from error
        raise _cannot_open("OpenGL 3.3 is not available", error) from error


class Window:
    """Its `on_` methods are pyglet's event handlers."""

    def __init__(self, title: str | None = None) -> None:
        """A game with a theme gives its `title`, under which the desktop files the window."""
        symbol_names = _key_names_by_symbol()
        self._window = _open(title)
        try:
            self.renderer = for_window(moderngl.create_context(GL_VERSION))
        except (ValueError, moderngl.Error) as error:
            self._window.close()
            raise _cannot_open("OpenGL 3.3 is not available", error) from error
        self.closed = False
        self.hidden = False
        self._focused = True
        self._icon_of: Theme | None = None
        self._half_typed = ""
        self._scrolled = 0.0
        self._layout_due = 0.0
        self._events: list[events.Event] = []
        self.desktop = desktop_of(self._window)
        self.desktop.on_frame_grabbed(self._let_go)
        self.desktop.on_touch(self._events.append)
        self.highest_frame_rate = self.desktop.highest_frame_rate()
        self.gamepads = Gamepads()
        self._keyboard = Keyboard(self.desktop, symbol_names, self._events.append)
        self._window.push_handlers(self)

    def show(self, field: tuple[float, float] | None = None) -> None:
        """It is made lower for a wide `field`, so that no bars show."""
        software, screen = self.renderer.is_software, self._window.screen
        width, height = SOFTWARE_SIZE if software else GPU_SIZE
        if field:
            height = min(height, max(round(width * field[1] / field[0]), width // 2))
        most = _SHARE_OF_SCREEN * min(screen.width / width, screen.height / height)
        scale = min(1 if software else self.desktop.scale(), most)
        width, height = round(width * scale), round(height * scale)
        self._window.set_size(width, height)
        self._window.set_minimum_size(*_MINIMUM_SIZE)
        self._window.set_location(
            screen.x + (screen.width - width) // 2,
            screen.y + round((screen.height - height) * _SLACK_ABOVE),
        )
        self._window.set_visible(True)
        self._take_over()

    def _take_over(self) -> None:
        self._window.activate()
        self._window.context.set_vsync(True)  # pyglet turns it off in a window on Windows

    def finish_opening(self) -> None:
        """The part that can wait until the first frame is up."""
        self.gamepads.watch()

    @property
    def size(self) -> tuple[int, int]:
        width, height = self._window.get_framebuffer_size()
        return max(width, 1), max(height, 1)

    def set_caption(self, caption: str) -> None:
        if caption != self._window.caption:
            self._window.set_caption(caption)

    def set_icon(self, theme: Theme) -> None:
        if theme is not self._icon_of:
            self._icon_of = theme
            self._window.set_icon(
                *(
                    pyglet.image.ImageData(*rows.shape[:2], "RGBA", rows[::-1].tobytes())
                    for rows in icon_sizes(theme)
                )
            )

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._window.fullscreen:
            self.desktop.set_fullscreen(fullscreen)
            self._take_over()
            self._let_go()  # the old window's keys will never be released

    def run(self, frames: Iterator[None]) -> None:
        """Advances `frames` under pyglet's own loop, until it ends."""
        turns = itertools.cycle(range(_TURNS_A_FRAME))
        endings: list[BaseException] = []
        in_frame = False

        def frame(seconds: float) -> None:
            nonlocal in_frame
            if in_frame or endings:  # a change of size runs pyglet's clock from within a frame
                return
            in_frame = True
            try:
                self._window.switch_to()
                next(frames)
            except BaseException as ending:  # where the system calls us, ctypes would drop it
                endings.append(ending)
                pyglet.app.exit()
            in_frame = False

        def turn(seconds: float) -> None:
            if next(turns) == 0:
                frame(seconds)

        self._window.draw = frame  # pyglet calls this while Windows drags or resizes the window
        pyglet.clock.schedule(turn)
        try:
            pyglet.app.run(None)
        finally:
            pyglet.clock.unschedule(turn)
        if endings and not isinstance(endings[0], StopIteration):
            raise endings[0]

    def take_events(self) -> list[events.Event]:
        """What has happened since the last call."""
        if time.monotonic() >= self._layout_due:
            self._layout_due = time.monotonic() + _LAYOUT_CHECK_SECONDS
            self._keyboard.check_layout()
        for event in self.gamepads.take_events():
            # Gamepads report to every program, whichever one the player is using.
            if self._focused or not isinstance(event, events.Press | events.Lean):
                self._events.append(event)
        happened = self._events.copy()
        self._events.clear()
        return happened

    def present(self, draw: Draw) -> None:
        self.renderer.draw_to_screen(self.size, draw)
        self._window.flip()

    def close(self) -> None:
        self.desktop.close()
        self.gamepads.close()
        self._window.close()

    def on_close(self) -> bool:
        self.closed = True
        return True

    def on_move(self, x: int, y: int) -> None:
        self.highest_frame_rate = self.desktop.highest_frame_rate()  # of another monitor, perhaps

    def on_hide(self) -> None:
        self.hidden = True

    def on_show(self) -> None:
        self.hidden = False

    def on_activate(self) -> None:
        self._focused = True

    def on_deactivate(self) -> None:
        self._focused = False
        self._let_go()

    def _let_go(self) -> None:
        self.desktop.forget_keys()
        self._events.append(events.FocusLost())

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        if self._keyboard.press(symbol) == "v" and modifiers & pyglet.window.key.MOD_ACCEL:
            self._events.append(events.Paste(lambda: self.desktop.read_clipboard().strip()))
        return True  # or pyglet would close the window on Escape

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.release(symbol)

    def on_text(self, text: str) -> None:
        # Windows sends an emoji or a rare kanji as two halves of UTF-16.
        text, self._half_typed = self._half_typed + text, ""
        if "\ud800" <= text[-1:] < "\udc00":
            self._half_typed = text
        elif text not in "\r\n":
            whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            self._events.append(events.Typed(whole))

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        self._point(events.PointerMove, x, y)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == pyglet.window.mouse.LEFT:
            self._point(events.PointerDown, x, y)
        if button in _MOUSE_BUTTONS:
            self._events.append(events.Press(_MOUSE_BUTTONS[button]))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == pyglet.window.mouse.LEFT:
            self._point(events.PointerUp, x, y)
        if button in _MOUSE_BUTTONS:
            self._events.append(events.Release(_MOUSE_BUTTONS[button]))

    def on_mouse_scroll(self, x: int, y: int, across: float, up: float) -> None:
        self._scrolled += up * self.desktop.scroll_direction  # a touchpad sends fractions
        if rows := int(self._scrolled):
            self._scrolled -= rows
            self._events.append(events.Scroll(rows))

    def _point(self, kind: type[events.Pointer], x: int, y: int) -> None:
        self._events.append(kind(x, self.size[1] - 1 - y))
