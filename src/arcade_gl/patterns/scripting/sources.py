"""Finds the source of a function: in its file, a notebook's cell or a PyInstaller build."""

from __future__ import annotations

import ast
import functools
import inspect
import linecache
import sys
import time
import types
import warnings
import weakref
from collections import Counter
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path

from arcade_gl.patterns.faults import PatternError

_STARTED = time.time() - 2  # some disks keep times to two seconds


class Source:
    """A function, with its file as that stood when it was first met."""

    def __init__(self, function: types.FunctionType, text: str) -> None:
        self.function, self.name, self._text = function, function.__name__, text
        self.file, self.line = function.__code__.co_filename, function.__code__.co_firstlineno
        self.is_generator = inspect.isgeneratorfunction(function)

    @functools.cached_property
    def signature(self) -> inspect.Signature:
        """Of a bare copy, since annotations may name what only type checkers import."""
        own = self.function
        bare = types.FunctionType(own.__code__, {}, None, own.__defaults__, own.__closure__)
        bare.__kwdefaults__ = own.__kwdefaults__
        return inspect.signature(bare)

    @functools.cached_property
    def definition(self) -> ast.FunctionDef:
        code = self.function.__code__
        found = _definitions(self._text).get((self.line, code.co_name))
        if found is not None and not self._was_edited():
            return found
        if code.co_name == "<lambda>" or code.co_flags & (
            inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
        ):
            cause = "a script can't use `lambda` or `async`. Write it with a plain `def`."
        elif self._text:
            cause = f"the file has changed since {self.name} was defined. Run it again."
        else:
            cause = f"the source of {self.name} can't be found. Put it in a .py file or a notebook."
        raise PatternError(self.file, self.line, cause)

    def _was_edited(self) -> bool:
        """Whether its file has been saved since, with something else in its place."""
        loader = self.function.__globals__.get("__loader__")
        if type(loader) is not SourceFileLoader or loader.path != self.file:
            return False  # a notebook or a test runner may compile it in another way
        try:
            if Path(self.file).stat().st_mtime < _STARTED:
                return False
        except OSError:
            return False
        return self.function.__code__ not in _codes_in(_compiled(self._text, self.file))

    @functools.cached_property
    def assignments(self) -> Counter[str]:
        """How many places assign to each local, as parameters don't."""
        return Counter(
            node.id
            for node in ast.walk(self.definition)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        )

    def helper(self, function: types.FunctionType) -> Source:
        same_file = function.__code__.co_filename == self.file
        return Source(function, self._text if same_file else text_of(function))


def _codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from _codes_in(inner)


_texts: weakref.WeakKeyDictionary[types.FunctionType, str] = weakref.WeakKeyDictionary()


def text_of(function: types.FunctionType) -> str:
    if function not in _texts:
        file = function.__code__.co_filename
        if bundle := getattr(sys, "_MEIPASS", None):  # PyInstaller names files from there
            file = str(Path(bundle, file))
        linecache.checkcache(file)
        _texts[function] = "".join(linecache.getlines(file, function.__globals__))
    return _texts[function]


@functools.lru_cache(maxsize=16)
def _compiled(text: str, file: str) -> types.CodeType:
    with warnings.catch_warnings(action="ignore"):
        return compile(text, file, "exec", dont_inherit=True)


@functools.lru_cache(maxsize=16)
def _definitions(text: str) -> dict[tuple[int, str], ast.FunctionDef]:
    """By the first line and the name that their code has."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Python has given them already.
            tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return {}
    return {
        (node.decorator_list[0].lineno if node.decorator_list else node.lineno, node.name): node
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
    }
