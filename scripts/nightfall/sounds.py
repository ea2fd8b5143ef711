"""Plays the music and effects of examples/survivors.py: python scripts/nightfall/sounds.py"""

from pathlib import Path

import numpy as np
import soundfile

FOLDER = Path(__file__).parents[2] / "examples/nightfall"
RATE = 32_000
RNG = np.random.default_rng(1)

# A bar is a chord and six quavers, in which "-" holds the note before.
WALTZ = """
    Dm A4 - D5 - F5 - | Dm E5 - D5 - A4 - | Gm Bb4 - D5 - G5 - | A E5 - - - C#5 -
    Dm D5 - F5 - A5 - | Bb Bb5 - A5 - F5 - | Gm G5 F5 E5 - D5 - | A E5 - - - - -
    F F5 - A5 - C6 - | C G5 - - - E5 - | Dm F5 E5 D5 - A5 - | A E5 - - - A4 -
    Bb Bb4 - D5 - F5 - | Gm G5 - Bb4 - D5 - | A C#5 - E5 - C#5 - | Dm D5 - - - - -
"""
JIG = """
    Dm D5 - A4 D5 E5 F5 | Dm A5 - F5 E5 - D5 | Gm G5 - D5 Bb4 D5 G5 | A E5 - C#5 A4 - -
    Dm D5 - A4 D5 E5 F5 | Bb Bb5 - A5 G5 - F5 | A E5 F5 G5 A5 E5 C#5 | Dm D5 - - D4 - -
"""
JIG_ANSWER = """
    F A5 G5 F5 C6 - A5 | C G5 F5 E5 C5 - G5 | Dm F5 E5 D5 A5 - F5 | A E5 D5 C#5 A4 - E5
    Bb D5 F5 Bb5 D6 - Bb5 | Gm G5 Bb5 D6 Bb5 - G5 | A A5 G5 F5 E5 D5 C#5 | A A4 - C#5 E5 - -
"""
JIG_LULL = """
    Gm Bb4 - - D5 - - | Dm A4 - - F4 - - | Gm G4 - - Bb4 - D5 | Dm F5 - - - - -
    Bb F5 - - D5 - - | Gm G5 - - Bb4 - - | A A4 - - C#5 - - | A E5 - - A5 - -
"""


def hertz(note):
    step = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * 2 ** (int(note[-1]) - 4 + (step - 9) / 12)


def clock(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def shaped(wave, attack=0.002, release=0.03):
    t = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, np.minimum(t / attack, t[::-1] / release))


def struck(pitch, seconds, partials):
    """Each partial is a multiple of the pitch, a strength and a rate of decay."""
    t = clock(seconds)
    heard = [one for one in partials if one[0] * pitch < 0.4 * RATE]
    return shaped(sum(a * np.sin(2 * np.pi * k * pitch * t) * np.exp(-d * t) for k, a, d in heard))


def harpsichord(pitch, seconds):
    partials = [(k, np.sin(0.45 * k) / k, 2.5 + 0.7 * k) for k in range(1, 19)]
    return struck(pitch, seconds + 0.08, partials)


def music_box(pitch, seconds=0):
    return struck(pitch, 1.6, [(1, 1, 3), (2, 0.15, 5), (5.4, 0.12, 14)])


def plucked_bass(pitch, seconds):
    return struck(pitch, seconds, [(k, 1 / k, 2 + 2 * k) for k in range(1, 7)])


def bell(pitch, seconds):
    partials = [(0.5, 0.6, 1.2), (1, 1, 1.6), (1.19, 0.7, 2), (1.5, 0.3, 3), (2, 0.8, 2.5)]
    return struck(pitch, seconds, [*partials, (3.01, 0.4, 5), (4.2, 0.3, 8), (5.4, 0.2, 12)])


def fiddle(pitch, seconds):
    t = clock(seconds + 0.03)
    phase = 2 * np.pi * pitch * t + pitch / 800 * np.minimum(3 * t, 1) * np.sin(36 * t)
    return 0.5 * shaped(sum(np.sin(k * phase) / k**1.4 for k in range(1, 10)), 0.025, 0.06)


def rustle(seconds, decay, width):
    """Noise, which is duller the wider it is smoothed."""
    t = clock(seconds)
    noise = np.convolve(RNG.normal(size=len(t)), np.hanning(width + 2), "same")
    return shaped(noise / abs(noise).max() * np.exp(-decay * t))


def slide(start, end, seconds):
    t = clock(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(t))) / RATE
    return shaped(np.sin(phase) * (1 - t / seconds) ** 2)


def song(parts, quaver, bass_on, chords_on, drums):
    bars = [
        (voice, *bar.split())
        for voice, part in parts
        for bar in part.strip().replace("\n", "|").split("|")
    ]
    mix = np.zeros((round(6 * len(bars) * quaver * RATE), 2))

    def add(beat, wave, gain, pan=0.0):  # what rings past the end is heard at the start
        at = (round(beat * quaver * RATE) + np.arange(len(wave))) % len(mix)
        mix[at] += gain * wave[:, None] * (1 - pan, 1 + pan)

    for number, (voice, chord, *notes) in enumerate(bars):
        start, root = 6 * number, hertz(chord.removesuffix("m") + "2")
        for beat, note in enumerate(notes):
            if note != "-":
                length = 1 + next(n for n, one in enumerate([*notes[beat + 1 :], ""]) if one != "-")
                add(start + beat, voice(hertz(note), length * quaver), 1, 0.15)
        for beat, ratio in zip(bass_on, (1, 1.5), strict=False):
            add(start + beat, plucked_bass(root * ratio, 3 * quaver), 0.7)
        for beat in chords_on:
            for step in 12, 16 - chord.endswith("m"), 19:
                add(start + beat, harpsichord(root * 2 ** (step / 12), quaver), 0.2, -0.4)
        for beat in range(6 * drums):
            hit = slide(130, 50, 0.16) if beat % 3 == 0 else 0.3 * rustle(0.09, 45, 2)
            add(start + beat, hit, 0.7, 0.4 * (beat % 3 > 0))
        if number % 8 == 0:
            add(start, bell(hertz("D4"), 4), 0.22, -0.2)
    for seconds, gain in (0.043, 0.25), (0.101, 0.2), (0.227, 0.15):  # a stone room
        mix += gain * np.roll(mix[:, ::-1], round(seconds * RATE), axis=0)
    return mix


def together(*waves, gap=0.0):
    starts = [round(number * gap * RATE) for number in range(len(waves))]
    mix = np.zeros(max(start + len(wave) for start, wave in zip(starts, waves, strict=True)))
    for start, wave in zip(starts, waves, strict=True):
        mix[start : start + len(wave)] += wave
    return mix


def tune(voice, notes, gap):
    return together(*(voice(hertz(note), 1.2) for note in notes.split()), gap=gap)


def save(name, wave, peak):
    wave = wave * peak / abs(wave).max()
    with soundfile.SoundFile(
        FOLDER / f"{name}.ogg", "w", RATE, wave.ndim, compression_level=0.85
    ) as file:
        for start in range(0, len(wave), RATE):  # libsndfile's encoder can crash on a long write
            file.write(wave[start : start + RATE])


if __name__ == "__main__":
    save("waltz", song([(music_box, WALTZ)], 0.27, (0,), (2, 4), drums=False), 0.7)
    parts = [(harpsichord, JIG), (fiddle, JIG), (fiddle, JIG_ANSWER), (music_box, JIG_LULL)]
    parts += [(harpsichord, JIG_ANSWER), (fiddle, JIG)]
    save("jig", song(parts, 0.15, (0, 3), (2, 5), drums=True), 0.85)
    save("cast", together(rustle(0.12, 25, 10), 0.5 * slide(420, 700, 0.08)), 0.16)
    save("pop", together(slide(900, 260, 0.06), 0.4 * rustle(0.04, 80, 6)), 0.22)
    save("thunder", together(rustle(0.12, 30, 3), rustle(0.5, 7, 120)), 0.35)
    save("coin", struck(hertz("D6"), 0.3, [(1, 1, 16), (2.76, 0.4, 30)]), 0.2)
    save("bite", together(slide(300, 60, 0.3), rustle(0.2, 16, 14), harpsichord(78, 0.4)), 0.75)
    save("bell", bell(hertz("D4"), 2.8), 0.8)
    save("boon", tune(music_box, "D5 F5 A5 D6", 0.07), 0.45)
    save("knock", struck(520, 0.08, [(1, 1, 60), (2.3, 0.5, 90)]), 0.3)
    save("dawn", tune(music_box, "D5 F#5 A5 D6 A5 D6 F#6", 0.16), 0.6)
    save("dirge", tune(harpsichord, "A4 F4 E4 C#4 D4 D3", 0.22), 0.6)
