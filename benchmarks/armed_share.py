"""For how much of Polar Star the player has both a gun and something to shoot at."""

from arcade_gl import Run
from arcade_gl.games.polar_star.campaign.rules import space
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from benchmarks.results import ROOT, write_table

SEEDS = (1, 2, 3)


def in_classic(rules):
    ahead = rules.enemies.position[:, 1] < rules.ship[0, 1]
    return rules.alive and rules.distance > 0 and ahead.any()


def in_campaign(rules):
    pool = rules.enemies.pool
    x, depth = pool.position.T
    in_range = (depth > space.GUN_RANGE) & (depth < rules.ship.position[1])
    in_range &= abs(x) < space.SHIP_LIMITS[2] + pool.radius
    return rules.armed and (in_range & (pool["kind"] < Kind.SPIRE)).any()


def share(mode, has_both):
    ticks = armed = 0
    for seed in SEEDS:
        run = Run("polar-star", seed, mode)
        while not run.game_over:
            run.step(run.autopilot())
            armed += bool(has_both(run.rules))
        ticks += run.tick
    return f"{armed / ticks:.0%}"


if __name__ == "__main__":
    rows = [
        ["Mode", "Time with a gun and a target"],
        ["Classic", share("classic", in_classic)],
        ["Normal", share("normal", in_campaign)],
    ]
    write_table(ROOT / "benchmarks/fairness.md", "armed", rows)
