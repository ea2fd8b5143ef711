import os
import stat
import sys
from pathlib import Path

import pytest

from arcade_gl.storage import write_atomically

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@posix_only
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "real").read_bytes() == b"new"


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"new")
    assert os.read(reader, 10) == b"new" and pipe.is_fifo()
    os.close(reader)


@pytest.mark.parametrize("name", ["folder", "file/inside"])
def test_an_error_names_the_path_that_was_asked_for(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(OSError) as raised:
        write_atomically(tmp_path / name, b"")
    assert raised.value.filename == str(tmp_path / name)


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode(tmp_path, mode):
    (path := tmp_path / "file").touch()
    path.chmod(mode)
    write_atomically(path, b"new")
    assert (stat.S_IMODE(path.stat().st_mode), path.read_bytes()) == (mode, b"new")


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write anything")
    with pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


def test_an_open_file_named_by_its_number_is_appended_to(tmp_path):
    (path := tmp_path / "file").write_bytes(b"old ")
    with path.open("ab") as file:
        write_atomically(Path(f"/dev/fd/{file.fileno()}"), b"new")
    assert path.read_bytes() == b"old new"


def test_a_moment_of_refusal_as_from_a_virus_scanner_is_waited_out(tmp_path, monkeypatch):
    def refuse_once(*_):
        monkeypatch.undo()
        raise PermissionError

    monkeypatch.setattr(Path, "replace", refuse_once)
    write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]
