"""The manual page and the completion are made from the help, and must follow its layout."""

import gzip
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("p", {"paper", "play", "prove"}),
        ("solve --all", {"--all-moves"}),
        ("prove --ou", {"--output"}),
        ("prove --parity ''", {"odd", "even"}),
        ("check file", set()),
    ],
)
def test_completion(snortlab, typed, offered):
    script = f"""source "$0"; COMP_WORDS=(snortlab {typed}); COMP_CWORD={len(typed.split())}
        _snortlab "$1"; echo "${{COMPREPLY[*]}}" """
    command = ["bash", "-c", script, ROOT / "packaging" / "completion.bash", snortlab.path]
    assert set(subprocess.check_output(command, text=True).split()) == offered


def test_the_manual_has_every_command():
    page = gzip.decompress((ROOT / "build" / "snortlab.1.gz").read_bytes()).decode()
    sections = {line.removeprefix(".SS ") for line in page.splitlines() if line.startswith(".SS ")}
    assert sections == {source.stem for source in (ROOT / "apps/cli/commands").glob("*.cpp")}
    assert r"\-\-all\-moves" in page
