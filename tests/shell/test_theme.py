"""A theme's words, look and settings, on our screens."""

import ast
import dataclasses
import re
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

import arcade_gl
from arcade_gl import Canvas, Player, Run, Theme, catalog, colors, phrases
from arcade_gl.shell import events
from arcade_gl.shell.app import App
from arcade_gl.shell.bindings import US_LAYOUT, Keymap
from arcade_gl.shell.front import open_game
from arcade_gl.shell.icons import icon_sizes
from arcade_gl.shell.scene import Scene
from arcade_gl.shell.settings import SettingsFile
from arcade_gl.shell.window import key_names
from tests.shell import player as shell_player
from tests.shell.lantern import Lantern, Title

PAD = events.Pad(7, "7", "ps5")
NAMES = ("easy", "hard", "flare", "moths", "smoke", "speech", "slow", "fast")


def greek(phrase):
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "λ", phrase)


def themed(theme, **more):
    return catalog.load(type("Other", (Lantern,), {"name": "lantern", "theme": theme, **more}))


def opened(renderer, game):
    player = object.__new__(shell_player.Player)
    player.app = App(renderer, SettingsFile(key_names()), game)
    open_game(player.app, game, seed=3)
    return player


def tour(player):
    """From our start screen through all the others. It yields at each thing to be seen."""
    app = player.app
    yield "start"
    player.send(events.Press("pad a", PAD), events.Release("pad a", PAD))
    player.tap("n")
    yield "seats"
    app.controls.seats.clear()
    player.click("High scores")
    yield "no scores"
    player.tap("escape")
    player.click("Settings")
    for index in range(len(player.screen.buttons)):
        player.screen.focus_on(index)
        yield "settings"
    player.click("Server")
    player.send(events.Typed("?"))
    yield "server"
    player.tap("escape")
    player.click("Keys")
    yield "keys"
    player.tap("enter")
    yield "keys"
    player.tap("n")
    yield "keys"
    player.tap("escape", "escape")
    player.click("Practice")
    yield "practice"
    player.tap("enter")
    yield "practising"
    player.tap("tab", "m", "m")
    yield "practising"
    player.send(events.PadUnplugged(PAD))
    yield "pause"
    player.tap("enter")
    yield "countdown"
    player.lose()
    yield "practice over"
    player.tap("escape", "escape")
    player.click("Start")
    player.click_at(5, 5)
    player.tap("r")
    app.notices.add("Your progress wasn't saved: ∅. It will be tried again.")
    yield "play"
    player.lose()
    yield "game over"
    player.click("Name")
    player.send(events.Typed("λ" * 20))
    yield "name"
    player.tap("escape")
    player.click("High scores")
    yield "scores"
    player.tap("enter")
    yield "replay"
    app.shows_overlay = True
    for frame in range(2):
        app.frame_times.add(frame, update=0.001, draw=0.001)
    while app.notices.waiting:
        yield "notices"
        app.notices.waiting.popleft()


def test_with_all_words_replaced_nothing_is_left_in_english(renderer, monkeypatch):
    words = {phrase: greek(phrase) for phrase in (*Theme.PHRASES, *NAMES)}
    game = themed(
        dataclasses.replace(Lantern.theme, title=None, words=words),
        title="Λ",
        places={"porch": "Π", "attic": "Σ"},
        draw=lambda self, canvas: None,
    )
    texts, songs, draw_text = set(), set(), Canvas.text
    monkeypatch.setattr(App, "music", lambda self, song, *_, **__: songs.add(song))
    monkeypatch.setattr(
        Canvas, "text", lambda *given, **how: (texts.add(given[1]), draw_text(*given, **how))
    )
    player = opened(renderer, game)
    try:
        for _ in tour(player):
            player.look()
            texts.add(player.app.caption)
    finally:
        player.app.close()
    printed_on_keys = {"Options", "Create", "Start", "Back"}
    assert set(re.findall("[A-Za-z]{2,}", " ".join(texts))) <= printed_on_keys
    assert len(texts) > 100
    assert songs == {None}


def test_every_key_of_a_keyboard_or_a_pad_has_a_sign_or_a_phrase():
    words = {phrase: greek(phrase) for phrase in Theme.PHRASES}
    keymap = Keymap({}, US_LAYOUT, themed(Theme(words=words)))
    keys = """
        space enter escape tab backspace lshift rshift lctrl rctrl lalt ralt capslock insert delete
        home end pageup pagedown comma period semicolon slash backslash apostrophe minus equal
        bracketleft bracketright num_0 num_enter num_add num_divide num_home num_page_up mouse_left
    """.split()  # noqa: SIM905
    assert set(keys) <= {*key_names(), "mouse_left"}
    for button in (*keys, "4294967296", "pad a", "pad up", "pad stick left"):
        assert not re.search("[A-Za-z]", keymap.name_of(button, PAD)), button


def test_the_phrases_are_those_of_the_source():
    """Or a reworded message would stay in English, with no error."""

    def blanked(node):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        return "".join(str(one.value) if isinstance(one, ast.Constant) else "{}" for one in parts)

    root = Path(arcade_gl.__file__).parent
    source = "\n".join(
        blanked(node)
        for part in ("shell", "records", "runs", "audio")
        for path in (root / part).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr | ast.Constant)
    )
    for message in phrases.MESSAGES:
        assert re.sub(r"\{\w+\}", "{}", message) in source, message
    assert len(set(Theme.PHRASES)) == len(Theme.PHRASES)


def test_a_choice_called_slow_does_not_rename_our_command():
    theme = Theme(settings={"speech": ("slow", "fast")}, words={"slow": "lents", "Slow": "Ralenti"})
    assert (theme.name("slow"), theme.command("slow")) == ("lents", "Ralenti")


def test_a_message_is_reworded_around_its_numbers_and_names():
    words = {
        "Saved {path}": "{path} enregistré",
        "Ranked #{rank} on the server.": "{rank}e sur le serveur.",
        "Kept for later.": "On réessaiera.",
        "The server is busy.": "Serveur occupé.",
    }
    assert phrases.retell("Saved C:/My games/{1}.png", words) == "C:/My games/{1}.png enregistré"
    assert phrases.retell("Ranked #1,024 on the server.", words) == "1,024e sur le serveur."
    assert phrases.retell("The server is busy. Kept for later.", words) == (
        "Serveur occupé. On réessaiera."
    )
    assert phrases.retell("Odd. Kept for later.", words) == "Odd. On réessaiera."
    assert Theme(words={"1,000": "1.000"}).number(1234567) == "1.234.567"


def test_what_goes_to_standard_error_has_the_games_name_from_the_start(renderer, home, capsys):
    home.mkdir()
    (home / "settings.ini").write_text("volume = loud\n")
    player = opened(renderer, catalog.load(Lantern))
    player.app.report("scores.db is from a newer version of Arcade GL.")
    player.app.close()
    lines = capsys.readouterr().err.splitlines()
    assert [line.partition(":")[0] for line in lines] == ["Lantern"] * 2
    assert "arcade" not in "".join(lines).lower()


def test_no_screen_has_any_of_our_colours(renderer):
    """In a theme of greys, any colour is ours."""
    grey = dataclasses.replace(Lantern.theme, title=None, accent=(0.8,) * 3, background=(0.2,) * 3)
    grey = dataclasses.replace(grey, ink=(), panel=(), letterbox=())
    player = opened(renderer, themed(grey))
    player.app.size = (400, 240)
    try:
        for place in tour(player):
            if place != "notices":
                assert np.ptp(player.look(), axis=2).max() <= 1, place
    finally:
        player.app.close()


def test_a_light_background_gets_dark_ink_and_fills_the_field(renderer):
    theme = Theme(title=Title, background=(1, 1, 0.8), letterbox=(0, 0.4, 0))
    player = opened(renderer, themed(theme))
    player.app.size = (800, 480)
    for _ in range(2):
        player.wait(0.3)
        assert player.look()[470, [10, 100]].tolist() == [[0, 102, 0], [255, 255, 204]]
        player.tap("enter")
    player.app.close()
    assert max(theme.ink) < 0.2


def test_a_shake_uncovers_the_letterbox_and_not_the_background(renderer):
    class Quake(arcade_gl.CustomGame):
        theme = Theme(background=(1, 1, 1), letterbox=(0, 1, 0))

        def step(self, controls, feedback):
            feedback.shake(14)

        def draw(self, canvas):
            canvas.gradient(canvas.area, (1, 0, 0))

    renderer.bloom = False
    scene = Scene(Run(Quake))
    for _ in range(3):
        scene.run.step()
    pixels = scene.capture(renderer, 120)[..., :3].reshape(-1, 3)
    assert np.unique(pixels, axis=0).tolist() == [[0, 255, 0], [255, 0, 0]]


def test_the_icon_is_the_themes():
    tall = arcade_gl.Image(np.full((8, 4, 4), (255, 0, 0, 128), np.uint8), smooth=False)
    for icon in icon_sizes(Theme(icon=tall)):
        side = len(icon)
        assert icon.shape == (side, side, 4)
        assert (icon[0, side // 2].tolist(), icon[0, 0, 3]) == ([255, 0, 0, 128], 0)
    assert icon_sizes(Theme(accent=colors.WHITE))[0][16, 16].tolist() == [255] * 4


def test_its_own_settings_are_kept_and_drawn_and_the_others_stay(renderer, home):
    home.mkdir()
    path = home / "settings.ini"
    path.write_text("version = 2\nvolume = 12\nother.setting_x = 3\nlantern.setting_smoke = lots\n")
    player = opened(renderer, catalog.load(Lantern))
    assert player.screen.screen.app.settings == {"moths": True, "smoke": 40, "speech": "slow"}
    player.send()
    assert "from 0 to 100" in player.app.notices.waiting[0]
    player.screen.screen.app.open("settings")
    player.send()
    for label in ("Moths", "Speech", "Smoke"):
        player.click(label)
    player.tap("right", "escape")
    chosen = player.screen.screen.app.settings
    player.app.close()
    assert (chosen["moths"], chosen["speech"], chosen["smoke"] != 40) == (False, "fast", True)
    assert {"version = 3", "volume = 12", "other.setting_x = 3"} < set(path.read_text().split("\n"))

    player = opened(renderer, catalog.load(Lantern))
    drawn = []
    player.tap("enter")
    player.screen.run.rules.draw = lambda canvas: drawn.append(dict(canvas.settings))
    player.look()
    del player.screen.run.rules.draw
    player.app.close()
    assert drawn == [chosen]


def test_a_setting_that_reaches_play_is_found_out(renderer):
    def draw(self, canvas):
        self.speed = canvas.settings["smoke"]

    run = Run(themed(Lantern.theme, draw=draw))
    scene = Scene(run)
    for _ in range(30):
        run.step()
        scene.capture(renderer, 24)
    with pytest.raises(arcade_gl.ReplayError, match="drawing changes speed"):
        run.verify()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"words": {"Pasued": "x"}}, "Did you mean Paused?"),
        ({"words": {"paused": "x"}}, "Did you mean Paused?"),
        ({"words": {"hrad": "x"}}, "Did you mean hard?"),
        ({"words": {"Rank {rank}": "{rang}e"}}, "only {rank}"),
        ({"words": {"Rank {rank}": "{rank"}}, "only {rank}"),
        ({"words": {"Rank {rank}": "{rank:d}"}}, "only {rank}"),
        ({"words": {"Rank {rank}": "{ran:k}"}}, "only {rank}"),
        ({"words": {"Paused": None}}, "a text for a text"),
        ({"words": {"1,000": "mille"}}, "how digits are grouped"),
        ({"words": ["Paused"]}, "must be a dict"),
        ({"title": Title()}, "no brackets"),
        ({"title": dict}, "subclass of Screen"),
        ({"font": "moth.ttf"}, "Font.open"),
        ({"icon": "moth.png"}, "Image.open"),
        ({"music": "moth.ogg"}, "Sound.open"),
        ({"accent": (255, 0, 0)}, "accent must be red, green and blue"),
        ({"ink": "black"}, "ink must be red, green and blue"),
        ({"glow": 3}, "from 0 to 1"),
        ({"sounds": {"select": None}}, "move, choose, back"),
        ({"settings": {"gore": 0.5}}, "whole number"),
        ({"settings": {"Gore level": True}}, "small letters"),
        ({"settings": {"speech": ("Slow", "Fast")}}, "small letters"),
    ],
)
def test_a_slip_in_a_theme_is_named(arguments, words):
    with pytest.raises((TypeError, ValueError), match=re.escape(words)):  # noqa: SIM117
        with Player(themed(Theme(**arguments))):
            pass


def test_a_game_may_still_have_a_theme_of_another_kind():
    assert themed("jungle").theme is None
    with pytest.raises(TypeError, match="must be a Theme"):
        themed(Title)
    with pytest.raises(TypeError, match="must be a Theme"):
        catalog.load(dataclasses.replace(catalog.load(Lantern), theme="jungle"))


def test_why_a_score_is_unverified_is_told_to_the_maker_and_not_on_screen(renderer, home, capsys):
    app = opened(renderer, catalog.load(Lantern)).app
    app.notices = Mock()
    app.report("The score is unverified. It has sets.")
    app.close()
    app.notices.add.assert_called_once_with("The score is unverified.")
    assert "It has sets." in capsys.readouterr().err
