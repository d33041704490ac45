"""The commands in the manual run, and print what it says. Each page has its own folder."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from programs import needs
from test_theorems import LINES as THEOREMS

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMAND = re.compile(r"(^|\| |; do )(\./)?snortlab ")
# These wait for a person, take minutes, or have placeholders. Other tests cover the first two.
NOT_RUN = re.compile(r"snortlab (serve|atlas)|geng -c (9|1\d)|# slow|\b(FAMILY|SLURM_\w+)\b")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def examples(page):
    """Each command, with its output if the page shows it."""
    for block in blocks(page, "sh"):
        for line in block.replace("\\\n", " ").splitlines():
            yield line, None
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield example.split("\n", 1)


def without_measurements(text):
    return re.sub(r"[\d,]+ nodes? in [\d.]+ s", "", text).split()


def runnable(page):
    return [
        (command.replace("./snortlab", "snortlab"), output)
        for command, output in examples(page)
        if COMMAND.search(command)
        and not NOT_RUN.search(command)
        and command.removeprefix("snortlab prove ") not in THEOREMS
    ]


@pytest.mark.parametrize("page", list(filter(runnable, PAGES)), ids=lambda page: page.name)
def test_examples(snortlab, page, tmp_path):
    path = f"{Path(snortlab.path).parent}:{os.environ['PATH']}"
    for command, output in runnable(page):
        if re.search(r"snortlab explain .*\.pdf", command):
            needs("pdflatex")
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", command],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, f"{command}\n{done.stderr}"
        if output is not None:
            printed, shown = without_measurements(done.stdout), without_measurements(output)
            if shown[-1:] == ["…"]:
                printed[len(shown) - 1 :] = ["…"]
            assert printed == shown, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)# ]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
