"""Laser: a vertical shooter about beams and fireballs."""

from dataclasses import replace
from functools import partial

from arcade_gl import Game, lazy_view, with_modes
from arcade_gl.games.laser.campaign.pilot import CampaignPilot
from arcade_gl.games.laser.campaign.rules import MODES, LaserCampaign, field
from arcade_gl.games.laser.pilot import LaserPilot
from arcade_gl.games.laser.rules import HEIGHT, V1, WIDTH, LaserRules
from arcade_gl.kit.rules.campaign import BUTTONS, places

_CLASSIC = Game(
    name="laser",
    title="Laser",
    aim="Keep moving: every shot is aimed at you. "
    "Wipe out whole formations, unhurt, for a bonus that grows.",
    size=(WIDTH, HEIGHT),
    tick_rate=60,
    accent=(0.25, 0.9, 1.0),
    rules={1: partial(LaserRules, tuning=V1)},
    pilot=LaserPilot,
    view=lazy_view(f"{__name__}.view:LaserView"),
)
_CAMPAIGNS = (
    replace(
        _CLASSIC,
        mode=name,
        aim="Weave through five stages and their bosses: only the bright dot on your ship can be "
        "hit. Wipe out whole formations for more beams, and graze bullets for more bombs.",
        size=(field.WIDTH, field.HEIGHT),
        rules={version: partial(LaserCampaign, tuning=one) for version, one in tunings.items()},
        pilot=CampaignPilot,
        view=lazy_view(f"{__name__}.campaign.view:CampaignView"),
        buttons=BUTTONS,
        places=places(tunings[max(tunings)].sections),
    )
    for name, tunings in MODES.items()
)

GAME = with_modes(*_CAMPAIGNS, _CLASSIC)
