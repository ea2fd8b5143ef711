"""The headline chart: how many times a second each library can collide one scene."""

from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.results import OURS, Cell, duration, times

WORKLOAD = "100k \N{MULTIPLICATION SIGN} 10k"
NIGHT, TEXT, FAINT, NEON, PEER, PINK = (
    "#0a0c1c",
    "#eef1ff",
    "#8d94bd",
    "#2df5e0",
    "#6d62e0",
    "#ff5fa8",
)
FRAME_RATE = 60


def draw_chart(cells: list[Cell], path: Path) -> None:
    """The scale is linear, so that the bars are honest about the gap."""
    bars = [cell for cell in cells if (cell.table, cell.workload) == ("circles", WORKLOAD)]
    bars.sort(key=lambda cell: cell.value)
    longest = 1 / bars[0].value
    figure = Figure(figsize=(9, 4.4), dpi=160, facecolor=NIGHT)
    figure.text(
        0.035, 0.9, "100,000 bullets against 10,000 targets", color=TEXT, size=18, weight="bold"
    )
    figure.text(
        0.035,
        0.835,
        "Full collision passes a second, on one thread. Longer is faster.",
        color=FAINT,
        size=11,
    )
    axes = figure.add_axes((0.17, 0.09, 0.8, 0.69))
    axes.set(xlim=(0, longest * 1.42), ylim=(len(bars) - 0.4, -0.6))
    axes.axis("off")

    for row, cell in enumerate(bars):
        rate, ours = 1 / cell.value, cell.contender == OURS
        style = {"va": "center", "size": 12, "weight": "bold" if ours else "normal"}
        color = NEON if ours else TEXT
        axes.barh(row, rate, 0.58, color=NEON if ours else PEER, zorder=2)
        for width in range(2, 16, 2) if ours else ():
            axes.barh(
                row,
                rate,
                0.58,
                fill=False,
                ec=NEON,
                lw=width,
                alpha=0.045,
                joinstyle="round",
                clip_on=False,
            )
        axes.text(-0.025 * longest, row, cell.contender, ha="right", color=color, **style)
        label = f"{rate:,.0f}" if rate >= 10 else f"{rate:.1f}"
        axes.text(max(rate, FRAME_RATE) + 0.02 * longest, row, label, color=color, **style)
        note = duration(cell.value) + ("" if ours else f", {times(cell.ratio)} as long")
        axes.text(1.42 * longest, row, note, ha="right", color=NEON if ours else FAINT, **style)

    axes.axvline(FRAME_RATE, color=PINK, lw=1, ls=(0, (3, 3)), zorder=1)
    axes.text(
        FRAME_RATE, len(bars) - 0.25, "60 a second", color=PINK, size=9, ha="center", va="top"
    )
    path.parent.mkdir(exist_ok=True)
    figure.savefig(path)
