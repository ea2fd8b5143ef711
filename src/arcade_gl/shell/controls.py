"""Gathers what keys, gamepads and the pointer do between ticks into one `Input`."""

from arcade_gl.game import MAX_DRAG, Game, Input
from arcade_gl.shell.bindings import DIRECTIONS


class Controls:
    def __init__(self) -> None:
        self._held: dict[str, str] = {}  # the command that each source holds, oldest first
        self._tapped: list[str] = []
        self._actions: list[int] = []
        self._drag = [0.0, 0.0]

    def press(self, source: str, command: str) -> None:
        if self._held.get(source) != command:
            self._held[source] = command
            self._tapped.append(command)

    def release(self, source: str) -> None:
        self._held.pop(source, None)

    def release_all(self) -> None:
        self._held.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        """So that a press which worked a menu does nothing in the game."""
        self._tapped.clear()
        self._actions.clear()
        self._drag = [0.0, 0.0]

    def is_held(self, command: str) -> bool:
        return command in self._held.values()

    def act(self, action: int) -> None:
        self._actions.append(action)

    def drag(self, dx: float, dy: float) -> None:
        self._drag = [self._drag[0] + dx, self._drag[1] + dy]

    def sample(self, game: Game, auto_fire: bool) -> Input:
        """The input for one tick. Of two opposite directions, the later wins."""
        commands = [*self._held.values(), *self._tapped]
        x = y = 0
        for command in commands:
            dx, dy = DIRECTIONS.get(command, (0, 0))
            x, y = dx or x, dy or y
        drag_x, drag_y = (min(max(round(owed), -MAX_DRAG), MAX_DRAG) for owed in self._drag)
        self.drag(-drag_x, -drag_y)
        trigger = "fire" in self._tapped
        self._tapped.clear()
        return Input(
            x * ("x" in game.axes),
            y * ("y" in game.axes),
            fire="fire" in commands,
            trigger=trigger,
            auto_fire=auto_fire,
            drag_x=drag_x,
            drag_y=drag_y,
            action=self._actions.pop(0) if self._actions else 0,
        )
