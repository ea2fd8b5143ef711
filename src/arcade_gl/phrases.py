"""All that our screens say to a player, which a theme may put in other words."""

import re
import string
from collections.abc import Mapping

from arcade_gl.errors import suggestion

# fmt: off
_ANYWHERE = (
    "Back", "Quit", "On", "Off", "Yes", "No", "Name", "Anonymous", "{one} or {other}",
    "({count} more)",
    "1,000",  # how digits are grouped
)
_START = (
    "Start", "Practice", "High scores", "Settings", "Keys", "Second keys", "Gamepad", "Touch",
    "Move", "Aim", "Mouse", "Left stick", "Right stick", "no key is set",
    "Drag anywhere to move.", "Tap to fire.", "Drag from a button to hold it.",
    "Chosen seed {seed}: every run starts alike",
    "{seat}P", "Keyboard", "Press to join", "gamepad {button}", "{key} leaves",
    "Keyboard, or press to join",
    "Not ranked.  Hold {rewind} to rewind;  {slow} slows the game.",
    "Tries: {count}", "Clean wins: {count}", "Best: {score}",
    "{mode} opens when you clear the campaign with no Continue.",
    "{mode} is every boss, one after another.",
)
_PLAY = (
    "Playing", "Paused", "Resume", "Restart",
    "A gamepad was unplugged.", "The game was held up, so it paused.",
    "{key} rewind", "{key} slow", "{key} full speed",
    "{rate} frames/s", "{time} ms", "update", "draw", "Try {count}", "{count} clean",
)
_GAME_OVER = (
    "Game over", "All clear", "Play again", "Continue", "Last 10 seconds", "Reached", "Stage",
    "Not ranked", "A new high score!", "Rank {rank}", "best {score}", "Chosen seed {seed}",
    "Continue starts the score again from 0, and is not ranked.",
    "{mode} is now open: every boss, one after another.",
)
_SCORES = (
    "NEW", "replay", "unverified", "chosen seed", "{year}-{month}-{day}", "{place} of {count}",
    "Stage {number}", "Rules {version}", "1 player", "{count} players",
    "{rules} (current)", "{rules} (old)", "played at {time}", "Scores are under {modes}.",
    "No scores yet. Play, and be the first.", "Waiting for the scores file...", "← → other tables",
    "Enter or a click shows the replay", "imported, so no replay backs it up",
    "Replay", "Play", "Speed {times}×", "From the start",
)
_TEXT_ENTRY = (
    "Your name", "Ranking server", "Type, or pick letters below.", "OK", "Erase", "Cancel",
    "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789.:-/",
)
_SETTINGS = (
    "Volume", "All sound. ← and → change it.",
    "Music", "The music, as a share of the volume. ← and → change it.",
    "Test sound", "Plays an effect at this volume.",
    "Your name in the high scores.",
    "Server", "None",
    "A ranking server to send scores to. With none, nothing leaves this computer.",
    "Change", "Choose keys and gamepad buttons.",
    "Rumble", "Explosions shake the gamepad.",
    "Backdrop", "Turn it down to dim the scenery, so that ships and shots stand out.",
    "Auto-fire", "The gun fires by itself, in games that allow it.",
    "Focus toggles", "One press turns focus on and the next turns it off, so it needn't be held.",
    "Screen buttons", "Buttons for a mouse or a touch screen, shown once you click or touch.",
    "Fullscreen", "Fills the screen.",
    "Flashes", "The backdrop flashes on a big hit, at most three times a second.",
    "Shake", "Explosions shake the picture.",
    "Bloom", "Bright things glow. It is slow without a graphics card.",
    "Smooth edges", "Multisampling. Turn it off if a weak graphics card is slow.",
)
_KEYS = (
    "Left", "Right", "Up", "Down", "Fire", "Pause", "Rewind", "Slow", "Mute", "Screenshot",
    "Overlay", "Keyboard and mouse", "Defaults", "Press one", "Esc cancels.",
    "Arrows, Enter and Esc always work the menus.",
    "{key} was for {command}, which is now {keys}.", "{command} on the second keys", "unset",
)
_KEY_NAMES = (
    "no key", "Key {number}", "Num {key}", "Space", "Enter", "Esc", "Tab", "Backspace", "Shift",
    "Right Shift", "Ctrl", "Right Ctrl", "Alt", "Right Alt", "Caps Lock", "Insert", "Delete",
    "Home", "End", "Page Up", "Page Down", "Left click", "Middle click", "Right click",
    "Stick Left", "Stick Right", "Stick Up", "Stick Down", "Cross", "Circle", "Square", "Triangle",
)
# These are made where no theme is known, and are recognised in the finished text.
MESSAGES = (
    "Sound off", "Sound on", "Sound is muted.", "Hold {key} to restart.", "Saved {path}",
    "The screenshot wasn't saved: {cause}.",
    "Playing without sound: no sound card was found; connect one and restart.",
    "Playing without sound: {cause}",
    "There is room for {count} characters.",
    "That has control characters, such as tabs or line breaks.",
    "A name can't contain control characters, such as tabs or line breaks.",
    "That is not a server address, {example}.",
    "such as 192.168.1.20:{port} or https://scores.example.org",
    "A server address starts with http:// or https://, or with the host.",
    "A server address has no user name, password, ? or #.",
    "The port, after the colon, must be a number from 1 to 65535.",
    "Sending to the ranking server...", "Ranked #{rank} on the server.", "Refused: {cause}",
    "Can't reach the server.", "The server is busy.", "The server is full.", "Kept for later.",
    "The server needs upgrading, or lacks this game.", "The server didn't take it (HTTP {code}).",
    "The server's certificate isn't trusted: {cause}.",
    "The server was reached, but https failed: {cause}.", "Not sent, and it couldn't be saved.",
    "This run wasn't saved: {cause}.", "This run's replay wasn't saved.",
    "Your progress wasn't saved: {cause}.", "Your settings weren't saved: {cause}.",
    "It will be tried again.", "New scores will be entered as soon as they can be.",
    "The score is unverified.", "This score has no replay.", "This replay is damaged: {cause}.",
    "{game} is being played in another window. Finish that run first.",
    "Another window has changed your progress. Please try again.",
    "Your saved progress was damaged. It is kept as {path}.",
    "{path} is from a newer version. Upgrade to play on.",
    "{path} is from a newer version, so it is left as it is.",
    "The scores file was damaged, so a new one was started. The old one is kept as {path}.",
    "A score that was waiting to be saved is damaged. It is now {path}.",
    "{file} is damaged ({cause}). It is now {path}.", "{file}: ignored {line}. {cause}",
    "Can't read {path}: {cause}.",
)
PHRASES = (
    *_ANYWHERE, *_START, *_PLAY, *_GAME_OVER, *_SCORES, *_TEXT_ENTRY, *_SETTINGS, *_KEYS,
    *_KEY_NAMES, *MESSAGES,
)
# fmt: on


def check_wording(phrase: object, wording: object, is_a_name: bool) -> None:
    if not (isinstance(phrase, str) and isinstance(wording, str)):
        raise TypeError(f"words must give a text for a text, not {phrase!r}: {wording!r}")
    if phrase not in PHRASES and not is_a_name:
        hint = suggestion(phrase, PHRASES)
        raise ValueError(f"words has {phrase!r}, which is not one of Theme.PHRASES.{hint}")
    if phrase == "1,000" and not re.fullmatch(r"1\D?000", wording):
        raise ValueError(f"'1,000' shows how digits are grouped, as in '1 000', not {wording!r}")
    if fields := _fields(phrase):
        try:
            fits = _fields(wording) <= fields
        except ValueError:  # a brace has no partner
            fits = False
        if not fits:
            known = " and ".join(f"{{{name}}}" for name in sorted(fields))
            raise ValueError(f"the wording {wording!r} may have only {known} in braces")


def _fields(text: str) -> set[str]:
    parts = string.Formatter().parse(text)
    return {"?" if spec or how else name for _, name, spec, how in parts if name is not None}


def retell(message: str, words: Mapping[str, str]) -> str:
    """Each of our messages in it is reworded."""
    for phrase in sorted(words.keys() & MESSAGES, key=lambda one: (-len(one), one)):
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(phrase))
        end = "(?= |$)" if phrase.endswith(".") else "$"
        if found := re.search(rf"(?:^|(?<=\. )){pattern}{end}", message):
            fields = {name: retell(text, words) for name, text in found.groupdict().items()}
            told = words[phrase].format(**fields) if fields else words[phrase]
            before, after = message[: found.start()].strip(), message[found.end() :].strip()
            return " ".join(filter(None, (retell(before, words), told, retell(after, words))))
    return message
