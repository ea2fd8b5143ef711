"""Which gamepad or set of keys each player holds."""

from arcade_gl.shell.events import Pad

Device = Pad | str  # "key" with the pointer, or "key2" for the second set of keys
KEY_SETS = ("key", "key2")


class Seats:
    def __init__(self) -> None:
        self.devices: list[Device] = []  # by seat
        self._unplugged: dict[int, Pad] = {}  # by seat, which is kept for a pad to take
        self._assumed = False  # nobody joined: the seats were filled for one run
        self.first_is_kept = False  # for whoever joins next, and failing that for the keyboard

    @property
    def joined(self) -> dict[int, Device]:
        """By seat."""
        return {
            seat: one for seat, one in enumerate(self.devices) if seat or not self.first_is_kept
        }

    def join(self, device: Device, most: int) -> None:
        if self.first_is_kept:
            self.devices[0], self.first_is_kept = device, False
        elif len(self.devices) < most:
            self.devices.append(device)
            self._keep_first_seat()

    def leave(self, device: Device) -> None:
        self.devices.remove(device)
        if self.first_is_kept:
            self.clear()
        self._keep_first_seat()

    def _keep_first_seat(self) -> None:
        """The second keys are a second player's, so they never sit alone."""
        if self.devices == ["key2"]:
            self.devices, self.first_is_kept = [*KEY_SETS], True

    def begin_run(self) -> None:
        """A seat that is still kept goes to the keyboard."""
        self.first_is_kept = False

    def in_use(self, players: int) -> list[Device]:
        """What works each seat: its own device, or the keys that stand in."""
        gone = self._unplugged.values()
        devices = [*(one for one in self.devices if one not in gone), *KEY_SETS]
        by_seat = {self.seat_of(one, players): one for one in reversed(devices)}
        return [by_seat[seat] for seat in range(players) if seat in by_seat]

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
        self.devices, self._unplugged = [], {}
        self._assumed = self.first_is_kept = False

    def close_up(self) -> None:
        """Between runs, an unplugged pad has left."""
        if self._assumed:
            self.clear()
        self.devices = [one for seat, one in enumerate(self.devices) if seat not in self._unplugged]
        self._unplugged.clear()
        self._keep_first_seat()
