"""The notation that songs are written in, and its rendering to a seamless loop.

A bar has sixteen steps. Melodies are `note/steps`, with `r` for a rest and `|` between bars.
Patterns have one character a step: `.` is a rest and `-` holds. In a bass or arpeggio pattern a
digit picks a note of the bar's chord: 1 root, 2 third, 3 fifth, and 4 to 7 go on upward.
A form lists sections by letter: a small letter plays one quietly, and `+` adds a second voice.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from arcade_gl.audio import instruments
from arcade_gl.audio.instruments import Instrument
from arcade_gl.audio.synth import RATE, Pcm, Signal, clock, hertz, pitch, silence, to_pcm

STEPS = 16
KNEE = 0.6
ECHO_STEPS = 3  # a dotted eighth
ECHO_GAINS = (0.42, 0.3, 0.16, 0.09)
CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "M7": (0, 4, 7, 11), "m7": (0, 3, 7, 10), "sus": (0, 5, 7)}

Drum = Callable[[], Signal]
Beat = Mapping[Drum, str]  # `x` is a stroke and `o` a soft one


@dataclass(frozen=True)
class Section:
    chords: str  # one a bar
    lead: Instrument
    melody: str
    bass: str
    arpeggio: str
    beat: Beat
    fill: Beat  # takes the place of the beat in the last bar
    second: Instrument | None = None  # follows the melody on notes of the chord below it


def arrange(
    form: str, second: Instrument, quiet: Instrument, **sections: Section
) -> tuple[Section, ...]:
    """The sections in that form, with those instruments for the second voice and a quiet lead."""
    played = []
    for name in form.split():
        section = sections[name[0].upper()]
        if name.islower():
            light = {drum: marks.replace("x", "o") for drum, marks in section.beat.items()}
            for backbeat in instruments.snare, instruments.clap:
                light.pop(backbeat, None)
            section = replace(section, lead=quiet, bass="1-----1---1-----", beat=light)
        played.append(replace(section, second=second) if name.endswith("+") else section)
    return tuple(played)


@dataclass(frozen=True)
class Song:
    tempo: int
    scale: str  # every note that the song may use
    bass: Instrument
    sections: tuple[Section, ...]
    level: float = 1.0
    arpeggio: Instrument = instruments.pluck
    swing: float = 0.0  # the share of a step by which every second one is late

    def sample_at(self, step: int) -> int:
        return round((step + step % 2 * self.swing) * self.step)

    @property
    def step(self) -> int:
        """The samples in a sixteenth."""
        return round(RATE * 15 / self.tempo)

    @property
    def samples(self) -> int:
        return self.step * STEPS * sum(len(section.chords.split()) for section in self.sections)


class Note(NamedTuple):
    instrument: Instrument
    pitch: int
    start: int
    steps: int
    gain: float
    echoes: bool


def notes(song: Song) -> Iterator[Note]:
    start = 0
    for section in song.sections:
        for chord, bar in zip(section.chords.split(), section.melody.split("|"), strict=True):
            root, intervals = _chord(chord)
            for midi, at, steps in _melody(bar):
                yield Note(section.lead, midi, start + at, steps, 0.34, True)
                if section.second:
                    below = _under(midi, root, intervals)
                    yield Note(section.second, below, start + at, steps, 0.17, False)
            for midi, at, steps in _figure(section.bass, _from("A1", root), intervals):
                yield Note(song.bass, midi, start + at, steps, 0.36, False)
            for midi, at, steps in _figure(section.arpeggio, _from("G3", root), intervals):
                yield Note(song.arpeggio, midi, start + at, steps, 0.13, True)
            for interval in intervals:
                midi = _from("G3", root + interval)
                yield Note(instruments.pad, midi, start, STEPS, 0.075, False)
            start += STEPS


def strokes(song: Song) -> Iterator[tuple[Drum, int, float]]:
    """Each stroke's drum, step and gain."""
    start = 0
    for section in song.sections:
        yield instruments.crash, start, 0.5
        for beat in [section.beat] * (len(section.chords.split()) - 1) + [section.fill]:
            for drum, pattern in beat.items():
                for at, mark in zip(range(STEPS), pattern, strict=True):
                    if mark != ".":
                        yield drum, start + at, 0.62 if mark == "x" else 0.3
            start += STEPS


def render(song: Song) -> Pcm:
    """One pass of the song. Whatever rings on past the end is heard at the start."""
    mix = silence((2, song.samples), np.float32)
    _play_notes(mix, song)
    _play_drums(mix, song)
    mix -= mix.mean(axis=1, keepdims=True)  # drums push more than they pull
    mix *= 0.82 * song.level
    _round_off_peaks(mix)
    return to_pcm(mix)


def _round_off_peaks(mix: Signal) -> None:
    """Bend the few samples beyond the knee so that none passes 1, and leave the rest clean."""
    for side in mix:
        tall = np.flatnonzero((side > KNEE) | (side < -KNEE))
        knee = np.copysign(KNEE, side[tall])
        side[tall] = knee + (1 - KNEE) * np.tanh((side[tall] - knee) / (1 - KNEE))


def _play_notes(mix: Signal, song: Song) -> None:
    sounds: dict[Note, list[int]] = {}
    for note in notes(song):
        sounds.setdefault(note._replace(start=0), []).append(note.start)
    for note, starts in sounds.items():
        sound = note.gain * note.instrument(hertz(note.pitch), note.steps * song.step / RATE)
        for start in starts:
            _add_around(mix, song.sample_at(start), sound)
        if note.echoes:
            mono = np.atleast_2d(sound)[0]
            for repeat, gain in enumerate(ECHO_GAINS, 1):
                echo = gain * mono
                for start in starts:
                    _add_around(mix[repeat % 2], song.sample_at(start + repeat * ECHO_STEPS), echo)


def _play_drums(mix: Signal, song: Song) -> None:
    # Everything else dips under each kick, which keeps the low end clear and makes it pump.
    t = clock(0.2)
    dip = 1 - 0.5 * np.minimum(t / 0.005, 1) * (1 - t / 0.2) ** 2
    for drum, start, gain in strokes(song):
        if drum is instruments.kick:
            under = mix[:, song.sample_at(start) :][:, : len(dip)]
            under *= dip[: under.shape[1]] ** gain
    sound = cache(lambda drum, gain: gain * drum())
    for drum, start, gain in strokes(song):
        _add_around(mix, song.sample_at(start), sound(drum, gain))


def _add_around(loop: Signal, at: int, sound: Signal) -> None:
    at %= loop.shape[-1]
    fits = min(sound.shape[-1], loop.shape[-1] - at)
    loop[..., at : at + fits] += sound[..., :fits]
    if fits < sound.shape[-1]:
        loop[..., : sound.shape[-1] - fits] += sound[..., fits:]


def _melody(bar: str) -> Iterator[tuple[int, int, int]]:
    at = 0
    for word in bar.split():
        name, steps = word.split("/")
        if name != "r":
            yield pitch(name), at, int(steps)
        at += int(steps)
    if at != STEPS:
        raise ValueError(f"the bar '{bar.strip()}' has {at} steps, not {STEPS}")


def _chord(name: str) -> tuple[int, tuple[int, ...]]:
    split = 2 if name[1:2] in ("#", "b") else 1
    return pitch(f"{name[:split]}0"), CHORDS[name[split:]]


def _from(lowest: str, midi: int) -> int:
    """The same note in the octave that starts at the lowest."""
    return pitch(lowest) + (midi - pitch(lowest)) % 12


def _under(midi: int, root: int, intervals: tuple[int, ...]) -> int:
    """The highest note of the chord that is a third or more below, and makes no tritone."""
    return next(
        midi - gap
        for gap in (3, 4, 5, 7, 8, 9, 12)
        if gap == 12 or (midi - gap - root) % 12 in intervals
    )


def _figure(pattern: str, root: int, intervals: tuple[int, ...]) -> Iterator[tuple[int, int, int]]:
    if len(pattern) != STEPS:
        raise ValueError(f"the pattern '{pattern}' has {len(pattern)} steps, not {STEPS}")
    for held in re.finditer(r"\d-*", pattern):
        octave, degree = divmod(int(held[0][0]) - 1, 3)
        yield root + 12 * octave + intervals[degree], held.start(), len(held[0])
