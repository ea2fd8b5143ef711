"""Whether calls have become slower than in a saved result, beyond the noise."""

import statistics
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from arcade_gl.cli.bench_file import Baseline
from arcade_gl.cli.bench_timing import Rounds

LEAST_SLOWDOWN = 0.1
MOST_ATTEMPTS = 8


class Attempt(NamedTuple):
    jobs: Rounds
    yardsticks: Rounds


class Change(NamedTuple):
    old_ms: float
    new_ms: float
    limit: float  # on their ratio

    @property
    def is_slower(self) -> bool:
        return self.new_ms > self.limit * self.old_ms


class Comparison(NamedTuple):
    changes: dict[str, Change]
    machine: float  # how many times as long the machine itself takes, at worst
    attempts: int

    @property
    def slower(self) -> list[str]:
        return [name for name, change in self.changes.items() if change.is_slower]


def compare(
    old: Baseline, first: Attempt, time_again: Callable[[Collection[str]], Attempt]
) -> Comparison:
    """Noise passes and a slowdown stays, so what looks slow is timed again and again."""
    attempts = [first]
    while (found := _judge(old, attempts)).slower and len(attempts) < MOST_ATTEMPTS:
        attempts.append(time_again(found.slower))
    return found


def _judge(old: Baseline, attempts: Sequence[Attempt]) -> Comparison:
    yardsticks = _calmest([attempt.yardsticks for attempt in attempts])
    ratios = [
        statistics.median(rounds) / statistics.median(old.yardsticks[name])
        for name, rounds in yardsticks.items()
        if name in old.yardsticks
    ]
    # A job may be bound by the part of the machine that has slowed most, or gain nothing from it.
    machine, changes = max([1.0, *ratios]), {}
    for name, rounds in _calmest([attempt.jobs for attempt in attempts]).items():
        if before := old.jobs.get(name):
            limit = machine * (1 + max(LEAST_SLOWDOWN, _spread(before) + _spread(rounds)))
            changes[name] = Change(statistics.median(before), statistics.median(rounds), limit)
    return Comparison(changes, machine, len(attempts))


def _calmest(attempts: Sequence[Rounds]) -> Rounds:
    return {
        name: min((each[name] for each in attempts if name in each), key=statistics.median)
        for name in attempts[0]
    }


def _spread(rounds: Sequence[float]) -> float:
    """Of the middle half, as a share of the median."""
    if len(rounds) < 2:
        return 0
    low, median, high = statistics.quantiles(rounds, method="inclusive")
    return (high - low) / median


def describe(old: Baseline, found: Comparison, names: Collection[str]) -> Iterator[str]:
    """`names` are the jobs that there are now."""
    threads = "one thread" if old.threads == 1 else f"{old.threads} threads"
    yield f"Beside a result of Arcade GL {old.version}, with {threads}."
    if old.yardsticks:
        yield f"The limits allow for noise, and for {found.machine - 1:+.0%} in plain NumPy's time."
    else:
        yield "It records neither its noise nor its machine's speed, so it must be this machine's."
    yield f"{'':8}{'':46}{'old ms':>9}{'new ms':>9}{'change':>8}{'limit':>8}"
    for name in names:
        if change := found.changes.get(name):
            yield (
                f"{'SLOWER' if change.is_slower else 'ok':8}{name:46}{change.old_ms:9.3f}"
                f"{change.new_ms:9.3f}{change.new_ms / change.old_ms - 1:+8.0%}"
                f"{change.limit - 1:+8.0%}"
            )
        else:
            yield f"{'new':8}{name:46}  not compared: the old result lacks it"
    for name in old.jobs:
        if name not in names:
            yield f"{'gone':8}{name:46}  not compared: it is no longer timed"
    again = f", in each of {found.attempts} attempts" if found.slower else ""
    yield f"{len(found.slower)} of {len(found.changes)} slower than their limit{again}."
