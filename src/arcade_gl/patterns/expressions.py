"""Parses expressions into steps for the core. Folding never changes how a result is rounded."""

import math
import operator
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from arcade_gl.errors import suggestion
from arcade_gl.patterns.faults import Fault, quoted

MAX_BRACKETS = 50
MAX_PARAMETERS = 100

TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|\$[0-9]+|\$?\w+|\S")
NUMBER = re.compile(r"\.?[0-9]")
PARAMETER = re.compile(r"\$0*([1-9][0-9]{0,2})")
ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": math.fmod,
}


class Value(NamedTuple):
    """`source * scale + offset`, which every instruction of the core works out for itself."""

    source: str = "zero"  # or rank, rand, parameter, argument, or stack, which it pops
    parameter: int = 0
    scale: float = 1.0
    offset: float = 0.0


STACK = Value("stack")


@dataclass
class Expression:
    """`value`, once `steps` have run. A step pushes its value, or applies it to the stack's top."""

    value: Value
    steps: list[tuple[str, Value]] = field(default_factory=list)

    @property
    def constant(self) -> float | None:
        return self.value.offset if self.value.source == "zero" else None

    def parameters(self) -> frozenset[int]:
        values = [self.value, *(value for _, value in self.steps)]
        return frozenset(value.parameter for value in values if value.source == "parameter")

    def negate(self) -> None:
        self.value = self.value._replace(scale=-self.value.scale, offset=-self.value.offset)

    def combine(self, sign: str, right: "Expression") -> None:
        if sign == "-":
            sign = "+"
            right.negate()
        if self.constant is not None and right.constant is not None:
            self.value = Value(offset=ARITHMETIC[sign](self.constant, right.constant))
            return
        if self.constant is not None and sign in "+*":
            self.value, self.steps, right = right.value, right.steps, Expression(self.value)
        if right.constant is not None and self.value.offset == 0:
            if sign == "+":
                self.value = self.value._replace(offset=right.constant)
                return
            if sign == "*" and abs(self.value.scale) == 1:
                self.value = self.value._replace(scale=self.value.scale * right.constant)
                return
        if self.value != STACK:
            self.steps.append(("push", self.value))
        self.steps += [*right.steps, (sign, right.value)]
        self.value = STACK


class Parser:
    def __init__(self, text: str, line: int) -> None:
        self.text, self.line = text, line
        self.tokens = ["", *reversed(TOKEN.findall(text))]

    def fault(self, cause: str, hint: str = "") -> Fault:
        return Fault(self.line, f"{quoted(self.text)} {cause}.{hint}")

    def whole(self) -> Expression:
        expression = self.chain("+-", 0)
        if token := self.tokens.pop():
            raise self.unexpected(token, "one of + - * / %")
        return expression

    def chain(self, signs: str, depth: int) -> Expression:
        def operand() -> Expression:
            return self.chain("*/%", depth) if signs == "+-" else self.signed(depth)

        left = operand()
        while self.tokens[-1] in tuple(signs):
            sign, right = self.tokens.pop(), operand()
            if sign in "/%" and right.constant == 0:
                raise self.fault("divides by zero")
            left.combine(sign, right)
            self.check_finite(left.value.offset)
        return left

    def signed(self, depth: int) -> Expression:
        negative = False
        while (token := self.tokens.pop()) in ("+", "-"):
            negative ^= token == "-"
        expression = self.bracketed(depth + 1) if token == "(" else Expression(self.single(token))
        if negative:
            expression.negate()
        return expression

    def bracketed(self, depth: int) -> Expression:
        if depth > MAX_BRACKETS:
            raise self.fault(f"has brackets more than {MAX_BRACKETS} deep")
        expression = self.chain("+-", depth)
        if (token := self.tokens.pop()) != ")":
            raise self.unexpected(token, "a closing bracket")
        return expression

    def single(self, token: str) -> Value:
        if NUMBER.match(token):
            return Value(offset=self.check_finite(float(token)))
        if token in ("$rank", "$rand"):
            return Value(token[1:])
        if (match := PARAMETER.fullmatch(token)) and int(match[1]) <= MAX_PARAMETERS:
            return Value("parameter", int(match[1]))
        if token[:1] == "$" or token[:1].isalpha():
            raise self.fault(
                f"has {quoted(token)}, which is not $rank, $rand or $1 to ${MAX_PARAMETERS}",
                suggestion(token[:40].lower(), ["$rank", "$rand"]),
            )
        raise self.unexpected(token, "a number")

    def check_finite(self, number: float) -> float:
        if not math.isfinite(number):
            raise self.fault("is infinite")
        return number

    def unexpected(self, token: str, wanted: str) -> Fault:
        found = f"has {quoted(token)}" if token else "ends"
        hint = " Decimals take a point, as in 1.5." if token == "," else ""
        return self.fault(f"{found} where {wanted} should be", hint)


def parse_expression(text: str, line: int) -> Expression:
    return Parser(text, line).whole()
