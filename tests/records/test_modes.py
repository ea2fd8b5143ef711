"""Modes and makers' games, in the store, the commands and the real server."""

import dataclasses
import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from arcade_gl import Input, Run, catalog
from arcade_gl.cli import main
from arcade_gl.runs.replay import Replay
from tests.records.serving import serving
from tests.records.toy import TOY, scoring
from tests.support import arcade_gl, top_of, until

FILE = Path(__file__).with_name("duel.py")


def duel(ticks, mode=None, seed=1):
    return scoring(ticks, seed, catalog.load(FILE, mode))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server"), "--game", FILE) as server:
        yield server


def test_each_mode_has_its_own_table_and_ranks(store):
    hard, classic = store.add("Bo", duel(3, "very-hard")), store.add("Ada", duel(3))
    assert (hard.rank, classic.rank, hard.entry.score, classic.entry.score) == (1, 1, 30, 3)
    assert top_of(store, catalog.load(FILE)) == [classic.entry]
    assert top_of(store, catalog.load(FILE, "very-hard")) == [hard.entry]


def test_the_commands_take_a_file_and_a_mode(tmp_path, capsys):
    def scores(action, *more):
        capsys.readouterr()
        assert main(["scores", action, str(FILE), *map(str, more)]) == 0
        return capsys.readouterr().out

    (sheet := tmp_path / "in.csv").write_bytes(b"Ada,30,2024-05-06 21:15:00\n")
    assert "(Very hard)" in scores("import", sheet, "--mode", "very-hard")
    assert f"play {FILE}\n" in scores("list")
    assert json.loads(scores("list", "--json", "--mode", "very-hard"))[0]["score"] == 30
    scores("export", tmp_path / "out.csv", "--mode", "very-hard")
    assert (tmp_path / "out.csv").read_bytes() == sheet.read_bytes()
    assert "Added 1 score to" in scores("import", sheet)
    assert main(["scores", "list", str(FILE), "--mode", "veryhard"]) == 1
    assert "Did you mean very-hard?" in capsys.readouterr().err


def test_what_a_game_prints_as_it_loads_stays_out_of_the_output():
    assert arcade_gl("scores", "list", FILE, "--json").stdout == "[]\n"


def test_the_server_ranks_each_mode_of_a_makers_game(server):
    for name, mode in (("Ada", None), ("Bo", "very-hard")):
        status, entry = server.submit(name, duel(3, mode).to_bytes())
        assert (status, entry["rank"]) == (201, 1)
    assert [each["name"] for each in server.ranking("duel")] == ["Ada"]
    assert server.ranking("duel/classic") == server.ranking("duel")
    (entry,) = server.ranking("duel/very-hard")
    assert Replay.from_bytes(server.ask("GET", entry["replay"])[1]).game.mode == "very-hard"
    front, page = (server.ask("GET", path)[1].decode() for path in ("/", "/scores/duel/very-hard"))
    assert all(text in front for text in ("Ada", "Bo", 'href="/scores/duel/very-hard"'))
    assert "<bdi>Bo" in page and "Ada" not in page and 'href="/scores/duel"' in page
    assert "<b>" not in front + page


def test_a_refusal_holds_the_reason_and_nothing_that_the_game_printed(server):
    status, answer = server.submit("Ada", dataclasses.replace(duel(4), score=9).to_bytes())
    assert (status, answer["error"]) == (422, "The replay claims 9 points, but playing it gives 4.")


def test_practice_is_not_ranked(server):
    run = Run(FILE, start_at="boss")
    run.step(Input(fire=True))
    status, answer = server.submit("Ada", run.replay().to_bytes())
    assert (status, "practice" in answer["error"]) == (422, True)


def test_a_run_of_a_game_that_the_server_lacks_is_kept(server, open_outbox, home):
    outbox = open_outbox(server.address)
    outbox.submit("Ada", scoring(3, game=TOY))
    until(lambda: "lacks this game" in outbox.status)
    assert len(list(home.glob("outbox/*/*.json"))) == 1


def test_a_replay_cannot_name_a_file_to_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trap.py").write_text("open('ran', 'w')")
    game = dataclasses.replace(TOY)
    replay = scoring(3, game=game)
    object.__setattr__(game, "name", "trap.py")
    with serving(tmp_path) as server:
        assert server.submit("Ada", replay.to_bytes())[0] == 501
    assert not (tmp_path / "ran").exists()


def test_scores_of_a_game_that_is_gone_stay_and_break_nothing(store, home):
    entry = store.add("Ada", duel(3)).entry
    with serving(home, "--data", home) as server:
        assert (server.ask("GET", "/")[0], server.ask("GET", "/scores/duel")[0]) == (200, 404)
    assert top_of(store, catalog.load(FILE)) == [entry]


@pytest.mark.skipif(sys.platform == "win32", reason="a process can't be asked to stop there")
def test_stopping_the_server_ends_its_checks_and_refuses_no_run(home, tmp_path, monkeypatch):
    data = duel(3).to_bytes()
    monkeypatch.setenv("DUEL_STUCK", str(sign := tmp_path / "stuck"))
    with ThreadPoolExecutor() as pool, serving(home, "--game", FILE) as server:
        answer = pool.submit(server.submit, "Ada", data)
        until(sign.exists)
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert answer.exception() or "final" not in answer.result()[1]


def test_game_files_that_cannot_be_served_are_explained(tmp_path, capsys):
    twin = shutil.copy(FILE, tmp_path / "twin.py")
    (nameless := tmp_path / "nameless.py").write_text(FILE.read_text().replace('"duel"', '""'))
    for files, cause in [
        ([FILE, twin], "both have a game called 'duel'"),
        ([nameless], "needs a name"),
        ([tmp_path / "absent.py"], "no file called"),
        (["laser"], "takes a .py file"),
    ]:
        assert main(["serve", "--port", "0", *(f"--game={file}" for file in files)]) == 1
        assert cause in capsys.readouterr().err
