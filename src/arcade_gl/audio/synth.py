"""Oscillators, noise and envelopes. Time runs along the last axis; stereo is (2, n)."""

import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

RATE = 44_100
HIGHEST_PARTIAL = 16_000  # well under half the rate, so nothing folds back
TABLE_SIZE = 1 << 14

Signal = NDArray[Any]  # float32, though NumPy's annotations lose track of that
Pcm = NDArray[np.int16]  # (n, channels), as the sound card takes it
Shape = NDArray[np.float64]

# The shape of a wave is the strength of each of its harmonics.
HARMONICS = np.arange(1.0, 201)
SINE = np.where(HARMONICS == 1, 1.0, 0.0)
SAW = 0.6 / HARMONICS
SQUARE = HARMONICS % 2 / HARMONICS
PULSE = np.sin(HARMONICS * np.pi / 4) / HARMONICS
TRIANGLE = 0.8 * np.sin(HARMONICS * np.pi / 2) / HARMONICS**2

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> int:
    """The MIDI number of a note such as "A4", "F#5" or "Bb2"."""
    return 12 * (int(note[-1]) + 1) + SEMITONES[note[0]] + note.count("#") - note.count("b")


def hertz(midi: float) -> float:
    return 440 * math.pow(2, (midi - 69) / 12)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def decay(t: Signal, seconds: float) -> Signal:
    """Falls from 1 by a factor of e in each such span."""
    level: Signal = np.exp(np.maximum(t / -seconds, -30))  # the floor keeps slow denormals out
    return level


def glide(t: Signal, start: float, end: float, seconds: float) -> Signal:
    return end + (start - end) * decay(t, seconds)


def wobble(t: Signal, per_second: float) -> Signal:
    swing: Signal = np.sin(t * (math.tau * per_second))
    return swing


def tone(t: Signal, frequency: float | Signal, shape: Shape = SINE, cutoff: float = 8000) -> Signal:
    """A band-limited wave that rolls off above the cutoff. Its frequency may move."""
    frequencies = np.broadcast_to(frequency, t.shape)
    strength = shape / np.sqrt(1 + (HARMONICS * np.mean(frequency) / cutoff) ** 4)
    count = int(HIGHEST_PARTIAL / np.max(frequency))
    spectrum = np.append(0, strength[:count] * (-0.5j * TABLE_SIZE))
    table = np.fft.irfft(spectrum, TABLE_SIZE).astype(np.float32)
    phase = np.cumsum(frequencies * (TABLE_SIZE / RATE), dtype=np.float64)
    return table.take(phase.astype(np.intp) & (TABLE_SIZE - 1))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies, with slopes of 12 dB an octave."""
    length = signal.shape[-1]
    size = 1 << (length - 1).bit_length()
    f = np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    gain = f**2 / np.sqrt((f**4 + low**4) * (1 + (f / high) ** 4))
    filtered: Signal = np.fft.irfft(np.fft.rfft(signal, size) * gain)[..., :length]
    return filtered


def noise(t: Signal, low: float, high: float) -> Signal:
    """Stereo noise in a band, as loud as a full sine, and the same on every call."""
    left, right = np.random.default_rng(int(low + high)).standard_normal((2, len(t)), np.float32)
    hiss = band(np.stack([left + 0.4 * right, left - 0.4 * right]), low, high)
    return hiss * (0.7 / float(hiss.std()))


def fade(signal: Signal, attack: float = 0.002, release: float = 0.02) -> Signal:
    """Start and end at zero, so that neither end clicks."""
    faded = signal.copy()
    rise, fall = clock(attack) / attack, clock(release) / release
    faded[..., : len(rise)] *= rise
    faded[..., -len(fall) :] *= fall[::-1] ** 2
    return faded


def pan(signal: Signal, position: float) -> Signal:
    """Place a mono signal between left, -1, and right, 1."""
    return np.stack([signal * math.sqrt(1 - position), signal * math.sqrt(1 + position)])


def layer(*parts: tuple[float, Signal]) -> Signal:
    """Mix signals, each from its own start in seconds, into stereo."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    mix = np.zeros((2, max(at + signal.shape[-1] for at, signal in placed)), np.float32)
    for at, signal in placed:
        mix[:, at : at + signal.shape[-1]] += signal
    return mix


def peak(signal: Signal) -> float:
    return float(max(signal.max(), -signal.min()))


def silence(shape: tuple[int, int], dtype: DTypeLike) -> NDArray[Any]:
    """Zeros whose memory goes back to the system when freed; malloc would hoard whole songs."""
    pages = mmap.mmap(-1, math.prod(shape) * np.dtype(dtype).itemsize)
    return np.frombuffer(pages, dtype).reshape(shape)


def to_pcm(stereo: Signal) -> Pcm:
    pcm = silence((stereo.shape[1], 2), np.int16)
    for channel, signal in enumerate(stereo):
        np.multiply(signal, 32767, out=pcm[:, channel], casting="unsafe")
    return pcm
