"""Counts a player's tries at the boss phases of a campaign. It only watches the run."""

from collections.abc import Callable, Sequence

from arcade_gl.game import Event
from arcade_gl.records.mastery import PhaseRecord
from arcade_gl.runs.run import Run
from arcade_gl.theme import Theme

_BLEMISHES = ("bomb", "peril", "hurt")


def is_campaign(run: Run) -> bool:
    if not run.game.places:
        return False
    from arcade_gl.kit.rules import Campaign  # most games start without the kit

    return isinstance(run.rules, Campaign)


def history(record: PhaseRecord, theme: Theme) -> str:
    """As a phase begins, so its own try is the last of them."""
    parts = (
        theme.say("Try {count}", count=theme.number(record.tries)) * bool(record.tries),
        theme.say("{count} clean", count=theme.number(record.clean_wins)) * (record.tries > 1),
        theme.say("best {score}", score=theme.number(record.best)) * bool(record.best),
    )
    return theme.shout("  ·  ".join(filter(None, parts)))


class PhaseCounter:
    """A run tries each phase once, however it is rewound."""

    def __init__(self, run: Run, note: Callable[[str, PhaseRecord], None]) -> None:
        self._run, self._note = run, note
        self._tried: set[str] = set()
        self._place = ""  # of the try that can still be won
        self._score_before = 0
        self._clean = True

    def spoil(self) -> None:
        """The player has had help, so this try can't be a win."""
        self._place = ""

    def before_tick(self, slowed: bool) -> None:
        rules = self._run.rules
        section, self._clean = rules.section, rules.clean
        if section.boss and section.place not in self._tried and rules.lives:
            self._tried.add(section.place)
            self._place, self._score_before = section.place, self._run.score
            self._note(section.place, PhaseRecord(tries=1))
        if slowed:
            self.spoil()

    def after_tick(self, events: Sequence[Event]) -> None:
        kinds = [event.kind for event in events]
        if self._place and "won" in kinds:
            clean = self._clean and not set(kinds[: kinds.index("won")]) & set(_BLEMISHES)
            tally = sum((self._run.rules.tally or {}).values())
            points = max(self._run.score - tally - self._score_before, 0)
            self._note(self._place, PhaseRecord(0, int(clean), int(points)))
        if "won" in kinds or "timeout" in kinds:
            self._place = ""
