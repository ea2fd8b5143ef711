"""Writes random scripts, which show what they work out through signals and their bodies."""

NAMES = ("a", "b", "c", "d")
USUAL = ("0", "1", "2", "3", "-1", "-7", "12", "0.0", "0.5", "-2.5", "0.1", "7.0", "True", "False")
ODD = ("-0.0", "1e300", "-1e-320", "inf", "nan", "2**52", "94906267", "1e16", "1.5", "-0.5")
READINGS = ("me.x", "me.y", "me.vx", "me.age", "me.rank", "me.target_x", "me.heat", "me.random()")
READINGS += ("me.shared.count", "me.shared.wind", "me.random(-3, 3)", "len(TABLE)")
OF_ONE = ("abs", "round", "int", "float", "bool", "floor", "ceil", "trunc", "fabs", "sin", "cos")
OF_ONE += ("degrees", "radians", "isnan", "isinf", "isfinite", "-", "-", "+", "not ")
OF_TWO = ("min", "max", "atan2", "fmod")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


class Writer:
    def __init__(self, rng):
        self.rng, self.helpers, self.scripts = rng, [], []
        self.oddness = rng.choice((0, 0.02, 0.1))
        self.rashness = rng.choice((0, 0.1, 0.4, 1))

    def is_odd(self):
        return self.rng.random() < self.oddness

    def is_rash(self):
        """Whether to leave a divisor, a root or an index free to fail."""
        return self.rng.random() < self.rashness

    def expression(self, depth=3):
        choose, part = self.rng.choice, lambda: self.expression(depth - 1)
        if depth <= 0 or self.rng.random() < 0.15:
            return choose(ODD if self.is_odd() else choose((NAMES, NAMES, NAMES, USUAL, READINGS)))
        divisor = part if self.is_rash() else lambda: f"({part()} or {choose(('3', '-2', '0.7'))})"
        forms = [
            *[lambda: f"({part()} {choose('+-*')} {part()})"] * 5,
            *[lambda: f"({part()} {choose(('/', '//', '%'))} {divisor()})"] * 2,
            *[lambda: f"({choose(OF_ONE)}({part()}))"] * 3,
            lambda: f"{choose(OF_TWO)}({part()}, {divisor()})",
            lambda: f"{choose(('min', 'max'))}({part()}, {part()}, {part()})",
            lambda: f"sqrt({'' if self.is_rash() else 'abs'}({part()}))",
            lambda: f"(int({part()}) ** {choose('0123')})",
            lambda: f"({part()} {choose(COMPARISONS)} {part()})",
            lambda: f"({part()} {choose(COMPARISONS)} {part()} {choose(COMPARISONS)} {part()})",
            lambda: f"({part()} {choose(('and', 'or'))} {part()})",
            lambda: f"({part()} if {part()} else {part()})",
            lambda: f"TABLE[int({part()}){'' if self.is_rash() else ' % 4 - 1'}]",
            lambda: f"({part()}, {part()})[{part()} > 0]",
            lambda: f"({part()} in TABLE)",
            lambda: f"({choose(NAMES)} := {part()})",
        ]
        if self.helpers:
            forms.append(lambda: f"{choose(self.helpers)}(me, {part()}, {part()})")
        return choose(forms)()

    def block(self, depth, waits, in_loop=False):
        count = self.rng.randint(1, 3 + 2 * (depth > 1))
        lines = [line for _ in range(count) for line in self.statement(depth, waits, in_loop)]
        return [f"    {line}" for line in lines]

    def statement(self, depth, waits, in_loop):
        choose, value, name = self.rng.choice, self.expression, self.rng.choice(NAMES)

        def inside(head, loop=in_loop):
            return [head, *self.block(depth - 1, waits, loop)]

        def loop(head):
            return inside(head, True) + (inside("else:") if self.rng.random() < 0.2 else [])

        forms = [
            *[lambda: [f"{name} = {value()}"]] * 3,
            *[lambda: [f'me.signal("value", {value()})']] * 3,
            lambda: [f"{name} = {name} {choose('+-*')} {value(1)}"],
            lambda: [f"{name} /= {value(1)}{'' if self.is_rash() else ' or 2'}"],
            lambda: [f"unused = {value(2)}"],  # which may be dropped, but not its fault
            lambda: [f"{name}, {choose(NAMES)} = {choose(NAMES)}, {value(1)}"],
            lambda: [f"me.{choose(('x', 'y', 'vx', 'heat'))} {choose(('=', '+='))} {value(2)}"],
            lambda: [f"if {value(2)} > 1:", f"    {name} = {value(1)}", f"    me.y = {value(1)}"],
            lambda: [f"me.x, me.y = me.target_x - {value(1)}, {name} * b + {value(1)} * c"],
            lambda: [f'me.signal("sign", atan2({name}, -1))'],
        ]
        if in_loop:
            forms.append(lambda: [f"if {value(1)}:", f"    {choose(('break', 'continue'))}"])
        if depth:
            count = f"turns{depth}"
            forms += [
                lambda: inside(f"if {value(2)}:"),
                lambda: inside(f"if {value(2)} < 1:") + inside(f"elif {name}:") + inside("else:"),
                lambda: loop(f"for {name} in range(int({value(1)}) % 4):"),
                lambda: loop(f"for {name} in range(2, -2, {choose(('-1', '-3', 'a // 1 or 1'))}):"),
                lambda: loop(f"for {name}, {choose(NAMES)} in ((1, 2.5), (-0.0, 3)):"),
                lambda: loop(f"for odd{self.rng.getrandbits(30)} in (a, None, (b, 1)):"),
                lambda: [f"{count} = 0", *loop(f"while ({count} := {count} + 1) < 4 and {name}:")],
            ]
        if not waits:
            return choose([*forms, lambda: [f"if {value(1)}:", f"    return {value(2)}"]])()
        forms += [lambda: ["yield"]] * 2 + [lambda: [f"yield {value(1)} % 3"]]
        rare = ("return", "me.vanish()", "me.stop()")
        forms.append(lambda: ["if me.random() < 0.2:", f"    {choose(rare)}"])
        if self.scripts:
            uses = ("yield from {}", "me.start({})", "me.fire(0, 0, run={})")
            call = f"{choose(self.scripts)}({value(1)}, {value(1)})"
            forms += [lambda: [choose(uses).format(call)]] * 2
        return choose(forms)()

    def function(self, name, waits):
        lines = ["@script"] * waits + [f"def {name}(me, a, b):", "    c = 2"]
        lines += ["    if a > 0:", "        d = 0.25"] if self.is_odd() else ["    d = 0"]
        lines += self.block(1 + waits, waits)
        lines += [f'    me.signal("{one}", {one})' for one in NAMES] if waits else ["    return a"]
        (self.scripts if waits else self.helpers).append(name)
        return lines


def random_module(rng):
    """Its script `top(count)` fires that many bullets, with unlike arguments."""
    writer = Writer(rng)
    lines = ["TABLE = (3, -0.5, 0, 8.0)", *writer.function("helper", False)]
    lines += [*writer.function("inner", True), *writer.function("outer", True)]
    lines += ["@script", "def top(me, count):", "    for k in range(count):"]
    lines += ["        me.fire(0, 0, run=outer(k % 7 - 2, k / 8 if k % 3 else k))"]
    return "\n".join(lines) + "\n"
