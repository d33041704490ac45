import gzip
import json
import os
import random
import re
import subprocess

import pytest

FORMATS = ["graph6", "sparse6", "edges", "csv", "counted-edges", "adjlist", "matrix", "dimacs"]
FORMATS += ["dot", "graphml", "json", "pairs"]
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
        ("a b\nc d\n", ["--input-format", "edges"], "0"),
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


def census_of(snortlab, text, *options, code=0):
    done = snortlab("census", "-", "--format", "graph6", *options, stdin=text, code=code)
    return done.stdout.split()


@pytest.mark.parametrize(
    ("text", "graphs"),
    [
        ("1: 2\n2: 1 3\n3: 2\n\n1: 2 3\n2: 1 3\n3: 1 2\n", ["Bg", "Bw"]),
        ("a: b\n\nb: a\n\na:\n", ["A_", "@"]),
        ("graph6,outcome\nBg,N\nBw,N\n", ["Bg", "Bw"]),
        ("Hot ones,,\n,,\ngraph6,n,n - 1\nBg,3,2\n", ["Bg"]),
        ("```csv\nboard,outcome\ntrishape:ooo,N\n```\n", ["Bg"]),
        ("name\tgraph6\nthe path\tBg\nK3\tBw\n", ["Bg", "Bw"]),
        ("cycle:4\ncycle:6\n", ["Cl", "EhEG"]),
        ('# mixed\npath:2 + path:1\nBw\nedges:a"-b\n', ["B_", "Bw", "A_"]),
    ],
)
def test_a_census_reads_lists_of_graphs(snortlab, text, graphs):
    assert census_of(snortlab, text) == graphs


def test_a_file_of_boards_keeps_their_names_and_its_good_lines(snortlab):
    text = 'grid:2,2\ngird:2,2\nedges:a"-b\n'
    done = snortlab("census", "-", "--fields=line,board", "--format=jsonl", stdin=text, code=2)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert rows == [{"line": 1, "board": "grid:2,2"}, {"line": 3, "board": 'edges:a"-b'}]
    assert "line 2" in done.stderr
    assert counts(snortlab.json("solve", "-", stdin="grid:4,4\n")) == (16, 24)


def test_what_a_census_writes_reads_back_or_is_refused(snortlab):
    chance = random.Random(12)
    fields = re.findall(r"^  ([a-z][a-z_6]*)  ", snortlab("census", "--help").stdout, re.M)
    assert {"graph6", "board", "value"} <= set(fields)
    geng = ["nauty-geng", "-q", "6"]
    pool = ["?", "@", "A_", "Bg"] * 9 + subprocess.check_output(geng, text=True).split()
    fields += ["temperature - max_degree", "n-1", "-n", "value == '+-{1,{3|0}}'", "not connected"]
    choices = [[field] for field in fields]
    choices += [chance.sample(fields, chance.randint(2, 5)) for _ in range(40)]
    for names in choices:
        graphs = chance.sample(pool, chance.randint(1, 4))
        for form in ["table", "csv", chance.choice(["jsonl", "latex", "graph6"])]:
            options = ["--format", form] + ["--fields", ",".join(names)] * (form != "graph6")
            text = snortlab("census", "-", *options, stdin="\n".join(graphs)).stdout
            named = form in ["table", "csv"] and {"graph6", "board"} & set(names)
            holds_graphs = named or form == "graph6"
            back = census_of(snortlab, text, code=0 if holds_graphs else 2)
            assert back == (graphs if holds_graphs else []), text


@pytest.mark.parametrize(
    "query",
    [
        "tri:n,k --n 1..3 --k 1 --pivot k",
        "tri:n,k --n 1..3 --k 1..2 --pivot n --fields edges,n-1",
        "path:n --n 2..3 --pivot n --fields edges",
        "path:n --n 1..6 --group-by outcome",
        "path:n --n 1..6 --group-by n%2 --fields n%2",
        "path:n --n 2,5 --group-by n,value --pivot value",
        "path:n --n 2,4 --fields winning_moves",
        "path:n --n 2..4 --fields n --maximum n/2",
        "shapes:tri --vertices 4 --group-by n",
    ],
)
@pytest.mark.parametrize("form", ["table", "csv"])
def test_a_digest_is_no_graph(snortlab, query, form):
    text = snortlab("census", *query.split(), "--format", form).stdout
    assert census_of(snortlab, text, code=2) == []
    snortlab("solve", "-", stdin=text, code=2)


def test_a_table_of_shapes_reads_back(snortlab):
    text = snortlab("census", "shapes:grid", "--vertices", "1..5").stdout
    fields = ["--fields", "board,vertices,edges,outcome"]
    assert snortlab("census", "-", *fields, stdin=text).stdout == text


def test_json_has_its_edges_where_each_networkx_looks(snortlab):
    data = json.loads(snortlab("convert", "edges:a-b", "--to", "json").stdout)
    assert data["links"] == data["edges"] == [{"source": "a", "target": "b"}]


@pytest.mark.parametrize(
    "command", [["solve", "--all-moves"], ["value", "--all-moves"], ["solve"], ["draw"]]
)
def test_names_cannot_steer_the_terminal(snortlab, command):
    text = snortlab(*command, "edges:a\u009b2J-b\u0085,c\u2028-d").stdout
    assert "a\\x9b2J" in text
    assert not set(text) & set("\u009b\u0085\u2028")


def test_a_written_picture_says_which_way_up_it_is(snortlab):
    text = snortlab("convert", "tri:2,2+R2", "--to", "picture").stdout
    assert text == "tri\n# row 1 at the bottom\n...\n..-\n"
    assert snortlab("convert", "-", "--to", "picture", stdin=text).stderr == ""
    unsaid = snortlab("convert", "-", "--to", "picture", stdin="tri\n...\n..-\n", code=2)
    assert "two readings" in unsaid.stderr


def test_convert_keeps_to_its_limits(snortlab, tmp_path):
    os.mkfifo(tmp_path / "silent.g6")
    output = tmp_path / "out.dot"
    done = snortlab("convert", tmp_path / "silent.g6", "-o", output, "--time-limit", 0.1, code=3)
    assert "time limit" in done.stderr
    done = snortlab("convert", "path:50000", "--to", "graph6", "--memory-limit", "64M", code=3)
    assert "memory limit" in done.stderr
    assert not output.exists()
