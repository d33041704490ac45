"""Usage: write_manual.py FOLDER

Writes the manual as HTML. The README is its first page, and the README's table is its contents.
The links to the explorer take it to be in the folder above.
"""

import html
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote, urlencode

from sphinx.cmd.build import build_main

ROOT = Path(__file__).resolve().parents[1]
LINK = re.compile(
    r"(!?)\[((?:[^\[\]]|`[^`]*`)*)\]\((?!https?:|#)([^)# ]+)(#[^) ]*)?( \"[^\"]*\")?\)"
)
CODE = re.compile(r"(^```.*?^```\n)", re.DOTALL | re.MULTILINE)
BOARD = re.compile(r"[a-z][a-z6]*:\S+|petersen")
MARKS = {"--add", "--remove", "--left", "--right", "--tint-left", "--tint-right"}
# They do not change the board. An example with any other option gets no link.
WITH_VALUE = {"-o", "--time-limit", "--threads", "--layout", "--width", "--parity", "--engine"}
FLAGS = {"--json", "--all-moves", "--strategy", "--thermograph", "--stops", "--reduced", "--line"}


def place_of(file: Path) -> Path:
    """Where a file of the repository lies among the manual's sources."""
    inner = file.relative_to(ROOT)
    if inner == Path("README.md"):
        return Path("index.md")
    return Path(*inner.parts[1:]) if inner.parts[0] == "docs" else inner


def explorer_fields(command: str) -> list[tuple[str, str]]:
    """The explorer's address for the board of an example. Empty if it cannot show just that."""
    found = re.match(r"(?:\$ )?(?:\./)?snortlab (?:solve|value|prove|draw|play) (.*)", command)
    words = iter(shlex.split(found[1], comments=True) if found and "\\" not in command else [])
    boards, marks, wants_temperature = [], [], False
    for word in words:
        if word in MARKS:
            marks += [(word[2:].replace("-", "_"), vertex) for vertex in next(words).split()]
        elif word in WITH_VALUE:
            next(words)
        elif BOARD.fullmatch(word):
            boards.append(word)
        elif word == "--temperature":
            wants_temperature = True
        elif word not in FLAGS:
            return []
    board = " + ".join(boards)
    if re.search(r"[:,+(][nk](?![a-z])", board):
        return [] if marks or wants_temperature else [("family", board)]
    is_small = all(int(size) <= 40 for size in re.findall(r"\d+", board))
    return [("board", board), *marks] if board and is_small else []


def explorer_links(block: str, depth: int) -> str:
    links = {}
    for fields in filter(None, map(explorer_fields, block.splitlines())):
        address = "../" * depth + "index.html#" + urlencode(fields, safe=":,", quote_via=quote)
        name = html.escape(fields[0][1]) + (", marked" if fields[1:] else "")
        links[address] = f'<a href="{html.escape(address)}">{name}</a>'
    listed = " · ".join(links.values())
    return f'\n<p class="explorer-links">Open in the explorer: {listed}</p>\n\n' if links else ""


def page_text(page: Path, sources: Path) -> str:
    """The page with its links mended. The files that they name are copied among the sources."""

    def mended(link: re.Match[str]) -> str:
        mark, words, target, anchor, command = link.groups("")
        file = (page.parent / target).resolve()
        if file.is_dir():
            return words
        if file.suffix != ".md":
            (sources / place_of(file)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, sources / place_of(file))
        path = os.path.relpath(place_of(file), place_of(page).parent)
        if mark and command:
            return f"```{{figure}} {path}\n:align: center\n\n{words}\n```"
        return f"{mark}[{words}]({path}{anchor})"

    depth = len(place_of(page).parts)
    return "".join(
        part + explorer_links(part, depth) if CODE.match(part) else LINK.sub(mended, part)
        for part in CODE.split(page.read_text("utf-8"))
    )


def contents(index: str) -> str:
    text = ""
    for part, links in re.findall(r"^\| (\w+) \| (\[.*)", index.partition("## Manual")[2], re.M):
        pages = "\n".join(re.findall(r"\]\((\S+)\.md\)", links))
        text += f"\n```{{toctree}}\n:hidden:\n:caption: {part}\n\n{pages}\n```\n"
    return text


def main(folder: Path) -> int:
    with TemporaryDirectory() as scratch:
        sources = Path(scratch, "sources")
        for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")]:
            copy = sources / place_of(page)
            copy.parent.mkdir(parents=True, exist_ok=True)
            text = page_text(page, sources)
            copy.write_text(text + contents(text) if copy.stem == "index" else text, "utf-8")
        # With -W, a link to no page or to no heading fails the build.
        options = ["-q", "-W", "-c", str(ROOT / "manual"), "-d", str(Path(scratch, "trees"))]
        return build_main([*options, str(sources), str(folder)])


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
