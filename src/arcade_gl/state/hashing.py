"""Digests of what a game holds. Stored replays depend on every bit."""

from __future__ import annotations

import hashlib
import sys
from collections.abc import Mapping
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

import numpy as np

from arcade_gl import core
from arcade_gl.state.kinds import ATTRIBUTES, Parts, kind_of

_STANDARD_FOLDER = str(Path(hashlib.__file__).parent)
# The standard library's classes gain and lose attributes, so only their contents are hashed.
_CONTENTS = {"data", "int", "maps", "queue", "_denominator", "_numerator", "_sections"}


def is_standard(namespace: Mapping[str, Any]) -> bool:
    """Whether these are the globals of a standard module, and not of a maker's `wave.py`."""
    if str(namespace.get("__name__")).partition(".")[0] not in sys.stdlib_module_names:
        return False
    if hasattr(sys, "frozen"):  # there, only the maker's modules are files
        return not isinstance(namespace.get("__loader__"), SourceFileLoader)
    file = str(namespace.get("__file__"))
    return not file.endswith(".py") or file.startswith(_STANDARD_FOLDER)


def all_parts(cls: type) -> tuple[int, Parts]:
    kind = kind_of(cls)
    return kind.flags, kind.hashed or kind.parts


def _lasting_parts(cls: type) -> tuple[int, Parts]:
    """Those that are the same in every Python."""
    (flags, parts), home = all_parts(cls), getattr(sys.modules.get(cls.__module__), "__dict__", {})
    is_theirs = home.get(cls.__name__) is cls and is_standard(home) and cls.__name__ != "Namespace"
    if not (flags & ATTRIBUTES and is_theirs):
        return flags, parts

    def contents(thing: object) -> list[Any]:
        attributes, *rest = parts(thing)
        return [{name: attributes[name] for name in _CONTENTS & attributes.keys()}, *rest]

    return flags, contents


def attribute_digests(game: object, attributes: Mapping[str, object]) -> dict[str, str]:
    """Of each of these attributes of the game, but for None, sparks and what is `Shared`."""
    walk, names = core._Walk(_lasting_parts, {id(game): game}), sorted(attributes)
    digests = ((name, walk.digest(name, attributes[name])) for name in names)
    return {name: f"{found:016x}" for name, found in digests if found is not None}


def digest(values: Mapping[str, Any]) -> str:
    """One hash of numbers, texts, arrays and pools, whatever their memory layout."""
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


def differing(one: Mapping[str, object], other: Mapping[str, object]) -> str:
    """The first few names whose digests differ."""
    return ", ".join([name for name in {**one, **other} if one.get(name) != other.get(name)][:3])
