"""The sounds that come with the package, and how each is synthesised."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from arcade_gl.audio import instruments
from arcade_gl.audio.instruments import Instrument, bell, chip_lead, glass, pluck, saw_lead
from arcade_gl.audio.synth import (
    PULSE,
    SAW,
    SQUARE,
    TRIANGLE,
    Pcm,
    Signal,
    band,
    clock,
    decay,
    fade,
    glide,
    hertz,
    layer,
    noise,
    pan,
    peak,
    pitch,
    to_pcm,
    tone,
    wobble,
)


@dataclass(frozen=True)
class Recipe:
    synthesise: Callable[[], Signal]
    peak: float
    # Played in turn, so that it is never the same twice running. It overlaps itself that often.
    speeds: tuple[float, ...] = (1.0,)


def render(recipe: Recipe) -> list[Pcm]:
    """The sound at each of its speeds."""
    sound = band(layer((0, recipe.synthesise())), 30, 12_000)
    samples = np.arange(sound.shape[1])
    takes = []
    for speed in recipe.speeds:
        at = np.arange(0, len(samples), speed)
        take = fade(np.array([np.interp(at, samples, side) for side in sound], np.float32), 0.001)
        takes.append(to_pcm(take * (recipe.peak / peak(take))))
    return takes


def _blast(seconds: float, depth: float) -> Signal:
    """A thump down to that frequency, under noise that darkens as it dies."""
    t = clock(seconds)
    crack = 0.35 * noise(t, 1800, 6000) * decay(t, seconds / 16)
    roar = 0.5 * noise(t, 6 * depth, 22 * depth) * decay(t, seconds / 6)
    rumble = 0.45 * noise(t, depth, 5 * depth) * decay(t, seconds / 3.5)
    thump = tone(t, glide(t, 4 * depth, depth, seconds / 12)) * decay(t, seconds / 6)
    return fade(np.tanh(crack + roar + rumble + 0.8 * thump), release=seconds / 2)


def _run(instrument: Instrument, names: str, gap: float, last: float) -> Signal:
    """Notes one after another, of which the last is held."""
    *early, final = (hertz(pitch(name)) for name in names.split())
    sounds = [instrument(frequency, gap) for frequency in early] + [instrument(final, last)]
    return layer(*((gap * index, sound) for index, sound in enumerate(sounds)))


def _chord(names: str, held: float) -> Signal:
    return layer(*((0, instruments.pad(hertz(pitch(name)), held)) for name in names.split()))


def _echo(sound: Signal, delay: float) -> Signal:
    mono = np.atleast_2d(sound)[0]
    return layer((0, sound), (delay, pan(0.25 * mono, -0.8)), (2 * delay, pan(0.1 * mono, 0.8)))


def _shot() -> Signal:
    t = clock(0.14)
    return tone(t, glide(t, 1900, 330, 0.035), PULSE, 2400) * decay(t, 0.045)


def _laser() -> Signal:
    """Soft-edged, short and clear of the 2 to 5 kHz band, where the ear tires first."""
    t = clock(0.17)
    sweep = glide(t, 1250, 390, 0.045)
    beam = pan(tone(t, sweep, TRIANGLE, 1500), -0.3) + pan(0.5 * tone(t, sweep * 1.5), 0.3)
    return fade(beam * decay(t, 0.045), 0.005, 0.06)


def _enemy_shot() -> Signal:
    t = clock(0.16)
    warble = glide(t, 620, 230, 0.06) * (1 + 0.1 * wobble(t, 45))
    return tone(t, warble, SQUARE, 1300) * decay(t, 0.06)


def _hit() -> Signal:
    t = clock(0.16)
    ping = tone(t, glide(t, 700, 1400, 0.02), TRIANGLE) * decay(t, 0.045)
    return layer((0, _blast(0.32, 105)), (0, fade(0.6 * ping)))


def _explosion() -> Signal:
    return layer((0, _blast(0.65, 62)), (0.07, 0.45 * _blast(0.3, 90)))


def _hurt() -> Signal:
    """A pitched, sour buzz, where a kill is a burst of noise."""
    t = clock(0.5)
    sag = glide(t, 520, 170, 0.2)
    buzz = tone(t, sag, SAW, 2500) + tone(t, sag * 1.414, SQUARE, 2000)
    return fade(buzz * (0.65 + 0.35 * wobble(t, 22)) * decay(t, 0.3), release=0.15)


def _peril() -> Signal:
    """A shriek, far above the guns, that starts at once and is over as the hit lands."""
    t = clock(0.16)
    rise = glide(t, 1900, 2800, 0.06)
    return fade(tone(t, rise, SQUARE, 7000) + tone(t, rise * 1.06, SAW, 7000), 0.002, 0.03)


def _rescue() -> Signal:
    """High bells, which ring on over the bomb."""
    return _echo(_run(bell, "E6 B6 E7", 0.07, 0.3), 0.15)


def _death() -> Signal:
    t = clock(1.3)
    spin = glide(t, 1100, 55, 0.35) * (1 + 0.09 * wobble(t, 13))
    wail = fade(0.55 * tone(t, spin, SAW, 1500) * decay(t, 0.7), release=0.4)
    return layer((0, _blast(1.6, 46)), (0.03, wail), (0.22, 0.5 * _blast(0.6, 70)))


def _core_hit() -> Signal:
    t = clock(2.6)
    collapse = glide(t, 900, 40, 0.7)
    groan = tone(t, collapse, SAW, 900) + tone(t, collapse * 1.51, SAW, 900)
    small, large = _blast(0.7, 75), _blast(2.9, 38)
    chain = [(0.3, 0.5), (0.52, 0.4), (0.85, 0.6), (1.05, 0.45), (1.3, 0.6), (1.48, 0.5)]
    mix = layer(
        (0, large),
        (0, fade(0.3 * groan * decay(t, 1.5), release=0.8)),
        *((at, pan(gain * small[n % 2], 0.7 * (-1) ** n)) for n, (at, gain) in enumerate(chain)),
        (1.7, 1.1 * large[::-1]),
        (1.7, 2 * instruments.crash()),
    )
    dense: Signal = np.tanh(1.6 * mix)
    return dense


def _plasma() -> Signal:
    t = clock(0.9)
    sweep = glide(t, 1500, 110, 0.16) * (1 + 0.05 * wobble(t, 32))
    bolt = np.stack([tone(t, sweep * detune, SAW, 2000) for detune in (0.99, 1.01)])
    rush = 0.25 * noise(t, 700, 3500) * decay(t, 0.2)
    recoil = 0.7 * tone(t, glide(t, 170, 48, 0.06)) * decay(t, 0.2)
    return fade(bolt * decay(t, 0.4) + rush + recoil, release=0.35)


def _launch() -> Signal:
    t = clock(0.5)
    engine = tone(t, glide(t, 130, 900, 0.4), PULSE, 1400)
    return fade(0.6 * engine + 0.25 * noise(t, 600, 2800), 0.06, 0.38)


def _warning() -> Signal:
    t = clock(0.09)
    high, low = (fade(tone(t, hertz(pitch(name)), SQUARE, 2200), 0.004) for name in ("A5", "Eb5"))
    return layer((0, high), (0.1, low), (0.24, high), (0.34, low))


def _miss() -> Signal:
    t = clock(0.26)
    droop = [tone(t, glide(t, start, start * 0.75, 0.2), SQUARE, 1000) for start in (330, 233)]
    return layer((0, fade(droop[0][: len(t) // 2])), (0.15, fade(droop[1], release=0.16)))


def _charged() -> Signal:
    return _echo(_run(pluck, "D5 A5 D6 A5 D6 A6", 0.055, 0.25), 0.14)


def _bonus() -> Signal:
    return _echo(_run(pluck, "G5 C6 E6 G6", 0.05, 0.15), 0.11)


def _stage() -> Signal:
    return layer(
        (0, _echo(_run(chip_lead, "G4 C5 E5 G5 E5 G5", 0.1, 0.1), 0.2)),
        (0.6, _run(saw_lead, "Ab5 Bb5", 0.3, 0.3)),
        (0.6, 0.4 * _chord("Ab3 C4 Eb4", 0.2)),
        (0.9, 0.4 * _chord("Bb3 D4 F4", 0.2)),
        (1.2, _echo(fade(saw_lead(hertz(pitch("C6")), 0.9), release=0.6), 0.2)),
        (1.2, 0.35 * _chord("C3 C4 E4 G4", 0.9)),
        (1.2, 2 * instruments.crash()),
        *((at, instruments.kick()) for at in (0.6, 0.9, 1.2)),
    )


def _game_over() -> Signal:
    return layer(
        (0, _echo(_run(instruments.hollow_lead, "E5 C5 A4 F5 D5 B4 G#4", 0.21, 0.21), 0.315)),
        (0, 0.3 * _chord("A3 C4 E4", 0.55)),
        (0.63, 0.3 * _chord("D3 F4 B3", 0.75)),
        (1.47, _echo(bell(hertz(pitch("A4")), 1.0), 0.315)),
        (1.47, fade(0.35 * _chord("A2 A3 C4 E4", 1.5), release=1.2)),
    )


def _graze() -> Signal:
    """A dry, high tick, short enough to stay apart from the next."""
    t = clock(0.05)
    return (0.5 * noise(t, 5500, 9000) + tone(t, glide(t, 5200, 6400, 0.02))) * decay(t, 0.014)


def _bomb() -> Signal:
    """A thump at once, then a wave that opens outward."""
    t = clock(1.5)
    rise = glide(t, 160, 1500, 0.7)
    wave = np.stack([tone(t, rise * detune, SAW, 2200) for detune in (0.985, 1.015)])
    wash = fade((0.3 * wave + 0.22 * noise(t, 1200, 6000)) * decay(t, 0.7), 0.2, 0.7)
    return layer((0, _blast(1.5, 42)), (0.04, wash))


def _cancel() -> Signal:
    """A pentatonic shower, which sits in most keys, from side to side and thinning out."""
    names = ["C7", "G6", "A6", "E6", "D7", "A6", "G6", "D6", "E6", "C6", "G6", "A5", "D6", "G5"]
    return layer(
        *(
            (
                0.028 * n + 0.0014 * n**2,
                pan(0.9**n * glass(hertz(pitch(name)), 0.03), 0.7 * (-1) ** n),
            )
            for n, name in enumerate(names)
        )
    )


def _power_up() -> Signal:
    return _echo(_run(chip_lead, "C5 G5 C6 D5 A5 D6 E5 B5 E6", 0.042, 0.16), 0.12)


def _phase() -> Signal:
    """A gong, and a fifth that swells out of it."""
    t = clock(1.4)
    partials = (1, 1), (2.02, 0.6), (2.76, 0.5), (4.1, 0.35), (5.43, 0.3), (8.9, 0.15)
    gong = layer(*((0, gain * tone(t, 147 * n) * decay(t, 0.7 / n**0.5)) for n, gain in partials))
    swell = fade(0.45 * _chord("D4 A4 D5", 0.6), 0.45, 0.3)
    return layer((0, fade(gong, release=0.5)), (0, instruments.kick()), (0.05, swell))


def _beam() -> Signal:
    t = clock(1.0)
    hum = glide(t, 880, 98, 0.05) * (1 + 0.02 * wobble(t, 38))
    core = np.stack([tone(t, hum * detune, SAW, 2400) for detune in (0.99, 1.012)])
    sizzle = 0.16 * noise(t, 2500, 7000) * (0.6 + 0.4 * wobble(t, 38))
    return fade(np.tanh(1.5 * core + 0.5 * tone(t, hum * 3, PULSE, 2000)) + sizzle, 0.004, 0.6)


def _tick() -> Signal:
    t = clock(0.06)
    return tone(t, hertz(pitch("E6")), TRIANGLE) * decay(t, 0.018)


def _boss_hit() -> Signal:
    """A dull knock, under the gun's pitch, so that the two are told apart."""
    t = clock(0.08)
    knock = tone(t, glide(t, 520, 240, 0.012), SQUARE, 900) + 0.3 * noise(t, 700, 2000)
    return knock * decay(t, 0.022)


def _boss_down() -> Signal:
    """Bursts that crowd together under a rising whine, and then the whole thing goes."""
    t, small = clock(1.3), _blast(0.45, 85)
    whine = fade(0.22 * tone(t, 200 * 2 ** (2.4 * t), SAW, 2500), 0.9, 0.03)
    times = (0, 0.28, 0.52, 0.72, 0.88, 1.0, 1.1)
    bursts = ((at, pan(0.6 * small[n % 2], 0.6 * (-1) ** n)) for n, at in enumerate(times))
    end = (1.3, 1.4 * _blast(2.2, 36)), (1.3, 2 * instruments.crash())
    dense: Signal = np.tanh(1.3 * layer((0, whine), *bursts, *end))
    return dense


SOUNDS = {
    "menu_move": Recipe(lambda: pluck(hertz(pitch("G5")), 0.01), 0.3, (1, 1)),
    "menu_select": Recipe(lambda: _echo(_run(pluck, "G5 C6", 0.07, 0.1), 0.1), 0.42, (1, 1)),
    "menu_back": Recipe(lambda: _run(pluck, "G5 C5", 0.07, 0.08), 0.36, (1, 1)),
    "shot": Recipe(_shot, 0.3, (1, 0.96, 1.03)),
    "laser": Recipe(_laser, 0.25, (1, 0.944, 1.03, 0.97, 1.06)),
    "enemy_shot": Recipe(_enemy_shot, 0.22, (1, 0.94, 1.05)),
    "hit": Recipe(_hit, 0.72, (1, 0.92, 1.08)),
    "explosion": Recipe(_explosion, 0.68, (1, 0.9, 1.12, 0.95)),
    "hurt": Recipe(_hurt, 0.75),
    "peril": Recipe(_peril, 0.7),
    "rescue": Recipe(_rescue, 0.8),
    "miss": Recipe(_miss, 0.36, (1, 0.97)),
    "bonus": Recipe(_bonus, 0.48, (1, 1)),
    "launch": Recipe(_launch, 0.5, (1, 1.06)),
    "warning": Recipe(_warning, 0.18),
    "charged": Recipe(_charged, 0.6),
    "plasma": Recipe(_plasma, 0.8),
    "death": Recipe(_death, 0.9),
    "core_hit": Recipe(_core_hit, 0.92),
    "stage": Recipe(_stage, 0.75),
    "game_over": Recipe(_game_over, 0.65),
    "graze": Recipe(_graze, 0.26, (1, 0.94, 1.06, 0.97)),
    "bomb": Recipe(_bomb, 0.88),
    "cancel": Recipe(_cancel, 0.42, (1, 1)),
    "pickup": Recipe(lambda: _run(glass, "A5 E6", 0.045, 0.03), 0.3, (1, 1, 1)),
    "power_up": Recipe(_power_up, 0.42),
    "phase": Recipe(_phase, 0.75),
    "beam": Recipe(_beam, 0.4, (1, 0.94)),
    "tick": Recipe(_tick, 0.3, (1, 1)),
    "boss_hit": Recipe(_boss_hit, 0.22, (1, 0.95, 1.05)),
    "boss_down": Recipe(_boss_down, 0.92),
}
