"""What comes at the player, and when. `arcade-gl pattern stage.py` replays it as you edit."""

from math import sin, tau

from arcade_gl.patterns import script

SIZE = WIDTH, HEIGHT = 320, 240
COLUMNS = {"frame": "i4", "health": "f4", "points": "i4"}
LABELS = {  # what each kind of thing starts with. A frame is a cell of its picture in assets/
    "blue": {"frame": 1, "radius": 2.5},
    "pink": {"frame": 2, "radius": 2},
    "bird": {"frame": 2, "radius": 8, "health": 20, "points": 100},
    "balloon": {"frame": 4, "radius": 12, "health": 160, "points": 500},
    "airship": {"frame": 6, "radius": 24, "health": 2400, "points": 5000},
}


@script
def bird(me):
    while True:
        me.vx, me.vy = -1.4, sin(me.age / 16)
        if me.age == 50:
            me.fire(me.aim, 1.3 + me.rank, label="pink")
        yield  # until the next tick


@script
def balloon(me):
    yield from me.move_to(me.x, me.random(50, 170), 90, ease="out")
    for _ in range(3):
        for k in range(18):
            me.fire(me.aim + tau * k / 18, 0.9 + me.rank, label="blue")
        yield 70  # ticks, at 60 a second
    me.vy = -0.8


@script
def spiral(me):
    while True:
        for k in range(5):
            me.fire(me.age / 45 + tau * k / 5, 0.8 + me.rank, label="blue")
        yield 8


@script
def airship(me):
    yield from me.move_to(260, 120, 120, ease="out")
    me.start(spiral())  # beside this script
    while True:
        yield from me.move_to(me.random(230, 275), me.random(60, 170), 100)
        for k in range(-3, 4):
            me.fire(me.aim + k / 8, 1.6 + me.rank, x=me.x - 28, y=me.y + 16, label="pink")


@script
def stage(me):
    yield 60
    for wave in range(6):
        y = me.random(30, 170)
        for _ in range(6):
            me.spawn(WIDTH + 10, y, label="bird", run=bird())
            yield 18
        if wave % 2:
            me.spawn(me.random(220, 290), HEIGHT + 20, label="balloon", run=balloon())
        yield 70
    me.spawn(WIDTH + 50, 120, label="airship", run=airship())
    while me.children:
        yield
    me.signal("cleared")
