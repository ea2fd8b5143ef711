"""`arcade-gl serve` as a real process on loopback, with the real games."""

import dataclasses
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from arcade_gl import catalog
from arcade_gl.cli import main
from arcade_gl.game import Setup
from arcade_gl.runs.playback import verify
from arcade_gl.runs.replay import MAX_BYTES, Replay
from tests.records.serving import serving
from tests.records.toy import autopilot
from tests.support import arcade_gl, top_of, until


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


def run(game="side", seed=1, ticks=900):
    return autopilot(catalog.load(game), seed, ticks)


def test_it_listens_on_loopback_only(server):
    assert server.address.startswith("127.0.0.1:")  # the greeting gives the socket's own name


def test_the_client_submits_and_the_ranking_shows_it(server, open_outbox):
    replay = run("laser")
    outbox = open_outbox(server.address)
    outbox.submit("名無しさん", replay)
    until(lambda: not outbox.status.startswith("Sending"))
    assert outbox.status == "Ranked #1 on the server."
    (entry,) = server.ranking("laser")
    assert (entry["rank"], entry["name"], entry["verified"]) == (1, "名無しさん", True)
    downloaded = Replay.from_bytes(server.ask("GET", entry["replay"])[1])
    assert entry["score"] == verify(downloaded).score == replay.score > 0
    assert "名無しさん" in server.ask("GET", "/scores/laser")[1].decode()


def test_a_false_score_is_refused_and_the_client_drops_it(server, open_outbox, home):
    outbox = open_outbox(server.address)
    outbox.submit("Cheat", dataclasses.replace(run(seed=2), score=999_999))
    until(lambda: not outbox.status.startswith("Sending"))
    assert outbox.status.startswith("Refused: The replay claims 999,999 points")
    assert "Cheat" not in [entry["name"] for entry in server.ranking("side")]
    assert not list(home.glob("outbox/*/*"))


def test_the_same_run_is_entered_once_even_when_sent_twice_at_once(server):
    data = run("drag").to_bytes()
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(server.submit, ["Ada", "Bo"], [data, data]))
    answers.append(server.submit("Cy", data))
    assert sorted(status for status, _ in answers) in ([201, 409, 409], [201, 409, 503])
    assert len(server.ranking("drag")) == 1


def test_html_in_a_name_shows_as_text(server):
    assert server.submit("<img src=x>&\"'", run(seed=3).to_bytes())[0] == 201
    for path in ("/", "/scores/side"):
        page = server.ask("GET", path)[1].decode()
        assert "&lt;img src=x&gt;&amp;&#34;&#39;" in page
        assert "<img" not in page


def test_bad_submissions_are_refused_with_the_cause(server):
    good = run(seed=4, ticks=290)
    for name, data, expected, cause in [
        ("x" * 17, good.to_bytes(), 400, "at most 16"),
        ("Ada", run("formations", ticks=10).to_bytes(), 400, "has no scores"),
        ("Ada", run(ticks=1).to_bytes(), 422, "no points"),
        ("Ada", good.to_bytes()[:-5], 422, "truncated"),
        ("Ada", b"hello", 422, "not a replay of Arcade GL"),
        (
            "Ada",
            dataclasses.replace(good, setup=Setup(good.game, 5)).to_bytes(),
            422,
            "checkpoint 1",
        ),
        (
            "Ada",
            dataclasses.replace(
                good, setup=Setup(dataclasses.replace(good.game, rules={99: None}))
            ).to_bytes(),
            501,
            "newer version",
        ),
    ]:
        status, answer = server.submit(name, data)
        assert (status, answer.get("final", False)) == (expected, expected != 501)
        assert cause in answer["error"]
    assert server.ask("POST", "/api/scores", good.to_bytes(), {})[0] == 415


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    assert server.ask("POST", "/api/scores", None, {"Content-Length": MAX_BYTES + 1})[0] == 413
    assert server.submit("Ada", bytes(MAX_BYTES))[0] == 422


@pytest.mark.parametrize(
    "path",
    [
        "/scores/formations",
        "/api/scores/x",
        "/scores/side/x",
        f"/replays/side/{10**30}.replay",
        "/x",
    ],
)
def test_what_does_not_exist_is_not_found(server, path):
    assert server.ask("GET", path)[0] == 404


def test_a_players_own_scores_are_neither_published_nor_added_to(home, store):
    own = store.add("Private", run(seed=6)).entry
    with serving(home) as server:
        assert f'--data "{home}"' in server.greeting
        assert server.ranking("side") == []
        assert server.ask("GET", f"/replays/side/{own.id}.replay")[0] == 404
        assert server.submit("Visitor", run(seed=7).to_bytes())[0] == 201
    assert top_of(store, catalog.load("side")) == [own]
    assert list(store.replays.iterdir()) == [own.replay]


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = arcade_gl("serve", "--port", port)
    assert result.returncode == 1
    assert result.stderr.startswith(f"arcade-gl: Port {port} is already in use")


def test_a_missing_extra_is_explained(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "waitress.server", None)
    monkeypatch.delitem(sys.modules, "arcade_gl.records.server.connections", raising=False)
    assert main(["serve"]) == 1
    assert 'pip install "arcade-gl[server]"' in capsys.readouterr().err
