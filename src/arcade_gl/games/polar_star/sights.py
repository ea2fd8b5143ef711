"""The pictures of the one aimed shot: the sight, the plasma and the core."""

from arcade_gl import art, colors

CORE = art.orb((1.0, 0.15, 0.55))
PLASMA = art.orb(colors.CYAN)
SIGHT = art.neon(
    *(
        art.Shape(
            [(side * 0.5, -0.9), (side, -0.5), (side, 0.5), (side * 0.5, 0.9)],
            fill=None,
            width=0.14,
        )
        for side in (-1, 1)
    ),
    resolution=64,
)
