"""Tables apart by rules and players, and how far each score got: stored, listed, as CSV, served."""

import json
import sqlite3
from contextlib import closing

import pytest

from arcade_gl import catalog
from arcade_gl.cli import main
from arcade_gl.errors import UserError
from arcade_gl.records.csv_scores import from_csv, to_csv
from arcade_gl.records.pending import Pending
from arcade_gl.records.store import Result, Store
from arcade_gl.records.tables import Table
from arcade_gl.runs.reach import UNKNOWN, Reach
from tests.records import gauntlet
from tests.records.gauntlet import GAME, played
from tests.records.serving import serving
from tests.support import top_of

HEADER = "name,score,time,rules_version,seats,chosen_seed,stage,place,cleared\n"
RUNS = {
    "Old": {"wins": 3, "version": 1},
    "Pair": {"wins": 2, "seats": 2},
    "Low": {"wins": 1},
    "Won": {"wins": 3},
}
# The rank, name, rules, seats, stage, place and whether it cleared.
LISTED = [
    (1, "Won", 2, 1, 2, "king", True),
    (2, "Low", 2, 1, 1, "ogre", False),
    (1, "Pair", 2, 2, 2, "king", False),
    (1, "Old", 1, 1, 2, "king", True),
]


def listed(entries):
    keys = ("rank", "name", "rules_version", "seats", "stage", "place", "cleared")
    return [tuple(entry[key] for key in keys) for entry in entries]


@pytest.fixture
def placings(store):
    catalog.register(GAME)
    for seed, (name, how) in enumerate(RUNS.items()):
        run = played(seed=seed, **how)
        Pending(store).put(Result.of(name, run.replay(), run.score, Reach.of(run), name == "Low"))
    return [placing for _, placing in Pending(store).enter()]


def test_each_rules_version_and_number_of_players_ranks_apart(store, placings):
    assert [placing.rank for placing in placings] == [1, 1, 1, 1]
    assert list(store.tables(GAME)) == [Table(2, 1), Table(2, 2), Table(1, 1)]
    assert [entry.name for entry in top_of(store, GAME)] == ["Won", "Low"]


def test_the_command_lists_every_table(placings, capsys):
    main(["scores", "list", "gauntlet", "--json"])
    assert listed(json.loads(capsys.readouterr().out)) == LISTED
    main(["scores", "list", "gauntlet"])
    assert [line.split("  ")[-1] for line in capsys.readouterr().out.splitlines()] == [
        *("Rules 2 (current) · 1 player", "All clear", "chosen seed", ""),
        *("Rules 2 (current) · 2 players", "King", ""),
        *("Rules 1 (old) · 1 player", "All clear"),
    ]


def test_csv_carries_it_all_to_another_folder(store, placings, tmp_path):
    data, other = to_csv(store.scores(GAME)), Store(tmp_path / "other")
    assert data.decode().startswith(HEADER)
    assert [other.merge(GAME, from_csv(data).scores) for _ in range(2)] == [4, 0]
    assert other.scores(GAME) == store.scores(GAME)


def test_an_import_that_names_no_rules_ranks_with_the_first_and_claims_nothing(store, placings):
    sheet = b"place,name,score,time,stage\n1st,Ann,7,2024-05-06 21:15:00,final\n"
    store.merge(GAME, from_csv(sheet).scores)
    entry = store.tables(GAME)[Table(1)][-1]
    assert (entry.name, entry.rules_version, entry.reach) == ("Ann", None, UNKNOWN)


def test_details_are_read_as_a_spreadsheet_saves_them():
    header = "Name;Score;Time;Rules version;Seats;Chosen seed;Stage;Place;Cleared\n"
    (score,) = from_csv(f"{header}Ann;7;6.5.2024 21:15;2,00;2;FALSE;3; King ;TRUE".encode()).scores
    assert score[3:] == (2, 2, False, Reach(3, "king", True))


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("0", "rules_version"),
        ("2,99", "seats"),
        ("2,1,maybe", "chosen_seed"),
        ("2,1,no,1.5", "stage"),
        ("2,1,no,1,=1+1", "place"),
        ("2,1,no,1,king,won", "cleared"),
    ],
)
def test_a_detail_that_makes_no_sense_is_named(cells, cause):
    with pytest.raises(UserError, match=f"line 2: .*{cause}"):
        from_csv(f"{HEADER}Ann,7,2024-05-06 21:15:00,{cells}\n".encode())


def test_a_column_that_the_header_lacks_is_named():
    with pytest.raises(UserError, match="no column called time or date"):
        from_csv(f"{HEADER.replace('time,', '')}Ann,7,2,1,no,1,king,no\n".encode())


def test_a_row_whose_details_were_spoilt_stays_in_view(store, placings, home):
    with closing(sqlite3.connect(home / "scores.sqlite")) as db, db:
        db.execute(
            "UPDATE scores SET rules_version='x', seats=1.5, stage='y', place=x'00', cleared=7"
        )
    ((table, entries),) = store.tables(GAME).items()
    assert (table, [entry.reach for entry in entries]) == (Table(1, 1), [UNKNOWN] * 4)


def test_the_server_finds_out_for_itself_and_shows_every_table(home):
    with serving(home, "--game", gauntlet.__file__) as server:
        for seed, (name, how) in enumerate(RUNS.items()):
            data = played(seed=seed, **how).replay().to_bytes()
            assert server.ask("POST", f"/api/scores?name={name}&cleared=1&stage=9", data)[0] == 201
        assert listed(server.ranking("gauntlet")) == LISTED
        for path in ("/", "/scores/gauntlet"):
            page = server.ask("GET", path)[1].decode()
            order = [
                "Rules 2 (current) · 1 player",
                "Won",
                "All clear",
                "2 players",
                "Rules 1",
                "Old",
            ]
            assert sorted(order, key=page.index) == order
