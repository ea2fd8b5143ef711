"""The server's limits on checks, senders, storage and connections, each made small."""

import dataclasses
import http.client
import shutil
import socket
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest
from waitress import wasyncore

from arcade_gl import catalog
from arcade_gl.records import client, connection
from arcade_gl.records.server import checks, connections, line, quotas
from arcade_gl.records.server.app import MAX_WORKING, create_app
from arcade_gl.runs.replay import Replay
from tests.records.serving import BINARY, Server
from tests.records.toy import TOY, autopilot, scoring
from tests.support import PATIENCE, until

PASSED = (checks.Outcome.PASSED, '["", null, null, false]')


@pytest.fixture
def server_checks():
    return checks.Checks()


@pytest.fixture
def storage():
    return 2**20


@pytest.fixture
def app(store, server_checks, storage, monkeypatch):
    monkeypatch.setattr(catalog, "scored", lambda: [TOY, catalog.load("laser")])
    monkeypatch.setattr(quotas, "MIN_FREE_BYTES", 0)
    store.prepare()
    return create_app(store, server_checks, quotas.Quotas(store.replays, storage))


@pytest.fixture
def post(app):
    def post(replay, sender="a"):
        origin = {"REMOTE_ADDR": sender}
        return app.test_client().post(
            "/api/scores", data=replay.to_bytes(), headers=BINARY, environ_base=origin
        )

    return post


class Checker:
    """Stands in for the worker processes. A check that is held lasts until it is released."""

    def __init__(self, post, pool, line):
        self.played, self.verdict = [], PASSED
        self._post, self._pool, self._line = post, pool, line
        self._held, self._answers = {}, []

    def play(self, data, *_):
        self.played.append(data)
        if data in self._held:
            self._held[data].wait(PATIENCE)
        return self.verdict

    def hold(self, replay):
        self._held[replay.to_bytes()] = threading.Event()

    def release(self, data):
        self._held[data].set()

    def send(self, replay, sender):
        """Whether its check has begun, rather than waits its turn."""

        def among(tickets):
            with self._line._lock:
                return any(ticket.run_id == replay.run_id for ticket in tickets)

        self.hold(replay)
        self._answers.append(self._pool.submit(self._post, replay, sender))
        until(lambda: among(self._line.under_way) or among(self._line.waiting))
        return among(self._line.under_way) and until(lambda: replay.to_bytes() in self.played)

    def next_after(self, replay):
        """End that check, and give the replay of the one that then begins."""
        count = len(self.played)
        self.release(replay.to_bytes())
        return until(lambda: self.played[count:])[0]

    def finish(self):
        for data in self._held:
            self.release(data)
        return [answer.result().status_code for answer in self._answers]


@pytest.fixture
def checker(post, server_checks, monkeypatch):
    with ThreadPoolExecutor(20) as pool:
        checker = Checker(post, pool, server_checks.line)
        monkeypatch.setattr(checks.Checks, "_play", checker.play)
        monkeypatch.setattr(line, "LONG_RUN_SECONDS", 1)
        yield checker
        checker.finish()


def long_run(seed):
    return scoring(2 * TOY.tick_rate, seed)


def laser_run():
    return autopilot(catalog.load("laser"), ticks=300)


def test_a_run_sent_four_times_is_checked_once_and_shuts_nobody_out(post, checker):
    assert checker.send(long_run(1), "a")
    assert [post(long_run(1), sender).status_code for sender in "aab"] == [503] * 3
    assert [post(scoring(3, seed), "ab"[seed]).status_code for seed in (0, 1)] == [201, 201]
    assert checker.finish() == [201]
    assert post(long_run(1)).status_code == 409
    assert checker.played.count(long_run(1).to_bytes()) == 1


def test_neither_long_runs_nor_one_sender_can_take_every_place(app, checker):
    assert checker.send(long_run(1), "a")
    assert not checker.send(long_run(2), "a")
    assert checker.send(scoring(3, 1), "a")
    assert not checker.send(scoring(3, 2), "a")
    assert checker.send(long_run(3), "b")
    assert not checker.send(long_run(4), "c")
    assert checker.send(scoring(3, 3), "c")
    assert not checker.send(scoring(3, 4), "d")
    assert app.test_client().get("/").status_code == 200
    # It passes earlier runs: the long ones have no place, and the other's sender has two.
    assert checker.next_after(scoring(3, 3)) == scoring(3, 4).to_bytes()
    assert checker.next_after(long_run(3)) == long_run(4).to_bytes()
    assert checker.finish() == [201] * 8


def test_a_sender_with_no_check_under_way_goes_before_those_with_one(checker):
    begun = [checker.send(scoring(3, seed), sender) for seed, sender in enumerate("aabbabcd")]
    assert begun == [True] * 4 + [False] * 4
    order = [checker.next_after(scoring(3, seed)) for seed in (0, 2, 6, 7)]
    assert order == [scoring(3, seed).to_bytes() for seed in (6, 7, 4, 5)]


def test_a_run_that_is_ranked_or_in_line_already_is_answered_at_once(post, checker):
    assert post(scoring(3, 9)).status_code == 201
    assert [checker.send(scoring(3, seed), "a") for seed in range(3)] == [True, True, False]
    assert [post(scoring(3, seed)).status_code for seed in (9, 2)] == [409, 503]
    assert (checker.finish(), len(checker.played)) == ([201] * 3, 4)


@pytest.mark.parametrize("limit", ["MAX_WAITING", "MAX_WAITING_BYTES"])
def test_the_line_is_limited_and_one_sender_gets_half(
    post, checker, server_checks, monkeypatch, limit
):
    assert checker.send(long_run(1), "a") and checker.send(long_run(2), "b")
    memory = server_checks.line.under_way[0].memory
    monkeypatch.setattr(line, limit, 4 if limit == "MAX_WAITING" else 4.2 * memory)
    assert not any(checker.send(long_run(seed), "a") for seed in (3, 4))
    assert "from your address" in post(long_run(5), "a").json["error"]
    assert not any(checker.send(long_run(seed), "b") for seed in (6, 7))
    refusal = post(long_run(8), "c")
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "5")
    assert "final" not in refusal.json
    assert post(scoring(3), "c").status_code == 201  # it has a place, so needs no room in line
    assert checker.finish() == [201] * 6
    assert post(long_run(8), "c").status_code == 201


def test_a_run_takes_no_more_memory_than_the_line_allows_for():
    data = scoring(6000).to_bytes()
    tracemalloc.start()
    replay = Replay.from_bytes(data)
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    with line.Line().join("a", replay, len(data)) as ticket:
        assert taken <= ticket.memory


def test_stopping_sends_away_those_who_wait(checker, server_checks):
    assert [checker.send(long_run(seed), "a") for seed in range(3)] == [True, False, False]
    server_checks.stop()
    assert (checker.finish()[1:], len(checker.played)) == ([503, 503], 1)


def test_few_requests_are_worked_on_at_once(app, store, monkeypatch):
    inside, released = [], threading.Event()

    def tables(*_):
        inside.append(released.is_set())
        released.wait(PATIENCE)
        return {}

    monkeypatch.setattr(store, "tables", tables)
    with ThreadPoolExecutor(3 * MAX_WORKING) as pool:
        pages = [pool.submit(app.test_client().get, "/scores/toy") for _ in range(3 * MAX_WORKING)]
        until(lambda: len(inside) >= MAX_WORKING and all(page.running() for page in pages))
        released.set()
    assert inside.count(False) == MAX_WORKING
    assert {page.result().status_code for page in pages} == {200}


def test_a_false_run_is_checked_once_and_does_not_bar_the_true_one(post, checker):
    false = dataclasses.replace(scoring(3), score=9)
    checker.verdict = (checks.Outcome.REFUSED, "False.")
    assert [post(false).json for _ in range(3)] == [{"error": "False.", "final": True}] * 3
    checker.verdict = PASSED
    assert (post(scoring(3)).status_code, len(checker.played)) == (201, 2)


def test_a_check_that_dies_is_no_verdict(post, checker):
    checker.verdict = (-9, "")
    answer = post(scoring(3))
    assert (answer.status_code, "final" in answer.json) == (500, False)
    checker.verdict = PASSED
    assert post(scoring(3)).status_code == 201


def test_a_check_past_its_cpu_time_is_refused(post, monkeypatch):
    replay = laser_run()
    monkeypatch.setattr(checks, "SPARE_CPU_SECONDS", 0.001 - replay.ticks / replay.game.tick_rate)
    monkeypatch.setattr(checks, "PATIENCE", 1000 * PATIENCE)
    answer = post(replay)
    assert (answer.status_code, "CPU time" in answer.json["error"]) == (422, True)


def test_a_check_that_is_slow_only_by_the_clock_may_be_sent_again(post, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(checks, "PATIENCE", 1e-6)
        answer = post(laser_run())
    assert (answer.status_code, "final" in answer.json) == (503, False)
    assert post(laser_run()).status_code == 201


def test_a_store_that_cannot_be_written_asks_the_client_to_come_back(post, checker, home):
    (home / "scores.lock").unlink(missing_ok=True)
    (home / "scores.lock").mkdir()
    answer = post(scoring(3))
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
    assert home.name not in answer.text


@pytest.mark.parametrize("limit", ["RUNS_AN_HOUR", "BYTES_AN_HOUR"])
def test_each_sender_has_a_quota_for_the_hour(post, checker, monkeypatch, limit):
    size = len(scoring(3).to_bytes())
    monkeypatch.setattr(quotas, limit, 2 if limit == "RUNS_AN_HOUR" else 2 * size)
    monkeypatch.setattr(quotas, "monotonic", lambda: 0)
    assert [post(scoring(3, seed)).status_code for seed in (1, 2, 3, 1)] == [201, 201, 429, 409]
    assert post(scoring(3, 4), "b").status_code == 201
    monkeypatch.setattr(quotas, "monotonic", lambda: 3600)
    assert post(scoring(3, 3)).status_code == 201


@pytest.mark.parametrize("storage", [5 * 4096])
def test_storage_is_limited_until_the_operator_makes_room(
    post, checker, store, monkeypatch, caplog
):
    monkeypatch.setattr(quotas, "monotonic", lambda: 0)
    assert [post(scoring(3, seed)).status_code for seed in range(7)] == [201] * 5 + [507] * 2
    assert (len(checker.played), caplog.text.count("--storage")) == (5, 1)
    next(store.replays.iterdir()).unlink()
    monkeypatch.setattr(quotas, "monotonic", lambda: 60)
    assert [post(scoring(3, seed)).status_code for seed in (5, 6)] == [201, 507]


def test_the_last_of_a_disk_is_left_free(post, checker, home, monkeypatch):
    monkeypatch.setattr(quotas, "MIN_FREE_BYTES", shutil.disk_usage(home).total)
    answer = post(scoring(3))
    assert (answer.status_code, "final" in answer.json) == (507, False)


@pytest.fixture
def listen(app):
    def listen(proxy=None):
        listener = socket.create_server(("127.0.0.1", 0))
        server = connections.create_http_server(app, listener, proxy)
        server.adj.asyncore_loop_timeout = 0.02
        (thread := threading.Thread(target=server.run, daemon=True)).start()
        cleanup.callback(server.task_dispatcher.shutdown)
        cleanup.callback(thread.join)
        # A request that ends may wake the server first, and it mustn't close the trigger meanwhile.
        cleanup.callback((pulled := threading.Event()).set)
        cleanup.callback(
            server.trigger.pull_trigger,
            lambda: pulled.wait(PATIENCE) and wasyncore.close_all(server._map),
        )
        return Server("{}:{}".format(*listener.getsockname()))

    with ExitStack() as cleanup:
        yield listen


def test_thirty_long_runs_at_once_are_checked_back_to_back(
    listen, checker, server_checks, open_outbox, home, monkeypatch
):
    """These players would never send again, so it doesn't matter when a version does so."""
    monkeypatch.setattr(client, "FIRST_RETRY_SECONDS", 1e6)
    monkeypatch.setattr(client, "LAST_RETRY_SECONDS", 1e6)
    monkeypatch.setattr(connection, "CONNECT_SECONDS", PATIENCE)
    server, outboxes = listen(), []
    for player in range(30):
        monkeypatch.setenv("ARCADE_GL_HOME", str(home / str(player)))
        checker.hold(replay := long_run(player))
        outboxes.append(open_outbox(server.address))
        outboxes[-1].submit(f"Player {player}", replay)
    until(lambda: len(server_checks.line.waiting) == 29)
    assert server.ask("GET", "/")[0] == 200
    assert server.submit("Quick", scoring(3).to_bytes())[0] == 201
    checker.played.remove(scoring(3).to_bytes())
    for count in range(1, 31):
        until(lambda count=count: len(checker.played) == count)
        checker.release(checker.played[-1])
    until(lambda: all(outbox.status.startswith("Ranked") for outbox in outboxes))
    assert (len(server.ranking("toy")), len(set(checker.played))) == (31, 30)


def test_pages_answer_when_the_line_is_full_and_those_who_leave_it_are_ranked(
    listen, checker, server_checks, monkeypatch
):
    for module in (line, connections):
        monkeypatch.setattr(module, "MAX_WAITING", 12)
    server, waiting = listen("127.0.0.1"), server_checks.line.waiting
    for player in range(line.MAX_CHECKS + 12):
        checker.hold(replay := scoring(3, player))
        with closing(http.client.HTTPConnection(server.address, timeout=PATIENCE)) as leaver:
            headers = BINARY | {"X-Forwarded-For": f"192.0.2.{player}"}
            leaver.request("POST", "/api/scores", replay.to_bytes(), headers)
            until(lambda player=player: len(checker.played) + len(waiting) > player)
    assert server.submit("Late", scoring(4).to_bytes())[0] == 503
    assert (server.ask("GET", "/")[0], len(checker.played)) == (200, line.MAX_CHECKS)
    checker.finish()
    until(lambda: len(server.ranking("toy")) == line.MAX_CHECKS + 12)


def begin_upload(server):
    upload = http.client.HTTPConnection(server.address, timeout=PATIENCE)
    upload.request("POST", "/api/scores", None, BINARY | {"Content-Length": 1_000_000})
    upload.sock.setblocking(False)
    return closing(upload.sock)


def drips(upload):
    """Send one more byte, and say whether the server still listens."""
    with suppress(ConnectionError):
        upload.send(b"x")
        try:
            return bool(upload.recv(1))
        except BlockingIOError:
            return True
    return False


def test_an_upload_that_drips_is_cut_off(listen, monkeypatch):
    monkeypatch.setattr(connections, "TRANSFER_SECONDS", 0.3)
    with begin_upload(listen()) as upload:
        until(lambda: not drips(upload))


def test_stalled_uploads_give_way_to_pages_and_runs(listen, checker, monkeypatch):
    monkeypatch.setattr(connections, "MAX_CONNECTIONS", 8)
    monkeypatch.setattr(connections, "TRANSFER_SECONDS", 1000)
    server = listen()
    with ExitStack() as cleanup:
        uploads = [cleanup.enter_context(begin_upload(server)) for _ in range(40)]
        assert server.ask("GET", "/")[0] == 200
        assert server.submit("Ada", scoring(3).to_bytes())[0] == 201
        until(lambda: sum(map(drips, uploads)) <= 8)


def test_the_time_that_a_check_takes_is_not_held_against_the_sender(listen, monkeypatch):
    def slow_check(*_):
        now[0] += 1000
        return PASSED if server.ask("GET", "/")[0] == 200 else None

    now = [0]
    monkeypatch.setattr(connections, "monotonic", lambda: now[0])
    monkeypatch.setattr(checks.Checks, "_play", slow_check)
    server = listen()
    assert server.submit("Ada", scoring(3).to_bytes())[0] == 201


@pytest.mark.parametrize(("proxy", "second"), [(None, 429), ("127.0.0.1", 201)])
def test_only_a_named_proxy_may_say_who_is_sending(listen, checker, monkeypatch, proxy, second):
    monkeypatch.setattr(quotas, "RUNS_AN_HOUR", 1)
    server = listen(proxy)
    for seed, expected in ((1, 201), (2, second)):
        headers = BINARY | {"X-Forwarded-For": f"192.0.2.{seed}"}
        assert (
            server.ask("POST", "/api/scores", scoring(3, seed).to_bytes(), headers)[0] == expected
        )
