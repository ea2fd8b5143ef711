"""Files as people save them, the errors that bad ones get, and the limits."""

import copy
import pickle
import runpy
import subprocess
import sys

import pytest

from arcade_gl import core, patterns
from arcade_gl.errors import UserError

from tests.core.bulletml import (  # isort: skip
    action, bullet, direction, fire, pace, pattern, play, ref, repeat, run, speed, speeds, tag,
    top, turn, wait,
)  # fmt: skip

CLEAN = """<?xml version="1.0"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<bulletml type="vertical" xmlns="urn:example:bulletml">
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>1+$rank</speed><bullet label="é"/></fire>
  </action>
</bulletml>
"""


def declared(encoding):
    return CLEAN.replace('"1.0"', f'"1.0" encoding="{encoding}"')


SAVED = {
    "UTF-8": CLEAN.encode(),
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": declared("windows-1252").encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "blank lines first": f"\n \n{CLEAN}".encode(),
    "no prologue": CLEAN[CLEAN.index("<bulletml") :].encode(),
    "no namespace or type": CLEAN.replace(
        ' type="vertical" xmlns="urn:example:bulletml"', ""
    ).encode(),
    "a schema": CLEAN.replace(" xmlns=", ' xmlns:x="urn:x" x:schema="a" xmlns=').encode(),
    "comments": CLEAN.replace("1+$rank", "\n<![CDATA[1]]> <!-- or 2 -->&#43; $rank").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_alike_however_it_was_saved(tmp_path, how):
    (tmp_path / "a.xml").write_bytes(SAVED[how])
    barrage = core.Barrage(9)
    barrage.start(patterns.load(tmp_path / "a.xml"), (0, 0))
    assert run(barrage, 1).bullets.velocity.tolist() == [[1.5, 0]] and barrage.labels == ("", "é")


def test_text_is_text_whatever_encoding_it_declares():
    assert patterns.parse("\ufeff" + declared("Shift_JIS")).labels == ("", "é")


def test_the_doctype_is_never_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bulletml.dtd").write_text('<!ATTLIST speed type CDATA "sequence"> <broken')
    barrage = core.Barrage(9)
    barrage.start(patterns.parse(CLEAN), (0, 0))
    assert speeds(run(barrage, 1)) == [1.5]


def test_a_pattern_is_immutable_and_can_be_pickled():
    made = patterns.parse(CLEAN, "fan")
    assert copy.copy(made) is made is copy.deepcopy([made])[0]
    again = pickle.loads(pickle.dumps(made))
    assert (again.name, again.labels) == ("fan", ("", "é"))
    with pytest.raises(AttributeError):
        made.labels = ()
    with pytest.raises(TypeError, match="can't be changed"):
        made.__init__(CLEAN, "other")


def test_patterns_need_nothing_of_the_front_end():
    code = "import sys, arcade_gl; arcade_gl.patterns.load; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "arcade_gl.patterns" in loaded and not {"pyglet", "moderngl", "PIL"} & set(loaded)


def on_line_3(text):
    return f'\n<bulletml><action label="top">\n{text}\n</action></bulletml>'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<Fire/>", "BulletML has no <Fire>. Did you mean fire?"),
        (fire(direction(0, "absolut")), "the type of <direction> can't be 'absolut'"),
        (fire(speed(1, "aim")), "it is one of absolute, relative, sequence"),
        ('<action lable="a"/>', "no attribute lable. Did you mean label?"),
        (ref("action", "tpo"), "no <action> has the label 'tpo'. Did you mean top?"),
        (fire(ref("bullet", "top")), "no <bullet> has the label 'top'"),
        ("<fireRef/>", "<fireRef> needs a label"),
        ("<fire/>", "<fire> needs <bullet> or <bulletRef>"),
        (tag("repeat", action()), "<repeat> needs <times>"),
        (tag("repeat", tag("times", 2), fire()), "<repeat> needs <action> or <actionRef>"),
        (tag("repeat", tag("times", 2), wait(1), action()), "<wait> stands before the action"),
        (tag("changeSpeed", speed(1)), "<changeSpeed> needs <term>"),
        (fire(speed(1), speed(2)), "only one <speed>"),
        (fire(bullet(wait(1))), "<wait> can't stand in <bullet>"),
        ("<vanish>5</vanish>", "<vanish> can't hold text, such as '5'"),
        (wait(" "), "<wait> is empty"),
        (wait("1+"), "'1+' ends where a number should be"),
        (wait("(1"), "ends where a closing bracket should be"),
        (wait("1)"), "has ')' where one of + - * / % should be"),
        (wait("2 3"), "has '3' where"),
        (wait("2**3"), "has '*' where a number"),
        (wait("1,5"), "Decimals take a point"),
        (wait("$rnak"), "Did you mean $rank?"),
        (wait("$0"), "'$0', which is not $rank, $rand or $1 to $100"),
        (wait("__import__('os')"), "'__import__'"),
        (wait("\N{FULLWIDTH DIGIT ONE}"), "where a number should be"),
        (fire(direction("1/0")), "'1/0' divides by zero"),
        (fire(direction("$rank%(1-1)")), "divides by zero"),
        (fire(direction("1e999")), "is infinite"),
        (fire(direction("1e200*1e200")), "is infinite"),
        (fire(speed("1e16")), "beyond 1e15"),
        (wait("&pause;"), "undefined entity"),
        ("<wait>1</fire>", "the <wait> of line 3 is not closed"),
        ("<action label=a/>", "column 15"),
        (wait("(" * 51 + "1" + ")" * 51), "brackets more than 50 deep"),
        ("<action>" * 99, "nested more than 100 deep"),
        (ref("action", "top", *range(101)), "more than 100 parameters"),
        (top() * 1000, "more than 1,000 actions"),
    ],
    ids=lambda text: text[:30],
)
def test_a_fault_is_named_with_its_file_and_line(text, cause):
    with pytest.raises(patterns.PatternError) as raised:
        patterns.parse(on_line_3(text), "boss.xml")
    error = pickle.loads(pickle.dumps(raised.value))
    assert str(error).startswith("boss.xml, line 3: ") and cause in error.cause
    assert isinstance(error, ValueError) and isinstance(error, UserError)


BOMB = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"\n", "line 1: the file is empty"),
        (b"boss", "line 1: this is not XML"),
        (b"\x89PNG\r\n", "line 1: XML can't have"),
        (b"<html/>", "starts with <bulletml>"),
        (b"<bulletml>\n<action>", "the <action> of line 2 is not closed"),
        (b'<bulletml><action label="main"/></bulletml>', 'starts with "top"'),
        (CLEAN.encode("cp1252"), "line 5: .* UTF-8"),
        (declared("Shift_JIS").encode(), "line 1: its encoding can't be read"),
        (declared("klingon").encode(), "line 1: its encoding can't be read"),
        (CLEAN.replace("1+", "&one;").encode(), "line 5: XML entities"),
        (f'<!DOCTYPE a [<!ENTITY e0 "1">{BOMB}]>{on_line_3(wait("&e12;"))}'.encode(), "entities"),
        (f'<!DOCTYPE a [<!ENTITY e SYSTEM "a.xml">]>{on_line_3(wait("&e;"))}'.encode(), "entities"),
        (CLEAN.encode() + b" " * 2**20, "a.xml: a pattern can be at most 1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_pattern_is_refused(tmp_path, source, cause):
    (tmp_path / "a.xml").write_bytes(source)
    with pytest.raises(patterns.PatternError, match=cause):
        patterns.load(tmp_path / "a.xml")


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ("<!-- ---- phase 1 ---- -->", 'A comment can\'t hold "--"'),
        ('<action label="é"type="b"/>', "a space between two attributes"),
        ("<action label=a/>", "in quotes"),
        ("<action><wait>1 < 2</wait></action>", r"column 18\.$"),
    ],
)
def test_a_slip_in_the_xml_is_not_blamed_on_the_encoding(slip, cause, encoding):
    text = f"<bulletml>\n{slip}</bulletml>"
    with pytest.raises(patterns.PatternError, match=f"line 2: .*{cause}"):
        patterns.parse(text.encode(encoding) if encoding else text)


def test_the_root_may_have_attributes_of_its_own_but_no_misspelt_type():
    named = patterns.parse(CLEAN.replace('type="vertical"', 'name="one dart" type="horizontal"'))
    assert named.horizontal
    with pytest.raises(patterns.PatternError, match="Did you mean type"):
        patterns.parse(CLEAN.replace('type="vertical"', 'tpye="horizontal"'))


def test_a_pattern_is_found_beside_the_code_that_loads_it(tmp_path):
    (tmp_path / "a.xml").write_text(CLEAN, "utf-8")
    (tmp_path / "game.py").write_text("from arcade_gl import patterns\nA = patterns.load('a.xml')")
    assert runpy.run_path(str(tmp_path / "game.py"))["A"].name == str(tmp_path / "a.xml")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(patterns.PatternError, match=r"gone\.xml: can't be read"):
        patterns.load(tmp_path / "gone.xml")


def chain(length, calls=1, last=None):
    links = (action(ref("action", n + 1) * calls, label=n) for n in range(length))
    return top(ref("action", 0)), *links, action(last or fire(), label=length)


def test_what_is_within_the_limits_runs():
    nested = "<action>" * 95 + fire(speed("$1+$rank*(" * 50 + "0" + ")" * 50)) + "</action>" * 95
    assert speeds(play(top(nested), rank=1)) == [50]
    assert speeds(play(top(fire(speed("+".join(["$rank"] * 20_000)))))) == [10_000]
    assert len(play(*chain(490)).bullets) == 1
    deep = ["$1+$1*(" * 50 + "0" + ")" * 50] * 100
    total = action(fire(speed("+".join(f"${n + 1}" for n in range(100)))), label="a")
    assert speeds(play(top(ref("action", "a", *deep)), total)) == [5000]


def test_a_chain_of_references_has_a_limit():
    with pytest.raises(patterns.PatternError, match="more than 500 references"):
        pattern(*chain(3000))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ref("action", "top"), "needs a <wait>"),
        (wait("$rank") + ref("action", "top"), "needs a <wait>"),
        (repeat("1e9", "\n", repeat(3, fire())), "more than 2,000,000 steps"),
        (fire(bullet(action(repeat("1e15", fire())))), "more than 2,000,000 steps"),
        (fire(direction("1/($rank-0.5)")), "the direction is infinite"),
        (turn("$1*1e10", "1e10", "sequence"), "the direction is infinite"),
        (fire(speed("0/($1-1)")), "the speed is infinite, undefined"),
        (pace(1, "5%($1-1)"), "the term is"),
        (wait("1/($1-1)"), "the wait is"),
        (repeat("1/($1-1)"), "the number of times is"),
        (fire(bullet(action(wait(1), pace("1/($1-1)", 1)))), "the speed is"),
    ],
    ids=lambda text: text[:30],
)
def test_a_script_that_goes_wrong_is_named_and_ended_and_the_rest_carry_on(text, cause):
    barrage = core.Barrage(1_000_000)
    barrage.start(patterns.parse(on_line_3(text), "boss.xml"), (0, 0), loop="<bullet><" not in text)
    good = barrage.start(pattern(top(repeat(99, fire(), wait(1)))), (0, 0))
    with pytest.raises(patterns.PatternError, match=f"^boss.xml, line 3: .*{cause}"):
        run(barrage, 5)
    run(barrage, 10 - barrage.tick)
    assert (barrage.bullets["emitter"] == good.id).sum() == 10 and len(barrage.emitters) == 1


def test_references_that_double_forty_times_are_cut_short():
    with pytest.raises(patterns.PatternError, match="steps"):
        play(*chain(40, calls=2))


def test_many_busy_scripts_share_one_limit():
    busy = bullet(action(repeat(500_000, wait(0))))
    barrage = core.Barrage(50_000)
    barrage.start(pattern(top(repeat(50_000, fire(busy)))), (0, 0))
    with pytest.raises(patterns.PatternError, match="all the scripts together"):
        run(barrage, 2)


def test_bullets_that_breed_without_end_only_fill_the_pool():
    twins = bullet(action(repeat("1e9", fire(ref("bullet", "b")), wait(1))), label="b")
    barrage = play(top(fire(ref("bullet", "b"))), twins, ticks=100)
    assert len(barrage.bullets) == barrage.scripted == 1000 and barrage.dropped > 80_000
