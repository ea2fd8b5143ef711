import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from scipy.signal import periodogram

from arcade_gl.audio import SONGS, SOUNDS, instruments, recipes, score, synth
from arcade_gl.audio.clips import Samples
from arcade_gl.audio.synth import RATE
from arcade_gl.audio.takes import Takes
from tests.audio.capture import loudness


def test_importing_loads_no_pyglet():
    code = "import sys, arcade_gl.audio; sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("note", "hertz"), [("A4", 440), ("C4", 261.63), ("Bb2", 116.54), ("F#5", 739.99)]
)
def test_notes_are_at_concert_pitch(note, hertz):
    assert synth.hertz(synth.pitch(note)) == pytest.approx(hertz, abs=0.01)


@pytest.mark.parametrize("shape", ["SAW", "SQUARE", "PULSE", "TRIANGLE"])
@pytest.mark.parametrize("frequency", [55, 1319, 3520])
def test_tones_hold_nothing_but_their_harmonics(shape, frequency):
    wave = synth.tone(synth.clock(1), frequency, getattr(synth, shape), cutoff=20_000)
    _, power = periodogram(wave, RATE)
    assert power.argmax() == frequency
    between = np.delete(power, np.s_[::frequency])
    assert between.sum() < 1e-5 * power.sum()


@pytest.mark.parametrize("name", SOUNDS)
def test_sound_is_audible_with_no_click_or_offset(name):
    for take in recipes.render(SOUNDS[name]):
        samples = take / 32768
        assert loudness(samples) > -28
        assert abs(samples).max() < 0.95
        assert abs(samples[[0, -1]]).max() < 0.001
        assert abs(samples.mean()) < 0.002


def test_being_hurt_is_a_tone_and_a_kill_is_noise():
    def flatness(name):
        hertz, power = periodogram(recipes.render(SOUNDS[name])[0][4096:5120, 0], RATE, "hann")
        power = power[(hertz > 300) & (hertz < 2000)]
        return np.exp(np.log(power).mean()) / power.mean()

    assert 2 * flatness("hurt") < min(flatness("hit"), flatness("explosion"))


@pytest.mark.parametrize("name", SONGS)
def test_song_is_in_key_with_bass_lead_and_drums(name):
    song = SONGS[name]
    notes = list(score.notes(song))
    scale = {synth.pitch(f"{note}0") % 12 for note in song.scale.split()}
    assert {note.pitch % 12 for note in notes} <= scale
    assert {song.bass, song.sections[0].lead} <= {note.instrument for note in notes}
    assert {instruments.kick, instruments.snare} <= {drum for drum, _, _ in score.strokes(song)}
    assert len({section.melody for section in song.sections}) > 1


@pytest.mark.parametrize("name", SONGS)
def test_song_is_a_clean_loop(name):
    samples = score.render(SONGS[name]) / np.float32(32768)
    assert (60 if "_" in name or name == "ending" else 25) < len(samples) / RATE < 80
    assert abs(samples).max() < 1
    assert abs(samples.mean()) < 0.002
    assert (-19 if name == "menu" else -15) < loudness(samples) < -10
    steps_before_the_seam = abs(np.diff(samples[-500:], axis=0))
    assert abs(samples[0] - samples[-1]).max() <= steps_before_the_seam.max()


def test_a_form_repeats_sections_quietly_or_with_a_second_voice_on_the_chord_below():
    bar = replace(SONGS["cruise"].sections[0], chords="Am", melody="E5/8 B5/8")
    sections = score.arrange("a A A+", instruments.flute, instruments.bell, A=bar)
    notes = list(score.notes(replace(SONGS["cruise"], sections=sections)))

    def played_by(instrument):
        return [(note.start, note.pitch) for note in notes if note.instrument is instrument]

    assert played_by(instruments.bell) == [(0, synth.pitch("E5")), (8, synth.pitch("B5"))]
    assert played_by(instruments.flute) == [(32, synth.pitch("C5")), (40, synth.pitch("E5"))]
    assert instruments.snare not in sections[0].beat


def test_swing_delays_every_second_step():
    song = replace(SONGS["cruise"], tempo=150, swing=0.5)
    assert [song.sample_at(step) for step in range(4)] == [0, 6615, 8820, 15435]


def test_what_rings_past_the_end_is_heard_at_the_start():
    once = replace(SONGS["cruise"], sections=SONGS["cruise"].sections[-1:])
    twice = replace(once, sections=once.sections * 2)
    looped = np.roll(score.render(once), RATE, axis=0)[: 3 * RATE]
    played_through = score.render(twice)[once.samples - RATE :][: 3 * RATE]
    np.testing.assert_allclose(looped, played_through, atol=1)


@pytest.mark.parametrize("slip", [{"melody": "A4/15"}, {"bass": "1-1-"}])
def test_a_bar_of_the_wrong_length_is_refused(slip):
    bar = replace(SONGS["menu"].sections[0], **{"chords": "Am", "melody": "A4/16"} | slip)
    with pytest.raises(ValueError, match="steps, not 16"):
        score.render(replace(SONGS["menu"], sections=(bar,)))


def test_a_sound_has_its_full_force_alone_and_a_steady_loudness_however_often_it_repeats():
    clip = Samples(recipes.render(SOUNDS["explosion"])[0])

    def volumes(per_second):
        takes = Takes([clip], 1.0, overlap=4)
        return np.array([takes.next(1.0, n / per_second)[1] for n in range(10 * per_second)])

    assert volumes(5)[0] == 1
    powers = {often: np.square(volumes(often)).sum() for often in (1, 3, 6)}
    assert powers[6] < 1.1 * powers[3] < 2 * powers[1]
    assert Takes([clip], 1.0, overlap=4).next(0.5, 0)[1] == 0.5
