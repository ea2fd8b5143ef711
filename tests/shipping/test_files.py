"""Which of a maker's files and modules a build takes."""

import importlib.util
import sys

import pytest

from arcade_gl.errors import UserError
from arcade_gl.shipping import imports, licences
from arcade_gl.shipping.files import GameFiles

KEPT = [
    "game.py",
    "latest.json",
    "levels/build/tower.json",
    "music/stage 2 [été].ogg",
    "stages/two.py",
]
NEVER = [
    ".env",
    ".git/config",
    "art/.DS_Store",
    "art/Desktop.ini",
    "build/lib/game.py",
    "Dist/moth.zip",
    "conftest.py",
    "dist/moth.zip",
    "envs/conda/conda-meta/history",
    "keys.env",
    "old/Moth.app/Contents/MacOS/Moth",
    "older/_internal/base_library.zip",
    "stages/__pycache__/two.pyc",
    "test_game.py",
    "tests/fixture.png",
    "tools/pyvenv.cfg",
    "tools/bin/python",
]


def write(folder, files):
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(files[name] if isinstance(files, dict) else "")


def names(paths, folder):
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def test_the_whole_folder_is_taken_but_for_what_no_player_should_get(tmp_path):
    write(tmp_path, KEPT + NEVER)
    files = GameFiles(tmp_path / "game.py")
    assert names(files.taken, tmp_path) == KEPT
    assert {"tools", "keys.env", "tests"} <= set(names(files.left_out, tmp_path))


def test_keys_and_the_makers_own_saves_stay_behind(tmp_path, monkeypatch):
    pem = "-----BEGIN {0}-----\nAAAA\n-----END {0}-----\n".format
    kept = {"game.py": "", "server.pem": pem("CERTIFICATE"), "levels/door.key": "gold"}
    private = {
        "deploy": pem("OPENSSH PRIVATE KEY"),
        "site/both.pem": pem("CERTIFICATE") + pem("PRIVATE KEY"),
        "Signing.PFX": "",
        "butler_creds": "",
    }
    write(tmp_path, kept | private | {"saves/settings.ini": ""})
    monkeypatch.setenv("ARCADE_GL_HOME", str(tmp_path / "saves"))
    files = GameFiles(tmp_path / "game.py")
    assert names(files.taken, tmp_path) == sorted(kept)
    assert names(files.left_out, tmp_path) == sorted([*private, "saves"])


def test_more_can_be_left_out_and_a_misspelling_is_caught(tmp_path):
    write(tmp_path, KEPT)
    files = GameFiles(tmp_path / "game.py", ["*.ogg", "./levels/build/", "*.py"])
    assert names(files.taken, tmp_path) == ["game.py", "latest.json"]
    with pytest.raises(UserError, match="--without musik matches nothing"):
        GameFiles(tmp_path / "game.py", ["musik"])


@pytest.mark.parametrize("place", ["", "Desktop", "Downloads"])
def test_a_folder_that_holds_all_sorts_is_refused(tmp_path, monkeypatch, place):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    write(tmp_path / place, ["game.py", "taxes.pdf"])
    with pytest.raises(UserError, match="a folder of their own"):
        GameFiles(tmp_path / place / "game.py")


def test_links_are_followed_unless_they_are_broken_or_endless(tmp_path):
    write(tmp_path, ["moth/game.py", "art/moth.png"])
    game = tmp_path / "moth/game.py"
    game.with_name("art").symlink_to("../art")
    assert names(GameFiles(game).taken, game.parent) == ["art/moth.png", "game.py"]
    for target, cause in ("nowhere", "broken link"), ("..", "holds it"), ("../moth", "holds it"):
        (link := tmp_path / "art/link").symlink_to(target)
        with pytest.raises(UserError, match=cause):
            GameFiles(game)
        link.unlink()


def test_a_game_in_a_package_brings_the_package_alone(tmp_path):
    main = "from moth import art\nfrom . import play\nimport json"
    write(tmp_path, ["moth/__init__.py", "moth/art/a.png", "moth/play/__init__.py", "notes.txt"])
    write(tmp_path, {"moth/play/main.py": main})
    files = GameFiles(tmp_path / "moth/play/main.py")
    assert (files.root, len(files.taken)) == (tmp_path, 4)
    assert imports.wanted_by(files) == {"json"}


def test_libraries_are_those_that_any_module_imports_and_what_they_require(tmp_path):
    late = "def serve():\n    import flask\n    from arcade_gl.games import drag"
    write(tmp_path, {"game.py": "import wave", "wave.py": "", "stages/two.py": late})
    write(tmp_path, {"test_game.py": "import pytest", "draft.py": "import scipy\n)"})
    files = GameFiles(tmp_path / "game.py")
    assert imports.wanted_by(files) == {"flask", "arcade_gl.games", "arcade_gl.games.drag"}
    unwanted = set(imports.unwanted_by(files))
    assert unwanted >= {"pip", "pytest", "scipy", "arcade_gl.shell.workbench", "PIL._avif"}
    assert not unwanted & {"flask", "jinja2", "markupsafe", "numpy", "cffi", "arcade_gl.games"}
    write(tmp_path, ["sky.AVIF"])
    assert "PIL._avif" not in imports.unwanted_by(GameFiles(tmp_path / "game.py"))


def test_nothing_in_a_build_imports_what_is_left_out():
    used = imports.imported_by(imports.our_files())
    assert "arcade_gl.shell.app" in used
    assert not [module for module in used if imports.is_within(module, imports.OUR_TOOLS)]
    assert all(map(importlib.util.find_spec, imports.OUR_TOOLS))


def test_every_library_of_ours_has_its_licence():
    modules = imports.imported_by(imports.our_files()) - sys.stdlib_module_names
    libraries = licences.distributions_of(modules)
    parts = licences.licences(libraries, []).split("=" * 79)
    assert len(libraries) > 10
    text = " ".join("".join(parts).lower().split())
    for words in "python software foundation", "openblas", "lesser general public", "directmedia":
        assert words in text
    for library in set(libraries) - {"PySDL2"}:  # which is in the public domain
        title = next(part for part in parts if part.strip().startswith(f"{library} "))
        assert len(parts[parts.index(title) + 1]) > 200, library
