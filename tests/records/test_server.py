"""`arcade-gl serve` as a real process on loopback, with the real games."""

import dataclasses
import http.client
import json
import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from urllib.parse import quote

import psutil
import pytest

from arcade_gl import games
from arcade_gl.cli import main
from arcade_gl.records.replay import MAX_BYTES, Replay, verify
from arcade_gl.records.server import checks
from arcade_gl.records.server.app import create_app
from tests.records.toy import TOY, autopilot, scoring
from tests.support import arcade_gl, until

BINARY = {"Content-Type": "application/octet-stream"}


@dataclasses.dataclass
class Server:
    process: subprocess.Popen
    address: str

    def ask(self, method, path, body=None, headers=BINARY):
        with closing(http.client.HTTPConnection(self.address, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def submit(self, name, data):
        status, body = self.ask("POST", f"/api/scores?name={quote(name)}", data)
        return status, json.loads(body)

    def ranking(self, game):
        return json.loads(self.ask("GET", f"/api/scores/{game}")[1])

    def freeze_check(self, frozen):
        """Stop the next worker in its tracks, which makes its check as long as a test likes."""

        def started():
            for child in set(psutil.Process(self.process.pid).children()) - set(frozen):
                with suppress(psutil.Error):
                    if checks.worker.__name__ in child.cmdline():
                        return child

        frozen.append(until(started))
        frozen[-1].suspend()


@contextmanager
def serving(home):
    command = [sys.executable, "-m", "arcade_gl", "serve", "--port", "0"]
    environment = os.environ | {"ARCADE_GL_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process, re.search("http://(.+)/", process.stdout.readline())[1])
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as server:
        yield server


def run(game="side", seed=1, ticks=900):
    return autopilot(games.load(game), seed, ticks)


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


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
    assert not list(home.glob("outbox/*"))


def test_the_same_run_is_entered_once_even_when_sent_twice_at_once(server):
    data = run("drag").to_bytes()
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(server.submit, ["Ada", "Bo"], [data, data]))
    answers.append(server.submit("Cy", data))
    assert sorted(status for status, _ in answers) == [201, 409, 409]
    assert len(server.ranking("drag")) == 1


def test_html_in_a_name_shows_as_text(server):
    assert server.submit("<img src=x>&\"'", run(seed=3).to_bytes())[0] == 201
    for path in ("/", "/scores/side"):
        page = server.ask("GET", path)[1].decode()
        assert "&lt;img src=x&gt;&amp;&#34;&#39;" in page
        assert "<img" not in page


def test_bad_submissions_are_refused_with_the_cause(server):
    good = run(seed=4, ticks=10)
    for name, data, expected, cause in [
        ("x" * 17, good.to_bytes(), 400, "at most 16"),
        ("Ada", run("formations", ticks=10).to_bytes(), 400, "has no scores"),
        ("Ada", good.to_bytes()[:-5], 422, "truncated"),
        ("Ada", b"hello", 422, "not an Arcade GL replay"),
        ("Ada", dataclasses.replace(good, seed=5).to_bytes(), 422, "checkpoint 1"),
        ("Ada", dataclasses.replace(good, rules_version=99).to_bytes(), 501, "newer version"),
    ]:
        status, answer = server.submit(name, data)
        assert (status, answer.get("final", False)) == (expected, expected != 501)
        assert cause in answer["error"]
    assert server.ask("POST", "/api/scores", good.to_bytes(), {})[0] == 415


def test_a_body_past_the_limit_is_refused_before_it_is_sent(server):
    assert server.ask("POST", "/api/scores", None, {"Content-Length": MAX_BYTES + 1})[0] == 413
    assert server.submit("Ada", bytes(MAX_BYTES))[0] == 422


@pytest.mark.parametrize(
    "path", ["/scores/formations", "/api/scores/x", f"/replays/side/{10**30}.replay", "/x"]
)
def test_what_does_not_exist_is_not_found(server, path):
    assert server.ask("GET", path)[0] == 404


def test_while_every_check_is_busy_pages_answer_and_more_runs_are_turned_away(tmp_path):
    runs = [run(seed=seed, ticks=10).to_bytes() for seed in range(checks.MAX_CHECKS + 1)]
    frozen, answers = [], []
    with ThreadPoolExecutor(checks.MAX_CHECKS) as pool, serving(tmp_path) as server:
        for data in runs[:-1]:
            answers.append(pool.submit(server.submit, "Ada", data))
            server.freeze_check(frozen)
        assert server.ask("GET", "/")[0] == 200
        assert server.submit("Bo", runs[-1])[0] == 503

        frozen[0].resume()
        assert answers[0].result()[0] == 201
        frozen[1].kill()
        assert answers[1].result() == (500, {"error": "The check didn't finish. Try again later."})
        assert server.submit("Bo", runs[-1])[0] == 201

        if sys.platform == "win32":  # where a process can't be asked to stop
            for worker in frozen[2:]:
                worker.kill()
        else:
            server.process.terminate()
            assert server.process.wait(60) == 0
            assert not any(worker.is_running() for worker in frozen)


def post(store, replay):
    with create_app(store, checks.Checks()).test_client() as browser:
        return browser.post("/api/scores", data=replay.to_bytes(), headers=BINARY)


def test_a_check_that_takes_too_long_is_ended(store, monkeypatch):
    monkeypatch.setattr(checks, "CHECK_SECONDS", 0)
    answer = post(store, run(ticks=10))
    assert (answer.status_code, "longer than the limit" in answer.json["error"]) == (422, True)


def test_only_the_current_rules_are_ranked(store, monkeypatch):
    replay = scoring(3)
    monkeypatch.setitem(TOY.rules, 2, None)
    answer = post(store, replay)
    assert (answer.status_code, "server ranks rules 2" in answer.json["error"]) == (422, True)


def test_a_store_that_cannot_be_written_asks_the_client_to_come_back(store, home):
    (home / "scores.lock").mkdir(parents=True)
    answer = post(store, run(ticks=10))
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
    assert str(home) not in answer.text


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = arcade_gl("serve", "--port", port)
    assert result.returncode == 1
    assert result.stderr.startswith(f"arcade-gl: Port {port} is already in use")


def test_a_missing_extra_is_explained(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "waitress.server", None)
    assert main(["serve"]) == 1
    assert 'pip install "arcade-gl[server]"' in capsys.readouterr().err
