"""Laser's pictures."""

from arcade_gl import Image, art, colors
from arcade_gl.kit.view import craft, nebula

PLAYER_COLOR = colors.CYAN
BEAM_COLOR = (0.15, 0.62, 1.0)
FIRE_COLOR = (1.0, 0.55, 0.16)
DART_COLOR = (1.0, 0.72, 0.2)
SPINNER_COLOR = (0.4, 1.0, 0.45)

_WINGS = art.mirrored(
    [(0, -0.35), (0.4, 0.0), (0.72, 0.12), (0.82, -0.35), (1, 0.7), (0.42, 0.55), (0, 0.6)]
)
_HULL = art.mirrored([(0, -1.1), (0.2, -0.45), (0.3, 0.3), (0.34, 0.85), (0.12, 0.7), (0, 0.7)])
SHIP = art.neon(
    art.Shape(_WINGS, (0.2, 0.6, 1.0), 0.5, 0.09),
    art.Shape(_HULL, (0.65, 0.95, 1.0), 0.42, 0.08),
    art.Shape([(0, -0.12), (0, 0.1)], colors.WHITE, None, 0.22),
)
DART = craft.dart(DART_COLOR)
SPINNER = craft.spinner(SPINNER_COLOR)
SHOT = art.orb((1.0, 0.12, 0.42))
SKY = nebula(11, (0.11, 0.18, 0.48), (0.38, 0.08, 0.4), width=0.5)

_SPOKES = zip(art.regular(6, 0.62)[::2], art.regular(6, 0.94)[::2], strict=True)
_ROOF = art.neon(
    art.Shape(art.regular(6, 0.98), (0.55, 0.55, 0.55), 0.42, 0.04),
    art.Shape(art.regular(6, 0.62), (0.16, 0.16, 0.16), 1.5, 0.025),
    *(art.Shape(spoke, (0.1, 0.1, 0.1), None, 0.025) for spoke in _SPOKES),
    reach=1.02,
)
# A hexagon is narrower than it is tall, and its empty margins would cost as much as the rest.
ROOF = Image.lazy(lambda: _ROOF.pixels[:, 8:-8], (1.02 * 112 / 128, 1.02))
