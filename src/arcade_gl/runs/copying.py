"""Copies a game's state, where a copy is certain to behave as the original does."""

from __future__ import annotations

from dataclasses import dataclass
from types import BuiltinMethodType, FunctionType, ModuleType
from typing import Self, TypeVar

from arcade_gl import core
from arcade_gl.state import leaves

T = TypeVar("T")


@dataclass
class _Swap:
    """Copied first, it decides what the rest of the copy makes of `old`."""

    old: object
    new: object

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        memo[id(self.old)] = self.new
        return self


def copy_with(state: T, old: object, new: object) -> T:
    """A deep copy that holds `new` itself wherever the original holds `old`."""
    return core.snapshot((_Swap(old, new), state))[1]


def faithful_copy(state: T, shared: object) -> T | None:
    """None if it holds what can't be copied, such as a generator or a closure."""
    parts = (value for _, value in leaves({"": state}, skip=[shared]))
    if any(map(_clings_to_state, parts)):
        return None
    try:
        return copy_with(state, shared, shared)
    except Exception:  # each library refuses in its own way
        return None


def obstacle(game: object) -> str:
    """The attribute that stops a faithful copy."""
    parts = leaves(vars(game), skip=[game])
    return next((path for path, part in parts if not faithful_copy([part], game)), "what it holds")


def _clings_to_state(function: object) -> bool:
    """A function isn't copied, so it would go on using the original's objects."""
    if isinstance(function, BuiltinMethodType):
        return not isinstance(function.__self__, ModuleType | type | None)
    if not isinstance(function, FunctionType):
        return False
    defaults = (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())
    return bool(function.__closure__) or any(
        not isinstance(default, int | float | str | None) for default in defaults
    )
