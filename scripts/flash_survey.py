"""Measures the flashes in every game's explosions, bombs and cancels: `make flashes`."""

import argparse
import sys
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import partial

import numpy as np

from arcade_gl import Input, Run, catalog
from arcade_gl.games.polar_star.campaign.rules.plans import Siege
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.scene import Scene
from scripts.flashes import LIMIT, SCREEN, Meter, Shares

Moment = Callable[[], Iterator[Scene]]  # it yields at each tick that is to be measured

_CROWDED_TICK = 600  # of a section
_BOMB = Input(presses={"bomb"}, auto_fire=True)


def _fly(run: Run, controls: Input | None = None) -> list[str]:
    """One tick with no bombs but those asked for. Returns the kinds of event."""
    if not controls:
        own = run.autopilot()
        controls = own._replace(
            buttons={*own.buttons} - {"bomb"}, presses={*own.presses} - {"bomb"}
        )
    return [event.kind for event in run.step(controls)]


def _watch(scene: Scene, ticks: int, controls: Input | None = None) -> Iterator[Scene]:
    for _ in range(ticks):
        _fly(scene.run, controls)
        yield scene


def _crowded(game: str, place: str, controls: Input) -> Iterator[Scene]:
    """A section on Hard that has filled with bullets, and its last second."""
    scene = Scene(Run(game, 1, "hard", start_at=place))
    scene.run.rules.safe_until = _CROWDED_TICK + 600
    for _ in _watch(scene, _CROWDED_TICK - 60, controls):
        pass
    yield from _watch(scene, 60, controls)
    return scene


def _in_next_tick(rules, act) -> None:
    """Within the tick, so that the view hears of it."""

    def play(controls: Input) -> None:
        del rules.play
        act(rules)
        rules.play(controls)

    rules.play = play


def _lose(rules) -> None:
    rules.lives, rules.safe_until = 1, 0
    rules.hurt(rules.ship.position, "the survey")


def _win(rules) -> None:
    if hasattr(rules, "boss"):
        rules.boss.health = 0
    elif hasattr(rules, "land"):
        rules.end_section(won=True)
    elif isinstance(rules.phase, Siege):
        while rules.ticks_open() < 0:
            rules.age += 1
        rules.cannon.fire((rules.core_x(), 0))
    else:
        rules.enemies.pool["health"] = 0
        rules.on_bomb()  # which clears the wrecks away


def phase_end(game: str, place: str) -> Iterator[Scene]:
    scene = yield from _crowded(game, place, Input())
    _in_next_tick(scene.run.rules, _win)
    yield from _watch(scene, 70)
    assert scene.run.rules.age < 70
    if scene.run.rules.tally is not None:
        yield from _watch(scene, 130)


def bombs(game: str, place: str, apart: int) -> Iterator[Scene]:
    """Five, which is the most that a ship holds."""
    scene = yield from _crowded(game, place, Input(auto_fire=True))
    for _ in range(5):
        scene.run.rules.bombs = 1
        yield from _watch(scene, 1, _BOMB)
        yield from _watch(scene, apart - 1)
    yield from _watch(scene, 45)


def death(game: str, place: str) -> Iterator[Scene]:
    scene = yield from _crowded(game, place, Input(auto_fire=True))
    _in_next_tick(scene.run.rules, _lose)
    yield from _watch(scene, 80)


def busiest(
    start: Callable[[], Run], kinds: set[str], ticks: int, controls: Input | None = None
) -> Iterator[Scene]:
    """The second of the first `ticks` that has most events of those kinds, and what follows."""
    run = start()
    rate = round(run.game.tick_rate)
    counts = [sum(kind in kinds for kind in _fly(run, controls)) for _ in range(ticks)]
    assert any(counts)
    sums = np.convolve(counts, np.ones(rate, int))[:ticks]
    last = ticks - 1 - int(sums[::-1].argmax()) - rate + 1
    scene = Scene(start())
    for _ in _watch(scene, last - rate // 2, controls):
        pass
    yield from _watch(scene, 4 * rate if "core_hit" in kinds else 2 * rate, controls)


def _unhurt(game: str, place: str) -> Run:
    run = Run(game, 1, "hard", start_at=place)
    run.rules.safe_until = 10**9
    return run


def _at_fortress(stage: int) -> Run:
    run = Run("polar-star", 2, "classic")
    run.rules.stage, run.rules.distance, run.rules.lives = stage, 1, 99
    return run


def moments() -> Iterator[tuple[str, Moment]]:
    for game in "polar-star", "laser", "side":
        for section in catalog.load(game, "hard").start(1).sections:
            place, name = section.place, f"{game}/{section.place}"
            if section.boss:
                yield f"{name}/end", partial(phase_end, game, place)
                yield f"{name}/death", partial(death, game, place)
            else:
                start = partial(_unhurt, game, place)
                yield f"{name}/kills", partial(busiest, start, {"kill"}, section.ticks - 1)
            yield f"{name}/bombs", partial(bombs, game, place, 12)
        yield f"{name}/quick-bombs", partial(bombs, game, place, 6)
        yield f"{name}/slow-bombs", partial(bombs, game, place, 18)
    for stage in range(1, 5):
        start = partial(_at_fortress, stage)
        yield f"polar-star/classic/fortress-{stage}", partial(busiest, start, {"core_hit"}, 3000)
    for game in "polar-star", "laser", "side", "drag":
        start, losses = partial(Run, game, 1, "classic"), {"hurt", "miss", "death"}
        yield f"{game}/classic/kills", partial(busiest, start, {"kill"}, 12_000)
        yield f"{game}/classic/death", partial(busiest, start, losses, 6000, Input())
    start = partial(Run, "formations", 1)
    yield "formations/classic/launches", partial(busiest, start, {"launch"}, 1200)


def measure(renderer: Renderer, moment: Moment, scale: float) -> dict[bool, Shares]:
    """With bloom and without, as the game fills the screen, drawn at `scale` times its size."""
    meters: dict[bool, Meter] = {}
    for scene in moment():
        size = round(SCREEN[0] * scale), round(SCREEN[1] * scale)
        for renderer.bloom in False, True:
            meter = meters.setdefault(renderer.bloom, Meter(round(scene.game.tick_rate), scale))
            meter.add(renderer.capture(size, scene.draw))
    return {bloom: meter.worst for bloom, meter in meters.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="such as 'laser/*/bombs'")
    parser.add_argument("--scale", type=float, default=1 / 3, help="of 1024 x 768, to draw at")
    args = parser.parse_args()
    chosen = [one for one in moments() if any(fnmatch(one[0], name) for name in args.names)]
    if not chosen:
        parser.error(f"no such moment; there are {', '.join(name for name, _ in moments())}")
    print(f"{'':40}{'no bloom':>16}{'bloom':>16}\n{'':40}{'general':>9}{'red':>7}", end="")
    print(f"{'general':>9}{'red':>7}")
    worst = 0.0
    renderer = Renderer.offscreen()
    for name, moment in chosen:
        shares = measure(renderer, moment, args.scale).values()
        figures = "".join(f"{general:9.1%}{red:7.1%}" for general, red in shares)
        print(f"{name:40}{figures}", flush=True)
        worst = max(worst, *map(max, shares))
    print(f"The worst is {worst:.1%} of a visual field, and the limit is {LIMIT:.0%}.")
    sys.exit(worst > LIMIT)


if __name__ == "__main__":
    main()
