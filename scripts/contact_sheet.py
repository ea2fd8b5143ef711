"""Draws every section of a campaign on one sheet, as the autopilot plays it with lives to spare."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageDraw

from arcade_gl import Game, Run, catalog
from arcade_gl.render.renderer import Renderer
from arcade_gl.shell.scene import Scene
from scripts.colour_vision import KINDS, picture_filter


def frames(
    renderer: Renderer, game: Game, place: str, args: argparse.Namespace
) -> Iterator[PIL.Image.Image]:
    scene = Scene(run := Run(game, args.seed, start_at=place))
    for seconds in sorted(args.at):
        while run.tick < seconds * game.tick_rate and not run.game_over:
            run.rules.bombs, run.rules.lives = 0, max(run.lives, 3)
            run.step(run.autopilot())
        frame = PIL.Image.fromarray(scene.capture(renderer, args.height))
        caption = f"{place}, {seconds:g} s, {run.rules.bullets_in_the_air()} bullets"
        PIL.ImageDraw.Draw(frame).text(
            (4, args.height - 14), caption, stroke_width=2, stroke_fill=0
        )
        yield frame


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("output", type=Path)
    parser.add_argument("--mode", default="normal")
    parser.add_argument("--place", nargs="+", default=[""], help="only keys that start so")
    parser.add_argument("--at", nargs="+", type=float, default=[8], help="seconds into each")
    parser.add_argument("--height", type=int, default=320, help="of each picture")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bloom", action="store_true", help="as a graphics card draws it")
    parser.add_argument("--colour-blind", action="store_true", help="add a row for each kind")
    args = parser.parse_args()
    game = catalog.load(args.game, args.mode)
    places = [place for place in game.places if place.startswith(tuple(args.place))]
    if not places:
        parser.error(f"no such place; there are {', '.join(game.places) or 'none'}")
    renderer = Renderer.offscreen(polished=args.bloom)
    pictures = [frame for place in places for frame in frames(renderer, game, place, args)]
    (width, height), columns = pictures[0].size, min(args.columns, len(pictures))
    sheet = PIL.Image.new("RGB", (width * columns, height * -(-len(pictures) // columns)))
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (width * (index % columns), height * (index // columns)))
    if args.colour_blind:
        rows = [sheet, *(sheet.filter(picture_filter(kind)) for kind in KINDS)]
        sheet = PIL.Image.fromarray(np.vstack(rows))
    sheet.save(args.output)


if __name__ == "__main__":
    main()
