"""The shapes that enemies come in. A wave is launches, each with the tick of its section."""

from collections.abc import Iterable, Mapping, Sequence

from arcade_gl.games.polar_star.campaign.rules import routes
from arcade_gl.games.polar_star.campaign.rules.enemies import Kind, Launch
from arcade_gl.games.polar_star.campaign.rules.routes import Route

Wave = list[tuple[int, Launch]]
Timetable = Mapping[int, Sequence[Launch]]

NORMAL, HARD = 0.5, 1.0  # as ranks
_ACROSS = range(-104, 105, 13)  # the places in a wall


def _at(seconds: float, launches: Iterable[tuple[int, Launch]]) -> Wave:
    return [(round(60 * seconds) + 1 + delay, launch) for delay, launch in launches]


def file(seconds: float, kind: Kind, route: Route, x: float, count: int, gap: int = 16) -> Wave:
    """One behind another. Those on the left fly the route mirrored."""
    launch = Launch(kind, route, x, -1 if x < 0 else 1)
    return _at(seconds, ((gap * place, launch) for place in range(count)))


def abreast(seconds: float, kind: Kind, route: Route, *places: float, gap: int = 0) -> Wave:
    """Side by side, or with a `gap` in echelon."""
    launches = (Launch(kind, route, x, -1 if x < 0 else 1) for x in places)
    return _at(seconds, ((gap * place, launch) for place, launch in enumerate(launches)))


def vee(seconds: float, x: float, count: int = 5) -> Wave:
    wings = range(-(count // 2), count // 2 + 1)
    darts = ((10 * abs(wing), Launch(Kind.DART, routes.DIVE, x + 13 * wing)) for wing in wings)
    return _at(seconds, darts)


def hunters(seconds: float, kind: Kind, route: Route, *offsets: float, gap: int = 0) -> Wave:
    """Each comes for the ship's lane, or one beside it."""
    launches = (Launch(kind, route, x, hunts=True) for x in offsets)
    return _at(seconds, ((gap * place, launch) for place, launch in enumerate(launches)))


def gate(seconds: float, x: float, half_gap: float = 22) -> Wave:
    """A row of spires right across, but for a gap with a ring in it."""
    places = (x + side * (half_gap + 13 * step) for side in (-1, 1) for step in range(16))
    spires = abreast(seconds, Kind.SPIRE, routes.GROUND, *(x for x in places if abs(x) < 110))
    return spires + rings(seconds, x)


def wall(seconds: float, *turrets: int) -> Wave:
    """Blocks right across, to be shot through, with turrets in those places from the left."""
    kinds = (Kind.TURRET if place in turrets else Kind.BLOCK for place in range(len(_ACROSS)))
    launches = (Launch(kind, routes.GROUND, x) for kind, x in zip(kinds, _ACROSS, strict=True))
    return _at(seconds, ((0, launch) for launch in launches))


def spires(seconds: float, *places: float, gap: int = 25) -> Wave:
    return abreast(seconds, Kind.SPIRE, routes.GROUND, *places, gap=gap)


def turrets(seconds: float, *places: float, gap: int = 0) -> Wave:
    return abreast(seconds, Kind.TURRET, routes.GROUND, *places, gap=gap)


def rings(seconds: float, *places: float, gap: int = 32) -> Wave:
    return abreast(seconds, Kind.RING, routes.GROUND, *places, gap=gap)


def mirrored(wave: Wave) -> Wave:
    """It and its mirror image."""
    return wave + [(tick, one._replace(x=-one.x, side=-one.side)) for tick, one in wave]


def in_step(wave: Wave) -> Wave:
    """None flies its route mirrored."""
    return [(tick, launch._replace(side=1)) for tick, launch in wave]


def unarmed(wave: Wave) -> Wave:
    return [(tick, launch._replace(armed=False)) for tick, launch in wave]


def only_from(rank: float, wave: Wave) -> Wave:
    return [(tick, launch._replace(least_rank=rank)) for tick, launch in wave]


def repeated(wave: Wave, every: float, times: int) -> Wave:
    return [one for time in range(times) for one in _at(every * time, wave)]
