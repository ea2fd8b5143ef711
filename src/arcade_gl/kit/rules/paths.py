"""Facts about the flight paths of `core.formation`."""

PATHS = ("dive", "zigzag", "spiral", "figure_eight")
FIRST_LOOP = 2  # one kind of ship flies the paths before this, and another the rest
X_RANGES = ((0, 200), (50, 278), (84, 244), (44, 284))  # of a ship's left edge, on each path
FIELD = (360, 480)
SHIP_SIZE = 32
