"""Side Shot: a horizontal shooter with lasers that pierce."""

from dataclasses import replace
from functools import partial

from arcade_gl import Game, lazy_view, with_modes
from arcade_gl.games.side.campaign import cast
from arcade_gl.games.side.campaign.pilot import CampaignPilot
from arcade_gl.games.side.campaign.rules import MODES, SideCampaign
from arcade_gl.games.side.pilot import SidePilot
from arcade_gl.games.side.rules import HEIGHT, V1, WIDTH, SideRules
from arcade_gl.kit.rules.campaign import BUTTONS, places

_CLASSIC = Game(
    name="side",
    title="Side Shot",
    aim="Let nothing past. You have six lasers at a time, so pierce whole rows with one. "
    "Auto-fire works only while you drag.",
    size=(WIDTH, HEIGHT + 36),  # enemies fly at every height, so the status lies below them
    tick_rate=100,
    accent=(0.3, 1.0, 0.45),
    rules={1: partial(SideRules, tuning=V1)},
    pilot=SidePilot,
    view=lazy_view(f"{__name__}.view:SideView"),
    axes="y",
)
_CAMPAIGNS = (
    replace(
        _CLASSIC,
        mode=name,
        aim="You have six lasers at a time, and each grows stronger with all that it pierces, so "
        "wait for enemies to line up. Auto-fire works only while you drag.",
        size=(cast.WIDTH, cast.HEIGHT + 36),
        tick_rate=60,
        rules={version: partial(SideCampaign, tuning=one) for version, one in tunings.items()},
        pilot=CampaignPilot,
        view=lazy_view(f"{__name__}.campaign.view:CampaignView"),
        axes="xy",
        buttons=BUTTONS,
        places=places(tunings[max(tunings)].sections),
        seats=2,
    )
    for name, tunings in MODES.items()
)

GAME = with_modes(*_CAMPAIGNS, _CLASSIC)
