"""The loops and the song that the speaker is asked for, as a run is paused, rewound and left."""

from unittest.mock import create_autospec

import numpy as np
import pytest

import arcade_gl
from arcade_gl import Run, Sound
from arcade_gl.audio import Speaker
from arcade_gl.shell.events import Press, Release
from arcade_gl.shell.screens.replay import ReplayScreen

HUM, SIREN = Sound(np.zeros(100)), Sound(np.zeros(200))


class Engine(arcade_gl.CustomGame):
    name = "engine"

    def __init__(self):
        self.age, self.hum = 0, HUM

    def step(self, controls, feedback):
        self.age += 1
        self.score = self.age
        self.game_over = self.age == 1000
        if self.age < 300:
            feedback.play(self.hum, x=0, pitch=1 + self.age / 300, volume=0.5, loop=True)
        if self.age == 1:
            feedback.music("cruise", fade=30)
        elif self.age == 300:
            feedback.stop(self.hum)
            feedback.play(SIREN, loop=True)
            feedback.music("fortress")

    def draw(self, canvas):
        pass


class Uncopyable(Engine):
    """A set makes it rewind by playing again, which makes its sound anew."""

    name = "uncopyable"

    def __init__(self):
        self.age, self.hum, self.seen = 0, Sound(np.zeros(100)), {1, 2}


@pytest.fixture
def heard(player):
    """Plays a frame, and returns the song, and the pitch of each loop by its length."""
    speaker = create_autospec(Speaker, instance=True)
    speaker.notice = None
    player.app.set_speaker(speaker)

    def heard():
        speaker.loop.reset_mock()
        player.send()
        loops = [(call.args[0].clip.frames, call.args[3]) for call in speaker.loop.call_args_list]
        return speaker.music.call_args.args[0], loops

    return heard


def due_at(tick):
    return ("cruise", [(100, 1 + tick / 300)]) if tick < 300 else ("fortress", [(200, 1)])


def test_loops_are_silent_in_a_pause_at_game_over_and_after_a_restart_or_leaving(player, heard):
    player.start(Engine)
    run, speaker = player.screen.run, player.app.speaker
    assert heard() == due_at(run.tick)
    speaker.music.assert_called_with("cruise", 0.5)
    speaker.loop.assert_called_with(HUM, -0.7, 0.5, pytest.approx(1, abs=0.01), True)
    player.tap("escape")
    assert heard()[1] == []
    player.resume()
    assert heard() == due_at(run.tick)
    assert speaker.loop.call_args.args[4] is False  # no second intro
    player.lose()
    assert heard()[1] == []
    player.click("Play again")
    player.send()
    assert heard() == due_at(player.screen.run.tick)
    player.screen.leave()
    assert heard() == ("menu", [])


@pytest.mark.parametrize("game", [Engine, Uncopyable])
def test_loops_and_the_song_follow_a_rewind(player, heard, game):
    player.start(game, practice=True)
    run = player.screen.run
    player.wait(5.5)
    assert heard() == due_at(330)
    player.send(Press("backspace"))
    while run.tick > 250:
        player.send()
    player.send(Release("backspace"))
    while run.tick < 320:
        assert heard() == due_at(run.tick)


@pytest.mark.parametrize("game", [Engine, Uncopyable])
def test_they_follow_the_last_seconds_and_a_seek(player, heard, game):
    player.start(game)
    player.lose()
    player.click("Last 10 seconds")
    screen = player.screen
    assert isinstance(screen, ReplayScreen)
    for tick in None, 100, 700, 290:
        if tick:
            screen.seek(tick)
        while screen._seeking:
            assert heard()[1] == []
        for _ in range(20):
            assert heard() == due_at(screen.run.tick)
    player.click("Pause")
    assert heard()[1] == []


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda feedback: feedback.play(HUM, pitch=0), "pitch must be from 0.25 to 4, not 0"),
        (lambda feedback: feedback.play(HUM, pitch=np.nan, loop=True), "pitch must be"),
        (lambda feedback: feedback.play(HUM, volume=50), "volume must be from 0 to 1"),
        (lambda feedback: feedback.play(HUM, volume=np.ones(2)), "volume must be one number"),
        (lambda feedback: feedback.play(HUM, (3, 4)), "x must be one number"),
        (lambda feedback: feedback.stop("hum.wav"), "there is no sound 'hum.wav'"),
        (lambda feedback: feedback.music(HUM, fade=-1), "fade must be 0 or more"),
        (lambda feedback: [feedback.play(Sound([0.0]), loop=True) for _ in range(17)], "only 16"),
    ],
)
def test_a_bad_value_is_named_with_no_audience(ask, message):
    with pytest.raises((TypeError, ValueError), match=message):
        ask(Run(Engine).feedback)
