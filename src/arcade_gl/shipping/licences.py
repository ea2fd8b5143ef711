"""One text with the licences of all that a build carries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from arcade_gl.shipping.imports import distributions_by_module

_LICENCE = re.compile(r"\.dist-info/licenses/|(^|/)(licen[cs]e|copying|notice)[^/]*$", re.I)
_CODE = (".py", ".pyc", ".pyi")


def distributions_of(modules: Iterable[str]) -> list[str]:
    owners, packages = distributions_by_module(), {name.partition(".")[0] for name in modules}
    return sorted({owner for one in packages for owner in owners.get(one, ())}, key=str.lower)


def licences(distributions: Iterable[str], system_libraries: Iterable[Path]) -> str:
    homes = (sysconfig.get_path("stdlib"), sys.base_prefix)
    pythons = [file for home in homes for file in Path(home).glob("LICENSE*")]
    parts = {f"Python {platform.python_version()}": _joined(pythons) or "The PSF licence."}
    for name in (*distributions, "pyinstaller"):  # whose loader is the program's first part
        parts[f"{name} {metadata.version(name)}"] = _of_distribution(name)
    for library in system_libraries:
        parts[library.name] = _of_debian_library(library) or "See Python's licence, or its own."
    rule = "=" * 79
    return "This game is made with the following software.\n" + "".join(
        f"\n{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in parts.items()
    )


def _of_distribution(name: str) -> str:
    for distribution in metadata.distributions(name=name):  # a checkout may be listed twice
        files = [
            Path(str(file.locate()))
            for file in distribution.files or ()
            if _LICENCE.search(file.as_posix()) and file.suffix not in _CODE
        ]
        if text := _joined(files):
            return text
    about = metadata.metadata(name)
    fields = ("License-Expression", "License", "Classifier")
    said = [line for field in fields for line in about.get_all(field) or ()]
    return "\n".join(line for line in said if "::" not in line or line.startswith("License"))


def _of_debian_library(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    search = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
    found = subprocess.run(search, capture_output=True, text=True, check=False).stdout
    return _joined([Path("/usr/share/doc", found.partition(":")[0], "copyright")])


def _joined(files: Iterable[Path]) -> str:
    texts = (file.read_text("utf-8", "replace") for file in files if file.is_file())
    return "\n\n".join(dict.fromkeys(texts))
