"""A whole tick: move 100,000 turning bullets, cull, respawn, and collide with 200 targets.

The field is 1920 x 1080. Each bullet has a heading and a turn rate of its own, and about 1% leave
in a tick. The targets are somewhere else on every tick.
"""

import itertools

import numpy as np
import pytest
from scipy.spatial import cKDTree

from arcade_gl import core

BULLETS, TARGETS = 100_000, 200
WIDTH, HEIGHT = 1920, 1080
BULLET_RADIUS, TARGET_RADIUS = 2, 8
REACH = BULLET_RADIUS + TARGET_RADIUS
SPEED, MOST_TURN = 7.5, 0.01
WORKLOAD = "100,000 bullets, 200 targets"
HEADLINE = "Turn, move, cull and collide 100,000 bullets"


def places(rng, count):
    return (rng.random((count, 2)) * (WIDTH, HEIGHT)).astype(np.float32)


def as_complex(xy):
    return xy.view(np.complex64)[:, 0]


class Scene:
    """Bullets and targets made beforehand, so that nobody's time includes random numbers."""

    def __init__(self):
        rng = np.random.default_rng(1)
        heading = rng.uniform(0, 2 * np.pi, 2 * BULLETS)
        self.position = places(rng, 2 * BULLETS)
        self.velocity = (SPEED * np.c_[np.cos(heading), np.sin(heading)]).astype(np.float32)
        self.turn = rng.uniform(-MOST_TURN, MOST_TURN, 2 * BULLETS).astype(np.float32)
        self.frames = [(places(rng, TARGETS),) for _ in range(16)]
        self.used = 0

    def take(self, count):
        rows = slice(self.used, self.used + count)
        self.used = rows.stop % BULLETS
        return rows


class WithCore:
    def __init__(self, scene):
        self.scene = scene
        self.pool = core.Pool(BULLETS, bounds=(0, 0, WIDTH, HEIGHT))
        self.respawn()

    @property
    def xy(self):
        return self.pool.position

    def respawn(self):
        scene = self.scene
        rows = scene.take(self.pool.room)
        self.pool.spawn(scene.position[rows], velocity=scene.velocity[rows], turn=scene.turn[rows])

    def tick(self, targets):
        self.pool.step()
        self.respawn()
        return core.circle_pairs(self.pool.position, BULLET_RADIUS, targets, TARGET_RADIUS)


class WithTree:
    """Turns by one complex multiply, and refills dead slots in place, keeping no order or age."""

    def __init__(self, scene):
        self.scene = scene
        self.fresh = [
            as_complex(scene.position),
            as_complex(scene.velocity),
            np.exp(1j * scene.turn),
        ]
        rows = scene.take(BULLETS)
        self.columns = [column[rows].copy() for column in self.fresh]
        self.xy = self.columns[0].view(np.float32).reshape(-1, 2)
        self.limits = np.tile(np.float32([WIDTH, HEIGHT]), BULLETS).view(np.uint32)

    def tick(self, targets):
        position, velocity, rotation = self.columns
        velocity *= rotation
        self.xy += velocity.view(np.float32).reshape(-1, 2)
        # As unsigned integers, negative floats are huge, so one comparison tests both edges.
        outside = position.view(np.uint32) > self.limits
        dead = np.flatnonzero(outside.view(np.uint16) != 0)
        rows = self.scene.take(len(dead))
        for column, fresh in zip(self.columns, self.fresh, strict=True):
            column[dead] = fresh[rows]
        return self.collide(targets)

    def collide(self, targets):
        return tree_pairs(self.xy, targets)


def tree_pairs(bullets, targets):
    trees = [
        cKDTree(points, leafsize=size, balanced_tree=False, compact_nodes=False)
        for points, size in ((bullets, 64), (targets, 1))
    ]
    pairs = trees[0].sparse_distance_matrix(trees[1], REACH, output_type="ndarray")
    return pairs["i"], pairs["j"]


class WithTable(WithTree):
    """No tree, but a table made for this scene: the field in 8 x 8 cells numbered by two bytes."""

    CELL = 8
    AROUND = (np.arange(4)[:, None] * 256 + np.arange(4)).ravel()

    def collide(self, targets):
        corners = np.maximum((targets - REACH) / self.CELL, 0).astype(np.uint8).view("<u2")
        covered = (corners + self.AROUND).ravel()
        order = covered.argsort()
        covered, owners = covered[order], order // len(self.AROUND)
        occupied = np.zeros(65536, bool)
        occupied[covered] = True
        first = np.empty(65536, np.int16)
        first[covered[::-1]] = np.arange(len(covered))[::-1]
        covered = np.append(covered, -1)

        cells = (self.xy * np.float32(1 / self.CELL)).astype(np.uint8).view("<u2")[:, 0]
        i = np.flatnonzero(occupied.take(cells, mode="wrap"))
        cells = cells.take(i)
        entry = first.take(cells).astype(np.intp)
        near_i, near_entry = [], []
        while len(i):  # once for each target that shares a cell
            near_i.append(i)
            near_entry.append(entry)
            more = np.flatnonzero(covered.take(entry + 1) == cells)
            i, entry, cells = i.take(more), entry.take(more) + 1, cells.take(more)
        i, j = np.concatenate(near_i), owners.take(np.concatenate(near_entry))
        gap = as_complex(self.xy).take(i) - as_complex(targets).take(j)
        hits = np.flatnonzero(gap.real**2 + gap.imag**2 < REACH**2)
        return i.take(hits), j.take(hits)


def checked(kind):
    """A contender in its steady state, after its first tick was compared with plain float64."""
    scene = Scene()
    game = kind(scene)
    (targets,) = scene.frames[0]
    i, j = game.tick(targets)

    position, velocity = (as_complex(xy).astype(complex) for xy in (scene.position, scene.velocity))
    moved = (position + velocity * np.exp(1j * scene.turn.astype(float)))[:BULLETS]
    stay = moved[
        (abs(moved.real - WIDTH / 2) <= WIDTH / 2) & (abs(moved.imag - HEIGHT / 2) <= HEIGHT / 2)
    ]
    expected = np.concatenate([stay, position[: BULLETS - len(stay)]])
    found = as_complex(game.xy)
    distances, _ = cKDTree(game.xy).query(np.c_[expected.real, expected.imag])
    assert len(found) == BULLETS and distances.max() < 1e-3
    pairs = {
        (bullet, target)
        for target, place in enumerate(as_complex(targets))
        for bullet in np.flatnonzero(abs(found.astype(complex) - place) < REACH).tolist()
    }
    assert sorted(zip(i.tolist(), j.tolist(), strict=True)) == sorted(pairs)

    for frame in itertools.islice(itertools.cycle(scene.frames), 300):
        before = scene.used
        game.tick(*frame)
    assert 0.009 < (scene.used - before) % BULLETS / BULLETS < 0.012
    return game


@pytest.mark.gate
@pytest.mark.parametrize(
    ("contender", "kind", "ratios"),
    [
        ("Arcade GL", WithCore, {}),
        ("NumPy and SciPy", WithTree, {"target": 5}),
        (
            "NumPy, a cell table for this scene",
            WithTable,
            {"target": 2, "floor": 1, "headline": HEADLINE},
        ),
    ],
    ids=["core", "tree", "table"],
)
def test_tick(measure, contender, kind, ratios):
    game = checked(kind)
    measure(
        game.tick,
        frames=game.scene.frames,
        table="bullet-hell",
        workload=WORKLOAD,
        contender=contender,
        **ratios,
    )
