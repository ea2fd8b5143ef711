"""How each kind of player fares in a campaign: `python -m benchmarks.fairness polar-star`.

With no other option it plays every row, and rewrites the game's table in fairness.md.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from inspect import signature
from statistics import fmean, median
from typing import NamedTuple

from arcade_gl import catalog
from arcade_gl.game import CLASSIC, Game, Pilot
from arcade_gl.kit.pilot import BLIND_PLAYERS
from benchmarks.results import ROOT, write_table

SIGHTED = ("autopilot", "late")
GRAZERS = ("grazer", "staller")  # the second never fires, and so sits out each time limit
BLIND = "blind"  # each of them, in one row
ENDS = {"won", "timeout", "tally", "ending"}


class Outcome(NamedTuple):
    cleared: bool
    stage: int
    seconds: float
    score: int
    ends: int  # the points from the ends of phases, and from tallies
    hits: Counter  # by stage


def new_player(game: Game, player: str) -> Pilot:
    if player in BLIND_PLAYERS:
        return BLIND_PLAYERS[player]
    pilot = game.pilot(grazes=True) if player in GRAZERS else game.pilot(late=player == "late")
    if player == "staller":
        return lambda rules: pilot(rules)._replace(fire=False, trigger=False)
    return pilot


def whole_run(game: Game, player: str, seed: int) -> Outcome:
    rules, pilot, ends, hits = game.start(seed), new_player(game, player), 0, Counter()
    while not rules.game_over:
        before = rules.score
        for kind in (kinds := [event.kind for event in rules.step(pilot(rules))]):
            hits[rules.stage] += kind == "hurt"
        ends += (rules.score - before) * (not ENDS.isdisjoint(kinds))
    return Outcome(rules.cleared, rules.stage, rules.tick / game.tick_rate, rules.score, ends, hits)


def run_rows(
    title: Game, modes: list[str], players: list[str], seeds: range
) -> Iterator[list[str]]:
    yield ["Player", "Mode", "Finished", "Stage", "Hits", "Seconds", "Score", "Tallies"]
    for player in players:
        for mode in modes if player in SIGHTED or len(modes) == 1 else ["normal"]:
            game, each = title.in_mode(mode), BLIND_PLAYERS if player == BLIND else [player]
            runs = [whole_run(game, one, seed) for one in each for seed in seeds]
            by_stage = (
                fmean(run.hits[stage] for run in runs if run.stage >= stage)
                for stage in range(1, 1 + max(run.stage for run in runs))
            )
            yield [
                player,
                mode.title(),
                f"{sum(run.cleared for run in runs)}/{len(runs)}",
                f"{median(run.stage for run in runs):g}",
                "/".join(f"{hits:.1f}" for hits in by_stage),
                f"{median(run.seconds for run in runs):.0f}",
                f"{median(run.score for run in runs):,.0f}",
                f"{sum(run.ends for run in runs) / sum(run.score for run in runs):.0%}",
            ]


def one_section(game: Game, player: str, seed: int, place: str) -> tuple[Counter, list[str]]:
    """Its counts, and what hit the ship, with lives to spare and no bombs."""
    rules, pilot, counts, causes = (
        game.start(seed, start_at=place),
        new_player(game, player),
        Counter(),
        [],
    )
    rules.lives = 99
    while rules.reached == place and rules.tally is None and rules.lives:
        rules.bombs = 0
        for event in rules.step(pilot(rules)):
            counts[event.kind] += 1
            causes += [rules.hit_by] * (event.kind == "hurt")
        counts["bullets"] = max(counts["bullets"], rules.bullets_in_the_air())
    counts.update(seconds=rules.tick / game.tick_rate, grazes=rules.grazes, score=rules.score)
    return counts, causes


def section_rows(
    title: Game, modes: list[str], players: list[str], seeds: range, starts: list[str]
) -> Iterator[list[str]]:
    columns = ("hurt", "won", "seconds", "grazes", "bullets", "score")
    yield ["Place", "Player", "Mode", *columns, "hit by"]
    for place in title.in_mode(modes[0]).places:
        for player in players if not starts or place.startswith(tuple(starts)) else []:
            for mode in modes:
                plays = [one_section(title.in_mode(mode), player, seed, place) for seed in seeds]
                means = (fmean(counts[column] for counts, _ in plays) for column in columns)
                causes = Counter(cause for _, causes in plays for cause in causes).most_common(3)
                figures = (f"{mean:,.{1 if mean < 10 else 0}f}" for mean in means)
                yield [place, player, mode, *figures, ", ".join(f"{x} {n}" for x, n in causes)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--mode", nargs="+")
    parser.add_argument("--player", nargs="+", choices=[*SIGHTED, *GRAZERS, *BLIND_PLAYERS])
    parser.add_argument("--seeds", type=int, help="how many, from 1 up (10)")
    parser.add_argument(
        "--place", nargs="*", help="play each section whose key starts so, or every one, alone"
    )
    args = parser.parse_args()
    title, seeds = catalog.load(args.game), range(1, 1 + (args.seeds or 10))
    modes = args.mode or [mode for mode in title.modes if mode != CLASSIC]
    if args.place is None:
        can_graze = "grazes" in signature(title.in_mode(modes[0]).pilot).parameters
        everyone = [*SIGHTED, *(GRAZERS if can_graze else ()), BLIND]
        rows = run_rows(title, modes, args.player or everyone, seeds)
    else:
        rows = section_rows(title, modes, args.player or list(SIGHTED), seeds, args.place)
    table = []
    for row in rows:
        print(f"{row[0]:20}", *(f"{cell:9}" for cell in row[1:]), flush=True)
        table.append(row)
    if args.place is None and not (args.mode or args.player or args.seeds):
        write_table(ROOT / "benchmarks/fairness.md", title.name, table)


if __name__ == "__main__":
    main()
