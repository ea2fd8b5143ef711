"""Runs the pygame-ce example with no display."""

import os
import runpy
from pathlib import Path
from unittest import mock

EXAMPLE = Path(__file__).parents[2] / "examples/core_with_pygame.py"


def run_for(frames):
    """Returns the example's variables, and its last frame as RGB rows."""
    with mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"):
        import pygame

        events = [[]] * (frames - 1) + [[pygame.event.Event(pygame.QUIT)]]
        clock = mock.Mock(**{"get_fps.return_value": 0})  # so that it doesn't wait
        with (
            mock.patch("pygame.event.get", side_effect=events),
            mock.patch("pygame.time.Clock", return_value=clock),
        ):
            variables = runpy.run_path(str(EXAMPLE))
        frame = pygame.surfarray.array3d(variables["screen"]).swapaxes(0, 1)
        pygame.quit()
    return variables, frame
