"""Fonts for tests: the system's, and tiny ones made of boxes."""

import io
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.support import unavailable

# Each glyph is its advance and its boxes, as (left, bottom, right, top) in eighths of an em.
BOXES = {
    ".notdef": (4, []),
    " ": (3, []),
    "H": (4, [(0, 0, 1, 5), (2, 0, 3, 5), (0, 2, 3, 3)]),  # which overlap
    "I": (2, [(0, 0, 1, 5)]),
    "f": (3, [(0, 0, 1, 5), (1, 4, 2, 5)]),
    "i": (2, [(0, 0, 1, 3)]),
    "é": (4, [(0, 0, 3, 3), (1, 4, 2, 5)]),
    "fi": (7, [(0, 0, 6, 1)]),
}
_FEATURES = "feature liga { sub g4 g5 by g7; } liga; feature kern { pos g2 g3 -200; } kern;"


def box_font(truetype=True):
    """A file's bytes. `fi` is a ligature, and `HI` is kerned by two eighths."""
    builder = FontBuilder(800, isTTF=truetype)
    names = [".notdef", *(f"g{number}" for number in range(1, len(BOXES)))]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(
        {ord(key): name for key, name in zip(BOXES, names, strict=True) if len(key) == 1}
    )
    glyphs, metrics = {}, {}
    for name, (advance, boxes) in zip(names, BOXES.values(), strict=True):
        pen = TTGlyphPen(None) if truetype else T2CharStringPen(100 * advance, None)
        for box in boxes:
            left, bottom, right, top = (100 * side for side in box)
            pen.moveTo((left, bottom))
            for corner in (left, top), (right, top), (right, bottom):
                pen.lineTo(corner)
            pen.closePath()
        glyphs[name] = pen.glyph() if truetype else pen.getCharString()
        metrics[name] = 100 * advance, 0
    if truetype:
        builder.setupGlyf(glyphs)
    else:
        builder.setupCFF("Boxes", {}, glyphs, {})
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.addOpenTypeFeatures(_FEATURES)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def installed(name):
    found = next(Path("/usr/share/fonts").rglob(name), None)
    return found or unavailable(f"the font {name} isn't installed")
