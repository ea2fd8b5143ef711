"""Polar Star: fly at a fortress, survive unarmed while the cannon charges, hit the core."""

from dataclasses import replace
from functools import partial

from arcade_gl import Game, lazy_view, with_modes
from arcade_gl.games.polar_star.campaign.pilot import CampaignPilot
from arcade_gl.games.polar_star.campaign.rules import MODES, PolarCampaign
from arcade_gl.games.polar_star.pilot import PolarStarPilot
from arcade_gl.games.polar_star.rules import V1, PolarStar
from arcade_gl.kit.rules.campaign import BUTTONS, places

_CLASSIC = Game(
    name="polar-star",
    title="Polar Star",
    aim="Fly to the fortress, and survive unarmed while your plasma cannon charges. "
    "Then hit the moving core with one shot. Watch the radar: they come from behind too.",
    size=(800, 480),
    tick_rate=60,
    accent=(0.25, 1.0, 0.6),
    rules={1: partial(PolarStar, tuning=V1)},
    pilot=PolarStarPilot,
    view=lazy_view(f"{__name__}.view:PolarStarView"),
)
_CAMPAIGNS = (
    replace(
        _CLASSIC,
        mode=name,
        aim="Fight through to four fortresses and shoot down their towers. Then survive unarmed, "
        "grazing bullets to charge your plasma cannon, and hit the moving core with one shot.",
        rules={version: partial(PolarCampaign, tuning=one) for version, one in tunings.items()},
        pilot=CampaignPilot,
        view=lazy_view(f"{__name__}.campaign.view:CampaignView"),
        buttons=BUTTONS,
        places=places(tunings[max(tunings)].sections),
    )
    for name, tunings in MODES.items()
)

GAME = with_modes(*_CAMPAIGNS, _CLASSIC)
