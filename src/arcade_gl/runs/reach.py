"""How far a run got."""

from __future__ import annotations

from contextlib import suppress
from numbers import Integral
from typing import TYPE_CHECKING, NamedTuple

from arcade_gl.game import name_pattern

if TYPE_CHECKING:
    from arcade_gl.runs.machine import Machine

PLACE = name_pattern()


class Reach(NamedTuple):
    """Each part is None where it isn't known, or the game has no such thing."""

    stage: int | None = None
    place: str | None = None
    cleared: bool | None = None

    @classmethod
    def of(cls, run: Machine) -> Reach:
        place = run.rules.reached if run.game.places else None
        place = place if isinstance(place, str) and place in run.game.places else None
        has_stages = isinstance(run.stage, Integral) and (place or run.stage != 1)
        stage = int(run.stage) if has_stages else None
        cleared = None
        with suppress(Exception):  # a slip in a maker's statistics mustn't cost the score
            cleared = bool(run.statistics().get("cleared"))
        return cls.checked(stage, place, cleared)

    @classmethod
    def checked(cls, stage: object, place: object, cleared: object) -> Reach:
        """What was stored may have been edited, and what makes no sense is unknown."""
        return cls(
            int(stage) if isinstance(stage, int) and 0 < stage < 2**63 else None,
            place if isinstance(place, str) and PLACE.fullmatch(place) else None,
            bool(cleared) if cleared in (0, 1) else None,
        )


UNKNOWN = Reach()
