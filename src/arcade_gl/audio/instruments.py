"""The band. A melodic instrument takes a frequency and the seconds for which its key is held."""

import math
from collections.abc import Callable

import numpy as np

from arcade_gl.audio.synth import (
    PULSE,
    SAW,
    SINE,
    SQUARE,
    TRIANGLE,
    Signal,
    clock,
    decay,
    fade,
    glide,
    noise,
    pan,
    tone,
    wobble,
)

Instrument = Callable[[float, float], Signal]

DETUNE = 1.004  # seven cents


def _vibrato(t: Signal, frequency: float) -> Signal:
    """It sets in late, so that only held notes sing."""
    depth = 0.007 * np.clip(4 * t - 0.6, 0, 1)
    bent: Signal = frequency * (1 + depth * wobble(t, 5.5))
    return bent


def saw_lead(frequency: float, held: float) -> Signal:
    t = clock(held + 0.04)
    f = _vibrato(t, frequency)
    wide = np.stack([tone(t, f * DETUNE, SAW, 4200), tone(t, f / DETUNE, SAW, 4200)])
    wave = 0.45 * wide + 0.8 * tone(t, f, SAW, 3600) + 0.2 * tone(t, f / 2, SQUARE, 1800)
    return fade(wave * glide(t, 1.25, 0.85, 0.12), 0.006, 0.07)


def chip_lead(frequency: float, held: float) -> Signal:
    t = clock(held + 0.02)
    f = _vibrato(t, frequency)
    wave = 0.8 * tone(t, f, PULSE, 4500) + 0.25 * tone(t, f * DETUNE, SQUARE, 3000)
    return fade(wave * glide(t, 1.2, 0.7, 0.1), 0.003, 0.05)


def hollow_lead(frequency: float, held: float) -> Signal:
    t = clock(held + 0.02)
    wave = tone(t, _vibrato(t, frequency), SQUARE, 3200)
    return fade(wave * glide(t, 1.0, 0.45, 0.14), 0.003, 0.05)


def bell(frequency: float, held: float) -> Signal:
    t = clock(held + 0.3)
    strike = 0.35 * tone(t, 2 * frequency) * decay(t, 0.3)
    strike += 0.2 * tone(t, 4 * frequency) * decay(t, 0.07)
    wave = tone(t, frequency, TRIANGLE) * decay(t, 0.8) + strike
    return fade(wave, 0.003, 0.3)


def flute(frequency: float, held: float) -> Signal:
    t = clock(held + 0.06)
    f = _vibrato(t, frequency)
    chiff = 0.25 * tone(t, 3 * frequency) * decay(t, 0.03)
    wave = tone(t, f, TRIANGLE, 4000) + 0.22 * tone(t, 2 * f) + chiff
    return fade(wave * glide(t, 1.0, 0.75, 0.4), 0.025, 0.09)


def brass(frequency: float, held: float) -> Signal:
    """It scoops up to its note, and brightens as it gets there."""
    t = clock(held + 0.04)
    f, dull = _vibrato(t, frequency) * glide(t, 0.975, 1, 0.02), decay(t, 0.05)
    wave = tone(t, f, SAW, 1100) * dull + tone(t, f, SAW, 3200) * (1 - dull)
    wave += 0.55 * tone(t, f / 2 * DETUNE, SAW, 1700)
    return fade(wave * glide(t, 1.15, 0.9, 0.25), 0.012, 0.07)


def _modulated(t: Signal, frequency: float, ratio: float, depth: Signal) -> Signal:
    phase = t * (math.tau * frequency)
    wave: Signal = np.sin(phase + depth * np.sin(ratio * phase))
    return wave


def glass(frequency: float, held: float) -> Signal:
    t = clock(held + 0.2)
    depth = min(1.2, 900 / frequency) * decay(t, 0.12)  # less when high, or it would fold back
    return fade(0.8 * _modulated(t, frequency, 3, depth) * glide(t, 1.0, 0.25, 0.3), 0.002, 0.2)


def pluck(frequency: float, held: float) -> Signal:
    t = clock(held + 0.08)
    bright = tone(t, frequency, PULSE, 5000) * decay(t, 0.04)
    return fade(bright + 0.7 * tone(t, frequency, TRIANGLE) * decay(t, 0.11), 0.002, 0.07)


def pad(frequency: float, held: float) -> Signal:
    t = clock(held + 0.25)
    flat = pan(tone(t, frequency / DETUNE, SAW, 1500), -0.8)
    sharp = pan(tone(t, frequency * DETUNE, SAW, 1500), 0.8)
    return fade(flat + sharp, 0.12, 0.35)


def saw_bass(frequency: float, held: float) -> Signal:
    """The bright attack is what small loudspeakers make of the bass line."""
    t = clock(held)
    opening = decay(t, 0.07)
    wave = tone(t, frequency, SAW, 2200) * opening + tone(t, frequency, SAW, 520) * (1 - opening)
    return fade(np.tanh(1.6 * wave) * glide(t, 1.0, 0.7, 0.15), 0.003, 0.025)


def round_bass(frequency: float, held: float) -> Signal:
    t = clock(held)
    wave = 0.45 * tone(t, frequency, SINE) + 0.6 * tone(t, frequency, PULSE, 600)
    return fade(wave * glide(t, 1.0, 0.55, 0.3), 0.005, 0.04)


def slap_bass(frequency: float, held: float) -> Signal:
    t = clock(held)
    twang = _modulated(t, frequency, 2, glide(t, 4.0, 1.2, 0.05))
    return fade((0.5 * twang + 0.4 * tone(t, frequency)) * glide(t, 1.1, 0.65, 0.12), 0.002, 0.025)


def kick() -> Signal:
    t = clock(0.24)
    body = np.tanh(1.5 * tone(t, glide(t, 190, 50, 0.024)) * decay(t, 0.085))
    return fade(body + 0.1 * noise(t, 1000, 4000) * decay(t, 0.005), 0.001, 0.08)


def snare() -> Signal:
    t = clock(0.26)
    skin = 0.45 * tone(t, glide(t, 290, 185, 0.015)) * decay(t, 0.045)
    wires = noise(t, 900, 6500) * (0.26 * decay(t, 0.04) + 0.1 * decay(t, 0.2))
    return fade(skin + wires, 0.001, 0.07)


def clap() -> Signal:
    """Three hands, just out of time, and the room."""
    t = clock(0.22)
    hands = np.where(t < 0.03, decay(t % 0.01, 0.004), decay(abs(t - 0.03), 0.045))
    return fade(0.3 * noise(t, 900, 3200) * hands, 0.001, 0.07)


def hat() -> Signal:
    t = clock(0.06)
    return fade(0.11 * noise(t, 7000, 10_000) * decay(t, 0.014), 0.001)


def open_hat() -> Signal:
    t = clock(0.2)
    return fade(0.08 * noise(t, 6000, 10_000) * decay(t, 0.07), 0.002, 0.06)


def tom() -> Signal:
    t = clock(0.22)
    return fade(0.5 * tone(t, glide(t, 230, 115, 0.07), TRIANGLE) * decay(t, 0.09), 0.001, 0.06)


def crash() -> Signal:
    t = clock(1.4)
    return fade(0.11 * noise(t, 3500, 9000) * decay(t, 0.4), 0.002, 0.5)
