"""A maker's campaign with no code for records: each press of fire wins a section."""

from functools import partial

from arcade_gl import Game, Input, Rect, Run, View, core
from arcade_gl.game import with_modes
from arcade_gl.kit.rules import Campaign, CampaignTuning, Section, Ship, campaign
from arcade_gl.kit.view import Announcer, Billing

SECTIONS = (
    Section(place="gate", title="Gate", stage=1, ticks=600),
    Section(place="ogre", title="Ogre", stage=1, ticks=600, boss="Ogre"),
    Section(place="king", title="King", stage=2, ticks=600, boss="King", bonus=1000),
)
TUNING = CampaignTuning(
    lives=1,
    bombs=3,
    speed=3,
    hit_radius=2,
    graze_radius=12,
    mercy_radius=50,
    mercy_ticks=1,
    bomb_ticks=1,
    graze_points=5,
    cancel_points=10,
    chain_ticks=1,
    tally_ticks=1,
    ending_ticks=20,
    last_rites=2,
)
FIRE, GIVE_UP = Input(fire=True, trigger=True), Input(y=1)


class Gauntlet(Campaign):
    def __init__(self, seed, sections, points):
        barrage = core.Barrage(9, (0, 0, 400, 400), seed, columns=campaign.BULLET_COLUMNS)
        super().__init__(seed, TUNING, sections, Ship((200, 350), (0, 0, 400, 400)), barrage)
        self.points = points
        self.begin()

    def enter(self, section):
        pass

    def play(self, controls):
        if controls.y > 0:
            self.hurt(self.ship.position, "despair")
        elif controls.trigger and self.tally is None:
            self.award("kill", self.ship.position, self.points)
            self.end_section(won=True)

    def own_state(self):
        return {}


class GauntletView(View):
    def __init__(self, rules, feedback):
        billing = Billing(
            area=Rect(0, 0, 400, 400),
            accent=(1, 0.5, 0.2),
            stages=("Yard", "Hall"),
            songs=[(None, None)] * 2,
            farewell=("Won",),
        )
        self.announcer = Announcer(rules, feedback, billing)

    def update(self, events):
        self.announcer.update(events)

    def draw_action(self, canvas):
        self.announcer.draw_banner(canvas)


def _mode(mode, sections):
    return Game(
        name="gauntlet",
        mode=mode,
        size=(400, 400),
        rules={n: partial(Gauntlet, sections=sections, points=100 * n) for n in (1, 2)},
        view=GauntletView,
        buttons=campaign.BUTTONS,
        places=campaign.places(sections),
        seats=2,
    )


GAME = with_modes(_mode("normal", SECTIONS), _mode("rush", campaign.rush(SECTIONS)))


def played(wins, seed=1, **how):
    """A finished run that has won that many sections."""
    run = Run(GAME, seed, **how)
    for controls in [FIRE, Input(), Input()] * wins:
        run.step(controls)
    while not run.game_over:
        run.step(GIVE_UP)
    return run
