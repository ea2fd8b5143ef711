"""`arcade-gl scores`: list, import or export a game's high scores."""

import json
import sys
import unicodedata
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path

from arcade_gl import catalog
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.csv_scores import read_csv, to_csv
from arcade_gl.records.names import characters
from arcade_gl.records.pending import Pending
from arcade_gl.records.store import Entry, Store
from arcade_gl.records.tables import Table, how_far, require_scored, table_title
from arcade_gl.storage import stream_number, write_atomically


def run(args: Namespace) -> None:
    with redirect_stdout(sys.stderr):  # what a maker's file prints is no part of the answer
        game = require_scored(catalog.load(args.game, args.mode))
    store = Store(tell=_warn)
    try:
        list(Pending(store).enter())
    except UserError as error:
        _warn(f"Some runs are still waiting to enter the table. {error}")
    if args.action == "import":
        _import(store, game, args.file)
    elif args.action == "export":
        _export(store, game, args.file)
    elif args.json:
        tops = store.tables(game).values()
        ranked = ({"rank": n, **one.as_json()} for top in tops for n, one in enumerate(top, 1))
        print(json.dumps(list(ranked), indent=2))
    elif tables := store.tables(game):
        print("\n\n".join(_table(game, *each) for each in tables.items()))
    else:
        mode = f" --mode {game.mode}" if args.mode else ""
        play = f"arcade-gl play {args.game if catalog.files() else game.name}{mode}"
        print(f"{table_title(game)} has no scores yet. Set one with: {play}")


def _warn(problem: str) -> None:
    print(f"arcade-gl: {problem}", file=sys.stderr)


def _import(store: Store, game: Game, path: Path) -> None:
    scores, headings = read_csv(path)
    added = store.merge(game, scores)
    known = f"; {len(scores) - added:,} already there" if added < len(scores) else ""
    print(f"Added {_count(added)} to {table_title(game)}{known}.")
    if game.rules_version > 1 and added and not all(score.rules_version for score in scores):
        _warn("Scores with no rules_version rank with those of rules 1.")
    for line, text in headings:
        _warn(f"Line {line} was taken for a heading: {text[:60]!r}")


def _export(store: Store, game: Game, path: Path) -> None:
    scores = store.scores(game)
    if str(path) == "-":
        sys.stdout.buffer.write(to_csv(scores))
        return
    is_stream = stream_number(path) is not None
    if not is_stream and path.is_file():
        if path.suffix.lower() not in (".csv", ".tsv", ".txt", ""):
            raise UserError(
                f"That would replace {path}, which is not a CSV file. Choose another name."
            )
        if not scores and path.stat().st_size:
            raise UserError(f"{table_title(game)} has no scores, so {path} was left as it is.")
    write_atomically(path, to_csv(scores))
    if not is_stream and path.is_file():
        print(f"Wrote {_count(len(scores))} to {path}.")


def _count(scores: int) -> str:
    return "1 score" if scores == 1 else f"{scores:,} scores"


def _table(game: Game, table: Table, entries: list[Entry]) -> str:
    name_width = max(_columns(entry.name) for entry in entries)
    score_width = len(f"{entries[0].score:,}")
    lines = [title] if (title := table.title(game)) else []
    for rank, entry in enumerate(entries, 1):
        cells = (
            f"{rank:3}",
            entry.name + " " * (name_width - _columns(entry.name)),
            f"{entry.score:{score_width},}",
            str(entry.time),
            how_far(game, entry.reach),
            "chosen seed" if entry.chosen_seed else "",
            "" if entry.verified else "unverified",
        )
        lines.append("  ".join(filter(None, cells)))
    return "\n".join(lines)


def _columns(text: str) -> int:
    """How wide a terminal draws it."""
    return sum(2 if unicodedata.east_asian_width(c[0]) in "WF" else 1 for c in characters(text))
