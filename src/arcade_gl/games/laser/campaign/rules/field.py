"""The field, with y downward. It is finer than Classic's, to leave room between the bullets."""

WIDTH, HEIGHT = 600, 720
MIDDLE = WIDTH / 2


def grown(margin: float) -> tuple[float, float, float, float]:
    return -margin, -margin, WIDTH + margin, HEIGHT + margin
