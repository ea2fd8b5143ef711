"""From a title, which may be anything, to the names that games and files can have."""

import re
import unicodedata
import zlib

_DEVICES = r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?"  # no file on Windows has such a name


def game_name(title: str) -> str:
    """Small letters, digits and hyphens. Titles in other alphabets differ by a checksum."""
    bare = unicodedata.normalize("NFKD", title.casefold().replace("&", " and "))
    words = re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f'\u2019]", "", bare))
    name = "-".join(word for word in words if word.isascii())
    if name and all(map(str.isascii, words)):
        return name[:32].strip("-")
    return f"{name[:23].strip('-') or 'game'}-{zlib.crc32(title.encode()):08x}"


def file_name(title: str) -> str:
    """The title, as every system allows it."""
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).split())[:60].strip(". ")
    return f"Play {name}".strip() if not name or re.fullmatch(_DEVICES, name, re.I) else name
