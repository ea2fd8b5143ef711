"""Turns the campaign's events into sights and sounds, and draws its layers in order."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from arcade_gl import Canvas, Event, Feedback, Rect, View, colors
from arcade_gl.games.side.campaign.cast import HEIGHT, SCROLL, UNFOLD_TICKS, WIDTH
from arcade_gl.games.side.campaign.rules import SideCampaign
from arcade_gl.games.side.campaign.rules.sections import STAGES
from arcade_gl.games.side.campaign.rules.simulation import BODY_SHARE, LASER_RADIUS
from arcade_gl.games.side.campaign.view import bosses, fleet, hud, places
from arcade_gl.kit.view import Announcer, Billing, Blasts, Bullets, ShipEffects
from arcade_gl.kit.view.blasts import THROES
from arcade_gl.kit.view.bullets import AMBER, LEMON, PEARL, ROSE, SKY, VIOLET

_FIELD = Rect(0, 0, WIDTH, HEIGHT)
_BILLING = Billing(
    area=_FIELD,
    accent=colors.GREEN,
    stages=[stage.name for stage in STAGES],
    songs=[("side_1", "side_boss"), ("side_2", "side_boss"), ("side_3", "side_last")],
    farewell=(
        "THE LINE HOLDS",
        "The Foundry cools, and builds no more.",
        "Over the dunes, nothing moves but the wind",
        "and six lasers, going home.",
    ),
    hints=hud.HINTS,
    volley="enemy_shot",
    pictures=[(figure.head, figure.jaw, figure.joint, figure.bone) for figure in bosses.FIGURES],
)
BULLETS = Bullets(
    {
        "wall": ("cross", PEARL),
        "petal": ("petal", SKY),
        "thorn": ("petal", VIOLET),
        "diamond": ("diamond", LEMON),
        "bead": ("bead", ROSE),
        "star": ("star", LEMON),
        "seed": ("ring", PEARL),
        "needle": ("needle", AMBER),
    },
    magnify=1.15,
)
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)  # the semitones that a laser climbs as it pierces


class CampaignView(View):
    def __init__(self, rules: SideCampaign, feedback: Feedback) -> None:
        self.rules, self.feedback = rules, feedback
        self.announcer = Announcer(rules, feedback, _BILLING)
        self.blasts = Blasts()
        self.effects = ShipEffects(rules, self.blasts, colors.GREEN, (0.06, 0.26, 0.18))
        self.ticks = 0
        self._banks = np.zeros(len(rules.ships))
        self._gloom = 0.0  # how far the backdrop is dimmed
        self._full_health = 1  # of this phase
        self._wreck = np.empty((0, 2), np.float32)  # the bones that a boss has shed, head first
        self._shed_at = -1000
        self._heard_at: dict[str, int] = {}

    @property
    def _figure(self) -> bosses.Figure:
        return bosses.FIGURES[self.rules.stage - 1]

    def update(self, events: Sequence[Event]) -> None:
        rules, actors, bullets = self.rules, self.rules.barrage.actors, self.rules.barrage.bullets
        self.ticks += 1
        self.effects.update(events)
        climbs = np.array([ship.velocity[1] for ship in rules.ships]) / rules.tuning.speed
        self._banks += 0.2 * (climbs - self._banks)
        self._gloom += 0.03 * (0.55 * min(len(bullets) / 600, 1) - self._gloom)
        health = int(actors["health"][rules.whole_joints()].sum())
        self._full_health = max(health, 1 if rules.age <= UNFOLD_TICKS else self._full_health)
        self.announcer.update(events, health / self._full_health)
        for event in events:
            self._react(event)
        if len(self._wreck):
            self._break_up(self.ticks - self._shed_at)

    def _sound(self, name: str, x: float, rest: int = 0, pitch: float = 1.0) -> None:
        if self.ticks >= self._heard_at.get(name, -rest) + rest:
            self._heard_at[name] = self.ticks
            self.feedback.play(name, float(x), pitch=pitch)

    def _react(self, event: Event) -> None:
        blasts, where = self.blasts, event.where
        match event.kind:
            case "fire":
                self._sound("laser", where[0, 0])
                blasts.flares.add(where + np.array((22, 0)), 18, colors.WHITE, 7)
            case "pierce":
                pitch = 2 ** (_SCALE[min(event.points, len(_SCALE)) - 1] / 12)
                if self.rules.section.boss:
                    self._sound("boss_hit", where[0, 0], 4, pitch)
                else:
                    self._sound("pickup", where[0, 0], 2, 0.6 * pitch)
                blasts.sparks.burst(where, 2, (1, 4), (6, 14), color=colors.GOLD, size=2.2)
            case "spent":
                blasts.sparks.burst(where, 6, (1, 3), (6, 16), color=colors.MIST, size=2.2)
            case "joint":
                self._sound("explosion", where[0, 0], 6)
                blasts.burst(where, self._figure.color, 1.5)
                blasts.billows.add(where, 34, 45)
                self.feedback.shake(1.5)
            case label if label in fleet.LOOKS:
                self._sound("hit", where[0, 0], 3)
                # Whole rows go at once, and would flicker with a flash and a ring for each.
                color = fleet.LOOKS[label].color
                blasts.fireballs.light(where, color)
                blasts.sparks.burst(where, 12, (0.8, 3.5), (16, 34), color=color, size=2.4)
            case "swift" if event.points:
                self.announcer.pop_up(event, colors.GOLD)
            case "shed":
                self._wreck, self._shed_at = where, self.ticks
            case "tally":
                self._sound("boss_down" if self.rules.won else "launch", self.rules.head[0])

    def _break_up(self, age: int) -> None:
        """The bones go from the tail up, and after the last phase the head follows."""
        rules, color, wreck = self.rules, self._figure.color, self._wreck
        if len(wreck) > 1 and (rules.tally is None or age % 2):
            self.blasts.burst(wreck[-1], color, 0.6)
            if rules.tally is not None and rules.won and len(wreck) % 3 == 0:
                self.blasts.billows.add(wreck[-1], 48, 70)
            self._wreck = wreck[:-1]
        elif age >= THROES:
            self._wreck = wreck[:0]
            if rules.tally is not None and rules.won:
                self.blasts.finale(wreck[0], color)
                self.feedback.shake(11)

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        rules, travel = self.rules, self._travel(canvas)
        places.PLACES[0 if rules.cleared else rules.stage - 1].draw(canvas, travel)
        if self._gloom > 0.03:
            canvas.gradient(_FIELD.grown(20), colors.fade(colors.NIGHT, self._gloom))

    def _travel(self, canvas: Canvas) -> float:
        return self.rules.land.travel - SCROLL * (1 - canvas.blend)

    def _draw_wreck(self, canvas: Canvas, time: float) -> None:
        rules, figure, since = self.rules, self._figure, time - self._shed_at
        canvas.sprites(figure.bone, self._wreck[1:], 22)
        if rules.tally is not None or not rules.barrage.actors["limb"].any():
            drift = (3 * np.sin(since / 4), 0) if rules.won else (0.09 * since**2, 0)
            bosses.draw_head(canvas, figure, self._wreck[0] + drift, 0, 2 * time)

    def draw_action(self, canvas: Canvas) -> None:
        rules, time = self.rules, self.ticks + canvas.blend
        seats = range(len(rules.ships) if rules.lives else 0)
        bosses.draw_body(canvas, self._figure, rules.barrage.actors, time)
        fleet.draw_enemies(canvas, rules, time)
        if not rules.cleared:
            place = places.PLACES[rules.stage - 1]
            places.draw_land(canvas, place, rules.land, self._travel(canvas))
        self.announcer.draw_curtain(canvas)
        self.announcer.draw_banner(canvas, 0.26)
        if len(self._wreck):
            self._draw_wreck(canvas, time)
        for seat in seats if rules.tally is None else ():
            fleet.draw_sight(canvas, rules, seat)
        self.effects.draw(canvas)
        fleet.draw_lasers(canvas, rules)
        self.announcer.draw_tally(canvas)
        for seat in seats:
            fleet.draw_ship(canvas, rules, seat, self._banks[seat], time)
        self.announcer.draw_seats(canvas, [look.color for look in fleet.SEATS])
        BULLETS.draw(canvas, rules.barrage)
        self.effects.draw_hearts(canvas)
        self.announcer.draw_peril(canvas)

    def draw_status(self, canvas: Canvas, margins: tuple[Rect, Rect] | None) -> None:
        self.announcer.draw_boss(canvas)
        self.announcer.draw_hint(canvas, HEIGHT - 13 if self.rules.section.boss else 18)
        hud.draw_status(canvas, self.rules, self.announcer, self.feedback.best)

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules, actors, bullets = self.rules, self.rules.barrage.actors, self.rules.barrage.bullets
        ships = [ship.position for ship in rules.ships]
        canvas.circles(ships, rules.tuning.hit_radius, colors.GREEN)
        canvas.circles(rules.lasers.position, LASER_RADIUS, colors.GREEN)
        canvas.circles(bullets.position, bullets.radius, colors.WHITE)
        canvas.circles(actors.position, BODY_SHARE * actors.radius, colors.RED)
