"""Keeps Python's collector away from what lasts: modules, art and the window."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Searching it would slow the start, and later stall a frame. `gc.unfreeze` undoes this."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        if was_enabled:
            gc.enable()
