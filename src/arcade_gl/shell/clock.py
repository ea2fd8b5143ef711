"""Turns uneven frames into even ticks."""

STALL_SECONDS = 1.0


class TickClock:
    def __init__(self, tick_rate: int) -> None:
        self._tick_rate = tick_rate
        self.blend = 0.0  # the part of a tick that is owed, for drawing between ticks

    def ticks_in(self, seconds: float) -> int:
        """How many ticks to play for a frame of that length. A stall is not made up for."""
        if seconds > STALL_SECONDS:
            return 0
        ticks, self.blend = divmod(self.blend + seconds * self._tick_rate, 1)
        return int(ticks)
