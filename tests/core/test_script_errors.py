"""Bad scripts get their line, the cause and what to write."""

import ast
import contextlib
import os
import pickle
import random
import textwrap

import pytest

from arcade_gl import core, patterns
from arcade_gl.patterns import PatternError, script
from tests.core.random_scripts import random_module
from tests.core.script_model import define

GUN = patterns.parse("<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>")
HELPERS = """
import random
LIST, GAME = [1], type("Game", (), {"level": 1})()
def sometimes(x):
    if x:
        return 1  # sometimes
def endless(x):
    return endless(x)  # endless
def waits(me):
    yield
@script
def other(me, a=0):
    yield
@script
def bomb(me):
    me.start(bomb())  # bomb
    me.start(bomb())
    yield 99
"""


def bad(body):
    """The module, and the line of the body that is marked, or else of its last."""
    source = f"{HELPERS}@script\ndef bad(me):\n{textwrap.indent(body, '    ')}\n"
    lines = source.splitlines()
    marked = [number for number, line in enumerate(lines, 1) if line.endswith("# here")]
    return define(source), (marked or [len(lines)])[0]


REFUSED = {
    "x = [1, 2]": "a list. Write a tuple",
    "x = LIST[0]": "LIST is a list, which could change. Make it a tuple",
    "x = GAME.level": "use barrage.share",
    "x = random.random()": "Use me.random()",
    "print(1)": "Use me.signal",
    "x = sum((1, 2))": "can't call `sum`",
    "x = tua": "Did you mean tau?",
    "x = math.sine": "no 'sine'",
    "x = 1 << 2": "bitwise",
    "x = 9007199254740993": "beyond 2**53",
    "x = round(me.x, 2)": "no digits",
    "x = min(1, 2, key=abs)": "by position",
    "x = yield": "a line of its own",
    "x = 1\nif me.x: x = 'one'": "'x' would be a number at one time and a string at another",
    "x = 'a' + 'b'": "needs a number, not a string",
    "x, y = 1, 2, 3": "2 names can't take a tuple of 3",
    "x = (1, 'a')[me.age]": "must be alike",
    "for x in (1, 'a'): pass\nme.x = x": "only inside its `for`",
    "x = 1\nfor x in (1, 'a'): pass": "only for this `for`",
    "for x in range(me.x): pass": "needs an int",
    "for x in 3: pass": "needs a tuple",
    "try: pass  # here\nexcept ValueError: pass": "Test with `if`",
    "global G": "barrage.share",
    "other()": "Write `yield from other(...)` or me.start(other(...))",
    "yield from other(me)": "leave `me` out",
    "yield from other(1, 2)": "too many",
    "yield from bad()": "bad calls itself",
    "yield from abs(1)": "needs a call of a script",
    "waits(me)": "write `yield from`",
    "me.move_to(1, 2, 3)": "write `yield from`",
    "me.fire(0)": "missing a required argument: 'speed'",
    "me.fire(0, 1, run=other)": "such as orbit(3)",
    "me.fire(0, 1, label=3)": "label needs a string",
    "me.shoot()": "no method 'shoot'. It has fire",
    "me.vanish": "Call it",
    "me.age = 1": "can't set 'age'",
    "me.shared.x = 1": "use me.signal",
    "me.play(other())": "patterns.load",
    "me.signal(3)": "a name first",
    "x = me.leader.health": "only x, y, angle and speed",
}


@pytest.mark.parametrize("body", REFUSED)
def test_what_is_refused(body):
    module, line = bad(body)
    with pytest.raises(PatternError) as caught:
        module.bad()
    assert REFUSED[body] in caught.value.cause
    assert (caught.value.file, caught.value.line) == (module.waits.__code__.co_filename, line)


@pytest.mark.parametrize(("name", "cause"), [("endless", "calls itself"), ("sometimes", "every")])
def test_a_helper_is_refused_at_its_own_line(name, cause):
    with pytest.raises(PatternError, match=cause) as caught:
        bad(f"x = {name}(me.x)")[0].bad()
    assert name in "".join(HELPERS.splitlines()[caught.value.line - 1 : caught.value.line + 2])


FAULTS = {
    "x = 1 / me.x": "division by zero",
    "x = 1 % me.age": "division by zero",
    "x = sqrt(me.x - 1)": "math domain error",
    "x = (me.x - 1) ** 0.5": "math domain error",
    "x = tan(1 / 1e-320)": "math domain error",
    "x = exp(1000)": "too large",
    "x = 3 ** 40": "within 2**53",
    "x = int(nan)": "must be finite",
    "if me.x:\n    y = 1\nx = y": "'y' is read before it is given a value",
    "x = (1, 2)[me.age + 2]": "out of range",
    "for k in range(1, 2, me.age): pass": "must not be zero",
    "assert me.x > 1, 'too far left'": "too far left",
    "yield nan": "NaN",
    "me.x = inf": "beyond 1e15",
    "me.turn_by(nan, 1)": "NaN",
    "me.fire(0, 1e99)": "beyond 1e15",
    "me.fire(0, 1, radius=-1)": "column can't hold",
    "me.lifetime = 1.5": "whole for integers",
    "x = me.shared.lives": "barrage.share(lives=...)",
    "yield from me.move_to(1, 2, 3, 'bouncy')": "ease must be",
    "while True:  # here\n    for k in range(3): pass": "needs a `yield`",
    "while True:  # here\n    yield 0": "needs a `yield`",
    "for k in range(200):\n    me.start(other())": "100 scripts at once",
}


@pytest.mark.parametrize("body", FAULTS)
def test_a_fault_ends_one_script_and_finishes_the_tick(body):
    module, line = bad(body)
    barrage = core.Barrage(10)
    barrage.bullets.spawn((0, 0), velocity=(1, 0))
    emitter, other = (barrage.start(x, (0, 0), loop=True) for x in (module.bad(), module.other()))
    with pytest.raises(PatternError) as caught:
        barrage.step()
    assert FAULTS[body] in caught.value.cause and caught.value.line == line
    assert barrage.bullets.position.tolist() == [[1, 0]]
    for _ in range(3):
        barrage.step()
    assert emitter.ended and not other.ended


def test_a_crowd_of_endless_loops_is_stopped_in_one_tick():
    module = define("""@script
def spin(me):
    while True:
        me.x = me.random()
@script
def crowd(me):
    for _ in range(20_000):
        me.fire(0, 0, run=spin())
""")
    barrage = core.Barrage(20_000)
    barrage.start(module.crowd(), (0, 0))
    barrage.step()
    with pytest.raises(PatternError, match="line 3: all the scripts together"):
        barrage.step()
    assert barrage.scripted == 0


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("for _ in range(99): me.play(GUN)", "100,000 patterns are running"),
        (f"for _ in range(99): me.start(heavy({'me.x, ' * 900}))", "more than 256 MB"),
    ],
    ids=["patterns", "arguments"],
)
def test_what_a_crowd_orders_is_capped(body, cause):
    source = f"""@script
def heavy(me, *numbers): pass
@script
def each(me):
    {body}
@script
def crowd(me):
    for _ in range(1100): me.fire(0, 0, run=each())
"""
    barrage = core.Barrage(1100)
    barrage.start(define(source, GUN=GUN).crowd(), (0, 0))
    barrage.step()
    with pytest.raises(PatternError, match=cause):
        barrage.step()


def test_a_column_that_the_barrage_lacks_is_refused_at_the_start():
    module, line = bad("me.fire(0, 1, helth=3)")
    barrage = core.Barrage(1, columns={"health": "f4"})
    before = barrage.state_hash()
    with pytest.raises(PatternError, match=f"line {line}: `me` has no 'helth'"):
        barrage.start(module.bad(), (0, 0))
    assert barrage.state_hash() == before


TOO_LARGE = {
    "doubling calls": "def f0(x): return x\n"
    + "".join(f"def f{k + 1}(x): return f{k}(f{k}(x))\n" for k in range(28))
    + "@script\ndef big(me): f28(1)",
    "deep calls": "def f0(): pass\n"
    + "".join(f"def f{k + 1}(): f{k}()\n" for k in range(40))
    + "@script\ndef big(me): f40()",
    "doubling tuples": "T = (1,)\nfor _ in range(60): T = T, T\n@script\ndef big(me): x = T",
    "ever new arguments": "@script\ndef big(me, a=1): me.start(big((a, a)))",
    "a long sum": "@script\ndef big(me): me.x = " + "+".join(["me.x"] * 700),
    "many numbers": "@script\ndef big(me):\n"
    + "".join(f" x{k} = me.random()\n" for k in range(600))
    + "".join(f" me.x = x{k}\n" for k in range(600)),
    "a slow analysis": "@script\ndef big(me):\n"
    + "".join(f" x{k} = 0\n" for k in range(400))
    + " while True:\n  x399 = me.y\n"
    + "".join(f"  x{k} = x{k + 1}\n  if me.x: yield\n" for k in range(399)),
    "many steps": "def f(me):\n"
    + " me.vanish()\n" * 150
    + "@script\ndef big(me):\n"
    + " f(me)\n" * 150,
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_what_is_too_large(name):
    with pytest.raises(PatternError, match=r"too large|30 deep"):
        define(TOO_LARGE[name]).big()


def test_misuse_from_python():
    module = define(HELPERS)
    with pytest.raises(TypeError, match=r"other\(\): too many"):
        module.other(1, 2)
    with pytest.raises(TypeError, match="calling a script"):
        core.Barrage(1).start(module.other, (0, 0))
    with pytest.raises(TypeError, match="arguments in its call"):
        core.Barrage(1).start(module.other(), (0, 0), params=[1])
    with pytest.raises(PatternError, match="first parameter is `me`"):
        script(lambda: None)
    with pytest.raises(PatternError, match="plain `def`"):
        script(lambda me: None)()
    names = {}
    exec("def typed(me): pass", names)
    with pytest.raises(PatternError, match="can't be found"):
        script(names["typed"])()


def test_a_script_keeps_the_source_that_was_imported(tmp_path):
    file, names = tmp_path / "gun.py", {"script": patterns.script}
    file.write_text(source := "@script\ndef gun(me):\n    me.signal('old')\n")
    exec(compile(source, str(file), "exec"), names)
    file.write_text(source.replace("old", "newer"))
    barrage = core.Barrage(1)
    barrage.start(names["gun"](), (0, 0))
    barrage.step()
    assert barrage.signals == [("old", 0)]


def test_damaged_code_is_refused():
    data = pickle.dumps(define("@script\ndef gun(me): me.signal('mark')").gun())
    with pytest.raises(ValueError, match="damaged"):
        pickle.loads(data.replace(b"mark", b"dent"))


SCRAPS = [
    *("me", "None", "'text'", "()", "(a, (b, 'x'))", "inner", "inner(1, 2)", "helper", "me.leader"),
    *(
        "me.shared",
        "1e15",
        "-1e15",
        "nan",
        "2**52",
        "me.angle",
        "me.speed",
        "me.aim",
        "me.children",
    ),
    *("me.leader.angle", "me.turn_by(a, b)", "me.turn_to(c, 3)", "me.speed_to(a, d)", "me.stop()"),
    *(
        "me.spawn(a, b, run=outer(c, d), chain=a)",
        "me.fire(a, b, run=inner(c, d), chain=1, heat=a)",
    ),
    *(
        "me.play(GUN, a, loop=b)",
        "me.start(outer(a, b))",
        "a ** b",
        "exp(a)",
        "log(b)",
        "me.vanish()",
    ),
    *("(yield from me.move_to(a, b, c))", "TABLE[a]", "hypot(a, b)", "range(3)", "[a]", "math"),
]
NUMBERS = [*SCRAPS[10:19], "a ** b", "exp(a)", "hypot(a, b)"]


def test_mangled_scripts_raise_only_pattern_errors():
    rng, ran = random.Random(1), 0
    for _ in range(int(os.environ.get("ARCADE_GL_SCRIPT_EXAMPLES", "40"))):
        tree = ast.parse(random_module(rng))
        nodes = [node for function in tree.body[1:-1] for node in ast.walk(function)]
        holders = [x for x in nodes if isinstance(x, ast.Expr | ast.Assign | ast.Return)]
        for holder in rng.sample(holders, 5):
            scraps = SCRAPS[10:] if isinstance(holder, ast.Expr) or rng.random() < 0.3 else NUMBERS
            holder.value = ast.parse(rng.choice(rng.choice([SCRAPS, *[scraps] * 5]))).body[0].value
        try:
            call = define(ast.unparse(tree), GUN=GUN).top(rng.choice((3, 300)))
        except PatternError:
            continue
        barrage = core.Barrage(600, (-99, -99, 99, 99), columns={"heat": "f4"}, actors=50)
        barrage.share(count=2, wind=0.5)
        barrage.start(call, (0, 0), loop=rng.random() < 0.3)
        ran += 1
        for _ in range(12):
            twin = pickle.loads(pickle.dumps(barrage))
            for one in barrage, twin:
                with contextlib.suppress(PatternError):
                    one.step((5, 5))
                one.bullets.kill(one.bullets.id % 11 == one.tick)
            assert twin.state_hash() == barrage.state_hash()
    assert ran


@pytest.mark.parametrize(
    "lines",
    [
        "x = 1.0 if a > 5 else a / b",
        "x = 0.0 if a > 5 else math.sqrt(b - 1)",
        "x = 1.0\n    if a > 0:\n        if a < 5:\n            x = a / b",
    ],
)
def test_a_fault_inside_a_short_if_is_not_swallowed(lines):
    source = f"import math\n@script\ndef risky(me, a, b):\n    {lines}\n    me.x = x + a + b\n"
    barrage = core.Barrage(1)
    barrage.start(define(source).risky(9, 0), (0, 0))
    barrage.step()
    barrage.start(define(source).risky(1, 0), (0, 0))
    with pytest.raises(PatternError):
        barrage.step()


def test_arguments_that_double_without_any_numbers_are_refused():
    module = define("@script\ndef grow(me, t):\n    me.start(grow((t, t)))\n")
    with pytest.raises(PatternError, match="too much to compile"):
        module.grow(None)


def test_breaking_a_line_changes_no_hash():
    def hashed(between):
        barrage = core.Barrage(1)
        source = f"@script\ndef put(me, x, y):\n    me.x = x{between}me.y = y\n"
        barrage.start(define(source).put(1, 2), (0, 0))
        return barrage.state_hash()

    assert hashed("; ") == hashed("\n    ")


def test_a_helper_that_was_edited_after_its_import_is_not_compiled(tmp_path, monkeypatch):
    (file := tmp_path / "edited_helper.py").write_text("def speed():\n    return 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    source = "from edited_helper import speed\n@script\ndef go(me):\n    me.speed = speed()\n"
    module = define(source)
    file.write_text("def speed():\n    return 22\n")
    with pytest.raises(PatternError, match="the file has changed since speed was defined"):
        module.go()


@pytest.mark.parametrize("labels", [None, {"medusa": {"radius": 9}}])
def test_a_misspelt_actor_is_named_where_the_barrage_has_labels(labels):
    module, line = bad('me.fire(0, 1, label="any")\nme.spawn(0, 0, label="meduza")')
    barrage = core.Barrage(9, labels=labels)
    barrage.start(module.bad(), (0, 0))
    with (
        pytest.raises(PatternError, match=f"line {line}: .*label")
        if labels
        else contextlib.nullcontext()
    ):
        barrage.step()
    assert (len(barrage.bullets), len(barrage.actors)) == (1, not labels)
