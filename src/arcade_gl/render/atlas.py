"""Reads the JSON with which Aseprite and TexturePacker describe a packed picture."""

from __future__ import annotations

import json
import re
import reprlib
from collections import defaultdict
from itertools import chain, cycle, islice
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

import numpy as np

from arcade_gl import sources
from arcade_gl.render.animation import USUAL_MILLISECONDS, Animation, Tag
from arcade_gl.render.pixels import MAX_FRAMES, Pixels, check_size, read_picture

MAX_BYTES = 16 << 20
_NUMBERED = re.compile(r"(.*?)[ _./-]?(\d{1,9})(\.[A-Za-z]\w*)?")  # such as walk_01.png
_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", float: "a number"}


class _Object(dict[str, Any]):
    """Keeps pairs whose keys repeat, as frames' names do in some of Aseprite's formats."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


class _Frame(NamedTuple):
    name: str
    page: int
    box: list[int]  # x and y on the page, and the width and height when it is upright
    turned: bool  # a quarter clockwise
    offset: list[int]  # of what trimming left, within the whole
    whole: list[int]
    milliseconds: float


def is_atlas(file: sources.File) -> bool:
    return file.name.lower().endswith(".json") or bool(re.match(rb"(\xef\xbb\xbf)?\s*{", file.data))


def read_atlas(
    file: sources.File, picture: sources.Source | None, only: str | None
) -> tuple[Pixels, Animation]:
    """Frames of unequal sizes are centred in the largest."""
    if len(file.data) > MAX_BYTES:
        raise ValueError(f"an atlas's JSON has up to {MAX_BYTES >> 20} MB")
    try:
        root = json.loads(file.data, object_pairs_hook=_Object)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it isn't JSON: {error}") from None
    if not isinstance(root, dict) or not ("frames" in root or "textures" in root):
        raise ValueError('it has no "frames", as an atlas from Aseprite or TexturePacker has')
    meta = _get(root, "meta", dict, "it", {})
    # TexturePacker writes "textures" for Phaser.
    pages = _get(root, "textures", list, "it", [meta | {"frames": root.get("frames")}])
    frames = [frame for number, page in enumerate(pages) for frame in _frames(page, number)]
    if not 0 < len(frames) <= MAX_FRAMES:
        raise ValueError(f"an atlas has 1 to {MAX_FRAMES:,} frames, not {len(frames):,}")
    names = tuple(frame.name for frame in frames)
    animation = Animation(tuple(frame.milliseconds for frame in frames), names, _tags(root, names))
    if only is not None:
        frames, animation = _narrowed(frames, animation, only)
    width, height = (max(frame.whole[axis] for frame in frames) for axis in (0, 1))
    try:
        check_size(width, height, len(frames))
    except ValueError as error:
        raise ValueError(f"{error}. Open each tag or frame by itself, with only=") from None
    if picture is not None and len(pages) > 1:
        raise ValueError(f"it has {len(pages)} pictures, so leave out picture=")
    pixels = np.zeros((len(frames), height, width, 4), np.uint8)
    for number in {frame.page for frame in frames}:
        sheet = _sheet(file, pages[number], picture)
        for frame, cell in zip(frames, pixels, strict=True):
            if frame.page == number:
                _unpack(frame, sheet, cell)
    return pixels, animation


def _get(holder: Any, key: str, kind: type, owner: str, default: Any = None) -> Any:
    value = holder.get(key) if isinstance(holder, dict) else None
    if value is None and default is not None:
        return default
    if kind is float and type(value) in (int, float) and abs(value or 0) < 2**31:
        return value
    if kind is not float and isinstance(value, kind):
        return value
    raise ValueError(f'{owner} needs {_KINDS[kind]} as "{key}", not {reprlib.repr(value)}')


def _pixels(holder: Any, key: str, parts: str, owner: str, default: Any = None) -> list[int]:
    if default and holder.get(key) is None:
        return list(default)
    numbers = [_get(_get(holder, key, dict, owner), part, float, owner) for part in parts]
    if any(number < 0 or number % 1 for number in numbers):
        raise ValueError(f'{owner} needs whole pixels from 0 up in "{key}", not {numbers}')
    return [int(number) for number in numbers]


def _frames(page: Any, number: int) -> list[_Frame]:
    if isinstance(page, dict) and isinstance(page.get("frames"), _Object):
        pairs = page["frames"].pairs
        # Tags count frames, and a program that sorts keys puts frame 10 before frame 2.
        # Where keys repeat, the run is shorter than the pairs, and they stay as they are.
        if page.get("frameTags") and len(runs := _runs(page["frames"])) == 1:
            (order,) = runs.values()
            pairs = [pairs[k] for k in order] if len(order) == len(pairs) else pairs
    else:
        entries = _get(page, "frames", list, "it")
        pairs = [(_get(entry, "filename", str, "a frame", ""), entry) for entry in entries]
    return [_frame(name, entry, number) for name, entry in pairs[: MAX_FRAMES + 1]]


def _frame(name: str, entry: Any, page: int) -> _Frame:
    owner = f"the frame {name!r}"
    x, y, width, height = _pixels(entry, "frame", "xywh", owner)
    if "triangles" in entry:
        raise ValueError("its frames are polygons, whose boxes overlap; pack them as rectangles")
    left, top, *kept = _pixels(entry, "spriteSourceSize", "xywh", owner, (0, 0, width, height))
    padding = (width - kept[0]) // 2  # Aseprite counts its inner padding as part of the frame
    if padding > 0 and kept == [width - 2 * padding, height - 2 * padding]:
        x, y, (width, height) = x + padding, y + padding, kept
    whole = _pixels(entry, "sourceSize", "wh", owner, (left + width, top + height))
    if left + width > whole[0] or top + height > whole[1]:
        raise ValueError(f'{owner} reaches outside its "sourceSize"')
    milliseconds = _get(entry, "duration", float, owner, USUAL_MILLISECONDS)
    if milliseconds <= 0:
        raise ValueError(f'{owner} needs a "duration" above 0, not {milliseconds}')
    turned = _get(entry, "rotated", bool, owner, False)
    return _Frame(name, page, [x, y, width, height], turned, [left, top], whole, milliseconds)


def _runs(names: Any) -> dict[str, list[int]]:
    """The frames whose names differ only by a number, in the order of that."""
    runs = defaultdict(list)
    for place, name in enumerate(names):
        if len(name) < 256 and (parts := _NUMBERED.fullmatch(name)):
            runs[parts[1]].append((int(parts[2]), place))
    return {stem: [place for _, place in sorted(run)] for stem, run in runs.items()}


def _tags(root: dict[str, Any], names: tuple[str, ...]) -> dict[str, Tag]:
    tags = {}
    for entry in _get(root.get("meta"), "frameTags", list, "it", []):
        name = _get(entry, "name", str, "a tag")
        if name in tags:
            raise ValueError(f"two tags are called {name!r}")
        tags[name] = _aseprite_tag(entry, f"the tag {name!r}", len(names))
    numbers = {name: number for number, name in enumerate(names)}
    for name in (animations := _get(root, "animations", dict, "it", {})):  # for PixiJS
        members = _get(animations, name, list, '"animations"')
        if not members or not all(isinstance(one, str) and one in numbers for one in members):
            raise ValueError(f"the animation {name!r} needs the names of frames that the atlas has")
        tags[name] = Tag(tuple(numbers[member] for member in members))
    return tags or {stem: Tag(tuple(run)) for stem, run in _runs(names).items() if stem}


def _aseprite_tag(entry: dict[str, Any], owner: str, count: int) -> Tag:
    first, last = (_get(entry, key, float, owner) for key in ("from", "to"))
    if not 0 <= first <= last < count or first % 1 or last % 1:
        raise ValueError(f"{owner} runs from {first} to {last}, but the frames to {count - 1}")
    direction = _get(entry, "direction", str, owner, "forward")
    if direction not in _DIRECTIONS:
        raise ValueError(f"{owner} goes {direction!r}, which isn't {' or '.join(_DIRECTIONS)}")
    there = range(int(first), int(last) + 1)[:: -1 if direction.endswith("reverse") else 1]
    bounces = direction.startswith("pingpong") and len(there) > 1
    lap = tuple(chain(there, there[-2:0:-1] if bounces else ()))
    times = str(entry.get("repeat") or 0)  # each way of a ping-pong counts as one
    if not times.isdecimal() or int(times) * len(there) > MAX_FRAMES:
        raise ValueError(f"{owner} can't repeat {times} times")
    if not int(times):
        return Tag(lap)
    shown = int(times) * (len(there) - bounces) + bounces
    return Tag(tuple(islice(cycle(lap), shown)), repeats=False)


def _narrowed(frames: list[_Frame], whole: Animation, only: str) -> tuple[list[_Frame], Animation]:
    tag = whole.tag(only)
    numbers = {old: new for new, old in enumerate(dict.fromkeys(tag.frames))}
    kept = [frames[old] for old in numbers]
    tag = tag._replace(frames=tuple(numbers[old] for old in tag.frames))
    times, names = tuple(one.milliseconds for one in kept), tuple(one.name for one in kept)
    return kept, Animation(times, names, {only: tag}, tag)


def _sheet(atlas: sources.File, page: dict[str, Any], picture: sources.Source | None) -> Pixels:
    file = _picture_beside(atlas, page) if picture is None else sources.read(picture)
    try:
        sheet: Pixels = read_picture(file.data, animated=False)[0][0]
    except ValueError as error:
        raise ValueError(f"its picture, {file.name}: {error}") from None
    size = [sheet.shape[1], sheet.shape[0]]
    if (stated := _pixels(page, "size", "wh", "it", size)) != size:
        raise ValueError(
            f"it is for a picture of {stated[0]} × {stated[1]}, but {file.name} is "
            f"{size[0]} × {size[1]}; export the two together"
        )
    return sheet


def _picture_beside(atlas: sources.File, page: dict[str, Any]) -> sources.File:
    named = _get(page, "image", str, "it", PureWindowsPath(atlas.name).stem + ".png")
    for name in named, PureWindowsPath(named).name:  # it may name a folder of the artist's machine
        place: Any = atlas.beside(name)
        if place is not None and place.is_file():
            return sources.read(place)
    raise ValueError(f"its picture, {named}, isn't beside it; give that as picture=")


def _unpack(frame: _Frame, sheet: Pixels, cell: Pixels) -> None:
    x, y, width, height = frame.box
    if frame.turned:
        art = np.rot90(sheet[y : y + width, x : x + height])
    else:
        art = sheet[y : y + height, x : x + width]
    if art.shape[:2] != (height, width):
        raise ValueError(f"the frame {frame.name!r} reaches outside the picture")
    left = (cell.shape[1] - frame.whole[0]) // 2 + frame.offset[0]
    top = (cell.shape[0] - frame.whole[1]) // 2 + frame.offset[1]
    cell[top : top + height, left : left + width] = art
