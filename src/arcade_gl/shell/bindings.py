"""Which keys, mouse buttons and gamepad buttons give which commands."""

import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from arcade_gl.game import HOTKEYS, PRACTICE_COMMANDS, Game
from arcade_gl.shell.events import Layout, Pad
from arcade_gl.theme import neon, theme_of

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
    "key2": (*"bhuoyg", "comma", "period", "semicolon", *(f"num_{n}" for n in range(10))),
}
# The set of keys for a second player, by their places. A game's own buttons get spare keys.
_SECOND_KEYS = {"left": "j", "right": "l", "up": "i", "down": "k", "fire": "n"}
_OTHER_WAYS = {"left": "f", "right": "h", "up": "t", "down": "g"}  # if the first player has those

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
    "escape": "Esc",
}
# Signs in place of their English names, which leaves few for a theme to reword.
_SIGNS = """
    comma , period . semicolon ; colon : slash / backslash \\ apostrophe ' doublequote " grave `
    quoteleft ` bracketleft [ bracketright ] parenleft ( parenright ) less < greater > plus + hash #
    pound # dollar $ ampersand & asterisk * exclamation ! underscore _ at @ asciicircum ^
    add + subtract - multiply * divide / decimal . separator ,
""".split()  # noqa: SIM905
_THEMED_LABELS = {
    **_LABELS,
    **dict(zip(_SIGNS[::2], _SIGNS[1::2], strict=True)),
    "lalt": "Alt",
    "ralt": "Right Alt",
    "capslock": "Caps Lock",
    **dict.fromkeys(("pageup", "page_up", "prior"), "Page Up"),
    **dict.fromkeys(("pagedown", "page_down", "next"), "Page Down"),
}
_MARKED_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *("leftstick", "rightstick", "back", "start", "guide"),
)
_SHAPES = ("Cross", "Circle", "Square", "Triangle")
_PLAYSTATION = f"{' '.join(_SHAPES)} L1 R1 L2 R2 L3 R3"
_PAD_LABELS = {
    family: dict(zip(_MARKED_BUTTONS, marks.split(), strict=True))
    for family, marks in {
        "": "A B X Y LB RB LT RT L3 R3 Back Start Guide",
        "xbox": "A B X Y LB RB LT RT LS RS View Menu Xbox",
        "ps3": f"{_PLAYSTATION} Select Start PS",
        "ps4": f"{_PLAYSTATION} Share Options PS",
        "ps5": f"{_PLAYSTATION} Create Options PS",
        "nintendo": "B A Y X L R ZL ZR LS RS Minus Plus Home",
    }.items()
}


@dataclass
class InHand:
    """What the player used last, which decides what buttons are called."""

    uses_pad: bool = False
    pad: Pad = field(default_factory=Pad)  # the last that was used or plugged in


class Keymap:
    """The bindings in force for a game, or with none, those that all games share.

    A button gives one command. It goes to the first of these that wants it: the player's choices
    for this game, the player's choices for all games, the game's defaults, and ours.
    A game for several players has a second set of keys, which is the device "key2".
    """

    def __init__(
        self,
        stored: Bindings,
        layout: Layout,
        game: Game | None = None,
        in_hand: InHand | None = None,
    ) -> None:
        self.stored, self.layout, self.game = stored, layout, game
        self.in_hand = in_hand or InHand()
        self._theme = theme_of(game) if game else neon()
        each_players = (*_BY_PLACE, *(game.buttons if game else ()))
        self.commands = (*each_players, *_BY_NAME)
        self.second_commands = each_players if game and game.seats > 1 else ()
        self._scope = f"{scope_of(game)}." if game else ""
        self._given: dict[str, str] = {}
        self._bound: dict[tuple[str, str], tuple[str, ...]] = {}
        commands = {**dict.fromkeys(DEVICES, self.commands), "key2": self.second_commands}
        for prefix in dict.fromkeys((self._scope, "")):
            for name, chosen in stored.items():
                device, _, command = name.removeprefix(prefix).partition("_")
                if name.startswith(prefix) and command in commands.get(device, ()):
                    self._bind(command, device, (layout.aliases.get(key, key) for key in chosen))
        self._bind_defaults()
        self._bind_second_keys()
        self._second_keys = {
            key for command in self.second_commands for key in self.buttons(command, "key2")
        }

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

    def _bind_second_keys(self) -> None:
        left_alone = [one for one in self.second_commands if (one, "key2") not in self._bound]
        names, places = self.layout.names, _SECOND_KEYS

        def is_free(cluster: Mapping[str, str]) -> bool:
            wanted = (cluster[way] for way in _OTHER_WAYS if way in left_alone)
            return self._given.keys().isdisjoint(names.get(place, place) for place in wanted)

        if not is_free(places) and is_free(_OTHER_WAYS):
            places = places | _OTHER_WAYS
        for command in left_alone:
            place = places.get(command)
            self._bind(command, "key2", [names.get(place, place)] if place else [])
        self._give_spares(left_alone, "key2")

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
            free = [one for one in buttons if suits(one, device) and one not in self._given]
            self._bound[command, device] = tuple(dict.fromkeys(free))
            self._given.update(dict.fromkeys(free, command))

    def _give_spares(self, commands: Iterable[str], device: str) -> None:
        for command in commands:
            if not self._bound[command, device]:
                del self._bound[command, device]
                self._bind(command, device, [k for k in _SPARE[device] if k not in self._given][:1])

    def buttons(self, command: str, device: str = "key") -> tuple[str, ...]:
        return self._bound.get((command, device), ())

    def pad_buttons(self, command: str) -> tuple[str, ...]:
        """With those that give it only because nothing else has taken them."""
        free = (one for one in _UNLESS_BOUND if suits(one, "pad") and self.in_play(one) == command)
        return self.buttons(command, "pad") or tuple(free)

    def device_of(self, button: str) -> str:
        return "key2" if button in self._second_keys else device_of(button)

    def label(self, command: str) -> str:
        """What to press for the command, on what the player used last if that can give it."""
        on_pad = self.label_on(self.in_hand.pad, command) if self.in_hand.uses_pad else ""
        return on_pad or self.label_on("key", command) or self._theme.say("no key")

    def label_on(self, device: Pad | str, command: str) -> str:
        """On one gamepad or set of keys. It is empty if that can't give the command."""
        if isinstance(device, Pad):
            return next((self.name_of(one, device) for one in self.pad_buttons(command)), "")
        return next(map(self.name_of, self.buttons(command, device)), "")

    def name_of(self, button: str, pad: Pad | None = None) -> str:
        """What is printed on a key, or on a button of that gamepad or else the one in hand."""
        say, name = self._theme.say, button.removeprefix("pad ")
        if button.isdecimal() and len(button) > 1:  # pyglet has no name for it, only its place
            return say("Key {number}", number=int(button) >> 32 or button)
        if button.startswith("num_") and not self._theme.is_ours:
            return say("Num {key}", key=self.name_of(button.removeprefix("num_")))
        if name != button and (mark := _PAD_LABELS[(pad or self.in_hand.pad).family].get(name)):
            return say(mark) if mark in _SHAPES else mark  # a word on a pad is the same everywhere
        labels = {} if name != button else _LABELS if self._theme.is_ours else _THEMED_LABELS
        return say(labels.get(name) or name.replace("_", " ").title())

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
        unused |= set(() if game.fires else ("fire",))
        unused |= set(() if game.theme else HOTKEYS)  # with a theme, there are no other games
        unused |= set(PRACTICE_COMMANDS if game.viewer else ())
        return [command for command in self.commands if command not in unused]

    def rebound(self, command: str, slot: int, button: str, device: str = "") -> Bindings:
        """What to store for `button` in that slot. Its last command gets the one it replaces."""
        device = device or device_of(button)
        line = (command, device)
        before = {at: old for at, old in self._bound.items() if suits(button, at[1])}
        fire_chosen = command == "fire" or f"{self._scope}pad_fire" in self.stored
        if device == "pad" and not fire_chosen and len(before["fire", "pad"]) > 1:
            # Fire has what is left over. Stored as a choice, that would outrank a game's buttons.
            del before["fire", "pad"]
        kept = before[line] if device == "key" else before[line][:1]
        replaced = kept[slot : slot + 1]
        after = {
            at: tuple(new for old in buttons for new in (replaced if old == button else (old,)))
            for at, buttons in {**before, line: kept}.items()
        }
        after[line] = (*after[line][:slot], button, *after[line][slot + 1 :])
        most = None if device == "pad" else KEYS_A_COMMAND  # a game's defaults may be more
        changed = {at for at in after if after[at] != before[at]}
        if any(of == "key2" for _, of in changed):  # the defaults of the rest depend on each other
            changed.update(at for at in after if at[1] == "key2")
        return {
            **self.stored,
            **{
                f"{self._scope}{of}_{name}": tuple(dict.fromkeys(buttons))[:most]
                for (name, of), buttons in after.items()
                if (name, of) in changed
            },
        }

    def reset(self) -> Bindings:
        """What to store for the defaults."""
        mine = tuple(f"{self._scope}{device}_" for device in (*DEVICES, "key2"))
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


def suits(button: str, device: str) -> bool:
    """The mouse goes with the first set of keys."""
    if device == "key2":
        return not button.startswith(("pad ", "mouse_"))
    return device_of(button) == device
