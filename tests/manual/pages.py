"""The manual's pages, and the code in them."""

import linecache
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
FILES = Path(__file__).with_name("files")  # that the pages' code opens
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


def run_page(page):
    """The variables that a page's code leaves."""
    variables = {"__name__": "page", "__file__": str(FILES / "page.py")}
    code, name = "\n".join(blocks(page, "python")), f"{page}.py"
    linecache.cache[name] = len(code), None, code.splitlines(True), name  # for its scripts
    exec(compile(code, name, "exec"), variables)
    return variables
