"""`arcade-gl scores`: list, import or export a game's high scores."""

import json
import sys
import unicodedata
from argparse import Namespace
from pathlib import Path

from arcade_gl import games
from arcade_gl.errors import UserError
from arcade_gl.game import Game
from arcade_gl.records.csv_scores import read_csv, to_csv
from arcade_gl.records.names import characters
from arcade_gl.records.store import Entry, Score, Store, require_scored
from arcade_gl.storage import write_atomically


def run(args: Namespace) -> None:
    game = require_scored(games.load(args.game))
    store = Store()
    try:
        if args.action == "import":
            scores = read_csv(args.file)
            added = store.merge(game, scores)
            known = f"; {len(scores) - added:,} already there" if added < len(scores) else ""
            print(f"Added {_count(added)} to {game.title}{known}.")
        elif args.action == "export":
            _export(store.scores(game), args.file)
        elif args.json:
            print(json.dumps([entry.as_json() for entry in store.top(game)], indent=2))
        else:
            print(_table(game, store.top(game)))
    finally:
        if notice := store.take_notice():
            print(f"arcade-gl: {notice}", file=sys.stderr)


def _export(scores: list[Score], path: Path) -> None:
    if path.is_file() and path.suffix.lower() not in (".csv", ".tsv", ".txt", ""):
        raise UserError(f"That would replace {path}, which is not a CSV file. Choose another name.")
    write_atomically(path, to_csv(scores))
    if path.is_file():  # and not, say, standard output
        print(f"Wrote {_count(len(scores))} to {path}.")


def _count(scores: int) -> str:
    return "1 score" if scores == 1 else f"{scores:,} scores"


def _table(game: Game, entries: list[Entry]) -> str:
    if not entries:
        return f"{game.title} has no scores yet. Set one with: arcade-gl play {game.name}"
    name_width = max(_columns(entry.name) for entry in entries)
    score_width = len(f"{entries[0].score:,}")
    return "\n".join(
        f"{rank:3}  {entry.name}{' ' * (name_width - _columns(entry.name))}"
        f"  {entry.score:{score_width},}  {entry.time}{'' if entry.verified else '  unverified'}"
        for rank, entry in enumerate(entries, 1)
    )


def _columns(text: str) -> int:
    """How wide a terminal draws it."""
    return sum(2 if unicodedata.east_asian_width(c[0]) in "WF" else 1 for c in characters(text))
