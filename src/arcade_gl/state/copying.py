"""Copies a game, where the copy is certain to go on as the original would."""

from __future__ import annotations

import types
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from arcade_gl import core
from arcade_gl.state.kinds import Copying, Parts, kind_of
from arcade_gl.state.outside import CODE, noting

_UNMADE = object()


class NotCopyableError(Exception):
    """The message is the path of what can't be copied."""


class Copy:
    """Objects as they stood at one moment, to be made again any number of times.

    `add` them, and then `finish` before any of them changes.
    """

    def __init__(self) -> None:
        self.code: list[Any] = []  # the classes, functions and modules that they hold
        self.constants: list[object] = []  # what the first to be added hold from outside the game
        self._walk = core._Walk(self._describe, {})
        self._records = self._walk.records
        self._starts = [0]  # the first number of each `add`, and the end of the last
        self._kept: dict[int, Any] = {}  # by number, what is shared with the original
        self._wholes: dict[int, Any] = {}

    def _describe(self, cls: type) -> tuple[int, Parts]:
        self.code.append(cls)
        kind = kind_of(cls)
        return kind.flags, noting(self.code.append, kind.parts) if issubclass(
            cls, CODE
        ) else kind.parts

    def add(self, roots: Mapping[str, object], constants: Mapping[int, object]) -> None:
        """`constants`, by their ids, are shared. After an error nothing more can be added."""
        walk, start = self._walk, self._starts[-1]
        walk.stops.update(constants)
        walk.record(list(roots.values()))
        special = {cls for cls in walk.kinds if kind_of(cls).copying is not Copying.BY_PARTS}
        memories = dict(_memories(constants))
        kept: dict[int, Any] = {}
        wholes: dict[int, Any] = {}
        outside = []
        for number, node in enumerate(walk.nodes[start:], start):
            if id(node) in constants:
                kept[number] = node
                outside.append(node)
            elif type(node) in special:
                copying = _copying(node)
                if isinstance(node, np.ndarray) and id(_owner(node)) in memories:
                    copying = Copying.SHARED
                    outside.append(memories[id(_owner(node))])
                if copying is Copying.NEVER:
                    raise NotCopyableError(self._path(number, list(roots)))
                (kept if copying is Copying.SHARED else wholes)[number] = node
        self._kept |= kept
        self._wholes |= wholes
        self.constants = self.constants if start else outside
        self._starts.append(len(walk.nodes))

    def finish(self) -> None:
        del self._walk, self._records[self._starts[-1] :]
        self._wholes = core.snapshot(self._wholes)

    @property
    def stands_alone(self) -> bool:
        """Whether it can be made as it was, whatever has changed outside it."""
        shared = all(kind_of(type(one)).copying is Copying.SHARED for one in self.constants)
        return shared and not any(_has_objects_as_keys(*record) for record in self._records)

    def make(self, stand_in: object) -> list[Any]:
        """All that was added, in order. `stand_in` replaces any other of its type."""
        records = self._records
        made: list[Any] = [_UNMADE] * len(records)
        for number, one in (self._kept | core.snapshot(self._wholes)).items():
            made[number] = stand_in if type(one) is type(stand_in) else one
        # Backward, since a tuple needs its parts, which come after it.
        numbers = [number for number, one in enumerate(made) if one is _UNMADE][::-1]

        def parts_of(number: int) -> list[Any]:
            _, parts, links = records[number]
            if links:
                parts = parts.copy()
                for place, other in links:
                    parts[place] = begun(other) if made[other] is _UNMADE else made[other]
            return parts

        def begun(number: int) -> Any:
            kind = kind_of(cls := records[number][0])
            made[number] = kind.make(cls, parts_of(number)) if kind.make else kind.empty(cls)
            return made[number]

        for number in numbers:
            if made[number] is _UNMADE:
                begun(number)
        for number in sorted(numbers, key=self._turn_to_be_filled):
            if fill := kind_of(records[number][0]).fill:
                fill(made[number], parts_of(number))
        return [root for start in self._starts[:-1] for root in made[start]]

    def _turn_to_be_filled(self, number: int) -> int:
        """A key's hash may need its attributes, and other mappings are filled from a plain dict."""
        cls, *_ = record = self._records[number]
        if cls is dict:
            return _has_objects_as_keys(*record)
        return 2 * issubclass(cls, (dict, types.SimpleNamespace))

    def _path(self, number: int, names: list[str]) -> str:
        """Such as "boss.guns[2].script (a generator)"."""
        nodes, start = self._walk.nodes, self._starts[-1]
        holders: dict[int, tuple[int, int]] = {}
        for holder in range(start, len(nodes)):
            for place, other in self._records[holder][2]:
                holders.setdefault(other, (holder, place))
        path = f" (a {type(nodes[number]).__name__})"
        while (holder := holders[number][0]) != start:
            owner = nodes[holders[holder][0]]
            path = _step(owner, nodes[holder], nodes[number]) + path
            number = holder
        return (names[holders[number][1]] + path).lstrip(".")


def _has_objects_as_keys(cls: type, parts: list[Any], links: list[tuple[int, int]]) -> bool:
    return cls is dict and bool(links) and any(place % 2 == 0 for place, _ in links)


def _step(owner: object, holder: Any, part: object) -> str:
    """How Python gets `part` from `holder`, which `owner` holds."""
    if type(holder) is dict:
        key = next((key for key, value in holder.items() if value is part), ...)
        if getattr(owner, "__dict__", None) is holder:
            return f".{key}"
        return f"[{key!r}]" if isinstance(key, int | str | tuple) else "[...]"
    if type(holder) is list or type(holder) is tuple:
        return f"[{[*map(id, holder)].index(id(part))}]"
    names = (*getattr(holder, "__slots__", ()), *getattr(holder, "_fields", ()))
    return next((f".{name}" for name in names if getattr(holder, name, None) is part), "")


def _owner(array: Any) -> object:
    while isinstance(array, np.ndarray) and array.base is not None:
        array = array.base
    return array


def _memories(constants: Mapping[int, object]) -> Iterator[tuple[int, object]]:
    """The id of the memory behind each array and pool, with that array or pool."""
    for one in constants.values():
        if isinstance(one, np.ndarray | core.Pool):
            yield id(_owner(one.position if isinstance(one, core.Pool) else one)), one


def _copying(node: object) -> Copying:
    if type(node) is np.ndarray:
        owner = type(_owner(node))
        if node.dtype.hasobject or not (owner is np.ndarray or owner.__module__ == core.__name__):
            return Copying.NEVER
    return kind_of(type(node)).copying
