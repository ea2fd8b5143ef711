"""Which keys and gamepad buttons give which commands."""

from collections.abc import Mapping

Bindings = Mapping[str, tuple[str, ...]]

KEYS_A_COMMAND = 2
DEFAULT_KEYS: Bindings = {
    "left": ("left", "a"),
    "right": ("right", "d"),
    "up": ("up", "w"),
    "down": ("down", "s"),
    "fire": ("space", "z"),
    "pause": ("p",),
    "fullscreen": ("f11",),
    "mute": ("m",),
    "screenshot": ("f12",),
    "overlay": ("f3",),
}
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_PAD_DIRECTIONS = {f"{part} {way}": way for part in ("pad", "pad stick") for way in DIRECTIONS}
_FIXED_IN_PLAY = {
    **_PAD_DIRECTIONS,
    **dict.fromkeys(("pad a", "pad b", "pad x", "pad y", "pad righttrigger"), "fire"),
    "pad start": "pause",
    "escape": "pause",
}
# Whatever is rebound, these work the menus.
FIXED_IN_MENUS = {
    **_PAD_DIRECTIONS,
    **{way: way for way in DIRECTIONS},
    **dict.fromkeys(("enter", "num_enter", "pad a", "pad start"), "select"),
    **dict.fromkeys(("escape", "pad b", "pad back"), "back"),
}
_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "minus": "-", "equal": "="}


def play_command(keys: Bindings, button: str) -> str | None:
    bound = (command for command, buttons in keys.items() if button in buttons)
    return next(bound, _FIXED_IN_PLAY.get(button))


def menu_command(keys: Bindings, button: str) -> str | None:
    if button in FIXED_IN_MENUS or button.startswith("pad "):
        return FIXED_IN_MENUS.get(button)
    command = play_command(keys, button)
    return "select" if command == "fire" else command


def rebind(keys: Bindings, command: str, slot: int, key: str) -> Bindings:
    """Put `key` in a slot. A command that had it gets, in exchange, the key that it replaces."""
    replaced = keys[command][slot : slot + 1]
    changed = {
        name: tuple(new for old in buttons for new in (replaced if old == key else (old,)))
        for name, buttons in keys.items()
    }
    changed[command] = (*changed[command][:slot], key, *changed[command][slot + 1 :])
    return changed


def key_label(key: str) -> str:
    if key.isdecimal() and len(key) > 1:  # pyglet has no name for it, only its place
        return f"Key {int(key) >> 32 or key}"
    return _SIGNS.get(key) or key.replace("_", " ").title()
