"""The end of a run: how it went, its rank, and one key to try again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from arcade_gl.records.mastery import RUSH
from arcade_gl.records.names import ANONYMOUS, check_name
from arcade_gl.records.tables import Table
from arcade_gl.render import Canvas, Rect, colors
from arcade_gl.runs.run import Run, Snapshot
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.keeper import Kept
from arcade_gl.shell.menu import Menu
from arcade_gl.shell.screens.replay import ReplayScreen
from arcade_gl.shell.screens.scores import ScoresScreen
from arcade_gl.shell.screens.text_entry import TextEntryScreen
from arcade_gl.shell.widgets import Button, column, row
from arcade_gl.theme import Theme, theme_of

# Fire and taps do nothing until they have stopped for this long, or a player still hammering
# would never see the score.
DEAF_SECONDS = 0.6
LAST_SECONDS = 10
_CHECKING_SECONDS = 0.004  # of each frame
_MOST_FACTS = 4
_ABOUT_CONTINUING = "Continue starts the score again from 0, and is not ranked."


@dataclass(frozen=True)
class Ending:
    run: Run
    kept: Kept | None
    ranked: bool
    again: Mapping[str, Callable[[], None]]  # the ways to go on playing, by label
    last_seconds: Snapshot | None
    chosen_seed: int | None
    opened_rush: bool


def rush_is_open(theme: Theme) -> str:
    return theme.say("{mode} is now open: every boss, one after another.", mode=theme.name(RUSH))


class GameOverScreen(Menu):
    caption = "Game over"
    see_through = True

    def __init__(
        self, app: App, ending: Ending, run_on: Callable[[float], None], leave: Callable[[], None]
    ) -> None:
        """`run_on` lets the last sparks and the backdrop go on moving."""
        super().__init__(app)
        self.ending, self.accent = ending, ending.run.game.accent
        self._run_on, self._leave = run_on, leave
        self._fire_works_from = DEAF_SECONDS
        self._facts = report(ending.run)

        extras: dict[str, Callable[[], None]] = {}
        if ending.last_seconds:
            extras["Last 10 seconds"] = self._show_last_seconds
        if ending.kept:
            extras["High scores"] = self._show_scores
        lines = iter(column(Rect(170, 300, 300, 32), 4, 7))
        self.add(row(next(lines), len(ending.again)), ending.again)
        if kept := ending.kept:
            self.buttons.append(
                Button(next(lines), "Name", self._ask_name, lambda: self._name_of(kept))
            )
        if extras:
            self.add(row(next(lines), len(extras)), extras)
        self.buttons.append(Button(next(lines), "Quit", leave))

    def enter(self) -> None:
        super().enter()
        self.app.keeper.checker.start_again()

    def _name_of(self, kept: Kept) -> str:
        return self.theme.say(ANONYMOUS) if kept.name == ANONYMOUS else kept.name

    def _ask_name(self) -> None:
        name = self.app.settings.name
        self.app.push(TextEntryScreen(self.app, "Your name", name, check_name, self._rename))

    def _rename(self, name: str) -> None:
        self.app.change(name=name)
        self.app.save_settings()
        if kept := self.ending.kept:
            self.app.keeper.rename(kept, name)
            self.app.keeper.send(kept)
        self.focus = 0

    def _show_scores(self) -> None:
        self.app.push(ScoresScreen(self.app, self.ending.run.game, self.ending.kept))

    def _show_last_seconds(self) -> None:
        run, start = self.ending.run, self.ending.last_seconds
        first_tick = run.tick - round(LAST_SECONDS * run.game.tick_rate)
        self.app.push(ReplayScreen(self.app, run.replay(), start, first_tick))

    def back(self) -> None:
        self._leave()

    def obey(self, command: str) -> None:
        if command == "restart":
            self.ending.again["Play again"]()
        elif command == "rewind" and "Rewind" in self.ending.again:
            self.ending.again["Rewind"]()
        else:
            super().obey(command)

    def handle(self, event: events.Event) -> None:
        if self._is_play(event) and self.age < self._fire_works_from:
            self._fire_works_from = self.age + DEAF_SECONDS
        elif self.age >= DEAF_SECONDS:
            super().handle(event)

    def _is_play(self, event: events.Event) -> bool:
        if isinstance(event, events.Press):
            return self.app.keymap.in_play(event.button) in ("fire", *self.ending.run.game.buttons)
        return isinstance(event, events.PointerDown)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._run_on(seconds)
        self.app.keeper.checker.work(_CHECKING_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        run, theme = self.ending.run, self.theme
        self.dim(canvas, 0.72)
        cleared = run.statistics().get("cleared")
        self.draw_heading(canvas, theme.say("All clear" if cleared else "Game over"), 84, 40)
        if run.score or run.game.scored:
            counted = (
                round(run.score * self.age / DEAF_SECONDS) if self.age < DEAF_SECONDS else run.score
            )
            score, glow = theme.number(counted), theme.glow / 1.5
            canvas.text(score, 320, 150, 30, theme.highlight, "center", glow=glow)
        seed = self.ending.chosen_seed
        notes = (
            self._verdict(),
            "" if seed is None else theme.say("Chosen seed {seed}", seed=seed),
        )
        self.draw_line(canvas, "   ·   ".join(filter(None, notes)), 190, 11, theme.ink)
        if "Continue" in self.ending.again:
            ink = theme.ink if self.buttons[self.focus].label == "Continue" else theme.muted
            self.draw_line(canvas, theme.say(_ABOUT_CONTINUING), 285, 9, ink)
        elif self.ending.opened_rush:
            self.draw_line(canvas, rush_is_open(theme), 283, 11, theme.highlight)
        width = min(140 * len(self._facts), 600)
        boxes = row(Rect(320 - width / 2, 216, width, 50), len(self._facts)) if self._facts else []
        for box, (what, value) in zip(boxes, self._facts.items(), strict=True):
            x, room = box.center[0], box.width - 14
            look = colors.fade(theme.background, 0.7), colors.fade(theme.accent, 0.2)
            canvas.panel(box, *look, theme.rounded(6))
            canvas.text(theme.shout(what), x, box.y + 14, 7, theme.accent, "center", max_width=room)
            canvas.text(value, x, box.y + 34, 11, theme.ink, "center", max_width=room)
        super().draw(canvas)

    def _verdict(self) -> str:
        game, kept, theme = self.ending.run.game, self.ending.kept, self.theme
        if game.scored and not self.ending.ranked:
            return theme.say("Not ranked")
        table = Table.of(self.ending.run.setup)
        if not (kept and kept.placing and (top := self.app.keeper.top(game, table))):
            return ""
        if kept.placing.rank == 1:
            return theme.say("A new high score!")
        rank = theme.say("Rank {rank}", rank=theme.number(kept.placing.rank))
        return f"{rank}   ·   " + theme.say("best {score}", score=theme.number(top[0].score))


def report(run: Run) -> dict[str, str]:
    """How far the run got, and what else its game has to say of it."""
    facts, theme = {}, theme_of(run.game)
    if run.game.places and run.rules.reached in run.game.places:
        facts[theme.say("Reached")] = run.game.places[run.rules.reached]
    elif run.game.scored and isinstance(run.rules.stage, int) and run.stage > 1:
        facts[theme.say("Stage")] = str(run.stage)
    for name, value in run.statistics().items():
        if isinstance(value, bool):
            value = theme.say("Yes" if value else "No")
        if name != "cleared" and value != "":
            facts[theme.name(name)] = theme.number(value) if isinstance(value, int) else str(value)
    return dict(list(facts.items())[:_MOST_FACTS])
