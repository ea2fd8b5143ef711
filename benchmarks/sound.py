"""What sound costs the game's thread, in a loop of 60 frames a second.

ALSOFT_DRIVERS=null python benchmarks/sound.py
"""

import time

import numpy as np
import psutil
import pyglet

from arcade_gl.audio import EFFECTS, SONGS, Speaker, effects, score


def milliseconds(work, *args):
    start = time.perf_counter()
    work(*args)
    return 1e3 * (time.perf_counter() - start)


def busy_frame(speaker, frame):
    """Twenty effects a second, and another song every second."""
    speaker.music(list(SONGS)[frame // 60 % len(SONGS)])
    if frame % 3 == 0:
        speaker.play(list(EFFECTS)[frame // 3 % len(EFFECTS)])
    speaker.update()


def main():
    pyglet.options.shadow_window = False
    _ = pyglet.gl.current_context  # the window pays for this import
    process = psutil.Process()
    before = process.memory_info().rss
    start = time.perf_counter()
    speaker = Speaker()
    print(f"Speaker() on {speaker.driver}: {1e3 * (time.perf_counter() - start):.0f} ms")

    costs, most = [], 0
    for frame in range(720):
        costs.append(milliseconds(busy_frame, speaker, frame))
        most = max(most, process.memory_info().rss)
        time.sleep(1 / 60)
    speaker.close()
    median, p99, worst = np.percentile(costs, [50, 99, 100])
    print(f"a frame: median {median:.2f}, p99 {p99:.2f}, worst {worst:.2f} ms")
    print(f"most memory added: {(most - before) / 1e6:.0f} MB")

    total = sum(milliseconds(effects.render, effect) for effect in EFFECTS.values())
    print(f"synthesis of all effects: {total:.0f} ms")
    for name, song in SONGS.items():
        print(f"synthesis of {name}: {milliseconds(score.render, song):.0f} ms")


if __name__ == "__main__":
    main()
