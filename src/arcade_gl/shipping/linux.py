"""What a Linux build is better without: debugging symbols, and the player's own libraries."""

import re
import struct
import subprocess
from pathlib import Path

# A graphics driver loads these too, and fails if it is handed a copy older than its system's.
_THE_DRIVERS = re.compile(r"(/usr)?/lib(64)?/(.*/)?lib(stdc\+\+|gcc_s|X\w+|xcb[-\w]*|z)\.so[.\d]*")
_LOADED = 1  # PT_LOAD
_HEADER_BYTES = 64


def is_the_players(library: str) -> bool:
    return bool(_THE_DRIVERS.fullmatch(library))


def strip(library: Path) -> None:
    """`strip` can break a library that was patched, so what gets loaded must stay as it was."""
    before = library.read_bytes()
    # It comes with `objdump`, without which PyInstaller would have stopped.
    done = subprocess.run(["strip", library], capture_output=True, check=False)
    if done.returncode or _loaded_parts(library.read_bytes()) != _loaded_parts(before):
        library.write_bytes(before)


def _loaded_parts(elf: bytes) -> list[tuple[int, ...] | bytes]:
    table, size, count = struct.unpack_from("<32xQ14xHH", elf)
    parts: list[tuple[int, ...] | bytes] = []
    for number in range(count):
        entry = struct.unpack_from("<IIQQQQQQ", elf, table + number * size)
        kind, _, offset, _, _, length, _, _ = entry
        if kind == _LOADED:
            parts += [entry, elf[max(offset, _HEADER_BYTES) : offset + length]]
    return parts
