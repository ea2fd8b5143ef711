"""Draws the docs' pictures, with a graphics card's bloom and anti-aliasing: `make pictures`."""

import os
import runpy
import tempfile
from pathlib import Path

import numpy as np
import PIL.Image

from arcade_gl import Run, catalog, patterns
from arcade_gl.game import Input
from arcade_gl.render import Rect, art, colors
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.app import App
from arcade_gl.shell.scene import Scene
from arcade_gl.shell.screens.launcher import Launcher
from arcade_gl.shell.screens.stress import StressScreen
from arcade_gl.shell.screens.workbench import WorkbenchScreen
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.stress import SparkTest
from arcade_gl.shell.workbench.export import capture
from arcade_gl.shell.workbench.files import EXAMPLES, WatchedFile
from arcade_gl.shell.workbench.trial import Setup, Trial
from examples.boss_fight import BossFight
from examples.survivors import BOONS, HOUR, Nightfall, coins_for
from tests.manual.pages import blocks, run_page
from tests.manual.pygame_example import run_for

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs/images"
# The seed and tick of each game's picture, and its height.
STILLS = {
    "polar-star": (2, 6330, 600),
    "laser": (5, 7524, 640),
    "formations": (1, 270, 640),
    "drag": (1, 2640, 640),
    "side": (1, 13_527, 500),
}
# The mode, place and tick of each quarter of Polar Star's sheets.
POLAR_SHEETS = {
    "polar-approaches": (
        ("hard", "1-ambush", 1000),
        ("normal", "2-slalom", 890),
        ("hard", "3-wolf-pack", 820),
        ("normal", "4-last-line", 960),
    ),
    "polar-fortresses": (
        ("hard", "1-outer-guns", 290),
        ("hard", "2-searchlight", 290),
        ("hard", "3-minelayer", 330),
        ("hard", "4-polar-night", 480),
    ),
}
# The same for Side Shot's, with the number of players.
SIDE_SHEET = (
    ("normal", "swim", 2, 500),
    ("hard", "narrows", 1, 700),
    ("normal", "tendrils", 1, 480),
    ("hard", "meltdown", 1, 520),
)


def save(name, pixels):
    PIL.Image.fromarray(pixels).save(IMAGES / f"{name}.jpg", quality=88, subsampling=0)


def until(scene, tick, pilot=Run.autopilot):
    while scene.run.tick < tick:
        assert not scene.run.game_over
        scene.run.step(pilot(scene.run))
    return scene


def before(kind, ticks, mode, place):
    """Polar Star's campaign, that long before the autopilot first brings about such an event."""
    run = Run("polar-star", 1, mode, start_at=place)
    while not any(event.kind == kind for event in run.step(run.autopilot())):
        assert not run.game_over
    return until(Scene(Run("polar-star", 1, mode, start_at=place)), run.tick - ticks)


def polar_star(renderer):
    """A clip in which a tower falls and the last core is hit, and the manual's sheets."""
    frames = []
    for scene, ticks in (
        (before("tower_down", 50, "normal", "3-minelayer"), 105),
        (before("core_hit", 75, "normal", "4-polar-night"), 200),
    ):
        for tick in range(scene.run.tick, scene.run.tick + ticks, 3):
            frames.append(PIL.Image.fromarray(until(scene, tick).capture(renderer, 324)))
    clip = IMAGES / "polar-star.webp"
    frames[0].save(clip, save_all=True, append_images=frames[1:], duration=50, quality=30, method=6)

    for name, moments in POLAR_SHEETS.items():
        scenes = (
            until(Scene(Run("polar-star", 1, mode, start_at=place)), tick)
            for mode, place, tick in moments
        )
        one, two, three, four = (scene.capture(renderer, 360) for scene in scenes)
        save(name, np.vstack([np.hstack([one, two]), np.hstack([three, four])]))


def laser_campaign(renderer):
    """Every phase on Hard, and a clip of the last being won."""

    def started(place):
        scene = Scene(Run("laser", 1, "hard", start_at=place))
        scene.run.rules.bombs = 0
        return scene

    sections = catalog.load("laser", "hard").start(1).sections
    phases = (started(section.place) for section in sections if section.boss)
    tiles = [until(scene, 720).capture(renderer, 360) for scene in phases]
    save("laser-phases", np.vstack([np.hstack(tiles[row : row + 6]) for row in (0, 6, 12)]))

    scene = until(started("supernova"), 715)
    frames = [until(scene, tick).capture(renderer, 432) for tick in range(715, 790, 3)]
    scene.run.rules.boss.health = 0
    frames += [until(scene, tick).capture(renderer, 432) for tick in range(790, 910, 3)]
    first, *rest = map(PIL.Image.fromarray, frames)
    first.save(IMAGES / "laser.webp", save_all=True, append_images=rest, duration=50, quality=28)


def side_campaign(renderer):
    one, two, three, four = (
        until(Scene(Run("side", 1, mode, start_at=place, seats=seats)), tick).capture(renderer, 400)
        for mode, place, seats, tick in SIDE_SHEET
    )
    save("side-campaign", np.vstack([np.hstack([one, two]), np.hstack([three, four])]))


def screens(renderer):
    app = App(renderer, SettingsFile(()))
    app.size = (960, 684)
    renderer.bloom = True
    app.push(launcher := Launcher(app))
    demo = Run("polar-star", 2, "normal", start_at="2-searchlight")
    launcher.attract.scene = until(Scene(demo), 500)
    app.keeper.top(demo.game)
    app.keeper.settle()
    save("launcher", renderer.capture(app.size, app.draw))

    renderer.bloom, renderer.samples = False, 0  # its figures should be this machine's usual ones
    app.size = (800, 570)
    app.push(StressScreen(app, SparkTest(5000, 400)))
    for _ in range(100):
        app.update(0.1)
        pixels = renderer.capture(app.size, app.draw)
    save("stress", pixels)


def examples(renderer):
    def pilot(run):
        return Input(x=int(230 < run.tick < 244), auto_fire=True)

    save("boss-fight", until(Scene(Run(BossFight)), 480, pilot).capture(renderer, 720))
    save("core-with-pygame", np.ascontiguousarray(run_for(400)[1]))

    result = runpy.run_path(str(ROOT / "examples/core_with_numpy.py"))

    def draw(canvas):
        with canvas.region(canvas.area, Rect(0, 0, 1000, 1000)):
            canvas.sprites(art.GLOW, result["bullets"].position, 4, color=(0.05, 0.25, 0.45))
            struck = (result["damage"] > 0)[:, None]
            canvas.circles(result["targets"], 8, np.where(struck, colors.GOLD, colors.MIST))

    save("core-with-numpy", renderer.capture((600, 600), draw))


def survivors(renderer):
    run = Run(Nightfall, 1, profile=dict.fromkeys(BOONS, 2), seats=2)
    scene, game = Scene(run), run.rules
    game.tick, game.level, game.purse = 3 * HOUR - 240, 12, coins_for(12)
    for tick in range(514):
        run.step(run.autopilot(), Input(x=int(tick < 30), y=-int(tick < 25), fire=True))
    renderer.bloom, renderer.samples = False, 0
    PIL.Image.fromarray(scene.capture(renderer, 720)).save(IMAGES / "survivors.png", optimize=True)


def new_game(renderer):
    def pilot(run):
        run.rules.lives, run.rules.safe_until = 3, run.tick + 2  # nothing hits it
        return Input(x=int(run.tick < 20), auto_fire=True)

    scene = until(Scene(Run(ROOT / "src/arcade_gl/template/game.py", 2)), 1790, pilot)
    renderer.bloom, renderer.samples = False, 0
    PIL.Image.fromarray(scene.capture(renderer, 480)).save(IMAGES / "new-game.png", optimize=True)


def recipes(renderer):
    page = run_page("docs/recipes.md")
    ticks = {"Piercing": 110, "Lasers": 40, "Bouncing": 170, "Splitting": 150}
    ticks |= {"Changing": 125, "Grazing": 200}
    tiles = [until(Scene(Run(page[name])), ticks[name]).capture(renderer, 270) for name in ticks]
    tiles = [np.pad(tile, ((1, 1), (1, 1), (0, 0)), constant_values=50) for tile in tiles]
    save("recipes", np.vstack([np.hstack(tiles[:3]), np.hstack(tiles[3:])]))


def bullet_patterns(renderer):
    def started(files):
        return {file: Trial(WatchedFile(file).pattern, Setup()) for file in files}

    save("patterns", capture(renderer, started(sorted(EXAMPLES.glob("*.xml"))), 260))
    ticks = {"ballet": 215, "kraken": 270, "medusa": 215, "rose": 165}
    tiles = [capture(renderer, started([EXAMPLES / f"{x}.py"]), ticks[x]) for x in ticks]
    save("scripts", np.hstack([tile[:520] for tile in tiles]))
    with tempfile.TemporaryDirectory() as folder:
        for number, tick in enumerate((200, 205, 190), 1):
            file = Path(folder, "boss.py")
            file.write_text("\n".join(blocks("docs/patterns.md", "python")[:number]), "utf-8")
            save(f"script-{number}", capture(renderer, started([file]), tick))
    for number, text in enumerate(blocks("docs/bulletml.md", "xml"), 1):
        picture = capture(renderer, {Path(): Trial(patterns.parse(text), Setup())}, 200)
        save(f"pattern-{number}", picture)
    app = App(renderer, SettingsFile(()))
    app.size, renderer.bloom = (960, 720), True
    app.push(bench := WorkbenchScreen(app, EXAMPLES / "kraken.py", Setup(rank=0.75)))
    while bench.timeline.trial.tick < 800:
        app.update(1 / 60)
    save("workbench", renderer.capture(app.size, app.draw))


def main():
    renderer = Renderer.offscreen(polished=True)
    for name, (seed, tick, height) in STILLS.items():
        save(name, until(Scene(Run(name, seed)), tick).capture(renderer, height))
    polar_star(renderer)
    laser_campaign(renderer)
    side_campaign(renderer)
    recipes(renderer)
    with tempfile.TemporaryDirectory() as os.environ["ARCADE_GL_HOME"]:
        bullet_patterns(renderer)
        screens(renderer)
    renderer.bloom, renderer.samples = True, 4
    examples(renderer)  # last, since a game that has been run joins the launcher
    survivors(renderer)
    new_game(renderer)


if __name__ == "__main__":
    main()
