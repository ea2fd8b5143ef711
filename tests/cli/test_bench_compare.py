"""`bench --compare`, on a machine whose clock moves only as the test says."""

import json
import os
import platform
from types import SimpleNamespace

import pytest

from arcade_gl import core
from arcade_gl.cli import bench, bench_timing, main
from arcade_gl.cli.bench_jobs import Job


class Machine:
    def __init__(self, path, capsys):
        self.path, self.capsys = path, capsys
        self.now, self.pace, self.free = 0, 1, True
        self.ms = {"steady": 2, "other": 5, "cache": 1, "memory": 4}
        self.disturbances, self.made, self.threads = {}, [], set()

    def work(self, name, factor=1):
        self.now += self.ms[name] * self.pace * factor / 1000
        self.threads.add(core.threads())

    def job(self, name):
        factor = next(self.disturbances.get(name, iter(())), 1)
        self.made.append(name)
        return Job(name, 1, "things", lambda: self.work(name, factor), True)

    def yardsticks(self):
        return {name: lambda name=name: self.work(name) for name in ("cache", "memory")}

    def save(self, encoding="utf-8"):
        assert main(["bench", "--json"]) == 0
        self.path.write_text(self.capsys.readouterr().out, encoding)

    def edit(self, **changes):
        self.path.write_text(json.dumps(json.loads(self.path.read_text()) | changes))

    def save_as_0_2_0(self, threads):
        results = [{"name": "steady", "ms": 2.0, "per_second": 500, "unit": "things"}]
        where = {"machine": platform.machine(), "simd": core.simd(), "threads": threads}
        self.path.write_text(json.dumps({"version": "0.2.0", **where, "results": results}))

    def compare(self):
        self.made.clear()
        self.threads.clear()
        status = main(["bench", "--compare", str(self.path)])
        self.out, self.err = self.capsys.readouterr()
        return status

    def row(self, name):
        return next(words for line in self.out.splitlines() if name in (words := line.split())[1:2])


@pytest.fixture
def machine(monkeypatch, capsys, tmp_path):
    machine, threads = Machine(tmp_path / "old.json", capsys), core.threads()
    clocks = SimpleNamespace(perf_counter=lambda: machine.now, thread_time=lambda: machine.now)
    monkeypatch.setattr(bench_timing, "time", clocks)
    monkeypatch.setattr(bench_timing, "yardsticks", machine.yardsticks)
    monkeypatch.setattr(bench_timing, "cores_are_free", lambda count: machine.free)
    jobs = [lambda: machine.job("steady"), lambda: machine.job("other")]
    monkeypatch.setattr(bench, "JOBS", jobs)
    core.set_threads(4)
    machine.save()
    yield machine
    assert core.threads() == 4
    core.set_threads(threads)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ms", [1, 2, 2.18])
def test_what_is_within_a_tenth_passes_at_once(machine, encoding, ms):
    machine.save(encoding)
    machine.ms["steady"] = ms
    assert machine.compare() == 0
    assert machine.made == ["steady", "other"] and machine.threads == {1}
    assert "0 of 2 slower" in machine.out


def test_a_slowdown_is_named_after_it_alone_is_timed_again(machine):
    machine.ms["steady"] = 2.5
    assert machine.compare() == 3
    assert machine.row("steady") == ["SLOWER", "steady", "2.000", "2.500", "+25%", "+10%"]
    assert machine.row("other")[0] == "ok"
    assert machine.made == ["steady", "other"] + ["steady"] * 7


def test_a_disturbance_that_passes_is_no_slowdown(machine):
    machine.disturbances["steady"] = iter([3, 2, 2])
    assert machine.compare() == 0
    assert machine.made.count("steady") == 4


@pytest.mark.parametrize(("ms", "status"), [(2.3, 0), (2.5, 3)])
def test_a_job_that_was_noisy_has_a_wider_limit(machine, ms, status):
    machine.disturbances["steady"] = iter([0.9, 1, 1.1])
    machine.save()
    machine.ms["steady"] = ms
    assert machine.compare() == status
    assert machine.row("steady")[-1] == "+20%"


@pytest.mark.parametrize(
    ("pace", "changes", "status"),
    [
        (2, {}, 0),
        (2, {"steady": 2.5}, 3),
        (1, {"steady": 2.5, "other": 6.25}, 3),
        (1, {"memory": 6, "other": 7.5}, 0),
        (0.5, {"steady": 4}, 0),
    ],
    ids=["slower runner", "and slower code", "all code slower", "slower memory", "uneven gain"],
)
def test_the_machines_own_speed_is_allowed_for(machine, pace, changes, status):
    machine.pace = pace
    machine.ms |= changes
    assert machine.compare() == status


@pytest.mark.parametrize(("ms", "free", "status"), [(2, False, 0), (3, True, 3), (3, False, 1)])
def test_a_file_of_0_2_0_is_met_with_its_own_threads(machine, ms, free, status):
    machine.save_as_0_2_0(threads=2)
    machine.ms["steady"], machine.free = ms, free
    assert machine.compare() == status
    assert machine.threads == {2} and machine.row("other")[0] == "new"
    assert ("kept the cores busy" in machine.err) == (status == 1)


def test_a_file_of_0_2_0_needs_as_many_threads(machine):
    machine.save_as_0_2_0(threads=16)
    assert machine.compare() == 1
    assert "timed with 16 threads, and here there are 4" in machine.err


def test_jobs_that_came_or_went_are_listed(machine):
    machine.path.write_text(machine.path.read_text().replace('"other"', '"former"'))
    assert machine.compare() == 0
    assert machine.row("other")[0] == "new" and machine.row("former")[0] == "gone"
    assert "0 of 1 slower" in machine.out


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"simd": "mmx"}, "mmx path; this is"),
        ({"machine": "vax"}, "it is from vax"),
        ({"format": 3}, "in format 3, of a later Arcade GL"),
        ({"results": []}, "none of the jobs"),
        ({"results": 5}, "is not a result of bench"),
        ({"yardsticks": {"cache": []}}, "the times of 'cache'"),
        *(
            ({"results": [{"name": "steady", "rounds_ms": [2, ms]}]}, "the times of 'steady'")
            for ms in (0, "2", None, float("nan"), float("inf"))
        ),
    ],
)
def test_what_cannot_be_compared_is_said(machine, changes, message):
    machine.edit(**changes)
    assert machine.compare() == 1
    assert message in machine.err and "ok" not in machine.out.split()


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n", b"[1]", b'{"score": 1}', b'{"results'])
def test_another_kind_of_file_is_refused_before_any_timing(machine, content):
    machine.path.write_bytes(content)
    assert machine.compare() == 1
    assert "old.json is not a result of bench" in machine.err and not machine.made


def test_twice_as_many_cores_as_there_are_cannot_be_free():
    assert not bench_timing.cores_are_free(2 * os.cpu_count())
