"""The enemy's bullets, and the patterns that fire them."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "patterns"

# The radius of each label.
BULLETS = {
    "pellet": 1.5,
    "bead": 1.5,
    "needle": 1.1,
    "icicle": 1.1,
    "petal": 1.3,
    "ember": 1.3,
    "flake": 1.5,
    "star": 1.3,
    "orb": 3.0,
    "shell": 3.4,
}
