"""The core alone: 100,000 curving bullets against 200 targets, with no window."""

import numpy as np

from arcade_gl import core

rng = np.random.default_rng(0)
targets = rng.uniform(0, 1000, (200, 2)).astype(np.float32)
bullets = core.Pool(100_000, bounds=(0, 0, 1000, 1000))
guns = rng.uniform(200, 800, (100, 2))
bullets.spawn_ring(guns, 1000, speed=2.0, radius=1.0, turn=0.004)
damage = np.zeros(len(targets), int)

for _ in range(60):
    bullets.step()  # moves them all, and removes what was killed or has left
    spent, struck = core.circle_pairs(bullets.position, bullets.radius, targets, 8.0)
    bullets.kill(spent)
    damage += np.bincount(struck, minlength=len(targets))

print(f"{damage.sum():,} hits; {len(bullets):,} bullets fly on")
