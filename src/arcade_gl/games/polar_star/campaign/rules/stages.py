"""The four stages, section by section. docs/polar-star.md tells the idea of each."""

from typing import Any

from arcade_gl.games.polar_star.campaign.rules import plans
from arcade_gl.games.polar_star.campaign.rules.beams import Sweep
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind
from arcade_gl.games.polar_star.campaign.rules.plans import Assault, Plan, Shutter, Siege
from arcade_gl.games.polar_star.campaign.rules.routes import (
    CROSSING,
    DIVE,
    DRIFT,
    FLOAT,
    LOB,
    LOOP,
    LUNGE,
    OVERTAKE,
    PARADE,
    PERCH,
    SLANT,
    SNAKE,
    SWOOP,
    WATCH,
)
from arcade_gl.games.polar_star.campaign.rules.waves import (
    HARD,
    NORMAL,
    Wave,
    abreast,
    file,
    gate,
    hunters,
    in_step,
    mirrored,
    only_from,
    repeated,
    rings,
    spires,
    turrets,
    unarmed,
    vee,
    wall,
)
from arcade_gl.kit.rules import timetable

STAGES = ("Aurora Plain", "Glacier Canyon", "Storm Sea", "The Pole")
FORTRESSES = ("Bastion", "Lighthouse", "Leviathan", "Eclipse")
APPROACH_TICKS = 24 * 60  # of each of a stage's three
ASSAULT_TICKS = 40 * 60
SIEGE_TICKS = 45 * 60

DART, WEAVER, SNIPER, STALKER = Kind.DART, Kind.WEAVER, Kind.SNIPER, Kind.STALKER
SPINNER, MANTA, LANCER, CRUISER = Kind.SPINNER, Kind.MANTA, Kind.LANCER, Kind.CRUISER
MINE, SENTINEL = Kind.MINE, Kind.SENTINEL


def _named(stage: int, name: str) -> dict[str, Any]:
    place = f"{stage}-{name.lower().replace(' ', '-')}"
    return {"place": place, "title": f"{stage} · {name}", "stage": stage}


def _approach(stage: int, name: str, *waves: Wave) -> Plan:
    return Plan(**_named(stage, name), ticks=APPROACH_TICKS, waves=timetable(*waves))


def _phase(stage: int, name: str, ticks: int) -> dict[str, Any]:
    """Its keep fires the pattern of its own name."""
    own = {"boss": FORTRESSES[stage - 1], "keep": name.lower().replace(" ", "_")}
    return _named(stage, name) | own | {"ticks": ticks, "bonus": 10_000 * (stage + 1)}


def _assault(stage: int, name: str, **rest: Any) -> Assault:
    phase = _phase(stage, name, ASSAULT_TICKS)
    return Assault(**phase, gun=f"{phase['keep']}_tower", **rest)


def _siege(stage: int, name: str, ticks: int = SIEGE_TICKS, **rest: Any) -> Siege:
    return Siege(**_phase(stage, name, ticks), **rest)


_AURORA_PLAIN = (
    _approach(
        1, "First Light",
        unarmed(vee(1, 0) + vee(3.5, -50) + vee(5.5, 50)),
        rings(6.5, 30, 15, 0, -15, -30),
        file(8, DART, SWOOP, 70, 7), file(10.5, DART, SWOOP, -70, 7),
        file(13, WEAVER, SNAKE, 40, 8), file(16, WEAVER, SNAKE, -40, 8),
        only_from(NORMAL, vee(15, 60, 3)), only_from(HARD, vee(18, -60)),
        vee(20, 0, 7), mirrored(file(22, DART, SLANT, 85, 4)),
    ),
    _approach(
        1, "Ice Field",
        spires(0.5, -60, 45, -15, 80, -85, 20), rings(1, 0, 10, 35),
        abreast(2.5, SNIPER, PERCH, -45, 45),
        file(5, WEAVER, LOOP, 45, 10),
        spires(7, 70, -30, 30, -75, 0, 90, -50), turrets(9, -55, 55),
        gate(12, -30, 26), vee(12.6, -30), gate(14.5, 30, 26), vee(15.1, 30),
        abreast(16.5, SNIPER, PERCH, 70, 0, -70, gap=35),
        only_from(HARD, mirrored(file(17, DART, SWOOP, 80, 5))),
        turrets(19.5, -70, -25, 25, 70, gap=20), file(22, WEAVER, SNAKE, 0, 6),
    ),
    _approach(
        1, "Ambush",
        hunters(0.5, STALKER, OVERTAKE, 0), vee(2, 45), abreast(3, STALKER, OVERTAKE, -55, 55),
        mirrored(file(5.5, WEAVER, SNAKE, 55, 6)),
        abreast(8, STALKER, OVERTAKE, -75, -25, 25, 75, gap=22),
        only_from(NORMAL, turrets(9, -85, 85)),
        rings(11, -50, -25, 0, 25, 50), abreast(12, DART, DIVE, -60, -36, -12, 12, 36, 60, gap=26),
        hunters(14, STALKER, OVERTAKE, -25, 25), abreast(15.5, SNIPER, PERCH, -70, 70),
        only_from(HARD, abreast(16, SNIPER, PERCH, 0)),
        mirrored(file(18, DART, SWOOP, 75, 6)), vee(20.5, 0, 9),
    ),
    _assault(1, "Outer Guns", towers=(-88, -34, 34, 88), health=150, stagger=36),
    _assault(1, "Crossfire", towers=(-61, 61), health=340, stagger=20),
    _siege(1, "Peacock", core=plans.shuttle),
)  # fmt: skip

_GLACIER_CANYON = (
    _approach(
        2, "Slalom",
        gate(1, 0), gate(2.6, 40), vee(3.1, 40, 3), gate(4.2, -10), gate(5.8, -55), vee(6.3, -55),
        abreast(7, SPINNER, DRIFT, 0), file(7.5, WEAVER, SNAKE, -65, 6),
        unarmed(mirrored(file(7.5, DART, SWOOP, 85, 7))),
        gate(12, 30), gate(13.4, 0), gate(14.8, -40), gate(16.2, 5), gate(17.6, 50),
        repeated(hunters(12.5, DART, DIVE, -8, 8), 1.4, 5),
        abreast(19, SPINNER, DRIFT, -50, 50), only_from(NORMAL, vee(22, 0, 7)),
    ),
    _approach(
        2, "Ice Walls",
        wall(1), file(2, DART, SWOOP, 80, 7), wall(4.5, 4, 12),
        hunters(5.5, LANCER, LUNGE, 0, 0, 0, gap=40),
        unarmed(mirrored(file(6.5, WEAVER, LOOP, 90, 9))),
        wall(9, 2, 8, 14), only_from(NORMAL, abreast(9, STALKER, OVERTAKE, -50, 50)),
        abreast(12, LANCER, LUNGE, -80, -48, -16, 16, 48, 80, gap=14),
        wall(15, 5, 11), wall(16, 8), only_from(HARD, abreast(15, SNIPER, PERCH, -80, 80)),
        hunters(18.5, LANCER, LUNGE, 0, -20, 20, 0, gap=25),
        file(20, WEAVER, LOOP, -45, 10),
    ),
    _approach(
        2, "Icebreaker",
        abreast(1, CRUISER, PARADE, 0), spires(2, -80, 80, -55, 55, -80, 80, gap=45),
        mirrored(file(5, DART, SLANT, 90, 4)), unarmed(vee(7, -60) + vee(7, 60)),
        hunters(8, LANCER, LUNGE, 0, 0, gap=50),
        rings(9, 60, 40, 20, 0, -20), mirrored(file(11, WEAVER, SNAKE, 60, 5)),
        only_from(NORMAL, abreast(13, STALKER, OVERTAKE, -70, 0, 70, gap=20)),
        abreast(15, SPINNER, DRIFT, 40), only_from(HARD, abreast(15, SPINNER, DRIFT, -40)),
        vee(17, -45, 7), hunters(19, LANCER, LUNGE, -25, 0, 25), vee(20.5, 20, 7),
    ),
    _assault(
        2, "Searchlight", towers=(-92, -38, 38, 92), health=150, stagger=50, round_ticks=660,
        sweeps=(Sweep(40, 0, -60, 4, 240), Sweep(370, 0, 60, -4, 240)),
    ),
    _assault(
        2, "Scissors", towers=(-65, 65), health=280, stagger=12, round_ticks=260,
        sweeps=(
            Sweep(50, -65, -36, -10, 150, hunts=True), Sweep(50, 65, 36, 10, 150, hunts=True),
        ),
    ),
    _siege(
        2, "Lantern", core=plans.pendulum, round_ticks=450,
        sweeps=tuple(
            Sweep(30 + 150 * turn, 0, angle + 14 * turn, angle + 14 * turn + 12, 70, False, rank)
            for turn in range(3)
            for angle, rank in ((-62, NORMAL), (-20, 0.0), (22, 0.0))
        ),
    ),
)  # fmt: skip

_STORM_SEA = (
    _approach(
        3, "Squall",
        abreast(0.5, MANTA, CROSSING, 0), vee(2, 0, 7), abreast(4.5, MANTA, CROSSING, -1),
        file(6, DART, SLANT, 90, 7), file(8, DART, SLANT, -90, 7),
        unarmed(file(3, WEAVER, LOOP, -45, 12, 15)),
        spires(8, -20, 60, -70, 15, 85, -45, gap=35),
        mirrored(abreast(11, MANTA, CROSSING, 0)), file(13, WEAVER, LOOP, 45, 12, 15),
        only_from(NORMAL, hunters(15, STALKER, OVERTAKE, -30, 30)),
        abreast(17.5, MANTA, CROSSING, 0), only_from(HARD, abreast(18.5, MANTA, CROSSING, -1)),
        rings(18, -40, -20, 0, 20, 40), vee(20, -40), vee(22, 40),
    ),
    _approach(
        3, "Minefield",
        abreast(0.5, MINE, FLOAT, -60, 0, 60), abreast(2.5, MINE, FLOAT, -85, -30, 30, 85),
        turrets(4, -45, 45), mirrored(file(5.5, DART, SWOOP, 80, 6)),
        unarmed(vee(7, 0, 11)), abreast(8, MINE, FLOAT, -84, -56, -28, 0, 28, 56, 84, gap=22),
        abreast(11, SNIPER, PERCH, -60, 0, 60), wall(13, 3, 13),
        hunters(14.5, MINE, FLOAT, -20, 20, 0, gap=30),
        only_from(NORMAL, hunters(16, LANCER, LUNGE, 0, 0, 0, gap=35)),
        abreast(18, MINE, FLOAT, 75, 45, 15, -15, -45, -75, gap=18),
        only_from(HARD, abreast(19, SPINNER, DRIFT, 0)), file(21, WEAVER, SNAKE, -30, 8),
    ),
    _approach(
        3, "Wolf Pack",
        abreast(0.5, STALKER, OVERTAKE, -80, -40, 0, 40, 80, gap=16), turrets(2, -65, 0, 65),
        abreast(5, CRUISER, PARADE, 0), hunters(8, STALKER, OVERTAKE, -35, 35),
        only_from(NORMAL, abreast(10, MINE, FLOAT, -80, 80)),
        mirrored(file(12, DART, SLANT, 90, 5)), only_from(HARD, abreast(12, MANTA, CROSSING, 0)),
        abreast(14, STALKER, OVERTAKE, 70, 25, -25, -70, gap=16),
        mirrored(file(17, WEAVER, SNAKE, 50, 6)), vee(20.5, 0, 9),
    ),
    _assault(
        3, "Minelayer", towers=(-90, -32, 32, 90), health=150, stagger=45,
        waves=timetable(
            repeated(hunters(1.5, MINE, LOB, 0, 45, -45, gap=70), 3.5, 10),
            only_from(HARD, repeated(abreast(2, MINE, LOB, -80, 80), 3.5, 10)),
        ),
    ),
    _assault(3, "Depth Charges", towers=(-61, 0, 61), health=230, stagger=42),
    _siege(
        3, "Maelstrom", core=plans.hopper,
        waves=timetable(repeated(hunters(2, MINE, LOB, 30, -30, gap=150), 5, 8)),
    ),
)  # fmt: skip

_THE_POLE = (
    _approach(
        4, "Obelisks",
        gate(1, -35), turrets(1.8, -60, -10), gate(3, 20), turrets(3.8, -5, 45), gate(5, 60),
        unarmed(mirrored(file(6.2, DART, SWOOP, 85, 9, 12))),
        abreast(8, SENTINEL, WATCH, -70, 70), hunters(8.5, LANCER, LUNGE, 0, 0, 0, gap=30),
        wall(11.3, 2, 6, 10, 14), gate(13, 0), gate(14.3, -40), gate(15.6, 0), gate(16.9, 40),
        repeated(hunters(13.5, DART, DIVE, -9, 0, 9), 1.3, 4),
        only_from(NORMAL, abreast(16, STALKER, OVERTAKE, -60, 60)),
        mirrored(file(19, WEAVER, LOOP, 85, 8)), only_from(NORMAL, abreast(19, SPINNER, DRIFT, 0)),
    ),
    _approach(
        4, "Royal Guard",
        in_step(abreast(1, CRUISER, PARADE, -42, 42)),
        hunters(6, LANCER, LUNGE, 0, 0, gap=60), rings(7, 0, 0, 0),
        only_from(NORMAL, mirrored(file(9, DART, SLANT, 90, 4))),
        only_from(HARD, hunters(11, STALKER, OVERTAKE, -30, 30)),
        unarmed(mirrored(file(4, WEAVER, LOOP, 90, 8))),
        vee(13, 0, 7), abreast(16, SNIPER, PERCH, -50, 0, 50, gap=18),
        abreast(16.5, SENTINEL, WATCH, -85, 85),
        abreast(19, MINE, FLOAT, -70, -25, 25, 70), file(21, DART, SWOOP, 80, 8),
    ),
    _approach(
        4, "Last Line",
        mirrored(abreast(0.5, MANTA, CROSSING, 0)), mirrored(file(2, DART, SWOOP, 85, 8, 13)),
        abreast(5, LANCER, LUNGE, 85, -85, 60, -60, 35, -35, 10, -10, gap=12),
        wall(7.5, 1, 5, 8, 11, 15), abreast(8, STALKER, OVERTAKE, -65, -22, 22, 65),
        abreast(12, SPINNER, DRIFT, -65, 65), abreast(12.5, SENTINEL, WATCH, 30, -30, gap=120),
        only_from(NORMAL, mirrored(file(14, WEAVER, SNAKE, 60, 6))),
        only_from(HARD, abreast(15, MINE, FLOAT, -40, 40)),
        vee(17.5, -50, 7), vee(18.7, 50, 7), vee(20.3, 0, 13),
    ),
    _assault(
        4, "Corona", towers=(-95, -45, 45, 95), health=140, stagger=40, shutter=Shutter(360, 200)
    ),
    _siege(4, "Iris", core=plans.fixed, shutter=Shutter(190, 80)),
    _assault(
        4, "Starfall", towers=(-70, 70), health=330, stagger=55, round_ticks=300,
        sweeps=(Sweep(120, 0, 0, 0, 50, hunts=True),),
    ),
    _siege(4, "Polar Night", 60 * 60, core=plans.slow_pendulum, shutter=Shutter(200, 110)),
)  # fmt: skip

SECTIONS = (*_AURORA_PLAIN, *_GLACIER_CANYON, *_STORM_SEA, *_THE_POLE)
