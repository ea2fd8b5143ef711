"""Finds the values that a game holds, and digests them."""

from __future__ import annotations

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from types import BuiltinMethodType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from arcade_gl import core

_NUMBERS = (bool, int, float, np.bool_, np.integer, np.floating)
_PLAIN = (*_NUMBERS, complex, str, bytes, type(None))
_DEVICES = ("ctypes", "logging", "moderngl", "pyglet", "threading", "weakref")
_CODE = (type, BuiltinMethodType, FunctionType, MethodType, ModuleType)


def leaves(roots: Mapping[str, object], skip: Iterable[object] = ()) -> Iterator[tuple[str, Any]]:
    """Every value under `roots` that has no parts, with its path, such as "boss.guns[2].angle".

    Arrays, the core's objects and whatever else copies itself count as having no parts.
    """
    # The objects are held, since the id of a dead one can be given to another.
    seen = {id(one): one for one in skip}
    waiting = deque(roots.items())
    while waiting:
        path, value = waiting.popleft()
        if isinstance(value, _PLAIN):
            yield path, value
        elif isinstance(value, Enum):
            yield path, value.name
        elif id(value) not in seen:
            # Whether two equal tuples are one object is up to the interpreter.
            if not isinstance(value, tuple | frozenset):
                seen[id(value)] = value
            parts = _parts(path, value)
            if parts is None:
                yield path, value
            else:
                waiting.extend(parts)


def _parts(path: str, value: Any) -> list[tuple[str, object]] | None:
    if isinstance(value, np.ndarray):
        if value.dtype.names:
            return [(f"{path}[{name!r}]", value[name].copy()) for name in value.dtype.names]
        return None if value.dtype.kind in "biufc" else [(path, value.tolist())]
    if isinstance(value, core.Rng):
        return [(path, divmod(value.state, 2**32))]
    if isinstance(value, np.random.Generator):
        return [(path, str(value.bit_generator.state))]
    if isinstance(value, _CODE) or hasattr(value, "__deepcopy__"):
        return None
    if isinstance(value, Mapping):
        return [(f"{path}[{_key(key, at)}]", part) for at, (key, part) in enumerate(value.items())]
    if isinstance(value, set | frozenset):
        value = sorted(value, key=lambda member: digest(dict(leaves({"": member}))))
    if isinstance(value, list | tuple | deque | bytearray):
        return [(f"{path}[{index}]", part) for index, part in enumerate(value)]
    if type(value).__module__.partition(".")[0] in _DEVICES:
        return None
    try:
        held = value.__getstate__()
    except TypeError:
        return None
    if isinstance(held, dict):
        return [(f"{path}.{name}", part) for name, part in held.items()]
    return None if held is None else [(path, held)]


def _key(key: object, place: int) -> str:
    """The text of most objects holds their address, which differs from run to run."""
    if isinstance(key, np.generic):
        key = key.item()
    if isinstance(key, tuple):
        return ", ".join(_key(part, place) for part in key)
    return repr(key) if isinstance(key, _PLAIN) else f"#{place}"


def fields(game: object, leave_out: Iterable[str] = ()) -> dict[str, Any]:
    """All that `game` holds, by path, less sparks, pictures, sounds and code."""
    own = {name: vars(game)[name] for name in sorted(vars(game).keys() - set(leave_out))}
    return {
        path: value
        for path, value in leaves(own, skip=[game])
        if (isinstance(value, (*_PLAIN, np.ndarray)) and value is not None)
        or (hasattr(value, "state_hash") and not isinstance(value, (core.Particles, *_CODE)))
    }


def digest(values: Mapping[str, Any]) -> str:
    """A hash of the values, whatever their memory layout. Stored replays depend on every byte."""
    hashed = hashlib.blake2b(digest_size=8)
    for name in sorted(values):
        value = values[name]
        if hasattr(value, "state_hash"):
            value = str(value.state_hash())
        elif isinstance(value, int) and value.bit_length() > 53:  # a float would round it
            value = hex(value)
        if value is None or isinstance(value, str | bytes):
            hashed.update(f"{name}={value!a}".encode())
            continue
        if np.iscomplexobj(value):
            value = (np.real(value), np.imag(value))
        # Adding zero turns -0.0 into 0.0, and CPUs differ in the sign that they give a NaN.
        numbers = np.array(np.asarray(value, np.float64) + 0.0, "<f8")
        numbers[np.isnan(numbers)] = np.nan
        hashed.update(f"{name}:{numbers.size}:".encode() + numbers.tobytes())
    return hashed.hexdigest()
