"""BulletML's rules in plain Python: a tree walk in float64, sharing nothing with the core."""

import math
import re
from dataclasses import dataclass, field
from xml.etree import ElementTree

from arcade_gl import core


@dataclass
class Body:
    x: float
    y: float
    direction: float
    speed: float
    label: str = ""
    drift_x: float = 0.0
    drift_y: float = 0.0
    vanished: bool = False
    threads: list = field(default_factory=list)


class Model:
    def __init__(self, text, target, rank, rand=None, seed=0):
        self.root = ElementTree.fromstring(text)
        self.target, self.rank, self.now = target, rank, 0
        self.nearly_tied = False  # whether rounding could have decided which way a bullet turned
        self.draw = core.Rng(seed).uniform if rand is None else lambda: rand
        self.defined = {(x.tag, x.get("label")): x for x in self.root.iter()}
        self.bullets, self.born, self.emitter = [], [], Body(0.0, 0.0, 180.0, 0.0)
        for action in self.root.iter("action"):
            if action.get("label", "").startswith("top"):
                self.emitter.threads.append(Thread(self, self.emitter, [action], [], 0))

    def step(self):
        for thread in [] if self.emitter.vanished else self.emitter.threads:
            thread.run()
        for bullet in self.bullets:
            for thread in bullet.threads:
                thread.run()
            bullet.x += bullet.speed * math.sin(math.radians(bullet.direction)) + bullet.drift_x
            bullet.y += -bullet.speed * math.cos(math.radians(bullet.direction)) + bullet.drift_y
        self.bullets = [bullet for bullet in self.bullets if not bullet.vanished] + self.born
        self.born, self.now = [], self.now + 1


class Thread:
    def __init__(self, model, body, actions, params, clock):
        self.model, self.body, self.clock = model, body, clock
        self.last, self.ramps = {}, {}
        self.horizontal = model.root.get("type") == "horizontal"
        self.script = self.each_in_turn(actions, params)

    def run(self):
        now = self.model.now
        for part, (start, term, a, b) in list(self.ramps.items()):
            ended = now >= start + term
            setattr(self.body, part, b if ended else a + (b - a) * (now - start) / term)
            if ended:
                del self.ramps[part]
        next(self.script, None)

    def each_in_turn(self, actions, params):
        for action in actions:
            yield from self.execute(action, params)
            yield

    def execute(self, element, params):
        while self.clock > self.model.now:
            yield
        inside = [child for child in element if child.tag != "times"]
        if element.tag.endswith("Ref"):
            params = [self.value(param, params) for param in element]
            inside = [self.model.defined[element.tag[:-3], element.get("label")]]
        elif element.tag == "repeat":
            inside *= max(int(self.value(element.find("times"), params)), 1)
        elif element.tag != "action":
            getattr(self, element.tag)(element, params)
            inside = []
        for child in inside:
            yield from self.execute(child, params)

    def value(self, element, params):
        text = element.text.replace("$rand", "rand()").replace("$rank", repr(self.model.rank))
        names = {"rand": self.model.draw, "params": params + [1.0] * 10}
        return float(eval(re.sub(r"\$(\d+)", r"params[\1-1]", text), names))

    def aim(self):
        dx, dy = self.model.target[0] - self.body.x, self.model.target[1] - self.body.y
        return math.degrees(math.atan2(dx, -dy)) % 360 if dx or dy else 180.0

    def resolve(self, element, params):
        part, value, kind = element.tag, self.value(element, params), element.get("type")
        if kind == "relative":
            value += getattr(self.body, part)
        elif kind == "sequence":
            value = self.last[part] + value if part in self.last else self.default(part)
        elif part == "direction":
            value += -90 * self.horizontal if kind == "absolute" else self.aim()
        if part == "direction":
            value = value % 360 or (360.0 if value > 0 else 0.0)
        self.last[part] = value
        return value

    def default(self, part):
        return self.aim() if part == "direction" else 1.0

    def wait(self, element, params):
        self.clock += max(int(self.value(element, params)), 0)

    def vanish(self, element, params):
        self.body.vanished = True

    def fire(self, element, params):
        shot = {x.tag: self.resolve(x, params) for x in self.values_of(element)}
        bullet = element.find("bullet")
        if bullet is None:
            reference = element.find("bulletRef")
            params = [self.value(param, params) for param in reference]
            bullet = self.model.defined["bullet", reference.get("label")]
        shot |= {x.tag: self.resolve(x, params) for x in self.values_of(bullet)}
        for part in {"speed", "direction"} - shot.keys():
            shot[part] = self.last[part] = self.default(part)
        body = Body(self.body.x, self.body.y, label=bullet.get("label", ""), **shot)
        actions = bullet.findall("action") + bullet.findall("actionRef")
        body.threads.append(Thread(self.model, body, actions, params, self.model.now + 1))
        self.model.born.append(body)

    def values_of(self, element):
        return element.findall("speed") + element.findall("direction")

    def change(self, element, params):
        term = int(self.value(element.find("term"), params))
        (goal,) = self.values_of(element)
        a = getattr(self.body, goal.tag)
        if goal.get("type") == "sequence":
            b = a + self.value(goal, params) * term
        else:
            b = self.resolve(goal, params)
            while goal.tag == "direction" and abs(b - a) > 180:
                b -= math.copysign(360, b - a)
            self.model.nearly_tied |= goal.tag == "direction" and abs(b - a) > 179.9
        self.ramps[goal.tag] = self.clock, term, a, b

    changeSpeed = changeDirection = change

    def accel(self, element, params):
        term = int(self.value(element.find("term"), params))
        axes = [("drift_x", "horizontal", 1), ("drift_y", "vertical", 1)]
        if self.horizontal:
            axes = [("drift_x", "vertical", 1), ("drift_y", "horizontal", -1)]
        for part, name, sign in axes:
            for goal in element.findall(name):
                a, value = getattr(self.body, part), sign * self.value(goal, params)
                b = {"relative": a + value, "sequence": a + value * term}.get(
                    goal.get("type"), value
                )
                self.ramps[part] = self.clock, term, a, b
