"""Pieces of picture and sound."""

from arcade_gl.kit.view import bullets, craft, plating
from arcade_gl.kit.view.billows import Billows
from arcade_gl.kit.view.blasts import Blasts
from arcade_gl.kit.view.bullets import Bullets, Shower
from arcade_gl.kit.view.campaign import Announcer, Billing
from arcade_gl.kit.view.fireballs import Fireballs
from arcade_gl.kit.view.margin import Margin, draw_icons
from arcade_gl.kit.view.notices import draw_pill
from arcade_gl.kit.view.puffs import Puffs
from arcade_gl.kit.view.scenery import Stars, clouds, draw_scrolling, nebula
from arcade_gl.kit.view.ship_effects import ShipEffects
from arcade_gl.kit.view.shooter import ShooterView

__all__ = [
    "Announcer",
    "Billing",
    "Billows",
    "Blasts",
    "Bullets",
    "Fireballs",
    "Margin",
    "Puffs",
    "ShipEffects",
    "ShooterView",
    "Shower",
    "Stars",
    "bullets",
    "clouds",
    "craft",
    "draw_icons",
    "draw_pill",
    "draw_scrolling",
    "nebula",
    "plating",
]
