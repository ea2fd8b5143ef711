"""The command line's grammar. It imports nothing heavy, so --help answers at once."""

import argparse
import contextlib
import re
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path
from typing import NoReturn

from arcade_gl import __version__, catalog
from arcade_gl.errors import suggestion

_GAMES = f"{', '.join(catalog.NAMES)}, an installed game, or a .py file"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if wrong := re.search(
            r"(?:COMMAND|ACTION): invalid choice: '(.*)' \(choose from (.*)\)", message
        ):
            word, known = wrong[1], re.findall(r"\w+", wrong[2])
            hint = (
                f" Did you mean play {word}?" if word in catalog.NAMES else suggestion(word, known)
            )
            message = f"There is no command called {word!r}.{hint}"
        self.exit(2, f"{self.prog}: {message}\nSee '{self.prog} --help'.\n")


def _whole_number(low: int, high: int = 2**63 - 1) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text.replace(",", ""))
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None
        if not low <= number <= high:
            bound = f"at least {low:,}" if number < low else f"at most {high:,}"
            raise argparse.ArgumentTypeError(f"must be {bound}, not {text}")
        return number

    return parse


def _pixels(text: str) -> tuple[int, int]:
    if len(sides := re.split("[xX×]", text)) != 2:
        raise argparse.ArgumentTypeError(f"{text!r} is not a width and a height, as in 1920x1080")
    side = _whole_number(1, 8192)
    return side(sides[0]), side(sides[1])


def _share(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise argparse.ArgumentTypeError(f"must be a number from 0 to 1, such as 0.75, not {text!r}")


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=_GAMES)


def _add_mode(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--mode", metavar="MODE", help="such as normal or hard; default: classic")


def _add_practice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--practice", default="", metavar="PLACE", help="start at that stage or phase, unranked"
    )


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="arcade-gl", description="Neon shoot-'em-ups. With no command, opens the launcher."
    )
    parser.add_argument("--version", action="version", version=f"arcade-gl {__version__}")
    parser.set_defaults(game=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary)

    count, positive = _whole_number(0), _whole_number(1)

    play = command("play", "go straight to a game")
    _add_game(play)
    _add_mode(play)
    _add_practice(play)
    play.add_argument("--seed", type=count, metavar="N", help="default: a new one for each run")
    play.add_argument("--autopilot", action="store_true", help="watch the autopilot play")

    simulate = command("simulate", "let the autopilot play with no window")
    _add_game(simulate)
    _add_mode(simulate)
    _add_practice(simulate)
    simulate.add_argument("--seed", type=count, default=1, metavar="N", help="default: 1")
    simulate.add_argument(
        "--ticks", type=count, default=20_000, metavar="N", help="stop by then; default: 20,000"
    )
    _add_json(simulate)
    simulate.add_argument("--screenshot", type=Path, metavar="F.png", help="save the last frame")
    simulate.add_argument("--record", type=Path, metavar="FILE", help="save a replay")

    replay = command("replay", "show, check or export a replay")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--game", metavar="FILE.py", help="its game, if that isn't installed")
    replay.add_argument("--verify", action="store_true", help="re-simulate it with no display")
    _add_json(replay)
    replay.add_argument("--gif", type=Path, metavar="F.gif", help="export a clip")
    replay.add_argument(
        "--start", type=count, metavar="S", help="the clip's first second; default: near the end"
    )
    replay.add_argument(
        "--seconds",
        type=_whole_number(1, 30),
        default=10,
        metavar="S",
        help="its length; default: 10",
    )

    pattern = command("pattern", "play a script or BulletML as you edit it, or show a folder")
    pattern.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help=".py, .xml or a folder; default: ours"
    )
    pattern.add_argument("--rank", type=_share, default=0.5, metavar="R", help="default: 0.5")
    pattern.add_argument("--seed", type=count, default=1, metavar="N", help="default: 1")
    _add_json(pattern)
    pattern.add_argument("--screenshot", type=Path, metavar="F.png", help="save the last frame")
    pattern.add_argument("--gif", type=Path, metavar="F.gif", help="save a clip")
    pattern.add_argument(
        "--ticks",
        type=_whole_number(0, 1_000_000),
        default=240,
        metavar="N",
        help="how long those three play for; default: 240",
    )
    pattern.add_argument("--loop", action="store_true", help="they restart a pattern that ends")

    stress = command("stress", "fill the screen with sparks or bullets, and time each frame")
    stress.add_argument("--sparks", type=count, metavar="N", help="default: 5,000")
    stress.add_argument("--circles", type=count, metavar="N", help="colliding circles")
    stress.add_argument(
        "--bullets",
        type=count,
        nargs="?",
        const=100_000,
        metavar="N",
        help="scripted bullets in their place; without N, 100,000",
    )
    stress.add_argument("--frames", type=positive, metavar="N", help="stop after N frames")
    stress.add_argument("--headless", action="store_true", help="draw off screen")
    stress.add_argument(
        "--size", type=_pixels, metavar="WxH", help="of the frames off screen, as in 3840x2160"
    )
    stress.add_argument(
        "--find-max", action="store_true", help="search for the most at 60 frames a second"
    )
    _add_json(stress)

    bench = command("bench", "measure collision and particle throughput")
    output = bench.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the result as JSON")
    output.add_argument(
        "--compare",
        type=Path,
        metavar="OLD.json",
        help="exit with status 3 if anything is slower than in that saved result",
    )

    scores = command("scores", "list, import or export high scores")
    actions = scores.add_subparsers(dest="action", metavar="ACTION", required=True)
    listing = actions.add_parser("list", help="show the top 100 of each table")
    _add_game(listing)
    _add_mode(listing)
    _add_json(listing)
    for name, summary in (("import", "add scores from CSV"), ("export", "write all as CSV")):
        transfer = actions.add_parser(name, help=summary)
        _add_game(transfer)
        _add_mode(transfer)
        transfer.add_argument("file", type=Path, metavar="FILE")

    serve = command("serve", "run the ranking server")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1")
    serve.add_argument(
        "--port", type=_whole_number(0, 65535), default=8383, metavar="P", help="default: 8383"
    )
    serve.add_argument(
        "--game",
        dest="game_files",
        action="append",
        default=[],
        type=Path,
        metavar="FILE.py",
        help="rank a maker's game too; may be repeated",
    )
    serve.add_argument(
        "--data", type=Path, metavar="FOLDER", help="default: server, in the data folder"
    )
    serve.add_argument(
        "--storage", type=positive, default=1024, metavar="MIB", help="for replays; default: 1,024"
    )
    serve.add_argument(
        "--proxy", type=ip_address, metavar="IP", help="trust this reverse proxy's X-Forwarded-For"
    )

    new = command("new", "start a game of your own, in a new folder")
    new.add_argument("name", nargs="+", metavar="NAME", help="its title")

    build = command("build", "make a folder and a zip of your game that run with no Python")
    build.add_argument("game", metavar="GAME", help="its .py file")
    build.add_argument(
        "--without",
        action="append",
        default=[],
        metavar="PATTERN",
        help="leave out files, such as drafts or '*.psd'; may be repeated",
    )

    command("doctor", "say what works on this machine and what to install")
    return parser
