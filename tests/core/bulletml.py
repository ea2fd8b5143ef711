"""Short ways to write BulletML in tests, and to read what a barrage did."""

import numpy as np

from arcade_gl import core, patterns

BELOW = (0, 1000)


def tag(name, *inside, **attributes):
    text = "".join(f' {key}="{value}"' for key, value in attributes.items() if value is not None)
    return f"<{name}{text}>{''.join(map(str, inside))}</{name}>"


def direction(value, type="absolute"):
    return tag("direction", value, type=type)


def speed(value, type=None):
    return tag("speed", value, type=type)


def action(*inside, label=None):
    return tag("action", *inside, label=label)


def top(*inside):
    return action(*inside, label="top")


def bullet(*inside, label=None):
    return tag("bullet", *inside, label=label)


def fire(*inside, label=None):
    plain = not any(part.startswith("<bullet") for part in inside)
    return tag("fire", *inside, "<bullet/>" * plain, label=label)


def wait(ticks):
    return tag("wait", ticks)


def repeat(times, *inside):
    return tag("repeat", tag("times", times), action(*inside))


def ref(kind, label, *params):
    return tag(f"{kind}Ref", *(tag("param", value) for value in params), label=label)


def turn(value, term, type="absolute"):
    return tag("changeDirection", direction(value, type), tag("term", term))


def pace(value, term, type=None):
    return tag("changeSpeed", speed(value, type), tag("term", term))


def accel(term, type=None, **drifts):
    parts = (tag(name, value, type=type) for name, value in drifts.items())
    return tag("accel", *parts, tag("term", term))


def pattern(*definitions, type=None):
    return patterns.parse(tag("bulletml", *definitions, type=type))


def run(barrage, ticks, target=BELOW):
    for _ in range(ticks):
        barrage.step(target)
    return barrage


def play(*definitions, ticks=1, target=BELOW, type=None, **start):
    barrage = core.Barrage(1000)
    barrage.start(pattern(*definitions, type=type), (0, 0), **start)
    return run(barrage, ticks, target)


def directions(barrage):
    x, y = barrage.bullets.velocity.astype(float).T
    return (np.degrees(np.arctan2(x, -y)).round(3) % 360).tolist()


def speeds(barrage):
    return np.hypot(*barrage.bullets.velocity.astype(float).T).round(4).tolist()
