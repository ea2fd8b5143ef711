"""A build replaces only its own, and its zip unpacks as the folder was."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from arcade_gl import core
from arcade_gl.errors import UserError
from arcade_gl.shipping import linux
from arcade_gl.shipping.output import Output
from tests.support import require


def build(dist, text):
    (work := dist / f".{text}").mkdir(parents=True)
    (work / "made/lib").mkdir(parents=True)
    (work / "made/Moth é").write_text(text)
    (work / "made/Moth é").chmod(0o755)
    (work / f"made/lib/{text}.so").touch()
    os.utime(work / f"made/lib/{text}.so", (0, 0))  # before any date that a zip can hold
    (work / "made/linked").symlink_to("lib")
    output = Output(dist, "moth")
    output.replace_with(work / "made", work)
    return output


def test_the_zip_keeps_modes_and_links(tmp_path):
    require("unzip")
    output = build(tmp_path / "dist", "one")
    unzip = ["unzip", "-q", output.zip, "-d", tmp_path]
    subprocess.run(unzip, check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    assert (tmp_path / "moth/Moth é").stat().st_mode & 0o777 == 0o755
    assert (tmp_path / "moth/linked").readlink() == Path("lib")
    assert (tmp_path / "moth/linked/one.so").is_file()


def test_a_build_replaces_an_earlier_one_whole(tmp_path):
    build(tmp_path, "one").zip.unlink()
    (tmp_path / "moth/.DS_Store").touch()
    (tmp_path / "notes.txt").touch()
    build(tmp_path, "two")
    assert [path.name for path in (tmp_path / "moth/lib").iterdir()] == ["two.so"]
    assert (tmp_path / "moth.zip").exists() and (tmp_path / "notes.txt").exists()


@pytest.mark.parametrize("name", ["moth/lib/mine.txt", "moth/Moth é", "moth.zip"])
@pytest.mark.parametrize("built_before", [True, False])
def test_what_a_build_did_not_make_is_never_replaced(tmp_path, name, built_before):
    if built_before:
        build(tmp_path, "one")
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(UserError, match=f"{name} isn't as a build left it"):
        build(tmp_path, "two")
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux builds are stripped")
def test_a_stripped_library_is_smaller_and_loads(tmp_path):
    library = Path(shutil.copy(core.__file__, tmp_path))
    subprocess.run(["objcopy", f"--add-section=.debug_info={__file__}", library], check=True)
    size = library.stat().st_size
    linux.strip(library)
    assert library.stat().st_size < size
    assert ctypes.CDLL(str(library)).PyInit_core


def test_the_libraries_of_a_graphics_driver_are_the_players():
    assert linux.is_the_players("/lib/x86_64-linux-gnu/libstdc++.so.6")
    assert linux.is_the_players("/usr/lib64/libX11.so.6")
    assert not linux.is_the_players("/usr/lib64/libssl.so.3")
    assert not linux.is_the_players("/opt/conda/lib/libstdc++.so.6")
    assert not linux.is_the_players("/usr/lib/python3/site-packages/pillow.libs/libXau-79.so.6")
