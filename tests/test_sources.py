import io
import os
import runpy
import subprocess
import sys
import zipfile

import pytest

from arcade_gl import sources

READER = "from arcade_gl import sources\nDATA = sources.read({!r}).data\n"


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "art.zip", "w") as writing:
        writing.writestr("sheets/moth.json", b"atlas")
        writing.writestr("pictures/moth.png", b"picture")
    with zipfile.ZipFile(tmp_path / "art.zip") as reading:
        yield zipfile.Path(reading)


def test_a_file_in_a_zip_is_read_and_finds_those_that_it_names(archive):
    file = sources.read(archive / "sheets/moth.json")
    assert file.data == b"atlas"
    assert file.name.endswith("moth.json")
    assert sources.read(file.beside("..\\pictures\\moth.png")).data == b"picture"
    with pytest.raises(FileNotFoundError, match=r"bat\.png"):
        sources.read(archive / "bat.png")


def test_an_open_file_is_read_from_its_start_and_left_open():
    stream = io.BytesIO()
    stream.write(b"head, body")
    assert sources.read(stream).data == b"head, body"
    assert sources.read(stream).beside("moth.png") is None


def test_an_open_file_has_neighbours_only_if_it_is_the_one_on_disk(tmp_path, archive, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sheets").mkdir()
    (tmp_path / "sheets/moth.json").write_text("another atlas")
    with (archive / "sheets/moth.json").open("rb") as namesake:
        assert sources.read(namesake).beside("moth.png") is None
    with (tmp_path / "sheets/moth.json").open("rb") as on_disk:
        assert sources.read(on_disk).beside("moth.png") == tmp_path / "sheets/moth.png"


def test_a_relative_path_is_beside_the_code_or_else_in_the_working_folder(tmp_path, monkeypatch):
    game, elsewhere = tmp_path / "game", tmp_path / "elsewhere"
    for folder in game, elsewhere:
        folder.mkdir()
        (folder / "moth.png").write_text(folder.name)
    (game / "moth.py").write_text(READER.format("moth.png"))
    monkeypatch.chdir(elsewhere)
    assert runpy.run_path(str(game / "moth.py"))["DATA"] == b"game"
    (game / "moth.png").unlink()
    assert runpy.run_path(str(game / "moth.py"))["DATA"] == b"elsewhere"
    (elsewhere / "moth.png").unlink()
    with pytest.raises(FileNotFoundError, match=r"game or .*elsewhere: 'moth\.png'"):
        runpy.run_path(str(game / "moth.py"))


def test_a_module_in_a_package_finds_the_files_of_its_project(tmp_path):
    (tmp_path / "moth").mkdir()
    (tmp_path / "moth/assets.py").write_text(READER.format("wing.png"))
    (tmp_path / "wing.png").write_text("wing")
    (tmp_path / "main.py").write_text("from moth.assets import DATA\nprint(DATA.decode())")
    command = [sys.executable, tmp_path / "main.py"]
    assert subprocess.check_output(command, cwd=tmp_path.parent, text=True) == "wing\n"


def test_what_is_no_binary_file_is_refused_with_the_cure(tmp_path):
    with pytest.raises(TypeError, match="BytesIO"):
        sources.read(b"\x89PNG")
    with pytest.raises(TypeError, match="'rb'"):
        sources.read(io.StringIO("text"))
    (tmp_path / "large").touch()
    os.truncate(tmp_path / "large", 2 << 20)
    for large in tmp_path / "large", io.BytesIO(bytes(2 << 20)):
        with pytest.raises(ValueError, match="over 1 MB"):
            sources.read(large, 1 << 20)
