"""On macOS, Quit ends the process without closing the window or returning to Python's loop."""

import contextlib
import itertools
from collections.abc import Callable, Iterator
from typing import Any

_observers = itertools.count()  # an Objective-C class can be defined only once


@contextlib.contextmanager
def before_quit(save: Callable[[], None]) -> Iterator[None]:
    from pyglet.libs.darwin import cocoapy

    def willQuit_(self: Any, notification: Any) -> None:
        save()

    name = f"ArcadeGLQuitObserver{next(_observers)}"
    subclass = cocoapy.ObjCSubclass("NSObject", name)
    subclass.method("v@")(willQuit_)
    observer = cocoapy.ObjCClass(name).alloc().init()
    center = cocoapy.ObjCClass("NSNotificationCenter").defaultCenter()
    notification = cocoapy.get_NSString("NSApplicationWillTerminateNotification")
    center.addObserver_selector_name_object_(
        observer, cocoapy.get_selector("willQuit:"), notification, None
    )
    try:
        yield
    finally:
        center.removeObserver_(observer)
