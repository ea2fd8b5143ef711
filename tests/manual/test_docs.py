"""The manual's code runs, its links lead somewhere, and its commands exist."""

import re
import shlex
import shutil
import subprocess
import sys

import PIL.Image
import pytest

import arcade_gl
from arcade_gl.audio import SONGS, SOUNDS
from arcade_gl.cli.parser import build_parser
from tests.manual.pages import FILES, PAGES, ROOT, blocks


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_code_runs(page, tmp_path, renderer):
    PIL.Image.new("RGBA", (16, 16), "red").save(tmp_path / "rock.png")
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
    # As a module that isn't __main__, so that no window opens.
    (tmp_path / "page.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    script = f"import runpy; runpy.run_path({str(tmp_path / 'page.py')!r})"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!http)([^)]+)\)|src=\"([^\"]+)\"", PAGES[page]):
        file, _, anchor = "".join(link).partition("#")
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings
            ]


def test_the_commands_parse():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True) for line in lines if line.startswith("arcade-gl")]
    assert len(commands) > 10
    for command in commands:
        build_parser().parse_args(command[1 : command.index(">") if ">" in command else None])


def test_every_public_name_sound_and_song_is_documented():
    for name in [*arcade_gl.__all__, *SOUNDS, *SONGS]:
        assert re.search(rf"[`.]{name}\b", "".join(PAGES.values())), name
    assert all(getattr(arcade_gl, name) for name in arcade_gl.__all__)
