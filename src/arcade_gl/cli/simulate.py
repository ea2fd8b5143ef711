"""`arcade-gl simulate`: the autopilot plays with no window."""

import argparse
from collections.abc import Callable

from arcade_gl import games
from arcade_gl.cli.outcome import print_outcome
from arcade_gl.errors import UserError
from arcade_gl.game import Input
from arcade_gl.records.replay import MAX_TICKS, Recorder

_SCREENSHOT_HEIGHT = 720


def run(args: argparse.Namespace) -> None:
    game = games.load(args.game)
    if args.record and args.ticks > MAX_TICKS:
        raise UserError(f"A replay holds at most {MAX_TICKS:,} ticks.")
    if args.screenshot and args.screenshot.suffix.lower() != ".png":
        raise UserError(f"A screenshot is a PNG file, so {args.screenshot} should end in .png.")
    rules, pilot = game.start(args.seed), game.pilot()
    recorder = Recorder(game, args.seed)
    step: Callable[[Input], object] = rules.step
    if args.screenshot:
        from arcade_gl.render.renderer import Renderer
        from arcade_gl.shell.picture import save_picture
        from arcade_gl.shell.scene import Scene

        renderer, scene = Renderer.offscreen(), Scene(game, rules)
        step = scene.step

    while rules.tick < args.ticks and not rules.game_over:
        controls = pilot(rules)
        step(controls)
        if args.record:
            recorder.record(controls, rules)

    if args.record:
        recorder.finish(rules).save(args.record)
    if args.screenshot:
        save_picture(scene.capture(renderer, _SCREENSHOT_HEIGHT), args.screenshot)
    print_outcome(game, args.seed, rules, args.json)
