"""`arcade-gl pattern`: the workbench for scripts and BulletML, with reports, pictures and clips."""

import argparse
import json
from pathlib import Path

from arcade_gl import patterns
from arcade_gl.errors import UserError
from arcade_gl.shell.workbench.files import EXAMPLES, WatchedFile, find_files
from arcade_gl.shell.workbench.script_file import ScriptFile
from arcade_gl.shell.workbench.trial import TICK_RATE, Setup, Trial

LONGEST_CLIP = 30 * TICK_RATE
MOST_DRAWN = 200


def run(args: argparse.Namespace) -> None:
    path = args.file or EXAMPLES
    path.stat()  # A misspelt name is an error now, not an empty window.
    if args.json or args.screenshot or args.gif:
        _export(args, path)
        return
    from arcade_gl.shell.loop import run_app
    from arcade_gl.shell.screens.gallery import GalleryScreen
    from arcade_gl.shell.screens.workbench import WorkbenchScreen

    setup = Setup(args.rank, args.seed)
    if path.is_dir():
        find_files(path)  # likewise
        run_app(lambda app: app.push(GalleryScreen(app, path, setup)))
    else:
        run_app(lambda app: app.push(WorkbenchScreen(app, path, setup)))


def _export(args: argparse.Namespace, path: Path) -> None:
    for file, suffix in (args.screenshot, ".png"), (args.gif, ".gif"):
        if file and file.suffix.lower() != suffix:
            raise UserError(f"{file} would be a {suffix[1:].upper()} file, so end it in {suffix}.")
    if args.gif and args.ticks > LONGEST_CLIP:
        raise UserError(f"A clip is at most {LONGEST_CLIP:,} ticks long.")
    setup, errors = Setup(args.rank, args.seed, args.loop), []
    files = find_files(path) if path.is_dir() else [path]
    drawn = _draw(args, files, setup) if args.screenshot or args.gif else {}
    for file in files:
        trial = drawn.get(file) or _start(args, file, setup)
        if isinstance(trial, Trial):
            trial.play_to(args.ticks)
        if error := trial.error if isinstance(trial, Trial) else trial:
            errors.append(str(error))
        if args.json:
            facts = _describe(trial) if isinstance(trial, Trial) else {}
            fault = {"line": error.line, "cause": error.cause} if error else None
            if error and fault and Path(error.file) != file:
                fault["file"] = error.file
            print(json.dumps({"file": str(file), "error": fault, **facts}))
    if errors:
        raise UserError("\narcade-gl: ".join(errors))


def _start(args: argparse.Namespace, file: Path, setup: Setup) -> Trial | patterns.PatternError:
    read = WatchedFile(file, chosen=file == args.file)
    if read.error:
        return read.error
    assert read.pattern
    return Trial(read.pattern, setup)


def _draw(
    args: argparse.Namespace, files: list[Path], setup: Setup
) -> dict[Path, Trial | patterns.PatternError]:
    from arcade_gl.render.renderer import Renderer
    from arcade_gl.shell.picture import save_picture
    from arcade_gl.shell.workbench.export import capture, save_clip

    if len(files) > MOST_DRAWN:
        raise UserError(f"A picture holds at most {MOST_DRAWN} patterns, not {len(files):,}.")
    trials = {file: _start(args, file, setup) for file in files}
    if any(isinstance(trial, Trial) for trial in trials.values()):
        renderer = Renderer.offscreen(polished=True)
        if args.gif:
            save_clip(renderer, trials, args.ticks, args.gif)
        if args.screenshot:
            save_picture(capture(renderer, trials, args.ticks), args.screenshot)
    return trials


def _describe(trial: Trial) -> dict[str, object]:
    barrage, bullets = trial.barrage, trial.barrage.bullets
    facts: dict[str, object] = {
        "rank": trial.setup.rank,
        "seed": trial.setup.seed,
        "ticks": trial.tick,
        "ended_at": trial.ended_at,
        "bullets": len(bullets),
        "peak_bullets": trial.peak,
        "dropped": barrage.dropped,
        "hits": trial.hits,
        "state_hash": f"{barrage.state_hash():016x}",
        "origin": trial.layout.emitter,
        "target": trial.ship,
        "labels": [barrage.labels[number] for number in bullets["label"]],
        "positions": bullets.position.astype(float).round(3).tolist(),
    }
    if isinstance(trial.pattern, ScriptFile):
        actors = barrage.actors
        places = actors.position.astype(float).round(3).tolist()
        facts["script"], facts["signals"] = trial.pattern.name, trial.signals
        facts["actors"] = [
            {"label": barrage.labels[number], "position": place}
            for number, place in zip(actors["label"], places, strict=True)
        ]
    return facts
