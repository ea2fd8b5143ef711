"""Which gamepad or set of keys each player holds."""

from arcade_gl.shell.events import Pad

Device = Pad | str  # "key" with the pointer, or "key2" for the second set of keys


class Seats:
    def __init__(self) -> None:
        self.devices: list[Device] = []  # by seat
        self._unplugged: dict[int, Pad] = {}  # by seat, which is kept for a pad to take
        self._assumed = False  # nobody joined: the seats were filled for one run

    def seat_of(self, device: Device, players: int) -> int | None:
        """One player may use anything. Keys that have no seat stand in for whoever is missing."""
        if players == 1:
            return 0
        if device in self.devices[:players]:
            return self.devices.index(device)
        empty = [s for s in range(players) if s in self._unplugged or s >= len(self.devices)]
        if device == "key":
            return min(empty, default=0)
        return max(empty, default=None) if device == "key2" else None

    def unplug(self, pad: Pad) -> None:
        if pad in self.devices:
            self._unplugged[self.devices.index(pad)] = pad

    def offer(self, pad: Pad) -> None:
        """A pad with no seat takes an empty one: that of a pad of its name, if there is one."""
        if self._unplugged and pad not in self.devices:
            seat = min(self._unplugged, key=lambda s: (self._unplugged[s].name != pad.name, s))
            self.devices[seat] = pad
            del self._unplugged[seat]

    def fill(self, players: int, first: Device) -> None:
        """Seats that nobody has joined are kept for pads to take, and keys stand in meanwhile."""
        if players > 1 and not self.devices:
            self.devices.append(first)
            self._assumed = True
        for seat in range(len(self.devices), players if players > 1 else 0):
            self._unplugged[seat] = nobody = Pad(-2 - seat, "")
            self.devices.append(nobody)

    def clear(self) -> None:
        self.devices, self._unplugged, self._assumed = [], {}, False

    def close_up(self) -> None:
        """Between runs, an unplugged pad has left."""
        if self._assumed:
            self.clear()
        self.devices = [one for seat, one in enumerate(self.devices) if seat not in self._unplugged]
        self._unplugged.clear()
