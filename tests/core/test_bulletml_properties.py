"""Random patterns beside a plain model of the rules, and damaged ones, which must fail cleanly."""

import contextlib
import copy
import pickle
import random
import re

import numpy as np
import pytest

from arcade_gl import core, patterns
from tests.core.bulletml import tag
from tests.core.bulletml_model import Model

TARGET = (3100.5, 9000.25)  # far off, so that float32 positions hardly change the aim
KINDS = [None, "absolute", "relative", "sequence"]
NAMES = "abc"


class Writer:
    """Writes a random pattern. Only later labels are referred to, but for one recursion."""

    def __init__(self, seed, recurses=True):
        self.random = random.Random(seed)
        self.recurses = recurses

    def document(self):
        parts = []
        for self.level, name in enumerate(["top1", "top2", *NAMES], -2):
            body = self.commands(2)
            if self.level >= 0:
                parts += [self.fire(1, name), self.bullet(1, name)]
            else:
                body = [tag("repeat", tag("times", 2), tag("action", self.fire(2), *body))]
            if name == "b" and self.recurses and self.chance(0.3):
                body += [tag("wait", 3), tag("actionRef", self.params(), label=name)]
            parts.append(tag("action", *body, label=name))
        return tag("bulletml", *parts, type=self.random.choice([None, "vertical", "horizontal"]))

    def chance(self, share):
        return self.random.random() < share

    def some(self, make, most):
        return [make() for _ in range(self.random.randint(0, most))]

    def expression(self, depth=2):
        if not depth or self.chance(0.4):
            return self.random.choice(["$rank", "$rand", "$1", "$2", "$3", "0.5", "1", "2", "1.25"])
        left, right = self.expression(depth - 1), self.expression(depth - 1)
        forms = ["{}+{}", "{}-{}", "{}*{}", "({})*({})", "({}-{})/4", "(-({}))/(8+$rand)+{}"]
        return self.random.choice(forms).format(left, right)

    def number(self, name, scale=1, kinds=(None,)):
        text = f"({self.expression()})*{scale}" if self.chance(0.7) else self.random.randint(0, 3)
        return tag(name, text, type=self.random.choice(kinds))

    def direction(self):
        return self.number("direction", 71, [*KINDS, "aim"])

    def values(self):
        values = [self.direction(), self.number("speed", 1, KINDS)]
        return self.random.sample(values, self.random.randint(0, 2))

    def params(self):
        return "".join(self.some(lambda: tag("param", f"({self.expression(1)})/3"), 3))

    def reference(self, kind):
        later = NAMES[max(self.level + 1, 0) :]
        return later and tag(f"{kind}Ref", self.params(), label=self.random.choice(later))

    def action(self, depth):
        return (self.chance(0.3) and self.reference("action")) or tag(
            "action", *self.commands(depth - 1)
        )

    def bullet(self, depth, label=None):
        return tag("bullet", *self.values(), *self.some(lambda: self.action(depth), 2), label=label)

    def fire(self, depth, label=None):
        bullet = (self.chance(0.5) and self.reference("bullet")) or self.bullet(depth)
        return tag("fire", *self.values(), bullet, label=label)

    def commands(self, depth):
        return self.some(lambda: self.command(depth), 5) if depth >= 0 else []

    def command(self, depth):
        term = self.number("term", 5)
        drifts = [self.number(name, 1, KINDS) for name in ("horizontal", "vertical")]
        choices = [
            lambda: tag("wait", self.random.randint(1, 6)),
            lambda: self.number("wait", 3),
            lambda: self.fire(depth),
            lambda: self.reference("fire") or self.fire(depth),
            lambda: tag("changeDirection", self.direction(), term),
            lambda: tag("changeSpeed", term, self.number("speed", 0.5, KINDS)),
            lambda: tag("accel", *self.random.sample(drifts, self.random.randint(0, 2)), term),
            lambda: tag("repeat", self.number("times"), self.action(depth)),
            lambda: self.action(depth),
            lambda: "<vanish/>" * self.chance(0.3),
        ]
        return self.random.choice(choices)()


def check_against_the_model(seed):
    """Kills some bullets on the way. Returns how many positions were compared."""
    text, compared = Writer(seed).document(), 0
    model, barrage = Model(text, TARGET, 0.75, seed=seed), core.Barrage(100_000, seed=seed)
    barrage.start(patterns.parse(text), (0, 0), 0.75)
    for tick in range(40):
        barrage.step(TARGET)
        if len(barrage.bullets) > 300:
            break
        model.step()
        expected = np.reshape([(each.x, each.y) for each in model.bullets], (-1, 2))
        if model.nearly_tied or abs(expected).max(initial=0) > 1000:
            break
        np.testing.assert_allclose(barrage.bullets.position, expected, atol=0.01, err_msg=text)
        labels = [barrage.labels[number] for number in barrage.bullets["label"]]
        assert labels == [each.label for each in model.bullets]
        compared += len(expected)
        if tick % 7 == 6 and labels:
            (barrage.bullets.kill if tick % 2 else barrage.bullets.remove)(seed % len(labels))
            del model.bullets[seed % len(labels)]
    return compared


def test_random_patterns_follow_the_model():
    assert sum(map(check_against_the_model, range(120))) > 30_000


def final_hash(seed, duplicate=lambda barrage: barrage):
    barrage = core.Barrage(400, (-90, -90, 90, 90), seed)
    for number in range(3):
        barrage.start(patterns.parse(Writer(seed + number).document()), (number, 0), loop=True)
    for tick in range(60):
        barrage.step((5, 40))
        barrage.bullets.kill(barrage.bullets.id % 50 == tick)
        barrage = duplicate(barrage) if tick % 20 == 9 else barrage
    return barrage.state_hash()


@pytest.mark.parametrize("seed", range(0, 24, 3))
def test_the_path_and_copying_change_no_bit(seed):
    expected, before = final_hash(seed), core.simd()
    assert final_hash(seed, copy.deepcopy) == expected
    assert final_hash(seed, lambda barrage: pickle.loads(pickle.dumps(barrage))) == expected
    core._use_simd("portable")
    try:
        assert final_hash(seed) == expected
    finally:
        core._use_simd(before)


NUMBERS = [
    "0",
    "-1",
    "1e15",
    "-1e15",
    "1e-300",
    "99999999999",
    "1/($1-$1)",
    "$100",
    "5%$3",
    "$1*$1",
]
NOISE = ["", "<", "&", "(", "$", "\0", "é", "\ud800", "</action>", "<wait/>", 'label="top"', "]]>"]


def damaged(seed):
    chance, text = random.Random(seed), Writer(seed).document()
    for _ in range(chance.randint(1, 12)):
        kind, pieces = chance.choice(
            [(r"\$\w+|(?<=>)\d+", NUMBERS)] * 8
            + [(r'(?<=Ref label=")\w', [*NAMES, "top1"])] * 6
            + [(r"<wait>[^<]*</wait>", [""])] * 3
            + [(r"</?\w+|.", NOISE)]
        )
        if found := list(re.finditer(kind, text)):
            spot = chance.choice(found)
            text = text[: spot.start()] + chance.choice(pieces) + text[spot.end() :]
    return text


def survive(seed):
    """Returns whether the damaged pattern could be read."""
    try:
        pattern = patterns.parse(damaged(seed))
    except patterns.PatternError as error:
        assert error.line and error.cause
        return False
    barrage = core.Barrage(200, seed=seed)
    barrage.start(pattern, (0, 0), loop=True)
    with contextlib.suppress(patterns.PatternError):
        for _ in range(30):
            barrage.step((0, 0))
    assert np.isfinite(barrage.bullets.position).all()
    assert copy.deepcopy(barrage).state_hash() == barrage.state_hash()
    return True


def test_damaged_patterns_fail_cleanly():
    assert 30 < sum(map(survive, range(150))) < 140
