"""Draws a fortress as it nears, fights and comes apart."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from arcade_gl import Camera, Canvas, Rect, Shared, art, core
from arcade_gl.games.polar_star.campaign.rules import PolarCampaign, space
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.rules.plans import Assault, Phase
from arcade_gl.games.polar_star.campaign.view import lens
from arcade_gl.games.polar_star.campaign.view.architecture import (
    GUN_HEIGHT,
    TO_THE_END,
    Model,
    Piece,
    design,
)
from arcade_gl.games.polar_star.scenery import SCENE
from arcade_gl.kit.view.blasts import THROES

_FARTHEST = 1700.0
_RISING_TICKS = 50  # of a tower
_FALLING_TICKS = 130
_GRAVITY = 0.03
_STANDING = np.inf


def distance(rules: PolarCampaign, blend: float = 1.0) -> float:
    """The share of the stage's approach that is still to fly."""
    approach = [plan for plan in rules.sections if plan.stage == rules.stage and not plan.boss]
    if rules.plan.boss:
        return 0.0
    left = sum(plan.ticks for plan in approach[approach.index(rules.plan) :]) - rules.age
    return min((left + 1 - blend) / sum(plan.ticks for plan in approach), 1.0)


class _Parts(Shared):
    """A fortress's pieces and towers as arrays, and when each is to fall."""

    def __init__(self, stage: int, phases: list[Phase]) -> None:
        plan = design(stage)
        pieces = list(plan.pieces)
        body = len(pieces)
        for number, phase in enumerate(phases):
            for x in phase.towers if isinstance(phase, Assault) else ():
                pieces += [Piece(plan.shaft, x, -4, 10 * z - 4, number) for z in range(3)]
                pieces.append(Piece(plan.head, x, -4, GUN_HEIGHT, number))
                plates = [(dx, z) for dx in (-7.2, 0, 7.2) for z in (-2, 7, 16) if dx or z > 0]
                pieces += [
                    Piece(plan.plate, x + dx, 6 - abs(dx) / 2, z, number) for dx, z in plates
                ]
        models, *columns = zip(*pieces, strict=True)
        across, y, up, self.phase, self.size, self.roll, self.orbit, self.spin, self.sway = map(
            np.array, columns
        )
        self.place, self.hub = np.column_stack([across, y, up]).astype(float), plan.gun_height
        self.of_tower = np.arange(len(pieces)) >= body
        self.rows: dict[Model, NDArray[np.intp]] = {
            model: np.flatnonzero([one is model for one in models])
            for model in dict.fromkeys(models[row] for row in np.argsort(-y))  # nearest first
        }
        self.heads = self.rows[plan.head]
        self.noise = core.Rng(stage).uniform(-1, 1, 6 * len(pieces)).reshape(-1, 6)
        # Each piece goes with the nearest tower of its phase, as that loses health: the highest
        # first, and a tower's own plates all the while.
        self.tower = np.zeros(len(pieces))
        self.falls_at = np.zeros(len(pieces))
        for number, phase in enumerate(phases):
            if isinstance(phase, Assault):
                these, towers = self.phase == number, np.array(phase.towers)
                nearest = abs(across[these, None] + self.noise[these, :1] - towers).argmin(axis=1)
                self.tower[these] = towers[nearest]
                for one in towers:
                    for kin in (~self.of_tower, np.isin(np.arange(len(up)), self.rows[plan.plate])):
                        rows = np.flatnonzero(these & kin & (self.tower == one))
                        self.falls_at[rows[np.argsort(up[rows])]] = np.linspace(0, 0.92, len(rows))

    def pose(self, time: Any) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The place and rotation of each piece while it stands, at a time or one for each."""
        angle = self.orbit * time
        cos, sin = np.cos(angle), np.sin(angle)
        x, y, z = self.place.T
        bob = self.sway * np.sin(time * 0.035 + abs(x) * 0.03)
        up = z - self.hub
        place = np.column_stack([x * cos + up * sin, y, self.hub + up * cos - x * sin + bob])
        return place, np.column_stack([self.roll + angle, 0 * angle, self.spin * time])


class Fortress:
    def __init__(self, rules: PolarCampaign) -> None:
        self._rules, self.stage = rules, rules.stage
        phases = [
            one for one in rules.sections if isinstance(one, Phase) and one.stage == self.stage
        ]
        self._parts, self._first = _Parts(self.stage, phases), rules.sections.index(phases[0])
        self._fell_at = np.full(len(self._parts.size), _STANDING)
        self._time = 0
        self.update()
        self._fell_at[self._fell_at < _STANDING] = -_FALLING_TICKS  # before practice began

    def _phase_number(self) -> int:
        """Below 0 on the approach."""
        return self._rules.index - self._first

    def update(self) -> NDArray[np.float64]:
        """Returns where pieces have just broken off."""
        rules, parts, number = self._rules, self._parts, self._phase_number()
        self._time += 1
        if number < 0:
            return np.empty((0, 3))
        due = parts.phase < number
        if rules.tally is not None and rules.fortress_fell:
            early = parts.place[:, 2] * 0.6 + 25 * parts.noise[:, 0] > THROES - rules.age - 10
            due |= (early & (parts.noise[:, 1] > 0)) | (rules.age >= THROES) | rules.cleared
        elif isinstance(phase := rules.phase, Assault):
            towers = rules.towers()
            for x in phase.towers:
                left = towers.get(x, 0) / phase.health
                due |= (parts.phase == number) & (parts.tower == x) & (parts.falls_at >= left)
        fresh = due & (self._fell_at == _STANDING)
        if not fresh.any():
            return np.empty((0, 3))
        self._fell_at[fresh] = self._time
        return np.asarray(parts.pose(self._time)[0][fresh])

    def wound(self, chance: float) -> NDArray[np.float64] | None:
        """One of the places where a piece has gone, for a number from 0 to 1."""
        parts = self._parts
        gone = parts.place[
            (self._fell_at < _STANDING) & (parts.place[:, 2] < 30) & (parts.orbit == 0)
        ]
        return gone[int(chance * len(gone))] if len(gone) and self._rules.phase else None

    def _view(self, canvas: Canvas, eye_x: float) -> tuple[Rect, Camera, float]:
        """The part of the scene above its foot, its camera, and how far it is sunk."""
        rules, share = self._rules, distance(self._rules, canvas.blend)
        far = _FARTHEST * share * share / (share + 0.05)
        sunk = 85 * max(share - 0.3, 0) ** 1.5
        if rules.tally is not None and not rules.fortress_fell:
            sunk = 150 if rules.cleared else 0.004 * (rules.age + canvas.blend) ** 2
        above_ground = Rect(0, 0, SCENE.width, lens.foot_y(far) + (far < -space.HORIZON))
        return above_ground, lens.fortress_camera(eye_x, far), sunk

    def draw(self, canvas: Canvas, eye_x: float) -> None:
        rules, (above_ground, camera, sunk) = self._rules, self._view(canvas, eye_x)
        plan, time = design(self.stage), self._time + canvas.blend
        lit = rules.tally is None or (rules.age < THROES and not rules.cleared)
        gun = 0, -6, plan.gun_height - sunk
        with canvas.region(above_ground), canvas.region(SCENE, camera=camera):
            if lit and plan.halo:
                canvas.sprites(art.GLOW, gun, plan.halo, color=np.multiply(plan.lamp, 1.6))
            self._draw_pieces(canvas, time - 1, sunk, 1.2 - 0.6 * distance(rules))
        if lit:
            with canvas.region(SCENE, camera=camera):
                size = 50 + 5 * np.sin(time * 0.2)
                canvas.sprites(art.FLARE, gun, size, color=plan.lamp, angle=time * 0.01)

    def _draw_pieces(self, canvas: Canvas, time: float, sunk: float, light: float) -> None:
        rules, parts, number = self._rules, self._parts, self._phase_number()
        place, rotation = parts.pose(np.minimum(time, self._fell_at))
        falling = np.maximum(time - self._fell_at, 0)[:, None]
        outward = (
            (place - (0, -60, 0))
            * (0.003, 0.006, 0.002)
            * (1 + 2 * (parts.phase == TO_THE_END))[:, None]
        )
        place += falling * (outward + parts.noise[:, :3] * 0.3 + (0, 0, 0.3))
        place[:, 2] -= sunk + _GRAVITY / 2 * falling[:, 0] ** 2
        rotation += falling * parts.noise[:, 3:] * 0.04 / parts.size[:, None]
        rising = parts.of_tower & (parts.phase == number) & (rules.tally is None)
        place[rising, 2] -= 45 * max(1 - (rules.age + canvas.blend) / _RISING_TICKS, 0) ** 2
        ship_x, ship_depth = rules.ship.position
        rotation[parts.heads, 2] += np.arctan2(place[parts.heads, 0] - ship_x, ship_depth)

        burning = (falling > 0) * np.exp(-falling / 45)
        color = light * (1 + burning * (6.0, -0.2, -0.7))
        heat = np.zeros(len(place))
        pool = rules.enemies.pool
        for row in (pool["kind"] == Kind.TOWER).nonzero()[0].tolist():
            x = float(pool.position[row, 0])
            these = rising & (parts.tower == x)
            heat[these] = 0.2 * max(1 - (rules.tick - pool["struck_at"][row]) / 8, 0)
            color[these] *= 1.0 if rules.ticks_open(x) >= 0 else (0.3, 0.6, 0.9)
        if rules.tally is not None and rules.fortress_fell and rules.age < THROES:
            heat += 0.35 * (rules.age / THROES) ** 3
            place[:, 0] += rules.age / THROES * np.sin(time * 0.2)
        shown = (falling[:, 0] < _FALLING_TICKS) & ~(parts.of_tower & (parts.phase > number))
        shown &= place[:, 2] > -24 * parts.size
        size = parts.size * (1 - (falling[:, 0] / _FALLING_TICKS) ** 3)
        loose = falling[:, 0] > 0
        for whole, these in ((False, shown & ~loose), (True, shown & loose)):
            for model, rows in parts.rows.items() if these.any() else ():
                if len(rows := rows[these[rows]]):
                    canvas.meshes(
                        model.whole if whole else model.standing,
                        place[rows],
                        size=size[rows],
                        rotation=rotation[rows],
                        color=color[rows],
                        heat=heat[rows],
                    )
