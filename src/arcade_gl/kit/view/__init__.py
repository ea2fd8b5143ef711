"""Pieces of picture and sound."""

from arcade_gl.kit.view import craft
from arcade_gl.kit.view.campaign import Announcer, Billing
from arcade_gl.kit.view.fireballs import Fireballs
from arcade_gl.kit.view.puffs import Puffs
from arcade_gl.kit.view.scenery import Stars, clouds, draw_scrolling, nebula
from arcade_gl.kit.view.shooter import ShooterView

__all__ = [
    "Announcer",
    "Billing",
    "Fireballs",
    "Puffs",
    "ShooterView",
    "Stars",
    "clouds",
    "craft",
    "draw_scrolling",
    "nebula",
]
