"""Turns a document into the instructions that src/core/entities/barrage/program.pxi describes.

Each action, fire or bullet that is referred to becomes a routine, and so does the script of each
bullet and each thread of the emitter. A routine's frame holds the parameters that it uses, then a
counter for each open `repeat`.

BulletML has no conditions, so an action that reaches a recursion never returns. A reference to one
is a jump that drops the stack. The other references form no cycle, so the room that a thread needs
is known before it runs.
"""

import contextlib
from collections import defaultdict
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate

from arcade_gl.errors import suggestion
from arcade_gl.patterns.document import ACTIONS, Element
from arcade_gl.patterns.expressions import Expression, Value
from arcade_gl.patterns.faults import Fault, quoted

MAX_INSTRUCTIONS = 500_000
MAX_STACK = 500
MAX_THREADS = 1000
MAX_LABELS = 10_000
LARGEST = 1e15

TYPES = ("aim", "absolute", "relative", "sequence")
ZERO, ONE = Value(), Value(offset=1.0)

# operation, source, parameter, scale, offset, slot, detail, target, line
Row = tuple[str, str, int, float, float, int, int, int, int]


@dataclass(slots=True)
class Instruction:
    operation: str
    line: int
    value: Value = ZERO
    slot: int = 0
    detail: int = 0
    target: "Routine | int" = 0


@dataclass(eq=False)
class Routine:
    element: Element
    role: str  # "called", "bullet" or "thread"
    parameters: dict[int, int]  # the slot of each $number
    code: list[Instruction] = field(default_factory=list)
    stack: int = 0
    drifts: bool = False

    def calls(self) -> list[tuple[Instruction, "Routine"]]:
        return [
            (step, step.target)
            for step in self.code
            if step.operation == "call" and isinstance(step.target, Routine)
        ]


class Compiler:
    def __init__(self, root: Element) -> None:
        self.horizontal = root.type == "horizontal"
        self.definitions: dict[str, dict[str | None, Element]] = defaultdict(dict)
        for element in root.walk():
            if element.label is not None:
                self.definitions[element.name][element.label] = element
        for element in root.walk():
            if element.name.endswith("Ref"):
                self.resolve(element)
        self.labels = {"": 0}
        self.known: dict[tuple[Element, str], Routine] = {}
        self.routines: list[Routine] = []
        self.size = 0
        self.threads = [self.routine_for(top, "thread") for top in find_tops(root)]
        for routine in self.routines:  # which grows meanwhile
            self.routine = routine
            self.write_routine()

    def resolve(self, element: Element) -> Element:
        kind = element.name.removesuffix("Ref")
        if kind == element.name:
            return element
        defined, label = self.definitions[kind], element.label or ""
        if label not in defined:
            hint = suggestion(label[:40], [str(known)[:40] for known in defined])
            raise Fault(element.line, f"no <{kind}> has the label {quoted(label)}.{hint}")
        return defined[label]

    def routine_for(self, element: Element, role: str) -> Routine:
        if (element, role) not in self.known:
            parts = {"called": [element], "bullet": element.all(*ACTIONS), "thread": []}[role]
            used = sorted({number for part in parts for number in part.parameters})
            slots = {number: slot for slot, number in enumerate(used)}
            self.known[element, role] = Routine(element, role, slots, stack=len(slots))
            self.routines.append(self.known[element, role])
        return self.known[element, role]

    def emit(self, operation: str, at: Element, value: Value = ZERO) -> Instruction:
        self.size += 1
        if self.size > MAX_INSTRUCTIONS:
            raise Fault(at.line, f"the pattern is more than {MAX_INSTRUCTIONS:,} steps long.")
        if value.source == "zero" and abs(value.offset) > LARGEST:
            raise Fault(at.line, f"{value.offset:g} is beyond 1e15.")
        if value.source == "parameter":
            value = value._replace(parameter=self.routine.parameters[value.parameter])
        self.routine.code.append(Instruction(operation, at.line, value))
        return self.routine.code[-1]

    def evaluate(
        self, operation: str, element: Element, negate: bool = False, add: float = 0
    ) -> Instruction:
        assert element.expression
        expression = Expression(element.expression.value, element.expression.steps.copy())
        if negate:
            expression.negate()
        if add:
            expression.combine("+", Expression(Value(offset=add)))
        for step, value in expression.steps:
            self.emit(step, element, value)
        return self.emit(operation, element, expression.value)

    def set_typed(self, operation: str, element: Element, negate: bool = False) -> Instruction:
        kind = element.type or ("aim" if element.name == "direction" else "absolute")
        turned = self.horizontal and (element.name, kind) == ("direction", "absolute")
        step = self.evaluate(operation, element, negate, -90 * turned)
        step.detail = TYPES.index(kind)
        return step

    def write_routine(self) -> None:
        element, role, slot = self.routine.element, self.routine.role, len(self.routine.parameters)
        if role == "called":
            self.write(element, slot)
            self.emit("return", element)
            return
        self.emit("script", element).detail = slot
        if role == "thread":
            top = self.routine_for(element, "called")
            for number in top.parameters:
                self.emit("push", element, Value("argument", number - 1))
            self.call(top, element, slot)
        else:
            for index, action in enumerate(element.all("action") + element.all("actionRef")):
                if index:
                    self.emit("next", action)
                self.write(action, slot)
        self.emit("end", element)

    def write(self, element: Element, slot: int) -> None:
        """`slot` is the first in the frame that is free."""
        match element.name:
            case "action":
                for child in element.children:
                    self.write(child, slot)
                if not element.children:
                    self.emit("nothing", element)  # a thread pauses before this too
            case "repeat":
                self.write_repeat(element, slot)
            case "fire":
                self.write_fire(element, slot)
            case "bullet":
                self.write_bullet(element)
            case "actionRef" | "fireRef" | "bulletRef":
                self.write_reference(element, slot)
            case "wait":
                self.evaluate("wait", element)
            case "vanish":
                self.emit("vanish", element)
            case _:
                self.write_ramps(element)

    def write_repeat(self, repeat: Element, slot: int) -> None:
        self.routine.stack = max(self.routine.stack, slot + 1)
        self.evaluate("repeat", repeat.firsts["times"]).slot = slot
        start = len(self.routine.code)
        for child in repeat.children:
            if child.name != "times":
                self.write(child, slot + 1)
        loop = self.emit("loop", repeat)
        loop.slot, loop.target = slot, len(self.routine.code) - 1 - start

    def write_fire(self, fire: Element, slot: int) -> None:
        """Each speed and direction becomes the thread's last, and the shot takes the last."""
        bullet = fire.all("bullet", "bulletRef")[0]
        for name, kind, value in ("speed", "absolute", ONE), ("direction", "aim", ZERO):
            if own := fire.firsts.get(name):
                self.set_typed(name, own)
            elif name not in self.resolve(bullet).firsts:
                self.emit(name, fire, value).detail = TYPES.index(kind)
        self.write(bullet, slot)

    def write_bullet(self, bullet: Element) -> None:
        for name in ("speed", "direction"):
            if own := bullet.firsts.get(name):
                self.set_typed(name, own)
        script = self.routine_for(bullet, "bullet") if bullet.all(*ACTIONS) else None
        for number in script.parameters if script else ():
            self.emit("push", bullet, Value("parameter", number))
        shot = self.emit("shoot", bullet)
        shot.detail = self.labels.setdefault(bullet.label or "", len(self.labels))
        shot.target = script or 0
        if len(self.labels) > MAX_LABELS:
            raise Fault(bullet.line, f"bullets have more than {MAX_LABELS:,} labels.")

    def write_reference(self, reference: Element, slot: int) -> None:
        routine = self.routine_for(self.resolve(reference), "called")
        for number, parameter in enumerate(reference.children, 1):
            # One that isn't used may still draw a random number.
            self.evaluate("push" if number in routine.parameters else "nothing", parameter)
        for number in routine.parameters:
            if number > len(reference.children):
                self.emit("push", reference, ONE)
        self.call(routine, reference, slot)

    def call(self, routine: Routine, at: Element, slot: int) -> None:
        call = self.emit("call", at)
        call.slot, call.detail, call.target = slot, len(routine.parameters), routine

    def write_ramps(self, element: Element) -> None:
        term = element.firsts["term"]
        assert term.expression
        fixed = term.expression.constant or 0
        # A fixed term goes in each ramp's instruction, but an accel may have none to pause before.
        if not 1 <= fixed < 2**31 or len(element.children) == 1:
            self.evaluate("term", term)
            fixed = 0
        across, down = ("vertical", "horizontal") if self.horizontal else ("horizontal", "vertical")
        ramps = {"direction": "turn", "speed": "pace", across: "drift x", down: "drift y"}
        for name, operation in ramps.items():
            if goal := element.firsts.get(name):
                negate = self.horizontal and name == "horizontal"
                self.set_typed(operation, goal, negate).target = int(fixed)
                self.routine.drifts |= element.name == "accel"


def find_tops(root: Element) -> list[Element]:
    tops = [x for x in root.walk() if x.name == "action" and (x.label or "").startswith("top")]
    if not tops:
        raise Fault(root.line, 'nothing would run: no <action> has a label that starts with "top".')
    if len(tops) > MAX_THREADS:
        cause = f'more than {MAX_THREADS:,} actions have a label that starts with "top".'
        raise Fault(tops[MAX_THREADS].line, cause)
    return tops


def measure_stacks(routines: list[Routine]) -> None:
    """Adds to each routine's needs those of what it calls, and turns endless calls into jumps."""
    order = TopologicalSorter({x: [callee for _, callee in x.calls()] for x in routines})
    with contextlib.suppress(CycleError):  # it still gives all that reach no cycle
        order.prepare()
    returning: dict[Routine, None] = {}
    while ready := order.get_ready():
        returning.update(dict.fromkeys(ready))
        order.done(*ready)
    endless = [routine for routine in routines if routine not in returning]
    for routine in [*returning, *endless]:
        for call, callee in routine.calls():
            if callee in returning:
                routine.stack = max(routine.stack, call.slot + 1 + callee.stack)
                routine.drifts |= callee.drifts
            else:
                call.operation = "jump"
            if routine.stack > MAX_STACK:
                cause = f"more than {MAX_STACK} references, parameters and repeats are open here."
                raise Fault(call.line, cause)
    stack, drifts = max((x.stack for x in endless), default=0), any(x.drifts for x in endless)
    for routine in endless:
        routine.stack, routine.drifts = stack, drifts


def compile_document(root: Element) -> tuple[list[Row], list[int], tuple[str, ...]]:
    """The instructions, where each of the emitter's threads starts, and the bullets' labels."""
    compiler = Compiler(root)
    routines = compiler.routines
    measure_stacks(routines)
    starts = dict(zip(routines, accumulate((len(x.code) for x in routines), initial=0)))  # noqa: B905
    rows: list[Row] = []
    for routine in routines:
        if routine.role != "called":
            routine.code[0].slot, routine.code[0].target = routine.stack, int(routine.drifts)
        for step in routine.code:
            target = starts[step.target] if isinstance(step.target, Routine) else step.target
            rows.append((step.operation, *step.value, step.slot, step.detail, target, step.line))
    return rows, [starts[thread] for thread in compiler.threads], tuple(compiler.labels)
