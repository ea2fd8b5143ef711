"""Polar Star's picture and sound."""

from collections.abc import Sequence

import numpy as np

from arcade_gl import Canvas, Event, Feedback, Rect, View, art, colors
from arcade_gl.games.polar_star import fortresses, hud, panel, scenery, ships, sights
from arcade_gl.games.polar_star.rules import Kind, PolarStar
from arcade_gl.games.polar_star.scenery import CAMERA, GROUND, SCENE, at_height
from arcade_gl.games.polar_star.wrecks import Wrecks

FORTRESS_MUSIC_DELAY = 60
_ARRIVAL_TICKS = 24  # for which an enemy grows out of the horizon
_SOUNDS = {
    "shot": "shot",
    "plasma": "plasma",
    "charged": "charged",
    "enemy_shot": "enemy_shot",
    "rear": "warning",
    "kill": "hit",
    "death": "death",
    "core_hit": "core_hit",
    "stage": "stage",
    "game_over": "game_over",
}
_ENEMY_SHOT = art.orb(panel.SHOT_COLOR)


def song_for(rules: PolarStar) -> str | None:
    if not rules.lives or not rules.fortress_alive:
        return None
    if rules.distance:
        return "cruise"
    return "fortress" if rules.alive and rules.siege >= FORTRESS_MUSIC_DELAY else None


def fortress_rise(rules: PolarStar) -> float:
    """From 0, below the horizon, to 1."""
    return max(1 - rules.distance / rules.tuning.rise_distance, 0) if rules.lull is None else 0


class PolarStarView(View):
    def __init__(self, rules: PolarStar, feedback: Feedback) -> None:
        self.rules = rules
        self.blasts = Wrecks()
        self.bank = 0.0
        self._feedback = feedback
        self._scenery = scenery.Scenery()
        self._time = 0
        self._rise = fortress_rise(rules)
        self._palette = np.array(self._stage_palette())

    def _stage_palette(self) -> scenery.Palette:
        return scenery.PALETTES[(self.rules.stage - 1) % len(scenery.PALETTES)]

    def update(self, events: Sequence[Event]) -> None:
        rules = self.rules
        self._time += 1
        self.blasts.step()
        self.bank += 0.16 * (0.5 * rules.ship_velocity[0] - self.bank)
        self._palette += 0.03 * (self._stage_palette() - self._palette)
        # A setback makes the fortress sink rather than jump.
        self._rise = max(fortress_rise(rules), self._rise - 0.015) if rules.lull is None else 0
        self._feedback.music(song_for(rules))
        for event in events:
            if event.kind in _SOUNDS:
                x = CAMERA.project(event.where, SCENE)[:, 0].mean() if len(event.where) else None
                self._feedback.play(_SOUNDS[event.kind], panel.pan(x))
            self._show(event)
        if rules.exploding is not None:
            self._blow_up_fortress(rules.exploding)
        if rules.alive and not rules.game_over:
            tail = at_height(rules.ship + (0, 5.5), 0.3)
            self.blasts.embers.burst(
                tail, 1, (0, 0.1), (10, 18), color=(0.2, 0.55, 1), size=1.6, drift=(0, 0.8, 0)
            )
        plasma = rules.shots.position[rules.shots["plasma"]]
        if len(plasma):
            self.blasts.embers.burst(at_height(plasma, 0), 8, (0.1, 0.5), color=colors.CYAN)

    def _show(self, event: Event) -> None:
        blasts, feedback, where = self.blasts, self._feedback, event.where
        if event.points:
            for x, y in CAMERA.project(where, SCENE):
                feedback.popup(f"+{event.points}", x, y)
        match event.kind:
            case "kill" | "burst":
                blasts.enemy(where)
                feedback.shake(2.5)
            case "death":
                blasts.player(where)
                feedback.shake(11)
                feedback.flash((*colors.RED, 0.3), 14)
            case "enemy_shot":
                blasts.flares.add(where, 12, colors.ORANGE, 10)
            case "plasma" | "charged" | "respawn":
                blasts.rings.add(where, 28, colors.CYAN, 28)
                blasts.flares.add(where, 30, colors.CYAN, 16)
            case "core_hit":
                blasts.fortress_heart(where[0, 0], 0, 20)
                feedback.shake(12)
                feedback.flash((1.0, 0.9, 0.8, 0.25), 20)

    def _blow_up_fortress(self, tick: int) -> None:
        finale = self.rules.tuning.explosion_ticks - 12
        if tick < finale and tick % 10 == 0:
            self.blasts.fortress_part(
                -20 + 190 * (0.0618 * tick % 1), 4 + tick % 30, 20 + tick / 12
            )
        if tick < finale and tick % 25 == 0:
            self._feedback.play("explosion")
        elif tick == finale:
            self.blasts.fortress_heart(self.rules.tuning.start[0], 8, 52)
            self._feedback.shake(14)
            self._feedback.flash((1.0, 0.55, 0.25, 0.25), 30)
            self._feedback.play("death")

    def draw_backdrop(self, canvas: Canvas) -> None:
        time = self._time + canvas.blend
        palette = scenery.Palette(*map(tuple, self._palette.tolist()))
        with canvas.region(SCENE):
            self._scenery.draw_sky(canvas, palette, time)
            if self._rise:
                with canvas.region(scenery.SKY), canvas.region(SCENE, camera=CAMERA):
                    self._draw_fortress(canvas, time)
            scenery.draw_ground(canvas, palette, time)

    @property
    def _ruin(self) -> float:
        return (self.rules.exploding or 0) / self.rules.tuning.explosion_ticks

    @property
    def _fortress_height(self) -> float:
        return float(-fortresses.HEIGHT * (0.85 * (1 - self._rise) ** 1.3 + 0.9 * self._ruin**5))

    def _draw_fortress(self, canvas: Canvas, time: float) -> None:
        rules = self.rules
        ruin, z = self._ruin, self._fortress_height
        canvas.meshes(
            fortresses.fortress(rules.stage),
            (rules.tuning.start[0] + 1.2 * ruin * np.sin(time * 0.2), 0, z),
            rotation=(0.12 * ruin**3, 0, 0),
            color=np.multiply(colors.mix(colors.WHITE, (2.2, 1.1, 0.6), ruin), 1 - 0.9 * ruin**2.5),
        )

    def _draw_core(self, canvas: Canvas) -> None:
        rules, time = self.rules, self._time + canvas.blend
        place = (rules.core_x(canvas.blend - 1), 0, self._fortress_height)
        with canvas.region(scenery.SKY), canvas.region(SCENE, camera=CAMERA):
            canvas.sprites(art.GLOW, place, 50 + 5 * np.sin(time * 0.15), color=(1.0, 0.2, 0.5))
            canvas.sprites(sights.CORE, place, 2 * rules.tuning.core_reach + 1, angle=np.pi / 4)
            canvas.sprites(art.FLARE, place, 24, angle=time * 0.02, color=(1.0, 0.6, 0.8))

    def draw_action(self, canvas: Canvas) -> None:
        rules = self.rules
        if self._rise and rules.fortress_alive:
            self._draw_core(canvas)
        with canvas.region(SCENE, camera=CAMERA):
            if rules.alive:
                self._draw_aiming_line(canvas)
            self._draw_enemies(canvas)
            self._draw_shots(canvas)
            if rules.alive:
                self._draw_ship(canvas)
            self.blasts.draw(canvas)
            shots = rules.enemy_shots
            size = 2 * rules.tuning.shot_radius
            canvas.sprites(
                art.GLOW, shots.position, 3.2 * size, velocity=shots.velocity, color=colors.ORANGE
            )
            canvas.sprites(_ENEMY_SHOT, shots.position, size, velocity=shots.velocity)

    def _draw_aiming_line(self, canvas: Canvas) -> None:
        rules = self.rules
        if rules.distance or not rules.fortress_alive:
            return
        x, depth = rules.ship[0] - np.multiply(rules.ship_velocity, 1 - canvas.blend)
        color = colors.GOLD if rules.charged else colors.fade(colors.CYAN, 0.55)
        canvas.lines((x, depth - 7, GROUND), (x, 0, GROUND), 1.5, color, glow=7)
        canvas.sprites(sights.SIGHT, (x, 0), 13, color=color, additive=True)

    def _draw_ship(self, canvas: Canvas) -> None:
        rules, velocity = self.rules, self.rules.ship_velocity
        marker = at_height(rules.ship, GROUND)
        canvas.sprites(art.RING, marker, 16, velocity=velocity, color=(0.08, 0.35, 0.6), flat=True)
        canvas.meshes(ships.PLAYER, rules.ship, velocity=velocity, rotation=(self.bank, 0, 0))
        flame = 6.5 + 1.5 * np.sin(self._time * 0.9) - 2 * velocity[1]
        canvas.sprites(
            art.GLOW, rules.ship + (0, 5.5), flame, velocity=velocity, color=(0.4, 0.9, 1.6)
        )
        if rules.charge:
            size = 22 * rules.charge / rules.tuning.charge_ticks + 2 * np.sin(self._time * 0.3)
            color = colors.GOLD if rules.charged else colors.CYAN
            nose = rules.ship - (0, 8)
            canvas.sprites(
                art.FLARE, nose, size + 6, velocity=velocity, color=color, angle=self._time * 0.05
            )

    def _draw_enemies(self, canvas: Canvas) -> None:
        enemies = self.rules.enemies
        if not len(enemies):
            return
        age, velocity = enemies.age + canvas.blend, enemies.velocity
        size = 1 - (1 - np.minimum(age / _ARRIVAL_TICKS, 1)) ** 2
        marks = at_height(enemies.position, GROUND)
        canvas.sprites(
            art.RING, marks, 15 * size, velocity=velocity, color=(0.7, 0.15, 0.15), flat=True
        )
        facing = np.sign(enemies["speed"])
        rotation = np.column_stack([-facing * velocity[:, 0], 0 * age, np.pi * (facing > 0)])
        weavers = enemies["kind"] == Kind.WEAVER
        rotation[weavers] = np.outer(age[weavers], (0, 0, 0.06))
        # An enemy glows just before it fires.
        interval = self.rules.interval(self.rules.tuning.fire_interval)
        heat = 0.6 * np.maximum(1 - (interval - enemies.age % interval) / 25, 0)
        for kind, mesh in ships.ENEMIES.items():
            these = enemies["kind"] == kind
            canvas.meshes(
                mesh,
                enemies.position[these],
                velocity=velocity[these],
                size=size[these],
                rotation=rotation[these],
                heat=heat[these],
            )

    def _draw_shots(self, canvas: Canvas) -> None:
        shots = self.rules.shots
        position, velocity, plasma = shots.position, shots.velocity, shots["plasma"]
        size = np.where(plasma, 30, 5)
        canvas.sprites(
            art.GLOW,
            position,
            size,
            velocity=velocity,
            stretch=(1, 2.6),
            color=colors.CYAN,
            flat=True,
        )
        canvas.sprites(art.GLOW, position, 3, velocity=velocity, stretch=(1, 1.7), color=(2, 2, 2))
        canvas.sprites(sights.PLASMA, position[plasma], 6, velocity=velocity[plasma])

    def draw_hud(self, canvas: Canvas) -> None:
        hud.draw(canvas, self.rules, self._feedback.best)
        rules = self.rules
        if rules.lull is not None:
            text = f"STAGE {rules.stage}" if rules.fortress_alive else "STAGE CLEAR"
            canvas.panel(Rect(150, 84, 340, 72), colors.fade(colors.NIGHT, 0.75), rounding=36)
            canvas.text(text, SCENE.width / 2, 120, 30, colors.CYAN, "center", glow=0.6, slant=0.2)

    def draw_hit_shapes(self, canvas: Canvas) -> None:
        rules, tuning = self.rules, self.rules.tuning
        with canvas.region(SCENE, camera=CAMERA):
            canvas.circles(np.vstack([rules.ship, rules.enemies.position]), tuning.ship_radius)
            canvas.circles(rules.enemy_shots.position, tuning.shot_radius)
            canvas.circles(rules.shots.position, tuning.shot_reach)
