"""Has PyInstaller make the program, in a process of its own."""

import os
import pickle
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from arcade_gl import built
from arcade_gl._pyinstaller import hook_folders
from arcade_gl.errors import UserError
from arcade_gl.shipping import imports, licences, linux
from arcade_gl.shipping.files import GameFiles
from arcade_gl.shipping.names import file_name

_SPEC = "from arcade_gl.shipping import freezer\nfreezer.assemble(SPECPATH)\n"
_LINES_SHOWN = 12


@dataclass(frozen=True)
class Plan:
    name: str
    title: str
    files: GameFiles
    icon: Path  # a PNG

    @property
    def program(self) -> Path:
        """Within the folder that is made."""
        name = file_name(self.title)
        # In an app it has a plain name, as unzipping may respell accents and break the signature.
        forms = {"win32": f"{name}.exe", "darwin": f"{name}.app/Contents/MacOS/{self.name}"}
        return Path(forms.get(sys.platform, name))


def freeze(plan: Plan, work: Path) -> tuple[Path, list[str]]:
    """The folder, somewhere in `work`, and the libraries that it has."""
    main = plan.files.main.relative_to(plan.files.root).as_posix()
    start = f"from arcade_gl import built\nbuilt.main({plan.name!a}, {plan.title!a}, {main!a})\n"
    (work / "start.py").write_text(start, "utf-8")
    (work / "game.spec").write_text(_SPEC, "utf-8")
    (work / "plan").write_bytes(pickle.dumps(plan))
    # A file, since a pipe stays open for as long as anything that PyInstaller has started.
    with (work / "log").open("wb") as log:
        failed = subprocess.call(
            [sys.executable, "-P", "-m", "PyInstaller", "--log-level=WARN", "game.spec"],
            cwd=work,
            env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(work / "cache")},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    if failed:
        said = (work / "log").read_text(errors="replace").splitlines()[-_LINES_SHOWN:]
        raise UserError("\n".join(["PyInstaller failed:", *said]))
    return work / "made", (work / "libraries").read_text("utf-8").split()


def assemble(work_folder: str) -> None:
    """The spec file's work. These classes build as they are made."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.build_main import Analysis
    from PyInstaller.building.osx import BUNDLE

    work = Path(work_folder)
    plan: Plan = pickle.loads((work / "plan").read_bytes())
    files, name, made = plan.files, file_name(plan.title), work / "made"
    unwanted = imports.unwanted_by(files)
    found = Analysis(
        [str(work / "start.py")],
        hiddenimports=sorted(imports.wanted_by(files)),
        excludes=unwanted,
        hookspath=hook_folders(),  # a checkout that isn't installed has no entry point for them
        optimize=0,  # or a game's asserts would depend on the maker's PYTHONOPTIMIZE
    )
    binaries = [entry for entry in found.binaries if not linux.is_the_players(entry[1])]
    kept = {entry[0] for entry in binaries}
    data = [
        (place, source, kind)
        for place, source, kind in found.datas
        if not imports.is_within(".".join(Path(place).parts), unwanted)
        if kind != "SYMLINK" or sys.platform != "linux" or source in kept
    ]
    data += [
        (str(built.GAME_FOLDER / file.relative_to(files.root)), str(file), "DATA")
        for file in files.taken
    ]
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        exclude_binaries=True,
        name=plan.program.name,
        console=sys.platform == "linux",  # which has no console windows, and no other kind
        icon=str(plan.icon) if sys.platform == "win32" else None,
    )
    collected = COLLECT(program, binaries, data, name="collected")
    if sys.platform == "darwin":
        app = BUNDLE(
            collected,
            name=f"{name}.app",
            icon=str(plan.icon),
            bundle_identifier=f"game.{plan.name}",
            version="1.0",
            info_plist={"LSApplicationCategoryType": "public.app-category.games"},
        )
        made.mkdir()
        Path(app.name).rename(made / f"{name}.app")
    else:
        Path(collected.name).rename(made)
    if sys.platform == "linux":
        for place, _, _ in binaries:
            linux.strip(made / "_internal" / place)

    modules = [module for module, _, _ in found.pure]
    modules += [Path(place).parts[0] for place, _, kind in binaries if kind == "EXTENSION"]
    libraries = licences.distributions_of(modules)
    of_the_system = [
        Path(source)
        for place, source, kind in binaries
        if kind == "BINARY" and Path(place).name == place and "python" not in place.lower()
    ]
    (made / "LICENCES.txt").write_text(licences.licences(libraries, of_the_system), "utf-8")
    (work / "libraries").write_text("\n".join(libraries), "utf-8")
