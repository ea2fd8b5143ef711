"""Reads BulletML's XML into a tree, and checks that each element is one that can stand there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from arcade_gl.errors import suggestion
from arcade_gl.patterns.expressions import MAX_PARAMETERS, Expression, parse_expression
from arcade_gl.patterns.faults import Fault, quoted

MAX_BYTES = 1 << 20
MAX_NESTING = 100

ACTIONS = ("action", "actionRef")
COMMANDS = (*ACTIONS, "repeat", "fire", "fireRef", "wait", "vanish")
COMMANDS_AND_RAMPS = (*COMMANDS, "changeDirection", "changeSpeed", "accel")
VALUE_TYPES = ("absolute", "relative", "sequence")


@dataclass(frozen=True)
class Grammar:
    """An element holds one of each group in `needs`, and any of `may` once and of `many` often."""

    needs: tuple[tuple[str, ...], ...] = ()
    may: tuple[str, ...] = ()
    many: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    labelled: bool = False
    number: bool = False

    def allows(self, name: str) -> bool:
        return name in self.many or name in self.may or any(name in group for group in self.needs)


REFERENCE = Grammar(many=("param",), labelled=True)
GRAMMAR = {
    "bulletml": Grammar(
        many=("action", "bullet", "fire"), types=("none", "vertical", "horizontal")
    ),
    "action": Grammar(many=COMMANDS_AND_RAMPS, labelled=True),
    "bullet": Grammar(may=("direction", "speed"), many=ACTIONS, labelled=True),
    "fire": Grammar((("bullet", "bulletRef"),), ("direction", "speed"), labelled=True),
    "repeat": Grammar((("times",), ACTIONS), many=COMMANDS_AND_RAMPS),
    "changeDirection": Grammar((("direction",), ("term",))),
    "changeSpeed": Grammar((("speed",), ("term",))),
    "accel": Grammar((("term",),), ("horizontal", "vertical")),
    "vanish": Grammar(),
    "direction": Grammar(types=("aim", *VALUE_TYPES), number=True),
    **dict.fromkeys(("speed", "horizontal", "vertical"), Grammar(types=VALUE_TYPES, number=True)),
    **dict.fromkeys(("wait", "term", "times", "param"), Grammar(number=True)),
    **dict.fromkeys(("actionRef", "bulletRef", "fireRef"), REFERENCE),
}


@dataclass(eq=False, slots=True)
class Element:
    name: str
    line: int
    label: str | None = None
    type: str | None = None
    children: list["Element"] = field(default_factory=list)
    firsts: dict[str, "Element"] = field(default_factory=dict)  # the first child of each name
    expression: Expression | None = None
    parameters: frozenset[int] = frozenset()  # that it, or anything inside it, uses

    def all(self, *names: str) -> list["Element"]:
        return [child for child in self.children if child.name in names]

    def walk(self) -> Iterator["Element"]:
        """Itself and all inside it, in document order."""
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element.children)


def tags(names: tuple[str, ...]) -> str:
    return " or ".join(f"<{name}>" for name in names)


def advice(data: bytes, at: int) -> str:
    """For the byte that Expat could not take."""
    before, here = (part.replace(b"\0", b"") for part in (data[:at], data[at : at + 2]))  # UTF-16
    if before.endswith(b"--") and b"<!--" in before:
        return 'A comment can\'t hold "--"; rule it off with "==".'
    if not here[:1].isascii():
        return "If it looks right, the encoding is wrong: save and declare the file as UTF-8."
    if before.endswith((b'"', b"'")) and here[:1].isalpha():
        return "Put a space between two attributes."
    if before.rstrip().endswith(b"="):
        return "Put the attribute's value in quotes."
    return ""


class Reader:
    """Expat fetches nothing unless it is given a handler that does, so a DOCTYPE is only text."""

    def __init__(self, lines_skipped: int) -> None:
        self.lines_skipped = lines_skipped
        self.open = [Element("", 0)]
        self.text: list[str] = []
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.EntityDeclHandler = self.parser.SkippedEntityHandler = self.entity

    @property
    def line(self) -> int:
        return self.parser.CurrentLineNumber + self.lines_skipped

    def read(self, source: str | bytes) -> Element:
        try:
            self.parser.Parse(source, True)
        except expat.ExpatError as error:
            raise Fault(self.line, self.explain(expat.ErrorString(error.code), source)) from None
        except (ValueError, LookupError) as error:
            cause = f"its encoding can't be read ({error}). Save and declare it as UTF-8."
            raise Fault(self.line, cause) from None
        return self.open[0].children[0]

    def explain(self, problem: str, source: str | bytes) -> str:
        errors, inner = expat.errors, self.open[-1]
        if inner.name and problem in (errors.XML_ERROR_TAG_MISMATCH, errors.XML_ERROR_NO_ELEMENTS):
            return f"the <{inner.name}> of line {inner.line} is not closed."
        if problem == errors.XML_ERROR_INVALID_TOKEN:
            data = source.encode(errors="replace") if isinstance(source, str) else source
            column, at = self.parser.CurrentColumnNumber + 1, self.parser.ErrorByteIndex
            return f"XML can't have what is in column {column}. {advice(data, at)}".rstrip()
        return f"this is not XML: {problem}."

    def entity(self, name: str, *_: object) -> None:
        raise Fault(self.line, f"XML entities, such as {quoted(name)}, are not read.")

    def start(self, name: str, attributes: dict[str, str]) -> None:
        element, parent = Element(name.rpartition(" ")[2], self.line), self.open[-1]
        name = element.name[:40]
        if not parent.name and name != "bulletml":
            raise Fault(self.line, f"a pattern starts with <bulletml>, not <{name}>.")
        if name not in GRAMMAR:
            raise Fault(self.line, f"BulletML has no <{name}>.{suggestion(name, GRAMMAR)}")
        if parent.name and not GRAMMAR[parent.name].allows(name):
            raise Fault(self.line, f"<{name}> can't stand in <{parent.name}>.")
        if len(self.open) > MAX_NESTING:
            raise Fault(self.line, f"elements are nested more than {MAX_NESTING} deep.")
        for key, value in attributes.items():
            if " " not in key:  # one with a namespace is some other program's
                set_attribute(element, key[:40], value)
        parent.children.append(element)
        parent.firsts.setdefault(name, element)
        self.open.append(element)

    def characters(self, text: str) -> None:
        inner = self.open[-1]
        if GRAMMAR[inner.name].number:
            self.text.append(text)
        elif text.strip():
            raise Fault(self.line, f"<{inner.name}> can't hold text, such as {quoted(text)}.")

    def end(self, _: str) -> None:
        element = self.open.pop()
        if GRAMMAR[element.name].number:
            text, self.text = "".join(self.text), []
            if not text.strip():
                raise Fault(element.line, f"<{element.name}> is empty; it needs a number.")
            element.expression = parse_expression(text, element.line)
            element.parameters = element.expression.parameters() or element.parameters
        else:
            check_children(element)
        if element.parameters:
            self.open[-1].parameters |= element.parameters


def set_attribute(element: Element, key: str, value: str) -> None:
    grammar = GRAMMAR[element.name]
    known = ["label"] * grammar.labelled + ["type"] * bool(grammar.types)
    if element.name == "bulletml" and key not in known and not suggestion(key, known):
        return  # such as a name or an author, which libbulletml passes over
    if key not in known:
        cause = f"<{element.name}> has no attribute {key}.{suggestion(key, known)}"
        raise Fault(element.line, cause)
    if key == "label":
        element.label = value
    elif value in grammar.types:
        element.type = value
    else:
        cause = f"the type of <{element.name}> can't be {quoted(value)}"
        raise Fault(element.line, f"{cause}; it is one of {', '.join(grammar.types)}.")


def check_children(element: Element) -> None:
    grammar, name = GRAMMAR[element.name], element.name
    for group in grammar.needs:
        if not element.all(*group):
            raise Fault(element.line, f"<{name}> needs {tags(group)}.")
    for group in [*grammar.needs, *((single,) for single in grammar.may)]:
        if group[0] not in grammar.many and len(found := element.all(*group)) > 1:
            raise Fault(found[1].line, f"<{name}> can have only one {tags(group)}.")
    if grammar is REFERENCE:
        if element.label is None:
            raise Fault(element.line, f"<{name}> needs a label.")
        if len(element.children) > MAX_PARAMETERS:
            raise Fault(element.line, f"<{name}> has more than {MAX_PARAMETERS} parameters.")
    if name == "repeat":
        # libbulletml skips these, which their author can hardly have meant.
        early = element.all(*COMMANDS_AND_RAMPS)[0]
        if early is not (element.firsts.get("action") or element.firsts["actionRef"]):
            cause = f"<{early.name}> stands before the action of <repeat>. Move it inside."
            raise Fault(early.line, cause)


def read_document(source: str | bytes) -> Element:
    if len(source) > MAX_BYTES:
        raise Fault(None, f"a pattern can be at most {MAX_BYTES >> 20} MiB.")
    # XML allows nothing before its declaration, but a string in triple quotes starts with a line.
    trimmed = source.lstrip()
    if not trimmed:
        raise Fault(1, "the file is empty.")
    blank = source[: len(source) - len(trimmed)]
    return Reader(blank.count("\n") if isinstance(blank, str) else blank.count(b"\n")).read(trimmed)
