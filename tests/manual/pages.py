"""The manual's pages, and the code in them."""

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
    exec("\n".join(blocks(page, "python")), variables)
    return variables
