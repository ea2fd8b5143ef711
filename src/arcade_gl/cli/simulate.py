"""`arcade-gl simulate`: the autopilot plays with no window."""

import argparse
import json

from arcade_gl import games


def run(args: argparse.Namespace) -> None:
    game = games.load(args.game)
    rules, pilot = game.start(args.seed), game.pilot()
    step = rules.step
    if args.screenshot:
        from arcade_gl.render.renderer import Renderer
        from arcade_gl.shell.scene import Scene, save_picture

        renderer, scene = Renderer.offscreen(), Scene(game, rules)
        step = scene.step
    while rules.tick < args.ticks and not rules.game_over:
        step(pilot(rules))
    if args.screenshot:
        save_picture(scene.capture(renderer, 720), args.screenshot)
    print(json.dumps({"ticks": rules.tick, "score": rules.score, "state_hash": rules.state_hash()}))
