"""What each kind of object is made of, and whether a copy of it is certain to be exact.

A kind that isn't listed is hashed by what it would pickle, and never copied. The parts that are
hashed are a stored format: replays depend on them.
"""

from __future__ import annotations

import functools
import types
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np

from arcade_gl import core
from arcade_gl.controls import Buttons
from arcade_gl.shared import Shared

IMMUTABLE, UNORDERED, ATTRIBUTES, UNHASHED = 1, 2, 4, 8  # as the core's walk has them

Parts = Callable[[Any], Iterable[Any]]


class Copying(Enum):
    NEVER = 0  # the game is played again instead
    SHARED = 1  # the copy holds the same one
    WHOLE = 2  # by `core.snapshot`, which keeps views of arrays and pools
    BY_PARTS = 3


def _nothing(thing: object) -> tuple[()]:
    return ()


class Kind(NamedTuple):
    copying: Copying
    parts: Parts = _nothing
    flags: int = 0
    hashed: Parts | None = None  # if they aren't its parts
    # A copy is made from its class and its parts, or else it starts empty and is filled later.
    make: Callable[[Any, list[Any]], Any] | None = None
    empty: Callable[[Any], Any] = lambda cls: cls()
    fill: Callable[[Any, list[Any]], object] | None = None


class _Absent(Enum):
    SLOT = 0


class _Source(NamedTuple):
    """What all the closures made by one `def` or `lambda` have in common."""

    code: types.CodeType
    namespace: dict[str, Any]


def _value(parts: Parts, make: Callable[[Any, list[Any]], Any] | None = None) -> Kind:
    """It needs `make` only if it can hold something that changes."""
    return Kind(Copying.BY_PARTS if make else Copying.NEVER, parts, IMMUTABLE, make=make)


def _container(parts: Parts, fill: Callable[[Any, list[Any]], object]) -> Kind:
    return Kind(Copying.BY_PARTS, parts, fill=fill)


def _named(thing: Any) -> tuple[str]:
    return (getattr(thing, "__name__", ""),)


def _array_parts(array: Any) -> list[Any]:
    array = np.asarray(array)
    if array.dtype.names:
        return [array[name] for name in array.dtype.names]
    if array.dtype.kind == "c":
        return [array.real, array.imag]
    return [
        array.shape,
        core._digest_numbers(array) if array.dtype.kind in "biuf" else array.tolist(),
    ]


def _pickled_parts(thing: object) -> Iterable[Any]:
    try:
        reduced = thing.__reduce_ex__(2)
    except Exception:  # each library refuses in its own way
        return ()
    return () if isinstance(reduced, str) else reduced[1:3]


def is_local(function: types.FunctionType) -> bool:
    return "<locals>" in function.__code__.co_qualname


def function_state(function: types.FunctionType) -> tuple[Any, ...]:
    attributes = vars(function) or None
    return function.__closure__, function.__defaults__, function.__kwdefaults__, attributes


def _function_parts(function: types.FunctionType) -> Iterable[Any]:
    if not is_local(function):
        return _named(function)
    return _Source(function.__code__, function.__globals__), *function_state(function)


def _make_function(cls: type, parts: list[Any]) -> object:
    source, closure, defaults, keyword_defaults, attributes = parts
    function = types.FunctionType(source.code, source.namespace, None, defaults, closure)
    function.__kwdefaults__, function.__dict__ = (
        keyword_defaults,
        {} if attributes is None else attributes,
    )
    return function


def _cell_parts(cell: types.CellType) -> list[Any]:
    return [] if cell == types.CellType() else [cell.cell_contents]


def _fill_cell(cell: types.CellType, parts: list[Any]) -> None:
    if parts:
        cell.cell_contents = parts[0]


def _mapping(base: Any, start: Callable[..., object], *settings: str) -> Kind:
    """Its last part is a plain dict of its items."""

    def fill(mapping: Any, parts: list[Any]) -> None:
        start(mapping, *parts[:-1])
        for key, value in parts[-1].items():
            base.__setitem__(mapping, key, value)

    return _container(
        lambda mapping: [*(getattr(mapping, name) for name in settings), dict(base.items(mapping))],
        fill,
    )


_BOUND_BUILTIN = _value(lambda m: (m.__self__, m.__name__), lambda _, parts: getattr(*parts))
_BY_TEXT = _value(lambda thing: (str(thing),))
_WHOLE_BY_HASH = Kind(Copying.WHOLE, hashed=lambda thing: [thing.state_hash()])

_EXACT_TYPES: dict[type, Kind] = {
    object: _value(_nothing),
    dict: _container(
        _nothing, lambda d, parts: d.update(zip(parts[::2], parts[1::2], strict=True))
    ),
    types.FunctionType: _value(_function_parts, _make_function),
    _Source: _value(lambda source: (source.code.co_name,)),
    types.CellType: _container(_cell_parts, _fill_cell),
    types.MethodType: _value(lambda m: (m.__func__, m.__self__), lambda cls, parts: cls(*parts)),
    types.BuiltinMethodType: _BOUND_BUILTIN,
    types.MethodWrapperType: _BOUND_BUILTIN,
    types.MethodDescriptorType: _value(_named),
    types.SimpleNamespace: _container(lambda s: [vars(s)], lambda s, parts: vars(s).update(*parts)),
    types.MappingProxyType: Kind(Copying.NEVER, lambda proxy: [dict(proxy)]),
    types.GenericAlias: _value(_nothing),
    property: _value(lambda p: (p.fget, p.fset, p.fdel)),
    staticmethod: _value(lambda method: (method.__func__,)),
    classmethod: _value(lambda method: (method.__func__,)),
    type(functools.cache(id)): _value(_named),
    functools.partial: _container(
        lambda p: [p.func, p.args, p.keywords, vars(p)],
        lambda p, parts: p.__setstate__(tuple(parts)),
    )._replace(empty=lambda cls: cls(id)),
    Buttons: Kind(Copying.NEVER, iter, IMMUTABLE | UNORDERED),
    frozenset: Kind(Copying.NEVER, iter, IMMUTABLE | UNORDERED),
    complex: _value(lambda number: (number.real, number.imag)),
    range: _BY_TEXT,
    slice: _value(lambda s: (s.start, s.stop, s.step)),
    np.ufunc: _value(_named),
    np.ndarray: Kind(Copying.WHOLE, hashed=_array_parts),
    core.Pool: _WHOLE_BY_HASH,
    core.Barrage: _WHOLE_BY_HASH,
    core.Emitter: Kind(Copying.WHOLE, hashed=lambda one: [one.id, one.__reduce__()[1][0]]),
    core.Rng: Kind(Copying.WHOLE, hashed=lambda rng: [rng.state]),
    core.Particles: Kind(Copying.WHOLE, flags=UNHASHED),
}

# By name, so that none has to be imported.
_LIBRARY_TYPES: dict[str, Kind] = {
    "arcade_gl.Script": Kind(Copying.SHARED, hashed=lambda script: [script.__wrapped__]),
    "arcade_gl.Call": Kind(Copying.SHARED, hashed=lambda call: [call._digest]),
    "builtins.bytearray": Kind(Copying.WHOLE, hashed=lambda data: [bytes(data)]),
    "array.array": Kind(Copying.WHOLE, hashed=lambda array: [array.tolist()]),
    "random.Random": Kind(Copying.WHOLE, hashed=lambda rng: rng.getstate()),
    "numpy.Generator": Kind(Copying.WHOLE, hashed=lambda rng: [rng.bit_generator.state]),
    "numpy.RandomState": Kind(Copying.WHOLE, hashed=lambda rng: [rng.get_state(legacy=False)]),
    **dict.fromkeys(("decimal.Decimal", "datetime.timedelta", "datetime.date"), _BY_TEXT),
    **dict.fromkeys(("datetime.datetime", "operator.attrgetter", "operator.itemgetter"), _BY_TEXT),
    "re.Pattern": _value(lambda pattern: (pattern.pattern,)),
}

_PYGAME_NUMBERS = _container(
    tuple, lambda made, parts: _native_base(type(made)).__init__(made, *parts)
)._replace(empty=lambda cls: cls.__new__(cls))

# The types written in C that a class written in Python may build on.
_BASES: dict[type | str, Kind] = {
    object: _container(_nothing, lambda made, parts: None),
    list: _container(list.__iter__, list.extend),
    dict: _mapping(dict, _nothing),
    OrderedDict: _mapping(OrderedDict, _nothing),
    defaultdict: _mapping(dict, defaultdict.__init__, "default_factory"),
    deque: _container(
        lambda d: [d.maxlen, *deque.__iter__(d)], lambda d, p: deque.__init__(d, p[1:], p[0])
    ),
    tuple: _value(tuple.__iter__, tuple.__new__),
    int: _value(lambda n: (int.__int__(n),), lambda cls, parts: int.__new__(cls, *parts)),
    float: _value(lambda n: (float.__float__(n),), lambda cls, parts: float.__new__(cls, *parts)),
    str: _value(lambda text: (str.__str__(text),), lambda cls, parts: str.__new__(cls, *parts)),
    # The order of a set hangs on all that was ever in it, which no copy has.
    set: Kind(Copying.NEVER, set.__iter__, UNORDERED),
    frozenset: Kind(Copying.NEVER, frozenset.__iter__, UNORDERED),
    np.ndarray: Kind(Copying.NEVER, _array_parts),
    **{
        f"pygame.{name}": _PYGAME_NUMBERS
        for name in ("Vector2", "Vector3", "Rect", "FRect", "Color")
    },
}

_DEVICES = ("ctypes", "moderngl", "pyglet", "threading", "weakref", "_weakrefset")
_UNSEEN = Kind(Copying.NEVER, flags=UNHASHED)


def _find_kind(cls: type) -> Kind:
    if known := _EXACT_TYPES.get(cls) or _LIBRARY_TYPES.get(library_name(cls)):
        return known
    package = str(cls.__module__).partition(".")[0]
    if issubclass(cls, Shared | PurePath) or package in ("logging", "typing"):
        return Kind(Copying.SHARED, flags=UNHASHED)
    if issubclass(cls, Enum):
        return _value(lambda member: (member._name_ or member._value_,))
    if issubclass(cls, type | types.ModuleType) or cls.__name__ == "cython_function_or_method":
        return _value(_named)
    if issubclass(cls, np.generic):
        is_a_row = issubclass(cls, np.void)  # and so a view of its array
        return Kind(Copying.NEVER, _array_parts) if is_a_row else _value(_numpy_scalar)
    if issubclass(cls, np.dtype):
        return _BY_TEXT
    base = _native_base(cls)
    if package in _DEVICES and base is not tuple:
        return _UNSEEN
    native = _BASES.get(base) or _BASES.get(library_name(base)) or _foreign(base)
    return native if cls is base else _with_attributes(cls, base, native)


kind_of: Callable[[type], Kind] = functools.lru_cache(maxsize=1024)(_find_kind)


def _numpy_scalar(number: Any) -> tuple[Any]:
    return (str(number) if number.dtype.char in "gG" else number.item(),)


def library_name(cls: type) -> str:
    return f"{str(cls.__module__).partition('.')[0]}.{cls.__name__}"


def _native_base(cls: type) -> Any:
    """The first of its bases that no `class` statement made."""
    immutable_type = 1 << 8
    return next(
        base
        for base in cls.__mro__
        if base.__flags__ & immutable_type or getattr(base.__new__, "__self__", None) is base
    )


def _foreign(base: type) -> Kind:
    """What an iterator pickles differs between Pythons, so it isn't hashed."""
    hooks = ("__reduce_ex__", "__reduce__", "__getstate__")
    pickles = any(getattr(base, hook) is not getattr(object, hook) for hook in hooks)
    if not pickles or issubclass(base, Iterator):
        return _UNSEEN
    return Kind(Copying.NEVER, _pickled_parts)


def _with_attributes(cls: type, base: Any, native: Kind) -> Kind:
    """A class's own ways to pickle and copy are passed over, as they may leave things out."""
    slots = {
        name: slot
        for owner in cls.__mro__[: cls.__mro__.index(base)]
        for name, slot in vars(owner).items()
        if isinstance(slot, types.MemberDescriptorType)
    }
    has_dict, label, count = cls.__dictoffset__ != 0, cls.__name__, 1 + len(slots)
    if native.flags & IMMUTABLE and not (slots or has_dict):
        return native

    def in_slots(thing: object) -> Iterator[Any]:
        for slot in slots.values():
            try:
                yield slot.__get__(thing)
            except AttributeError:
                yield _Absent.SLOT

    def hashed(thing: object) -> list[Any]:
        attributes = vars(thing) if has_dict else {}
        if slots:
            filled = zip(slots, in_slots(thing), strict=True)
            attributes = attributes | {name: v for name, v in filled if v is not _Absent.SLOT}
        return [attributes, label, *native.parts(thing)]

    def parts(thing: object) -> list[Any]:
        return [vars(thing) if has_dict else None, *in_slots(thing), *native.parts(thing)]

    def fill(made: object, parts: list[Any]) -> None:
        if has_dict:
            object.__setattr__(made, "__dict__", parts[0])
        for slot, value in zip(slots.values(), parts[1:], strict=False):
            if value is not _Absent.SLOT:
                slot.__set__(made, value)
        if native.fill:
            native.fill(made, parts[count:])

    make = native.make and (lambda cls, parts: native.make(cls, parts[count:]))  # type: ignore[misc]
    kind = Kind(
        native.copying,
        parts,
        ATTRIBUTES | native.flags & UNORDERED,
        hashed,
        make,
        base.__new__,
        fill,
    )
    if base is object and has_dict and not slots:  # most of a game, so it is kept quick
        return kind._replace(parts=lambda o: [vars(o)], hashed=lambda o: [vars(o), label])
    return kind
