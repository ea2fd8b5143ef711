"""The colours and the lie of the land in each stage."""

from typing import NamedTuple

from arcade_gl import Color


class Look(NamedTuple):
    dusk: Color  # the sky at the horizon
    light: Color  # of the aurora, the moon or the lightning
    upper_light: Color
    ground: Color
    lines: Color
    cell: tuple[float, float]  # the ground's facets, across and along
    jitter: float = 0.0  # how far their corners stray, as a share of that
    swell: float = 0.0  # the height of waves
    diamonds: bool = False


LOOKS = (
    Look((0.03, 0.2, 0.3), (0.15, 1.0, 0.6), (0.35, 0.25, 1.0), (0.01, 0.075, 0.075),
         (0.1, 0.8, 0.42), (24, 24)),
    Look((0.13, 0.25, 0.5), (0.7, 0.88, 1.0), (0.3, 0.5, 1.0), (0.035, 0.1, 0.22),
         (0.22, 0.5, 0.85), (27, 27), jitter=0.36),
    Look((0.22, 0.12, 0.24), (0.75, 0.65, 1.0), (0.35, 0.25, 0.5), (0.05, 0.085, 0.2),
         (0.35, 0.55, 0.85), (20, 14), jitter=0.15, swell=2.6),
    Look((0.2, 0.05, 0.26), (1.0, 0.75, 0.4), (0.6, 0.35, 1.0), (0.07, 0.025, 0.12),
         (0.5, 0.28, 0.8), (34, 17), diamonds=True),
)  # fmt: skip
