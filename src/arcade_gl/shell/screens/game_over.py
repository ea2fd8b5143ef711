"""The end of a run: its score and rank, and one key to try again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from arcade_gl.records.names import check_name
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.shell import events
from arcade_gl.shell.bindings import play_command
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.runs import Kept
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.screens.text_entry import TextEntryScreen
from arcade_gl.shell.widgets import Button, column

if TYPE_CHECKING:
    from arcade_gl.shell.screens.play import PlayScreen

# Fire does nothing until it has been left alone this long, or a player still hammering it would
# never see the score.
DEAF_SECONDS = 0.6


class GameOverScreen(Menu):
    caption = "Game over"
    see_through = True

    def __init__(self, play: PlayScreen, kept: Kept | None) -> None:
        super().__init__(play.app)
        self.accent = play.game.accent
        self._play = play
        self.kept = kept
        self._fire_works_from = DEAF_SECONDS
        rects = iter(column(Rect(190, 250, 260, 34), 4))
        self.buttons.append(Button(next(rects), "Play again", play.restart))
        if kept:
            self.buttons.append(Button(next(rects), "Name", self._ask_name, lambda: kept.name))
            self.buttons.append(Button(next(rects), "High scores", self._show_scores))
        self.buttons.append(Button(next(rects), "Quit", self.back))

    def _ask_name(self) -> None:
        name = self.app.settings.name
        self.app.push(TextEntryScreen(self.app, "Your name", name, check_name, self._rename))

    def _rename(self, name: str) -> None:
        self.app.change(name=name)
        self.app.save_settings()
        if self.kept:
            self.app.keeper.rename(self.kept, name)
        self._play.submit()
        self.focus = 0

    def _show_scores(self) -> None:
        self.app.push(ScoresScreen(self.app, self._play.game, self.kept))

    def back(self) -> None:
        self._play.leave()

    def handle(self, event: events.Event) -> None:
        keys = self.app.settings.keys
        is_fire = isinstance(event, events.Press) and play_command(keys, event.button) == "fire"
        if is_fire and self.age < self._fire_works_from:
            self._fire_works_from = self.age + DEAF_SECONDS
        elif self.age >= DEAF_SECONDS:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._play.run_on(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.dim(canvas, 0.62)
        self.draw_heading(canvas, "Game over", 104, 40)
        score = self._play.scene.rules.score
        if score or self._play.game.scored:
            counted = round(score * min(self.age / DEAF_SECONDS, 1))
            canvas.text(f"{counted:,}", 320, 174, 30, colors.GOLD, "center", glow=0.4)
        if self.kept and self.kept.placing and (top := self.app.keeper.top(self._play.game)):
            rank, best = self.kept.placing.rank, top[0].score
            verdict = f"Rank {rank:,}   ·   best {best:,}" if rank > 1 else "A new high score!"
            canvas.text(verdict, 320, 216, 11, align="center")
        super().draw(canvas)
