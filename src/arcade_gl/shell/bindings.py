"""Which keys, mouse buttons and gamepad buttons give which commands."""

import re
import sys
from collections.abc import Iterable, Mapping

from arcade_gl.game import HOTKEYS, PRACTICE_COMMANDS, Game
from arcade_gl.shell.events import Layout

Bindings = Mapping[str, tuple[str, ...]]

KEYS_A_COMMAND = 3
DEVICES = ("key", "pad")
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
US_LAYOUT = Layout({}, {})

# macOS keeps these function keys for itself, so there the digit is the one to show.
_ORDER = -1 if sys.platform == "darwin" else 1
_BY_PLACE: Bindings = {
    "left": ("left", "a"),
    "right": ("right", "d"),
    "up": ("up", "w"),
    "down": ("down", "s"),
    "fire": ("space", "z", "pad a", "pad b", "pad x", "pad y", "pad righttrigger"),
}
_BY_NAME: Bindings = {
    "pause": ("p", "pad start"),
    "restart": ("r",),
    "rewind": ("backspace", "pad back"),
    "slow": ("tab", "pad leftstick"),
    "fullscreen": ("f11", "0")[::_ORDER],
    "mute": ("m",),
    "screenshot": ("f12", "9")[::_ORDER],
    "overlay": ("f3", "8")[::_ORDER],
}
COMMON_COMMANDS = (*_BY_PLACE, *_BY_NAME)
_PLACED_KEYS = ("w", "a", "s", "d", "z", "x", "c", "q", "e", "minus", "equal")
_BOTH_SIDES = {name: (f"l{name}", f"r{name}") for name in ("shift", "ctrl", "alt")}
# For a game's button that has no default, or whose default the player has put to another use.
_SPARE = {
    "key": tuple("xcvbngthjkluy"),
    "pad": tuple(
        f"pad {name}" for name in ("b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger")
    ),
}

_PAD_DIRECTIONS = {f"{part} {way}": way for part in ("pad", "pad stick") for way in DIRECTIONS}
_UNLESS_BOUND = {**_PAD_DIRECTIONS, "escape": "pause", "pad start": "pause"}
# Whatever is rebound, these work the menus.
FIXED_IN_MENUS = {
    **_PAD_DIRECTIONS,
    **{way: way for way in DIRECTIONS},
    **dict.fromkeys(("enter", "num_enter", "pad a", "pad start"), "select"),
    **dict.fromkeys(("escape", "mouse_right", "pad b", "pad back"), "back"),
}
_LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "minus": "-",
    "equal": "=",
    "lshift": "Shift",
    "rshift": "Right Shift",
    "lctrl": "Ctrl",
    "rctrl": "Right Ctrl",
    **{f"mouse_{side}": f"{side.title()} click" for side in ("left", "middle", "right")},
    "pad leftshoulder": "LB",
    "pad rightshoulder": "RB",
    "pad leftstick": "L3",
    "pad lefttrigger": "LT",
    "pad righttrigger": "RT",
    "pad rightstick": "R3",
}


class Keymap:
    """The bindings in force for a game, or with none, those that all games share.

    A button gives one command. It goes to the first of these that wants it: the player's choices
    for this game, the player's choices for all games, the game's defaults, and ours.
    """

    def __init__(self, stored: Bindings, layout: Layout, game: Game | None = None) -> None:
        self.stored, self.layout, self.game = stored, layout, game
        self.commands = (*_BY_PLACE, *(game.buttons if game else ()), *_BY_NAME)
        self._scope = f"{scope_of(game)}." if game else ""
        self._given: dict[str, str] = {}
        self._bound: dict[tuple[str, str], tuple[str, ...]] = {}
        for prefix in dict.fromkeys((self._scope, "")):
            for name, chosen in stored.items():
                device, _, command = name.removeprefix(prefix).partition("_")
                if name.startswith(prefix) and device in DEVICES and command in self.commands:
                    self._bind(command, device, (layout.aliases.get(key, key) for key in chosen))
        self._bind_defaults()

    def _bind_defaults(self) -> None:
        own = default_buttons(self.game)
        left_alone = {
            device: [command for command in own if (command, device) not in self._bound]
            for device in DEVICES
        }
        self._bind_all({command: self._placed(buttons) for command, buttons in own.items()})
        self._give_spares(left_alone["pad"], "pad")  # before fire, which takes all that are left
        self._bind_all({command: self._placed(buttons) for command, buttons in _BY_PLACE.items()})
        self._bind_all(_BY_NAME)
        self._click_to_fire()
        self._give_spares(left_alone["key"], "key")

    def _click_to_fire(self) -> None:
        """It joins keys that were chosen for all games, as a click can't be chosen there."""
        chosen = f"{self._scope}key_fire" in self.stored or "mouse_left" in self._given
        if self.game and self.game.pointer and not chosen:
            self._bound["fire", "key"] = ("mouse_left", *self._bound["fire", "key"])
            self._given["mouse_left"] = "fire"

    def _bind_all(self, defaults: Bindings) -> None:
        for command, buttons in defaults.items():
            for device in DEVICES:
                self._bind(command, device, buttons)

    def _placed(self, buttons: Iterable[str]) -> tuple[str, ...]:
        """The keys around W, A, S and D are chosen for their places, whatever they type."""
        names = self.layout.names
        return tuple(names.get(key, key) if key in _PLACED_KEYS else key for key in buttons)

    def _bind(self, command: str, device: str, buttons: Iterable[str]) -> None:
        if (command, device) not in self._bound:
            free = [one for one in buttons if device_of(one) == device and one not in self._given]
            self._bound[command, device] = tuple(dict.fromkeys(free))
            self._given.update(dict.fromkeys(free, command))

    def _give_spares(self, commands: Iterable[str], device: str) -> None:
        for command in commands:
            if not self._bound[command, device]:
                del self._bound[command, device]
                self._bind(command, device, [k for k in _SPARE[device] if k not in self._given][:1])

    def buttons(self, command: str, device: str = "key") -> tuple[str, ...]:
        return self._bound[command, device]

    def label(self, command: str) -> str:
        return next(map(key_label, self.buttons(command)), "no key")

    def in_play(self, button: str) -> str | None:
        if button.startswith("screen "):
            return button.removeprefix("screen ")
        if button in self._given:
            return self._given[button]
        if button == "mouse_right" and not (self.game and self.game.pointer):
            return "pause"
        return _UNLESS_BOUND.get(button)

    def in_menus(self, button: str) -> str | None:
        if button in FIXED_IN_MENUS or button.startswith(("pad ", "mouse_")):
            return FIXED_IN_MENUS.get(button)
        command = self.in_play(button)
        return "select" if command == "fire" else command

    def offered(self) -> list[str]:
        """The commands that are worth rebinding here."""
        if not (game := self.game):
            return list(self.commands)
        unused = {way for way, (dx, _) in DIRECTIONS.items() if "yx"[abs(dx)] not in game.axes}
        unused |= {*HOTKEYS, *(() if game.fires else ("fire",))}
        unused |= set(PRACTICE_COMMANDS if game.viewer else ())
        return [command for command in self.commands if command not in unused]

    def rebound(self, command: str, slot: int, button: str) -> Bindings:
        """What to store for `button` in that slot. Its last command gets the one it replaces."""
        device = device_of(button)
        before = {name: self.buttons(name, device) for name in self.commands}
        fire_chosen = command == "fire" or f"{self._scope}pad_fire" in self.stored
        if device == "pad" and not fire_chosen and len(before["fire"]) > 1:
            # Fire has what is left over. Stored as a choice, that would outrank a game's buttons.
            del before["fire"]
        kept = before[command] if device == "key" else before[command][:1]
        replaced = kept[slot : slot + 1]
        after = {
            name: tuple(new for old in buttons for new in (replaced if old == button else (old,)))
            for name, buttons in {**before, command: kept}.items()
        }
        after[command] = (*after[command][:slot], button, *after[command][slot + 1 :])
        most = KEYS_A_COMMAND if device == "key" else None  # a game's defaults may be more
        return {
            **self.stored,
            **{
                f"{self._scope}{device}_{name}": tuple(dict.fromkeys(buttons))[:most]
                for name, buttons in after.items()
                if buttons != before[name]
            },
        }

    def reset(self) -> Bindings:
        """What to store for the defaults."""
        mine = tuple(f"{self._scope}{device}_" for device in DEVICES)
        return {name: keys for name, keys in self.stored.items() if not name.startswith(mine)}


def scope_of(game: Game) -> str:
    """What the settings file calls a game."""
    return game.name or "-".join(re.findall("[a-z0-9]+", game.title.lower())) or "untitled"


def default_buttons(game: Game | None) -> dict[str, tuple[str, ...]]:
    """A game's own defaults, spelt as events spell them."""
    return {
        command: tuple(
            side for key in ((keys,) if isinstance(keys, str) else keys) for side in spelt(str(key))
        )
        for command, keys in (game.buttons if game else {}).items()
    }


def spelt(button: str) -> tuple[str, ...]:
    """Shift, Ctrl and Alt are two keys each."""
    name = re.sub("^pad[ _]", "pad ", button.strip().lower())
    name = re.sub("^(l)eft[ _]?(?=shift|ctrl|alt)|^(r)ight[ _]?(?=shift|ctrl|alt)", r"\1\2", name)
    return _BOTH_SIDES.get(name, (name,))


def device_of(button: str) -> str:
    return "pad" if button.startswith("pad ") else "key"


def key_label(key: str) -> str:
    if key.isdecimal() and len(key) > 1:  # pyglet has no name for it, only its place
        return f"Key {int(key) >> 32 or key}"
    return _LABELS.get(key) or key.removeprefix("pad ").replace("_", " ").title()


def command_label(command: str) -> str:
    return command.replace("_", " ").capitalize()
