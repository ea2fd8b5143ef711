"""What the game has asked to hear. The speaker writes it and the mixer follows."""

from dataclasses import dataclass, field


@dataclass
class Wishes:
    master: float = 0.3
    music: float = 1.0
    song: str | None = None
    paused: bool = False
    effects: set[str] = field(default_factory=set)  # not yet started
