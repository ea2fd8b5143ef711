"""What docs/scripts.md says of `me` and of a barrage that runs scripts."""

import copy
import math
import pickle
import threading
from enum import IntEnum
from typing import NamedTuple

import numpy as np
import pytest

import arcade_gl
from arcade_gl import core, patterns
from arcade_gl.patterns import script
from tests.core.script_model import define

FIELD = (0, 0, 480, 640)
GUN = patterns.parse("""<bulletml><action label="top">
  <fire><direction type="absolute">90</direction><speed>$1</speed><bullet label="orb"/></fire>
  <wait>3</wait>
</action></bulletml>""")


def started(call, capacity=1000, bounds=None, **options):
    barrage = core.Barrage(capacity, bounds, **options)
    barrage.start(call, (100, 100))
    return barrage


def run(barrage, ticks, target=None):
    """Returns the signals, each after its tick."""
    signals = []
    for _ in range(ticks):
        barrage.step(target)
        signals += [(barrage.tick - 1, *signal) for signal in barrage.signals]
    return signals


def labels_of(barrage, pool):
    return [barrage.labels[label] for label in pool["label"]]


@script
def shoot(me, call, angle=0, speed=0):
    me.fire(angle, speed, run=call)


@script
def count(me, name, gap=1):
    while True:
        me.signal(name, me.age)
        yield gap


def test_a_shot_first_runs_and_moves_in_the_next_tick():
    barrage = started(shoot(count("age", 2.9), math.pi / 2, 3))
    assert run(barrage, 1) == [] and barrage.bullets.position.tolist() == [[100, 100]]
    assert run(barrage, 5) == [(1, "age", 0), (3, "age", 2), (5, "age", 4)]
    assert barrage.bullets.position.tolist() == [[100, 115]]
    assert barrage.scripted == 1 and not barrage.emitters
    barrage.bullets.kill(0)
    assert run(barrage, 5) == [] and barrage.scripted == 0


def test_ramps_go_as_bulletmls_do():
    @script
    def swerve(me):
        me.turn_to(math.radians(300 - 90), 200)
        me.speed_to(4, 7)
        yield 250
        me.turn_by(math.radians(-400), 40.5)

    same = patterns.parse("""<bulletml><action label="top"><fire>
      <direction type="absolute">90</direction><speed>1</speed><bullet><action>
        <changeDirection><direction type="absolute">300</direction><term>200</term>
        </changeDirection>
        <changeSpeed><speed>4</speed><term>7</term></changeSpeed>
        <wait>250</wait>
        <changeDirection><direction type="sequence">-10</direction><term>40</term></changeDirection>
      </action></bullet></fire></action></bulletml>""")
    ours, theirs = started(shoot(swerve(), 0, 1)), started(same)
    for _ in range(300):
        ours.step(), theirs.step()
        assert ours.bullets.velocity == pytest.approx(theirs.bullets.velocity, abs=1e-5)
    assert ours.scripted == 0


def test_angle_and_speed_agree_with_the_velocity():
    @script
    def look(me):
        me.signal("", me.angle)
        me.angle, me.speed = math.pi, 2
        me.signal("", me.vx)
        me.speed_to(9, 5)
        me.vy = 2
        me.signal("", me.angle)
        yield 3
        me.signal("", me.speed)

    barrage = started(shoot(look(), 0.1, 0))
    assert [value for *_, value in run(barrage, 3)] == [0.1, -2, 0.75 * math.pi]
    assert barrage.bullets.velocity.tolist() == [[-2, 2]]
    barrage.bullets.velocity = 3, 4
    assert run(barrage, 2) == [(4, "", 5)]


@pytest.mark.parametrize(
    ("ease", "first"), [("linear", 0.25), ("in", 1 / 16), ("out", 7 / 16), ("in_out", 5 / 32)]
)
def test_move_to_glides_and_waits(ease, first):
    @script
    def glide(me):
        yield from me.move_to(132, 36, 4, ease)
        me.signal("there", me.x)

    barrage = started(shoot(glide(), 1, 5))
    run(barrage, 2)
    assert barrage.bullets.position.tolist() == [[100 + 32 * first, 100 - 64 * first]]
    assert run(barrage, 6) == [(5, "there", 132)]
    assert barrage.bullets.position.tolist() == [[132, 36]]


def test_the_target_and_the_rank():
    @script
    def look(me):
        for _ in range(2):
            for value in me.aim, me.target_x, me.target_y, me.rank:
                me.signal("", value)
            yield

    barrage = core.Barrage(1)
    barrage.start(shoot(look()), (100, 100), rank=0.75)
    assert [value for *_, value in run(barrage, 2, (90, 100))] == [math.pi, 90, 100, 0.75]
    assert [value for *_, value in run(barrage, 1)] == [math.pi / 2, 100, 1100, 0.75]


def test_an_actor_with_a_lifetime_may_leave_the_bounds_and_come_back():
    @script
    def swing(me):
        yield from me.move_to(10, -500, 5)
        yield from me.move_to(10, 10, 5)
        me.signal("back", me.lifetime)

    @script
    def stage(me):
        me.spawn(10, 10, run=swing())
        me.spawn(10, 10, run=swing(), lifetime=20)

    barrage = started(stage(), 10, FIELD)
    assert run(barrage, 15) == [(11, "back", 20)] and len(barrage.actors) == 1
    assert run(barrage, 10) == [] and len(barrage.actors) == 0


def test_an_actor_is_culled_only_once_it_has_been_inside():
    @script
    def stage(me):
        me.spawn(10, -100, speed=50, label="diver", health=7)
        me.spawn(10, -100, label="lurker")
        me.spawn(0, 0)
        while True:
            me.signal("", me.children)
            yield 20

    labels = {"diver": {}, "lurker": {"health": 3}}
    barrage = started(stage(), 10, FIELD, columns={"health": "i2"}, labels=labels, actors=2)
    assert run(barrage, 15) == [(0, "", 3)] and barrage.dropped == 1
    assert barrage.actors["health"].tolist() == [7, 3]
    assert barrage.by_label({"diver": 5}, actors=True).tolist() == [5, 0]
    assert run(barrage, 6) == [(20, "", 1)] and labels_of(barrage, barrage.actors) == ["lurker"]
    barrage.actors.remove(0)
    barrage.actors.spawn((-30, 5), velocity=(30, 0))
    assert run(barrage, 16) == [] and len(barrage.actors) == 1
    assert run(barrage, 4) == [(40, "", 0)] and len(barrage.actors) == 0


@pytest.mark.parametrize("kind", ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f4", "f8"])
def test_columns_of_every_type(kind):
    @script
    def use(me):
        me.signal("", me.own)
        me.own -= 1
        me.radius = 0.1
        me.signal("", me.radius)

    barrage = started(shoot(use()), columns={"own": kind}, labels={"": {"own": 1}})
    (*_, own), (*_, radius) = run(barrage, 2)
    assert repr(own) == ("1.0" if kind[0] == "f" else "1") and radius == float(np.float32(0.1))
    assert barrage.bullets["own"].tolist() == [0]


def test_shots_come_in_the_order_of_their_parents():
    @script
    def gun(me, k):
        if k % 2:
            me.start(gun(k + 0.5) if k % 1 == 0 else gun(0))
        yield 3 - (k % 1 > 0)
        for _ in range(int(k) % 3):
            me.fire(0, 0, radius=k)

    @script
    def other(me, k):
        yield 3
        me.fire(0, 0, radius=k)

    @script
    def guns(me):
        for k in range(1, 600):
            if k % 5:
                me.fire(0, 0, run=gun(k))
            else:
                me.fire(0, 0, run=other(k))
        me.spawn(0, 0, run=other(0.5))

    barrage = started(guns(), 5000)
    run(barrage, 5)
    radii = barrage.bullets.radius[599:].tolist()
    assert radii == sorted(radii) and radii[:5] == [0.5, 1, 1.5, 2, 2] and len(radii) > 800


def test_stop_ends_the_other_scripts_and_patterns():
    @script
    def boss(me):
        me.start(count("first"))
        me.play(GUN, 2, loop=True)
        yield 3
        me.signal("playing", me.playing)
        me.start(count("never"))
        me.play(GUN, 9)
        me.stop()
        me.start(count("second", 100))
        me.play(GUN, 5)
        while me.playing:
            yield
        me.signal("over")

    barrage = started(boss())
    assert run(barrage, 20) == [
        *[(1, "first", 1), (2, "first", 2), (3, "playing", 1)],
        *[(4, "second", 4), (8, "over", 0)],
    ]
    assert barrage.bullets.velocity.tolist() == [[2, 0], [5, 0]]
    assert barrage.bullets["emitter"].tolist() == [1, 1] and len(barrage.emitters) == 1


def test_a_pattern_rides_on_its_body_and_ends_with_it():
    @script
    def armed(me):
        me.play(GUN, 0, loop=True)

    barrage = started(shoot(armed(), 0, 10))
    run(barrage, 7)
    assert barrage.bullets.position[:, 0].tolist() == [160, 110, 150]
    barrage.bullets.remove(0)
    run(barrage, 9)
    assert labels_of(barrage, barrage.bullets) == ["orb"] * 2 and not barrage.emitters


@script
def piece(me):
    while me.leader:
        me.x, me.y = me.leader.x, me.leader.y
        yield
    me.signal("last seen", me.leader.speed)
    me.vanish()


@script
def laser(me):
    me.fire(0, 10)
    for _ in range(3):
        me.fire(0, 0, run=piece(), chain=True)


def test_a_chain_follows_its_head():
    barrage = started(laser())
    run(barrage, 6)
    assert barrage.bullets.position[:, 0].tolist() == [150, 140, 130, 120]
    barrage.bullets.remove(0)
    assert run(barrage, 4) == [(6, "last seen", 10), (7, "last seen", 0), (8, "last seen", 0)]


def test_shared_numbers():
    @script
    def watch(me):
        while True:
            me.signal("", me.shared.lives * 2)
            yield

    barrage = started(watch())
    barrage.share(lives=np.int8(3))
    before = barrage.state_hash()
    barrage.share(lives=3.0)
    assert barrage.state_hash() != before and repr(run(barrage, 1)) == "[(0, '', 6.0)]"
    with pytest.raises((TypeError, ValueError), match="wind"):
        barrage.share(lives=1, wind="west")
    assert barrage.shared == {"lives": 3}


def test_an_emitter_and_its_script_share_a_place():
    @script
    def wander(me):
        me.signal("", me.angle)
        me.x += 1
        yield
        me.signal("", me.angle)
        me.fire(0, 0)

    barrage, carriers = core.Barrage(9), core.Pool(1)
    carriers.spawn((50, 0))
    emitter = barrage.start(wander(), (0, 0.1), carrier=(carriers, 0), loop=True, direction=90)
    assert run(barrage, 1) == [(0, "", 0)] and emitter.position == (1, 0.1)
    emitter.position, emitter.direction = (5, 2), 180
    assert run(barrage, 2) == [(1, "", math.pi / 2), (2, "", 0)]
    assert barrage.bullets.position.tolist() == [[55, 2]] and emitter.position == (6, 2)
    emitter.stop()
    assert run(barrage, 2) == [] and emitter.ended and not emitter.vanished
    emitter.restart()
    assert run(barrage, 1) == [(5, "", 0)]
    carriers.clear()
    assert run(barrage, 2) == [] and emitter.ended


def test_many_emitters_of_many_scripts():
    barrage = core.Barrage(0)
    for k in range(150):
        barrage.start(count(f"{k}", 1000), (0, 0))
        assert run(barrage, 1) == [(k, f"{k}", 0)]
        if k % 3:
            barrage.emitters[-1].stop()
    assert [name for _, name, _ in run(barrage, 1000)] == [f"{k}" for k in range(0, 150, 3)]


class Way(IntEnum):
    LEFT = -1


class Wave(NamedTuple):
    label: str
    place: tuple[float, float]


WAVES = Wave("moth", (1, 2)), Wave("bat", (3.5, 4))


def ring(me, label, *sizes, run=None):
    for size in sizes:
        me.fire(0, 0, label=label if run is None else "led", radius=size, run=run)
        yield
    return len(sizes)


def test_constants_strings_and_calls_as_values():
    @script
    def stage(me, then, last="end"):
        for k, wave in enumerate(WAVES):
            me.spawn(*wave.place, label=wave.label if k else last)
        me.signal(wave.label, Way.LEFT * (yield from ring(me, WAVES[0].label, 1, 2)))
        yield from ring(me, "", 3, run=then)

    barrage = started(stage(count("then", 9)))
    assert run(barrage, 5) == [(2, "bat", -2), (3, "then", 0)]
    assert labels_of(barrage, barrage.actors) == ["end", "bat"]
    assert labels_of(barrage, barrage.bullets) == ["moth", "moth", "led"]
    assert barrage.actors.position.tolist() == [[1, 2], [3.5, 4]]


def test_a_loop_over_unlike_scripts_and_a_default_of_none():
    @script
    def say(me, name, value=None):
        if value is None:
            value = me.age
        me.signal(name, value)
        yield

    @script
    def boss(me):
        while True:
            for k, attack in enumerate((say("a"), say("b", 0.5), piece(), shoot(laser()))):
                last = 2
                if k == last:
                    break
                yield from attack

    assert run(started(boss()), 3) == [(0, "a", 0), (1, "b", 0.5), (2, "a", 2)]


def test_an_emitters_patterns_move_and_stop_with_it():
    @script
    def armed(me):
        me.play(GUN, 0, loop=True)

    barrage = started(armed())
    (emitter,) = barrage.emitters
    barrage.step()
    emitter.position = 7, 8
    run(barrage, 4)
    emitter.stop()
    run(barrage, 9)
    assert barrage.bullets.position.tolist() == [[7, 8]] and not barrage.emitters


def test_a_call_has_the_constants_of_its_moment():
    speed = 1

    @script
    def gun(me):
        me.signal("", speed)

    first, speed = gun(), 2
    assert [run(started(call), 1)[0][2] for call in (first, gun())] == [1, 2]


def test_a_hash_covers_only_what_a_script_does():
    def hash_of(source):
        barrage = started(define(source).gun())
        run(barrage, 3)
        return barrage.state_hash()

    plain = "@script\ndef gun(me):\n    for k in range(9):\n        me.fire(k, 1)\n        yield\n"
    moved = "# A gun.\n\n" + plain.replace("k", "turn").replace(":\n", ":  # so\n\n")
    assert hash_of(plain) == hash_of(moved) != hash_of(plain.replace("9", "10"))


@script
def wanderer(me):
    while True:
        me.turn_by(me.random(-1, 1), 9)
        me.speed_to(me.random(0, 9), 5)
        yield me.random(1, 12)


@script
def enemy(me):
    me.start(wanderer())
    me.play(GUN, 3, loop=True)
    for _ in range(6):
        yield from laser()
        me.fire(me.aim + math.exp(me.random()), me.shared.speed, run=wanderer())
        yield 7
    me.stop()


@script
def level(me):
    while True:
        me.spawn(me.random(0, 480), 20, run=enemy())
        me.signal("alive", me.children)
        yield 5


def busy_barrage():
    barrage = started(level(), 500, FIELD)
    barrage.share(speed=2)
    run(barrage, 150, (240, 500))
    return barrage


def test_the_bits_never_change(simd_path):
    """Replays depend on them, and so on the very steps that the compiler writes."""
    barrage = busy_barrage()
    assert (barrage.bullets.state_hash(), barrage.state_hash()) == (
        8882228131687690981,
        7873265458578970109,
    )


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, core.snapshot, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_goes_on_as_the_original_does(duplicate):
    barrage = busy_barrage()
    untouched = busy_barrage()
    for _ in range(12):
        for one in barrage, untouched:
            one.actors.kill(0)
            one.bullets.remove(np.arange(0, len(one.bullets), 9))
        barrage = duplicate(barrage)
        assert run(barrage, 7) == run(untouched, 7)
        assert barrage.state_hash() == duplicate(untouched).state_hash()
    assert len(barrage.bullets) > 50


def test_looking_at_actors_changes_no_hash():
    one, other = started(GUN), started(GUN)
    assert len(one.actors) == 0 and run(one, 5) == run(other, 5)
    assert one.state_hash() == other.state_hash()


class Scripted(arcade_gl.CustomGame):
    name = "scripted"

    def __init__(self):
        self.barrage = started(level(), 500, FIELD)
        self.barrage.share(speed=2)
        self.enemies, self.script, self.call = self.barrage.actors, count, count("late", 9)

    def step(self, controls, feedback):
        self.barrage.step()
        if len(self.enemies) > 3:
            self.enemies.remove(0)
            self.barrage.start(self.call, (0, 0))
            self.call = self.script("late", self.barrage.tick)

    def draw(self, canvas):
        pass


def test_a_game_with_scripts_is_restored_from_a_copy():
    game = arcade_gl.Run(Scripted, seed=1)

    def play():
        for _ in range(40):
            game.step()
        return game.rules.state_hash()

    play()
    snapshot = game.snapshot()
    expected = play()
    game.restore(snapshot)
    assert snapshot.obstacle == "" and game.rules.enemies is game.rules.barrage.actors
    assert play() == expected
    game.rules.call = count("late", -1)
    assert game.rules.state_hash() != expected


def test_threads_take_turns_with_a_barrage_and_its_actors():
    @script
    def crowd(me):
        for _ in range(3000):
            me.spawn(0, 0, run=wanderer())

    barrage = started(crowd(), actors=3000)

    def meddle():
        for k in range(40):
            barrage.start(shoot(wanderer()), (0, 0))
            barrage.state_hash(), copy.copy(barrage), barrage.share(k=k)
            barrage.actors.remove(0)
            barrage.step()

    barrage.step()
    threads = [threading.Thread(target=meddle) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (barrage.tick, len(barrage.actors), barrage.scripted) == (121, 2880, 120)
