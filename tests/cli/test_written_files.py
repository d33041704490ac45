"""What each release wrote still reads. A sample has the command that wrote it, and its text."""

import json
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parent.parent / "formats").glob("written-by-*.jsonl"))
SAMPLES = [
    pytest.param(*json.loads(line).values(), id=f"{path.stem}-{number}")
    for path in FILES
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
]
NUMBERED = ["graph6", "sparse6", "counted-edges", "matrix", "dimacs"]


def content(snortlab, *board, stdin=""):
    data = json.loads(snortlab("convert", *board, "--to", "json", stdin=stdin).stdout)
    return {node["id"]: node for node in data["nodes"]}, {
        frozenset(edge.values()) for edge in data["edges"]
    }


@pytest.mark.parametrize(("command", "form", "text"), SAMPLES)
def test_a_sample_reads_as_what_was_written(snortlab, tmp_path, command, form, text):
    if command[0] == "census":
        # These two are for other programs, and no release has read them.
        if form in ["jsonl", "latex"]:
            assert snortlab("census", "-", "--format=graph6", stdin=text, code=2).stdout == ""
        else:
            meant = snortlab(*command, "--format=graph6").stdout
            assert snortlab("census", "-", "--format=graph6", stdin=text).stdout == meant
    elif form in NUMBERED:
        meant = snortlab(*command, "--to=graph6").stdout
        assert snortlab("convert", "-", "--to=graph6", stdin=text).stdout == meant
    elif form.endswith("picture"):
        # The first release did not say which way up a picture is, so it needs its ending.
        (tmp_path / "old.picture").write_text(text)
        source = "-" if "row 1" in text else tmp_path / "old.picture"
        meant = snortlab(*command, "--to", form).stdout
        assert snortlab("convert", source, "--to", form, stdin=text).stdout == meant
    else:
        assert content(snortlab, "-", stdin=text) == content(snortlab, *command[1:])
