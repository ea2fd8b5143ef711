"""However a maker holds state, a restore is exact or is refused with the cause."""

import array
import collections
import dataclasses
import enum
import fractions
import functools
import importlib
import itertools
import pickle
import queue
import random
import sys
import types
import typing
import weakref
from pathlib import Path

import numpy as np
import pygame
import pytest

import arcade_gl
from arcade_gl import Input, ReplayError, Run, core
from arcade_gl.errors import UserError
from arcade_gl.runs.playback import Playback
from tests.runs.makers import Swarm, fly, game_with


class Kind:
    def __init__(self, points):
        self.points = points


@dataclasses.dataclass(frozen=True, slots=True)
class Cell:
    x: int


class Forgetful:
    """Its own ways of being copied lose its count."""

    count = 0

    def __deepcopy__(self, memo):
        return Forgetful()

    def __getstate__(self):
        return {}


class Box(pygame.Rect):
    pass


class Mood(enum.Enum):
    CALM = 1


class Gun(enum.Enum):
    LASER = {"heat": 0}


class Stack(typing.Generic[typing.TypeVar("T")]):
    pass


BAT, IDLE = Kind(3), object()
POINTS = {BAT: 10}
LANES = np.arange(12).reshape(3, 4)
CASES = {}
SPEED = LEVEL = CURRENT = 0
BANK = []
TERRAIN, WALLS = pygame.Surface((64, 1)), pygame.Mask((64, 1))
ORDERS = queue.PriorityQueue()
IDS = itertools.count()


@functools.cache
def kind_called(name):
    return Kind(len(name))


def case(how):
    """`start` sets a game up, and returns what gives each tick's points. It is "copied" or not."""
    return lambda start: CASES.setdefault(start.__name__, (start, how))


@case("copied")
def a_partial_of_a_lambda(self):
    self.total = [0]
    self.add = lambda n: self.total.append(self.total[-1] + n) or self.total[-1]
    return functools.partial(lambda n: self.add(n), 1)


@case("copied")
def a_defaultdict_that_rolls_dice(self):
    self.table = collections.defaultdict(lambda: self.rng.integers(0, 9))
    return lambda: self.table[len(self.table)]


@case("played")
def a_weak_reference(self):
    self.enemy = Kind(0)
    self.target = weakref.ref(self.enemy)
    return lambda: setattr(self.enemy, "points", self.enemy.points + 1) or self.target().points


@case("played")
def a_set_that_is_popped(self):
    self.free = set(range(0, 4000, 37))
    return lambda: self.free.add(self.rng.integers(0, 4000)) or self.free.pop()


@case("played")
def a_set_that_is_walked(self):
    self.cells = {(x, x * x % 50) for x in range(200)}

    def act():
        self.cells.remove(first := next(iter(self.cells)))
        return first[0]

    return act


@case("copied")
def the_seeded_random_module(self):
    random.seed(self.seed)
    return lambda: random.randint(0, 99)


@case("copied")
def numpys_seeded_global_generator(self):
    np.random.seed(self.seed)  # noqa: NPY002
    return lambda: np.random.randint(99)  # noqa: NPY002


@case("played")
def a_global_that_is_reset(self):
    global SPEED
    SPEED = 0

    def act():
        global SPEED
        SPEED += 1
        return SPEED

    return act


@case("played")
def a_class_attribute_that_is_reset(self):
    Forgetful.count = 0
    return lambda: setattr(Forgetful, "count", Forgetful.count + 1) or Forgetful.count


@case("played")
def an_enums_member_that_changes(self):
    Gun.LASER.value["heat"] = 0
    return lambda: Gun.LASER.value.update(heat=self.score % 50 + 1) or heat_of(self)


def heat_of(game):
    Gun.LASER.shots = getattr(Gun.LASER, "shots", 0) * bool(game.score) + 1
    return Gun.LASER.shots + Gun.LASER.value["heat"]


@case("played")
def a_global_surface_that_is_dug(self):
    TERRAIN.fill("black")
    return lambda: TERRAIN.fill((1, 0, 0), None, pygame.BLEND_ADD) and TERRAIN.get_at((0, 0)).r


@case("played")
def a_global_mask(self):
    WALLS.clear()
    return lambda: WALLS.set_at((WALLS.count(), 0)) or WALLS.count()


@case("played")
def a_global_queue(self):
    ORDERS.__init__()
    return lambda: ORDERS.put(1) or ORDERS.qsize()


@functools.cache
def rolled(rng_state):
    return rng_state % 7 + rolled.cache_info().currsize


@case("played")
def a_cache_whose_answers_hang_on_its_past(self):
    rolled.cache_clear()
    return lambda: rolled(self.rng.integers(0, 10**9))


@case("played")
def a_global_that_holds_the_game(self):
    global CURRENT
    CURRENT = self
    return lambda: CURRENT.rng.integers(0, 99)


@case("copied")
def constants_that_are_keys_or_compared_by_identity(self):
    self.kind, self.state, self.mood, self.boss = BAT, IDLE, Mood.CALM, kind_called("boss")
    return lambda: POINTS[self.kind] + (self.state is IDLE) + (self.boss is kind_called("boss"))


@case("copied")
def a_view_of_a_pool_and_one_of_a_constant(self):
    self.pool = core.Pool(2)
    self.pool.spawn((0, 0), velocity=(1, 0))
    self.v, self.lane = self.pool.position[0], LANES[1]
    return lambda: self.pool.step() or int(self.v[0]) + np.shares_memory(self.lane, LANES)


@case("played")
def an_array_over_a_bytearray(self):
    self.data = bytearray(1)
    self.cells = np.frombuffer(self.data, np.uint8)
    return lambda: self.cells.__iadd__(1) is None or self.data[0]


@case("copied")
def a_class_whose_copies_forget(self):
    self.counter = Forgetful()
    self.counter.n = 0
    return lambda: setattr(self.counter, "n", self.counter.n + 1) or self.counter.n


@case("copied")
def keys_whose_hash_is_their_content(self):
    self.table = collections.OrderedDict({Cell(1): 0})
    self.counts = collections.Counter({Cell(2): 0})
    return lambda: self.counts.update([Cell(2)]) or self.table[Cell(1)] + self.counts[Cell(2)]


@case("copied")
def pygames_own_things(self):
    self.at, self.box, self.color = pygame.Vector2(), Box(0, 0, 4, 4), pygame.Color(1, 2, 3)
    self.box.follows = self.at

    def act():
        self.at += (1, 0)
        self.box.move_ip(1, 0)
        return int(self.box.follows.x) + self.box.right + self.color.b

    return act


@case("played")
def an_iterator_over_a_dict_that_changes(self):
    self.table = dict.fromkeys(range(99), 0)
    self.values = iter(self.table.values())
    return lambda: self.table.update(dict.fromkeys(self.table, self.score % 7)) or next(self.values)


@case("played")
def a_class_that_is_made_for_each_run(self):
    class Gun:
        def fire(gun):
            return self.rng.integers(0, 99)

    return Gun().fire


@case("copied")
def a_chain_too_long_for_pickle(self):
    self.chain = None
    for _ in range(5000):
        self.chain = types.SimpleNamespace(rest=(self.chain,), n=0)
    return lambda: setattr(self.chain, "n", self.chain.n + 1) or self.chain.n


def game_of(start):
    def begin(self):
        self.rng = core.Rng(self.seed)
        self.act = start(self)

    def step(self):
        self.score += int(self.act())

    return game_with(begin, step)


def scores(run, ticks):
    return [fly(run, 1).score for _ in range(ticks)]


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("pickled", [False, True], ids=["kept", "pickled"])
def test_a_restored_game_goes_on_as_if_never_rewound(name, pickled):
    start, how = CASES[name]
    expected = scores(Run(game_of(start), 5), 45)[20:]
    run = fly(Run(game_of(start), 5), 20)
    saved = pickle.loads(pickle.dumps(run.snapshot())) if pickled else run.snapshot()
    for detour in (7, 0):
        fly(run, detour)
        steps = sum(1 for _ in run.restoring(saved))
        assert ("played" if steps else "copied") == ("played" if pickled else how)
        assert scores(run, 25) == expected
    viewer = Playback(run.replay())  # as "Last 10 seconds" does
    viewer.restore(saved)
    while not viewer.ended:
        viewer.advance()
    run.verify()


@pytest.mark.parametrize("name", CASES)
def test_a_run_goes_back_to_a_tick_between_snapshots(name):
    start, _ = CASES[name]
    expected = scores(Run(game_of(start), 5), 45)[20:]
    run = fly(Run(game_of(start), 5), 12)
    saved, present = run.snapshot(), fly(run, 18).rules
    for _ in run.restoring(saved, then_to=20):
        assert (run.tick, run.rules) == (30, present)  # so the way there is never drawn
    assert run.tick == 20 and scores(run, 25) == expected
    run.verify()


def test_a_campaign_goes_back_between_snapshots_with_its_pilot():
    run = fly(Run("laser", 1, "hard"), 250)
    saved, expected = run.snapshot(), fly(run, 300).replay().to_bytes()
    list(run.restoring(saved, then_to=400))
    assert fly(run, 150).replay().to_bytes() == expected


def a_global_that_is_never_reset(self):
    def act():
        global LEVEL
        LEVEL += 1
        return LEVEL > 10**9

    return act


def a_global_that_changes_only_later(self):
    def act():
        global LEVEL
        points, LEVEL = LEVEL, LEVEL or int(self.rng.integers(0, 99) >= 0 and self.score > 25)
        return 1 + points

    return act


def a_counter_of_ids(self):
    return lambda: next(IDS) if self.score >= 25 else 1


def a_default_argument(self):
    return lambda: remember()


def remember(seen=[]):  # noqa: B006
    seen.append(1)
    return len(seen)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (a_global_that_is_never_reset, "LEVEL"),
        (a_global_that_changes_only_later, "LEVEL"),
        (a_counter_of_ids, "IDS"),
        (a_default_argument, "defaults or attributes of remember"),
    ],
)
def test_what_lies_outside_the_game_and_is_not_reset_is_named(start, cause, monkeypatch):
    monkeypatch.setitem(globals(), "LEVEL", 0)
    run = fly(Run(game_of(start)), 20)
    saved = run.snapshot()
    with pytest.raises(UserError, match=f"can't be taken back to tick 20.*{cause}"):
        fly(run, 20).restore(saved)
    assert run.tick == 40


@pytest.mark.parametrize("pickled", [False, True], ids=["kept", "pickled"])
def test_rules_whose_state_lists_a_global_are_restored(pickled):
    class Levels(arcade_gl.Rules):
        def __init__(self, seed):
            global LEVEL
            super().__init__(seed)
            LEVEL = 0

        def advance(self, controls):
            global LEVEL
            LEVEL += 1
            self.score += LEVEL

        def state(self):
            return {"level": LEVEL}

    run = fly(Run(arcade_gl.Game(name="levels", rules={1: Levels}, view=print)), 3)
    saved = run.snapshot()
    fly(run, 3).restore(pickle.loads(pickle.dumps(saved)) if pickled else saved)
    assert fly(run, 1).score == 1 + 2 + 3 + 4


def test_what_a_live_tick_has_left_outside_is_neither_undone_nor_held_against_the_game():
    class Banker(Swarm):
        def step(self, controls, feedback):
            super().step(controls, feedback)
            if feedback.live:
                BANK.append(self.age)

    BANK.clear()
    run = fly(Run(Banker), 5)
    saved = run.snapshot()
    fly(run, 5).restore(saved)
    assert (fly(run, 7).tick, list(range(1, 13))) == (12, BANK)


def test_a_restore_leaves_alone_the_dice_of_a_test_whose_game_has_its_own():
    run = Run(game_of(lambda self: random.Random(self.seed).random))
    saved, first = run.snapshot(), random.random()
    run.restore(saved)
    assert random.random() != first


def test_a_method_called_draw_counts_when_play_calls_it():
    class Deck:
        dealt = 0

        def draw_card(self):
            Deck.dealt += 1
            return Deck.dealt

    def start(self):
        Deck.dealt, self.deck = 0, Deck()
        return lambda: self.deck.draw_card()

    run = fly(Run(game_of(start)), 3)
    saved = run.snapshot()
    fly(run, 3).restore(saved)
    assert fly(run, 1).score == 1 + 2 + 3 + 4


def test_a_cache_that_only_drawing_fills_does_not_stop_a_copy(renderer, tmp_path):
    pictures = {}

    def draw(self, canvas):
        self.last_drawn = pictures.setdefault(self.score, arcade_gl.orb((1, 1, 1)))

    run = Run(game_with(id, lambda self: setattr(self, "score", self.score + 1), draw=draw))
    saved = run.snapshot()
    arcade_gl.screenshot(run, tmp_path / "a.png", ticks=2)
    run.verify()
    assert not list(run.restoring(saved))


def test_the_path_of_what_stops_a_copy_is_given():
    def start(self):
        self.boss = Kind([{"aim": (1, Cell(iter("ab")))}])

    obstacle = Run(game_with(start, id)).snapshot().obstacle
    assert obstacle.startswith("boss.points[0]['aim'][1].x (a str_")


@pytest.mark.parametrize("game", ["laser", Swarm])
def test_a_snapshot_can_be_pickled_after_a_screenshot(game, renderer, tmp_path):
    run = Run(game, 2, "normal")
    arcade_gl.screenshot(run, tmp_path / "a.png", ticks=30)
    saved, expected = pickle.dumps(run.snapshot()), fly(run, 30).state_hash()
    (other := Run(game, 2, "normal")).restore(pickle.loads(saved))
    assert fly(other, 30).state_hash() == expected


def test_a_snapshot_of_another_release_says_to_keep_a_replay():
    released = (Path(__file__).with_name("released") / "snapshot.pickle").read_bytes()
    version = arcade_gl.__version__.encode()
    later = pickle.dumps(Run(Swarm).snapshot()).replace(version, b"9" * len(version))
    for data in (released, later):
        with pytest.raises(UserError, match=r"another release.*keep a replay"):
            pickle.loads(data)


@pytest.mark.parametrize("game", ["polar-star", "laser"])
@pytest.mark.parametrize("again", [lambda saved: saved, lambda s: pickle.loads(pickle.dumps(s))])
def test_a_campaign_restored_under_the_autopilot_goes_on_as_it_did(game, again):
    run = fly(Run(game, 1, "hard"), 402)
    saved, expected = again(run.snapshot()), fly(run, 200).state_hash()
    run.restore(saved)
    assert fly(run, 200).state_hash() == expected


@pytest.mark.parametrize(
    ("holder", "change"),
    [
        (pygame.Vector2, lambda v: v.__iadd__((random.random(), 0))),
        (lambda: Box(0, 0, 1, 1), lambda box: box.move_ip(random.getrandbits(24), 0)),
        (lambda: [fractions.Fraction(0)], lambda f: f.append(fractions.Fraction(random.random()))),
        (lambda: array.array("d"), lambda numbers: numbers.append(random.random())),
        (Forgetful, lambda thing: setattr(thing, "luck", random.random())),
        (queue.PriorityQueue, lambda orders: orders.put(random.random())),
        (set, lambda things: things.add(Kind([random.random()]))),
        (dict, lambda table: table.setdefault(random.random())),
        (
            lambda: np.zeros(1, np.int64),
            lambda a: a.fill(2**62 + random.getrandbits(8) + a[0] % 999),
        ),
        (lambda: (lambda n: lambda: n)([]), lambda closure: closure().append(random.random())),
    ],
)
def test_luck_is_found_wherever_it_is_kept(holder, change):
    game = game_with(lambda self: setattr(self, "it", holder()), lambda self: change(self.it))
    with pytest.raises(ReplayError, match=r"not deterministic.* in it\."):
        fly(Run(game), 9).verify()


def test_the_hash_does_not_hang_on_which_equal_values_are_one_object_or_on_a_sets_order():
    def hashed(*values):
        return Run(game_with(lambda self: setattr(self, "it", values), id)).state_hash()

    pair, word, kinds = (1, (2,) * 9), "long " * 99, [Kind(n) for n in range(20)]
    assert hashed(pair, pair, word, word, {0, 8}, set(kinds), -0.0, float("nan")) == hashed(
        *(pair, (1, tuple([2] * 9)), word, "".join(word), {8, 0}),
        *({Kind(n) for n in reversed(range(20))}, 0, -float("nan")),
    )
    assert hashed(kinds, kinds[0]) != hashed(kinds, Kind(0))


def test_a_view_that_cannot_be_copied_is_made_anew_and_the_rules_are_still_copied(
    renderer, tmp_path
):
    class Still(arcade_gl.Rules):
        def advance(self, controls):
            pass

    class Twinkling(arcade_gl.View):
        def __init__(self, rules, feedback):
            self.rules, self.frames = rules, itertools.cycle("ab")

        def draw_action(self, canvas):
            pass

    run = Run(arcade_gl.Game(name="still", rules={1: Still}, view=Twinkling))
    arcade_gl.screenshot(run, tmp_path / "a.png", ticks=2, controls=lambda tick: Input())
    assert not list(run.restoring(run.snapshot()))
    assert run.view.rules is run.rules


def test_the_hash_leaves_out_what_only_one_python_has():
    def hashed(make, **private):
        (it := make()).__dict__.update(private)
        return Run(game_with(lambda self: setattr(self, "it", it), id)).state_hash()

    assert hashed(Stack[int]) == hashed(Stack)
    assert hashed(queue.Queue, is_shutdown=False) == hashed(queue.Queue)


def test_a_makers_own_modules_are_searched_whatever_their_names_and_imports(tmp_path, monkeypatch):
    (package := tmp_path / "heated").mkdir()
    (package / "__init__.py").touch()
    (package / "state.py").write_text("HEAT = [0]")
    (package / "gun.py").write_text("def fire():\n    from .state import HEAT\n    return HEAT")
    (tmp_path / "sunau.py").write_text("COUNT = [0]\ndef count():\n    return COUNT")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sunau", raising=False)
    for held in (
        importlib.import_module("heated.gun").fire,
        importlib.import_module("sunau").count,
    ):

        def start(self, held=held):
            held()[0] = 0
            return lambda: held().append(held().pop() + 1) or held()[0]

        run = fly(Run(game_of(start)), 3)
        saved = run.snapshot()
        fly(run, 3).restore(saved)
        assert fly(run, 1).score == 1 + 2 + 3 + 4
    del sys.modules["sunau"]


@functools.lru_cache(maxsize=99)
def tile(x, y):
    return (x * y) % 5


def test_a_pure_cache_that_drawing_shares_does_not_stop_a_restore():
    def start(self):
        return lambda: tile(self.rng.integers(0, 3), 1) + tile(1, 2)

    run = fly(Run(game_of(start)), 20)
    saved, expected = run.snapshot(), scores(run, 9)
    tile(0, 1), tile(2, 1), tile(1, 1)  # as drawing would
    run.restore(saved)
    assert scores(run, 9) == expected
