import gzip
import subprocess

import pytest

FORMATS = ["graph6", "sparse6", "edges", "csv", "counted-edges", "adjlist", "matrix", "dimacs"]
FORMATS += ["dot", "graphml", "json"]
NAMES = ['<b>&"', "a_1%", "\\input{x}", "=1+1", "Zoë"]


def counts(result):
    return result["vertices"], result["edges"]


GRAPHML = """<graphml><key id="t" for="node" attr.name="tint"><default>left</default></key><graph>
<node id="a"/><node id="b"/><node id="c"/><edge source="a" target="b"/><edge source="b" target="c"/>
</graph></graphml>"""


@pytest.mark.parametrize(
    ("text", "options", "value"),
    [
        (">>graph6<<Bg\n", [], "+-2"),
        ("?", [], "0"),
        ("@", [], "*"),
        (":An", [], "+-1"),
        ("0 1\n1 2\n", [], "+-2"),
        ("Graphs\nsource,target\n1,2\n2,3\n", [], "+-2"),
        ("Edge\n1 2\n2 3\n", [], "+-2"),
        ("c note\np edge 3 1\ne 1 2\n", [], "+-(1*)"),
        ("graph{a--b--c--d; a--e}", [], "+-{1,{3|0}}"),
        (GRAPHML, [], "3"),
        ("1 2\n2 3\n", ["--tint-left", 2], "{2|*}"),
        ("1 2\n2 3\n", ["--tint-left", 2, "--tint-right", 2], "0"),
    ],
)
def test_files_have_their_values(snortlab, text, options, value):
    assert snortlab.json("value", "-", *options, stdin=text)["value"] == value


@pytest.mark.parametrize("form", FORMATS)
def test_an_isolated_last_vertex_survives_every_format(snortlab, form):
    text = snortlab("convert", "edges:a-b,c", "--to", form).stdout
    assert counts(snortlab.json("solve", "-", stdin=text)) == (3, 1)
    assert snortlab.json("value", "-", stdin=text)["value"] == "+-(1*)"


def test_a_compressed_file_takes_marks_and_joins_a_sum(snortlab, tmp_path):
    path = tmp_path / "Path.CSV.gz"
    path.write_bytes(gzip.compress(b"from;to\r\na;b\r\n") + gzip.compress(b"b;c\r\n"))
    assert counts(snortlab.json("solve", path, "path:2", "--remove", "1:a")) == (4, 2)
    path.write_bytes(path.read_bytes()[:-5])
    assert "cut short" in snortlab("solve", path, code=2).stderr


def test_the_ending_chooses_what_is_written(snortlab, tmp_path):
    path = tmp_path / "board.graphml"
    snortlab("convert", "path:1", "--tint-left", "1", "-o", path)
    assert snortlab.json("solve", path)["outcome"] == "L"


def test_a_refusal_leaves_the_output_file_alone(snortlab, tmp_path):
    path = tmp_path / "board.g6"
    path.write_text("Bg\n")
    done = snortlab("convert", "path:1", "--tint-left", "1", "-o", path, code=2)
    assert "cannot hold" in done.stderr
    assert path.read_text() == "Bg\n"


def test_messages_name_the_file_and_the_line(snortlab, tmp_path):
    (tmp_path / "loop.txt").write_text("1 2\n2 2\n")
    assert "loop.txt: line 2: a loop" in snortlab("solve", "loop.txt", code=2, cwd=tmp_path).stderr
    assert "missing.g6: cannot be opened" in snortlab("solve", "missing.g6", code=2).stderr
    assert "'petersen'" in snortlab("solve", "peterson", code=2).stderr
    assert "census" in snortlab("solve", "-", stdin="Bg\nBw\n", code=2).stderr
    warned = snortlab("solve", "-", stdin="digraph{a->b}")
    assert "warning: standard input: the graph is directed" in warned.stderr


def test_a_file_may_have_the_name_of_a_family(snortlab, tmp_path):
    for name in ["petersen", "edges"]:
        (tmp_path / name).write_text("1 2\n")
    assert counts(snortlab.json("solve", "edges", cwd=tmp_path)) == (2, 1)
    assert counts(snortlab.json("solve", "./petersen", cwd=tmp_path)) == (2, 1)
    assert "built-in board" in snortlab("solve", "petersen", cwd=tmp_path).stderr


def test_names_stay_text(snortlab):
    source = "# source target\n" + "\n".join(NAMES) + "\n"
    table = snortlab("convert", "-", "--to", "csv", stdin=source).stdout
    assert "'=1+1" in table
    dot = snortlab("convert", "-", "--to", "dot", stdin=table).stdout
    picture = subprocess.run(
        ["dot", "-Tsvg"], input=dot, capture_output=True, encoding="utf-8", check=True
    ).stdout
    for shown in ["&lt;b&gt;&amp;&quot;", *NAMES[1:]]:
        assert f">{shown}</text>" in picture
