"""The five stages: two stretches of waves each, and then the phases of a boss."""

from arcade_gl.games.laser.campaign.rules.plans import Plan, Wave

BOSSES = ("Lotus", "Medusa", "Escapement", "Prism", "Helios")


def _both(wave: Wave, later: float = 0.0) -> tuple[Wave, Wave]:
    return wave, wave.mirrored(later)


def _place(title: str) -> str:
    return title.lower().replace(" ", "-")


def _stretch(stage: int, title: str, *waves: Wave) -> Plan:
    return Plan(
        place=_place(title), title=f"{stage} · {title}", stage=stage, ticks=1800, waves=waves
    )


def _phase(
    stage: int, title: str, health: int, height: float = 190, sway: float = 0, seconds: int = 45
) -> Plan:
    return Plan(
        place=_place(title),
        title=f"{stage} · {title}",
        stage=stage,
        ticks=60 * seconds,
        boss=BOSSES[stage - 1],
        bonus=10 * health * (1 + stage) // 10_000 * 5000,
        health=health,
        height=height,
        sway=sway,
    )


SECTIONS = (
    # Classic's own formations, and then the first rings.
    _stretch(
        1, "First Light",
        *_both(Wave(1.5, "dart", "swoop", 8), 3.5),
        Wave(8, "dart", "fall", 7, apart=50, gap=12, wedge=True),
        *_both(Wave(10, "dart", "dive", 8, x=-60), 3),
        Wave(14.5, "spinner", "spiral", 6, x=-110, gap=34),
        *_both(Wave(19, "dart", "cross", 8), 2.5),
        Wave(22, "spinner", "eight", 6, x=60, gap=34),
    ),
    # Hawks punish a steady sweep, and skimmers the bottom edge.
    _stretch(
        1, "Hawks",
        *_both(Wave(1.5, "hawk", "visit", x=-150), 1.5),
        *_both(Wave(5, "dart", "hook", 8), 3),
        Wave(8, "skimmer", "flank", 5, gap=24),
        Wave(13, "hawk", "visit", 3, apart=170, gap=40),
        Wave(16, "dart", "zigzag", 8, gap=18),
        Wave(17.5, "spinner", "visit", 5, apart=62, gap=16, wedge=True),
        Wave(19, "galleon", "siege"),
        *_both(Wave(23, "dart", "swoop", 8), 2),
    ),
    _phase(1, "Bud", 6000, sway=50),
    _phase(1, "Bloom", 6400, height=220),
    _phase(1, "Seedfall", 6800, height=160, sway=90),
    # Curving fire.
    _stretch(
        2, "Moths",
        *_both(Wave(2, "moth", "visit", x=-150), 2.5),
        *_both(Wave(6, "dart", "cross", 10, gap=12), 1.5),
        Wave(10.5, "moth", "visit", 3, apart=190, gap=50),
        Wave(13, "skimmer", "flank", 6, gap=22, side=-1),
        *_both(Wave(16, "dart", "fall", 7, x=-130, apart=42, gap=10, wedge=True), 2),
        Wave(20, "moth", "patrol", 3, gap=70),
        *_both(Wave(24, "spinner", "swoop", 6, gap=20), 2.5),
    ),
    # Pods, whose blasts take whole formations with them.
    _stretch(
        2, "Minefield",
        Wave(1, "pod", "drift", 5, apart=110, gap=20, wedge=True),
        Wave(3, "dart", "cross", 10, gap=12),
        *_both(Wave(6, "pod", "drift", x=-140), 3.5),
        *_both(Wave(6.5, "dart", "fall", 9, x=-140, apart=30, gap=9, wedge=True), 3.5),
        *_both(Wave(13, "hawk", "visit", x=-220), 0.5),
        Wave(14.5, "pod", "drift", 5, apart=115, gap=32),
        Wave(18, "skimmer", "flank", 6, gap=22),
        Wave(19, "galleon", "siege"),
        *_both(Wave(22, "pod", "drift", x=-190), 1),
        *_both(Wave(24, "dart", "hook", 8), 0.5),
    ),
    _phase(2, "Tendrils", 8400, height=160),
    _phase(2, "Ripples", 8400, height=160, sway=40),
    _phase(2, "Whirlpool", 8800, height=250),
    # Walls, each with its door.
    _stretch(
        3, "Masons",
        Wave(2, "mason", "post"),
        *_both(Wave(5, "dart", "swoop", 10, gap=12), 2),
        Wave(9, "mason", "post", x=-60),
        Wave(11, "spinner", "cross", 6, gap=22),
        *_both(Wave(14, "hawk", "visit", x=-210), 1),
        Wave(16, "mason", "post", x=60),
        Wave(18, "pod", "drift", 5, apart=110, gap=20, wedge=True),
        Wave(20, "skimmer", "flank", 6, gap=22),
        Wave(23, "mason", "post"),
        *_both(Wave(24.5, "dart", "cross", 10, gap=12), 1),
    ),
    # Bullets that stop, and take aim.
    _stretch(
        3, "Wardens",
        *_both(Wave(1.5, "warden", "visit", x=-140), 2),
        *_both(Wave(6, "dart", "dive", 10, x=-70, gap=12), 1.5),
        Wave(9.5, "warden", "visit", 3, apart=180, gap=45),
        *_both(Wave(12, "skimmer", "flank", 5, gap=22), 3),
        Wave(16, "spinner", "visit", 7, apart=62, gap=14, wedge=True),
        Wave(19, "galleon", "siege"),
        *_both(Wave(22, "warden", "visit", x=-200), 2),
        Wave(25.5, "dart", "fall", 11, apart=46, gap=9, wedge=True),
    ),
    _phase(3, "Tick Tock", 8400, height=220),
    _phase(3, "Pendulum", 8000, height=150),
    _phase(3, "Midnight", 9000, height=260),
    # Straight lasers.
    _stretch(
        4, "Lancers",
        *_both(Wave(2, "lancer", "post", x=-170), 1.5),
        *_both(Wave(5, "dart", "hook", 10, gap=12), 2),
        Wave(9, "lancer", "post", 5, apart=115, gap=24),
        Wave(13, "spinner", "eight", 7, gap=30),
        *_both(Wave(16, "lancer", "post", x=-250), 0.7),
        Wave(17, "pod", "drift", 5, apart=110, gap=20, wedge=True),
        *_both(Wave(21, "moth", "visit", x=-120), 0.5),
        Wave(23, "lancer", "post", 5, apart=115, gap=24, wedge=True),
        Wave(26, "dart", "swoop", 10, gap=12),
    ),
    # Old enemies in pairs that cover each other.
    _stretch(
        4, "Crossfire",
        Wave(1.5, "mason", "post"),
        *_both(Wave(3, "hawk", "visit", x=-200), 1),
        *_both(Wave(6, "skimmer", "flank", 6, gap=20), 1),
        Wave(9, "warden", "patrol", 3, gap=70),
        *_both(Wave(13, "dart", "cross", 12, gap=10)),
        *_both(Wave(15, "lancer", "post", x=-240), 1),
        *_both(Wave(18, "galleon", "siege", x=-140), 1),
        Wave(23, "pod", "drift", 3, apart=170, gap=20),
    ),
    _phase(4, "Refraction", 8400, height=150, sway=60),
    _phase(4, "Lattice", 8400, height=150, sway=70),
    _phase(4, "Cage", 10_000, height=210),
    _phase(4, "Kaleidoscope", 9000, height=240),
    # A swarm, for the longest chain in the game.
    _stretch(
        5, "Firestorm",
        *_both(Wave(2, "dart", "swoop", 14, gap=9), 1),
        Wave(5, "pod", "drift", 5, apart=110, gap=16, wedge=True),
        *_both(Wave(6, "dart", "fall", 11, x=-140, apart=26, gap=7, wedge=True), 1.5),
        *_both(Wave(10, "spinner", "hook", 8, gap=16), 1.5),
        *_both(Wave(13, "skimmer", "flank", 7, gap=18), 1.5),
        *_both(Wave(15, "dart", "cross", 14, gap=9)),
        Wave(18.5, "moth", "visit", 5, apart=110, gap=24, wedge=True),
        Wave(22, "pod", "drift", 5, apart=110, gap=16),
        *_both(Wave(23, "dart", "dive", 14, x=-80, gap=9), 1),
        Wave(26, "dart", "fall", 15, apart=36, gap=7, wedge=True),
    ),
    # Every heavy ship, in turn.
    _stretch(
        5, "Honour Guard",
        Wave(1.5, "hawk", "visit", 5, apart=110, gap=24, wedge=True),
        Wave(5.5, "mason", "post"),
        *_both(Wave(7, "lancer", "post", x=-220), 1),
        Wave(11, "warden", "visit", 5, apart=110, gap=30),
        Wave(14, "spinner", "swoop", 8, gap=16),
        Wave(17, "galleon", "siege", 3, apart=190, gap=80, wedge=True),
        *_both(Wave(24, "dart", "hook", 10, gap=12), 0.5),
    ),
    _phase(5, "Prominence", 9600, height=250),
    _phase(5, "Sunspots", 9600, height=230),
    _phase(5, "Solar Wind", 9600, height=140),
    _phase(5, "Eclipse", 9600, height=250),
    _phase(5, "Supernova", 17_000, height=260, seconds=90),
)  # fmt: skip
