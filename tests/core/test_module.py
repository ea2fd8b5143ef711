import os
import subprocess
import sys
from pathlib import Path

from arcade_gl import core


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **options)


def test_the_stub_matches_the_built_module(tmp_path):
    environment = os.environ | {"MYPYPATH": str(tmp_path)}
    (tmp_path / "arcade_gl").mkdir()
    (tmp_path / "arcade_gl/__init__.pyi").touch()
    stub = Path(core.__file__).with_name("core.pyi")
    (tmp_path / "arcade_gl/core.pyi").write_bytes(stub.read_bytes())
    result = python("-m", "mypy.stubtest", "arcade_gl.core", cwd=tmp_path, env=environment)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_core_loads_no_graphics():
    loaded = python("-c", "import sys, arcade_gl.core; print(*sys.modules)").stdout.split()
    assert "arcade_gl.core" in loaded
    assert not {"pyglet", "moderngl", "PIL"} & set(loaded)
