"""The order of play. Each place is the name of a script in its stage's module."""

from __future__ import annotations

import pkgutil
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from arcade_gl.kit.rules import Section

if TYPE_CHECKING:
    from arcade_gl.patterns import Call


class Stage(NamedTuple):
    name: str
    module: str
    waves: tuple[str, ...]
    boss: str
    phases: tuple[str, ...]


STAGES = (
    Stage("Dune Sea", "dunes", ("rows", "divers", "dune-guns"), "Sandwyrm", ("swim", "breach")),
    Stage(
        "The Hollow", "hollow", ("narrows", "eddies", "spores"),
        "Siphon", ("tendrils", "carousel", "embrace"),
    ),
    Stage(
        "The Foundry", "foundry", ("gates", "convoy", "gauntlet"),
        "Ouroboros", ("piston", "lemniscate", "wheel", "meltdown"),
    ),
)  # fmt: skip
_WAVE_TICKS, _PHASE_TICKS, _LAST_TICKS = 1500, 2700, 4500
_CLEAN_BONUS = 10_000  # times the stage


def _section(number: int, stage: Stage, place: str) -> Section:
    name = place.replace("-", " ").capitalize()
    if place in stage.waves:
        return Section(place=place, title=f"{stage.name} · {name}", stage=number, ticks=_WAVE_TICKS)
    ticks = _LAST_TICKS if place == STAGES[-1].phases[-1] else _PHASE_TICKS
    return Section(
        place=place,
        title=f"{stage.boss} · {name}",
        stage=number,
        ticks=ticks,
        boss=stage.boss,
        bonus=_CLEAN_BONUS * number,
        par=ticks // 2,
    )


SECTIONS = tuple(
    _section(number, stage, place)
    for number, stage in enumerate(STAGES, 1)
    for place in (*stage.waves, *stage.phases)
)


@cache
def script_of(section: Section) -> Call:
    """Imported and compiled when first needed, so that menus and Classic never wait for it."""
    module, name = STAGES[section.stage - 1].module, section.place.replace("-", "_")
    call: Call = pkgutil.resolve_name(f"arcade_gl.games.side.campaign.scripts.{module}:{name}")()
    return call
